//! The readings that a text may have, and the strict parser for each.

use triptych_core::{Error, Result};

use crate::draft::{Draft, Matching};
use crate::numbered::{self, Lists};
use crate::people::People;
use crate::reading::{Format, Reading};
use crate::rows::{Dialect, joiner};
use crate::table::{self, Layout, WIDE};
use crate::text::Compose;
use crate::{dimacs, dot, doubts, json};

pub enum Candidate {
    /// DOT, DIMACS or JSON, which announce themselves.
    Grammar(Format),
    Counted(Dialect),
    ByPosition(Lists),
    Table(Layout),
    /// A dialect in which even the first rows cannot be cut.
    Broken(Error),
}

/// In the order in which they are offered. The row at `late` is looked at as well as the first.
pub fn propose(text: &str, wanted: &Reading, late: Option<usize>, compose: Compose) -> Vec<Candidate> {
    let is_open =
        *wanted == Reading { exact_names: wanted.exact_names, encoding: wanted.encoding.clone(), ..Reading::default() };
    let may_announce = wanted.format.is_none() && wanted.delimiter.is_none() && wanted.roles.is_none();
    let announced = [
        (Format::Dimacs, dimacs::detect as fn(&str) -> bool),
        (Format::Dot, dot::detect),
        (Format::Json, json::has_records),
    ];
    if let Some((format, _)) =
        announced.into_iter().find(|&(format, detect)| wanted.format == Some(format) || may_announce && detect(text))
    {
        return vec![Candidate::Grammar(format)];
    }
    let mut dialects = Dialect::proposed(text, late);
    if let Some(mark) = &wanted.delimiter {
        dialects.retain(|dialect| dialect.delimiter == wanted.delimiter);
        dialects.extend(dialects.iter().all(|dialect| dialect.row_end.is_some()).then(|| Dialect::of(mark)));
    }
    let mut candidates = Vec::new();
    for dialect in dialects {
        if wanted.format == Some(Format::Counted) || is_open_to(wanted) && numbered::may_be_counted(text, &dialect) {
            candidates.push(Candidate::Counted(dialect.clone()));
        }
        if dialect.delimiter.is_none() && (is_open || wanted.format == Some(Format::Adjacency)) {
            candidates.extend(Lists::find(text, &dialect).map(Candidate::ByPosition));
            let reads_as_json = || json::read(&mut Draft::new(text, compose, Matching::Literal)).is_ok();
            if !is_open && !candidates.is_empty() {
                return candidates;
            } else if is_open && json::may_be_lists(text) && reads_as_json() {
                candidates.push(Candidate::Grammar(Format::Json));
                return candidates;
            }
        }
        match table::layouts(text, &dialect, wanted, late) {
            _ if wanted.format == Some(Format::Counted) => {}
            Ok(layouts) => candidates.extend(layouts.into_iter().map(Candidate::Table)),
            Err(error) => candidates.push(Candidate::Broken(error)),
        }
    }
    // A heading that one dialect cuts into known words is no row of data in another.
    let headed = candidates.iter().filter_map(Candidate::layout).filter(|layout| layout.has_sure_heading());
    let headed = headed.min_by_key(|layout| (layout.frame.start, !layout.frame.dialect.has_strong_mark()));
    if let Some(dialect) = headed.map(|layout| layout.frame.dialect.clone()) {
        candidates.retain(|other| other.layout().is_some_and(|layout| layout.frame.dialect == dialect));
    }
    candidates
}

fn is_open_to(wanted: &Reading) -> bool {
    wanted.format.is_none() && wanted.header.is_none() && wanted.columns.is_none() && wanted.roles.is_none()
}

impl Candidate {
    /// How unlikely it is before any row is read.
    pub fn cost(&self) -> u32 {
        match self {
            Candidate::Table(Layout { frame, plan }) => {
                let dialect = &frame.dialect;
                plan.cost + u32::from(joiner(dialect.mark()).is_some()) + 2 * u32::from(dialect.row_end.is_some())
            }
            Candidate::ByPosition(lists) if lists.is_wide => WIDE,
            _ => 0,
        }
    }

    /// Reads every row into `draft`, or only a `sample` of the first, and notes the doubts.
    pub fn read<'a>(&'a self, draft: &mut Draft<'a>, sample: bool) -> Result<People> {
        if !matches!(self, Candidate::Table(_)) {
            draft.matching = Matching::Literal;
        }
        match self {
            Candidate::Grammar(Format::Dimacs) => dimacs::read(draft),
            Candidate::Grammar(Format::Dot) => dot::read(draft),
            Candidate::Grammar(_) => json::read(draft),
            Candidate::Counted(dialect) => numbered::read_counted(draft, dialect),
            Candidate::ByPosition(lists) => lists.read(draft),
            Candidate::Table(layout) => table::read(draft, layout, sample),
            Candidate::Broken(error) => Err(error.clone()),
        }?;
        let people = People::resolve(draft);
        if let Candidate::Table(layout) = self {
            doubts::examine(draft, &people, layout);
        }
        Ok(people)
    }

    /// `with_roles`: the format and two columns would not single a table's layout out.
    pub fn reading(&self, wanted: &Reading, with_roles: bool) -> Reading {
        let of = |format, delimiter| Reading {
            delimiter,
            exact_names: wanted.exact_names,
            encoding: wanted.encoding.clone(),
            ..Reading::of(format)
        };
        match self {
            Candidate::Grammar(format) => of(*format, None),
            Candidate::Counted(dialect) => of(Format::Counted, dialect.delimiter.clone()),
            Candidate::ByPosition(_) => of(Format::Adjacency, None),
            Candidate::Table(layout) => layout.reading(wanted, with_roles),
            Candidate::Broken(_) => wanted.clone(),
        }
    }

    pub fn layout(&self) -> Option<&Layout> {
        if let Candidate::Table(layout) = self { Some(layout) } else { None }
    }
}
