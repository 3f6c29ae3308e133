use triptych_core::trominoes::*;
use triptych_core::{ErrorCode, Resumable, Rng, Verdict};

use crate::{assert_tiled, boards, holed};

fn tiled(board: Board) -> Tiling {
    tile_rectangle(board).unwrap().unwrap()
}

fn count(board: Board) -> String {
    let mut count = Count::new(board).unwrap();
    while !count.advance(50) {}
    count.digits()
}

pub fn assert_coloured_apart(tiling: &Tiling, colours: &[u8], most: u8) {
    assert!(colours.iter().all(|&colour| colour < most));
    for square in tiling.board().patch().squares() {
        for next in [Square::new(square.row + 1, square.col), Square::new(square.row, square.col + 1)] {
            let (a, b) = (tiling.id_at(square) as usize, tiling.id_at(next) as usize);
            assert!(a == b || a == 0 || b == 0 || colours[a - 1] != colours[b - 1]);
        }
    }
}

#[test]
fn the_recursion_numbers_the_centre_first_and_then_the_quadrants() {
    assert_eq!(tiled(holed(4, 4, 0, 3)).cells(), [2, 2, 3, 0, 2, 1, 3, 3, 4, 1, 1, 5, 4, 4, 5, 5]);
    assert_eq!(tiled(holed(1, 1, 0, 0)).cells(), [0]);
}

#[test]
fn look_ups_agree_with_the_bands_and_three_colours_do() {
    let mut rng = Rng::new(1);
    for order in (0..=8).flat_map(|order| [order; 4]) {
        let board = Board::of_order(order, Square::new(rng.below(1 << order), rng.below(1 << order))).unwrap();
        let (tiling, whole) = (tiled(board), SubBoard::of(board).unwrap());
        assert_tiled(&tiling);
        let mut colours = vec![9; whole.tile_count() as usize];
        for square in board.patch().squares() {
            let call = whole.covering(square);
            assert_eq!(call.map_or(0, |call| call.first_id), tiling.id_at(square).into());
            assert_eq!(call.map(SubBoard::centre_tile), tiling.tile_at(square));
            call.inspect(|call| colours[call.first_id as usize - 1] = call.colour());
        }
        assert_coloured_apart(&tiling, &colours, 3);
    }
}

#[test]
fn a_board_is_tiled_exactly_when_its_count_is_not_zero() {
    let sizes = (1..=8).flat_map(|rows| (1..=8).map(move |cols| (rows, cols)));
    for board in sizes.chain([(5, 11), (14, 5), (2, 14), (3, 11), (5, 9)]).flat_map(|(rows, cols)| boards(rows, cols)) {
        let result = tile_rectangle(board).unwrap();
        if board.to_cover() % 3 == 0 || board.rows < 5 {
            assert_eq!(result.is_ok(), count(board) != "0", "{board:?}");
        }
        assert!(board.hole.is_none_or(|hole| hole_allowed(board.rows, board.cols, hole) == result.is_ok()));
    }
}

#[test]
fn every_allowed_board_is_built_around_a_small_core() {
    let mut rng = Rng::new(2);
    for (rows, cols) in (1..=26).flat_map(|rows| (1..=26).map(move |cols| (rows, cols))) {
        for board in boards(rows, cols).filter(|&board| why_impossible(board).is_none()) {
            if board.hole.is_none() || rows.min(cols) <= 5 || rng.below(16) == 0 {
                let Construction { core, strips, .. } = Construction::of(board).unwrap();
                assert!(core.rows * core.cols == 0 || core.rows.max(core.cols) <= 11, "{board:?}");
                assert!(strips.len() <= 12, "{board:?}");
                let tiling = tiled(board);
                assert_tiled(&tiling);
                assert_coloured_apart(&tiling, &colours(&tiling), COLOURS);
            }
        }
    }
    assert_tiled(&tiled(holed(2, 50_000, 1, 30_001)));
}

#[test]
fn each_argument_holds_on_its_board() {
    for board in [(2, 8), (8, 2), (3, 7), (5, 3), (5, 5), (5, 8), (11, 5)].into_iter().flat_map(|(r, c)| boards(r, c)) {
        let Some(evidence) = why_impossible(board) else { continue };
        let empty = Tiling::of(board, &[]).unwrap();
        let marks: Vec<_> = board.patch().squares().filter(|&square| evidence.marks(square)).collect();
        match evidence {
            TrominoEvidence::MarkedSquares { marked, tiles } => {
                assert!(marks.iter().all(|&square| board.has(square)) && marked > tiles);
                assert_eq!((marks.len() as u32, u64::from(tiles) * 3), (marked, board.to_cover()));
            }
            TrominoEvidence::CutOffCorner { square, corners } => {
                assert_eq!(empty.fitting(square).count(), 2);
                for tile in empty.fitting(square) {
                    let after = Tiling::of(board, &[tile]).unwrap();
                    assert!(corners.iter().any(|&corner| after.fitting(corner).count() == 0));
                }
            }
            TrominoEvidence::WidthTwo { blocks, stranded } => {
                let hole = board.hole.unwrap();
                assert_eq!((marks.len(), stranded.top + stranded.left), (4, 3 * blocks));
                assert_eq!(hole.row.max(hole.col), 3 * blocks + 2);
            }
            _ => assert_ne!(board.to_cover() % 3, 0),
        }
    }
}

/// Tries every tile on the first empty square.
fn listed_tilings(board: Board, tiles: &mut Vec<Tromino>) -> u64 {
    let tiling = Tiling::of(board, tiles).unwrap();
    let Some(square) = board.patch().squares().find(|&square| tiling.is_free(square)) else { return 1 };
    let with = |tile| {
        tiles.push(tile);
        let found = listed_tilings(board, tiles);
        tiles.pop();
        found
    };
    tiling.fitting(square).map(with).sum()
}

#[test]
fn counts_agree_with_listing_the_tilings() {
    for board in [(2, 8), (3, 6), (4, 6), (7, 4), (5, 5), (6, 5), (6, 6)].into_iter().flat_map(|(r, c)| boards(r, c)) {
        if board.to_cover() % 3 == 0 {
            assert_eq!(count(board), listed_tilings(board, &mut Vec::new()).to_string(), "{board:?}");
        }
    }
}

#[test]
fn counts_are_exact_past_128_bits() {
    assert_eq!(count(holed(8, 8, 0, 0)), "30355");
    assert_eq!(count(Board::new(3, 100, None).unwrap()), (1u64 << 50).to_string());
    assert_eq!(count(Board::new(100, 6, None).unwrap()), "8897725072974685395811473016930667186130491527930");
    assert_eq!(Count::new(Board::new(14, 15, None).unwrap()).err().unwrap().code, ErrorCode::TooLarge);
}

#[test]
fn the_checker_names_the_first_fault() {
    let check = |tiles: &[Attempt]| check_tiling(holed(4, 4, 3, 3), tiles).unwrap();
    let good = [[1, 0], [0, 0], [0, 1]];
    assert_eq!(check(&[good]), Verdict::Incomplete { left: 12 });
    for (tile, fault) in [
        ([[-1, 2], [0, 2], [0, 3]], Fault::OffBoard { at: 1, square: [-1, 2] }),
        ([[2, 0], [2, 1], [2, 2]], Fault::NotAnL { at: 1 }),
        ([[2, 0], [2, 1], [2, 0]], Fault::NotAnL { at: 1 }),
        ([[2, 2], [2, 3], [3, 3]], Fault::OnHole { at: 1, square: Square::new(3, 3) }),
        ([[1, 1], [0, 1], [1, 2]], Fault::Overlap { at: 1, other: 0, square: Square::new(0, 1) }),
    ] {
        assert_eq!(check(&[good, tile]), Verdict::Wrong(fault));
    }
}

#[test]
fn generated_boards_keep_their_word() {
    let sides = [None, Some(2), Some(5), Some(8), Some(9), Some(32)];
    for (seed, (rows, cols)) in (0..).zip(sides.into_iter().flat_map(|rows| sides.map(|cols| (rows, cols)))) {
        for possible in [true, false] {
            let board = generate(BoardSpec { seed, rows, cols, possible: Some(possible) }).unwrap();
            assert_eq!(why_impossible(board).is_none(), possible);
            assert_eq!((rows.unwrap_or(board.rows), cols.unwrap_or(board.cols)), (board.rows, board.cols));
        }
        assert_eq!(
            generate(BoardSpec { seed, possible: Some(false), ..BoardSpec::default() }).unwrap().to_cover() % 3,
            0
        );
    }
    let refusal = |rows, cols| generate(BoardSpec { seed: 0, rows, cols, possible: Some(true) }).unwrap_err().code;
    assert_eq!([refusal(Some(3), Some(5)), refusal(Some(1), None), refusal(Some(0), None)], [ErrorCode::Invalid; 3]);
    assert_eq!(refusal(None, Some(33)), ErrorCode::TooLarge);
}
