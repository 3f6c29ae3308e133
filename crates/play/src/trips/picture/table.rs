//! The greedy method's table of who may travel together.

use triptych_core::msg;
use triptych_core::trips::Roster;
use triptych_core::trips::steps::Replay;
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

use super::{KEY_HEIGHT, marks};
use crate::puzzle::Context;
use crate::trips::{RosterCache, spot, wording};

/// With more columns than this the cells could not be seen. The working data still gives each row's sum.
pub const MOST_PEOPLE: u32 = 80;
const LARGEST_CELL: f32 = 34.0;
const LOWEST_ROW: f32 = 13.0;
const MARGIN: f32 = 10.0;
/// The widths of the columns of sums and of trips.
const SUMS: f32 = 36.0;
const SEATS: f32 = 18.0;
/// Names are cut from the first of these lengths towards the second, to leave the cells as wide as a row is high.
const NAME_LETTERS: [usize; 2] = [32, 8];

/// Of the longest name, when names are cut to so many letters.
fn names_width(roster: &Roster, letters: usize, size: f32) -> f32 {
    let width = |person| Text::new(wording::shortened(roster.name(person), letters), Point::default(), size).width();
    1.1 * (0..roster.people()).map(width).fold(0.0, f32::max)
}

pub fn wanted_size(roster: &Roster) -> [f32; 2] {
    let cells = LARGEST_CELL * roster.people() as f32;
    let names = names_width(roster, NAME_LETTERS[0], 14.0);
    [(cells + names + SUMS + SEATS + 3.0 * MARGIN).max(240.0), cells + KEY_HEIGHT + 40.0]
}

/// A table that `is_alone` has no network beside it, so its rows are the targets.
pub fn draw(cache: &RosterCache, replay: &Replay, room: Rect, context: &Context, is_alone: bool, scene: &mut Scene) {
    let (roster, snapshot) = (&cache.roster, replay.snapshot());
    let people = roster.people() as usize;
    scene.rect(room, 0.0, Paint::fill(Role::Paper));
    let title = Point::new(room.x + MARGIN, room.y + 1.0 + KEY_HEIGHT / 2.0);

    let room = room.cut_top(KEY_HEIGHT).1;
    let free = room.width - SUMS - SEATS - 2.0 * MARGIN;
    let across = |letters, size| (free - names_width(roster, letters, size)) / people as f32;
    let [mut letters, fewest_letters] = NAME_LETTERS;
    let size = (0.75 * across(fewest_letters, 11.0).min((room.height - 24.0) / people as f32)).clamp(10.0, 14.0);
    let size = if across(letters, size) < 1.3 * size { size.min(11.5) } else { size };
    while letters > fewest_letters && across(letters, size) < 1.3 * size {
        letters -= 2;
    }
    let width = across(letters, size).clamp(1.0, LARGEST_CELL);
    // A column is headed by the start of its name, which runs down it if it does not fit across.
    let start = |person| {
        let name = roster.name(person);
        &name[..name.char_indices().nth(3).map_or(name.len(), |(cut, _)| cut)]
    };
    let head_size = size.min(width).min(12.0).floor();
    let is_narrow = |person| Text::new(start(person), title, head_size).width() < width;
    let is_upright = (0..roster.people()).all(is_narrow);
    let head = if is_upright || head_size < 7.0 { 18.0 } else { 3.0 * head_size + 6.0 };
    let height = ((room.height - head - 6.0) / people as f32).min(width).max(LOWEST_ROW);
    let rows = (((room.height - head - 5.0) / height) as usize).min(people);
    let names = names_width(roster, letters, size);
    let edge = room.x + MARGIN + (free - names - width * people as f32).max(0.0) / 2.0;
    let left = edge + SEATS + names + 4.0;
    let top = room.y + head + (room.height - head - 6.0 - height * rows as f32).max(0.0) / 2.0;
    let column = |place: usize| left + (place as f32 + 0.5) * width;
    let sums = column(people) + (SUMS - width) / 2.0;

    let heading = if rows < people { msg!("trips-table-part", rows, people) } else { msg!("trips-table-title") };
    let heading = Text::new(context.text(&heading), title, 12.5).aligned(Align::Start);
    scene.text(heading.fitted(room.width - 2.0 * MARGIN), Role::Muted);
    let present = replay.step().focus().map(|(person, _)| person);
    for (place, &person) in snapshot.order.iter().enumerate().filter(|_| head_size >= 7.0) {
        let is_named = present.is_some_and(|present| cache.are_co_workers(present, person));
        let (mut rest, mut at) = (start(person), Point::new(column(place), top - 9.0));
        while let Some((last, _)) = rest.char_indices().next_back() {
            let (before, piece) = rest.split_at(if is_upright { 0 } else { last });
            let text = Text { bold: is_named, ..Text::new(piece, at, head_size) };
            scene.text(text.fitted(width), if is_named { Role::Ink } else { Role::Muted });
            (rest, at.y) = (before, at.y - head_size);
        }
    }
    let sum = Text::new(context.text(&msg!("trips-table-sum")), Point::new(sums, top - 9.0), 11.0);
    scene.text(sum.fitted(SUMS - 1.0), Role::Muted);

    // If not every row fits, those round the present one are shown.
    let middle = snapshot.order.iter().position(|&person| Some(person) == present).unwrap_or(0);
    let first = middle.saturating_sub(rows / 2).min(people - rows);
    for (row, &person) in snapshot.order.iter().enumerate() {
        let level = top + (row as f32 - first as f32 + 0.5) * height;
        let is_shown = (first..first + rows).contains(&row);
        if is_alone {
            // A row that is not shown can still be reached by keys, and by the list.
            let middle = Point::new(left - names / 2.0 - 4.0, if is_shown { level } else { -100.0 });
            scene.targets.add(spot(person), Rect::around(middle, names - 6.0, height - 10.0));
        }
        if !is_shown {
            continue;
        }
        let (at, sum) = (|x| Point::new(x, level), snapshot.companions.get(person as usize));
        if Some(person) == present {
            let band = Rect::new(edge - 6.0, level - height / 2.0, sums + SUMS / 2.0 - edge + 6.0, height);
            scene.rect(band, 3.0, Paint::fill(Role::AccentWash).outlined(Role::Accent, 1.5));
        }
        scene.mover(person, at(left), |scene| {
            marks::person(snapshot.trip_of[person as usize].into(), at(edge + 5.0), 0.45 * size, scene);
            let name =
                Text::new(wording::shortened(roster.name(person), letters), at(left - 4.0), size).aligned(Align::End);
            scene.text(if Some(person) == present { name.bold() } else { name }, Role::Ink);
            for (place, &other) in snapshot.order.iter().enumerate().filter(|&(_, &other)| other != person) {
                let cell = Rect::around(at(column(place)), width, height).grown(-0.06 * width.min(height));
                draw_cell(cell, sum.map(|_| !cache.are_co_workers(person, other)), scene);
            }
            if let Some(sum) = sum {
                scene.text(Text::new(sum.to_string(), at(sums), size).bold(), Role::Ink);
            }
        });
    }
}

/// A tick if the two `may` travel together, and a cross on a dark ground if not; blank until the row is filled in.
fn draw_cell(cell: Rect, may: Option<bool>, scene: &mut Scene) {
    let (at, arm) = (cell.centre(), 0.2 * cell.width.min(cell.height));
    scene.rect(cell, 0.0, Paint::fill(if may == Some(false) { Role::Muted } else { Role::Wash }));
    match may {
        Some(true) if arm > 1.5 => {
            let (foot, paint) =
                (at + Point::new(-0.3 * arm, 0.8 * arm), Paint::stroke(Role::Accent, (arm / 3.0).max(1.0)));
            scene.line(at + Point::new(-arm, 0.1 * arm), foot, paint);
            scene.line(foot, at + Point::new(arm, -0.8 * arm), paint);
        }
        Some(true) => scene.rect(Rect::around(at, 1.5, 1.5), 0.0, Paint::fill(Role::Accent)),
        Some(false) if arm > 1.5 => {
            marks::cross(at, 0.85 * arm, Paint::stroke(Role::Paper, (arm / 3.0).max(1.0)), scene)
        }
        _ => {}
    }
}
