//! The tromino functions, as `www/api/trominoes.ts` calls them.

use js_sys::{Object, Reflect, Uint32Array};
use serde::Serialize;
use triptych_core::trominoes::{
    self as rules, Attempt, Board, Completion, Count, Outcome, Square, Steps, SubBoard, Tiling, Tromino,
};
use triptych_core::{CollectVec, Error, Result, Resumable, Verdict, limits, msg};
use triptych_play::trominoes::{METHODS, fields, wording};
use triptych_play::{Kind, Session};
use wasm_bindgen::prelude::*;

use crate::args::{self, Options};
use crate::wire::{Answer, to_js};

/// [row, column] as whole numbers of either sign.
fn place(value: &JsValue) -> Option<[i64; 2]> {
    let whole = |value: JsValue| value.as_f64().filter(|number| number.fract() == 0.0).map(|number| number as i64);
    let [row, col] = args::tuple(value)?;
    Some([whole(row)?, whole(col)?])
}

/// Says which part of a value that [`place`] refuses is at fault.
fn bad_place(value: &JsValue, name: &str) -> Error {
    let Some([row, col]) = args::tuple(value) else {
        return args::mismatch(value, msg!("trominoes-must-be-square", name));
    };
    let parts = args::whole(&row, &format!("{name}[0]")).and(args::whole(&col, &format!("{name}[1]")));
    parts.err().unwrap_or_else(|| Error::invalid(msg!("trominoes-far-off-board", name)))
}

fn square(value: &JsValue, name: &str) -> Result<Square> {
    let square = place(value).and_then(|[row, col]| Some(Square::new(row.try_into().ok()?, col.try_into().ok()?)));
    square.ok_or_else(|| bad_place(value, name))
}

fn board(value: &JsValue) -> Result<Board> {
    let fields = Options::new(value, "board", &["rows", "cols", "hole"])?;
    let side = |key| args::at_most(&fields.get(key), &format!("board.{key}"), 1 << limits::LOOKUP_ORDER);
    Board::new(side("rows")?, side("cols")?, fields.read("hole", square)?)
}

fn board_of_order(n: &JsValue, hole: &JsValue, limit: u32) -> Result<Board> {
    Board::of_order(args::at_most(n, "n", limit)?, square(hole, "hole")?)
}

/// Tiles as offered: whether they are on the board and are Ls is for the checker to say.
fn attempts(value: &JsValue) -> Result<Vec<Attempt>> {
    let attempt = |(at, tile): (usize, JsValue)| -> Result<Attempt> {
        let not_a_tile = || args::mismatch(&tile, msg!("trominoes-must-be-tile", name = format!("placed[{at}]")));
        let squares: [_; 3] = args::tuple(&tile).ok_or_else(not_a_tile)?;
        let read = |which: usize| {
            place(&squares[which]).ok_or_else(|| bad_place(&squares[which], &format!("placed[{at}][{which}]")))
        };
        Ok([read(0)?, read(1)?, read(2)?])
    };
    let tiles = args::array(value, "placed", limits::RECTANGLE_SQUARES / 3)?;
    // Growing by doubling would take three times the memory.
    let mut attempts = Vec::with_capacity(tiles.length() as usize);
    for tile in tiles.iter().enumerate() {
        attempts.push(attempt(tile)?);
    }
    Ok(attempts)
}

fn tiling_to_js(board: Board, cells: Uint32Array) -> JsValue {
    let tiling = Object::new();
    for (key, value) in [("rows", JsValue::from(board.rows)), ("cols", board.cols.into()), ("cells", cells.into())] {
        // Setting a key of a fresh object cannot fail.
        let _ = Reflect::set(&tiling, &key.into(), &value);
    }
    tiling.into()
}

/// A tiling, or else the reason why there is none.
fn tile(board: Board) -> Answer {
    let area = board.held_area()? as u32;
    let Some(whole) = SubBoard::of(board) else {
        return Ok(match rules::tile_rectangle(board)? {
            Ok(tiling) => tiling_to_js(board, tiling.cells().into()),
            Err(evidence) => to_js(&wording::reason(board, evidence)),
        });
    };
    // The bands go straight into the caller's array, as wasm memory never shrinks.
    let (cells, mut start) = (Uint32Array::new_with_length(area), 0);
    rules::fill_bands(whole, &mut |band| {
        let end = start + band.len() as u32;
        cells.subarray(start, end).copy_from(band);
        start = end;
    });
    Ok(tiling_to_js(board, cells))
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = tileBoard)]
pub fn tile_board(n: &JsValue, hole: &JsValue) -> Answer {
    tile(board_of_order(n, hole, limits::BOARD_ORDER)?)
}

#[wasm_bindgen(js_name = tileRectangle)]
pub fn tile_rectangle(value: &JsValue) -> Answer {
    tile(board(value)?)
}

/// The reason, or `null` if there is a tiling. It builds none, so any size of board will do.
#[wasm_bindgen(js_name = whyNoTiling)]
pub fn why_no_tiling(value: &JsValue) -> Answer {
    let board = board(value)?;
    Ok(to_js(&rules::why_impossible(board).map(|evidence| wording::reason(board, evidence))))
}

#[derive(Serialize)]
struct Found {
    id: u64,
    squares: Tromino,
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = trominoAt)]
pub fn tromino_at(n: &JsValue, hole: &JsValue, at: &JsValue) -> Answer {
    let (board, at) = (board_of_order(n, hole, limits::LOOKUP_ORDER)?, square(at, "square")?);
    board.require(at)?;
    let call = SubBoard::of(board).and_then(|whole| whole.covering(at));
    Ok(to_js(&call.map(|call| Found { id: call.first_id, squares: call.centre_tile() })))
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = checkTiling)]
pub fn check_tiling(value: &JsValue, placed: &JsValue) -> Answer {
    let board = board(value)?;
    board.held_area()?;
    Ok(to_js(&triptych_play::trominoes::check_answer(board, &answer(placed, board)?)?))
}

/// Text, a `Tiling`, rows of labels or a list of tiles.
#[cfg(feature = "functions")]
fn answer(placed: &JsValue, board: Board) -> Result<rules::Printed> {
    use rules::{Grid, Printed};

    if placed.is_string() {
        return rules::read_tiling(&args::text(placed, "placed")?, Some(board));
    }
    if !args::is_array(placed) {
        let fields = Options::new(placed, "placed", &["rows", "cols", "cells", "possible"]);
        let (fields, cells) = match fields.map(|fields| (fields.get("cells"), fields)) {
            Ok((cells, fields)) if !cells.is_undefined() => (fields, cells),
            _ => return Err(args::mismatch(placed, msg!("trominoes-must-be-answer"))),
        };
        let side = |key| args::at_most(&fields.get(key), &format!("placed.{key}"), limits::RECTANGLE_SQUARES);
        let own = Board::new(side("rows")?, side("cols")?, None)?;
        let area = own.held_area()?;
        let numbers = args::typed::<Uint32Array>(&cells, "Uint32Array").filter(|cells| cells.length() as usize == area);
        let numbers = numbers.ok_or_else(|| args::mismatch(&cells, msg!("trominoes-must-be-cells")))?;
        return Ok(Printed::Grid(Grid::of_numbers(own.rows, own.cols, numbers.to_vec())));
    }
    let rows = args::array(placed, "placed", limits::RECTANGLE_SQUARES / 3)?;
    let row = |at: u32| args::array(&rows.get(at), &format!("placed[{at}]"), limits::RECTANGLE_SQUARES);
    let is_label = |label: &JsValue| label.is_string() || label.as_f64().is_some();
    let Some(cols) = row(0).ok().filter(|first| {
        first.iter().any(|label| is_label(&label)) && !first.iter().any(|label| args::is_array(&label))
    }) else {
        return attempts(placed).map(Printed::Tiles);
    };
    let own = Board::new(rows.length(), cols.length(), None)?;
    own.held_area()?;
    let (mut grid, mut bytes) = (Grid::new(own.rows, own.cols), 0);
    for at in 0..own.rows {
        let labels = row(at)?;
        if labels.length() != own.cols {
            let error = msg!("trominoes-uneven-row", count = labels.length(), usual = own.cols);
            return Err(Error::invalid(msg!("error-in", name = format!("placed[{at}]"), error)));
        }
        for (col, label) in labels.iter().enumerate() {
            let label = match label.as_f64() {
                Some(number) if f64::from(number as u32) == number => (number as u32).to_string(),
                Some(_) => label
                    .unchecked_ref::<js_sys::Number>()
                    .to_string_with_radix(10)
                    .map(String::from)
                    .unwrap_or_default(),
                None if label.is_string() => args::text(&label, "")?,
                // Python's `None` is a common mark for the hole.
                None if label.is_null() => "null".into(),
                None => {
                    return Err(args::mismatch(
                        &label,
                        msg!("trominoes-must-be-label", name = format!("placed[{at}][{col}]")),
                    ));
                }
            };
            bytes += label.len() as u64;
            if bytes > limits::TEXT_BYTES.into() {
                limits::within(msg!("text-too-long"), bytes, limits::TEXT_BYTES)?;
            }
            grid.push(&label);
        }
    }
    Ok(Printed::Grid(grid))
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = generateBoard)]
pub fn generate_board(spec: &JsValue) -> Answer {
    let spec = Options::new(spec, "options", &["seed", "rows", "cols", "possible"])?;
    let side = |value: &JsValue, name: &str| {
        limits::within(msg!("trominoes-side-too-long-to-play", name), args::whole(value, name)?, rules::PLAYABLE_SIDE)
    };
    let board = rules::generate(rules::BoardSpec {
        seed: args::whole(&spec.get("seed"), "seed")?,
        rows: spec.read("rows", side)?,
        cols: spec.read("cols", side)?,
        possible: spec.read("possible", args::flag)?,
    })?;
    Ok(to_js(&(board, Session::fresh_state(Kind::Trominoes, fields(board)))))
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
pub struct TilingCount(Count);

#[cfg(feature = "functions")]
#[wasm_bindgen]
impl TilingCount {
    #[wasm_bindgen(constructor)]
    pub fn new(value: &JsValue, job: &JsValue) -> Answer<TilingCount> {
        Options::new(job, "options", &["signal", "onProgress"])?;
        Ok(TilingCount(Count::new(board(value)?)?))
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work)
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    pub fn digits(&self) -> String {
        self.0.digits()
    }
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
pub struct TilingCompletion(Completion);

#[cfg(feature = "functions")]
#[wasm_bindgen]
impl TilingCompletion {
    #[wasm_bindgen(constructor)]
    pub fn new(value: &JsValue, placed: &JsValue, options: &JsValue) -> Answer<TilingCompletion> {
        Options::new(options, "options", &["signal", "timeLimitMs"])?;
        let (board, attempts) = (board(value)?, attempts(placed)?);
        if let verdict @ Verdict::Wrong(_) = rules::check_tiling(board, &attempts)? {
            return Err(Error::invalid(wording::verdict(board, &verdict).message)
                .advise(msg!("trominoes-move-or-remove"))
                .into());
        }
        let tile = |attempt: &Attempt| Tromino::on(attempt.map(|[row, col]| Square::new(row as u32, col as u32)));
        let tiles = attempts.iter().filter_map(tile).collect_vec();
        Ok(TilingCompletion(Completion::new(Tiling::of(board, &tiles)?)))
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work)
    }

    /// A tiling, "impossible" or "unknown".
    pub fn outcome(&self) -> JsValue {
        match self.0.outcome() {
            Outcome::Completed(tiling) => tiling_to_js(tiling.board(), tiling.cells().into()),
            Outcome::Impossible => "impossible".into(),
            Outcome::Unknown => "unknown".into(),
        }
    }
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
pub struct TrominoCursor {
    steps: Steps,
    index: u64,
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
impl TrominoCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(value: &JsValue, options: &JsValue) -> Answer<TrominoCursor> {
        let options = Options::new(options, "options", &["method"])?;
        let method = options.read("method", |value, name| args::choice(value, name, &METHODS))?;
        Ok(TrominoCursor { steps: Steps::new(board(value)?, method.unwrap_or_default())?, index: 0 })
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_step(&mut self) -> JsValue {
        if self.index == self.steps.len() {
            return JsValue::UNDEFINED;
        }
        self.index += 1;
        to_js(&wording::narrate(&self.steps, self.index - 1))
    }
}
