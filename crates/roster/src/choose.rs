//! Compares the candidate readings of a text, and takes the clear winner, asks, or refuses.
//!
//! Each candidate has a cost: how unlikely it is by itself, plus the weight of each kind of doubt that it raised.
//! All are compared on the first rows. Those that may still win are then checked against every row.

use triptych_core::trips::Pair;
use triptych_core::{CollectVec, Error, ErrorCode, Position, Result};

use crate::candidates::{Candidate, propose};
use crate::draft::{Draft, Matching};
use crate::note::{Finding, Note};
use crate::parsed::{Choice, Parsed, Question};
use crate::people::People;
use crate::reading::Reading;
use crate::table;
use crate::text::Compose;
use crate::{pairs, wording};

/// A rival that costs less than this more than the best is as plausible, and the reader asks.
const MARGIN: u32 = 2;
/// More would be no help to choose from.
const MOST_CHOICES: usize = 6;

/// It is as often right as wrong, so it brings a rival level and no more.
const SLIGHT: u32 = 1;
/// It decides between two readings that are otherwise level.
const CLEAR: u32 = MARGIN;
/// It decides even against a reading that has a clear doubt of its own.
const STRONG: u32 = 2 * MARGIN;
/// So much doubt is a fault in itself, even if no other reading is better.
const TOO_DOUBTFUL: u32 = STRONG + CLEAR;
/// A fault in a few rows. The reading may still be the best, and is then refused with the line.
const FAULT: u32 = 3;
/// A fault in half of the names or more shows that the reading is wrong altogether.
const MANY_FAULTS: u32 = 9;

#[derive(Clone, Copy, PartialEq)]
enum Weight {
    /// It is told to the user, and costs so much.
    Told(u32),
    /// It only ranks readings.
    Sign(u32),
    /// It could change who is paired with whom, so the reading is not taken unless the user says so.
    Fault,
    /// As a fault, but a rival that passes over the same cells is no better, so only the winner is checked.
    Gap,
}

fn weight(finding: Finding) -> Weight {
    use Finding::*;
    match finding {
        // A reading that uses every word beats one that drops a label or needs a second delimiter.
        UnknownLabel | OtherDelimiter => Weight::Told(CLEAR),
        MayBeOneName | MayBeList => Weight::Sign(SLIGHT),
        // Names do have spaces and hyphens, and pairs do get repeated.
        HalfNames | MostlyLone | MayBeJoined | RepeatedPairs => Weight::Sign(CLEAR),
        JoinedNames | UnevenNames => Weight::Sign(STRONG),
        Syntax | Unclear | Sentence | NotAName | SecondHeading | Count | Tuples | ExtraCell | ListOnNextLines
        | NoPeople | Annotated | Misspelt | WhichPerson | SharedId | RuleLeftOut | UnknownRule | UnknownMark => {
            Weight::Fault
        }
        EmptyName | EmptyTeam | MayBeNamesakes | MayBeBlocks | Remark => Weight::Gap,
        _ => Weight::Told(0),
    }
}

/// The options that say that a fault is meant. `None` if only changing the text will do.
fn waiver(finding: Finding, wanted: &Reading, reading: &Reading) -> Option<Reading> {
    use Finding::*;
    match finding {
        Syntax | Sentence | NotAName | SecondHeading | Annotated | Misspelt | WhichPerson | SharedId
        | ListOnNextLines | MayBeBlocks | Remark => Some(Reading { exact_names: Some(true), ..wanted.clone() }),
        Count | Tuples | UnknownMark => Some(Reading { format: reading.format, ..wanted.clone() }),
        RuleLeftOut | Unclear | EmptyName | EmptyTeam | MayBeNamesakes => Some(reading.clone()),
        _ => None,
    }
}

fn is_waived(finding: Finding, wanted: &Reading) -> bool {
    use Finding::*;
    let is_spelt_out = wanted.format.is_some() && wanted.delimiter.is_some();
    match finding {
        Misspelt | WhichPerson | SharedId => wanted.is_exact(),
        SecondHeading if wanted.header == Some(false) => true,
        Syntax | Sentence | NotAName | SecondHeading | Annotated | ListOnNextLines | MayBeBlocks | Remark => {
            wanted.is_exact() || is_spelt_out
        }
        Count | Tuples | UnknownMark | ExtraCell => wanted.format.is_some() || wanted.columns.is_some(),
        Unclear => wanted.format.is_some() || wanted.delimiter.is_some(),
        RuleLeftOut | EmptyName | EmptyTeam | MayBeNamesakes => wanted.roles.is_some(),
        _ => false,
    }
}

/// The first note of this weight that the options do not accept.
fn first_refused<'a>(notes: &'a [Note], of: Weight, wanted: &Reading) -> Option<&'a Note> {
    let refused = notes.iter().filter(|note| weight(note.finding) == of && !is_waived(note.finding, wanted));
    refused.min_by_key(|note| (note.examples[0].span.start, note.finding as u8))
}

/// A line of a plain list that is no name.
fn is_stray_word(candidate: &Candidate, note: &Note) -> bool {
    note.finding == Finding::NotAName && candidate.layout().is_some_and(|layout| layout.frame.dialect.is_whole_lines)
}

/// A candidate, and what reading the text with it gave.
pub(crate) struct Attempt<'a> {
    pub candidate: &'a Candidate,
    pub draft: Draft<'a>,
    pub people: Result<People>,
    cost: u32,
}

impl<'a> Attempt<'a> {
    pub fn new(mut draft: Draft<'a>, candidate: &'a Candidate, sample: bool) -> Self {
        let people = candidate.read(&mut draft, sample);
        let names = people.as_ref().map_or(0, |people| people.uses.len());
        let (mut signs, mut faults) = (0, usize::from(people.is_err()));
        for note in draft.notes.0.iter().filter(|_| people.is_ok()) {
            match weight(note.finding) {
                Weight::Told(cost) | Weight::Sign(cost) => signs += cost,
                // Cutting the lines would only hide such a word, so it is no reason to cut them.
                Weight::Fault if is_stray_word(candidate, note) && 2 * note.total < names => {}
                Weight::Fault => faults += note.total,
                Weight::Gap => {}
            }
        }
        let first_sign = draft.notes.0.iter().find(|note| matches!(weight(note.finding), Weight::Sign(_)));
        if let Some(first) = first_sign.filter(|_| signs >= TOO_DOUBTFUL) {
            draft.note(Finding::Unclear, first.examples[0].span);
        }
        let cost = if faults > 1 && 2 * faults >= names { MANY_FAULTS } else { FAULT * faults.min(1) as u32 };
        Attempt { candidate, cost: candidate.cost() + signs + cost, draft, people }
    }

    fn fault(&self, wanted: &Reading) -> Option<&Note> {
        first_refused(&self.draft.notes.0, Weight::Fault, wanted)
    }

    fn is_sound(&self, wanted: &Reading) -> bool {
        self.people.is_ok() && self.fault(wanted).is_none()
    }

    fn finish(self, wanted: &Reading) -> Result<Parsed> {
        let Attempt { candidate, mut draft, people, .. } = self;
        let (roster, together) = pairs::build(&mut draft, people?)?;
        if let Some(layout) = candidate.layout() {
            table::note_assumptions(&mut draft, layout, &roster, wanted)?;
        }
        let mut notes = draft.notes.0;
        notes.retain(|note| !matches!(weight(note.finding), Weight::Sign(_)));
        let preview = candidate.layout().and_then(|layout| table::preview(draft.text, layout));
        Ok(Parsed {
            roster,
            together,
            positions: draft.positions,
            reading: candidate.reading(wanted, false),
            notes,
            preview,
        })
    }
}

pub(crate) fn new_draft<'a>(text: &'a str, wanted: &Reading, compose: Compose) -> Draft<'a> {
    Draft::new(text, compose, if wanted.is_exact() { Matching::Exact } else { Matching::Loose })
}

/// The attempts that cost less than `margin` more than the best, in the order of their candidates.
fn contenders<'a>(attempts: &mut dyn Iterator<Item = Attempt<'a>>, margin: u32) -> Vec<Attempt<'a>> {
    let (mut kept, mut best) = (Vec::new(), u32::MAX - margin);
    for attempt in attempts {
        best = best.min(attempt.cost);
        kept.push(attempt);
        kept.retain(|attempt: &Attempt| attempt.cost < best + margin);
    }
    kept
}

/// Reads the text, and lets `inspect` see the candidate that won.
pub(crate) fn read(
    text: &str,
    wanted: &Reading,
    compose: Compose,
    inspect: &mut dyn FnMut(&Candidate),
) -> Result<Parsed> {
    let mut late = None;
    loop {
        let candidates = propose(text, wanted, late, compose);
        let attempt = |candidate, sample| Attempt::new(new_draft(text, wanted, compose), candidate, sample);
        // The sample does not show what a late row changes, so then more of the candidates go on.
        let margin = if late.is_some() { MARGIN + table::WIDE } else { MARGIN };
        let sampled = contenders(&mut candidates.iter().map(|candidate| attempt(candidate, true)), margin);
        let mut surprise = None;
        let mut checked = sampled.into_iter().map(|sampled| {
            if sampled.draft.is_whole {
                return sampled;
            }
            let whole = attempt(sampled.candidate, false);
            let is_new = |note: &&Note| {
                !matches!(weight(note.finding), Weight::Told(0) | Weight::Gap)
                    && sampled.draft.notes.get(note.finding).is_none()
            };
            surprise = surprise.or(whole.draft.notes.0.iter().find(is_new).map(|note| note.examples[0].span.start + 1));
            whole
        });
        let checked = contenders(&mut checked, MARGIN);
        // A row past the sample raised a doubt, so the candidates are proposed again with that row in view.
        if late.is_none() && surprise.is_some() {
            late = surprise;
            continue;
        }
        return decide(checked, wanted, inspect);
    }
}

fn decide(mut attempts: Vec<Attempt>, wanted: &Reading, inspect: &mut dyn FnMut(&Candidate)) -> Result<Parsed> {
    // A reading that got as far as a limit has understood the text better than one that broke off.
    let is_too_large = |own: &Attempt| own.people.as_ref().is_err_and(|error| error.code == ErrorCode::TooLarge);
    let rank = |own: &Attempt| (own.cost, !own.is_sound(wanted), !is_too_large(own));
    let best = (0..attempts.len()).min_by_key(|&at| rank(&attempts[at])).unwrap_or(0);
    let has_stray_word = |own: &Attempt| own.fault(wanted).is_some_and(|fault| is_stray_word(own.candidate, fault));
    let is_spaced = attempts[best].candidate.layout().is_some_and(|layout| layout.frame.dialect.mark() == " ");
    let best = attempts.iter().position(has_stray_word).filter(|_| is_spaced).unwrap_or(best);
    let Attempt { candidate, ref people, cost: best_cost, draft: Draft { text, compose, .. } } = attempts[best];
    people.as_ref().map_err(Error::clone)?;
    if let Some(fault) = attempts[best].fault(wanted) {
        return Err(refuse(text, candidate, fault, wanted, compose));
    }
    // Options accept some faults, so the reading that is returned must not fit one of these as well.
    let faulty = attempts.extract_if(.., |attempt| !attempt.is_sound(wanted));
    let faulty = faulty.map(|attempt| attempt.candidate.reading(wanted, false)).collect_vec();
    // Each different roster, with its cheapest candidate.
    let mut rivals: Vec<(u32, &Candidate, Parsed)> = Vec::new();
    for attempt in attempts {
        let (cost, candidate) = (attempt.cost, attempt.candidate);
        let parsed = match attempt.finish(wanted) {
            Err(error) if cost == best_cost && rivals.is_empty() => return Err(error),
            Err(_) => continue,
            Ok(parsed) => parsed,
        };
        let is_same = |other: &Candidate, other_parsed: &Parsed| {
            is_same_roster(&parsed, other_parsed) || other.reading(wanted, true) == candidate.reading(wanted, true)
        };
        match rivals.iter_mut().find(|(_, other, other_parsed)| is_same(other, other_parsed)) {
            Some(same) if cost < same.0 => *same = (cost, candidate, parsed),
            Some(_) => {}
            None => rivals.push((cost, candidate, parsed)),
        }
    }
    // Lists in brackets have no delimiter to name, so a format with no delimiter chooses them.
    let is_chosen =
        |(_, _, parsed): &(_, _, Parsed)| Reading { header: wanted.header, ..parsed.reading.clone() } == *wanted;
    if let Some(only) = if rivals.len() == 1 { Some(0) } else { rivals.iter().position(is_chosen) } {
        let (_, candidate, mut parsed) = rivals.swap_remove(only);
        if let Some(gap) = first_refused(&parsed.notes, Weight::Gap, wanted) {
            return Err(refuse(text, candidate, gap, wanted, compose));
        }
        parsed.reading = candidate.reading(wanted, faulty.iter().any(|other| covers(&parsed.reading, other)));
        inspect(candidate);
        return Ok(parsed);
    }
    let short = rivals.iter().map(|(_, _, parsed)| parsed.reading.clone()).collect_vec();
    let mut choices = Vec::new();
    for (_, candidate, mut parsed) in rivals.into_iter().take(MOST_CHOICES) {
        let covered = short.iter().filter(|other| covers(&parsed.reading, other)).count();
        parsed.reading = candidate.reading(wanted, covered > 1);
        // A choice must not settle that there is no heading, as there may be one in unknown words.
        parsed.reading.header = parsed.reading.header.filter(|&has| has).or(wanted.header);
        choices.push(Choice::new(parsed, None));
    }
    let cause = wording::cause(&choices);
    let error = Error::ambiguous(cause.clone().then(wording::choices(&choices)));
    let preview = choices.iter().find_map(|choice| choice.preview.clone());
    Err(Question { cause, choices, preview }.attach(error))
}

/// Whether asking for `own`, which has no roles, would allow `other` too.
fn covers(own: &Reading, other: &Reading) -> bool {
    (other.format, &other.delimiter) == (own.format, &own.delimiter)
        && (own.columns.is_none() || own.columns == other.columns)
}

/// The order of the people and of the pairs does not count.
fn is_same_roster(one: &Parsed, other: &Parsed) -> bool {
    let (roster, rival) = (&one.roster, &other.roster);
    let Some(places) = (0..roster.people()).map(|person| rival.find(roster.name(person))).collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let sorted = |pairs: &[Pair], place: &dyn Fn(u32) -> u32| {
        let mut pairs = pairs.iter().map(|pair| pair.map(place)).map(|[a, b]| [a.min(b), a.max(b)]).collect_vec();
        triptych_core::sort::pairs(&mut pairs);
        pairs
    };
    let agree = |own: &[Pair], others: &[Pair]| {
        sorted(own, &|person| places[person as usize]) == sorted(others, &|person| person)
    };
    roster.people() == rival.people() && agree(roster.pairs(), rival.pairs()) && agree(&one.together, &other.together)
}

/// The error for a best reading that is not sound.
fn refuse(text: &str, candidate: &Candidate, fault: &Note, wanted: &Reading, compose: Compose) -> Error {
    let preview = candidate.layout().and_then(|layout| table::preview(text, layout));
    let place = Position::of(text, fault.examples[0].span.start);
    let cause = Error::syntax(place, wording::fault(fault));
    let waiver = waiver(fault.finding, wanted, &candidate.reading(wanted, true));
    let accepted = waiver.and_then(|reading| {
        let mut parsed = Attempt::new(new_draft(text, &reading, compose), candidate, false).finish(&reading).ok()?;
        parsed.reading = reading;
        Some(Choice::new(parsed, Some(fault.finding)))
    });
    let error = accepted.iter().fold(cause.clone(), |error, choice| error.advise(wording::way_round(choice, wanted)));
    Question { cause: cause.message.clone(), choices: Vec::from_iter(accepted), preview }.attach(error)
}
