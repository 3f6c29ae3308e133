//! Text that a program wrote for a terminal.

use std::borrow::Cow;

const ESCAPE: u8 = 0x1b;

/// The text as the terminal shows it, without the codes for colours and the like (ECMA-48).
pub fn without_codes(text: &str) -> Cow<'_, str> {
    if !text.as_bytes().contains(&ESCAPE) {
        return text.into();
    }
    let (mut shown, mut from, mut at) = (String::new(), 0, 0);
    while at < text.len() {
        let length = code_length(&text.as_bytes()[at..]);
        if length > 0 {
            shown += &text[from..at];
            from = at + length;
            // Two line ends must not become one, or errors would name the wrong line.
            if shown.ends_with('\r') && text[from..].starts_with('\n') {
                shown.push('\n');
            }
        }
        at += length.max(1);
    }
    (shown + &text[from..]).into()
}

/// The length of the code that `bytes` starts with, or 0.
fn code_length(bytes: &[u8]) -> usize {
    let parameters = match bytes {
        [ESCAPE, b'[', rest @ ..] => rest.iter().take_while(|byte| (b'0'..=b'?').contains(byte)).count(),
        [ESCAPE, b'(', ..] => 0,
        _ => return 0,
    };
    if matches!(bytes.get(2 + parameters), Some(b'@'..=b'~')) { 3 + parameters } else { 0 }
}
