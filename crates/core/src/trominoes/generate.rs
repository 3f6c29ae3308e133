//! Seeded boards for homework.

use super::{Board, Square, size, why_impossible};
use crate::{CollectVec, Error, Result, Rng, limits, msg};

/// The longest side of a board that is played by hand.
pub const PLAYABLE_SIDE: u32 = 32;

/// Whatever is left out is chosen by the seed, but a board can be tiled unless `possible` says otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BoardSpec {
    pub seed: u64,
    pub rows: Option<u32>,
    pub cols: Option<u32>,
    pub possible: Option<bool>,
}

/// Picks a size, and then a hole or none. An impossible board has the right area wherever the spec allows that.
///
/// If `possible` is left out and no board of the size can be tiled, the board is an impossible one.
pub fn generate(spec: BoardSpec) -> Result<Board> {
    for (name, side) in [("rows", spec.rows), ("cols", spec.cols)] {
        let Some(side) = side else { continue };
        if side == 0 {
            let limit = PLAYABLE_SIDE;
            let rule =
                if name == "rows" { msg!("trominoes-bad-rows", limit) } else { msg!("trominoes-bad-columns", limit) };
            return Err(Error::invalid(rule));
        }
        limits::within(msg!("trominoes-side-too-long-to-play", name), side.into(), PLAYABLE_SIDE)?;
    }
    let mut rng = Rng::new(spec.seed);
    let mut pick = |possible: bool, right_area: bool, shortest: u32| {
        let sides = |side: Option<u32>| side.map_or(shortest..=9, |side| side..=side);
        let suits = |board: &Board| {
            why_impossible(*board).is_none() == possible && board.to_cover().is_multiple_of(3) == right_area
        };
        let mut sizes = Vec::new();
        for rows in sides(spec.rows) {
            for cols in sides(spec.cols) {
                let whole = Board { rows, cols, hole: None };
                let holes = whole.patch().squares().map(Some::<Square>).chain([None]);
                let boards = holes.map(|hole| Board { hole, ..whole }).filter(suits).collect_vec();
                // A size counts once for each of its first few boards, so that seeds seldom repeat a whole board.
                for _ in 0..boards.len().min(8) {
                    sizes.push(boards[rng.below(boards.len() as u32) as usize]);
                }
            }
        }
        sizes.get(rng.below(sizes.len() as u32) as usize).copied()
    };
    let mut board = None;
    if spec.possible != Some(false) {
        board = pick(true, true, 4);
    }
    if spec.possible != Some(true) {
        board = board.or_else(|| pick(false, true, 2)).or_else(|| pick(false, false, 4));
    }
    board.ok_or_else(|| {
        Error::invalid(match (spec.rows, spec.cols) {
            (Some(rows), Some(cols)) => msg!("trominoes-none-of-size", size = size(rows, cols)),
            _ => msg!("trominoes-none-so-narrow"),
        })
    })
}
