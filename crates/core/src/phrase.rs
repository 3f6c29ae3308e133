//! TEMPORARY: pieces of English for the sentences that have not moved to the catalogue yet.

/// A whole number with its thousands marked: `12,345`.
pub fn number(value: u64) -> String {
    grouped(&value.to_string())
}

/// Marks the thousands in a string of digits.
pub fn grouped(digits: &str) -> String {
    let mut text = String::new();
    for (at, digit) in digits.chars().enumerate() {
        if at > 0 && (digits.len() - at).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// A number with its noun: `1 person`, `2 people`.
pub fn count(value: usize, one: &str, many: &str) -> String {
    format!("{} {}", number(value as u64), if value == 1 { one } else { many })
}

/// `a, b and c`. Past `most` items, the rest are only counted: `a, b and 7 more`.
pub fn list(items: &[String], most: usize) -> String {
    match items {
        [] => String::new(),
        [only] => only.clone(),
        _ if items.len() > most + 1 => {
            format!("{} and {} more", items[..most].join(", "), number((items.len() - most) as u64))
        }
        [front @ .., last] => format!("{} and {last}", front.join(", ")),
    }
}

/// Someone's own text in quotation marks, cut short so that it cannot swamp a message.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((cut, _)) => format!("“{}…”", &text[..cut]),
        None => format!("“{text}”"),
    }
}

/// `one of “a”, “b”`.
pub fn one_of(words: &mut dyn Iterator<Item = &str>) -> String {
    format!("one of {}", words.map(quoted).collect::<Vec<_>>().join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!([number(999), number(1000), number(1_234_567)], ["999", "1,000", "1,234,567"]);
        assert_eq!([count(1, "bone", "bones"), count(0, "bone", "bones")], ["1 bone", "0 bones"]);
    }

    #[test]
    fn long_lists_and_long_text_are_cut() {
        let letters = ["a", "b", "c", "d"].map(String::from);
        assert_eq!(list(&letters, 3), "a, b, c and d");
        assert_eq!(list(&letters, 2), "a, b and 2 more");
        assert_eq!(quoted(&"é".repeat(41)), format!("“{}…”", "é".repeat(40)));
    }
}
