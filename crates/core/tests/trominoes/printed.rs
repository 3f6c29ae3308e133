//! Tilings as programs print them.

use triptych_core::trominoes::{Board, Grid, GridFault, Printed, Square, read_tiling, tile_rectangle};
use triptych_core::{ErrorCode, Rng, Verdict};

const ROWS: [[&str; 4]; 4] = [["2", "2", "3", "3"], ["2", "1", "0", "3"], ["4", "1", "1", "5"], ["4", "4", "5", "5"]];
const BOARD: Board = Board { rows: 4, cols: 4, hole: Some(Square::new(1, 2)) };

fn grid(text: &str, board: Option<Board>) -> Grid {
    match read_tiling(text, board) {
        Ok(Printed::Grid(grid)) => grid,
        other => panic!("{text}\n{other:?}"),
    }
}

/// The 4 × 4 tiling, with `#` in `row` for the row's number and `@` for its labels.
fn printed(before: &str, row: &str, between: &str, after: &str) -> String {
    let line =
        |(at, labels): (usize, &[&str; 4])| row.replace('#', &at.to_string()).replace('@', &labels.join(between));
    format!("{before}{}{after}", ROWS.iter().enumerate().map(line).collect::<String>())
}

/// It is read alike with and without the board, and again from what a state holds.
fn assert_tiles(text: &str, board: Board) {
    for given in [Some(board), None] {
        let found = grid(text, given);
        assert_eq!((found.board(), found.check(board)), (board, Verdict::Correct), "{given:?}\n{text}");
        assert_eq!(grid(&Printed::Grid(found.clone()).written(), Some(board)), found, "{text}");
    }
}

#[test]
fn layouts() {
    let rule = "+---+---+---+---+\n";
    for (before, row, between, after) in [
        ("", "@\n", " ", ""),
        ("\u{feff}", "@ \r\n\r\n", "\t", "\u{1a}"),
        ("", "@\r", ",", ""),
        ("", "@\n", "", ""),
        ("Done\n", "@\n", "", "Done"),
        ("", "@ ", " ", ""),
        ("", "@", "", ""),
        ("", "@ / ", " ", ""),
        ("", "@ ", "", ""),
        ("", "@\n", "\n", ""),
        ("Enter n: Enter the hole (row, col): ", "@\n", " ", "Total tiles used: 5\n"),
        ("Enter n: 2\nRow? 1\nColumn? 2\nThe board is tiled\n", "@\n", " ", "It took 3 ms\n"),
        ("$ ./a.out\n2 1 2\n", "@\n", " ", "5\n"),
        ("Before:\n0 0 0 0\n0 0 -1 0\n0 0 0 0\n0 0 0 0\nAfter:\n", "@\n", " ", ""),
        ("=== Board (4 x 4) :( ===\n", "@\n", "  ", "=========\n"),
        ("", "Row #: @\n", " ", ""),
        ("", "Row # @\n", " ", ""),
        ("", "r# @\n", " ", ""),
        ("", "#. @\n", " ", ""),
        ("Enter the size of the board. ", "@\n", " ", ""),
        ("0 0 0 0\n0 0 -1 0\n0 0 0 0\n0 0 0 0\n\n", "@\n", " ", ""),
        ("", "[@]\n", ", ", ""),
        ("", "[@]\n", "][", ""),
        ("[", "[@], ", ", ", "]"),
        ("board = (", "(@), ", ", ", ")"),
        ("[", " [@.]\n", ". ", "]"),
        ("array([", "  [@],\n", ", ", "], dtype=int32)"),
        ("[", "[np.int64(@)], ", "), np.int64(", "]"),
        ("[\n", "  [\n    '@'\n  ],\n", "',\n    '", "]"),
        ("[\n", "  Int32Array(4) [ @ ],\n", ", ", "]"),
        ("[", "\"@\",", "", "]"),
        ("[", "@; ", " ", "]"),
        (rule, "| @ |\n+---+---+---+---+\n", " | ", ""),
        ("   0  1  2  3\n", "#  @\n", "  ", ""),
        ("    0 1 2 3\n   --------\n", "# | @\n", " ", ""),
        ("A B C D\n", "@\n", " ", ""),
        ("| r | 0 | 1 | 2 | 3 |\n|---|:-:|---|---|---|\n", "| # | @ |\n", " | ", ""),
        ("┌───┬───┐\n│ (index) │ 0 │ 1 │ 2 │ 3 │\n├───┼───┤\n", "│ # │ @ │\n", " │ ", "└───┴───┘"),
        ("", "\u{1b}[41m@\u{1b}[0m\n", " \u{1b}[1;32m", ""),
    ] {
        assert_tiles(&printed(before, row, between, after), BOARD);
    }
}

#[test]
fn labels_are_free() {
    for hole in ["-1", "X", "#", "*", ".", "-", "--", "?", "??", "<>", "[ ]", "None", "null", "■", "' '", "[X]", " "]
    {
        assert_tiles(&format!("2 2 3 3\n2 1 {hole} 3\n4 1 1 5\n4 4 5 5"), BOARD);
    }
    for text in [
        "10 10 3 3\n10 1   3\n4 1 1 5\n4 4 5 5",
        "RRGG\nRB.G\nGBBR\nGGRR",
        "RRGG\nRB G\nGBBR\nGGRR",
        "2,2,3,3\n2,1,,3\n4,1,1,5\n4,4,5,5",
        "🟥🟥🟩🟩\n🟥🟦⬛🟩\n🟩🟦🟦🟥\n🟩🟩🟥🟥",
        "red red green green\nred blue hole green\ngreen blue blue red\ngreen green red red",
    ] {
        assert_tiles(text, BOARD);
    }
    // The hole touches a tile that has its label.
    assert_eq!(grid("2 2 3 3\n2 0 0 3\n4 0 0 5\n4 4 5 5", Some(BOARD)).check(BOARD), Verdict::Correct);
}

#[test]
fn the_smallest_board_is_told_from_titles_and_numbers() {
    let board = Board { rows: 2, cols: 2, hole: Some(Square::new(0, 0)) };
    for text in [
        "0 1\n1 1",
        "01\n11",
        "0 1\n1 1\nTiles: 5",
        "0 1\n1 1\nDone.",
        "0 1\n1 1\n1",
        "  1\n1 1\n1",
        "0 1\n0 1\n1 1",
        "  1\n1 1",
        "Tromino tiling\nNone 1\n1 1\nAll done",
        "Hole: 0 0\n-1 10\n10 10",
        "   0  1\n0  0  1\n1  1  1",
        "[[0,1],[1,1]]",
    ] {
        assert_tiles(text, board);
    }
    assert_tiles("Hole: 1 0\n1 1\n0 1", Board { hole: Some(Square::new(1, 0)), ..board });
}

#[test]
fn every_small_rectangle_reads_back_and_no_changed_label_passes() {
    let mut rng = Rng::new(1);
    for board in (2..9).flat_map(|rows| (2..9).flat_map(move |cols| super::boards(rows, cols))) {
        let Ok(Ok(tiling)) = tile_rectangle(board) else { continue };
        let write = |cells: &[u32]| {
            let row = |row: &[u32]| row.iter().map(|id| format!("{id:3}")).collect::<String>() + "\n";
            cells.chunks(board.cols as usize).map(row).collect::<String>()
        };
        assert_tiles(&write(tiling.cells()), board);
        let mut cells = tiling.cells().to_vec();
        let at = rng.below(cells.len() as u32) as usize;
        if cells[at] > 0 {
            cells[at] = 99;
            assert!(matches!(grid(&write(&cells), Some(board)).check(board), Verdict::Wrong(_)));
        }
    }
}

#[test]
fn faults_have_their_squares() {
    let fault = |text: &str| match grid(text, Some(BOARD)).check(BOARD) {
        Verdict::Wrong(GridFault::NotAnL { squares }) => ("shape", <[u32; 2]>::from(squares[0]), squares.len()),
        Verdict::Wrong(GridFault::OnHole { squares }) => ("hole", squares[0].into(), squares.len()),
        Verdict::Wrong(GridFault::Size) => ("size", [0, 0], 0),
        other => panic!("{other:?}"),
    };
    assert_eq!(fault("2 2 3 3\n2 1 1 3\n4 0 1 5\n4 4 5 5"), ("hole", [1, 2], 3));
    assert_eq!(fault("2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4 4 5"), ("shape", [2, 0], 4));
    assert_eq!(fault("2 2 2 3\n6 1 0 3\n4 1 1 3\n4 4 5 5"), ("shape", [0, 0], 3));
    assert_eq!(fault("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0"), ("shape", [0, 0], 15));
    assert_eq!(fault("2 2 3 3\n2 1 0 3\n4 1 1 5").0, "size");
    assert_eq!(fault(&printed("", "@\n", " ", "6 6 7 7")).0, "size");
}

#[test]
fn text_that_is_no_whole_grid_is_refused_at_its_line() {
    for (text, line) in [
        ("Segmentation fault", 1),
        ("2 2 3 3\n2 1 0 3\n4 1 1 5 5\n4 4 5 5", 3),
        ("2 2 3 3\n2 1 0 3\n4 1 1 5\n4 4", 4),
        ("2 2 3 3\n2 1 0\n4 1 1\n4 4 5 5", 3),
        ("[[3 3 ... 4 4]\n [3 2 ... 2 4]\n ...\n [5 2 ... 2 6]\n [5 5 ... 6 6]]", 5),
    ] {
        let error = read_tiling(text, Some(BOARD)).unwrap_err();
        assert_eq!((error.code, error.position.unwrap().line), (ErrorCode::Syntax, line), "{text}");
    }
}

#[test]
fn lists_of_squares_are_tiles() {
    let tiles = Printed::Tiles(vec![[[0, 0], [0, 1], [1, 0]], [[0, 2], [1, 1], [1, 2]]]);
    for text in
        ["[[[0,0],[0,1],[1,0]],[[0,2],[1,1],[1,2]]]", "Tiles:\n[(0, 0), (0, 1), (1, 0)]\n[(0, 2), (1, 1), (1, 2)]"]
    {
        assert_eq!(read_tiling(text, None).unwrap(), tiles);
    }
    assert_eq!(read_tiling(&tiles.written(), None).unwrap(), tiles);
    assert_tiles("[[1,1],[1,2],[2,2]]", Board { rows: 3, cols: 2, hole: None });
}

#[test]
fn no_text_panics_and_what_is_read_can_be_stored() {
    let parts =
        ["1", "2", "A", "é", " ", " ", "\n", "\n", ",", "[", "]", "(", ")", ":", "\"", "'", "-", "|", "a(", "\\"];
    let mut rng = Rng::new(2);
    for _ in 0..20_000 {
        let text: String = (0..rng.below(30)).map(|_| parts[rng.below(parts.len() as u32) as usize]).collect();
        if let Ok(Printed::Grid(found)) = read_tiling(&text, None) {
            let (board, written) = (found.board(), Printed::Grid(found.clone()).written());
            assert_eq!(grid(&written, Some(board)).check(board), found.check(board), "{text:?}");
        }
    }
}
