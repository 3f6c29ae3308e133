//! The settings, and the answer to them.

use triptych_core::Result;
use triptych_core::trips::read::write_roster;
use triptych_core::trips::steps::Method;

use super::answer::Answer;
use super::source::Source;
use super::{Company, Trips, stored, wording};
use crate::puzzle::{Change, Context, Input, Mode, Summary};
use crate::state::damaged;
use crate::{Panel, Settings};

const LAYOUTS: [(&str, bool); 2] = [("network", false), ("columns", true)];

/// The settings that say how the text is read. A state string holds the roster itself, and so none of these.
const READING: [&str; 4] = ["format", "header", "delimiter", "columns"];

impl Input for Trips {
    fn names(&self) -> &'static [&'static str] {
        &["pairs", "format", "header", "delimiter", "columns", "method", "balance", "layout", "swaps", "plan", "places"]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        let method = settings.choice("method", &Method::ALL.map(|method| (method.name(), method)))?.unwrap_or_default();
        let in_columns = settings.choice("layout", &LAYOUTS)?.unwrap_or(false);
        let balanced = settings.flag("balance")?;
        let source = Source::of(settings)?;
        let parsed = if source.is(&self.source) { None } else { Some(source.read(self.compose)?) };
        let (roster, told) = parsed.map(|parsed| (parsed.roster, (parsed.reading, parsed.notes))).unzip();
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
        if let Some((reading, notes)) = told {
            let (by_pointing, pointed) = self.editor.source_changed();
            (self.reading, self.notes) = (reading, notes);
            if let Some(company) = company {
                self.places.follow(&self.company, &company, by_pointing, pointed);
                self.company = company;
            }
        }
        if let Some(points) = places {
            self.places.arrange(&points);
        }
        if let Some(answer) = answer {
            self.answer = answer;
        }
        self.answer.set_balanced(balanced);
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
        fields.set("method", (self.method != Method::default()).then(|| self.method.name()));
        fields.set("layout", self.in_columns.then_some("columns"));
        fields.set("swaps", stored::write_swaps(answer.swaps()).filter(|_| !answer.is_balanced()).as_deref());
        fields.set("plan", plan.as_deref());
        fields.set("places", self.places.by_hand().map(stored::write_places).as_deref());
        fields.with_flag("balance", answer.is_balanced())
    }

    fn unstore(&self, mut fields: Settings) -> Result<Settings> {
        let text = write_roster(&stored::read_roster(&fields)?).0;
        READING.into_iter().chain(["people"]).for_each(|name| fields.set(name, None));
        Ok(fields.with("pairs", &text))
    }

    fn obstacle(&self, mode: Mode) -> Option<String> {
        (mode != Mode::Solve && !self.company.is_drawn()).then(|| wording::too_large_for(mode, self.roster()))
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
