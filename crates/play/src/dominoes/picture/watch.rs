//! One step: the graph as far as it has come, and the chain growing beside it.

use triptych_core::dominoes::{Bone, DominoEvidence, DominoStep, HandSurvey, Phase, Shape};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Paint, Rect, Role};

use super::bone::Face;
use super::graph::Graph;
use super::sheet::{LARGEST_SIDE, Sheet};
use super::{beside_graph, faces, loose};
use crate::dominoes::Dominoes;
use crate::dominoes::target::Section;
use crate::dominoes::watch::Run;
use crate::dominoes::wording::picture::chain_caption;
use crate::puzzle::{Context, Part};

const WAITING_SIDE: f32 = 28.0;

/// The values and the bones that a step is about.
fn emphasis(step: &DominoStep) -> (Vec<u8>, Vec<Bone>) {
    use DominoStep::*;
    match step {
        &Edge { bone, .. } | &Extra { bone, .. } => (vec![], vec![bone]),
        &Lay { bone, .. } => (vec![bone.1], vec![bone]),
        Group { values, .. } | Odd { values } | Link { values } | Raise { ends: values, .. } => {
            (values.clone(), vec![])
        }
        Pair { path } => (vec![path[0], path[path.len() - 1]], vec![]),
        &Walk { value, .. } | &Detour { value, .. } | &Stuck { value, .. } | &Splice { value, .. } => {
            (vec![value], vec![])
        }
        &Impossible { evidence: DominoEvidence::LoneDouble { value, .. } } => (vec![value], vec![]),
        _ => (vec![], vec![]),
    }
}

impl Dominoes {
    pub(super) fn draw_step(&self, sheet: &mut Sheet, area: Rect, run: &Run, context: &Context) {
        let (Run { step, now, .. }, hand) = (run, self.hand.bones());
        let (bones_area, graph_area) = beside_graph(area, 0, sheet, context);
        if !context.shows(Part::Answer) {
            self.describe(sheet, &[], hand);
            return self.draw_parts(sheet, [bones_area, graph_area], now.edges as usize, &[], context);
        }
        // The odd values are asked for on this picture, where rings would look like a part of the answer.
        let is_plain = context.ask && matches!(step, DominoStep::Group { .. });
        let (lit_values, lit_bones) = if is_plain { Default::default() } else { emphasis(step) };
        let is_unused = |at: usize| !now.used.get(at).is_some_and(|&used| used);
        let unused = |bones: &[Bone], first: usize| -> Vec<Bone> {
            (first..).zip(bones).filter(|&(at, _)| is_unused(at)).map(|(_, &bone)| bone).collect_vec()
        };
        let (in_hand, extras) = (unused(hand, 0), unused(&now.extras, hand.len()));
        let mut waiting = loose(&in_hand, Face::Plain);
        waiting.extend(loose(&extras, Face::Extra));
        let marked = if let DominoStep::Held { bones } = step { bones } else { &lit_bones };
        for loose in waiting.iter_mut().filter(|_| step.phase() != Phase::Walk) {
            loose.lit = marked.iter().any(|bone| bone.sorted() == loose.bone.sorted());
        }

        let laid = faces(&[&now.chain[..], &now.detour].concat());
        self.describe(sheet, &faces(&now.chain), &in_hand);
        match step {
            _ if self.words.graph => {}
            DominoStep::Done { .. } if context.shows(Part::Chain) => self.draw_walk(sheet, bones_area, run, &laid),
            _ if step.phase() == Phase::Walk && context.shows(Part::Chain) => {
                // Sized for the whole hand, so that the chain stays where it is as the tray empties.
                let roomy = bones_area.height > 260.0 && context.shows(Part::Hand);
                let bones = if roomy { self.length() as usize } else { 0 };
                let (above, tray) = sheet.cut_tray(bones_area, bones, WAITING_SIDE, 0.38);
                self.draw_walk(sheet, above.cut_top(above.height - tray.height.min(6.0)).0, run, &laid);
                if roomy && !waiting.is_empty() {
                    sheet.shade(tray);
                    sheet.tray(Section::Hand, tray, msg!("dominoes-still-to-place"), &waiting, WAITING_SIDE);
                }
            }
            _ => sheet.tray(Section::Hand, bones_area, msg!("dominoes-hand"), &waiting, LARGEST_SIDE * 0.8),
        }

        if !context.shows(Part::Graph) {
            return;
        }
        let reasoning = matches!(step.phase(), Phase::Components | Phase::Counting | Phase::Pairing);
        let held = match &self.solution.evidence {
            DominoEvidence::Pairing { held, .. } if step.phase() == Phase::Pairing => &held[..],
            _ => &[],
        };
        let survey = HandSurvey::of(&self.hand);
        let islands = if step.phase() == Phase::Answer { self.islands() } else { &[] };
        let is_met = |value: &u8| {
            [&survey.groups[..], &now.paths, islands]
                .iter()
                .any(|sets| sets.iter().any(|values| values.contains(value)))
                || now.extras.iter().any(|extra| extra.starting_with(*value).is_some())
        };
        let used = laid.iter().map(|&(bone, _)| bone).collect_vec();
        let mut planned = Vec::new();
        for path in &now.paths {
            for at in 1..path.len() {
                planned.push(Bone(path[at - 1], path[at]));
            }
        }
        let graph = Graph {
            // To someone who predicts, the chain's order and the places kept for extras would be answers.
            bunches: if context.ask {
                let met = (0..=self.rules().max_pips).filter(is_met).collect_vec();
                self.in_bunches(&[islands, &survey.groups, &[met]].concat(), &[])
            } else {
                self.bunches(&survey, context)
            },
            unmet: (0..=self.rules().max_pips).filter(|value| !is_met(value)).collect_vec(),
            hand: &hand[..now.edges as usize],
            extras: &now.extras,
            planned,
            held,
            walk: used.clone(),
            used,
            groups: if reasoning
                || matches!(step, DominoStep::Impossible { evidence: DominoEvidence::NotEulerian { .. } })
                    && now.groups.len() > 1
            {
                &now.groups
            } else {
                &[]
            },
            islands,
            odd: now.odd.as_deref().unwrap_or_default(),
            lit_values,
            lit_bones,
            ..Graph::default()
        };
        graph.draw(sheet, graph_area);
    }

    fn length(&self) -> u32 {
        (self.hand.bones().len() + self.extras().len()) as u32
    }

    /// `laid` is the chain and then the walk that is under way, which lies after a gap unless it is the first.
    fn draw_walk(&self, sheet: &mut Sheet, area: Rect, Run { step, now, .. }: &Run, laid: &[(Bone, bool)]) {
        let (shape, done) = (self.rules().shape, matches!(step, DominoStep::Done { .. }));
        let (chain, detour) = laid.split_at(if now.chain.is_empty() { laid.len() } else { now.chain.len() });
        let (length, count, gap) = (self.length(), laid.len() as u32, chain.len() as u32);
        let on_detour = now.here.is_some() && !now.chain.is_empty();
        let (lit, named) = match *step {
            DominoStep::Lay { .. } => (count - 1..count, count - u32::from(!on_detour)),
            DominoStep::Splice { at, length, .. } => (at..at + length, at),
            DominoStep::Detour { at, .. } => (0..0, at),
            _ => (0..0, if done { 0 } else { count.saturating_sub(1) }),
        };
        // The gap is kept between detours, so that the chain keeps its size.
        let places = length + u32::from(!now.chain.is_empty() && gap < length);
        let (track, heading) = sheet.track(area, places, done && shape == Shape::Ring, Some(named));
        let caption =
            if on_detour { msg!("dominoes-chain-and-detour") } else { chain_caption(shape, !track.is_loop()) };
        sheet.caption(heading, caption);
        sheet.lay(&track, 0, chain, 0, lit.clone());
        sheet.lay(&track, gap + 1, detour, gap, lit);

        // Dots mark the joint where the detour will go in, and the detour's own start.
        for at in [now.detour_at, gap + 1] {
            let Some(next) = track.on_page(at).filter(|_| on_detour) else { continue };
            let joint = match track.on_page(at.wrapping_sub(1)).filter(|_| at <= gap) {
                Some(before) => before.halves[1].towards(next.halves[0], 0.5),
                None => next.halves[0].towards(next.halves[1], -0.5),
            };
            sheet.scene.circle(
                joint,
                (track.side * 0.16).max(5.0),
                Paint::fill(Role::Accent).outlined(Role::Paper, 2.0),
            );
        }
    }
}
