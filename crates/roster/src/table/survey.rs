//! What the first rows show of each column.

use triptych_core::CollectVec;
use triptych_core::trips::Names;

use super::heading::counts_rows;
use super::layout::Frame;

use crate::accents::unaccented;
use crate::rows::Row;
use crate::text::{Form, LIST_MARKS, among, fold, form, split};
use crate::vocabulary::{Kind, Rule, is_nobody, kind, rule_in_cell, tick};

/// Past so many columns, none gets a role of its own.
const MOST_COLUMNS: usize = 1000;

pub struct Column<'s> {
    pub at: usize,
    pub title: &'s str,
    pub kind: Kind,
    /// The cells that name something.
    pub values: Vec<&'s str>,
    /// The form of most of them.
    pub form: Option<Form>,
    /// Their keys.
    pub distinct: Names,
    pub counts_rows: bool,
}

impl Column<'_> {
    pub fn has(&self, name: &str) -> bool {
        self.distinct.find(&fold(name)).is_some()
    }

    pub fn repeats(&self) -> bool {
        (self.distinct.count() as usize) < self.values.len()
    }

    pub fn is_numeric(&self) -> bool {
        let numbers = self.values.iter().filter(|text| matches!(form(text), Form::Number | Form::Measure)).count();
        numbers > 0 && 10 * (self.values.len() - numbers) <= numbers
    }

    pub fn has_names(&self) -> bool {
        matches!(self.form, Some(Form::Word | Form::Words))
    }

    pub fn has_ticks(&self) -> bool {
        !self.values.is_empty() && self.values.iter().all(|text| tick(text).is_some())
    }

    /// Whether its cells say of each row that it is to be apart or together, and not all say apart.
    pub fn has_rules(&self) -> bool {
        let says = |rule| self.values.iter().filter(|text| rule_in_cell(text) == Some(rule)).count();
        let (apart, together) = (says(Rule::Apart), says(Rule::Together));
        let are_signs = self.values.iter().all(|text| text.len() == 1);
        let is_vocabulary = self.distinct.count() < 5
            // “Fight” is one reason among others.
            && together + apart * usize::from(!among(self.title, "reason why notes motivo")) > 0
            && self.values.iter().any(|text| crate::vocabulary::rule(text).is_some());
        apart < self.values.len()
            && (is_vocabulary || apart + together == self.values.len() && (apart > 0 || are_signs))
    }

    /// The names in its cells, with lists taken apart.
    fn pieces(&self) -> impl Iterator<Item = &str> {
        self.values.iter().flat_map(|cell| cell.split(LIST_MARKS)).flat_map(|cell| split(cell, ","))
    }

    /// Whether it names people of the column `people`, in full or by their first names.
    pub fn names_people_of(&self, people: &Column) -> bool {
        let mut firsts = Names::default();
        people.values.iter().flat_map(|name| name.split(' ').next()).for_each(|first| _ = firsts.number(&fold(first)));
        let by_first_name =
            self.pieces().filter(|name| firsts.find(&fold(name.split(' ').next().unwrap_or(""))).is_some());
        self.pieces().any(|name| people.has(name))
            || people.has_names() && 2 * by_first_name.count() > self.pieces().count()
    }

    /// Whether it has commas, and each may as well stand inside a name, as in “Lee, Ann”.
    pub fn may_have_surnames_first(&self, beside: Option<&Column>) -> bool {
        let (lists, singles): (Vec<&str>, Vec<&str>) = self.values.iter().partition(|cell| cell.contains(','));
        let singles = singles.iter().chain(beside.iter().flat_map(|column| &column.values)).collect_vec();
        let is_name = |cell: &&str| match split(cell, ",")[..] {
            [last, first] => {
                let is_known = |name| self.has(name) || beside.is_some_and(|column| column.has(name));
                let is_first_elsewhere = || lists.iter().any(|other| other.starts_with(&format!("{first},")));
                let are_full_names = last.contains(' ') && first.contains(' ');
                let is_list = is_known(last) || is_known(first) || are_full_names;
                !(is_list || lists.len() < 20 && is_first_elsewhere())
            }
            _ => false,
        };
        !lists.is_empty()
            && lists.iter().all(is_name)
            && (singles.is_empty() || singles.iter().any(|name| name.contains(' ')))
    }
}

pub struct Survey<'s> {
    pub frame: &'s Frame,
    pub rows: &'s [Row<'s>],
    pub columns: Vec<Column<'s>>,
}

impl<'s> Survey<'s> {
    pub fn new(frame: &'s Frame, rows: &'s [Row<'s>]) -> Self {
        let cells = || rows.iter().filter(|row| !row.is_list);
        let width = cells().map(|row| row.cells.len()).chain([frame.titles().len()]).max().unwrap_or(0);
        let column = |at: usize| {
            let title = frame.title(at);
            let is_value = |text: &&str| !text.is_empty() && !is_nobody(text, frame.heading.is_some());
            let values = cells().map(|row| row.text(at)).filter(is_value).collect_vec();
            let forms = values.iter().take(50).map(|text| form(text)).collect_vec();
            let form =
                forms.iter().rev().copied().max_by_key(|form| forms.iter().filter(|&other| other == form).count());
            let mut distinct = Names::default();
            values.iter().for_each(|text| _ = distinct.number(&fold(text)));
            let kind = if title.is_empty() { Kind::Unknown } else { kind(title) };
            Column { at, title, kind, values, form, distinct, counts_rows: rows.len() > 1 && counts_rows(rows, at) }
        };
        Survey { frame, rows, columns: (0..width.min(MOST_COLUMNS)).map(column).collect_vec() }
    }

    pub fn matching(&self, test: &dyn Fn(&Column) -> bool) -> Vec<usize> {
        self.columns.iter().filter(|column| test(column)).map(|column| column.at).collect_vec()
    }

    pub fn of(&self, kinds: &[Kind]) -> Vec<usize> {
        self.matching(&|column| kinds.contains(&column.kind))
    }

    pub fn set(&mut self, columns: &[usize], kind: Kind) {
        columns.iter().for_each(|&at| self.columns[at].kind = kind);
    }

    /// How many different names come after the labels, going by first words. `None` unless every row has a label and
    /// no label is among those names.
    pub fn names_after_labels(&self) -> Option<usize> {
        let key = |name: &str| unaccented(name.split(' ').next().unwrap_or(""));
        let mut mentioned = Names::default();
        self.rows.iter().flat_map(Row::filled).for_each(|name| _ = mentioned.number(&key(name)));
        let is_new = |row: &Row| row.label.as_ref().is_some_and(|label| mentioned.find(&key(&label.text)).is_none());
        (self.rows.len() > 1 && self.rows.iter().all(is_new)).then_some(mentioned.count() as usize)
    }

    /// Whether each value of `key` always stands beside the same value of `other`.
    pub fn determines(&self, key: &Column, other: &Column) -> bool {
        let mut seen = vec![None; key.distinct.count() as usize];
        self.rows.iter().all(|row| {
            let Some(at) = key.distinct.find(&fold(row.text(key.at))) else { return true };
            *seen[at as usize].get_or_insert_with(|| fold(row.text(other.at))) == fold(row.text(other.at))
        })
    }
}
