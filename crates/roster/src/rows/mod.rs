//! Cuts text into rows of cells, in a [`Dialect`] that it is given.

mod brackets;
mod delimited;
mod lines;
mod links;
mod marks;
mod row;
mod side_by_side;

pub use lines::{Caption, caption};
pub use marks::{CONJUNCTIONS, first_conjunction, first_link, is_link, joiner};
pub use row::{Cell, Row};

use triptych_core::{CollectVec, Result};

use crate::note::Notes;
use crate::text::{is_hyphenated_date, line_end, lines, start_of};
use crate::vocabulary::{Rule, is_team_label, rule};
use lines::Lines;

/// One way to cut a text.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialect {
    /// `None` for lists in brackets.
    pub delimiter: Option<String>,
    /// What ends a row besides a line end.
    pub row_end: Option<u8>,
    /// The delimiter stands for none: each line is one cell.
    pub is_whole_lines: bool,
}

/// The rarer a mark is inside a name, the earlier it comes.
const STRONG_MARKS: [&str; 6] = ["\t", ";", "|", ",", "，", "、"];
/// How much of a text its dialects are proposed from.
const SAMPLE_BYTES: usize = 1 << 16;
const SAMPLE_LINES: usize = 500;

impl Dialect {
    pub fn of(delimiter: &str) -> Self {
        Dialect { delimiter: Some(delimiter.into()), row_end: None, is_whole_lines: false }
    }

    pub fn mark(&self) -> &str {
        self.delimiter.as_deref().unwrap_or("")
    }

    /// Whether a row is a line of cells in columns, as in a spreadsheet.
    pub fn has_columns(&self) -> bool {
        self.delimiter.is_some() && self.row_end.is_none() && joiner(self.mark()).is_none()
    }

    /// Whether the delimiter is one that spreadsheets use, and not a space or a dash, which names have too.
    pub fn has_strong_mark(&self) -> bool {
        self.has_columns() && !self.is_whole_lines && STRONG_MARKS.contains(&self.mark())
    }

    /// Every dialect whose marks occur in the first lines, or in the line at `late`.
    pub fn proposed(text: &str, late: Option<usize>) -> Vec<Dialect> {
        if let Some((declared, _)) = declaration(text) {
            return vec![Dialect::of(declared)];
        }
        let late = late.map_or("", |at| start_of(&text[at..line_end(text, at)], SAMPLE_BYTES));
        let lines = lines(start_of(text, SAMPLE_BYTES))
            .filter(|line| !lines::is_comment(line, false))
            .take(SAMPLE_LINES)
            .collect_vec();
        let count = |mark: &str| lines.iter().chain([&late]).filter(|line| line.contains(mark)).count();
        let (spaces, tabs) = (count(" ") + count("\u{a0}"), count("\t"));
        // Cells pasted from a spreadsheet, and not text that is only lined up with tabs.
        let is_mostly_tabbed = 2 * (tabs - count(",\t")) > lines.len() + 1 && count(":\t") + count(";\t") == 0;
        if is_mostly_tabbed && lines.iter().all(|line| first_link(line).is_none() && !brackets::starts_list(line)) {
            return vec![Dialect::of("\t")];
        }
        let mut dialects = Vec::new();
        let mut propose = |is_proposed: bool, dialect: Dialect| dialects.extend(is_proposed.then_some(dialect));

        // After a person's name and a colon comes a list, which is cut later.
        let is_list = |line: &str| line.split_once(": ").is_some_and(|(label, _)| caption(label).is_none());
        let may_be_joined = lines.iter().filter(|line| first_link(line).is_none() && !is_list(line));
        let joined = may_be_joined.filter_map(|line| first_conjunction(line)).collect_vec();
        let is_mostly_joined = 2 * joined.len() > lines.iter().filter(|line| !line.ends_with(':')).count();
        let is_section =
            |two: &[&str]| two[0].ends_with(':') && rule(two[0]).is_some() && first_conjunction(two[1]).is_some();
        let link = joined.first().copied().filter(|_| is_mostly_joined || lines.windows(2).any(is_section));
        let link = link.or(lines.iter().chain([&late]).rev().find_map(|line| first_link(line)));
        let lists = lines.iter().filter(|line| brackets::starts_list(line)).count();
        let is_bracketed = lines.first().is_some_and(|line| brackets::starts_list(line)) || 2 * lists > lines.len();
        // Spaces are not tried where most lines have a mark that no name has.
        let is_free = !is_bracketed && 2 * lines.iter().filter(|line| has_cells(line)).count() <= lines.len();
        let has_hyphens = lines.iter().chain([&late]).any(|line| has_joining_hyphen(line));
        propose(lists > 0, Dialect { delimiter: None, ..Dialect::of("") });
        for mark in marks::SIDE_BY_SIDE.into_iter().filter(|_| tabs == 0) {
            // With one pair a line there is no space, and only these marks have no dialect of their own.
            if spaces == 0 && (!" & + /".contains(mark) || STRONG_MARKS.iter().any(|mark| count(mark) > 0)) {
                continue;
            }
            let occurs =
                if mark == " -" { link.is_some() || has_hyphens } else { link.is_none() && count(&mark[1..]) > 0 };
            let is_in_cells = mark == " ," && count(", ") > 0 && count(";") + count("|") > 0;
            propose(occurs && !is_in_cells && (mark == " -" || !is_bracketed), Dialect::of(mark));
        }
        for mark in STRONG_MARKS.into_iter().filter(|_| !is_bracketed) {
            propose(count(mark) > 0 || mark == "\t" && start_of(text, SAMPLE_BYTES).contains('\t'), Dialect::of(mark));
        }
        let unused = if count(",") == 0 { "," } else { "\t" };
        propose(is_free && tabs == 0, Dialect { is_whole_lines: true, ..Dialect::of(unused) });
        propose(link.is_some(), Dialect::of(link.unwrap_or("")));
        propose(has_hyphens, Dialect::of("-"));
        // Nor where most lines start as “Person 1” and “Person 2” do.
        propose(is_free && spaces > tabs && !are_numbered(&lines), Dialect::of(" "));
        propose(is_free && 2 * count("  ") > lines.len(), Dialect::of("  "));
        for (mark, end) in [(",", ";"), (" ", ";"), (" ", ",")].into_iter().filter(|_| !is_bracketed) {
            // Where tabs are as common as spaces, the spaces are inside the cells.
            let occurs = count(mark).min(count(end)) > 0 && (mark != " " || spaces > tabs);
            propose(occurs, Dialect { row_end: end.bytes().next(), ..Dialect::of(mark) });
        }
        dialects
    }
}

/// Whether a line has a mark that no name has.
fn has_cells(line: &str) -> bool {
    let follows_at_once = |cell: &str| cell.starts_with(|first: char| first.is_alphabetic() || first == '"');
    line.contains(['\t', ';', '|']) || line.split(',').skip(1).any(follows_at_once)
}

/// The hyphens in “emp-1” and in a date join nobody.
fn has_joining_hyphen(line: &str) -> bool {
    let is_code = |two: &[&str]| {
        let is_prefix = two[0].bytes().rev().take_while(u8::is_ascii_alphabetic).nth(1).is_some();
        is_prefix && two[1].starts_with(|first: char| first.is_ascii_digit())
    };
    let joins = |word: &str| !is_hyphenated_date(word) && !word.split('-').collect_vec().windows(2).all(is_code);
    line.contains('-') && first_link(line).is_none() && line.split(marks::GAPS).any(joins)
}

/// Whether most lines start as “Person 1” and “Person 2” do.
fn are_numbered(lines: &[&str]) -> bool {
    let stem = lines.last().and_then(|line| line.split_once(' ')).map_or("", |(word, _)| word);
    let is_numbered = |rest: &&str| matches!(rest.as_bytes(), [b' ', b'0'..=b'9', ..]);
    let numbered = lines.iter().filter_map(|line| line.strip_prefix(stem)).filter(is_numbered).count();
    stem.len() > 1 && stem.chars().all(char::is_alphabetic) && !is_team_label(stem) && 2 * numbered > lines.len()
}

/// Excel's own way to name the delimiter, and the length of that line.
fn declaration(text: &str) -> Option<(&str, usize)> {
    let line = &text[..line_end(start_of(text, 40), 0)];
    let (key, rest) = line.trim_matches('"').split_at_checked(4)?;
    Some((rest.get(..1)?, line.len()))
        .filter(|_| key.eq_ignore_ascii_case("sep=") && line.len() < 40 && !rest.starts_with('"'))
}

#[derive(Clone)]
enum Cutter<'a> {
    Delimited(delimited::Delimited<'a>),
    Links(links::Links<'a>),
    Brackets(brackets::Brackets),
}

/// Cloning it gives a second pass from the same place.
#[derive(Clone)]
pub struct Rows<'a> {
    lines: Lines<'a>,
    cutter: Cutter<'a>,
}

impl<'a> Rows<'a> {
    /// `is_typed`: the text has no heading, so lines may have labels and comments.
    pub fn new(text: &'a str, dialect: &'a Dialect, is_typed: bool) -> Self {
        let cutter = match dialect.delimiter.as_deref() {
            None => Cutter::Brackets(brackets::Brackets::default()),
            Some(mark) if is_link(mark) || joiner(mark).is_some() => Cutter::Links(links::Links::new(mark)),
            Some(mark) => Cutter::Delimited(delimited::Delimited::new(mark, dialect.row_end.unwrap_or(b'\n'))),
        };
        let at = declaration(text).map_or(0, |(_, length)| length);
        Rows { lines: Lines { text, at, is_typed, is_spaced: dialect.mark() == " ", count: None, rule: None }, cutter }
    }

    /// Fills `row` with the next one that holds something, if there is one.
    #[inline(never)]
    pub fn next(&mut self, row: &mut Row<'a>, notes: &mut Notes) -> Result<bool> {
        loop {
            row.cells.clear();
            (row.label, row.is_list) = (None, false);
            let more = match &mut self.cutter {
                Cutter::Delimited(cutter) => cutter.cut(&mut self.lines, row, notes),
                Cutter::Links(cutter) => cutter.cut(&mut self.lines, row, notes),
                Cutter::Brackets(cutter) => cutter.cut(&mut self.lines, row, notes),
            }?;
            (row.written, row.rule) = (row.cells.len(), self.lines.rule);
            while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
            if !more || !row.cells.is_empty() || row.label.is_some() {
                return Ok(more);
            }
        }
    }

    /// Gives the rows that follow this rule, as the heading of a section does.
    pub fn follow(&mut self, rule: Option<Rule>) {
        self.lines.rule = rule;
    }

    /// How many people the text has said that there are.
    pub fn count(&self) -> Option<u64> {
        self.lines.count
    }

    /// How many lists in brackets have been passed, empty ones too.
    pub fn lists_passed(&self) -> u32 {
        if let Cutter::Brackets(cutter) = &self.cutter { cutter.lists } else { 0 }
    }
}
