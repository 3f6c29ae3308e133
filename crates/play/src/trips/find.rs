//! Finding someone by a part of their name, typed without its capitals or accents.

use triptych_core::trips::{Person, Roster};

/// The plain letter under each of `À` to `ſ`. Unicode's own tables are too large for the download.
const LATIN: &[u8; 192] =
    b"aaaaaaaceeeeiiiidnoooooxouuuuytsaaaaaaaceeeeiiiidnooooo/ouuuuytyaaaaaaccccccccddddeeeeeeeeee\
    gggggggghhhhiiiiiiiiiiiijjkkkllllllllllnnnnnnnnnoooooooorrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

fn plain(letter: char) -> char {
    let shifted = |by| char::from_u32(letter as u32 + by).unwrap_or(letter);
    match letter {
        ..='~' => letter.to_ascii_lowercase(),
        'À'..='ſ' => LATIN[letter as usize - 'À' as usize].into(),
        'Ș' | 'ș' => 's',
        'Ț' | 'ț' => 't',
        'Ạ'..='ặ' => 'a',
        'Ẹ'..='ệ' => 'e',
        'Ỉ'..='ị' => 'i',
        'Ọ'..='ợ' | 'Ơ' | 'ơ' => 'o',
        'Ụ'..='ự' | 'Ư' | 'ư' => 'u',
        'Ỳ'..='ỹ' => 'y',
        'Α'..='Ω' | 'А'..='Я' => shifted(32),
        'Ѐ'..='Џ' => shifted(80),
        '’' => '\'',
        _ => letter,
    }
}

/// A whole name comes first, and otherwise the next after `last` that holds `words`, so that asking again moves on.
pub fn next(roster: &Roster, words: &str, last: Option<Person>) -> Option<Person> {
    let simplified = |text: &str| text.chars().map(plain).collect::<String>();
    let (wanted, after) = (simplified(words), last.map_or(0, |last| last + 1));
    let contains = |&person: &Person| simplified(roster.name(person)).contains(&wanted);
    let exact = roster.find(words).filter(|&person| Some(person) != last);
    exact.or_else(|| (after..roster.people()).chain(0..after).find(contains)).filter(|_| !words.is_empty())
}

#[cfg(test)]
mod tests {
    #[test]
    fn capitals_and_accents_are_dropped() {
        let names = "Siobhán O’Neill Łukasz Dvořák Søren Nguyễn Phương Ștefan İpek Žofia Ёлка Ιων 李";
        let plain: String = names.chars().map(super::plain).collect();
        assert_eq!(plain, "siobhan o'neill lukasz dvorak soren nguyen phuong stefan ipek zofia ёлка ιων 李");
    }
}
