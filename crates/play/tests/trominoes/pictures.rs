use std::collections::BTreeSet;

use triptych_core::Rng;
use triptych_core::trominoes::{Board, Square, tile_rectangle};
use triptych_play::Command;
use triptych_play::trominoes::TrominoCommand;
use triptych_scene::{Item, Palette, Point, Role, Shape};

use crate::{configure, point_in, session, settings_of, tiles_drawn};

/// By the even-odd rule.
fn is_inside(point: Point, corners: &[Point]) -> bool {
    let crosses = |(a, b): &(&Point, &Point)| {
        (a.y > point.y) != (b.y > point.y) && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    corners.iter().zip(corners.iter().cycle().skip(1)).filter(crosses).count() % 2 == 1
}

#[test]
fn the_shapes_drawn_cover_the_squares_of_the_solvers_tiles() {
    for (rows, cols, hole) in
        [(1, 1, Some((0, 0))), (8, 8, Some((3, 4))), (32, 32, Some((31, 2))), (5, 9, None), (13, 13, Some((4, 7)))]
    {
        let board = Board { rows, cols, hole: hole.map(|(row, col)| Square::new(row, col)) };
        let mut session = session(&settings_of(board));
        let middles: Vec<_> =
            board.patch().squares().map(|square| (square, point_in(&mut session, square, [0.5; 2]))).collect();
        let covered = |item: &Item| match (&item.shape, item.paint.fill) {
            (Shape::Polygon { corners, .. }, Some(Role::Tile(_))) => {
                let inside = middles.iter().filter(|(_, middle)| is_inside(*middle, corners));
                Some(inside.map(|(square, _)| (square.row, square.col)).collect::<BTreeSet<_>>())
            }
            _ => None,
        };
        let mut drawn: Vec<_> = session.scene().items.iter().filter_map(covered).collect();
        let tiles = tile_rectangle(board).unwrap().unwrap().tiles();
        let mut solved: Vec<BTreeSet<_>> =
            tiles.iter().map(|tile| tile.squares().map(|square| (square.row, square.col)).into()).collect();
        drawn.sort();
        solved.sort();
        assert_eq!(drawn, solved, "{board:?}");
    }
}

#[test]
fn the_scene_is_bounded_whatever_the_board_and_the_zoom() {
    let mut rng = Rng::new(2);
    for settings in [
        "n=8 numbers=true",
        "n=26 numbers=true allowed=true",
        "n=26 mode=watch step=700000000000000",
        "n=20 mode=watch method=levels step=15",
        "rows=4000 cols=4000 hole=1000,7",
        "rows=4000 cols=4000",
        "rows=2 cols=8000000 hole=1,4000001",
        "rows=5000001 cols=3",
    ] {
        let mut session = session(settings);
        session.command(&Command::Fit);
        for _ in 0..30 {
            let scene = session.scene();
            assert!((2..8000).contains(&scene.items.len()), "{settings}: {}", scene.items.len());
            assert!(scene.items.iter().all(|item| item.shape.bounds().width < 2000.0), "{settings}");
            session.zoom(1.9, Point::new(rng.below(800) as f32, rng.below(500) as f32));
        }
    }
}

#[test]
fn from_afar_the_large_ls_lie_as_the_tiles_of_a_smaller_board() {
    let corners = |settings| {
        let mut session = session(settings);
        let origin = point_in(&mut session, Square::new(0, 0), [0.0; 2]);
        let tiles = session.scene().items.iter().filter(|item| matches!(item.paint.fill, Some(Role::Tile(_))));
        let rounded = |at: Point| [at.x - origin.x, at.y - origin.y].map(|pixels| (pixels * 4.0).round());
        let tiles = tiles.map(|item| match &item.shape {
            Shape::Polygon { corners, .. } => (rounded(corners[0]), item.paint.fill),
            other => panic!("{other:?} is no tile"),
        });
        tiles.collect::<Vec<_>>()
    };
    assert_eq!(corners("n=8 hole=37,202"), corners("n=5 hole=4,25"));
}

#[test]
fn going_to_the_hole_shows_it_among_single_squares() {
    let mut session = session("n=26 hole=67108863,12345678");
    session.command(&Command::Trominoes(TrominoCommand::GoToHole));
    let at = point_in(&mut session, Square::new(67_108_863, 12_345_678), [0.5; 2]);
    let holes = session.scene().items.iter().filter(|item| item.paint.fill == Some(Role::Ink));
    let holes: Vec<_> = holes.map(|item| item.shape.bounds()).collect();
    assert!(matches!(holes[..], [hole] if hole.contains(at) && hole.width > 24.0));
}

#[test]
fn back_forward_and_seeking_give_the_same_step() {
    for board in ["n=3", "n=7 method=levels", "n=6 method=induction", "n=0", "rows=7 cols=40 hole=3,3", "rows=3 cols=5"]
    {
        let mut walker = session(&format!("{board} mode=watch"));
        let steps = walker.view().shown.unwrap().steps;
        let mut seen = Vec::new();
        for _ in 0..steps {
            seen.push((walker.view().shown, walker.scene().items.clone()));
            walker.command(&Command::Forward);
        }
        for (step, expected) in seen.iter().enumerate().rev() {
            let mut seeker = session(&format!("{board} mode=watch step={step}"));
            for session in [&mut walker, &mut seeker] {
                assert_eq!(&(session.view().shown, session.scene().items.clone()), expected, "{board} at {step}");
            }
            walker.command(&Command::Back);
        }
    }
}

#[test]
fn each_call_adds_one_tile_and_the_last_step_has_them_all() {
    let mut session = session("n=3 mode=watch");
    for step in 0..=22 {
        configure(&mut session, &format!("step={step}")).unwrap();
        assert_eq!(tiles_drawn(&mut session), step.min(21));
    }
}

#[test]
fn any_board_makes_a_figure_without_a_canvas() {
    for settings in ["n=0", "n=8", "n=26 numbers=true", "n=6 numbers=true", "rows=1 cols=9", "rows=2 cols=6000000"] {
        let mut session = session(settings);
        session.set_canvas(0.0, 0.0, false, false);
        let figure = session.figure(Palette::Monochrome).unwrap();
        assert!(figure.items.len() > 2 && figure.view.width.max(figure.view.height) < 1700.0, "{settings}");
    }
}

#[test]
fn the_active_call_stays_in_view_when_the_canvas_shrinks() {
    let mut session = session("n=12 mode=watch step=5592405");
    session.scene();
    session.set_canvas(300.0, 200.0, true, false);
    let at = point_in(&mut session, Square::new(4080, 4080), [0.5; 2]);
    assert!(session.scene().view.contains(at) && tiles_drawn(&mut session) > 80);
}

#[test]
fn words_that_are_longer_are_legible_on_phones() {
    use triptych_play::{Kind, Session};

    use super::words::{PHONES, assert_legible, longer};
    let boards = [("8", "8", "3,3"), ("32", "32", "9,9"), ("67108864", "67108864", "5,5"), ("2", "40", "none")];
    let others = [("40", "3", "none"), ("5", "5", "0,1"), ("301", "400", "7,7")];
    for ((rows, cols, hole), (width, height)) in
        boards.into_iter().chain(others).flat_map(|board| PHONES.map(|size| (board, size)))
    {
        for (mode, step) in [("solve", "0"), ("watch", "0"), ("watch", "-1")] {
            let mut session = Session::new(Kind::Trominoes, |name| name.into(), longer);
            let settings =
                [("rows", rows), ("cols", cols), ("hole", hole), ("numbers", "true"), ("mode", mode), ("step", step)];
            session.configure(&settings.map(|(name, value)| (name, Some(value)))).unwrap();
            session.set_buttons(true);
            session.set_canvas(width, height, true, false);
            assert_legible(session.scene(), &format!("{settings:?} on {width} by {height}"));
        }
    }
}
