//! What a learner predicts in each of the five methods.

use triptych_core::trips::steps::{Method, Replay, TripStep};
use triptych_core::trips::{Person, Trip};
use triptych_core::{Argument, CollectVec, Message, msg};

use super::wording::{self, name, names};
use super::{PERSON, Seat, Trips, spot};
use crate::puzzle::{Mode, Questions, Reply};

/// The topics.
const WHO: usize = 0;
const TRIP: usize = 1;

impl Trips {
    /// Adds the questions about the step at which `replay` stands. Its snapshot is from after that step.
    fn add_questions(&self, replay: &Replay, questions: &mut Questions) {
        let Some((own, other)) = replay.step().focus() else { return };
        let (roster, now, step) = (self.roster(), replay.snapshot(), u64::from(replay.index()));
        let person = || name(roster, own);
        let co_workers_on = |trip: Option<Trip>| {
            let co_workers = replay.graph().co_workers(own).iter().copied();
            co_workers.filter(|&other| now.trip_of[other as usize] == trip).collect_vec()
        };
        let is_propagation = self.method == Method::Propagation;
        // With one person waiting there is nothing to predict.
        if matches!(replay.step(), TripStep::Visit { .. } | TripStep::Leave { .. })
            && !now.waiting.is_empty()
            && questions.allows(WHO)
        {
            let mut waiting = vec![own];
            for &other in &now.waiting {
                waiting.insert(if self.method == Method::Dfs { 1 } else { waiting.len() }, other);
            }
            let method = || Argument::Keyword(self.method.name());
            let reason =
                msg!("trips-ask-who-why", method = method(), person = person(), waiting = names(roster, &waiting));
            let question = questions.add(step, msg!("trips-ask-who", method = method()), reason);
            question.taken = Some(person().into());
            // Propagation works in any order.
            for &right in if is_propagation { &waiting[..] } else { &waiting[..1] } {
                question.accept(&mut [right.into()]);
            }
        }
        let which_trip = || msg!("trips-ask-trip", person = person());
        let forced = |by: Person, trip: Trip| {
            let [trip, away] = [trip, trip.other()].map(|trip| wording::trip(roster, trip));
            msg!("trips-ask-forced", other = name(roster, by), trip, away)
        };
        match *replay.step() {
            // The sentence of this step names the trip for all of them.
            TripStep::Visit { trip, .. }
                if is_propagation && !co_workers_on(None).is_empty() && questions.allows(TRIP) =>
            {
                let text = msg!("trips-ask-co-workers-trip", person = person());
                self.ask_trip(questions, step, own, text, forced(own, trip.other()), &[trip.other()]);
            }
            TripStep::Force { trip, co_worker, .. } if !is_propagation && questions.allows(TRIP) => {
                self.ask_trip(questions, step, own, which_trip(), forced(co_worker, trip), &[trip]);
            }
            TripStep::Place { trip: Trip::First, .. } | TripStep::Blocked { trip: Trip::First, .. }
                if questions.allows(TRIP) =>
            {
                let on = Trip::BOTH.map(|trip| co_workers_on(Some(trip)));
                let free = Trip::BOTH.into_iter().filter(|trip| on[trip.index()].is_empty()).collect_vec();
                let (first, second) = (names(roster, &on[0]), names(roster, &on[1]));
                let [trip, away] = wording::both_trips(roster);
                let reason = msg!("trips-ask-free", person = person(), first, second, trip, away);
                self.ask_trip(questions, step, own, which_trip(), reason, &free);
            }
            TripStep::Clash { trip, .. } => {
                let other = other.unwrap_or(own);
                let trip = wording::trip(roster, trip);
                let reason = msg!("trips-step-clash", person = person(), other = name(roster, other), trip);
                let question = questions.add(step, msg!("trips-ask-clash"), reason);
                (question.reply, question.taken) = (Reply::Spots(Some(2)), Some(names(roster, &[own, other])));
                for &[a, b] in roster.pairs() {
                    if now.trip_of[a as usize].is_some() && now.trip_of[a as usize] == now.trip_of[b as usize] {
                        question.accept(&mut [a.into(), b.into()]);
                    }
                }
            }
            _ => {}
        }
    }

    /// The run takes the first of the `right` trips.
    fn ask_trip(
        &self,
        questions: &mut Questions,
        step: u64,
        about: Person,
        text: Message,
        why: Message,
        right: &[Trip],
    ) {
        let title = |trip| self.title(Seat::Trip(trip), Mode::Watch);
        let mut choices = vec![title(0), title(1)];
        if matches!(self.method, Method::Greedy | Method::Backtracking) {
            choices.push(msg!("trips-ask-neither"));
        }
        let question = questions.add(step, text, why);
        (question.reply, question.about) = (Reply::Choice(choices), Some([spot(about); 2]));
        question.taken = Some(title(0).into());
        for trip in right {
            question.accept(&mut [trip.index() as u64]);
        }
        if right.is_empty() {
            question.accept(&mut [2]);
        }
    }

    pub(super) fn all_questions(&self, replay: &mut Replay) -> Questions {
        let mut questions = Questions::new(self.method.name(), PERSON, 0);
        for step in 1..replay.len() {
            replay.seek(step);
            self.add_questions(replay, &mut questions);
        }
        questions
    }
}
