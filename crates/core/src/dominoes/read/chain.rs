//! Reads someone's own chain. It may break the rules, which is for the checker to say.

use super::read_bones;
use super::signs::is_letter;
use crate::dominoes::{Bone, Rules};
use crate::printed::output;
use crate::{ErrorCode, Result, limits};

/// Reads as a hand is read, but also takes arrows between the bones, and prompts before them.
pub fn read_chain(text: &str, rules: Rules) -> Result<Vec<Bone>> {
    // Spaces keep the columns of errors right.
    let text = output(text).replace("->", "  ").replace("=>", "  ").replace("→", " ");
    let read = |text: &str| match read_bones(text, rules) {
        Err(error) if error.code == ErrorCode::Invalid => {
            read_bones(text, Rules { max_pips: limits::MAX_PIPS as u8, ..rules })
        }
        read => read,
    };
    // A last line such as `Extras: 1` is about the chain.
    let above =
        text.trim_ascii_end().rsplit_once('\n').filter(|(_, last)| last.starts_with(is_letter) && !has_bone(last));
    let chain = above.map(|(above, _)| above).filter(|above| has_bone(above)).unwrap_or(&text);
    read(&text).or_else(|error| read(after_prompts(after_command(chain))).map_err(|_| error)).map(|(bones, _)| bones)
}

/// The number, if it is all that follows the prompts, or words such as “The answer is”.
pub fn read_count(text: &str) -> Option<u32> {
    let text = output(text).replace(" is ", " is:");
    after_prompts(after_command(&text))
        .trim_matches(|sign| sign <= ' ' || sign == '\u{feff}')
        .trim_end_matches('.')
        .parse()
        .ok()
}

/// The lines below the last one with a path or a shell's prompt, which started the program.
fn after_command(text: &str) -> &str {
    let is_sign = |two: &[u8]| matches!(two, [b'/' | b'\\', b'A'..=b'Z' | b'a'..=b'z'] | [b'$' | b'%', b' ']);
    let line = text.as_bytes().windows(2).rposition(is_sign).and_then(|at| text[at..].split_once('\n'));
    line.map_or(text, |(_, below)| below)
}

/// The text after the last label, unless that would skip a bone.
fn after_prompts(text: &str) -> &str {
    let is_label =
        |&(at, _): &(usize, &str)| text[..at].trim_ascii_end().ends_with(|sign| is_letter(sign) || sign == ')');
    let Some((at, _)) = text.rmatch_indices([':', '?', '=']).find(is_label) else { return text };
    if text[..at].split(is_letter).any(has_bone) { text } else { &text[at + 1..] }
}

fn has_bone(text: &str) -> bool {
    text.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 1
}
