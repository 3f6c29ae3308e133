//! The two trips as two columns.

use triptych_core::CollectVec;
use triptych_core::trips::{Graph, Trip};

use super::component::{Component, components};
use super::geometry::ascending;
use super::stress::distances;
use super::{GAP, LINE, Point};

/// The distance between neighbours in a column.
pub const ROW: f32 = 1.25 * GAP;
const SWEEPS: usize = 16;

/// The first trip on the left, at x = 0, and the second on the right. `trip_of` has a trip for everyone.
///
/// Each component has a band of its own, in which people are ordered to cut crossings. Pairs within a column
/// are allowed, so a placing with clashes can be shown too; the caller has to bend their lines.
pub fn columns(graph: &Graph, trip_of: &[Trip]) -> Vec<Point> {
    let mut points = vec![[0.0; 2]; graph.people() as usize];
    let (linked, lone): (Vec<_>, Vec<_>) =
        components(graph).into_iter().partition(|component| component.members.len() > 1);
    let mut top = 0.0;
    for component in &linked {
        let (heights, rows) = band(component, trip_of);
        for (&person, height) in component.members.iter().zip(heights) {
            points[person as usize][1] = top + height * ROW;
        }
        top += rows * ROW;
    }
    let mut ends = [top; 2];
    for person in lone.iter().map(|component| component.members[0] as usize) {
        points[person][1] = ends[trip_of[person].index()];
        ends[trip_of[person].index()] += ROW;
    }

    for (point, trip) in points.iter_mut().zip(trip_of) {
        point[0] = LINE * trip.index() as f32;
    }
    points
}

/// Each member's row, and the number of rows. The shorter column is spread over the same height.
///
/// People start in order of distance from one end of the component. Then each column in turn is sorted by the
/// mean row of its people's co-workers: the barycentre method.
fn band(Component { members, graph }: &Component, trip_of: &[Trip]) -> (Vec<f32>, f32) {
    let on =
        |trip| (0..graph.people()).filter(|&member| trip_of[members[member as usize] as usize] == trip).collect_vec();
    let mut sides: [Vec<u32>; 2] = Trip::BOTH.map(on);
    let rows = sides[0].len().max(sides[1].len()) as f32;
    // Members are in breadth-first order, so the last is at one end, and the furthest from them at the other.
    let from_last = distances(graph, graph.people() - 1);
    let furthest = from_last.iter().fold(0.0_f32, |most, &length| most.max(length));
    let mut heights: Vec<f32> = from_last.iter().map(|length| furthest - length).collect_vec();
    for sweep in 0..SWEEPS {
        let side = &mut sides[sweep % 2];
        let wanted = |&member: &u32| match graph.co_workers(member) {
            _ if sweep < 2 => heights[member as usize],
            others => others.iter().map(|&other| heights[other as usize]).sum::<f32>() / others.len() as f32,
        };
        *side = ascending(side.iter().map(wanted)).into_iter().map(|at| side[at]).collect_vec();
        for (at, &member) in side.iter().enumerate() {
            heights[member as usize] = (at as f32 + 0.5) * rows / side.len() as f32 - 0.5;
        }
    }
    (heights, rows)
}
