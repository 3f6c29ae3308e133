//! Tiling a board by hand. The moves, which state strings hold for ever:
//!
//! | Move | Meaning |
//! | --- | --- |
//! | `put 3,4 se` | Lay a tile with its elbow on (3, 4) and its arms to the south and east; or `sw`, `nw`, `ne`. |
//! | `turn 3,4 sw` | Turn the tile whose elbow is on (3, 4), so that its arms point that way. |
//! | `take 3,4` | Take off the tile that covers (3, 4). |
//! | `impossible` | Claim that the board has no tiling. Any other move withdraws a false claim. |

use std::any::Any;

use triptych_core::trominoes::{Attempt, Board, Corner, PLAYABLE_SIDE, Square, Tromino, check_tiling};

use super::input::{read_square, written};
use super::{Trominoes, hints, wording};
use crate::puzzle::{Advisor, Game};
use crate::{Check, Mark};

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

    fn shift(&mut self, board: Board, a_move: &str) -> Result<String, String> {
        let (verb, rest) = a_move.split_once(' ').unwrap_or_default();
        match (verb, Pose::read(rest), read_square(rest)) {
            ("put", Some(pose), _) => {
                let tile = self.fit(board, pose, None).map_err(wording::broken_rule)?;
                self.flip(tile);
                self.tiles.push(tile);
                Ok(wording::moved("Laid a tile on", tile))
            }
            ("turn", Some(pose), _) => {
                let at = self.tiles.iter().position(|&tile| Pose::from(tile).elbow == pose.elbow);
                let at = at.ok_or_else(|| wording::no_tile(pose.elbow))?;
                let tile = self.fit(board, pose, Some(at)).map_err(wording::broken_rule)?;
                let before = std::mem::replace(&mut self.tiles[at], tile);
                self.flip(before);
                self.flip(tile);
                Ok(wording::moved("Turned a tile onto", tile))
            }
            ("take", _, Some(square)) => {
                let at = self.covering(square).ok_or_else(|| wording::no_tile(square))?;
                let tile = self.tiles.remove(at);
                self.flip(tile);
                Ok(wording::moved("Took the tile off", tile))
            }
            _ => Err(wording::NOT_A_MOVE.into()),
        }
    }
}

impl Trominoes {
    /// Whether the learner has claimed, rightly, that there is no tiling.
    pub(super) fn is_refuted(&self) -> bool {
        self.position.claimed && self.solution.evidence().is_some()
    }
}

impl Game for Trominoes {
    fn restart(&mut self) {
        self.position = Position::default();
    }

    fn save(&self) -> Box<dyn Any> {
        Box::new(self.position.clone())
    }

    fn restore(&mut self, saved: &dyn Any) {
        if let Some(position) = saved.downcast_ref() {
            self.position.clone_from(position);
        }
    }

    fn play(&mut self, a_move: &str) -> Result<String, String> {
        let claim = a_move == CLAIM;
        if self.is_refuted() || claim && self.position.claimed {
            return Err(wording::ALREADY_CLAIMED.into());
        }
        let told = if claim { wording::CLAIMED.into() } else { self.position.shift(self.board, a_move)? };
        self.position.claimed = claim;
        Ok(told)
    }

    fn is_false_claim(&self, a_move: &str) -> bool {
        a_move == CLAIM && self.solution.evidence().is_none()
    }

    fn verdict(&self) -> Check {
        if self.is_refuted() {
            return Check::new(Mark::Correct, wording::TRUE_CLAIM);
        }
        if self.position.claimed {
            return Check::wrong(Check::FALSE_CLAIM, None, wording::FALSE_CLAIM);
        }
        let attempts: Vec<Attempt> = self.position.tiles.iter().map(|&tile| tile.into()).collect();
        match check_tiling(self.board, &attempts) {
            Ok(verdict) => wording::verdict(self.board, &verdict),
            Err(too_large) => Check::new(Mark::Incomplete, too_large.message),
        }
    }

    fn debrief(&self) -> Option<String> {
        self.solution.evidence().map(|evidence| wording::reason(self.board, evidence).message)
    }

    fn advisor(&self) -> Box<dyn Advisor> {
        hints::advisor(self.board, &self.position)
    }
}
