//! People, pairs and names on the canvas.

mod edges;
mod names;

use triptych_core::CollectVec;
use triptych_core::trips::{Graph, Person, Roster};
use triptych_scene::{Paint, Point, Rect, Role, Scene, Text};

use super::annotations::Annotations;
use super::marks;
use crate::trips::{Seat, spot};

pub use names::roomy_size;

const SMALLEST_TYPE: f32 = 10.0;
/// No more people than this are singled out, as being on the cycle or left home.
const MOST_PROMINENT: usize = 50;

pub struct Network<'a> {
    roster: &'a Roster,
    graph: &'a Graph,
    pub points: &'a [Point],
    annotations: &'a Annotations,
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
        annotations: &'a Annotations,
        gap: f32,
        in_columns: bool,
    ) -> Self {
        let roomy = (0.38 * gap).min(24.0);
        let fit = |size: f32, person| {
            let size = size.min(1.8 * roomy / Text::new(roster.name(person), Point::default(), 1.0).bold().width());
            (size >= SMALLEST_TYPE).then_some(size)
        };
        // With more than two trips, a mark carries the number of its trip.
        let inscribed = (0..roster.people()).try_fold((1.05 * roomy).min(17.0), fit).filter(|_| annotations.trips == 2);
        let radius = match inscribed {
            Some(_) => roomy,
            None => if annotations.trips > 2 { roomy } else { 0.3 * gap }.clamp(1.6, 13.0),
        };
        let mut prominent = vec![false; points.len()];
        for &person in
            annotations.haloed.iter().map(|(person, _)| person).chain(annotations.cycle.iter().take(MOST_PROMINENT))
        {
            prominent[person as usize] = true;
        }
        annotations.highlighted.iter().flatten().for_each(|&person| prominent[person as usize] = true);
        Network { roster, graph, points, annotations, in_columns, radius, inscribed, prominent }
    }

    /// Smaller marks leave more room for the names beside them.
    pub fn make_room(&mut self) {
        if self.inscribed.is_none() {
            self.radius = self.radius.min(9.5);
        }
    }

    fn radius_of(&self, person: Person) -> f32 {
        if self.prominent[person as usize] { self.radius.max(6.0) } else { self.radius }
    }

    fn halo_radius(&self, person: Person) -> f32 {
        1.28 * self.radius_of(person) + 3.0
    }

    fn area(&self, person: Person) -> Rect {
        let side = 2.0 * self.radius_of(person);
        Rect::around(self.points[person as usize], side, side)
    }

    /// From a column, away from the other.
    fn outwards(&self, from: Point) -> Point {
        let other = self.points.iter().find(|other| (other.x - from.x).abs() > 0.5);
        Point::new(if other.is_some_and(|other| other.x < from.x) { 1.0 } else { -1.0 }, 0.0)
    }

    /// Draws all but the names, and returns the areas that they should keep off. Whatever stands out goes on top.
    pub fn draw(&self, room: Rect, scene: &mut Scene) -> Vec<Rect> {
        let mut on_top = self.prominent.clone();
        self.annotations.edges.iter().flat_map(|(pair, _)| pair).for_each(|&person| on_top[person as usize] = true);
        let one_in = self.draw_plain_edges(scene);
        self.draw_highlighted(scene);
        self.draw_people(&|person| !on_top[person as usize], scene);
        let mut taken = self.draw_special_edges(scene);
        for &(person, role) in &self.annotations.haloed {
            let radius = self.halo_radius(person) + 9.0 * (1.0 - self.annotations.motion);
            scene.circle(self.points[person as usize], radius, Paint::stroke(role, 2.5));
        }
        self.draw_people(&|person| on_top[person as usize], scene);
        taken.push(marks::draw_key(self.annotations, one_in, room, scene));
        taken
    }

    fn draw_people(&self, chosen: &dyn Fn(Person) -> bool, scene: &mut Scene) {
        // Marks of one kind go together, which lets the painter draw them at once.
        let kind = |person: Person| match self.annotations.seats[person as usize] {
            Seat::Trip(trip) => u64::from(trip) + 1,
            _ => 0,
        };
        let in_view =
            (0..self.roster.people()).filter(|&person| chosen(person) && self.area(person).overlaps(scene.view));
        let mut order: Vec<u64> = in_view.map(|person| kind(person) << 32 | u64::from(person)).collect_vec();
        triptych_core::sort::keys(&mut order);
        order.into_iter().for_each(|key| self.draw_person(key as Person, scene));
    }

    fn draw_person(&self, person: Person, scene: &mut Scene) {
        let (seat, at, radius) =
            (self.annotations.seats[person as usize], self.points[person as usize], self.radius_of(person));
        marks::person(seat, at, radius, scene);
        match (self.inscribed, seat) {
            (Some(size), _) => marks::inscribe(self.roster.name(person), seat, at, size, scene),
            (_, Seat::Trip(trip)) if self.annotations.trips > 2 && radius >= 5.5 => {
                marks::number(trip, at, radius, scene)
            }
            (_, Seat::Home) if radius >= marks::SMALLEST_OUTLINED => {
                marks::cross(at, 0.36 * radius, Paint::stroke(Role::Alert, 1.3), scene)
            }
            _ => {}
        }
    }

    pub fn add_targets(&self, scene: &mut Scene) {
        (0..self.roster.people()).for_each(|person| scene.targets.add(spot(person), self.area(person)));
    }
}
