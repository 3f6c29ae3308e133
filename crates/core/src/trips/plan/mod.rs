//! Plans any number of trips under hard rules, with as few co-workers together as possible.
//!
//! This is graph partitioning with size limits (capacitated max k-cut), which is NP-hard. People who must share a trip
//! are contracted into one vertex, a *party*. Greedy colouring gives a plan at once, or else exact bin packing decides
//! whether there is any. Two trips with no clash are solved exactly. Then simulated annealing takes turns with an
//! edge-disjoint packing, which raises the lower bound, and with branch and bound on small inputs, until they meet.

mod anneal;
mod bin_packing;
mod bounds;
mod branch_and_bound;
mod check;
mod greedy;
mod incumbent;
mod model;
mod parties;
mod problem;
mod search;
mod sizes;
mod state;
mod two_trips;

use std::rc::Rc;

pub use check::{BrokenRule, check_assignment};
pub use model::{Assignment, FEWEST_TRIPS, MOST_TRIPS, PlanEvidence, Rules, Seats};

use super::{Graph, Roster};
use crate::pace::Job;
use crate::{CollectVec, Error, Result, Resumable, Rng, msg};
use incumbent::Incumbent;
use parties::Parties;
use problem::Earlier;
use search::Search;

/// What to look for.
#[derive(Clone, Copy, Debug)]
pub enum Request<'a> {
    /// The fewest clashes.
    Fewest,
    /// The fewest clashes and then the fewest people moved from these trips. Newcomers have `None`. The earlier plan
    /// may break the rules. The clashes are proved as usual; the moves are as few as a bounded search finds.
    Near(&'a [Option<u32>]),
    /// A plan with no more clashes than `current`, whose partition differs from that one and from each in `seen`.
    Another { current: &'a Assignment, seen: &'a [Assignment] },
    /// Only the lower bound. The plan stays as it is, even if a better one exists.
    Recheck(&'a Assignment),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Planned(Assignment),
    Impossible(PlanEvidence),
    /// For [`Request::Another`]: it is proved that there is no other plan as good.
    NoOther,
    /// Nothing is found yet.
    Unknown,
}

/// A search for a plan. It is finished once it has a proof, and may never be on a large input.
/// The same input and seed give the same plan, however the work is sliced.
///
/// ```
/// use triptych_core::Resumable;
/// use triptych_core::trips::plan::{Planner, Request, Rules};
/// use triptych_core::trips::{RosterSpec, generate};
///
/// let roster = generate(RosterSpec { people: Some(5), odd_cycle: Some(5), ..RosterSpec::default() })?;
/// let mut planner = Planner::new(&roster, &Rules::even(2), Request::Fewest, 0)?;
/// planner.finish();
/// assert_eq!((planner.best(), planner.lower_bound()), (Some(1), 1));
/// # Ok::<(), triptych_core::Error>(())
/// ```
pub struct Planner {
    running: std::result::Result<(Rc<Search>, Job<bool>), PlanEvidence>,
    /// The plan of a [`Request::Recheck`], and its clashes.
    kept: Option<(Assignment, u32)>,
}

impl Planner {
    /// Takes a few passes over the pairs, and nearly always has a plan after them.
    ///
    /// Refuses what [`Rules::validate`] does, and a plan to recheck or to differ from that breaks the rules.
    pub fn new(roster: &Roster, rules: &Rules, request: Request, seed: u64) -> Result<Planner> {
        rules.validate(roster)?;
        let check = |plan| check_assignment(roster, rules, plan);
        let given = match request {
            Request::Another { current: plan, .. } | Request::Recheck(plan) => {
                Some((plan, check(plan).map_err(|_| Error::invalid(msg!("plan-breaks-rules")))?))
            }
            _ => None,
        };
        let parties = match Parties::new(roster.people(), rules) {
            Ok(parties) => parties,
            Err(evidence) => return Ok(Planner { running: Err(evidence), kept: None }),
        };
        let (mut best, mut kept, mut earlier) = (Incumbent::new(u32::MAX, &[]), None, &[][..]);
        match (request, given) {
            (Request::Near(trip_of), _) => earlier = trip_of,
            (Request::Another { current, seen }, Some((_, clashes))) => {
                let valid = seen.iter().filter(|plan| check(plan).is_ok()).chain([current]);
                best = Incumbent::new(clashes + 1, &valid.map(|plan| parties.contract(plan)).collect_vec());
            }
            _ => kept = given.map(|(plan, clashes)| (plan.clone(), clashes)),
        }

        let (graph, mut rng) = (Graph::of(roster), Rng::new(seed));
        best.raise_bound(bounds::degree_bound(&graph, &parties.empty));
        let stay_near = best.wants_another() || !earlier.is_empty();
        // The searches favour some of the best plans, so the odd seeds also step away from the one that they find.
        let vary = matches!(request, Request::Fewest) && seed % 2 == 1;
        let search =
            Rc::new(Search { graph, earlier: Earlier::new(&parties, earlier), parties, best, stay_near, vary });
        // Where seats leave a choice, the default seed starts from even trips, and the others give variety.
        let greedy = greedy::greedy(&search.graph, &search.parties, &search.earlier.usual, seed == 0, &mut rng);
        let given = given.map(|(plan, _)| search.parties.contract(plan));
        given.iter().chain(&greedy).for_each(|trips| search.offer(trips));
        let own = Rc::clone(&search);
        let job = Job::new(async move |pace| own.run(given.or(greedy), rng, pace).await);
        Ok(Planner { running: Ok((search, job)), kept })
    }

    /// What is known so far.
    pub fn outcome(&self) -> Outcome {
        match (&self.running, &self.kept) {
            (Err(evidence), _) => Outcome::Impossible(evidence.clone()),
            (_, Some((plan, _))) => Outcome::Planned(plan.clone()),
            (Ok((search, job)), None) => match (&*search.best.trips.borrow(), job.output) {
                (Some(trips), _) => Outcome::Planned(search.parties.expand(trips)),
                (None, Some(true)) => Outcome::NoOther,
                (None, Some(false)) => Outcome::Impossible(search.parties.no_packing()),
                (None, None) => Outcome::Unknown,
            },
        }
    }

    /// The clashes of the plan in [`outcome`](Self::outcome), if there is one.
    pub fn best(&self) -> Option<u32> {
        let (search, _) = self.running.as_ref().ok()?;
        self.kept.as_ref().map(|kept| kept.1).or(search.best.has_plan().then(|| search.best.clashes()))
    }

    /// No plan that keeps the rules has fewer clashes.
    pub fn lower_bound(&self) -> u32 {
        self.running.as_ref().map_or(0, |(search, _)| search.best.lower_bound.get())
    }
}

impl Resumable for Planner {
    fn advance(&mut self, work: u32) -> bool {
        self.running.as_mut().map_or(true, |(_, job)| job.advance(work))
    }
}
