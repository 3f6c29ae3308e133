//! Where everyone stands. A layout is made when it is first looked at, and outlives small edits.

use triptych_core::trips::{Graph, Pair, Person, Roster, Trip};
use triptych_core::{CollectVec, Result, msg};
use triptych_roster::{Position, json_entries, read_point};
use triptych_scene as scene;

use super::answer::Answer;
use super::layout::{self, GAP, LINE, Point};
use super::stored::GRAIN;
use super::{DRAWN_PAIRS, RosterCache, Seat};
use crate::puzzle::Region;
use crate::settings::mismatch;

/// People's places, in the layout's units.
#[derive(Default)]
pub struct Drawing {
    pub points: Vec<Point>,
    /// The box round them, as it was before any drag that is under way.
    pub bounds: scene::Rect,
    /// About the least distance between two of them.
    pub spacing: f32,
}

impl Drawing {
    fn new(points: Vec<Point>) -> Self {
        const ROOMY: f32 = 1.7 * GAP;
        let corners = points.iter().map(|&[x, y]| scene::Point::new(x, y)).collect_vec();
        let bounds =
            corners.iter().map(|&at| scene::Rect::spanning(at, at)).reduce(scene::Rect::union).unwrap_or_default();
        let mut spacing = if corners.len() <= 100 { ROOMY } else { GAP };
        for (count, &corner) in corners.iter().enumerate().take(100) {
            spacing = corners[..count].iter().fold(spacing, |least, &other| least.min((corner - other).length()));
        }
        Drawing { points, bounds, spacing: spacing.max(GAP) }
    }
}

/// The setting `positions`.
pub fn read(text: &str) -> Result<Vec<Position>> {
    let malformed = || mismatch(msg!("trips-must-be-positions"), text);
    let mut positions = Vec::new();
    for (name, numbers) in json_entries(text).ok_or_else(malformed)? {
        let point = if let [x, y] = &numbers[..] { read_point(x, y) } else { None };
        positions.push((name, point.ok_or_else(malformed)?));
    }
    Ok(positions)
}

/// `bounds` and a margin.
pub fn region(bounds: scene::Rect, margin: f32) -> Region {
    let scene::Rect { x, y, width, height } = bounds.grown(margin);
    Region { x: x.into(), y: y.into(), width: width.into(), height: height.into() }
}

#[derive(Default)]
pub struct Positions {
    network: Drawing,
    /// The shape of canvas that the network was laid out for; `None` while that is still to do.
    aspect: Option<f32>,
    /// Where people were before the edit that the network has yet to follow.
    earlier: Vec<Option<Point>>,
    /// Whether someone has arranged it by hand, so that it is worth storing and must not be redone.
    by_hand: bool,
    /// Whether it is just as the setting `positions` has it, which a state holds already.
    as_set: bool,
    columns: Drawing,
    /// The revision of the answer that the columns show.
    columns_for: Option<u32>,
    /// Rises with each layout that owes nothing to the last.
    pub generation: u32,
    /// Where everyone was on the canvas when it was last drawn, and where they glide from.
    pub drawn: Vec<Option<scene::Point>>,
    pub glide_from: Vec<Option<scene::Point>>,
}

const FURTHEST: f32 = 9_999.0;
const WIDE: f32 = 1.6;
const NARROW: f32 = 0.95;

impl Positions {
    /// Only two shapes of canvas are told apart, so that resizing seldom moves anyone.
    fn aspect_of(view: scene::Rect) -> f32 {
        if view.width > view.height { WIDE } else { NARROW }
    }

    pub fn drawing(&self, in_columns: bool) -> &Drawing {
        if in_columns { &self.columns } else { &self.network }
    }

    pub fn by_hand(&self) -> Option<&[Point]> {
        (self.by_hand && !self.as_set).then_some(&self.network.points)
    }

    /// Those who must stay `together` are drawn near each other, as co-workers are.
    pub fn lay_network(&mut self, cache: &RosterCache, together: &[Pair], view: scene::Rect) {
        let aspect = Positions::aspect_of(view);
        if !self.by_hand && self.aspect.replace(aspect) != Some(aspect) {
            let pairs = [cache.roster.pairs(), &together[..together.len().min(DRAWN_PAIRS as usize)]].concat();
            let graph = &Graph::of(&Roster::new(cache.roster.names().clone(), pairs));
            self.network = Drawing::new(layout::network(graph, aspect, &std::mem::take(&mut self.earlier)));
        }
    }

    pub fn lay_columns(&mut self, graph: &Graph, answer: &Answer) {
        if self.columns_for.replace(answer.revision()) != Some(answer.revision()) {
            self.columns = Drawing::new(layout::columns(graph, &sides(graph, answer)));
        }
    }

    /// Takes places that someone chose, rounded as a state string will round them.
    pub fn arrange(&mut self, points: &[Point]) {
        let rounded = points.iter().map(|point| point.map(|length| (length * GRAIN).round() / GRAIN));
        (self.network, self.by_hand, self.as_set) = (Drawing::new(rounded.collect_vec()), true, false);
    }

    /// Takes an author's places, in any unit, and finds room for anyone who has none.
    pub fn take(&mut self, graph: &Graph, mut points: Vec<Option<Point>>, as_set: bool) {
        let given = points.iter().flatten().map(|&[x, y]| scene::Point::new(x, y)).collect_vec();
        let Some(&origin) = given.first() else { return };
        let (mut total, mut reach) = (0.0, f32::MIN_POSITIVE);
        for &at in &given {
            let others = given.iter().map(|&other| (other - at).length()).filter(|&length| length > 0.0);
            total += others.reduce(f32::min).unwrap_or(0.0);
            reach = reach.max((at - origin).length());
        }
        // On average, the nearest neighbour is then as far away as in a layout of our own.
        let unit = (total / given.len() as f32 / LINE).max(reach / FURTHEST);
        for [x, y] in points.iter_mut().flatten() {
            (*x, *y) = ((*x - origin.x) / unit, (*y - origin.y) / unit);
        }
        self.arrange(&layout::around(graph, WIDE, &points));
        self.as_set = as_set;
    }

    /// Moves someone, but leaves the picture's frame still until [`Positions::settle`].
    pub fn drag(&mut self, person: Person, to: Point) {
        if let Some(point) = self.network.points.get_mut(person as usize) {
            *point = to.map(|length| length.clamp(-FURTHEST, FURTHEST));
        }
    }

    pub fn settle(&mut self) {
        self.arrange(&self.network.points.clone());
    }

    pub fn start_afresh(&mut self) {
        let drawn = std::mem::take(&mut self.drawn);
        *self = Positions { generation: self.generation.wrapping_add(1), drawn, ..Positions::default() };
    }

    /// Carries the places over to an edited roster. After an edit `by_pointing` nobody moves, and anyone new
    /// stands at `pointed`.
    pub fn follow(&mut self, old: &RosterCache, new: &RosterCache, by_pointing: bool, mut pointed: Option<Point>) {
        let was = if old.is_drawn() && new.is_drawn() { numbers_in(&old.roster, &new.roster) } else { Vec::new() };
        let is_laid = self.by_hand || self.aspect.is_some();
        if !is_laid || !(by_pointing || is_small_edit(old, &new.roster, &was)) || was.is_empty() {
            self.drawn.clear();
            return self.start_afresh();
        }
        self.columns_for = None;
        self.drawn = was.iter().map(|&was| *self.drawn.get(was? as usize)?).collect_vec();
        let place = |was: &Option<Person>| was.map(|was| self.network.points[was as usize]).or_else(|| pointed.take());
        let earlier = was.iter().map(place).collect_vec();
        let kept: Vec<Point> = earlier.iter().copied().flatten().collect_vec();
        if by_pointing && kept.len() == earlier.len() {
            self.arrange(&kept);
        } else if self.by_hand {
            self.arrange(&layout::network(new.graph(), self.aspect.unwrap_or(WIDE), &earlier));
        } else {
            (self.earlier, self.aspect) = (earlier, None);
        }
    }
}

/// The number that each of the `new` people had in the `old` roster.
fn numbers_in(old: &Roster, new: &Roster) -> Vec<Option<Person>> {
    (0..new.people()).map(|person| old.find(new.name(person))).collect_vec()
}

/// Another roster may well use the same names, such as 1, 2 and 3, so it is the pairs that tell.
fn is_small_edit(old: &RosterCache, new: &Roster, was: &[Option<Person>]) -> bool {
    let known = |person: Person| *was.get(person as usize)?;
    let is_kept = |&&[a, b]: &&[Person; 2]| known(a).zip(known(b)).is_some_and(|(a, b)| old.are_co_workers(a, b));
    let kept = new.pairs().iter().filter(is_kept).count();
    old.roster.pairs().len() + new.pairs().len() - 2 * kept <= 2 + kept / 4
}

/// A column for everyone. Those who are on neither trip stand opposite a co-worker, so that few lines need bending.
fn sides(graph: &Graph, answer: &Answer) -> Vec<Trip> {
    let side =
        |person| if let Seat::Trip(trip) = answer.seat(person) { Some(Trip::BOTH[trip as usize % 2]) } else { None };
    let mut sides: Vec<Option<Trip>> = (0..graph.people()).map(side).collect_vec();
    let mut queue: Vec<Person> = (0..graph.people()).filter(|&person| sides[person as usize].is_some()).collect_vec();
    let mut head = 0;
    for start in 0..graph.people() {
        while let Some(&person) = queue.get(head) {
            head += 1;
            for &other in graph.co_workers(person) {
                if sides[other as usize].is_none() {
                    sides[other as usize] = sides[person as usize].map(Trip::other);
                    queue.push(other);
                }
            }
        }
        if sides[start as usize].is_none() {
            sides[start as usize] = Some(Trip::First);
            queue.push(start);
        }
    }
    sides.into_iter().flatten().collect_vec()
}
