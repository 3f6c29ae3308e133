//! The answer, the key, and the names of things in the picture.

use triptych_core::phrase::{grouped, number};
use triptych_core::trominoes::{Board, Construction, PLAYABLE_SIDE, Patch, Square, SubBoard, hole_allowed};

use super::{counted, size};

pub const HOLE_WANTED: &str = "a row and a column such as “3,4”, or “none”";
pub const ONLY_POWERS_ARE_LARGER: &str = "Only a 2ⁿ × 2ⁿ board with a hole may be larger.";

/// In the order of `Corner::ALL`.
pub const CORNERS: [&str; 4] = ["top left", "top right", "bottom left", "bottom right"];
pub const KEY_SMALLEST: &str = "tiles of 2 × 2 boards";
pub const KEY_CENTRES: &str = "centre tiles";
pub const KEY_APART: &str = "neighbours differ";
pub const KEY_ALLOWED: &str = "shaded: a hole is allowed";
pub const KEY_NONE_ALLOWED: &str = "No hole is allowed anywhere on a board of this size.";
pub const ZOOM_FOR_SQUARES: &str = "Zoom in to see the squares";
pub const ZOOM_FOR_NUMBERS: &str = "Zoom in to see the tile numbers";
pub const CALL_STACK: &str = "Call stack, latest first";
pub const TILES_LAID: &str = "Tiles laid";

pub fn headline(board: Board, possible: bool) -> String {
    match (possible, board.to_cover() / 3) {
        (false, _) => "No tiling exists".into(),
        (_, 0) => "No tile is needed".into(),
        (_, tiles) => format!("Covered with {}", counted(tiles, "tile")),
    }
}

pub fn by_recursion(whole: SubBoard) -> String {
    match whole.order {
        0 => "The board has one square, and that is the hole.".into(),
        1 => "Wherever the hole of a 2 × 2 board is, the other three squares form an L.".into(),
        _ => format!(
            "One tile at the centre takes a square from each quadrant that has no hole. That leaves four {} boards, \
             each lacking one square, and they are tiled in the same way.",
            size(whole.side() / 2, whole.side() / 2),
        ),
    }
}

pub fn by_strips(built: &Construction) -> String {
    let (strips, core) = (counted(built.strips.len() as u64, "strip"), size(built.core.rows, built.core.cols));
    match (built.strips.is_empty(), built.core_tiles.is_empty()) {
        (true, _) => "No strip of 2 × 3 blocks can come off this board, so a search found the tiling.".into(),
        (_, true) => format!("Two tiles make a 2 × 3 block, and such blocks fill the board in {strips}."),
        _ => format!(
            "Two tiles make a 2 × 3 block, and such blocks fill {strips}. A search tiled the {core} core that is left."
        ),
    }
}

pub fn tilings(digits: &str) -> String {
    match digits {
        "1" => "This is its only tiling.".into(),
        _ => format!("It has {} tilings in all.", grouped(digits)),
    }
}

pub fn too_large_to_play(board: Board) -> String {
    format!(
        "A board of {} is too large to tile by hand. Choose one of at most {}, which is n = {}.",
        size(board.rows, board.cols),
        size(PLAYABLE_SIDE, PLAYABLE_SIDE),
        PLAYABLE_SIDE.ilog2(),
    )
}

pub fn hole_moved(hole: Square) -> String {
    format!("The hole is now at {hole}.")
}

/// The colours repeat after six depths.
pub fn key_depth(depth: u32, order: u32) -> String {
    let later = if depth + 6 < order { format!(", {}…", depth + 6) } else { String::new() };
    format!("{}{depth}{later}", if depth == 0 { "depth " } else { "" })
}

pub fn key_orientation(missing: u8) -> String {
    format!("gap {}", CORNERS[usize::from(missing)])
}

pub fn piece(patch: Patch, is_strip: bool) -> String {
    format!("{} {}", size(patch.rows, patch.cols), if is_strip { "strip" } else { "core" })
}

pub fn large_ls(grain: u32) -> String {
    format!("Each L is {}", counted(1 << (2 * grain), "tile"))
}

pub fn call(patch: Patch) -> String {
    format!("{} at {}", size(patch.rows, patch.cols), Square::new(patch.top, patch.left))
}

pub fn laid_of(laid: u64, board: Board) -> String {
    format!("{} of {}", number(laid), number(board.to_cover() / 3))
}

pub fn laid(tiles: u64, finished: bool) -> String {
    format!("It {} {}.", if finished { "is covered with" } else { "holds" }, counted(tiles, "tile"))
}

pub fn description(board: Board, state: &str) -> String {
    let hole = board.hole.map_or("no hole".into(), |hole| format!("a hole at {hole}"));
    format!("A board of {} with {hole}. {state}", size(board.rows, board.cols))
}

/// `shaded` says whether the squares where a hole is allowed are shown.
pub fn square_name(board: Board, square: Square, tile: Option<u64>, marked: bool, shaded: bool) -> String {
    let holds = match tile {
        Some(id) => format!("tile {}", number(id)),
        None if board.has(square) => "empty".into(),
        None => "the hole".into(),
    };
    let mark = if marked { ", marked" } else { "" };
    let shade = if shaded && hole_allowed(board.rows, board.cols, square) { ", a hole is allowed" } else { "" };
    format!("Row {}, column {}: {holds}{mark}{shade}", square.row, square.col)
}
