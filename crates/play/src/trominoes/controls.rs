//! Moving the hole, and laying, turning and taking off tiles.

use serde::Deserialize;
use triptych_core::trominoes::{Board, Corner, Patch, Printed, Square, read_tiling};
use triptych_core::{CollectVec, Message, msg};
use ts_rs::TS;

use self::TrominoCommand::*;
use super::picture::surroundings;
use super::position::{CLAIM, Pose};
use super::squares::written;
use super::{Trominoes, spot_of, square_of};
use crate::Command;
use crate::puzzle::{Context, Controls, Effect, Gesture, Mode};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TrominoCommand {
    GoToHole,
    Count,
    CancelCount,
    Place,
    Turn,
    Remove,
    ClaimImpossible,
    /// Takes the size and the hole from the grid in this text, if it has one.
    TakeBoard(String),
}

/// The tile in the player's hand, and what the last picture showed of it.
pub struct Cursor {
    pub way: Corner,
    /// On this square the way was chosen on purpose, so the pointer does not choose another.
    pub pinned: Option<Square>,
    /// Whether the player has begun, so that the tile in hand is worth showing.
    pub engaged: bool,
    /// The square under a hovering pointer, and the tile that a click there would lay.
    pub hovered: Option<(Square, Pose)>,
    /// In solve mode: the square that is outlined as the next place of the hole.
    pub next_hole: Option<Square>,
    /// Whether squares are too small for a finger to hit.
    pub cramped: bool,
}

impl Default for Cursor {
    fn default() -> Self {
        Cursor {
            way: Corner::BottomRight,
            pinned: None,
            engaged: false,
            hovered: None,
            next_hole: None,
            cramped: false,
        }
    }
}

impl Controls for Trominoes {
    fn act(&mut self, gesture: Gesture, context: &Context) -> Vec<Effect> {
        match (gesture, context.mode) {
            (Gesture::Command(Command::Trominoes(GoToHole)) | Gesture::Key("h" | "H"), _) => self.go_to_hole(),
            (Gesture::Command(Command::Trominoes(TakeBoard(text))), _) => take_board(text),
            (Gesture::Command(Command::Trominoes(command @ (Count | CancelCount))), Mode::Solve) => {
                self.tally.run(*command == Count);
                vec![Effect::Redraw]
            }
            (Gesture::Tap(Some(spot), _) | Gesture::Press(spot), Mode::Solve) if context.editable => {
                move_hole(square_of(spot))
            }
            (Gesture::Key("Enter"), Mode::Solve) => self.cursor.next_hole.map_or(Vec::new(), move_hole),
            (Gesture::Command(Command::Trominoes(ClaimImpossible)), Mode::Play) => vec![Effect::Move(CLAIM.into())],
            (_, Mode::Play) => {
                let effects = self.handle_tile(gesture, context.focus.map_or(Square::new(0, 0), square_of));
                // A pointer leaves no tile in hand behind it, unless a finger has only moved the cursor.
                self.cursor.engaged = match (gesture, self.cursor.hovered) {
                    (Gesture::Tap(..) | Gesture::Key("Enter"), Some(_)) => false,
                    (Gesture::Tap(spot, _), None) => spot.is_some() && self.cursor.pinned.is_some(),
                    _ => self.cursor.engaged || !effects.is_empty(),
                };
                effects
            }
            _ => Vec::new(),
        }
    }
}

impl Trominoes {
    fn go_to_hole(&self) -> Vec<Effect> {
        let Some(hole) = self.board.hole else { return Vec::new() };
        let around = surroundings(Patch { top: hole.row, left: hole.col, rows: 1, cols: 1 }, 6);
        vec![Effect::Show(around), Effect::Focus(spot_of(hole))]
    }

    fn handle_tile(&mut self, gesture: Gesture, focus: Square) -> Vec<Effect> {
        let held = (focus, Pose { elbow: focus, way: self.cursor.way });
        // A key acts where the preview is, and a button at the cursor.
        let (square, pose) = self.cursor.hovered.filter(|_| matches!(gesture, Gesture::Key(_))).unwrap_or(held);
        match gesture {
            Gesture::Tap(Some(_), at) => self.tap(square, at),
            Gesture::Key("Enter") if self.cursor.hovered.is_some() => {
                self.cursor.pinned = None;
                if self.position.covering(square).is_some() { take(square) } else { put(pose) }
            }
            Gesture::Press(_) if self.position.covering(square).is_some() => take(square),
            Gesture::Press(_) | Gesture::Command(Command::Trominoes(Place)) => put(pose),
            Gesture::Command(Command::Trominoes(Turn)) | Gesture::Key("r" | "R" | "t" | "T") => self.turn(square, pose),
            Gesture::Command(Command::Trominoes(Remove)) | Gesture::Key("Delete" | "Backspace") => take(square),
            _ => Vec::new(),
        }
    }

    /// Among small squares a first tap only moves the cursor, unless a hovering pointer has shown what it will do.
    fn tap(&mut self, square: Square, at: [f64; 2]) -> Vec<Effect> {
        let (pose, covered) = (self.aim(square, at), self.position.covering(square).is_some());
        if self.cursor.cramped && self.cursor.hovered.is_none() && self.cursor.pinned != Some(square) {
            let pose = if covered { Pose { elbow: square, ..pose } } else { pose };
            return self.hold(pose, msg!("trominoes-cursor-moved", square = pose.elbow, covered));
        }
        self.cursor.pinned = None;
        // If it is refused, the tile in hand is then the one that was tried.
        if !covered && self.position.fit(self.board, pose, None).is_err() {
            self.cursor.way = pose.way;
        }
        if covered { take(square) } else { put(pose) }
    }

    fn hold(&mut self, pose: Pose, notice: Message) -> Vec<Effect> {
        (self.cursor.way, self.cursor.pinned) = (pose.way, Some(pose.elbow));
        vec![Effect::Focus(spot_of(pose.elbow)), Effect::Say(notice)]
    }

    /// Turns a laid tile to the next way that fits, or else the tile in hand.
    fn turn(&mut self, square: Square, pose: Pose) -> Vec<Effect> {
        let Some(at) = self.position.covering(square) else {
            let pose = Pose { elbow: square, ..pose.turned() };
            return self.hold(pose, msg!("trominoes-next-tile", corner = pose.way));
        };
        let mut pose = Pose::from(self.position.tiles[at]);
        for _ in 0..3 {
            pose = pose.turned();
            if self.position.fit(self.board, pose, Some(at)).is_ok() {
                return vec![Effect::Move(pose.written("turn")), Effect::Focus(spot_of(pose.elbow))];
            }
        }
        vec![Effect::Refuse(msg!("trominoes-no-room-to-turn"))]
    }

    /// The tile that a pointer at `[x, y]` on this square means: the nearest that fits, with its elbow here if
    /// one does. If none fits, it is the one that opens towards the pointer.
    pub(super) fn aim(&self, square: Square, [x, y]: [f64; 2]) -> Pose {
        if self.cursor.pinned == Some(square) {
            return Pose { elbow: square, way: self.cursor.way };
        }
        let way = Corner::new(y > f64::from(square.row) + 0.5, x > f64::from(square.col) + 0.5);
        let mut best = (f64::MAX, Pose { elbow: square, way });
        let near = Patch { top: square.row.saturating_sub(1), left: square.col.saturating_sub(1), rows: 3, cols: 3 };
        for elbow in near.squares() {
            for pose in Corner::ALL.map(|way| Pose { elbow, way }) {
                if self.position.fit(self.board, pose, None).is_ok_and(|tile| tile.covers(square)) {
                    let crook = pose.way.offset(elbow, 1);
                    let (across, down) = (f64::from(crook.col) - x, f64::from(crook.row) - y);
                    let cost = across * across + down * down + if elbow == square { 0.0 } else { 2.0 };
                    best = if cost < best.0 { (cost, pose) } else { best };
                }
            }
        }
        best.1
    }
}

fn take_board(text: &str) -> Vec<Effect> {
    let Ok(Printed::Grid(grid)) = read_tiling(text, None) else { return Vec::new() };
    let Board { rows, cols, hole } = grid.board();
    let values = [
        None,
        Some(rows.to_string()),
        Some(cols.to_string()),
        Some(hole.map_or("none".into(), written)),
        Some(text.into()),
    ];
    vec![Effect::Set(["n", "rows", "cols", "hole", "answer"].into_iter().zip(values).collect_vec())]
}

fn move_hole(hole: Square) -> Vec<Effect> {
    vec![Effect::Set(vec![("hole", Some(written(hole)))]), Effect::Say(msg!("trominoes-hole-moved", hole))]
}

fn put(pose: Pose) -> Vec<Effect> {
    vec![Effect::Move(pose.written("put"))]
}

fn take(square: Square) -> Vec<Effect> {
    vec![Effect::Move(format!("take {}", written(square)))]
}
