//! Making groups.

use triptych_play::trips::GroupCommand::{self, *};

use super::*;

const CLASS: &str =
    "Name,Keep apart from,Keep with\nAmy,Ben,Cal\nBen,,\nCal,,\nDee,Eve,\nEve,,\nFay,,\nGus,,\nHal,,\nIda,,\n";

fn send(session: &mut Session, command: GroupCommand) {
    assert!(session.command(&Command::Trips(Groups(command.clone()))), "{command:?}");
    settle(session);
}

fn groups(session: &mut Session) -> Vec<Vec<String>> {
    panel(session).lists.into_iter().map(|list| list.names).collect()
}

fn group_of(session: &mut Session, name: &str) -> u32 {
    groups(session).iter().position(|names| names.iter().any(|own| own == name)).unwrap() as u32
}

fn moved(before: &[Vec<String>], after: &[Vec<String>]) -> usize {
    before.iter().zip(after).map(|(before, after)| before.iter().filter(|name| !after.contains(name)).count()).sum()
}

fn class() -> Session {
    let mut session = session(CLASS, &[("trips", "3")]);
    settle(&mut session);
    session
}

fn select(session: &mut Session, names: &[&str]) {
    names.iter().for_each(|&name| send(session, Select(name.into())));
}

#[test]
fn a_roster_with_both_kinds_of_rule_is_planned_without_being_asked() {
    let mut session = session(CLASS, &[]);
    assert_eq!(english(&session.view().summary.unwrap().headline), "2 groups with no clashes");
    assert_eq!(group_of(&mut session, "Amy"), group_of(&mut session, "Cal"));
    assert_ne!(group_of(&mut session, "Amy"), group_of(&mut session, "Ben"));
    session.configure(&[("mode", Some("play"))]).unwrap();
    assert!(session.view().obstacle.is_some() && session.check().is_err());
}

#[test]
fn clashes_are_named_and_called_the_fewest_once_proved() {
    let mut session = session("Team A: Ann, Bob, Cy, Dee, Eve", &[("trips", "2")]);
    settle(&mut session);
    let (lists, shown) = (groups(&mut session), panel(&mut session).groups.unwrap());
    assert_eq!(english(&session.view().summary.unwrap().headline), "2 groups with 4 clashes: the fewest possible");
    assert_eq!(shown.clashes.len(), 4);
    assert!(shown.clashes.iter().all(|(group, pair)| pair.iter().all(|name| lists[*group as usize].contains(name))));
}

#[test]
fn a_move_pins_swaps_one_other_and_can_be_undone() {
    let mut session = class();
    let (before, state) = (groups(&mut session), session.state());
    // Someone with no rule can always change places with Gus.
    let others = ["Fay", "Hal", "Ida"].map(|name| group_of(&mut session, name));
    let own = group_of(&mut session, "Gus");
    let to = others.into_iter().find(|&group| group != own).unwrap();
    send(&mut session, MoveTo("Gus".into(), to));
    assert_eq!((group_of(&mut session, "Gus"), moved(&before, &groups(&mut session))), (to, 2));
    assert_eq!(panel(&mut session).groups.unwrap().pinned, ["Gus"]);

    let after = groups(&mut session);
    select(&mut session, &["Gus"]);
    send(&mut session, Unpin);
    assert_eq!(groups(&mut session), after);
    session.command(&Command::Undo);
    session.command(&Command::Undo);
    assert_eq!(session.state(), state);
}

#[test]
fn a_click_that_contradicts_the_rules_changes_nothing() {
    let mut session = class();
    send(&mut session, MoveTo("Amy".into(), 0));
    let state = session.state();
    send(&mut session, MoveTo("Cal".into(), 1));
    let notice = session.view().notice;
    assert!(notice.refusal && ["Amy", "Cal", "Group 2"].iter().all(|word| english(&notice.message).contains(word)));
    assert_eq!(session.state(), state);
}

#[test]
fn rules_are_added_and_removed_by_clicks_but_the_texts_own_stay() {
    let mut session = class();
    select(&mut session, &["Ben", "Hal"]);
    send(&mut session, KeepTogether);
    assert_eq!(group_of(&mut session, "Ben"), group_of(&mut session, "Hal"));
    select(&mut session, &["Fay", "Gus"]);
    send(&mut session, KeepApart);
    assert_eq!(text_of(&mut session), CLASS.replace("Fay,,", "Fay,Gus,"));
    assert_ne!(group_of(&mut session, "Fay"), group_of(&mut session, "Gus"));
    for names in [["Hal", "Ben"], ["Cal", "Amy"]] {
        select(&mut session, &names);
        send(&mut session, RemoveRule);
    }
    assert!(session.view().notice.refusal);
    assert_eq!(panel(&mut session).groups.unwrap().together, [["Amy", "Cal"]]);
}

#[test]
fn another_plan_is_a_new_partition_each_time_until_there_is_none() {
    let partition = |session: &mut Session| groups(session).into_iter().collect::<std::collections::BTreeSet<_>>();
    let mut four = session("a,\nb,\nc,\nd,", &[("trips", "2")]);
    let mut seen = vec![partition(&mut four)];
    for _ in 0..2 {
        send(&mut four, AnotherPlan);
        assert!(!seen.contains(&partition(&mut four)));
        seen.push(partition(&mut four));
    }
    send(&mut four, AnotherPlan);
    assert!(seen[..2].contains(&partition(&mut four)));
    four.command(&Command::Undo);
    assert_eq!(partition(&mut four), seen[2]);

    let mut path = session("a-b b-c c-d", &[("trips", "2")]);
    send(&mut path, AnotherPlan);
    assert!(panel(&mut path).groups.unwrap().no_other.is_some());
}

#[test]
fn a_link_has_the_rules_and_the_plan() {
    let mut session = class();
    session.configure(&[("seats", Some("4, 4, 2")), ("trip-names", Some(r#"["Red, \"A\"", "", "Blue"]"#))]).unwrap();
    send(&mut session, MoveTo("Ida".into(), 2));
    send(&mut session, AnotherPlan);
    let mut opened = reopened(&session);
    settle(&mut opened);
    assert_eq!((opened.state(), groups(&mut opened)), (session.state(), groups(&mut session)));
    let titles: Vec<_> = opened.lists().iter().map(|(title, _)| english(title)).collect();
    assert_eq!(titles, ["Red, \"A\"", "Group 2", "Blue"]);
    assert_eq!(opened.rules(), [vec![["Amy", "Ben"], ["Dee", "Eve"]], vec![["Amy", "Cal"]]]);

    let broken = triptych_play::state_with_field(&session.state(), "groups", Some("000000000")).unwrap();
    assert!(Session::open(&broken, as_it_is, english).is_err());
}

#[test]
fn the_plan_outlasts_a_newcomer_and_rules_that_cannot_be_kept() {
    let mut session = class();
    send(&mut session, AnotherPlan);
    let before = groups(&mut session);
    session.configure(&[("seats", Some("2"))]).unwrap();
    assert!(!session.view().summary.unwrap().possible && groups(&mut session).is_empty());
    session.configure(&[("seats", None)]).unwrap();
    assert_eq!(groups(&mut session), before);
    session.configure(&[("pairs", Some(&format!("{CLASS}Jo,,\n"))), ("pinned", Some(r#"[["Zed", 0]]"#))]).unwrap();
    settle(&mut session);
    assert_eq!(moved(&before, &groups(&mut session)), 0);
    assert!(english(&panel(&mut session).groups.unwrap().unused).contains("Zed"));
}

#[test]
fn wrong_settings_are_refused() {
    for (name, value) in [
        ("trips", "1"),
        ("trips", "101"),
        ("seats", "3,3"),
        ("seats", "x"),
        ("pinned", "[[\"a\"]]"),
        ("together", "a,b"),
    ] {
        assert!(class().configure(&[(name, Some(value))]).is_err(), "{name}={value}");
    }
}

#[test]
fn the_plan_comes_back_with_text_that_was_deleted() {
    let mut session = class();
    send(&mut session, AnotherPlan);
    let before = groups(&mut session);
    session.configure(&[("pairs", Some(""))]).unwrap();
    assert!(!english(&session.view().summary.unwrap().headline).contains("groups"));
    session.configure(&[("pairs", Some(CLASS))]).unwrap();
    settle(&mut session);
    assert_eq!(groups(&mut session), before);
}

#[test]
fn a_corrected_name_keeps_its_group() {
    for name in ["Fay", "Gus", "Hal", "Ida"] {
        // With free seats, a newcomer could go anywhere.
        let mut session = session(CLASS, &[("trips", "3"), ("seats", "9")]);
        settle(&mut session);
        send(&mut session, MoveTo(name.into(), 0));
        send(&mut session, UnpinAll);
        session.configure(&[("pairs", Some(&CLASS.replace(name, "Zed")))]).unwrap();
        settle(&mut session);
        assert_eq!(group_of(&mut session, "Zed"), 0, "{name}");
    }
}

#[test]
fn undo_goes_back_past_typing_but_not_past_another_list() {
    let mut session = class();
    let first = groups(&mut session);
    send(&mut session, AnotherPlan);
    let second = groups(&mut session);
    for row in ["J", "Jo", "Jo,Amy"] {
        session.configure(&[("pairs", Some(&format!("{CLASS}{row}")))]).unwrap();
    }
    for expected in [second, first] {
        assert!(session.command(&Command::Undo));
        settle(&mut session);
        assert_eq!(groups(&mut session), expected);
    }
    send(&mut session, AnotherPlan);
    let third = groups(&mut session);
    session.configure(&[("pairs", Some(""))]).unwrap();
    assert!(session.command(&Command::Undo));
    assert_eq!(groups(&mut session), third);
    session.configure(&[("pairs", Some("Name\nKim\nLea\nMax"))]).unwrap();
    assert!(!panel(&mut session).can_undo_edit);
}
