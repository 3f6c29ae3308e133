//! Files and formats that are recognised only to be refused by name.

use triptych_core::{Error, Result, limits};

use crate::text::{lines, start_of};

const SAVE_AS_CSV: &str = "Save the names as CSV, or copy the cells and paste them in.";
const EXPORT_EDGES: &str =
    "Open it in Gephi, NetworkX or igraph, and export its edges as CSV with the columns Source and Target.";

fn unreadable(what: &str, advice: &str) -> Result<()> {
    Err(Error::unsupported_format(format!("This is {what}, which cannot be read here.")).advise(advice))
}

pub fn refuse_file(bytes: &[u8]) -> Result<()> {
    limits::within("The size of the text in bytes", bytes.len() as u64, limits::TEXT_BYTES)?;
    let has = |mark: &str| bytes[..bytes.len().min(1 << 16)].windows(mark.len()).any(|at| at == mark.as_bytes());
    let what = match bytes {
        [b'P', b'K', 3, 4, ..] if has("opendocument.spreadsheet") => "an OpenDocument workbook (.ods)",
        [b'P', b'K', 3, 4, ..] if has(".iwa") => "a Numbers workbook (.numbers)",
        [b'P', b'K', 3, 4, ..] if has("word/") => "a Word document (.docx)",
        [b'P', b'K', 3, 4, ..] if has("xl/") || has("[Content_Types]") => "an Excel workbook (.xlsx)",
        [b'P', b'K', 3, 4, ..] => "a zip archive or a workbook",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "an Excel workbook (.xls) or another Office document",
        [b'%', b'P', b'D', b'F', b'-', ..] => "a PDF",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rich text (.rtf)",
        [0x1f, 0x8b, ..] => "a gzip archive",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "a picture",
        _ => return Ok(()),
    };
    unreadable(what, SAVE_AS_CSV)
}

/// Also catches a file that the caller has already turned into a string.
pub fn refuse_binary(text: &str) -> Result<()> {
    refuse_file(text.as_bytes())?;
    if text.trim_end_matches('\0').bytes().take(4096).any(|byte| byte < 4) {
        return unreadable(
            "a binary file or UTF-16 without a byte order mark",
            "Save it as CSV, or give its encoding.",
        );
    }
    Ok(())
}

pub fn refuse_format(text: &str) -> Result<()> {
    let start = start_of(text, 1 << 14).trim().to_ascii_lowercase();
    let has = |mark| start.contains(mark);
    let is_xml = start.starts_with('<') && (has("<?xml") || has("</") || has("/>") || has("<graphml"));
    let is_preamble = |line: &&str| ["%", "#", "creator ", "version "].iter().any(|mark| line.starts_with(mark));
    let first: String = lines(&start).filter(|line| !is_preamble(line)).take(2).collect();
    match () {
        _ if start.starts_with("%%matrixmarket") => {
            unreadable("a Matrix Market file", "Delete the lines down to the one with the sizes, and keep the pairs.")
        }
        _ if is_xml && has("<graphml") => unreadable("GraphML", EXPORT_EDGES),
        _ if is_xml && has("<gexf") => unreadable("GEXF", EXPORT_EDGES),
        _ if is_xml && (has("<workbook") || has("<office:")) => unreadable("a workbook saved as XML", SAVE_AS_CSV),
        _ if is_xml => unreadable("XML or HTML", SAVE_AS_CSV),
        _ if first.starts_with("*vertices") || first.starts_with("*network") => {
            unreadable("a Pajek file", EXPORT_EDGES)
        }
        _ if first.strip_prefix("graph").is_some_and(|rest| rest.trim().starts_with('[')) => {
            unreadable("GML", EXPORT_EDGES)
        }
        _ => Ok(()),
    }
}
