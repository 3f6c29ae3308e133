//! Notes, faults and readings in English.

use triptych_core::phrase::{count, list, number, quoted};

use crate::note::{Example, Finding, Note};
use crate::parsed::{Choice, Parsed};
use crate::reading::{Format, Reading, Role};
use crate::rows::{is_link, joiner};
use crate::table::Preview;

fn example(Example { text, other, .. }: &Example) -> String {
    let own = quoted(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    other.as_ref().map_or(own.clone(), |other| format!("{own} / {}", quoted(other)))
}

fn about(finding: Finding) -> &'static str {
    use Finding::*;
    match finding {
        Title => "Skipped as a title or a remark",
        Comment => "Skipped as comments",
        Totals => "Skipped as totals",
        RepeatedHeading => "Skipped as the heading again",
        Caption | UnknownLabel => "Skipped as labels in front of the names",
        ColumnLeftOut | RuleLeftOut => "Left out",
        AfterPair | ExtraCell => "Left out after a pair",
        NotAboutPairs => "Skipped as not about pairs",
        Nobody => "Read as nobody",
        ReadAsZero => "Read as no pair",
        SelfPair => "Paired with themselves, so that pair is left out",
        MissingName => "No pair is made where a name is missing",
        Encoding => "The file is not in UTF-8. If names look wrong, choose another encoding than",
        List => "Cells that are read as lists",
        TeamName => "Read as the names of teams",
        TeamAbove => "Put in the team of the row above",
        SameSpelling => "Two spellings are read as one name",
        ShortName => "Read as a person who is listed",
        Namesakes => "People with the same name are told apart by their ids",
        OtherDelimiter => "Read as pairs, although the other lines have a different delimiter",
        Chain => "Read as a chain, in which only neighbours are paired",
        ByPosition => "Each list holds the co-workers of the person at its position, from 0",
        SecondGraph => "A further graph is joined to the first",
        TogetherWins => "Both apart and together, so they are kept together",
        NotListed => "Added, although they are not in the list of people",
        Lookalike => "Read as different names, although they look alike",
        LostLetters => "Letters were lost when this was saved, so people may be mixed up",
        CountDiffers => "The number of pairs is not the one stated, so the file may be incomplete",
        LabelsDiffer => "The rows and the columns of the matrix do not have the same people, near",
        NoPairs => "There are no pairs, only a list of people that starts with",
        LoneWords => "Each word that is not joined to another is read as one person",
        MayBeTitle => "Read as a person; remove it if it is a title",
        MayBeHeading => "The first row is read as people, but nobody in it comes again",
        MayBePeople => "Taken as a heading, not as people",
        MayBeTeam => "Read as a person, not as the name of a team",
        MayBeTogether => "The people in this column are kept apart, not together",
        UnknownMark => "Read as a pair",
        _ => "Taken as written",
    }
}

/// A note as the page shows it, beside a button for the other reading.
pub fn note(note: &Note) -> String {
    let first: Vec<_> = note.examples.iter().map(example).collect();
    match note.total - first.len() {
        0 => format!("{}: {}.", about(note.finding), list(&first, first.len())),
        more => format!("{}: {} and {} more.", about(note.finding), first.join(", "), number(more as u64)),
    }
}

/// A note as a program gets it, with the options for the other reading.
pub fn note_with_options(own: &Note, wanted: &Reading) -> String {
    let advice = own.otherwise.as_ref().map(|other| format!(" If that is wrong, pass {}.", options(other, wanted)));
    note(own) + &advice.unwrap_or_default()
}

/// What the button for a note's other reading says.
pub fn otherwise(finding: Finding) -> &'static str {
    match finding {
        Finding::MayBeHeading => "Read it as a heading",
        Finding::MayBePeople => "Read it as people",
        Finding::MayBeTeam => "Read as teams",
        _ => "Keep them together",
    }
}

pub(crate) fn fault(note: &Note) -> String {
    use Finding::*;
    let Example { text, other, .. } = &note.examples[0];
    let (text, other) = (quoted(text.trim()), quoted(other.as_deref().unwrap_or("")));
    match note.finding {
        Sentence => format!("{text} reads like a sentence. Write each pair on a line of its own, as in “Ann, Bob”."),
        Unclear => "It is not clear where one name ends and the next begins. Write each pair on a line of its own, as in “Ann, Bob”.".into(),
        NotAName => format!("{text} would be a person, but it does not look like a name."),
        SecondHeading => format!("{text} seems to start the heading of a second table. Give one table at a time."),
        Count => format!("{text} looks like a count, but the lines below do not agree with it. Give one graph at a time."),
        Tuples => "Each person seems to be a pair of numbers. Give each person one name.".into(),
        ExtraCell => format!("{text} is one name more than the other rows have."),
        ListOnNextLines => format!("It is not clear which of the lines below belong to {text}. Put the names on the same line, with commas."),
        NoPeople => "There are rows here, but no people in them.".into(),
        Annotated => format!("{text} has someone's name in it. Leave only the name, or put a comma between two names."),
        Misspelt => format!("{text} is not in the list of people, but {other} is. Is it a typing mistake?"),
        WhichPerson => format!("{text} could be more than one of the people. Give the full name or the id."),
        SharedId => format!("{text} and {other} have the same id. Spell the name one way, or correct the id."),
        RuleLeftOut => format!("{text} states a rule, but it is not in a column of rules. Put the names under “Keep apart from” or “Keep with”."),
        UnknownRule => format!("{text} is not a rule that is known. Write “apart” or “together”."),
        UnknownMark => format!("It is not clear whether {text} marks a pair. Use 1 for a pair and 0 for none."),
        _ => format!("{text} has signs in it that a name does not have. Write each pair on a line of its own, as in “Ann, Bob”."),
    }
}

/// The options in `reading` that `wanted` lacks, as a caller would write them.
fn options(reading: &Reading, wanted: &Reading) -> String {
    let all = |reading: &Reading| {
        let roles = |roles: &Vec<Role>| {
            roles.iter().take(12).map(|role| format!("\"{}\"", role.name())).collect::<Vec<_>>().join(", ")
        };
        [
            reading.format.map(|format| format!("format: \"{}\"", format.name())),
            reading.header.map(|header| format!("header: {header}")),
            reading.delimiter.as_ref().map(|mark| format!("delimiter: \"{}\"", mark.replace('\t', "\\t"))),
            reading.columns.map(|[a, b]| format!("columns: [{a}, {b}]")),
            reading
                .roles
                .as_ref()
                .map(|own| format!("roles: [{}{}]", roles(own), if own.len() > 12 { ", …" } else { "" })),
            reading.exact_names.map(|exact| format!("exactNames: {exact}")),
        ]
    };
    let new = all(reading).into_iter().zip(all(wanted)).filter(|(own, given)| own != given);
    new.filter_map(|(own, _)| own).collect::<Vec<_>>().join(", ")
}

pub(crate) fn way_round(choice: &Choice, wanted: &Reading) -> String {
    format!("If it is meant, pass {}.", options(&choice.reading, wanted))
}

/// Why there is a choice to make.
pub(crate) fn cause(choices: &[Choice]) -> &'static str {
    let has = |format| choices.iter().any(|choice| choice.reading.format == Some(format));
    match () {
        _ if has(Format::Counted) => "The first line may hold the counts, or people.",
        _ if choices.iter().any(|choice| choice.reading.delimiter != choices[0].reading.delimiter) => {
            "It is not clear where one name ends and the next begins."
        }
        _ if choices[0].reading.header == Some(true) => "The heading does not say enough about what the columns hold.",
        _ if has(Format::Adjacency) && has(Format::Teams) => "A line has more than two names.",
        _ => "This text can be read in more than one way.",
    }
}

pub(crate) fn ambiguous(cause: &str, choices: &[Choice]) -> String {
    // An option that all the choices share does not help to tell them apart.
    let first = &choices[0].reading;
    let is_shared = choices.iter().all(|choice| choice.reading.delimiter == first.delimiter);
    let shared = Reading {
        header: first.header,
        delimiter: first.delimiter.clone().filter(|_| is_shared),
        ..Reading::default()
    };
    let each = choices.iter().map(|own| format!("as {} ({})", choice(own, choices), options(&own.reading, &shared)));
    format!("{cause} Choose how to read it: {}.", each.collect::<Vec<_>>().join("; or "))
}

/// A choice in words, to follow “read as”. If only the cutting differs, its first names show how.
pub fn choice(choice: &Choice, all: &[Choice]) -> String {
    let words = describe(&choice.reading, choice.preview.as_ref());
    let is_like = |other: &&Choice| {
        other.reading.delimiter != choice.reading.delimiter || describe(&other.reading, other.preview.as_ref()) == words
    };
    let names: Vec<_> = choice.first_names.iter().map(|name| quoted(name)).collect();
    let needs_example = all.iter().filter(is_like).count() > 1 && !names.is_empty();
    if needs_example { format!("{words}, such as {}", names.join(" and ")) } else { words }
}

pub const NEEDS_PLAN: &str = "Use planTrips, which can keep people together.";

/// Why a roster with rules to keep together cannot be solved, if it has any.
pub fn together(Parsed { roster, together, .. }: &Parsed) -> Option<String> {
    let [a, b] = together.first()?.map(|person| quoted(roster.name(person)));
    let all = if together.len() > 1 {
        format!(" There are {} such rules.", number(together.len() as u64))
    } else {
        String::new()
    };
    Some(format!("{a} and {b} are to stay together, but this puzzle can only keep people apart.{all}"))
}

/// What the button for a way round a fault says.
pub fn accept(finding: Finding) -> &'static str {
    match finding {
        Finding::RuleLeftOut => "Leave that out",
        Finding::Together => "Leave the keep-together rules out",
        Finding::Unclear | Finding::Count | Finding::Tuples | Finding::UnknownMark => "Read it anyway",
        _ => "Take the names as they are written",
    }
}

/// “28 people, 9 pairs”.
pub fn size([people, pairs, together]: [usize; 3]) -> String {
    let size = format!("{}, {}", count(people, "person", "people"), count(pairs, "pair", "pairs"));
    if together > 0 { format!("{size}, {} to keep together", count(together, "pair", "pairs")) } else { size }
}

/// A reading in words, to follow “read as”. Columns are named by their headings, or else by their first cells.
pub fn describe(reading: &Reading, preview: Option<&Preview>) -> String {
    let (format, mark) = (reading.format.unwrap_or(Format::Pairs), reading.delimiter.as_deref().unwrap_or(""));
    if let Some(words) = preview.filter(|_| format != Format::Matrix).and_then(by_columns) {
        return words;
    }
    String::from(match format {
        Format::Pairs if joiner(mark).is_some() => "pairs, several on a line",
        Format::Pairs if is_link(mark) => return format!("a list of pairs, joined by {}", quoted(mark.trim())),
        Format::Pairs if reading.roles.as_deref() == Some(&[Role::Person]) => "a list of people",
        Format::Pairs => "a list of pairs",
        Format::Adjacency if reading.delimiter.is_none() => "a list of co-workers for each person",
        Format::Adjacency => "a person and their co-workers on each line",
        Format::Teams => "teams, one a line",
        Format::Matrix if reading.header == Some(true) => "a matrix with labels",
        Format::Matrix => "a matrix",
        Format::Counted => "counts and then pairs",
        Format::Dimacs => "DIMACS",
        Format::Dot => "DOT",
        Format::Json => "JSON",
    })
}

/// `None` for a table with no heading whose columns are all read alike.
fn by_columns(Preview { heading, rows, roles, .. }: &Preview) -> Option<String> {
    use Role::*;
    let name = |at: usize| match heading.as_ref().map(|heading| heading[at].as_str()).filter(|title| !title.is_empty())
    {
        Some(title) => quoted(title),
        None => format!(
            "the column of {}",
            quoted(rows.iter().map(|row| row[at].as_str()).find(|cell| !cell.is_empty()).unwrap_or(""))
        ),
    };
    let of = |wanted: &[Role]| (0..roles.len()).filter(|&at| wanted.contains(&roles[at])).map(name).collect::<Vec<_>>();
    let is_uniform =
        roles.iter().all(|role| matches!(role, Person | Apart | Members)) && roles.len() > 1 && roles[1] != Person;
    if heading.is_none() && is_uniform {
        return None;
    }
    let parts = [
        (&[Person, FirstName, LastName][..], if roles.len() == 1 { "one person a line" } else { "people in {}" }),
        (&[Members], "team members in {}"),
        (&[Id], "ids in {}"),
        (&[Team], "teams in {}"),
        (&[Round], if of(&[Round]).len() > 1 { "separate teams in each of {}" } else { "teams in {}" }),
        (&[Mark], "crosses under {}"),
        (&[OneTeam], "a team under each of {}"),
        (&[Apart], "kept apart from {}"),
        (&[Together], "kept together with {}"),
        (&[Rule], "the rule in {}"),
    ];
    let said = parts.iter().map(|(roles, words)| (of(roles), words)).filter(|(names, _)| !names.is_empty());
    Some(said.map(|(names, words)| words.replace("{}", &list(&names, 3))).collect::<Vec<_>>().join(", "))
}
