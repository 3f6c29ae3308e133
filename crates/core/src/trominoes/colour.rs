//! Greedy graph colouring of any tiling, whole or partial, in which tiles that share an edge differ.

use super::{Square, Tiling};

/// Colours run from 0 to one below this.
pub const COLOURS: u8 = 6;

const NONE: u8 = 31;

/// The colour of tile `id` at `id - 1`, in time linear in the area.
///
/// Tiles take the lowest free colour in reading order of their first squares. At most five neighbours come earlier,
/// so six colours always do; four are usual.
pub fn colours(tiling: &Tiling) -> Vec<u8> {
    let mut colours = vec![NONE; tiling.count as usize];
    for (square, &id) in tiling.board.patch().squares().zip(&tiling.cells) {
        if id > 0 && colours[id as usize - 1] == NONE {
            colours[id as usize - 1] = lowest_free(tiling, &colours, square);
        }
    }
    colours
}

/// As [`colours`], but laying one more tile leaves the others as they were, unless all six colours already surround it.
pub fn colours_as_laid(tiling: &Tiling) -> Vec<u8> {
    let mut so_far = vec![NONE; tiling.count as usize];
    for (at, tile) in tiling.tiles().into_iter().enumerate() {
        so_far[at] = lowest_free(tiling, &so_far, tile.squares()[0]);
        if so_far[at] >= COLOURS {
            return colours(tiling);
        }
    }
    so_far
}

/// The lowest colour that no neighbour has, for the tile whose first square in reading order is `first`.
fn lowest_free(tiling: &Tiling, colours: &[u8], first: Square) -> u8 {
    let id = tiling.id_at(first);
    let id_at = |down: i32, along: i32| {
        tiling.id_at(Square::new(first.row.wrapping_add_signed(down), first.col.wrapping_add_signed(along)))
    };
    let mut used = 0u32;
    for (down, along) in [(0, 0), (0, 1), (1, -1), (1, 0), (1, 1)] {
        if id_at(down, along) == id {
            for other in
                [id_at(down - 1, along), id_at(down, along - 1), id_at(down, along + 1), id_at(down + 1, along)]
            {
                used |= other.checked_sub(1).map_or(0, |at| 1 << colours[at as usize]);
            }
        }
    }
    used.trailing_ones() as u8
}
