//! The settings, and the answer to them.

use triptych_core::trips::steps::Method;
use triptych_core::{Message, Result};
use triptych_roster::{Parsed, write_roster};

use super::answer::Answer;
use super::follow::Seating;
use super::reading::Read;
use super::source::{READING, Source};
use super::{Company, Trips, stored, wording};
use crate::puzzle::{Change, Context, Input, Mode, Summary};
use crate::state::damaged;
use crate::{Panel, Settings};

const LAYOUTS: [(&str, bool); 2] = [("network", false), ("columns", true)];

impl Input for Trips {
    fn names(&self) -> &'static [&'static str] {
        &[
            "pairs",
            "format",
            "header",
            "delimiter",
            "columns",
            "roles",
            "exact-names",
            "method",
            "balance",
            "layout",
            "swaps",
            "plan",
            "places",
        ]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        let method = settings.choice("method", &Method::ALL.map(|method| (method.name(), method)))?.unwrap_or_default();
        let in_columns = settings.choice("layout", &LAYOUTS)?.unwrap_or(false);
        let balanced = settings.flag("balance")?;
        let source = Source::of(settings)?;
        let parsed = match self.opened.take() {
            None if !source.is(&self.source) => Some(source.read(self.compose)?),
            opened => opened,
        };
        let (roster, read) = parsed
            .map(|Parsed { roster, reading, notes, preview, .. }| (roster, Read { reading, notes, preview }))
            .unzip();
        let company =
            roster.filter(|roster| roster != self.roster()).map(|roster| Company { roster, ..Company::default() });

        // These three belong to one roster, and the user carries on from them. So each counts only when newly given.
        let given = |name| settings.get(name).filter(|&value| Some(value) != self.settings.get(name));
        let (swaps, plan, places) = (given("swaps"), given("plan"), given("places"));
        let now = company.as_ref().unwrap_or(&self.company);
        let places = places.map(|text| stored::read_places(text, now.roster.people())).transpose()?;
        let mut answer = (company.is_some() || swaps.or(plan).is_some()).then(|| Answer::to(&now.roster));
        if let (Some(answer), Some(text)) = (&mut answer, swaps) {
            answer.choose(stored::read_swaps(text, answer.groups())?);
        }
        if let (Some(answer), Some(text)) = (&mut answer, plan) {
            let (goal, plan) = stored::read_plan(text, now.graph())?;
            if answer.split().is_some() {
                return Err(damaged());
            }
            answer.keep(now.graph(), goal, plan)?;
        }

        let change = if company.is_some() { Change::Puzzle } else { Change::View };
        let mut seating = None;
        if let Some(read) = read {
            let (by_pointing, pointed) = self.editor.source_changed();
            self.read = read;
            if let Some(company) = company {
                self.places.follow(&self.company, &company, by_pointing, pointed);
                seating = Seating::of(std::mem::replace(&mut self.company, company).roster, &self.answer);
            }
        }
        if let Some(points) = places {
            self.places.arrange(&points);
        }
        if let Some(answer) = answer {
            self.answer = answer;
            let is_chosen = swaps.or(plan).is_some() || self.keep_seats(seating, balanced);
            self.answer.set_balanced(balanced, is_chosen);
        } else {
            self.answer.set_balanced(balanced, false);
        }
        if change == Change::Puzzle || method != self.method {
            self.replay = None;
        }
        self.places.glide_from.clone_from(&self.places.drawn);
        (self.settings, self.source, self.method, self.in_columns) = (settings.clone(), source, method, in_columns);
        Ok(change)
    }

    fn store(&self) -> Settings {
        let (answer, roster) = (&self.answer, self.roster());
        let mut fields = self.company.fields.get_or_init(|| stored::roster_fields(roster)).clone();
        let plan = answer
            .bounds()
            .zip(answer.plan())
            .map(|(bounds, plan)| stored::write_plan(bounds.goal, plan, roster.people()));
        // A balanced split needs its swaps only if an edit has led to another that is as even.
        let swaps = stored::write_swaps(answer.swaps());
        let swaps = if answer.is_balanced() {
            answer.is_other_even_split().then(|| swaps.unwrap_or("0".into()))
        } else {
            swaps
        };
        fields.set("method", (self.method != Method::default()).then(|| self.method.name()));
        fields.set("layout", self.in_columns.then_some("columns"));
        fields.set("swaps", swaps.as_deref());
        fields.set("plan", plan.as_deref());
        fields.set("places", self.places.by_hand().map(stored::write_places).as_deref());
        fields.with_flag("balance", answer.is_balanced())
    }

    fn unstore(&mut self, mut fields: Settings) -> Result<Settings> {
        let roster = stored::read_roster(&fields)?;
        let (text, reading) = write_roster(&roster);
        self.opened = Some(Parsed { roster, together: Vec::new(), reading, notes: Vec::new(), preview: None });
        READING.into_iter().chain(["people"]).for_each(|name| fields.set(name, None));
        Ok(fields.with("pairs", &text))
    }

    fn obstacle(&self, mode: Mode) -> Option<Message> {
        (mode != Mode::Solve && !self.company.is_drawn()).then(|| wording::too_large_for(mode, self.roster()).into())
    }

    fn summary(&self) -> Summary {
        wording::summary(self.roster(), &self.answer)
    }

    fn panel(&mut self, context: &Context) -> Panel {
        Panel::Trips(Box::new(self.trip_panel(context)))
    }

    fn is_busy(&self, context: &Context) -> bool {
        context.mode == Mode::Solve && self.answer.bounds().is_some_and(|bounds| bounds.running)
    }

    fn advance(&mut self, work: u32, _context: &Context) {
        self.answer.advance(work);
    }
}
