//! Reads a roster from text or from a file's bytes.
//!
//! ```text
//! text -> candidates -> a strict parse with each -> doubts -> one clear winner, a question, or a refusal
//! ```
//!
//! `candidates` proposes readings from the first rows. The parsers (`table`, `dot`, `json`, `dimacs`, `numbered`) fill a
//! `draft` with spellings, `people` settles whom those mean, `doubts` looks at the outcome, and `choose` compares.

pub mod wording;

mod accents;
mod candidates;
mod choose;
#[cfg(feature = "files")]
mod decode;
mod dimacs;
mod dot;
mod doubts;
mod draft;
mod foreign;
mod json;
mod note;
mod numbered;
mod pairs;
mod parsed;
mod people;
mod position;
mod read;
mod reading;
mod rows;
mod scanner;
mod sheet;
mod table;
mod text;
mod vocabulary;
mod write;

pub use accents::unaccented;
#[cfg(feature = "files")]
pub use decode::decode;
pub use json::{json_entries, json_scalars};
pub use note::{Example, Finding, Note};
pub use pairs::notes_on;
pub use parsed::{Choice, Parsed, Question};
pub use position::{Position, read_point};
#[cfg(feature = "files")]
pub use read::read_bytes;
pub use read::read_roster;
pub use reading::{Format, Reading, Role};
pub use sheet::{Mention, Sheet, SheetRow};
pub use table::Preview;
pub use text::{Compose, Span};
pub use write::{in_quotes, json_string, write_roster};
