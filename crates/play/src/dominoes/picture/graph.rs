//! A hand as a graph: values on a circle, bones as edges, and a key to the marks.

use std::f32::consts::TAU;

use triptych_core::dominoes::{Bone, Tally};
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Shape, Text};

use super::sections::Sheet;
use crate::dominoes::target::Target;

const EDGE: Paint = Paint::stroke(Role::Muted, 1.5);
const USED: Paint = Paint::stroke(Role::Ink, 3.5);
const HELD: Paint = Paint::stroke(Role::Alert, 3.5);
const KEY_ROW: f32 = 19.0;

fn extra() -> Paint {
    Paint::stroke(Role::Accent, 2.5).dashed()
}

fn planned() -> Paint {
    Paint::stroke(Role::Accent, 1.25).dashed()
}

#[derive(Default)]
pub struct Graph<'a> {
    /// The values in their order round the circle, in bunches that stay together.
    pub bunches: Vec<Vec<u8>>,
    /// Values that have their place, but are not drawn yet.
    pub unmet: Vec<u8>,
    pub hand: &'a [Bone],
    pub extras: &'a [Bone],
    /// Spare bones that are in mind but not added yet.
    pub planned: Vec<Bone>,
    pub held: &'a [Bone],
    pub used: Vec<Bone>,
    pub groups: &'a [Vec<u8>],
    /// Marked in place of the components.
    pub islands: &'a [Vec<u8>],
    pub odd: &'a [u8],
    /// What has just changed.
    pub lit_values: Vec<u8>,
    pub lit_bones: Vec<Bone>,
}

struct Circle {
    centre: Point,
    places: [Point; 32],
    vertex: f32,
}

#[derive(Clone, Copy)]
enum Mark {
    Odd,
    Area(Role, Role),
    Edge(Paint),
}

impl Graph<'_> {
    pub fn draw(&self, sheet: &mut Sheet, area: Rect) {
        let area = sheet.caption(area, msg!("dominoes-graph"));
        // The circle keeps its size whatever the key holds, so that it stands still from step to step.
        let (room, key) = area.cut_top(area.height - if area.width > 520.0 { KEY_ROW } else { 2.0 * KEY_ROW });
        let circle = self.circle(room);
        let (areas, edge, fill) = match self.islands {
            [] => (self.groups, Role::Line, Role::Wash),
            islands => (islands, Role::Alert, Role::AlertWash),
        };
        for values in areas {
            let corners: Vec<Point> =
                self.values().filter(|value| values.contains(value)).map(|value| circle.at(value)).collect_vec();
            for (role, margin) in [(edge, 7.5), (fill, 6.0)] {
                match corners[..] {
                    [only] => sheet.scene.circle(only, circle.vertex + margin, Paint::fill(role).outlined(role, 0.1)),
                    _ => sheet.scene.polygon(
                        corners.clone(),
                        0.0,
                        Paint::fill(role).outlined(role, 2.0 * (circle.vertex + margin)),
                    ),
                }
            }
        }
        self.draw_edges(sheet, &circle);
        for value in self.values().filter(|value| !self.unmet.contains(value)) {
            let (at, odd) = (circle.at(value), self.odd.contains(&value));
            if self.lit_values.contains(&value) || sheet.pointed == Some(Target::Value(value)) {
                sheet.scene.circle(at, circle.vertex + 4.0, Paint::stroke(Role::Accent, 3.0));
            }
            let (fill, ink) = if odd { (Role::Ink, Role::Paper) } else { (Role::Paper, Role::Ink) };
            sheet.scene.circle(at, circle.vertex, Paint::fill(fill).outlined(Role::Ink, 1.5));
            sheet.scene.text(Text::new(value.to_string(), at, circle.vertex * 1.08).bold(), ink);
            sheet
                .scene
                .targets
                .add(Target::Value(value).spot(), Rect::around(at, 2.0 * circle.vertex, 2.0 * circle.vertex));
        }
        let marks = [
            (!self.odd.is_empty(), Mark::Odd, msg!("dominoes-key-odd")),
            (
                !areas.is_empty(),
                Mark::Area(edge, fill),
                if self.islands.is_empty() { msg!("dominoes-key-component") } else { msg!("dominoes-key-closed-set") },
            ),
            (!self.extras.is_empty(), Mark::Edge(extra()), msg!("dominoes-key-extra")),
            (!self.planned.is_empty() && self.extras.is_empty(), Mark::Edge(planned()), msg!("dominoes-key-spare")),
            (!self.used.is_empty(), Mark::Edge(USED), msg!("dominoes-key-used")),
            (!self.held.is_empty(), Mark::Edge(HELD), msg!("dominoes-key-in-hand")),
        ];
        draw_key(sheet, key, &mut marks.into_iter().filter(|mark| mark.0).map(|(_, mark, label)| (mark, label)));
    }

    fn values(&self) -> impl Iterator<Item = u8> {
        self.bunches.iter().flatten().copied()
    }

    fn circle(&self, room: Rect) -> Circle {
        // Half a place is left free between bunches.
        let gap = if self.bunches.len() > 1 { 0.5 } else { 0.0 };
        let slots = (self.values().count() as f32 + gap * self.bunches.len() as f32).max(1.0);
        let outer = (room.width.min(room.height) / 2.0).min(110.0 + 12.0 * slots);
        let vertex = (outer * 1.7 / slots.max(12.0)).clamp(7.0, 16.0);
        let radius = if slots > 1.0 { (outer - 2.3 * vertex).max(0.0) } else { 0.0 };
        let (mut places, mut slot) = ([room.centre(); 32], 0.0);
        for bunch in &self.bunches {
            for &value in bunch {
                let (sin, cos) = (TAU * slot / slots).sin_cos();
                places[usize::from(value)] = room.centre() + Point::new(sin, -cos) * radius;
                slot += 1.0;
            }
            slot += gap;
        }
        Circle { centre: room.centre(), places, vertex }
    }

    fn draw_edges(&self, sheet: &mut Sheet, circle: &Circle) {
        let [hand, extras, held, used] = [self.hand, self.extras, self.held, &self.used].map(Tally::of);
        let pairs = self.values().flat_map(|a| self.values().filter(move |&b| a <= b).map(move |b| Bone(a, b)));
        let bones: Vec<Bone> = pairs.filter(|&bone| hand[bone] + extras[bone] > 0).collect_vec();
        // Many edges are drawn finer, or they would fill the circle.
        let fine = |paint: Paint| {
            let thinner =
                (30.0 / bones.len() as f32).sqrt().clamp(0.4, 1.0) * if bones.len() > 100 { 0.6 } else { 1.0 };
            paint.stroke.map_or(paint, |stroke| Paint::stroke(stroke.role, stroke.width * thinner))
        };
        for &bone in bones.iter().filter(|&&bone| hand[bone] > 0) {
            let paint = if used[bone] >= hand[bone] {
                USED
            } else if held[bone] > 0 {
                HELD
            } else {
                EDGE
            };
            sheet.scene.add(circle.edge(bone, false), fine(paint));
            let [from, to] = circle.span(bone);
            sheet.scene.targets.add_line(Target::Edge(bone).spot(), from, to);
        }
        for &bone in self.planned.iter().filter(|&&bone| extras[bone] == 0) {
            sheet.scene.add(circle.edge(bone, false), planned());
        }
        for &bone in self.extras {
            let shape = circle.edge(bone, hand[bone] > 0);
            sheet.scene.add(shape, if used[bone] > hand[bone] { USED.dashed() } else { extra() });
            let [from, to] = circle.span(bone);
            sheet.scene.targets.add_line(Target::Edge(bone).spot(), from, to);
        }
        for &bone in &bones {
            if sheet.lights(bone) || self.lit_bones.iter().any(|lit| lit.sorted() == bone) {
                sheet.scene.add(circle.edge(bone, false), Paint::stroke(Role::Accent, 8.0).faded(0.55));
            }
            if hand[bone] > 1 && bones.len() <= 15 {
                let [from, to] = circle.span(bone);
                sheet.scene.label(
                    Text::new(sheet.text(msg!("dominoes-copies", count = hand[bone])), from.towards(to, 0.4), 11.0),
                    Role::Ink,
                );
            }
        }
    }
}

impl Circle {
    fn at(&self, value: u8) -> Point {
        self.places[usize::from(value)]
    }

    /// The ends of an edge; for a double, the middle of its loop.
    fn span(&self, bone: Bone) -> [Point; 2] {
        let (from, to) = (self.at(bone.0), self.at(bone.1));
        let outward = if from == self.centre { Point::new(0.0, -1.0) } else { (from - self.centre).unit() };
        if bone.is_double() { [from + outward * (1.4 * self.vertex); 2] } else { [from, to] }
    }

    /// An edge that runs beside another is `bent`.
    fn edge(&self, bone: Bone, bent: bool) -> Shape {
        let [from, to] = self.span(bone);
        let bow = (to - from).across() * 0.18;
        match (bone.is_double(), bent) {
            (true, _) => Shape::Circle { centre: from, radius: 0.75 * self.vertex },
            (false, false) => Shape::Line([from, to]),
            (false, true) => Shape::Curve([from, from.towards(to, 0.3) + bow, from.towards(to, 0.7) + bow, to]),
        }
    }
}

fn draw_key(sheet: &mut Sheet, area: Rect, marks: &mut dyn Iterator<Item = (Mark, Message)>) {
    let mut at = Point::new(area.x, area.y + KEY_ROW / 2.0);
    for (mark, label) in marks {
        let text = Text::new(sheet.text(label), at, 12.0).aligned(Align::Start);
        let scene = &mut *sheet.scene;
        let width = 22.0 + text.width();
        if at.x > area.x && at.x + width > area.right() {
            at = Point::new(area.x, at.y + KEY_ROW);
        }
        let middle = at + Point::new(9.0, 0.0);
        match mark {
            Mark::Odd => scene.circle(middle, 6.0, Paint::fill(Role::Ink)),
            Mark::Area(edge, fill) => {
                scene.rect(Rect::around(middle, 17.0, 12.0), 6.0, Paint::fill(fill).outlined(edge, 1.0))
            }
            Mark::Edge(paint) => scene.line(at + Point::new(1.0, 0.0), at + Point::new(17.0, 0.0), paint),
        }
        scene.text(Text { at: at + Point::new(22.0, 0.0), ..text }, Role::Muted);
        at.x += width + 8.0;
    }
}
