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

/// Tries every tile on each empty square in reading order, keeping each set of covered squares ahead only once.
fn brute_force(start: &Tiling) -> bool {
    let cols = start.board().cols;
    let mut frontiers = vec![0u32];
    for here in start.board().patch().squares() {
        let bit = |square: Square| 1 << ((square.row - here.row) * cols + square.col - here.col);
        let beginning_here = start.fitting(here).map(Tromino::squares).filter(|squares| squares[0] == here);
        let shapes: Vec<u32> = beginning_here.map(|squares| squares.map(bit).iter().sum()).collect();
        let mut next = Vec::new();
        for frontier in frontiers {
            let choices = if frontier & 1 == 1 || !start.is_free(here) { &[0][..] } else { &shapes };
            next.extend(choices.iter().filter(|&shape| frontier & shape == 0).map(|shape| (frontier | shape) >> 1));
        }
        next.sort_unstable();
        next.dedup();
        frontiers = next;
    }
    !frontiers.is_empty()
}

/// A ragged wall across the middle, which leaves narrow doors but no plain dead end.
fn wall(board: Board, tries: u32, rng: &mut Rng) -> Tiling {
    let mut tiles = Vec::new();
    for _ in 0..tries {
        let block = Square::new(board.rows / 2 - 2 + rng.below(3), rng.below(board.cols - 1));
        tiles.push(Tromino { block, missing: Corner::ALL[rng.below(4) as usize] });
        if !Tiling::of(board, &tiles).is_ok_and(|tiling| dead_end(&tiling).is_none()) {
            tiles.pop();
        }
    }
    Tiling::of(board, &tiles).unwrap()
}

#[test]
fn walls_agree_with_a_brute_force() {
    let mut rng = Rng::new(6);
    for _ in 0..40 {
        let start = wall(holed(22, 10, rng.below(22), rng.below(10)), 14, &mut rng);
        assert_eq!(finishes(&start), brute_force(&start), "{:?}", start.tiles());
    }
}

#[test]
fn walls_between_large_rooms_are_decided() {
    let mut rng = Rng::new(7);
    let outcomes: Vec<_> = (0..20).map(|_| finishes(&wall(holed(32, 32, rng.below(32), 3), 80, &mut rng))).collect();
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn searches_near_the_start_agree_with_a_brute_force() {
    let mut rng = Rng::new(8);
    for round in 0..200 {
        let (rows, cols) = [(602, 2), (400, 4), (302, 5), (202, 7)][round % 4];
        let start = scatter(holed(rows, cols, rng.below(rows), rng.below(cols)), rng.between(1, 8), &mut rng);
        assert_eq!(finishes(&start), brute_force(&start), "{:?} {:?}", start.board(), start.tiles());
    }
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
        assert_eq!(possible, brute_force(&start), "{start:?}");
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
fn a_large_board_is_completed_or_refuted_near_its_tiles() {
    let board = holed(601, 601, 300, 2);
    let tile = |row, col, missing| Tromino { block: Square::new(row, col), missing };
    let mut tiles = vec![tile(0, 0, Corner::TopRight), tile(411, 97, Corner::BottomLeft)];
    assert!(finishes(&Tiling::of(board, &tiles).unwrap()));
    tiles.push(tile(599, 599, Corner::BottomRight));
    let start = Tiling::of(board, &tiles).unwrap();
    assert!(!finishes(&start));
}

#[test]
fn slicing_changes_nothing() {
    let start = scatter(holed(64, 64, 9, 9), 12, &mut Rng::new(9));
    let [mut whole, mut sliced] = [(); 2].map(|()| Completion::new(start.clone()));
    whole.finish();
    assert!((0..).take_while(|_| !sliced.advance(1)).count() > 5);
    assert!(matches!(whole.outcome(), Outcome::Completed(_)) && whole.outcome() == sliced.outcome());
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
