//! A puzzle's input and view options as named pieces of text, as attributes and state strings hold them.

use std::num::{IntErrorKind, ParseIntError};
use std::rc::Rc;

use triptych_core::{Argument, Error, Message, Result, msg};

pub(crate) const FLAG: [(&str, bool); 2] = [("true", true), ("false", false)];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(Vec<(Rc<str>, Rc<str>)>);

impl Settings {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.shared(name).map(|value| &**value)
    }

    /// The value itself, which is cheap to keep and to compare with a later one.
    pub fn shared(&self, name: &str) -> Option<&Rc<str>> {
        self.0.iter().find(|(known, _)| **known == *name).map(|(_, value)| value)
    }

    /// `None` removes the setting.
    pub fn set(&mut self, name: &str, value: Option<&str>) {
        self.0.retain(|(known, _)| **known != *name);
        self.0.extend(value.map(|value| (name.into(), value.into())));
    }

    pub fn with(mut self, name: &str, value: &str) -> Self {
        self.set(name, Some(value));
        self
    }

    /// Sets a flag, or leaves it out.
    pub fn with_flag(self, name: &str, on: bool) -> Self {
        if on { self.with(name, "true") } else { self }
    }

    /// Sets the word that stands for `chosen`.
    pub fn with_choice<T: PartialEq>(mut self, name: &str, choices: &[(&str, T)], chosen: T) -> Self {
        self.set(name, choices.iter().find(|(_, value)| *value == chosen).map(|&(word, _)| word));
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }

    /// Someone's own answer, unless it is blank.
    pub fn answer(&self) -> Option<&str> {
        self.filled("answer")
    }

    /// The value, unless it is blank.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|text| !text.trim().is_empty())
    }

    pub fn flag(&self, name: &str) -> Result<bool> {
        Ok(self.choice(name, &FLAG)?.unwrap_or(false))
    }

    pub fn whole(&self, name: &str) -> Result<Option<u64>> {
        let read = |text: &str| {
            text.trim().parse().map_err(|error: ParseIntError| match error.kind() {
                IntErrorKind::PosOverflow => mismatch(msg!("must-be-smaller", name), text),
                _ => mismatch(msg!("must-be-whole", name), text),
            })
        };
        self.get(name).map(read).transpose()
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        self.get(name).map(|text| choice(name, text, choices)).transpose()
    }
}

/// The items of `a,b`, `a b` or `["a","b"]`.
#[cfg(feature = "trips")]
pub(crate) fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split([',', ';', ' ', '[', ']', '"', '\'', '\n']).filter(|item| !item.is_empty())
}

/// One of a few words, in any letter case.
pub(crate) fn choice<T: Copy>(name: &str, text: &str, choices: &[(&str, T)]) -> Result<T> {
    match choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(text.trim())) {
        Some(&(_, chosen)) => Ok(chosen),
        None => {
            let choices = Argument::one_of(&mut choices.iter().map(|&(word, _)| word));
            Err(mismatch(msg!("must-be-one-of", name, choices), text))
        }
    }
}

/// The `rule` that a setting breaks, followed by what the setting is.
pub(crate) fn mismatch(rule: Message, text: &str) -> Error {
    let found =
        if text.trim().is_empty() { msg!("found-empty") } else { msg!("found-value", value = Argument::quoted(text)) };
    Error::invalid(rule.then(found))
}

/// The page knows this message, and shows it beside the answer.
pub(crate) fn in_answer(error: Error) -> Error {
    error.reword(|error| msg!("error-in-answer", error))
}
