//! The learner's own chain, with a free place at each end, above the hand and the bones to borrow.

use triptych_core::dominoes::{Bone, End, Shape, Supply, Tally, unlaid};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Paint, Rect, Role, Text};

use super::bone::Face;
use super::sheet::{CAPTION, LARGEST_SIDE, Sheet};
use super::track::Track;
use super::tray::Loose;
use super::{beside_graph, ends_of, extras_in, loose};
use crate::dominoes::Dominoes;
use crate::dominoes::game::read_lay;
use crate::dominoes::target::{Section, Target};
use crate::dominoes::wording::picture::chain_caption;
use crate::puzzle::{Frame, Part};

const HAND_SIDE: f32 = 40.0;
const SPARE_SIDE: f32 = 26.0;

impl Dominoes {
    pub(super) fn draw_game(&mut self, sheet: &mut Sheet, area: Rect, frame: &Frame) {
        let (position, rules) = (&self.position, self.rules());
        // A bone counts as the hand's while the hand has one like it.
        let mut seen = Tally::default();
        let mut is_extra = |bone: Bone| {
            seen[bone] += 1;
            seen[bone] > position.dealt[bone]
        };
        let chain = position.chain.iter().map(|&bone| (bone, is_extra(bone))).collect_vec();
        let unlaid = unlaid(&self.hand, &position.chain).unwrap_or_default();
        self.describe(sheet, &chain, &unlaid);
        if self.words.graph {
            return self.draw_own_walk(sheet, area, &extras_in(&chain), frame);
        }

        let is_spare = |&bone: &Bone| match rules.supply {
            Supply::Set => position.dealt[bone] + position.laid[bone] == 0,
            _ => position.in_hand(bone) == 0,
        };
        let spare = rules.set().filter(is_spare).map(|bone| Loose::new(bone, Face::Spare, Target::InSet(bone), 1));
        let spare = self.arranged(spare.collect_vec(), true, frame);
        let hand = self.arranged(loose(&unlaid, Face::Plain), false, frame);

        // The spare tray is sized for the start of the game, so that it stands still.
        let to_borrow = match rules.supply {
            _ if frame.figure => 0,
            Supply::Set => rules.set().count() - self.hand.bones().len(),
            Supply::Unlimited => rules.set().count(),
            Supply::None => 0,
        };
        let (above, spare_area) = sheet.cut_tray(area, to_borrow, SPARE_SIDE, 0.28);
        // A large hand would otherwise take pages, while the chain is still short.
        let share = if hand.len() > 14 { 0.48 } else { 0.36 };
        let (mut chain_area, mut hand_area) = sheet.cut_tray(above, hand.len(), HAND_SIDE, share);
        if frame.context.show.names(Part::Graph) {
            let graph;
            (chain_area, graph) = beside_graph(chain_area, 0, sheet, &frame.context);
            self.draw_own_walk(sheet, graph, &extras_in(&chain), frame);
        } else if frame.figure && chain.is_empty() {
            hand_area = above;
        }
        sheet.shade(hand_area.union(spare_area));
        if !frame.figure || !chain.is_empty() {
            self.draw_own_chain(sheet, chain_area, &chain, unlaid.is_empty(), frame);
        }
        if hand_area.height > 0.0 {
            sheet.tray(Section::Hand, hand_area, msg!("dominoes-hand"), &hand, HAND_SIDE);
        }
        if to_borrow > 0 {
            let caption = msg!("dominoes-set-to-borrow", supply = rules.supply);
            sheet.tray(Section::Set, spare_area, caption, &spare, SPARE_SIDE);
        }
    }

    /// The vertex that the walk goes on from has a ring, unless a hint is about the other end.
    fn draw_own_walk(&self, sheet: &mut Sheet, area: Rect, extras: &[Bone], frame: &Frame) {
        // An edge may be added to any value of the set.
        let borrows = !frame.figure && self.words.supply != Supply::None;
        let more = if borrows { (0..=self.rules().max_pips).collect_vec() } else { ends_of(extras) };
        let mut graph = self.graph_of_walk(&self.position.chain, extras, &more);
        let here = match frame.hinted.first().map(|&spot| Target::of(spot)) {
            Some(Target::Slot(end)) => self.position.open(end),
            _ => self.here(),
        };
        graph.lit_values.extend(here.filter(|_| !frame.figure));
        graph.hinted = frame.hinted_move.and_then(read_lay).map(|(bone, _)| bone.sorted());
        graph.planned.extend(graph.hinted.filter(|&bone| self.position.in_hand(bone) == 0));
        graph.swaps = &self.swaps;
        graph.draw(sheet, area);
    }

    /// Marks the bone that is held or hinted at, and those that fit an end.
    fn arranged(&self, mut bones: Vec<Loose>, borrowed: bool, frame: &Frame) -> Vec<Loose> {
        let hinted = frame.hinted_move.and_then(read_lay).map(|(bone, _)| bone.sorted());
        for loose in bones.iter_mut().filter(|_| !frame.figure) {
            let held = self.held.filter(|held| held.borrowed == borrowed && held.bone.sorted() == loose.bone.sorted());
            loose.fits = [End::Left, End::Right].iter().any(|&end| self.position.fitted(loose.bone, end).is_some());
            loose.marked = held.is_some();
            loose.lit = held.is_some() || hinted == Some(loose.bone.sorted());
            if let Some(held) = held {
                (loose.bone, loose.face) = (held.bone, if borrowed { Face::Extra } else { Face::Plain });
                loose.carried = frame.pointer.filter(|_| frame.dragged.is_some());
            }
        }
        bones
    }

    fn draw_own_chain(&mut self, sheet: &mut Sheet, area: Rect, chain: &[(Bone, bool)], all_laid: bool, frame: &Frame) {
        let (position, shape) = (&self.position, self.rules().shape);
        let closed = shape == Shape::Ring && position.open(End::Left) == position.open(End::Right);
        let finished = all_laid && (closed || shape == Shape::Row) && self.held.is_none();
        let (length, room) = (chain.len() as u32, area.cut_top(CAPTION - 6.0).1.grown(-6.0));
        let slots: &[(End, u32)] = match length {
            _ if frame.figure || finished => &[],
            0 => &[(End::Right, 0)],
            _ => &[(End::Left, 0), (End::Right, length + 1)],
        };
        let track =
            Track::fit(room, length + slots.len() as u32, closed && finished, sheet.largest(LARGEST_SIDE * 0.85));
        sheet.caption(area, chain_caption(shape, !track.is_loop()));

        let draw_slot = |sheet: &mut Sheet, &(end, at): &(End, u32)| {
            let (spot, area) = (Target::Slot(end).spot(), track.place(at).area());
            let hinted = frame.hinted.contains(&spot);
            let paint = match hinted || frame.pointed == Some(spot) {
                true => Paint::fill(Role::AccentWash).outlined(Role::Accent, 3.0),
                false if self.held.is_some() => Paint::fill(Role::AccentWash).outlined(Role::Accent, 1.5).dashed(),
                false => Paint::stroke(Role::Muted, 1.0).dashed(),
            };
            sheet.scene.rect(area.grown(-track.side * 0.08), track.side * 0.16, paint);
            sheet.scene.text(Text::new(if hinted { "?" } else { "+" }, area.centre(), track.side * 0.5), Role::Muted);
            sheet.scene.targets.add(spot, area);
        };
        // In this order the arrow keys go along the chain.
        let (before, after) = slots.split_at(slots.len() / 2);
        before.iter().for_each(|slot| draw_slot(sheet, slot));
        sheet.lay(&track, before.len() as u32, chain, 0, 0..0);
        after.iter().for_each(|slot| draw_slot(sheet, slot));
        if !frame.figure {
            self.first_halves = track.place(before.len() as u32).halves;
        }
    }
}
