//! The picture in each mode.

mod bone;
mod graph;
mod play;
mod review;
mod sections;
mod solve;
mod track;
mod watch;

use triptych_core::dominoes::{Bone, DominoEvidence, End, HandSurvey, Laid, Tally};
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Rect, Scene, Spot};

use super::Dominoes;
use super::target::Target;
use crate::puzzle::{Context, Frame, Mode, Picture};
use bone::Face;
use sections::{Loose, Sheet};

impl Picture for Dominoes {
    fn draw(&mut self, frame: &Frame, scene: &mut Scene) {
        let mut area = scene.view.grown(if scene.view.width < 480.0 { -10.0 } else { -16.0 });
        // A figure is cut to its content, which a tall canvas would only spread apart.
        let [_, enough] = self.figure_size(&frame.context);
        if frame.figure && area.width > 2.0 * enough {
            area.height = area.height.min(enough);
        }
        let mut pages = self.pages;
        let pointed = frame.pointed.map(Target::of);
        let mut sheet = Sheet {
            scene,
            pages: &mut pages,
            pointed,
            figure: frame.figure,
            drawn: Tally::default(),
            translate: frame.context.translate,
        };
        match (frame.context.mode, &self.run) {
            (Mode::Watch, Some(run)) => self.draw_step(&mut sheet, area, run),
            (Mode::Play, _) => self.draw_game(&mut sheet, area, frame),
            _ => self.draw_answer(&mut sheet, area, frame.context.editable),
        }
        if !frame.figure {
            self.pages = pages;
        }
    }

    fn name(&self, spot: Spot, context: &Context) -> Message {
        let (position, playing) = (&self.position, context.mode == Mode::Play);
        let if_picked_up = |name: Message, bone: Bone, borrowed| {
            let is_held = self.held.is_some_and(|held| held.bone.sorted() == bone && held.borrowed == borrowed);
            if is_held { msg!("dominoes-name-picked-up", name) } else { name }
        };
        match Target::of(spot) {
            Target::Value(value) if context.ask => self.vertex_to_predict(value),
            Target::Laid(place, domino) => {
                let extra = self.is_extra(place, domino, context.mode);
                let name = msg!("dominoes-name-placed", domino, position = place + 1, extra);
                let fault =
                    self.review.as_ref().and_then(|review| review.fault).filter(|_| context.mode == Mode::Solve);
                if fault.is_some_and(|fault| fault.at() == place) {
                    return msg!("answer-name-fault", name);
                }
                let at_an_end = place == 0 || place as usize + 1 == position.chain.len();
                if playing && at_an_end && self.held.is_none() { msg!("dominoes-name-removable", name) } else { name }
            }
            Target::InHand(domino) if playing => {
                if_picked_up(msg!("dominoes-name-in-hand", domino, count = position.in_hand(domino)), domino, false)
            }
            Target::InSet(domino) if playing => if_picked_up(msg!("dominoes-name-spare", domino), domino, true),
            Target::InHand(domino) | Target::InSet(domino) | Target::Edge(domino) => {
                msg!("dominoes-name-in-hand", domino, count = position.dealt[domino])
            }
            Target::Value(value) => {
                let ends = |other| position.dealt[Bone(value, other)] * if other == value { 2 } else { 1 };
                let run = self.run.as_ref().filter(|_| context.mode == Mode::Watch);
                let so_far = run.and_then(|run| run.now.degrees.get(usize::from(value)).copied());
                let degree = so_far.unwrap_or_else(|| (0..=self.rules().max_pips).map(ends).sum());
                msg!("dominoes-name-vertex", value, degree, odd = degree % 2 == 1)
            }
            Target::Slot(end) => match position.open(end) {
                Some(value) => msg!("dominoes-name-end", end, value),
                None => msg!("dominoes-name-first-place"),
            },
            Target::Turn(_, true) => msg!("dominoes-next-page"),
            Target::Turn(_, false) => msg!("dominoes-previous-page"),
        }
    }

    fn figure_size(&self, context: &Context) -> [f32; 2] {
        // Room for every bone of the largest set at a legible size; a longer chain shows its first page.
        let rows = (self.hand.bones().len().min(400) / 16) as f32;
        match context.mode {
            Mode::Play if self.position.open(End::Left).is_none() => [720.0, 150.0 + 60.0 * rows],
            Mode::Solve if self.own_chain().is_some() => [560.0 + 20.0 * rows, 280.0 + 30.0 * rows],
            _ => [760.0 + 20.0 * rows, 340.0 + 30.0 * rows],
        }
    }
}

/// The areas for the bones and for the graph: side by side, or one above the other where it is narrow.
fn beside_graph(area: Rect) -> (Rect, Rect) {
    if area.width >= area.height * 1.15 {
        let (bones, graph) = area.cut_left(area.width - (area.width * 0.42).min(area.height + 20.0));
        (Rect { width: (bones.width - 24.0).max(0.0), ..bones }, graph)
    } else {
        let (bones, graph) = area.cut_top(area.height * 0.44);
        (bones, graph.cut_top(4.0).1)
    }
}

fn faces(chain: &[Laid]) -> Vec<(Bone, bool)> {
    chain.iter().map(|laid| (laid.bone, laid.extra)).collect_vec()
}

/// Each different bone once, with its count, in order of first appearance.
fn loose(bones: &[Bone], face: Face) -> Vec<Loose> {
    let mut copies = Tally::of(bones);
    let once =
        bones.iter().map(|&bone| Loose::new(bone, face, Target::InHand(bone), std::mem::take(&mut copies[bone])));
    once.filter(|loose| loose.copies > 0).collect_vec()
}

impl Dominoes {
    fn extras(&self) -> &[Bone] {
        self.solution.answer.as_ref().map_or(&[], |answer| &answer.extras)
    }

    fn islands(&self) -> &[Vec<u8>] {
        match &self.solution.evidence {
            DominoEvidence::Stranded { islands, .. } => islands,
            _ => &[],
        }
    }

    /// Every value that the graph will show, bunched by island or by component, so that their areas do not overlap.
    /// Within a bunch they follow the chain, which leaves few edges crossing.
    fn bunches(&self, survey: &HandSurvey) -> Vec<Vec<u8>> {
        let extras = self.extras().iter().flat_map(|bone| [bone.0, bone.1]).collect_vec();
        let chain = self.solution.answer.iter().flat_map(|answer| &answer.chain).take(600);
        let order: Vec<u8> =
            chain.flat_map(|laid| [laid.bone.0, laid.bone.1]).chain(0..=self.rules().max_pips).collect_vec();
        let mut seen = [false; 32];
        let bunches = self.islands().iter().chain(&survey.groups).chain([&extras]).map(|values| {
            let is_new =
                |value: &u8| values.contains(value) && !std::mem::replace(&mut seen[usize::from(*value)], true);
            order.iter().copied().filter(is_new).collect_vec()
        });
        bunches.filter(|bunch| !bunch.is_empty()).collect_vec()
    }
}
