//! What a learner is asked to predict before a key step.

use triptych_core::{Argument, CollectVec, Message};
use triptych_scene::Spot;

/// A run asks at most so many questions on each topic, so that a long one does not become a drill.
const MOST_ON_A_TOPIC: u8 = 8;

/// The questions of one run, in order. States refer to them by position, so a released run must keep its questions.
#[derive(Default)]
pub struct Questions {
    /// Tells this run's answers from those for the puzzle's other methods.
    pub method: &'static str,
    /// The kind of spot that is pointed at.
    pub kind: u8,
    /// For a grid, its number of columns. A spot's number is `a`, or `a * columns + b` in a grid.
    pub columns: u32,
    pub list: Vec<Question>,
    asked: [u8; 4],
}

impl Questions {
    pub fn new(method: &'static str, kind: u8, columns: u32) -> Self {
        Questions { method, kind, columns, ..Questions::default() }
    }

    /// Whether one more question may be asked on a topic, from 0 to 3. If so, it is counted.
    pub fn allows(&mut self, topic: usize) -> bool {
        let has_room = self.asked[topic] < MOST_ON_A_TOPIC;
        self.asked[topic] += u8::from(has_room);
        has_room
    }

    pub fn number(&self, spot: Spot) -> u64 {
        u64::from(spot.a) * u64::from(self.columns.max(1)) + u64::from(spot.b)
    }

    /// Adds a question that is answered by pointing at one spot, and returns it to be filled in.
    pub fn add(&mut self, step: u64, text: Message, reason: Message) -> &mut Question {
        let (reply, right) = (Reply::Spot { side: 1 }, Vec::new());
        self.list.push(Question { step, text, reply, about: None, aliases: Vec::new(), right, taken: None, reason });
        let last = self.list.len() - 1;
        &mut self.list[last]
    }
}

pub struct Question {
    /// The step that it predicts. It is asked on the picture of the step before.
    pub step: u64,
    pub text: Message,
    pub reply: Reply,
    /// Two corners of what the text names, which the picture outlines.
    pub about: Option<[Spot; 2]>,
    /// Targets that count as another, as an edge does for the vertex that it leads to. Their `b` is ignored.
    pub aliases: Vec<[Spot; 2]>,
    /// Every right answer, as [`written`].
    pub right: Vec<String>,
    /// The answer that the run takes. It is said only if there are others.
    pub taken: Option<Argument>,
    /// Gives the right answers, and why they are right.
    pub reason: Message,
}

impl Question {
    /// Adds a right answer: the numbers of its spots, or the position of its choice.
    pub fn accept(&mut self, numbers: &mut [u64]) {
        self.right.push(written(numbers));
    }
}

/// How an answer is given.
pub enum Reply {
    Choice(Vec<Message>),
    /// One spot. In a grid it stands for the aligned block of this side that it lies in.
    Spot {
        side: u32,
    },
    /// So many spots, or any number of them, and then a button.
    Spots(Option<usize>),
}

/// An answer as a move has it. The order of its parts does not matter.
pub fn written(numbers: &mut [u64]) -> String {
    triptych_core::sort::keys(numbers);
    numbers.iter().map(u64::to_string).collect_vec().join(",")
}
