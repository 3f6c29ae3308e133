//! How the roster was read, and the other ways to read it, as the page shows them.

use serde::Serialize;
use triptych_core::trips::{Pair, Roster};
use triptych_core::{CollectVec, Error, Message, msg};
use triptych_roster::{Choice, Note, Position, Preview, Question, Reading, wording};
use ts_rs::TS;

/// How the source was in fact read, and what was doubtful.
#[derive(Default)]
pub struct Read {
    pub reading: Reading,
    /// The pairs that the text itself keeps together.
    pub together: Vec<Pair>,
    pub positions: Vec<Position>,
    pub notes: Vec<Note>,
    pub preview: Option<Preview>,
}

impl Read {
    /// What was read, and how.
    pub fn message(&self, roster: &Roster) -> Message {
        let reading = wording::describe(&self.reading, self.preview.as_ref());
        match roster.people() {
            0 => msg!("trips-read-nobody"),
            people => msg!("trips-read", people, pairs = roster.pairs().len(), reading),
        }
    }
}

/// A button that chooses a reading.
#[derive(Serialize, TS)]
pub struct ReadingChoice {
    pub label: Message,
    /// What it gives, as in “28 people, 9 pairs”.
    pub outcome: Option<Message>,
    pub reading: Reading,
}

#[derive(Serialize, TS)]
pub struct TripNote {
    pub message: Message,
    /// The reading to choose if what the note assumes is wrong.
    pub otherwise: Option<ReadingChoice>,
}

impl TripNote {
    pub(super) fn of(note: &Note) -> Self {
        let choice = |reading| ReadingChoice { label: wording::otherwise(note.finding), outcome: None, reading };
        TripNote { message: wording::note(note), otherwise: note.otherwise.clone().map(choice) }
    }
}

/// A roster that was not taken, and the choices that settle it.
#[derive(Serialize, TS)]
pub struct TripQuestion {
    pub cause: Message,
    pub choices: Vec<ReadingChoice>,
    pub preview: Option<Preview>,
}

impl TripQuestion {
    pub fn of(error: &Error) -> Option<Self> {
        let Question { cause, choices, preview } = Question::of(error)?;
        let button = |choice: &Choice| ReadingChoice {
            label: wording::label(choice, choices),
            outcome: Some(wording::size(choice.counts)),
            reading: choice.reading.clone(),
        };
        Some(TripQuestion {
            cause: cause.clone(),
            choices: choices.iter().map(button).collect_vec(),
            preview: preview.clone(),
        })
    }
}
