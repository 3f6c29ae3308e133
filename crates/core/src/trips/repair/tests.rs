//! The searches against brute force. The provers also run alone, since annealing would hide their plans.

use super::model::{HOME, Place};
use super::*;
use crate::Rng;
use crate::trips::{Pair, Person};

/// Overlapping teams, with repeated pairs, loops and lone people as they fall.
fn random_graph(rng: &mut Rng, people: u32) -> Graph {
    let largest = rng.between(2, 5);
    let mut pairs: Vec<Pair> = Vec::new();
    for _ in 0..rng.below(people * 16 / (largest * (largest - 1)) + 1) {
        let team: Vec<Person> = (0..rng.between(2, largest)).map(|_| rng.below(people)).collect();
        for (index, &member) in team.iter().enumerate() {
            pairs.extend(team[..index].iter().map(|&other| [member, other]));
        }
    }
    Graph::new(people, &pairs)
}

/// Whether the people after those in `places` fit on `trips` trips with at most `home` of them left home.
fn fits(graph: &Graph, places: &mut Vec<Place>, trips: u32, home: u32) -> bool {
    let person = places.len() as Person;
    let in_use = places.iter().filter(|&&place| place != HOME).max().map_or(0, |last| last + 1);
    person == graph.people()
        || (0..trips.min(in_use + 1)).chain((home > 0).then_some(HOME)).any(|place| {
            if place != HOME && graph.co_workers(person).iter().any(|&other| places.get(other as usize) == Some(&place))
            {
                return false;
            }
            places.push(place);
            let found = fits(graph, places, trips, home - u32::from(place == HOME));
            places.pop();
            found
        })
}

fn brute_force(graph: &Graph, goal: Goal) -> u32 {
    let is_enough = |&count: &u32| match goal {
        Goal::FewestLeftHome => fits(graph, &mut Vec::new(), 2, count),
        Goal::FewestTrips => fits(graph, &mut Vec::new(), count, 0),
    };
    (0..=graph.people()).find(is_enough).unwrap()
}

fn without_annealing(mut repair: Repair) -> Repair {
    let tasks = &mut repair.set_up.output.as_mut().unwrap().tasks;
    *tasks = std::mem::take(tasks).into_iter().skip(1).step_by(2).collect();
    repair
}

/// Runs to the end, checking every promise after every slice.
fn watch(graph: &Graph, mut repair: Repair, fewest: u32) {
    for _ in 0..10_000 {
        let (plan, bound, best) = (repair.plan(), repair.lower_bound(), repair.best());
        assert!(check_plan(graph, &plan));
        assert!(plan.trips.iter().chain([&plan.home]).all(|people| people.is_sorted()));
        let shape = if repair.goal == Goal::FewestLeftHome { (2, best) } else { (best, 0) };
        assert_eq!((plan.trips.len() as u32, plan.home.len() as u32), shape);
        assert!(bound <= fewest && fewest <= best, "{bound} <= {fewest} <= {best} for {graph:?}");
        if bound == best {
            return assert!(repair.advance(1) && repair.plan() == plan);
        }
        assert_eq!(repair.advance(1), repair.lower_bound() == repair.best());
        assert!(repair.lower_bound() >= bound && repair.best() <= best);
    }
    panic!("no proof for {graph:?}");
}

#[test]
fn both_searches_agree_with_brute_force() {
    let mut rng = Rng::new(1);
    for (goal, most_people) in [(Goal::FewestLeftHome, 16), (Goal::FewestTrips, 15)] {
        for _ in 0..1_000 {
            let people = rng.below(most_people + 1).max(rng.below(most_people + 1));
            let graph = random_graph(&mut rng, people);
            let fewest = brute_force(&graph, goal);
            watch(&graph, Repair::new(&graph, goal).unwrap(), fewest);
            watch(&graph, without_annealing(Repair::new(&graph, goal).unwrap()), fewest);
            watch(&graph, Repair::with_work(&graph, goal, 0).unwrap(), fewest);
        }
    }
}

#[test]
fn on_larger_graphs_slicing_changes_nothing_and_the_provers_alone_agree() {
    let mut rng = Rng::new(2);
    for goal in [Goal::FewestLeftHome, Goal::FewestTrips] {
        for _ in 0..30 {
            let graph = random_graph(&mut rng, 44);
            let [mut whole, mut sliced, alone] = [(); 3].map(|()| Repair::new(&graph, goal).unwrap());
            whole.finish();
            while !sliced.advance(rng.below(10_000)) {}
            assert_eq!(sliced.plan(), whole.plan());
            watch(&graph, without_annealing(alone), whole.best());
        }
    }
}

#[test]
fn people_who_could_go_on_any_trip_are_spread_over_them() {
    let team_of_four = [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]];
    let pairs: Vec<Pair> = team_of_four.into_iter().chain((2..20).map(|at| [2 * at, 2 * at + 1])).collect();
    let sizes = |goal| Repair::new(&Graph::new(60, &pairs), goal).unwrap().plan().trips.iter().map(Vec::len).collect();
    assert_eq!([Goal::FewestTrips, Goal::FewestLeftHome].map::<_, Vec<_>>(sizes), [vec![15; 4], vec![29; 2]]);
}

#[test]
fn a_large_team_is_set_up_in_slices_and_has_a_valid_plan_meanwhile() {
    let pairs: Vec<Pair> = (0..1200).flat_map(|b| (0..b).map(move |a| [a, b])).collect();
    let graph = Graph::new(1200, &pairs);
    for (goal, fewest) in [(Goal::FewestTrips, 1200), (Goal::FewestLeftHome, 1198)] {
        let mut repair = Repair::new(&graph, goal).unwrap();
        assert!(check_plan(&graph, &repair.plan()));
        let slices = (0..).take_while(|_| !repair.advance(20_000)).count();
        assert!(slices > 20, "{slices}");
        assert_eq!((repair.best(), repair.lower_bound()), (fewest, fewest));
    }
}
