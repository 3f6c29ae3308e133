//! What each mode shows on the network, before any geometry.

use triptych_core::trips::steps::{Replay, TripStep};
use triptych_core::trips::{Pair, Person, Roster};
use triptych_scene::Role;

use crate::puzzle::{Frame, Mode};
use crate::trips::{PERSON, Seat, Trips, wording};

/// A pair that stands out from the rest. The later kinds are drawn over the earlier.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    /// One of the two is pointed at.
    Near,
    /// The first forced the second.
    Forced,
    /// It is being looked at, or with an arrow it has just forced someone.
    Active {
        arrow: bool,
    },
    Ring,
    Traced,
    Clash,
}

#[derive(Default)]
pub struct Sketch {
    pub seats: Vec<Seat>,
    pub trips: usize,
    pub ties: Vec<(Pair, Tie)>,
    /// People with a ring round them.
    pub haloed: Vec<(Person, Role)>,
    /// A word or two beside someone.
    pub tags: Vec<(Person, String)>,
    pub cycle: Vec<Person>,
    /// How far the latest change has got, from 0 to 1.
    pub motion: f32,
    /// Whether it is worth saying in the key that someone is not placed.
    pub counts_unplaced: bool,
}

impl Sketch {
    pub fn of(trips: &Trips, frame: &Frame) -> Self {
        let mode = frame.context.mode;
        let mut sketch = Sketch {
            seats: (0..trips.roster().people()).map(|person| trips.seat(person, mode)).collect(),
            trips: trips.trip_count(mode),
            cycle: trips.cycle(mode),
            motion: if mode == Mode::Watch { frame.motion } else { 1.0 },
            counts_unplaced: mode != Mode::Solve,
            ..Sketch::default()
        };
        let pointed =
            frame.pointed.filter(|spot| spot.kind == PERSON && spot.a < trips.roster().people()).map(|spot| spot.a);
        let selected = trips.editor.selected.filter(|_| mode == Mode::Solve && !frame.figure);
        let found = trips.editor.found.filter(|_| !frame.figure);
        if let Some(person) = selected.or(pointed).or(found).filter(|_| mode != Mode::Watch) {
            sketch
                .ties
                .extend(trips.company.graph().co_workers(person).iter().map(|&other| ([person, other], Tie::Near)));
        }
        sketch.haloed.extend(pointed.map(|person| (person, Role::Line)));
        sketch.haloed.extend(selected.into_iter().chain(found).map(|person| (person, Role::Accent)));
        match (mode, &trips.replay) {
            (Mode::Solve, _) => sketch.close_ring(),
            (Mode::Watch, Some(replay)) => sketch.add_step(trips, replay),
            (Mode::Watch, None) => {}
            (Mode::Play, _) => sketch.add_attempt(trips, frame),
        }
        sketch
    }

    fn join_cycle(&mut self) {
        self.ties.extend(self.cycle.windows(2).map(|two| ([two[0], two[1]], Tie::Ring)));
    }

    /// Trips alternate from the first person of the cycle, so that the last clashes with them.
    pub fn close_ring(&mut self) {
        self.join_cycle();
        if let [first, .., last] = self.cycle[..] {
            self.ties.push(([last, first], Tie::Clash));
        }
        (0..).zip(&self.cycle).for_each(|(place, &person)| self.seats[person as usize] = Seat::Trip(place % 2));
    }

    fn add_step(&mut self, trips: &Trips, replay: &Replay) {
        let (snapshot, step) = (replay.snapshot(), replay.step());
        let forced = (0..).zip(&snapshot.forced_by).filter_map(|(person, by)| Some(([(*by)?, person], Tie::Forced)));
        // An arrow would only blur the heavy line that is traced over it.
        let mut is_traced = vec![false; self.seats.len()];
        self.cycle.iter().for_each(|&person| is_traced[person as usize] = true);
        self.ties.extend(forced.filter(|(pair, _)| !pair.iter().all(|&person| is_traced[person as usize])));
        match (snapshot.clash, &self.cycle[..]) {
            (None, _) => self.close_ring(),
            (Some(_), &[first, .., last]) if snapshot.closed => {
                self.ties.push(([last, first], Tie::Ring));
                self.join_cycle();
            }
            (Some(_), _) => self.join_cycle(),
        }
        if let Some((person, other)) = step.focus() {
            self.add_focus(trips, step, person, other);
        }
        self.ties.extend(snapshot.clash.map(|pair| (pair, Tie::Clash)));
    }

    fn add_focus(&mut self, trips: &Trips, step: &TripStep, person: Person, other: Option<Person>) {
        const LOOKED_AT: Tie = Tie::Active { arrow: false };
        let co_workers = trips.company.graph().co_workers(person).iter().copied();
        let is_bad = matches!(step, TripStep::Blocked { .. } | TripStep::Clash { .. } | TripStep::Stuck { .. });
        let (others, tie): (Vec<Person>, Tie) = match step {
            TripStep::Row { .. } | TripStep::Visit { .. } => (co_workers.collect(), LOOKED_AT),
            TripStep::Stuck { .. } => {
                (co_workers.filter(|&other| self.seats[other as usize] != Seat::Unplaced).collect(), Tie::Clash)
            }
            TripStep::Force { .. } => (other.into_iter().collect(), Tie::Active { arrow: true }),
            TripStep::Trace { .. } => (other.into_iter().collect(), Tie::Traced),
            _ => (other.into_iter().collect(), if is_bad { Tie::Clash } else { LOOKED_AT }),
        };
        self.ties.extend(others.into_iter().map(|other| ([other, person], tie)));
        let reached = other.filter(|_| tie == Tie::Traced).unwrap_or(person);
        self.haloed.push((reached, if is_bad { Role::Alert } else { Role::Accent }));
        let tag = match *step {
            TripStep::Start { group, .. } => wording::group_start(group),
            TripStep::Blocked { trip, .. } => wording::not_on(trip),
            TripStep::Stuck { .. } => wording::STUCK.into(),
            TripStep::Undo { .. } => wording::UNDONE.into(),
            _ => return,
        };
        self.tags.push((person, tag));
    }

    fn add_attempt(&mut self, trips: &Trips, frame: &Frame) {
        if trips.is_closed(&self.cycle) {
            self.seats.fill(Seat::Unplaced);
            return self.close_ring();
        }
        let seat = |person: Person| self.seats[person as usize];
        let clashes = trips.roster().pairs().iter().filter(|&&[a, b]| seat(a) == seat(b) && seat(a) != Seat::Unplaced);
        let clashes: Vec<_> = clashes.map(|&pair| (pair, Tie::Clash)).collect();
        self.ties.extend(clashes);
        self.join_cycle();
        self.haloed.extend(self.cycle.iter().map(|&person| (person, Role::Ink)));
        self.tags.extend(self.cycle.first().map(|&first| (first, wording::START.into())));
        // The first spot is where to look, and any other is the reason.
        let hinted = frame.hinted.iter().take(frame.hint_grade.into());
        self.haloed.extend(hinted.map(|spot| (spot.a, Role::Accent)));
    }

    /// The seats that the key explains, with the number of people in each.
    pub fn tally(&self) -> Vec<(Seat, usize)> {
        let trips = (0..self.trips as u32).map(Seat::Trip);
        let seats = trips.chain([Seat::Home]).chain(self.counts_unplaced.then_some(Seat::Unplaced));
        let counted = seats.map(|seat| (seat, self.seats.iter().filter(|&&taken| taken == seat).count()));
        counted.filter(|&(seat, people)| people > 0 || seat != Seat::Home).collect()
    }

    pub fn count(&self, kind: Tie) -> usize {
        self.ties.iter().filter(|&&(_, tie)| tie == kind).count()
    }

    pub fn description(&self, roster: &Roster) -> String {
        wording::description(roster, &self.tally(), self.trips, &self.cycle, self.count(Tie::Clash))
    }
}
