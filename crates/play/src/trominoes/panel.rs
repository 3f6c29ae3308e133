//! What the element shows beside the board.

use serde::Serialize;
use triptych_core::trominoes::{Board, Corner, SubBoard, hole_allowed};
use triptych_core::{Argument, CollectVec, Message, Progress, msg};
use triptych_scene::Role;
use ts_rs::TS;

use super::input::{METHODS, PALETTES};
use super::{Colouring, Solution, Square, Tally, Trominoes, wording};
use crate::puzzle::{Context, Mode};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrominoPanel {
    pub board: Board,
    /// The method in use and the others, by name and title; none for a board that the recursion does not tile.
    pub methods: Vec<(&'static str, Message)>,
    pub method: &'static str,
    pub palette: &'static str,
    pub numbers: bool,
    pub allowed: bool,
    pub key: Vec<TrominoKey>,
    /// A sentence on the number of tilings.
    pub count: Option<Message>,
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
    pub label: Message,
}

impl TrominoPanel {
    pub(super) fn of(puzzle: &Trominoes, context: &Context) -> Self {
        let Trominoes { board, looks, .. } = *puzzle;
        let tally = if context.mode == Mode::Solve { &puzzle.tally } else { &Tally::Unavailable };
        let methods = METHODS.iter().filter(|_| SubBoard::of(board).is_some());
        TrominoPanel {
            board,
            methods: methods.map(|&(name, method)| (name, wording::method_title(method))).collect_vec(),
            method: METHODS[looks.method as usize].0,
            palette: PALETTES[looks.palette as usize].0,
            numbers: looks.numbers,
            allowed: looks.allowed,
            key: if context.mode == Mode::Solve { key(puzzle) } else { Vec::new() },
            count: match tally {
                Tally::Done(digits) if digits == "1" => Some(msg!("trominoes-only-tiling")),
                Tally::Done(digits) => {
                    Some(msg!("trominoes-tilings", count = Argument::BigInteger { digits: digits.clone() }))
                }
                _ => None,
            },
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
    let mut add = |roles: &[Role], missing, label| {
        let roles = roles.iter().map(|role| Role::NAMES[role.index()]).collect_vec();
        key.push(TrominoKey { roles, missing, label });
    };
    let tiles = [0, 1, 2, 3, 4, 5].map(Role::Tile);
    match (&puzzle.solution, puzzle.looks.palette) {
        // If a hole is allowed anywhere, it is allowed in a corner.
        _ if puzzle.looks.allowed => match hole_allowed(board.rows, board.cols, Square::new(0, 0)) {
            true => add(&[Role::AccentWash], None, msg!("trominoes-key-allowed")),
            false => add(&[], None, msg!("trominoes-key-none-allowed")),
        },
        (Solution::Impossible(_), _) => {}
        (_, Colouring::Orientation) => {
            for corner in Corner::ALL {
                add(&[Role::Tile(corner as u8)], Some(corner as u8), msg!("trominoes-key-orientation", corner));
            }
        }
        (Solution::Recursion(whole), Colouring::Three) => {
            if whole.order > 1 {
                add(&tiles[..2], None, msg!("trominoes-key-smallest"));
                add(&tiles[2..3], None, msg!("trominoes-key-centres"));
            }
        }
        (Solution::Recursion(whole), Colouring::Depth) => {
            for (depth, &role) in (0..whole.order).zip(&tiles) {
                // The colours repeat.
                let (label, later) = (msg!("trominoes-key-depth", depth), depth + tiles.len() as u32);
                add(
                    &[role],
                    None,
                    if later < whole.order { msg!("trominoes-key-repeats", label, later) } else { label },
                );
            }
        }
        (Solution::Strips(_), Colouring::Three) => add(&tiles[..3], None, msg!("trominoes-key-neighbours")),
        (Solution::Strips(strips), Colouring::Depth) => {
            let built = &strips.built;
            for (at, strip) in built.strips.iter().enumerate() {
                add(&[Role::Tile(at as u8)], None, wording::region_name(strip.patch, true));
            }
            if !built.core_tiles.is_empty() {
                add(&[Role::Tile(built.strips.len() as u8)], None, wording::region_name(built.core, false));
            }
        }
    }
    key
}
