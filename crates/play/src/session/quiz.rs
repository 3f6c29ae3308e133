//! Predicting the key steps of a run. The run cannot be taken past a question that has no answer yet.

use serde::Serialize;
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Paint, Role, Scene, Spot};
use ts_rs::TS;

use super::{Session, SessionEvent};
use crate::puzzle::{Gesture, Question, Questions, Reply, Shown, written};
use crate::{Check, Command, Mark};

/// A move that answers a question is `predict METHOD NUMBER ANSWER`.
pub const PREDICT: &str = "predict ";

#[derive(Default)]
pub struct Quiz {
    /// None, unless the run is being watched with `ask`.
    pub questions: Questions,
    /// For every method. They are kept apart from the moves of play mode, so that nothing undoes them.
    pub moves: Vec<String>,
    /// Whether each answer to `questions` is right, up to the first that is missing.
    marks: Vec<bool>,
    /// The last answer's feedback is up, and so the next question waits.
    pub has_feedback: bool,
    pub picked: Vec<Spot>,
}

/// It has neither the next answer nor the number of questions, which would hint at how the run goes on.
#[derive(Serialize, TS)]
pub struct QuizView {
    /// The open question, or the feedback on the answer for this step.
    pub message: Option<Message>,
    /// For feedback: whether the answer was right.
    pub correct: Option<bool>,
    /// The open question's buttons, for [`Command::Choose`].
    pub choices: Vec<Message>,
    /// Whether the buttons can be pressed.
    pub ready: bool,
    /// The open question is answered in the picture.
    pub pointing: bool,
    /// The first number of each spot that has been picked.
    pub picked: Vec<u32>,
    pub asked: usize,
    pub score: usize,
    pub finished: bool,
}

impl Quiz {
    pub fn is_on(&self) -> bool {
        !self.questions.list.is_empty()
    }

    /// The first question with no answer.
    pub fn next(&self) -> Option<&Question> {
        self.questions.list.get(self.marks.len())
    }

    /// The last step that may be shown.
    pub fn limit(&self) -> u64 {
        self.next().map_or(u64::MAX, |question| question.step - 1)
    }

    pub fn open(&self, step: u64) -> Option<&Question> {
        self.next().filter(|question| question.step == step + 1 && !self.has_feedback)
    }

    /// Whether there is an open question that is answered in the picture.
    pub fn is_pointing(&self, step: u64) -> bool {
        self.open(step).is_some_and(|question| !matches!(question.reply, Reply::Choice(_)))
    }

    /// Leaves out of a step whatever tells how the run goes on, while there is a question to come.
    pub fn conceal(&self, shown: &mut Shown) {
        if let Some(question) = self.next() {
            // From feedback, a step forward opens the next question.
            shown.steps = question.step + u64::from(self.has_feedback);
            shown.data.clear();
        }
    }

    /// The start of the move that answers the next question.
    fn next_move(&self) -> String {
        format!("{PREDICT}{} {} ", self.questions.method, self.marks.len() + 1)
    }

    /// Works out the marks from the moves. Only the first answer to a question counts.
    pub fn mark(&mut self) {
        self.marks.clear();
        while let Some(question) = self.next() {
            let start = self.next_move();
            let Some(answer) = self.moves.iter().find_map(|a_move| a_move.strip_prefix(&start)) else { break };
            self.marks.push(question.right.iter().any(|right| right == answer));
        }
    }

    fn score(&self) -> usize {
        self.marks.iter().filter(|&&is_right| is_right).count()
    }

    pub fn check(&self) -> Check {
        let (score, asked, finished) = (self.score(), self.marks.len(), self.next().is_none());
        let message = msg!("ask-verdict", score, asked, finished);
        match finished {
            false => Check::new(Mark::Incomplete, message),
            true if score == asked => Check::new(Mark::Correct, message),
            true => Check::wrong("prediction", None, message),
        }
    }

    pub fn view(&self, step: u64) -> QuizView {
        let mut view = QuizView {
            message: None,
            correct: None,
            choices: Vec::new(),
            ready: true,
            pointing: self.is_pointing(step),
            picked: self.picked.iter().map(|spot| spot.a).collect_vec(),
            asked: self.marks.len(),
            score: self.score(),
            finished: self.next().is_none(),
        };
        if let Some(question) = self.open(step) {
            view.message = Some(question.text.clone());
            match &question.reply {
                Reply::Choice(choices) => view.choices.clone_from(choices),
                Reply::Spot { .. } => {}
                Reply::Spots(count) => {
                    view.choices.push(msg!("ask-check", count = self.picked.len()));
                    view.ready = count.is_none_or(|count| count == self.picked.len());
                }
            }
            return view;
        }
        for (question, &correct) in self.questions.list.iter().zip(&self.marks) {
            if self.has_feedback || question.step == step {
                let taken = question.taken.clone().filter(|_| question.right.len() > 1);
                let feedback =
                    if correct { msg!("ask-right") } else { msg!("ask-wrong").then(question.reason.clone()) };
                view.message = Some(feedback.then_some(taken.map(|taken| msg!("ask-taken", taken))));
                view.correct = Some(correct);
            }
        }
        view
    }

    /// Marks what the question names and what the learner has picked. Figures have neither.
    pub fn draw(&self, step: u64, scene: &mut Scene) {
        // Squares have no room between them.
        let margin = if self.questions.columns == 0 { 6.0 } else { -2.5 };
        // The second of two questions on one step is about the answer to the first, so its outline serves that feedback too.
        let last_asked = self.questions.list.get(self.marks.len().wrapping_sub(1));
        let is_named = !self.has_feedback || last_asked.is_some_and(|question| question.step > step);
        let next = self.next().filter(|question| is_named && question.step == step + 1);
        if let Some([first, last]) = next.and_then(|question| question.about)
            && let (Some(first), Some(last)) = (scene.targets.area(first), scene.targets.area(last))
        {
            scene.rect(first.union(last).grown(margin), 4.0, Paint::stroke(Role::Ink, 2.5).dashed());
        }
        let failed = last_asked.filter(|_| self.has_feedback && self.marks.last() == Some(&false));
        for &spot in &self.picked {
            let number = written(&mut [self.questions.number(spot)]);
            let has_it = |right: &String| right.split(',').any(|part| part == number);
            let role =
                if failed.is_some_and(|asked| !asked.right.iter().any(has_it)) { Role::Alert } else { Role::Ink };
            if let Some(area) = scene.targets.area(spot) {
                scene.rect(area.grown(margin), 4.0, Paint::fill(role).faded(0.15));
                scene.rect(area.grown(margin), 4.0, Paint::stroke(role, 3.0));
            }
        }
    }
}

impl Session {
    /// How many questions the run has.
    pub fn question_count(&self) -> usize {
        self.quiz.questions.list.len()
    }

    /// Drops every answer, and goes to the first question.
    pub(super) fn retry(&mut self) {
        self.quiz.moves.clear();
        self.quiz.mark();
        self.seek(u64::MAX);
    }

    /// Returns whether the gesture was an answer or a part of one.
    pub(super) fn predict(&mut self, gesture: Gesture) -> bool {
        let Some(question) = self.quiz.open(self.step) else {
            // So that the keyboard can stay in the picture from one question to the next.
            return self.quiz.next().is_some() && gesture == Gesture::Key("Enter") && self.command(&Command::Last);
        };
        let (step, questions, picked) = (question.step, &self.quiz.questions, &self.quiz.picked);
        let mut numbers = picked.iter().map(|&spot| questions.number(spot)).collect_vec();
        let pointed = match gesture {
            Gesture::Tap(Some(spot), _) | Gesture::Press(spot) => {
                let alias = question.aliases.iter().find(|[alias, _]| (alias.kind, alias.a) == (spot.kind, spot.a));
                Some(alias.map_or(spot, |&[_, meant]| meant)).filter(|spot| spot.kind == questions.kind)
            }
            _ => None,
        };
        match (gesture, pointed, &question.reply) {
            (Gesture::Command(&Command::Choose(at)), _, Reply::Choice(choices)) if (at as usize) < choices.len() => {
                numbers.push(at.into());
            }
            (Gesture::Command(Command::Choose(_)), _, Reply::Spots(count))
                if count.is_none_or(|count| count == picked.len()) => {}
            (_, Some(spot), &Reply::Spot { side }) => {
                numbers.push(questions.number(Spot::new(spot.kind, spot.a / side * side, spot.b / side * side)));
                self.quiz.picked.push(spot);
            }
            (_, Some(spot), Reply::Spots(_)) => {
                match picked.iter().position(|&other| other == spot) {
                    Some(at) => drop(self.quiz.picked.remove(at)),
                    None => self.quiz.picked.push(spot),
                }
                self.say(self.target_name(spot));
                self.stage.redraw();
                return true;
            }
            _ => return false,
        }
        let picked = self.quiz.picked.clone();
        self.quiz.moves.push(self.quiz.next_move() + &written(&mut numbers));
        self.quiz.mark();
        self.seek(step);
        let quiz = &mut self.quiz;
        (quiz.has_feedback, quiz.picked) = (true, picked);
        let (correct, asked) = (quiz.marks.last() == Some(&true), quiz.marks.len());
        self.answered = Some(SessionEvent::Answered { step, correct, asked, score: quiz.score() });
        true
    }

    pub(super) fn target_name(&self, spot: Spot) -> Message {
        let name = self.puzzle.name(spot, &self.context());
        if self.quiz.picked.contains(&spot) { msg!("ask-selected", name) } else { name }
    }
}
