//! An edit moves as few people as it can.

use super::*;

/// Each name with the title of its list.
fn seats(session: &mut Session) -> Vec<(String, Option<u32>)> {
    let lists = panel(session).lists.into_iter().filter(|list| list.count > 0);
    lists.flat_map(|list| list.names.into_iter().map(move |name| (name, list.trip))).collect()
}

fn moved(before: &[(String, Option<u32>)], after: &[(String, Option<u32>)]) -> usize {
    after.iter().filter(|(name, trip)| before.iter().any(|(old, was)| old == name && was != trip)).count()
}

fn type_in(session: &mut Session, text: &str, more: &str) {
    for end in 1..=more.len() {
        _ = session.configure(&[("pairs", Some(&format!("{text}{}", &more[..end])))]);
    }
}

#[test]
fn typing_keeps_the_split_that_was_chosen() {
    let text = "Ann,Bob\nCy,Dee\nEve,Fay";
    // The last passes through the triangle of Ann, Bob and Dee.
    for (more, moves) in
        [("\nGus", 0), ("\nGus,Ann", 0), ("\nAnn,Eve", 0), ("\nAnn,Cy", 2), ("\nAnn,Dee\nBob,Deejay", 0)]
    {
        let mut session = session(text, &[]);
        (0..3).for_each(|_| _ = session.command(&Command::Trips(NextSplit)));
        let before = seats(&mut session);
        type_in(&mut session, text, more);
        assert_eq!(moved(&before, &seats(&mut session)), moves, "{more}");
        assert_eq!(seats(&mut reopened(&session)), seats(&mut session));
    }
}

#[test]
fn a_name_that_passes_through_another_moves_nobody() {
    let text = "Ann,Bob\nCy,Dee\nEve,Fay\nDee,Gus";
    for more in ["\nCy,Anna", "\nCy,Ann Lee", "\nFay,Deena"] {
        let mut session = session(text, &[]);
        let before = seats(&mut session);
        type_in(&mut session, text, more);
        assert_eq!(moved(&before, &seats(&mut session)), 0, "{more}");
        for end in (0..more.len()).rev() {
            _ = session.configure(&[("pairs", Some(&format!("{text}{}", &more[..end])))]);
        }
        assert_eq!(seats(&mut session), before, "{more}");
    }
}

#[test]
fn no_split_of_the_edited_roster_moves_fewer() {
    let mut compared = 0;
    for (seed, (text, mut rng)) in small_rosters(300, 9).enumerate() {
        let balance = if seed % 2 == 0 { "true" } else { "false" };
        let mut edited = session(&text, &[("balance", balance)]);
        if balance == "false" {
            (0..rng.below(8)).for_each(|_| _ = edited.command(&Command::Trips(NextSplit)));
        }
        let longer = format!("{text}p{}, p{}\n", rng.below(11), rng.below(11));
        let mut every = session(&longer, &[]);
        if panel(&mut edited).splits.is_none() || panel(&mut every).splits.is_none() {
            continue;
        }
        let before = seats(&mut edited);
        edited.configure(&[("pairs", Some(&longer))]).unwrap();
        let score = |session: &mut Session| {
            let larger = panel(session).lists.iter().map(|list| list.count).max();
            (larger.filter(|_| balance == "true"), moved(&before, &seats(session)))
        };
        let (first, mut best) = (every.state(), score(&mut every));
        while every.command(&Command::Trips(NextSplit)) && every.state() != first {
            best = best.min(score(&mut every));
        }
        assert_eq!(score(&mut edited), best, "{longer}");
        assert_eq!(seats(&mut reopened(&edited)), seats(&mut edited), "{longer}");
        compared += 1;
    }
    assert!(compared > 100);
}

#[test]
fn a_plan_outlives_an_edit() {
    let text = random_text(14, 30, &mut Rng::new(4));
    for command in [FewestHome, FewestTrips] {
        let mut session = session(&text, &[]);
        session.command(&Command::Trips(command.clone()));
        settle(&mut session);
        let before = seats(&mut session);
        type_in(&mut session, &text, "Gus");
        assert_eq!((seats(&mut session).len(), moved(&before, &seats(&mut session))), (15, 0));
        let together: Vec<_> = before.iter().filter(|(_, trip)| *trip == Some(0)).collect();
        session.configure(&[("pairs", Some(&format!("{text}Gus\n{}, {}", together[0].0, together[1].0)))]).unwrap();
        assert_eq!(moved(&before, &seats(&mut session)), 1);
        assert_eq!(seats(&mut reopened(&session)), seats(&mut session));
    }
}

#[test]
fn another_roster_with_the_same_names_starts_from_its_first_split() {
    let other = "1-3 2-5 4-6";
    let mut edited = session("1-2 3-4 5-6", &[]);
    edited.command(&Command::Trips(NextSplit));
    edited.configure(&[("pairs", Some(other))]).unwrap();
    assert_eq!(edited.state(), session(other, &[]).state());
}
