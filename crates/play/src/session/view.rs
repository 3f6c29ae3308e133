//! Everything that the page shows beside the canvas.

use serde::Serialize;
use triptych_core::{Argument, Message, msg};
use triptych_scene::Spot;
use ts_rs::TS;

use super::hints::{Finding, Hint};
use super::quiz::QuizView;
use super::{HintView, Session};
use crate::puzzle::{Mode, Shown, Summary};
use crate::{Check, Mark, Panel};

/// In play mode it has nothing about the solution, except a hint that was asked for and the debrief after a win.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub mode: Mode,
    pub without_solution: bool,
    /// Why the mode cannot take this input.
    pub obstacle: Option<Message>,
    pub summary: Option<Summary>,
    /// The verdict on someone's own answer, if that is what `summary` is about.
    pub review: Option<Mark>,
    pub step: u64,
    pub shown: Option<Shown>,
    pub quiz: Option<QuizView>,
    pub game: Option<GameView>,
    pub panel: Panel,
    /// For a list in the picture's place: the first number of the spot that a hint or a question is about.
    pub singled_out: Option<u32>,
    pub notice: Notice,
    /// `None` if the picture does not pan and zoom.
    pub zoom: Option<Zoom>,
    /// Rises with each change that calls for motion.
    pub motions: u32,
    pub busy: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    pub check: Check,
    pub debrief: Option<Message>,
    pub moves: u32,
    pub can_redo: bool,
    pub hint: Option<HintView>,
    /// What its earlier grades said, which the present one may refer to.
    pub hint_so_far: Option<Message>,
    pub hinting: bool,
    pub hints_used: u32,
}

/// What the last gesture did, or why it was refused.
#[derive(Clone, Default, Serialize, TS)]
pub struct Notice {
    pub message: Option<Message>,
    pub refusal: bool,
    /// Rises with each notice, so that one that is repeated is announced again.
    pub serial: u32,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Zoom {
    pub zoomed: bool,
    pub can_zoom_in: bool,
}

impl Session {
    pub fn view(&mut self) -> View {
        let (world, camera) = (self.world().filter(|_| !self.authored.frozen), self.stage.camera);
        let mut shown = self.is_in(Mode::Watch).then(|| self.puzzle.shown()).flatten();
        if let Some(shown) = &mut shown {
            self.quiz.conceal(shown);
        }
        View {
            mode: self.mode,
            without_solution: self.without_solution,
            obstacle: self.puzzle.obstacle(self.mode),
            summary: self.shows_answer().then(|| self.summary()),
            review: self.review().map(|check| check.verdict),
            step: self.step,
            shown,
            quiz: self.quiz.is_on().then(|| self.quiz.view(self.step)),
            game: self.is_in(Mode::Play).then(|| self.game_view()),
            panel: self.puzzle.panel(&self.context()),
            singled_out: self.singled_out().map(|spot| spot.a),
            notice: self.notice.clone(),
            zoom: world.map(|world| Zoom { zoomed: camera.is_zoomed(&world), can_zoom_in: camera.can_zoom_in(&world) }),
            motions: self.stage.motions,
            busy: self.is_busy(),
        }
    }

    fn singled_out(&self) -> Option<Spot> {
        match &self.hint {
            Some(Hint { finding: Finding::OnTrack(advice), .. }) => advice.spots.first().copied(),
            _ => Some(self.quiz.open(self.step)?.about?[0]),
        }
    }

    fn summary(&self) -> Summary {
        let mut summary = self.puzzle.summary();
        if let Some(check) = self.review() {
            let verdict = ["correct", "not-fewest", "incomplete", "wrong"][check.verdict as usize];
            summary.headline = msg!("answer-headline", verdict = Argument::Keyword(verdict));
            summary.reason = check.message.clone();
        }
        summary
    }

    fn game_view(&self) -> GameView {
        let check = self.puzzle.verdict();
        GameView {
            debrief: (check.verdict == Mark::Correct && !self.without_solution)
                .then(|| self.puzzle.debrief())
                .flatten(),
            check,
            moves: self.history.made as u32,
            can_redo: self.history.can_redo(),
            hint: self.hint(),
            hint_so_far: self.hint_so_far(),
            hinting: self.is_hinting(),
            hints_used: self.hints_used,
        }
    }

    pub fn hints_used(&self) -> u32 {
        self.hints_used
    }

    pub(super) fn clear_notice(&mut self) {
        self.notice = Notice { message: None, refusal: false, serial: self.notice.serial.wrapping_add(1) };
    }

    pub(super) fn say(&mut self, message: Message) {
        self.clear_notice();
        self.notice.message = Some(message);
    }

    pub(super) fn refuse(&mut self, message: Message) {
        self.say(message);
        self.notice.refusal = true;
    }
}
