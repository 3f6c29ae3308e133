use triptych_core::Verdict;
use triptych_core::trips::steps::{Ending, MOST_UNDOS, Method, Phase, Replay, Run, TripStep, effort};
use triptych_core::trips::{Graph, Roster, Trip, check_odd_cycle, check_trips, split};

use crate::{named, ring, roster, small_rosters};

/// Backtracking puts Ann and Cy together, and learns of its mistake only when it comes to the last two.
fn late_surprise() -> Roster {
    named("Ann-Bob Cy-Dee Eve-Fay Gus-Hal Ida-Jo Kim-Leo Max-Ned Oli-Pam Raj-Sam Tom-Uma Ann-Vic Vic-Wes Wes-Cy")
}

fn last_step(roster: &Roster, method: Method) -> TripStep {
    Run::new(roster, method).last().unwrap()
}

#[test]
fn every_method_ends_in_a_checked_answer_and_only_greedy_gets_stuck() {
    for (roster, _) in small_rosters(1000, 11) {
        let possible = split(&roster).is_some();
        for method in Method::ALL {
            match last_step(&roster, method) {
                TripStep::Split { trips: [a, b] } => assert_eq!(check_trips(&roster, [&a, &b]), Verdict::Correct),
                TripStep::OddCycle { cycle } => assert_eq!(check_odd_cycle(&roster, &cycle), Verdict::Correct),
                TripStep::Stuck { split_exists, .. } => assert_eq!((method, split_exists), (Method::Greedy, possible)),
                other => panic!("{method:?} ended with {other:?}"),
            }
        }
    }
}

#[test]
fn the_steps_alone_rebuild_the_snapshots_and_what_they_say_is_true() {
    for (roster, _) in small_rosters(300, 10) {
        let graph = Graph::of(&roster);
        for (method, effort) in Method::ALL.into_iter().zip(effort(&roster)) {
            let mut replay = Replay::new(&roster, method);
            let mut trip_of = vec![None; roster.people() as usize];
            for (index, step) in (0..).zip(Run::new(&roster, method)) {
                replay.seek(index);
                let snapshot = replay.snapshot();
                let is_on = |person: u32| snapshot.trip_of[person as usize];
                if let Some((person, Some(co_worker))) = step.focus() {
                    assert!(graph.co_workers(person).contains(&co_worker));
                }
                match step {
                    TripStep::Start { person, .. } => trip_of[person as usize] = Some(Trip::First),
                    TripStep::Place { person, trip } => trip_of[person as usize] = Some(trip),
                    TripStep::Force { person, trip, co_worker } => {
                        assert_eq!(is_on(co_worker), Some(trip.other()));
                        trip_of[person as usize] = Some(trip);
                    }
                    TripStep::Undo { person, trip } => assert_eq!(trip_of[person as usize].take(), Some(trip)),
                    TripStep::Blocked { trip, co_worker, .. } => assert_eq!(is_on(co_worker), Some(trip)),
                    TripStep::Clash { person, trip, co_worker } => {
                        assert_eq!([person, co_worker].map(is_on), [Some(trip); 2])
                    }
                    TripStep::Agree { person, co_worker } => {
                        assert_eq!(is_on(person).map(Trip::other), is_on(co_worker))
                    }
                    TripStep::OddCycle { ref cycle } => assert!(snapshot.closed && snapshot.traced == *cycle),
                    _ => {}
                }
                assert_eq!((replay.step(), &snapshot.trip_of), (&step, &trip_of));
            }
            let end = replay.snapshot();
            assert_eq!(
                (replay.index() + 1, end.placements, end.undos),
                (effort.steps, effort.placements, effort.undos)
            );
            assert_eq!(replay.len(), effort.steps);
        }
    }
}

#[test]
fn a_step_is_the_same_whichever_way_it_is_reached() {
    let long = roster(40, &ring(37..40));
    for (roster, mut rng) in small_rosters(40, 12).chain([(long, triptych_core::Rng::new(0))]) {
        for method in Method::ALL {
            let (mut jumping, mut walking) = (Replay::new(&roster, method), Replay::new(&roster, method));
            let mut run = Run::new(&roster, method);
            for index in 0..walking.len() {
                walking.seek(index);
                assert_eq!(Some(walking.step()), run.next().as_ref());
                if rng.below(walking.len()) < 20 {
                    jumping.seek(rng.below(walking.len() + 5));
                    jumping.seek(index);
                    assert_eq!((jumping.step(), jumping.snapshot()), (walking.step(), walking.snapshot()));
                }
            }
            jumping.seek(u32::MAX);
            assert_eq!(jumping.index(), walking.index());
        }
    }
}

#[test]
fn greedy_can_get_stuck_although_a_split_exists() {
    assert!(matches!(last_step(&named("1-2 2-3 3-4"), Method::Greedy), TripStep::Split { .. }));
    let roster = named("1-2 5-6 2-3 3-4 4-5");
    assert_eq!(
        last_step(&roster, Method::Greedy),
        TripStep::Stuck { person: roster.find("4").unwrap(), split_exists: true }
    );
}

#[test]
fn backtracking_takes_thousands_of_steps_where_propagation_takes_dozens() {
    let [_, backtracking, propagation, ..] = effort(&late_surprise());
    assert_eq!([backtracking.ending, propagation.ending], [Ending::Split; 2]);
    assert_eq!([backtracking.steps, propagation.steps, propagation.undos], [3869, 47, 0]);
}

#[test]
fn backtracking_stops_at_its_cap_but_is_not_capped_by_size_alone() {
    let capped = TripStep::Capped { undos: MOST_UNDOS, split_exists: false };
    assert_eq!(last_step(&roster(60, &ring(57..60)), Method::Backtracking), capped);
    assert!(matches!(last_step(&roster(50_000, &ring(0..50_000)), Method::Backtracking), TripStep::Split { .. }));
}

#[test]
fn the_searches_differ_in_order_and_restart_on_each_group() {
    let roster = named("a-b a-c b-d c-e c-f x-y");
    let placed = |method| -> String {
        let placed =
            Run::new(&roster, method).filter(|step| matches!(step, TripStep::Start { .. } | TripStep::Force { .. }));
        placed.map(|step| roster.name(step.focus().unwrap().0)).collect()
    };
    assert_eq!([Method::Bfs, Method::Dfs, Method::Propagation].map(placed), ["abcdefxy", "abdcefxy", "caefbdxy"]);

    let replay = Replay::new(&named("a-b x-y y-z z-x"), Method::Bfs);
    use Phase::*;
    assert_eq!(replay.phases(), [(0, Begin), (1, Spread), (5, Spread), (10, Trace), (13, Answer)]);
}
