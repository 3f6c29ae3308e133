//! The one error type: what is wrong, where, and how to mend it.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use crate::phrase::number;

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

#[derive(Clone, Debug)]
pub struct Error {
    pub code: ErrorCode,
    pub message: String,
    pub position: Option<Position>,
    /// Data from the crate that made the error, such as the choices for an ambiguous roster.
    pub detail: Option<Rc<dyn Any>>,
}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.code, &self.message, self.position) == (other.code, &other.message, other.position)
    }
}

impl Error {
    fn new(code: ErrorCode, message: String) -> Self {
        Error { code, message, position: None, detail: None }
    }

    pub fn syntax(position: Position, message: impl Into<String>) -> Self {
        Error::new(ErrorCode::Syntax, message.into()).at(position)
    }

    pub fn ambiguous(message: impl Into<String>) -> Self {
        Error::new(ErrorCode::Ambiguous, message.into())
    }

    pub fn unsupported_format(message: impl Into<String>) -> Self {
        Error::new(ErrorCode::UnsupportedFormat, message.into())
    }

    pub fn invalid(message: impl Into<String>) -> Self {
        Error::new(ErrorCode::Invalid, message.into())
    }

    /// Says what an argument or a setting should have been, and what it is.
    pub fn mismatch(name: &str, wanted: &str, found: &str) -> Self {
        Error::invalid(format!("{name} must be {wanted}, but it is {found}."))
    }

    /// `what` names the quantity, as in "The number of people".
    pub fn too_large(what: &str, value: u64, limit: u64) -> Self {
        Error::new(ErrorCode::TooLarge, format!("{what} is {}, but the limit is {}.", number(value), number(limit)))
    }

    /// Adds the place, also to the front of the message.
    pub fn at(self, position: Position) -> Self {
        let message = format!("Line {}, column {}: {}", position.line, position.column, self.message);
        Error { message, position: Some(position), ..self }
    }

    /// Adds a sentence on how to mend it.
    pub fn advise(self, advice: &str) -> Self {
        Error { message: format!("{} {advice}", self.message), ..self }
    }
}

impl std::fmt::Display for Error {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.message)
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
