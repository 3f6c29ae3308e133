//! Teams, in which everyone has worked with everyone: one a row, or a column of teams beside a column of people.

use super::Table;
use super::adjacency::Line;
use super::column::{Column, is_nobody};
use crate::Result;
use crate::trips::Person;
use crate::trips::names::Names;
use crate::trips::read::gather::{Gather, tidy};
use crate::trips::read::rows::Row;
use crate::trips::read::words::{is_team_label, stem};
use crate::trips::roster::plain_name;

/// Who is in which team. Pairs are made only at the end, once their number is known to be within the limit.
#[derive(Default)]
pub struct Teams {
    /// The team above the person.
    places: Vec<u64>,
}

impl Teams {
    pub fn add(&mut self, team: u32, people: &[Person]) {
        self.places.extend(people.iter().map(|&person| u64::from(team) << 32 | u64::from(person)));
    }

    pub fn pair_up(mut self, gather: &mut Gather) -> Result<()> {
        self.places.sort_unstable();
        self.places.dedup();
        let teams = || self.places.chunk_by(|a, b| a >> 32 == b >> 32);
        gather.expect_pairs(teams().map(|team| team.len() as u64 * (team.len() as u64 - 1) / 2).sum())?;
        for team in teams() {
            for (at, &a) in team.iter().enumerate() {
                team[at + 1..].iter().try_for_each(|&b| gather.pair(a as Person, b as Person))?;
            }
        }
        Ok(())
    }
}

pub fn read_lines(gather: &mut Gather, table: &mut Table) -> Result<()> {
    let sample = &table.sample;
    let named = table.heading.is_none()
        && (sample.iter().any(|row| row.labelled)
            || sample.iter().filter(|row| row.count() > 1).all(|row| is_team_label(row.first()))
                && sample.iter().any(|row| row.count() > 1));
    let line = Line::new(table, gather);
    let (mut row, mut people, mut teams, mut team) = (Row::default(), Vec::new(), Teams::default(), 0);
    while table.next(&mut row, gather)? {
        if row.labelled || named && is_team_label(row.first()) {
            let label = row.margin();
            gather.remark("Read as the names of teams", row.first());
            row.cells[label].text = "".into();
        }
        line.read(&row, gather, &mut people)?;
        teams.add(team, &people);
        team += 1;
    }
    teams.pair_up(gather)
}

pub fn read_columns(gather: &mut Gather, table: &mut Table, [team, person]: [usize; 2]) -> Result<()> {
    let members = Column::listing(table, person, None, gather);
    // “Project 1” and “Project 2” are read together.
    let series = |at| stem(table.title(at)).map(|(stem, _)| stem);
    let team_columns: Vec<_> = (0..table.kinds.len())
        .filter(|&at| at == team || at != person && series(at).is_some() && series(at) == series(team))
        .chain((team >= table.kinds.len()).then_some(team))
        .collect();
    table.remark_on_others(gather, &|at| members.covers(at) || team_columns.contains(&at));
    let team_columns: Vec<_> = team_columns.iter().map(|&at| Column::listing(table, at, None, gather)).collect();
    // Merged cells name a team once, in its first row. Then no team is named twice.
    let mut distinct = Names::default();
    let named = table.values(team).iter().map(|name| distinct.number(name)).count();
    let merged = team < person
        && team_columns.len() == 1
        && named == distinct.count() as usize
        && table.values(person).iter().all(|cell| members.names(cell).len() == 1);

    let (mut row, mut people, mut teams) = (Row::default(), Vec::new(), Teams::default());
    let (mut names, mut folded, mut present) = (Names::default(), Names::default(), Vec::new());
    while table.next(&mut row, gather)? {
        people.clear();
        members.read(&row, gather, &mut people)?;
        if merged && row.text(team).is_empty() && !present.is_empty() {
            gather.remark("Put in the team of the row above", row.source);
        } else {
            present.clear();
        }
        for column in &team_columns {
            for name in column.names(&column.text(&row)).into_iter().filter(|name| !is_nobody(name, true)) {
                let name = gather.composed(&tidy(name));
                let before = [names.count(), folded.count()];
                present.push(names.number(&name));
                if names.count() > before[0] && folded.number(&plain_name(&name)) < before[1] {
                    gather.remark(
                        "Kept apart from a team whose name differs only in capitals, spaces or punctuation",
                        &name,
                    );
                }
            }
        }
        present.iter().for_each(|&team| teams.add(team, &people));
    }
    teams.pair_up(gather)
}
