//! Reading a board and its looks from settings, and storing them.

use triptych_core::trominoes::{Board, Method, PLAYABLE_SIDE, Square, Steps, SubBoard};
use triptych_core::{Result, limits};

use super::{Colouring, Cursor, Looks, Position, Solution, Tally, TrominoPanel, Trominoes, wording};
use crate::puzzle::{Change, Context, Input, Mode, Summary};
use crate::settings::mismatch;
use crate::{Panel, Settings};

pub const METHODS: [(&str, Method); 3] =
    [("calls", Method::Calls), ("levels", Method::Levels), ("induction", Method::Induction)];
pub(super) const PALETTES: [(&str, Colouring); 3] =
    [("three", Colouring::Three), ("depth", Colouring::Depth), ("orientation", Colouring::Orientation)];

const USUAL_ORDER: u64 = 3;

/// A board as a state string holds it.
pub fn fields(board: Board) -> Settings {
    let mut fields = Settings::default().with("rows", &board.rows.to_string()).with("cols", &board.cols.to_string());
    fields.set("hole", board.hole.map(written).as_deref());
    fields
}

pub(super) fn written(square: Square) -> String {
    format!("{},{}", square.row, square.col)
}

/// `3,4`, `3 4`, `(3, 4)` or `[3,4]`.
pub(super) fn read_square(text: &str) -> Option<Square> {
    let inner = text.trim_ascii().trim_start_matches(['(', '[']).trim_end_matches([')', ']']);
    let (row, col) = inner.split_once(',').or_else(|| inner.trim_ascii().split_once(' '))?;
    Some(Square::new(row.trim_ascii().parse().ok()?, col.trim_ascii().parse().ok()?))
}

/// `rows` or `cols` alone gives a square. A 2^n board has a hole unless told otherwise, and a rectangle has none.
fn read_board(settings: &Settings) -> Result<Board> {
    let (rows, cols) = (settings.whole("rows")?, settings.whole("cols")?);
    let (rows, cols, usual_hole) = match rows.or(cols) {
        Some(given) => {
            let side = |name, side: Option<u64>| limits::within(name, side.unwrap_or(given), 1 << limits::LOOKUP_ORDER);
            (side("rows", rows)?, side("cols", cols)?, None)
        }
        None => {
            let side = 1 << limits::within("n", settings.whole("n")?.unwrap_or(USUAL_ORDER), limits::LOOKUP_ORDER)?;
            (side, side, Some(Square::new(side * 2 / 5, side * 3 / 5)))
        }
    };
    let hole = match settings.get("hole").map(str::trim_ascii) {
        None | Some("") => usual_hole,
        Some(text) if text.eq_ignore_ascii_case("none") => None,
        Some(text) => Some(read_square(text).ok_or_else(|| mismatch("hole", wording::HOLE_WANTED, text))?),
    };
    Board::new(rows, cols, hole)
}

fn read_looks(settings: &Settings) -> Result<Looks> {
    Ok(Looks {
        method: settings.choice("method", &METHODS)?.unwrap_or_default(),
        palette: settings.choice("palette", &PALETTES)?.unwrap_or_default(),
        numbers: settings.flag("numbers")?,
        allowed: settings.flag("allowed")?,
    })
}

impl Trominoes {
    fn read(settings: &Settings) -> Result<Self> {
        let (board, looks) = (read_board(settings)?, read_looks(settings)?);
        let steps = Steps::new(board, looks.method).map_err(|error| error.advise(wording::ONLY_POWERS_ARE_LARGER))?;
        Ok(Trominoes {
            board,
            looks,
            solution: Solution::of(board),
            tally: Tally::of(board),
            steps,
            step: 0,
            position: Position::default(),
            cursor: Cursor::default(),
        })
    }
}

impl Default for Trominoes {
    fn default() -> Self {
        Trominoes::read(&Settings::default()).unwrap_or_else(|_| unreachable!("the usual board is within the limits"))
    }
}

impl Input for Trominoes {
    fn names(&self) -> &'static [&'static str] {
        &["n", "rows", "cols", "hole", "method", "palette", "numbers", "allowed"]
    }

    fn configure(&mut self, settings: &Settings) -> Result<Change> {
        if read_board(settings)? != self.board {
            *self = Trominoes::read(settings)?;
            return Ok(Change::Puzzle);
        }
        let looks = read_looks(settings)?;
        if looks.method != self.looks.method {
            self.steps = Steps::new(self.board, looks.method)?;
        }
        self.looks = looks;
        Ok(Change::View)
    }

    fn store(&self) -> Settings {
        fields(self.board)
            .with_choice("method", &METHODS[1..], self.looks.method)
            .with_choice("palette", &PALETTES[1..], self.looks.palette)
            .with_flag("numbers", self.looks.numbers)
            .with_flag("allowed", self.looks.allowed)
    }

    /// A 2^n board comes back as `n`, which would otherwise lose to `rows` and `cols` when it is next set.
    fn unstore(&mut self, mut fields: Settings) -> Result<Settings> {
        if let Some(whole) = SubBoard::of(read_board(&fields)?) {
            fields.set("rows", None);
            fields.set("cols", None);
            fields.set("n", Some(&whole.order.to_string()));
        }
        Ok(fields)
    }

    fn obstacle(&self, mode: Mode) -> Option<String> {
        let too_large = mode == Mode::Play && self.board.rows.max(self.board.cols) > PLAYABLE_SIDE;
        too_large.then(|| wording::too_large_to_play(self.board))
    }

    fn summary(&self) -> Summary {
        let reason = match &self.solution {
            Solution::Recursion(whole) => wording::by_recursion(*whole),
            Solution::Strips(strips) => wording::by_strips(&strips.built),
            Solution::Impossible(evidence) => wording::reason(self.board, *evidence).message,
        };
        let possible = self.solution.evidence().is_none();
        Summary { possible, headline: wording::headline(self.board, possible), reason }
    }

    fn panel(&mut self, context: &Context) -> Panel {
        Panel::Trominoes(TrominoPanel::of(self, context))
    }

    fn is_busy(&self, context: &Context) -> bool {
        context.mode == Mode::Solve && self.tally.is_running()
    }

    fn advance(&mut self, work: u32, _context: &Context) {
        self.tally.advance(self.board, work);
    }
}
