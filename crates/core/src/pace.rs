//! Cooperative scheduling: a search is written as plain loops, and can still pause anywhere.
//!
//! A search is an `async fn` that awaits nothing but [`Pace::spend`]. The compiler saves its state between turns,
//! and [`Pace::take_turn`] is the whole executor.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::Resumable;

/// A step is about one array access. This many make a unit of [`Resumable`] work.
pub const STEPS_PER_UNIT: u64 = 12;
const STEPS_PER_TURN: usize = 40_000;

/// Counts the steps that a search takes.
#[derive(Default)]
pub struct Pace {
    this_turn: Cell<usize>,
    earlier_turns: Cell<u64>,
}

impl Pace {
    /// Counts steps in code that cannot pause.
    pub fn charge(&self, steps: usize) {
        self.this_turn.set(self.this_turn.get() + steps);
    }

    /// Counts steps, and pauses if the turn is used up.
    pub fn spend(&self, steps: usize) -> impl Future<Output = ()> {
        self.charge(steps);
        poll_fn(|_| if self.this_turn.get() < STEPS_PER_TURN { Poll::Ready(()) } else { Poll::Pending })
    }

    /// All the steps so far. Searches use this in place of a clock.
    pub fn steps(&self) -> u64 {
        self.earlier_turns.get() + self.this_turn.get() as u64
    }

    /// Runs a search that spends from this pace until it pauses or ends. Also returns the steps taken.
    pub fn take_turn<Output>(&self, search: Pin<&mut dyn Future<Output = Output>>) -> (Poll<Output>, usize) {
        let outcome = search.poll(&mut Context::from_waker(Waker::noop()));
        self.earlier_turns.set(self.steps());
        (outcome, self.this_turn.take())
    }
}

/// One search as a [`Resumable`]. Turns are never cut short, so slicing changes nothing.
pub struct Job<Output> {
    pace: Rc<Pace>,
    search: Pin<Box<dyn Future<Output = Output>>>,
    /// What the search returned, once it has.
    pub output: Option<Output>,
}

impl<Output> Job<Output> {
    pub fn new(search: impl AsyncFnOnce(&Pace) -> Output + 'static) -> Self {
        let pace = Rc::new(Pace::default());
        Job { pace: Rc::clone(&pace), search: Box::pin(async move { search(&pace).await }), output: None }
    }
}

impl<Output> Resumable for Job<Output> {
    fn advance(&mut self, work: u32) -> bool {
        let end = self.pace.steps() + u64::from(work) * STEPS_PER_UNIT;
        while self.output.is_none() && self.pace.steps() < end {
            if let (Poll::Ready(output), _) = self.pace.take_turn(self.search.as_mut()) {
                self.output = Some(output);
            }
        }
        self.output.is_some()
    }
}
