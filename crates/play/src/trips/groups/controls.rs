//! Moving people between groups, and changing the rules.

use serde::Deserialize;
use triptych_core::trips::plan::{Outcome, Planner, Request};
use triptych_core::trips::{Pair, Person};
use triptych_core::{Message, msg};
use ts_rs::TS;

use super::settings::{GroupRules, sorted, write_pinned, write_together};
use crate::puzzle::{Context, Effect};
use crate::trips::edit::Edit;
use crate::trips::wording::name;
use crate::trips::{Trips, wording};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GroupCommand {
    /// Selects a person by name, or a second one, or ends the selection if they are in it.
    Select(String),
    Deselect,
    /// Pins a person to a group.
    MoveTo(String, u32),
    Unpin,
    UnpinAll,
    /// These three act on the two people who are selected.
    KeepApart,
    KeepTogether,
    RemoveRule,
    RemoveUnusedRules,
    AnotherPlan,
    Search,
    Stop,
}

impl Trips {
    pub(in crate::trips) fn group_command(&mut self, command: &GroupCommand, context: &Context) -> Vec<Effect> {
        let (Some(groups), roster) = (&mut self.groups, &self.cache.roster) else { return Vec::new() };
        let (selected, mut rules) = (self.editor.selected, groups.rules.clone());
        let said = match (command, selected.zip(self.editor.second).map(Pair::from)) {
            (GroupCommand::Select(name), _) => {
                return roster.find(name).map_or(Vec::new(), |person| self.select(person));
            }
            (GroupCommand::Deselect, _) if selected.is_some() => return self.deselect(),
            (GroupCommand::MoveTo(name, trip), _) => {
                return roster.find(name).map_or(Vec::new(), |person| self.move_to(person, *trip));
            }
            (GroupCommand::Unpin, _) if selected.is_some() => {
                rules.pinned.retain(|(name, _)| roster.find(name) != selected);
                msg!("groups-unpinned", person = name(roster, selected.unwrap_or(0)))
            }
            (GroupCommand::UnpinAll, _) => {
                rules.pinned.clear();
                msg!("groups-all-unpinned")
            }
            (GroupCommand::KeepApart, Some(pair)) => return self.edit(Edit::AddPair(pair), None, context),
            (GroupCommand::KeepTogether, Some(pair @ [a, b])) => {
                rules.together.push(pair.map(|person| roster.name(person).into()));
                rules.hard.together.push(pair);
                msg!("groups-kept-together", first = name(roster, a), second = name(roster, b))
            }
            (GroupCommand::RemoveRule, Some(pair @ [a, b])) if self.cache.are_co_workers(a, b) => {
                return self.edit(Edit::RemovePair(pair), None, context);
            }
            (GroupCommand::RemoveRule, Some(pair @ [a, b])) => {
                if self.read.together.iter().any(|&own| sorted(own) == sorted(pair)) {
                    return vec![Effect::Refuse(msg!("groups-rule-in-text"))];
                }
                let is_pair = |names: &[String; 2]| {
                    names.iter().all(|name| pair.iter().any(|&own| roster.find(name) == Some(own)))
                };
                rules.together.retain(|names| !is_pair(names));
                msg!("groups-rule-removed", first = name(roster, a), second = name(roster, b))
            }
            (GroupCommand::RemoveUnusedRules, _) => {
                rules.together.retain(|names| names.iter().all(|name| roster.find(name).is_some()));
                rules.pinned.retain(|(name, trip)| roster.find(name).is_some() && *trip < rules.hard.trips);
                msg!("groups-unused-removed")
            }
            (GroupCommand::AnotherPlan, _) if groups.shown.is_some() => {
                let before = groups.assignment().cloned();
                groups.find_another(roster);
                if groups.no_other.is_none() {
                    self.editor.remember(&self.settings, before);
                }
                return self.deselect();
            }
            (GroupCommand::Search, _) => {
                groups.improve(roster);
                return vec![Effect::Redraw];
            }
            (GroupCommand::Stop, _) if groups.search.take().is_some() => return vec![Effect::Redraw],
            _ => return Vec::new(),
        };
        self.change_rules(&rules, said, *command == GroupCommand::KeepTogether)
    }

    pub(in crate::trips) fn select(&mut self, person: Person) -> Vec<Effect> {
        let (roster, editor) = (&self.cache.roster, &mut self.editor);
        let said = match editor.selected {
            Some(first) if first == person || editor.second == Some(person) => return self.deselect(),
            Some(first) => {
                editor.second = Some(person);
                msg!("groups-two-selected", first = name(roster, first), second = name(roster, person))
            }
            None => {
                (editor.selected, editor.found) = (Some(person), None);
                msg!("groups-selected", person = name(roster, person))
            }
        };
        vec![Effect::Say(said)]
    }

    pub(in crate::trips) fn move_to(&mut self, person: Person, trip: u32) -> Vec<Effect> {
        let Some(groups) = self.groups.as_ref().filter(|groups| trip < groups.rules.hard.trips) else {
            return Vec::new();
        };
        let (mut rules, roster) = (groups.rules.clone(), self.roster());
        rules.pinned.retain(|(name, _)| roster.find(name) != Some(person));
        rules.pinned.push((roster.name(person).into(), trip));
        rules.hard.pinned.retain(|&(pinned, _)| pinned != person);
        rules.hard.pinned.push((person, trip));
        let said = msg!("groups-pinned", person = name(roster, person), group = rules.title(trip));
        self.change_rules(&rules, said, true)
    }

    /// A rule that is added is refused if it contradicts the others, so that a stray click cannot cost the plan.
    fn change_rules(&mut self, rules: &GroupRules, said: Message, is_added: bool) -> Vec<Effect> {
        self.deselect();
        let trial = is_added.then(|| Planner::new(self.roster(), &rules.hard, Request::Fewest, 0).ok()).flatten();
        if let Some(mut trial) = trial
            && (trial.best().is_some() || triptych_core::Resumable::advance(&mut trial, super::WORK_AT_ONCE))
            && let Outcome::Impossible(evidence) = trial.outcome()
        {
            let reason = wording::plan_reason(self.roster(), &rules.hard, evidence, &|trip| rules.title(trip).into());
            return vec![Effect::Refuse(msg!("groups-not-changed").then(reason.message))];
        }
        // Removing the last rule must not end the groups.
        let trips = ("trips", Some(rules.hard.trips.to_string()));
        let changes =
            vec![trips, ("together", write_together(&rules.together)), ("pinned", write_pinned(&rules.pinned))];
        vec![Effect::Set(changes), Effect::Say(said)]
    }
}
