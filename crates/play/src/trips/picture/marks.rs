//! The marks for people and pairs, and the key to them. Each differs in shape as well as in colour.

use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

use super::KEY_HEIGHT;
use super::annotations::{Annotations, EdgeStyle};
use crate::trips::Seat;

/// A mark of a smaller radius has no room for an outline or a cross.
pub const SMALLEST_OUTLINED: f32 = 3.5;

/// The first trip is a circle and the second a square. Further trips are diamonds and triangles, and so on round.
pub fn person(seat: Seat, at: Point, radius: f32, scene: &mut Scene) {
    let outline = (radius / 9.0).clamp(0.8, 1.6);
    let Seat::Trip(trip) = seat else {
        let (fill, line) = if seat == Seat::Home { (Role::AlertWash, Role::Alert) } else { (Role::Paper, Role::Muted) };
        let paint = Paint::fill(fill).outlined(line, outline);
        // A plain fill lets the painter draw thousands at once.
        let paint = if radius < SMALLEST_OUTLINED { Paint::fill(line) } else { paint };
        return scene.circle(
            at,
            0.94 * radius,
            if seat == Seat::Home && radius > 5.0 { paint.dashed() } else { paint },
        );
    };
    let paint = Paint::fill(Role::Series((trip % u32::from(Role::SERIES)) as u8));
    let corners: &[(f32, f32)] = match trip % 4 {
        0 => return scene.circle(at, radius, paint),
        1 => {
            return scene.rect(
                Rect::around(at, 1.8 * radius, 1.8 * radius),
                if radius > 6.0 { radius / 6.0 } else { 0.0 },
                paint,
            );
        }
        2 => &[(0.0, -1.3), (1.3, 0.0), (0.0, 1.3), (-1.3, 0.0)],
        _ => &[(0.0, -1.3), (1.3, 0.95), (-1.3, 0.95)],
    };
    scene.polygon(corners.iter().map(|&(x, y)| at + Point::new(x, y) * radius).collect_vec(), radius / 6.0, paint);
}

/// Words on a person's mark.
pub fn inscribe(words: &str, seat: Seat, at: Point, size: f32, scene: &mut Scene) {
    let text = Text::new(words, at, size);
    match seat {
        Seat::Trip(_) => scene.text(text.bold(), Role::Paper),
        _ => scene.text(text, Role::Ink),
    }
}

/// The number of a trip, on its mark.
pub fn number(trip: u32, at: Point, radius: f32, scene: &mut Scene) {
    // A triangle has more room lower down.
    let at = at + Point::new(0.0, if trip % 4 == 3 { 0.25 * radius } else { 0.0 });
    inscribe(&(trip + 1).to_string(), Seat::Trip(trip), at, radius * if trip < 9 { 1.25 } else { 1.0 }, scene);
}

pub fn cross(at: Point, arm: f32, paint: Paint, scene: &mut Scene) {
    for way in [Point::new(arm, arm), Point::new(arm, -arm)] {
        scene.line(at - way, at + way, paint);
    }
}

/// A broad, pale band, so that it differs from every line in black and white too.
pub fn together(width: f32) -> Paint {
    Paint::stroke(Role::Accent, width).faded(0.35)
}

pub fn clash(at: Point, radius: f32, scene: &mut Scene) {
    scene.circle(at, radius, Paint::fill(Role::Alert).outlined(Role::Paper, 1.5));
    cross(at, 0.36 * radius, Paint::stroke(Role::Paper, radius / 4.5), scene);
}

/// `way` has length 1.
pub fn arrowhead(tip: Point, way: Point, length: f32, role: Role, scene: &mut Scene) {
    let (base, wing) = (tip - way * length, way.across() * (0.42 * length));
    scene.polygon(vec![tip, base + wing, base - wing], 0.0, Paint::fill(role));
}

/// Draws as much of the key as fits along the top of `room`, and returns the area that it takes.
/// One pair in `one_in` has been drawn.
pub fn draw_key(annotations: &Annotations, one_in: usize, room: Rect, scene: &mut Scene) -> Rect {
    const MARK: f32 = 18.0;
    /// After each entry, in ems.
    const SPACE: f32 = 0.7;
    let mut entries: Vec<(Result<Seat, EdgeStyle>, Message)> = Vec::new();
    entries.extend((one_in > 1).then(|| (Err(EdgeStyle::Near), msg!("trips-key-sampled", count = one_in))));
    let seats = annotations.tally().into_iter().filter(|_| annotations.lists_seats);
    let mut seats = seats.map(|(seat, _)| (Ok(seat), annotations.title(seat)));
    entries.extend(seats.by_ref().take(if annotations.trips == 2 { 2 } else { 0 }));
    for (style, words) in [
        (EdgeStyle::Clash, msg!("trips-key-clash")),
        (EdgeStyle::Forced, msg!("trips-key-forced")),
        (EdgeStyle::Together, msg!("groups-key-together")),
    ] {
        entries.extend((annotations.count(style) > 0).then_some((Err(style), words)));
    }
    // The type shrinks a little to keep the entries so far. The rest are shown if there is room.
    let label = |words: &Message, at, size| Text::new((annotations.translate)(words), at, size).aligned(Align::Start);
    let length: f32 = entries.iter().map(|(_, words)| label(words, Point::default(), 1.0).width() + SPACE).sum();
    let size = ((room.width - 5.0 - entries.len() as f32 * MARK) / length.max(1.0)).clamp(9.0, 12.5);
    entries.extend(seats);
    let (mut area, level) =
        (Rect::new(room.x + 4.0, room.y + 4.0, 6.0, KEY_HEIGHT - 6.0), room.y + 1.0 + KEY_HEIGHT / 2.0);
    let mut placed = Vec::new();
    for (mark, words) in entries {
        let text = label(&words, Point::new(area.right() + MARK, level), size);
        if annotations.has_key && text.bounds().right() <= room.right() {
            area.width += MARK + text.width() + SPACE * size;
            placed.push((mark, text));
        }
    }
    if !placed.is_empty() {
        scene.rect(area, 4.0, Paint::fill(Role::Paper));
    }
    for (mark, text) in placed {
        let at = Point::new(text.at.x - MARK + 7.0, level);
        match mark {
            Ok(seat) => person(seat, at, 6.0, scene),
            Err(EdgeStyle::Clash) => clash(at, 7.5, scene),
            Err(EdgeStyle::Together) => scene.line(at - Point::new(4.0, 0.0), at + Point::new(4.0, 0.0), together(7.0)),
            Err(EdgeStyle::Near) => {
                scene.line(at - Point::new(6.0, 0.0), at + Point::new(6.0, 0.0), Paint::stroke(Role::Muted, 1.0))
            }
            Err(_) => {
                scene.line(at - Point::new(8.0, 0.0), at, Paint::stroke(Role::Ink, 1.8));
                arrowhead(at + Point::new(7.0, 0.0), Point::new(1.0, 0.0), 9.0, Role::Ink, scene);
            }
        }
        scene.text(text, Role::Muted);
    }
    area
}
