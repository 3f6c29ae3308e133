//! The ways to write pairs, teams and matrices.

use crate::{outline, read, read_as};

const ABC: &str = "Ann=Bob / Bob=Cy";
const FULL: &str = "Ann Lee=Bob Ray / Bob Ray=Cy Dunn";
const NUMBERS: &str = "1=2 / 2=3";

/// Text, what it holds, and whether that deserves a note.
pub const READ: &[(&str, &str, bool)] = &[
    ("{(1,2),(2,3)}", NUMBERS, false),
    ("E = {{1,2},{2,3}}", NUMBERS, false),
    ("V = {1,2,3,4}\nE = {(1,2),(2,3)}", "1=2 / 2=3 / 4", false),
    ("{\"(1,2)\",\"(2,3)\"}", NUMBERS, false),
    ("(1 2) (2 3)", NUMBERS, false),
    ("{1-2, 2-3}", NUMBERS, false),
    ("1-2 2-3", NUMBERS, false),
    ("a-b b-c d-e f", "a=b / b=c / d=e / f", false),
    ("a->b b->c d", "a=b / b=c / d", false),
    ("a - b b - c", "a=b / b=c", false),
    ("a & b b & c", "a=b / b=c", false),
    ("1-2 2-3\n4", "1=2 / 2=3 / 4", false),
    ("1-2 2-3.", NUMBERS, false),
    ("1-2, 2-3.\n", NUMBERS, false),
    ("1-2 2-3 4", "1=2 / 2=3 / 4", false),
    ("4 1-2 2-3", "1=2 / 2=3 / 4", false),
    ("1-2, 2-3, 4", "1=2 / 2=3 / 4", false),
    ("{1-2 2-3 4}", "1=2 / 2=3 / 4", false),
    ("1-2 2-3 3 4", "1=2 / 2=3 / 4", true),
    ("1-2 2-3 3-", NUMBERS, true),
    ("1-2 2- 2-3", NUMBERS, true),
    ("1-2 2-3 # a path", NUMBERS, true),
    ("Work history\n1-2 2-3", NUMBERS, true),
    ("Pairs: 1-2 2-3", NUMBERS, true),
    ("Pairs: 1,2 2,3", NUMBERS, true),
    ("Paare: 1-2, 2-3", NUMBERS, true),
    ("E = 1-2 2-3", NUMBERS, true),
    ("E = {1-2, 2-3}", NUMBERS, false),
    ("Data: 1->2, 2->3", NUMBERS, true),
    ("Pairs: Ann - Bob\nBob - Cy", ABC, true),
    ("Pair 1: Ann, Bob\nPair 2: Bob, Cy", ABC, true),
    ("People: 1 2 3 4\nPairs: 1-2 2-3", "1=2 / 2=3 / 4", true),
    ("People: Ann, Bob, Cy, Dee\nPairs: Ann - Bob, Bob - Cy", "Ann=Bob / Bob=Cy / Dee", true),
    ("People: 3\nPairs: 2\nEdges: 1-2 2-3", NUMBERS, true),
    ("Generated: 5-1-26\n1-2 2-3", NUMBERS, true),
    ("Pairs: Year 7 - Spring\nAnn,Bob\nBob,Cy", ABC, true),
    ("E: A, B\nA: E", "E=A / E=B", false),
    ("\x1b[1;31mAnn\x1b[0m,Bob\nBob,\x1b[32m\x1b[KCy\x1b(B\x1b[m", ABC, false),
    ("1,2 2,3 3,4", "1=2 / 2=3 / 3=4", false),
    ("1,2, 2,3", NUMBERS, false),
    ("1;2 2;3", NUMBERS, false),
    ("1 2; 2 3", NUMBERS, false),
    ("1 2 -1\n2 3 -1", NUMBERS, true),
    ("1 2 0,5\n2 3 1,5", NUMBERS, true),
    ("a-b 5\nb-c 7", "a=b / b=c", true),
    ("a-b b-c c-d d-e\nf\ng", "a=b / b=c / c=d / d=e / f / g", false),
    ("Ann-Bob Bob-Cy Dee", "Ann=Bob / Bob=Cy / Dee", false),
    ("Ann,Bob Bob,Cy", ABC, false),
    ("Ann->Bob Cy->Dee", "Ann=Bob / Cy=Dee", false),
    ("Mary-Jo - Bob Bob - Li-Wei", "Mary-Jo=Bob / Bob=Li-Wei", false),
    ("Ann Lee-Bob Ray", "Ann Lee=Bob Ray", false),
    ("Ann Lee - Bob Ray - Cy Dunn", FULL, true),
    ("Mary-Jo Li-Wei\nLi-Wei Bob", "Mary-Jo=Li-Wei / Li-Wei=Bob", false),
    ("Mary-Jo\tLi-Wei", "Mary-Jo=Li-Wei", false),
    ("Name,Avoid\nAna Ruiz Gil,Luis Paz\nLuis Paz Mora,", "Ana Ruiz Gil=Luis Paz Mora", true),
    ("Name,Avoid\nAna Ruiz,Luis Paz\nEva Gil,nadie", "Ana Ruiz=Luis Paz / Eva Gil", true),
    ("Mary-Jo Orr,Bob Ray", "Mary-Jo Orr=Bob Ray", false),
    ("A B,C D\nC D,E F", "A B=C D / C D=E F", false),
    ("\"Lee, Ann\",Bob Ray,\"1\"\n\"Dunn, Cy\",Dee Fox,\"2\"", "Lee, Ann=Bob Ray / Dunn, Cy=Dee Fox", true),
    ("1-2-3", NUMBERS, false),
    ("1,2; 2,3", NUMBERS, false),
    ("1 2, 2 3", NUMBERS, false),
    ("1 2, 2 3,\n# a path", NUMBERS, true),
    ("1 2 {'weight': 3, 'x': 1}\n2 3 {}", NUMBERS, true),
    ("1 2 0.5\n2 3 1", NUMBERS, true),
    ("Wer Wen\n1 2\n2 3", NUMBERS, true),
    ("Ann & Bob\nBob and Cy", ABC, false),
    ("- Ann, Bob\n- Bob, Cy", ABC, false),
    ("1. Ann - Bob\n2. Bob – Cy", ABC, false),
    ("Ann-Bob\nBob-Cy", ABC, false),
    ("Ann -> Bob -> Cy", ABC, false),
    ("Ann - Bob\nBob - Cy\nCy -", ABC, true),
    ("Ann, Bob\nBob - Cy", ABC, true),
    ("Ann - Bob\nBob, Cy\nCy - Bob", ABC, true),
    ("Ann -> Bob, Cy", "Ann=Bob / Ann=Cy", false),
    ("emp-1,emp-2\nemp-2,emp-3", "emp-1=emp-2 / emp-2=emp-3", false),
    ("Ann\u{a0}Lee,Bob Ray\u{a0}\rBob  Ray,Cy Dunn", FULL, false),
    ("Ann Lee   Bob Ray\nBob Ray   Cy Dunn", FULL, false),
    ("Jose\u{301},Bob\nJosé,Cy", "José=Bob / José=Cy", false),
    ("#1,#2\n#2,#3", "#1=#2 / #2=#3", false),
    ("[HR] Ann,Bob", "[HR] Ann=Bob", false),
    ("Person 1,Person 2\nPerson 3,Person 4", "Person 1=Person 2 / Person 3=Person 4", false),
    ("Employee, Colleague\nAnn, Bob\nBob, Cy", ABC, false),
    ("Name 1\tName 2\nAnn\tBob\nBob\tCy", ABC, false),
    ("| Name | Worked with |\n|---|---|\n| Ann | Bob |\n| Bob | Cy |", ABC, false),
    (
        "Staff report\nExported,2026-01-05\n\nName,Colleague,From,To\nAnn,Bob,2020,2021\nBob,Cy,2021,2022\nTotal,2",
        ABC,
        true,
    ),
    ("Name,Colleague\nAnn,Bob\nName,Colleague\nBob,Cy\nCy,n/a", ABC, true),
    ("Employee,,Colleague,\nFirst name,Last name,First name,Last name\nAnn,Lee,Bob,Ray\nBob,Ray,Cy,Dunn", FULL, true),
    ("Employee,,Colleague,\nID,Name,ID,Name\n1,Ann,2,Bob\n2,Bob,3,Cy", ABC, true),
    ("People,,Details\nName,Colleague,Since\nAnn,Bob,2020\nBob,Cy,2021", ABC, true),
    ("Project,Employee\nName,Name\nMoon,Ann\nMoon,Bob\nSun,Bob\nSun,Cy", ABC, true),
    ("Source,Target\nManager,Employee\nTeacher,Student", "Manager=Employee / Teacher=Student", false),
    ("Values\t\nAnn\tBob\nBob\tCy", "Ann=Bob / Bob=Cy / Values", true),
    ("1,Ann,Bob,5 Jan 2026\n2,Bob,Cy,6 Jan 2026", ABC, true),
    ("Name,Worked with\nAnn,\"Bob, Cy\"\nBob,Ann", "Ann=Bob / Ann=Cy", true),
    ("Name,Worked with\n\"Lee, Ann\",\"Ray, Bob\"", "Lee, Ann=Ray, Bob", false),
    ("Name,Colleague 1,Colleague 2\nAnn,Bob,Cy", "Ann=Bob / Ann=Cy", false),
    ("Person,Project\nAnn,Moon\nBob,Moon\nBob,Sun\nCy,Sun", ABC, false),
    ("Project,Person\nMoon,Ann\n,Bob\nSun,Bob\n,Cy", ABC, true),
    ("Person - Project\nAnn - Moon - since May\nBob - Moon\nBob - Sun\nCy - Sun", ABC, true),
    ("Project,Members\nMoon,\"Ann, Bob\"\nSun,\"Bob, Cy\"", ABC, true),
    ("First name,Last name,Team\nAnn,Lee,A\nBob,Ray,A\nBob,Ray,B\nCy,Dunn,B", FULL, false),
    ("Team,Member 1,Member 2,Member 3\nRed,Ann,Bob,Cy", "Ann=Bob / Ann=Cy / Bob=Cy", true),
    ("Team A: Ann, Bob\nTeam B: Bob and Cy", ABC, true),
    ("Name,Moon,Sun\nAnn,x,\nBob,x,x\nCy,,x", ABC, true),
    ("Ann: Bob\nBob: Ann Cy", ABC, false),
    ("{1: [2], 2: [1, 3]}", NUMBERS, false),
    ("{\"Ann\": [\"Bob\"], \"Bob\": [\"Cy\"]}", ABC, false),
    (",Ann,Bob,Cy\nAnn,FALSE,TRUE,FALSE\nBob,TRUE,FALSE,TRUE\nCy,FALSE,TRUE,FALSE", ABC, true),
    ("    Ann Bob Cy\nAnn 0 1 0\nBob 1 0 1\nCy 0 1 0", ABC, false),
    ("Name,Dept,Ann,Bob,Cy\nAnn,HR,0,1,0\nBob,IT,1,0,1\nCy,IT,0,1,0", ABC, true),
    ("Nr,Dept,Wer,Ann,Bob,Cy\n1,HR,Ann,,x,\n2,IT,Bob,x,,x\n3,IT,Cy,,x,", ABC, true),
    (",Ann,Bob,Cy,Age,Notes\nAnn,0,1,0,31,new\nBob,1,0,1,45,\nCy,0,1,0,28,\n,,,,,see HR", ABC, true),
    (",Ann,Bob,Cy\nAnn,0,1,0,new\nBob,1,0,1\nCy,0,1,0", ABC, true),
    (",A,B,C\nA,0,1,often\nA,0,once,0\nB,1", "A=B / A=C", false),
    ("Ann,Bob,Cy\n0,1,0\n1,0,1\n0,1,0", ABC, false),
    (",ANN,BOB\nAnn,0.0E+00,1\nBob,1,0", "ANN=BOB", false),
    (",Ann,Bob,Cy\nAnn,0,1,0.00e+00\nBob,1,0,1\nCy,0,1,0", ABC, false),
    ("```csv\nName,Colleague\nAnn,Bob\nBob,Cy\n```", ABC, false),
    ("Project,Person\nMoon,Ann\nＭｏｏｎ.,Bob", "Ann=Bob", true),
    ("Ann\u{a0}Lee\u{a0}-\u{a0}Bob Ray\nBob Ray - Cy Dunn", FULL, false),
    ("```json\n[{\"source\":1,\"target\":2,\"value\":Infinity}]\n```", "1=2", false),
    ("Ann,0,1,0\nBob,1,0,1\nCy,0,1,0", ABC, false),
    ("[[0,1,0],[1,0,1],[0,1,0]]", NUMBERS, false),
    ("3\n2\n1 2\n2 3", NUMBERS, false),
    ("c a path\np edge 3 5\ne 1 2\ne 2 3", NUMBERS, true),
    ("strict graph { Bob:p:n -- subgraph s { Ann Cy } [label=<<b>]</b>>] /* Ann -- Cy */ }", "Bob=Ann / Bob=Cy", false),
    ("[{\"source\":\"Ann\",\"target\":\"Bob\"},{\"source\":\"B\\u006fb\",\"target\":\"Cy\"}]", ABC, false),
    ("{\"links\":[{\"source\":0,\"target\":1}],\"nodes\":[{\"id\":\"Ann\"},{\"id\":\"Bob\"}]}", "Ann=Bob", false),
];

#[test]
fn each_text_gives_its_roster_and_its_reading_gives_the_same() {
    let mut faults = Vec::new();
    for &(text, holds, noted) in READ {
        let found = read(text).map(|parsed| {
            let again = read_as(text, &parsed.reading).is_ok_and(|again| again.roster == parsed.roster);
            (outline(&parsed.roster), !parsed.notes.is_empty(), again)
        });
        let found = found.map_err(|error| triptych_english::english(&error.message));
        if found != Ok((holds.into(), noted, true)) {
            faults.push(format!("{text:?} gave {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_roster_being_typed_has_the_pairs_that_are_finished() {
    for joiner in ["-", "->", " - ", " -> ", "–", " -- ", ",", ", ", ";", " & "] {
        let items = ["1=2", "2=3", "4", "3=5", "6", "5=7"];
        let mut text = String::new();
        for (at, item) in items.iter().enumerate() {
            let typed = item.replace('=', joiner);
            for (place, letter) in typed.char_indices() {
                text.push(letter);
                if at == 0 {
                    continue;
                }
                let roster = read(&text).unwrap_or_else(|error| panic!("{text:?}: {error}")).roster;
                let finished = &items[..at + usize::from(place + 1 == typed.len())];
                let found = outline(&roster);
                let (pairs, lone): (Vec<_>, Vec<_>) = found.split(" / ").partition(|item| item.contains('='));
                assert!(pairs.iter().eq(finished.iter().filter(|item| item.contains('='))), "{text:?} gave {found}");
                assert!(lone.iter().all(|name| name.parse::<u8>().is_ok()), "{text:?} gave {found}");
            }
            text.push(if at == 2 { '\n' } else { ' ' });
        }
    }
}
