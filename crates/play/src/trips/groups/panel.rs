//! What the element shows of the groups, besides their lists.

use serde::Serialize;
use triptych_core::trips::{Pair, Person, Roster};
use triptych_core::{Argument, CollectVec, Message, msg};
use ts_rs::TS;

use super::Groups;
use super::settings::sorted;
use crate::puzzle::Summary;
use crate::trips::{Trips, wording};

/// No one reads more of them than this. The files have them all.
const MOST_CLASHES: usize = 1_000;
const MOST_RULES: usize = 20_000;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GroupPanel {
    pub count: u32,
    /// Each clash that is shown, with its group.
    pub clashes: Vec<(u32, [String; 2])>,
    pub clash_count: u32,
    pub lower_bound: u32,
    pub searching: bool,
    /// Whether a longer search could find a plan, or a better one.
    pub unsettled: bool,
    pub together: Vec<[String; 2]>,
    pub pinned: Vec<String>,
    /// One person or two.
    pub selected: Vec<String>,
    /// Whether the two who are selected have a rule.
    pub has_rule: bool,
    /// Whether the text itself has pairs to keep together, so that there is no puzzle to go back to.
    pub required: bool,
    pub unused: Option<Message>,
    pub no_other: Option<Message>,
}

impl Groups {
    pub fn panel(&self, trips: &Trips) -> GroupPanel {
        let (roster, hard, editor) = (trips.roster(), &self.rules.hard, &trips.editor);
        let name = |person: Person| roster.name(person).to_owned();
        let group_of = |person: Person| self.assignment().map_or(0, |plan| plan.0[person as usize]);
        let has_rule =
            |pair: Pair| trips.cache.are_co_workers(pair[0], pair[1]) || hard.together.contains(&sorted(pair));
        let unused = &self.rules.unused;
        GroupPanel {
            count: hard.trips,
            clashes: self
                .clashes()
                .iter()
                .take(MOST_CLASHES)
                .map(|pair| (group_of(pair[0]), pair.map(name)))
                .collect_vec(),
            clash_count: self.clashes().len() as u32,
            lower_bound: self.lower_bound,
            searching: self.is_searching(),
            unsettled: self.contradiction.is_none() && (self.shown.is_none() || !self.is_proved()),
            together: hard.together.iter().take(MOST_RULES).map(|pair| pair.map(name)).collect_vec(),
            pinned: hard.pinned.iter().map(|&(person, _)| name(person)).collect_vec(),
            selected: editor.selected.into_iter().chain(editor.second).map(name).collect_vec(),
            has_rule: editor.selected.zip(editor.second).map(Pair::from).is_some_and(has_rule),
            required: !trips.read.together.is_empty(),
            unused: (!unused.is_empty()).then(|| {
                msg!("groups-unused", names = Argument::list(unused.iter().map(|name| Argument::quoted(name)), 5))
            }),
            no_other: self.no_other.clone(),
        }
    }

    fn is_proved(&self) -> bool {
        self.lower_bound as usize >= self.clashes().len()
    }

    /// Says "fewest" only of what is proved.
    pub fn summary(&self, roster: &Roster) -> Summary {
        let (groups, clashes, least) = (self.rules.hard.trips, self.clashes().len(), self.lower_bound);
        let standing = wording::standing(self.is_proved(), self.is_searching());
        let (headline, reason) = match (self.plan(), &self.contradiction) {
            (_, Some(evidence)) => {
                let title = |trip| self.rules.title(trip).into();
                (
                    msg!("groups-headline-impossible"),
                    wording::plan_reason(roster, &self.rules.hard, evidence.clone(), &title).message,
                )
            }
            (None, _) => (msg!("groups-headline-unknown"), msg!("groups-reason-unknown")),
            (Some(plan), _) => {
                let sizes = || plan.trips.iter().map(Vec::len);
                let (smallest, largest) = (sizes().min().unwrap_or(0), sizes().max().unwrap_or(0));
                let sizes = match smallest == largest {
                    true => msg!("groups-size", people = largest),
                    false => msg!("groups-sizes", smallest, largest),
                };
                match clashes {
                    0 => (msg!("groups-headline-no-clash", groups), sizes.then(msg!("groups-reason-no-clash"))),
                    _ => (
                        msg!("groups-headline-clashes", groups, clashes, standing),
                        sizes.then(msg!("groups-reason-clashes", least, standing)),
                    ),
                }
            }
        };
        Summary { possible: self.shown.is_some(), headline, reason }
    }
}
