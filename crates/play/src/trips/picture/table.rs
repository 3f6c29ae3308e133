//! The greedy method's table of who may travel together.

use triptych_core::trips::Roster;
use triptych_core::trips::steps::Replay;
use triptych_core::{CollectVec, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

use super::{KEY_HEIGHT, marks};
use crate::puzzle::Context;
use crate::trips::{RosterCache, wording};

/// With more columns than this the cells could not be seen. The working data still gives each row's sum.
pub const MOST_PEOPLE: u32 = 80;
const LARGEST_CELL: f32 = 34.0;
const LOWEST_ROW: f32 = 13.0;
const NAME_LETTERS: usize = 9;
const MARGIN: f32 = 10.0;
/// The widths of the columns of sums and of trips.
const SUMS: f32 = 32.0;
const SEATS: f32 = 18.0;

fn names_width(roster: &Roster, size: f32) -> f32 {
    let width = |person| {
        Text::new(wording::shortened(roster.name(person), NAME_LETTERS), Point::default(), size).bold().width()
    };
    (0..roster.people()).map(width).fold(0.0, f32::max)
}

pub fn wanted_size(roster: &Roster) -> [f32; 2] {
    let cells = LARGEST_CELL * roster.people() as f32;
    [(cells + names_width(roster, 14.0) + SUMS + SEATS + 3.0 * MARGIN).max(200.0), cells + KEY_HEIGHT + 40.0]
}

pub fn draw(cache: &RosterCache, replay: &Replay, room: Rect, context: &Context, scene: &mut Scene) {
    let (roster, snapshot) = (&cache.roster, replay.snapshot());
    let people = roster.people() as usize;
    scene.rect(room, 0.0, Paint::fill(Role::Paper));
    let title = Point::new(room.x + MARGIN, room.y + 1.0 + KEY_HEIGHT / 2.0);

    let room = room.cut_top(KEY_HEIGHT).1;
    let across = |size| (room.width - names_width(roster, size) - SUMS - SEATS - 2.0 * MARGIN) / people as f32;
    let size = (0.6 * across(11.0).min((room.height - 40.0) / people as f32)).clamp(10.0, 14.0);
    let width = across(size).clamp(1.0, LARGEST_CELL);
    // A name that is wider than its column runs down it, as far as three letters.
    let head_size = size.min(width).floor();
    let is_upright = names_width(roster, head_size) <= width;
    let head = if is_upright || head_size < 8.0 { 18.0 } else { 3.0 * head_size + 6.0 };
    let height = ((room.height - head - 6.0) / people as f32).min(width).max(LOWEST_ROW);
    let rows = (((room.height - head - 5.0) / height) as usize).min(people);
    let left = room.x + MARGIN + SEATS + names_width(roster, size) + 4.0;
    let top = room.y + head + (room.height - head - 6.0 - height * rows as f32).max(0.0) / 2.0;
    let column = |place: usize| left + (place as f32 + 0.5) * width;
    let sums = column(people) + (SUMS - width) / 2.0;

    let heading = if rows < people { msg!("trips-table-part", rows, people) } else { msg!("trips-table-title") };
    scene.text(Text::new(context.text(&heading), title, 12.5).aligned(Align::Start), Role::Muted);
    for (place, &person) in snapshot.order.iter().enumerate().filter(|_| head_size >= 8.0) {
        let name = roster.name(person);
        let pieces = if is_upright {
            vec![wording::shortened(name, NAME_LETTERS)]
        } else {
            name.chars().take(3).map(String::from).collect_vec()
        };
        for (above, piece) in pieces.into_iter().rev().enumerate() {
            scene.text(
                Text::new(piece, Point::new(column(place), top - 9.0 - above as f32 * head_size), head_size),
                Role::Muted,
            );
        }
    }
    scene.text(Text::new(context.text(&msg!("trips-table-sum")), Point::new(sums, top - 9.0), 11.0), Role::Muted);

    // If not every row fits, those round the present one are shown.
    let present = replay.step().focus().map(|(person, _)| person);
    let middle = snapshot.order.iter().position(|&person| Some(person) == present).unwrap_or(0);
    let first = middle.saturating_sub(rows / 2).min(people - rows);
    for (row, &person) in snapshot.order[first..first + rows].iter().enumerate() {
        let level = top + (row as f32 + 0.5) * height;
        let (at, sum) = (|x| Point::new(x, level), snapshot.companions.get(person as usize));
        if Some(person) == present {
            let band = Rect::new(room.x + 4.0, level - height / 2.0, sums + SUMS / 2.0 - room.x - 4.0, height);
            scene.rect(band, 3.0, Paint::fill(Role::AccentWash).outlined(Role::Accent, 1.5));
        }
        scene.mover(person, at(left), |scene| {
            marks::person(snapshot.trip_of[person as usize].into(), at(room.x + MARGIN + 5.0), 0.45 * size, scene);
            let name = Text::new(wording::shortened(roster.name(person), NAME_LETTERS), at(left - 4.0), size)
                .aligned(Align::End);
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
