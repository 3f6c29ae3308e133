//! Names beside the marks. None overlaps another, so in a crowd only those that matter most are shown.

use triptych_core::CollectVec;
use triptych_core::trips::Person;
use triptych_scene::{Labels, Paint, Point, Rect, Role, Scene, Text};

use super::{MOST_PROMINENT, Network};
use crate::trips::picture::annotations::EdgeStyle;
use crate::trips::{Seat, wording};

/// Names are tried for no more people than this, as the rest would find no room.
const MOST_NAMES: usize = 320;
/// Marks as small as this are mere specks: they get no name unless they stand out, and a name may cover them.
const SPECK: f32 = 3.0;

impl Network<'_> {
    /// Names stay within `room`, and off the areas that are `taken`. Returns how many people there go unnamed.
    pub fn draw_names(&self, room: Rect, taken: &[Rect], scene: &mut Scene) -> usize {
        let mut labels = Labels::new(room);
        taken.iter().for_each(|&area| labels.reserve(area));
        let mut is_on_edge = vec![false; self.points.len()];
        for (pair, _) in self.annotations.edges.iter().filter(|&&(_, style)| style != EdgeStyle::Forced) {
            pair.iter().for_each(|&person| is_on_edge[person as usize] = true);
        }
        let in_room = || (0..self.roster.people()).filter(|&person| room.contains(self.points[person as usize]));
        let few_at_home = self.annotations.seats.iter().filter(|&&seat| seat == Seat::Home).count() <= MOST_PROMINENT;
        let mut order = Vec::new();
        for person in in_room().filter(|_| self.inscribed.is_none()) {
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
        let (first, rest) = order.split_at(order.iter().filter(|&&key| key >> 48 == 0).count());

        // The names of the prominent may cover small marks, as a crowd would leave them no room.
        let keep_off = |labels: &mut Labels, least: f32| {
            let marks = in_room().filter(|&person| self.prominent[person as usize] || self.radius > least);
            marks.for_each(|person| labels.reserve(self.area(person)));
        };
        let name = |key: u64| {
            let size = (8.5 + 0.5 * self.radius).clamp(11.0, 15.0);
            Text::new(
                wording::shortened(self.roster.name(key as Person), 26),
                self.points[key as Person as usize],
                size,
            )
        };
        keep_off(&mut labels, if self.points.len() > 150 { 2.5 * SPECK } else { SPECK });
        let mut named = 0;
        for &key in first {
            named += usize::from(self.put(key as Person, name(key).bold(), Role::Ink, &mut labels, scene));
        }
        for &(person, ref words) in &self.annotations.tags {
            let text = Text::new((self.annotations.translate)(words), self.points[person as usize], 13.0).bold();
            self.put(person, text, self.halo(person).unwrap_or(Role::Ink), &mut labels, scene);
        }
        keep_off(&mut labels, SPECK);
        for &key in rest {
            named += usize::from(self.put(key as Person, name(key), Role::Ink, &mut labels, scene));
        }
        if self.inscribed.is_some() { 0 } else { in_room().count() - named }
    }

    fn halo(&self, person: Person) -> Option<Role> {
        self.annotations.haloed.iter().rfind(|&&(haloed, _)| haloed == person).map(|&(_, role)| role)
    }

    /// Words about someone prominent may stand further off, at the end of a thin line. Returns whether they found room.
    fn put(&self, person: Person, text: Text, role: Role, labels: &mut Labels, scene: &mut Scene) -> bool {
        let is_ringed = self.halo(person).is_some() || self.annotations.highlighted.contains(&[person; 2]);
        let edge = if is_ringed { self.halo_radius(person) + 1.0 } else { self.radius_of(person) };
        let (at, prefer) = (text.at, self.open_side(person));
        for gap in [3.0, 14.0, 28.0, 44.0, 64.0].into_iter().take(if self.prominent[person as usize] { 5 } else { 1 }) {
            let Some(placed) = labels.beside(text.clone(), edge + gap, prefer) else { continue };
            if gap > 3.0 {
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
