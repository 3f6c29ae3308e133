//! The lines between co-workers.

use triptych_core::CollectVec;
use triptych_core::trips::Pair;
use triptych_scene::{Paint, Point, Rect, Role, Scene, Shape, Spot};

use super::Network;
use crate::trips::picture::annotations::EdgeStyle;
use crate::trips::picture::marks;
use crate::trips::{PAIR, Seat};

/// With more heavy lines than this, they go straight and have no badges, and names may cover them.
const MOST_DECORATED: usize = 120;

/// The greatest width of a heavy line, and so of the areas along it.
pub const HEAVIEST: f32 = 6.0;

/// Up to this many pairs, thin lines bend round bystanders too.
const FEW: usize = 60;
/// With more pairs than this, the network is large.
const MANY: usize = 400;
const MOST_LINES: usize = 5_000;

impl Network<'_> {
    fn ends(&self, pair: Pair) -> [Point; 2] {
        pair.map(|person| self.points[person as usize])
    }

    fn plain_width(&self) -> f32 {
        (self.radius / 9.0).clamp(1.0, 1.5)
    }

    /// How far the middle of a line is moved. One within a column bends towards the other, clear of those between.
    fn column_bend(&self, [from, to]: [Point; 2], view: Rect) -> Option<Point> {
        let reach = || (1.5 * self.radius + 0.25 * (from.y - to.y).abs()).min(0.2 * view.width);
        (self.in_columns && (from.x - to.x).abs() <= 0.5).then(|| self.outwards(from) * -reach())
    }

    /// A line that ran through a bystander would seem to include them, so it bends round if it can.
    fn detour(&self, pair: Pair) -> Option<Point> {
        let [from, to] = self.ends([pair[0].min(pair[1]), pair[0].max(pair[1])]);
        let is_clear = |&bend: &Point| {
            let way = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| along([from, to], bend, share));
            let mut bystanders = (0..).zip(self.points).filter(|(person, _)| !pair.contains(person));
            bystanders
                .all(|(_, at)| way.windows(2).all(|leg| at.distance_to_segment(leg[0], leg[1]) > self.radius + 3.0))
        };
        let side = (to - from).unit().across() * self.radius;
        let bends = [0.0, 0.8, -0.8, 1.5, -1.5, 2.2, -2.2].into_iter().map(|radii| side * radii);
        bends.take_while(|_| self.radius >= 8.0 && !self.in_columns).find(is_clear).filter(|bend| bend.length() > 0.0)
    }

    /// In a large network, lines that only pass through the view tell nothing, and are left out.
    fn plain_edges(&self, view: Rect) -> Vec<Pair> {
        let pairs = self.roster.pairs();
        let is_near: Vec<bool> = self
            .points
            .iter()
            .map(|&at| pairs.len() <= MANY || self.in_columns || view.grown(40.0).contains(at))
            .collect_vec();
        pairs.iter().copied().filter(|&[a, b]| is_near[a as usize] || is_near[b as usize]).collect_vec()
    }

    /// Returns how many pairs each line stands for. Past [`MOST_LINES`] they are one grey mass, so only a sample is drawn.
    pub(super) fn draw_plain_edges(&self, scene: &mut Scene) -> usize {
        let (pairs, shown) = (self.roster.pairs(), self.plain_edges(scene.view));
        let one_in = shown.len().div_ceil(MOST_LINES).max(1);
        let plain = match pairs.len() {
            ..=FEW => Paint::stroke(Role::Muted, self.plain_width()),
            count if count <= MANY => Paint::stroke(Role::Muted, self.plain_width()).faded(0.5),
            // The painter draws these many at a time, which it cannot do with faded lines.
            _ => Paint::stroke(Role::Line, 1.0),
        };
        let dropped = if pairs.len() <= MANY { Paint::stroke(Role::Muted, 1.0).dashed().faded(0.4) } else { plain };
        for pair in shown.into_iter().step_by(one_in) {
            let is_dropped = pair.iter().any(|&person| self.annotations.seats[person as usize] == Seat::Home);
            stroke(
                self.ends(pair),
                self.bend(pair, false, scene.view),
                if is_dropped { dropped } else { plain },
                scene,
            );
        }
        one_in
    }

    /// A pale band or disc behind each, with a dark line that shows in black and white too.
    pub(super) fn draw_highlighted(&self, scene: &mut Scene) {
        for &pair in &self.annotations.highlighted {
            let ends = self.ends(pair);
            if pair[0] == pair[1] {
                let paint = Paint::fill(Role::AccentWash).outlined(Role::Accent, 2.5);
                scene.circle(ends[0], self.halo_radius(pair[0]) + 2.0, paint);
            } else {
                let is_same =
                    |&(own, style): &(Pair, EdgeStyle)| style.is_heavy() && pair.iter().all(|end| own.contains(end));
                let is_heavy = self.annotations.edges.iter().take(4 * MOST_DECORATED).any(is_same);
                let bend = self.bend(pair, is_heavy, scene.view);
                stroke(ends, bend, Paint::stroke(Role::Accent, self.radius.clamp(10.0, 16.0)).faded(0.3), scene);
                stroke(ends, bend, Paint::stroke(Role::Accent, 4.0), scene);
            }
        }
    }

    fn bend(&self, pair: Pair, is_heavy: bool, view: Rect) -> Option<Point> {
        let may_bend = is_heavy || self.roster.pairs().len() <= FEW;
        self.column_bend(self.ends(pair), view).or_else(|| self.detour(may_bend.then_some(pair)?))
    }

    /// Lets the pairs of a small network be picked: anywhere along the line, and at its middle by keys.
    pub fn add_pair_targets(&self, scene: &mut Scene) {
        for &pair in self.roster.pairs().iter().filter(|_| self.roster.pairs().len() <= MANY) {
            let (spot, ends) = (Spot::new(PAIR, pair[0], pair[1]), self.ends(pair));
            let middle = along(ends, self.bend(pair, false, scene.view).unwrap_or_default(), 0.5);
            scene.targets.add(spot, Rect::around(middle, 8.0, 8.0));
            ends.into_iter().for_each(|end| scene.targets.add_line(spot, end, middle));
        }
    }

    /// Returns small areas along the heavy lines.
    pub(super) fn draw_special_edges(&self, scene: &mut Scene) -> Vec<Rect> {
        let (plain, heavy) = (self.plain_width(), (self.radius / 3.0).clamp(3.0, HEAVIEST));
        let is_decorated =
            self.annotations.count(EdgeStyle::Cycle) + self.annotations.count(EdgeStyle::Clash) <= MOST_DECORATED;
        let has_arrows = self.radius >= 5.0;
        let (mut taken, mut clashes) = (Vec::new(), Vec::new());
        for &(pair, style) in &self.annotations.edges {
            let paint = match style {
                EdgeStyle::Together => marks::together((0.8 * self.radius).max(4.0)),
                EdgeStyle::Near => Paint::stroke(Role::Accent, plain + 0.8),
                // Without a graphics card, lines of one pixel are drawn several times as fast as wider ones.
                EdgeStyle::Forced => Paint::stroke(Role::Ink, if has_arrows { 1.3 * plain } else { plain }),
                EdgeStyle::Active { .. } => Paint::stroke(Role::Accent, 0.75 * heavy),
                EdgeStyle::Cycle => Paint::stroke(Role::Ink, heavy),
                EdgeStyle::Traced => Paint::stroke(Role::Accent, heavy),
                EdgeStyle::Clash => Paint::stroke(Role::Alert, heavy),
            };
            let (ends, is_heavy) = (self.ends(pair), is_decorated && style.is_heavy());
            let bend = self.bend(pair, is_heavy, scene.view);
            if matches!(style, EdgeStyle::Forced | EdgeStyle::Active { arrow: true }) && has_arrows {
                self.arrow(pair, bend, paint, scene);
                continue;
            }
            stroke(ends, bend, paint, scene);
            let (length, at) = ((ends[1] - ends[0]).length(), |share| along(ends, bend.unwrap_or_default(), share));
            if is_heavy {
                let pieces = (length / 10.0).min(60.0).ceil();
                taken.extend((1..pieces as u32).map(|piece| Rect::around(at(piece as f32 / pieces), heavy, heavy)));
            }
            if is_heavy && style == EdgeStyle::Clash {
                clashes.push((at(0.5), (length / 2.0 - self.radius).clamp(5.0, 10.0)));
            }
        }
        for (at, radius) in clashes {
            marks::clash(at, radius, scene);
            taken.push(Rect::around(at, 2.0 * radius, 2.0 * radius));
        }
        taken
    }

    fn arrow(&self, pair: Pair, bend: Option<Point>, paint: Paint, scene: &mut Scene) {
        let ([from, to], Some(pen)) = (self.ends(pair), paint.stroke) else { return };
        let (way, head) = ((to - from - bend.unwrap_or_default() * 4.0).unit(), 3.0 * pen.width + 0.25 * self.radius);
        // A square reaches further along a slant than a circle does.
        let is_square = self.annotations.seats[pair[1] as usize] == Seat::Trip(1);
        let edge = if is_square { 0.9 / way.x.abs().max(way.y.abs()).max(0.75) } else { 1.0 };
        let tip = to - way * (edge * self.radius_of(pair[1]) + 1.0);
        stroke([from, if bend.is_some() { to } else { tip - way * head }], bend, paint, scene);
        marks::arrowhead(tip, way, head, pen.role, scene);
    }
}

/// The point a `share` of the way along a parabola whose middle is moved by `bend`.
fn along([from, to]: [Point; 2], bend: Point, share: f32) -> Point {
    from.towards(to, share) + bend * (4.0 * share * (1.0 - share))
}

fn stroke([from, to]: [Point; 2], bend: Option<Point>, paint: Paint, scene: &mut Scene) {
    let Some(bend) = bend else { return scene.line(from, to, paint) };
    let handle = |share| from.towards(to, share) + bend * (4.0 / 3.0);
    scene.add(Shape::Curve([from, handle(1.0 / 3.0), handle(2.0 / 3.0), to]), paint);
}
