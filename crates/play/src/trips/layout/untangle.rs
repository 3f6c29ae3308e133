//! Moves people one at a time to where fewer lines cross, and off lines that are not theirs.

use triptych_core::trips::{Graph, Pair, Person};
use triptych_core::{CollectVec, Rng};

use super::geometry::{add, distance, dot, mean, scale, sub};
use super::{GAP, LINE, Point};

/// How many tests of a line against a line or a person the whole picture may have.
pub const WORK: u32 = 2_000_000;
/// A line that comes this near to someone looks as if it were theirs.
const CLEARANCE: f32 = 0.4 * GAP;
/// That misleads, so it counts as this many crossings.
const GRAZE: u32 = 3;
const SPOTS_TRIED: u32 = 8;
const MOST_SWEEPS: u32 = 12;

pub struct Drawing<'a> {
    graph: &'a Graph,
    pairs: Vec<Pair>,
}

impl<'a> Drawing<'a> {
    pub fn of(graph: &'a Graph) -> Self {
        let pairs_of = |a: Person| graph.co_workers(a).iter().filter(move |&&b| a < b).map(move |&b| [a, b]);
        Drawing { graph, pairs: (0..graph.people()).flat_map(pairs_of).collect_vec() }
    }

    /// The crossings, plus [`GRAZE`] for each line that runs over someone. Quadratic time.
    pub fn tangle(&self, points: &[Point]) -> u32 {
        let ends = |pair: &Pair| pair.map(|person| points[person as usize]);
        let of_line = |(at, pair)| {
            let crossings = self.pairs[..at].iter().filter(|other| cross(ends(pair), ends(other))).count();
            crossings as u32 + GRAZE * points.iter().filter(|&&point| grazes(ends(pair), point)).count() as u32
        };
        self.pairs.iter().enumerate().map(of_line).sum()
    }

    /// Tries a few nearby spots for each of `movable` who is in a tangle, until the `work` is used up.
    pub fn untangle(&self, points: &mut [Point], movable: &[Person], mut work: u32) {
        let mut rng = Rng::new(0);
        // Hubs cost the most to try, and have the least to gain.
        let modest = |person: &&Person| (1..=8).contains(&self.graph.co_workers(**person).len());
        for _ in 0..MOST_SWEEPS {
            for &person in movable.iter().filter(modest) {
                let tests = (self.graph.co_workers(person).len() + 1) * (self.pairs.len() + points.len());
                let Some(left) = work.checked_sub(tests as u32 * (SPOTS_TRIED + 1)) else { return };
                work = left;
                self.improve(points, person, &mut rng);
            }
        }
    }

    fn improve(&self, points: &mut [Point], person: Person, rng: &mut Rng) {
        let others: Vec<Point> =
            self.graph.co_workers(person).iter().map(|&other| points[other as usize]).collect_vec();
        let here = points[person as usize];
        let tangle = self.tangle_at(points, person, &others);
        if tangle == 0 {
            return;
        }
        // Without a price on long lines, people would wander off round the outside.
        let stretch = |spot| others.iter().map(|&other| (distance(spot, other) - LINE).abs()).sum::<f32>() / LINE;
        let mut best = (tangle as f32 + stretch(here) - 0.5, here);
        for tried in 0..SPOTS_TRIED {
            let (centre, reach) = if tried % 2 == 0 { (here, 0.6 * LINE) } else { (mean(&others), 1.5 * LINE) };
            let mut nearby = || add(centre, scale([0; 2].map(|_| rng.below(2001) as f32 / 1000.0 - 1.0), reach));
            let is_free = |&spot: &Point| {
                (0..).zip(&*points).all(|(other, &point)| other == person || distance(spot, point) >= 1.1 * GAP)
            };
            let Some(spot) = (0..3).map(|_| nearby()).find(is_free) else { continue };
            points[person as usize] = spot;
            let cost = self.tangle_at(points, person, &others) as f32 + stretch(spot);
            if cost < best.0 {
                best = (cost, spot);
            }
        }
        points[person as usize] = best.1;
    }

    /// The part of the tangle that depends on where `person` stands. `others` is where their co-workers do.
    fn tangle_at(&self, points: &[Point], person: Person, others: &[Point]) -> u32 {
        let here = points[person as usize];
        let mut tangle = 0;
        for pair in &self.pairs {
            let line = pair.map(|end| points[end as usize]);
            tangle += GRAZE * u32::from(grazes(line, here));
            tangle += others.iter().filter(|&&other| cross(line, [here, other])).count() as u32;
        }
        for &other in others {
            tangle += GRAZE * points.iter().filter(|&&point| grazes([here, other], point)).count() as u32;
        }
        tangle
    }
}

/// Twice the signed area of the triangle; exactly 0 when `point` is an end of the line.
fn side([from, to]: [Point; 2], point: Point) -> f32 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

/// Lines that only share an end do not cross.
pub fn cross(a: [Point; 2], b: [Point; 2]) -> bool {
    (side(a, b[0]) * side(a, b[1]) < 0.0) & (side(b, a[0]) * side(b, a[1]) < 0.0)
}

fn grazes(line @ [from, to]: [Point; 2], point: Point) -> bool {
    let (along, area) = (sub(to, from), side(line, point));
    (area * area < CLEARANCE * CLEARANCE * dot(along, along))
        & (dot(sub(point, from), along) * dot(sub(point, to), along) < 0.0)
}
