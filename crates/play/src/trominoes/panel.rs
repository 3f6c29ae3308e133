//! What the element shows beside the board.

use serde::Serialize;
use triptych_core::Progress;
use triptych_core::trominoes::{Board, SubBoard, TrominoEvidence, hole_allowed};
use triptych_scene::Role;
use ts_rs::TS;

use super::input::{METHODS, PALETTES};
use super::{Colouring, Solution, Square, Tally, Trominoes, wording};
use crate::Reasoned;
use crate::puzzle::{Context, Mode};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrominoPanel {
    pub board: Board,
    /// The method in use and its rivals, by name and title; none for a board that the recursion does not tile.
    pub methods: Vec<[&'static str; 2]>,
    pub method: &'static str,
    pub palette: &'static str,
    pub numbers: bool,
    pub allowed: bool,
    /// Why there is no tiling. `null` if there is one, and always without the solution.
    pub obstacle: Option<Reasoned<TrominoEvidence>>,
    pub key: Vec<TrominoKey>,
    /// A sentence on the number of tilings.
    pub count: Option<String>,
    pub can_count: bool,
    pub counting: Option<Progress>,
}

/// An entry in the key to the picture.
#[derive(Serialize, TS)]
pub struct TrominoKey {
    /// The roles of its swatches.
    pub roles: Vec<&'static str>,
    /// If a swatch is an L: the corner that it lacks, from 0 in reading order.
    pub missing: Option<u8>,
    pub label: String,
}

impl TrominoPanel {
    pub(super) fn of(puzzle: &Trominoes, context: &Context) -> Self {
        let Trominoes { board, looks, .. } = *puzzle;
        let tally = if context.mode == Mode::Solve { &puzzle.tally } else { &Tally::Unavailable };
        let evidence = puzzle.solution.evidence().filter(|_| !context.without_solution);
        let methods = METHODS.iter().filter(|_| SubBoard::of(board).is_some());
        TrominoPanel {
            board,
            methods: methods.map(|&(name, method)| [name, wording::method_title(Some(method))]).collect(),
            method: METHODS[looks.method as usize].0,
            palette: PALETTES[looks.palette as usize].0,
            numbers: looks.numbers,
            allowed: looks.allowed,
            obstacle: evidence.map(|evidence| wording::reason(board, evidence)),
            key: if context.mode == Mode::Solve { key(puzzle) } else { Vec::new() },
            count: if let Tally::Done(digits) = tally { Some(wording::tilings(digits)) } else { None },
            can_count: matches!(tally, Tally::Offered),
            counting: match tally {
                Tally::Running(Some(count)) => Some(count.progress()),
                Tally::Running(None) => Some(Progress { done: 0, total: 1 }),
                _ => None,
            },
        }
    }
}

fn key(puzzle: &Trominoes) -> Vec<TrominoKey> {
    let (board, mut key) = (puzzle.board, Vec::new());
    let mut add = |roles: &[Role], missing, label: &str| {
        let roles = roles.iter().map(|role| Role::NAMES[role.index()]).collect();
        key.push(TrominoKey { roles, missing, label: label.into() });
    };
    let tiles = [0, 1, 2, 3, 4, 5].map(Role::Tile);
    match (&puzzle.solution, puzzle.looks.palette) {
        // If a hole is allowed anywhere, it is allowed in a corner.
        _ if puzzle.looks.allowed => match hole_allowed(board.rows, board.cols, Square::new(0, 0)) {
            true => add(&[Role::AccentWash], None, wording::KEY_ALLOWED),
            false => add(&[], None, wording::KEY_NONE_ALLOWED),
        },
        (Solution::Impossible(_), _) => {}
        (_, Colouring::Orientation) => {
            (0..4).for_each(|corner| add(&[Role::Tile(corner)], Some(corner), &wording::key_orientation(corner)));
        }
        (Solution::Recursion(whole), Colouring::Three) => {
            if whole.order > 1 {
                add(&tiles[..2], None, wording::KEY_SMALLEST);
                add(&tiles[2..3], None, wording::KEY_CENTRES);
            }
        }
        (Solution::Recursion(whole), Colouring::Depth) => {
            for (depth, &role) in (0..whole.order).zip(&tiles) {
                add(&[role], None, &wording::key_depth(depth, whole.order));
            }
        }
        (Solution::Strips(_), Colouring::Three) => add(&tiles[..3], None, wording::KEY_APART),
        (Solution::Strips(strips), Colouring::Depth) => {
            let built = &strips.built;
            for (at, strip) in built.strips.iter().enumerate() {
                add(&[Role::Tile(at as u8)], None, &wording::piece(strip.patch, true));
            }
            if !built.core_tiles.is_empty() {
                add(&[Role::Tile(built.strips.len() as u8)], None, &wording::piece(built.core, false));
            }
        }
    }
    key
}
