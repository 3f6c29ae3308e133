//! Proposes roles for the columns of a table from its heading.

use triptych_core::CollectVec;

use super::layout::{Plan, name_columns};
use super::survey::{Column, Survey};
use crate::reading::Role;
use crate::text::{Form, among, fold, is_symbol, stem};
use crate::vocabulary::{Kind, is_flag, is_plural, is_team_label, mentions_rounds, mentions_wishes};

/// The roles that no plan changes: names, ids, and whatever says “together”.
pub fn fixed_roles(table: &Survey) -> Vec<Role> {
    let role = |column: &Column| match column.kind {
        Kind::Person => Role::Person,
        Kind::FirstName => Role::FirstName,
        Kind::LastName => Role::LastName,
        Kind::Together => Role::Together,
        Kind::Rule => Role::Rule,
        _ => Role::Ignore,
    };
    let mut roles = table.columns.iter().map(role).collect_vec();
    let ids = table.of(&[Kind::Id]);
    let names = name_columns(&roles).len();
    ids.iter().filter(|_| names == 1 || names == ids.len()).for_each(|&at| roles[at] = Role::Id);
    roles
}

/// Empty if the heading says nothing of where the people are.
pub fn plans(table: &Survey) -> Vec<Plan> {
    let mut proposer =
        Proposer { table, titled: table.frame.titles().len(), fixed: fixed_roles(table), plans: Vec::new() };
    let names = name_columns(&proposer.fixed).iter().map(|name| name.first).collect_vec();
    match names[..] {
        [] => proposer.without_names(),
        [person] => proposer.with_one_name(&table.columns[person]),
        _ => proposer.with_several_names(&names),
    }
    proposer.plans
}

struct Proposer<'p> {
    table: &'p Survey<'p>,
    /// How many columns the heading covers.
    titled: usize,
    fixed: Vec<Role>,
    plans: Vec<Plan>,
}

/// “Project” for both “Project 1” and “Project 2”.
fn series(column: &Column) -> String {
    fold(stem(column.title).unwrap_or(column.title))
}

impl<'p> Proposer<'p> {
    /// The columns with an unknown heading that may hold names.
    fn unknown(&self) -> Vec<usize> {
        let is_text = |column: &Column| !matches!(column.form, None | Some(Form::Measure)) && !column.counts_rows;
        self.table.matching(&|column| column.kind == Kind::Unknown && is_text(column) && column.at < self.titled)
    }

    /// The columns that run on beyond the heading.
    fn run_on(&self) -> Vec<usize> {
        self.table.matching(&|column| column.at >= self.titled && !column.values.is_empty() && !column.is_numeric())
    }

    fn are_alike(&self, columns: &[usize]) -> bool {
        columns.iter().all(|&at| series(&self.table.columns[at]) == series(&self.table.columns[columns[0]]))
    }

    fn add(&mut self, changes: &[(&[usize], Role)], cost: u32) {
        let mut roles = self.fixed.clone();
        changes.iter().for_each(|(columns, role)| columns.iter().for_each(|&at| roles[at] = *role));
        let rest = roles.last().copied().filter(|role| matches!(role, Role::Apart | Role::Members | Role::Team));
        let is_open = roles.len() != self.titled;
        self.plans.push(Plan::new(roles, rest.filter(|_| is_open), cost));
    }

    /// The columns of teams, with their codes, which may tell two teams of one name apart. Failing those, departments.
    fn groups(&self) -> Vec<usize> {
        let (teams, departments) = (self.table.of(&[Kind::Team]), self.table.of(&[Kind::Department]));
        let [team] = teams[..] else { return if teams.is_empty() { departments } else { teams } };
        let columns = &self.table.columns;
        let splits_team = |&at: &usize| {
            is_team_label(columns[at].title)
                && self.table.determines(&columns[at], &columns[team])
                && !self.table.determines(&columns[team], &columns[at])
        };
        teams.into_iter().chain(departments.into_iter().filter(splits_team)).collect_vec()
    }

    /// Columns of crosses, each for the team or the person that it is named after.
    fn marks(&self) -> Vec<usize> {
        let is_named = |column: &Column| matches!(column.kind, Kind::Unknown | Kind::Team) && !column.title.is_empty();
        let marks = self.table.matching(&|column| is_named(column) && (column.has_ticks() || column.values.is_empty()));
        let is_used = marks.iter().any(|&at| self.table.columns[at].has_ticks());
        if marks.len() > 1 && is_used { marks } else { Vec::new() }
    }

    fn without_names(&mut self) {
        let (groups, marks, run_on) = (self.groups(), self.marks(), self.run_on());
        let is_place = |title: &str| stem(title).is_some_and(|stem| among(stem, "table mesa room coach bus"));
        let lists =
            self.table.matching(&|own| is_team_label(own.title) && own.kind != Kind::Department || is_place(own.title));
        let Some(&team) = groups.first().or(lists.first()) else { return };
        if !marks.is_empty() {
            self.add(&[(&marks, Role::Mark), (&[team], Role::Team)], 0);
        } else if lists.len() > 1 {
            self.add(&[(&lists, Role::OneTeam)], 0);
            self.add(&[(&lists, if lists.len() == 2 { Role::Person } else { Role::Members })], 0);
        } else if !run_on.is_empty() && team > 0 {
            let list = [vec![team], run_on].concat();
            self.add(&[(&list, Role::Members)], 0);
            self.add(&[(&[0], Role::Person), (&list, Role::Team)], 0);
        } else {
            self.unknown().iter().for_each(|&at| self.add(&[(&[team], Role::Team), (&[at], Role::Members)], 0));
        }
    }

    fn with_one_name(&mut self, person: &Column) {
        let columns = &self.table.columns;
        let has_ids = |column: &Column| {
            let is_id = |id: &&Column| matches!(id.kind, Kind::Id | Kind::Number) && column.names_people_of(id);
            columns.iter().any(|id| is_id(&id))
        };
        // Under “Avoid 1”, those with the same number are to avoid each other.
        let is_key = |column: &Column| {
            person.has_names()
                && column.repeats()
                && column.values.iter().all(|text| is_symbol(text))
                && !has_ids(column)
        };
        let keys = self.table.matching(&|column| column.kind == Kind::Apart && is_key(column));
        let apart = self.table.matching(&|column| column.kind == Kind::Apart && !is_key(column));
        let (friends, run_on) = (self.table.of(&[Kind::Friend]), self.run_on());
        let mut naming = self.unknown();
        naming.retain(|&at| {
            columns[at].names_people_of(person) && (self.groups().is_empty() || !columns[at].is_numeric())
        });
        let (wishes, naming): (Vec<_>, Vec<_>) = naming.iter().partition(|&&at| mentions_wishes(columns[at].title));
        let friends = [friends, wishes].concat();
        let has_together = self.fixed.contains(&Role::Together);

        if !keys.is_empty() && apart.is_empty() {
            self.add(&[(&keys, Role::Round)], 0);
            self.add(&[], 1);
        } else if !apart.is_empty() || has_together && !friends.is_empty() {
            let runs_on = apart.last().is_some_and(|&last| last + 1 == self.titled) && !run_on.is_empty();
            let mut unsure = [friends, naming].concat();
            let mut apart = apart;
            if runs_on {
                let are_people = run_on.iter().any(|&at| columns[at].names_people_of(person));
                if are_people { &mut apart } else { &mut unsure }.extend(&run_on);
            }
            self.add(&[(&apart, Role::Apart), (&unsure, Role::Apart)], 0);
            if !unsure.is_empty() && !runs_on {
                self.add(&[(&apart, Role::Apart), (&unsure, Role::Together)], 0);
            }
            if !unsure.is_empty() {
                self.add(&[(&apart, Role::Apart), (&unsure, Role::Ignore)], 0);
            }
            self.add_unsplit(person, &apart);
        } else if !friends.is_empty() {
            self.add(&[(&friends, Role::Apart)], 0);
            self.add(&[(&friends, Role::Together)], 0);
            self.add_unsplit(person, &friends);
        } else if naming.len() == 1 {
            self.add(&[(&naming, Role::Apart)], 0);
            self.add_unsplit(person, &naming);
        } else {
            self.with_groups(person, &naming);
        }
        self.vary_ids(person);
    }

    /// The same pairs, with “Lee, Ann” as one name.
    fn add_unsplit(&mut self, person: &Column, others: &[usize]) {
        if matches!(others, [other] if self.table.columns[*other].may_have_surnames_first(Some(person))) {
            self.add(&[(others, Role::Person)], 1);
        }
    }

    fn with_groups(&mut self, person: &Column, naming: &[usize]) {
        let (columns, marks, run_on) = (&self.table.columns, self.marks(), self.run_on());
        let mut groups = self.groups();
        groups.retain(|at| !marks.contains(at));
        let has_commas = person.values.iter().any(|cell| cell.contains(','));
        let may_be_one = person.may_have_surnames_first(None);
        // Beside an id, a cell holds one person, even if it is “Lee, Ann, Jr.”.
        let looks_like_list = has_commas && !may_be_one && !self.fixed.contains(&Role::Id);
        let is_list = self.fixed[person.at] == Role::Person && (is_plural(person.title) || looks_like_list);
        let people = (&[person.at][..], if is_list { Role::Members } else { self.fixed[person.at] });
        let is_plain_list = groups.is_empty() && marks.is_empty() && naming.is_empty();

        if !marks.is_empty() && self.table.of(&[Kind::Team]).iter().all(|at| marks.contains(at)) {
            self.add(&[(&marks, Role::Mark)], 0);
            if marks.iter().any(|&at| is_flag(columns[at].title)) {
                self.add(&[], 0);
            }
        }
        if !run_on.is_empty() && person.at + 1 == self.titled {
            // Either the cells list a team's people, or “Lee, Ann” was saved without its quotes.
            self.add(&[(&[person.at], Role::Members), (&run_on, Role::Members)], u32::from(groups.is_empty()) * 3);
        } else if groups.len() > 1 && self.are_alike(&groups) {
            let values = || groups.iter().flat_map(|&at| &columns[at].values);
            let has_one_twice = self.table.rows.iter().any(|row| {
                groups[1..].iter().any(|&at| !row.text(at).is_empty() && row.text(at) == row.text(groups[0]))
            });
            let may_be_rounds =
                has_one_twice || mentions_rounds(columns[groups[0]].title) || values().all(|text| is_symbol(text));
            self.add(&[people, (&groups, Role::Round)], if may_be_rounds { 0 } else { 2 });
            self.add(&[people, (&groups, Role::Team)], 0);
        } else {
            for &team in &groups {
                // Further teams of the row's person may run on beyond the last heading.
                let is_further =
                    |&at: &usize| is_plural(columns[team].title) || columns[at].names_people_of(&columns[team]);
                let mut teams = vec![team];
                teams.extend(run_on.iter().copied().filter(|at| team + 1 == self.titled && is_further(at)));
                self.add(&[people, (&teams, Role::Team)], 0);
                if is_list && may_be_one && columns[team].repeats() {
                    self.add(&[(&teams, Role::Team)], 0);
                }
            }
            if groups.len() > 1 {
                self.add(&[people, (&groups, Role::Round)], 1);
            }
        }
        for manager in self.table.of(&[Kind::Manager]) {
            let team = &groups[..groups.len().min(1)];
            if is_list {
                self.add(&[(team, Role::Team), (&[person.at, manager], Role::Members)], 0);
                self.add(&[(&[manager], Role::Person), (&[person.at], Role::Apart)], 1);
            } else {
                self.add(&[(&[manager], Role::Apart)], 0);
            }
        }
        if !naming.is_empty() {
            self.add(&[(naming, Role::Apart)], 0);
            self.add(&[(naming, Role::Members)], 0);
            self.add(&[(naming, Role::Together)], 1);
            naming.iter().for_each(|&at| self.add(&[(&[at], Role::Apart)], 1));
        }
        if is_plain_list && self.plans.iter().all(|plan| plan.cost > 0) {
            self.with_unknown_columns(person);
        }
    }

    fn with_unknown_columns(&mut self, person: &Column) {
        let columns = &self.table.columns;
        let unknown = self.unknown();
        let (shared, own): (Vec<usize>, Vec<usize>) = unknown.iter().partition(|&&at| columns[at].repeats());
        let own =
            own.into_iter().filter(|&at| columns[at].has_names() || columns[at].form == person.form).collect_vec();
        if shared.len() > 1 {
            self.add(&[(&shared, Role::Round)], u32::from(!self.are_alike(&shared)));
        }
        for &at in &shared {
            self.add(&[(&[at], Role::Team)], 0);
            if person.repeats() && self.fixed[person.at] == Role::Person {
                self.add(&[(&[person.at], Role::Team), (&[at], Role::Person)], 0);
            }
        }
        let worded = shared.iter().filter(|&&at| !columns[at].is_numeric() || person.is_numeric());
        worded.chain(&own).for_each(|&at| self.add(&[(&[at], Role::Apart)], 0));
        self.add(&[], 0);
    }

    /// A column headed “ID” or “No.” may tell namesakes apart, or only count the rows.
    fn vary_ids(&mut self, person: &Column) {
        let may_be_id = |column: &&Column| {
            let is_code = matches!(column.form, Some(Form::Number | Form::Code | Form::Email));
            let stands_like_id = column.repeats() || column.at < person.at && !column.counts_rows;
            (column.kind == Kind::Number || column.kind == Kind::Unknown && is_code && stands_like_id)
                && !column.values.is_empty()
                && person.has_names()
                && self.table.determines(column, person)
        };
        let Some(id) = self.table.columns.iter().find(may_be_id).filter(|_| !self.fixed.contains(&Role::Id)) else {
            return;
        };
        // Where many names come again but no number does, the numbers belong to the rows.
        let repeated_names = person.values.len() - person.distinct.count() as usize;
        let is_per_row = !id.repeats() && repeated_names > 1 + person.values.len() / 20;
        let has_pair_in_each_row =
            |column: &Column| column.kind == Kind::Apart && column.values.len() == person.values.len();
        let counts_pairs = id.counts_rows && self.table.columns.iter().any(has_pair_in_each_row);
        let naming_ids = self.table.matching(&|column| column.names_people_of(id));
        for at in 0..self.plans.len() {
            let mut with_id = self.plans[at].clone();
            if with_id.roles[id.at] != Role::Ignore || with_id.roles[person.at] == Role::Members {
                continue;
            }
            with_id.roles[id.at] = Role::Id;
            // Cells that hold ids mean nothing without them.
            let is_needed = naming_ids.iter().any(|&own| matches!(with_id.roles[own], Role::Apart | Role::Together));
            if is_needed || id.kind == Kind::Number && id.repeats() && !counts_pairs {
                self.plans[at] = with_id;
            } else if !is_per_row && !counts_pairs {
                self.plans.push(with_id);
            }
        }
    }

    fn with_several_names(&mut self, names: &[usize]) {
        let (apart, run_on) = (self.table.of(&[Kind::Apart, Kind::Friend]), self.run_on());
        let others = [&names[1..], &apart, &run_on].concat();
        let everyone = [&names[..1], &others].concat();
        if others.len() == 1 {
            let is_one_cell = self.fixed[others[0]] == Role::Person && !self.fixed.contains(&Role::Id);
            self.add(&[(&others[..usize::from(is_one_cell)], Role::Apart)], 0);
            return self.add_unsplit(&self.table.columns[names[0]], &others);
        } else if self.fixed.contains(&Role::FirstName) || self.fixed.contains(&Role::Id) {
            return self.add(&[(&apart, Role::Apart)], 0);
        }
        let is_team = run_on.is_empty() && self.are_alike(&everyone);
        let is_list = run_on.is_empty() && self.are_alike(&others) && self.groups().is_empty() && !is_team;
        self.add(&[(&everyone, Role::Members)], if is_list { 2 } else { 0 });
        self.add(&[(&others, Role::Apart)], if is_team { 2 } else { 0 });
        for (a, b) in [(0, 1), (0, 2), (1, 2)].into_iter().filter(|_| !is_team && !is_list) {
            self.add(&[(&everyone, Role::Ignore), (&[everyone[a]], Role::Person), (&[everyone[b]], Role::Apart)], 0);
        }
    }
}
