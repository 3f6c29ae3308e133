//! The captioned parts of a picture that hold bones: a chain, or a tray of loose ones.

use triptych_core::dominoes::{Bone, Tally};
use triptych_core::{Message, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Shape, Text};

use super::bone::{self, Face, Place};
use super::track::Track;
use crate::dominoes::target::{Section, Target};
use crate::dominoes::wording::Words;
use crate::puzzle::{Item, Translate};

pub const CAPTION: f32 = 26.0;
pub const LARGEST_SIDE: f32 = 58.0;
/// How much larger the bones may be where the author has chosen what is shown.
const ENLARGED: f32 = 1.6;
const SMALLEST_SIDE: f32 = 15.0;
/// With its gap, a loose bone is a target at least 24 px wide.
const SMALLEST_LOOSE: f32 = 21.0;
const GAP: f32 = 5.0;
/// Under each loose bone, for its mark or its count.
const FOOT: f32 = 13.0;

pub struct Loose {
    pub bone: Bone,
    pub face: Face,
    pub target: Target,
    pub copies: u32,
    /// Underlined, as a bone of the set that is in the hand.
    pub marked: bool,
    pub lit: bool,
    /// Where it is being dragged to.
    pub carried: Option<Point>,
}

impl Loose {
    pub fn new(bone: Bone, face: Face, target: Target, copies: u32) -> Self {
        Loose { bone, face, target, copies, marked: false, lit: false, carried: None }
    }
}

pub struct Sheet<'a> {
    pub scene: &'a mut Scene,
    pub pages: &'a mut [u32; Section::COUNT],
    pub pointed: Option<Target>,
    pub figure: bool,
    /// How many of each bone are drawn so far, which tells repeats apart as they move.
    pub drawn: Tally,
    pub translate: Translate,
    pub words: &'a Words,
    pub highlight: &'a [Item],
    /// Whether captions and the key are drawn.
    pub legend: bool,
    /// Whether the bones are enlarged and centred, to fill the room of the parts that are left out.
    pub fills: bool,
}

/// The mark of the setting `highlight`. Its outline shows in black and white too.
pub fn halo(scene: &mut Scene, shape: Shape) {
    scene.add(shape.clone(), Paint::fill(Role::Accent).faded(0.3));
    scene.add(shape, Paint::stroke(Role::Accent, 2.0));
}

/// How many columns and rows of loose bones fit.
fn tray_grid(area: Rect, side: f32) -> (u32, u32) {
    ((((area.width + GAP) / (side + GAP)) as u32).max(1), ((area.height / (2.0 * side + FOOT)) as u32).max(1))
}

/// The height of a tray that shows all of its bones at this size, or as many rows as `most` allows.
pub fn tray_height(width: f32, bones: usize, side: f32, most: f32) -> f32 {
    let height = |side: f32| {
        let (cols, rows) = tray_grid(Rect::new(0.0, 0.0, width, most - CAPTION), side);
        CAPTION + (bones as u32).div_ceil(cols).clamp(1, rows) as f32 * (2.0 * side + FOOT) + 0.5
    };
    let room = Rect::new(0.0, 0.0, width, most - CAPTION);
    height(tray_side(room, bones, side))
}

/// The largest side up to `largest` at which all of the bones fit, or else the smallest that is allowed.
fn tray_side(area: Rect, bones: usize, largest: f32) -> f32 {
    let fits = |&side: &f32| {
        let (cols, rows) = tray_grid(area, side);
        (cols * rows) as usize >= bones && 2.0 * side + FOOT <= area.height
    };
    (SMALLEST_LOOSE as u32..=largest as u32).rev().map(|side| side as f32).find(fits).unwrap_or(SMALLEST_LOOSE)
}

impl Sheet<'_> {
    pub fn text(&self, message: Message) -> String {
        (self.translate)(&message)
    }

    /// Returns the area under the caption.
    pub fn caption(&mut self, area: Rect, caption: Message) -> Rect {
        let text = Text::new(self.text(caption), Point::new(area.x, area.y + 10.0), 13.0).aligned(Align::Start);
        if self.legend {
            self.scene.text(text, Role::Muted);
        }
        area.cut_top(CAPTION).1
    }

    /// The first item of the section's page. If there are several pages, arrows turn them.
    fn page(&mut self, section: Section, area: Rect, items: u32, capacity: u32) -> u32 {
        let pages = items.div_ceil(capacity).max(1);
        let page = self.pages[section as usize].min(pages - 1);
        self.pages[section as usize] = page;
        if pages > 1 {
            let mut label = Text::new(self.text(msg!("dominoes-page", page = page + 1, pages)), Point::default(), 13.0);
            let reach = label.width() / 2.0 + 14.0;
            label.at = Point::new(area.right() - reach - 12.0, area.y + 10.0);
            for (forward, way) in [(false, -1.0), (true, 1.0)].into_iter().filter(|_| !self.figure) {
                let (tip, open) = (
                    label.at + Point::new(way * (reach + 3.0), 0.0),
                    if forward { page + 1 < pages } else { page > 0 },
                );
                let corners = vec![tip, tip + Point::new(-way * 9.0, -6.0), tip + Point::new(-way * 9.0, 6.0)];
                self.scene.polygon(corners, 1.0, Paint::fill(if open { Role::Accent } else { Role::Line }));
                let target = Rect::around(tip - Point::new(way * 4.0, 0.0), 26.0, 26.0);
                self.scene.targets.add(Target::Turn(section, forward).spot(), target);
            }
            self.scene.text(label, Role::Muted);
        }
        page * capacity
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

    fn largest(&self, side: f32) -> f32 {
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

    /// Lays `chain` along a track from its `start`-th place. Lit bones come last, so that their rings show whole.
    pub fn lay(
        &mut self,
        track: &Track,
        start: u32,
        chain: &[(Bone, bool)],
        first: u32,
        lit: &dyn Fn(u32, Bone) -> bool,
    ) {
        for on_top in [false, true] {
            for (at, &(bone, extra)) in (0..).zip(chain) {
                let place = track.place(start + at);
                if !on_top {
                    self.scene.targets.add(Target::Laid(first + at, bone).spot(), place.area());
                }
                let is_lit = self.lights(bone) || lit(first + at, bone);
                if on_top == (is_lit || self.highlights(bone)) {
                    self.bone(place, bone, if extra { Face::Extra } else { Face::Plain }, is_lit);
                }
            }
        }
    }

    /// A track for a chain that is or will be `length` long, and the first bone of its page.
    /// With `follow`, the page is the one that holds that bone.
    pub fn track(
        &mut self,
        area: Rect,
        length: u32,
        closed: bool,
        follow: Option<u32>,
    ) -> (Track, std::ops::Range<u32>) {
        let room = area.cut_top(CAPTION).1.grown(-3.0);
        let capacity = Track::capacity(room, SMALLEST_SIDE);
        let first = match follow {
            Some(bone) => bone / capacity * capacity,
            None => self.page(Section::Chain, area, length, capacity),
        };
        (
            Track::fit(room, length.min(capacity), closed && length <= capacity, self.largest(LARGEST_SIDE)),
            first..first + capacity,
        )
    }

    /// Upright bones in rows, as large as fits up to `largest`.
    pub fn tray(&mut self, section: Section, area: Rect, caption: Message, bones: &[Loose], largest: f32) {
        let mut room = self.caption(area, caption);
        let side = tray_side(room, bones.len(), self.largest(largest));
        let (cols, rows) = tray_grid(room, side);
        if self.fills {
            let (across, down) = (cols.min(bones.len() as u32), rows.min((bones.len() as u32).div_ceil(cols)));
            room = Rect::around(room.centre(), across as f32 * (side + GAP) - GAP, down as f32 * (2.0 * side + FOOT));
        }
        let first = self.page(section, area, bones.len() as u32, cols * rows);
        for (at, loose) in (0..cols * rows).zip(&bones[first as usize..]) {
            let x = room.x + (at % cols) as f32 * (side + GAP) + side / 2.0;
            let y = room.y + (at / cols) as f32 * (2.0 * side + FOOT) + side / 2.0;
            let place = Place { halves: [Point::new(x, y), Point::new(x, y + side)], side };
            self.scene.targets.add(loose.target.spot(), place.area().grown(GAP / 2.0));
            let foot = Point::new(x, y + 1.5 * side + 5.0);
            if loose.copies > 1 {
                self.scene.text(
                    Text::new(
                        self.text(msg!("dominoes-copies", count = loose.copies)),
                        foot + Point::new(0.0, 1.0),
                        10.0,
                    ),
                    Role::Ink,
                );
            } else if loose.marked {
                self.scene.rect(Rect::around(foot, side * 0.7, 3.0), 1.5, Paint::fill(Role::Accent));
            }
            let place = loose.carried.map_or(place, |pointer| place.moved(pointer - place.centre()));
            self.bone(place, loose.bone, loose.face, loose.lit || self.lights(loose.bone));
        }
    }
}
