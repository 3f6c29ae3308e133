//! Coordinates, as DOT, JSON and the setting `positions` write them.

/// A person's name, and their x and y in any unit. Y points down.
pub type Position = (String, [f32; 2]);

/// The point with these coordinates, if both are finite numbers.
pub fn read_point(x: &str, y: &str) -> Option<[f32; 2]> {
    Some([decimal(x)?, decimal(y)?])
}

/// The standard parser rounds exactly, at the cost of large tables in the download.
fn decimal(text: &str) -> Option<f32> {
    let (mut value, mut unit, mut is_fraction) = (None, 1.0, false);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'-' if at == 0 => unit = -1.0,
            b'e' | b'E' => {
                unit *= 10_f64.powi(text[at + 1..].parse().ok()?);
                break;
            }
            b'.' if !is_fraction => is_fraction = true,
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                unit *= if is_fraction { 0.1 } else { 1.0 };
            }
            _ => return None,
        }
    }
    let value = (value? * unit) as f32;
    // Squares of distances must be finite too.
    (value.abs() < 1e18).then_some(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn decimals_are_read_as_the_standard_library_reads_them() {
        for text in ["0", "-3", "27.5", "-.25", "4.", "6.123233995736766e-17", "1E+3", "51.500729"] {
            assert_eq!(decimal(text), text.parse().ok(), "{text}");
        }
        for text in ["", "-", ".", "1.2.3", "1e", "e3", "NaN", "1e999", "0e999", "3px", "--1"] {
            assert_eq!(decimal(text), None, "{text}");
        }
    }
}
