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

/// A label is a number that sorts by rank: its rank, then 16 bits to break ties, then its person or the index of its tag.
const PROMINENT: u64 = 0;
const TAG: u64 = 1;
const ON_EDGE: u64 = 2;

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
    /// If some may, the area of the `caption` that says so is kept free too.
    ///
    /// Each round tries to place every label, and whichever finds no room goes first in the next. Later rounds allow a
    /// place further off, then one over a heavy line, and then smaller type. The last takes what fits, by rank.
    pub fn draw_names(&self, room: Rect, taken: &[Rect], caption: Option<Rect>, scene: &mut Scene) -> usize {
        let in_room = (0..self.roster.people()).filter(|&person| room.contains(self.points[person as usize]));
        let (in_room, drawn) = (in_room.collect_vec(), scene.items.len());
        let is_few = in_room.len() <= FEW;
        let roomy = if is_few && in_room.len() == self.points.len() { roomy_size(self.roster, room) } else { 15.0 };
        let mut size = (8.5 + 0.5 * self.radius).min(roomy.round()).clamp(SMALLEST_NAME, 15.0);
        // Names that fill much of the room could all be forced in, but nobody could tell whose they are.
        let mut round = if is_few && roomy > 8.5 && self.radius > SPECK { 0 } else { ROUNDS };
        // Without their ranks, names stay put from step to step.
        let mut labels = self.labels(&in_room, round == ROUNDS);
        loop {
            let (mut places, is_last) = (Labels::new(room), round == ROUNDS);
            for &area in taken {
                if area.width > HEAVIEST || round < ROUNDS / 2 || is_last {
                    places.reserve(area);
                }
            }
            if let Some(area) = caption.filter(|_| is_last) {
                places.reserve(area);
            }
            // The names of the prominent may cover small marks, as a crowd would leave them no room.
            let keep_off = |places: &mut Labels, least: f32| {
                for &person in &in_room {
                    if self.prominent[person as usize] || self.radius > least {
                        places.reserve(self.area(person));
                    }
                }
            };
            keep_off(&mut places, if self.points.len() > 150 && is_last { 2.5 * SPECK } else { SPECK });
            let (mut missed, mut named, mut has_passed_tags) = (0, 0, !is_last);
            for at in 0..labels.len() {
                let (label, rank) = (labels[at], labels[at] >> 48);
                if rank > TAG && !std::mem::replace(&mut has_passed_tags, true) {
                    keep_off(&mut places, SPECK);
                }
                let reaches = is_last && (rank <= TAG || rank == ON_EDGE && is_few);
                if self.put(label, size, &GAPS[..if reaches { 5 } else { 1 }], &mut places, scene) {
                    named += usize::from(rank != TAG);
                } else {
                    (missed..at).rev().for_each(|before| labels.swap(before, before + 1));
                    missed += 1;
                }
            }
            if is_last {
                return if self.inscribed.is_some() { 0 } else { in_room.len() - named };
            }
            let far = &GAPS[1..if round < ROUNDS / 3 { 1 } else { round.min(GAPS.len()) }];
            if missed <= 1 + labels.len() / 4
                && labels[..missed].iter().all(|&label| self.put(label, size, far, &mut places, scene))
            {
                return 0;
            }
            scene.items.truncate(drawn);
            round += 1;
            if round == 2 * ROUNDS / 3 {
                size = SMALLEST_NAME;
            } else if round == ROUNDS {
                triptych_core::sort::keys(&mut labels);
            }
        }
    }

    /// The names of `people` and the tags: by rank if they are `ranked`, and otherwise in the roster's order.
    fn labels(&self, people: &[Person], ranked: bool) -> Vec<u64> {
        let mut is_on_edge = vec![false; self.points.len()];
        for (pair, _) in self.annotations.edges.iter().filter(|&&(_, style)| style != EdgeStyle::Forced) {
            pair.iter().for_each(|&person| is_on_edge[person as usize] = true);
        }
        let few_at_home = self.annotations.seats.iter().filter(|&&seat| seat == Seat::Home).count() <= MOST_PROMINENT;
        let mut labels = Vec::new();
        for &person in people {
            let at = person as usize;
            let is_at_home = few_at_home && self.annotations.seats[at] == Seat::Home;
            let ranks = [self.prominent[at], false, is_on_edge[at], is_at_home, self.radius > SPECK];
            if let Some(rank) = ranks.iter().position(|&is_met| is_met && self.inscribed.is_none()) {
                let fewer_co_workers = u64::from(!(self.graph.co_workers(person).len() as u16));
                labels.push((rank as u64) << 48 | fewer_co_workers << 32 | u64::from(person));
            }
            for (index, (tagged, _)) in self.annotations.tags.iter().enumerate() {
                if *tagged == person {
                    labels.push(TAG << 48 | index as u64);
                }
            }
        }
        if ranked {
            triptych_core::sort::keys(&mut labels);
            labels.truncate(MOST_NAMES);
        }
        labels
    }

    /// Returns whether the label found room at one of the `gaps`.
    fn put(&self, label: u64, size: f32, gaps: &[f32], places: &mut Labels, scene: &mut Scene) -> bool {
        let (rank, index) = (label >> 48, label as u32);
        let (person, mut text) = match self.annotations.tags.get(index as usize).filter(|_| rank == TAG) {
            Some((person, words)) => {
                (*person, Text::new((self.annotations.translate)(words), Point::default(), size.min(13.0)))
            }
            None => (index, name(self.roster, index, size)),
        };
        let halo = self.annotations.haloed.iter().rfind(|&&(haloed, _)| haloed == person).map(|&(_, role)| role);
        let is_ringed = halo.is_some() || self.annotations.highlighted.contains(&[person; 2]);
        let edge = if is_ringed { self.halo_radius(person) + 1.0 } else { self.radius_of(person) };
        let role = halo.filter(|&role| rank == TAG && role != Role::Line).unwrap_or(Role::Ink);
        let (at, prefer) = (self.points[person as usize], self.open_side(person));
        (text.at, text.bold) = (at, rank == PROMINENT || rank == TAG);
        // Between two columns, a name could belong to either.
        let tries = if self.in_columns && !text.bold { 1 } else { 8 };
        for &gap in gaps {
            let Some(placed) = places.beside(text.clone(), edge + gap, prefer, tries) else { continue };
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
        let mut best = (f32::MAX, Point::default());
        for way in Labels::WAYS {
            // Any way that is well clear is as good as another, so that names in a row all sit below it.
            let mut crowding = 0.1_f32;
            for &other in self.graph.co_workers(person).iter().take(12) {
                crowding = crowding.max((self.points[other as usize] - at).unit().dot(way));
            }
            if crowding < best.0 - 0.01 {
                best = (crowding, way);
            }
        }
        best.1
    }
}
