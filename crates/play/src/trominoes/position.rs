//! The tiles that a learner has placed, and the moves that change them, which state strings hold for ever:
//!
//! | Move | Meaning |
//! | --- | --- |
//! | `put 3,4 se` | Lay a tile with its elbow on (3, 4) and its arms to the south and east; or `sw`, `nw`, `ne`. |
//! | `turn 3,4 sw` | Turn the tile whose elbow is on (3, 4), so that its arms point that way. |
//! | `take 3,4` | Take off the tile that covers (3, 4). |
//! | `impossible` | Claim that the board has no tiling. Any other move withdraws a false claim. |

use triptych_core::trominoes::{Board, Corner, PLAYABLE_SIDE, Square, Tromino};
use triptych_core::{Message, msg};

use super::squares::{read_square, written};

pub const CLAIM: &str = "impossible";
/// In the order of [`Corner::ALL`].
const WAYS: [&str; 4] = ["nw", "ne", "sw", "se"];

/// A tile as a player holds it, which may stick out of the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Pose {
    pub elbow: Square,
    /// The corner of the elbow that lies between the arms.
    pub way: Corner,
}

impl From<Tromino> for Pose {
    fn from(tile: Tromino) -> Self {
        Pose { elbow: Corner::ALL[3 - tile.missing as usize].offset(tile.block, 1), way: tile.missing }
    }
}

impl Pose {
    /// `None` if it sticks out at the top or the left.
    pub fn tile(self) -> Option<Tromino> {
        let back = Corner::ALL[3 - self.way as usize].offset(Square::new(0, 0), 1);
        let block = Square::new(self.elbow.row.checked_sub(back.row)?, self.elbow.col.checked_sub(back.col)?);
        Some(Tromino { block, missing: self.way })
    }

    /// A quarter clockwise about the elbow.
    pub fn turned(self) -> Pose {
        Pose { way: Corner::ALL[[1, 3, 0, 2][self.way as usize]], ..self }
    }

    /// As a move, whose `verb` is `put` or `turn`.
    pub fn written(self, verb: &str) -> String {
        format!("{verb} {} {}", written(self.elbow), WAYS[self.way as usize])
    }

    /// What follows the verb.
    pub fn read(text: &str) -> Option<Pose> {
        let (elbow, way) = text.split_once(' ')?;
        Some(Pose { elbow: read_square(elbow)?, way: Corner::ALL[WAYS.iter().position(|&known| known == way)?] })
    }
}

/// Why a tile cannot go somewhere.
#[derive(Clone, Copy)]
pub enum Misfit {
    OffBoard,
    OnHole(Square),
    Overlap(Square),
}

impl Misfit {
    fn message(self) -> Message {
        match self {
            Misfit::OffBoard => msg!("trominoes-would-stick-out"),
            Misfit::OnHole(square) => msg!("trominoes-would-cover-hole", square),
            Misfit::Overlap(square) => msg!("trominoes-would-overlap", square),
        }
    }
}

#[derive(Clone, Default)]
pub struct Position {
    pub tiles: Vec<Tromino>,
    /// A bit for each square, so that replaying a move is cheap.
    covered: [u32; PLAYABLE_SIDE as usize],
    pub claimed: bool,
}

impl Position {
    /// The index of the tile on a square.
    pub fn covering(&self, square: Square) -> Option<usize> {
        self.tiles.iter().position(|tile| tile.covers(square))
    }

    /// The tile, if it can be laid once the tile at index `lifted` is off.
    pub fn fit(&self, board: Board, pose: Pose, lifted: Option<usize>) -> Result<Tromino, Misfit> {
        let on_board = |tile: &Tromino| tile.block.row < board.rows - 1 && tile.block.col < board.cols - 1;
        let tile = pose.tile().filter(on_board).ok_or(Misfit::OffBoard)?;
        for square in tile.squares() {
            if Some(square) == board.hole {
                return Err(Misfit::OnHole(square));
            }
            let is_lifted = || lifted.is_some_and(|at| self.tiles[at].covers(square));
            if self.covered[square.row as usize] >> square.col & 1 == 1 && !is_lifted() {
                return Err(Misfit::Overlap(square));
            }
        }
        Ok(tile)
    }

    fn flip(&mut self, tile: Tromino) {
        tile.squares().into_iter().for_each(|square| self.covered[square.row as usize] ^= 1 << square.col);
    }

    /// Makes a move other than the claim, and describes it.
    pub fn play(&mut self, board: Board, a_move: &str) -> Result<Message, Message> {
        let (verb, rest) = a_move.split_once(' ').unwrap_or_default();
        match (verb, Pose::read(rest), read_square(rest)) {
            ("put", Some(pose), _) => {
                let tile = self.fit(board, pose, None).map_err(Misfit::message)?;
                self.flip(tile);
                self.tiles.push(tile);
                Ok(msg!("trominoes-placed", tile))
            }
            ("turn", Some(pose), _) => {
                let at = self.tiles.iter().position(|&tile| Pose::from(tile).elbow == pose.elbow);
                let at = at.ok_or_else(|| msg!("trominoes-no-tile", square = pose.elbow))?;
                let tile = self.fit(board, pose, Some(at)).map_err(Misfit::message)?;
                let before = std::mem::replace(&mut self.tiles[at], tile);
                self.flip(before);
                self.flip(tile);
                Ok(msg!("trominoes-turned", tile))
            }
            ("take", _, Some(square)) => {
                let at = self.covering(square).ok_or_else(|| msg!("trominoes-no-tile", square))?;
                let tile = self.tiles.remove(at);
                self.flip(tile);
                Ok(msg!("trominoes-removed", tile))
            }
            _ => Err(msg!("unknown-move")),
        }
    }
}
