//! Judges someone's own tiles, from the rules alone.

use super::{Board, Square, Tromino};
use crate::{Result, Verdict};

/// Three [row, column] pairs that are offered as a tile. They may be anywhere, and in any shape.
pub type Attempt = [[i64; 2]; 3];

impl From<Tromino> for Attempt {
    fn from(tile: Tromino) -> Self {
        tile.squares().map(|square| [square.row.into(), square.col.into()])
    }
}

/// The first rule broken. `at` and `other` are indices into the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    OffBoard { at: u32, square: [i64; 2] },
    NotAnL { at: u32 },
    OnHole { at: u32, square: Square },
    Overlap { at: u32, other: u32, square: Square },
}

/// `Incomplete` counts the squares that are left. Refuses a board too large to hold.
pub fn check_tiling(board: Board, tiles: &[Attempt]) -> Result<Verdict<Fault>> {
    let mut covered = vec![false; board.held_area()?];
    for (at, tile) in (0..).zip(tiles) {
        let on_board =
            |&[row, col]: &[i64; 2]| (0..board.rows.into()).contains(&row) && (0..board.cols.into()).contains(&col);
        if let Some(&square) = tile.iter().find(|square| !on_board(square)) {
            return Ok(Verdict::Wrong(Fault::OffBoard { at, square }));
        }
        // Three different squares that all touch, by an edge or a corner, lie in one 2 x 2 block.
        let touch = |a: [i64; 2], b: [i64; 2]| a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])) == 1;
        if !(touch(tile[0], tile[1]) && touch(tile[1], tile[2]) && touch(tile[2], tile[0])) {
            return Ok(Verdict::Wrong(Fault::NotAnL { at }));
        }
        for place in tile {
            let square = Square::new(place[0] as u32, place[1] as u32);
            if Some(square) == board.hole {
                return Ok(Verdict::Wrong(Fault::OnHole { at, square }));
            }
            if std::mem::replace(&mut covered[(square.row * board.cols + square.col) as usize], true) {
                let other = tiles.iter().take_while(|earlier| !earlier.contains(place)).count() as u32;
                return Ok(Verdict::Wrong(Fault::Overlap { at, other, square }));
            }
        }
    }
    Ok(match board.to_cover() as u32 - 3 * tiles.len() as u32 {
        0 => Verdict::Correct,
        left => Verdict::Incomplete { left },
    })
}
