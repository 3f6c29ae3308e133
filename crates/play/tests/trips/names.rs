//! A class with full names, on a desktop and on phones.

use super::words::{PHONES, assert_legible, longer};
use super::*;

const CLASS: &str = "Amelia Richardson,Oliver Thompson,Isabella Martinez,Mohammed Rahman,Charlotte Williams,\
    Benjamin Okafor,Sophia Kowalski,Alexander Petrov,Olivia Fernandez,William Henderson,Priya Chaudhary,Sebastian Müller,\
    Grace O'Sullivan,Nathaniel Brooks,Yasmin Abdullah,Christopher Nguyen,Eleanor Whitfield,Daniel Goldberg,\
    Madeleine Dubois,Theodore Campbell,Hannah Lindqvist,Gabriel Santos,Victoria Ashworth,Matthew Robertson";
/// The playground's canvas in a window of 1280 by 720: in solve and play mode, in watch mode, and while predicting.
const DESKTOP: [(f32, f32); 3] = [(892.0, 576.0), (892.0, 412.0), (892.0, 343.0)];

/// Even seeds give a class that has a split.
fn class(people: u32, pairs: usize, seed: u64) -> String {
    let (names, mut rng) = (CLASS.split(',').take(people as usize).collect::<Vec<_>>(), Rng::new(seed));
    let mut chosen = Vec::new();
    while chosen.len() < pairs {
        let pair = [rng.below(people) as usize, rng.below(people) as usize];
        if pair[0] < pair[1] && !chosen.contains(&pair) && (seed % 2 == 1 || pair[0] % 2 != pair[1] % 2) {
            chosen.push(pair);
        }
    }
    chosen.iter().fold(names.join("\n"), |text, &[a, b]| format!("{text}\n{}, {}", names[a], names[b]))
}

fn on_page(text: &str, settings: &[(&str, &str)], (width, height): (f32, f32)) -> Session {
    let mut session = Session::new(Kind::Trips, as_it_is, longer);
    let changes: Vec<_> = settings.iter().chain(&[("pairs", text)]).map(|&(name, value)| (name, Some(value))).collect();
    session.configure(&changes).unwrap();
    session.set_buttons(true);
    session.set_canvas(width, height, true, false);
    session
}

fn unnamed(session: &mut Session, people: u32) -> Vec<&'static str> {
    let shown = texts(session);
    CLASS.split(',').take(people as usize).filter(|name| shown.iter().all(|text| text.words != *name)).collect()
}

/// Calls `check` on the first steps of a run, and then on the start of each phase.
fn each_step(session: &mut Session, mut check: impl FnMut(&mut Session)) {
    for at in 0..30 {
        check(session);
        let before = session.view().step;
        session.command(if at < 20 { &Command::Forward } else { &Command::NextPhase });
        if session.view().step == before {
            break;
        }
    }
}

#[test]
fn a_class_is_named_in_full_on_a_desktop() {
    for (seed, pairs) in (0..).zip(10..=40) {
        let text = class(24, pairs, seed);
        let check = |session: &mut Session| {
            let case = format!("seed {seed}, {:?}, step {}", session.view().mode, session.view().step);
            assert_eq!(unnamed(session, 24), [""; 0], "{case}");
            assert_legible(session.scene(), &case);
        };
        check(&mut on_page(&text, &[], DESKTOP[0]));
        let method = METHODS[seed as usize % 5];
        each_step(&mut on_page(&text, &[("mode", "watch"), ("method", method)], DESKTOP[1]), check);
        let mut playing = on_page(&text, &[("mode", "play")], DESKTOP[0]);
        for person in 0..24 {
            check(&mut playing);
            playing.press_spot(Spot::new(0, person, 0));
        }
    }
}

#[test]
fn words_are_legible_on_phones_and_the_list_is_offered_if_a_name_is_missing() {
    for (seed, (people, pairs)) in (0..).zip([(3, 2), (4, 4), (5, 5), (6, 7), (8, 9), (12, 14), (24, 20), (24, 30)]) {
        let mut session = on_page(&class(people, pairs, seed), &[], PHONES[0]);
        for (size, method) in PHONES.into_iter().chain([DESKTOP[2]]).flat_map(|size| METHODS.map(|own| (size, own))) {
            let check = |session: &mut Session| {
                let case = format!("{people} people, {size:?}, {method}, step {}", session.view().step);
                assert_legible(session.scene(), &case);
                assert!(unnamed(session, people).is_empty() || panel(session).rows.is_some(), "{case}");
            };
            session.set_canvas(size.0, size.1, true, false);
            session.configure(&[("mode", None), ("layout", (method == "bfs").then_some("columns"))]).unwrap();
            check(&mut session);
            session.configure(&[("mode", Some("watch")), ("method", Some(method)), ("step", Some("0"))]).unwrap();
            each_step(&mut session, check);
        }
    }
    assert!(panel(&mut on_page("1-2 2-3 3-4", &[], PHONES[0])).rows.is_none());
}

#[test]
fn the_key_on_a_phone_explains_a_clash() {
    let mut session = on_page(FIVE_RING, &[("mode", "watch"), ("step", "999")], PHONES[0]);
    let shown = texts(&mut session);
    for entry in ["First trip", "Second trip", "Clash", "Forced"] {
        assert!(shown.iter().any(|text| text.words.starts_with(entry)), "{entry}");
    }
}

#[test]
fn greedy_has_its_table_and_its_graph_in_turn_where_both_do_not_fit() {
    let shows = |text: &str, step, size| {
        let mut session = on_page(text, &[("mode", "watch"), ("method", "greedy"), ("step", step)], size);
        let shown = texts(&mut session);
        ["Who may travel", "First trip"].map(|words| shown.iter().any(|text| text.words.starts_with(words)))
    };
    assert_eq!(shows(FIVE_RING, "3", DESKTOP[1]), [true, true]);
    for size in PHONES {
        assert_eq!([shows(FIVE_RING, "3", size), shows(FIVE_RING, "10", size)], [[true, false], [false, true]]);
        let mut session = on_page(&class(24, 30, 0), &[("mode", "watch"), ("method", "greedy"), ("step", "3")], size);
        let cells = session.scene().items.iter().filter(|item| item.paint.fill == Some(triptych_scene::Role::Wash));
        let table = cells.map(|item| item.shape.bounds()).reduce(triptych_scene::Rect::union).unwrap();
        assert!(table.width > 170.0 && table.height > 150.0, "{table:?}");
    }
}

#[test]
fn a_person_in_a_stretched_picture_is_dropped_under_the_pointer() {
    let mut session = on_page(&class(24, 30, 1), &[], DESKTOP[1]);
    let (from, to) = (place_of(&mut session, 0), Point::new(500.0, 200.0));
    session.pointer_down(from, false);
    session.pointer_move(to);
    assert!((place_of(&mut session, 0) - to).length() < 0.5);
}

#[test]
fn the_list_has_only_what_the_picture_shows() {
    let mut session = on_page(&class(24, 30, 0), &[("mode", "play")], PHONES[0]);
    session.command(&Command::Trips(List));
    session.press_spot(Spot::new(0, 3, 0));
    let rows = panel(&mut session).rows.unwrap();
    let placed: Vec<_> = rows.iter().filter_map(|row| Some((row.0.as_str(), row.1?))).collect();
    assert_eq!(placed, [("Mohammed Rahman", 0)]);
    assert_eq!((rows.len(), rows.iter().map(|row| row.4.len()).sum()), (24, 60));
}
