//! What an author controls: `show`, `highlight`, `frozen`, `positions` and `trip-names`.

use triptych_english::english;
use triptych_play::puzzle::Item;
use triptych_play::trips::TripCommand;
use triptych_play::{Command, Kind, Session};
use triptych_scene::{Palette, Point, Role, Shape, Spot, to_svg};

const PATH: (&str, &str) = ("pairs", "Ann-Bob Bob-Cy Cy-Dee");
const TRIANGLE: (&str, &str) = ("pairs", "Ann-Bob Bob-Cy Cy-Ann");
const FROZEN: (&str, &str) = ("frozen", "true");

fn set(session: &mut Session, settings: &[(&str, &str)]) -> Result<(), String> {
    let changes: Vec<_> = settings.iter().map(|&(name, value)| (name, Some(value))).collect();
    session.configure(&changes).map_err(|error| english(&error.message))
}

fn on_canvas(mut session: Session) -> Session {
    session.set_canvas(600.0, 400.0, true, false);
    session
}

fn session(kind: Kind, settings: &[(&str, &str)]) -> Session {
    let mut session = on_canvas(Session::new(kind, str::to_owned, english));
    set(&mut session, settings).unwrap();
    session
}

fn reopened(session: &Session) -> Session {
    on_canvas(Session::open(&session.state(), str::to_owned, english).unwrap())
}

fn svg(session: &mut Session) -> String {
    to_svg(&session.figure(Palette::Colour).unwrap(), Palette::Colour)
}

fn names(session: &mut Session) -> Vec<String> {
    session.scene();
    session.accessible_targets().iter().map(|target| english(&target.name)).collect()
}

/// The exported picture, and all that a screen reader is told of it.
fn everything(session: &mut Session) -> String {
    format!("{} {:?}", svg(session), names(session))
}

fn place(session: &mut Session, a: u32, b: u32) -> Point {
    session.scene().targets.area(Spot::new(0, a, b)).unwrap().centre()
}

fn tap(session: &mut Session, at: Point) {
    session.pointer_down(at, false);
    session.pointer_up(at);
}

fn person(name: &str) -> Option<Item> {
    Some(Item::Person(name.into()))
}

#[test]
fn without_answer_no_picture_of_people_gives_it_away() {
    let cases: [&[_]; 6] = [
        &[PATH],
        &[TRIANGLE],
        &[("pairs", "Ann, Bob\nCy, Dee")],
        &[TRIANGLE, ("trips", "2")],
        &[PATH, ("answer", "Ann Bob\nCy Dee")],
        &[TRIANGLE, ("mode", "watch"), ("step", "999")],
    ];
    for settings in cases {
        let mut session = session(Kind::Trips, settings);
        while !session.advance(20_000) {}
        let clues = ["series", "alert", "fill-wash", " trip", "Group", "lash", "cycle", "heavy"];
        let leaks = |session: &mut Session| {
            let all = everything(session).replace("triptych", "");
            clues.into_iter().filter(|clue| all.contains(clue)).collect::<Vec<_>>()
        };
        assert_ne!(leaks(&mut session), [""; 0]);
        set(&mut session, &[("show", "graph legend")]).unwrap();
        assert_eq!(leaks(&mut session), [""; 0], "{settings:?}");
        assert!(session.view().summary.is_none() && session.view().review.is_none());
    }
}

#[test]
fn without_answer_a_board_is_as_bare_as_one_that_is_yet_to_be_played() {
    for (rows, cols, hole) in [("8", "8", "3,4"), ("5", "5", "1,1"), ("4", "5", "none"), ("2", "3", "none")] {
        let board = [("rows", rows), ("cols", cols), ("hole", hole), ("show", "board"), ("allowed", "true")];
        let mut solved = session(Kind::Trominoes, &board);
        let mut played = session(Kind::Trominoes, &[&board[..], &[("mode", "play")]].concat());
        let mut watched = session(Kind::Trominoes, &[&board[..], &[("mode", "watch"), ("step", "999")]].concat());
        let blank = played.figure(Palette::Colour).unwrap().items;
        for session in [&mut solved, &mut watched] {
            let figure = session.figure(Palette::Colour).unwrap();
            assert_eq!(figure.items, blank, "{rows} x {cols}");
            assert_eq!(figure.description.matches('.').count(), 1, "{}", figure.description);
            assert!(names(session).iter().all(|name| name.ends_with("empty") || name.ends_with("the hole")));
        }
    }
}

#[test]
fn the_learners_own_moves_and_a_run_to_predict_are_always_drawn() {
    let mut played = session(Kind::Trips, &[PATH, ("show", "graph"), ("mode", "play")]);
    let ann = place(&mut played, 0, 0);
    tap(&mut played, ann);
    assert!(svg(&mut played).contains("series-1"));
    let mut asked = session(Kind::Trips, &[PATH, ("show", "graph"), ("mode", "watch"), ("ask", "true"), ("step", "1")]);
    assert!(svg(&mut asked).contains("series-1"));
}

#[test]
fn a_figure_with_less_on_it_fills_its_room() {
    let mut board = session(Kind::Trominoes, &[("n", "1"), ("show", "board answer")]);
    assert!(board.scene().extent().height > 310.0);
    assert!(!svg(&mut board).contains("<text"));
    let mut columns = session(Kind::Trips, &[("pairs", "1-2 2-3 3-4 4-5 5-6 6-7 7-8"), ("show", "columns answer")]);
    assert!(columns.scene().extent().height > 320.0);
    assert!(!svg(&mut columns).contains(">First trip<"));
}

#[test]
fn graph_and_columns_stand_side_by_side_except_in_play() {
    let mut both = session(Kind::Trips, &[PATH, ("show", "graph columns")]);
    assert_eq!(svg(&mut both).matches(">Ann<").count(), 2);
    set(&mut both, &[("mode", "play")]).unwrap();
    let mut graph = session(Kind::Trips, &[PATH, ("show", "graph"), ("mode", "play")]);
    assert_eq!(svg(&mut both), svg(&mut graph));
}

#[test]
fn a_highlight_is_drawn_read_out_and_stored_in_every_mode() {
    let cases = [
        (Kind::Trips, PATH, r#"[{"person":"Bob"}]"#, "Highlighted: Bob.", 1),
        (Kind::Trips, ("pairs", "1-2 2-3"), r#"[{"pair":[3,2]}]"#, "Highlighted: the pair 3 and 2.", 0),
        (Kind::Trominoes, ("n", "2"), r#"[{"square":[1,2]}]"#, "Highlighted: the square (1, 2).", 1),
        (Kind::Trominoes, ("n", "2"), r#"[{"area":[[9,3],[2,2]]}]"#, "the squares from (2, 2) to (3, 3).", 4),
    ];
    for (kind, puzzle, highlight, said, targets) in cases {
        for mode in ["solve", "watch", "play"] {
            let mut session = session(kind, &[puzzle, ("mode", mode)]);
            let (plain, motions) = (session.figure(Palette::Monochrome).unwrap().items.len(), session.view().motions);
            set(&mut session, &[("highlight", highlight)]).unwrap();
            assert_eq!(session.view().motions, motions);
            assert!(session.figure(Palette::Monochrome).unwrap().items.len() > plain);
            assert!(session.scene().description.ends_with(said), "{}", session.scene().description);
            assert_eq!(names(&mut session).iter().filter(|name| name.starts_with("Highlighted")).count(), targets);
            assert_eq!(svg(&mut reopened(&session)), svg(&mut session));
        }
    }
}

#[test]
fn a_tile_is_highlighted_only_while_it_is_drawn() {
    let highlights = |settings: &[(&str, &str)]| {
        let mut session = session(Kind::Trominoes, &[settings, &[("highlight", r#"[{"tile":2}]"#)]].concat());
        session.scene().description.contains("Highlighted: tile 2 on")
    };
    assert!(highlights(&[]) && highlights(&[("rows", "6"), ("cols", "9")]));
    assert!(highlights(&[("mode", "watch"), ("step", "2")]) && !highlights(&[("mode", "watch"), ("step", "1")]));
    assert!(!highlights(&[("show", "board")]) && !highlights(&[("without-solution", "true")]));
}

#[test]
fn a_highlight_of_something_absent_changes_nothing() {
    let absent = r#"[{"person":"Zed"},{"pair":["Ann","Cy"]},{"pair":["Ann","Ann"]},{"value":3},{"bone":[1,2]},
        {"square":[8,0]},{"area":[[0,8],[4294967295,4294967295]]},{"tile":0},{"tile":22},{"tile":18446744073709551615}]"#;
    for (kind, puzzle) in [(Kind::Trips, PATH), (Kind::Trominoes, ("n", "3")), (Kind::Trominoes, ("rows", "6"))] {
        let plain = everything(&mut session(kind, &[puzzle]));
        assert_eq!(everything(&mut session(kind, &[puzzle, ("highlight", absent)])), plain);
    }
}

#[test]
fn a_malformed_setting_is_refused_by_name_and_leaves_the_figure() {
    let mut session = session(Kind::Trips, &[PATH]);
    let before = session.state();
    let cases: [(_, &[_]); 3] = [
        (
            "highlight",
            &["Ann", "[", r#"["Ann"]"#, r#"[{"who":"Ann"}]"#, r#"[{"pair":["Ann"]}]"#, r#"[{"square":[-1,0]}]"#],
        ),
        ("positions", &["0,0", "[[0,0]]", r#"{"Ann":[0]}"#, r#"{"Ann":["left",0]}"#, r#"{"Ann":[1e99,0]}"#]),
        ("show", &["board", "graph colours"]),
    ];
    for (name, values) in cases {
        for value in values {
            let error = set(&mut session, &[(name, value)]).unwrap_err();
            assert!(error.starts_with(&format!("{name} must")), "{error}");
        }
    }
    assert_eq!(session.state(), before);
}

#[test]
fn a_frozen_figure_reports_taps_and_changes_nothing() {
    for mode in ["solve", "watch", "play"] {
        let cases =
            [(Kind::Trips, PATH, 0, person("Bob")), (Kind::Trominoes, ("n", "5"), 2, Some(Item::Square([1, 2])))];
        for (kind, puzzle, b, item) in cases {
            let mut session = session(kind, &[puzzle, ("mode", mode), FROZEN]);
            let (before, at) = ((session.state(), svg(&mut session)), place(&mut session, 1, b));
            session.pointer_move(at);
            assert_eq!(session.take_pointing(), [item.clone(), None]);
            tap(&mut session, at);
            assert_eq!(session.take_pointing(), [item.clone(), item]);

            assert!(!session.pointer_down(at, false) && !session.zoom(2.0, at));
            session.pointer_move(at + Point::new(60.0, 60.0));
            session.pointer_up(at + Point::new(60.0, 60.0));
            tap(&mut session, Point::new(2.0, 2.0));
            assert_eq!(session.take_pointing(), [None, None]);
            for key in ["ArrowRight", " ", "End", "Enter", "+", "n", "1", "Delete", "Enter", " "] {
                session.key(key, false);
            }
            assert_eq!((session.state(), svg(&mut session)), before);
        }
    }
}

#[test]
fn a_frozen_figure_has_the_keys_only_between_enter_and_escape() {
    let mut session = session(Kind::Trips, &[PATH, ("mode", "watch"), FROZEN]);
    session.scene();
    let is_deaf =
        |session: &mut Session| ["ArrowDown", " ", "End", "Escape"].iter().all(|key| !session.key(key, false));
    assert!(is_deaf(&mut session) && session.key("Enter", false));
    assert_eq!(session.take_pointing(), [person("Ann"), None]);
    assert!(session.key("End", false) && session.key("Enter", false));
    assert_eq!(session.take_pointing()[1], Some(Item::Pair(["Cy".into(), "Dee".into()])));
    assert!(session.key("Escape", false) && is_deaf(&mut session));
    // The page can still drive it.
    assert!(session.command(&Command::Forward) && session.view().step == 1);
}

/// Ann is left of Bob, and Cy is twice as far below Bob.
fn assert_is_an_l(session: &mut Session) {
    let [ann, bob, cy] = [0, 1, 2].map(|person| place(session, person, 0));
    let side = bob.x - ann.x;
    assert!(side > 40.0, "{ann:?} {bob:?}");
    assert!((bob - ann - Point::new(side, 0.0)).length() + (cy - bob - Point::new(0.0, 2.0 * side)).length() < 3.0);
}

#[test]
fn positions_come_from_the_setting_from_dot_and_from_json_in_any_unit() {
    let cases: [&[_]; 7] = [
        &[TRIANGLE, ("positions", r#"{"Ann":[0,0],"Bob":[1,6e-17],"Cy":[1,2],"Zed":[9,9]}"#)],
        &[PATH, ("positions", r#"{"Ann":[-5000,100],"Bob":[0,100],"Cy":[0,10100]}"#)],
        &[(
            "pairs",
            r#"graph { Ann [pos="0,.2!"]; Bob [label=pos, pos="0.1, 0.2"] Cy [pos="0.1,0"] Ann -- Bob [pos="7,7"] }"#,
        )],
        &[(
            "pairs",
            r#"{"nodes":[{"id":"Ann","x":0,"y":0},{"id":"Bob","x":30,"y":0},{"id":"Cy","x":30,"y":60}],"links":[]}"#,
        )],
        &[("pairs", r#"{"nodes":{"Ann":{"x":0,"y":0},"Bob":{"x":3,"y":0},"Cy":{"x":3,"y":6}},"edges":[]}"#)],
        &[(
            "pairs",
            r#"{"elements":{"nodes":[{"data":{"id":"Ann"},"position":{"x":0,"y":0}},{"data":{"id":"Bob"},"position":{"x":3,"y":0}},
            {"data":{"id":"Cy"},"position":{"x":3,"y":6}}],"edges":[]}}"#,
        )],
        &[("pairs", r#"graph { Ann [pos="9,9"] Bob Cy }"#), ("positions", r#"{"Ann":[0,0],"Bob":[1,0],"Cy":[1,2]}"#)],
    ];
    for settings in cases {
        let mut session = session(Kind::Trips, settings);
        for mode in ["solve", "watch", "play"] {
            set(&mut session, &[("mode", mode)]).unwrap();
            assert_is_an_l(&mut session);
            assert_is_an_l(&mut reopened(&session));
            assert_eq!(reopened(&session).state(), session.state());
        }
    }
}

#[test]
fn positions_that_coincide_or_lie_far_apart_still_give_a_state_that_opens() {
    for positions in
        ["{}", r#"{"Ann":[5,5]}"#, r#"{"Ann":[1,1],"Bob":[1,1]}"#, r#"{"Ann":[0,0],"Bob":[1e-9,0],"Cy":[9e17,0]}"#]
    {
        let mut session = session(Kind::Trips, &[PATH, ("positions", positions)]);
        assert!((0..4).all(|person| place(&mut session, person, 0).length().is_finite()), "{positions}");
        assert!(session.key("d", false));
        assert_eq!(svg(&mut reopened(&session)), svg(&mut session));
    }
}

#[test]
fn a_drag_wins_over_positions_and_tidying_drops_both() {
    let mut session = session(Kind::Trips, &[PATH, ("positions", r#"{"Ann":[0,0],"Bob":[1,0],"Cy":[1,2]}"#)]);
    let (before, ann) = (svg(&mut session), place(&mut session, 0, 0));
    session.pointer_down(ann, false);
    session.pointer_move(ann + Point::new(0.0, 90.0));
    session.pointer_up(ann + Point::new(0.0, 90.0));
    set(&mut session, &[("pairs", "Ann-Bob, Bob-Cy, Cy-Dee")]).unwrap();
    assert_ne!(svg(&mut session), before);
    assert_eq!(svg(&mut reopened(&session)), svg(&mut session));
    session.command(&Command::Trips(TripCommand::Tidy));
    assert_eq!(session.state(), self::session(Kind::Trips, &[PATH]).state());
}

#[test]
fn named_trips_are_never_called_first_or_second() {
    // A name may look like the number of the other trip.
    let named = ("trip-names", r#"["Paris","0"]"#);
    let mut said = String::new();
    for pairs in [PATH, TRIANGLE] {
        for method in ["greedy", "backtracking", "propagation", "bfs", "dfs"] {
            let mut session = reopened(&session(Kind::Trips, &[pairs, named, ("method", method), ("mode", "watch")]));
            for _ in 0..session.view().shown.unwrap().steps {
                said += &(english(&session.view().shown.unwrap().message) + &everything(&mut session));
                session.command(&Command::Forward);
            }
        }
    }
    let mut session = session(Kind::Trips, &[PATH, named]);
    assert_eq!(session.lists().iter().map(|(title, _)| english(title)).collect::<Vec<_>>(), ["Paris", "0"]);
    said += &english(&session.view().summary.unwrap().reason);
    set(&mut session, &[("answer", "Ann Bob\nCy Dee")]).unwrap();
    said += &english(&session.view().summary.unwrap().reason);
    set(&mut session, &[("mode", "play")]).unwrap();
    for _ in 0..4 {
        for grade in 1..=3 {
            session.ask_hint(grade).unwrap();
            while !session.advance(20_000) {}
            said += &english(&session.hint().unwrap().message);
        }
        assert!(session.follow_hint());
        said += &english(&session.view().notice.message);
    }
    for sentence in
        ["Bob goes on 0", "who is on Paris", "both are on Paris", "2 people on Paris and 2 on 0", "Paris takes"]
    {
        assert!(said.contains(sentence), "{sentence}");
    }
    for words in ["irst trip", "econd trip", "the first,", "the first.", "he second"] {
        assert!(!said.contains(words), "{words}");
    }
}

#[test]
fn every_shape_of_an_svg_has_its_roles_as_classes() {
    let mut session = session(Kind::Trips, &[PATH, ("highlight", r#"[{"person":"Ann"}]"#)]);
    let (figure, svg) = (session.figure(Palette::Colour).unwrap(), svg(&mut session));
    let shapes =
        svg.lines().filter(|line| ["<rect", "<path", "<circle", "<text"].iter().any(|tag| line.starts_with(tag)));
    assert!(shapes.into_iter().all(|line| line.contains(" class=\"triptych-")));
    assert_eq!(svg.matches(r#"class="triptych-fill-accent-wash triptych-stroke-accent""#).count(), 1);
    let is_first = |item: &&triptych_scene::Item| {
        matches!(item.shape, Shape::Circle { .. }) && item.paint.fill == Some(Role::Series(0))
    };
    assert_eq!(svg.matches("triptych-fill-series-1").count(), figure.items.iter().filter(is_first).count());
}
