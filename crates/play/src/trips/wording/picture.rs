//! The words in the picture, and those that stand for it in a screen reader.

use triptych_core::phrase::{count, number};
use triptych_core::trips::{Person, Roster, Trip};

use super::{name, names, seat_title, shortened, size, trip_name};
use crate::trips::Seat;

pub const EMPTY_TO_EDIT: &str = "Type some pairs, or click to add a person";
pub const EMPTY: &str = "Nobody to place";
pub const CLASH: &str = "Clash";
pub const FORCED: &str = "Forced";
pub const START: &str = "start";
pub const STUCK: &str = "stuck";
pub const UNDONE: &str = "undone";

pub const TOTAL: &str = "Sum";

pub fn too_large_to_draw(roster: &Roster) -> String {
    format!("{}: too many to draw", size(roster))
}

pub fn label(roster: &Roster, person: Person) -> String {
    shortened(roster.name(person), 26)
}

pub fn unnamed(people: usize) -> String {
    format!("No room for {}", count(people, "name", "names"))
}

pub fn not_on(trip: Trip) -> String {
    format!("not {}", trip_name(trip))
}

pub fn table_title(rows: usize, people: usize) -> String {
    const TITLE: &str = "Who may travel together";
    if rows < people { format!("{TITLE} ({rows} of {people} rows)") } else { TITLE.into() }
}

pub fn sampled(one_in: usize) -> String {
    format!("1 pair in {one_in} shown")
}

pub fn others(count: usize) -> String {
    format!("{} more", number(count as u64))
}

pub fn group_start(group: u32) -> String {
    format!("group {} starts", number(u64::from(group) + 1))
}

/// `seats` has the key's entries, with the number of people in each.
pub fn description(roster: &Roster, seats: &[(Seat, usize)], trips: usize, ring: &[Person], clashes: usize) -> String {
    let mut text = format!("A network of co-workers: {}.", size(roster));
    for &(seat, people) in seats {
        text += &format!(" {}: {}.", seat_title(seat, trips), number(people as u64));
    }
    if !ring.is_empty() {
        text += &format!(" A heavy line runs through {}.", names(roster, ring));
    }
    if clashes > 0 {
        text += &format!(" Clashing pairs: {}.", number(clashes as u64));
    }
    text
}

/// What a picture shows of one person.
pub struct Standing<'a> {
    pub seat: Seat,
    pub trips: usize,
    pub co_workers: &'a [Person],
    pub clashes: &'a [Person],
    /// From 0.
    pub place_in_cycle: Option<usize>,
    pub selected: bool,
}

pub fn person(roster: &Roster, person: Person, standing: &Standing) -> String {
    let mut text =
        format!("{}: {}", name(roster, person), seat_title(standing.seat, standing.trips).to_ascii_lowercase());
    if let Some(place) = standing.place_in_cycle {
        text += &format!(", number {} in the cycle", place + 1);
    }
    if !standing.clashes.is_empty() {
        text += &format!(", clashes with {}", names(roster, standing.clashes));
    }
    if standing.selected {
        text += ", selected";
    }
    text + &format!(". Worked with {}.", names(roster, standing.co_workers))
}

pub fn swap_button(roster: &Roster, members: &[Person]) -> String {
    format!("Swap the trips of the group of {}", names(roster, members))
}
