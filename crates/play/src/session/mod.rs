//! One puzzle as someone is looking at it: its settings, its mode and its state string.

mod authored;
mod caption;
mod commands;
mod events;
mod hints;
mod moves;
mod picture;
mod pointer;
mod pointing;
mod quiz;
mod stage;
mod view;

use triptych_core::{Argument, CollectVec, Error, ErrorCode, Message, Result, msg};

use crate::kind::Compose;
use crate::puzzle::{Change, Context, Mode, Part, Puzzle, Questions, Show, Translate};
use crate::settings::mismatch;
use crate::{Check, Kind, Settings, state};
use authored::Authored;
use hints::Hint;
use moves::History;
use quiz::Quiz;
use stage::Stage;
use view::Notice;

pub use events::SessionEvent;
pub use hints::{HintStatus, HintView};
pub use picture::AccessibleTarget;
pub use view::View;

/// The settings that every puzzle has.
const COMMON: [&str; 9] = ["mode", "step", "without-solution", "answer", "show", "highlight", "frozen", "task", "ask"];

pub struct Session {
    kind: Kind,
    puzzle: Box<dyn Puzzle>,
    translate: Translate,
    /// The last that were all good.
    settings: Settings,
    /// The names of those that the session changed itself, and that the element has yet to hear of.
    changed: Vec<&'static str>,
    solved: Option<SessionEvent>,
    answered: Option<SessionEvent>,
    mode: Mode,
    step: u64,
    without_solution: bool,
    authored: Authored,
    history: History,
    quiz: Quiz,
    hints_used: u32,
    /// Unlike the moves, these are not undone, or claiming first would always pay.
    false_claims: u32,
    hint: Option<Hint>,
    notice: Notice,
    stage: Stage,
}

impl Session {
    /// With every setting at its default.
    pub fn new(kind: Kind, compose: Compose, translate: Translate) -> Self {
        Session {
            kind,
            puzzle: kind.blank(compose),
            translate,
            settings: Settings::default(),
            changed: Vec::new(),
            solved: None,
            answered: None,
            mode: Mode::Solve,
            step: 0,
            without_solution: false,
            authored: Authored::default(),
            history: History::default(),
            quiz: Quiz::default(),
            hints_used: 0,
            false_claims: 0,
            hint: None,
            notice: Notice::default(),
            stage: Stage::default(),
        }
    }

    /// The state string of a puzzle that is yet to be played.
    pub fn fresh_state(kind: Kind, fields: Settings) -> String {
        state::encode(kind, &fields.with("mode", "play"))
    }

    pub fn open(text: &str, compose: Compose, translate: Translate) -> Result<Self> {
        let (kind, mut fields) = state::decode(text)?;
        let mut session = Session::new(kind, compose, translate);
        let count = |name| u32::try_from(fields.whole(name)?.unwrap_or(0)).map_err(|_| state::damaged());
        let (moves, counts) = (fields.shared("moves").cloned(), (count("hints")?, count("false-claims")?));
        ["moves", "hints", "false-claims"].into_iter().for_each(|name| fields.set(name, None));
        let settings = session.puzzle.unstore(fields)?;
        if settings.iter().any(|(name, _)| !session.names().any(|known| known == name)) {
            return Err(state::from_newer_version());
        }
        let step = settings.get("step").map_or(Ok(0), read_step)?;
        session.adopt(settings)?;
        session.changed = session.names().collect_vec();
        (session.hints_used, session.false_claims) = counts;
        session.load_moves(moves.as_deref().unwrap_or_default())?;
        if session.quiz.is_on() {
            // Only now is it known how far the answers let the run go.
            session.quiz.mark();
            session.seek(step);
        }
        Ok(session)
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn state(&self) -> String {
        let mut fields = self.puzzle.store().with_choice("mode", &Mode::ALL, self.mode);
        let (hints, false_claims) = (self.hints_used.into(), self.false_claims.into());
        for (name, count) in [("step", self.step), ("hints", hints), ("false-claims", false_claims)] {
            fields.set(name, (count > 0).then(|| count.to_string()).as_deref());
        }
        if self.without_solution {
            fields.set("answer", None);
        }
        fields.set("moves", self.written_moves().as_deref());
        let fields = self.authored.store(&self.settings, fields);
        state::encode(self.kind, &fields.with_flag("without-solution", self.without_solution))
    }

    fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        COMMON.into_iter().chain(self.puzzle.names().iter().copied())
    }

    /// Takes all of the changes or, on an error, none. `None` puts a setting back to its default.
    pub fn configure(&mut self, changes: &[(&str, Option<&str>)]) -> Result<()> {
        let mut settings = self.settings.clone();
        for &(name, value) in changes {
            if !self.names().any(|known| known == name) {
                return Err(Error::invalid(msg!("unknown-setting", name = Argument::quoted(name))));
            }
            settings.set(name, value);
        }
        // A page changes this as the reader moves over its text, which must not replay a motion or move the camera.
        if let [("highlight", _)] = changes {
            (self.authored, self.settings) = (Authored::read(&settings, self.kind)?, settings);
            self.stage.redraw();
            return Ok(());
        }
        self.adopt(settings)
    }

    fn adopt(&mut self, settings: Settings) -> Result<()> {
        let without_solution = settings.flag("without-solution")?;
        let mode = settings.choice("mode", &Mode::ALL)?.unwrap_or_default();
        let step = settings.get("step").map_or(Ok(0), read_step)?;
        let authored = Authored::read(&settings, self.kind)?;
        let change = self.puzzle.configure(&settings)?;

        let before = (self.mode, self.without_solution);
        (self.settings, self.without_solution, self.authored) = (settings, without_solution, authored);
        let asks = self.authored.ask && !self.authored.frozen && (without_solution || mode == Mode::Watch);
        let questions = match asks && self.puzzle.obstacle(Mode::Watch).is_none() {
            true => self.puzzle.questions(),
            false => Questions::default(),
        };
        if change == Change::Puzzle {
            self.quiz.moves.clear();
        }
        // A page may change a figure's settings in reply to an answer, and the feedback must stay.
        let stays = change == Change::View && step == self.step && questions.method == self.quiz.questions.method;
        let feedback = stays.then(|| (self.quiz.has_feedback, self.quiz.picked.clone()));
        self.quiz.questions = questions;
        self.quiz.mark();
        // A run with no questions would only show the solution.
        let (only, word) = if self.quiz.is_on() { (Mode::Watch, "watch") } else { (Mode::Play, "play") };
        self.mode = if without_solution { only } else { mode };
        if self.mode != mode {
            self.report("mode", Some(word));
        }
        if change == Change::Puzzle {
            (self.history, self.hints_used, self.false_claims) = (History::default(), 0, 0);
            self.puzzle.restart();
        }
        if change == Change::Puzzle || before != (self.mode, self.without_solution) {
            self.hint = None;
            self.clear_notice();
        }
        if before.0 != self.mode {
            self.stage.start_afresh();
        }
        self.seek(step);
        (self.quiz.has_feedback, self.quiz.picked) = feedback.unwrap_or_default();
        Ok(())
    }

    fn seek(&mut self, step: u64) {
        /// The largest whole number that JavaScript holds exactly.
        const LAST: u64 = (1 << 53) - 1;
        if self.quiz.is_on() {
            self.quiz.has_feedback = false;
            self.quiz.picked.clear();
            self.clear_notice();
        }
        self.step =
            if self.is_in(Mode::Watch) { self.puzzle.seek(step.min(self.quiz.limit())) } else { step.min(LAST) };
        let written = self.step.to_string();
        if self.settings.get("step").unwrap_or("0") != written {
            self.report("step", Some(&written));
        }
        self.follow_spotlight();
        self.stage.animate();
    }

    fn follow_spotlight(&mut self) {
        if let Some(region) = self.is_in(Mode::Watch).then(|| self.puzzle.spotlight()).flatten() {
            self.stage.show(region);
        }
    }

    /// Whether it is in this mode, with an input that the mode can take.
    fn is_in(&self, mode: Mode) -> bool {
        self.mode == mode && self.puzzle.obstacle(mode).is_none()
    }

    fn context(&self) -> Context {
        let show = self.authored.show;
        let can_be_asked = show.has(Part::Answer) && (show.has(Part::Graph) || show.has(Part::Board));
        Context {
            mode: self.mode,
            without_solution: self.without_solution,
            editable: self.stage.editable && !self.without_solution && !self.authored.frozen,
            show: if can_be_asked || !self.quiz.is_on() { show } else { Show::default() },
            frozen: self.authored.frozen,
            ask: self.quiz.is_on(),
            buttons: !self.authored.frozen && (self.stage.buttons || !self.authored.show.is_given()),
            view: self.stage.view,
            focus: self.stage.focus,
            translate: self.translate,
        }
    }

    fn review(&self) -> Option<&Check> {
        self.puzzle.review().filter(|_| self.shows_answer())
    }

    fn shows_answer(&self) -> bool {
        self.mode == Mode::Solve && self.authored.show.has(Part::Answer)
    }

    /// The answer as lists of names. Only solve mode has any.
    pub fn lists(&self) -> Vec<(Message, Vec<&str>)> {
        if self.mode == Mode::Solve { self.puzzle.lists() } else { Vec::new() }
    }

    /// The pairs of names to keep apart, and those to keep together.
    pub fn rules(&self) -> [Vec<[&str; 2]>; 2] {
        self.puzzle.rules()
    }

    /// Judges the learner's predictions if they are being asked for, and otherwise their moves, whatever the mode.
    pub fn check(&self) -> Result<Check> {
        if self.quiz.is_on() {
            return Ok(self.quiz.check());
        }
        self.refuse_obstacle(Mode::Play)?;
        Ok(self.puzzle.verdict())
    }

    fn refuse_obstacle(&self, mode: Mode) -> Result<()> {
        let too_large = |message: Message| Error::new(ErrorCode::TooLarge, message);
        self.puzzle.obstacle(mode).map_or(Ok(()), |message| Err(too_large(message)))
    }

    /// Whether there is work for [`Session::advance`].
    pub fn is_busy(&self) -> bool {
        self.is_hinting() || self.puzzle.is_busy(&self.context())
    }

    /// Does about `work` units of whatever runs behind the page, and returns whether all of it is finished.
    pub fn advance(&mut self, work: u32) -> bool {
        if self.is_hinting() {
            self.advance_hint(work);
        } else if self.is_busy() {
            self.puzzle.advance(work, &self.context());
        }
        self.stage.redraw();
        !self.is_busy()
    }
}

/// A step is clamped, so any whole number will do.
fn read_step(text: &str) -> Result<u64> {
    let (before_start, digits) = text.trim().strip_prefix('-').map_or((false, text.trim()), |digits| (true, digits));
    if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) {
        return Err(mismatch(msg!("must-be-integer", name = "step"), text));
    }
    Ok(if before_start { 0 } else { digits.parse().unwrap_or(u64::MAX) })
}
