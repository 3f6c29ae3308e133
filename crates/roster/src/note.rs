//! What a reading skipped, assumed or has reason to doubt.

use crate::reading::Reading;
use crate::text::{Span, start_of};

/// How many examples a note keeps before it only counts.
const EXAMPLES: usize = 3;

/// `choose.rs` says what each weighs, and `wording.rs` puts it into words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    // Skipped.
    Title,
    Comment,
    Totals,
    RepeatedHeading,
    Caption,
    UnknownLabel,
    ColumnLeftOut,
    AfterPair,
    NotAboutPairs,
    Nobody,
    ReadAsZero,
    SelfPair,
    MissingName,
    // Settled by a rule.
    Encoding,
    List,
    TeamName,
    TeamAbove,
    SameSpelling,
    ShortName,
    Namesakes,
    OtherDelimiter,
    Chain,
    ByPosition,
    SecondGraph,
    TogetherWins,
    // Read as written, but worth a look.
    NotListed,
    ListedTwice,
    Lookalike,
    LostLetters,
    CountDiffers,
    LabelsDiffer,
    NoPairs,
    LoneWords,
    MayBeTitle,
    MayBeHeading,
    MayBePeople,
    MayBeTeam,
    MayBeTogether,
    // Signs that the text is cut in the wrong places. They only rank readings.
    /// Spaces or dashes cut what may be whole names.
    HalfNames,
    /// Most rows hold a single word, so the few that are cut may be full names.
    MostlyLone,
    /// Most rows have another delimiter, or a comma may stand inside a name.
    MayBeOneName,
    /// Most names may be lists.
    MayBeList,
    /// The pieces are not all of one sort.
    UnevenNames,
    /// Most names are made of other names.
    JoinedNames,
    /// The same with less evidence, as names do have hyphens and spaces.
    MayBeJoined,
    RepeatedPairs,
    // A reading with one of these is not taken. Of two at one place, the earlier is reported.
    Syntax,
    Unclear,
    Sentence,
    NotAName,
    SecondHeading,
    Count,
    Tuples,
    ExtraCell,
    ListOnNextLines,
    NoPeople,
    Annotated,
    Misspelt,
    WhichPerson,
    SharedId,
    RuleLeftOut,
    UnknownRule,
    UnknownMark,
    // These do not count when readings are compared, but the one that wins is not taken with them.
    /// A name or a team is left empty, as a spreadsheet saves merged cells.
    EmptyName,
    EmptyTeam,
    /// One name has two classes or two dates of birth.
    MayBeNamesakes,
    /// A line of a plain list may name the team below it.
    MayBeBlocks,
    /// Words stand where a name should. Cutting them up would only hide that.
    Remark,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    pub text: String,
    /// The name that it was taken for, or is close to.
    pub other: Option<String>,
    pub span: Span,
}

/// All the cases of one finding.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    pub finding: Finding,
    pub examples: Vec<Example>,
    pub total: usize,
    /// The reading to use if the assumption was wrong.
    pub otherwise: Option<Reading>,
}

#[derive(Clone, Debug, Default)]
pub struct Notes(pub Vec<Note>);

impl Notes {
    pub fn add(&mut self, finding: Finding, text: &str, span: Span) {
        self.add_with(finding, text, None, span);
    }

    #[inline(never)]
    pub fn add_with(&mut self, finding: Finding, text: &str, other: Option<&str>, span: Span) {
        let at = self.0.iter().position(|note| note.finding == finding).unwrap_or_else(|| {
            self.0.push(Note { finding, examples: Vec::new(), total: 0, otherwise: None });
            self.0.len() - 1
        });
        let (note, short) = (&mut self.0[at], |text| String::from(start_of(text, 200)));
        note.total += 1;
        if note.examples.len() < EXAMPLES {
            note.examples.push(Example { text: short(text), other: other.map(short), span });
        }
    }

    pub fn total(&self, finding: Finding) -> usize {
        self.get(finding).map_or(0, |note| note.total)
    }

    pub fn get(&self, finding: Finding) -> Option<&Note> {
        self.0.iter().find(|note| note.finding == finding)
    }
}
