use triptych_play::{HintStatus, Mark};

use super::*;

/// The learner's position, kept apart from the session's.
#[derive(Clone, Default)]
struct Position {
    placed: Vec<Option<u32>>,
    cycle: Option<Vec<Person>>,
}

/// Makes a random move if it is legal.
fn wander(session: &mut Session, position: &mut Position, rng: &mut Rng) {
    let (person, trip) = (rng.below(position.placed.len() as u32), rng.below(3));
    match &mut position.cycle {
        cycle if rng.below(9) == 0 => {
            let is_split = cycle.is_none() && session.check().unwrap().verdict == Mark::Correct;
            assert_eq!(session.make_move(if cycle.is_some() { "withdraw" } else { "claim" }), !is_split);
            *cycle = (cycle.is_none() && !is_split).then(Vec::new);
        }
        Some(cycle) => cycle.extend(session.make_move(&format!("p{person}")).then_some(person)),
        None => {
            assert!(session.make_move(&format!("{}{person}", ["a", "b", "n"][trip as usize])));
            position.placed[person as usize] = (trip < 2).then_some(trip);
        }
    }
}

/// Tries every way on that takes nothing back.
fn can_be_finished(roster: &Roster, position: &Position) -> bool {
    let joined = |a, b| roster.pairs().contains(&[a, b]) || roster.pairs().contains(&[b, a]);
    let Some(cycle) = &position.cycle else {
        let is_split = |bits: &u32| roster.pairs().iter().all(|[a, b]| (bits >> a ^ bits >> b) & 1 == 1);
        let agrees =
            |bits: u32| (0..).zip(&position.placed).all(|(at, trip)| trip.is_none_or(|trip| bits >> at & 1 == trip));
        let splits: Vec<u32> = (0..1 << roster.people()).filter(is_split).collect();
        return splits.is_empty() || splits.into_iter().any(agrees);
    };
    let closes = cycle.len() % 2 == 1 && joined(cycle[0], cycle[cycle.len() - 1]);
    let mut next = (0..roster.people())
        .filter(|person| !cycle.contains(person) && cycle.last().is_none_or(|&last| joined(last, *person)));
    closes
        || next.any(|person| {
            can_be_finished(roster, &Position { cycle: Some([cycle, &[person][..]].concat()), placed: Vec::new() })
        })
}

fn hint(session: &mut Session) -> HintStatus {
    session.ask_hint(3).unwrap();
    settle(session);
    session.hint().unwrap().status
}

#[test]
fn hints_agree_with_brute_force_and_always_lead_to_a_correct_end() {
    let mut spoiled = 0;
    for (text, mut rng) in small_rosters(400, 8) {
        let (roster, mut session) = (read(&text), Session::new(Kind::Trips, as_it_is, english));
        session.configure(&[("pairs", Some(&text)), ("mode", Some("play"))]).unwrap();
        let mut position = Position { placed: vec![None; roster.people() as usize], cycle: None };
        for _ in 0..rng.below(25) {
            wander(&mut session, &mut position, &mut rng);
            let is_spoiled = hint(&mut session) == HintStatus::Spoiled;
            assert_eq!(is_spoiled, !can_be_finished(&roster, &position), "{text}");
            spoiled += u32::from(is_spoiled);
        }
        assert_eq!(reopened(&session).check(), session.check());
        for _ in 0..=roster.people() + 2 {
            if hint(&mut session) != HintStatus::Finished {
                assert!(session.follow_hint());
            }
        }
        assert_eq!(session.check().unwrap().verdict, Mark::Correct, "{text}");
    }
    assert!(spoiled > 500);
}

#[test]
fn a_clash_shows_at_once() {
    let mut session = session(FIVE_RING, &[("mode", "play")]);
    tap_people(&mut session, &[0, 1]);
    assert_eq!(english(&session.view().notice.message), "Bob goes on the first trip, and clashes with Ann.");
    assert_eq!(session.check().unwrap().rule, Some("clash"));
    assert!(session.scene().description.contains("Clashing pairs: 1"));
    tap_people(&mut session, &[1]);
    assert_eq!(lists(&mut session), ["Ann", "Bob"]);
}

#[test]
fn an_even_ring_cannot_be_closed_but_can_be_gone_on_from() {
    let mut session = session("a-b b-c c-d d-a d-e e-a", &[("mode", "play")]);
    session.command(&Command::Trips(ClaimImpossible));
    tap_people(&mut session, &[0, 2]);
    assert!(english(&session.view().notice.message).starts_with("c has not worked with a."));
    tap_people(&mut session, &[1, 2, 3, 0]);
    assert!(session.view().notice.refusal && english(&session.view().notice.message).contains("an even number"));
    assert_eq!(session.check().unwrap().verdict, Mark::Incomplete);
    tap_people(&mut session, &[4, 0]);
    assert!(session.check().unwrap().verdict == Mark::Correct && !session.view().notice.refusal);
}

#[test]
fn nothing_of_the_answer_shows_without_the_solution() {
    let hidden = [("without-solution", "true"), ("layout", "columns"), ("balance", "true")];
    for text in [FIVE_RING, "Ann-Bob Bob-Cy Dee-Eve"] {
        let mut session = session(text, &hidden);
        assert!(
            [FewestHome, NextSplit, ShowCycle].iter().all(|command| !session.command(&Command::Trips(command.clone())))
        );
        session.command(&Command::Trips(Find("Bob".into())));
        assert!(english(&session.view().notice.message).starts_with("Bob: Not placed."));
        let panel = panel(&mut session);
        assert!(panel.splits.is_none() && !panel.searchable && panel.efforts.is_empty() && panel.in_columns.is_none());
        assert!(panel.lists.iter().all(|list| list.count == 0));
        assert!(session.scene().description.contains("First trip: 0. Second trip: 0."));
        assert!(session.accessible_targets().iter().all(|target| english(&target.name).contains(": Not placed.")));
        let figure = session.figure(triptych_scene::Palette::Colour).unwrap();
        assert_eq!(
            figure.items,
            self::session(text, &[("mode", "play")]).figure(triptych_scene::Palette::Colour).unwrap().items
        );
    }
}

#[test]
fn a_false_claim_is_counted_and_kept_in_the_state() {
    for (text, count) in [("Ann-Bob Bob-Cy", 2), (FIVE_RING, 0)] {
        let mut session = session(text, &[("mode", "play")]);
        assert!(
            [ClaimImpossible, Withdraw, ClaimImpossible]
                .iter()
                .all(|command| session.command(&Command::Trips(command.clone())))
        );
        assert!(session.command(&Command::Restart));
        assert_eq!((session.false_claims(), reopened(&session).false_claims()), (count, count));
    }
}

#[test]
fn a_false_claim_among_stored_moves_counts_although_the_state_has_no_count() {
    let fields = triptych_play::trips::roster_fields(&read("Ann-Bob Bob-Cy")).with("moves", "claim;withdraw");
    let mut session = Session::open(&Session::fresh_state(Kind::Trips, fields), as_it_is, english).unwrap();
    assert_eq!(session.false_claims(), 1);
    session.command(&Command::Restart);
    session.command(&Command::Trips(ClaimImpossible));
    assert_eq!(reopened(&session).false_claims(), 2);
}

#[test]
fn a_double_tap_reaches_the_second_trip_but_does_not_drop_a_pick() {
    let double_tap = |session: &mut Session| {
        let at = place_of(session, 0);
        tap(session, at);
        session.pointer_down(at, false);
        session.pointer_up_again(at);
        english(&session.view().notice.message)
    };
    let mut session = session(FIVE_RING, &[("mode", "play")]);
    assert_eq!(double_tap(&mut session), "Ann goes on the second trip.");
    session.command(&Command::Trips(ClaimImpossible));
    assert_eq!(double_tap(&mut session), "The cycle starts at Ann.");
}
