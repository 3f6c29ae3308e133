//! People, pairs and names on the canvas.

use triptych_core::trips::{Graph, Pair, Person, Roster};
use triptych_scene::{Labels, Paint, Point, Rect, Role, Scene, Shape, Text};

use super::marks;
use super::sketch::{Sketch, Tie};
use crate::trips::{Seat, spot, wording};

/// Names are tried for no more people than this, as the rest would find no room.
const MOST_NAMES: usize = 320;
const SMALLEST_TYPE: f32 = 10.0;

pub struct Network<'a> {
    roster: &'a Roster,
    graph: &'a Graph,
    pub points: &'a [Point],
    sketch: &'a Sketch,
    in_columns: bool,
    pub radius: f32,
    /// The size of type, if every name fits on its mark.
    inscribed: Option<f32>,
    /// Who must be seen and named however crowded it is.
    prominent: Vec<bool>,
}

impl<'a> Network<'a> {
    /// `gap` is the least distance between two people, in pixels.
    pub fn new(
        roster: &'a Roster,
        graph: &'a Graph,
        points: &'a [Point],
        sketch: &'a Sketch,
        gap: f32,
        in_columns: bool,
    ) -> Self {
        let roomy = (0.38 * gap).min(23.0);
        let fit = |size: f32, person| {
            let size = size.min(1.85 * roomy / Text::new(roster.name(person), Point::default(), 1.0).width());
            (size >= SMALLEST_TYPE).then_some(size)
        };
        // With more than two trips, a mark carries the number of its trip.
        let inscribed = (0..roster.people()).try_fold((1.05 * roomy).min(17.0), fit).filter(|_| sketch.trips == 2);
        let radius = if inscribed.is_some() || sketch.trips > 2 { roomy } else { 0.3 * gap };
        let radius = if inscribed.is_some() { radius } else { radius.clamp(1.6, 13.0) };
        let mut prominent = vec![false; points.len()];
        for person in sketch.haloed.iter().map(|&(person, _)| person).chain(sketch.cycle.iter().copied().take(50)) {
            prominent[person as usize] = true;
        }
        Network { roster, graph, points, sketch, in_columns, radius, inscribed, prominent }
    }

    fn radius_of(&self, person: Person) -> f32 {
        if self.prominent[person as usize] { self.radius.max(6.0) } else { self.radius }
    }

    fn area(&self, person: Person) -> Rect {
        let side = 2.0 * self.radius_of(person);
        Rect::around(self.points[person as usize], side, side)
    }

    /// Returns the middle of the line. One within a column bends towards the other column, clear of those between.
    fn line(&self, [a, b]: Pair, paint: Paint, scene: &mut Scene) -> Point {
        let (from, to) = (self.points[a as usize], self.points[b as usize]);
        let middle = from.towards(to, 0.5);
        if !self.in_columns || (from.x - to.x).abs() > 0.5 {
            scene.line(from, to, paint);
            return middle;
        }
        let reach = (2.0 * self.radius + 0.3 * (from.y - to.y).abs()).min(0.3 * scene.view.width);
        let bend = Point::new(reach * -self.outwards(from).x, 0.0);
        scene.add(Shape::Curve([from, from + bend, to + bend, to]), paint);
        middle + bend * 0.75
    }

    /// From a column, away from the other.
    fn outwards(&self, from: Point) -> Point {
        let other = self.points.iter().find(|other| (other.x - from.x).abs() > 0.5);
        Point::new(if other.is_some_and(|other| other.x < from.x) { 1.0 } else { -1.0 }, 0.0)
    }

    pub fn draw_ties(&self, scene: &mut Scene) {
        let (pairs, seats) = (self.roster.pairs(), &self.sketch.seats);
        let width = (self.radius / 9.0).clamp(0.6, 1.5);
        let is_crowded = pairs.len() > 60 || pairs.len() as f32 > 4.0 * self.radius * self.radius;
        let plain =
            if is_crowded { Paint::stroke(Role::Line, width.max(1.0)) } else { Paint::stroke(Role::Muted, width) };
        let at_home = |pair: &&Pair| pair.iter().any(|&person| seats[person as usize] == Seat::Home);
        let dropped = Paint::stroke(Role::Line, 1.0);
        for &pair in pairs.iter().filter(at_home) {
            self.line(pair, if pairs.len() < 500 { dropped.dashed() } else { dropped }, scene);
        }
        for &pair in pairs.iter().filter(|pair| !at_home(pair)) {
            self.line(pair, plain, scene);
        }
        self.draw_special_ties(width, scene);
    }

    fn draw_special_ties(&self, plain: f32, scene: &mut Scene) {
        let heavy = (self.radius / 3.0).clamp(3.0, 6.0);
        let mut clashes = Vec::new();
        for &(pair, tie) in &self.sketch.ties {
            let (role, width) = match tie {
                Tie::Near => (Role::Accent, plain + 0.8),
                Tie::Forced => (Role::Ink, 1.4 * plain),
                Tie::Active { .. } => (Role::Accent, 0.75 * heavy),
                Tie::Ring => (Role::Ink, heavy),
                Tie::Traced => (Role::Accent, heavy),
                Tie::Clash => (Role::Alert, heavy),
            };
            let [from, to] = pair.map(|person| self.points[person as usize]);
            if matches!(tie, Tie::Forced | Tie::Active { arrow: true }) && self.radius >= 5.0 {
                let (way, head) = ((to - from).unit(), 3.0 * width + 0.25 * self.radius);
                // A square reaches further along a slant than a circle does.
                let is_square = self.sketch.seats[pair[1] as usize] == Seat::Trip(1);
                let edge = if is_square { 0.9 / way.x.abs().max(way.y.abs()).max(0.75) } else { 1.0 };
                let tip = to - way * (edge * self.radius_of(pair[1]) + 1.0);
                scene.line(from, tip - way * head, Paint::stroke(role, width));
                marks::arrowhead(tip, way, head, role, scene);
                continue;
            }
            let middle = self.line(pair, Paint::stroke(role, width), scene);
            if tie == Tie::Clash {
                clashes.push((middle, ((to - from).length() / 2.0 - self.radius).clamp(5.0, 10.0)));
            }
        }
        clashes.into_iter().take(MOST_NAMES).for_each(|(at, radius)| marks::clash(at, radius, scene));
    }

    pub fn draw_people(&self, scene: &mut Scene) {
        let sketch = self.sketch;
        for &(person, role) in &sketch.haloed {
            let radius = 1.28 * self.radius_of(person) + 3.0 + 9.0 * (1.0 - sketch.motion);
            scene.circle(self.points[person as usize], radius, Paint::stroke(role, 2.5));
        }
        // Marks of one kind go together, which lets the painter draw them at once, and the prominent go on top.
        let kind = |person: Person| match sketch.seats[person as usize] {
            Seat::Trip(trip) => u64::from(trip) + 1,
            _ => 0,
        };
        let mut order: Vec<u64> = (0..self.roster.people())
            .filter(|&person| self.area(person).overlaps(scene.view))
            .map(|person| u64::from(self.prominent[person as usize]) << 63 | kind(person) << 32 | u64::from(person))
            .collect();
        order.sort_unstable();
        for person in order.into_iter().map(|key| key as Person) {
            let (seat, at, radius) =
                (sketch.seats[person as usize], self.points[person as usize], self.radius_of(person));
            marks::person(seat, at, radius, scene);
            match (self.inscribed, seat) {
                (Some(size), _) => marks::inscribe(self.roster.name(person), seat, at, size, scene),
                (_, Seat::Trip(trip)) if sketch.trips > 2 && radius >= 5.5 => {
                    let at = at + Point::new(0.0, if trip % 4 == 3 { 0.25 * radius } else { 0.0 });
                    marks::inscribe(
                        &(trip + 1).to_string(),
                        seat,
                        at,
                        radius * if trip < 9 { 1.25 } else { 1.0 },
                        scene,
                    );
                }
                (_, Seat::Home) => marks::cross(at, 0.36 * radius, Paint::stroke(Role::Alert, 1.3), scene),
                _ => {}
            }
        }
    }

    pub fn add_targets(&self, scene: &mut Scene) {
        (0..self.roster.people()).for_each(|person| scene.targets.add(spot(person), self.area(person)));
    }

    /// Names stay within `room`, and off the marks and the areas that are `taken`. Those that matter most go first.
    pub fn draw_names(&self, room: Rect, taken: &[Rect], scene: &mut Scene) {
        let mut labels = Labels::new(room);
        taken.iter().for_each(|&area| labels.reserve(area));
        let mut ranks = vec![3; self.points.len()];
        for &(pair, tie) in self.sketch.ties.iter().filter(|&&(_, tie)| tie != Tie::Forced) {
            pair.into_iter().for_each(|person| ranks[person as usize] = 2);
            if tie == Tie::Clash && !self.in_columns {
                labels.reserve(Rect::around(
                    self.points[pair[0] as usize].towards(self.points[pair[1] as usize], 0.5),
                    12.0,
                    12.0,
                ));
            }
        }
        let mut order = Vec::new();
        for person in (0..self.roster.people()).filter(|&person| room.contains(self.points[person as usize])) {
            // Among mere specks, a name may cover a few.
            if self.radius_of(person) > 3.5 {
                labels.reserve(self.area(person));
            }
            let is_home = self.sketch.seats[person as usize] == Seat::Home;
            let rank = if self.prominent[person as usize] { 0 } else { ranks[person as usize] - u64::from(is_home) };
            if self.inscribed.is_none() && (rank < 3 || self.radius > 3.5) {
                order.push(
                    rank << 60 | (0xfff_ffff - self.graph.co_workers(person).len() as u64) << 32 | u64::from(person),
                );
            }
        }
        order.sort_unstable();

        let size = (8.5 + 0.5 * self.radius).clamp(11.0, 15.0);
        let mut put = |person: Person, text: Text, role: Role| {
            let is_haloed = self.sketch.haloed.iter().any(|&(haloed, _)| haloed == person);
            let gap = self.radius_of(person) * if is_haloed { 1.28 } else { 1.0 } + if is_haloed { 7.0 } else { 3.0 };
            let prefer = self.open_side(person);
            let further = || [2.0, 3.5].into_iter().filter(|_| self.prominent[person as usize]);
            let placed = std::iter::once(1.0)
                .chain(further())
                .find_map(|times| labels.beside(text.clone(), times * gap, prefer));
            placed.into_iter().for_each(|text| scene.label(text, role));
        };
        for person in order.into_iter().take(MOST_NAMES).map(|key| key as Person) {
            let text = Text::new(wording::label(self.roster, person), self.points[person as usize], size);
            put(person, if self.prominent[person as usize] { text.bold() } else { text }, Role::Ink);
        }
        for (person, words) in &self.sketch.tags {
            let role =
                self.sketch.haloed.iter().rfind(|(haloed, _)| haloed == person).map_or(Role::Accent, |&(_, role)| role);
            put(*person, Text::new(words, self.points[*person as usize], 13.0).bold(), role);
        }
    }

    /// The direction from someone that is furthest from their lines.
    fn open_side(&self, person: Person) -> Point {
        let at = self.points[person as usize];
        if self.in_columns {
            return self.outwards(at);
        }
        let lines: Vec<Point> = self
            .graph
            .co_workers(person)
            .iter()
            .take(12)
            .map(|&other| (self.points[other as usize] - at).unit())
            .collect();
        let ways =
            [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        // Any way that is well clear is as good as another, so that names in a row all sit below it.
        let crowding = |way: &Point| (100.0 * lines.iter().fold(0.1, |most, line| line.dot(*way).max(most))) as u32;
        ways.into_iter().map(|(x, y)| Point::new(x, y).unit()).min_by_key(crowding).unwrap_or_default()
    }
}
