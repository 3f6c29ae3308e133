//! Roles, exact names and encodings.

use triptych_core::ErrorCode;
use triptych_roster::{Finding, Format, Reading, Role, read_bytes};

use crate::{read, read_as, sorted_outline};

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
fn roles_say_what_each_column_holds() {
    use Role::*;
    let cases: [(&[Role], &str, &str); 5] = [
        (&[Person, Apart, Together], "Ann,Bob,Cy", "Ann+Cy / Ann=Bob"),
        (&[LastName, FirstName, Team], "Lee,Ann,Red\nRay,Bob,Red", "Ann Lee=Bob Ray"),
        (&[Id, Person, Apart], "7,Ann,9\n8,Ann,\n9,Bob,", "Ann (7)=Bob / Ann (8)"),
        (&[Ignore, Members], "Red,Ann;Bob;Cy", "Ann=Bob / Ann=Cy / Bob=Cy"),
        (&[Person, Person, Rule], "Ann,Bob,together\nBob,Cy,apart", "Ann+Bob / Bob=Cy"),
    ];
    for (roles, text, holds) in cases {
        let reading = Reading { roles: Some(roles.into()), delimiter: Some(",".into()), ..Reading::default() };
        assert_eq!(sorted_outline(&read_as(text, &reading).unwrap()), holds);
    }
    let nobody = Reading { roles: Some(vec![Team, Ignore]), ..Reading::default() };
    assert_eq!(read_as("a,b", &nobody).unwrap_err().code, ErrorCode::Invalid);
}

#[test]
fn exact_names_keep_spellings_apart() {
    let exact = Reading { exact_names: Some(true), ..Reading::default() };
    for (text, merged, apart) in [
        ("Ann,Bob\nBob,ann", "Ann=Bob", "Ann=Bob / Bob=ann"),
        ("1,2\n2.0,3", "1=2 / 2=3", "1=2 / 2.0=3"),
        ("Name,Avoid\nAnn Lee,Bob\nBob Ray,", "Ann Lee=Bob Ray", "Ann Lee=Bob / Bob Ray"),
        ("Name,Team\nAnn,Moon\nBob,MOON", "Ann=Bob", "Ann / Bob"),
    ] {
        let parsed = read(text).unwrap();
        assert_eq!(sorted_outline(&parsed), merged);
        assert!(parsed.notes.iter().any(|note| matches!(note.finding, Finding::SameSpelling | Finding::ShortName)));
        assert_eq!(sorted_outline(&read_as(text, &exact).unwrap()), apart);
    }
}

#[test]
fn national_code_pages_are_detected_or_can_be_named() {
    for (label, a, b, c) in [
        ("windows-1250", "Łukasz Wiśniewski", "Małgorzata Dąbrowska", "Paweł Woźniak"),
        ("windows-1251", "Анна Иванова", "Борис Смирнов", "Вера Кузнецова"),
        ("windows-1253", "Γιώργος Παπαδόπουλος", "Ελένη Νικολάου", "Μαρία Γεωργίου"),
        ("GBK", "张伟", "王芳", "李秀英"),
        ("Shift_JIS", "山田さくら", "佐藤ひろし", "鈴木一郎"),
    ] {
        let text = format!("Name;Worked with\r\n{a};{b}\r\n{b};{c}\r\n");
        let (bytes, ..) = encoding_rs::Encoding::for_label(label.as_bytes()).unwrap().encode(&text);
        for encoding in [None, Some(label.into())] {
            let wanted = Reading { encoding, ..Reading::default() };
            let parsed = read_bytes(&bytes, &wanted, str::to_owned).unwrap();
            assert_eq!([0, 1, 2].map(|person| parsed.roster.name(person)), [a, b, c]);
            assert_eq!(parsed.reading.encoding.as_deref(), Some(label));
            assert_eq!(parsed.notes.iter().any(|note| note.finding == Finding::Encoding), wanted.encoding.is_none());
        }
    }
    let unknown = Reading { encoding: Some("klingon".into()), ..Reading::default() };
    assert_eq!(read_bytes(b"a,b", &unknown, str::to_owned).unwrap_err().code, ErrorCode::Invalid);
}

#[test]
fn spaces_among_tabs_give_no_reading_that_cannot_be_passed_back() {
    let text = "e\nAnn,Lee,Bo and \nToect\tPersct\tPersoKeep apart fromCyson\nA\tnnXX\n\tozzzzzzzzzzzzzzzb\nY\tCy\n";
    assert!(read(text).ok().is_none_or(|parsed| read_as(text, &parsed.reading).unwrap().roster == parsed.roster));
}

#[test]
fn one_row_that_is_asked_for_as_a_matrix_is_not_read_as_pairs() {
    let roles = Some(vec![Role::Person, Role::Apart]);
    let error = read_as("Ann,Bob", &Reading { roles, ..Reading::of(Format::Matrix) }).unwrap_err();
    assert_eq!(error.code, ErrorCode::Syntax);
}

#[test]
fn a_detected_matrix_keeps_its_labels_when_it_is_asked_for() {
    let text = "\u{c}-2 @h74-bRound 1紙?*-`0 1pl:r0 1 0\n1 0sep=0 1 0\u{8}ers * ";
    let found = read(text).unwrap();
    assert_eq!(found.reading.format, Some(Format::Matrix));
    assert_eq!(read_as(text, &found.reading).unwrap().roster, found.roster);
}

#[test]
fn returned_roles_cover_every_member_of_a_team() {
    let text = format!("$ 3\n1 1 أأ ={} ", "ک".repeat(119));
    let found = read(&text).unwrap();
    assert_eq!(found.roster.pairs().len(), 3);
    assert_eq!(read_as(&text, &found.reading).unwrap().roster, found.roster);
}

#[test]
fn a_returned_reading_does_not_fit_a_list_that_was_refused() {
    let text = "m=ldpeoayut-solrue,peoayut-solrue,((,∵鸵";
    let found = read(text).unwrap();
    assert_eq!(read_as(text, &found.reading).unwrap().roster, found.roster);
}

#[test]
fn the_reading_of_a_single_odd_row_can_be_passed_back() {
    let wanted = Reading { format: Some(Format::Pairs), delimiter: Some("-".into()), ..Reading::default() };
    let parsed = read_as("Ann: ,Bob", &wanted).unwrap();
    assert_eq!(read_as("Ann: ,Bob", &parsed.reading).unwrap().roster, parsed.roster);
}

#[test]
fn a_name_with_two_rows_gets_a_note() {
    let is_noted = |text| read(text).unwrap().notes.iter().any(|note| note.finding == Finding::ListedTwice);
    assert!(is_noted("Name,Avoid\nSam,Bob\nBob,\nSam,") && is_noted("Name\nSam\nBob\nSam"));
    assert!(!is_noted("Name,Avoid\nSam,Bob\nSam,Cy\nBob,\nCy,"));
}

#[test]
fn two_rules_for_one_pair_are_refused_but_a_team_has_exceptions() {
    let error = read("Name,Avoid,Keep with\nAnn,Bob,\nBob,,Ann\nCy,,").unwrap_err();
    assert!(triptych_english::english(&error.message).starts_with("One rule keeps “Ann” and “Bob” apart"));
    let parsed = read("Name,Project,Keep with\nAnn,Moon,Bob\nBob,Moon,\nCy,Moon,").unwrap();
    assert_eq!(sorted_outline(&parsed), "Ann+Bob / Ann=Cy / Bob=Cy");
}

#[test]
fn an_invisible_item_of_a_list_is_nobody() {
    assert_eq!(sorted_outline(&read("Name,Avoid\nAnn,Bob;\u{ad};Cy").unwrap()), "Ann=Bob / Ann=Cy");
}

#[test]
fn a_reading_is_described_even_if_no_column_has_a_role() {
    let roles = Some(vec![Role::Ignore, Role::Members]);
    let reading = Reading { format: Some(Format::Pairs), header: Some(true), roles, ..Reading::default() };
    let parsed = read_as("Ann,Bob\n", &Reading { delimiter: Some(";".into()), ..reading }).unwrap();
    let described = triptych_roster::wording::describe(&parsed.reading, parsed.preview.as_ref());
    assert_eq!(triptych_english::english(&described), "a list of pairs");
}

#[test]
fn a_matrix_that_lacks_rows_says_so() {
    let roles = Some(vec![Role::Mark, Role::Together, Role::Mark, Role::Together]);
    let reading = Reading { format: Some(Format::Matrix), roles, ..Reading::default() };
    let notes = read_as("zzzzzzzzBob>>, Cy\",\n", &reading).unwrap().notes;
    assert!(notes.iter().any(|note| note.finding == Finding::LabelsDiffer));
}
