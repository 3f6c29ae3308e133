//! Buttons and keys, and the effects of whatever the puzzle makes of a gesture.

use triptych_core::{CollectVec, Result};
use triptych_scene::{Direction, Point, Spot};

use super::Session;
use crate::camera::Camera;
use crate::puzzle::{Effect, Gesture, Mode};
use crate::settings::choice;
use crate::{Command, PanDirection};

const ZOOM_STEP: f64 = 2.0;
const PAN_STEP: f32 = 80.0;

impl Session {
    /// A button of the player, the game or the camera, or one of the puzzle's own. Returns whether it was taken.
    pub fn command(&mut self, command: &Command) -> bool {
        let (watching, playing) = (self.is_in(Mode::Watch), self.is_in(Mode::Play));
        match command {
            Command::First if watching => self.seek(0),
            Command::Back if watching => self.seek(self.step.saturating_sub(1)),
            Command::Forward if watching => self.seek(self.step + 1),
            Command::Last if watching => self.seek(u64::MAX),
            Command::PreviousPhase if watching => {
                self.seek(self.puzzle.phase_starts().into_iter().rfind(|&start| start < self.step).unwrap_or(0));
            }
            Command::NextPhase if watching => {
                self.seek(self.puzzle.phase_starts().into_iter().find(|&start| start > self.step).unwrap_or(u64::MAX));
            }
            Command::Retry if watching && !self.without_solution => self.retry(),
            Command::Undo if playing => self.undo(),
            Command::Redo if playing => self.redo(),
            Command::Restart if playing => self.restart(),
            Command::Hint if playing => return self.ask_hint(self.hint().map_or(1, |hint| hint.grade + 1)).is_ok(),
            Command::FollowHint if playing => return self.follow_hint(),
            Command::ZoomIn => return self.zoom_by_button(ZOOM_STEP),
            Command::ZoomOut => return self.zoom_by_button(1.0 / ZOOM_STEP),
            Command::Fit => return self.move_camera(|_, _| Camera::default()),
            Command::Pan(PanDirection::Left) => return self.pan(Point::new(PAN_STEP, 0.0)),
            Command::Pan(PanDirection::Right) => return self.pan(Point::new(-PAN_STEP, 0.0)),
            Command::Pan(PanDirection::Up) => return self.pan(Point::new(0.0, PAN_STEP)),
            Command::Pan(PanDirection::Down) => return self.pan(Point::new(0.0, -PAN_STEP)),
            _ => return self.act(Gesture::Command(command)),
        }
        true
    }

    /// Goes to the first step of the phase with this name. Outside watch mode it does nothing.
    pub fn go_to(&mut self, phase: &str) -> Result<()> {
        if !self.is_in(Mode::Watch) {
            return Ok(());
        }
        let mut phases: Vec<(&str, u64)> = Vec::new();
        for start in self.puzzle.phase_starts() {
            self.puzzle.seek(start);
            let name = self.puzzle.shown().map_or("", |shown| shown.phase_name);
            if !phases.iter().any(|&(known, _)| known == name) {
                phases.push((name, start));
            }
        }
        let start = choice("phase", phase, &phases);
        self.seek(*start.as_ref().unwrap_or(&self.step));
        start.map(drop)
    }

    /// About the focus if the user has put it somewhere in view, and about the middle otherwise.
    fn zoom_by_button(&mut self, factor: f64) -> bool {
        let (focus, view) = (self.stage.focus.filter(|_| self.stage.focus_place.is_some()), self.stage.view);
        let place = focus.and_then(|focus| self.scene().targets.area(focus)).map(|area| area.centre());
        self.zoom(factor, place.filter(|&place| view.contains(place)).unwrap_or(view.centre()))
    }

    /// A key that was pressed on the picture, as `KeyboardEvent.key` names it. Returns whether it was taken.
    pub fn key(&mut self, key: &str, shift: bool) -> bool {
        let frozen = self.authored.frozen;
        if frozen && let Some(taken) = self.frozen_key(key) {
            return taken;
        }
        let watching = self.mode == Mode::Watch && !frozen && !self.quiz.is_pointing(self.step);
        let command = match (key, shift) {
            ("ArrowLeft", true) => Some(Command::Pan(PanDirection::Left)),
            ("ArrowRight", true) => Some(Command::Pan(PanDirection::Right)),
            ("ArrowUp", true) => Some(Command::Pan(PanDirection::Up)),
            ("ArrowDown", true) => Some(Command::Pan(PanDirection::Down)),
            ("+" | "=", _) => Some(Command::ZoomIn),
            ("-" | "_", _) => Some(Command::ZoomOut),
            ("0", _) => Some(Command::Fit),
            _ => None,
        };
        if let Some(command) = command.filter(|_| !frozen) {
            return self.command(&command);
        }
        self.scene();
        let (Some(focus), targets) = (self.stage.focus, &self.stage.scene.targets) else {
            return self.act(Gesture::Key(key));
        };
        let next = match key {
            // Left and right belong to the player there.
            "ArrowUp" if watching => targets.along(focus, -1),
            "ArrowDown" if watching => targets.along(focus, 1),
            "ArrowLeft" => targets.beside(focus, Direction::Left),
            "ArrowRight" => targets.beside(focus, Direction::Right),
            "ArrowUp" => targets.beside(focus, Direction::Up),
            "ArrowDown" => targets.beside(focus, Direction::Down),
            "Home" => targets.along(focus, i64::MIN),
            "End" => targets.along(focus, i64::MAX),
            "Enter" | " " => {
                self.pick(Some(focus));
                // The puzzle may be showing what the key will do somewhere else.
                if !self.act(Gesture::Key("Enter")) {
                    self.press_spot(focus);
                }
                return true;
            }
            _ => return self.act(Gesture::Key(key)),
        };
        self.stage.pointer = None;
        self.reveal(next);
        true
    }

    /// Moves the focus, and the camera if it is out of view.
    fn reveal(&mut self, spot: Spot) {
        if let Some(area) = self.scene().targets.area(spot) {
            self.move_camera(|camera, world| camera.revealing(world, area));
        }
        self.focus(spot);
    }

    /// Presses a target without a pointer.
    pub fn press_spot(&mut self, spot: Spot) {
        if self.scene().targets.area(spot).is_some() {
            self.stage.pointer = None;
            self.focus(spot);
            self.pick(Some(spot));
            self.act(Gesture::Press(spot));
        }
    }

    /// Returns whether the puzzle took the gesture.
    pub(super) fn act(&mut self, gesture: Gesture) -> bool {
        if !self.is_in(self.mode) || self.authored.frozen && !matches!(gesture, Gesture::Command(_)) {
            return false;
        }
        if self.predict(gesture) {
            return true;
        }
        let effects = self.puzzle.act(gesture, &self.context());
        let taken = !effects.is_empty();
        // What follows a refusal was meant for after a success.
        effects.into_iter().all(|effect| self.apply(effect));
        taken
    }

    fn apply(&mut self, effect: Effect) -> bool {
        self.stage.redraw();
        match effect {
            Effect::Redraw => {}
            Effect::Animate => self.stage.animate(),
            Effect::Say(message) => self.say(message),
            Effect::ClearNotice => self.clear_notice(),
            Effect::Refuse(message) => self.refuse(message),
            Effect::Move(a_move) => return self.make_move(&a_move),
            Effect::Focus(spot) => self.reveal(spot),
            Effect::Show(region) => self.stage.show(region),
            Effect::Set(changes) => {
                let changes = changes.iter().map(|(name, value)| (*name, value.as_deref())).collect_vec();
                if let Err(error) = self.configure(&changes) {
                    self.refuse(error.message.clone());
                    return false;
                }
                changes.into_iter().for_each(|(name, value)| self.report(name, value));
            }
        }
        true
    }
}
