//! What single characters stand for.

/// Folds typographic and full-width signs to the plain ones that they stand for.
pub(super) fn plain(sign: char) -> char {
    match sign {
        '\u{ff01}'..='\u{ff5e}' => char::from((sign as u32 - 0xfee0) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2e3a}' | '\u{fe58}' | '\u{fe63}' => '-',
        '¦' | '│' | '∣' | '×' => '|',
        '\'' | '`' | '´' | '«' | '»' | '\u{2018}'..='\u{201f}' | '′' | '″' => '"',
        '、' => ',',
        '⟨' => '<',
        '⟩' => '>',
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' => '\t',
        '\n' => '\n',
        '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' | '\u{feff}' => ' ',
        _ if sign.is_whitespace() => ' ',
        _ => sign,
    }
}

/// The two values of a Unicode domino, lying or standing.
pub(super) fn tile(sign: char) -> Option<[u32; 2]> {
    let place = [0x1f031, 0x1f063].into_iter().map(|first| (sign as u32).wrapping_sub(first)).find(|&at| at < 49)?;
    Some([place / 7, place % 7])
}

pub(super) fn is_letter(sign: char) -> bool {
    matches!(sign, 'a'..='z' | 'A'..='Z' | 'À'..='\u{1fff}' | '\u{3040}'..='\u{d7ff}')
}
