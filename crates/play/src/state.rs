//! The state string, `VERSION.PUZZLE.FIELDS.CHECK`. `docs/state.md` gives the format.
//!
//! Strings from every released version must open for ever: `tests/states-v1.txt` holds some.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use triptych_core::{CollectVec, Error, ErrorCode, Position, Result, limits, msg};

use crate::{Kind, Settings};

const VERSION: u32 = 1;
/// Far more than any puzzle has, and few enough that looking one up stays cheap.
const MOST_FIELDS: usize = 64;

pub fn encode(kind: Kind, fields: &Settings) -> String {
    let lines: Vec<String> = fields.iter().map(|(name, value)| format!("{name}={}", escape(value))).collect_vec();
    let body = format!("{VERSION}.{}.{}", kind.name(), BASE64_URL_SAFE_NO_PAD.encode(lines.join("\n")));
    format!("{body}.{}", checksum(&body))
}

pub fn decode(state: &str) -> Result<(Kind, Settings)> {
    limits::within(msg!("state-too-long"), state.len() as u64, limits::TEXT_BYTES)?;
    // A state begins and ends with a letter or a digit. Anything else there belongs to the sentence around the link.
    let is_outside = |letter: char| !letter.is_ascii_alphanumeric();
    let state = state.trim_start_matches(is_outside);
    // Mail programs and terminals wrap long lines, some with a zero-width space or a soft hyphen.
    let state: String = state.split_whitespace().flat_map(|line| line.split(['\u{200b}', '\u{ad}'])).collect();
    let version = state.split_once('.').and_then(|(version, _)| version.parse::<u32>().ok());
    match version {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(from_newer_version()),
        _ => {
            let mut error = Error::new(ErrorCode::Syntax, msg!("state-unknown"));
            error.position = Some(Position { line: 1, column: 1 });
            return Err(error);
        }
    }
    let state = state.trim_end_matches(is_outside);
    let body = state.rsplit_once('.').filter(|&(body, check)| check == checksum(body)).ok_or_else(damaged)?.0;
    let [_, name, packed] = body.splitn(4, '.').collect_vec()[..] else { return Err(damaged()) };
    let &(_, kind) = Kind::ALL.iter().find(|&&(known, _)| known == name).ok_or_else(|| missing_puzzle(name))?;
    let text = BASE64_URL_SAFE_NO_PAD
        .decode(packed)
        .ok()
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or_else(damaged)?;
    let mut fields = Settings::default();
    for (count, line) in text.split_terminator('\n').enumerate() {
        let (name, value) = line.split_once('=').filter(|_| count < MOST_FIELDS).ok_or_else(damaged)?;
        fields.set(name, Some(&unescape(value)));
    }
    Ok((kind, fields))
}

/// The same state with one field changed, or removed by `None`. Only opening the result shows whether it is valid.
pub fn state_with_field(state: &str, name: &str, value: Option<&str>) -> Result<String> {
    let (kind, mut fields) = decode(state)?;
    fields.set(name, value);
    Ok(encode(kind, &fields))
}

pub fn damaged() -> Error {
    Error::invalid(msg!("state-damaged"))
}

pub fn from_newer_version() -> Error {
    Error::invalid(msg!("state-newer"))
}

fn missing_puzzle(name: &str) -> Error {
    if Kind::NAMES.contains(&name) {
        return Error::invalid(msg!("state-other-puzzle"));
    }
    from_newer_version()
}

fn escape(value: &str) -> String {
    value.replace('\\', "\\\\").replace('\n', "\\n")
}

fn unescape(value: &str) -> String {
    let (mut text, mut letters) = (String::new(), value.chars());
    while let Some(letter) = letters.next() {
        text.push(match letter {
            '\\' if letters.next() == Some('n') => '\n',
            _ => letter,
        });
    }
    text
}

/// 32-bit FNV-1a. It catches accidents, and is no signature.
fn checksum(body: &str) -> String {
    format!(
        "{:08x}",
        body.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619))
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn awkward() -> Settings {
        Settings::default().with("people", "Zoë\n\\n\\\r\t=</script>").with("empty", "")
    }

    #[test]
    fn any_text_comes_back_and_the_string_is_safe_in_a_url() {
        let state = encode(Kind::Trips, &awkward());
        assert!(state.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)));
        assert_eq!(decode(&state), Ok((Kind::Trips, awkward())));
        assert_eq!(decode(&format!(" {}\r\n {}", &state[..20], &state[20..])), decode(&state));
    }

    #[test]
    fn punctuation_around_a_state_and_invisible_breaks_in_it_are_ignored() {
        let state = encode(Kind::Trips, &awkward());
        for (before, after) in [("", "."), ("", ")"), ("(", ")."), ("<", ">,"), ("“", "”!"), ("#", "。")] {
            assert_eq!(decode(&format!("{before}{state}{after}")), Ok((Kind::Trips, awkward())), "{before} {after}");
        }
        assert_eq!(decode(&format!("{}\u{200b}\u{ad}{}", &state[..20], &state[20..])), Ok((Kind::Trips, awkward())));
        assert_eq!(decode(&format!("{state}0.")), Err(damaged()));
    }

    #[test]
    fn every_cut_and_every_changed_letter_is_noticed() {
        let state = encode(Kind::Trips, &awkward());
        for at in 2..state.len() {
            assert_eq!(decode(&state[..at]), Err(damaged()));
            assert_eq!(decode(&format!("{}~{}", &state[..at], &state[at + 1..])), Err(damaged()));
        }
    }

    #[test]
    fn a_later_version_is_named_as_such() {
        assert_eq!(decode("2.anything"), Err(from_newer_version()));
    }
}
