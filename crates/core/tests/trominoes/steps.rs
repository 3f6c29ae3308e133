use triptych_core::trominoes::*;

use crate::{boards, holed};

#[test]
fn the_steps_lay_the_solvers_tiles() {
    for board in [(1, 1), (2, 2), (8, 8), (5, 5), (6, 7), (5, 9), (10, 13)].into_iter().flat_map(|(r, c)| boards(r, c))
    {
        let steps = Steps::new(board, Method::Calls).unwrap();
        let tiles = match tile_rectangle(board).unwrap() {
            Ok(tiling) => tiling.tiles(),
            Err(evidence) => {
                assert_eq!(steps.step(steps.len() - 1), TrominoStep::Impossible { evidence });
                continue;
            }
        };
        let mut laid = 0;
        for index in 0..steps.len() {
            match steps.step(index) {
                TrominoStep::Call { id, tile, .. } | TrominoStep::CoreTile { id, tile } => {
                    assert_eq!((id, tile), (laid + 1, tiles[laid as usize]));
                    laid += 1;
                }
                TrominoStep::Strip { patch, first_id, tiles: count, .. } => {
                    assert_eq!(first_id, laid + 1);
                    let within = &tiles[laid as usize..][..count as usize];
                    assert!(within.iter().flat_map(|tile| tile.squares()).all(|square| patch.contains(square)));
                    laid += count;
                }
                _ => {}
            }
            assert_eq!(steps.laid(index), Laid::UpTo(laid));
        }
        assert_eq!(steps.step(u64::MAX), TrominoStep::Done { tiles: laid });
        assert_eq!(laid, tiles.len() as u64);
    }
}

#[test]
fn any_call_of_the_largest_board_is_at_hand() {
    let board = Board::of_order(26, Square::new(12_345, 54_321)).unwrap();
    let steps = Steps::new(board, Method::Calls).unwrap();
    for index in [1, 26, 1 << 33, steps.len() - 2] {
        let TrominoStep::Call { tile, stack, .. } = steps.step(index) else { panic!("not a call") };
        let call = SubBoard::of(board).unwrap().covering(tile.squares()[0]).unwrap();
        assert_eq!((call.first_id, call.depth as usize + 1), (index, stack.len()));
        assert_eq!(stack.last(), Some(&call.into()));
    }
}

#[test]
fn levels_and_the_base_case_show_the_tiles_that_they_name() {
    let board = holed(8, 8, 3, 4);
    let whole = SubBoard::of(board).unwrap();
    let covered = |method| {
        let steps = Steps::new(board, method).unwrap();
        let calls = || board.patch().squares().filter_map(|square| whole.covering(square));
        let down = |index| calls().filter(|call| steps.laid(index).has(call.first_id, call.depth)).count() / 3;
        (0..steps.len()).map(down).collect::<Vec<_>>()
    };
    assert_eq!(covered(Method::Levels), [0, 1, 5, 21, 21]);
    assert_eq!(covered(Method::Induction), [0, 1, 0, 1, 1, 21]);
}
