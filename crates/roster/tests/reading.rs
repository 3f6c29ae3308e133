//! Rosters as people type and save them.

use triptych_core::trips::{Roster, RosterBuilder};
use triptych_core::{Error, ErrorCode, Result, Rng};
use triptych_english::english;
use triptych_roster::{Finding, Format, Parsed, Question, Reading, decode, read_roster, wording, write_roster};

fn read_as(text: &str, reading: &Reading) -> Result<Parsed> {
    read_roster(text, reading, |name| name.replace("e\u{301}", "é"))
}

fn read(text: &str) -> Result<Parsed> {
    read_as(text, &Reading::default())
}

fn readings(error: &Error) -> Vec<Reading> {
    Question::of(error).unwrap().choices.iter().map(|choice| choice.reading.clone()).collect()
}

/// The pairs as `a=b`, and then the people who have none.
fn outline(roster: &Roster) -> String {
    let pairs = roster.pairs().iter().map(|&[a, b]| format!("{}={}", roster.name(a), roster.name(b)));
    let lone = (0..roster.people()).filter(|person| !roster.pairs().iter().any(|pair| pair.contains(person)));
    pairs.chain(lone.map(|person| roster.name(person).into())).collect::<Vec<_>>().join(" / ")
}

const ABC: &str = "Ann=Bob / Bob=Cy";
const FULL: &str = "Ann Lee=Bob Ray / Bob Ray=Cy Dunn";
const NUMBERS: &str = "1=2 / 2=3";

/// Text, what it holds, and whether that deserves a note.
const READ: &[(&str, &str, bool)] = &[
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
    ("Project,Person\nMoon,Ann\nＭｏｏｎ.,Bob", "Ann / Bob", true),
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
        let found = found.map_err(|error| english(&error.message));
        if found != Ok((holds.into(), noted, true)) {
            faults.push(format!("{text:?} gave {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn two_plausible_readings_are_both_offered_in_different_words() {
    let texts = [
        "Ann,Bob,Cy\nCy,Dee",
        "Ann Lee Bob Ray",
        "Ann,Bob Ray,Cy\nCy,Dee Fox,Eve",
        "4 2\n1 2\n3 4",
        "Mary-Jo,Li-Wei",
        "[Ann-Bob Cy-Dee]",
        "Name,Team,Project\nAnn,Red,Moon\nBob,Red,Sun",
        "[[1,3],[0,2],[1,3],[0,2]]",
        &format!("{}Ann,Bob,Cy", "Ann,Bob\n".repeat(1000)),
    ];
    for text in texts {
        let error = read(text).expect_err(text);
        assert_eq!(error.code, ErrorCode::Ambiguous, "{text}");
        let choices = &Question::of(&error).unwrap().choices;
        let mut words: Vec<_> = choices.iter().map(|choice| wording::choice(choice, choices)).collect();
        words.sort();
        words.dedup();
        assert!(words.len() > 1 && words.len() == choices.len(), "{text}: {words:?}");
        assert!(readings(&error).iter().all(|reading| read_as(text, reading).is_ok()), "{text}");
    }
}

#[test]
fn a_first_row_that_may_be_an_unknown_heading_is_pointed_out() {
    let doubts = |parsed: &Parsed| parsed.notes.iter().any(|note| note.finding == Finding::MayBeHeading);
    for text in [
        "Tutor,Tutee\nAnn,Bob\nCy,Dee",
        "社員;同僚\nAnn;Bob\nCy;Dee",
        "Tutor - Tutee\nAnn - Bob\nCy - Dee",
        "Luokka 7b\nKuka\tKenen kanssa\nAnn\tBob\nCy\tDee",
    ] {
        assert!(doubts(&read(text).unwrap()), "{text}");
        let [headed, bare] = [true, false].map(|header| Reading { header: Some(header), ..Reading::default() });
        assert_eq!(outline(&read_as(text, &headed).unwrap().roster), "Ann=Bob / Cy=Dee");
        assert!(!doubts(&read_as(text, &bare).unwrap()), "{text}");
    }
    let wide = "Wer,Wen,Wo\nAnn,Bob,Ulm\nCy,Dee,Bonn";
    assert!(readings(&read(wide).unwrap_err()).iter().all(|choice| doubts(&read_as(wide, choice).unwrap())));
    for text in ["Ann,Bob\nCy,Dee\nDee,Ann", "a,b\nc,d", "(Ann,Bob)\n(Cy,Dee)", "Ann,Bob,2020\nCy,Dee,2021"] {
        assert!(!doubts(&read(text).unwrap()), "{text}");
    }
}

#[test]
fn pairs_side_by_side_are_offered_beside_longer_names() {
    for (text, choices) in [
        ("Ann-Bob Ann-Cy", ["Ann=Bob / Ann=Cy", "Ann-Bob=Ann-Cy"]),
        ("Ann-Bob Cy", ["Ann=Bob / Cy", "Ann-Bob=Cy"]),
        ("Ann - Bob Ray - Cy", ["Ann=Bob / Ray=Cy", "Ann=Bob Ray / Bob Ray=Cy"]),
        ("Ann,Bob Bob", ["Ann=Bob", "Ann=Bob Bob"]),
        ("0,1 1,2\n1,2 2,3", ["0=1 / 1=2 / 2=3", "0,1=1,2 / 1,2=2,3"]),
    ] {
        let readings = readings(&read(text).expect_err(text));
        let offered: Vec<_> = readings.iter().map(|reading| outline(&read_as(text, reading).unwrap().roster)).collect();
        assert_eq!(offered, choices, "{text}");
    }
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

/// Work that is quadratic in the length of a line would take minutes here.
#[test]
fn long_lines_are_read_to_their_end() {
    let path = |joiner: &str, between: &str| -> String {
        (0..20_000).map(|at| format!("{at}{joiner}{}{between}", at + 1)).collect()
    };
    for (text, pairs) in [
        (path(" ", ", "), 20_000),
        (path(",", "; "), 20_000),
        (format!("1-2,{}2-3", " ".repeat(200_000)), 2),
        (format!("1 2{}2 3", ", ".repeat(30_000)), 2),
        (format!("Name{}\nAnn,{}", ",Colleague".repeat(20_000), path(",", ",").replace(',', "x,")), 20_001),
    ] {
        assert_eq!(read(&text).unwrap().roster.pairs().len(), pairs, "{}", &text[..20]);
    }
}

#[test]
fn a_text_without_rows_is_nobody_whatever_the_columns() {
    for (_, format) in &Format::ALL[..3] {
        let reading = Reading { format: Some(*format), columns: Some([u32::MAX, 0]), ..Reading::default() };
        assert_eq!(read_as("# nobody yet", &reading).unwrap().roster.people(), 0);
    }
}

#[test]
fn a_column_that_only_the_upper_heading_has_can_be_asked_for() {
    let text = "Employee,,Colleague\nFirst name,Last name\nAnn,Lee";
    let parsed = read(text).unwrap();
    assert_eq!(parsed.reading.columns, Some([0, 2]));
    assert_eq!(read_as(text, &parsed.reading).unwrap().roster, parsed.roster);
}

#[test]
fn faults_are_refused_with_their_place() {
    for (text, place) in
        [("(1,2)\n(2,)", (2, 4)), ("a,b\nc,\"d", (2, 3)), ("p edge 2 1\ne 1 3", (2, 5)), ("graph {\na -- }", (2, 6))]
    {
        let error = read(text).expect_err(text);
        assert_eq!(
            (error.code, error.position.map(|at| (at.line, at.column))),
            (ErrorCode::Syntax, Some(place)),
            "{text}"
        );
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    for (bytes, name) in
        [(&b"PK\x03\x04xl/"[..], ".xlsx"), (b"<graphml>", "GraphML"), (b"graph [", "GML"), (b"*Vertices 3", "Pajek")]
    {
        let error = decode(bytes, None).and_then(|(text, _)| read(&text)).unwrap_err();
        assert!(error.code == ErrorCode::UnsupportedFormat && english(&error.message).contains(name), "{error}");
    }
    assert_eq!(decode(b"\xfe\xff\0a\0\xe9", None).unwrap().0, "aé");
    assert_eq!(decode(b"\x8a\x92", None).unwrap().0, "Š’");
}

fn mangle(rng: &mut Rng, text: &str, edits: u32) -> String {
    let marks: Vec<_> = ",;:|\t\n\r  \"'“”()[]{}<>-=#/\\*&.01axé\u{a0}–".chars().collect();
    let mut letters: Vec<_> = text.chars().collect();
    for _ in 0..edits {
        let at = rng.below(letters.len() as u32 + 1) as usize;
        match rng.below(8) {
            0 => letters.truncate(at),
            1 | 2 if at < letters.len() => drop(letters.remove(at)),
            _ => letters.insert(at, marks[rng.below(marks.len() as u32) as usize]),
        }
    }
    letters.into_iter().collect()
}

#[test]
fn mangled_text_is_read_or_refused_but_never_panics() {
    use Format::*;
    let mut rng = Rng::new(1);
    for round in 0..30_000 {
        let text = mangle(&mut rng, READ[round % READ.len()].0, 1 + round as u32 % 7);
        let format = [Pairs, Adjacency, Teams, Matrix, Counted, Dimacs, Dot, Json].get(rng.below(16) as usize).copied();
        let header = [true, false].get(rng.below(8) as usize).copied();
        let result = std::panic::catch_unwind(|| read_as(&text, &Reading { format, header, ..Reading::default() }));
        match result.unwrap_or_else(|_| panic!("{text:?} as {format:?}, {header:?}")) {
            Ok(parsed) => {
                assert!(parsed.roster.pairs().iter().all(|&[a, b]| a != b && a.max(b) < parsed.roster.people()))
            }
            Err(error) => assert!(error.code != ErrorCode::Syntax || error.position.is_some()),
        }
    }
}

#[test]
fn a_written_roster_reads_back_whatever_the_names() {
    let mut rng = Rng::new(2);
    let names = ["Ann", "Bob Ray", "1", "2", "Name", "Total", "Team A", "Mary-Jo", "n/a", "graph {"];
    for round in 0..2000 {
        let mut builder = RosterBuilder::default();
        let mut people = Vec::new();
        for _ in 0..=rng.below(5) {
            let (name, edits) = (names[rng.below(10) as usize], rng.below(1 + round % 3));
            let name = mangle(&mut rng, name, edits);
            people.push(builder.person(if name.is_empty() { "x" } else { &name }).unwrap());
        }
        for _ in 0..rng.below(5) {
            let [a, b] = [(); 2].map(|()| people[rng.below(people.len() as u32) as usize]);
            builder.pair(a, b).unwrap();
        }
        let roster = builder.finish();
        let (text, reading) = write_roster(&roster);
        assert_eq!(read_as(&text, &reading).unwrap().roster, roster, "{text}");
        assert_eq!(read(&text).unwrap().roster, roster, "{text}");
    }
    assert_eq!(write_roster(&read("{(Ann,Bob),Dee}").unwrap().roster).0, "Ann, Bob\nDee\n");
}
