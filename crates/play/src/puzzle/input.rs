//! A puzzle's input, and the answer to it.

use serde::Serialize;
use triptych_core::{Message, Result};
use ts_rs::TS;

use super::{Context, Mode};
use crate::{Check, Panel, Settings};

pub trait Input {
    /// The name of every setting that it takes.
    fn names(&self) -> &'static [&'static str];

    /// Takes all of the settings or, on an error, none. One that is left out has its default.
    fn configure(&mut self, settings: &Settings) -> Result<Change>;

    /// The fields of a state string: the puzzle as it was understood, and not as it was typed, so that neither a
    /// change to a reader nor a spreadsheet's other columns can reach a link.
    fn store(&self) -> Settings;

    /// The settings that stored fields stand for. Fields that it does not know are passed on.
    fn unstore(&mut self, fields: Settings) -> Result<Settings> {
        Ok(fields)
    }

    /// Why this input cannot be watched or played, if it is too large for that.
    fn obstacle(&self, mode: Mode) -> Option<Message>;

    /// The answer, in solve mode.
    fn summary(&self) -> Summary;

    /// The verdict on the setting `answer`, which solve mode shows in place of the solver's.
    fn review(&self) -> Option<&Check>;

    /// The answer as lists of names in full, each with its title, for a spreadsheet.
    fn lists(&self) -> Vec<(Message, Vec<&str>)> {
        Vec::new()
    }

    /// The pairs of names to keep apart, and those to keep together.
    fn rules(&self) -> [Vec<[&str; 2]>; 2] {
        Default::default()
    }

    fn panel(&mut self, context: &Context) -> Panel;

    /// Whether there is work for [`Input::advance`], such as a count, a layout or a search.
    fn is_busy(&self, context: &Context) -> bool;

    /// Does about `work` units of it, as [`triptych_core::Resumable`] counts them.
    fn advance(&mut self, work: u32, context: &Context);
}

/// What new settings changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// It is another puzzle, so the learner's moves are dropped.
    Puzzle,
    /// It is the same puzzle, shown or solved in the same or another way.
    View,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Summary {
    pub possible: bool,
    /// The answer in a few words.
    pub headline: Message,
    pub reason: Message,
}
