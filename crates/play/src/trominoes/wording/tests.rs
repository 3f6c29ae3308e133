use triptych_core::trominoes::{Board, DeadEnd, Method, Square, Steps, check_tiling, why_impossible};
use triptych_english::english;

use super::*;
use crate::Place;

fn holed(rows: u32, cols: u32, row: u32, col: u32) -> Board {
    Board::new(rows, cols, Some(Square::new(row, col))).unwrap()
}

#[test]
fn phases_change_where_the_steps_say_and_each_step_has_its_line() {
    for board in [holed(1, 1, 0, 0), holed(2, 2, 1, 0), holed(8, 8, 3, 4), holed(13, 16, 6, 6), holed(5, 5, 1, 1)] {
        for method in [Method::Calls, Method::Levels, Method::Induction] {
            let steps = Steps::new(board, method).unwrap();
            let changes =
                (0..steps.len()).filter(|&at| at == 0 || narrate(&steps, at).phase != narrate(&steps, at - 1).phase);
            assert_eq!(changes.collect::<Vec<_>>(), steps.phase_starts());
            let code = english(&pseudocode(steps.method()));
            let listing: Vec<_> = code.lines().collect();
            assert!(listing.len() <= 10 && listing.iter().all(|line| line.chars().count() <= 34));
            assert!((0..steps.len()).all(|at| code_line(steps.method(), &steps.step(at)) < listing.len()));
            if why_impossible(board).is_none() {
                assert_eq!(code_line(steps.method(), &steps.step(steps.len() - 1)), listing.len() - 1);
            }
        }
    }
}

#[test]
fn a_call_names_its_board_and_its_squares() {
    let step = narrate(&Steps::new(holed(8, 8, 3, 4), Method::Calls).unwrap(), 12);
    assert_eq!(step.phase, "bottom-left");
    assert_eq!(
        english(&step.message),
        "In the 4 × 4 board at (4, 0), the covered square (4, 3) acts as the hole. It is in the top right quadrant. \
         Tile 12 covers (5, 1), (6, 1) and (6, 2), which become the holes of the other three quadrants."
    );
}

#[test]
fn reasons_give_the_numbers_of_the_board() {
    let why = |board| english(&reason(board, why_impossible(board).unwrap()).message);
    assert!(why(holed(6, 6, 0, 0)).contains("35 squares to cover"));
    assert!(why(holed(8, 2, 5, 1)).contains("top end. After 1 block comes the 2 × 2 area at (3, 0)"));
    assert!(why(holed(5, 5, 1, 2)).contains("9 marks need 9 tiles, but the board has room for only 8"));
    assert!(why(holed(5, 8, 2, 6)).starts_with("Square (2, 7)"));
    assert!(
        english(&dead_end_cause(&DeadEnd::Region { squares: vec![Square::new(1, 2); 4] }))
            .contains("(1, 2) has 4 squares")
    );
}

#[test]
fn a_fault_has_its_rule_and_its_index() {
    let (board, tile) = (holed(4, 4, 3, 3), [[0, 0], [0, 1], [1, 0]]);
    let check = verdict(board, &check_tiling(board, &[tile, tile]).unwrap());
    assert_eq!((check.rule, check.at), (Some("overlap"), Some(Place::Index(1))));
    assert_eq!(english(&check.message), "Tile 2 overlaps tile 1 at (0, 0).");
}
