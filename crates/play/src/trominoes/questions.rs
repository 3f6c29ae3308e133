//! What a learner predicts in the recursion: where a centre tile goes, and which sub-board comes next.

use triptych_core::trominoes::{Corner, Patch, Square, SubBoard, TrominoStep, size};
use triptych_core::{Message, msg};

use super::watch::READABLE_SIDE;
use super::{METHODS, SQUARE, Trominoes, spot_of};
use crate::puzzle::{Questions, Reply};

/// The topics.
const TILE: usize = 0;
const NEXT: usize = 1;

/// The calls that tile a 16 x 16 board, which have enough questions on both topics.
const CALLS: u64 = 85;

impl Trominoes {
    pub(super) fn all_questions(&self) -> Questions {
        let method = METHODS.iter().find(|method| method.1 == self.looks.method).map_or("", |method| method.0);
        let mut questions = Questions::new(method, SQUARE, self.board.cols);
        // Other boards are tiled by a search, which nobody can predict.
        let Some(whole) = SubBoard::of(self.board) else { return questions };
        // On a large board, the camera shows single squares only among the smallest calls.
        let is_readable = whole.side() <= READABLE_SIDE;
        let within = |square: Square, order: u32| {
            let mut call = whole;
            while call.order > order {
                call = call.quadrant(call.quadrant_of(square));
            }
            call
        };
        for step in 1..self.steps.len().min(CALLS + u64::from(whole.order.max(4) - 3)) {
            let call = match self.steps.step(step) {
                TrominoStep::Call { tile, stack, .. } => {
                    let call = within(tile.block, whole.order + 1 - stack.len() as u32);
                    if !is_readable && call.order > 3 {
                        continue;
                    }
                    // Any square of the whole board would be right for the second call.
                    if step > 2 && questions.allows(NEXT) {
                        ask_next(&mut questions, step, within(tile.block, call.order + 1), call);
                    }
                    // A 2 x 2 board has no centre tile, unless it is all there is to ask about.
                    if call.order == 1 && step > 1 {
                        continue;
                    }
                    call
                }
                TrominoStep::Level { side: side @ 4.., .. } if is_readable => {
                    // Across the board from the hole, where an earlier tile acts as the hole.
                    let last = whole.side() - 1;
                    within(Square::new(last - whole.taken.row, last - whole.taken.col), side.ilog2())
                }
                TrominoStep::BaseCase { tile, .. } if is_readable => within(tile.block, 1),
                TrominoStep::CentreTile { .. } if is_readable => whole,
                _ => continue,
            };
            if questions.allows(TILE) {
                ask_tile(&mut questions, step, call);
            }
        }
        questions
    }
}

fn origin(call: SubBoard) -> Square {
    Square::new(call.top, call.left)
}

fn board_name(call: SubBoard) -> Message {
    msg!("trominoes-ask-board", size = size(call.side(), call.side()), origin = origin(call))
}

fn ask_tile(questions: &mut Questions, step: u64, call: SubBoard) {
    let (tile, Patch { top, left, rows, cols }) = (call.centre_tile(), call.patch());
    let mut numbers = tile.squares().map(|square| questions.number(spot_of(square)));
    let reason = msg!("trominoes-ask-tile-why", hole = call.taken, corner = tile.missing, tile);
    let question = questions.add(step, msg!("trominoes-ask-tile", board = board_name(call), side = rows), reason);
    question.reply = Reply::Spots(Some(3));
    question.about = Some([origin(call), Square::new(top + rows - 1, left + cols - 1)].map(spot_of));
    question.accept(&mut numbers);
}

/// The quadrants of `parent` may be tiled in any order, so each that is left is right.
fn ask_next(questions: &mut Questions, step: u64, parent: SubBoard, call: SubBoard) {
    let numbers = Corner::ALL.map(|corner| questions.number(spot_of(origin(parent.quadrant(corner)))));
    let reason = msg!("trominoes-ask-next-why", parent = board_name(parent), board = board_name(call));
    let question = questions.add(step, msg!("trominoes-ask-next"), reason);
    (question.reply, question.taken) = (Reply::Spot { side: call.side() }, Some(board_name(call).into()));
    for &number in &numbers[parent.quadrant_of(origin(call)) as usize..] {
        question.accept(&mut [number]);
    }
}
