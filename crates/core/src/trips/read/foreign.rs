//! Text formats that are recognised only to be refused by name.

use super::decode::SAVE_AS_CSV;
use super::words::{find, lines, starts_with};
use crate::{Error, Result};

const EXPORT_EDGES: &str =
    "Open it in Gephi, NetworkX or igraph, and export its edges as CSV with the columns Source and Target.";

pub fn refuse(text: &str) -> Result<()> {
    match recognise(&text[..(0..=text.len().min(1 << 14)).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)]) {
        Some((name, way_out)) => {
            Err(Error::unsupported_format(format!("This is {name}, which cannot be read here.")).advise(way_out))
        }
        None => Ok(()),
    }
}

fn recognise(start: &str) -> Option<(&'static str, &'static str)> {
    let start = start.trim();
    if starts_with(start, "%%matrixmarket") {
        return Some(("a Matrix Market file", "Delete the lines down to the one with the sizes, and keep the pairs."));
    }
    let holds = |mark| find(start, mark).is_some();
    if start.starts_with('<') && (holds("<?xml") || holds("</") || holds("/>") || holds("<graphml")) {
        return Some(match () {
            _ if holds("<graphml") => ("GraphML", EXPORT_EDGES),
            _ if holds("<gexf") => ("GEXF", EXPORT_EDGES),
            _ if holds("<Workbook") || holds("<office:") => ("a workbook saved as XML", SAVE_AS_CSV),
            _ => ("XML or HTML", SAVE_AS_CSV),
        });
    }
    let preamble = |line: &str| ["%", "#", "creator ", "version "].iter().any(|mark| starts_with(line, mark));
    let mut lines = lines(start).filter(|line| !preamble(line));
    let first = lines.next()?;
    if starts_with(first, "*vertices") || starts_with(first, "*network") {
        return Some(("a Pajek file", EXPORT_EDGES));
    }
    let after_graph = first.strip_prefix("graph")?.trim();
    (if after_graph.is_empty() { lines.next()? } else { after_graph }).starts_with('[').then_some(("GML", EXPORT_EDGES))
}
