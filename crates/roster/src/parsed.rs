//! What reading a text gives: a roster, or a question.

use std::rc::Rc;

use triptych_core::trips::{Pair, Roster};
use triptych_core::{CollectVec, Error, Message};

use crate::note::{Finding, Note};
use crate::position::Position;
use crate::reading::Reading;
use crate::table::Preview;

#[derive(Clone, Debug)]
pub struct Parsed {
    pub roster: Roster,
    /// The pairs to keep together. They are never among the roster's.
    pub together: Vec<Pair>,
    /// Where the text says that people stand.
    pub positions: Vec<Position>,
    /// What was chosen or detected. Passing it back in gives the same roster.
    pub reading: Reading,
    pub notes: Vec<Note>,
    pub preview: Option<Preview>,
}

/// The `detail` of an error that a choice can settle.
#[derive(Clone, Debug)]
pub struct Question {
    /// The cause, without the options that a program would pass.
    pub cause: Message,
    pub choices: Vec<Choice>,
    /// The table as the likeliest reading has it.
    pub preview: Option<Preview>,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub reading: Reading,
    pub preview: Option<Preview>,
    /// The fault that it accepts, if it is offered as a way round one.
    pub accepts: Option<Finding>,
    /// How many people, pairs to keep apart and pairs to keep together it gives.
    pub counts: [usize; 3],
    pub first_names: Vec<String>,
}

impl Question {
    pub fn of(error: &Error) -> Option<&Question> {
        error.detail.as_ref()?.downcast_ref()
    }

    pub(crate) fn attach(self, mut error: Error) -> Error {
        error.detail = Some(Rc::new(self));
        error
    }
}

impl Choice {
    pub(crate) fn new(parsed: Parsed, accepts: Option<Finding>) -> Self {
        let Parsed { roster, together, reading, preview, .. } = parsed;
        let first = roster.pairs().first().map_or(vec![0], |pair| pair.to_vec());
        let first_names =
            first.iter().filter(|_| roster.people() > 0).map(|&person| roster.name(person).into()).collect_vec();
        Choice {
            reading,
            preview,
            accepts,
            counts: [roster.people() as usize, roster.pairs().len(), together.len()],
            first_names,
        }
    }
}
