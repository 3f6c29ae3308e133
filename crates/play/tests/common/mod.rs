//! What the tests of every puzzle share.

use triptych_play::{Session, SessionEvent};

/// The settings that the session has changed itself. The text is leaked, so that it compares with a literal.
pub fn changes(session: &mut Session) -> Vec<(&'static str, Option<&'static str>)> {
    let change = |event| match event {
        SessionEvent::SettingChanged { name, value } => Some((name, value.map(|value: String| &*value.leak()))),
        _ => None,
    };
    session.take_events().into_iter().filter_map(change).collect()
}
