//! The methods in words: a sentence for each step, and the line of pseudocode that it carries out.
//!
//! A method of `None` is the construction for other rectangles, as in [`Steps::method`].

use triptych_core::phrase::number;
use triptych_core::trominoes::{Board, Corner, Method, Patch, Square, Steps, SubBoard, TrominoStep, why_impossible};

use super::{CORNERS, counted, reason, size, squares_of};
use crate::Told;

pub fn method_title(method: Option<Method>) -> &'static str {
    match method {
        Some(Method::Calls) => "Call by call",
        Some(Method::Levels) => "Level by level",
        Some(Method::Induction) => "Proof by induction",
        None => "Strips and a core",
    }
}

/// At most 10 lines of at most 44 characters. Leading spaces are the indent.
pub fn pseudocode(method: Option<Method>) -> &'static [&'static str] {
    match method {
        Some(Method::Calls) => &[
            "tile(board, hole):",
            "  if the board is 2 × 2:",
            "    lay a tile round the hole; stop",
            "  cut the board into four quadrants",
            "  a centre tile gives all a hole",
            "  for each quadrant Q:",
            "    tile(Q, the hole of Q)",
            "the board is covered",
        ],
        Some(Method::Levels) => &[
            "start with one board: the whole",
            "while boards are larger than 2 × 2:",
            "  lay a centre tile on each board",
            "  cut each board into four",
            "lay one tile on each 2 × 2 board",
            "the board is covered",
        ],
        Some(Method::Induction) => &[
            "claim: 2ⁿ with a hole can be tiled",
            "base: one tile covers a 2 × 2 board",
            "step: cut the board into quadrants",
            "  lay a tile at the centre",
            "  now all four have a hole",
            "so the claim holds for every n",
        ],
        None => &[
            "check the board's area and shape",
            "if no tiling exists: say why; stop",
            "while a strip can be spared:",
            "  fill it with 2 × 3 blocks",
            "search the core that is left",
            "lay the tiles that were found",
            "the board is covered",
        ],
    }
}

/// An index into [`pseudocode`].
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
        TrominoStep::Done { .. } => pseudocode(method).len() - 1,
    }
}

pub fn phase_title(step: &TrominoStep) -> &'static str {
    phase_words(step).1
}

/// The stable name, and the title. These change at [`Steps::phase_starts`].
fn phase_words(step: &TrominoStep) -> (&'static str, &'static str) {
    match step {
        TrominoStep::Start { .. } => ("begin", "The plan"),
        TrominoStep::Call { stack, .. } if stack.len() > 1 => match corner_of(stack[1].patch) {
            Corner::TopLeft => ("top-left", "The top left quadrant"),
            Corner::TopRight => ("top-right", "The top right quadrant"),
            Corner::BottomLeft => ("bottom-left", "The bottom left quadrant"),
            Corner::BottomRight => ("bottom-right", "The bottom right quadrant"),
        },
        TrominoStep::Call { .. } | TrominoStep::CentreTile { .. } => ("centre", "The centre tile"),
        TrominoStep::Level { .. } => ("levels", "Level by level"),
        TrominoStep::BaseCase { .. } => ("base-case", "The base case"),
        TrominoStep::Split { .. } => ("split", "Cut into quadrants"),
        TrominoStep::SmallerBoards { .. } => ("smaller-boards", "Four smaller boards"),
        TrominoStep::Strip { .. } => ("strips", "Peel off strips"),
        TrominoStep::Core { .. } | TrominoStep::CoreTile { .. } => ("core", "Tile the core"),
        TrominoStep::Done { .. } | TrominoStep::Impossible { .. } => ("answer", "The outcome"),
    }
}

/// Which quadrant of its parent a sub-board is.
fn corner_of(patch: Patch) -> Corner {
    Corner::new(patch.top & patch.rows != 0, patch.left & patch.cols != 0)
}

fn corner_name(corner: Corner) -> &'static str {
    CORNERS[corner as usize]
}

/// `4 × 6 strip at (0, 2)`.
fn placed(patch: Patch, noun: &str) -> String {
    format!("{} {noun} at {}", size(patch.rows, patch.cols), Square::new(patch.top, patch.left))
}

pub fn tell(steps: &Steps, index: u64) -> Told<TrominoStep> {
    let step = steps.step(index);
    Told { phase: phase_words(&step).0, message: sentence(steps.board(), steps.method(), &step), step }
}

fn sentence(board: Board, method: Option<Method>, step: &TrominoStep) -> String {
    let whole = size(board.rows, board.cols);
    let half = size(board.rows / 2, board.cols / 2);
    match step {
        TrominoStep::Start { squares } => opening(board, method, *squares),
        TrominoStep::Call { id, tile, stack } => {
            let (id, call) = (number(*id), stack[stack.len() - 1]);
            let (name, gap) =
                (placed(call.patch, "board"), if Some(call.hole) == board.hole { "hole" } else { "stand-in hole" });
            if call.patch.rows == 2 {
                return format!("The {name} has three squares beside its {gap} {}. Tile {id} covers them.", call.hole);
            }
            format!(
                "The {name} has its {gap} {} in the {} quadrant. Tile {id} covers {}, which act as holes for the other three.",
                call.hole,
                corner_name(tile.missing),
                squares_of(*tile),
            )
        }
        TrominoStep::Level { depth: 0, side: 2, .. } => "One tile covers the three squares beside the hole.".into(),
        TrominoStep::Level { depth: 0, .. } => {
            format!("Lay one tile at the centre. That leaves four {half} boards, each with one square taken.")
        }
        TrominoStep::Level { side: 2, tiles, .. } => {
            format!("Each of the {} boards of 2 × 2 has three squares left, so one tile finishes it.", number(*tiles))
        }
        TrominoStep::Level { side, tiles, .. } => format!(
            "Lay a tile at the centre of each of the {} boards of {}. That leaves {} boards of {}, each with one square taken.",
            number(*tiles),
            size(*side, *side),
            number(4 * tiles),
            size(side / 2, side / 2),
        ),
        TrominoStep::BaseCase { tile, .. } => format!(
            "Base case: wherever the hole of a 2 × 2 board is, the other three squares form an L. Here they are {}.",
            squares_of(*tile),
        ),
        TrominoStep::Split { with_hole } => format!(
            "Suppose that every {half} board with a hole can be tiled. Cut the {whole} board into four of that size: \
             only the {} one has a hole.",
            corner_name(corner_of(*with_hole)),
        ),
        TrominoStep::CentreTile { tile } => {
            format!("Lay one tile on {}. It takes one square from each quadrant that has no hole.", squares_of(*tile))
        }
        TrominoStep::SmallerBoards { .. } => {
            format!(
                "Now each quadrant is a board of {half} that lacks one square, and we supposed that those can be tiled."
            )
        }
        TrominoStep::Strip { patch, tiles, .. } => format!(
            "Two tiles make a 2 × 3 block. Fill the {} with {}.",
            placed(*patch, "strip"),
            counted(tiles / 2, "such block"),
        ),
        TrominoStep::Core { patch, tiles } => format!(
            "What is left is the {}. Taking a strip off it would leave a board with no tiling, but it is small, so a \
             search finds its {}.",
            placed(*patch, "core"),
            counted(*tiles, "tile"),
        ),
        TrominoStep::CoreTile { id, tile } => format!("Lay tile {} on {}.", number(*id), squares_of(*tile)),
        TrominoStep::Done { tiles: 0 } => "There is only the hole, so no tile is needed.".into(),
        TrominoStep::Done { tiles } if method == Some(Method::Induction) && *tiles > 1 => format!(
            "So the {whole} board can be tiled, with {}. The same step leads from 2 × 2 to 4 × 4, and from each size \
             to the next, so the claim holds for every n.",
            counted(*tiles, "tile"),
        ),
        TrominoStep::Done { tiles } => format!("The {whole} board is covered, with {}.", counted(*tiles, "tile")),
        TrominoStep::Impossible { evidence } => format!("There is no tiling. {}", reason(board, *evidence).message),
    }
}

fn opening(board: Board, method: Option<Method>, squares: u64) -> String {
    let hole = board.hole.map_or("no hole".into(), |hole| format!("its hole at {hole}"));
    let facts =
        format!("The {} board has {hole}, and {} to cover.", size(board.rows, board.cols), counted(squares, "square"));
    match (method, SubBoard::of(board)) {
        (Some(Method::Induction), Some(whole)) => {
            format!("Claim: every 2ⁿ × 2ⁿ board with one hole can be tiled. Here n is {}. {facts}", whole.order)
        }
        (Some(_), _) => format!("{facts} The plan is to turn it into smaller boards of the same kind."),
        (None, _) => format!(
            "{facts} The recursion does not apply. {}",
            match why_impossible(board) {
                None =>
                    "A board of this shape can be tiled: fill strips along its edges, then search the small core that is left.",
                Some(_) => "First check whether it can be tiled at all.",
            }
        ),
    }
}
