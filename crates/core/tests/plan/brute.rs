//! Small random cases, against a list of every plan.

use std::collections::BTreeSet;

use crate::*;

struct Case {
    roster: Roster,
    rules: Rules,
    /// Every plan that keeps the rules, with its clashes.
    plans: Vec<(u32, Assignment)>,
    rng: Rng,
}

impl Case {
    fn fewest(&self) -> Option<u32> {
        self.plans.iter().map(|plan| plan.0).min()
    }

    fn partitions(&self, most_clashes: u32) -> BTreeSet<Vec<usize>> {
        self.plans.iter().filter(|plan| plan.0 <= most_clashes).map(|plan| partition(&plan.1)).collect()
    }

    fn settle(&self, request: Request, seed: u64) -> Planner {
        settle(&self.roster, &self.rules, request, seed)
    }
}

/// For each person, the first person on their trip.
fn partition(Assignment(trip_of): &Assignment) -> Vec<usize> {
    trip_of.iter().map(|trip| trip_of.iter().position(|other| other == trip).unwrap()).collect()
}

fn cases(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Case> {
    seeds.map(|seed| {
        let mut rng = Rng::new(seed);
        let (trips, most_people) = [(2, 12), (2, 9), (3, 8), (4, 6)][rng.below(4) as usize];
        let people = rng.below(most_people + 1).max(rng.below(most_people + 1));
        let mut pairs = random_pairs(rng.below(people * people) >> rng.below(4), people, &mut rng);
        for _ in 0..rng.below(4) {
            pairs.extend(clique(&(0..rng.below(people)).map(|_| rng.below(people)).collect::<Vec<_>>()));
        }
        let roster = roster(people, &pairs);
        let seats = match rng.below(4) {
            0 => Seats::All(people / trips + rng.below(3)),
            1 => Seats::Each((0..trips).map(|_| rng.below(2 * people / trips + 3)).collect()),
            _ => Seats::Even,
        };
        let together = random_pairs(rng.below(people).saturating_sub(rng.below(4)), people, &mut rng);
        let pins = rng.below(people.min(5)).saturating_sub(rng.below(3));
        let rules = Rules {
            trips,
            seats,
            together,
            pinned: (0..pins).map(|_| (rng.below(people), rng.below(trips))).collect(),
        };
        let all =
            (0..trips.pow(people)).map(|code| Assignment((0..people).map(|at| code / trips.pow(at) % trips).collect()));
        let plans = all.filter_map(|plan| Some((check_assignment(&roster, &rules, &plan).ok()?, plan))).collect();
        Case { roster, rules, plans, rng }
    })
}

#[test]
fn the_fewest_clashes_are_found_and_proved_or_the_rules_are_impossible() {
    let mut impossible = 0;
    for case in cases(0..2_000) {
        let planner = case.settle(Request::Fewest, 0);
        assert_eq!(planner.best(), case.fewest(), "{:?} {:?}", case.roster, case.rules);
        match planner.outcome() {
            Outcome::Impossible(evidence) => {
                rules::assert_evidence_holds(case.roster.people(), &case.rules, &evidence);
                impossible += 1;
            }
            _ => assert_eq!(Some(planner.lower_bound()), case.fewest()),
        }
    }
    assert!((200..1_000).contains(&impossible), "{impossible}");
}

#[test]
fn near_an_earlier_plan_the_fewest_people_move() {
    for mut case in cases(2_000..2_800).filter(|case| case.fewest().is_some()) {
        let trip = |_| Some(case.rng.below(case.rules.trips + 1)).filter(|&trip| trip < case.rules.trips);
        let earlier: Vec<_> = (0..case.roster.people()).map(trip).collect();
        let planner = case.settle(Request::Near(&earlier), 0);
        let best = case.plans.iter().map(|(clashes, plan)| (*clashes, moves(&earlier, plan))).min();
        assert_eq!(Some((planner.lower_bound(), moves(&earlier, &plan_of(&planner)))), best, "{:?}", case.rules);
        assert_eq!(planner.best(), case.fewest());
    }
}

#[test]
fn another_plan_is_found_until_every_partition_is_seen() {
    for case in cases(3_000..3_500) {
        let Some(fewest) = case.fewest() else { continue };
        let mut unseen = case.partitions(fewest);
        let mut seen = vec![plan_of(&case.settle(Request::Fewest, 0))];
        while seen.len() < 6 {
            let (current, earlier) = seen.split_last().unwrap();
            assert!(unseen.remove(&partition(current)), "{:?}", case.rules);
            let planner = case.settle(Request::Another { current, seen: earlier }, seen.len() as u64);
            assert!(planner.lower_bound() <= fewest);
            if unseen.is_empty() {
                assert_eq!(planner.outcome(), Outcome::NoOther);
                break;
            }
            seen.push(plan_of(&planner));
        }
    }
}

#[test]
fn a_stored_plan_is_kept_while_its_bound_is_proved() {
    for mut case in cases(4_000..4_400).filter(|case| case.fewest().is_some()) {
        let (_, stored) = case.plans[case.rng.below(case.plans.len() as u32) as usize].clone();
        let planner = case.settle(Request::Recheck(&stored), 0);
        assert_eq!((plan_of(&planner), Some(planner.lower_bound())), (stored, case.fewest()));
    }
}

#[test]
fn other_seeds_give_other_partitions_where_there_are_any() {
    for case in cases(5_000..5_300) {
        let Some(fewest) = case.fewest() else { continue };
        let first = partition(&plan_of(&case.settle(Request::Fewest, 0)));
        let differs = (1..20).any(|seed| partition(&plan_of(&case.settle(Request::Fewest, seed))) != first);
        assert_eq!(differs, case.partitions(fewest).len() > 1, "{:?} {:?}", case.roster, case.rules);
    }
}

/// Tries every trip for every party.
fn fits(sizes: &[u32], loads: &mut [u32], is_allowed: &dyn Fn(&[u32]) -> bool) -> bool {
    let Some((&size, rest)) = sizes.split_first() else { return is_allowed(loads) };
    (0..loads.len()).any(|trip| {
        loads[trip] += size;
        let found = fits(rest, loads, is_allowed);
        loads[trip] -= size;
        found
    })
}

#[test]
fn tight_packings_agree_with_trying_every_trip() {
    let (mut rng, mut possible) = (Rng::new(1), 0);
    for _ in 0..600 {
        let sizes: Vec<u32> = (0..rng.between(4, 8)).map(|_| rng.between(1, 9)).collect();
        let (people, trips) = (sizes.iter().sum::<u32>(), rng.between(2, 4));
        let seats: Vec<u32> = (0..trips).map(|_| people / trips + rng.below(3)).collect();
        let is_even = rng.below(2) == 0;
        let is_allowed = |loads: &[u32]| match is_even {
            true => loads.iter().all(|&load| loads.iter().all(|&other| load <= other + 1)),
            false => loads.iter().zip(&seats).all(|(load, most)| load <= most),
        };
        let mut loads = vec![0; trips as usize];
        loads[1] = sizes[0];
        let expected = fits(&sizes[1..], &mut loads, &is_allowed);
        let seats = if is_even { Seats::Even } else { Seats::Each(seats) };
        let rules = Rules { trips, seats, together: parties(&sizes), pinned: vec![(0, 1)] };
        assert_eq!(settle(&roster(people, &[]), &rules, Request::Fewest, 0).best().is_some(), expected, "{rules:?}");
        possible += u32::from(expected);
    }
    assert!((150..450).contains(&possible), "{possible}");
}
