use super::*;

#[test]
fn next_goes_through_every_split_once_and_previous_comes_back() {
    let mut session = session("a-b\nb-c\nd-e\nf", &[]);
    let mut seen = Vec::new();
    for place in 1..=8 {
        assert_eq!(english(&panel(&mut session).splits.unwrap().number), format!("Split {place} of 8"));
        assert!(!seen.contains(&lists(&mut session)));
        seen.push(lists(&mut session));
        assert!(session.command(&Command::Trips(NextSplit)));
    }
    assert_eq!(lists(&mut session), seen[0]);
    session.command(&Command::Trips(PreviousSplit));
    assert_eq!(lists(&mut session), seen[7]);
}

#[test]
fn swapping_a_group_ends_balancing_and_moves_that_group_alone() {
    let mut session = session("a-b a-c a-d e-f e-g e-h", &[("balance", "true")]);
    assert_eq!(lists(&mut session), ["a, f, g, h", "b, c, d, e"]);
    session.press_spot(Spot::new(1, 0, 0));
    assert_eq!(lists(&mut session), ["b, c, d, f, g, h", "a, e"]);
    assert_eq!(changes(&mut session), [("balance", None)]);
    assert!(english(&session.view().summary.unwrap().reason).contains("6 people on the first trip and 2"));
}

#[test]
fn a_plan_is_called_the_fewest_only_once_its_bounds_meet() {
    let text = random_text(45, 170, &mut Rng::new(1));
    for command in [FewestHome, FewestTrips] {
        let mut session = session(&text, &[]);
        session.command(&Command::Trips(command.clone()));
        session.command(&Command::Trips(Stop));
        let first = panel(&mut session).search.unwrap();
        assert!(first.lower_bound < first.best && !first.running && !session.is_busy());
        assert!(english(&session.view().summary.unwrap().headline).ends_with("the best found"));
        session.command(&Command::Trips(command.clone()));
        while session.is_busy() {
            assert!(!english(&session.view().summary.unwrap().headline).contains("fewest"));
            session.advance(20_000);
        }
        let last = panel(&mut session).search.unwrap();
        assert!(last.lower_bound == last.best && last.best <= first.best);
        assert!(english(&session.view().summary.unwrap().headline).ends_with("the fewest possible"));
    }
}

#[test]
fn the_lists_name_everyone_once_with_their_trip() {
    let session = session("Ann,Bob\n\"Lee, Al\",Bob\n", &[]);
    let lists: Vec<_> = session.lists().into_iter().map(|(title, names)| (english(&title), names)).collect();
    assert_eq!(lists, [("First trip".into(), vec!["Ann", "Lee, Al"]), ("Second trip".into(), vec!["Bob"])]);
}

#[test]
fn finding_takes_a_whole_name_first_and_then_moves_on() {
    let mut session = session("Joanna-Jo Jo-Major", &[]);
    let found = ["Jo", "Jo", "ann", "zed"].map(|words| {
        session.command(&Command::Trips(Find(words.into())));
        english(&session.view().notice.message)
    });
    assert_eq!(found[0], "Jo: Second trip. Worked with Joanna and Major.");
    assert!(found[1].starts_with("Major:") && found[2].starts_with("Joanna:") && found[3].starts_with("No name"));
}

#[test]
fn past_the_drawn_size_there_are_lists_and_the_cycle_but_no_network() {
    let ring = |people: u32| (0..people).map(|at| format!("n{at},n{}\n", (at + 1) % people)).collect::<String>();
    let mut even = session(&ring(2002), &[]);
    assert_eq!(panel(&mut even).lists.iter().map(|list| list.count).collect::<Vec<_>>(), [1001, 1001]);
    assert!(even.scene().items.len() < 20 && even.view().zoom.is_none());

    let mut odd = session(&ring(2001), &[]);
    let words: Vec<_> = texts(&mut odd).into_iter().map(|text| text.words).collect();
    assert!(["n0", "n2000", "1,981 more"].iter().all(|wanted| words.iter().any(|found| found == wanted)), "{words:?}");
    odd.configure(&[("mode", Some("watch"))]).unwrap();
    assert!(english(&odd.view().obstacle).contains("2,000 people"));
}
