//! The answer on the page: the headline, the titles of the lists, and the plans.

use triptych_core::trips::repair::Goal;
use triptych_core::trips::{Roster, Swaps};
use triptych_core::{Message, limits, msg};

use super::reason;
use super::reasons::power_of_two;
use crate::puzzle::{Mode, Summary};
use crate::trips::answer::{Answer, Bounds};
use crate::trips::{DRAWN_PAIRS, DRAWN_PEOPLE, Seat};

pub fn too_large_for(mode: Mode, roster: &Roster) -> Message {
    let (people, pairs, most_people, most_pairs) = (roster.people(), roster.pairs().len(), DRAWN_PEOPLE, DRAWN_PAIRS);
    match mode {
        Mode::Watch => msg!("trips-too-large-to-watch", people, pairs, most_people, most_pairs),
        _ => msg!("trips-too-large-to-play", people, pairs, most_people, most_pairs),
    }
}

/// The title of a list, in a plan that has so many `trips`.
pub fn seat_title(roster: &Roster, seat: Seat, trips: usize) -> Message {
    if let Seat::Trip(trip) = seat
        && let Some(name) = super::trip_name(roster, trip as usize)
    {
        return name;
    }
    match seat {
        Seat::Trip(trip) if trips > 2 => msg!("trips-numbered-trip", number = trip + 1),
        Seat::Trip(0) => msg!("trips-first-trip"),
        Seat::Trip(_) => msg!("trips-second-trip"),
        Seat::Home => msg!("trips-left-home"),
        Seat::Unplaced => msg!("trips-not-placed"),
    }
}

pub fn split_number(swaps: &Swaps) -> Message {
    let components = swaps.0.len();
    if components > 13 {
        return msg!("trips-split-one-of", power = power_of_two(components as u32));
    }
    let index = swaps.0.iter().rev().fold(0, |index, &swapped| 2 * index + u32::from(swapped));
    msg!("trips-split-number", number = index + 1, total = 1_u32 << components)
}

pub fn split_shown(answer: &Answer) -> Message {
    let [people, second] = [0, 1].map(|trip| answer.plan().map_or(0, |plan| plan.trips[trip].len()));
    msg!("trips-split-shown", which = split_number(answer.swaps()), people, second)
}

pub fn summary(roster: &Roster, answer: &Answer) -> Summary {
    let possible = answer.split().is_some();
    let why = || reason(roster, answer.evidence()).message;
    let (headline, reason) = match answer.bounds() {
        Some(bounds) => repaired(bounds),
        None if roster.people() == 0 => (msg!("trips-headline-empty"), why()),
        None if possible => {
            let name = (!roster.pairs().is_empty()).then(|| msg!("trips-reason-bipartite"));
            (msg!("trips-headline-possible"), why().then_some(name))
        }
        None => {
            let limit = limits::SEARCH_PEOPLE;
            let too_many = (roster.people() > limit).then(|| msg!("trips-no-search", limit));
            (msg!("trips-headline-impossible"), why().then_some(too_many))
        }
    };
    Summary { possible, headline, reason }
}

/// Says "fewest" only of what is proved.
fn repaired(bounds: Bounds) -> (Message, Message) {
    let (best, least, standing) = (bounds.best, bounds.lower, standing(bounds.lower >= bounds.best, bounds.running));
    match bounds.goal {
        Goal::FewestLeftHome => {
            (msg!("trips-home-headline", people = best, standing), msg!("trips-home-reason", least, standing))
        }
        Goal::FewestTrips => {
            (msg!("trips-more-headline", trips = best, standing), msg!("trips-more-reason", least, standing))
        }
    }
}

/// How far a search has come, as the catalogue selects by it.
pub fn standing(is_proved: bool, is_running: bool) -> &'static str {
    match (is_proved, is_running) {
        (true, _) => "proved",
        (_, true) => "running",
        _ => "stopped",
    }
}
