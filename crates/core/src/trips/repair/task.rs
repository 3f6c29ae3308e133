//! One search of one component, run a turn at a time.

use std::pin::Pin;
use std::rc::Rc;

use super::component::Component;

pub struct Task {
    component: Rc<Component>,
    search: Pin<Box<dyn Future<Output = ()>>>,
    has_returned: bool,
}

impl Task {
    pub fn new(component: &Rc<Component>, search: impl AsyncFnOnce(&Component) + 'static) -> Task {
        let own = Rc::clone(component);
        let search = Box::pin(async move { search(&own).await });
        Task { component: Rc::clone(component), search, has_returned: false }
    }

    pub fn is_over(&self) -> bool {
        self.has_returned || self.component.is_solved()
    }

    /// Runs until the search pauses, and returns the steps taken.
    pub fn take_turn(&mut self) -> usize {
        if self.is_over() {
            return 0;
        }
        let (outcome, steps) = self.component.pace.take_turn(self.search.as_mut());
        self.has_returned = outcome.is_ready();
        steps
    }
}
