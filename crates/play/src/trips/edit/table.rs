//! The changes to a table that may carry an edit out, likeliest first.

use triptych_core::trips::{Pair, Person, Roster};
use triptych_core::{CollectVec, msg};
use triptych_roster::{Mention, Role, Sheet, SheetRow};

use super::cells::{self, Patch, value};
use super::change::{Edit, Entry};
use crate::puzzle::Translate;

/// Each is read back, so their number is the cost of an edit.
const MOST_TRIES: usize = 24;

pub fn edited(sheet: &Sheet, edit: Edit, roster: &Roster, is_matrix: bool, translate: Translate) -> Vec<String> {
    let table = Table { sheet, roster, translate };
    let mut texts = match edit {
        Edit::Add(_) => vec![sheet.text.clone()],
        Edit::AddPair(pair) | Edit::RemovePair(pair) if is_matrix => {
            vec![table.marked(pair, matches!(edit, Edit::AddPair(_)))]
        }
        Edit::AddPair(pair) => table.paired(pair),
        Edit::RemovePair(pair) => table.unpaired(pair),
        Edit::Remove(person) => vec![table.removed(person, is_matrix)],
    };
    texts.truncate(MOST_TRIES);
    texts
}

/// `text` with a row for each person who is no longer named in it.
pub fn with_people(sheet: &Sheet, text: &str, entries: &[Entry]) -> Vec<String> {
    let column = [Role::Person, Role::FirstName, Role::Members]
        .iter()
        .find_map(|role| sheet.roles.iter().position(|own| own == role));
    let Some(column) = column.filter(|_| entries.iter().all(|(_, other)| other.is_none())) else { return Vec::new() };
    let with_team = |team: Option<(usize, &str)>| {
        let rows = entries.iter().map(|&(name, _)| team.into_iter().chain([(column, name)]).collect_vec());
        cells::with_rows(sheet, text, &rows.collect_vec())
    };
    // An empty cell for the team may be read as merged with the one above.
    let no_team = sheet.roles.iter().position(|&role| role == Role::Team).map(|at| (at, "-"));
    vec![with_team(None), with_team(no_team)]
}

struct Table<'t> {
    sheet: &'t Sheet,
    roster: &'t Roster,
    translate: Translate,
}

/// Whether the row is this person's own.
fn is_about(row: &SheetRow, person: Person) -> bool {
    let mut owners = row.mentions.iter().filter(|mention| mention.role == Role::Person);
    owners.next().is_some_and(|owner| owner.person == person && owner.in_list.is_none())
}

impl<'t> Table<'t> {
    fn columns(&self, roles: &'static [Role]) -> impl Iterator<Item = usize> + use<'t> {
        let sheet = self.sheet;
        (0..sheet.roles.len()).filter(move |&column| roles.contains(&sheet.roles[column]))
    }

    fn rows_of(&self, person: Person) -> impl Iterator<Item = &'t SheetRow> + use<'t> {
        self.sheet.rows.iter().filter(move |row| is_about(row, person))
    }

    fn with(&self, patch: Patch) -> String {
        cells::apply(self.sheet, vec![patch])
    }

    fn erase(&self, row: &SheetRow, Mention { column, in_list, .. }: &Mention) -> Vec<Patch> {
        if let Some(item) = in_list {
            return vec![cells::set(self.sheet, row, *column, &cells::without_item(value(row, *column), item))];
        }
        // A name may go on in the columns beside it.
        let is_part = |at: &usize| at == column || matches!(self.sheet.roles.get(*at), Some(Role::LastName | Role::Id));
        let parts = (*column..row.cells.len()).take_while(is_part);
        parts.map(|at| cells::set(self.sheet, row, at, "")).collect_vec()
    }

    /// The cells that name this person in a row of their own, moved into the `nth` columns of names.
    fn name_cells(&self, person: Person, nth: usize) -> Vec<(usize, &'t str)> {
        const PARTS: [&[Role]; 4] = [&[Role::Person], &[Role::FirstName], &[Role::LastName], &[Role::Id]];
        let own = self.sheet.rows.iter().find_map(|row| {
            let names = row.mentions.iter().filter(|mention| mention.role == Role::Person);
            Some((row, names.take_while(|name| name.in_list.is_none()).position(|name| name.person == person)?))
        });
        let Some((row, place)) = own else {
            let column = self.columns(&[Role::Person, Role::FirstName]).nth(nth);
            return Vec::from_iter(column.map(|column| (column, self.roster.name(person))));
        };
        let copy = |role| Some((self.columns(role).nth(nth)?, value(row, self.columns(role).nth(place)?)));
        let mut cells = PARTS.into_iter().filter_map(copy).collect_vec();
        if self.columns(&[Role::FirstName]).count() == 1 {
            cells.extend(self.columns(&[Role::LastName]).nth(1).map(|second| (second, value(row, second))));
        }
        cells
    }

    /// The ways in which another person's cell can name this one.
    fn spellings(&self, person: Person) -> Vec<&'t str> {
        let id = self.rows_of(person).next().zip(self.columns(&[Role::Id]).next()).map(|(row, at)| value(row, at));
        let uses_ids =
            self.sheet.rows.iter().flat_map(|row| row.mentions.iter().map(move |mention| (row, mention))).any(
                |(row, mention)| {
                    let written = mention.in_list.as_deref().unwrap_or(value(row, mention.column));
                    mention.role == Role::Apart
                        && self
                            .rows_of(mention.person)
                            .take(1)
                            .any(|own| self.columns(&[Role::Id]).any(|at| value(own, at) == written))
                },
            );
        let name = Some(self.roster.name(person));
        if uses_ids { [id, name] } else { [name, id] }.into_iter().flatten().collect_vec()
    }

    fn paired(&self, [a, b]: Pair) -> Vec<String> {
        let (sheet, mut texts) = (self.sheet, Vec::new());
        let lists = self.columns(&[Role::Apart]).collect_vec();
        let with_rows = |rows: &[Vec<(usize, &str)>]| cells::with_rows(sheet, &sheet.text, rows);
        // A table with a row for each pair gets another row. In one with a row for each person, a cell grows.
        let has_person_rows = sheet.rows.iter().any(|row| {
            lists.iter().any(|&at| value(row, at).is_empty())
                || row.mentions.iter().any(|mention| mention.in_list.is_some())
        });
        for (owner, other) in [(a, b), (b, a)] {
            let gap =
                self.rows_of(owner).find_map(|row| Some((row, *lists.iter().find(|&&at| value(row, at).is_empty())?)));
            let Some((row, at)) =
                gap.or(self.rows_of(owner).next().zip(lists.last().copied()).filter(|_| has_person_rows))
            else {
                continue;
            };
            for name in self.spellings(other) {
                let list = value(row, at);
                let longer = if list.is_empty() { name.into() } else { [list, cells::separator(sheet), name].concat() };
                texts.push(self.with(cells::set(sheet, row, at, &longer)));
            }
        }
        for name in lists.first().map_or(Vec::new(), |_| self.spellings(b)) {
            texts.push(with_rows(&[[self.name_cells(a, 0), vec![(lists[0], name)]].concat()]));
        }
        texts.push(with_rows(&[[self.name_cells(a, 0), self.name_cells(b, 1)].concat()]));

        // A plain list of people gets its first column of pairs. The reader knows this heading, whatever the language.
        let has_pairs =
            self.columns(&[Role::Apart, Role::Team, Role::Round, Role::Members, Role::Mark]).next().is_some();
        if let Some((heading, row)) = sheet.heading.as_ref().zip(self.rows_of(a).next()).filter(|_| !has_pairs) {
            let set = |row, value| cells::set(sheet, row, sheet.roles.len(), value);
            texts.push(cells::apply(sheet, vec![set(heading, "Keep apart from"), set(row, self.roster.name(b))]));
        }

        // The two become a team of their own.
        let names = [a, b].map(|person| self.roster.name(person));
        let team = (1_u32..)
            .map(|number| (self.translate)(&msg!("trips-new-team", number)))
            .find(|team| !sheet.text.contains(team))
            .unwrap_or_default();
        let team = Vec::from_iter(self.columns(&[Role::Team, Role::Round]).next().map(|at| (at, team.as_str())));
        let both = names.join(cells::separator(sheet));
        let members = match self.columns(&[Role::Members]).collect_vec()[..] {
            [] => None,
            [only] => Some(vec![(only, both.as_str())]),
            [first, second, ..] => Some(vec![(first, names[0]), (second, names[1])]),
        };
        texts.push(match members {
            Some(members) => with_rows(&[[team, members].concat()]),
            None => with_rows(&[a, b].map(|person| [team.clone(), self.name_cells(person, 0)].concat())),
        });
        texts
    }

    fn unpaired(&self, pair: Pair) -> Vec<String> {
        let mut patches = Vec::new();
        for row in &self.sheet.rows {
            let mentions = |person| row.mentions.iter().filter(move |mention| mention.person == person);
            // In someone else's row, the two are only listed side by side.
            let is_paired = |person| mentions(person).any(|mention| mention.role != Role::Apart);
            if pair.iter().all(|&person| mentions(person).next().is_some()) && pair.into_iter().any(is_paired) {
                let later = pair
                    .into_iter()
                    .flat_map(mentions)
                    .max_by_key(|mention| (mention.role != Role::Person, mention.column));
                patches.extend(later.into_iter().flat_map(|mention| self.erase(row, mention)));
            }
        }
        let mut texts = vec![cells::apply(self.sheet, patches.clone())];
        // Or one of them leaves a team.
        for row in self.rows_of(pair[1]).chain(self.rows_of(pair[0])) {
            for at in self.columns(&[Role::Team, Role::Round, Role::Mark]).filter(|&at| !value(row, at).is_empty()) {
                let teams = value(row, at);
                for team in
                    teams.split([';', ',', '|', '\n']).map(str::trim).take(MOST_TRIES.saturating_sub(texts.len()))
                {
                    let left = cells::set(self.sheet, row, at, &cells::without_item(teams, team));
                    texts.push(cells::apply(self.sheet, [patches.clone(), vec![left]].concat()));
                }
            }
        }
        texts
    }

    fn removed(&self, person: Person, is_matrix: bool) -> String {
        let mut patches = Vec::new();
        for row in &self.sheet.rows {
            if is_about(row, person) {
                patches.push(cells::remove_row(self.sheet, row));
            }
            for mention in row.mentions.iter().filter(|mention| mention.person == person) {
                if is_matrix && mention.role == Role::Mark {
                    let rows = [row].into_iter().chain(&self.sheet.heading);
                    patches.extend(rows.filter_map(|row| cells::remove(row, mention.column)));
                } else {
                    patches.extend(self.erase(row, mention));
                }
            }
        }
        cells::apply(self.sheet, patches)
    }

    /// Both cells of a pair in a matrix, with the signs that it uses for other pairs.
    fn marked(&self, [a, b]: Pair, is_pair: bool) -> String {
        let cell = |owner, other| {
            let row = self.rows_of(owner).next()?;
            Some((
                row,
                row.mentions.iter().find(|mention| mention.role == Role::Mark && mention.person == other)?.column,
            ))
        };
        let sign = |[a, b]: Pair| cell(a, b).map(|(row, at)| value(row, at));
        let yes = self
            .roster
            .pairs()
            .iter()
            .filter_map(|&pair| sign(pair))
            .find(|sign| sign.parse::<u32>().is_err() && !sign.is_empty());
        let is_no_pair = |pair: &Pair| {
            pair[0] != pair[1]
                && !self.roster.pairs().iter().any(|own| own.contains(&pair[0]) && own.contains(&pair[1]))
        };
        let others = [a, b].into_iter().flat_map(|own| (0..self.roster.people()).map(move |other| [own, other]));
        let no = others.filter(is_no_pair).chain([[a, a]]).find_map(sign);
        let sign = if is_pair {
            yes.filter(|yes| !yes.starts_with(|first: char| first.is_ascii_digit())).unwrap_or("1")
        } else {
            no.unwrap_or("0")
        };
        let both =
            [cell(a, b), cell(b, a)].into_iter().flatten().filter(|&(row, at)| is_pair || !value(row, at).is_empty());
        cells::apply(self.sheet, both.map(|(row, at)| cells::set(self.sheet, row, at, sign)).collect_vec())
    }
}
