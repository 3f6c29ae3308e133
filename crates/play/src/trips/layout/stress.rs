//! Lays out a connected component so that distances in the picture follow distances in the graph.

use triptych_core::trips::{Graph, Person};
use triptych_core::{CollectVec, Rng};

use super::Point;
use super::geometry::{add, distance, scale, sub};

/// About how many springs the whole picture may have, and how many looks at a pair may go into measuring them.
const SPRINGS: u32 = 45_000;
const LOOKS: usize = 1_000_000;
/// A power of two, so that square roots give the rate of cooling.
const ROUNDS: u32 = 32;

struct Spring {
    ends: [Person; 2],
    length: f32,
    stiffness: f32,
    /// The share of a correction that falls on the second end.
    give: f32,
}

/// Stress minimisation by stochastic gradient descent: each round nudges every spring towards its length,
/// more gently than the round before. Small graphs have a spring between every two people. Large ones style
/// each person to some co-workers and to a few far-flung landmarks, so the cost stays near `SPRINGS × ROUNDS`.
pub fn settle(graph: &Graph, whole: &Graph, rng: &mut Rng) -> Vec<Point> {
    let mut springs = springs(graph, whole);
    rng.shuffle(&mut springs);
    let mut points: Vec<Point> =
        (0..graph.people()).map(|_| [0; 2].map(|_| rng.below(1 << 16) as f32 / 65_536.0)).collect_vec();

    let mut step = 1.0 / springs.iter().fold(1.0_f32, |least, spring| least.min(spring.stiffness));
    let cooling = (0..ROUNDS.ilog2()).fold(0.02 / step, |ratio, _| ratio.sqrt());
    for _ in 0..ROUNDS {
        let (front, back) = springs.split_at(rng.below(springs.len() as u32) as usize);
        nudge(back, step, &mut points);
        nudge(front, step, &mut points);
        step *= cooling;
    }
    points
}

// A browser optimises a function only between calls, so one long call would run unoptimised to its end.
#[inline(never)]
fn nudge(springs: &[Spring], step: f32, points: &mut [Point]) {
    for spring in springs {
        let [a, b] = spring.ends.map(|end| end as usize);
        let apart = distance(points[a], points[b]) + 1e-6;
        let pull = if step * spring.stiffness < 1.0 { step * spring.stiffness } else { 1.0 };
        let correction = scale(sub(points[b], points[a]), pull * (apart - spring.length) / apart);
        points[a] = add(points[a], scale(correction, 1.0 - spring.give));
        points[b] = sub(points[b], scale(correction, spring.give));
    }
}

fn springs(graph: &Graph, whole: &Graph) -> Vec<Spring> {
    let people = graph.people();
    let affordable = (SPRINGS / whole.people()).min((LOOKS / whole.pair_count()) as u32).max(8);
    let mut springs = Vec::new();
    if people <= 2 * affordable {
        for a in 0..people {
            for (b, length) in (0..a).zip(distances(graph, a)) {
                springs.push(Spring { ends: [a, b], length, stiffness: 1.0 / (length * length), give: 0.5 });
            }
        }
        return springs;
    }

    for a in 0..people {
        let near = graph.co_workers(a).iter().take(8);
        springs.extend(near.map(|&b| Spring { ends: [a, b], length: 1.0, stiffness: 1.0, give: 0.5 }));
    }
    let stands_for = people as f32 / affordable as f32;
    let mut to_nearest = vec![f32::MAX; people as usize];
    let mut landmark = 0;
    for _ in 0..affordable {
        for (person, length) in (0..).zip(distances(graph, landmark)) {
            to_nearest[person as usize] = to_nearest[person as usize].min(length);
            if length > 1.0 {
                // From close by, a landmark stands for fewer of the people around it.
                let stiffness = stands_for.min(length) / (length * length);
                springs.push(Spring { ends: [person, landmark], length, stiffness, give: 0.0 });
            }
        }
        landmark = (0..people).max_by_key(|&person| to_nearest[person as usize] as u32).unwrap_or(0);
    }
    springs
}

/// The fewest pairs between `start` and each person.
pub fn distances(graph: &Graph, start: Person) -> Vec<f32> {
    let mut distances = vec![f32::MAX; graph.people() as usize];
    distances[start as usize] = 0.0;
    let mut queue = vec![start];
    let mut head = 0;
    while let Some(&person) = queue.get(head).filter(|_| queue.len() < distances.len()) {
        head += 1;
        for &other in graph.co_workers(person) {
            if distances[other as usize] == f32::MAX {
                distances[other as usize] = distances[person as usize] + 1.0;
                queue.push(other);
            }
        }
    }
    distances
}
