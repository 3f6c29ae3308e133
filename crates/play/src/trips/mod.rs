//! The two trips on the page.

pub mod wording;

mod answer;
mod command;
mod controls;
mod edit;
mod find;
mod follow;
mod game;
mod groups;
mod history;
mod input;
mod layout;
mod panel;
mod picture;
mod positions;
mod printed;
mod questions;
mod reading;
mod review;
mod source;
mod stored;
mod watch;

use std::cell::OnceCell;

use triptych_core::Message;
use triptych_core::trips::repair::Plan;
use triptych_core::trips::steps::{Effort, Method, Replay};
use triptych_core::trips::{Graph, Person, Roster, Split};
use triptych_roster::{Compose, Parsed};
use triptych_scene::Spot;

use crate::Settings;
use crate::puzzle::{Mode, Part, Show};
use answer::Answer;
use follow::Baseline;
use game::Attempt;
use groups::Groups;
use history::Editor;
use positions::Positions;
use reading::Read;
use source::Source;

pub use command::TripCommand;
pub use groups::GroupCommand;
pub use panel::TripPanel;
pub use printed::read_trips;
pub use reading::TripQuestion;
pub use review::Review;
pub use stored::roster_fields;

/// The largest network that is drawn, watched or played.
const DRAWN_PEOPLE: u32 = 2_000;
const DRAWN_PAIRS: u32 = 20_000;
/// So many people can be taken in at a glance.
const SMALL_ROSTER: u32 = 40;

/// The kinds of [`Spot`]: a person, the button that swaps a component, and a pair in a frozen figure.
const PERSON: u8 = 0;
const COMPONENT: u8 = 1;
const PAIR: u8 = 2;

fn spot(person: Person) -> Spot {
    Spot::new(PERSON, person, 0)
}

/// Where someone is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Seat {
    Unplaced,
    /// From 0. Only a plan for the fewest trips has more than two.
    Trip(u32),
    Home,
}

impl From<Option<triptych_core::trips::Trip>> for Seat {
    fn from(trip: Option<triptych_core::trips::Trip>) -> Self {
        trip.map_or(Seat::Unplaced, |trip| Seat::Trip(trip.index() as u32))
    }
}

/// A roster, and what is worked out from it only when it is first needed.
#[derive(Default)]
struct RosterCache {
    roster: Roster,
    graph: OnceCell<Graph>,
    fields: OnceCell<Settings>,
    efforts: OnceCell<[Effort; 5]>,
}

impl RosterCache {
    fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| Graph::of(&self.roster))
    }

    fn is_drawn(&self) -> bool {
        self.roster.people() <= DRAWN_PEOPLE && self.roster.pairs().len() <= DRAWN_PAIRS as usize
    }

    fn are_co_workers(&self, a: Person, b: Person) -> bool {
        self.graph().co_workers(a).contains(&b)
    }
}

pub(crate) struct Trips {
    compose: Compose,
    /// As they were last given.
    settings: Settings,
    source: Source,
    read: Read,
    /// The roster of a state that is being opened, so that the text written for it need not be read.
    opened: Option<Parsed>,
    cache: RosterCache,
    answer: Answer,
    /// While there are groups, they are shown in place of the answer.
    groups: Option<Groups>,
    review: Option<Review>,
    baseline: Baseline,
    positions: Positions,
    in_columns: bool,
    is_listed: bool,
    show: Show,
    editor: Editor,
    method: Method,
    replay: Option<Replay>,
    attempt: Attempt,
}

impl Trips {
    pub fn new(compose: Compose) -> Self {
        let cache = RosterCache::default();
        Trips {
            compose,
            settings: Settings::default(),
            source: Source::default(),
            read: Read::default(),
            opened: None,
            groups: None,
            review: None,
            baseline: Baseline::default(),
            answer: Answer::to(&cache.roster),
            cache,
            positions: Positions::default(),
            in_columns: false,
            is_listed: false,
            show: Show::default(),
            editor: Editor::default(),
            method: Method::default(),
            replay: None,
            attempt: Attempt::default(),
        }
    }

    /// Who goes where in solve mode.
    fn plan(&self) -> Option<&Plan> {
        self.groups.as_ref().map_or(self.answer.plan(), Groups::plan)
    }

    /// Someone's own split, if it is what solve mode shows. It is no answer to the rules of groups.
    fn own_split(&self) -> Option<&Review> {
        self.review.as_ref().filter(|review| review.lists.is_some() && self.groups.is_none())
    }

    /// The split, if it is what solve mode shows.
    fn shown_split(&self) -> Option<&Split> {
        self.answer
            .split()
            .filter(|_| self.groups.is_none() && self.own_split().is_none() && self.show.has(Part::Answer))
    }

    fn title(&self, seat: Seat, mode: Mode) -> Message {
        match (seat, &self.groups, mode) {
            (Seat::Trip(trip), Some(groups), Mode::Solve) => groups.rules.title(trip),
            _ => wording::seat_title(self.roster(), seat, self.trip_count(mode)),
        }
    }

    fn trip_count(&self, mode: Mode) -> usize {
        self.plan().filter(|_| mode == Mode::Solve && self.own_split().is_none()).map_or(2, |plan| plan.trips.len())
    }

    fn hides_answer(&self, mode: Mode) -> bool {
        self.show.hides_answer(mode)
    }

    fn find_person(&self, name: &str) -> Option<Person> {
        self.roster().find(name).or_else(|| self.roster().find(&(self.compose)(name)))
    }

    fn roster(&self) -> &Roster {
        &self.cache.roster
    }
}
