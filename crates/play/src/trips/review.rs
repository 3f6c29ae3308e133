//! Someone's own split, which solve mode shows in place of the solver's, or their claim that there is none.

use triptych_core::trips::{Person, Roster, Trip, TripFault, check_trips};
use triptych_core::{Verdict, msg};
use triptych_roster::json_string;

use super::printed::Lists;
use super::wording;
use crate::{Check, Mark};

pub struct Review {
    pub lists: Lists,
    pub check: Check,
    /// Each person's trip. It is empty for a claim.
    pub placed: Vec<Option<Trip>>,
    /// The people of the first fault.
    pub marked: Vec<Person>,
}

impl Review {
    /// `has_split` is only needed to judge a claim.
    pub fn new(lists: Lists, roster: &Roster, has_split: bool) -> Self {
        let Some(names) = &lists else {
            let check = Check::of_claim(!has_split, msg!("trips-true-claim"), msg!("trips-false-claim"));
            return Review { lists, check, placed: Vec::new(), marked: Vec::new() };
        };
        let (mut placed, mut trips, mut stranger) =
            (vec![None; roster.people() as usize], [Vec::new(), Vec::new()], None);
        for trip in Trip::BOTH {
            for name in &names[trip.index()] {
                match roster.find(name) {
                    Some(person) => {
                        trips[trip.index()].push(person);
                        placed[person as usize].get_or_insert(trip);
                    }
                    None => _ = stranger.get_or_insert(name),
                }
            }
        }
        let verdict = match stranger {
            Some(name) => Verdict::Wrong(TripFault::Stranger { name: name.clone() }),
            None => check_trips(roster, [&trips[0], &trips[1]]),
        };
        let mut check = wording::trips_verdict(roster, &verdict);
        let mut marked = Vec::new();
        match verdict {
            Verdict::Wrong(TripFault::Clash { pair, .. }) => marked.extend_from_slice(&pair),
            Verdict::Wrong(TripFault::Repeated { person } | TripFault::OnBothTrips { person }) => marked.push(person),
            Verdict::Incomplete { left } => {
                marked.extend((0..roster.people()).filter(|&person| placed[person as usize].is_none()));
                let message = msg!("trips-left-out", count = left, names = wording::names(roster, &marked));
                check = Check::new(Mark::Incomplete, message);
            }
            _ => {}
        }
        Review { lists, check, placed, marked }
    }

    /// As a state holds it.
    pub(super) fn written(&self) -> String {
        let Some(lists) = &self.lists else { return "IMPOSSIBLE".into() };
        let mut text = String::from("[");
        for (list, end) in lists.iter().zip(["],\n", "]]"]) {
            text += "[";
            for (at, name) in list.iter().enumerate() {
                text += if at > 0 { "," } else { "" };
                text += &json_string(name);
            }
            text += end;
        }
        text
    }
}
