//! Rosters too large for brute force, and for branch and bound.

use triptych_core::limits;

use crate::*;

/// Random pairs that the plan `person % trips` keeps apart.
fn planted(people: u32, trips: u32, count: u32, rng: &mut Rng) -> Vec<Pair> {
    random_pairs(count, people, rng).into_iter().filter(|[a, b]| a % trips != b % trips).collect()
}

#[test]
fn a_hidden_plan_with_no_clash_is_found() {
    let mut rng = Rng::new(1);
    for (people, trips, pairs) in
        [(28, 4, 80), (600, 3, 1_200), (2_000, 2, 3_000), (limits::SEARCH_PEOPLE, 100, 200_000)]
    {
        let roster = roster(people, &planted(people, trips, pairs, &mut rng));
        let mut together = random_pairs(people * trips / 8, people, &mut rng);
        together.retain(|[a, b]| a % trips == b % trips);
        let rules =
            Rules { together, pinned: (0..5).map(|person| (person, person % trips)).collect(), ..Rules::even(trips) };
        assert_eq!(fewest(&roster, &rules), 0);
    }
}

#[test]
fn cliques_and_odd_cycles_prove_large_rosters() {
    let everyone: Vec<u32> = (0..900).collect();
    let teams: Vec<Pair> = everyone.chunks(9).flat_map(clique).collect();
    // Nine on four trips: 3 + 2 + 2 + 2.
    assert_eq!(fewest(&roster(900, &teams), &Rules::even(4)), 100 * 6);
    let rings: Vec<Pair> = (0..700).map(|at| [at, at - at % 7 + (at + 1) % 7]).collect();
    assert_eq!(fewest(&roster(700, &rings), &Rules::even(2)), 100);
    let rules = Rules { seats: Seats::Each(vec![10, 400, 400]), ..Rules::even(3) };
    assert_eq!(fewest(&roster(400, &clique(&everyone[..400])), &rules), 45 + 195 * 194);
}

#[test]
fn sizes_and_pins_force_clashes_where_a_split_exists() {
    let star: Vec<Pair> = (1..1_000).map(|leaf| [0, leaf]).collect();
    assert_eq!(fewest(&roster(1_000, &star), &Rules::even(4)), 249);
    let path: Vec<Pair> = (1..501).map(|at| [at - 1, at]).collect();
    assert_eq!(fewest(&roster(501, &path), &Rules { pinned: vec![(0, 0), (2, 1)], ..Rules::even(2) }), 1);
    // Each of the 201 claws puts two more on one trip than on the other, so the trips cannot be equal.
    let claws: Vec<Pair> = (0..804).filter(|at| at % 4 > 0).map(|at| [at - at % 4, at]).collect();
    assert_eq!(fewest(&roster(804, &claws), &Rules::even(2)), 1);
}

#[test]
fn a_class_of_30_is_proved() {
    let mut rng = Rng::new(2);
    for (trips, pairs) in [(2, 60), (2, 200), (3, 120), (4, 150), (5, 200)] {
        let roster = roster(30, &random_pairs(pairs, 30, &mut rng));
        let rules = Rules { together: random_pairs(3, 30, &mut rng), ..Rules::even(trips) };
        let planners = [0, 1].map(|seed| settle(&roster, &rules, Request::Fewest, seed));
        assert!(planners.iter().all(|planner| planner.best() == Some(planners[0].lower_bound())));
    }
}

#[test]
fn large_packings_are_found_or_refuted() {
    let outcome = |sizes: &[u32], trips| {
        let rules = Rules { together: parties(sizes), ..Rules::even(trips) };
        settle(&roster(sizes.iter().sum(), &[]), &rules, Request::Fewest, 0).outcome()
    };
    // Trips of 21 each need a party of odd size.
    let too_few_odd = [vec![3; 98], vec![2; 903]].concat();
    assert!(matches!(outcome(&too_few_odd, 100), Outcome::Impossible(PlanEvidence::NoPacking { .. })));
    assert!(matches!(outcome(&[vec![3; 100], vec![2; 900]].concat(), 100), Outcome::Planned(_)));
    let mut rng = Rng::new(3);
    for seats in [20, 31, 200] {
        let mut sizes = Vec::new();
        for _ in 0..50 {
            let mut left = seats;
            while left > 9 {
                sizes.push(rng.between(2, 8));
                left -= sizes[sizes.len() - 1];
            }
            sizes.push(left);
        }
        assert!(matches!(outcome(&sizes, 50), Outcome::Planned(_)));
    }
}

#[test]
fn pinning_someone_elsewhere_moves_few_others() {
    for (people, trips, pairs) in [(400, 4, 500), (2_000, 2, 1_000)] {
        let roster = roster(people, &planted(people, trips, pairs, &mut Rng::new(4)));
        let earlier: Vec<_> = (0..people).map(|person| Some(person % trips)).collect();
        let unchanged = settle(&roster, &Rules::even(trips), Request::Near(&earlier), 0);
        assert_eq!(moves(&earlier, &plan_of(&unchanged)), 0);
        let [person, co_worker] = roster.pairs()[0];
        let rules = Rules { pinned: vec![(person, co_worker % trips)], ..Rules::even(trips) };
        let planner = settle(&roster, &rules, Request::Near(&earlier), 0);
        let moved = moves(&earlier, &plan_of(&planner));
        assert!(planner.best() == Some(0) && moved <= 6, "{moved} of {people}");
    }
}

#[test]
fn slicing_changes_nothing() {
    let mut rng = Rng::new(5);
    let roster = roster(32, &random_pairs(150, 32, &mut rng));
    let [mut whole, mut sliced] = [(); 2].map(|()| Planner::new(&roster, &Rules::even(3), Request::Fewest, 7).unwrap());
    whole.finish();
    assert!((0..).take_while(|_| !sliced.advance(rng.below(3_000))).count() > 3);
    assert_eq!(whole.outcome(), sliced.outcome());
}

#[test]
fn a_dense_roster_has_a_plan_at_once_and_is_set_up_in_slices() {
    let roster = roster(1_200, &random_pairs(600_000, 1_200, &mut Rng::new(6)));
    let mut planner = Planner::new(&roster, &Rules::even(5), Request::Fewest, 0).unwrap();
    let first = planner.best().unwrap();
    assert_eq!(check_assignment(&roster, &Rules::even(5), &plan_of(&planner)), Ok(first));
    let slices = (0..5_000).take_while(|_| !planner.advance(20_000) && planner.best() == Some(first)).count();
    assert!((20..5_000).contains(&slices), "{slices}");
}
