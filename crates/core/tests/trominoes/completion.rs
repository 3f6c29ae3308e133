use triptych_core::trominoes::*;
use triptych_core::{Resumable, Rng};

use crate::boards::assert_coloured_apart;
use crate::{assert_tiled, holed};

fn scatter(board: Board, tries: u32, rng: &mut Rng) -> Tiling {
    let mut tiles: Vec<Tromino> = Vec::new();
    for _ in 0..tries {
        let block = Square::new(rng.below(board.rows - 1), rng.below(board.cols - 1));
        let tile = Tromino { block, missing: Corner::ALL[rng.below(4) as usize] };
        if tile.squares().iter().all(|&square| board.has(square) && !tiles.iter().any(|laid| laid.covers(square))) {
            tiles.push(tile);
        }
    }
    Tiling::of(board, &tiles).unwrap()
}

/// Whether the start can be finished, within a fixed amount of work. A tiling is checked, and must keep the start.
fn finishes(start: &Tiling) -> bool {
    let mut job = Completion::new(start.clone());
    assert!((0..20_000).any(|_| job.advance(1000)), "{:?}", start.tiles());
    let Outcome::Completed(tiling) = job.outcome() else {
        assert_eq!(job.outcome(), &Outcome::Impossible);
        return false;
    };
    assert_tiled(tiling);
    assert!(tiling.tiles().starts_with(&start.tiles()));
    true
}

fn brute_force(board: Board, tiles: &mut Vec<Tromino>) -> bool {
    let tiling = Tiling::of(board, tiles).unwrap();
    let Some((square, _)) = tightest_square(&tiling) else { return true };
    tiling.fitting(square).any(|tile| {
        tiles.push(tile);
        let found = brute_force(board, tiles);
        tiles.pop();
        found
    })
}

#[test]
fn verdicts_agree_with_a_brute_force() {
    let mut rng = Rng::new(3);
    let mut outcomes = [0; 2];
    for round in 0..600 {
        let (rows, cols) = [(4, 7), (5, 5), (5, 8), (7, 7), (6, 6), (5, 9), (2, 11), (8, 8)][round % 8];
        let hole = (rows * cols % 3 == 1).then(|| Square::new(rng.below(rows), rng.below(cols)));
        let start = scatter(Board { rows, cols, hole }, rng.between(1, 4) + rows / 8 * 2, &mut rng);
        let possible = finishes(&start);
        assert_eq!(possible, brute_force(start.board(), &mut start.tiles()), "{start:?}");
        assert!(!possible || dead_end(&start).is_none());
        outcomes[usize::from(possible)] += 1;
    }
    assert!(outcomes.iter().all(|&seen| seen > 100), "{outcomes:?}");
}

#[test]
fn any_part_of_a_tiling_is_finished() {
    let mut rng = Rng::new(4);
    for (side, one_in) in [(16, 2), (32, 2), (32, 4), (32, 8), (32, 30), (50, 3), (100, 60), (200, 500)] {
        let mut tiles = tile_rectangle(holed(side, side, 7, 9)).unwrap().unwrap().tiles();
        tiles.retain(|_| rng.below(one_in) == 0);
        assert!(finishes(&Tiling::of(holed(side, side, 7, 9), &tiles).unwrap()));
    }
}

#[test]
fn scattered_tiles_are_decided_and_coloured() {
    let mut rng = Rng::new(5);
    for tries in (2..60).step_by(2).chain([400, 3000]) {
        let start = scatter(holed(32, 32, rng.below(32), rng.below(32)), tries, &mut rng);
        assert!(!finishes(&start) || dead_end(&start).is_none());
        assert_coloured_apart(&start, &colours(&start), COLOURS);
        assert_coloured_apart(&start, &colours_as_laid(&start), COLOURS);
    }
}

#[test]
fn a_large_board_is_mended_or_refuted_near_its_tiles() {
    let board = holed(601, 601, 300, 2);
    let tile = |row, col, missing| Tromino { block: Square::new(row, col), missing };
    let mut tiles = vec![tile(0, 0, Corner::TopRight), tile(411, 97, Corner::BottomLeft)];
    assert!(finishes(&Tiling::of(board, &tiles).unwrap()));
    tiles.push(tile(599, 599, Corner::BottomRight));
    let start = Tiling::of(board, &tiles).unwrap();
    assert!(!finishes(&start));
}

#[test]
fn plain_dead_ends_are_named() {
    let board = Board::new(3, 6, None).unwrap();
    let tile = |row, col, missing| Tromino { block: Square::new(row, col), missing };
    let after = |tiles: &[Tromino]| dead_end(&Tiling::of(board, tiles).unwrap());
    assert_eq!(after(&[tile(0, 0, Corner::TopLeft)]), Some(DeadEnd::ShutIn { square: Square::new(0, 0) }));
    let Some(DeadEnd::Region { squares }) = after(&[tile(0, 1, Corner::BottomLeft), tile(1, 2, Corner::TopLeft)])
    else {
        panic!("no region found")
    };
    assert_eq!(squares.len(), 5);
}
