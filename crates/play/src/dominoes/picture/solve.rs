//! The answer: the chain, the graph that explains it, and the set to build the hand from.

use triptych_core::dominoes::{DominoEvidence, HandSurvey, Shape};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Rect, Role, Text};

use super::bone::Face;
use super::graph::Graph;
use super::sections::{LARGEST_SIDE, Loose, Sheet, tray_height};
use super::{beside_graph, faces, loose};
use crate::dominoes::Dominoes;
use crate::dominoes::target::{Section, Target};
use crate::dominoes::wording::picture::{chain_caption, description};

const PICKER_SIDE: f32 = 30.0;

impl Dominoes {
    pub(super) fn draw_answer(&self, sheet: &mut Sheet, area: Rect, editable: bool) {
        let (rules, dealt) = (self.rules(), &self.position.dealt);
        let set: Vec<Loose> = rules
            .set()
            .map(|bone| {
                let face = if dealt[bone] > 0 { Face::Plain } else { Face::Spare };
                Loose { marked: dealt[bone] > 0, ..Loose::new(bone, face, Target::InSet(bone), dealt[bone]) }
            })
            .collect_vec();
        let most = if area.width < 520.0 { area.height * 0.36 } else { (area.height * 0.3).min(140.0) };
        let side = if area.width < 520.0 { PICKER_SIDE } else { (area.width / 28.0 - 5.0).clamp(21.0, PICKER_SIDE) };
        let picker_height = if editable { tray_height(area.width, set.len(), side, most) } else { 0.0 };
        let (above, picker) = area.cut_top(area.height - picker_height);
        let (bones, graph) = beside_graph(above.cut_top(above.height - picker_height.min(10.0)).0);

        let chain = self.solution.answer.as_ref().map_or(Vec::new(), |answer| faces(&answer.chain));
        let unlaid = if chain.is_empty() { self.hand.bones() } else { &[] };
        sheet.scene.description = sheet.text(description(rules.shape, &chain, unlaid));
        if let Some((review, chain)) = self.review.as_ref().zip(self.own_chain()) {
            super::review::draw(review, chain, rules.shape, sheet, bones.union(graph));
        } else if self.hand.bones().is_empty() {
            sheet.scene.text(Text::new(sheet.text(msg!("dominoes-empty-hand")), above.centre(), 15.0), Role::Muted);
        } else {
            if chain.is_empty() {
                sheet.tray(
                    Section::Hand,
                    bones,
                    msg!("dominoes-hand"),
                    &loose(unlaid, Face::Plain),
                    LARGEST_SIDE * 0.8,
                );
            } else {
                let (track, page) = sheet.track(bones, chain.len() as u32, rules.shape == Shape::Ring, None);
                sheet.caption(bones, chain_caption(rules.shape, !track.is_loop()));
                let shown = &chain[page.start as usize..chain.len().min(page.end as usize)];
                sheet.lay(&track, 0, shown, page.start, &|_, _| false);
            }
            self.draw_reason(sheet, graph);
        }
        if editable {
            sheet.tray(Section::Set, picker, msg!("dominoes-set-to-edit", supply = rules.supply), &set, side);
        }
    }

    fn draw_reason(&self, sheet: &mut Sheet, area: Rect) {
        let survey = HandSurvey::of(&self.hand);
        let mut graph = Graph {
            bunches: self.bunches(&survey),
            hand: self.hand.bones(),
            extras: self.extras(),
            groups: &survey.groups,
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
