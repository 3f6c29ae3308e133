//! A message, a phase and a line of pseudocode for each step.
//!
//! A method of `None` is the construction for other rectangles, as in [`Steps::method`].

use triptych_core::trominoes::{
    Board, Corner, Method, Patch, Square, Steps, SubBoard, TrominoStep, size, why_impossible,
};
use triptych_core::{Message, msg};

use super::reason;
use crate::NarratedStep;

pub fn method_title(method: Method) -> Message {
    match method {
        Method::Calls => msg!("trominoes-method-calls"),
        Method::Levels => msg!("trominoes-method-levels"),
        Method::Induction => msg!("trominoes-method-induction"),
    }
}

pub fn pseudocode(method: Option<Method>) -> Message {
    match method {
        Some(Method::Calls) => msg!("trominoes-pseudocode-calls"),
        Some(Method::Levels) => msg!("trominoes-pseudocode-levels"),
        Some(Method::Induction) => msg!("trominoes-pseudocode-induction"),
        None => msg!("trominoes-pseudocode-strips"),
    }
}

/// The line of the [`pseudocode`] that a step carries out, from 0.
pub fn code_line(method: Option<Method>, step: &TrominoStep) -> usize {
    match step {
        TrominoStep::Start { .. } => 0,
        TrominoStep::Call { stack, .. } if stack.last().is_some_and(|call| call.patch.rows == 2) => 2,
        TrominoStep::BaseCase { .. } | TrominoStep::Impossible { .. } => 1,
        TrominoStep::Level { side: 4.., .. } | TrominoStep::Split { .. } => 2,
        TrominoStep::CentreTile { .. } | TrominoStep::Strip { .. } => 3,
        TrominoStep::Call { .. }
        | TrominoStep::Level { .. }
        | TrominoStep::SmallerBoards { .. }
        | TrominoStep::Core { .. } => 4,
        TrominoStep::CoreTile { .. } => 5,
        TrominoStep::Done { .. } => match method {
            Some(Method::Calls) => 7,
            Some(Method::Levels | Method::Induction) => 5,
            None => 6,
        },
    }
}

pub fn phase_title(step: &TrominoStep) -> Message {
    phase_name_and_title(step).1
}

/// These change at [`Steps::phase_starts`].
fn phase_name_and_title(step: &TrominoStep) -> (&'static str, Message) {
    match step {
        TrominoStep::Start { .. } => ("begin", msg!("trominoes-phase-plan")),
        TrominoStep::Call { stack, .. } if stack.len() > 1 => {
            let corner = corner_of(stack[1].patch);
            (corner.name(), msg!("trominoes-phase-quadrant", corner))
        }
        TrominoStep::Call { .. } | TrominoStep::CentreTile { .. } => ("centre", msg!("trominoes-phase-centre")),
        TrominoStep::Level { .. } => ("levels", method_title(Method::Levels)),
        TrominoStep::BaseCase { .. } => ("base-case", msg!("trominoes-phase-base-case")),
        TrominoStep::Split { .. } => ("split", msg!("trominoes-phase-split")),
        TrominoStep::SmallerBoards { .. } => ("smaller-boards", msg!("trominoes-phase-smaller-boards")),
        TrominoStep::Strip { .. } => ("strips", msg!("trominoes-phase-strips")),
        TrominoStep::Core { .. } | TrominoStep::CoreTile { .. } => ("core", msg!("trominoes-phase-core")),
        TrominoStep::Done { .. } | TrominoStep::Impossible { .. } => ("answer", msg!("trominoes-phase-answer")),
    }
}

/// Which quadrant of its parent a sub-board is.
fn corner_of(patch: Patch) -> Corner {
    Corner::new(patch.top & patch.rows != 0, patch.left & patch.cols != 0)
}

pub fn narrate(steps: &Steps, index: u64) -> NarratedStep<TrominoStep> {
    let step = steps.step(index);
    NarratedStep { phase: phase_name_and_title(&step).0, message: message(steps.board(), steps.method(), &step), step }
}

fn message(board: Board, method: Option<Method>, step: &TrominoStep) -> Message {
    let whole = || size(board.rows, board.cols);
    let half = || size(board.rows / 2, board.cols / 2);
    let size_and_origin = |patch: Patch| (size(patch.rows, patch.cols), Square::new(patch.top, patch.left));
    match *step {
        TrominoStep::Start { squares } => opening(board, method, squares),
        TrominoStep::Call { id: number, tile, ref stack } => {
            let call = stack[stack.len() - 1];
            let ((size, origin), hole, real) = (size_and_origin(call.patch), call.hole, Some(call.hole) == board.hole);
            match call.patch.rows {
                2 => msg!("trominoes-step-smallest-call", origin, hole, real, number),
                _ => msg!("trominoes-step-call", size, origin, hole, real, corner = tile.missing, number, tile),
            }
        }
        TrominoStep::Level { depth: 0, side: 2, .. } => msg!("trominoes-step-only-level"),
        TrominoStep::Level { depth: 0, .. } => msg!("trominoes-step-first-level", half = half()),
        TrominoStep::Level { side: 2, tiles, .. } => msg!("trominoes-step-last-level", boards = tiles),
        TrominoStep::Level { side, tiles, .. } => {
            let (size, half) = (size(side, side), size(side / 2, side / 2));
            msg!("trominoes-step-level", boards = tiles, size, smaller = 4 * tiles, half)
        }
        TrominoStep::BaseCase { tile, .. } => msg!("trominoes-step-base-case", tile),
        TrominoStep::Split { with_hole } => {
            msg!("trominoes-step-split", half = half(), size = whole(), corner = corner_of(with_hole))
        }
        TrominoStep::CentreTile { tile } => msg!("trominoes-step-centre-tile", tile),
        TrominoStep::SmallerBoards { .. } => msg!("trominoes-step-smaller-boards", half = half()),
        TrominoStep::Strip { patch, tiles, .. } => {
            let (size, origin) = size_and_origin(patch);
            msg!("trominoes-step-strip", size, origin, blocks = tiles / 2)
        }
        TrominoStep::Core { patch, tiles } => {
            let (size, origin) = size_and_origin(patch);
            msg!("trominoes-step-core", size, origin, tiles)
        }
        TrominoStep::CoreTile { id, tile } => msg!("trominoes-step-core-tile", number = id, tile),
        TrominoStep::Done { tiles } if method == Some(Method::Induction) && tiles > 1 => {
            msg!("trominoes-step-proved", size = whole(), tiles)
        }
        TrominoStep::Done { tiles } => msg!("trominoes-step-done", size = whole(), tiles),
        TrominoStep::Impossible { evidence } => msg!("trominoes-step-impossible").then(reason(board, evidence).message),
    }
}

fn opening(board: Board, method: Option<Method>, squares: u64) -> Message {
    let size = size(board.rows, board.cols);
    let facts = match board.hole {
        Some(hole) => msg!("trominoes-step-board-with-hole", size, hole, squares),
        None => msg!("trominoes-step-board", size, squares),
    };
    match (method, SubBoard::of(board)) {
        (Some(Method::Induction), Some(whole)) => msg!("trominoes-step-claim", order = whole.order).then(facts),
        (Some(_), _) => facts.then(msg!("trominoes-step-plan")),
        (None, _) if why_impossible(board).is_none() => facts.then(msg!("trominoes-step-plan-strips")),
        (None, _) => facts.then(msg!("trominoes-step-plan-check")),
    }
}
