//! Ordinary spreadsheets that are easy to read as the wrong roster.

use triptych_roster::{Format, Reading};

use crate::{offered, read, read_as, sorted_outline};

const NAMES: &str = "Ann Lee / Bob Ray / Cy Dunn";
const MIXED: &str = "Ann+Cy / Ann=Bob";

const READ: &[(&str, &str)] = &[
    // One name a line.
    ("Student name\nAnn Lee\nBob Ray\nCy Dunn", NAMES),
    ("Class 7B\nAnn Lee\nBob Ray\nCy Dunn", NAMES),
    ("1\tAnn Lee\n2\tBob Ray\n3\tCy Dunn", NAMES),
    ("Lp.;Nazwisko;Imię\n1;Lee;Ann\n2;Ray;Bob\n3;Dunn;Cy", NAMES),
    ("Name\nLee, Ann\nRay, Bob", "Lee, Ann / Ray, Bob"),
    (
        "Name\nMaria de los Angeles Garcia de la Torre Ruiz\nBob Ray",
        "Bob Ray / Maria de los Angeles Garcia de la Torre Ruiz",
    ),
    ("Name,Vegetarian,Paid\nAnn Lee,yes,yes\nBob Ray,no,yes\nCy Dunn,yes,no", NAMES),
    ("Name,Surname,Class\nAnn,Lee,5A\nBob,Ray,5A\nCy,Dunn,5A", NAMES),
    ("Legal surname,Legal forename,Preferred forename\nLee,Ann,Annie\nRay,Bob,Bobby\nDunn,Cy,", NAMES),
    ("Jméno;Příjmení\nAnn;Lee\nBob;Ray\nCy;Dunn", NAMES),
    ("Прізвище;Ім'я\nLee;Ann\nRay;Bob\nDunn;Cy", NAMES),
    ("Name\nGirls\nAnn Lee\nBoys\nBob Ray\nCy Dunn", NAMES),
    ("Name,Mark\nAnn Lee,78\nBob Ray,65\nCy Dunn,90\nClass average,77.7", NAMES),
    ("Alumnos\n1- Ann Lee\n2- Bob Ray\n3.- Cy Dunn", NAMES),
    ("Class 5B\nTeacher: Mrs Fox\nAnn\nBob\nCy", "Ann / Bob / Cy"),
    ("Name,Notes\nAnn Lee,Sit near the front\nBob Ray,\nCy Dunn,glasses", NAMES),
    ("Person 1\nPerson 2\nPerson 3", "Person 1 / Person 2 / Person 3"),
    ("emp-1\nemp-2\nemp-3", "emp-1 / emp-2 / emp-3"),
    ("Student,Score\n    Points Possible,20\nAnn Lee,18\nBob Ray,9\nCy Dunn,7", NAMES),
    // Together and apart.
    ("Ann, Bob, Cy, Dee\nKeep apart: Ann, Bob", "Ann=Bob / Cy / Dee"),
    ("Ann, Bob, Cy\n\nKeep together:\nAnn, Cy\nKeep apart:\nAnn, Bob", MIXED),
    ("Al Li, Bo Ng, Cy Wu\nKeep apart: Al Li and Bo Ng", "Al Li=Bo Ng / Cy Wu"),
    ("Nombre,¿Con quién te gustaría trabajar?\nAna,Me da igual\nLuis,Ana", "Ana+Luis"),
    ("Name,Together with\nAnn,Bob", "Ann+Bob"),
    ("Name,Has to be with\nAnn,Bob", "Ann+Bob"),
    ("Name,Do not separate from\nAnn,Bob", "Ann+Bob"),
    ("Name,Classmate (keep together)\nAnn,Bob", "Ann+Bob"),
    ("Name,Not in the same group as\nAnn,Bob", "Ann=Bob"),
    ("Name,Has worked together with\nAnn,Bob", "Ann=Bob"),
    ("Naam;Niet samen met\nAnn;Bob", "Ann=Bob"),
    ("Élève;Veut être avec;À séparer de\nAnn;Cy;Bob\nBob;;\nCy;;", MIXED),
    (
        "Your name,Who would you like to sit with?,Who would you rather not sit with?\nAnn,Cy,Bob\nBob,,No one really\nCy,,",
        MIXED,
    ),
    ("Pupil 1,Pupil 2,Rule\nAnn,Bob,apart\nAnn,Cy,together", MIXED),
    ("Pupil 1,Pupil 2,Can sit together\nAnn,Bob,no\nAnn,Cy,yes", MIXED),
    ("Keep apart:\nAnn, Bob\nKeep together:\nAnn, Cy", MIXED),
    (r#"{"pairs": [["Ann", "Bob"]], "together": [["Ann", "Cy"]]}"#, MIXED),
    ("Name,Partner week 1,Partner week 2\nAnn,Bob,Cy", "Ann=Bob / Ann=Cy"),
    ("Nombre;No juntar con;No separar de\nAnn;Bob;Cy\nBob;ninguna;\nCy;;", MIXED),
    ("Estudiante;No puede ir con;Debe ir con\nAnn;Bob;Cy\nBob;;\nCy;;", MIXED),
    ("Alumna 1;Alumna 2;Regla\nAnn;Bob;separadas\nAnn;Cy;juntas", MIXED),
    ("Nombre;No con\nAnn;Bob y Cy\nBob;\nCy;", "Ann=Bob / Ann=Cy"),
    ("Nombre;No con\nAnn;Ortega y Gasset\nOrtega y Gasset;", "Ann=Ortega y Gasset"),
    ("Nombre,¿Con quién te gustaría sentarte?,¿Con quién NO quieres sentarte?\nAnn,Cy,Bob\nBob,,Nadie\nCy,,", MIXED),
    ("Naam;Niet bij;Graag bij\nAnn;Bob;Cy\nBob;;\nCy;;", MIXED),
    ("Student A,Student B,Reason\nAnn,Bob,fight\nCy,Dee,talk too much", "Ann=Bob / Cy=Dee"),
    // “And” in other languages.
    ("Separar:\nAnn y Bob\n\nJuntos:\nAnn y Cy", MIXED),
    ("Separar: Ann y Bob\nJuntos: Ann y Cy", MIXED),
    ("Ann: Bob y Cy\nBob: Cy", "Ann=Bob / Ann=Cy / Bob=Cy"),
    ("Equipo 1: Al, Bo y Cy\nEquipo 2: Di Paz y Ed Sol", "Al=Bo / Al=Cy / Bo=Cy / Di Paz=Ed Sol"),
    ("Equipo 1: Ana Paz, José Ortega y Gasset", "Ana Paz=José Ortega y Gasset"),
    ("Equipo 1: Al, Bo, María José y Cy", "Al=Bo / Al=Cy / Al=María José / Bo=Cy / Bo=María José / Cy=María José"),
    ("Ann\nBob\nCy\nDee\n\nNo pueden ir juntos:\nAnn y Bob", "Ann=Bob / Cy / Dee"),
    ("Trennen:\nAnn und Bob\n\nZusammen:\nAnn und Cy", MIXED),
    ("Ana Gil y Luis Paz\nEva Sol e Inés Rey", "Ana Gil=Luis Paz / Eva Sol=Inés Rey"),
    ("Nome;Non con\nAnn;Bob e Cy\nBob;\nCy;", "Ann=Bob / Ann=Cy"),
    ("Nombre\nJosé Ortega y Gasset\nAna Paz\nLuis Gil", "Ana Paz / José Ortega y Gasset / Luis Gil"),
    ("Ann Ortega y Gasset & Bob Souza e Silva", "Ann Ortega y Gasset=Bob Souza e Silva"),
    // Merged titles.
    ("Name,Keep with,,Avoid,\nAl,Bo,Cy,Di,Ed\nBo,,,,\nCy,,,,\nDi,,,,\nEd,,,,", "Al+Bo / Al+Cy / Al=Di / Al=Ed"),
    ("Name,Avoid,,Keep with,\nAl,Di,Ed,Bo,Cy\nBo,,,,\nCy,,,,\nDi,,,,\nEd,,,,", "Al+Bo / Al+Cy / Al=Di / Al=Ed"),
    ("Name,Avoid,\nName,1,2\nAnn,Bob,Cy\nBob,,\nCy,,", "Ann=Bob / Ann=Cy"),
    ("Name,Avoid,\n,1,2\nAnn,Bob,Cy\nBob,,\nCy,,", "Ann=Bob / Ann=Cy"),
    // Two surnames.
    ("Nombre;Apellido 1;Apellido 2\nAna;Gil;Paz\nLuis;Ruiz;", "Ana Gil Paz / Luis Ruiz"),
    ("Apellido paterno,Apellido materno,Nombre(s)\nGil,Paz,Ana\nRuiz,Sol,Luis", "Ana Gil Paz / Luis Ruiz Sol"),
    (
        "Primer nombre;Segundo nombre;Primer apellido;Segundo apellido;Equipo\nAna;Eva;Gil;Paz;Rojo\nAna;;Gil;Sol;Rojo",
        "Ana Gil Paz=Ana Gil Sol",
    ),
    ("First name,Last name,Colleague last name\nAnn,Lee,Ray\nCy,Dunn,Fox", "Ann Lee=Ray / Cy Dunn=Fox"),
    // Namesakes.
    ("ID,Name,ID,Name\n11,Ann,14,Bob\n12,Cy,19,Dee", "Ann=Bob / Cy=Dee"),
    ("Employee ID,Name,Project\n1,Ann,Moon\n2,Bob,Moon\n3,Ann,Sun\n2,Bob,Sun", "Ann (1)=Bob / Ann (3)=Bob"),
    ("Employee ID,Name,Project\n1,\"Lee, Ann, Jr.\",Moon\n2,Bob Ray,Moon", "Bob Ray=Lee, Ann, Jr."),
    ("Name,Employee ID,Colleague ID\nAnn,1,2\nBob,2,3", "1=2 / 2=3"),
    (
        "No.,Name,Project\n1,Ann,Moon\n2,Bob,Moon\n3,Ann,Sun\n4,Cy,Sun\n5,Bob,Mars\n6,Cy,Mars",
        "Ann=Bob / Ann=Cy / Bob=Cy",
    ),
    ("Name,Class\nAnn,Maths\nBob,Maths\nAnn,Art\nCy,Art", "Ann=Bob / Ann=Cy"),
    ("Name,Class\nAnn,5A\nBob,5A\nCy,5B\nAnn,6A\nBob,6B\nCy,6A", "Ann=Bob / Ann=Cy"),
    ("Name,Class,Avoid\nAnn,5A,Bob\nAnn,5a,Cy\nBob,5A,\nCy,5B,", "Ann=Bob / Ann=Cy"),
    // Spellings.
    ("Ann Lee,Bob Ray\nCy Dunn,ann lee", "Ann Lee=Bob Ray / Ann Lee=Cy Dunn"),
    ("Name,Project\nAnn,Venus\nBob,VENUS", "Ann=Bob"),
    ("Name,Avoid\nAnn Lee,Bob R.\nBob Ray,\nBob Fox,A. Lee", "Ann Lee=Bob Fox / Ann Lee=Bob Ray"),
    ("a,b\nA,b", "A=b / a=b"),
    ("graph { ann -- bob; Ann -- bob }", "Ann=bob / ann=bob"),
    (r#"[["ann", "bob"], ["Ann", "bob"]]"#, "Ann=bob / ann=bob"),
    // Cells that are no people and no teams.
    ("Name,Project\nAnn,Moon\nBob,Moon\nCy,Unassigned\nDee,Unassigned", "Ann=Bob / Cy / Dee"),
    ("Name,Project\nAnn,Moon\nBob,\nCy,Moon", "Ann=Cy / Bob"),
    ("Name,Project\nAnn,(none)\nBob,(none)", "Ann / Bob"),
    ("Name,Avoid\nClass 5A,\nAnn,Bob\nClass 5B,\nBob,No issues\nCy,0\nDee,OK", "Ann=Bob / Cy / Dee"),
    ("Class,Name\nClass 5A,\n,Ann\n,Bob\nClass 5B,\n,Cy", "Ann=Bob / Cy"),
    ("Project,Person\nMoon,Ann\nMoon,Vacant\nSun,Bob\nSun,Vacant", "Ann / Bob"),
    ("Name,Avoid\nAnn,No Min\nNo Min,\nCy,no conflicts", "Ann=No Min / Cy"),
    ("Project,Person\nMoon,Ann\nMoon,Bob\nMoon Total,2", "Ann=Bob"),
    (",Source,Target\n0,Ann,Bob\n1,Bob,Cy", "Ann=Bob / Bob=Cy"),
    ("Ann,Bob\nBob,Cy\nPage 1 of 2", "Ann=Bob / Bob=Cy"),
    ("Al: Bo, Cy, Di\nBo: Al, Ed, Jo", "Al=Bo / Al=Cy / Al=Di / Bo=Ed / Bo=Jo"),
    ("Al Li, Bo Ng\nEd Wu, Cy Fox\nJo Orr, Di Ray", "Al Li=Bo Ng / Cy Fox=Ed Wu / Di Ray=Jo Orr"),
    (
        "Al Li -> Bo Ng, Cy Wu, Di Fox\nEd Orr -> Bo Ng, Cy Wu, Di Fox",
        "Al Li=Bo Ng / Al Li=Cy Wu / Al Li=Di Fox / Bo Ng=Ed Orr / Cy Wu=Ed Orr / Di Fox=Ed Orr",
    ),
    ("Week 1\nGroup A: Al, Bo\nWeek 2\nGroup A: Al, Cy", "Al=Bo / Al=Cy"),
    ("Alumnos: Ana, Luis, Eva\nSeparar:\nAna y Luis", "Ana=Luis / Eva"),
    ("Al Li,Ed Orr the younger\nAl Li,Bo Ng", "Al Li=Bo Ng / Al Li=Ed Orr the younger"),
    ("Room 1: Ann, Bob\nRoom 2: Cy, Dee", "Ann=Bob / Cy=Dee"),
    ("Name,Colleague 1,Colleague 2\nA,N,\nB,N,A", "A=B / A=N / B=N"),
    ("1- 2\n2- 3", "1=2 / 2=3"),
    ("Name,Xyz\nAnn-Bob,Cy[[", "Ann-Bob"),
    ("Person 1,Person 2,Hours\nPerson 1,Person 3,4\nPerson 2,Person 3,5", "Person 1=Person 3 / Person 2=Person 3"),
    // Names that look like formulas or values.
    ("Name,Avoid\n'=1+1,Bob\nBob,Al; =1+1\nAl,", "=1+1=Bob / Al=Bob"),
    ("=1+1,Bob\nBob,Al", "=1+1=Bob / Al=Bob"),
    ("\"=1+1\",Bob\nBob,Al", "=1+1=Bob / Al=Bob"),
    ("al@example.org,Bob\nBob,Cy", "Bob=Cy / Bob=al@example.org"),
    ("Name;Worked with;Year\nZoë;Bob;2020\nBob;+44;2021\n+44;Zoë;2021", "+44=Bob / +44=Zoë / Bob=Zoë"),
    ("Name,Avoid\nAnn,=1+1\nBob,Ann\n@cmd,", "=1+1=Ann / @cmd / Ann=Bob"),
    ("Mentor,Mentee\nAnn,Bob\nCy,Dee", "Ann=Bob / Cy=Dee"),
    // Other marks between two names.
    ("1 and 2\n2 and 3", "1=2 / 2=3"),
    ("Ann/Bob\nBob/Cy", "Ann=Bob / Bob=Cy"),
    ("Ann,Bob,2025-07-14\nAnn,Cy,2025-05-15", "Ann=Bob / Ann=Cy"),
    ("Ann Lee,Bob Fox-Orr,2025-07-14\nAnn Lee,Cy Ng,2025-05-15", "Ann Lee=Bob Fox-Orr / Ann Lee=Cy Ng"),
    ("Ann Bob 8.5\nCy Dee 0.5", "Ann=Bob / Cy=Dee"),
    (
        "Team Red: Person 2, Person 1, Person 4\nTeam Blue: Person 2, Person 4",
        "Person 1=Person 2 / Person 1=Person 4 / Person 2=Person 4",
    ),
];

#[test]
fn each_gives_the_right_roster_and_so_does_its_reading() {
    let mut faults = Vec::new();
    for &(text, holds) in READ {
        let found = read(text)
            .and_then(|parsed| Ok([sorted_outline(&parsed), sorted_outline(&read_as(text, &parsed.reading)?)]));
        if !found.as_ref().is_ok_and(|both| both == &[holds; 2]) {
            faults.push(format!("{text:?} gave {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Text with two meanings, and the one that is easily missed.
const ASKED: &[(&str, &str)] = &[
    ("Ann Lee\nBob Ray\nCy Dunn", NAMES),
    ("Lee, Ann\nRay, Bob\nDunn, Cy", "Dunn, Cy / Lee, Ann / Ray, Bob"),
    ("Ann Lee\nBob Ray\nCy Fox-Ray", "Ann Lee / Bob Ray / Cy Fox-Ray"),
    ("Ann Lee\nBo Fox-Orr\nCy Ng\nDi Day-Ray\nEd Li", "Ann Lee / Bo Fox-Orr / Cy Ng / Di Day-Ray / Ed Li"),
    (
        "Al,Fox\nBo,Ng\nCy,Li\nDi,Wu\nEd,Orr\nJo,Ito\nMo,Ray\nVi,Lee",
        "Al Fox / Bo Ng / Cy Li / Di Wu / Ed Orr / Jo Ito / Mo Ray / Vi Lee",
    ),
    ("Ann Lee Bob Ray\nBob Ray Cy Fox", "Ann Lee=Bob Ray / Bob Ray=Cy Fox"),
    ("Ann Bob Moon\nBob Cy Sun", "Ann=Bob / Bob=Cy"),
    ("Name,Avoid\nAnn Lee,\"Ray, Bob\"", "Ann Lee=Ray, Bob"),
    ("Name,Friend\nAnn,Bob", "Ann+Bob"),
    ("Name,Happy with\nAnn,Bob", "Ann+Bob"),
    ("Name,Request\nAnn,Bob\nBob,Ann", "Ann+Bob"),
    ("Name,With,Not with\nAnn,Cy,Bob\nBob,,\nCy,,", MIXED),
    ("Ann,Red\nBob,Red\nCy,Blue\nDee,Blue", "Ann=Bob / Cy=Dee"),
    ("Ann,Red\nBob,Blue\nCy,Red", "Ann=Cy / Bob"),
    ("Lions: Al, Bo, Cy\nTigers: Bo, Di, Ed", "Al=Bo / Al=Cy / Bo=Cy / Bo=Di / Bo=Ed / Di=Ed"),
    ("Apollo: Al Li, Bo Ng\nGemini: Bo Ng, Cy Wu", "Al Li=Bo Ng / Bo Ng=Cy Wu"),
    ("chess: al, bo, cy\nart: bo, di\nchoir: al, bo, di", "al=bo / al=cy / al=di / bo=cy / bo=di"),
    ("Al Li: Apollo\nBo Ng: Apollo\nCy Wu: Zeus", "Al Li=Bo Ng / Cy Wu"),
    (
        "Al Li: Apollo\nBo Ng: Zeus, Apollo\nCy Wu: Zeus\nDi Orr: Zeus",
        "Al Li=Bo Ng / Bo Ng=Cy Wu / Bo Ng=Di Orr / Cy Wu=Di Orr",
    ),
    ("Al: Moon\nBo: Moon, Sun\nCy: Sun\nDi: Mars\nEd: Mars", "Al=Bo / Bo=Cy / Di=Ed"),
    ("Al: 1\nBo: 2\nCy: 1\nDi: 2", "Al=Cy / Bo=Di"),
    ("Al: Moon\nBo: moon\nAl: Sun\nCy: Sun\nDi:", "Al=Bo / Al=Cy / Di"),
    (
        "Al Li: Chess Club\nBo Ng: Chess Club\nCy Wu: Chess Team\nDi Orr: Art Club\nEd Fox: Art Club",
        "Al Li=Bo Ng / Cy Wu / Di Orr=Ed Fox",
    ),
    ("Al: Moon, Sun, Mars\nBo: Moon, Vega, Orion\nCy: Lyra, Draco, Vega", "Al=Bo / Bo=Cy"),
    ("Apollo: Al, Bo\nZeus: Bo, Cy\nHera: Cy, Al", "Al=Bo / Al=Cy / Bo=Cy"),
    ("Al: Team A\nBo: Team B\nCy: Team A", "Al=Cy / Bo"),
    ("Al: Moon\nBo: Sun\nCy: Sun\nDi: Moon", "Al=Di / Bo=Cy"),
    ("Red: Al, Bo\nBlue: Cy, Di", "Al=Bo / Cy=Di"),
    ("Bus A: Al, Bo\nBus B: Cy, Di", "Al=Bo / Cy=Di"),
    ("Red table - Al, Bo\nBlue table - Cy, Di", "Al=Bo / Cy=Di"),
    ("GIL PAZ, Eva\nSOL REY, Hugo\nRUIZ MAR, Ana Luz", "GIL PAZ, Eva / RUIZ MAR, Ana Luz / SOL REY, Hugo"),
    ("Boys,Girls\nTom,Amy\nBen,Eva", "Amy=Eva / Ben=Tom"),
    ("Pupil,SEN,EAL\nAnn Lee,Y,N\nBob Ray,N,Y\nCy Dunn,Y,Y", NAMES),
    ("Table 1\tTable 2\tTable 3\nAl\tBo\tCy\nDi\tEd\tJo", "Al=Di / Bo=Ed / Cy=Jo"),
    ("Al <a@x.org>; Bo <b@x.org>; Cy <c@x.org>", "Al <a@x.org> / Bo <b@x.org> / Cy <c@x.org>"),
    ("Badge,Name,Project\n101,Ann,Moon\n102,Bob,Moon\n103,Ann,Sun\n104,Cy,Sun", "Ann (101)=Bob / Ann (103)=Cy"),
    ("Name,Project code,Project\nAnn,P1,Moon\nBob,P1,Moon\nCy,P2,Moon", "Ann=Bob / Cy"),
];

#[test]
fn a_second_meaning_is_offered() {
    for &(text, holds) in ASKED {
        let offered = offered(text, &read(text).expect_err(text));
        assert!(offered.iter().any(|own| own == holds), "{text:?} offers {offered:?}");
    }
}

#[test]
fn a_placeholder_is_no_team() {
    for cell in ["TBC", "No team", "To be confirmed", "Not yet allocated", "Sin asignar", "???", "(blank)"] {
        let text = format!("Name,Team\nAnn,Red\nBob,Red\nCy,{cell}\nDee,{cell}");
        assert_eq!(sorted_outline(&read(&text).unwrap()), "Ann=Bob / Cy / Dee", "{cell}");
    }
}

#[test]
fn a_count_below_the_table_is_nobody() {
    for line in ["Total: 3", "Total 3", "Total pupils: 3", "Total students,3", "Number of pupils: 3", "3 pupils"] {
        let text = format!("Teacher: Mrs Lee\nRoom: 12\n\nName,Avoid\nAnn,Bob\nBob,\nCy,Ann\n{line}");
        assert_eq!(sorted_outline(&read(&text).unwrap()), "Ann=Bob / Ann=Cy", "{line}");
    }
}

#[test]
fn a_row_means_the_same_wherever_it_stands() {
    for last in ["Ann,Bob;Cy", "Ann,\"Bob, Cy\"", "Ann,Bob and Cy"] {
        for before in [1, 400, 3000] {
            let rows: String = (0..before).map(|at| format!("A{at},B{at}\n")).collect();
            let found = sorted_outline(&read(&format!("Name,Worked with\n{rows}Bob,Cy\n{last}")).unwrap());
            assert!(found.ends_with("Ann=Bob / Ann=Cy / Bob=Cy"), "{last} after {before} rows");
        }
    }
}

#[test]
fn the_teams_format_takes_a_label_as_the_team() {
    let teams = Reading { format: Some(Format::Teams), ..Reading::default() };
    let parsed = read_as("Moon: Al Li, Bo Ng\nSun: Al Li, Cy Wu\nMars: Bo Ng, Di Orr", &teams).unwrap();
    assert_eq!(sorted_outline(&parsed), "Al Li=Bo Ng / Al Li=Cy Wu / Bo Ng=Di Orr");
}

#[test]
fn teams_in_blocks_are_not_read_as_one_list() {
    for text in [
        "## Moon\n* Al\n* Bo\n\n## Sun\n* Cy",
        "# Moon\nAl\nBo\n# Sun\nCy",
        "Moon\n- Al\n- Bo\nSun\n- Cy",
        "Moon\n1. Al\n2. Bo",
        "# Teams\n\n## Moon\n1. Al\n2. Bo\n\n## Sun\n1. Cy",
        "1. Moon\n   - Al\n   - Bo\n2. Sun\n   - Cy",
    ] {
        let error = read(text).expect_err(text);
        assert!(triptych_english::english(&error.message).contains("which of the lines below"), "{text:?}: {error}");
    }
    for text in [
        "# Trip\n- Al\n- Bo\n- Cy\n# end",
        "# Boys\nAl\nBo\n# Girls\nCy",
        "# in May\nAl\nBo\n# joined late\nCy",
        "Al\n  Bo\n  Cy",
        "# Trip\n# in May\nAl\nBo\nCy",
    ] {
        assert_eq!(sorted_outline(&read(text).expect(text)), "Al / Bo / Cy");
    }
}

#[test]
fn blocks_of_full_names_are_not_cut_into_pairs() {
    assert!(read("# Moon\nAl Li\nBo Ng\n# Sun\nCy Wu").is_err());
}

#[test]
fn a_shared_co_worker_is_no_team() {
    for (text, holds) in [
        ("Al Li: Di Orr\nBo Ng: Di Orr\nCy Wu: Ed Fox", "Al Li=Di Orr / Bo Ng=Di Orr / Cy Wu=Ed Fox"),
        (
            "Ed: Cy, Al\nAl: Di, Bo\nJo: Cy, Al\nMo: Cy, Al",
            "Al=Bo / Al=Di / Al=Ed / Al=Jo / Al=Mo / Cy=Ed / Cy=Jo / Cy=Mo",
        ),
    ] {
        assert_eq!(sorted_outline(&read(text).expect(text)), holds);
    }
}

#[test]
fn comments_and_checkboxes_leave_a_list_whole() {
    for text in ["Al # new\nBo\nCy", "- [x] Al\n- [ ] Bo\n- [X] Cy"] {
        assert_eq!(sorted_outline(&read(text).expect(text)), "Al / Bo / Cy");
    }
}

#[test]
fn a_pair_below_a_list_does_not_keep_an_old_spelling() {
    let with = |name: &str, pair: &str| read(&format!("Maria Gil\n{name}\nZoe Hill\nKen Ito\nLi Wei\n{pair}"));
    for pair in ["Tom Baker,Zoe Hill", "Zoe Hill,Tom Baker"] {
        for name in ["Tommy Baker", "Tom Barker"] {
            let message = triptych_english::english(&with(name, pair).expect_err(name).message);
            assert!(message.contains(name) && message.contains("Tom Baker"), "{message}");
        }
        assert_eq!(with("Tom Baker", pair).unwrap().roster.people(), 5);
        let notes = with("Sam Cole", pair).unwrap().notes;
        assert!(notes.iter().any(|note| note.finding == triptych_roster::Finding::NotListed));
    }
}
