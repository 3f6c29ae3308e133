//! Tiles any rectangle that can be tiled.

use super::exact_cover::tile_small;
use super::{Board, Corner, Patch, Square, SubBoard, Tiling, Tromino, TrominoEvidence, fill_bands, why_impossible};
use crate::Result;

/// A tiling in time linear in the area, or why there is none. A 2^n square with a hole gets the recursion's tiling.
pub fn tile_rectangle(board: Board) -> Result<std::result::Result<Tiling, TrominoEvidence>> {
    let area = board.held_area()?;
    let count = (board.to_cover() / 3) as u32;
    if let Some(whole) = SubBoard::of(board) {
        let mut cells = Vec::with_capacity(area);
        fill_bands(whole, &mut |band| cells.extend_from_slice(band));
        return Ok(Ok(Tiling { board, cells, count }));
    }
    Ok(Construction::of(board).map(|construction| {
        let mut tiling = Tiling { board, cells: vec![0; area], count: 0 };
        for strip in &construction.strips {
            strip.lay(&mut tiling);
        }
        construction.core_tiles.iter().for_each(|&tile| tiling.lay(tile));
        tiling
    }))
}

/// A patch that is filled with equal blocks of two tiles each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    pub patch: Patch,
    /// Whether the blocks have 3 rows and 2 columns, or else 2 rows and 3 columns.
    pub upright: bool,
}

impl Strip {
    fn of(patch: Patch) -> Option<Self> {
        let upright = !(patch.rows.is_multiple_of(2) && patch.cols.is_multiple_of(3));
        (!upright || patch.rows.is_multiple_of(3) && patch.cols.is_multiple_of(2)).then_some(Strip { patch, upright })
    }

    pub fn tile_count(self) -> u64 {
        u64::from(self.patch.rows) * u64::from(self.patch.cols) / 3
    }

    fn lay(self, tiling: &mut Tiling) {
        let Patch { top, left, rows, cols } = self.patch;
        let (tall, wide) = if self.upright { (3, 2) } else { (2, 3) };
        for row in (top..top + rows).step_by(tall as usize) {
            for col in (left..left + cols).step_by(wide as usize) {
                tiling.lay(Tromino { block: Square::new(row, col), missing: Corner::BottomRight });
                tiling.lay(Tromino { block: Square::new(row + tall - 2, col + wide - 2), missing: Corner::TopLeft });
            }
        }
    }
}

/// How a rectangle is tiled: strips of 2 x 3 blocks are peeled off its sides, and a small core is left for a search.
///
/// Each peel leaves a board that [`why_impossible`] allows, and is as wide as can be. So there are only a few strips,
/// the core is at most 11 a side, and the cost does not depend on the board. Tiles are numbered strip by strip and
/// then through the core. Seen from afar, the strips and the core are all that there is to draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Construction {
    pub strips: Vec<Strip>,
    /// Holds the hole, if there is one. It has no squares if the strips take everything.
    pub core: Patch,
    pub core_tiles: Vec<Tromino>,
}

impl Construction {
    pub fn of(board: Board) -> std::result::Result<Self, TrominoEvidence> {
        why_impossible(board).map_or(Ok(()), Err)?;
        let (mut strips, mut core) = (Vec::new(), board.patch());
        while let Some((peeled, rest)) = peel(core, board.hole) {
            strips.extend(peeled);
            core = rest;
        }
        let mut core_tiles = tile_small(as_board(core, board.hole));
        for tile in &mut core_tiles {
            tile.block = Square::new(core.top + tile.block.row, core.left + tile.block.col);
        }
        Ok(Construction { strips, core, core_tiles })
    }
}

fn as_board(patch: Patch, hole: Option<Square>) -> Board {
    let hole = hole.map(|hole| Square::new(hole.row - patch.top, hole.col - patch.left));
    Board { rows: patch.rows, cols: patch.cols, hole }
}

/// The strips that one side of `core` can give up, and what is left of it.
fn peel(core: Patch, hole: Option<Square>) -> Option<(Vec<Strip>, Patch)> {
    for (sideways, from_end) in [(false, false), (false, true), (true, false), (true, true)] {
        let turn = |patch: Patch| if sideways { patch.transposed() } else { patch };
        let frame = turn(core);
        let room = match hole.map(|hole| if sideways { hole.col } else { hole.row }) {
            None => frame.rows,
            Some(row) if from_end => frame.top + frame.rows - 1 - row,
            Some(row) => row - frame.top,
        };
        // What may be peeled repeats every 6 rows, once the rest is past the narrow exceptions.
        for rows in (2..=room).rev().take(18) {
            let left_over = frame.rows - rows;
            let (top, rest_top) =
                if from_end { (frame.top + left_over, frame.top) } else { (frame.top, frame.top + rows) };
            let rest = turn(Patch { top: rest_top, rows: left_over, ..frame });
            if let Some(strips) = strips_of(turn(Patch { top, rows, ..frame }))
                && (left_over == 0 || why_impossible(as_board(rest, hole)).is_none())
            {
                return Some((strips, rest));
            }
        }
    }
    None
}

/// One strip, or two where a side is a multiple of 6 and the other is odd.
fn strips_of(patch: Patch) -> Option<Vec<Strip>> {
    let Patch { top, left, rows, cols } = patch;
    if rows < 2 || cols < 2 {
        return None;
    }
    let parts = match Strip::of(patch) {
        Some(strip) => return Some(vec![strip]),
        None if cols.is_multiple_of(6) => [Patch { rows: 3, ..patch }, Patch { top: top + 3, rows: rows - 3, ..patch }],
        None if rows.is_multiple_of(6) => {
            [Patch { cols: 3, ..patch }, Patch { left: left + 3, cols: cols - 3, ..patch }]
        }
        None => return None,
    };
    parts.into_iter().map(Strip::of).collect()
}
