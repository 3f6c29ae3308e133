//! A complete reading of a table: how it is cut, where its data starts, and what each column holds.

use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use triptych_core::CollectVec;

use crate::reading::{Format, Reading, Role};
use crate::rows::Dialect;
use crate::text::{Span, is_symbol};
use crate::vocabulary::is_heading;

#[derive(Clone, Debug, Default)]
pub struct Heading {
    /// One for each column. There are none if the words of the heading do not stand over the columns.
    pub titles: Vec<String>,
    pub span: Span,
}

/// Where the data is.
#[derive(Clone, Debug)]
pub struct Frame {
    pub dialect: Dialect,
    pub heading: Option<Heading>,
    /// Rows that start before this byte are titles or the heading.
    pub start: usize,
}

impl Frame {
    pub fn titles(&self) -> &[String] {
        self.heading.as_ref().map_or(&[], |heading| &heading.titles)
    }

    pub fn title(&self, column: usize) -> &str {
        self.titles().get(column).map_or("", String::as_str)
    }
}

/// What the columns hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub format: Format,
    pub roles: Vec<Role>,
    /// The role of every further cell. Without one, a further name is a reason for doubt.
    pub rest: Option<Role>,
    /// How unlikely it is before any row is read, on the scale of `choose.rs`.
    pub cost: u32,
}

impl Plan {
    pub fn new(roles: Vec<Role>, rest: Option<Role>, cost: u32) -> Self {
        use Role::*;
        let count = |wanted: &[Role]| roles.iter().chain(&rest).filter(|role| wanted.contains(role)).count();
        let format = match () {
            _ if count(&[Team, Round, Members, Mark, OneTeam]) > 0 || name_columns(&roles).len() > 2 => Format::Teams,
            _ if count(&[Apart, Together]) > 1 || rest == Some(Apart) => Format::Adjacency,
            _ => Format::Pairs,
        };
        Plan { format, roles, rest, cost }
    }

    #[inline]
    pub fn role(&self, column: usize) -> Option<Role> {
        self.roles.get(column).copied().or(self.rest)
    }

    /// The two columns that the option `columns` would name.
    pub fn columns(&self) -> Option<[u32; 2]> {
        let first = |wanted: &[Role]| self.roles.iter().position(|role| wanted.contains(role));
        let names = name_columns(&self.roles).iter().map(|name| name.first).collect_vec();
        let (person, other) = (names.first().copied(), names.get(1).copied());
        let both = match self.format {
            Format::Teams if first(&[Role::Mark]).is_none() => {
                [first(&[Role::Team, Role::Round])?, person.or(first(&[Role::Members]))?]
            }
            Format::Pairs => [person?, other.or(first(&[Role::Apart, Role::Together]))?],
            _ => return None,
        };
        Some(both.map(|column| column as u32))
    }
}

/// The columns that make up one person's name.
#[derive(Clone)]
pub struct Name {
    pub first: usize,
    /// Spanish and Portuguese names have two.
    pub last: [Option<usize>; 2],
    /// The first tells namesakes apart.
    pub ids: Vec<usize>,
}

/// The nth first name goes with the nth last name, and the nth id with the nth name. A lone first name takes two.
pub fn name_columns(roles: &[Role]) -> Vec<Name> {
    let all = |wanted: Role| (0..roles.len()).filter(move |&at| roles[at] == wanted);
    let name = |first, last| Name { first, last: [last, None], ids: Vec::new() };
    let mut lasts = all(Role::LastName);
    let mut names = all(Role::FirstName).map(|first| name(first, lasts.next())).collect_vec();
    if let [only] = &mut names[..] {
        only.last[1] = lasts.next();
    }
    names.extend(all(Role::Person).chain(lasts).map(|only| name(only, None)));
    let order = triptych_core::sort::order(&mut names.iter().map(|name| name.first as u32));
    let mut names = order.into_iter().map(|at| names[at].clone()).collect_vec();
    let has_one_each = all(Role::Id).count() == names.len();
    if names.is_empty() {
        return all(Role::Id).map(|only| name(only, None)).collect_vec();
    }
    all(Role::Id).enumerate().for_each(|(nth, at)| names[if has_one_each { nth } else { 0 }].ids.push(at));
    names
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub frame: Rc<Frame>,
    pub plan: Plan,
}

impl Layout {
    pub fn has_sure_heading(&self) -> bool {
        let titles = self.frame.titles();
        let known = titles.iter().take(100).filter(|title| is_heading(title)).count();
        let is_cut_at_mark = self.frame.dialect.has_strong_mark() && titles.len() > 1;
        known > 1 && titles.iter().all(|title| !is_symbol(title))
            || is_cut_at_mark && (known > 0 || self.plan.format == Format::Matrix)
    }

    /// `with_roles`: the format and two columns would not single this layout out.
    pub fn reading(&self, wanted: &Reading, with_roles: bool) -> Reading {
        let Layout { frame, plan } = self;
        let has_no_shorthand = |role: &Role| matches!(role, Role::Together | Role::Rule | Role::Round | Role::OneTeam);
        let is_one_list = plan.roles == [Role::Person] && plan.rest == Some(Role::Ignore) && wanted.format.is_none();
        let with_roles = with_roles || is_one_list || wanted.roles.is_some() || plan.roles.iter().any(has_no_shorthand);
        let is_plain = |&columns: &[u32; 2]| plan.format == Format::Pairs && columns == [0, 1];
        let mut roles = plan.roles.clone();
        if let Some(rest) = plan.rest.filter(|&role| role != Role::Ignore) {
            roles.push(rest);
            // Unless the format says so, the last role goes on only if it stands twice.
            if plan.roles.last() != Some(&rest) && Plan::new(roles.clone(), None, 0).format == plan.format {
                roles.push(rest);
            }
        }
        Reading {
            format: wanted.format.filter(|_| wanted.roles.is_some()).or(Some(plan.format)),
            header: Some(frame.heading.is_some()),
            delimiter: frame.dialect.delimiter.clone(),
            columns: wanted.columns.or(plan.columns().filter(|columns| !is_plain(columns))).filter(|_| !with_roles),
            roles: with_roles.then(|| wanted.roles.clone().unwrap_or(roles)),
            ..wanted.clone()
        }
    }
}

/// The top of a table, to show how it is read.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Preview {
    pub delimiter: String,
    pub heading: Option<Vec<String>>,
    pub rows: Vec<Vec<String>>,
    /// One for each column.
    pub roles: Vec<Role>,
    /// The line of the heading, or else of the first row, from 1.
    pub line: u32,
}
