use triptych_roster::Role;

use super::*;

#[test]
fn joining_and_parting_keep_to_the_manner_of_the_text() {
    let cases: [(&str, [Person; 2], &str); 9] = [
        ("{(1,2),(2,3),(3,4)}", [0, 3], "{(1,2),(2,3),(3,4),(1,4)}"),
        ("{(1,2),(2,3),(3,4)}", [1, 2], "{(1,2),(3,4)}"),
        ("{(1,2), (2,3), (3,1)}", [0, 2], "{(1,2), (2,3)}"),
        ("1-2, 2-3, 3-4", [2, 1], "1-2, 3-4"),
        ("Ann-Bob\nBob-Cy\nCy-Ann\n", [1, 2], "Ann-Bob\nCy-Ann\n"),
        ("Ann, Bob\nBob, Cy\n", [0, 2], "Ann, Bob\nBob, Cy\nAnn, Cy\n"),
        ("Ann, Bob\nBob, Cy\n", [1, 2], "Ann, Bob\nCy\n"),
        ("# mine\nAnn: Bob, Cy\nBob: Dee", [2, 3], "# mine\nAnn: Bob, Cy\nBob: Dee\nCy: Dee"),
        ("graph {\n a -- b;\n b -- c;\n}", [0, 2], "graph {\n a -- b;\n b -- c;\n a -- c;\n}"),
    ];
    for (text, people, expected) in cases {
        let mut session = session(text, &[]);
        tap_people(&mut session, &people);
        assert_eq!(text_of(&mut session), expected);
    }
}

#[test]
fn text_that_must_be_rewritten_is_owned_up_to_and_can_be_had_back() {
    let dimacs = "p edge 3 3\ne 1 2\ne 2 3\ne 1 3";
    let mut session = session(dimacs, &[("format", "dimacs")]);
    session.press_spot(Spot::new(0, 1, 0));
    session.key("Delete", false);
    assert!(english(&session.view().notice.message).contains("rewritten"));
    assert_eq!(english(&panel(&mut session).read), "2 people, 1 pair, read as a list of pairs.");
    session.command(&Command::Undo);
    assert_eq!(text_of(&mut session), dimacs);
    assert_eq!(english(&panel(&mut session).read), "3 people, 3 pairs, read as DIMACS.");
    assert!(!panel(&mut session).can_undo_edit);
}

#[test]
fn any_edits_in_any_format_change_just_what_was_asked() {
    let texts = [
        "",
        "{(1,2),(2,3),(3,4),(12,1)}",
        "a-b b-c c-d",
        "Name,Worked with\nAnn Lee,Ann\nAnn,\"Lee, Al\"\n",
        "Team A: Ann, Bob, Cy\nTeam B: Cy, Dee",
        "Project,Person\nMoon,Ann\nMoon,Bob\nSun,Bob\nSun,Zoë",
        "Ann: Bob, Cy\nBob: Ann, Dee",
        "p edge 4 2\ne 1 2\ne 2 3",
        "[[\"a\",\"b\"],[\"b\",\"c\"]]",
        "digraph { a -> b -> c }",
    ];
    let facts = |roster: &Roster| -> std::collections::BTreeSet<[String; 2]> {
        let alone = (0..roster.people()).map(|person| [person; 2]);
        let named =
            alone.chain(roster.pairs().iter().copied()).map(|pair| pair.map(|person| roster.name(person).to_owned()));
        named.map(|[a, b]| if a < b { [a, b] } else { [b, a] }).collect()
    };
    for (seed, text) in (0..40).zip(texts.iter().cycle()) {
        // Among other names, "Lee, Al" could be one person or two. The session keeps the reading that it began with.
        let roles = text.starts_with("Name").then(|| vec![Role::Person, Role::Apart]);
        let reading = Reading { roles, ..Reading::default() };
        let read = |text: &str| read_roster(text, &reading, as_it_is).unwrap().roster;
        let (mut rng, mut session, mut roster) = (Rng::new(seed), session(text, &[]), read(text));
        let mut has_gap = false;
        for _ in 0..6 {
            let (mut wanted, [a, b]) = (facts(&roster), [0; 2].map(|_| rng.below(roster.people().max(1))));
            let adds = roster.people() < 2 || rng.below(5) == 0;
            if adds {
                session.command(&Command::Trips(AddPerson));
            } else if a == b {
                session.press_spot(Spot::new(0, a, 0));
                session.key("Delete", false);
                wanted.retain(|fact| !fact.iter().any(|name| name == roster.name(a)));
            } else {
                tap_people(&mut session, &[a, b]);
                let mut fact = [a, b].map(|person| roster.name(person).to_owned());
                fact.sort();
                _ = wanted.remove(&fact) || wanted.insert(fact);
            }
            // One cell cannot part two people of a larger team. Without a row, an empty cell may read as a merged one.
            if session.view().notice.refusal && text.starts_with("Project") {
                assert!(changes(&mut session).is_empty() && (a != b || has_gap) && !adds, "seed {seed}");
                continue;
            }
            let edited = text_of(&mut session);
            (roster, has_gap) = (read(&edited), edited.contains("\n,"));
            if adds {
                let name = english(&session.view().notice.message).split(' ').next().unwrap().to_owned();
                assert!(wanted.insert([name.clone(), name]));
            }
            assert_eq!(facts(&roster), wanted, "seed {seed}");
        }
    }
}

#[test]
fn small_edits_move_nobody_and_another_roster_is_laid_out_afresh() {
    let text = random_text(40, 50, &mut Rng::new(2));
    let shape = |session: &mut Session| {
        let [a, b, c] = [0, 17, 33].map(|person| place_of(session, person));
        (c - a) * (1.0 / (b - a).length())
    };
    let mut edited = session(&text, &[]);
    let before = shape(&mut edited);
    edited.configure(&[("pairs", Some(&format!("{text}p3, new\n")))]).unwrap();
    assert!((shape(&mut edited) - before).length() < 0.01);
    tap_people(&mut edited, &[5, 30]);
    assert!((shape(&mut edited) - before).length() < 0.01);

    let other = random_text(40, 50, &mut Rng::new(3));
    edited.configure(&[("pairs", Some(&other))]).unwrap();
    assert_eq!(shape(&mut edited), shape(&mut session(&other, &[])));
}

#[test]
fn a_person_is_moved_by_a_drag_by_two_taps_or_by_keys() {
    let drag: fn(&mut Session, Point) = |session, to| {
        let from = place_of(session, 1);
        assert!(session.pointer_down(from, false));
        session.pointer_move(to);
        session.pointer_up(to);
    };
    let taps: fn(&mut Session, Point) = |session, to| {
        tap_people(session, &[1]);
        session.command(&Command::Trips(Move));
        tap(session, to);
    };
    let keys: fn(&mut Session, Point) =
        |session, _| assert!(["ArrowRight", "s", "s"].iter().all(|key| session.key(key, false)));
    for shift in [drag, taps, keys] {
        let mut session = session("1-2 2-3", &[]);
        let to = place_of(&mut session, 1) + Point::new(0.0, 72.0);
        shift(&mut session, to);
        assert!((place_of(&mut session, 1).y - place_of(&mut session, 0).y - 72.0).abs() < 1.0);
        assert!(changes(&mut session).is_empty());
    }
}

#[test]
fn a_stray_click_keeps_a_plan_and_undo_takes_back_an_edit() {
    let mut session = session(FIVE_RING, &[]);
    let (before, gap) = (session.state(), Point::new(5.0, 200.0));
    tap(&mut session, gap);
    assert_eq!(panel(&mut session).people, 7);
    session.command(&Command::Undo);
    assert_eq!(panel(&mut session).people, 6);
    session.command(&Command::Trips(FewestHome));
    settle(&mut session);
    let planned = session.state();
    tap(&mut session, gap);
    assert!(session.state() == planned && planned != before);
}

#[test]
fn a_stray_click_adds_nobody_to_a_table_or_a_crowd() {
    let crowd: String = (0..50).map(|at| format!("n{at},n{}\n", at + 1)).collect();
    for text in ["Name,Co-worker\nAnn,Bob\n", "Team A: Ann, Bob, Cy\nTeam B: Cy, Dee\n", &crowd] {
        let mut session = session(text, &[]);
        let people = panel(&mut session).people;
        tap(&mut session, Point::new(2.0, 40.0));
        assert_eq!(panel(&mut session).people, people, "{text}");
        session.command(&Command::Trips(AddPerson));
        assert_eq!(panel(&mut session).people, people + 1, "{text}");
    }
}
