//! A label for each square, as programs give a tiling. Squares that share an edge and a label are one piece.

use super::{Board, Patch, Square, Tromino};
use crate::Verdict;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub rows: u32,
    pub cols: u32,
    /// Row by row: the byte of `labels` at which each label ends or, for a `Tiling`, the tile's number.
    cells: Vec<u32>,
    labels: Option<String>,
}

/// The first rule that a grid breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GridFault {
    /// The grid is not as large as the board.
    Size,
    /// An L lies on the board's hole, which is the first of `squares`.
    OnHole { squares: Vec<Square> },
    /// The first of `squares` is the first in reading order.
    NotAnL { squares: Vec<Square> },
}

impl Grid {
    /// It is complete once [`Grid::push`] has given it a label for each square.
    pub fn new(rows: u32, cols: u32) -> Self {
        Grid { rows, cols, cells: Vec::new(), labels: Some(String::new()) }
    }

    pub fn push(&mut self, label: &str) {
        let labels = self.labels.get_or_insert_default();
        labels.push_str(label);
        self.cells.push(labels.len() as u32);
    }

    /// The cells of a tiling, in which 0 is no tile. There must be one for each square.
    pub fn of_numbers(rows: u32, cols: u32, cells: Vec<u32>) -> Self {
        Grid { rows, cols, cells, labels: None }
    }

    pub fn patch(&self) -> Patch {
        Patch { top: 0, left: 0, rows: self.rows, cols: self.cols }
    }

    pub fn index(&self, square: Square) -> usize {
        (square.row * self.cols + square.col) as usize
    }

    fn key(&self, square: Square) -> (u32, &str) {
        let at = self.index(square);
        match &self.labels {
            Some(labels) => {
                (1, &labels[at.checked_sub(1).map_or(0, |at| self.cells[at]) as usize..self.cells[at] as usize])
            }
            None => (self.cells[at], ""),
        }
    }

    pub fn label(&self, square: Square) -> String {
        let (number, label) = self.key(square);
        if self.labels.is_some() { label.into() } else { number.to_string() }
    }

    /// Calls `visit` with the squares of each piece, in reading order of their first squares.
    pub fn pieces(&self, hole: Option<Square>, visit: &mut dyn FnMut(&[Square])) {
        let board = Board { rows: self.rows, cols: self.cols, hole };
        let (mut seen, mut piece) = (vec![false; self.cells.len()], Vec::new());
        for first in self.patch().squares() {
            let key = self.key(first);
            if !board.has(first) || key.0 == 0 || std::mem::replace(&mut seen[self.index(first)], true) {
                continue;
            }
            piece.clear();
            piece.push(first);
            let mut next = 0;
            while let Some(&square) = piece.get(next) {
                for other in board.beside(square) {
                    if self.key(other) == key && !std::mem::replace(&mut seen[self.index(other)], true) {
                        piece.push(other);
                    }
                }
                next += 1;
            }
            visit(&piece);
        }
    }

    /// A program leaves these in the squares that it never reached.
    fn is_empty(&self, square: Square) -> bool {
        matches!(self.key(square).1, "null" | "None" | "undefined")
    }

    /// The pieces that are Ls.
    pub fn tiles(&self, hole: Option<Square>) -> Vec<Tromino> {
        let mut tiles = Vec::new();
        self.pieces(hole, &mut |piece| tiles.extend(tile_on(piece).filter(|_| !self.is_empty(piece[0]))));
        tiles
    }

    /// The board that the grid seems to be for. Its hole is a square whose label no neighbour has.
    pub fn board(&self) -> Board {
        let (mut lone, mut fourth) = (Vec::new(), None);
        self.pieces(None, &mut |piece| match *piece {
            [square] => lone.push(square),
            // Tiles that are numbered from 0 may touch a hole that is 0.
            [a, b, c, d] if fourth.is_none() => {
                let ways = [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])];
                fourth = ways.iter().find(|way| Tromino::on(way.1).is_some()).map(|way| way.0);
            }
            _ => {}
        });
        let looks_like_hole = |square: &&Square| {
            !matches!(self.key(**square).1.as_bytes(), [b'1'..=b'9' | b'A'..=b'W' | b'a'..=b'w', ..])
        };
        let hole = lone.iter().find(looks_like_hole).or(lone.first()).copied().or(fourth);
        let has_hole = self.cells.len() % 3 == 1 || lone.len() == 1;
        Board { rows: self.rows, cols: self.cols, hole: hole.filter(|_| has_hole) }
    }

    /// Whatever label the hole has is ignored. Only a tiling's zeros and empty squares can leave it incomplete.
    pub fn check(&self, board: Board) -> Verdict<GridFault> {
        if board.patch() != self.patch() {
            return Verdict::Wrong(GridFault::Size);
        }
        let (mut fault, mut left) = (None, board.to_cover() as u32);
        self.pieces(board.hole, &mut |piece| {
            if self.is_empty(piece[0]) {
                return;
            }
            left -= piece.len() as u32;
            if fault.is_none() && tile_on(piece).is_none() {
                fault = Some(GridFault::NotAnL { squares: piece.into() });
            }
        });
        // A hole in the wrong place would otherwise be reported as a tile that is too small.
        if let (Some(hole), Some(_)) = (board.hole, &fault) {
            self.pieces(None, &mut |piece| {
                if let Some(at) = piece.iter().position(|&square| square == hole).filter(|_| tile_on(piece).is_some()) {
                    let mut squares = piece.to_vec();
                    squares.swap(0, at);
                    fault = Some(GridFault::OnHole { squares });
                }
            });
        }
        match (fault, left) {
            (Some(fault), _) => Verdict::Wrong(fault),
            (None, 0) => Verdict::Correct,
            (None, left) => Verdict::Incomplete { left },
        }
    }
}

fn tile_on(piece: &[Square]) -> Option<Tromino> {
    Tromino::on(piece.try_into().ok()?)
}
