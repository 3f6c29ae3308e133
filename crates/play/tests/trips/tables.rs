//! Edits in the picture of a roster that came from a spreadsheet.

use super::*;

/// The text after tapping two people, or after removing one who is named twice. An error if the edit is refused.
fn edited(text: &str, names: [&str; 2]) -> Result<String, String> {
    let (mut session, roster) = (session(text, &[]), read(text));
    let [a, b] = names.map(|name| roster.find(name).unwrap_or_else(|| panic!("{name} in {text:?}")));
    session.press_spot(Spot::new(0, a, 0));
    if a == b {
        session.key("Delete", false);
    } else {
        session.press_spot(Spot::new(0, b, 0));
    }
    let notice = session.view().notice;
    if notice.refusal { Err(english(&notice.message)) } else { Ok(text_of(&mut session)) }
}

const CLASS: &str =
    "Name,Class,Keep apart from,Notes\nAmy,7b,Ben; Cal,nuts\nBen,7b,,\"tall, quiet\"\nCal,7a,amy,\nDee,7a\n";
const HISTORY: &str = "Staff list\r\nName;Worked with;Year\r\nAnn;Bob;2020\r\nBob;Cy;2021\r\nCy;Dee;2018\r\n";
const PROJECTS: &str = "Person,Project,Role\nAnn,Moon,lead\nBob,Moon,dev\nBob,Sun,dev\nCy,Sun,dev\nDee,Sun,dev\n";
const MEMBERS: &str = "Project\tMembers\tBudget\nMoon\tAnn, Bob\t10\nSun\tBob, Cy, Dee\t20";
const MATRIX: &str = "Name,Dept,Ann,Bob,Cy\nAnn,HR,,x,\nBob,IT,x,,x\nCy,IT,,x,\n";
const IDS: &str = "Employee ID,Name,Avoid\nE1,Jo Lee,E3\nE2,Jo Lee,\nE3,Al Ray,\n";
const LIST: &str = "Student name\nAmy Stone\nBen Clark\nCal Ray";
const HALVES: &str = "First name,Last name,Avoid\nAmy,Stone,Ben\nBen,Clark,\nCal,Dunn,\n";

#[test]
fn an_edit_changes_only_the_cells_concerned() {
    type Case<'a> = (&'a str, [&'a str; 2], &'a [(&'a str, &'a str)]);
    let cases: &[Case] = &[
        (CLASS, ["Amy", "Ben"], &[("Ben; Cal", "Cal")]),
        (CLASS, ["Cal", "Amy"], &[("Ben; Cal", "Ben"), ("amy", "")]),
        (CLASS, ["Ben", "Dee"], &[("7b,,", "7b,Dee,")]),
        (CLASS, ["Dee", "Cal"], &[("Dee,7a", "Dee,7a,Cal")]),
        (CLASS, ["Amy", "Dee"], &[("Ben; Cal", "Ben; Cal; Dee")]),
        (CLASS, ["Ben", "Ben"], &[("Ben; Cal", "Cal"), ("Ben,7b,,\"tall, quiet\"\n", "")]),
        (HISTORY, ["Bob", "Cy"], &[("Bob;Cy;2021", "Bob;;2021")]),
        (HISTORY, ["Cy", "Dee"], &[("Cy;Dee;2018", "Cy;;2018\r\nDee;;")]),
        (HISTORY, ["Ann", "Dee"], &[("2018", "2018\r\nAnn;Dee;")]),
        (PROJECTS, ["Ann", "Bob"], &[("Bob,Moon", "Bob,")]),
        (PROJECTS, ["Ann", "Dee"], &[("Dee,Sun,dev", "Dee,Sun,dev\nAnn,Pair 1,\nDee,Pair 1,")]),
        (PROJECTS, ["Cy", "Cy"], &[("Cy,Sun,dev\n", "")]),
        (MEMBERS, ["Ann", "Bob"], &[("Ann, Bob", "Ann")]),
        (MEMBERS, ["Ann", "Cy"], &[("20", "20\nPair 1\tAnn, Cy\t")]),
        (MEMBERS, ["Cy", "Cy"], &[("Cy, ", "")]),
        (MATRIX, ["Ann", "Cy"], &[("HR,,x,", "HR,,x,x"), ("Cy,IT,,", "Cy,IT,x,")]),
        (MATRIX, ["Ann", "Bob"], &[("HR,,x,", "HR,,,"), ("IT,x,,x", "IT,,,x")]),
        (MATRIX, ["Ann", "Ann"], &[(",Ann", ""), ("Ann,HR,,x,\n", ""), ("IT,x,,x", "IT,,x"), ("Cy,IT,,", "Cy,IT,")]),
        ("0 1 0\n1 0 1\n0 1 0", ["1", "3"], &[("0 1 0", "0 1 1"), ("0 1 0", "1 1 0")]),
        (IDS, ["Al Ray", "Jo Lee (E2)"], &[("Al Ray,", "Al Ray,E2")]),
        (IDS, ["Jo Lee (E1)", "Jo Lee (E1)"], &[("E1,Jo Lee,E3\n", "")]),
        (LIST, ["Ben Clark", "Amy Stone"], &[("name", "name,Keep apart from"), ("Clark", "Clark,Amy Stone")]),
        (HALVES, ["Amy Stone", "Ben Clark"], &[("Stone,Ben", "Stone,")]),
        (HALVES, ["Cal Dunn", "Ben Clark"], &[("Dunn,", "Dunn,Ben Clark")]),
        ("Ann,Bob,2020\nBob,Cy,2021\nCy,Ann,2022", ["Ann", "Bob"], &[("Ann,Bob", "Ann,")]),
    ];
    for &(text, names, changes) in cases {
        let expected = changes.iter().fold(text.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
        assert_eq!(edited(text, names), Ok(expected), "{names:?}");
    }
}

#[test]
fn an_edit_that_one_cell_cannot_hold_is_refused() {
    for text in [PROJECTS, MEMBERS] {
        assert!(edited(text, ["Cy", "Dee"]).is_err(), "{text}");
    }
}

#[test]
fn a_name_that_looks_like_a_formula_is_written_as_text() {
    let text = "Name,Avoid\nAmy,\nBen,Amy\n@cal,Ben\n";
    assert_eq!(edited(text, ["Amy", "@cal"]).unwrap(), text.replacen("Amy,", "Amy,=\"@cal\"", 1));
}
