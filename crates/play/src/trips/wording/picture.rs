//! What stands for the picture in a screen reader.

use triptych_core::trips::{Person, Roster};
use triptych_core::{Message, msg};

use super::{name, names};

/// `lists` has the title of each entry of the key, with the number of people in it.
pub fn description(roster: &Roster, lists: Vec<(Message, usize)>, cycle: &[Person], clashes: usize) -> Message {
    let size = msg!("trips-picture", people = roster.people(), pairs = roster.pairs().len());
    // A plan may have thousands of trips, and each sentence nests one deeper.
    let lists = lists.into_iter().take(20).map(|(title, count)| msg!("trips-picture-list", title, count));
    lists
        .fold(size, Message::then)
        .then_some((!cycle.is_empty()).then(|| msg!("trips-picture-cycle", names = names(roster, cycle))))
        .then_some((clashes > 0).then(|| msg!("trips-picture-clashes", count = clashes)))
}

/// What a picture shows of one person.
pub struct PersonStatus<'a> {
    /// The title of the list that they are in.
    pub list: Message,
    pub co_workers: &'a [Person],
    pub clashes: &'a [Person],
    pub index_in_cycle: Option<usize>,
    pub selected: bool,
}

pub fn person(roster: &Roster, person: Person, status: &PersonStatus) -> Message {
    let PersonStatus { clashes, co_workers, .. } = status;
    msg!("trips-person", person = name(roster, person), list = status.list.clone())
        .then_some(status.index_in_cycle.map(|index| msg!("trips-person-in-cycle", number = index + 1)))
        .then_some((!clashes.is_empty()).then(|| msg!("trips-person-clashes", names = names(roster, clashes))))
        .then_some(status.selected.then(|| msg!("trips-person-selected")))
        .then(msg!("trips-person-co-workers", names = names(roster, co_workers)))
}
