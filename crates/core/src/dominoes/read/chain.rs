//! Reads someone's own chain. It may break the rules, which is for the checker to say.

use super::read_bones;
use super::signs::is_letter;
use crate::dominoes::{Bone, Rules};
use crate::terminal::without_codes;
use crate::{ErrorCode, Result, limits};

/// Reads as a hand is read, but also takes arrows between the bones, and prompts before them.
pub fn read_chain(text: &str, rules: Rules) -> Result<Vec<Bone>> {
    // Spaces keep the columns of errors right.
    let text = without_codes(text).replace("->", "  ").replace("=>", "  ").replace("→", " ");
    let read = |text: &str| match read_bones(text, rules) {
        Err(error) if error.code == ErrorCode::Invalid => {
            read_bones(text, Rules { max_pips: limits::MAX_PIPS as u8, ..rules })
        }
        read => read,
    };
    read(&text).or_else(|error| read(after_prompts(&text)).map_err(|_| error)).map(|(bones, _)| bones)
}

/// The number, if it is all that follows the prompts.
pub fn read_count(text: &str) -> Option<u32> {
    after_prompts(&without_codes(text)).trim_matches(|sign| sign <= ' ' || sign == '\u{feff}').parse().ok()
}

/// The text after the last label, unless that would skip a bone.
fn after_prompts(text: &str) -> &str {
    let is_label =
        |&(at, _): &(usize, &str)| text[..at].trim_ascii_end().ends_with(|sign| is_letter(sign) || sign == ')');
    let Some((at, _)) = text.rmatch_indices([':', '?', '=']).find(is_label) else { return text };
    let has_bone =
        |part: &str| part.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 1;
    if text[..at].split(is_letter).any(has_bone) { text } else { &text[at + 1..] }
}
