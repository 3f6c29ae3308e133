//! The state of editing in solve mode: who is selected, and what can be undone.

use triptych_core::CollectVec;
use triptych_core::trips::Person;
use triptych_core::trips::plan::Assignment;

use super::groups;
use super::layout::Point;
use super::source::READING;
use crate::Settings;

const MOST_UNDOS: usize = 50;

#[derive(Default)]
pub struct Editor {
    /// The first of two people to be paired or unpaired.
    pub selected: Option<Person>,
    /// In groups, the second waits for the choice of a rule.
    pub second: Option<Person>,
    /// Whether the next tap says where the selected person is to stand.
    pub moving: bool,
    /// Whom a search by name last found.
    pub found: Option<Person>,
    /// Set while an edit is on its way through the session.
    pub pending: Option<Pending>,
    /// Whether the last edit was typed. A run of typing is undone in one step.
    pub is_typing: bool,
    /// The settings and the groups before each edit. Outside groups, typing empties it.
    before: Vec<(Settings, Option<Assignment>)>,
}

pub enum Pending {
    /// With the place of anyone whom it adds.
    Edit(Option<Point>),
    /// With the groups to go back to.
    Undo(Option<Assignment>),
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    pub fn deselect(&mut self) {
        (self.selected, self.second, self.moving) = (None, None, false);
    }

    pub fn remember(&mut self, settings: &Settings, groups: Option<Assignment>) {
        if self.before.len() == MOST_UNDOS {
            self.before.remove(0);
        }
        self.before.push((settings.clone(), groups));
        self.is_typing = false;
    }

    /// The changes to the settings `now` that undo the last edit.
    pub fn undo(&mut self, now: &Settings) -> Option<Vec<(&'static str, Option<String>)>> {
        let (before, groups) = self.before.pop()?;
        (self.pending, self.is_typing) = (Some(Pending::Undo(groups)), false);
        let names = ["pairs"].into_iter().chain(READING).chain(groups::SETTINGS);
        let changed = names.filter(|name| before.get(name) != now.get(name));
        Some(changed.map(|name| (name, before.get(name).map(String::from))).collect_vec())
    }
}
