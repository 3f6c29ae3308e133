//! The answer: the chain, the graph that explains it, and the set to build the hand from.

use triptych_core::dominoes::{Bone, DominoEvidence, HandSurvey, Shape};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Rect, Role, Text};

use super::bone::Face;
use super::graph::Graph;
use super::sheet::{LARGEST_SIDE, Sheet};
use super::tray::Loose;
use super::{beside_graph, ends_of, extras_in, faces, loose};
use crate::dominoes::Dominoes;
use crate::dominoes::target::{Section, Target};
use crate::dominoes::wording::picture::chain_caption;
use crate::puzzle::{Context, Part};

const PICKER_SIDE: f32 = 22.0;

impl Dominoes {
    pub(super) fn draw_answer(&self, sheet: &mut Sheet, area: Rect, context: &Context) {
        // The set to click belongs to the usual picture, where `show` names no part.
        let is_usual = context.shows(Part::Hand) && !context.show.names(Part::Hand);
        let (editable, answer) = (context.editable && is_usual, context.shows(Part::Answer));
        let (rules, dealt) = (self.rules(), &self.position.dealt);
        let set: Vec<Loose> = rules
            .set()
            .map(|bone| {
                let face = if dealt[bone] > 0 { Face::Plain } else { Face::Spare };
                Loose { marked: dealt[bone] > 0, ..Loose::new(bone, face, Target::InSet(bone), dealt[bone]) }
            })
            .collect_vec();
        let share = (140.0 / area.height).min(0.36);
        let (mut above, picker) = sheet.cut_tray(area, if editable { set.len() } else { 0 }, PICKER_SIDE, share);
        above.height -= picker.height.min(6.0);

        // A hand that is written as a chain gives nothing away by being drawn as one.
        let solved = self.solution.answer.as_ref().filter(|solved| {
            if self.words.graph {
                answer
            } else {
                context.shows(Part::Chain) && (answer || solved.bones() == self.hand.bones())
            }
        });
        let chain = solved.map_or(Vec::new(), |solved| faces(&solved.chain));
        let is_row = rules.shape == Shape::Row && !context.show.names(Part::Hand);
        let (bones, graph) = beside_graph(above, if is_row { chain.len() } else { 0 }, sheet, context);
        self.describe(sheet, &chain, if chain.is_empty() { self.hand.bones() } else { &[] });
        if let Some((review, chain)) = self.review.as_ref().zip(self.own_chain()).filter(|_| answer) {
            self.describe(sheet, chain, &review.left);
            if self.words.graph {
                // The walk is drawn as far as it keeps the rules.
                let legal = &chain[..review.fault.map_or(chain.len(), |fault| fault.at() as usize)];
                let (walk, extras) = (legal.iter().map(|&(bone, _)| bone).collect_vec(), extras_in(legal));
                self.graph_of_walk(&walk, &extras, &ends_of(&extras)).draw(sheet, graph);
            } else {
                super::review::draw(review, chain, rules.shape, sheet, above);
            }
        } else if self.hand.bones().is_empty() {
            sheet.scene.text(Text::new(sheet.text(msg!("dominoes-empty-hand")), above.centre(), 15.0), Role::Muted);
        } else {
            self.draw_parts(sheet, [bones, graph], self.hand.bones().len(), &chain, context);
        }
        if editable {
            sheet.shade(picker);
            sheet.tray(Section::Set, picker, msg!("dominoes-set-to-edit", supply = rules.supply), &set, PICKER_SIDE);
        }
    }

    /// The parts that are shown. Without the answer, the graph has only its first `edges`, and no marks.
    pub(super) fn draw_parts(
        &self,
        sheet: &mut Sheet,
        [bones, graph]: [Rect; 2],
        edges: usize,
        chain: &[(Bone, bool)],
        context: &Context,
    ) {
        if !self.words.graph {
            self.draw_bones(sheet, bones, chain, context);
        }
        match (context.shows(Part::Graph), context.shows(Part::Answer)) {
            (false, _) => {}
            (_, true) => self.draw_reason(sheet, graph, context),
            _ => Graph { hand: &self.hand.bones()[..edges], ..self.graph_of_walk(&[], &[], &[]) }.draw(sheet, graph),
        }
    }

    /// The chain, the hand, or one above the other. The hand stands in for a chain that is not there.
    fn draw_bones(&self, sheet: &mut Sheet, mut area: Rect, chain: &[(Bone, bool)], context: &Context) {
        if chain.is_empty() || context.show.names(Part::Hand) {
            let (tray, below) = area.cut_top(area.height * if chain.is_empty() { 1.0 } else { 0.45 });
            area = below;
            let mut hand = loose(self.hand.bones(), Face::Plain);
            if chain.is_empty() && context.shows(Part::Answer) {
                hand.extend(loose(self.extras(), Face::Extra));
            }
            sheet.tray(Section::Hand, tray, msg!("dominoes-hand"), &hand, LARGEST_SIDE * 0.8);
        }
        if !chain.is_empty() {
            let (track, heading) = sheet.track(area, chain.len() as u32, self.words.shape == Shape::Ring, None);
            sheet.caption(heading, chain_caption(self.words.shape, !track.is_loop()));
            sheet.lay(&track, 0, chain, 0, 0..0);
        }
    }

    fn draw_reason(&self, sheet: &mut Sheet, area: Rect, context: &Context) {
        let survey = HandSurvey::of(&self.hand);
        let mut graph = Graph {
            bunches: self.bunches(&survey, context),
            hand: self.hand.bones(),
            extras: self.extras(),
            walk: self.solution.answer.as_ref().map_or(Vec::new(), |answer| answer.bones()),
            // Shading the only component would say nothing, and would crowd a graph that stands alone.
            groups: if self.words.graph && survey.groups.len() == 1 { &[] } else { &survey.groups },
            islands: self.islands(),
            odd: &survey.odd,
            ..Graph::default()
        };
        match &self.solution.evidence {
            DominoEvidence::Pairing { held, .. } => graph.held = held,
            &DominoEvidence::LoneDouble { value, .. } => graph.lit_values = vec![value],
            _ => {}
        }
        graph.draw(sheet, area);
    }
}
