//! After an edit, as few people as possible change trips.

use std::rc::Rc;

use triptych_core::CollectVec;
use triptych_core::trips::repair::{Goal, Plan};
use triptych_core::trips::{Graph, Person, Roster, Split, Swaps, Trip, balance};

use super::{Seat, Trips};

/// Who went where in a roster that has since been edited.
pub struct Seating {
    roster: Roster,
    seats: Vec<Seat>,
    /// `None` for a split, or for groups.
    goal: Option<Goal>,
}

impl Seating {
    pub fn of(roster: Roster, plan: Option<&Plan>, goal: Option<Goal>) -> Option<Self> {
        let mut seats = vec![Seat::Home; roster.people() as usize];
        for (trip, travellers) in (0..).zip(&plan?.trips) {
            travellers.iter().for_each(|&person| seats[person as usize] = Seat::Trip(trip));
        }
        Some(Seating { roster, seats, goal })
    }

    /// The seat that each person of the new roster had. `None` if it is another roster, which may well use the same
    /// names, such as 1, 2 and 3. It is the pairs that tell.
    fn seats_in(&self, roster: &Roster, graph: &Graph) -> Option<Vec<Seat>> {
        let mut now = (0..self.roster.people()).map(|was| roster.find(self.roster.name(was))).collect_vec();
        let mut seats = vec![Seat::Unplaced; roster.people() as usize];
        // If one name has gone and one has come, it is a name that was corrected.
        if now.len() == seats.len() && now.iter().flatten().count() + 1 == now.len() {
            let newcomer = (0..roster.people()).find(|&person| self.roster.find(roster.name(person)).is_none());
            now.iter_mut().for_each(|person| *person = person.or(newcomer));
        }
        for (person, &seat) in now.iter().zip(&self.seats) {
            person.inspect(|&person| seats[person as usize] = seat);
        }
        let is_kept = |&&[a, b]: &&[Person; 2]| {
            now[a as usize].zip(now[b as usize]).is_some_and(|(a, b)| graph.co_workers(a).contains(&b))
        };
        const COMPARED: usize = 1000;
        let kept = self.roster.pairs().iter().take(COMPARED).filter(is_kept).count();
        (2 * kept + 2 > self.roster.pairs().len().min(roster.pairs().len()).min(COMPARED)).then_some(seats)
    }
}

/// The seating that the next edit is held against.
#[derive(Default)]
pub struct Baseline {
    seating: Option<Seating>,
    /// Where the last change to the text ended, unless the user has done something else since.
    caret: Option<usize>,
}

impl Baseline {
    pub fn stop_typing(&mut self) {
        self.caret = None;
    }

    /// Whether a change to the text goes on typing or deleting the name that the last change was in.
    pub fn continues_name(&mut self, old: &Rc<str>, new: &Rc<str>) -> bool {
        if Rc::ptr_eq(old, new) {
            self.caret = None;
            return false;
        }
        let (old, new) = (old.as_bytes(), new.as_bytes());
        let start = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let kept = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let is_letter = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b' ' | 128..);
        let is_in_name = [old, new].iter().all(|text| text[start..text.len() - kept].iter().all(is_letter));
        self.caret.replace(new.len() - kept) == Some(old.len() - kept) && is_in_name
    }

    /// `shown` is the seating before an edit, if there was one. “Anna” passes through “Ann”, who may be someone
    /// else, so what a half-typed name did is not kept. A split also outlasts edits that have none.
    pub fn update(&mut self, shown: Option<Seating>, is_half_typed: bool) {
        if !is_half_typed || self.seating.is_none() {
            let split = self.seating.take().filter(|seating| seating.goal.is_none());
            self.seating = shown.filter(|seating| !seating.seats.is_empty()).or(split);
        }
    }
}

impl Trips {
    /// The trip that each person had in the baseline.
    pub(super) fn earlier_trips(&self) -> Vec<Option<u32>> {
        let seats =
            self.baseline.seating.as_ref().and_then(|before| before.seats_in(self.roster(), self.cache.graph()));
        seats
            .into_iter()
            .flatten()
            .map(|seat| if let Seat::Trip(trip) = seat { Some(trip) } else { None })
            .collect_vec()
    }

    /// Brings the answer to a new roster as near as it can be to the baseline. Returns whether it has.
    pub(super) fn keep_seats(&mut self, balanced: bool) -> bool {
        let Some(before) = &self.baseline.seating else { return false };
        let graph = self.cache.graph();
        let Some(seats) = before.seats_in(&self.cache.roster, graph) else { return false };
        match (self.answer.split(), before.goal) {
            (Some(split), _) => self.answer.choose(nearest_split(split, &seats, balanced)),
            (None, Some(goal)) => return self.answer.keep(graph, goal, fit_plan(graph, goal, seats)).is_ok(),
            (None, None) => return false,
        }
        true
    }
}

/// The swaps that leave the most people in their `seats`; if `balanced`, among the most even splits.
fn nearest_split(split: &Split, seats: &[Seat], balanced: bool) -> Swaps {
    /// The table of the search below has a byte for each person and component.
    const LARGEST_TABLE: u64 = 20_000_000;
    // For each component, as it is and swapped: how many of it are on the first trip, and how many have moved.
    let (mut firsts, mut moved) = (vec![[0; 2]; split.groups as usize], vec![[0; 2]; split.groups as usize]);
    for ((&group, &trip), &seat) in split.group_of.iter().zip(&split.trip_of).zip(seats) {
        firsts[group as usize][trip.index()] += 1;
        if let Seat::Trip(was @ 0..2) = seat {
            moved[group as usize][usize::from(trip == Trip::BOTH[was as usize])] += 1;
        }
    }
    if !balanced || (seats.len() as u64 + 1) * u64::from(split.groups) > LARGEST_TABLE {
        return Swaps(moved.iter().map(|[kept, swapped]| swapped < kept).collect_vec());
    }
    // A knapsack: the fewest moves for each size of the first trip, one component at a time.
    let mut fewest = vec![u32::MAX; seats.len() + 1];
    fewest[0] = 0;
    let mut swapped = vec![vec![false; fewest.len()]; firsts.len()];
    for ((firsts, moved), swapped) in firsts.iter().zip(&moved).zip(&mut swapped) {
        for size in (0..fewest.len()).rev() {
            let cost = |way: usize| {
                size.checked_sub(firsts[way]).map_or(u32::MAX, |rest| fewest[rest].saturating_add(moved[way]))
            };
            (fewest[size], swapped[size]) = (cost(0).min(cost(1)), cost(1) < cost(0));
        }
    }
    let [larger, smaller] = split.swapped(&balance(split)).sizes().map(|size| size as usize);
    let mut size = if fewest[smaller] < fewest[larger] { smaller } else { larger };
    let mut swaps = Swaps::none(split.groups);
    for group in (0..firsts.len()).rev() {
        swaps.0[group] = swapped[group][size];
        size -= firsts[group][usize::from(swaps.0[group])];
    }
    swaps
}

/// A valid plan in which only those move who are new, or who now travel with a co-worker.
fn fit_plan(graph: &Graph, goal: Goal, mut seats: Vec<Seat>) -> Plan {
    let mut plan = Plan { home: Vec::new(), trips: vec![Vec::new(); 2] };
    for person in (0..graph.people()).rev() {
        let is_free = |seat: &Seat| graph.co_workers(person).iter().all(|&other| seats[other as usize] != *seat);
        let trips = if goal == Goal::FewestLeftHome { 2 } else { u32::MAX };
        let own = Some(seats[person as usize]).filter(|seat| matches!(seat, Seat::Trip(_)));
        seats[person as usize] = own.into_iter().chain((0..trips).map(Seat::Trip)).find(is_free).unwrap_or(Seat::Home);
    }
    for (person, seat) in (0..).zip(seats) {
        let Seat::Trip(trip) = seat else {
            plan.home.push(person);
            continue;
        };
        plan.trips.resize(plan.trips.len().max(trip as usize + 1), Vec::new());
        plan.trips[trip as usize].push(person);
    }
    plan.trips.retain(|trip| goal == Goal::FewestLeftHome || !trip.is_empty());
    plan
}
