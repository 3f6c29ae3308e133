//! What every part of the picture is drawn with: captions, pages, and bones alone or in a chain.

use std::ops::Range;

use triptych_core::dominoes::{Bone, Tally};
use triptych_core::{Message, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Shape, Text};

use super::bone::{self, Face, Place};
use super::track::Track;
use crate::dominoes::target::{Page, Section, Target};
use crate::dominoes::wording::Words;
use crate::puzzle::{Item, Translate};

pub const CAPTION: f32 = 24.0;
pub const LARGEST_SIDE: f32 = 58.0;
/// How much larger the bones may be where they fill their room.
const ENLARGED: f32 = 1.6;
const SMALLEST_SIDE: f32 = 14.0;

pub struct Sheet<'a> {
    pub scene: &'a mut Scene,
    pub pages: &'a mut [Page; Section::COUNT],
    /// A number that changes with the step, the move or the hint.
    pub moment: u32,
    pub pointed: Option<Target>,
    pub figure: bool,
    /// How many of each bone are drawn so far, which tells repeats apart as they move.
    pub drawn: Tally,
    pub translate: Translate,
    pub words: &'a Words,
    pub highlight: &'a [Item],
    /// Whether captions and the key are drawn.
    pub legend: bool,
    /// Whether the bones are enlarged and centred. On a worksheet they are not.
    pub fills: bool,
}

/// The mark of the setting `highlight`. Its outline shows in black and white too.
pub fn halo(scene: &mut Scene, shape: Shape) {
    scene.add(shape.clone(), Paint::fill(Role::Accent).faded(0.3));
    scene.add(shape, Paint::stroke(Role::Accent, 2.0));
}

impl Sheet<'_> {
    pub fn text(&self, message: Message) -> String {
        (self.translate)(&message)
    }

    /// Text from `at` on, in smaller letters if it would be wider than `width`.
    pub fn label(&self, label: Message, at: Point, size: f32, width: f32) -> Text {
        Text::new(self.text(label), at, size).aligned(Align::Start).fitted(width)
    }

    pub fn caption(&mut self, area: Rect, caption: Message) {
        if self.legend {
            self.scene.text(self.label(caption, Point::new(area.x, area.y + 12.0), 13.0, area.width), Role::Muted);
        }
    }

    /// The first item of the section's page, and the room that the arrows leave for a caption. At a new moment, the page
    /// is that of the item that is `named`, or else the first.
    pub fn page(&mut self, section: Section, area: Rect, items: u32, capacity: u32, named: Option<u32>) -> (u32, Rect) {
        /// The width of an arrow's target.
        const ARROW: f32 = 32.0;
        let (pages, old, named) =
            (items.div_ceil(capacity).max(1), self.pages[section as usize], named.map(|at| at / capacity));
        let turns = old.moment != self.moment || named.is_some() && named != old.named;
        let page = if turns { named.unwrap_or(0) } else { old.number }.min(pages - 1);
        self.pages[section as usize] = Page { number: page, moment: self.moment, named };
        if pages == 1 {
            return (0, area);
        }
        let mut label = Text::new(self.text(msg!("dominoes-page", page = page + 1, pages)), Point::default(), 12.0);
        let reach = label.width() / 2.0 + 12.0;
        label.at = Point::new(area.right() - reach - 9.0, area.y + 12.0);
        for (forward, way, open) in [(false, -1.0, page > 0), (true, 1.0, page + 1 < pages)] {
            let at = label.at + Point::new(way * reach, 0.0);
            let corners = vec![
                at + Point::new(way * 5.0, 0.0),
                at + Point::new(-way * 5.0, -7.0),
                at + Point::new(-way * 5.0, 7.0),
            ];
            if !self.figure {
                self.scene.polygon(corners, 1.0, Paint::fill(if open { Role::Accent } else { Role::Line }));
                self.scene.targets.add(Target::Turn(section, forward).spot(), Rect::around(at, ARROW, CAPTION));
            }
        }
        self.scene.text(label, Role::Muted);
        (page * capacity, area.cut_left(area.width - 2.0 * reach - 20.0).0)
    }

    pub fn lights(&self, bone: Bone) -> bool {
        self.pointed.is_some_and(|pointed| pointed.lights(bone))
    }

    pub fn highlights(&self, Bone(a, b): Bone) -> bool {
        let (a, b) = (u32::from(a), u32::from(b));
        self.highlight.iter().any(|item| matches!(item, &Item::Bone(ends) if ends == [a, b] || ends == [b, a]))
    }

    pub fn highlights_value(&self, value: u8) -> bool {
        self.highlight.iter().any(|item| matches!(item, &Item::Value(own) if own == u32::from(value)))
    }

    pub fn largest(&self, side: f32) -> f32 {
        if self.fills { side * ENLARGED } else { side }
    }

    pub fn bone(&mut self, place: Place, bone: Bone, face: Face, lit: bool) {
        let Bone(low, high) = bone.sorted();
        let key = self.drawn[bone] << 10 | u32::from(low) << 5 | u32::from(high);
        self.drawn[bone] += 1;
        let whole = self.highlights(bone);
        let halves = [bone.0, bone.1].map(|value| face != Face::Spare && self.highlights_value(value));
        self.scene.mover(key, place.centre(), |scene| {
            if whole {
                halo(scene, Shape::Rect { rect: place.area().grown(5.0), radius: place.side * 0.16 + 5.0 });
            }
            bone::draw(scene, place, bone, face, lit);
            for half in (0..2).filter(|&half| halves[half]) {
                let rect = Rect::around(place.halves[half], place.side * 0.86, place.side * 0.86);
                halo(scene, Shape::Rect { rect, radius: place.side * 0.12 });
            }
        });
    }

    /// Lays `chain`, whose first bone is number `first` of the whole, as far as it is on the page. It begins at the place
    /// `start`. Lit bones come last, so that their rings show whole.
    pub fn lay(&mut self, track: &Track, start: u32, chain: &[(Bone, bool)], first: u32, lit: Range<u32>) {
        for on_top in [false, true] {
            for (at, &(bone, extra)) in (0..).zip(chain) {
                let Some(place) = track.on_page(start + at) else { continue };
                if !on_top {
                    self.scene.targets.add(Target::Laid(first + at, bone).spot(), place.area());
                }
                let is_lit = self.lights(bone) || lit.contains(&(first + at));
                if on_top == (is_lit || self.highlights(bone)) {
                    self.bone(place, bone, if extra { Face::Extra } else { Face::Plain }, is_lit);
                }
            }
        }
    }

    /// A track for a chain that is or will be `length` long, turned to the bone that is `named`, and the room for its caption.
    pub fn track(&mut self, area: Rect, length: u32, closed: bool, named: Option<u32>) -> (Track, Rect) {
        let room = area.cut_top(CAPTION).1.grown(-3.0);
        let capacity = Track::capacity(room, SMALLEST_SIDE);
        let (first, heading) = self.page(Section::Chain, area, length, capacity, named);
        let mut track =
            Track::fit(room, length.min(capacity), closed && length <= capacity, self.largest(LARGEST_SIDE));
        track.page = [first, capacity];
        (track, heading)
    }
}
