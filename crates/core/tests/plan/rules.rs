//! The checker, the evidence and the refusals.

use triptych_core::{ErrorCode, limits};

use crate::*;

/// Checks that the evidence names real rules, and that those rules alone cannot be kept.
pub fn assert_evidence_holds(count: u32, rules: &Rules, evidence: &PlanEvidence) {
    let seats_on = |trip: u32| match &rules.seats {
        Seats::Even => count.div_ceil(rules.trips),
        Seats::All(seats) => *seats,
        Seats::Each(seats) => seats[trip as usize],
    };
    let are_together = |a: u32, b: u32| rules.together.contains(&[a, b]) || rules.together.contains(&[b, a]);
    let reached = |mut people: Vec<u32>| {
        let is_next =
            |people: &[u32], other| !people.contains(&other) && people.iter().any(|&at| are_together(at, other));
        while let Some(next) = (0..count).find(|&other| is_next(&people, other)) {
            people.push(next);
        }
        people.sort_unstable();
        people.dedup();
        people
    };
    let pinned_to = |trip: u32| reached(rules.pinned.iter().filter(|pin| pin.1 == trip).map(|pin| pin.0).collect());
    let holds = match evidence.clone() {
        PlanEvidence::TooFewSeats { count: people, seats } => {
            (people, seats) == (count, (0..rules.trips).map(seats_on).sum()) && seats < count
        }
        PlanEvidence::PinnedApart { chain, trips: [first, last] } => {
            let ends = [(chain[0], first), (chain[chain.len() - 1], last)];
            first != last
                && ends.iter().all(|pin| rules.pinned.contains(pin))
                && chain.windows(2).all(|link| are_together(link[0], link[1]))
        }
        PlanEvidence::TooManyTogether { people, seats } => {
            people == reached(vec![people[0]])
                && Some(seats) == (0..rules.trips).map(seats_on).max()
                && people.len() as u32 > seats
        }
        PlanEvidence::TooManyPinned { people, trip, seats } => {
            people == pinned_to(trip) && seats == seats_on(trip) && people.len() as u32 > seats
        }
        PlanEvidence::NoPacking { parties, pinned } => {
            let named = [parties.concat(), pinned.concat()].concat();
            parties.iter().all(|people| *people == reached(vec![people[0]]))
                && pinned == (0..rules.trips).map(pinned_to).collect::<Vec<_>>()
                && rules.together.iter().all(|[a, b]| a == b || named.contains(a))
        }
    };
    assert!(holds, "{evidence:?} for {count} people and {rules:?}");
}

#[test]
fn the_checker_counts_clashes_and_names_each_broken_rule() {
    let roster = roster(4, &[[0, 1], [2, 3], [0, 2]]);
    let check = |seats, trip_of: &[u32]| {
        let rules = Rules { trips: 2, seats, together: vec![[0, 1]], pinned: vec![(3, 1)] };
        check_assignment(&roster, &rules, &Assignment(trip_of.to_vec()))
    };
    assert_eq!(check(Seats::Even, &[0, 0, 1, 1]), Ok(2));
    assert_eq!(check(Seats::All(4), &[1, 1, 1, 1]), Ok(3));
    assert_eq!(check(Seats::Even, &[0, 0, 1]), Err(BrokenRule::Shape));
    assert_eq!(check(Seats::Even, &[0, 0, 2, 1]), Err(BrokenRule::Shape));
    assert_eq!(check(Seats::Even, &[0, 0, 0, 1]), Err(BrokenRule::Uneven));
    assert_eq!(check(Seats::All(2), &[0, 0, 0, 1]), Err(BrokenRule::Seats { trip: 0 }));
    assert_eq!(check(Seats::Each(vec![3, 1]), &[0, 0, 1, 1]), Err(BrokenRule::Seats { trip: 1 }));
    assert_eq!(check(Seats::Even, &[0, 1, 0, 1]), Err(BrokenRule::Together { pair: [0, 1] }));
    assert_eq!(check(Seats::Even, &[1, 1, 0, 0]), Err(BrokenRule::Pinned { person: 3 }));
}

#[test]
fn rules_that_make_no_sense_are_refused() {
    let code =
        |people, rules, request| Planner::new(&roster(people, &[]), &rules, request, 0).err().map(|error| error.code);
    for rules in [
        Rules::even(1),
        Rules::even(101),
        Rules { seats: Seats::Each(vec![4]), ..Rules::even(2) },
        Rules { together: vec![[0, 4]], ..Rules::even(2) },
        Rules { pinned: vec![(4, 0)], ..Rules::even(2) },
        Rules { pinned: vec![(0, 2)], ..Rules::even(2) },
    ] {
        assert_eq!(code(4, rules, Request::Fewest), Some(ErrorCode::Invalid));
    }
    let uneven = Assignment(vec![0; 4]);
    assert_eq!(code(4, Rules::even(2), Request::Recheck(&uneven)), Some(ErrorCode::Invalid));
    assert_eq!(code(4, Rules::even(2), Request::Another { current: &uneven, seen: &[] }), Some(ErrorCode::Invalid));
    assert_eq!(code(limits::SEARCH_PEOPLE + 1, Rules::even(2), Request::Fewest), Some(ErrorCode::TooLarge));
    assert_eq!(
        code(4, Rules { seats: Seats::All(u32::MAX), ..Rules::even(100) }, Request::Near(&[Some(500); 9])),
        None
    );
}
