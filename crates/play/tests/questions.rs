//! Predicting the steps, in all three puzzles.

use triptych_core::Rng;
use triptych_english::english;
use triptych_play::puzzle::Mode;
use triptych_play::{Command, Kind, Mark, Session, SessionEvent, state_with_field};
use triptych_scene::{Palette, Spot, to_svg};

const HAND: &str = "1-2 2-3 3-1 3-4 5-6";
const TREE: &str = "Ann-Bob, Ann-Cy, Bob-Dee, Cy-Eve";
const PENTAGON: &str = "Ann-Bob, Ann-Cy, Bob-Dee, Cy-Eve, Dee-Eve";

fn on_canvas(mut session: Session) -> Session {
    session.set_canvas(860.0, 560.0, true, false);
    session
}

fn open(state: &str) -> Session {
    on_canvas(Session::open(state, str::to_owned, english).unwrap())
}

fn set(session: &mut Session, settings: &[(&str, &str)]) {
    session.configure(&settings.iter().map(|&(name, value)| (name, Some(value))).collect::<Vec<_>>()).unwrap();
}

/// At the first question.
fn asking(kind: Kind, settings: &[(&str, &str)]) -> Session {
    let mut session = on_canvas(Session::new(kind, str::to_owned, english));
    set(&mut session, &[settings, &[("mode", "watch"), ("ask", "true")]].concat());
    session.command(&Command::Last);
    session
}

fn said(session: &mut Session) -> String {
    english(&session.view().quiz.unwrap().message)
}

/// Answers by the names of buttons and targets, where a square is "row,column". Returns the feedback, and goes on to
/// the next question.
fn answer(session: &mut Session, parts: &[&str]) -> String {
    let choices = session.view().quiz.unwrap().choices;
    for part in parts {
        session.scene();
        if let Some(at) = choices.iter().position(|choice| english(choice) == *part) {
            session.command(&Command::Choose(at as u32));
        } else if let Some((row, col)) = part.split_once(',') {
            session.press_spot(Spot::new(0, row.parse().unwrap(), col.parse().unwrap()));
        } else {
            let targets = session.accessible_targets();
            let [kind, a, b] = targets.iter().find(|target| english(&target.name).starts_with(part)).expect(part).spot;
            session.press_spot(Spot::new(kind as u8, a, b));
        }
    }
    if session.view().quiz.unwrap().correct.is_none() {
        session.command(&Command::Choose(0));
    }
    assert!(session.view().quiz.unwrap().correct.is_some(), "{parts:?} is no answer to: {}", said(session));
    let feedback = said(session);
    session.command(&Command::Last);
    feedback
}

/// Gives each answer, to a question that has these words.
fn answer_rightly(session: &mut Session, answers: &[(&str, &[&str])]) {
    for (words, parts) in answers {
        let question = said(session);
        assert!(question.contains(words), "{question}");
        let feedback = answer(session, parts);
        assert!(feedback.starts_with("Correct"), "{question} {parts:?} {feedback}");
    }
}

/// The feedback on an answer that is given in a copy of the session.
fn feedback_on(session: &Session, parts: &[&str]) -> String {
    answer(&mut open(&session.state()), parts)
}

/// All that can be seen, heard or exported, apart from the input itself.
fn everything(session: &mut Session) -> String {
    let view = session.view();
    let (shown, quiz) = (view.shown.unwrap(), view.quiz.unwrap());
    let scene = session.scene().clone();
    let mut parts =
        vec![to_svg(&scene, Palette::Colour), to_svg(&session.figure(Palette::Colour).unwrap(), Palette::Colour)];
    parts.push(format!("{shown:?} {:?} {:?} {} {}", quiz.message, quiz.choices, quiz.asked, view.step));
    parts.extend(session.accessible_targets().iter().map(|target| english(&target.name)));
    parts.join("\n")
}

#[test]
fn dominoes_ask_for_the_odd_values_the_extras_and_the_walk() {
    let mut session = asking(Kind::Dominoes, &[("bones", HAND)]);
    assert_eq!(
        feedback_on(&session, &["Vertex 3", "Vertex 4"]),
        "That is not right. Count the edge ends at each vertex. A loop counts twice. The count is odd at 3, 4, 5 and 6."
    );
    answer_rightly(&mut session, &[("odd degree", &["Vertex 6", "Vertex 3", "Vertex 5", "Vertex 4"])]);
    assert!(feedback_on(&session, &["2"]).contains("at least 1 extra domino"));
    answer_rightly(&mut session, &[("smallest number", &["1"])]);
    assert!(said(&mut session).starts_with("The walk is at"));
}

#[test]
fn an_edge_or_its_domino_stands_for_the_vertex_that_it_leads_to() {
    for (show, kind) in [("graph", 3), ("graph hand", 1)] {
        let mut session = asking(Kind::Dominoes, &[("bones", "1-2 2-3 3-1 2-4 4-5 5-2"), ("show", show)]);
        answer_rightly(&mut session, &[("odd degree", &[]), ("smallest number", &["0"]), ("is at 1", &["Vertex 2"])]);
        let pressing = |[a, b]: [u32; 2]| {
            let mut copy = open(&session.state());
            copy.scene();
            copy.press_spot(Spot::new(kind, a << 8 | b, 0));
            copy.view().quiz.unwrap().correct
        };
        assert_eq!([[2, 4], [4, 5]].map(pressing), [Some(true), Some(false)], "{show}");
    }
}

#[test]
fn every_unused_edge_is_accepted_and_the_feedback_names_the_one_taken() {
    let mut session = asking(Kind::Dominoes, &[("bones", "1-2 2-3 3-1 2-4 4-5 5-2 2-2")]);
    answer_rightly(&mut session, &[("odd degree", &[]), ("smallest number", &["0"]), ("is at 1", &["Vertex 3"])]);
    // The run went its own way.
    assert!(said(&mut session).starts_with("The walk is at 2."));
    for value in ["Vertex 2", "Vertex 3", "Vertex 4", "Vertex 5"] {
        assert_eq!(
            feedback_on(&session, &[value]),
            "Correct. There is more than one right answer. The method chooses: 3."
        );
    }
    assert!(feedback_on(&session, &["Vertex 1"]).contains("From 2, unused edges lead to 2, 3, 4 and 5."));
    answer_rightly(&mut session, &[("is at 2", &["Vertex 3"]), ("is at 3", &["Vertex 1"])]);
    assert!(feedback_on(&session, &["Vertex 4"]).starts_with("That is not right. A detour starts"));
    answer_rightly(&mut session, &[("detour", &["Vertex 2"])]);
}

#[test]
fn breadth_first_search_asks_for_trips_the_front_of_the_queue_and_the_clash() {
    let mut session = asking(Kind::Trips, &[("pairs", PENTAGON)]);
    answer_rightly(&mut session, &[("Bob go on", &["Second trip"]), ("Cy go on", &["Second trip"])]);
    assert!(feedback_on(&session, &["Cy"]).ends_with("so it is Bob. From the front, the queue had Bob and Cy."));
    answer_rightly(
        &mut session,
        &[
            ("leaves the queue", &["Bob"]),
            ("Dee go on", &["First trip"]),
            ("leaves the queue", &["Cy"]),
            ("Eve go on", &["First trip"]),
            ("leaves the queue", &["Dee"]),
        ],
    );
    assert!(feedback_on(&session, &["Ann", "Dee"]).starts_with("That is not right. A clash: Dee and Eve"));
    assert_eq!(session.check().unwrap().verdict, Mark::Incomplete);
    answer_rightly(&mut session, &[("clash", &["Eve", "Dee"])]);
    assert_eq!(session.check().unwrap().verdict, Mark::Correct);
    assert!(english(&session.view().shown.unwrap().message).starts_with("There is no split"));
}

#[test]
fn the_other_methods_of_two_trips_ask_what_they_decide() {
    let mut dfs = asking(Kind::Trips, &[("pairs", TREE), ("method", "dfs")]);
    answer_rightly(&mut dfs, &[("Bob go on", &["Second trip"]), ("Dee go on", &["First trip"])]);
    assert!(feedback_on(&dfs, &["Ann"]).ends_with("From the top, the stack had Dee, Bob and Ann."));

    let mut propagation = asking(Kind::Trips, &[("pairs", TREE), ("method", "propagation")]);
    answer_rightly(&mut propagation, &[("turn of Ann", &["Second trip"])]);
    assert!(
        feedback_on(&propagation, &["Cy"]).starts_with("Correct.")
            && feedback_on(&propagation, &["Dee"]).contains("not right")
    );

    for method in ["greedy", "backtracking"] {
        let mut session = asking(Kind::Trips, &[("pairs", "Ann-Bob, Bob-Cy, Cy-Ann"), ("method", method)]);
        assert!(answer(&mut session, &["Second trip"]).ends_with("The method chooses: First trip."));
        answer_rightly(&mut session, &[("Bob go on", &["Second trip"]), ("Cy go on", &["Neither"])]);
    }
}

#[test]
fn trominoes_ask_for_the_centre_tile_and_the_next_board() {
    let mut session = asking(Kind::Trominoes, &[("n", "3"), ("hole", "0,7")]);
    assert!(feedback_on(&session, &["3,3", "3,4", "4,4"]).contains("top right quadrant"));
    answer_rightly(&mut session, &[("8 × 8", &["4,4", "3,3", "4,3"]), ("4 × 4", &["1,1", "1,2", "2,1"])]);
    assert!(feedback_on(&session, &["0,4"]).starts_with("That is not right. A call tiles all four"));
    assert!(answer(&mut session, &["3,2"]).ends_with("The method chooses: the 2 × 2 board at (0, 0)."));
    assert!(feedback_on(&session, &["1,1"]).starts_with("That is not right"), "that board is finished");

    let mut levels = asking(Kind::Trominoes, &[("n", "3"), ("hole", "0,7"), ("method", "levels")]);
    answer_rightly(&mut levels, &[("8 × 8", &["4,4", "3,3", "4,3"]), ("(4, 0)", &["5,1", "6,1", "6,2"])]);
    assert_eq!(levels.check().unwrap().verdict, Mark::Correct);
    let mut induction = asking(Kind::Trominoes, &[("n", "3"), ("hole", "0,7"), ("method", "induction")]);
    answer_rightly(&mut induction, &[("2 × 2", &["0,6", "1,6", "1,7"]), ("8 × 8", &["4,4", "3,3", "4,3"])]);
}

#[test]
fn nothing_takes_the_run_past_an_open_question() {
    let mut session = asking(Kind::Dominoes, &[("bones", HAND)]);
    let stop = session.view().step;
    for command in [Command::Forward, Command::NextPhase, Command::Last] {
        session.command(&command);
        assert_eq!(session.view().step, stop);
    }
    set(&mut session, &[("step", "99")]);
    let mut opened = open(&state_with_field(&session.state(), "step", Some("99")).unwrap());
    assert_eq!([session.view().step, opened.view().step, opened.view().shown.unwrap().steps - 1], [stop; 3]);
}

#[test]
fn the_first_answer_stands() {
    let mut session = asking(Kind::Trips, &[("pairs", TREE)]);
    let stop = session.view().step;
    session.take_events();
    answer(&mut session, &["First trip"]);
    let answered = SessionEvent::Answered { step: stop + 1, correct: false, asked: 1, score: 0 };
    assert_eq!(session.take_events().last(), Some(&answered));
    for change in [("mode", "play"), ("method", "dfs"), ("ask", "false"), ("method", "bfs")] {
        set(&mut session, &[change]);
        session.command(&Command::Undo);
        session.command(&Command::Restart);
    }
    set(&mut session, &[("mode", "watch"), ("ask", "true"), ("step", &stop.to_string())]);
    assert!(!session.command(&Command::Choose(1)));
    let twice = state_with_field(&session.state(), "moves", Some("predict bfs 1 0;predict bfs 1 1")).unwrap();
    for mut session in [open(&session.state()), open(&twice), session] {
        let quiz = session.view().quiz.unwrap();
        assert_eq!((quiz.asked, quiz.score), (1, 0));
    }
}

#[test]
fn a_state_keeps_moves_answers_and_step_and_another_puzzle_drops_them() {
    let mut session = asking(Kind::Trips, &[("pairs", TREE)]);
    assert!(session.make_move("a0"));
    answer(&mut session, &["Second trip"]);
    assert_eq!(open(&session.state()).state(), session.state());
    set(&mut session, &[("pairs", PENTAGON)]);
    assert_eq!(session.view().quiz.unwrap().asked, 0);
}

#[test]
fn feedback_outlasts_a_change_of_the_task() {
    let mut session = asking(Kind::Trips, &[("pairs", TREE)]);
    session.command(&Command::Choose(1));
    set(&mut session, &[("task", "Now try the next one.")]);
    assert_eq!(said(&mut session), "Correct.");
}

#[test]
fn homework_has_watch_mode_alone_unless_there_is_nothing_to_ask() {
    let mut session = asking(Kind::Trominoes, &[("n", "2"), ("without-solution", "true")]);
    set(&mut session, &[("mode", "solve")]);
    assert!(session.view().mode == Mode::Watch && session.view().summary.is_none());
    let mut strips =
        asking(Kind::Trominoes, &[("rows", "2"), ("cols", "3"), ("hole", "none"), ("without-solution", "true")]);
    assert_eq!(strips.view().mode, Mode::Play);
}

#[test]
fn a_long_run_has_few_questions_and_still_asks_for_its_clash() {
    let ring: Vec<String> = (0..301).map(|at| format!("p{at} - p{}", (at + 1) % 301)).collect();
    assert_eq!(asking(Kind::Trips, &[("pairs", &ring.join("\n"))]).question_count(), 8 + 8 + 1);
    assert_eq!(asking(Kind::Trominoes, &[("n", "26")]).question_count(), 8 + 8);
    assert_eq!(asking(Kind::Trominoes, &[("n", "3")]).question_count(), 5 + 8);
}

/// The same hand needs 1 extra from an unlimited supply and 2 from the set, by way of a value that it does not have.
#[test]
fn what_is_shown_does_not_depend_on_the_number_of_extras() {
    let hand = ("bones", "0-1 0-2 0-3 1-2 1-3 2-3");
    let mut sessions = ["unlimited", "set"].map(|supply| asking(Kind::Dominoes, &[hand, ("supply", supply)]));
    for question in ["odd degree", "smallest number"] {
        assert!(said(&mut sessions[0]).contains(question));
        assert_eq!(everything(&mut sessions[0]), everything(&mut sessions[1]));
        if question == "odd degree" {
            sessions.iter_mut().for_each(|session| drop(answer(session, &[])));
        }
    }
    assert!(
        feedback_on(&sessions[0], &["1"]).starts_with("Correct")
            && feedback_on(&sessions[1], &["2"]).starts_with("Correct")
    );
}

#[test]
fn what_is_shown_does_not_name_the_answer() {
    let mut dominoes = asking(Kind::Dominoes, &[("bones", HAND)]);
    let shown = everything(&mut dominoes).replace("dominoes-ask-odd", "");
    assert!(shown.contains("Vertex 3. Unused edges: 3-2, 3-1 and 3-4."), "{shown}");
    assert!(!shown.contains("odd") && !shown.contains("degree "), "{shown}");

    let mut trips = asking(Kind::Trips, &[("pairs", PENTAGON)]);
    while !trips.view().quiz.unwrap().finished {
        // Going back must not show the queue either.
        for command in [Command::Back, Command::Last] {
            trips.command(&command);
            let view = trips.view();
            assert!(view.shown.unwrap().data.is_empty());
            assert!(
                matches!(view.panel, triptych_play::Panel::Trips(panel) if panel.efforts.iter().all(|effort| effort.result.is_none()))
            );
        }
        assert!(!everything(&mut trips).replace("trips-ask-clash", "").contains("clash"));
        let question = said(&mut trips);
        let parts: &[&str] = if question.contains("clash") {
            &["Ann", "Bob"]
        } else if question.contains("Who") {
            &["Ann"]
        } else {
            &["First trip"]
        };
        answer(&mut trips, parts);
    }
    assert_eq!(trips.check().unwrap().rule, Some("prediction"));
    assert!(!trips.view().shown.unwrap().data.is_empty());
}

/// Tries one target, two targets and each button in copies of the session, and returns the first that is right.
fn with_right_answer(session: &mut Session) -> Option<Session> {
    session.scene();
    let spots: Vec<_> = session
        .accessible_targets()
        .iter()
        .map(|target| target.spot)
        .map(|[kind, a, b]| Spot::new(kind as u8, a, b))
        .collect();
    let (state, quiz) = (session.state(), session.view().quiz.unwrap());
    let tries: Vec<(Vec<Spot>, u32)> = match (quiz.pointing, quiz.choices.len() as u32) {
        (false, buttons) => (0..buttons).map(|button| (vec![], button)).collect(),
        (true, 0) => spots.iter().map(|&spot| (vec![spot], 0)).collect(),
        (true, _) => spots.iter().flat_map(|&one| spots.iter().map(move |&other| (vec![one, other], 0))).collect(),
    };
    tries.into_iter().find_map(|(spots, button)| {
        let mut copy = open(&state);
        spots.into_iter().for_each(|spot| copy.press_spot(spot));
        copy.command(&Command::Choose(button));
        (copy.view().quiz.unwrap().score > quiz.score).then_some(copy)
    })
}

#[test]
fn every_question_about_a_seeded_input_has_a_right_answer_that_can_be_given() {
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut pairs: Vec<_> = (0..6).flat_map(|a| (0..a).map(move |b| format!("{a}-{b}"))).collect();
        rng.shuffle(&mut pairs);
        let pairs = pairs[..rng.between(3, 8) as usize].join(", ");
        let method = ["greedy", "backtracking", "propagation", "bfs", "dfs"][seed as usize % 5];
        let mut dominoes = asking(Kind::Dominoes, &[("bones", &pairs), ("shape", ["row", "ring"][seed as usize % 2])]);
        // The odd values may be more than two.
        answer(&mut dominoes, &[]);
        for mut session in [asking(Kind::Trips, &[("pairs", &pairs), ("method", method)]), dominoes] {
            while !session.view().quiz.unwrap().finished {
                session = with_right_answer(&mut session).unwrap_or_else(|| panic!("{pairs}: {}", said(&mut session)));
                session.command(&Command::Last);
            }
        }
    }
}

#[test]
fn only_the_wrong_parts_of_an_answer_are_marked() {
    // 3, 4, 5 and 6 are odd.
    for (values, marked) in [([3, 4], 0), ([1, 4], 1), ([1, 2], 2)] {
        let mut session = asking(Kind::Dominoes, &[("bones", HAND)]);
        for value in values {
            session.scene();
            let targets = session.accessible_targets();
            let vertex = targets.iter().find(|target| english(&target.name).starts_with(&format!("Vertex {value}")));
            let [kind, a, b] = vertex.unwrap().spot;
            session.press_spot(Spot::new(kind as u8, a, b));
        }
        session.command(&Command::Choose(0));
        assert_eq!(session.view().quiz.unwrap().correct, Some(false));
        let strokes = session.scene().items.iter().filter_map(|item| item.paint.stroke);
        assert_eq!(strokes.filter(|stroke| stroke.role == triptych_scene::Role::Alert).count(), marked);
    }
}

#[test]
fn predictions_can_be_tried_again_unless_they_are_homework() {
    for (is_homework, asked) in [("false", 0), ("true", 1)] {
        let mut session = asking(Kind::Trips, &[("pairs", TREE), ("without-solution", is_homework)]);
        let first = said(&mut session);
        answer(&mut session, &["First trip"]);
        session.command(&Command::Retry);
        assert_eq!(open(&session.state()).view().quiz.unwrap().asked, asked);
        assert_eq!(said(&mut session) == first, asked == 0);
    }
}

#[test]
fn a_frozen_figure_asks_nothing() {
    let mut session = asking(Kind::Trips, &[("pairs", TREE), ("frozen", "true")]);
    let view = session.view();
    assert!(view.quiz.is_none() && view.step + 1 == view.shown.unwrap().steps);
}
