//! Texts that must not be read as a roster.

use triptych_core::ErrorCode;
use triptych_roster::decode;

use crate::{read, read_as, readings, sorted_outline};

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
        assert!(
            error.code == ErrorCode::UnsupportedFormat && triptych_english::english(&error.message).contains(name),
            "{error}"
        );
    }
    assert_eq!(decode(b"\xfe\xff\0a\0\xe9", None).unwrap().0, "aé");
    assert_eq!(decode(b"\x8a\x92", None).unwrap().0, "Š’");
}

/// Text, and the line that the error names.
const REFUSED: &[(&str, u32)] = &[
    // Other formats.
    ("graph LR\nA[Ann] --- B[Bob]\nB --- C[Cy]", 2),
    ("flowchart LR\nsubgraph one\nA --> B\nend\nB --> C", 4),
    ("Ann:\n  - Bob\n  - Cy\nBob:\n  - Cy", 1),
    ("Ann:\n  - Bob\n  - Cy", 1),
    ("- source: a\n  target: b\n- source: b\n  target: c", 1),
    (">>graph6<<DQc", 1),
    ("G?zTb_", 1),
    ("Graph with 4 nodes and 3 edges", 1),
    ("EdgeView([(1, 2), (2, 3)])", 1),
    ("defaultdict(<class 'list'>, {1: [2], 2: [1]})", 1),
    ("[Pair(a=1, b=2), Pair(a=2, b=3)]", 1),
    // Syntax is left inside a name.
    ("Ann,Bob\nBob,!Cy", 2),
    ("Name,Avoid\nAnn,#REF!\nBob,#REF!\nCy,Ann", 2),
    // A state cannot hold a person with no name.
    ("graph {\na -- \"\" }", 2),
    ("{\"people\": [\"a\",\n\"\"], \"pairs\": []}", 2),
    // Rows give no people.
    ("Ann must not sit with Bob on the bus", 1),
    // A “person” is a heading, a count or an answer.
    ("Team A\nAnn\nBob\n\nTeam B\nCy\nDee", 1),
    ("Name,Colleague\nAnn,Bob\n\nProject,Person\nMoon,Cy", 4),
    ("1,Ann\n2,Bob\n3,Cy\n1,2\n2,3", 1),
    ("Ann,Bob\nBob,Cy\nAnn/Cy\nCy,Dee", 3),
    ("3\n1 2\n2 3\n3\n1 3", 1),
    ("5.5,Bob\nBob,Al", 1),
    ("Ann,yes\nBob,no\nCy,yes", 1),
    ("Name,Avoid\nAnn,Bob\nBob,\nCy,everyone", 4),
    ("Name,Avoid\nAnn,Bob\nBob,Dee\nCy,ditto", 4),
    // A cell names someone who is not listed.
    ("Name,Avoid\nAnn,Bob (sometimes)\nBob,\nCy,", 2),
    ("Name,Avoid\nAnn,Benjamn\nBenjamin,\nCy,Ann", 2),
    ("Name,Avoid\nAna Ruiz,Jose Perez\nEva Paz,\nJosé Pérez,", 2),
    ("Name,Avoid\nAna Ruiz,Jose Munoz\nJosé Muñoz,Luis Gil\nEva Paz,Inés Sanz", 2),
    ("Name,Avoid\nAna Ruiz,María José\nMaría José Luna,\nMaría José Paz,", 2),
    ("Name,Avoid\nAnn Lee,Bob\nBob Ray,\nBob Fox,", 2),
    ("Name,Avoid\nAnn Lee,Bob Ray Cy Dunn\nBob Ray,\nCy Dunn,", 2),
    // One name may be two people.
    ("Name,Class\nAnn Lee,5A\nBob Ray,5A\nAnn Lee,5B\nCy Dunn,5B", 4),
    ("Name,Date of birth,Project\nAnn,2001-01-02,Moon\nBob,2001-03-02,Moon\nAnn,2002-05-02,Sun", 4),
    // None of these is a plain list of pairs to keep apart.
    ("Keep apart from\nAnn Lee\nBob Ray\nCy Dunn", 1),
    ("Worked with:\nAnn Lee\nBob Ray\nCy Dunn", 1),
    ("Hi Sam,\n\nKeep apart:\nAnn & Bob\n\nThanks,\nJo", 1),
    ("Ann Lee\nBob Ray\nCy Dunn\nDi Fox\nThank you", 5),
    ("Ann Lee\nBob van der Berg\nTeam Blue\nDi de la Cruz\nEd Fox", 3),
    ("Ann,Bob\nBob,Cy\nDee y Eve", 3),
    ("Ann, Bob and Cy worked on the website.", 1),
    ("Ann, Bob and Cy built the site.\nDee, Eve and Ann built the app.", 1),
    ("Orion (Ann, Bob)\nLyra (Bob, Cy)", 1),
    ("Ann, Bob, Cy, Dee, Eve\nSeparate: Ann/Bob", 2),
    ("Ann, Bob, Cy, Dee, Eve\nSeparate: Ann/Bob, Cy/Dee", 2),
    ("Ann, Bob, Cy, Dee, Eve\nSeparate: Ann/Bob, Cy/Dee\nTogether: Eve/Ann", 2),
    ("Name\nAnn Lee\nBob Ray\nCy Dunn\nPlease check spelling", 5),
    ("Ann Lee*\nBob Ray\nCy Dunn\nDi Fox\n* new this term", 5),
    ("Alumno/a\tObservaciones\nMateo\tNo sentar con Hugo\nHugo\t", 2),
    ("Mateo,No sentar con Hugo\nHugo,Eva", 1),
    ("Ann\nBob\nCy\nDee\nEve\nIsla - new\nJo", 6),
    ("No.,Name,No.,Name\n1,Ann Lee,3,Cy Dunn\n2,Bob Ray,4,Di Fox", 1),
    ("Best friends:\nAnn & Bob\nCy & Dee", 1),
    // In a register, these name nobody for certain.
    ("Name,Avoid\nWilliam Lee,\nBenjamin Ray,Will\nCy Dunn,Ben", 3),
    ("Name,Avoid\nAnn,see notes\nBob,\nCy,Ann", 2),
    ("ID,Name,Avoid\n7,Ann,\n8,Bob,0007\n9,Cy,", 3),
    // Merged cells are saved as empty ones.
    ("Name,Team\nAnn,Red\nBob,\nCy,\nDee,Blue\nEve,", 3),
    ("Name,Worked with\nAnn,Bob\n,Cy", 3),
    ("Name,Project\nAnn,Moon\n,Sun\nBob,Sun", 3),
    // What is left out changes what the rows mean.
    ("Name,Notes\nAnn,keep away from Bob\nBob,\nCy,glasses", 2),
    ("Name,Avoid,Notes\nAnn,Bob,\nBob,,not with Cy\nCy,,", 3),
    ("Keep together 1,Keep together 2\nAnn,Bob\nCy,Dee", 1),
    ("# keep together\nAnn, Bob\nCy, Dee", 1),
    ("Ann, Bob\nCy, Dee # together", 2),
    ("Ann, Bob\nCy, Dee (together)", 2),
    ("Ann - Bob (keep together)\nCy - Dee", 1),
    ("Ann must not sit with Bob\nCy, Dee\nDee, Eve", 1),
];

#[test]
fn a_text_that_would_be_misread_is_refused_with_the_line() {
    let mut faults = Vec::new();
    for &(text, line) in REFUSED {
        match read(text) {
            Err(error) if error.code == ErrorCode::Syntax && error.position.is_some_and(|at| at.line == line) => {}
            other => faults.push(format!("{text:?} gave {:?}", other.map(|parsed| sorted_outline(&parsed)))),
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn namesakes_are_found_in_any_row_and_can_be_accepted_as_one_person() {
    let rows: String = (0..1000).map(|at| format!("Pupil{at},{}A,\n", at / 30)).collect();
    let text = format!("Name,Class,Avoid\nAnn,1B,Pupil1\n{rows}Ann,9B,Pupil2");
    let error = read(&text).unwrap_err();
    assert_eq!(error.position.map(|at| at.line), Some(1003));
    assert!(sorted_outline(&read_as(&text, &readings(&error)[0]).unwrap()).starts_with("Ann=Pupil1 / Ann=Pupil2"));
}

#[test]
fn a_quotation_mark_is_never_taken_as_the_declared_delimiter() {
    assert!(!read("sep=\"x\nAnn").is_ok_and(|parsed| parsed.reading.delimiter.as_deref() == Some("\"")));
}

#[test]
fn empty_cells_can_be_accepted_as_empty() {
    for (text, holds) in [("Name,Team\nAnn,Red\nBob,", "Ann / Bob"), ("Name,Avoid\nAnn,Bob\n,Cy", "Ann=Bob / Cy")] {
        let offered = readings(&read(text).unwrap_err());
        assert_eq!(sorted_outline(&read_as(text, &offered[0]).unwrap()), holds);
    }
}

#[test]
fn a_rule_in_a_list_of_names_is_called_a_sentence() {
    for text in ["Ann (not with Bob)\nBob", "Ann\nBob\nAnn not with Bob or Cy\nCy"] {
        let message = triptych_english::english(&read(text).unwrap_err().message);
        assert!(message.contains("looks like a sentence"), "{message}");
    }
}
