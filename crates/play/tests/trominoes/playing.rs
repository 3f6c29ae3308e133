use triptych_core::Rng;
use triptych_core::trominoes::{Board, Square};
use triptych_english::english;
use triptych_play::Command;
use triptych_play::trominoes::TrominoCommand;
use triptych_play::{HintStatus, Mark, Session};
use triptych_scene::{Palette, Spot};

use crate::settings::panel;
use crate::{point_in, reopened, session, settings_of, tap, tiles_drawn};

const WAYS: [(&str, i32, i32); 4] = [("nw", -1, -1), ("ne", -1, 1), ("sw", 1, -1), ("se", 1, 1)];

fn hint(session: &mut Session) -> HintStatus {
    session.ask_hint(3).unwrap();
    while !session.advance(20_000) {}
    session.hint().unwrap().status
}

fn verdict(session: &Session) -> Mark {
    session.check().unwrap().verdict
}

fn random_board(rng: &mut Rng, longest: u32) -> Board {
    let (rows, cols) = (1 + rng.below(longest), 1 + rng.below(longest));
    let hole = (rows * cols % 3 != 0).then(|| Square::new(rng.below(rows), rng.below(cols)));
    Board { rows, cols, hole }
}

/// Tries every tile on the first empty square.
fn can_cover(empty: &[(i32, i32)]) -> bool {
    let Some(&(row, col)) = empty.first() else { return true };
    [[(0, 1), (1, 0)], [(0, 1), (1, 1)], [(1, 0), (1, 1)], [(1, 0), (1, -1)]].iter().any(|others| {
        let others = others.map(|(down, along)| (row + down, col + along));
        let rest: Vec<_> = empty[1..].iter().copied().filter(|square| !others.contains(square)).collect();
        rest.len() + 3 == empty.len() && can_cover(&rest)
    })
}

#[test]
fn after_any_moves_the_hints_lead_to_correct() {
    let mut rng = Rng::new(3);
    for _ in 0..120 {
        let board = random_board(&mut rng, 9);
        let mut session = session(&format!("{} mode=play", settings_of(board)));
        for _ in 0..rng.below(30) {
            let (row, col, way) = (rng.below(board.rows), rng.below(board.cols), WAYS[rng.below(4) as usize].0);
            session.make_move(&match rng.below(20) {
                0 => "impossible".into(),
                1..4 => format!("take {row},{col}"),
                4..9 => format!("turn {row},{col} {way}"),
                _ => format!("put {row},{col} {way}"),
            });
        }
        assert_eq!(reopened(&session).scene().items, session.scene().items);
        for _ in 0..40 {
            if hint(&mut session) != HintStatus::Finished {
                assert!(session.follow_hint(), "{board:?}");
            }
        }
        assert_eq!(verdict(&session), Mark::Correct, "{board:?}");
    }
}

#[test]
fn legal_moves_and_spoiled_positions_agree_with_a_brute_force() {
    let (mut rng, mut spoiled, mut on_track) = (Rng::new(4), 0, 0);
    for _ in 0..300 {
        let board = random_board(&mut rng, 7);
        let squares = board.patch().squares().filter(|&square| board.has(square));
        let mut empty: Vec<_> = squares.map(|square| (square.row as i32, square.col as i32)).collect();
        if !can_cover(&empty) {
            continue;
        }
        let mut session = session(&format!("{} mode=play", settings_of(board)));
        for _ in 0..6 {
            let (row, col) = (rng.below(board.rows) as i32, rng.below(board.cols) as i32);
            let (way, down, along) = WAYS[rng.below(4) as usize];
            let tile = [(row, col), (row + down, col), (row, col + along)];
            let legal = tile.iter().all(|square| empty.contains(square));
            assert_eq!(session.make_move(&format!("put {row},{col} {way}")), legal);
            if legal {
                empty.retain(|square| !tile.contains(square));
                let is_spoiled = hint(&mut session) == HintStatus::Spoiled;
                assert_eq!(is_spoiled, !can_cover(&empty), "{}", session.state());
                *(if is_spoiled { &mut spoiled } else { &mut on_track }) += 1;
            }
        }
    }
    assert!(spoiled > 50 && on_track > 50);
}

#[test]
fn an_illegal_move_names_its_rule() {
    let mut session = session("n=2 hole=0,3 mode=play");
    assert!(session.make_move("put 0,0 se"));
    for (a_move, rule) in [
        ("put 3,3 se", "on the board"),
        ("put 4294967295,0 se", "on the board"),
        ("put 1,3 nw", "hole"),
        ("put 1,1 nw", "overlap"),
        ("turn 0,0 nw", "on the board"),
        ("take 3,3", "no tile"),
        ("put 1,1", "not a move"),
    ] {
        assert!(!session.make_move(a_move));
        assert!(english(&session.view().notice.message).contains(rule), "{a_move}");
    }
}

#[test]
fn a_false_claim_is_wrong_and_a_true_one_shows_why() {
    let mut tileable = session("rows=5 hole=2,2 mode=play");
    tileable.command(&Command::Trominoes(TrominoCommand::ClaimImpossible));
    assert_eq!((verdict(&tileable), hint(&mut tileable)), (Mark::Wrong, HintStatus::Spoiled));

    let mut impossible = session("rows=5 hole=1,2 mode=play");
    let before = impossible.scene().items.len();
    impossible.command(&Command::Trominoes(TrominoCommand::ClaimImpossible));
    assert_eq!(verdict(&impossible), Mark::Correct);
    assert!(english(&impossible.view().game.unwrap().debrief).contains("9 marks"));
    assert_eq!(impossible.scene().items.len(), before + 2 * 9);
}

#[test]
fn without_the_solution_an_impossible_board_looks_like_any_other() {
    let look = |hole: &str| {
        let mut session = session(&format!("rows=5 hole={hole} allowed=true palette=depth without-solution=true"));
        let (items, description) =
            (session.scene().items.len(), session.scene().description.replace(&hole.replace(',', ", "), ""));
        let mut names: Vec<_> = session
            .accessible_targets()
            .iter()
            .map(|square| english(&square.name).split(':').nth(1).map(str::to_owned))
            .collect();
        names.sort();
        let panel = panel(&mut session);
        assert!(panel.key.is_empty() && panel.counting.is_none() && !session.is_busy());
        (items, description, names, session.check(), session.figure(Palette::Colour).unwrap().items.len())
    };
    assert_eq!(look("2,2"), look("1,2"));
}

#[test]
fn a_tap_lays_the_tile_that_opens_towards_it_and_the_buttons_work_on_it() {
    let mut session = session("rows=6 mode=play");
    tap(&mut session, Square::new(2, 2), [0.8, 0.2]);
    assert_eq!(english(&session.view().notice.message), "Placed a tile on (1, 2), (2, 2) and (2, 3).");
    session.command(&Command::Trominoes(TrominoCommand::Turn));
    assert_eq!(english(&session.view().notice.message), "Turned a tile onto (2, 2), (2, 3) and (3, 2).");
    session.command(&Command::Trominoes(TrominoCommand::Remove));
    assert_eq!(tiles_drawn(&mut session), 0);
    session.key("r", false);
    session.press_spot(Spot::new(0, 4, 4));
    assert_eq!(english(&session.view().notice.message), "Placed a tile on (4, 3), (4, 4) and (5, 4).");
}

#[test]
fn among_small_squares_only_a_tile_that_was_shown_is_laid() {
    let mut session = session("n=5 hole=0,0 mode=play");
    tap(&mut session, Square::new(9, 9), [0.3, 0.3]);
    assert_eq!(tiles_drawn(&mut session), 0);
    session.command(&Command::Trominoes(TrominoCommand::Place));
    assert_eq!(english(&session.view().notice.message), "Placed a tile on (8, 9), (9, 8) and (9, 9).");
    let at = point_in(&mut session, Square::new(20, 20), [0.3, 0.3]);
    session.pointer_move(at);
    tap(&mut session, Square::new(20, 20), [0.3, 0.3]);
    assert_eq!(tiles_drawn(&mut session), 2);
}

#[test]
fn a_hint_marks_a_square_that_is_shut_in() {
    let mut session = session("n=2 hole=0,1 mode=play");
    assert!(session.make_move("put 1,0 se"));
    let marks = |session: &mut Session| {
        session.scene().items.iter().filter(|item| item.paint.fill == Some(triptych_scene::Role::Alert)).count()
    };
    assert_eq!(marks(&mut session), 0);
    assert_eq!(hint(&mut session), HintStatus::Spoiled);
    assert_eq!(marks(&mut session), 1);
}

#[test]
fn enter_does_what_the_pointer_previews() {
    let point_and_press = |session: &mut Session| {
        let at = point_in(session, Square::new(4, 4), [0.2, 0.2]);
        session.pointer_move(at);
        assert!(session.key("Enter", false));
        english(&session.view().notice.message)
    };
    let mut game = session("rows=6 mode=play");
    tap(&mut game, Square::new(0, 0), [0.8, 0.8]);
    assert_eq!(point_and_press(&mut game), "Placed a tile on (3, 4), (4, 3) and (4, 4).");
    assert_eq!(tiles_drawn(&mut game), 2);

    let mut solved = session("n=3");
    tap(&mut solved, Square::new(0, 0), [0.5, 0.5]);
    point_and_press(&mut solved);
    assert_eq!(panel(&mut solved).board.hole, Some(Square::new(4, 4)));
}

#[test]
fn the_tiles_stay_in_sight_while_a_hint_shows_why_there_is_no_tiling() {
    let mut session = session("rows=5 hole=1,2 mode=play");
    assert!(session.make_move("put 3,3 se") && session.make_move("put 0,0 se"));
    assert_eq!((hint(&mut session), tiles_drawn(&mut session)), (HintStatus::OnTrack, 2));
}

#[test]
fn a_covered_board_cannot_be_claimed_impossible() {
    let mut session = session("n=1 hole=1,1 mode=play");
    assert!(session.make_move("put 0,0 se") && !session.make_move("impossible"));
    assert_eq!((verdict(&session), session.false_claims()), (Mark::Correct, 0));
}
