//! A known roster, written in a random layout, comes back or is offered.

use std::collections::BTreeSet;

use triptych_core::Rng;

use crate::{offered, read, sorted_outline};

const FIRST_NAMES: [&str; 10] = ["Ann", "Bob", "Cy", "Dee", "Émile", "Fay", "Grace", "Hal", "May", "Will"];
const SURNAMES: [&str; 10] = ["Lee", "Ray", "Day", "O'Neil", "Fox-Orr", "Müller", "Page", "Ng", "Long", "Khan"];

fn pick<Item: Copy>(rng: &mut Rng, items: &[Item]) -> Item {
    items[rng.below(items.len() as u32) as usize]
}

/// A table before it is saved, and the pairs that it stands for.
struct Table {
    heading: Vec<&'static str>,
    rows: Vec<Vec<String>>,
    pairs: Vec<[usize; 2]>,
}

/// Everyone has a pair, and most people have two or more.
fn pairs(rng: &mut Rng, people: usize) -> Vec<[usize; 2]> {
    let mut pairs: Vec<_> = (1..people).map(|person| [person - 1, person]).collect();
    pairs.extend((0..rng.below(4) as usize).map(|at| [at + 2, 0]));
    pairs
}

fn table(rng: &mut Rng, names: &[String]) -> Table {
    let (mut pairs, separator) = (pairs(rng, names.len()), pick(rng, &[", ", "; ", ";", " | ", "\n"]));
    let list = |people: &[usize]| people.iter().map(|&at| names[at].as_str()).collect::<Vec<_>>().join(separator);
    let row = |first: &str, people: &[usize]| vec![first.to_owned(), list(people)];
    let mut rows: Vec<_> = pairs.iter().map(|&[a, b]| row(&names[a], &[b])).collect();
    let heading = match rng.below(5) {
        0 => vec![],
        1 => pick(rng, &[["Source", "Target"], ["Employee 1", "Employee 2"], ["Pupil", "Keep apart from"]]).into(),
        2 => {
            let others = |own| pairs.iter().filter(|pair| pair[0] == own).map(|pair| pair[1]).collect::<Vec<_>>();
            rows = (0..names.len()).map(|own| row(&names[own], &others(own))).collect();
            vec!["Name", pick(rng, &["Colleagues", "Avoid"])]
        }
        3 => {
            let teams = pairs.iter().enumerate().flat_map(|(at, pair)| pair.map(|person| (at, person)));
            rows = teams.map(|(at, person)| row(&format!("Moon {at}"), &[person])).collect();
            vec![pick(rng, &["Project", "Team"]), pick(rng, &["Person", "Employee name"])]
        }
        _ => {
            // The only list is in the last row, which may be past those that the layout is proposed from.
            let before = pick(rng, &[rows.len(), rows.len(), 450]);
            rows = rows.iter().cycle().take(before).cloned().chain([row(&names[1], &[3, 4])]).collect();
            pairs.extend([[1, 3], [1, 4]]);
            vec!["Name", "Worked with"]
        }
    };
    Table { heading, rows, pairs }
}

fn save(rng: &mut Rng, Table { mut heading, mut rows, .. }: Table) -> String {
    let is_headed = !heading.is_empty();
    if rng.below(2) == 0 {
        heading.push("Since");
        rows.iter_mut().for_each(|row| row.push(format!("202{}-03-1{}", rng.below(6), rng.below(9))));
    }
    if is_headed && rng.below(3) == 0 {
        heading.push("Notes");
        rows.iter_mut().for_each(|row| row.push(pick(rng, &["", "new", "left early, twice"]).into()));
    }
    if is_headed && rng.below(3) == 0 {
        heading.insert(0, pick(rng, &["Row", ""]));
        rows.iter_mut().zip(1..).for_each(|(row, number)| row.insert(0, format!("{number}")));
    }
    if is_headed {
        rows.insert(0, heading.into_iter().map(String::from).collect());
    }
    let (delimiter, end) = (pick(rng, &[",", ";", "\t", "|"]), pick(rng, &["\n", "\r\n"]));
    let cell = |text: &String| {
        if text.contains(delimiter) || text.contains('\n') { format!("\"{text}\"") } else { text.clone() }
    };
    let lines = rows.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(delimiter) + end);
    String::from(pick(rng, &["", "", "Work history 2026\n", "Staff report\n\n"])) + &lines.collect::<String>()
}

#[test]
fn a_roster_in_any_layout_comes_back_or_is_offered() {
    const ROUNDS: usize = 600;
    let (mut rng, mut questions) = (Rng::new(3), 0);
    for _ in 0..ROUNDS {
        let (style, shift) = (rng.below(4), rng.below(10) as usize);
        let name = |at: usize| match style {
            0 => FIRST_NAMES[(at + shift) % 10].into(),
            1 => format!("{} {}", FIRST_NAMES[at], SURNAMES[(at + shift) % 10]),
            2 => format!("E{}", 1040 + 7 * at),
            _ => format!("{}@example.org", FIRST_NAMES[at].to_lowercase()),
        };
        let names: Vec<_> = (0..5 + rng.below(6) as usize).map(name).collect();
        let table = table(&mut rng, &names);
        let pair = |&[a, b]: &[usize; 2]| format!("{}={}", (&names[a]).min(&names[b]), (&names[a]).max(&names[b]));
        let holds = Vec::from_iter(table.pairs.iter().map(pair).collect::<BTreeSet<_>>()).join(" / ");
        let text = save(&mut rng, table);
        let found = read(&text).map_or_else(|error| offered(&text, &error), |parsed| vec![sorted_outline(&parsed)]);
        assert!(found.contains(&holds), "{text:?} gave {found:?}");
        questions += usize::from(found.len() > 1);
    }
    assert!(20 * questions < ROUNDS, "{questions} questions");
}
