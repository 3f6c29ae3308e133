//! The work history as it was given: its text, and as much of a reading as someone chose.

use std::rc::Rc;

use triptych_core::Result;
use triptych_core::trips::Reading;
use triptych_core::trips::read::{Compose, Format, Parsed, read_roster};

use crate::Settings;
use crate::settings::mismatch;

#[derive(Clone, Default)]
pub struct Source {
    pub text: Rc<str>,
    /// Never what was only detected, so that the next edit is detected afresh.
    pub chosen: Reading,
}

impl Source {
    pub fn of(settings: &Settings) -> Result<Self> {
        let columns = |text: &str| {
            let both = text.split_once(',').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
            both.ok_or_else(|| mismatch("columns", "two column numbers from 0, as in 0,1", text))
        };
        let chosen = Reading {
            format: settings.choice("format", &Format::ALL)?,
            header: settings.choice("header", &[("true", true), ("false", false)])?,
            delimiter: settings.get("delimiter").map(String::from),
            columns: settings.get("columns").map(columns).transpose()?,
        };
        Ok(Source { text: settings.shared("pairs").cloned().unwrap_or_default(), chosen })
    }

    pub fn settings(&self) -> Vec<(&'static str, Option<String>)> {
        let Reading { format, header, delimiter, columns } = &self.chosen;
        vec![
            ("pairs", Some(self.text.to_string())),
            ("format", format.map(|format| Format::ALL[format as usize].0.into())),
            ("header", header.map(|header| header.to_string())),
            ("delimiter", delimiter.clone()),
            ("columns", columns.map(|[a, b]| format!("{a},{b}"))),
        ]
    }

    /// Quick for a long text that has not been given again.
    pub fn is(&self, other: &Source) -> bool {
        self.chosen == other.chosen && (Rc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }

    pub fn read(&self, compose: Compose) -> Result<Parsed> {
        read_roster(&self.text, &self.chosen, compose)
    }
}
