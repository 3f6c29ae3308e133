//! The plan that the options ask for, although nothing in the text suggests it.

use triptych_core::{CollectVec, Error, Result, msg};

use super::layout::Plan;
use super::survey::Survey;
use super::{by_cells, by_heading};
use crate::reading::{Format, Reading, Role};
use crate::vocabulary::Kind;

pub fn plan(table: &Survey, wanted: &Reading) -> Result<Plan> {
    if let Some(roles) = &wanted.roles {
        // The last role goes on for further cells if it stands twice, or if only that gives the format.
        let own_format = Plan::new(roles.clone(), None, 0).format;
        let needs_more = wanted.format.is_some_and(|format| format != own_format && format != Format::Pairs);
        let is_open = needs_more || matches!(roles[..], [.., a, b] if a == b);
        let rest =
            roles.last().copied().filter(|role| is_open && matches!(role, Role::Apart | Role::Members | Role::Team));
        let mut roles = roles.clone();
        roles.resize(roles.len().max(table.frame.titles().len()), Role::Ignore);
        return Ok(Plan::new(roles, rest.or(Some(Role::Ignore)), 0));
    }
    let mut roles = by_heading::fixed_roles(table);
    let text = by_cells::text_columns(table).iter().map(|column| column.at).collect_vec();
    let named =
        |at: &usize| matches!(table.columns[*at].kind, Kind::Person | Kind::FirstName | Kind::Apart | Kind::Friend);
    let people = Some((0..roles.len()).filter(named).collect_vec()).filter(|people| people.len() > 1);
    let people = people.unwrap_or_else(|| {
        text.into_iter().filter(|&at| !matches!(roles[at], Role::LastName | Role::Rule | Role::Id)).collect_vec()
    });
    let (format, first) = (wanted.format.unwrap_or(Format::Pairs), people.first().copied().unwrap_or(0));
    let mut columns = wanted.columns.filter(|_| format != Format::Adjacency).map(|both| both.map(|at| at as usize));
    let width = table.rows.iter().map(|row| row.written).chain([roles.len()]).max().unwrap_or(0);
    match columns {
        Some(_) if width == 0 => columns = None,
        Some([a, b]) if a.max(b) >= width.max(2) => {
            let (column, last) = (a.max(b), width - 1);
            return Err(Error::invalid(msg!("roster-no-such-column", column, last)));
        }
        None if format == Format::Pairs => {
            columns = Some([first, people.get(1).copied().unwrap_or(roles.len().max(first + 1))])
        }
        _ => {}
    }
    roles.resize(roles.len().max(columns.map_or(first, |[a, b]| a.max(b)) + 1), Role::Ignore);
    // A column keeps its role as a part of a name, or as a rule to keep together.
    let set = |roles: &mut [Role], at: usize, role| {
        if matches!(roles[at], Role::Ignore | Role::Person | Role::Id) {
            roles[at] = role;
        }
    };
    roles.iter_mut().filter(|role| **role == Role::Person).for_each(|role| *role = Role::Ignore);
    let Some([mut a, mut b]) = columns else {
        let others = if format == Format::Teams { Role::Members } else { Role::Apart };
        people.iter().for_each(|&at| set(&mut roles, at, others));
        roles[first] =
            if format == Format::Teams || roles[first] == Role::FirstName { roles[first] } else { Role::Person };
        set(&mut roles, first, others);
        return Ok(Plan { format, ..Plan::new(roles, Some(others), 0) });
    };
    let is_team =
        |at: usize| table.columns.get(at).is_some_and(|column| matches!(column.kind, Kind::Team | Kind::Department));
    if wanted.format.is_none() && is_team(b) && !is_team(a) {
        (a, b) = (b, a);
    }
    let is_teams = format == Format::Teams || wanted.format.is_none() && is_team(a);
    let has_lists = table.columns.get(b).is_some_and(|column| {
        !column.may_have_surnames_first(None) && column.values.iter().any(|cell| cell.contains(','))
    });
    let both = match is_teams {
        true => [Role::Team, if has_lists { Role::Members } else { Role::Person }],
        false => [Role::Person, Role::Apart],
    };
    let is_read = |roles: &[Role]| [a, b].iter().any(|&at| matches!(roles[at], Role::FirstName | Role::LastName));
    if !is_read(&roles) {
        roles
            .iter_mut()
            .filter(|role| matches!(role, Role::FirstName | Role::LastName))
            .for_each(|role| *role = Role::Ignore);
    }
    [a, b].into_iter().zip(both).for_each(|(at, role)| set(&mut roles, at, role));
    Ok(Plan::new(roles, Some(Role::Ignore), 0))
}
