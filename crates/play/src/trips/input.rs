//! The settings, and the answer to them.

use triptych_core::trips::Person;
use triptych_core::trips::plan::Assignment;
use triptych_core::trips::steps::Method;
use triptych_core::{CollectVec, Message, Result, msg};
use triptych_roster::{Parsed, Position, json_scalars, write_roster};

use super::answer::Answer;
use super::follow::Seating;
use super::groups::{GroupRules, Groups};
use super::history::{Editor, Pending};
use super::reading::Read;
use super::source::{READING, Source};
use super::{Review, RosterCache, Seat, Trips, positions, read_trips, stored, wording};
use crate::puzzle::{Change, Context, Input, Mode, Show, Summary};
use crate::settings::in_answer;
use crate::state::damaged;
use crate::{Check, Kind, Panel, Settings};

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
            "positions",
            "trips",
            "seats",
            "together",
            "pinned",
            "trip-names",
            "groups",
        ]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        let pending = self.editor.pending.take();
        let method = settings.choice("method", &Method::ALL.map(|method| (method.name(), method)))?.unwrap_or_default();
        let in_columns = settings.choice("layout", &LAYOUTS)?.unwrap_or(false);
        let balanced = settings.flag("balance")?;
        let show = Show::read(settings, Kind::Trips)?;
        let positions = settings.filled("positions").map(positions::read).transpose()?;
        let source = Source::of(settings)?;
        let parsed = match self.opened.take() {
            None if !source.is(&self.source) => Some(source.read(self.compose)?),
            opened => opened,
        };
        let (roster, read) = parsed
            .map(|Parsed { roster, reading, together, positions, notes, preview }| {
                (roster, Read { reading, together, positions, notes, preview })
            })
            .unzip();
        let cache = roster
            .filter(|roster| roster != self.roster())
            .map(|roster| RosterCache { roster, ..RosterCache::default() });

        // These belong to one roster, and the user carries on from them. So each counts only when newly given.
        let given = |name| settings.get(name).filter(|&value| Some(value) != self.settings.get(name));
        let (swaps, plan, places) = (given("swaps"), given("plan"), given("places"));
        let now = cache.as_ref().unwrap_or(&self.cache);
        let places = places.map(|text| stored::read_places(text, now.roster.people())).transpose()?;
        let mut answer = (cache.is_some() || swaps.or(plan).is_some()).then(|| Answer::to(&now.roster));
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

        let rules =
            GroupRules::read(settings, &now.roster, &read.as_ref().unwrap_or(&self.read).together, self.compose)?;
        let read_groups = |text| stored::read_groups(text, &now.roster, &rules.as_ref().ok_or_else(damaged)?.hard);
        let stored_groups = given("groups").map(read_groups).transpose()?;

        let lists = match (settings.answer().map(|text| read_trips(text, &now.roster, self.compose)), &self.review) {
            // Titles are told from names by the roster, and an edit to that must not fail for the answer's sake.
            (Some(Err(_)), Some(review)) if given("answer").is_none() => Some(review.lists.clone()),
            (read, _) => read.transpose().map_err(in_answer)?,
        };

        // Nothing fails from here on.
        let is_new_rule = rules.as_ref() != self.groups.as_ref().map(|groups| &groups.rules);
        match pending {
            None if read.is_some() && (rules.is_none() || !self.editor.can_undo()) => self.editor = Editor::default(),
            None if read.is_some() && self.editor.is_typing => self.editor.deselect(),
            None if read.is_none() && !is_new_rule => {}
            Some(Pending::Undo(_)) => self.editor.deselect(),
            _ => {
                self.editor.remember(&self.settings, self.groups.as_ref().and_then(Groups::assignment).cloned());
                self.editor.deselect();
            }
        }
        let is_typed = pending.is_none() && read.is_some();
        self.editor.is_typing |= is_typed;
        let change = if cache.is_some() { Change::Puzzle } else { Change::View };
        let is_half_typed = self.baseline.continues_name(&self.source.text, &source.text);
        let moves_people = settings.get("positions") != self.settings.get("positions");
        // An element that opens its own state gives its text again, which must not undo a drag.
        let keeps_places = self.read.positions.is_empty() && self.positions.by_hand().is_some();
        let is_moved = |read: &Read| change == Change::Puzzle || read.positions != self.read.positions && !keeps_places;
        let is_new_text = pending.is_none() && read.as_ref().is_some_and(is_moved);
        if let Some(read) = read {
            self.read = read;
        }
        if let Some(cache) = cache {
            let pointed = if let Some(Pending::Edit(at)) = pending { at } else { None };
            self.positions.follow(&self.cache, &cache, pending.is_some(), pointed);
            self.editor.found = None;
            let goal = self.answer.bounds().map(|bounds| bounds.goal).filter(|_| self.groups.is_none());
            let before = std::mem::replace(&mut self.cache, cache).roster;
            self.baseline.update(Seating::of(before, self.plan(), goal), is_half_typed);
        }
        self.cache.roster.trip_names =
            settings.get("trip-names").and_then(|names| json_scalars(names, None)).unwrap_or_default();
        if moves_people || is_new_text {
            self.position_people(positions.as_deref(), moves_people);
        }
        if let Some(points) = places {
            self.positions.arrange(&points);
        }
        if let Some(answer) = answer {
            self.answer = answer;
            let is_chosen = swaps.or(plan).is_some() || self.keep_seats(balanced);
            self.answer.set_balanced(balanced, is_chosen);
        } else {
            self.answer.set_balanced(balanced, false);
        }
        self.review = lists.map(|lists| Review::new(lists, self.roster(), self.answer.split().is_some()));
        let restored = if let Some(Pending::Undo(groups)) = pending { groups } else { stored_groups };
        self.update_groups(rules, restored, change);
        // Undo goes back past typing in the groups' list, but not to another list.
        let has_people = self.roster().people() > 0;
        if is_typed && has_people && change == Change::Puzzle && self.earlier_trips().iter().all(Option::is_none) {
            self.editor = Editor::default();
        }
        if change == Change::Puzzle || method != self.method {
            self.replay = None;
        }
        self.positions.glide_from.clone_from(&self.positions.drawn);
        (self.settings, self.source, self.method, self.in_columns) = (settings.clone(), source, method, in_columns);
        self.show = show;
        Ok(change)
    }

    fn store(&self) -> Settings {
        let (answer, roster) = (&self.answer, self.roster());
        let mut fields = self.cache.fields.get_or_init(|| stored::roster_fields(roster)).clone();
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
        fields.set("answer", self.review.as_ref().map(Review::written).as_deref());
        fields.set("swaps", swaps.as_deref());
        fields.set("plan", plan.as_deref());
        fields.set("places", self.positions.by_hand().map(stored::write_places).as_deref());
        fields.set("positions", self.settings.filled("positions"));
        fields.set("trip-names", self.settings.get("trip-names").filter(|_| !roster.trip_names.is_empty()));
        if let Some(groups) = &self.groups {
            groups.rules.store(roster, &mut fields);
            let written = groups.assignment().map(|plan| stored::write_groups(plan, groups.rules.hard.trips));
            fields.set("groups", written.as_deref());
        }
        fields.with_flag("balance", answer.is_balanced())
    }

    fn unstore(&mut self, mut fields: Settings) -> Result<Settings> {
        let roster = stored::read_roster(&fields)?;
        let (text, reading) = write_roster(&roster);
        let (together, positions, notes) = Default::default();
        self.opened = Some(Parsed { roster, together, positions, reading, notes, preview: None });
        READING.into_iter().chain(["people"]).for_each(|name| fields.set(name, None));
        Ok(fields.with("pairs", &text))
    }

    fn obstacle(&self, mode: Mode) -> Option<Message> {
        match mode {
            Mode::Solve => None,
            _ if !self.cache.is_drawn() => Some(wording::too_large_for(mode, self.roster())),
            _ => self
                .groups
                .as_ref()
                .filter(|own| !own.rules.hard.together.is_empty())
                .map(|_| msg!("groups-not-a-puzzle")),
        }
    }

    fn summary(&self) -> Summary {
        match self.groups.as_ref().filter(|_| self.roster().people() > 0) {
            Some(groups) => groups.summary(self.roster()),
            None => wording::summary(self.roster(), &self.answer),
        }
    }

    fn review(&self) -> Option<&Check> {
        self.review.as_ref().filter(|_| self.groups.is_none()).map(|review| &review.check)
    }

    fn lists(&self) -> Vec<(Message, Vec<&str>)> {
        let Some(plan) = self.plan() else { return Vec::new() };
        let home = Some((Seat::Home, &plan.home)).filter(|_| !plan.home.is_empty());
        let names = |people: &[Person]| people.iter().map(|&person| self.roster().name(person)).collect_vec();
        let lists = (0..).map(Seat::Trip).zip(&plan.trips).chain(home);
        lists.map(|(seat, people)| (self.title(seat, Mode::Solve), names(people))).collect_vec()
    }

    fn rules(&self) -> [Vec<[&str; 2]>; 2] {
        let together = self.groups.as_ref().map_or(&[][..], |groups| &groups.rules.hard.together);
        [self.roster().pairs(), together]
            .map(|pairs| pairs.iter().map(|pair| pair.map(|end| self.roster().name(end))).collect_vec())
    }

    fn panel(&mut self, context: &Context) -> Panel {
        Panel::Trips(Box::new(self.trip_panel(context)))
    }

    fn is_busy(&self, context: &Context) -> bool {
        let is_repairing = || self.answer.bounds().is_some_and(|bounds| bounds.running);
        context.mode == Mode::Solve && self.groups.as_ref().map_or_else(is_repairing, Groups::is_searching)
    }

    fn advance(&mut self, work: u32, _context: &Context) {
        match &mut self.groups {
            Some(groups) => groups.advance(&self.cache.roster, work),
            None => self.answer.advance(work),
        }
    }
}

impl Trips {
    /// Puts people where the setting `positions` says, or else where the text does.
    fn position_people(&mut self, setting: Option<&[Position]>, is_new_setting: bool) {
        if is_new_setting {
            self.positions.start_afresh();
        }
        let given = setting.unwrap_or(&self.read.positions);
        if self.cache.is_drawn() && !given.is_empty() {
            let mut points = vec![None; self.roster().people() as usize];
            for (name, point) in given {
                if let Some(person) = self.find_person(name) {
                    points[person as usize] = Some(*point);
                }
            }
            self.positions.take(self.cache.graph(), points, setting.is_some());
        }
    }

    /// Plans again if the roster or a hard rule has changed, unless there is a plan to go back to.
    fn update_groups(&mut self, rules: Option<GroupRules>, restored: Option<Assignment>, change: Change) {
        let Some(rules) = rules else { return self.groups = None };
        let earlier = match &mut self.groups {
            _ if change == Change::Puzzle => self.earlier_trips(),
            Some(groups) if groups.rules.hard == rules.hard && restored.is_none() => return groups.rules = rules,
            Some(groups) => groups.earlier().to_vec(),
            None => Vec::new(),
        };
        self.groups = Some(Groups::new(self.roster(), rules, earlier, restored.as_ref()));
    }
}
