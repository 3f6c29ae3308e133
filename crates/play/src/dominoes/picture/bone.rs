//! One bone.

use triptych_core::dominoes::Bone;
use triptych_scene::{Paint, Point, Rect, Role, Scene, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Plain,
    /// Borrowed: tinted, and with a dashed edge.
    Extra,
    /// In the set but not in the hand: only an outline.
    Spare,
}

/// Where a bone lies: the centres of its two halves, each a square of this side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub halves: [Point; 2],
    pub side: f32,
}

impl Place {
    pub fn centre(self) -> Point {
        self.halves[0].towards(self.halves[1], 0.5)
    }

    pub fn area(self) -> Rect {
        Rect::spanning(self.halves[0], self.halves[1]).grown(self.side / 2.0)
    }

    pub fn moved(self, by: Point) -> Place {
        Place { halves: self.halves.map(|half| half + by), ..self }
    }
}

/// The pips of 0 to 12, as rows of three bits. Up to 9 there are three rows, and from 10 four.
const PATTERNS: [&[u8]; 13] = [
    &[],
    &[0b000, 0b010, 0b000],
    &[0b001, 0b000, 0b100],
    &[0b001, 0b010, 0b100],
    &[0b101, 0b000, 0b101],
    &[0b101, 0b010, 0b101],
    &[0b101, 0b101, 0b101],
    &[0b101, 0b111, 0b101],
    &[0b111, 0b101, 0b111],
    &[0b111, 0b111, 0b111],
    &[0b111, 0b101, 0b101, 0b111],
    // The eleventh pip is added in the very middle.
    &[0b111, 0b101, 0b101, 0b111],
    &[0b111, 0b111, 0b111, 0b111],
];

pub fn draw(scene: &mut Scene, place: Place, bone: Bone, face: Face, lit: bool) {
    let side = place.side;
    let (body, corner) = (place.area().grown(-(side * 0.02).max(0.5)), side * 0.16);
    let thin = (side * 0.03).clamp(0.75, 1.5);
    let (paint, ink) = match face {
        Face::Plain => (Paint::fill(Role::Bone).outlined(Role::Pip, thin), Role::Pip),
        Face::Extra => (Paint::fill(Role::Extra).outlined(Role::Pip, thin * 1.6).dashed(), Role::Pip),
        Face::Spare => (Paint::fill(Role::Paper).outlined(Role::Muted, 0.75), Role::Muted),
    };
    // The dashes lie inside the face, where they show against a dark page too.
    if face == Face::Extra {
        scene.rect(body, corner, Paint::fill(Role::Extra));
    }
    scene.rect(body.grown(if face == Face::Extra { -thin * 1.2 } else { 0.0 }), corner, paint);
    let along = (place.halves[1] - place.halves[0]).unit();
    let bar = along.across() * (side * 0.34);
    scene.line(place.centre() - bar, place.centre() + bar, Paint::stroke(ink, thin).faded(0.6));
    for (centre, value) in place.halves.into_iter().zip([bone.0, bone.1]) {
        half(scene, centre, along, side, value, ink);
    }
    if lit {
        scene.rect(place.area().grown(1.0), corner + 1.5, Paint::stroke(Role::Accent, (side * 0.09).clamp(2.5, 4.0)));
    }
}

fn half(scene: &mut Scene, centre: Point, along: Point, side: f32, value: u8, ink: Role) {
    let legible = side >= if value > 6 { 20.0 } else { 12.0 };
    let Some(rows) = PATTERNS.get(usize::from(value)).filter(|_| legible) else {
        return scene.text(Text::new(value.to_string(), centre, side * 0.56).bold(), ink);
    };
    let (radius, reach) = if value > 9 { (0.068, 0.285) } else { (0.083, 0.25) };
    for (row, bits) in rows.iter().enumerate() {
        let down = reach * (2.0 * row as f32 / (rows.len() - 1) as f32 - 1.0);
        for col in (0..3).filter(|col| bits >> col & 1 == 1) {
            let offset = along * down + along.across() * (0.25 * (col - 1) as f32);
            scene.circle(centre + offset * side, radius * side, Paint::fill(ink));
        }
    }
    if value == 11 {
        scene.circle(centre, radius * side, Paint::fill(ink));
    }
}

#[cfg(test)]
mod tests {
    use triptych_scene::Shape;

    use super::*;

    #[test]
    fn a_half_has_as_many_pips_as_its_value_or_a_numeral() {
        for value in 0..=21 {
            let mut scene = Scene::new(100.0, 100.0);
            half(&mut scene, Point::new(50.0, 50.0), Point::new(1.0, 0.0), 40.0, value, Role::Pip);
            match &scene.items[..] {
                [item] if value > 12 => {
                    assert!(matches!(&item.shape, Shape::Text(text) if text.words == value.to_string()))
                }
                pips => assert_eq!(pips.len(), usize::from(value)),
            }
        }
    }
}
