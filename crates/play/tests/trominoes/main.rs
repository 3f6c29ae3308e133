//! The tromino board, through a session.

#[path = "../common/mod.rs"]
mod common;
mod pictures;
mod playing;
mod settings;
#[path = "../common/words.rs"]
mod words;

use triptych_core::trominoes::{Board, Square};
use triptych_english::english;
use triptych_play::{Kind, Session};
use triptych_scene::{Point, Role, Shape, Spot};

/// Settings are written `n=3 hole=3,4`.
fn configure(session: &mut Session, settings: &str) -> triptych_core::Result<()> {
    let pairs = settings.split_whitespace().filter_map(|pair| pair.split_once('='));
    session.configure(&pairs.map(|(name, value)| (name, Some(value))).collect::<Vec<_>>())
}

fn session(settings: &str) -> Session {
    let mut session = Session::new(Kind::Trominoes, str::to_owned, english);
    session.set_canvas(800.0, 500.0, true, false);
    configure(&mut session, settings).unwrap();
    session
}

fn reopened(session: &Session) -> Session {
    let mut opened = Session::open(&session.state(), str::to_owned, english).unwrap();
    opened.set_canvas(800.0, 500.0, true, false);
    opened
}

fn settings_of(board: Board) -> String {
    let hole = board.hole.map_or("none".into(), |hole| format!("{},{}", hole.row, hole.col));
    format!("rows={} cols={} hole={hole}", board.rows, board.cols)
}

/// A point of a square on the canvas; `[0.5, 0.5]` is its middle.
fn point_in(session: &mut Session, square: Square, [across, down]: [f32; 2]) -> Point {
    let area = session.scene().targets.area(Spot::new(0, square.row, square.col)).unwrap();
    Point::new(area.x + across * area.width, area.y + down * area.height)
}

fn tap(session: &mut Session, square: Square, within: [f32; 2]) {
    let at = point_in(session, square, within);
    session.pointer_down(at, false);
    session.pointer_up(at);
}

fn tiles_drawn(session: &mut Session) -> usize {
    let items = session.scene().items.iter();
    items.filter(|item| matches!((&item.shape, item.paint.fill), (Shape::Polygon { .. }, Some(Role::Tile(_))))).count()
}
