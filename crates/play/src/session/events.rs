//! What happened inside a session that its element must hear about.

use serde::Serialize;
use ts_rs::TS;

use triptych_core::CollectVec;

use super::Session;
use crate::Mark;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum SessionEvent {
    /// The session changed a setting itself. With no value, it is back at its default.
    SettingChanged { name: &'static str, value: Option<String> },
    /// A move finished the puzzle, after so many hints.
    Solved {
        state: String,
        #[ts(type = r#""correct" | "not-fewest""#)]
        verdict: Mark,
        hints: u32,
    },
    /// The learner has predicted `step`, and so far has `score` right answers out of `asked`.
    Answered { step: u64, correct: bool, asked: usize, score: usize },
}

impl Session {
    /// Changes a setting from within.
    pub(super) fn report(&mut self, name: &'static str, value: Option<&str>) {
        self.settings.set(name, value);
        if !self.changed.contains(&name) {
            self.changed.push(name);
        }
    }

    /// The events since the last call. An event that happened several times is given once, as it last was.
    pub fn take_events(&mut self) -> Vec<SessionEvent> {
        let settings = &self.settings;
        let changed = |name| SessionEvent::SettingChanged { name, value: settings.get(name).map(String::from) };
        let mut events = self.changed.drain(..).map(changed).collect_vec();
        events.extend(self.solved.take());
        events.extend(self.answered.take());
        events
    }
}
