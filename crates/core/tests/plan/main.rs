//! The planner against brute force, and on larger rosters whose answers are known.

mod brute;
mod known;
mod rules;

use triptych_core::trips::plan::*;
use triptych_core::trips::{Pair, Roster, RosterBuilder};
use triptych_core::{Resumable, Rng};

/// People `0..people`, named by their numbers.
fn roster(people: u32, pairs: &[Pair]) -> Roster {
    let mut builder = RosterBuilder::default();
    (0..people).for_each(|person| _ = builder.person(&person.to_string()).unwrap());
    pairs.iter().for_each(|&[a, b]| builder.pair(a, b).unwrap());
    builder.finish()
}

fn clique(members: &[u32]) -> Vec<Pair> {
    (0..members.len()).flat_map(|at| members[..at].iter().map(move |&other| [other, members[at]])).collect()
}

fn random_pairs(count: u32, people: u32, rng: &mut Rng) -> Vec<Pair> {
    (0..count).map(|_| [rng.below(people), rng.below(people)]).collect()
}

/// Keep-together pairs that make parties of these sizes, from person 0 on.
fn parties(sizes: &[u32]) -> Vec<Pair> {
    let starts = sizes.iter().scan(0, |next, size| Some(std::mem::replace(next, *next + size)));
    starts.zip(sizes).flat_map(|(start, size)| (start + 1..start + size).map(move |member| [start, member])).collect()
}

/// Runs to the end within a fixed amount of work. After every slice, the plan is checked and the bounds only close in.
fn settle(roster: &Roster, rules: &Rules, request: Request, seed: u64) -> Planner {
    let mut planner = Planner::new(roster, rules, request, seed).unwrap();
    let mut is_finished = false;
    for _ in 0..2_000 {
        let (best, bound) = (planner.best(), planner.lower_bound());
        match planner.outcome() {
            Outcome::Planned(plan) => {
                assert_eq!(check_assignment(roster, rules, &plan).ok(), best, "{roster:?} {rules:?}");
                assert!(Some(bound) <= best && best == Some(plan.clashes(roster).len() as u32), "{roster:?} {rules:?}");
            }
            _ => assert_eq!(best, None),
        }
        if is_finished {
            return planner;
        }
        is_finished = planner.advance(10_000);
        assert!(planner.lower_bound() >= bound && (best.is_none() || planner.best() <= best));
    }
    panic!(
        "between {} and {:?} for {} people on {}",
        planner.lower_bound(),
        planner.best(),
        roster.people(),
        rules.trips
    );
}

fn plan_of(planner: &Planner) -> Assignment {
    let Outcome::Planned(plan) = planner.outcome() else { panic!("{:?}", planner.outcome()) };
    plan
}

/// The clashes, which must be proved fewest.
fn fewest(roster: &Roster, rules: &Rules) -> u32 {
    let planner = settle(roster, rules, Request::Fewest, 0);
    assert_eq!(planner.best(), Some(planner.lower_bound()));
    planner.lower_bound()
}

fn moves(earlier: &[Option<u32>], plan: &Assignment) -> usize {
    earlier.iter().zip(&plan.0).filter(|&(was, &is)| was.is_some_and(|was| was != is)).count()
}
