//! The one error type: what is wrong, where, and how to fix it.

use std::any::Any;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use crate::{Message, msg};

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    Syntax,
    Ambiguous,
    UnsupportedFormat,
    Invalid,
    TooLarge,
}

/// A place in a text. Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

impl Position {
    /// The place of a byte offset. LF, CRLF and a lone CR each end a line.
    pub fn of(text: &str, offset: usize) -> Self {
        let mut position = Position { line: 1, column: 1 };
        let mut after_return = false;
        for (_, letter) in text.char_indices().take_while(|&(at, _)| at < offset) {
            match letter {
                '\n' if after_return => {}
                '\n' | '\r' => position = Position { line: position.line + 1, column: 1 },
                _ => position.column += 1,
            }
            after_return = letter == '\r';
        }
        position
    }
}

/// One pointer, so that a `Result` is small and cheap to pass up.
#[derive(Clone, Debug)]
pub struct Error(Box<ErrorFields>);

#[derive(Clone, Debug)]
pub struct ErrorFields {
    pub code: ErrorCode,
    pub message: Message,
    pub position: Option<Position>,
    /// Data from the crate that made the error, such as the choices for an ambiguous roster.
    pub detail: Option<Rc<dyn Any>>,
}

impl Deref for Error {
    type Target = ErrorFields;

    fn deref(&self) -> &ErrorFields {
        &self.0
    }
}

impl DerefMut for Error {
    fn deref_mut(&mut self) -> &mut ErrorFields {
        &mut self.0
    }
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.message, self.position) == (other.code, &other.message, other.position)
    }
}

impl Error {
    pub fn new(code: ErrorCode, message: Message) -> Self {
        Error(Box::new(ErrorFields { code, message, position: None, detail: None }))
    }

    pub fn syntax(position: Position, message: Message) -> Self {
        Error::new(ErrorCode::Syntax, message).at(position)
    }

    pub fn ambiguous(message: Message) -> Self {
        Error::new(ErrorCode::Ambiguous, message)
    }

    pub fn unsupported_format(message: Message) -> Self {
        Error::new(ErrorCode::UnsupportedFormat, message)
    }

    pub fn invalid(message: Message) -> Self {
        Error::new(ErrorCode::Invalid, message)
    }

    /// `problem` gets the arguments `value` and `limit`.
    pub fn too_large(problem: Message, value: u64, limit: u64) -> Self {
        Error::new(ErrorCode::TooLarge, problem.with("value", value).with("limit", limit))
    }

    /// Adds the position, also to the front of the message.
    pub fn at(mut self, position: Position) -> Self {
        self.position = Some(position);
        self.reword(|error| msg!("error-at", line = position.line, column = position.column, error))
    }

    /// Adds a sentence on how to fix it.
    pub fn advise(self, advice: Message) -> Self {
        self.reword(|message| message.then(advice))
    }

    pub fn reword(mut self, change: impl FnOnce(Message) -> Message) -> Self {
        self.0.message = change(self.0.message);
        self
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{:?}", self.message)
    }
}

impl std::error::Error for Error {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_end_counts_once_and_columns_count_characters() {
        let text = "a\r\nb\rc\néé!";
        assert_eq!(Position::of(text, text.find('!').unwrap()), Position { line: 4, column: 3 });
    }
}
