//! The picture in each mode.

mod bone;
mod graph;
mod key;
mod play;
mod review;
mod sheet;
mod solve;
mod track;
mod tray;
mod watch;

use triptych_core::dominoes::{Bone, DominoEvidence, End, HandSurvey, Laid, Tally};
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Rect, Scene, Spot};

use super::Dominoes;
use super::target::Target;
use super::walking::copy_in;
use super::wording::picture::description;
use crate::puzzle::{Context, Frame, Item, Mode, Part, Picture};
use bone::Face;
use graph::Graph;
use sheet::{CAPTION, LARGEST_SIDE, Sheet};
use tray::Loose;

impl Picture for Dominoes {
    fn draw(&mut self, frame: &Frame, scene: &mut Scene) {
        let mut area = scene.view.grown(if scene.view.width < 480.0 { -8.0 } else { -16.0 });
        // A figure is cut to its content, which a tall canvas would only spread apart.
        let [_, enough] = self.figure_size(&frame.context);
        if frame.figure && area.width > 2.0 * enough {
            area.height = area.height.min(enough);
        }
        let (mut pages, words, context) = (self.pages, self.words.clone(), &frame.context);
        let pointed = frame.pointed.map(Target::of);
        let mut sheet = Sheet {
            scene,
            pages: &mut pages,
            pointed,
            figure: frame.figure,
            drawn: Tally::default(),
            translate: context.translate,
            words: &words,
            highlight: frame.highlight,
            legend: context.shows(Part::Legend),
            fills: !(frame.figure && context.mode == Mode::Play && self.position.chain.is_empty()),
            moment: match (context.mode, &self.run) {
                (Mode::Watch, Some(run)) => run.steps.position(),
                (Mode::Play, _) => 4 * self.position.chain.len() as u32 + u32::from(frame.hint_grade),
                _ => 0,
            },
        };
        match (context.mode, &self.run) {
            (Mode::Watch, Some(run)) => self.draw_step(&mut sheet, area, run, context),
            (Mode::Play, _) => self.draw_game(&mut sheet, area, frame),
            _ => self.draw_answer(&mut sheet, area, context),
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
            Target::Edge(bone, lane) => {
                let used = playing && copy_in(&self.swaps, bone, position.dealt[bone], lane) < position.laid[bone];
                msg!("dominoes-name-edge", domino = self.words.bone(bone), used)
            }
            Target::InHand(domino) | Target::InSet(domino) => {
                msg!("dominoes-name-in-hand", domino, count = position.dealt[domino])
            }
            Target::Value(value) => {
                let ends = |other| position.dealt[Bone(value, other)] * if other == value { 2 } else { 1 };
                let run = self.run.as_ref().filter(|_| context.mode == Mode::Watch);
                let so_far = run.and_then(|run| run.now.degrees.get(usize::from(value)).copied());
                let degree = so_far.unwrap_or_else(|| (0..=self.rules().max_pips).map(ends).sum());
                let name =
                    msg!("dominoes-name-vertex", value = self.words.labelled(value), degree, odd = degree % 2 == 1);
                if playing && self.here() == Some(value) { msg!("dominoes-name-here", name) } else { name }
            }
            Target::Slot(end) => match position.open(end) {
                Some(value) => msg!("dominoes-name-end", first = end == End::Left, value),
                None => msg!("dominoes-name-first-place"),
            },
            Target::Turn(_, true) => msg!("dominoes-next-page"),
            Target::Turn(_, false) => msg!("dominoes-previous-page"),
        }
    }

    fn item(&self, spot: Spot, _context: &Context) -> Option<Item> {
        let target = Target::of(spot);
        if let Target::Value(value) = target {
            return Some(Item::Value(value.into()));
        }
        let bone = target.bone()?.sorted();
        let Bone(a, b) = *self.hand.bones().iter().find(|own| own.sorted() == bone).unwrap_or(&bone);
        Some(Item::Bone([a.into(), b.into()]))
    }

    fn item_name(&self, item: &Item, context: &Context) -> Option<Message> {
        let extras = if context.mode != Mode::Play && context.shows(Part::Answer) { self.extras() } else { &[] };
        for bone in [self.hand.bones(), extras].concat() {
            for Bone(a, b) in [bone, bone.turned()] {
                match *item {
                    Item::Value(value) if value == u32::from(a) => {
                        return Some(msg!("dominoes-item-value", value = self.words.labelled(a)));
                    }
                    Item::Bone(ends) if ends == [u32::from(a), u32::from(b)] => {
                        return Some(msg!(
                            "dominoes-item-bone",
                            domino = self.words.bone(bone),
                            graph = self.words.graph
                        ));
                    }
                    _ => {}
                }
            }
        }
        None
    }

    fn figure_size(&self, context: &Context) -> [f32; 2] {
        // Room for every bone of the largest set at a legible size; a longer chain shows its first page.
        let rows = (self.hand.bones().len().min(400) / 16) as f32;
        match context.mode {
            _ if self.words.graph => [480.0 + 30.0 * rows, 340.0 + 30.0 * rows],
            Mode::Play if self.position.open(End::Left).is_none() => [720.0, 150.0 + 60.0 * rows],
            Mode::Solve if self.own_chain().is_some() => [560.0 + 20.0 * rows, 280.0 + 30.0 * rows],
            _ => [760.0 + 20.0 * rows, 340.0 + 30.0 * rows],
        }
    }
}

/// The areas for the bones and for the graph. Either takes the whole area if the other is not shown. `row` is the length
/// of the bones if they are just one row, and otherwise 0.
fn beside_graph(area: Rect, row: usize, sheet: &Sheet, context: &Context) -> (Rect, Rect) {
    /// A graph that has this height gains little from more.
    const TALL: f32 = 280.0;
    if sheet.words.graph || !context.shows(Part::Graph) {
        return (area, area);
    }
    let side = (area.width / (2 * row.max(1)) as f32).min(sheet.largest(LARGEST_SIDE));
    let straight = ((1..=8).contains(&row) && side >= 28.0).then_some(CAPTION + 1.2 * side + 6.0);
    // Half of a phone's width has no room for the key, but in a game the trays leave too little height.
    let is_wide = area.width >= area.height * 1.15 && (area.width >= 440.0 || context.mode == Mode::Play);
    if is_wide && straight.is_none_or(|height| area.height - height < TALL) {
        let (share, spare) = if sheet.words.names.is_empty() { (0.45, 20.0) } else { (0.56, 120.0) };
        let (bones, graph) = area.cut_left(area.width - (area.width * share).min(area.height + spare));
        (Rect { width: bones.width * 0.95, ..bones }, graph)
    } else {
        let share = if context.show.names(Part::Hand) && context.shows(Part::Chain) { 0.56 } else { 0.38 };
        let (bones, graph) = area.cut_top(straight.unwrap_or(area.height).min(area.height * share));
        (bones, graph.cut_top(0.02 * graph.height).1)
    }
}

fn ends_of(bones: &[Bone]) -> Vec<u8> {
    let mut ends = Vec::new();
    for bone in bones {
        ends.extend([bone.0, bone.1]);
    }
    ends
}

/// The extras of a chain, which has each bone with whether it is one.
fn extras_in(chain: &[(Bone, bool)]) -> Vec<Bone> {
    chain.iter().filter(|(_, extra)| *extra).map(|&(bone, _)| bone).collect_vec()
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

    /// `left` has the bones that are not in the chain. A graph has all of them, wherever the walk has been.
    fn describe(&self, sheet: &mut Sheet, chain: &[(Bone, bool)], left: &[Bone]) {
        let left = if self.words.graph { self.hand.bones() } else { left };
        sheet.scene.description = sheet.text(description(&self.words, chain, left));
    }

    /// The hand's graph with someone's own walk on it, and with nothing of the answer. `more` are further values to show.
    fn graph_of_walk<'a>(&'a self, walk: &[Bone], extras: &'a [Bone], more: &[u8]) -> Graph<'a> {
        Graph {
            bunches: self.in_bunches(&[HandSurvey::of(&self.hand).groups, vec![more.to_vec()]].concat(), &[]),
            hand: self.hand.bones(),
            extras,
            used: walk.to_vec(),
            walk: walk.to_vec(),
            ..Graph::default()
        }
    }

    /// Every value that the graph will show, bunched by island or by component, so that their areas do not overlap.
    /// Beside the chain they follow it, which leaves few edges crossing.
    fn bunches(&self, survey: &HandSurvey, context: &Context) -> Vec<Vec<u8>> {
        let chain = self.solution.answer.as_ref().filter(|_| context.shows(Part::Chain));
        let sets = [self.islands(), &survey.groups, &[ends_of(self.extras())]].concat();
        self.in_bunches(&sets, chain.map_or(&[], |answer| &answer.chain))
    }

    /// Each value goes with the first set that has it, in the order of `chain`, or else from the lowest up.
    fn in_bunches(&self, sets: &[Vec<u8>], chain: &[Laid]) -> Vec<Vec<u8>> {
        let mut order = Vec::new();
        for laid in chain.iter().take(600) {
            order.extend([laid.bone.0, laid.bone.1]);
        }
        order.extend(0..=self.rules().max_pips);
        let (mut seen, mut bunches) = ([false; 32], Vec::new());
        for values in sets {
            let mut bunch = order.clone();
            bunch.retain(|value| values.contains(value) && !std::mem::replace(&mut seen[usize::from(*value)], true));
            if !bunch.is_empty() {
                bunches.push(bunch);
            }
        }
        bunches
    }
}
