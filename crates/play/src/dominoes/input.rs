//! The hand and the rules as settings, and the answer.

use serde::Serialize;
use triptych_core::dominoes::{Bone, Hand, Rules, Shape, Supply, read_hand};
use triptych_core::{CollectVec, Message, Result, Resumable, limits, msg};
use triptych_roster::json_entries;
use ts_rs::TS;

use super::Dominoes;
use super::review::Review;
use super::wording::{self, Words};
use crate::puzzle::{Change, Context, Input, Mode, Part, Show, Summary};
use crate::settings::{in_answer, mismatch};
use crate::{Check, Kind, Panel, Settings};

pub const SHAPES: [(&str, Shape); 2] = [("row", Shape::Row), ("ring", Shape::Ring)];
pub const SUPPLIES: [(&str, Supply); 3] =
    [("set", Supply::Set), ("unlimited", Supply::Unlimited), ("none", Supply::None)];
const PLAYED_BONES: usize = 1000;
const LONGEST_NAME: usize = 40;

#[derive(Serialize, TS)]
pub struct DominoPanel {
    /// What a learner is to do, under the present rules.
    pub task: Message,
    /// In solve mode: how many rows the chain's bones can form.
    pub count: Option<Message>,
    /// In play mode: whether there is a bone to turn, or a walk whose ends can be switched.
    pub holding: bool,
    /// Only the graph is shown.
    pub graph: bool,
}

/// `3-6 2-4`, which reads back to the same bones.
pub(super) fn written(bones: &[Bone]) -> String {
    bones.iter().map(Bone::to_string).collect_vec().join(" ")
}

/// A hand as the fields of a state string.
pub fn fields(hand: &Hand) -> Settings {
    Settings::default()
        .with("bones", &written(hand.bones()))
        .with("max-pips", &hand.rules().max_pips.to_string())
        .with_choice("shape", &SHAPES, hand.rules().shape)
        .with_choice("supply", &SUPPLIES, hand.rules().supply)
}

/// Reads `{"0": "Island"}`. `None` if it is anything else.
fn read_names(text: &str, words: &mut Words) -> Option<()> {
    for (value, mut names) in json_entries(text)? {
        let value = value.parse::<u32>().ok().filter(|&value| value <= limits::MAX_PIPS)?;
        let name = names.pop().filter(|name| names.is_empty() && name.chars().count() <= LONGEST_NAME)?;
        words.names.retain(|(own, _)| *own != value as u8);
        if !name.trim().is_empty() {
            words.names.push((value as u8, name));
        }
    }
    Some(())
}

/// Whether the number of rows is given, which is a fact about the chain.
fn counts(context: &Context) -> bool {
    context.mode == Mode::Solve && context.shows(Part::Chain) && context.shows(Part::Answer)
}

impl Input for Dominoes {
    fn names(&self) -> &'static [&'static str] {
        &["bones", "max-pips", "shape", "supply", "value-names"]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        let max_pips = settings.whole("max-pips")?.unwrap_or(Rules::default().max_pips.into());
        let rules = Rules {
            max_pips: limits::within(msg!("dominoes-set-too-large"), max_pips, limits::MAX_PIPS)? as u8,
            shape: settings.choice("shape", &SHAPES)?.unwrap_or_default(),
            supply: settings.choice("supply", &SUPPLIES)?.unwrap_or_default(),
        };
        let hand = read_hand(settings.get("bones").unwrap_or_default(), rules)?;
        let (show, names) = (Show::read(settings, Kind::Dominoes)?, settings.filled("value-names"));
        let mut words = Words { graph: !show.has(Part::Hand) && !show.has(Part::Chain), ..Words::of(rules) };
        if let Some(text) = names {
            read_names(text, &mut words)
                .ok_or_else(|| mismatch(msg!("dominoes-must-be-names", limit = LONGEST_NAME), text))?;
        }
        let review = settings.answer().map(|text| Review::read(text, &hand, &words)).transpose().map_err(in_answer)?;
        let change = if hand == self.hand { Change::View } else { Change::Puzzle };
        if change == Change::Puzzle {
            // Clicking a bone of a large set must not turn its page.
            *self = Dominoes { pages: self.pages, ..Dominoes::new(hand) };
        }
        self.value_names = names.filter(|_| !words.names.is_empty()).map(String::from);
        (self.review, self.words) = (review, words.into());
        Ok(change)
    }

    fn store(&self) -> Settings {
        let mut fields = fields(&self.hand);
        fields.set("value-names", self.value_names.as_deref());
        fields.set("answer", self.review.as_ref().map(|review| review.written.as_str()));
        fields
    }

    fn review(&self) -> Option<&Check> {
        self.review.as_ref().map(|review| &review.check)
    }

    fn obstacle(&self, mode: Mode) -> Option<Message> {
        let bones = self.hand.bones().len();
        (mode == Mode::Play && bones > PLAYED_BONES)
            .then(|| msg!("dominoes-too-many-to-play", count = bones, limit = PLAYED_BONES))
    }

    fn summary(&self) -> Summary {
        let (words, evidence) = (&self.words, &self.solution.evidence);
        let extras = self.solution.answer.as_ref().map(|answer| &answer.extras[..]);
        Summary {
            possible: extras.is_some(),
            headline: wording::headline(words, evidence, extras),
            reason: wording::reason(words, evidence.clone()).message,
        }
    }

    fn panel(&mut self, context: &Context) -> Panel {
        let rows = self.count.as_ref().filter(|_| counts(context)).and_then(|count| count.rows());
        let laid = self.solution.answer.as_ref().map_or(0, |answer| answer.chain.len());
        let words = &self.words;
        Panel::Dominoes(DominoPanel {
            task: msg!(
                "dominoes-task",
                graph = words.graph,
                supply = words.supply,
                shape = words.shape,
                max = self.rules().max_pips
            ),
            count: rows.map(|rows| wording::arrangements(words, laid, rows)),
            holding: if words.graph { !self.position.chain.is_empty() } else { self.held.is_some() },
            graph: words.graph,
        })
    }

    fn is_busy(&self, context: &Context) -> bool {
        counts(context) && self.count.as_ref().is_some_and(|count| count.rows().is_none())
    }

    fn advance(&mut self, work: u32, _context: &Context) {
        if let Some(count) = &mut self.count {
            count.advance(work);
        }
    }
}
