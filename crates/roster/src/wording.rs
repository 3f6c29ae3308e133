//! Notes, faults and readings as messages.

use triptych_core::{Argument, CollectVec, Message, msg};

use crate::note::{Example, Finding, Note};
use crate::parsed::Choice;
use crate::reading::{Format, Reading, Role};
use crate::rows::{is_link, joiner};
use crate::table::Preview;
use crate::vocabulary::is_team_label;

fn example(Example { text, other, .. }: &Example) -> Argument {
    let text = Argument::quoted(&text.split_whitespace().collect_vec().join(" "));
    match other {
        Some(other) => msg!("roster-example-pair", text, other = Argument::quoted(other)).into(),
        None => text,
    }
}

/// A note as the page shows it, beside a button for the other reading.
pub fn note(note: &Note) -> Message {
    use Finding::*;
    let count = note.total - note.examples.len();
    let more = (count > 0).then(|| msg!("list-more", count).into());
    let examples = Argument::List(note.examples.iter().map(example).chain(more).collect_vec());
    match note.finding {
        Title => msg!("roster-note-title", examples),
        Comment => msg!("roster-note-comment", examples),
        Totals => msg!("roster-note-totals", examples),
        RepeatedHeading => msg!("roster-note-repeated-heading", examples),
        Caption | UnknownLabel => msg!("roster-note-label", examples),
        ColumnLeftOut | RuleLeftOut => msg!("roster-note-left-out", examples),
        AfterPair | ExtraCell => msg!("roster-note-after-pair", examples),
        NotAboutPairs => msg!("roster-note-not-about-pairs", examples),
        Nobody => msg!("roster-note-nobody", examples),
        ReadAsZero => msg!("roster-note-zero", examples),
        SelfPair => msg!("roster-note-self-pair", examples),
        MissingName | EmptyName => msg!("roster-note-missing-name", examples),
        EmptyTeam => msg!("roster-note-missing-team", examples),
        Encoding => msg!("roster-note-encoding", examples),
        List => msg!("roster-note-list", examples),
        TeamName => msg!("roster-note-team-name", examples),
        TeamAbove => msg!("roster-note-team-above", examples),
        SameSpelling => msg!("roster-note-same-spelling", examples),
        ShortName => msg!("roster-note-short-name", examples),
        Namesakes => msg!("roster-note-namesakes", examples),
        OtherDelimiter => msg!("roster-note-other-delimiter", examples),
        Chain => msg!("roster-note-chain", examples),
        ByPosition => msg!("roster-note-by-position", examples),
        SecondGraph => msg!("roster-note-second-graph", examples),
        ListedTwice | MayBeNamesakes => msg!("roster-note-listed-twice", examples),
        TogetherWins => msg!("roster-note-together-wins", examples),
        NotListed => msg!("roster-note-not-listed", examples),
        Lookalike => msg!("roster-note-lookalike", examples),
        LostLetters => msg!("roster-note-lost-letters", examples),
        CountDiffers => msg!("roster-note-count-differs", examples),
        LabelsDiffer => msg!("roster-note-labels-differ", examples),
        NoPairs => msg!("roster-note-no-pairs", examples),
        LoneWords => msg!("roster-note-lone-words", examples),
        MayBeTitle => msg!("roster-note-may-be-title", examples),
        MayBeHeading => msg!("roster-note-may-be-heading", examples),
        MayBePeople => msg!("roster-note-may-be-people", examples),
        MayBeTeam => msg!("roster-note-may-be-team", examples),
        MayBeTogether => msg!("roster-note-may-be-together", examples),
        UnknownMark => msg!("roster-note-unknown-mark", examples),
        _ => msg!("roster-note-as-written", examples),
    }
}

/// A note as a program gets it, with the options for the other reading.
pub fn note_with_options(own: &Note, wanted: &Reading) -> Message {
    let advice = |other| msg!("roster-pass-otherwise", options = options(other, wanted));
    note(own).then_some(own.otherwise.as_ref().map(advice))
}

/// What the button for a note's other reading says.
pub fn otherwise(finding: Finding) -> Message {
    match finding {
        Finding::MayBeHeading => msg!("roster-as-heading"),
        Finding::MayBePeople => msg!("roster-as-people"),
        Finding::MayBeTeam => msg!("roster-as-teams"),
        _ => msg!("roster-as-together"),
    }
}

pub(crate) fn fault(note: &Note) -> Message {
    use Finding::*;
    let Example { text, other, .. } = &note.examples[0];
    let (text, other) = (Argument::quoted(text.trim()), Argument::quoted(other.as_deref().unwrap_or("")));
    match note.finding {
        NotAName if is_team_label(&note.examples[0].text) => msg!("roster-list-on-next-lines", text),
        Sentence => msg!("roster-sentence", text),
        Unclear => msg!("roster-unclear"),
        NotAName | Remark => msg!("roster-not-a-name", text),
        SecondHeading => msg!("roster-second-heading", text),
        Count => msg!("roster-count", text),
        Tuples => msg!("roster-tuples"),
        ExtraCell => msg!("roster-extra-cell", text),
        ListOnNextLines | MayBeBlocks => msg!("roster-list-on-next-lines", text),
        NoPeople => msg!("roster-no-people"),
        Annotated => msg!("roster-annotated", text),
        Misspelt => msg!("roster-misspelt", text, other),
        WhichPerson => msg!("roster-which-person", text),
        SharedId => msg!("roster-shared-id", text, other),
        RuleLeftOut => msg!("roster-rule-left-out", text),
        UnknownRule => msg!("roster-unknown-rule", text),
        UnknownMark => msg!("roster-unknown-mark", text),
        EmptyName => msg!("roster-empty-name", text),
        EmptyTeam => msg!("roster-empty-team", text),
        MayBeNamesakes => msg!("roster-namesakes", text, other),
        _ => msg!("roster-symbols", text),
    }
}

/// The options in `reading` that `wanted` lacks, as a caller would write them.
fn options(reading: &Reading, wanted: &Reading) -> String {
    let all = |reading: &Reading| {
        let roles = |roles: &Vec<Role>| {
            roles.iter().take(12).map(|role| format!("\"{}\"", role.name())).collect_vec().join(", ")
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
    new.filter_map(|(own, _)| own).collect_vec().join(", ")
}

pub(crate) fn way_round(choice: &Choice, wanted: &Reading) -> Message {
    msg!("roster-pass-if-meant", options = options(&choice.reading, wanted))
}

/// Why there is a choice to make.
pub(crate) fn cause(choices: &[Choice]) -> Message {
    let has = |format| {
        choices.iter().any(|choice| choice.reading.format == Some(format) && !starts_with_person(&choice.reading))
    };
    match () {
        _ if has(Format::Counted) => msg!("roster-ask-counts"),
        _ if !share_delimiter(choices) => msg!("roster-ask-delimiter"),
        _ if choices[0].reading.header == Some(true) => msg!("roster-ask-columns"),
        _ if has(Format::Adjacency) && has(Format::Teams) => msg!("roster-ask-long-lines"),
        _ => msg!("roster-ask-other"),
    }
}

/// Whether teams come after their person, as in “Ann: Apollo”.
fn starts_with_person(reading: &Reading) -> bool {
    matches!(reading.columns, Some([1, 0])) || matches!(reading.roles.as_deref(), Some([Role::Person, Role::Team, ..]))
}

fn share_delimiter(choices: &[Choice]) -> bool {
    choices.iter().all(|choice| choice.reading.delimiter == choices[0].reading.delimiter)
}

/// The choices as a program gets them, each with its options.
pub(crate) fn choices(all: &[Choice]) -> Message {
    // An option that all the choices share does not help to tell them apart.
    let delimiter = all[0].reading.delimiter.clone().filter(|_| share_delimiter(all));
    let shared = Reading { header: all[0].reading.header, delimiter, ..Reading::default() };
    let each = |own: &Choice| {
        msg!("roster-choice-options", reading = choice(own, all), options = options(&own.reading, &shared)).into()
    };
    msg!("roster-choose", choices = Argument::Alternatives { or: all.iter().map(each).collect_vec() })
}

/// A choice in words, to follow “read as”. If only the cutting differs, its first names show how.
fn choice(choice: &Choice, all: &[Choice]) -> Argument {
    let reading = describe(&choice.reading, choice.preview.as_ref());
    let is_like = |other: &&Choice| {
        other.reading.delimiter != choice.reading.delimiter
            || describe(&other.reading, other.preview.as_ref()) == reading
    };
    if all.iter().filter(is_like).count() < 2 || choice.first_names.is_empty() {
        return reading;
    }
    let names = Argument::List(choice.first_names.iter().map(|name| Argument::quoted(name)).collect_vec());
    msg!("roster-such-as", reading, names).into()
}

/// What the button for one of the choices says.
pub fn label(own: &Choice, all: &[Choice]) -> Message {
    use Finding::*;
    match own.accepts {
        None => msg!("roster-read-as", reading = choice(own, all)),
        Some(RuleLeftOut) => msg!("roster-accept-left-out"),
        Some(EmptyName | EmptyTeam) => msg!("roster-accept-empty"),
        Some(MayBeNamesakes) => msg!("roster-accept-one-person"),
        Some(Unclear | Count | Tuples | UnknownMark) => msg!("roster-accept-anyway"),
        Some(_) => msg!("roster-accept-names"),
    }
}

/// “28 people, 9 pairs”.
pub fn size([people, pairs, together]: [usize; 3]) -> Message {
    let size = msg!("trips-size", people, pairs);
    if together > 0 { msg!("roster-size-together", size, together) } else { size }
}

/// A reading in words, to follow “read as”. Columns are named by their headings, or else by their first cells.
pub fn describe(reading: &Reading, preview: Option<&Preview>) -> Argument {
    let (format, mark) = (reading.format.unwrap_or(Format::Pairs), reading.delimiter.as_deref().unwrap_or(""));
    if let Some(parts) = preview.filter(|_| format != Format::Matrix).and_then(by_columns) {
        return parts;
    }
    Argument::Message(match format {
        Format::Pairs if joiner(mark).is_some() => msg!("roster-pairs-side-by-side"),
        Format::Pairs if is_link(mark) => msg!("roster-pairs-joined", mark = Argument::quoted(mark.trim())),
        Format::Pairs if reading.roles.as_deref() == Some(&[Role::Person]) => msg!("roster-people"),
        Format::Pairs => msg!("roster-pairs"),
        Format::Adjacency if reading.delimiter.is_none() => msg!("roster-lists"),
        Format::Adjacency => msg!("roster-adjacency"),
        Format::Teams if starts_with_person(reading) => msg!("roster-person-and-teams"),
        Format::Teams => msg!("roster-teams"),
        Format::Matrix if reading.header == Some(true) => msg!("roster-labelled-matrix"),
        Format::Matrix => msg!("roster-matrix"),
        Format::Counted => msg!("roster-counted"),
        Format::Dimacs | Format::Dot | Format::Json => return format.name().to_ascii_uppercase().into(),
    })
}

/// `None` for a table with no heading whose columns are all read alike.
fn by_columns(Preview { heading, rows, roles, .. }: &Preview) -> Option<Argument> {
    use Role::*;
    let is_uniform =
        roles.iter().all(|role| matches!(role, Person | Apart | Members)) && roles.len() > 1 && roles[1] != Person;
    if heading.is_none() && is_uniform {
        return None;
    }
    let name = |at: usize| match heading.as_ref().map(|heading| &heading[at]).filter(|title| !title.is_empty()) {
        Some(title) => Argument::quoted(title),
        None => {
            let cell = rows.iter().map(|row| row[at].as_str()).find(|cell| !cell.is_empty()).unwrap_or("");
            msg!("roster-column-of", cell = Argument::quoted(cell)).into()
        }
    };
    let part = |role: Role| {
        let has_role = |own: Role| own == role || role == Person && matches!(own, FirstName | LastName);
        let found = (0..roles.len()).filter(|&at| has_role(roles[at])).collect_vec();
        let columns = Argument::list(found.iter().map(|&at| name(at)), 3);
        Some(Argument::Message(match role {
            _ if found.is_empty() => return None,
            Person if roles.len() == 1 => msg!("roster-columns-single"),
            Person => msg!("roster-columns-people", columns),
            Members => msg!("roster-columns-members", columns),
            Id => msg!("roster-columns-ids", columns),
            Round if found.len() > 1 => msg!("roster-columns-rounds", columns),
            Team | Round => msg!("roster-columns-teams", columns),
            Mark => msg!("roster-columns-marks", columns),
            OneTeam => msg!("roster-columns-one-team", columns),
            Apart => msg!("roster-columns-apart", columns),
            Together => msg!("roster-columns-together", columns),
            Rule => msg!("roster-columns-rule", columns),
            FirstName | LastName | Ignore => return None,
        }))
    };
    let parts = Role::ALL.iter().filter_map(|&(_, role)| part(role)).collect_vec();
    (!parts.is_empty()).then_some(Argument::List(parts))
}
