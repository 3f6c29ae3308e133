use triptych_play::Settings;

use super::*;

fn open(fields: &[(&str, &str)]) -> triptych_core::Result<Session> {
    let fields = fields.iter().fold(Settings::default(), |fields, (name, value)| fields.with(name, value));
    let mut session = Session::open(&Session::fresh_state(Kind::Trips, fields), as_it_is, english)?;
    session.configure(&[("mode", None)])?;
    Ok(session)
}

#[test]
fn a_state_gives_back_the_same_picture_and_lists() {
    let commands = [NextSplit, PreviousSplit, FewestHome, FewestTrips, AddPerson, Tidy];
    for (text, mut rng) in small_rosters(40, 12) {
        let layout = ["network", "columns"][rng.below(2) as usize];
        let mut session = session(&text, &[("layout", layout), ("balance", ["true", "false"][rng.below(2) as usize])]);
        for _ in 0..3 {
            session.command(&Command::Trips(commands[rng.below(6) as usize].clone()));
            settle(&mut session);
        }
        session.key("d", false);
        let mut again = reopened(&session);
        settle(&mut again);
        assert_eq!(again.state(), session.state());
        assert_eq!(again.scene().items, session.scene().items);
        assert_eq!((lists(&mut again), again.view().summary), (lists(&mut session), session.view().summary));
    }
}

#[test]
fn a_state_holds_the_roster_and_nothing_else_of_the_text() {
    let table = session("Name;Worked with;Salary\nAnn;Bob;31000\nBob;Cy;52000\n", &[("delimiter", ";")]);
    assert_eq!(table.state(), session("Ann-Bob Bob-Cy", &[]).state());
}

#[test]
fn the_fields_keep_their_meaning() {
    let mut swapped = open(&[("people", "Lee%2C Al,5%252C,c,d\n"), ("pairs", "0123"), ("swaps", "01")]).unwrap();
    assert_eq!(lists(&mut swapped), ["Lee, Al, d\n", "5%2C, c"]);
    assert_eq!(reopened(&swapped).state(), swapped.state());

    let many = (0..37).map(|person| format!("n{person}")).collect::<Vec<_>>().join(",");
    assert_eq!(lists(&mut open(&[("people", &many), ("pairs", "0010000z")]).unwrap())[1], "n35, n36");
}

#[test]
fn a_plan_in_a_link_is_checked_and_not_taken_as_the_fewest() {
    let triangle = |plan| open(&[("people", "a,b,c,d"), ("pairs", "01122023"), ("plan", plan)]);
    for bad in ["home:1120", "home:120", "home:1231", "trips:1201", "best:1201", "home:12é", "trips:1239"] {
        assert!(triangle(bad).is_err(), "{bad}");
    }
    for (plan, headline) in [
        ("home:1201", "Leave 1 person home: the fewest possible"),
        ("home:1200", "Leave 2 people home: the best found"),
    ] {
        let mut session = triangle(plan).unwrap();
        settle(&mut session);
        assert_eq!(english(&session.view().summary.unwrap().headline), headline);
    }
}

#[test]
fn fields_that_do_not_fit_are_refused() {
    let bad = [("people", "a,a"), ("people", "a,,b"), ("pairs", "02"), ("pairs", "0"), ("pairs", "é"), ("swaps", "01")];
    for field in
        bad.into_iter().chain([("places", "1,2,3"), ("places", "0,0,1,99999999"), ("plan", "home:12"), ("moves", "a2")])
    {
        assert!(open(&[("people", "a,b"), ("pairs", "01"), field]).is_err(), "{field:?}");
    }
}

#[test]
fn opening_a_state_takes_no_more_text_than_its_names_and_pairs() {
    // A team of 300 has 44,850 pairs. With both long names written in each, that would be 90 MB.
    let names: Vec<_> = (0..300).map(|at| format!("{}{at}", "n".repeat(1000))).collect();
    let team = session(&names.join(","), &[("format", "teams")]);
    let mut opened = reopened(&team);
    assert_eq!(opened.state(), team.state());
    let text = text_of(&mut opened);
    assert!(text.len() < 2 * team.state().len());
    assert_eq!(session(&text, &[]).state(), team.state());
}
