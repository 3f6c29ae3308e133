//! The shape of one connected component.

use triptych_core::trips::{Graph, Person};
use triptych_core::{CollectVec, Rng};

use super::geometry::{ascending, bounds, direction, distance, mean, scale, sub, turn};
use super::room::Room;
use super::untangle::{Drawing, WORK};
use super::{GAP, LINE, Point, stress};

/// A connected component, with its own graph in which people are numbered by their place in `members`.
pub struct Component {
    pub members: Vec<Person>,
    pub graph: Graph,
}

/// The components in order of their first member; the members of each in breadth-first order.
pub fn components(graph: &Graph) -> Vec<Component> {
    let mut numbers = vec![None; graph.people() as usize];
    let mut components = Vec::new();
    for first in 0..graph.people() {
        if numbers[first as usize].is_some() {
            continue;
        }
        numbers[first as usize] = Some(0);
        let (mut members, mut pairs) = (vec![first], Vec::new());
        let mut head = 0;
        while let Some(&person) = members.get(head as usize) {
            for &other in graph.co_workers(person) {
                let number = *numbers[other as usize].get_or_insert_with(|| {
                    members.push(other);
                    members.len() as u32 - 1
                });
                if number > head {
                    pairs.push([head, number]);
                }
            }
            head += 1;
        }
        components.push(Component { graph: Graph::new(head, &pairs), members });
    }
    components
}

/// Positions for a connected `graph`. It gets a share of the work that suits its part of the `whole`.
pub fn shape(graph: &Graph, whole: &Graph, aspect: f32) -> Vec<Point> {
    textbook_shape(graph, aspect).unwrap_or_else(|| {
        let mut points = free_shape(graph, whole);
        straighten(&mut points, aspect);
        if graph.people() > 30 && 2 * graph.people() > whole.people() {
            widen(&mut points, aspect);
        }
        points
    })
}

/// A path as a line that snakes if it is long, a ring as a regular polygon, and a star as a wheel.
fn textbook_shape(graph: &Graph, aspect: f32) -> Option<Vec<Point>> {
    let people = graph.people();
    let degree = |person: &Person| graph.co_workers(*person).len();
    let hub = (0..people).max_by_key(degree)?;
    let is_tree = graph.pair_count() < people as usize;
    let (order, spots): (Vec<Person>, Vec<Point>) = match degree(&hub) {
        0..=2 if is_tree => (walk(graph, (0..people).min_by_key(degree)?), snake(people, aspect)),
        2 => (walk(graph, 0), polygon(people, if people <= 12 { LINE } else { 1.25 * GAP }, 0.0)),
        spokes @ ..=24 if is_tree && spokes + 1 == people as usize => {
            ([graph.co_workers(hub), &[hub]].concat(), [polygon(people - 1, 1.25 * GAP, LINE), vec![[0.0; 2]]].concat())
        }
        _ => return None,
    };
    let mut points = spots.clone();
    for (person, spot) in order.into_iter().zip(spots) {
        points[person as usize] = spot;
    }
    Some(points)
}

/// Everyone along a path or ring, in order.
fn walk(graph: &Graph, start: Person) -> Vec<Person> {
    let mut order = vec![start];
    let (mut before, mut at) = (start, start);
    while let Some(&next) = graph.co_workers(at).iter().find(|&&next| next != before && next != start) {
        order.push(next);
        (before, at) = (at, next);
    }
    order
}

fn snake(people: u32, aspect: f32) -> Vec<Point> {
    let across =
        if people as f32 <= 4.0 * aspect.max(1.0) { people } else { (people as f32 * aspect).sqrt().ceil() as u32 };
    let spot = |at: u32| {
        let (row, along) = (at / across, at % across);
        scale([if row % 2 == 0 { along } else { across - 1 - along } as f32, row as f32], LINE)
    };
    (0..people).map(spot).collect_vec()
}

/// Clockwise from the top, on a level base.
pub fn polygon(corners: u32, least_side: f32, least_radius: f32) -> Vec<Point> {
    let radius = (least_side / distance(direction(0.0), direction(1.0 / corners as f32))).max(least_radius);
    let first = if corners.is_multiple_of(2) { -0.5 } else { 0.0 };
    (0..corners).map(|at| turn([0.0, -radius], direction((at as f32 + first) / corners as f32))).collect_vec()
}

fn free_shape(graph: &Graph, whole: &Graph) -> Vec<Point> {
    let drawing = Drawing::of(graph);
    // A start can settle with a fold in it, so small pictures get a few.
    let starts = if whole.people() <= 60 && whole.pair_count() <= 300 { 6 } else { 1 };
    let mut rng = Rng::new(0);
    let tries = (0..starts).map(|_| spread(graph, stress::settle(graph, whole, &mut rng)));
    let mut points = tries.min_by_key(|points| if starts > 1 { drawing.tangle(points) } else { 0 }).unwrap_or_default();
    // In a larger picture the work would run out after a handful of people.
    if graph.people() <= 400 {
        let everyone: Vec<Person> = (0..graph.people()).collect_vec();
        drawing.untangle(&mut points, &everyone, WORK / whole.people() * graph.people());
    }
    points
}

/// Scales a layout whose lines are about 1 long until everyone has room, and parts those who are still too close.
fn spread(graph: &Graph, mut points: Vec<Point>) -> Vec<Point> {
    let centre = mean(&points);
    let radii: Vec<f32> = points.iter().map(|&point| distance(point, centre).max(1e-3)).collect_vec();
    let outwards = ascending(radii.iter().copied());
    let room_for = |people: usize| GAP * (people as f32).sqrt();
    let middling = radii[outwards[points.len() / 2]];
    let factor = (1.15 * room_for(points.len() / 2) / middling).max(LINE);
    for (inside, &person) in outwards.iter().enumerate() {
        // The outskirts need less of the scaling, and a crowded middle needs more.
        let spared = (radii[person] - middling).max(0.0) * (factor - (factor * LINE).sqrt());
        let radius = (factor * radii[person] - spared).max(0.8 * room_for(inside));
        points[person] = scale(sub(points[person], centre), radius / radii[person]);
    }
    let mut room = Room::new(graph.people());
    for person in ascending((0..graph.people()).map(|person| 1.0 / graph.co_workers(person).len() as f32)) {
        points[person] = room.take_near(points[person]);
    }
    points
}

/// Turns a shape to fit the smallest upright box, lying the same way as the picture.
fn straighten(points: &mut [Point], aspect: f32) {
    let mut best = (f32::MAX, [1.0, 0.0]);
    for degrees in 0..90 {
        let by = direction(degrees as f32 / 360.0);
        let [low, high] = bounds(&points.iter().map(|&point| turn(point, by)).collect_vec());
        let [width, height] = sub(high, low);
        if width * height < best.0 {
            best = (width * height, if (width >= height) == (aspect >= 1.0) { by } else { turn(by, [0.0, 1.0]) });
        }
    }
    for point in points {
        *point = turn(*point, best.1);
    }
}

/// Stretches a shape a little towards `aspect`, which costs no scale and leaves more room for names.
fn widen(points: &mut [Point], aspect: f32) {
    let [low, high] = bounds(points);
    let [width, height] = sub(high, low);
    let stretch = [aspect * height / width, width / (aspect * height)].map(|factor| factor.clamp(1.0, 1.4));
    for point in points {
        *point = [point[0] * stretch[0], point[1] * stretch[1]];
    }
}
