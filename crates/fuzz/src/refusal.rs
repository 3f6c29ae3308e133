//! What every error owes its reader.

use triptych_core::{Error, ErrorCode};
use triptych_english::english;
use triptych_roster::Question;

/// The error is a short sentence, and any place that it names lies in `text`.
pub fn check(error: &Error, text: &str) {
    check_message(error);
    let Some(place) = error.position else { return assert_ne!(error.code, ErrorCode::Syntax, "{error:?}") };
    let text = text.replace("\r\n", "\n");
    let line = text.split(['\n', '\r']).nth(place.line as usize - 1).expect("the line is in the text");
    assert!((1..=line.chars().count() + 1).contains(&(place.column as usize)), "{error:?}");
}

pub fn check_message(error: &Error) {
    let message = english(&error.message);
    assert!(message.ends_with('.') && message.len() < 3000, "{error:?}");
    let choices = Question::of(error).map_or(0, |question| question.choices.len());
    assert_eq!(error.code == ErrorCode::Ambiguous, choices > 1, "{error:?}");
}
