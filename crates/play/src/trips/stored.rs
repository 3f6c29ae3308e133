//! The fields of a state string, which `docs/state.md` describes. They must be read for ever.

use triptych_core::trips::plan::{Assignment, Rules, check_assignment};
use triptych_core::trips::repair::{Goal, Plan, check_plan};
use triptych_core::trips::{Graph, Person, Roster, RosterBuilder, Swaps};
use triptych_core::{CollectVec, Result};

use super::layout::Point;
use crate::Settings;
use crate::state::damaged;

const GOALS: [(&str, Goal); 2] = [("home:", Goal::FewestLeftHome), ("trips:", Goal::FewestTrips)];
/// Positions are kept to this fraction of the layout's unit.
pub const GRAIN: f32 = 100.0;

/// Enough base-36 digits for each number below `count`.
fn width(count: u32) -> usize {
    count.saturating_sub(1).max(1).ilog(36) as usize + 1
}

/// Each number in `width` base-36 digits, with nothing between.
fn pack(numbers: &[u32], width: usize) -> String {
    let mut text = String::with_capacity(numbers.len() * width);
    for number in numbers {
        text.extend((0..width as u32).rev().filter_map(|place| char::from_digit(number / 36_u32.pow(place) % 36, 36)));
    }
    text
}

/// The numbers must be below `count`.
fn unpack(text: &str, width: usize, count: u32) -> Result<Vec<u32>> {
    let number = |digits: &[u8]| {
        let number = u32::from_str_radix(str::from_utf8(digits).ok()?, 36).ok()?;
        (digits.len() == width && number < count).then_some(number)
    };
    text.as_bytes().chunks(width).map(|digits| number(digits).ok_or_else(damaged)).collect()
}

/// The fields `people` and `pairs`.
pub fn roster_fields(roster: &Roster) -> Settings {
    let mut people = String::new();
    for person in 0..roster.people() {
        for letter in roster.name(person).chars() {
            match letter {
                '%' => people.push_str("%25"),
                ',' => people.push_str("%2C"),
                _ => people.push(letter),
            }
        }
        people.push(',');
    }
    people.pop();
    Settings::default()
        .with("people", &people)
        .with("pairs", &pack(roster.pairs().as_flattened(), width(roster.people())))
}

pub fn read_roster(fields: &Settings) -> Result<Roster> {
    let (mut builder, mut people) = (RosterBuilder::default(), 0);
    for name in fields.get("people").ok_or_else(damaged)?.split_terminator(',') {
        if name.is_empty() || builder.person(&name.replace("%2C", ",").replace("%25", "%"))? != people {
            return Err(damaged());
        }
        people += 1;
    }
    let ends = unpack(fields.get("pairs").ok_or_else(damaged)?, width(people), people)?;
    let (pairs, []) = ends.as_chunks() else { return Err(damaged()) };
    for &[a, b] in pairs {
        builder.pair(a, b)?;
    }
    Ok(builder.finish())
}

/// A digit for each component, up to the last that is swapped.
pub fn write_swaps(swaps: &Swaps) -> Option<String> {
    let last = swaps.0.iter().rposition(|&swapped| swapped)?;
    Some(swaps.0[..=last].iter().map(|&swapped| if swapped { '1' } else { '0' }).collect())
}

pub fn read_swaps(text: &str, groups: u32) -> Result<Swaps> {
    let mut swaps = Swaps::none(groups);
    for (group, digit) in unpack(text, 1, 2)?.into_iter().enumerate() {
        *swaps.0.get_mut(group).ok_or_else(damaged)? = digit == 1;
    }
    Ok(swaps)
}

/// The goal, and then each person's trip from 1, or 0 for home. Whether it was proved best is not kept.
pub fn write_plan(goal: Goal, plan: &Plan, people: u32) -> String {
    let mut seats = vec![0; people as usize];
    for (trip, travellers) in (1..).zip(&plan.trips) {
        travellers.iter().for_each(|&person| seats[person as usize] = trip);
    }
    format!("{}{}", GOALS[goal as usize].0, pack(&seats, width(plan.trips.len() as u32 + 1)))
}

/// Takes only a plan that keeps every pair apart.
pub fn read_plan(text: &str, graph: &Graph) -> Result<(Goal, Plan)> {
    let (goal, digits) =
        GOALS.iter().find_map(|&(word, goal)| Some((goal, text.strip_prefix(word)?))).ok_or_else(damaged)?;
    let people = graph.people();
    let seats = unpack(digits, (digits.len() / people.max(1) as usize).max(1), people + 1)?;
    let mut lists: Vec<Vec<Person>> = vec![Vec::new(); seats.iter().fold(2, |most, &seat| seat.max(most)) as usize + 1];
    (0..).zip(seats).for_each(|(person, seat)| lists[seat as usize].push(person));
    let plan = Plan { home: lists.remove(0), trips: lists };
    let suits_goal = if goal == Goal::FewestLeftHome { plan.trips.len() == 2 } else { plan.home.is_empty() };
    if suits_goal && check_plan(graph, &plan) { Ok((goal, plan)) } else { Err(damaged()) }
}

/// Each person's group, from 0.
pub fn write_groups(groups: &Assignment, count: u32) -> String {
    pack(&groups.0, width(count))
}

/// Takes only groups that keep the rules.
pub fn read_groups(text: &str, roster: &Roster, rules: &Rules) -> Result<Assignment> {
    let groups = Assignment(unpack(text, width(rules.trips), rules.trips)?);
    check_assignment(roster, rules, &groups).map(|_| groups).map_err(|_| damaged())
}

/// Each person's x and y.
pub fn write_places(points: &[Point]) -> String {
    let lengths = points.as_flattened().iter().map(|length| ((length * GRAIN).round() as i32).to_string());
    lengths.collect_vec().join(",")
}

pub fn read_places(text: &str, people: u32) -> Result<Vec<Point>> {
    let length = |text: &str| text.parse::<i32>().ok().filter(|length| length.unsigned_abs() < 10_000_000);
    let mut lengths = text.split_terminator(',').map(|text| Some(length(text)? as f32 / GRAIN));
    let points: Option<Vec<Point>> = (0..people).map(|_| Some([lengths.next()??, lengths.next()??])).collect();
    points.filter(|_| lengths.next().is_none()).ok_or_else(damaged)
}
