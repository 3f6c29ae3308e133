//! Coordinates, as DOT, JSON and the setting `positions` write them.

/// A person's name, and their x and y in any unit. Y points down.
pub type Position = (String, [f32; 2]);

/// The point with these coordinates, if both are finite numbers.
pub fn read_point(x: &str, y: &str) -> Option<[f32; 2]> {
    Some([decimal(x)?, decimal(y)?])
}

/// The standard parser rounds exactly, at the cost of large tables in the download.
fn decimal(text: &str) -> Option<f32> {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (mut value, mut unit) = (None, if digits.starts_with('-') { -1.0 } else { 1.0 });
    let mut is_fraction = false;
    for byte in digits.strip_prefix('-').unwrap_or(digits).bytes() {
        match byte {
            b'.' if !is_fraction => is_fraction = true,
            b'0'..=b'9' => {
                value = Some(value.unwrap_or(0.0) * 10.0 + f64::from(byte - b'0'));
                unit *= if is_fraction { 0.1 } else { 1.0 };
            }
            _ => return None,
        }
    }
    let value = (value? * unit * 10_f64.powi(exponent.parse().ok()?)) as f32;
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
