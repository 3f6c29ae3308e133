//! The answer on the page: what was read, the headline, the lists and the plans.

use triptych_core::limits;
use triptych_core::phrase::{count, number};
use triptych_core::trips::repair::{Goal, Plan};
use triptych_core::trips::{Person, Roster, Swaps};
use triptych_roster::wording::describe;
use triptych_roster::{Preview, Reading};

use super::reason;
use super::reasons::power_of_two;
use crate::puzzle::{Mode, Summary};
use crate::trips::answer::{Answer, Bounds};
use crate::trips::{DRAWN_PAIRS, DRAWN_PEOPLE, Seat};

pub const CSV_HEADING: &str = "Name,Trip";
pub const ODD_CYCLE: &str = "The odd cycle";

pub fn people(people: usize) -> String {
    count(people, "person", "people")
}

pub fn size(roster: &Roster) -> String {
    format!("{}, {}", people(roster.people() as usize), count(roster.pairs().len(), "pair", "pairs"))
}

pub fn what_was_read(roster: &Roster, reading: &Reading, preview: Option<&Preview>) -> String {
    match roster.people() {
        0 => "Nobody yet.".into(),
        _ => format!("{}, read as {}.", size(roster), describe(reading, preview)),
    }
}

pub fn too_large_for(mode: Mode, roster: &Roster) -> String {
    format!(
        "This roster ({}) is too large to {}. The limit is {} people and {} pairs.",
        size(roster),
        if mode == Mode::Watch { "watch" } else { "play" },
        number(DRAWN_PEOPLE.into()),
        number(DRAWN_PAIRS.into())
    )
}

/// The heading of a list, in a plan that has so many `trips`.
pub fn seat_title(seat: Seat, trips: usize) -> String {
    match seat {
        Seat::Trip(trip) if trips > 2 => format!("Trip {}", trip + 1),
        Seat::Trip(0) => "First trip".into(),
        Seat::Trip(_) => "Second trip".into(),
        Seat::Home => "Left home".into(),
        Seat::Unplaced => "Not placed".into(),
    }
}

/// A whole list of names, as far as a page can usefully show one.
pub fn roll(roster: &Roster, people: &[Person]) -> String {
    const MOST_LISTED: usize = 2_000;
    let listed: Vec<&str> = people.iter().take(MOST_LISTED).map(|&person| roster.name(person)).collect();
    let text = listed.join(if listed.iter().any(|name| name.contains(',')) { "; " } else { ", " });
    match people.len() - listed.len() {
        0 => text,
        more => format!("{text} and {} more", number(more as u64)),
    }
}

pub fn split_place(swaps: &Swaps) -> String {
    let groups = swaps.0.len();
    if groups > 13 {
        return format!("One of {}", power_of_two(groups as u32));
    }
    let place = swaps.0.iter().rev().fold(0, |place, &swapped| 2 * place + u64::from(swapped));
    format!("Split {} of {}", number(place + 1), number(1 << groups))
}

pub fn split_shown(answer: &Answer) -> String {
    format!("{}: {}.", split_place(answer.swaps()), answer.plan().map(sizes).unwrap_or_default())
}

fn sizes(plan: &Plan) -> String {
    format!("{} and {}", people(plan.trips[0].len()), number(plan.trips[1].len() as u64))
}

pub fn summary(roster: &Roster, answer: &Answer) -> Summary {
    let possible = answer.split().is_some();
    let why = || reason(roster, answer.evidence()).message;
    let (headline, reason) = match answer.bounds() {
        Some(bounds) => {
            let (headline, reason) = repaired(bounds);
            (headline, reason.into())
        }
        None if roster.people() == 0 => ("Nobody to place yet".into(), why()),
        None if possible => ("Two trips are enough".into(), why()),
        None if roster.people() <= limits::SEARCH_PEOPLE => ("Two trips are not enough".into(), why()),
        None => {
            let limit = number(limits::SEARCH_PEOPLE.into());
            (
                "Two trips are not enough".into(),
                why().then(format!("Other plans are sought for up to {limit} people.").into()),
            )
        }
    };
    Summary { possible, headline: headline.into(), reason }
}

/// Says "fewest" only of what is proved.
fn repaired(Bounds { goal, best, lower, running }: Bounds) -> (String, String) {
    let (shown, least) = (number(best.into()), number(lower.into()));
    let (what, how) = match goal {
        Goal::FewestLeftHome => (format!("Leave {} home", people(best as usize)), "The rest then fit two trips."),
        Goal::FewestTrips => (format!("Run {shown} trips"), "Then everyone can go."),
    };
    const FEWEST: &str = "the fewest possible";
    let bound = format!("At least {least} {}", if goal == Goal::FewestLeftHome { "must stay" } else { "are needed" });
    let (standing, proof) = match goal {
        _ if lower < best && running => ("the best so far", format!("{bound}, and the search goes on.")),
        _ if lower < best => ("the best found", format!("{bound}; whether {shown} can be bettered is not settled.")),
        Goal::FewestLeftHome if best == 1 => (FEWEST, "Someone must stay, as there is an odd cycle.".into()),
        Goal::FewestLeftHome => (FEWEST, format!("It is proved that {} cannot be enough.", best - 1)),
        Goal::FewestTrips if best == 3 => (FEWEST, "Two trips cannot do, as there is an odd cycle.".into()),
        Goal::FewestTrips => (FEWEST, format!("It is proved that {} trips cannot do.", best - 1)),
    };
    (format!("{what}: {standing}"), format!("{how} {proof}"))
}
