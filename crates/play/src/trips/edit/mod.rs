//! Edits made in the picture, carried back into the text.
//!
//! The text is someone's own, so a few small changes to it are tried, and each is read back. If none gives exactly the
//! wanted roster, typed text is written afresh. A table is never rewritten, as it may hold more than the pairs.

mod cells;
mod change;
mod table;
mod typed;

use triptych_core::trips::Roster;
use triptych_core::{Error, Result, msg};
use triptych_roster::{Compose, Format, Reading, Role, Sheet, write_roster};

use super::reading::Read;
use super::source::Source;
use crate::puzzle::Translate;
pub use change::{Edit, new_name};
use change::{Entry, edited, lacking};

/// The new source, and whether its text had to be written afresh. `read` is how `source` gave `roster`.
pub fn apply(
    edit: Edit,
    source: &Source,
    read: &Read,
    roster: &Roster,
    compose: Compose,
    translate: Translate,
) -> Result<(Source, bool)> {
    let (wanted, reading) = (edited(edit, roster)?, &read.reading);
    let stays = |pair: &&[u32; 2]| !matches!(edit, Edit::Remove(person) if pair.contains(&person));
    let together = read.together.iter().filter(stays).count();
    // The first of `texts` that gives the wanted roster, perhaps once `extend` has added what it lacks.
    let settle = |texts: &[String], chosen: &Reading, extend: &dyn Fn(&str, &[Entry]) -> Vec<String>| {
        let with_text = |text: &str| Source { text: text.into(), chosen: chosen.clone() };
        let lacking = |text: &str| {
            let parsed = with_text(text).read(compose).ok().filter(|parsed| parsed.together.len() == together)?;
            lacking(&parsed.roster, &wanted)
        };
        texts.iter().find_map(|text| match lacking(text)?[..] {
            [] => Some(with_text(text)),
            ref entries => {
                let is_whole = |text: &&String| lacking(text).is_some_and(|entries| entries.is_empty());
                extend(text, entries).iter().find(is_whole).map(|text| with_text(text))
            }
        })
    };

    if let Some(sheet) = Sheet::of(&source.text, &source.chosen, compose).filter(is_table) {
        let is_matrix = reading.format == Some(Format::Matrix);
        let texts = table::edited(&sheet, edit, roster, is_matrix, translate);
        let extend = |text: &str, entries: &[Entry]| table::with_people(&sheet, text, entries);
        // The edit may take away what the reading was detected from. Then the reading is kept as a choice.
        let settled = settle(&texts, &source.chosen, &extend).or_else(|| settle(&texts, reading, &extend));
        // A matrix with no labels numbers its people, and holds nothing else.
        if settled.is_some()
            || !is_matrix
            || sheet.roles.iter().any(|&role| role != Role::Mark)
            || sheet.heading.is_some()
        {
            return settled.map(|source| (source, false)).ok_or_else(|| Error::invalid(msg!("trips-not-in-table")));
        }
    }
    let without =
        |[a, b]: [u32; 2]| typed::CUTS.map(|cut| typed::without(&source.text, cut, [roster.name(a), roster.name(b)]));
    let texts = match edit {
        Edit::Remove(person) => without([person; 2]).into(),
        Edit::RemovePair(pair) => without(pair).into(),
        Edit::Add(_) | Edit::AddPair(_) => vec![source.text.to_string()],
    };
    Ok(match settle(&texts, &source.chosen, &|text, entries| typed::extended(text, entries, reading)) {
        Some(source) => (source, false),
        // A plain list cannot say who stays together.
        None if together > 0 => return Err(Error::invalid(msg!("trips-not-in-table"))),
        None => (
            Source { text: write_roster(&wanted).0.into(), chosen: Reading::default() },
            !source.text.trim().is_empty(),
        ),
    })
}

/// Two names a line, with no heading, are typed pairs: there a pair's line can go with it.
fn is_table(sheet: &Sheet) -> bool {
    let has_lists = sheet.rows.iter().flat_map(|row| &row.mentions).any(|mention| mention.in_list.is_some());
    sheet.heading.is_some() || has_lists || !matches!(sheet.roles[..], [_] | [Role::Person, Role::Apart])
}
