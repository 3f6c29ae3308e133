//! The settings with which an author makes a figure or an exercise of any puzzle.

use triptych_core::Result;

use crate::puzzle::{Item, Show};
use crate::{Kind, Settings};

#[derive(Default)]
pub struct Authored {
    pub show: Show,
    pub highlight: Vec<Item>,
    pub frozen: bool,
    pub ask: bool,
}

impl Authored {
    pub fn read(settings: &Settings, kind: Kind) -> Result<Self> {
        Ok(Authored {
            show: Show::read(settings, kind)?,
            highlight: Item::read_all(settings.filled("highlight").unwrap_or("[]"))?,
            frozen: settings.flag("frozen")?,
            ask: settings.flag("ask")?,
        })
    }

    /// Adds those that are not at their defaults to the fields of a state.
    pub fn store(&self, settings: &Settings, mut fields: Settings) -> Settings {
        for name in ["show", "task"] {
            fields.set(name, settings.filled(name));
        }
        fields.set("highlight", settings.get("highlight").filter(|_| !self.highlight.is_empty()));
        fields.with_flag("frozen", self.frozen).with_flag("ask", self.ask)
    }
}
