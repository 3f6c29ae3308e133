//! Reads a hand as people type it.
//!
//! There is no list of formats. The numbers pair off in order, and the two of a bone must be bound more tightly
//! to each other than to their neighbours. That reads `3-6, 2-4` and `3 6, 2 4`, and refuses `1 2 3, 4 5 6`.
//! Labels, the names in printed code, a count and line numbers are taken out first.

mod brackets;
mod chain;
mod lines;
mod scan;
mod signs;
#[cfg(test)]
mod tests;
mod words;

use super::{Bone, Hand, Rules};
use crate::terminal::without_codes;
use crate::{Argument, Error, Message, Position, Result, limits, msg};
pub use chain::{read_chain, read_count};
use scan::{Gap, Half, scan};

pub fn read_hand(text: &str, rules: Rules) -> Result<Hand> {
    let text = &without_codes(text.trim_start_matches('\u{feff}'));
    let (bones, starts) = read_bones(text, rules)?;
    Hand::placing_errors(bones, rules, &|index, error| error.at(Position::of(text, starts[index])))
}

/// Reads a text that holds exactly one bone of the set.
pub fn read_bone(text: &str, rules: Rules) -> Result<Bone> {
    let (bones, starts) = read_bones(text, rules)?;
    match bones[..] {
        [bone] => Ok(bone),
        [] => Err(syntax(text, 0, msg!("dominoes-none-here"))),
        _ => Err(Error::syntax(Position::of(text, starts[1]), msg!("dominoes-second-in-item"))),
    }
}

fn syntax(text: &str, at: usize, what: Message) -> Error {
    Error::syntax(Position::of(text, at), what).advise(msg!("dominoes-how-to-write"))
}

/// The bones, and the byte at which each begins.
fn read_bones(text: &str, rules: Rules) -> Result<(Vec<Bone>, Vec<usize>)> {
    rules.check()?;
    limits::within(msg!("text-too-long"), text.len() as u64, limits::TEXT_BYTES)?;
    let halves = lines::halves(text, scan(text)?)?;
    // Nothing but a plain list, such as `3 6 2 4`, may leave the pairing to the order alone.
    let plain_list = halves.iter().skip(1).all(|half| half.gap == halves[1].gap && !half.gap.joins());
    let (mut bones, mut starts) = (Vec::new(), Vec::new());
    for (index, pair) in halves.chunks(2).enumerate() {
        let first = &pair[0];
        let Some(second) = pair.get(1).filter(|second| second.gap != Gap::Wall) else {
            let lone = || syntax(text, first.at, msg!("dominoes-only-half", text = Argument::quoted(first.written)));
            return Err(run_together(text, first, rules).unwrap_or_else(lone));
        };
        // `Score(2, 6)` among dominoes is no bone.
        if first.constructor != halves[0].constructor {
            let name =
                Argument::quoted(if first.constructor.is_empty() { halves[0].constructor } else { first.constructor });
            return Err(syntax(text, first.at, msg!("dominoes-mixed-constructors", name)));
        }
        let after = halves.get(2 * index + 2).map_or(Gap::Wall, |next| next.gap);
        // In `(10,12)` and `10-12`, two digits can only be one value.
        let enclosed = first.bracketed && first.gap.min(after) == Gap::Wall;
        let doubtful = |half: &&Half| !second.gap.joins() && (!enclosed || half.written.starts_with('0'));
        if let Some(error) = pair.iter().filter(doubtful).find_map(|half| run_together(text, half, rules)) {
            return Err(error);
        }
        if !plain_list && second.gap >= first.gap.min(after) {
            let what = msg!("dominoes-unclear-pair", text = Argument::quoted(second.written));
            return Err(syntax(text, second.at, what));
        }
        let highest = first.value.max(second.value);
        if highest > rules.max_pips.into() {
            let written = Argument::quoted(&format!("{}-{}", first.written, second.written));
            return Err(rules.outside(written, highest).at(Position::of(text, first.at)));
        }
        bones.push(Bone(first.value as u8, second.value as u8));
        starts.push(first.at);
    }
    Ok((bones, starts))
}

/// Refuses two digits that look like a whole bone, such as `36` or `01`. Reading them as one would misread
/// `10 12` from someone who forgot to choose a larger set.
fn run_together(text: &str, half: &Half, rules: Rules) -> Option<Error> {
    let (tens, units, top) = (half.value / 10, half.value % 10, u32::from(rules.max_pips));
    (half.written.chars().count() == 2 && tens.max(units) <= top && (tens == 0 || half.value > top)).then(|| {
        let message = msg!(
            "dominoes-digits-together",
            text = Argument::quoted(half.written),
            domino = Bone(tens as u8, units as u8)
        );
        Error::syntax(Position::of(text, half.at), message)
    })
}
