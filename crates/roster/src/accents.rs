//! Names as they are typed without capitals or accents.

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

pub fn unaccented(name: &str) -> String {
    name.chars().map(plain).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn capitals_and_accents_are_dropped() {
        let names = "Siobhán O’Neill Łukasz Dvořák Søren Nguyễn Phương Ștefan İpek Žofia Ёлка Ιων 李";
        let plain = super::unaccented(names);
        assert_eq!(plain, "siobhan o'neill lukasz dvorak soren nguyen phuong stefan ipek zofia ёлка ιων 李");
    }
}
