//! Reading a board and its looks from settings, and storing them.

use triptych_core::trominoes::{Board, Method, PLAYABLE_SIDE, Printed, Square, Steps, SubBoard, read_tiling, size};
use triptych_core::{Message, Result, limits, msg};

use super::squares::{read_square, written};
use super::{Colouring, Cursor, Looks, Position, Review, Solution, Tally, TrominoPanel, Trominoes, wording};
use crate::puzzle::{Change, Context, Input, Mode, Show, Summary};
use crate::settings::{in_answer, mismatch};
use crate::{Check, Kind, Panel, Settings};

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

/// `rows` or `cols` alone gives a square. A 2^n board has a hole unless told otherwise, and a rectangle has none.
fn read_board(settings: &Settings) -> Result<Board> {
    // These are typed on the page, so their errors do not use the attributes' names.
    let whole = |name, rule| settings.whole(name).map_err(|_| mismatch(rule, settings.get(name).unwrap_or_default()));
    let limit: u32 = 1 << limits::LOOKUP_ORDER;
    let rows = whole("rows", msg!("trominoes-bad-rows", limit))?;
    let cols = whole("cols", msg!("trominoes-bad-columns", limit))?;
    let (rows, cols, usual_hole) = match rows.or(cols) {
        Some(given) => {
            let side =
                |side: Option<u64>| limits::within(msg!("trominoes-side-too-long"), side.unwrap_or(given), limit);
            (side(rows)?, side(cols)?, None)
        }
        None => {
            let order = whole("n", msg!("trominoes-bad-order", limit = limits::LOOKUP_ORDER))?.unwrap_or(USUAL_ORDER);
            let side = 1 << limits::within(msg!("trominoes-order-too-large"), order, limits::LOOKUP_ORDER)?;
            (side, side, Some(Square::new(side * 2 / 5, side * 3 / 5)))
        }
    };
    let hole = match settings.get("hole").map(str::trim_ascii) {
        None | Some("") => usual_hole,
        Some(text) if text.eq_ignore_ascii_case("none") => None,
        Some(text) => Some(read_square(text).ok_or_else(|| mismatch(msg!("trominoes-bad-hole"), text))?),
    };
    Board::new(rows, cols, hole)
}

/// The board, and the verdict on any `answer`. A grid gives the size and the hole, where the settings do not.
fn read_puzzle(settings: &Settings) -> Result<(Board, Option<Review>)> {
    let Some(text) = settings.answer() else { return Ok((read_board(settings)?, None)) };
    let has_size = ["n", "rows", "cols"].iter().any(|name| settings.get(name).is_some());
    let given = has_size.then(|| read_board(settings)).transpose()?;
    let answer = read_tiling(text, given).map_err(in_answer)?;
    let mut filled = settings.clone();
    if let Printed::Grid(grid) = &answer
        && given.is_none_or(|given| given.patch() == grid.patch())
    {
        for (name, value) in fields(grid.board()).iter() {
            filled.set(name, settings.get(name).or(Some(value)));
        }
    }
    let board = read_board(&filled)?;
    Ok((board, Some(Review::new(board, answer).map_err(in_answer)?)))
}

fn read_looks(settings: &Settings) -> Result<Looks> {
    Ok(Looks {
        method: settings.choice("method", &METHODS)?.unwrap_or_default(),
        palette: settings.choice("palette", &PALETTES)?.unwrap_or_default(),
        numbers: settings.flag("numbers")?,
        allowed: settings.flag("allowed")?,
        show: Show::read(settings, Kind::Trominoes)?,
    })
}

impl Trominoes {
    fn read(settings: &Settings) -> Result<Self> {
        let ((board, review), looks) = (read_puzzle(settings)?, read_looks(settings)?);
        let steps =
            Steps::new(board, looks.method).map_err(|error| error.advise(msg!("trominoes-only-powers-larger")))?;
        Ok(Trominoes {
            board,
            looks,
            solution: Solution::of(board),
            review,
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
        let (board, review) = read_puzzle(settings)?;
        if board != self.board {
            *self = Trominoes::read(settings)?;
            return Ok(Change::Puzzle);
        }
        let looks = read_looks(settings)?;
        if looks.method != self.looks.method {
            self.steps = Steps::new(self.board, looks.method)?;
        }
        (self.looks, self.review) = (looks, review);
        Ok(Change::View)
    }

    fn store(&self) -> Settings {
        let mut fields = fields(self.board);
        if let Some(review) = &self.review {
            // A hole that is left out would be taken from the grid.
            fields.set("hole", Some(&self.board.hole.map_or("none".into(), written)));
            fields.set("answer", Some(&review.answer.written()));
        }
        fields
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

    fn obstacle(&self, mode: Mode) -> Option<Message> {
        let too_large = mode == Mode::Play && self.board.rows.max(self.board.cols) > PLAYABLE_SIDE;
        too_large.then(|| {
            let (size, largest) = (size(self.board.rows, self.board.cols), size(PLAYABLE_SIDE, PLAYABLE_SIDE));
            msg!("trominoes-too-large-to-play", size, largest, order = PLAYABLE_SIDE.ilog2())
        })
    }

    fn summary(&self) -> Summary {
        let reason = match &self.solution {
            Solution::Recursion(whole) => {
                msg!("trominoes-by-recursion", order = whole.order, half = size(whole.side() / 2, whole.side() / 2))
            }
            Solution::Strips(strips) => wording::by_strips(&strips.built),
            Solution::Impossible(evidence) => wording::reason(self.board, *evidence).message,
        };
        let possible = self.solution.evidence().is_none();
        let headline = match possible {
            true => msg!("trominoes-headline", tiles = self.board.to_cover() / 3),
            false => msg!("trominoes-headline-impossible"),
        };
        Summary { possible, headline, reason }
    }

    fn review(&self) -> Option<&Check> {
        self.review.as_ref().map(|review| &review.check)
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
