//! The settings `show`, `highlight` and `value-names`, and parallel edges.

use triptych_scene::{Item, Palette, Role, Shape as Drawn};

use super::*;

fn figure(session: &mut Session) -> Vec<Item> {
    session.figure(Palette::Colour).unwrap().items
}

fn texts(items: &[Item]) -> Vec<&str> {
    items
        .iter()
        .filter_map(|item| if let Drawn::Text(text) = &item.shape { Some(&*text.words) } else { None })
        .collect()
}

#[test]
fn each_repeat_has_an_edge_of_its_own_up_to_five() {
    let mut session = bridges(&[("bones", &format!("0-1 0-1 1-0 2-2 2-2 {}", "2-3 ".repeat(6))), ("show", "graph")]);
    let items = figure(&mut session);
    let edges: Vec<&Drawn> = items.iter().filter(|item| item.paint.fill.is_none()).map(|item| &item.shape).collect();
    assert_eq!(edges.len(), 3 + 2 + 1);
    assert!((0..edges.len()).all(|at| !edges[..at].contains(&edges[at])));
    assert_eq!(texts(&items), ["×6", "North", "East", "South", "Island"]);
}

#[test]
fn each_part_is_drawn_only_if_it_is_named() {
    // Dominoes of the hand, extras, vertices and other text.
    for (show, expected) in [
        ("hand", [4, 0, 0, 0]),
        ("chain", [4, 0, 0, 0]),
        ("hand answer", [4, 1, 0, 0]),
        ("chain answer legend", [4, 1, 0, 1]),
        ("hand chain answer", [8, 1, 0, 0]),
        ("graph", [0, 0, 5, 0]),
        ("hand graph legend", [4, 0, 5, 2]),
    ] {
        let mut session = session(&[("bones", "3-6 2-4 4-6 1-1"), ("show", show)]);
        let items = session.scene().items.clone();
        let faces =
            |role| items.iter().filter(|item| item.paint.fill == Some(role) && item.paint.stroke.is_some()).count();
        let vertices = texts(&items).iter().filter(|text| text.len() == 1).count();
        assert_eq!(
            [faces(Role::Bone), faces(Role::Extra), vertices, texts(&items).len() - vertices],
            expected,
            "{show}"
        );
    }
}

#[test]
fn without_the_answer_a_picture_does_not_depend_on_it() {
    for (hand, _) in hands(40, 6) {
        for (mode, show) in [("solve", "graph legend"), ("solve", "hand graph"), ("watch", "hand chain graph")] {
            // These rules have different answers for nearly every hand.
            let [one, other] = [("row", "unlimited"), ("ring", "none")].map(|(shape, supply)| {
                let mut session = playing(&hand);
                let settings = [("mode", mode), ("show", show), ("shape", shape), ("supply", supply), ("step", "999")];
                session.configure(&settings.map(|(name, value)| (name, Some(value)))).unwrap();
                (session.scene().items.clone(), session.scene().description.clone())
            });
            assert!(one == other, "{hand:?} {show}");
        }
    }
}

#[test]
fn a_domino_is_highlighted_either_way_round_and_a_value_wherever_it_shows() {
    let halos = |show, highlight| {
        let items = figure(&mut session(&[("bones", "3-6 2-4 4-6"), ("show", show), ("highlight", highlight)]));
        items.iter().filter(|item| item.paint.opacity == 0.3).count()
    };
    assert_eq!([r#"[{"bone":[3,6]}]"#, r#"[{"bone":[6,3]}]"#].map(|items| halos("hand graph", items)), [2, 2]);
    assert_eq!(["hand", "graph", "chain answer"].map(|show| halos(show, r#"[{"value":6}]"#)), [2, 1, 2]);
    assert_eq!(halos("hand graph", r#"[{"bone":[259,6]},{"value":262},{"bone":[1,5]},{"person":"Ann"}]"#), 0);
}

#[test]
fn with_the_graph_alone_no_sentence_of_a_run_is_about_dominoes() {
    for bones in [BRIDGES[0].1, "0-3 0-3 0-0 3-2 2-1 1-2", "0-1 2-3"] {
        for (shape, supply) in [("row", "none"), ("ring", "none"), ("row", "unlimited"), ("ring", "unlimited")] {
            let mut session = bridges(&[("bones", bones), ("shape", shape), ("supply", supply)]);
            let summary = session.view().summary.unwrap();
            let mut said = vec![english(&summary.headline), english(&summary.reason)];
            session.configure(&[("mode", Some("watch"))]).unwrap();
            for _ in 0..session.view().shown.unwrap().steps {
                said.extend([english(&session.view().shown.unwrap().message), session.scene().description.clone()]);
                session.command(&Command::Forward);
            }
            for sentence in said {
                let is_foreign =
                    |word| ["domino", "dominoes", "hand", "row", "ring", "chain", "chains", "0"].contains(&word);
                assert!(!sentence.split(|letter: char| !letter.is_alphanumeric()).any(is_foreign), "{sentence}");
            }
        }
    }
}

#[test]
fn names_travel_in_the_state_keep_the_moves_and_are_checked() {
    let mut session = bridges(&[("mode", "play")]);
    session.make_move("right 0-3");
    session.configure(&[("value-names", Some(r#"{"3": "A \"b\"\u00e9"}"#)), ("show", Some("graph"))]).unwrap();
    let mut opened = open(&session.state());
    assert_eq!(opened.view().game.unwrap().moves, 1);
    assert!(texts(&figure(&mut opened)).contains(&"A \"b\"é"));
    let long = format!(r#"{{"0":"{}"}}"#, "x".repeat(41));
    for names in ["Island", r#"["Island"]"#, r#"{"22":"A"}"#, r#"{"a":"A"}"#, r#"{"0":["A","B"]}"#, &long] {
        let error = session.configure(&[("value-names", Some(names))]).unwrap_err();
        assert!(english(&error.message).starts_with("value-names must"), "{names}");
    }
}
