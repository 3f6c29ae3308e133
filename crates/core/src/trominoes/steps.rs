//! How a board is tiled, step by step. Any step is made on demand in O(n), and nothing is kept.

use serde::Serialize;
use ts_rs::TS;

use super::recursion::tiles_in;
use super::{Board, Construction, Patch, Square, SubBoard, Tromino, TrominoEvidence};
use crate::{CollectVec, Result};

/// How the recursion is told. Other boards have only their construction, whatever the method.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    #[default]
    Calls,
    Levels,
    Induction,
}

/// A call of the recursion: its sub-board, and the square of it that counts as the hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TrominoCall {
    pub patch: Patch,
    pub hole: Square,
}

impl From<SubBoard> for TrominoCall {
    fn from(call: SubBoard) -> Self {
        TrominoCall { patch: call.patch(), hole: call.taken }
    }
}

/// One step in tiling a board. Tiles are numbered as in the finished tiling.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum TrominoStep {
    /// The empty board, with the number of squares to cover.
    Start { squares: u64 },
    /// A call lays its centre tile, whose three squares then act as the holes of three quadrants.
    /// `stack` runs from the whole board down to this call.
    Call { id: u64, tile: Tromino, stack: Vec<TrominoCall> },
    /// All the sub-boards of one `side` get their centre tiles: `tiles` of them. The whole board has depth 0.
    Level { depth: u32, side: u32, tiles: u64 },
    /// Induction: one tile covers the 2 x 2 board around the hole.
    BaseCase { id: u64, tile: Tromino },
    /// Induction: the board is cut into quadrants, of which only `withHole` lacks a square.
    Split { with_hole: Patch },
    /// Induction: one tile takes a square from each of the other three quadrants.
    CentreTile { tile: Tromino },
    /// Induction: each quadrant is now a smaller board that lacks one square.
    SmallerBoards { boards: [TrominoCall; 4] },
    /// A strip of a rectangle is filled with blocks of two tiles: `block` gives their rows and columns.
    Strip { patch: Patch, block: [u32; 2], first_id: u64, tiles: u64 },
    /// What the strips leave of a rectangle is handed to a search.
    Core { patch: Patch, tiles: u64 },
    /// One of the tiles that the search found.
    CoreTile { id: u64, tile: Tromino },
    /// The board is covered.
    Done { tiles: u64 },
    /// The board cannot be covered.
    Impossible { evidence: TrominoEvidence },
}

/// The tiles that are down once a step is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Laid {
    /// Those numbered up to and including this.
    UpTo(u64),
    /// Those of the recursion with a depth below this.
    Levels(u32),
    Only(u64),
}

impl Laid {
    /// In O(1). `depth` matters only for the recursion's tiles.
    pub fn has(self, id: u64, depth: u32) -> bool {
        match self {
            Laid::UpTo(last) => id <= last,
            Laid::Levels(levels) => depth < levels,
            Laid::Only(only) => id == only,
        }
    }
}

#[derive(Clone, Debug)]
enum Run {
    Calls(SubBoard),
    /// The other runs have a few dozen steps at most, whatever the board.
    Listed(Vec<(TrominoStep, Laid)>),
}

/// The steps for one board. An index past the end gives the last step.
#[derive(Clone, Debug)]
pub struct Steps {
    board: Board,
    method: Option<Method>,
    run: Run,
}

impl Steps {
    /// Refuses a board that is too large to hold, unless the recursion tiles it.
    pub fn new(board: Board, method: Method) -> Result<Self> {
        let whole = SubBoard::of(board);
        let mut steps = vec![(TrominoStep::Start { squares: board.to_cover() }, Laid::UpTo(0))];
        let mut last = done(board);
        match (whole, method) {
            (Some(whole), Method::Calls) => return Ok(Steps { board, method: Some(method), run: Run::Calls(whole) }),
            (Some(whole), Method::Levels) => steps.extend((0..whole.order).map(|depth| {
                let level = TrominoStep::Level { depth, side: whole.side() >> depth, tiles: 1 << (2 * depth) };
                (level, Laid::Levels(depth + 1))
            })),
            (Some(whole), Method::Induction) => induction(whole, &mut steps),
            (None, _) => match board.held_area().map(|_| Construction::of(board))? {
                Ok(built) => construction(&built, &mut steps),
                Err(evidence) => last = (TrominoStep::Impossible { evidence }, Laid::UpTo(0)),
            },
        }
        steps.push(last);
        Ok(Steps { board, method: whole.map(|_| method), run: Run::Listed(steps) })
    }

    pub fn board(&self) -> Board {
        self.board
    }

    /// `None` for a board that the recursion does not tile.
    pub fn method(&self) -> Option<Method> {
        self.method
    }

    #[expect(clippy::len_without_is_empty, reason = "every run has a first and a last step")]
    pub fn len(&self) -> u64 {
        match &self.run {
            Run::Calls(whole) => whole.tile_count() + 2,
            Run::Listed(steps) => steps.len() as u64,
        }
    }

    pub fn step(&self, index: u64) -> TrominoStep {
        match &self.run {
            Run::Listed(steps) => steps[index.min(self.len() - 1) as usize].0.clone(),
            Run::Calls(_) if index == 0 => TrominoStep::Start { squares: self.board.to_cover() },
            Run::Calls(whole) if index > whole.tile_count() => done(self.board).0,
            Run::Calls(whole) => {
                let mut last = *whole;
                let stack = whole.calls_to(index).inspect(|call| last = *call).map(TrominoCall::from).collect_vec();
                TrominoStep::Call { id: index, tile: last.centre_tile(), stack }
            }
        }
    }

    pub fn laid(&self, index: u64) -> Laid {
        match &self.run {
            Run::Listed(steps) => steps[index.min(self.len() - 1) as usize].1,
            Run::Calls(whole) => Laid::UpTo(index.min(whole.tile_count())),
        }
    }

    /// The steps at which a new phase begins, rising from 0: a quadrant of the whole board, or a new kind of step.
    pub fn phase_starts(&self) -> Vec<u64> {
        match &self.run {
            Run::Calls(whole) => {
                let mut starts = vec![0, 1];
                if whole.order > 1 {
                    starts.extend((0..4).map(|quadrant| 2 + quadrant * tiles_in(whole.order - 1)));
                }
                starts.extend((whole.order > 0).then(|| self.len() - 1));
                starts
            }
            Run::Listed(steps) => {
                let kind = |at: usize| std::mem::discriminant(&steps[at].0);
                let carries_on =
                    |at| matches!(steps[at], (TrominoStep::CoreTile { .. }, _)) || kind(at) == kind(at - 1);
                (0..steps.len()).filter(|&at| at == 0 || !carries_on(at)).map(|at| at as u64).collect_vec()
            }
        }
    }
}

fn done(board: Board) -> (TrominoStep, Laid) {
    let tiles = board.to_cover() / 3;
    (TrominoStep::Done { tiles }, Laid::UpTo(tiles))
}

fn induction(whole: SubBoard, steps: &mut Vec<(TrominoStep, Laid)>) {
    let around_hole = |call: SubBoard| call.quadrant(call.quadrant_of(call.taken));
    if whole.order > 0 {
        let base = (1..whole.order).fold(whole, |call, _| around_hole(call));
        steps.push((TrominoStep::BaseCase { id: base.first_id, tile: base.centre_tile() }, Laid::Only(base.first_id)));
    }
    if whole.order > 1 {
        steps.extend([
            (TrominoStep::Split { with_hole: around_hole(whole).patch() }, Laid::UpTo(0)),
            (TrominoStep::CentreTile { tile: whole.centre_tile() }, Laid::UpTo(1)),
            (TrominoStep::SmallerBoards { boards: whole.quadrants().map(TrominoCall::from) }, Laid::UpTo(1)),
        ]);
    }
}

fn construction(built: &Construction, steps: &mut Vec<(TrominoStep, Laid)>) {
    let mut laid = 0;
    for strip in &built.strips {
        let (block, tiles) = (if strip.upright { [3, 2] } else { [2, 3] }, strip.tile_count());
        steps.push((
            TrominoStep::Strip { patch: strip.patch, block, first_id: laid + 1, tiles },
            Laid::UpTo(laid + tiles),
        ));
        laid += tiles;
    }
    if !built.core_tiles.is_empty() {
        steps.push((TrominoStep::Core { patch: built.core, tiles: built.core_tiles.len() as u64 }, Laid::UpTo(laid)));
    }
    for (id, &tile) in (laid + 1..).zip(&built.core_tiles) {
        steps.push((TrominoStep::CoreTile { id, tile }, Laid::UpTo(id)));
    }
}
