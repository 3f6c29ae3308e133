//! What each mode shows on the network, before any geometry.

use triptych_core::trips::steps::{Replay, TripStep};
use triptych_core::trips::{Pair, Person, Roster};
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::Role;

use crate::puzzle::{Context, Frame, Mode, Part, Translate};
use crate::trips::groups::Groups;
use crate::trips::{PAIR, PERSON, Review, Seat, Trips, wording};

/// A pair that stands out from the rest. The later kinds are drawn over the earlier.
#[derive(Clone, Copy, PartialEq)]
pub enum EdgeStyle {
    /// The two must stay together. It is no edge of the roster.
    Together,
    /// One of the two is pointed at.
    Near,
    /// The first forced the second.
    Forced,
    /// It is being looked at, or with an arrow it has just forced someone.
    Active {
        arrow: bool,
    },
    Cycle,
    Traced,
    Clash,
}

impl EdgeStyle {
    pub fn is_heavy(self) -> bool {
        matches!(self, EdgeStyle::Cycle | EdgeStyle::Traced | EdgeStyle::Clash)
    }
}

pub struct Annotations {
    pub translate: Translate,
    pub seats: Vec<Seat>,
    pub trips: usize,
    /// The title of each trip that the key should give.
    pub titles: Vec<Message>,
    pub has_key: bool,
    /// Marks that carry their trip's number need no entry in the key, unless the trips are groups or have names.
    pub lists_seats: bool,
    /// What the author highlights. A person is a pair of one.
    pub highlighted: Vec<Pair>,
    pub edges: Vec<(Pair, EdgeStyle)>,
    /// People with a ring around them.
    pub haloed: Vec<(Person, Role)>,
    /// A word or two beside someone.
    pub tags: Vec<(Person, Message)>,
    pub cycle: Vec<Person>,
    /// How far the latest change has got, from 0 to 1.
    pub motion: f32,
    /// Whether it is worth saying in the key that someone is not placed.
    pub counts_unplaced: bool,
}

impl Annotations {
    /// With nothing singled out.
    pub fn new(trips: &Trips, seats: Vec<Seat>, cycle: Vec<Person>, context: &Context) -> Self {
        let (edges, haloed, tags, highlighted) = Default::default();
        let count = if trips.hides_answer(context.mode) { 0 } else { trips.trip_count(context.mode) };
        Annotations {
            translate: context.translate,
            seats,
            trips: count.max(2),
            titles: (0..count as u32).map(|trip| trips.title(Seat::Trip(trip), context.mode)).collect_vec(),
            has_key: context.shows(Part::Legend),
            lists_seats: count == 2 || trips.groups.is_some() || !trips.roster().trip_names.is_empty(),
            highlighted,
            edges,
            haloed,
            tags,
            cycle,
            motion: 1.0,
            counts_unplaced: false,
        }
    }

    pub fn of(trips: &Trips, frame: &Frame) -> Self {
        let mode = frame.context.mode;
        let seats = (0..trips.roster().people()).map(|person| trips.seat(person, mode)).collect_vec();
        let mut annotations = Annotations {
            motion: if mode == Mode::Watch { frame.motion } else { 1.0 },
            counts_unplaced: mode != Mode::Solve && !trips.hides_answer(mode),
            ..Annotations::new(trips, seats, trips.cycle(mode), &frame.context)
        };
        let pointed =
            frame.pointed.filter(|spot| spot.kind == PERSON && spot.a < trips.roster().people()).map(|spot| spot.a);
        let selected = trips.editor.selected.filter(|_| mode == Mode::Solve && !frame.figure);
        let found = trips.editor.found.filter(|_| !frame.figure);
        if let Some(person) = selected.or(pointed).or(found).filter(|_| mode != Mode::Watch) {
            annotations
                .edges
                .extend(trips.cache.graph().co_workers(person).iter().map(|&other| ([person, other], EdgeStyle::Near)));
        }
        annotations.haloed.extend(pointed.map(|person| (person, Role::Line)));
        annotations.haloed.extend(selected.into_iter().chain(found).map(|person| (person, Role::Accent)));
        if let Some(spot) = frame.pointed.filter(|spot| spot.kind == PAIR && trips.is_pair(spot.a, spot.b)) {
            annotations.edges.push(([spot.a, spot.b], EdgeStyle::Near));
        }
        annotations.highlighted.extend(frame.highlight.iter().filter_map(|item| trips.people_of(item)));
        match (mode, &trips.replay) {
            (Mode::Watch, Some(replay)) if trips.hides_answer(mode) => {
                annotations.haloed.extend(replay.step().focus().map(|(person, _)| (person, Role::Accent)));
            }
            _ if trips.hides_answer(mode) => {}
            (Mode::Solve, _) => match &trips.groups {
                Some(groups) => annotations.add_groups(groups, trips.editor.second.filter(|_| !frame.figure)),
                None => match trips.own_split() {
                    Some(own) => annotations.add_review(trips, own),
                    None => annotations.close_cycle(),
                },
            },
            (Mode::Watch, Some(replay)) => annotations.add_step(trips, replay),
            (Mode::Watch, None) => {}
            (Mode::Play, _) => annotations.add_attempt(trips, frame),
        }
        annotations
    }

    fn add_groups(&mut self, groups: &Groups, second: Option<Person>) {
        /// More would hide the rest of the picture.
        const MOST_DRAWN: usize = 2_000;
        let rules = &groups.rules;
        self.edges.extend(rules.hard.together.iter().take(MOST_DRAWN).map(|&pair| (pair, EdgeStyle::Together)));
        self.edges.extend(groups.clashes().iter().map(|&pair| (pair, EdgeStyle::Clash)));
        self.haloed.extend(second.map(|person| (person, Role::Accent)));
        self.tags.extend(rules.hard.pinned.iter().take(50).map(|&(person, _)| (person, msg!("groups-is-pinned"))));
    }

    pub fn title(&self, seat: Seat) -> Message {
        match seat {
            Seat::Trip(trip) => self.titles[trip as usize].clone(),
            Seat::Home => msg!("trips-left-home"),
            Seat::Unplaced => msg!("trips-not-placed"),
        }
    }

    fn join_cycle(&mut self) {
        self.edges.extend(self.cycle.windows(2).map(|two| ([two[0], two[1]], EdgeStyle::Cycle)));
    }

    /// Trips alternate from the first person of the cycle, so that the last clashes with them.
    pub fn close_cycle(&mut self) {
        self.join_cycle();
        if let [first, .., last] = self.cycle[..] {
            self.edges.push(([last, first], EdgeStyle::Clash));
        }
        (0..).zip(&self.cycle).for_each(|(place, &person)| self.seats[person as usize] = Seat::Trip(place % 2));
    }

    fn add_step(&mut self, trips: &Trips, replay: &Replay) {
        let (snapshot, step) = (replay.snapshot(), replay.step());
        let forced =
            (0..).zip(&snapshot.forced_by).filter_map(|(person, by)| Some(([(*by)?, person], EdgeStyle::Forced)));
        // An arrow would only blur the heavy line that is traced over it.
        let mut is_traced = vec![false; self.seats.len()];
        self.cycle.iter().for_each(|&person| is_traced[person as usize] = true);
        self.edges.extend(forced.filter(|(pair, _)| !pair.iter().all(|&person| is_traced[person as usize])));
        match (snapshot.clash, &self.cycle[..]) {
            (None, _) => self.close_cycle(),
            (Some(_), &[first, .., last]) if snapshot.closed => {
                self.edges.push(([last, first], EdgeStyle::Cycle));
                self.join_cycle();
            }
            (Some(_), _) => self.join_cycle(),
        }
        if let Some((person, other)) = step.focus() {
            self.add_focus(trips, step, person, other);
        }
        self.edges.extend(snapshot.clash.map(|pair| (pair, EdgeStyle::Clash)));
    }

    fn add_focus(&mut self, trips: &Trips, step: &TripStep, person: Person, other: Option<Person>) {
        const LOOKED_AT: EdgeStyle = EdgeStyle::Active { arrow: false };
        let co_workers = trips.cache.graph().co_workers(person).iter().copied();
        let is_bad = matches!(step, TripStep::Blocked { .. } | TripStep::Clash { .. } | TripStep::Stuck { .. });
        let (others, style): (Vec<Person>, EdgeStyle) = match step {
            TripStep::Row { .. } | TripStep::Visit { .. } => (co_workers.collect_vec(), LOOKED_AT),
            TripStep::Stuck { .. } => (
                co_workers.filter(|&other| self.seats[other as usize] != Seat::Unplaced).collect_vec(),
                EdgeStyle::Clash,
            ),
            TripStep::Force { .. } => (other.into_iter().collect_vec(), EdgeStyle::Active { arrow: true }),
            TripStep::Trace { .. } => (other.into_iter().collect_vec(), EdgeStyle::Traced),
            _ => (other.into_iter().collect_vec(), if is_bad { EdgeStyle::Clash } else { LOOKED_AT }),
        };
        self.edges.extend(others.into_iter().map(|other| ([other, person], style)));
        let reached = other.filter(|_| style == EdgeStyle::Traced).unwrap_or(person);
        self.haloed.push((reached, if is_bad { Role::Alert } else { Role::Accent }));
        let tag = match *step {
            TripStep::Start { group, .. } => msg!("trips-tag-component", number = group + 1),
            TripStep::Blocked { trip, .. } => msg!("trips-tag-not-on", trip = wording::trip(trips.roster(), trip)),
            TripStep::Stuck { .. } => msg!("trips-tag-stuck"),
            TripStep::Undo { .. } => msg!("trips-tag-undone"),
            _ => return,
        };
        self.tags.push((person, tag));
    }

    fn add_clashes(&mut self, trips: &Trips) {
        let seat = |person: Person| self.seats[person as usize];
        let clashes = trips.roster().pairs().iter().filter(|&&[a, b]| seat(a) == seat(b) && seat(a) != Seat::Unplaced);
        let clashes: Vec<_> = clashes.map(|&pair| (pair, EdgeStyle::Clash)).collect();
        self.edges.extend(clashes);
    }

    fn add_review(&mut self, trips: &Trips, review: &Review) {
        self.add_clashes(trips);
        self.counts_unplaced = self.seats.contains(&Seat::Unplaced);
        review.marked.iter().take(50).for_each(|&person| self.haloed.push((person, Role::Alert)));
    }

    fn add_attempt(&mut self, trips: &Trips, frame: &Frame) {
        if trips.is_closed(&self.cycle) {
            self.seats.fill(Seat::Unplaced);
            return self.close_cycle();
        }
        self.add_clashes(trips);
        self.join_cycle();
        self.haloed.extend(self.cycle.iter().map(|&person| (person, Role::Ink)));
        self.tags.extend(self.cycle.first().map(|&first| (first, msg!("trips-tag-start"))));
        // The first spot is where to look, and any other is the reason.
        let hinted = frame.hinted.iter().take(frame.hint_grade.into());
        self.haloed.extend(hinted.map(|spot| (spot.a, Role::Accent)));
    }

    /// The seats that the key explains, with the number of people in each.
    pub fn tally(&self) -> Vec<(Seat, usize)> {
        let trips = (0..self.titles.len() as u32).map(Seat::Trip);
        let seats = trips.chain([Seat::Home]).chain(self.counts_unplaced.then_some(Seat::Unplaced));
        let counted = seats.map(|seat| (seat, self.seats.iter().filter(|&&taken| taken == seat).count()));
        counted.filter(|&(seat, people)| people > 0 || seat != Seat::Home).collect_vec()
    }

    pub fn count(&self, kind: EdgeStyle) -> usize {
        self.edges.iter().filter(|&&(_, style)| style == kind).count()
    }

    pub fn description(&self, roster: &Roster) -> Message {
        let lists = self.tally().into_iter().map(|(seat, count)| (self.title(seat), count));
        wording::description(roster, lists.collect_vec(), &self.cycle, self.count(EdgeStyle::Clash))
    }
}
