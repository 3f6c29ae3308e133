//! Columns that stand beside a labelled matrix and are no part of it, such as a department or a remark.

use super::matrix::is_mark;
use crate::trips::names::Names;
use crate::trips::read::gather::tidy;
use crate::trips::read::rows::Row;
use crate::trips::read::words::is_heading_word;
use crate::trips::roster::plain_name;

/// How far in the labels at the side are looked for.
const MOST_BEFORE: usize = 6;

/// Those columns in order, if some column repeats the names of the top row.
pub fn columns(top: &Row, body: &[&Row]) -> Vec<usize> {
    let width = body.iter().fold(top.cells.len(), |width, row| width.max(row.cells.len()));
    let plain = |text: &str| plain_name(&tidy(text));
    for side in 0..MOST_BEFORE.min(width.saturating_sub(2)) {
        let mut names = Names::default();
        body.iter().for_each(|row| _ = names.number(&plain(row.text(side))));
        let is_named = |at: usize| !top.text(at).is_empty() && names.find(&plain(top.text(at))).is_some();
        if 2 * (side + 1..width).filter(|&at| is_named(at)).count() > body.len().max(2) {
            let holds_text = |at: usize| is_heading_word(top.text(at)) || body.iter().any(|row| !is_mark(row.text(at)));
            return (0..width).filter(|&at| at < side || at > side && !is_named(at) && holds_text(at)).collect();
        }
    }
    Vec::new()
}

pub fn remove(row: &mut Row, columns: &[usize]) {
    let (mut at, mut rest) = (0, columns);
    row.cells.retain(|_| {
        let kept = rest.first() != Some(&at);
        (at, rest) = (at + 1, &rest[usize::from(!kept)..]);
        kept
    });
    row.written -= columns.iter().take_while(|&&at| at < row.written).count();
    while row.cells.pop_if(|cell| cell.text.is_empty()).is_some() {}
}
