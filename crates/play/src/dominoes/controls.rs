//! Building a hand by clicks, and laying bones by taps, drags and keys.

use serde::Deserialize;
use triptych_core::dominoes::{Bone, End, Supply};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Point, Spot};
use ts_rs::TS;

use super::Dominoes;
use super::game::{CLAIM, lay_move, take_move};
use super::input::written;
use super::target::{Held, Target};
use crate::Command;
use crate::puzzle::{Context, Controls, Effect, Gesture, Mode};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum DominoCommand {
    /// Turns the bone that is picked up, or goes to the other end of a walk on the graph.
    Turn,
    ClaimImpossible,
}

impl Controls for Dominoes {
    fn act(&mut self, gesture: Gesture, context: &Context) -> Vec<Effect> {
        let pressed = match gesture {
            Gesture::Tap(Some(spot), _) | Gesture::Press(spot) => Some(Target::of(spot)),
            // Each tap on the set adds a copy, if the hand may repeat bones.
            Gesture::TapAgain(spot) if context.mode == Mode::Solve && self.rules().supply != Supply::Set => {
                Some(Target::of(spot)).filter(|target| matches!(target, Target::InSet(_)))
            }
            _ => None,
        };
        match (pressed, context.mode) {
            (Some(Target::Turn(section, forward)), _) => {
                let page = &mut self.pages[section as usize].number;
                *page = if forward { *page + 1 } else { page.saturating_sub(1) };
                vec![Effect::Redraw]
            }
            (Some(target), Mode::Solve) if context.editable => self.edit(target),
            (Some(Target::Value(value)), Mode::Play) => vec![self.walk_to(value)],
            (Some(Target::Edge(bone, lane)), Mode::Play) => vec![self.walk_along(bone, lane)],
            (Some(target), Mode::Play) => self.press(target, gesture),
            (None, Mode::Play) => self.steer(gesture),
            _ => Vec::new(),
        }
    }

    /// Trays span the width of a phone, so a swipe over one must scroll.
    fn grabs(&self, spot: Spot, finger: bool, context: &Context) -> bool {
        !finger && context.mode == Mode::Play && matches!(Target::of(spot), Target::InHand(_) | Target::InSet(_))
    }
}

impl Dominoes {
    /// With a set, its bones toggle. Otherwise they add, and the hand's bones above them remove.
    fn edit(&self, target: Target) -> Vec<Effect> {
        let repeats = self.rules().supply != Supply::Set;
        let mut bones = self.hand.bones().to_vec();
        let find = |bone: Bone| bones.iter().rposition(|other| other.sorted() == bone.sorted());
        let (bone, place) = match target {
            Target::InSet(bone) => (bone, find(bone).filter(|_| !repeats)),
            Target::Laid(place, bone) if repeats && self.is_extra(place, bone, Mode::Solve) => {
                return vec![Effect::Say(msg!("dominoes-is-extra", domino = bone))];
            }
            Target::Laid(_, bone) | Target::InHand(bone) if repeats && find(bone).is_some() => (bone, find(bone)),
            _ => return Vec::new(),
        };
        let notice = if let Some(place) = place {
            bones.remove(place);
            msg!("dominoes-removed", domino = bone)
        } else {
            bones.push(bone);
            msg!("dominoes-added", domino = bone)
        };
        vec![Effect::Set(vec![("bones", Some(written(&bones)))]), Effect::Say(notice)]
    }

    fn holding(target: Target) -> Option<Held> {
        match target {
            Target::InHand(bone) => Some(Held { bone, borrowed: false }),
            Target::InSet(bone) => Some(Held { bone, borrowed: true }),
            _ => None,
        }
    }

    /// The end of the chain that a target stands for.
    fn end_at(&self, target: Target, gesture: Gesture) -> Option<End> {
        match target {
            Target::Slot(end) => Some(end),
            Target::Laid(..) if self.position.chain.len() == 1 => Some(self.end_of_lone_bone(gesture)),
            Target::Laid(place, _) if place as usize + 1 == self.position.chain.len() => Some(End::Right),
            Target::Laid(0, _) => Some(End::Left),
            _ => None,
        }
    }

    /// A lone bone is both ends. A pointer means the nearer half, and a key the end that fits.
    fn end_of_lone_bone(&self, gesture: Gesture) -> End {
        let (Gesture::Tap(_, [x, y]) | Gesture::Drop { at: [x, y], .. }) = gesture else { return self.fitting_end() };
        let [left, right] = self.first_halves.map(|half| (half - Point::new(x as f32, y as f32)).length());
        if left < right { End::Left } else { End::Right }
    }

    /// The right end, unless the bone that is held fits only the left.
    fn fitting_end(&self) -> End {
        let fits = |end| self.held.is_some_and(|held| self.position.fitted(held.bone, end).is_some());
        if fits(End::Left) && !fits(End::Right) { End::Left } else { End::Right }
    }

    /// By keys, the focus goes on to where the next press is likely to be.
    fn press(&mut self, target: Target, gesture: Gesture) -> Vec<Effect> {
        let by_keys = matches!(gesture, Gesture::Press(_));
        if let Some(held) = Dominoes::holding(target) {
            if self.held.is_some_and(|old| Held { bone: old.bone.sorted(), ..old } == held) {
                return self.turn();
            }
            self.held = Some(held);
            let slot = Target::Slot(self.fitting_end());
            let mut effects = vec![Effect::Say(msg!("dominoes-picked-up", domino = held.bone))];
            effects.extend(by_keys.then(|| Effect::Focus(slot.spot())));
            return effects;
        }
        match (self.end_at(target, gesture), self.held, target) {
            (Some(end), None, Target::Laid(..)) => vec![Effect::Move(take_move(end))],
            (Some(end), held, _) => {
                let mut effects = self.lay(end);
                let laid = |bone: Bone| u32::from(held.is_some_and(|held| held.bone.sorted() == bone.sorted()));
                let next = self.hand.bones().iter().find(|&&bone| self.position.in_hand(bone) > laid(bone));
                effects.extend(next.filter(|_| by_keys).map(|&bone| Effect::Focus(Target::InHand(bone).spot())));
                effects
            }
            (None, ..) => vec![Effect::Refuse(msg!("dominoes-only-ends", graph = false))],
        }
    }

    /// A bone that fits is turned to fit.
    fn lay(&self, end: End) -> Vec<Effect> {
        vec![match self.held {
            Some(Held { bone, .. }) => Effect::Move(lay_move(self.position.fitted(bone, end).unwrap_or(bone), end)),
            None => Effect::Refuse(msg!("dominoes-pick-up-first")),
        }]
    }

    fn turn(&mut self) -> Vec<Effect> {
        if self.words.graph {
            self.position.end = self.position.other_end();
            return self.here().map(|value| self.go_on(value)).into_iter().collect_vec();
        }
        let Some(held) = &mut self.held else { return vec![Effect::Refuse(msg!("dominoes-pick-up-first"))] };
        held.bone = held.bone.turned();
        vec![Effect::Say(msg!("dominoes-turned", domino = held.bone))]
    }

    fn steer(&mut self, gesture: Gesture) -> Vec<Effect> {
        match gesture {
            Gesture::Drag { spot, .. } => {
                let dragged = Dominoes::holding(Target::of(spot));
                if self.held.map(|held| Held { bone: held.bone.sorted(), ..held }) != dragged {
                    self.held = dragged;
                }
                vec![Effect::Redraw]
            }
            Gesture::Drop { on, .. } => match on.and_then(|spot| self.end_at(Target::of(spot), gesture)) {
                Some(end) => self.lay(end),
                None => vec![Effect::Animate],
            },
            Gesture::Tap(..) | Gesture::Key("Escape") if self.held.is_some() => {
                self.held = None;
                vec![Effect::Say(msg!("dominoes-put-down"))]
            }
            Gesture::Tap(..) | Gesture::Key("Escape") if self.start.take().is_some() => vec![Effect::ClearNotice],
            Gesture::Key("r" | "R") | Gesture::Command(Command::Dominoes(DominoCommand::Turn)) => self.turn(),
            Gesture::Command(Command::Dominoes(DominoCommand::ClaimImpossible)) if !self.position.claimed => {
                vec![Effect::Move(CLAIM.into())]
            }
            _ => Vec::new(),
        }
    }
}
