use triptych_core::Verdict::{Correct, Incomplete, Wrong};
use triptych_core::trips::TripFault::*;
use triptych_core::trips::{Trip, check_odd_cycle, check_trips};

use crate::{every_odd_cycle, every_split, ring, roster, small_rosters};

#[test]
fn each_broken_rule_of_a_split_is_named() {
    let roster = roster(4, &[[0, 1], [2, 3]]);
    assert_eq!(check_trips(&roster, [&[0], &[1]]), Incomplete { left: 2 });
    assert_eq!(check_trips(&roster, [&[0], &[3, 2]]), Wrong(Clash { pair: [2, 3], trip: Trip::Second }));
    assert_eq!(check_trips(&roster, [&[0, 0], &[]]), Wrong(Repeated { person: 0 }));
    assert_eq!(check_trips(&roster, [&[0], &[0]]), Wrong(OnBothTrips { person: 0 }));
    assert_eq!(check_trips(&roster, [&[9], &[]]), Wrong(Stranger { name: "9".into() }));
}

#[test]
fn each_broken_rule_of_a_cycle_is_named() {
    let roster = roster(5, &[ring(0..5), vec![[0, 2]]].concat());
    for (cycle, verdict) in [
        (&[0, 1, 2, 0][..], Correct),
        (&[], Incomplete { left: 3 }),
        (&[0], Incomplete { left: 2 }),
        (&[0, 1], Incomplete { left: 1 }),
        (&[1, 2, 3], Incomplete { left: 2 }),
        (&[1, 2, 3, 4], Incomplete { left: 1 }),
        (&[1, 2, 3, 1], Wrong(NotCoWorkers { pair: [3, 1] })),
        (&[1, 3], Wrong(NotCoWorkers { pair: [1, 3] })),
        (&[0, 2, 3, 4], Wrong(EvenCycle { length: 4 })),
        (&[0, 1, 0], Wrong(Repeated { person: 0 })),
        (&[0, 7], Wrong(Stranger { name: "7".into() })),
    ] {
        assert_eq!(check_odd_cycle(&roster, cycle), verdict, "{cycle:?}");
    }
}

#[test]
fn exactly_the_valid_answers_are_correct() {
    for (roster, mut rng) in small_rosters(500, 7) {
        let (splits, cycles) = (every_split(&roster), every_odd_cycle(&roster));
        assert!(cycles.iter().all(|cycle| check_odd_cycle(&roster, cycle) == Correct));
        for _ in 0..20 {
            let placing: Vec<_> = (0..roster.people()).map(|_| Trip::BOTH[rng.below(2) as usize]).collect();
            let [first, second] = Trip::lists(placing.iter().copied().map(Some));
            assert_eq!(check_trips(&roster, [&first, &second]) == Correct, splits.contains(&placing));
            assert_eq!(check_odd_cycle(&roster, &first) == Correct, cycles.contains(&first));
        }
    }
}
