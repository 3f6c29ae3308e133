//! Editing in the picture, and finding people.

use triptych_core::phrase::quoted;
use triptych_core::trips::{Person, Roster};

use super::name;
use crate::trips::edit::Edit;

pub const EDIT_UNDONE: &str = "The edit is undone.";

/// A name like the others if they are numbers or letters, and one that every format can hold.
pub fn new_name(roster: &Roster) -> String {
    let all = |holds: fn(&[u8]) -> bool| (0..roster.people()).all(|person| holds(roster.name(person).as_bytes()));
    let is_free = |name: &String| roster.find(name).is_none();
    let numbered = all(|name| name.iter().all(u8::is_ascii_digit));
    let lettered = !numbered && all(|name| matches!(name, [b'A'..=b'Z']));
    let letter = ('A'..='Z').map(String::from).find(is_free).filter(|_| lettered);
    let stem = if numbered { "" } else { "P" };
    letter.or_else(|| (1_u32..).map(|number| format!("{stem}{number}")).find(is_free)).unwrap_or_default()
}

pub fn selected(roster: &Roster, person: Person) -> String {
    format!("{} is selected. Choose someone else, to join or part the two.", name(roster, person))
}

pub fn where_to(roster: &Roster, person: Person) -> String {
    format!("Choose the place for {} in the picture.", name(roster, person))
}

/// `roster` is from before the edit.
pub fn edited(roster: &Roster, edit: Edit, rewritten: bool) -> String {
    let name = |person| name(roster, person);
    let done = match edit {
        Edit::Add(name) => format!("{name} is added."),
        Edit::Remove(person) => format!("{} is removed.", name(person)),
        Edit::Join([a, b]) => format!("{} and {} are joined: they have worked together.", name(a), name(b)),
        Edit::Part([a, b]) => format!("{} and {} are parted: they have not worked together.", name(a), name(b)),
    };
    if rewritten { done + " Your text had to be rewritten as a plain list; undo brings it back." } else { done }
}

pub fn not_found(words: &str) -> String {
    format!("No name has {} in it.", quoted(words))
}
