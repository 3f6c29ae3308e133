//! What the element shows beside the picture.

use serde::Serialize;
use triptych_core::trips::repair::Goal;
use triptych_core::trips::steps::{Method, effort};
use triptych_core::trips::{Person, Trip};
use triptych_core::{Argument, CollectVec, Message, limits, msg};
use triptych_roster::Preview;
use ts_rs::TS;

use super::answer::Bounds;
use super::groups::GroupPanel;
use super::reading::TripNote;
use super::{Seat, Trips, wording};
use crate::puzzle::{Context, Mode, Part};

/// Each part is filled in only in the mode that may show it.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TripPanel {
    /// What was read and how, in words.
    pub read: Message,
    pub notes: Vec<TripNote>,
    /// The top of the text, if it is a table.
    pub preview: Option<Preview>,
    pub people: u32,
    /// Whether the network is small enough to draw.
    pub drawn: bool,
    /// Who goes where, in the answer or in the learner's attempt.
    pub lists: Vec<TripList>,
    /// While there are groups, the lists are theirs.
    pub groups: Option<GroupPanel>,
    pub splits: Option<TripSplits>,
    /// Whether there are few enough people to search for a plan.
    pub searchable: bool,
    pub search: Option<TripSearch>,
    /// `None` if the picture cannot be in columns.
    pub in_columns: Option<bool>,
    /// Everyone, while a list stands in the picture's place. Empty if that list is only offered, and `None` if it is not.
    pub rows: Option<Vec<TripRow>>,
    /// Whom the step is about, or who is selected or was found.
    pub current: Option<Person>,
    pub has_selection: bool,
    pub adds_on_gap: bool,
    pub can_undo_edit: bool,
    pub efforts: Vec<TripEffort>,
    /// Whether the learner is picking out an odd cycle.
    pub claiming: bool,
    /// For a sentence about the first trip and the second.
    pub trip_names: [Argument; 2],
}

#[derive(Serialize, TS)]
pub struct TripList {
    /// From 0; `None` for a list that is no trip.
    pub trip: Option<u32>,
    pub title: Message,
    pub count: u32,
    /// The first of them, as far as a page can usefully show a list.
    pub names: Vec<String>,
}

/// A person's name, their trip and its title, their number in the odd cycle, and their co-workers.
#[derive(Serialize, TS)]
pub struct TripRow(pub String, pub Option<u32>, pub Message, pub Option<u32>, pub Vec<Person>);

#[derive(Serialize, TS)]
pub struct TripSplits {
    /// How many there are, and why.
    pub count: Message,
    /// Which of them is shown.
    pub number: Message,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TripSearch {
    /// The command that started it, and that resumes it.
    #[ts(type = r#""fewest-home" | "fewest-trips""#)]
    pub goal: &'static str,
    pub best: u32,
    pub lower_bound: u32,
    pub running: bool,
}

/// What a method costs on this roster.
#[derive(Serialize, TS)]
pub struct TripEffort {
    pub method: &'static str,
    pub title: Message,
    /// Steps, placements and undos, and how the run ends. `None` while that is for the learner to predict.
    pub result: Option<([u32; 3], Message)>,
}

const MOST_LISTED: usize = 2_000;

impl Trips {
    pub(super) fn trip_panel(&mut self, context: &Context) -> TripPanel {
        let mut panel = TripPanel {
            read: self.read.message(self.roster()),
            notes: self.read.notes.iter().map(TripNote::of).collect_vec(),
            preview: self.read.preview.clone(),
            people: self.roster().people(),
            drawn: self.cache.is_drawn(),
            lists: Vec::new(),
            groups: None,
            splits: None,
            searchable: false,
            search: None,
            in_columns: None,
            rows: self.rows(context),
            current: match (context.mode, &self.replay) {
                (Mode::Watch, Some(replay)) => replay.step().focus().map(|(person, _)| person),
                (Mode::Solve, _) => self.editor.selected.or(self.editor.found),
                _ => self.editor.found,
            },
            has_selection: false,
            adds_on_gap: false,
            can_undo_edit: false,
            efforts: Vec::new(),
            claiming: false,
            trip_names: wording::both_trips(self.roster()),
        };
        match context.mode {
            Mode::Solve => self.add_answer(&mut panel),
            Mode::Watch if panel.drawn => panel.efforts = self.efforts(context.ask),
            Mode::Play if panel.drawn => self.add_attempt(&mut panel),
            _ => {}
        }
        panel
    }

    pub(super) fn can_list(&self, context: &Context) -> bool {
        // Groups have lists of their own.
        let has_picture = self.cache.is_drawn() && self.roster().people() > 0 && self.groups.is_none();
        has_picture && context.buttons && !context.frozen
    }

    fn rows(&self, context: &Context) -> Option<Vec<TripRow>> {
        let can_list = self.can_list(context);
        if !can_list || !self.is_listed {
            return (can_list && self.is_crowded(context)).then(Vec::new);
        }
        let (mut rows, cycle) = (Vec::new(), self.cycle(context.mode));
        for person in 0..self.roster().people() {
            let seat = self.seat(person, context.mode);
            rows.push(TripRow(
                self.roster().name(person).into(),
                if let Seat::Trip(trip) = seat { Some(trip) } else { None },
                self.title(seat, context.mode),
                cycle.iter().position(|&member| member == person).map(|at| at as u32 + 1),
                self.cache.graph().co_workers(person).to_vec(),
            ));
        }
        Some(rows)
    }

    fn list(&self, trip: Option<u32>, title: Message, people: &[Person]) -> TripList {
        let names = people.iter().take(MOST_LISTED).map(|&person| self.roster().name(person).into()).collect_vec();
        TripList { trip, title, count: people.len() as u32, names }
    }

    fn add_answer(&mut self, panel: &mut TripPanel) {
        let (answer, people) = (&self.answer, self.roster().people());
        panel.can_undo_edit = self.editor.can_undo();
        panel.has_selection = self.editor.selected.is_some() && self.groups.is_none();
        if !self.show.has(Part::Answer) {
            return;
        }
        if let Some(own) = self.own_split() {
            return panel.lists = self.two_lists(&own.placed);
        }
        match self.plan() {
            _ if people == 0 => {}
            Some(plan) => {
                let title = |seat| self.title(seat, Mode::Solve);
                if !plan.home.is_empty() {
                    panel.lists.push(self.list(None, title(Seat::Home), &plan.home));
                }
                for (trip, travellers) in (0..).zip(&plan.trips) {
                    panel.lists.push(self.list(Some(trip), title(Seat::Trip(trip)), travellers));
                }
            }
            // The reason spells a short one out.
            None if self.groups.is_some() || wording::is_named_in_full(answer.odd_cycle()) => {}
            None => panel.lists.push(self.list(None, msg!("trips-the-odd-cycle"), answer.odd_cycle())),
        }
        if let Some(groups) = &self.groups {
            return panel.groups = Some(groups.panel(self));
        }
        panel.splits = (answer.groups() > 0).then(|| TripSplits {
            count: wording::split_count(answer.groups()),
            number: wording::split_number(answer.swaps()),
        });
        panel.searchable = (1..=limits::SEARCH_PEOPLE).contains(&people);
        panel.search = answer.bounds().map(|Bounds { goal, best, lower, running }| TripSearch {
            goal: if goal == Goal::FewestLeftHome { "fewest-home" } else { "fewest-trips" },
            best,
            lower_bound: lower,
            running,
        });
        panel.in_columns = (self.has_two_sides() && !self.show.is_given()).then_some(self.in_columns);
        panel.adds_on_gap = self.adds_on_gap();
    }

    fn efforts(&self, is_hidden: bool) -> Vec<TripEffort> {
        let efforts = self.cache.efforts.get_or_init(|| effort(self.roster()));
        let rows = Method::ALL.into_iter().zip(efforts).map(|(method, effort)| TripEffort {
            method: method.name(),
            title: wording::method_title(method),
            // The player calls the opening picture step 0.
            result: (!is_hidden)
                .then(|| ([effort.steps - 1, effort.placements, effort.undos], wording::outcome(effort.ending))),
        });
        rows.collect_vec()
    }

    fn add_attempt(&self, panel: &mut TripPanel) {
        panel.claiming = self.attempt.cycle.is_some();
        panel.lists = match &self.attempt.cycle {
            Some(cycle) => vec![self.list(None, msg!("trips-your-cycle"), cycle)],
            None => self.two_lists(&self.attempt.placed),
        };
    }

    fn two_lists(&self, placed: &[Option<Trip>]) -> Vec<TripList> {
        let trips = (0..).zip(Trip::lists(placed.iter().copied()));
        trips
            .map(|(trip, people)| {
                self.list(Some(trip), wording::seat_title(self.roster(), Seat::Trip(trip), 2), &people)
            })
            .collect()
    }
}
