//! The solver's tiling, looked up one tile at a time, so that a large board costs no more than a small one.

use triptych_core::CollectVec;
use triptych_core::trominoes::{
    Board, COLOURS, Construction, Corner, Square, Strip, SubBoard, Tromino, TrominoEvidence,
};

pub enum Solution {
    Recursion(SubBoard),
    Strips(Strips),
    Impossible(TrominoEvidence),
}

/// A tile with all that its look depends on.
#[derive(Clone, Copy)]
pub struct Placed {
    pub tile: Tromino,
    pub id: u64,
    /// In a construction, the number of its strip; the core comes last.
    pub depth: u32,
    /// No neighbour has the same.
    pub colour: u8,
}

impl From<SubBoard> for Placed {
    fn from(call: SubBoard) -> Self {
        Placed { tile: call.centre_tile(), id: call.first_id, depth: call.depth, colour: call.colour() }
    }
}

impl Solution {
    pub fn of(board: Board) -> Self {
        match SubBoard::of(board) {
            Some(whole) => Solution::Recursion(whole),
            None => {
                Construction::of(board).map_or_else(Solution::Impossible, |built| Solution::Strips(Strips::new(built)))
            }
        }
    }

    pub fn evidence(&self) -> Option<TrominoEvidence> {
        if let Solution::Impossible(evidence) = self { Some(*evidence) } else { None }
    }

    /// The tile with this number.
    pub fn tile(&self, id: u64) -> Option<Tromino> {
        match self {
            Solution::Recursion(whole) => {
                let mut call = *whole;
                while call.order > 0 && call.first_id != id {
                    let has = |part: &SubBoard| (part.first_id..part.first_id + part.tile_count()).contains(&id);
                    call = call.quadrants().into_iter().find(has)?;
                }
                (call.order > 0).then(|| call.centre_tile())
            }
            Solution::Strips(strips) => {
                let mut index = id.checked_sub(1)?;
                for &strip in &strips.built.strips {
                    if index < strip.tile_count() {
                        let (Strip { patch, upright }, block, second) = (strip, index as u32 / 2, index as u32 % 2);
                        let (tall, wide) = if upright { (3, 2) } else { (2, 3) };
                        let (down, along) = (block / (patch.cols / wide), block % (patch.cols / wide));
                        let (row, col) = (down * tall + second * (tall - 1), along * wide + second * (wide - 1));
                        return Some(in_strip(strip, Square::new(patch.top + row, patch.left + col), 0, 0).placed.tile);
                    }
                    index -= strip.tile_count();
                }
                strips.built.core_tiles.get(usize::try_from(index).ok()?).copied()
            }
            Solution::Impossible(_) => None,
        }
    }

    pub fn at(&self, square: Square) -> Option<Placed> {
        match self {
            Solution::Recursion(whole) => whole.covering(square).map(Placed::from),
            Solution::Strips(strips) => strips.find(square).map(|found| strips.coloured(found)),
            Solution::Impossible(_) => None,
        }
    }
}

/// A construction, coloured in O(1) a tile.
///
/// Three colours repeat through a strip. A tile on its edge that would match one of an earlier strip takes that
/// colour's spare instead. The few tiles in the corners of strips and in the core take whatever is left, once.
pub struct Strips {
    pub built: Construction,
    /// The numbers and colours of those few.
    leftovers: Vec<(u64, u8)>,
}

/// A tile in the colour that it would like.
#[derive(Clone, Copy)]
pub struct Found {
    pub placed: Placed,
    seat: Seat,
}

#[derive(Clone, Copy, PartialEq)]
enum Seat {
    Inside,
    Edge,
    Leftover,
}

impl Strips {
    fn new(built: Construction) -> Self {
        let mut squares: Vec<Square> = built.core_tiles.iter().map(|tile| tile.squares()[0]).collect_vec();
        for Strip { patch, .. } in &built.strips {
            let (bottom, right) = (patch.top + patch.rows - 1, patch.left + patch.cols - 1);
            for row in [patch.top, bottom] {
                squares.extend([Square::new(row, patch.left), Square::new(row, right)]);
            }
        }
        let mut strips = Strips { built, leftovers: Vec::new() };
        for square in squares {
            let Some(Found { placed, .. }) = strips.find(square) else { continue };
            let taken = strips.neighbours(placed, &|_| true);
            let colour = if taken >> placed.colour & 1 == 0 { placed.colour } else { taken.trailing_ones() as u8 };
            strips.leftovers.push((placed.id, colour));
        }
        strips
    }

    pub fn find(&self, square: Square) -> Option<Found> {
        let (mut first_id, mut depth) = (1, 0);
        for &strip in &self.built.strips {
            if strip.patch.contains(square) {
                return Some(in_strip(strip, square, first_id, depth));
            }
            (first_id, depth) = (first_id + strip.tile_count(), depth + 1);
        }
        let (&tile, id) = self.built.core_tiles.iter().zip(first_id..).find(|(tile, _)| tile.covers(square))?;
        Some(Found { placed: Placed { tile, id, depth, colour: 0 }, seat: Seat::Leftover })
    }

    pub fn coloured(&self, Found { placed, seat }: Found) -> Placed {
        let colour = match seat {
            Seat::Inside => placed.colour,
            Seat::Edge => {
                let is_rival = |other: Found| {
                    other.seat == Seat::Edge
                        && other.placed.depth < placed.depth
                        && other.placed.colour == placed.colour
                };
                placed.colour + 3 * (self.neighbours(placed, &is_rival) >> placed.colour & 1)
            }
            Seat::Leftover => self.leftovers.iter().find(|&&(id, _)| id == placed.id).map_or(COLOURS, |found| found.1),
        };
        Placed { colour, ..placed }
    }

    /// The colours of the neighbours that count, as bits.
    fn neighbours(&self, placed: Placed, counts: &dyn Fn(Found) -> bool) -> u8 {
        let mut taken = 0;
        for Square { row, col } in placed.tile.squares() {
            for (row, col) in [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1)), (row, col + 1), (row + 1, col)] {
                let other =
                    self.find(Square::new(row, col)).filter(|&other| other.placed.id != placed.id && counts(other));
                taken |= other.map_or(0, |other| 1 << self.coloured(other).colour);
            }
        }
        taken
    }
}

/// Blocks are numbered in reading order, and the tile at the top left of each comes first.
fn in_strip(Strip { patch, upright }: Strip, square: Square, first_id: u64, depth: u32) -> Found {
    let (tall, wide) = if upright { (3, 2) } else { (2, 3) };
    let (row, col) = (square.row - patch.top, square.col - patch.left);
    let (down, along, second) = (row / tall, col / wide, u32::from(row % tall + col % wide >= 2));
    let (top, left) = (down * tall + second * (tall - 2), along * wide + second * (wide - 2));
    let missing = if second == 0 { Corner::BottomRight } else { Corner::TopLeft };
    let placed = Placed {
        tile: Tromino { block: Square::new(patch.top + top, patch.left + left), missing },
        id: first_id + u64::from(2 * (down * (patch.cols / wide) + along) + second),
        depth,
        colour: ((2 * if upright { along } else { down } + second) % 3) as u8,
    };
    let seat = match (top == 0 || top + 2 == patch.rows, left == 0 || left + 2 == patch.cols) {
        (true, true) => Seat::Leftover,
        (false, false) => Seat::Inside,
        _ => Seat::Edge,
    };
    Found { placed, seat }
}

#[cfg(test)]
mod tests {
    use triptych_core::Rng;
    use triptych_core::trominoes::tile_rectangle;

    use super::*;

    #[test]
    fn each_tile_is_the_solvers_and_differs_in_colour_from_its_neighbours() {
        let mut rng = Rng::new(1);
        for (rows, cols) in (1..=25).flat_map(|rows| (1..=25).map(move |cols| (rows, cols))) {
            let holes = (0..4).map(|_| Some(Square::new(rng.below(rows), rng.below(cols))));
            for board in holes.chain([None]).map(|hole| Board { rows, cols, hole }) {
                let Ok(tiling) = tile_rectangle(board).unwrap() else { continue };
                let solution = Solution::of(board);
                for square in board.patch().squares().filter(|&square| board.has(square)) {
                    let placed = solution.at(square).unwrap();
                    assert_eq!((placed.id, Some(placed.tile)), (tiling.id_at(square).into(), tiling.tile_at(square)));
                    assert_eq!(solution.tile(placed.id), Some(placed.tile));
                    assert!(placed.colour < COLOURS, "{board:?}");
                    for next in [Square::new(square.row + 1, square.col), Square::new(square.row, square.col + 1)] {
                        let other = solution.at(next).filter(|other| other.id != placed.id);
                        assert!(other.is_none_or(|other| other.colour != placed.colour), "{board:?} at {square}");
                    }
                }
            }
        }
    }
}
