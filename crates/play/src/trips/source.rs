//! The work history as it was given: its text, and as much of a reading as someone chose.

use std::rc::Rc;

use triptych_core::{CollectVec, Result, msg};
use triptych_roster::{Compose, Format, Parsed, Reading, Role, read_roster};

use crate::Settings;
use crate::settings::{FLAG, choice, items, mismatch};

/// The settings that say how the text is read. A state string holds the roster itself, and so none of these.
pub const READING: [&str; 6] = ["format", "header", "delimiter", "columns", "roles", "exact-names"];

#[derive(Clone, Default)]
pub struct Source {
    pub text: Rc<str>,
    /// Never what was only detected, so that the next edit is detected afresh.
    pub chosen: Reading,
}

impl Source {
    pub fn of(settings: &Settings) -> Result<Self> {
        let columns = |text: &str| {
            let numbers: Option<Vec<u32>> = items(text).map(|item| item.parse().ok()).collect();
            let both = numbers.and_then(|numbers| numbers.try_into().ok());
            both.ok_or_else(|| mismatch(msg!("trips-must-be-columns"), text))
        };
        let roles = |text: &str| items(text).map(|role| choice("roles[]", role, &Role::ALL)).collect();
        let chosen = Reading {
            format: settings.choice("format", &Format::ALL)?,
            // A bare attribute is true, as in HTML.
            header: if settings.get("header") == Some("") { Some(true) } else { settings.choice("header", &FLAG)? },
            delimiter: settings.get("delimiter").map(String::from),
            columns: settings.get("columns").map(columns).transpose()?,
            roles: settings.get("roles").map(roles).transpose()?,
            exact_names: settings.flag("exact-names")?.then_some(true),
            encoding: None,
        };
        Ok(Source { text: settings.shared("pairs").cloned().unwrap_or_default(), chosen })
    }

    /// The settings in which it differs from `before`.
    pub fn changes(&self, before: &Source) -> Vec<(&'static str, Option<String>)> {
        let values = |Reading { format, header, delimiter, columns, roles, exact_names, .. }: &Reading| {
            [
                format.map(|format| format.name().into()),
                header.map(|header| header.to_string()),
                delimiter.clone(),
                columns.map(|[a, b]| format!("{a},{b}")),
                roles.as_ref().map(|roles| roles.iter().map(|role| role.name()).collect_vec().join(",")),
                exact_names.map(|exact| exact.to_string()),
            ]
        };
        let settings = READING.into_iter().zip(values(&self.chosen)).zip(values(&before.chosen));
        let changed = settings.filter(|((_, value), old)| value != old).map(|(setting, _)| setting);
        [("pairs", Some(self.text.to_string()))].into_iter().chain(changed).collect_vec()
    }

    /// Quick for a long text that has not been given again.
    pub fn is(&self, other: &Source) -> bool {
        self.chosen == other.chosen && (Rc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }

    pub fn read(&self, compose: Compose) -> Result<Parsed> {
        read_roster(&self.text, &self.chosen, compose)
    }
}
