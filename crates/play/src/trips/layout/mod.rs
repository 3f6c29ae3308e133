//! Where each person stands in the picture. Pure geometry: no sizes on screen, no labels.
//!
//! Lengths are in units of [`GAP`], y points down, and the caller scales the result to fit. Only `+ - * /`
//! and square roots are used, so every platform gives the same positions. An `aspect` is width over height.

mod columns;
mod component;
mod geometry;
mod pack;
mod room;
mod stress;
#[cfg(test)]
mod tests;
mod untangle;

pub use columns::{ROW, columns};
pub use component::polygon;

use triptych_core::CollectVec;
use triptych_core::trips::{Graph, Person};

use geometry::{add, distance, mean, scale, sub, turn};
use room::Room;
use untangle::Drawing;

pub type Point = [f32; 2];

/// No two people stand closer than this, give or take a thousandth.
pub const GAP: f32 = 1.0;
/// The length of a pair's line where nothing crowds it.
pub const LINE: f32 = 2.0 * GAP;
/// Up to this many people, a picture that an edit has tangled is drawn afresh.
const REDRAWN_UP_TO: u32 = 30;

/// The network: co-workers near each other, few lines crossing, and separate components packed to suit `aspect`.
///
/// `earlier` gives the positions that people had before an edit, by their present numbers; it may be empty.
/// If at least half have one, they stay put (unless too close) and newcomers find room among them. The exception is a small
/// picture that has become tangled, which is drawn afresh the same way up. So after a drag, or an edit made
/// by pointing, keep the positions and do not call this.
///
/// The work is bounded, and sized for up to 2,000 people.
pub fn network(graph: &Graph, aspect: f32, earlier: &[Option<Point>]) -> Vec<Point> {
    let aspect = usable_aspect(aspect);
    let usable = |point: &Point| point.iter().all(|length| length.abs() < 1e5);
    let earlier = (0..graph.people() as usize).map(|at| earlier.get(at).copied()?.filter(usable)).collect_vec();
    let components = component::components(graph);
    let afresh = || {
        let mut points = vec![[0.0; 2]; earlier.len()];
        for (person, point) in arrange(&components.iter().collect_vec(), graph, aspect) {
            points[person as usize] = point;
        }
        points
    };
    if 2 * earlier.iter().flatten().count() < earlier.len().max(1) {
        return afresh();
    }
    let kept = extend(graph, &components, aspect, &earlier);
    if graph.people() <= REDRAWN_UP_TO {
        let (drawing, fresh) = (Drawing::of(graph), afresh());
        if drawing.tangle(&kept) > drawing.tangle(&fresh) + 2 {
            return facing(&fresh, &kept);
        }
    }
    kept
}

/// Keeps exactly the positions that are `given`, at least one, and finds room for everyone else.
pub fn around(graph: &Graph, aspect: f32, given: &[Option<Point>]) -> Vec<Point> {
    let mut points = extend(graph, &component::components(graph), aspect, given);
    for (point, given) in points.iter_mut().zip(given) {
        *point = given.unwrap_or(*point);
    }
    points
}

/// A box of no height or width has an aspect that is no use.
fn usable_aspect(aspect: f32) -> f32 {
    if aspect.is_nan() { 1.0 } else { aspect.clamp(0.2, 5.0) }
}

/// Draws each of `components` alone, and packs them from the origin.
fn arrange(components: &[&component::Component], whole: &Graph, aspect: f32) -> Vec<(Person, Point)> {
    let mut shapes = components.iter().map(|component| component::shape(&component.graph, whole, aspect)).collect_vec();
    pack::pack(&mut shapes, aspect);
    components
        .iter()
        .flat_map(|component| component.members.iter().copied())
        .zip(shapes.into_iter().flatten())
        .collect_vec()
}

/// Keeps the earlier positions, and finds room for everyone else.
fn extend(graph: &Graph, components: &[component::Component], aspect: f32, earlier: &[Option<Point>]) -> Vec<Point> {
    let mut room = Room::new(graph.people());
    let mut points = vec![[0.0; 2]; earlier.len()];
    let mut placed: Vec<bool> = earlier.iter().map(Option::is_some).collect_vec();
    let mut queue: Vec<Person> = (0..graph.people()).filter(|&person| placed[person as usize]).collect_vec();
    for (person, point) in earlier.iter().enumerate() {
        if let Some(point) = *point {
            points[person] = room.take_near(point);
        }
    }

    let stayers = queue.len();
    let mut head = 0;
    while let Some(&host) = queue.get(head) {
        head += 1;
        for &person in graph.co_workers(host) {
            if placed[person as usize] {
                continue;
            }
            let placed_around = |centre| -> Vec<Point> {
                let known = graph.co_workers(centre).iter().filter(|&&other| placed[other as usize]);
                known.map(|&other| points[other as usize]).collect_vec()
            };
            let wanted = match placed_around(person)[..] {
                // Carry on away from the host's other co-workers.
                [only] => {
                    let away = sub(only, mean(&[placed_around(host), vec![only]].concat()));
                    let length = distance(away, [0.0; 2]);
                    add(only, if length > 0.01 { scale(away, LINE / length) } else { [LINE, 0.0] })
                }
                [a, b] => add(mean(&[a, b]), scale(turn(sub(b, a), [0.0, 1.0]), 0.5 * LINE / distance(a, b))),
                ref several => mean(several),
            };
            points[person as usize] = room.take_near(wanted);
            placed[person as usize] = true;
            queue.push(person);
        }
    }

    let [low, high] = geometry::bounds(&queue.iter().map(|&person| points[person as usize]).collect_vec());
    let too_wide = high[0] - low[0] > aspect * (high[1] - low[1]);
    let corner = if too_wide { [low[0], high[1] + LINE] } else { [high[0] + LINE, low[1]] };
    let new_groups = components.iter().filter(|component| !placed[component.members[0] as usize]).collect_vec();
    for (person, point) in arrange(&new_groups, graph, aspect) {
        points[person as usize] = add(corner, point);
    }
    Drawing::of(graph).untangle(&mut points, &queue[stayers..], untangle::WORK / 4);
    points
}

/// `points`, mirrored and moved to lie as nearly as they can on `target`.
fn facing(points: &[Point], target: &[Point]) -> Vec<Point> {
    let (from, to) = (mean(points), mean(target));
    let sign = [0, 1].map(|axis| {
        let agreement: f32 =
            points.iter().zip(target).map(|(a, b)| (a[axis] - from[axis]) * (b[axis] - to[axis])).sum();
        if agreement < 0.0 { -1.0 } else { 1.0 }
    });
    points.iter().map(|point| [0, 1].map(|axis| to[axis] + sign[axis] * (point[axis] - from[axis]))).collect_vec()
}
