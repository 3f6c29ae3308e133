use triptych_core::Resumable;
use triptych_core::trips::Graph;
use triptych_core::trips::repair::{Goal, Repair, check_plan};

#[test]
fn a_ring_of_five_needs_one_at_home_or_three_trips() {
    let graph = Graph::new(5, &[[0, 1], [1, 2], [2, 3], [3, 4], [4, 0]]);
    for (goal, fewest) in [(Goal::FewestLeftHome, 1), (Goal::FewestTrips, 3)] {
        let mut repair = Repair::new(&graph, goal).unwrap();
        repair.finish();
        assert_eq!((repair.lower_bound(), repair.best()), (fewest, fewest));
        assert!(check_plan(&graph, &repair.plan()));
    }
}
