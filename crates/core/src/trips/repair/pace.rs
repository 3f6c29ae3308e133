//! Lets a search be written as plain loops and still stop anywhere.
//!
//! A search is an `async fn` that awaits nothing but [`Pace::spend`]. The compiler keeps its place between turns,
//! and [`Pace::take_turn`] is all the runtime that it needs.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use super::Group;

/// A step is about one look at an array. This many make a unit of [`crate::Resumable`] work.
pub const STEPS_PER_UNIT: u64 = 12;
const STEPS_PER_TURN: usize = 40_000;

/// The steps taken in the present turn.
#[derive(Default)]
pub struct Pace(Cell<usize>);

impl Pace {
    /// Counts steps in code that cannot pause.
    pub fn charge(&self, steps: usize) {
        self.0.set(self.0.get() + steps);
    }

    /// Counts steps, and pauses if the turn is used up.
    pub fn spend(&self, steps: usize) -> impl Future<Output = ()> {
        self.charge(steps);
        poll_fn(|_| if self.0.get() < STEPS_PER_TURN { Poll::Ready(()) } else { Poll::Pending })
    }

    /// Runs work that spends from this pace until it pauses or ends. Also returns the steps taken.
    pub fn take_turn<Output>(&self, work: Pin<&mut dyn Future<Output = Output>>) -> (Poll<Output>, usize) {
        (work.poll(&mut Context::from_waker(Waker::noop())), self.0.take())
    }
}

/// One search of one group.
pub struct Task {
    group: Rc<Group>,
    search: Pin<Box<dyn Future<Output = ()>>>,
    has_returned: bool,
}

impl Task {
    pub fn new(group: &Rc<Group>, search: impl AsyncFnOnce(&Group) + 'static) -> Task {
        let own = Rc::clone(group);
        Task { group: Rc::clone(group), search: Box::pin(async move { search(&own).await }), has_returned: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_returned || self.group.is_settled()
    }

    /// Runs until the search pauses, and returns the steps taken.
    pub fn take_turn(&mut self) -> usize {
        if self.is_over() {
            return self.group.pace.0.take();
        }
        let (outcome, steps) = self.group.pace.take_turn(self.search.as_mut());
        self.has_returned = outcome.is_ready();
        steps
    }
}
