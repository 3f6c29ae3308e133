//! Names beside the marks. None overlaps another, so in a crowd only those that matter most are shown.

use triptych_core::CollectVec;
use triptych_core::trips::{Person, Roster};
use triptych_scene::{Labels, Paint, Point, Rect, Role, Scene, Text};

use super::edges::HEAVIEST;
use super::{MOST_PROMINENT, Network};
use crate::trips::picture::annotations::EdgeStyle;
use crate::trips::{Seat, wording};

/// Names are tried for no more people than this, as the rest would find no room.
const MOST_NAMES: usize = 320;
/// For no more people than this, it is worth trying several times to name them all.
const FEW: usize = 60;
const ROUNDS: usize = 12;
/// Marks as small as this are mere specks: they get no name unless they stand out, and a name may cover them.
const SPECK: f32 = 3.0;
const SMALLEST_NAME: f32 = 11.0;
/// How far from a mark its words may stand. All but the first are at the end of a thin line.
const GAPS: [f32; 7] = [3.0, 14.0, 28.0, 44.0, 64.0, 84.0, 104.0];

/// The ranks of labels, from the one that matters most.
const PROMINENT: u64 = 0;
const ON_EDGE: u64 = 1;

struct Label {
    person: Person,
    text: Text,
    is_tag: bool,
    rank: u64,
}

fn name(roster: &Roster, person: Person, size: f32) -> Text {
    Text::new(wording::shortened(roster.name(person), 32), Point::default(), size)
}

/// The size of type at which all the names take no more than an eighth of `room`, and so are likely to find places.
pub fn roomy_size(roster: &Roster, room: Rect) -> f32 {
    let length: f32 = (0..roster.people()).map(|person| name(roster, person, 1.0).width() + 1.0).sum();
    (room.width * room.height / 8.0 / 1.2 / length).sqrt()
}

impl Network<'_> {
    /// Names stay within `room`, and off the areas that are `taken`. Returns how many people there go unnamed.
    pub fn draw_names(&self, room: Rect, taken: &[Rect], scene: &mut Scene) -> usize {
        let in_room = (0..self.roster.people()).filter(|&person| room.contains(self.points[person as usize]));
        let (in_room, drawn) = (in_room.collect_vec(), scene.items.len());
        let mut labels = self.labels(&in_room, room);
        // The names of the prominent may cover small marks, as a crowd would leave them no room.
        let covers_marks = self.points.len() > 150 && self.radius <= 2.5 * SPECK;
        let keep_off = |places: &mut Labels, all: bool| {
            for &person in &in_room {
                if self.prominent[person as usize] || all && self.radius > SPECK {
                    places.reserve(self.area(person));
                }
            }
        };
        let free_places = |covers_lines: bool| {
            let mut places = Labels::new(room);
            taken.iter().filter(|area| !covers_lines || area.width > HEAVIEST).for_each(|&area| places.reserve(area));
            keep_off(&mut places, !covers_marks);
            places
        };

        // Whoever finds no room goes first in the next round. Later rounds allow a place further off, then one over
        // a heavy line, and then smaller type. The first order is not by rank, so that names stay put between steps.
        let mut order = triptych_core::sort::order(&mut labels.iter().map(|label| label.person));
        // Names that fill much of the room could all be forced in, but nobody could tell whose they are.
        let length: f32 = labels.iter().map(|label| label.text.width()).sum();
        let may_fit = in_room.len() <= FEW && self.radius > SPECK && 70.0 * length < room.width * room.height;
        for round in 0..if may_fit { ROUNDS } else { 0 } {
            if round == 2 * ROUNDS / 3 {
                labels.iter_mut().for_each(|label| label.text.size = SMALLEST_NAME);
            }
            let (mut places, mut missed) = (free_places(round >= ROUNDS / 2), order.clone());
            missed.retain(|&at| !self.put(&labels[at], &GAPS[..1], &mut places, scene));
            if round >= ROUNDS / 3 && missed.len() <= 1 + labels.len() / 4 {
                missed.retain(|&at| !self.put(&labels[at], &GAPS[1..round.min(GAPS.len())], &mut places, scene));
            }
            if missed.is_empty() {
                return 0;
            }
            scene.items.truncate(drawn);
            order.retain(|at| !missed.contains(at));
            order = [missed, order].concat();
        }

        let (mut places, mut unnamed) = (free_places(false), if self.inscribed.is_some() { 0 } else { in_room.len() });
        let prominent = labels.iter().filter(|label| label.rank == PROMINENT).count();
        for (at, label) in labels.iter().enumerate() {
            if at == prominent && covers_marks {
                keep_off(&mut places, true);
            }
            let reaches = label.rank == PROMINENT || label.rank == ON_EDGE && in_room.len() <= FEW;
            let is_placed = self.put(label, &GAPS[..if reaches { 5 } else { 1 }], &mut places, scene);
            unnamed -= usize::from(is_placed && !label.is_tag);
        }
        unnamed
    }

    /// The names of `people`, and the tags, from those that matter most.
    fn labels(&self, people: &[Person], room: Rect) -> Vec<Label> {
        let mut is_on_edge = vec![false; self.points.len()];
        for (pair, _) in self.annotations.edges.iter().filter(|&&(_, style)| style != EdgeStyle::Forced) {
            pair.iter().for_each(|&person| is_on_edge[person as usize] = true);
        }
        let few_at_home = self.annotations.seats.iter().filter(|&&seat| seat == Seat::Home).count() <= MOST_PROMINENT;
        let mut order = Vec::new();
        for &person in people.iter().filter(|_| self.inscribed.is_none()) {
            let at = person as usize;
            let is_at_home = few_at_home && self.annotations.seats[at] == Seat::Home;
            let ranks = [self.prominent[at], is_on_edge[at], is_at_home, self.radius > SPECK];
            if let Some(rank) = ranks.iter().position(|&is_met| is_met) {
                let fewer_co_workers = u64::from(!(self.graph.co_workers(person).len() as u16));
                order.push((rank as u64) << 48 | fewer_co_workers << 32 | u64::from(person));
            }
        }
        triptych_core::sort::keys(&mut order);
        order.truncate(MOST_NAMES);

        let is_whole = people.len() == self.points.len() && people.len() <= FEW;
        let largest = if is_whole { roomy_size(self.roster, room).round().min(15.0) } else { 15.0 };
        let size = (8.5 + 0.5 * self.radius).min(largest).max(SMALLEST_NAME);
        let mut labels = Vec::new();
        for key in order {
            let (person, rank) = (key as Person, key >> 48);
            let text = Text { bold: rank == PROMINENT, ..name(self.roster, person, size) };
            labels.push(Label { person, text, is_tag: false, rank });
        }
        let prominent = labels.iter().filter(|label| label.rank == PROMINENT).count();
        for &(person, ref words) in self.annotations.tags.iter().rev() {
            let text = Text::new((self.annotations.translate)(words), Point::default(), size.min(13.0)).bold();
            if people.contains(&person) {
                labels.insert(prominent, Label { person, text, is_tag: true, rank: PROMINENT });
            }
        }
        labels
    }

    /// Returns whether the label found room at one of the `gaps`.
    fn put(&self, label: &Label, gaps: &[f32], places: &mut Labels, scene: &mut Scene) -> bool {
        let Label { person, is_tag, .. } = *label;
        let halo = self.annotations.haloed.iter().rfind(|&&(haloed, _)| haloed == person).map(|&(_, role)| role);
        let is_ringed = halo.is_some() || self.annotations.highlighted.contains(&[person; 2]);
        let edge = if is_ringed { self.halo_radius(person) + 1.0 } else { self.radius_of(person) };
        let role = halo.filter(|&role| is_tag && role != Role::Line).unwrap_or(Role::Ink);
        let (at, prefer) = (self.points[person as usize], self.open_side(person));
        // Between two columns, a name could belong to either.
        let tries = if self.in_columns && label.rank != PROMINENT { 1 } else { 8 };
        for &gap in gaps {
            let Some(placed) = places.beside(Text { at, ..label.text.clone() }, edge + gap, prefer, tries) else {
                continue;
            };
            if gap > GAPS[0] {
                let near = placed.bounds().nearest(at);
                scene.line(at + (near - at).unit() * edge, near, Paint::stroke(role, 1.0).dashed());
            }
            scene.label(placed, role);
            return true;
        }
        false
    }

    /// The direction from someone that is furthest from their lines.
    fn open_side(&self, person: Person) -> Point {
        let at = self.points[person as usize];
        if self.in_columns {
            return self.outwards(at);
        }
        let co_workers = self.graph.co_workers(person).iter().take(12);
        let lines: Vec<Point> = co_workers.map(|&other| (self.points[other as usize] - at).unit()).collect_vec();
        let ways =
            [(0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (-1.0, 1.0), (1.0, -1.0), (-1.0, -1.0)];
        // Any way that is well clear is as good as another, so that names in a row all sit below it.
        let crowding = |way: &Point| (100.0 * lines.iter().fold(0.1, |most, line| line.dot(*way).max(most))) as u32;
        ways.into_iter().map(|(x, y)| Point::new(x, y).unit()).min_by_key(crowding).unwrap_or_default()
    }
}
