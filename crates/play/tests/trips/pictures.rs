use triptych_scene::{Palette, Role, to_svg, to_tikz};

use super::*;

#[test]
fn back_forward_and_seeking_give_the_same_step() {
    let seen = |session: &mut Session| (session.scene().items.clone(), session.view().shown);
    for ((text, mut rng), method) in small_rosters(25, 7).zip(METHODS.iter().cycle()) {
        let mut session = session(&text, &[("mode", "watch"), ("method", method)]);
        let steps = session.view().shown.unwrap().steps as usize;
        let forwards: Vec<_> = (0..steps).map(|_| (seen(&mut session), session.command(&Command::Forward)).0).collect();
        for expected in forwards.iter().rev() {
            assert_eq!(&seen(&mut session), expected);
            session.command(&Command::Back);
        }
        let step = rng.below(steps as u32) as usize;
        session.configure(&[("step", Some(&step.to_string()))]).unwrap();
        assert_eq!(seen(&mut session), forwards[step]);
        assert_eq!(seen(&mut reopened(&session)), forwards[step]);
    }
}

#[test]
fn the_comparison_counts_the_steps_that_each_method_shows() {
    let text = "Ann-Bob Cy-Dee Eve-Fay Gus-Hal Ida-Jo Kim-Leo Max-Ned Oli-Pam Raj-Sam Tom-Uma Ann-Vic Vic-Wes Wes-Cy";
    let efforts = panel(&mut session(text, &[("mode", "watch")])).efforts;
    assert_eq!([efforts[1].result.as_ref().unwrap().0[0], efforts[2].result.as_ref().unwrap().0[0]], [3868, 46]);
    for effort in efforts {
        let shown = session(text, &[("mode", "watch"), ("method", effort.method)]).view().shown.unwrap();
        assert_eq!(shown.steps - 1, u64::from(effort.result.as_ref().unwrap().0[0]));
    }
}

#[test]
fn an_odd_cycle_is_a_heavy_ring_with_one_clash() {
    for settings in [&[][..], &[("layout", "columns")], &[("mode", "watch"), ("step", "999")]] {
        let mut session = session(FIVE_RING, settings);
        let strokes = session.scene().items.iter().filter_map(|item| item.paint.stroke);
        let heavy: Vec<Role> = strokes
            .filter(|stroke| stroke.width >= 3.0 && stroke.role != Role::Paper)
            .map(|stroke| stroke.role)
            .collect();
        assert_eq!(heavy.iter().filter(|&&role| role == Role::Alert).count(), 1);
        assert!(heavy.iter().filter(|&&role| role == Role::Ink).count() >= 4);
    }
}

#[test]
fn a_canvas_of_any_size_is_drawn_on() {
    for (width, height) in [(1.0, 1.0), (30.0, 900.0), (900.0, 30.0)] {
        for settings in [&[][..], &[("layout", "columns")], &[("mode", "watch"), ("method", "greedy"), ("step", "3")]] {
            let mut session = session(FIVE_RING, settings);
            session.set_canvas(width, height, true, false);
            assert!(session.scene().description.contains("6 people, 6 pairs"));
        }
    }
}

#[test]
fn names_stay_text_in_figures() {
    let session = session(r#"[["</script><b>", "\\input{x}"], ["\\input{x}", "a_b & 5% \"c\""]]"#, &[]);
    let figure = Session::open(&session.state(), as_it_is, english).unwrap().figure(Palette::Colour).unwrap();
    let (svg, tikz) = (to_svg(&figure, Palette::Colour), to_tikz(&figure, Palette::Colour, as_it_is));
    assert!(svg.contains("&lt;/script&gt;&lt;b&gt;") && !svg.contains("<b>"));
    assert!(tikz.contains(r"a\_b \& 5\%") && !tikz.contains("\\input"));
}

#[test]
fn a_great_many_pairs_are_sampled_and_whoever_is_found_is_still_named() {
    let mut session = session(&random_text(600, 12_000, &mut Rng::new(5)), &[]);
    let words = |session: &mut Session| texts(session).into_iter().map(|text| text.words).collect::<Vec<_>>();
    assert!(words(&mut session).contains(&"1 pair in 3 shown".into()) && session.scene().items.len() < 5_000);
    session.command(&Command::Trips(Find("p77".into())));
    assert!(words(&mut session).contains(&"p77".into()));
    assert!(session.view().zoom.unwrap().zoomed);
}

#[test]
fn nobody_who_is_left_home_stands_in_a_column() {
    let mut session = session(FIVE_RING, &[("layout", "columns")]);
    assert_eq!(panel(&mut session).in_columns, Some(true));
    session.command(&Command::Trips(FewestHome));
    assert_eq!(panel(&mut session).in_columns, None);
}

#[test]
fn a_figure_counts_the_names_that_it_has_no_room_for() {
    let words = |people: u32| {
        let text: String = (1..people).map(|at| format!("Person number {at},Person number {}\n", at / 2)).collect();
        let figure = session(&text, &[]).figure(Palette::Colour).unwrap();
        let texts = figure.items.into_iter().filter_map(|item| match item.shape {
            Shape::Text(text) => Some(text.words),
            _ => None,
        });
        texts.collect::<Vec<_>>()
    };
    let crowded = words(150);
    let named = crowded.iter().filter(|words| words.starts_with("Person")).count();
    assert!(crowded.contains(&format!("No room for {} names", 150 - named)), "{crowded:?}");
    assert!(words(3).iter().all(|words| !words.starts_with("No room")));
}

#[test]
fn a_line_bends_round_someone_who_stands_in_its_way() {
    let positions = r#"{"A": [0, 0], "B": [1, 0], "C": [2, 0], "D": [3, 0]}"#;
    for (pairs, bent) in [("A-B B-C C-D", 0), ("A-B B-C A-C C-D", 1)] {
        let mut session = session(pairs, &[("positions", positions), ("show", "graph")]);
        let curves = session.scene().items.iter().filter(|item| matches!(item.shape, Shape::Curve { .. }));
        assert_eq!(curves.count(), bent);
    }
}
