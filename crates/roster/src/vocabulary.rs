//! The words that headings, titles and rules use. They are English, with the commonest of a few other languages.

use std::sync::LazyLock;

use triptych_core::trips::Names;

use crate::text::{among, fold, has_any, is_capital, is_symbol, is_whole, start_of, stem, words};

const PERSON: u32 = 1;
const RELATION: u32 = 1 << 1;
const FRIEND: u32 = 1 << 2;
const NAME: u32 = 1 << 3;
const FIRST: u32 = 1 << 4;
const LAST: u32 = 1 << 5;
const TEAM: u32 = 1 << 6;
const DEPARTMENT: u32 = 1 << 7;
const MANAGER: u32 = 1 << 8;
const ID: u32 = 1 << 9;
const DETAIL: u32 = 1 << 10;
const ROUND: u32 = 1 << 11;
const APART: u32 = 1 << 12;
const TOGETHER: u32 = 1 << 13;
const WITH: u32 = 1 << 14;
const WISH: u32 = 1 << 15;
const NOT: u32 = 1 << 16;
const PAST: u32 = 1 << 17;
const TITLE: u32 = 1 << 18;
const FILLER: u32 = 1 << 19;
const UNKNOWN: u32 = 1 << 20;

/// A word may be in several lists. Plurals in -s need no entry.
const WORDS: [(u32, &str); 23] = [
    (
        PERSON,
        "person people employee worker staff member student pupil child children kid learner participant attendee \
        guest traveller traveler player user author actor character camper volunteer source target src dst dest \
        destination from to node vertex vertices who mitarbeiter schüler teilnehmer mitglieder personne employé élève \
        membre persona empleado alumno alumna estudiante miembro integrante aluno uczeń pracownik osoba ученик сотрудник 学生 员工",
    ),
    (
        RELATION,
        "colleague coworker partner mate teammate classmate collaborator neighbour neighbor whom kollege kollegen \
        collègue compañero paired partnered wem qui quién",
    ),
    (FRIEND, "friend buddy buddies spouse sibling twin roommate freund freunde wunschpartner ami amigo"),
    (NAME, "name nom nombre naam nome navn namn név фио 姓名 名字 氏名 名前"),
    (FIRST, "first given"),
    (LAST, "last family"),
    (
        FIRST | NAME,
        "firstname forename vorname prénom prenom voornaam imię имя ім jméno keresztnév förnamn fornavn etunimi prenume",
    ),
    (
        LAST | NAME,
        "lastname surname nachname familienname apellido cognome sobrenome achternaam nazwisko фамилия прізвище příjmení vezetéknév efternamn etternavn efternavn sukunimi soyad",
    ),
    (
        TEAM,
        "team project group squad crew committee projekt projet proyecto projeto progetto gruppe groupe grupo gruppo \
        groep équipe equipo equipe grupa zespół проект группа команда 项目 小组 团队 boys girls women niños niñas \
        chicos chicas",
    ),
    (
        DEPARTMENT,
        "department dept class classes course club office unit division company client event shift site job task \
        assignment meeting film movie paper klasse classe clase klasa abteilung класс отдел 部门 班级",
    ),
    (MANAGER, "manager supervisor boss lead leader captain mentor teacher owner"),
    (ID, "id no nr number code email mail key username upn"),
    (
        DETAIL,
        "weight date since until year month day week time timestamp start end started ended hour share count total \
        value score note comment remark type kind label role title status index row age gender sex phone location city \
        address duration strength relation relationship description size reason rule constraint birth birthday dob \
        salary grade level parent guardian contact nickname middle initial suffix allergies diet dietary vegetarian consent paid present \
        attending datum fecha observaciones notas comentario bemerkung bemerkungen remarque",
    ),
    (ROUND, "round week term session day rotation semester group table"),
    (
        APART,
        "apart avoid separate separated separation split conflict clash clashes exclude excluded exclusion enemy \
        enemies rival dislike fight argue without incompatible different away getrennt trennen séparer séparé séparés éviter separar \
        separarse separado separada conflicto evitar osobno отдельно 分开",
    ),
    (TOGETHER, "together same zusammen ensemble junto junta juntar insieme samen razem вместе 一起"),
    (WITH, "with next near beside mit neben avec con com met bij"),
    (
        WISH,
        "keep kept sit seat stay go travel be put place pair group room share ride must should need want wish like \
        prefer preferred preference request requested choice well along sitting seated bleiben garder rester möchte sitzen veut \
        doit être quiere puede debe ir estar sentar sentarse sentarte quieres gustaría gerne graag",
    ),
    (NOT, "not never no cannot don doesn can won mustn shouldn nicht pas sans jamais non não nunca niet nie не 不"),
    (
        PAST,
        "worked past previous previously former before already sat been was had shared collaborated authored teamed \
        gearbeitet arbeitete travaillé trabajó trabajado lavorato",
    ),
    (
        TITLE,
        "history list pair pairing edge report export exported roster register sheet table generated printed created \
        updated confidential matrix worked coworker colleague record row data overview graph flowchart diagram liste \
        lista",
    ),
    (
        FILLER,
        "of the and or in on at as by is do does would work working other full co second third left right one two",
    ),
    (
        FILLER,
        "our my your you has have get all for best legal de du des la del primer segundo paterno materno completo и я",
    ),
];

/// The classes of one word.
fn classes_of(word: &str) -> u32 {
    static TABLE: LazyLock<(Names, Vec<u32>)> = LazyLock::new(|| {
        let (mut names, mut classes) = (Names::default(), Vec::new());
        for (class, word) in WORDS.iter().flat_map(|(class, list)| list.split(' ').map(move |word| (class, word))) {
            let number = names.number(&fold(word)) as usize;
            classes.resize(classes.len().max(number + 1), 0);
            classes[number] |= class;
        }
        (names, classes)
    });
    let (word, (names, classes)) = (fold(word), &*TABLE);
    let number = names.find(&word).or_else(|| names.find(word.strip_suffix('S')?));
    number.map_or(UNKNOWN, |number| classes[number as usize])
}

/// The classes of all the words but numbers and single letters.
fn classes(text: &str) -> u32 {
    let words = words(text);
    let class = |(at, word): (usize, &&str)| match *word {
        _ if is_symbol(word) => 0,
        // These are negative only as in “can't”.
        _ if among(word, "can don won") && words.get(at + 1) != Some(&"t") => UNKNOWN,
        // Before a verb this is never short for “number”.
        _ if among(word, "no")
            && words.get(at + 1).is_some_and(|next| classes_of(next) & (APART | TOGETHER | WISH) != 0) =>
        {
            NOT
        }
        _ => classes_of(word),
    };
    words.iter().enumerate().map(class).fold(0, |all, class| all | class)
}

/// What a row asks for its people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    Apart,
    Together,
}

/// The rule that a phrase states: “Keep with”, “Must not sit next to”, “Do not separate”, “Worked together”.
pub fn rule(text: &str) -> Option<Rule> {
    let all = classes(text);
    let has = |class: u32| all & class != 0;
    match () {
        _ if has(APART) && has(NOT) && !has(WITH | ID) => Some(Rule::Together),
        _ if has(APART) || has(WITH | TOGETHER) && has(NOT | PAST) => Some(Rule::Apart),
        _ if has(TOGETHER) || has(WITH) && has(WISH) => Some(Rule::Together),
        // “Preferred partner”, but not “Group partner”.
        _ if has(FRIEND | RELATION) && has(WISH) && !has(TEAM | PAST) => Some(Rule::Together),
        _ => None,
    }
}

/// The rule in a cell of a column of rules, where one word is enough.
pub fn rule_in_cell(text: &str) -> Option<Rule> {
    rule(text).or(match classes(text) {
        FRIEND | WITH => Some(Rule::Together),
        _ if among(text, "+ must like likes keep pair") => Some(Rule::Together),
        _ if among(text, "- cannot never not") => Some(Rule::Apart),
        _ => None,
    })
}

/// What a column holds, to judge by its heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Person,
    FirstName,
    LastName,
    /// A person's number or address.
    Id,
    /// “ID” or “No.”, which may only count the rows.
    Number,
    Apart,
    Together,
    /// People whom the row's person may have to be kept from, or with. The reader asks which.
    Friend,
    /// Someone who may be a co-worker, or may only be listed beside one.
    Manager,
    Team,
    /// A grouping that serves if there is no team.
    Department,
    Rule,
    /// A weight, a date or the like.
    Detail,
    Unknown,
}

fn without_remark(heading: &str) -> &str {
    heading.split_once(" (").map_or(heading, |(front, _)| front)
}

/// Every word has to be one that headings use, or "Ann Friend" would be a heading.
pub fn is_heading(text: &str) -> bool {
    let all = classes(without_remark(text));
    text == "#"
        || !has_any(without_remark(text), b",;|\t{[")
            && all & UNKNOWN == 0
            && (all & !(FILLER | WISH | NOT | PAST | TITLE) != 0 || kind(text) == Kind::Person)
}

/// "Name" or "Values", but not "Person 1", which may be somebody.
pub fn is_heading_word(text: &str) -> bool {
    is_heading(text) && stem(text).is_none()
}

/// The kind of a column under this heading.
pub fn kind(heading: &str) -> Kind {
    let (whole, heading) = (heading, without_remark(heading));
    let all = classes(heading);
    let has = |class: u32| all & class != 0;
    // The rule may be in the remark, as in “Classmate (keep together)”.
    let rule = rule(heading).or_else(|| rule(whole).filter(|_| has(RELATION | FRIEND | WITH)));
    let is_numbered_round = has(ROUND) && !has(TEAM | PERSON | RELATION) && rule.is_none() && stem(heading).is_some();
    // “Partner week 1” holds people, and “Keep apart reason” does not.
    let is_about_people = has(WITH) || rule.is_some() && has(WISH) || has(RELATION) && has(ROUND);
    let is_part_of_name = has(NAME) && has(FIRST) != has(LAST) && !has(UNKNOWN | MANAGER);
    // In “Happy with” or “Likes”, nothing that is known says which way it is meant.
    let is_unclear = has(FRIEND) || has(WITH) && has(UNKNOWN) && !has(RELATION) || among(heading, "likes wishes");
    match () {
        _ if heading == "#" => Kind::Number,
        _ if is_numbered_round => Kind::Unknown,
        _ if has(DETAIL) && !is_about_people => Kind::Detail,
        _ if rule == Some(Rule::Together) => Kind::Together,
        _ if is_part_of_name && has(FIRST) => Kind::FirstName,
        _ if is_part_of_name => Kind::LastName,
        // “Segundo nombre” is a middle name.
        _ if has(NAME) && words(heading).iter().any(|word| among(word, "segundo")) => Kind::Detail,
        _ if has(RELATION) && has(ID) && !has(UNKNOWN) => Kind::Id,
        _ if has(NOT) && has(WISH) && !has(ID) => Kind::Apart,
        _ if is_unclear && rule.is_none() => Kind::Friend,
        _ if rule.is_some() || has(RELATION | WITH) => Kind::Apart,
        _ if has(UNKNOWN) && has(ID) && !has(TEAM | DEPARTMENT | MANAGER) => Kind::Number,
        _ if has(UNKNOWN) => Kind::Unknown,
        _ if has(MANAGER) => Kind::Manager,
        _ if has(PERSON) && has(ID) => Kind::Id,
        _ if has(PERSON) => Kind::Person,
        _ if has(TEAM) && !has(ID) => Kind::Team,
        _ if has(TEAM | DEPARTMENT) => Kind::Department,
        _ if has(ID) && words(heading).iter().any(|word| among(word, "email mail")) => Kind::Id,
        _ if has(ID) => Kind::Number,
        _ if has(NAME) && has(WISH) => Kind::Detail,
        _ if has(NAME) || among(heading, "second left right") => Kind::Person,
        _ if all == FIRST => Kind::FirstName,
        _ if all == LAST => Kind::LastName,
        _ => Kind::Unknown,
    }
}

/// Whether a heading with words that are not known may still be over people, as “Pupil's legal name” is.
pub fn mentions_people(heading: &str) -> bool {
    classes(heading) & (PERSON | NAME) != 0
}

/// “Apellido 2”, but not “Partner's last name”.
pub fn names_only_a_surname(heading: &str) -> bool {
    classes(heading) & !(NAME | LAST | FILLER) == 0 && !words(heading).iter().any(|word| among(word, "other"))
}

/// The heading of a plain list of names: “Student name” or “Pupils”, but not “Source Target”.
pub fn heads_names(line: &str) -> bool {
    let words = words(line);
    is_heading(line)
        && matches!(kind(line), Kind::Person | Kind::FirstName | Kind::LastName | Kind::Id)
        && !words.iter().any(|word| among(word, "source src from"))
        && words.iter().filter(|word| is_symbol(word)).count() < 2
}

pub fn mentions_teams(text: &str) -> bool {
    classes(text) & (TEAM | DEPARTMENT) != 0
}

/// “Avoid” or “Not with”, but not “Worked with”.
pub fn forbids(heading: &str) -> bool {
    classes(heading) & (APART | NOT) != 0 && rule(heading) == Some(Rule::Apart)
}

/// “Request” or “First choice”.
pub fn mentions_wishes(heading: &str) -> bool {
    classes(heading) & WISH != 0
}

/// Whether numbered columns under this heading are rounds, each with teams of its own.
pub fn mentions_rounds(heading: &str) -> bool {
    classes(heading) & ROUND != 0
}

pub fn is_plural(heading: &str) -> bool {
    let is_plural = |word: &&str| word.len() > 3 && word.ends_with(['s', 'S']) && !among(word, "class boss status");
    words(heading).iter().any(|word| is_plural(word) || among(word, "people staff children mitglieder"))
}

/// "Team A", "Project Apollo", "Group 3" or "Girls". Crew and Boys are surnames too.
pub fn is_team_label(text: &str) -> bool {
    among(text, "men boys") || words(text).iter().any(|word| classes_of(word) & TEAM != 0 && !among(word, "crew boys"))
}

/// “Girls” or “Class 5A”, as the heading of a part of a list.
pub fn is_section(text: &str) -> bool {
    match text.split_once([' ', '\u{a0}']) {
        Some((kind, name)) => {
            among(kind, "class year grade form week clase curso semana klasse")
                && name.starts_with(|first: char| first.is_ascii_digit())
        }
        None => among(text, "boys girls niños niñas chicos chicas"),
    }
}

/// A line that opens or closes a letter.
pub fn is_greeting(text: &str) -> bool {
    among(text.split(' ').next().unwrap_or(""), "hi hello dear thanks thank cheers hola gracias saludos")
        || text.ends_with("egards")
}

/// Schools put crosses under these to record needs and attendance.
pub fn is_flag(heading: &str) -> bool {
    among(heading, "sen send eal pp fsm ehcp iep ell mon monday lunes")
}

/// Teams are often named after colours.
pub fn is_colour(text: &str) -> bool {
    among(text, "red blue green yellow orange purple gold silver rojo azul verde amarillo")
}

/// Whether a person has only one value under this heading: a date of birth, or a school class such as `5A`.
pub fn is_personal(heading: &str) -> bool {
    const HEADINGS: &str = "birth birthday birthdate dob born nacimiento geburtsdatum naissance class form homeroom \
        grade clase curso klasse classe klasa";
    words(heading).iter().any(|word| among(word, HEADINGS))
}

/// Quickly tells most names from anything that the other tests here would find.
pub fn has_only_unknown_words(text: &str) -> bool {
    classes(text) & !UNKNOWN == 0
}

/// Whether a text has any word of headings and titles.
pub fn has_known_word(text: &str) -> bool {
    classes(text) & (PERSON | TEAM | DEPARTMENT | DETAIL | ROUND | TITLE) != 0
}

/// More words than most names have, and few of them with a capital.
pub fn is_long(text: &str) -> bool {
    let words =
        || start_of(text, 400).split(' ').filter(|word| word.len() > 1 && word.chars().all(char::is_alphabetic));
    words().nth(7).is_some() && 2 * words().filter(|word| word.starts_with(is_capital)).count() < words().count()
}

/// A line about the file rather than a name in it. One telling word is not enough, as “Ann List” is a name.
pub fn is_title(text: &str) -> bool {
    let words = words(text);
    let is_telling = |word: &&str| classes_of(word) & TITLE != 0;
    let known = words.iter().filter(|word| is_whole(word) || classes_of(word) != UNKNOWN).count();
    let is_tally = matches!(words[..], [count, noun] if is_whole(count) && is_plural(noun) && mentions_people(noun));
    let is_page_number = matches!(words[..], [_, page, "of", pages] if is_whole(page) && is_whole(pages));
    let is_name = matches!(words[..], [_, last] if known == 1 && last.starts_with(is_capital) && is_telling(&last));
    let is_code = has_any(text, b"{}\"|\t") || text.contains(">>") || text.matches(['[', '(']).count() > 1;
    !is_code && (is_long(text) || is_tally || is_page_number || words.iter().any(is_telling) && !is_name)
}

pub fn is_total(text: &str) -> bool {
    // A spreadsheet writes “Moon Total” below each group, and “Grand Total” at the end.
    let text = text.trim_end_matches(':');
    among(text, "sum count") || among(text.rsplit(' ').next().unwrap_or(""), "total totals subtotal average")
}

/// “Total: 28”, “Total pupils”, “Number of pupils: 28”, or the row of full marks in a gradebook.
pub fn is_count(text: &str) -> bool {
    let rest = ["Total", "TOTAL", "Number of"].iter().find_map(|label| text.strip_prefix(label));
    text == "Points Possible"
        || rest.is_some_and(|rest| rest.starts_with([' ', ':']) && classes(rest) & !(PERSON | FILLER | ID | TITLE) == 0)
}

/// Whether a word makes a sentence of this name. It runs for every name, so it works on bytes.
pub fn has_verb(name: &str) -> bool {
    const ANY_CASE: [&str; 8] = ["apart", "together", "keep", "avoid", "avoids", "separate", "cannot", "must"];
    name.as_bytes().split(|byte| matches!(byte, b' ' | b'(' | b')')).any(|word| {
        matches!(word, b"with" | b"not" | b"vs" | b"versus" | b"likes" | b"dislikes" | b"hates" | b"knows")
            || ANY_CASE.iter().any(|verb| word.eq_ignore_ascii_case(verb.as_bytes()))
    })
}

/// What people write for “no one”. The words could be names, and count only below a heading or a label.
pub fn is_nobody(text: &str, headed: bool) -> bool {
    const WORDS: &str = "none nobody noone no-one no nil tbd tbc tba pending unknown unassigned unallocated undecided \
        vacant nope false anyone keine keiner niemand aucun nadie ninguno ninguna pendiente brak нет 无";
    const PHRASES: [&str; 7] = ["no one", "no-one ", "nobody ", "none ", "don't mind", "i don't mind", "me da igual"];
    let is_sign = text.len() < 5 && among(text, "- – — -- ? n/a #n/a");
    if is_sign || !headed {
        return is_sign;
    }
    // A pivot table writes these for an empty cell.
    let is_blank = matches!(text, "(blank)" | "(en blanco)");
    let text = text.trim_start_matches('(').trim_end_matches([')']);
    let starts_with = |phrase: &&str| text.get(..phrase.len()).is_some_and(|start| start.eq_ignore_ascii_case(phrase));
    // “Nobody except Ben” names someone.
    let is_phrase =
        PHRASES.iter().any(starts_with) && !text.split(' ').skip(2).any(|word| word.starts_with(is_capital));
    is_blank
        || is_phrase
        || text.split_once(' ').is_some_and(|(first, rest)| is_placeholder(first, rest))
        || text.len() < 12 && among(text.trim_end_matches('.'), WORDS)
        || matches!(
            text,
            "OK" | "ok" | "fine" | "NULL" | "null" | "NA" | "NaN" | "nan" | "Нет" | "/" | "." | "---" | "??" | "???"
        )
}

/// “No team”, “Not yet assigned” or “To be confirmed”. Every word must be known, as No and Sin are surnames too.
fn is_placeholder(first: &str, rest: &str) -> bool {
    const OPEN: &str = "yet be assigned allocated confirmed decided known sure really applicable preference team group \
        project class partner conflicts issues problems aplica asignar asignado confirmar definir equipo grupo problemas";
    first.len() < 4 && among(first, "no not to sin por") && rest.split(' ').all(|word| among(word, OPEN))
}

/// What a cell of a grid says: yes, no, or neither.
pub fn tick(text: &str) -> Option<bool> {
    // In capitals, as `fold` gives them.
    const YES: &str = "1 X Y YES TRUE T ✓ ✔ ✅ ✗ × • ● * + JA WAHR OUI VRAI SÍ SI SIM VERDADERO VERDADEIRO VERO WAAR \
        TAK PRAWDA ДА ИСТИНА 是";
    const NO: &str = "NO N FALSE F - – — · N/A NA NAN NULL NONE INF ∞ NEIN FALSCH NON FAUX FALSO NÃO NEE ONWAAR NIE \
        FAŁSZ НЕТ ЛОЖЬ 否";
    match text.as_bytes() {
        [] | [b'0' | b'.'] => Some(false),
        [b'1'] => Some(true),
        [b'0', rest @ ..] | [b'-' | b'+', b'0', rest @ ..] => {
            rest.iter().all(|byte| b"0.,%eE+- ".contains(byte)).then_some(false)
        }
        _ if text.len() > 12 => None,
        _ => [(YES, true), (NO, false)].iter().find(|(list, _)| among(&fold(text), list)).map(|&(_, is)| is),
    }
}
