//! Making groups: a plan for any number of trips under hard rules, and the search that improves it.

mod controls;
mod panel;
mod settings;

use triptych_core::trips::plan::{Assignment, Outcome, PlanEvidence, Planner, Request};
use triptych_core::trips::repair::Plan;
use triptych_core::trips::{Pair, Roster};
use triptych_core::{CollectVec, Message, Resumable, msg};

pub use controls::GroupCommand;
pub use panel::GroupPanel;
pub use settings::{GroupRules, SETTINGS};

/// Enough to settle a class before it is first shown, so that names do not jump about.
const WORK_AT_ONCE: u32 = 500_000;
/// A few seconds. A large search never ends by itself, and the plan should hold still while someone reads it.
const SEARCH_WORK: u32 = 100_000_000;
/// A plan from a link is never taken as proved. This much goes into proving it again.
const RECHECK_WORK: u32 = 5_000_000;
/// So many plans are remembered, so that "Another plan" does not go back and forth between two.
const MOST_SEEN: usize = 50;

pub struct Groups {
    pub rules: GroupRules,
    /// `None` if the rules contradict each other, or while no plan that keeps them is known.
    shown: Option<Shown>,
    /// Each person's group in the last plan that there was.
    earlier: Vec<Option<u32>>,
    contradiction: Option<PlanEvidence>,
    lower_bound: u32,
    search: Option<Search>,
    /// The plans that were shown before, under these rules.
    seen: Vec<Assignment>,
    searches: u64,
    /// Why the last request for another plan gave none.
    no_other: Option<Message>,
}

struct Shown {
    assignment: Assignment,
    plan: Plan,
    clashes: Vec<Pair>,
}

struct Search {
    planner: Planner,
    work_left: u32,
    wants_another: bool,
}

impl Groups {
    /// A plan that is as near as it can be to the `earlier` one or, if it is valid, the `stored` one as it is.
    pub fn new(roster: &Roster, rules: GroupRules, earlier: Vec<Option<u32>>, stored: Option<&Assignment>) -> Self {
        let (shown, contradiction, search, seen, no_other) = Default::default();
        let mut groups =
            Groups { rules, shown, earlier, contradiction, lower_bound: 0, search, seen, searches: 0, no_other };
        if !stored.is_some_and(|plan| groups.start(roster, Request::Recheck(plan), RECHECK_WORK)) {
            groups.improve(roster);
        }
        groups
    }

    pub fn assignment(&self) -> Option<&Assignment> {
        self.shown.as_ref().map(|shown| &shown.assignment)
    }

    pub fn plan(&self) -> Option<&Plan> {
        self.shown.as_ref().map(|shown| &shown.plan)
    }

    pub fn clashes(&self) -> &[Pair] {
        self.shown.as_ref().map_or(&[], |shown| &shown.clashes)
    }

    pub fn earlier(&self) -> &[Option<u32>] {
        &self.earlier
    }

    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    fn improve(&mut self, roster: &Roster) {
        let earlier = self.earlier.clone();
        let is_first = earlier.iter().all(Option::is_none);
        self.start(roster, if is_first { Request::Fewest } else { Request::Near(&earlier) }, SEARCH_WORK);
    }

    fn find_another(&mut self, roster: &Roster) {
        let (Some(current), seen) = (self.assignment().cloned(), self.seen.clone()) else { return };
        self.start(roster, Request::Another { current: &current, seen: &seen }, SEARCH_WORK);
    }

    /// Returns whether the request was valid.
    fn start(&mut self, roster: &Roster, request: Request, work_left: u32) -> bool {
        let Ok(planner) = Planner::new(roster, &self.rules.hard, request, self.searches) else { return false };
        let wants_another = matches!(request, Request::Another { .. });
        (self.search, self.no_other) = (Some(Search { planner, work_left, wants_another }), None);
        self.searches += 1;
        self.advance(roster, WORK_AT_ONCE);
        true
    }

    pub fn advance(&mut self, roster: &Roster, work: u32) {
        let Some(search) = &mut self.search else { return };
        search.work_left = search.work_left.saturating_sub(work);
        let is_over = search.planner.advance(work) || search.work_left == 0;
        let (outcome, wants_another) = (search.planner.outcome(), search.wants_another);
        self.lower_bound = self.lower_bound.max(search.planner.lower_bound());
        if is_over {
            self.search = None;
        }
        match outcome {
            Outcome::Planned(assignment) if self.assignment() != Some(&assignment) => {
                if wants_another {
                    self.seen.extend(self.assignment().cloned());
                    self.seen.drain(..self.seen.len().saturating_sub(MOST_SEEN));
                    self.search = None;
                }
                self.show(roster, assignment);
            }
            Outcome::Planned(_) => {}
            Outcome::Impossible(evidence) => self.contradiction = Some(evidence),
            // Every plan has been shown, so they come round again.
            Outcome::NoOther if !std::mem::take(&mut self.seen).is_empty() => self.find_another(roster),
            Outcome::NoOther => self.no_other = Some(msg!("groups-no-other")),
            Outcome::Unknown => self.no_other = (is_over && wants_another).then(|| msg!("groups-no-other-found")),
        }
    }

    fn show(&mut self, roster: &Roster, assignment: Assignment) {
        let plan = Plan { trips: assignment.lists(self.rules.hard.trips), home: Vec::new() };
        self.earlier = assignment.0.iter().copied().map(Some).collect_vec();
        self.shown = Some(Shown { plan, clashes: assignment.clashes(roster), assignment });
    }
}
