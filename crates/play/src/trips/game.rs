//! Placing everyone oneself, or showing that it cannot be done.
//!
//! In a move, N is a person's place in the roster, from 0.
//!
//! | move | meaning |
//! | --- | --- |
//! | `aN`, `bN`, `nN` | Put N on the first trip, the second, or neither |
//! | `claim`, `withdraw` | Claim that there is no split, or go back to placing |
//! | `pN` | Add N to the cycle |
//! | `uN` | Take N, and everyone picked since, out of the cycle |

use std::any::Any;

use triptych_core::trips::{
    Cause, CycleOutlook, Person, SplitOutlook, Trip, TripFault, check_odd_cycle, check_trips, finish_odd_cycle,
    finish_split,
};
use triptych_core::{CollectVec, Message, Verdict, msg};

use super::wording::{self, name, names};
use super::{TripCommand, Trips, spot};
use crate::puzzle::{Advice, Advisor, Effect, Game, Gesture, Prospect};
use crate::{Check, Command, Mark};

#[derive(Clone, Default)]
pub struct Attempt {
    pub placed: Vec<Option<Trip>>,
    /// Once it is claimed that there is no split: the people picked so far, each a co-worker of the one before.
    pub cycle: Option<Vec<Person>>,
}

fn placing(person: Person, trip: Option<Trip>) -> String {
    format!("{}{person}", trip.map_or('n', |trip| ['a', 'b'][trip.index()]))
}

impl Game for Trips {
    fn restart(&mut self) {
        self.attempt = Attempt { placed: vec![None; self.roster().people() as usize], cycle: None };
    }

    fn save(&self) -> Box<dyn Any> {
        Box::new(self.attempt.clone())
    }

    fn restore(&mut self, saved: &dyn Any) {
        if let Some(attempt) = saved.downcast_ref() {
            self.attempt.clone_from(attempt);
        }
    }

    fn play(&mut self, a_move: &str) -> Result<Message, Message> {
        let (verb, number) = a_move.split_at_checked(1).unwrap_or_default();
        let person = number.parse().ok().filter(|&person| person < self.roster().people());
        match (verb, person, &mut self.attempt.cycle) {
            (_, _, cycle @ None) if a_move == "claim" => {
                *cycle = Some(Vec::new());
                Ok(msg!("trips-claimed"))
            }
            (_, _, cycle @ Some(_)) if a_move == "withdraw" => {
                *cycle = None;
                Ok(msg!("trips-withdrawn"))
            }
            ("a", Some(person), None) => Ok(self.place(person, Some(Trip::First))),
            ("b", Some(person), None) => Ok(self.place(person, Some(Trip::Second))),
            ("n", Some(person), None) => Ok(self.place(person, None)),
            ("p", Some(person), Some(_)) => self.pick(person),
            ("u", Some(person), Some(cycle)) => {
                let place = cycle.iter().position(|&picked| picked == person).ok_or(msg!("unknown-move"))?;
                let removed = cycle.split_off(place);
                Ok(msg!("trips-unpicked", count = removed.len(), names = names(&self.cache.roster, &removed)))
            }
            _ => Err(msg!("unknown-move")),
        }
    }

    fn is_false_claim(&self, a_move: &str) -> bool {
        a_move == "claim" && self.answer.split().is_some()
    }

    fn verdict(&self) -> Check {
        let roster = self.roster();
        let Some(cycle) = &self.attempt.cycle else {
            let [first, second] = Trip::lists(self.attempt.placed.iter().copied());
            return wording::trips_verdict(roster, &check_trips(roster, [&first, &second]));
        };
        match check_odd_cycle(roster, cycle) {
            // It may yet grow into an odd cycle. To say whether it can would give the answer away.
            Verdict::Wrong(TripFault::EvenCycle { length }) => {
                Check::new(Mark::Incomplete, msg!("trips-cycle-even-so-far", people = length))
            }
            verdict => wording::cycle_verdict(roster, cycle, &verdict),
        }
    }

    fn debrief(&self) -> Option<Message> {
        Some(match &self.attempt.cycle {
            Some(cycle) => wording::odd_cycle(self.roster(), cycle),
            None => wording::split_count(self.answer.groups()),
        })
    }

    fn advisor(&self) -> Box<dyn Advisor> {
        Box::new(
            self.attempt.cycle.as_ref().map_or_else(|| self.placing_prospect(), |cycle| self.cycle_prospect(cycle)),
        )
    }
}

fn advice(sentences: [Message; 3], people: &[Person], next: String) -> Prospect {
    Prospect::OnTrack(Advice { sentences, spots: people.iter().copied().map(spot).collect_vec(), next })
}

impl Trips {
    fn place(&mut self, person: Person, trip: Option<Trip>) -> Message {
        self.attempt.placed[person as usize] = trip;
        let (clashes, person) = (self.clashes_of(person), name(self.roster(), person));
        match trip.map(|trip| wording::trip(self.roster(), trip)) {
            None => msg!("trips-unplaced", person),
            Some(trip) if clashes.is_empty() => msg!("trips-placed", person, trip),
            Some(trip) => msg!("trips-placed-clash", person, trip, others = names(self.roster(), &clashes)),
        }
    }

    /// The co-workers whom the learner has put on the same trip.
    pub(super) fn clashes_of(&self, person: Person) -> Vec<Person> {
        let placed = &self.attempt.placed[..];
        let Some(trip) = placed[person as usize] else { return Vec::new() };
        // Opening a link does this for every move, so it is one plain loop with one allocation.
        let mut clashes = self.cache.graph().co_workers(person).to_vec();
        clashes.retain(|&other| placed[other as usize] == Some(trip));
        clashes
    }

    /// Whether the people picked are an odd cycle. It closes by itself as soon as they are.
    pub(super) fn is_closed(&self, cycle: &[Person]) -> bool {
        matches!(*cycle, [first, .., last] if cycle.len() % 2 == 1 && self.cache.are_co_workers(first, last))
    }

    fn pick(&mut self, person: Person) -> Result<Message, Message> {
        let (roster, cycle) = (&self.cache.roster, self.attempt.cycle.as_deref().unwrap_or_default());
        let fault = match cycle.last() {
            _ if self.is_closed(cycle) => return Err(msg!("trips-cycle-is-closed")),
            Some(&last) if last != person && !self.cache.are_co_workers(last, person) => {
                return Err(msg!("trips-not-next", person = name(roster, person), last = name(roster, last)));
            }
            _ if cycle.len() > 2 && cycle[0] == person => TripFault::EvenCycle { length: cycle.len() as u32 },
            _ if cycle.contains(&person) => {
                return Err(msg!(
                    "trips-picked-already",
                    person = name(roster, person),
                    first = name(roster, cycle[0])
                ));
            }
            _ => {
                let cycle = self.attempt.cycle.get_or_insert_default();
                cycle.push(person);
                return Ok(msg!("trips-picked", person = name(roster, person), people = cycle.len()));
            }
        };
        Err(wording::cycle_verdict(roster, cycle, &Verdict::Wrong(fault)).message)
    }

    fn placing_prospect(&self) -> Prospect {
        let roster = self.roster();
        match finish_split(roster, &self.attempt.placed) {
            SplitOutlook::Next { person, trip, cause } => {
                let by = if let Cause::Forced { by } = cause { by } else { person };
                advice(wording::placing_hint(roster, person, trip, cause), &[person, by], placing(person, Some(trip)))
            }
            SplitOutlook::Spoiled { chain } => Prospect::Spoiled(wording::spoiled_placing(roster, &chain)),
            SplitOutlook::NoSplit => {
                let cycle = self.answer.odd_cycle();
                advice(wording::claim_hint(roster, cycle[0]), &cycle[..1], "claim".into())
            }
            SplitOutlook::Finished => Prospect::Unknown,
        }
    }

    fn cycle_prospect(&self, cycle: &[Person]) -> Prospect {
        let roster = self.roster();
        match finish_odd_cycle(roster, cycle) {
            CycleOutlook::Next { person } => {
                let look_at = *cycle.last().unwrap_or(&person);
                advice(wording::picking_hint(roster, cycle, person), &[look_at], format!("p{person}"))
            }
            CycleOutlook::Spoiled { keep } => Prospect::Spoiled(msg!(
                "trips-spoiled-cycle",
                count = keep + 1,
                names = names(roster, &cycle[..=keep as usize])
            )),
            CycleOutlook::NoOddCycle => Prospect::Spoiled(msg!("trips-no-odd-cycle")),
            CycleOutlook::Finished => Prospect::Unknown,
        }
    }

    /// `target` is whoever was tapped or pressed, and `focus` whoever a key is meant for.
    pub(super) fn act_in_play(&self, gesture: Gesture, target: Option<Person>, focus: Option<Person>) -> Vec<Effect> {
        // Two quick taps are the way to the second trip.
        let is_placing_again = matches!(gesture, Gesture::TapAgain(_)) && self.attempt.cycle.is_none();
        let target = if is_placing_again { focus } else { target };
        let a_move = match (gesture, target, focus, self.attempt.cycle.as_deref()) {
            (Gesture::Command(Command::Trips(TripCommand::ClaimImpossible)), ..) => "claim".into(),
            (Gesture::Command(Command::Trips(TripCommand::Withdraw)), ..) => "withdraw".into(),
            (Gesture::Command(Command::Trips(TripCommand::ClearCycle)), _, _, Some([first, ..])) => format!("u{first}"),
            (_, Some(person), _, None) => {
                let next = match self.attempt.placed[person as usize] {
                    None => Some(Trip::First),
                    Some(Trip::First) => Some(Trip::Second),
                    Some(Trip::Second) => None,
                };
                placing(person, next)
            }
            (Gesture::Key("1"), _, Some(person), None) => placing(person, Some(Trip::First)),
            (Gesture::Key("2"), _, Some(person), None) => placing(person, Some(Trip::Second)),
            (Gesture::Key("Delete" | "Backspace"), _, Some(person), None) => placing(person, None),
            (Gesture::Key("Delete" | "Backspace"), _, _, Some([.., last])) => format!("u{last}"),
            (_, Some(person), _, Some([.., last])) if person == *last => format!("u{last}"),
            // It is natural to finish a ring by going back to its start.
            (_, Some(person), _, Some(cycle)) if self.is_closed(cycle) && person == cycle[0] => {
                return vec![Effect::Say(msg!("trips-cycle-is-closed"))];
            }
            (_, Some(person), _, Some(_)) => format!("p{person}"),
            _ => return Vec::new(),
        };
        vec![Effect::Move(a_move)]
    }
}
