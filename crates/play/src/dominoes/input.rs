//! The hand and the rules as settings, and the answer.

use serde::Serialize;
use triptych_core::dominoes::{Bone, Hand, Rules, Shape, Supply, read_hand};
use triptych_core::{CollectVec, Message, Result, Resumable, limits, msg};
use ts_rs::TS;

use super::review::Review;
use super::{Dominoes, wording};
use crate::puzzle::{Change, Context, Input, Mode, Summary};
use crate::settings::in_answer;
use crate::{Check, Panel, Settings};

pub const SHAPES: [(&str, Shape); 2] = [("row", Shape::Row), ("ring", Shape::Ring)];
pub const SUPPLIES: [(&str, Supply); 2] = [("set", Supply::Set), ("unlimited", Supply::Unlimited)];
const PLAYED_BONES: usize = 1000;

#[derive(Serialize, TS)]
pub struct DominoPanel {
    /// What a learner is to do, under the present rules.
    pub task: Message,
    /// In solve mode: how many rows the chain's bones can form.
    pub count: Option<Message>,
    /// In play mode: whether a bone is picked up.
    pub holding: bool,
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

impl Input for Dominoes {
    fn names(&self) -> &'static [&'static str] {
        &["bones", "max-pips", "shape", "supply"]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        let max_pips = settings.whole("max-pips")?.unwrap_or(Rules::default().max_pips.into());
        let rules = Rules {
            max_pips: limits::within(msg!("dominoes-set-too-large"), max_pips, limits::MAX_PIPS)? as u8,
            shape: settings.choice("shape", &SHAPES)?.unwrap_or_default(),
            supply: settings.choice("supply", &SUPPLIES)?.unwrap_or_default(),
        };
        let hand = read_hand(settings.get("bones").unwrap_or_default(), rules)?;
        let review = settings.answer().map(|text| Review::read(text, &hand)).transpose().map_err(in_answer)?;
        if hand == self.hand {
            self.review = review;
            return Ok(Change::View);
        }
        // Clicking a bone of a large set must not turn its page.
        *self = Dominoes { pages: self.pages, review, ..Dominoes::new(hand) };
        Ok(Change::Puzzle)
    }

    fn store(&self) -> Settings {
        let mut fields = fields(&self.hand);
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
        let (shape, evidence) = (self.rules().shape, &self.solution.evidence);
        let extras = self.solution.answer.as_ref().map(|answer| &answer.extras[..]);
        Summary {
            possible: extras.is_some(),
            headline: wording::headline(shape, evidence, extras),
            reason: wording::reason(shape, evidence.clone()).message,
        }
    }

    fn panel(&mut self, context: &Context) -> Panel {
        let rows = self.count.as_ref().filter(|_| context.mode == Mode::Solve).and_then(|count| count.rows());
        let laid = self.solution.answer.as_ref().map_or(0, |answer| answer.chain.len());
        let Rules { max_pips, shape, supply } = self.rules();
        Panel::Dominoes(DominoPanel {
            task: msg!("dominoes-task", shape, supply, max = max_pips),
            count: rows.map(|rows| wording::arrangements(shape, laid, rows)),
            holding: self.held.is_some(),
        })
    }

    fn is_busy(&self, context: &Context) -> bool {
        context.mode == Mode::Solve && self.count.as_ref().is_some_and(|count| count.rows().is_none())
    }

    fn advance(&mut self, work: u32, _context: &Context) {
        if let Some(count) = &mut self.count {
            count.advance(work);
        }
    }
}
