//! A hand as a graph: values on a circle, and bones as edges.

use std::f32::consts::TAU;

use triptych_core::dominoes::{Bone, Tally};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Paint, Point, Rect, Role, Shape, Text};

use super::key::{self, Mark};
use super::sheet::{CAPTION, Sheet, halo};
use crate::dominoes::target::Target;
use crate::dominoes::walking::{MOST_LANES, Swap, copy_in};

const EDGE: Paint = Paint::stroke(Role::Muted, 1.5);
const USED: Paint = Paint::stroke(Role::Ink, 3.5);
const HELD: Paint = Paint::stroke(Role::Alert, 3.5);
/// With more edges than this, their numbers and their targets would overlap.
const FEW_EDGES: usize = 45;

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
    /// The edge that a hint says to take.
    pub hinted: Option<Bone>,
    /// The walk in its order. Its edges are numbered if no chain is there to show it.
    pub walk: Vec<Bone>,
    pub swaps: &'a [Swap],
}

struct Circle {
    centre: Point,
    places: [Point; 32],
    vertex: f32,
    /// How far a vertex is stretched to each side, to hold its name.
    stretch: [f32; 32],
    name_size: f32,
}

impl Graph<'_> {
    pub fn draw(&self, sheet: &mut Sheet, area: Rect) {
        let (areas, edge, fill) = match self.islands {
            [] => (self.groups, Role::Line, Role::Wash),
            islands => (islands, Role::Alert, Role::AlertWash),
        };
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
        // In a small room the graph matters more than its key.
        let legend = sheet.legend && area.height >= 125.0 && area.width >= 200.0;
        let mut room = if legend { key::draw(sheet, area, &marks) } else { area };
        if legend && !sheet.words.graph {
            sheet.caption(area, msg!("dominoes-graph"));
            // In a wide room the caption fits into a corner that the circle leaves free.
            if room.width < 1.5 * room.height || room.width < 300.0 || !sheet.words.names.is_empty() {
                room = room.cut_top(CAPTION).1;
            }
        }
        let circle = self.circle(sheet, room);
        for values in areas {
            let corners: Vec<Point> =
                self.values().filter(|value| values.contains(value)).map(|value| circle.at(value)).collect_vec();
            for (role, margin) in [(edge, 7.5), (fill, 6.0)] {
                match corners[..] {
                    [_] => sheet.scene.add(circle.outline(values[0], margin), Paint::fill(role).outlined(role, 0.1)),
                    _ => sheet.scene.polygon(
                        corners.clone(),
                        0.0,
                        Paint::fill(role).outlined(role, 2.0 * (circle.vertex + margin)),
                    ),
                }
            }
        }
        let numbers = self.draw_edges(sheet, &circle);
        for value in self.values().filter(|value| !self.unmet.contains(value)) {
            let (at, odd) = (circle.at(value), self.odd.contains(&value));
            if sheet.highlights_value(value) {
                halo(sheet.scene, circle.outline(value, 8.0));
            }
            if self.lit_values.contains(&value) || sheet.pointed == Some(Target::Value(value)) {
                sheet.scene.add(circle.outline(value, 4.0), Paint::stroke(Role::Accent, 3.0));
            }
            let (fill, ink) = if odd { (Role::Ink, Role::Paper) } else { (Role::Paper, Role::Ink) };
            let outline = circle.outline(value, 0.0);
            let area = outline.bounds();
            sheet.scene.add(outline, Paint::fill(fill).outlined(Role::Ink, 1.5));
            sheet.scene.targets.add(Target::Value(value).spot(), area);
            // Beside dominoes a named vertex keeps its number, which is what they show.
            let name = sheet.words.name(value);
            if name.is_none() || !sheet.words.graph {
                let at = Point::new(at.x - circle.stretch[usize::from(value)], at.y);
                sheet.scene.text(Text::new(value.to_string(), at, circle.vertex * 1.08).bold(), ink);
            }
            if let Some(name) = name {
                let at = Point::new(at.x + if sheet.words.graph { 0.0 } else { 0.5 * circle.vertex }, at.y);
                sheet.scene.text(Text::new(name, at, circle.name_size), ink);
            }
        }
        for (at, number, in_loop) in numbers {
            if !in_loop {
                sheet.scene.circle(at, 10.0, Paint::fill(Role::Paper).outlined(Role::Muted, 1.0));
            }
            sheet.scene.text(Text::new(number.to_string(), at, 12.0), Role::Ink);
        }
    }

    fn values(&self) -> std::vec::IntoIter<u8> {
        self.bunches.concat().into_iter()
    }

    /// An ellipse, where names or a wide room call for one.
    fn circle(&self, sheet: &Sheet, room: Rect) -> Circle {
        // Half a place is left free between bunches.
        let gap = if self.bunches.len() > 1 { 0.5 } else { 0.0 };
        let slots = (self.values().count() as f32 + gap * self.bunches.len() as f32).max(1.0);
        let alone = sheet.words.graph;
        let outer = (room.width.min(room.height) / 2.0).min(300.0);
        let vertex = (outer * 1.7 / slots.max(11.0))
            .max((0.17 * outer).min(90.0 / slots).min(10.0))
            .clamp(7.0, if alone { 20.0 } else { 18.0 });
        let (mut stretch, mut widest) = ([0.0; 32], 0.0f32);
        for value in self.values() {
            let ems = sheet.words.name(value).map_or(0.0, |name| Text::new(name, Point::default(), 1.0).width());
            (stretch[usize::from(value)], widest) = (ems, widest.max(ems));
        }
        // Two names must fit side by side.
        let name_size = (0.85 * vertex).max(11.0).min(0.36 * room.width / widest);
        let stretched = |ems: f32| (ems * name_size / 2.0 - if alone { 0.6 * vertex } else { 0.0 }).max(0.0);
        let down = if slots > 1.0 { (outer - 2.3 * vertex).max(0.0) } else { 0.0 };
        let across = (room.width / 2.0 - (2.3 * vertex).max(1.5 * vertex + stretched(widest)))
            .min((1.5 * down).max((2.2 * down).clamp(90.0, 210.0)))
            .max(0.0);
        let (mut places, mut slot) = ([room.centre(); 32], 0.0);
        for bunch in &self.bunches {
            for &value in bunch {
                let (value, Point { x: cos, y: sin }) = (usize::from(value), Point::direction(slot / slots));
                places[value] = room.centre() + Point::new(sin * across, -cos * down);
                stretch[value] = stretched(stretch[value]);
                slot += 1.0;
            }
            slot += gap;
        }
        Circle { centre: room.centre(), places, vertex, stretch, name_size }
    }

    /// Returns the numbers of the walk's edges with their places and whether they are in loops, to be drawn over everything else.
    fn draw_edges(&self, sheet: &mut Sheet, circle: &Circle) -> Vec<(Point, usize, bool)> {
        let [hand, extras, held, used] = [self.hand, self.extras, self.held, &self.used].map(Tally::of);
        let mut bones = Vec::new();
        for a in self.values() {
            for b in self.values().filter(|&b| a <= b && hand[Bone(a, b)] + extras[Bone(a, b)] > 0) {
                bones.push(Bone(a, b));
            }
        }
        // Many edges are drawn finer, or they would fill the circle.
        let thinner = (30.0 / bones.len() as f32).sqrt().clamp(0.4, 1.0) * if bones.len() > 100 { 0.6 } else { 1.0 };
        let (alone, mut numbers, mut handles) = (sheet.words.graph, Vec::new(), Vec::new());
        let few = alone && self.hand.len() + self.extras.len() <= FEW_EDGES;
        for &bone in self.planned.iter().filter(|&&bone| extras[bone] == 0) {
            sheet.scene.add(circle.edge(bone, 0.0).0, planned());
        }
        for &bone in &bones {
            let (dealt, used) = (hand[bone], used[bone]);
            let lanes = if dealt > MOST_LANES { 1 } else { dealt } + extras[bone].min(MOST_LANES);
            let has_changed = self.lit_bones.iter().any(|lit| lit.sorted() == bone);
            for lane in 0..lanes {
                let (target, copy) = (Target::Edge(bone, lane), copy_in(self.swaps, bone, dealt, lane));
                let (shape, points) = circle.edge(bone, lane as f32 - (lanes - 1) as f32 / 2.0);
                if sheet.highlights(bone) {
                    sheet.scene.add(shape.clone(), Paint::stroke(Role::Accent, 12.0).faded(0.3));
                }
                let mut paint = match (copy < dealt, copy < used) {
                    (true, true) => USED,
                    (true, false) if held[bone] > 0 => HELD,
                    (true, false) if sheet.highlights(bone) => Paint::stroke(Role::Accent, 2.5),
                    (true, false) => EDGE,
                    (false, true) => USED.dashed(),
                    (false, false) => extra(),
                };
                if let Some(stroke) = paint.stroke.as_mut().filter(|_| copy < dealt) {
                    stroke.width *= thinner;
                }
                sheet.scene.add(shape.clone(), paint);
                let is_pointed = match sheet.pointed {
                    Some(Target::Edge(..)) => sheet.pointed == Some(target),
                    // After a step the pointer is on the new vertex, and would hide which of its edges are used.
                    _ => sheet.lights(bone) && (!alone || self.used.is_empty()),
                };
                // Of parallel edges, the one that was last walked or added has changed, and the next is hinted at.
                let is_newest = dealt > MOST_LANES || if used > 0 { copy + 1 == used } else { lane + 1 == lanes };
                let is_hinted =
                    self.hinted == Some(bone) && copy == used.max(if dealt > MOST_LANES { dealt - 1 } else { 0 });
                if is_pointed || has_changed && is_newest || is_hinted {
                    sheet.scene.add(shape, Paint::stroke(Role::Accent, 8.0).faded(0.55));
                }
                for at in 1..points.len() {
                    sheet.scene.targets.add_line(target.spot(), points[at - 1], points[at]);
                }
                let handle = if few { circle.clearest(&points, bone, &bones, &handles) } else { points[4] };
                handles.push(handle);
                if copy + 1 == dealt && dealt > MOST_LANES {
                    if bones.len() <= 15 {
                        let count = sheet.text(msg!("dominoes-copies", count = dealt));
                        sheet.scene.label(Text::new(count, handle, 11.0), Role::Ink);
                    }
                } else if few {
                    let mut steps = (1..).zip(&self.walk).filter(|(_, step)| step.sorted() == bone);
                    numbers.extend(steps.nth(copy as usize).map(|(number, _)| (handle, number, bone.is_double())));
                }
                if few {
                    sheet.scene.targets.add(target.spot(), Rect::around(handle, 24.0, 24.0));
                }
            }
        }
        numbers
    }
}

impl Circle {
    fn at(&self, value: u8) -> Point {
        self.places[usize::from(value)]
    }

    /// The place for an edge's number and target: near its middle, but clear of other edges and of the places `taken`.
    fn clearest(&self, points: &[Point; 11], own: Bone, bones: &[Bone], taken: &[Point]) -> Point {
        /// More room than this is no better.
        const ENOUGH: f32 = 16.0;
        let mut best = (points[5], -1.0);
        for at in [5, 4, 6, 3, 7] {
            let (point, mut room) = (points[at], ENOUGH);
            for &bone in bones.iter().filter(|&&bone| bone != own) {
                room = room.min(point.distance_to_segment(self.at(bone.0), self.at(bone.1)));
            }
            for &other in taken {
                room = room.min((point - other).length() * 0.6);
            }
            best = if room > best.1 { (point, room) } else { best };
        }
        best.0
    }

    /// A vertex, with a margin round it.
    fn outline(&self, value: u8, margin: f32) -> Shape {
        let (centre, radius, stretch) = (self.at(value), self.vertex + margin, self.stretch[usize::from(value)]);
        if stretch == 0.0 {
            return Shape::Circle { centre, radius };
        }
        Shape::Rect { rect: Rect::around(centre, 2.0 * (radius + stretch), 2.0 * radius), radius }
    }

    /// An edge that runs `aside` lanes from the straight line, and points evenly along it. For a loop they are its centre.
    fn edge(&self, bone: Bone, aside: f32) -> (Shape, [Point; 11]) {
        let (from, to) = (self.at(bone.0), self.at(bone.1));
        if bone.is_double() {
            // Loops fan out round a vertex, or stand in a row along its name.
            let centre = if self.stretch[usize::from(bone.0)] > 0.0 {
                from + Point::new(1.6 * aside, if from.y > self.centre.y + 1.0 { 1.4 } else { -1.4 }) * self.vertex
            } else {
                let outward = if from == self.centre { Point::new(0.0, -1.0) } else { (from - self.centre).unit() };
                let Point { x: cos, y: sin } = Point::direction(1.2 * aside / TAU);
                from + (outward * cos + outward.across() * sin) * (1.4 * self.vertex)
            };
            return (Shape::Circle { centre, radius: 0.75 * self.vertex }, [centre; 11]);
        }
        // The middles of parallel edges are far enough apart for a finger, where the edge is long enough.
        let bow = (to - from).across().unit() * (aside * ((to - from).length() * 0.25).min(36.0));
        let mut points = [from; 11];
        for (at, point) in points.iter_mut().enumerate() {
            let share = at as f32 / 10.0;
            *point = from.towards(to, share) + bow * (4.0 * share * (1.0 - share));
        }
        let handle = |share: f32| from.towards(to, share / 3.0) + bow * (4.0 / 3.0);
        (
            if aside == 0.0 { Shape::Line([from, to]) } else { Shape::Curve([from, handle(1.0), handle(2.0), to]) },
            points,
        )
    }
}
