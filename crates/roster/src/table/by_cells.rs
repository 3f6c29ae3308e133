//! Proposes roles for the columns of a table from its cells alone.

use triptych_core::CollectVec;

use super::layout::Plan;
use super::survey::{Column, Survey};
use crate::reading::Role;
use crate::rows::Row;
use crate::text::{Form, form, is_symbol, is_worded};
use crate::vocabulary::{has_only_unknown_words, is_colour, is_team_label};

/// A list with no pairs, unless a title announces one.
const LIST: u32 = 2;
/// More than two names in a row: any reading that makes pairs of the text comes first.
pub const WIDE: u32 = 3;

/// What the titles above the table speak of, and what the options say.
#[derive(Clone, Copy)]
pub struct Hints {
    pub people: bool,
    pub teams: bool,
    /// The options name a format, which settles what a label is.
    pub has_format: bool,
}

/// The columns that could hold names: all but those of numbers and dates, unless the people are numbers too.
pub fn text_columns<'s>(table: &'s Survey) -> Vec<&'s Column<'s>> {
    let mut used = table.columns.iter().filter(|column| !column.values.is_empty()).collect_vec();
    let mut drop = |least: usize, is_dropped: &dyn Fn(&Column) -> bool| {
        if used.iter().filter(|column| !is_dropped(column)).count() >= least {
            used.retain(|column| !is_dropped(column));
        }
    };
    // The “and” in the middle of every line is no name.
    let is_joiner = |column: &Column| {
        column.at == 1 && table.columns.len() == 3 && column.repeats() && column.distinct.count() == 1
    };
    let has_names = table.columns.iter().any(|column| column.has_names() && !is_joiner(column));
    drop(2, &|column| column.at > 1 && column.has_rules() || column.kind == crate::vocabulary::Kind::Detail);
    drop(2, &|column| column.counts_rows && column.title.is_empty() && table.frame.heading.is_some());
    drop(2, &|column| column.is_numeric());
    // One date or address among names does not make a column of them.
    let has_facts = |column: &Column| match column.form {
        Some(Form::Measure) => column.is_numeric(),
        Some(Form::Email) => !column.values.iter().any(|text| is_worded(text)),
        _ => column.counts_rows && column.at == 0,
    };
    drop(1, &|column| has_names && has_facts(column));
    drop(2, &|column| has_names && column.at > 1 && column.has_ticks());
    // Nobody is called 0.5, and nobody is listed beside themselves.
    let has_own = |column: &Column, row: &Row| (0..column.at).any(|at| row.text(at) == row.text(column.at));
    drop(2, &|column| {
        column.is_numeric()
            && (column.values.iter().any(|text| form(text) == Form::Measure)
                || column.at == 2
                    && column.values.len() == table.rows.len()
                    && table.rows.iter().any(|row| has_own(column, row)))
    });
    used
}

pub fn plans(table: &Survey, hints: Hints) -> Vec<Plan> {
    let (text, proposer) = (text_columns(table), Proposer { table });
    let first = text.first().map_or(0, |column| column.at);
    let labels = table.rows.iter().filter_map(|row| row.label.as_ref()).collect_vec();
    if !labels.is_empty() {
        let are_teams = labels.iter().all(|label| is_team_label(&label.text));
        return if are_teams { vec![proposer.lines(first, Role::Members, 0)] } else { proposer.labelled(first, hints) };
    }
    match text[..] {
        [] => vec![proposer.plan(&[(0, Role::Person), (1, Role::Apart)], None, 0)],
        [only] => {
            let is_announced = hints.people && !only.values.iter().any(|text| text.contains(','));
            let is_numbered = table.columns[0].counts_rows && only.has_names();
            let is_expected = is_announced || is_numbered || table.frame.heading.is_some();
            vec![proposer.list(only, if is_expected { 0 } else { LIST })]
        }
        [a, b] => proposer.two_columns(a, b, hints),
        _ => proposer.many_columns(&text),
    }
}

/// As in “Apollo: Ann, Bob, Cy”, half the lines are as long as a team or have a label that looks unlike their names.
fn labels_may_be_teams(table: &Survey) -> bool {
    let is_like_team = |row: &&Row| {
        let label = row.label.as_ref().map_or("", |label| &label.text);
        row.count() > 2 || form(label) != form(row.first()) || is_colour(label) || !has_only_unknown_words(label)
    };
    let (rows, dialect) = (table.rows, &table.frame.dialect);
    !dialect.is_whole_lines
        && !matches!(dialect.mark(), " " | "->" | "-->" | "=>" | "→")
        && table.columns[0].has_names()
        && 2 * rows.iter().filter(is_like_team).count() >= rows.len().max(3)
}

/// As in “Ann Lee: Apollo”, the `teams` different names after the labels come back in other lines. They come twice on
/// average, or they look unlike the labels, or the reader `asks` about the lines anyway.
fn lists_may_be_teams(table: &Survey, teams: usize, asks: bool) -> bool {
    let (rows, dialect) = (table.rows, &table.frame.dialect);
    let cells: usize = rows.iter().map(Row::count).sum();
    let label_form = |row: &Row| form(row.label.as_ref().map_or("", |label| &label.text));
    teams < cells
        && table.columns[0].distinct.count() > 1
        && rows[0].label.as_ref().is_some_and(|label| is_worded(&label.text))
        && matches!((dialect.mark(), dialect.row_end), ("," | ";", None))
        && (asks || 2 * teams <= cells || rows.iter().all(|row| label_form(row) != form(row.first())))
}

fn names_teams(column: &Column) -> bool {
    column.values.iter().all(|text| is_team_label(text))
}

fn are_disjoint(a: &Column, b: &Column) -> bool {
    !a.values.iter().any(|name| b.has(name))
}

struct Proposer<'p> {
    table: &'p Survey<'p>,
}

impl Proposer<'_> {
    fn plan(&self, changes: &[(usize, Role)], rest: Option<Role>, cost: u32) -> Plan {
        let columns = &self.table.columns;
        let least = if rest.is_some() { 0 } else { columns.len() };
        let width = changes.iter().fold(least, |width, (at, _)| width.max(at + 1));
        let role = |at: usize| match changes.iter().find(|(changed, _)| *changed == at) {
            Some(&(_, role)) => role,
            None if at > 1 && columns[at].has_rules() => Role::Rule,
            None => Role::Ignore,
        };
        Plan::new((0..width).map(role).collect_vec(), rest, cost)
    }

    fn pairs(&self, a: &Column, b: &Column, cost: u32) -> Plan {
        self.plan(&[(a.at, Role::Person), (b.at, Role::Apart)], None, cost)
    }

    fn teams(&self, team: &Column, person: &Column, cost: u32) -> Plan {
        self.plan(&[(team.at, Role::Team), (person.at, Role::Person)], None, cost)
    }

    fn list(&self, people: &Column, cost: u32) -> Plan {
        self.plan(&[(people.at, Role::Person)], None, cost)
    }

    /// Each line is a team, or a person and those to keep them from.
    fn lines(&self, first: usize, role: Role, cost: u32) -> Plan {
        self.plan(&[(first, if role == Role::Apart { Role::Person } else { role })], Some(role), cost)
    }

    /// Each label is a person with co-workers. If no label is in a list, it may be a team, or a person with teams.
    fn labelled(&self, first: usize, hints: Hints) -> Vec<Plan> {
        let mut plans = vec![self.lines(first, Role::Apart, 0)];
        let Some(names) = self.table.names_after_labels() else { return plans };
        let are_lists = self.table.rows.iter().all(|row| row.count() > 1);
        let may_name_teams = are_lists && labels_may_be_teams(self.table);
        let may_list_teams = !hints.has_format && lists_may_be_teams(self.table, names, may_name_teams);
        if may_name_teams || may_list_teams && are_lists {
            plans.insert(0, self.lines(first, Role::Members, 1));
        }
        if may_list_teams {
            plans.push(Plan::new(vec![Role::Person, Role::Team], Some(Role::Ignore), 1));
        }
        plans
    }

    fn wide_rows(&self) -> Vec<&Row<'_>> {
        self.table.rows.iter().filter(|row| row.count() > 1 && !row.is_list).collect_vec()
    }

    fn two_columns(&self, a: &Column, b: &Column, hints: Hints) -> Vec<Plan> {
        let (rows, dialect) = (self.table.rows.len(), &self.table.frame.dialect);
        let mut plans = vec![self.pairs(a, b, 0)];
        if b.may_have_surnames_first(Some(a)) {
            plans.push(self.plan(&[(a.at, Role::Person), (b.at, Role::Person)], None, 1));
        }
        // A long list in which hardly a word comes again may be one of full names. Those written as “Lee, Ann” are
        // offered whole, by another dialect.
        let is_fresh = |own: &Column| own.form == Some(Form::Word) && 5 * own.distinct.count() as usize >= 4 * rows;
        let hardly_cross = 10 * a.values.iter().filter(|name| b.has(name)).count() <= rows;
        let is_typed =
            |row: &Row| dialect.mark() == "," && matches!(&row.cells[..], [a, b] if a.span.end + 1 < b.span.start);
        let are_cells = dialect.has_strong_mark() && !self.table.rows.iter().all(is_typed);
        if rows >= 8 && is_fresh(a) && is_fresh(b) && hardly_cross && are_cells {
            plans.push(self.plan(&[(a.at, Role::FirstName), (b.at, Role::LastName)], None, 1));
        }

        // Two columns that share nothing and look different may be people beside their teams.
        let are_symbols = [a, b].iter().all(|column| column.values.iter().all(|text| is_symbol(text)));
        let differs = |a: &Column, b: &Column| a.has_names() && b.values.iter().all(|text| Some(form(text)) != a.form);
        let only_one_has_names = a.has_names() != b.has_names();
        let look_different = (differs(a, b) && differs(b, a) || only_one_has_names)
            && self.wide_rows().len() > 1
            && dialect.mark() != "-";
        // So may a column that names everyone once, beside one with a few values that keep coming back.
        let groups = b.distinct.count() as usize;
        let groups_people = a.has_names() && !a.repeats() && groups > 1 && 2 * groups <= b.values.len();
        let has_colours = [a, b].iter().any(|column| column.values.iter().all(|text| is_colour(text)));
        let may_be_teams = hints.teams || look_different || has_colours || groups_people && dialect.has_strong_mark();
        let is_labelled = names_teams(a) != names_teams(b);
        if is_labelled || may_be_teams && !are_symbols && are_disjoint(a, b) {
            let is_second = if is_labelled { names_teams(b) } else { b.distinct.count() < a.distinct.count() };
            let (team, person) = if is_second { (b, a) } else { (a, b) };
            if team.repeats() || names_teams(team) {
                plans.insert(0, self.teams(team, person, 0));
            }
            let people = [a, b].into_iter().find(|own| only_one_has_names && own.has_names() && !own.repeats());
            plans.extend(people.map(|people| self.list(people, 0)));
        }
        plans
    }

    fn many_columns(&self, text: &[&Column]) -> Vec<Plan> {
        let (table, wide, [a, b, c]) = (self.table, self.wide_rows(), [text[0], text[1], text[2]]);
        let named_teams = |cost| self.plan(&[(a.at, Role::Team)], Some(Role::Members), cost);
        if wide.iter().any(|row| row.rule.is_some()) && wide.iter().all(|row| row.rule.is_some() || row.count() == 2) {
            return vec![self.lines(a.at, Role::Members, 0)];
        } else if wide.iter().all(|row| is_team_label(row.first())) && !names_teams(b) {
            return vec![named_teams(0)];
        }
        let mut plans = vec![self.lines(a.at, Role::Members, WIDE), self.lines(a.at, Role::Apart, WIDE)];
        let is_spaced = table.frame.dialect.mark() == " ";
        let is_even = wide.iter().all(|row| row.cells.len() == wide[0].cells.len());
        let is_table = is_even && wide.len() > 1;
        let is_full_names =
            |row: &Row| matches!(row.cells.len(), 2 | 4) && row.filled().all(|word| form(word) == Form::Word);
        if is_spaced && text.len() == 4 && table.rows.iter().all(is_full_names) {
            plans.insert(0, Plan::new([Role::FirstName, Role::LastName].repeat(2), None, WIDE));
        } else if is_table && b.distinct.count() == 1 && text.len() == 3 {
            // The same word stands between the two names of every line.
            plans.insert(0, self.pairs(a, c, WIDE - 1));
        } else if c.is_numeric() || is_even || table.frame.heading.is_some() {
            plans.push(self.pairs(a, b, WIDE));
            if is_table && (!c.is_numeric() || a.counts_rows && b.is_numeric()) {
                plans.extend([self.pairs(b, c, WIDE), self.pairs(a, c, WIDE)]);
            }
        }
        if wide.len() > 1 && a.has_names() && text[1..].iter().all(|column| are_disjoint(a, column)) {
            // The first column may list the people, with facts about them beside it, or name the teams.
            if is_even && text[1..].iter().any(|column| column.form != a.form && column.repeats()) {
                let teams = text[1..].iter().filter(|column| column.repeats()).map(|team| self.teams(team, a, WIDE));
                plans.splice(0..0, teams.chain([self.list(a, WIDE)]));
            }
            plans.insert(2, named_teams(WIDE));
        } else if table.rows.len() == 1 && (a.has_names() || a.form == Some(Form::Email)) && !is_spaced {
            plans.insert(2, Plan::new(vec![Role::Person], Some(Role::Ignore), WIDE));
        }
        plans
    }
}
