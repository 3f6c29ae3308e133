//! Someone's own tiling, which solve mode shows in place of the solver's.

use triptych_core::trominoes::{
    Board, Fault, GridFault, Printed, Square, Tiling, Tromino, check_tiling, colours, why_impossible,
};
use triptych_core::{CollectVec, Result, Verdict, msg};

use super::wording;
use crate::Check;

pub struct Review {
    pub answer: Printed,
    pub check: Check,
    /// The tiles that keep the rules, and the colour of each. A claim has none.
    pub tiles: Option<(Tiling, Vec<u8>)>,
    /// The squares of the first fault.
    pub marked: Vec<Square>,
}

/// Judges an answer in any of its forms.
pub fn check_answer(board: Board, answer: &Printed) -> Result<Check> {
    Ok(match answer {
        Printed::Grid(grid) => wording::grid_verdict(board, grid, &grid.check(board)),
        Printed::Tiles(tiles) => wording::verdict(board, &check_tiling(board, tiles)?),
        Printed::Impossible => {
            Check::of_claim(why_impossible(board).is_some(), msg!("trominoes-true-claim"), msg!("trominoes-has-tiling"))
        }
    })
}

impl Review {
    pub fn new(board: Board, answer: Printed) -> Result<Self> {
        let (tiling, marked) = match &answer {
            Printed::Impossible => (None, Vec::new()),
            Printed::Grid(grid) => {
                let (hole, marked) = match grid.check(board) {
                    Verdict::Wrong(GridFault::NotAnL { squares }) => (board.hole, squares),
                    Verdict::Wrong(GridFault::OnHole { squares }) => (None, squares),
                    _ => (board.hole, Vec::new()),
                };
                (Some(Tiling::of(Board::new(grid.rows, grid.cols, None)?, &grid.tiles(hole))?), marked)
            }
            Printed::Tiles(attempts) => {
                let good = match check_tiling(board, attempts)? {
                    Verdict::Wrong(
                        Fault::OffBoard { at, .. }
                        | Fault::NotAnL { at }
                        | Fault::OnHole { at, .. }
                        | Fault::Overlap { at, .. },
                    ) => at as usize,
                    _ => attempts.len(),
                };
                let square = |[row, col]: [i64; 2]| {
                    Square::new(row.try_into().unwrap_or(u32::MAX), col.try_into().unwrap_or(u32::MAX))
                };
                let tiles = attempts[..good].iter().filter_map(|tile| Tromino::on(tile.map(square))).collect_vec();
                let mut marked = attempts.get(good).map_or(Vec::new(), |tile| tile.map(square).into());
                marked.retain(|&square| board.patch().contains(square));
                (Some(Tiling::of(board, &tiles)?), marked)
            }
        };
        let tiles = tiling.map(|tiling| {
            let colours = colours(&tiling);
            (tiling, colours)
        });
        Ok(Review { check: check_answer(board, &answer)?, answer, tiles, marked })
    }

    /// What the answer has on a square.
    pub fn label(&self, square: Square) -> Option<String> {
        match &self.answer {
            Printed::Grid(grid) => grid.patch().contains(square).then(|| grid.label(square)),
            _ => Some(self.tiles.as_ref()?.0.id_at(square)).filter(|&id| id > 0).map(|id| id.to_string()),
        }
    }
}
