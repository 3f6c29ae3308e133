//! Proposes roles for the columns of a table from its heading.

use triptych_core::CollectVec;

use super::layout::{Plan, name_columns};
use super::records::SAMPLE_ROWS;
use super::survey::{Column, Survey};
use crate::reading::Role;
use crate::rows::Row;
use crate::text::{Form, among, fold, is_symbol, stem};
use crate::vocabulary::{
    Kind, forbids, is_flag, is_personal, is_plural, is_team_label, mentions_people, mentions_rounds, mentions_wishes,
    names_only_a_surname, rule,
};

const RELATIONS: [Kind; 3] = [Kind::Apart, Kind::Friend, Kind::Together];
const NAMES: [Kind; 3] = [Kind::Person, Kind::FirstName, Kind::LastName];

/// Corrects the kinds that the heading gives, where the cells or the other headings say otherwise.
pub fn refine(table: &mut Survey) {
    demote_numbers(table);
    demote_facts(table);
    complete_names(table);
    find_people(table);
    find_rules(table);
    find_counterpart(table);
    // Beside “Avoid”, a column headed “With” or “Partner” may mean the opposite.
    if table.columns.iter().any(|column| column.kind == Kind::Apart && forbids(column.title)) {
        let unsure = table.matching(&|column| column.kind == Kind::Apart && rule(column.title).is_none());
        table.set(&unsure, Kind::Friend);
    }
    spread_merged_titles(table);
}

/// “From” and “To” may be dates, “Members” a count, and “Student” a number beside the name.
fn demote_numbers(table: &mut Survey) {
    let ends = table.matching(&|column| among(column.title, "source target"));
    let named = table.of(&[Kind::Person, Kind::FirstName, Kind::LastName, Kind::Apart]);
    let worded = named.iter().filter(|&&at| table.columns[at].has_names()).count();
    let has_teams = !table.of(&[Kind::Team]).is_empty();
    for column in table.columns.iter_mut().filter(|column| column.kind == Kind::Person) {
        let is_id = column.form != Some(Form::Measure) && !is_plural(column.title) && !among(column.title, "from to");
        let others_suffice = worded > 1 || worded > 0 && (!is_id || has_teams);
        if ends.len() == 2 && !ends.contains(&column.at) {
            column.kind = Kind::Detail;
        } else if ends.len() < 2 && column.is_numeric() && others_suffice {
            column.kind = if is_id { Kind::Number } else { Kind::Detail };
        }
    }
}

/// A preferred name beside the legal one is no second person, and the class that everyone is in is no team.
fn demote_facts(table: &mut Survey) {
    let facts = table.matching(&|column| match column.kind {
        Kind::FirstName | Kind::LastName => {
            let is_legal = |other: &Column| other.kind == column.kind && !mentions_wishes(other.title);
            mentions_wishes(column.title) && table.columns.iter().any(is_legal)
        }
        Kind::Department => {
            let is_whole = (3..SAMPLE_ROWS).contains(&table.rows.len()) && column.values.len() == table.rows.len();
            is_personal(column.title) && column.distinct.count() == 1 && is_whole
        }
        _ => false,
    });
    table.set(&facts, Kind::Detail);
}

/// A title that is merged over several columns is saved in the first only.
fn spread_merged_titles(table: &mut Survey) {
    let Some(&person) = table.of(&NAMES).first() else { return };
    for at in 1..table.columns.len() {
        let (kind, column) = (table.columns[at - 1].kind, &table.columns[at]);
        let is_covered = kind == Kind::Together || kind == Kind::Apart && at < table.frame.titles().len();
        if is_covered && column.title.is_empty() && column.names_people_of(&table.columns[person]) {
            table.set(&[at], kind);
        }
    }
}

/// Beside one part of a name, “Name” is the other part, unless it holds the whole.
fn complete_names(table: &mut Survey) {
    let [firsts, lasts] = [Kind::FirstName, Kind::LastName].map(|kind| table.of(&[kind]));
    let Some(&part) = firsts.first().or(lasts.first()) else { return };
    for at in table.of(&[Kind::Person]) {
        let has_part = |row: &Row| row.text(at) != row.text(part) && row.text(at).contains(row.text(part));
        if !table.rows.is_empty() && table.rows.iter().all(has_part) {
            table.set(&[&firsts[..], &lasts].concat(), Kind::Detail);
        } else if firsts.len() != lasts.len() && at.abs_diff(part) < 3 && stem(table.columns[at].title).is_none() {
            table.set(&[at], if firsts.is_empty() { Kind::FirstName } else { Kind::LastName });
        }
    }
    // A second column of last names is part of the same name, unless its heading says whose it is.
    if let ([_], &[first, second]) = (&table.of(&[Kind::FirstName])[..], &table.of(&[Kind::LastName])[..])
        && !(first + 1 == second && names_only_a_surname(table.columns[second].title))
    {
        table.set(&[second], Kind::Person);
    }
}

/// Finds the people where no column, or too few, is headed as one of names.
fn find_people(table: &mut Survey) {
    let (ids, relations) = (table.of(&[Kind::Id]), table.of(&[Kind::Apart, Kind::Friend]));
    let names = table.of(&[Kind::Person, Kind::FirstName]).len().max(table.of(&[Kind::LastName]).len());
    let numbers = table.matching(&|column| column.kind == Kind::Id && column.form != Some(Form::Email));
    if names == 0 {
        let first_unknown = |test: &dyn Fn(&Column) -> bool| {
            let is_unknown = |own: &Column| own.kind == Kind::Unknown && !own.counts_rows && !own.values.is_empty();
            table.matching(&|column| is_unknown(column) && test(column)).into_iter().take(1).collect_vec()
        };
        let first_relation = table.of(&RELATIONS).first().copied();
        let has_marks = table.matching(&|column| column.has_ticks()).len() > 1;
        let nearest = [
            first_unknown(&|column| mentions_people(column.title)),
            ids,
            first_unknown(&|column| Some(column.at) < first_relation || has_marks && !column.has_ticks()),
            if table.of(&[Kind::Together]).is_empty() { relations } else { Vec::new() },
            table.matching(&|column| among(column.title, "label")),
            table.of(&[Kind::Manager]),
        ];
        table.set(&nearest.into_iter().find(|columns| !columns.is_empty()).unwrap_or_default(), Kind::Person);
    } else if numbers.len() > names + relations.len() && table.of(&[Kind::Team]).is_empty() {
        // Only the ids cover both ends of a pair.
        table.set(&table.of(&NAMES), Kind::Detail);
        table.set(&numbers, Kind::Person);
    } else if names == 1 && relations.len() == 1 && numbers.len() == 2 {
        // Each of the two people may have an id beside the name.
        let [name, id] = [table.of(&NAMES)[0], numbers[1]].map(|at| &table.columns[at]);
        if !table.determines(name, id) || id.at + 1 == relations[0] && id.at > 1 {
            table.set(&relations, Kind::Person);
        }
    }
}

/// “Mentee” beside “Mentor”, or “Supervisee” beside “Supervisor”, is the other person of a pair.
fn find_counterpart(table: &mut Survey) {
    let [person] = table.of(&[Kind::Person])[..] else { return };
    let shares_root = |root: &str| root.len() > 3 && table.columns[person].title.starts_with(root);
    let others =
        table.matching(&|own| own.kind == Kind::Unknown && own.title.strip_suffix("ee").is_some_and(shares_root));
    table.set(&others, Kind::Apart);
}

/// A column of “apart” and “together”, or of “yes” and “no” under such a heading, is about the two beside it.
fn find_rules(table: &mut Survey) {
    let people = table.of(&[Kind::Person, Kind::FirstName, Kind::Apart, Kind::Friend]);
    let Some(first) = people.first().map(|&at| &table.columns[at]) else { return };
    // If people are called N and Y, or 0 and 1, those are no answers.
    let may_be_names = first.has_ticks() || first.form == Some(Form::Letter);
    let rules = table.matching(&|column| {
        let is_about_two = people.iter().filter(|&&other| other != column.at).count() > 1;
        let is_one_of_many_keys = column.form == Some(Form::Number) && people.len() > 3;
        let has_answers = || RELATIONS.contains(&column.kind) && column.has_ticks() && !is_one_of_many_keys;
        matches!(column.kind, Kind::Detail | Kind::Unknown | Kind::Apart | Kind::Together)
            && is_about_two
            && (!may_be_names && has_answers() || column.has_rules())
    });
    table.set(&rules, Kind::Rule);
}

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
