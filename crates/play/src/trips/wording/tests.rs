use triptych_core::trips::steps::{Method, Run, TripStep};
use triptych_core::trips::{Roster, RosterBuilder, RosterSpec, check_odd_cycle, check_trips, generate, solve};
use triptych_english::english;

use super::*;

fn ring(names: &[&str]) -> Roster {
    let mut builder = RosterBuilder::default();
    for (a, b) in names.iter().zip(names.iter().cycle().skip(1)) {
        let [a, b] = [a, b].map(|name| builder.person(name).unwrap());
        builder.pair(a, b).unwrap();
    }
    builder.finish()
}

#[test]
fn an_odd_cycle_is_spelled_out_and_a_long_one_is_cut() {
    let told = |roster: &Roster| english(&reason(roster, solve(roster).evidence(false)).message);
    assert!(told(&ring(&["Ann", "Bob", "Cy"])).starts_with("Ann worked with Bob, Bob with Cy and Cy with Ann. "));
    let letters: Vec<_> = "a b c d e f g h i j k l m".split(' ').collect();
    assert!(told(&ring(&letters)).contains("d with e, so on up to m and m with a. "));
}

#[test]
fn verdicts_name_the_rule_and_the_people() {
    let roster = ring(&["Ann", "Bob", "Cy", "Dee"]);
    let clash = trips_verdict(&roster, &check_trips(&roster, [&[], &[1, 2]]));
    assert_eq!(english(&clash.message), "Bob and Cy have worked together, but both are on the second trip.");
    assert_eq!((clash.rule, clash.at), (Some("clash"), Some(crate::Place::Name("Cy".into()))));
    let open = cycle_verdict(&roster, &[0, 1, 2], &check_odd_cycle(&roster, &[0, 1, 2]));
    assert!(english(&open.message).ends_with("Cy has not worked with Ann."));
}

#[test]
fn every_step_names_its_people_and_lights_the_line_that_it_carries_out() {
    for method in Method::ALL {
        let code = english(&pseudocode(method));
        let code: Vec<_> = code.lines().collect();
        assert!(code.len() <= 10 && code.iter().all(|line| line.len() <= 34));
        for seed in 0..20 {
            let odd_cycle = (seed % 2 == 0).then_some(5);
            let roster = generate(RosterSpec { seed, people: Some(9), groups: Some(2), odd_cycle }).unwrap();
            let graph = triptych_core::trips::Graph::of(&roster);
            for step in Run::new(&roster, method) {
                let words = match step {
                    TripStep::Begin | TripStep::Capped { .. } => None,
                    TripStep::Row { .. } => Some("list"),
                    TripStep::Sort { .. } => Some("sort"),
                    TripStep::Place { .. } => Some("put P on T"),
                    TripStep::Blocked { .. } => Some("skip"),
                    TripStep::Undo { .. } => Some("take P off"),
                    TripStep::Start { .. } => Some("put S"),
                    TripStep::Visit { .. } => Some(" P"),
                    TripStep::Force { .. } if method == Method::Propagation => Some("other trip"),
                    TripStep::Force { .. } => Some("place"),
                    TripStep::Agree { .. } => Some("go on"),
                    TripStep::Leave { .. } => Some("pop"),
                    TripStep::Clash { .. } => Some("clash"),
                    TripStep::Trace { .. } => Some("trace"),
                    TripStep::Split { .. } => Some("trips"),
                    TripStep::Stuck { .. } => Some("give up"),
                    TripStep::OddCycle { .. } if method != Method::Backtracking => Some("odd cycle"),
                    TripStep::OddCycle { .. } | TripStep::Exhausted => Some("no split"),
                };
                let line = code_line(method, &step).map(|line| code[line]);
                assert_eq!(line.zip(words).map(|(line, words)| line.contains(words)), words.map(|_| true), "{step:?}");
                let people = step.focus().into_iter().flat_map(|(person, other)| [Some(person), other]).flatten();
                let message = english(&narrate(&roster, &graph, method, step).message);
                assert!(people.into_iter().all(|person| message.contains(roster.name(person))), "{message}");
            }
        }
    }
}
