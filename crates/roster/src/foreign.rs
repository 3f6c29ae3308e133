//! Files and formats that are recognised only to be refused by name.

use triptych_core::{Argument, Error, Result, limits, msg};

use crate::text::{lines, start_of};

/// `kind` selects a variant of the message.
fn unreadable(kind: &'static str) -> Result<()> {
    Err(Error::unsupported_format(msg!("roster-file", kind = Argument::Keyword(kind))))
}

fn graph_format(format: &str) -> Result<()> {
    Err(Error::unsupported_format(msg!("roster-graph-format", format)))
}

pub fn refuse_file(bytes: &[u8]) -> Result<()> {
    limits::within(msg!("text-too-long"), bytes.len() as u64, limits::TEXT_BYTES)?;
    let has = |mark: &str| bytes[..bytes.len().min(1 << 16)].windows(mark.len()).any(|at| at == mark.as_bytes());
    let kind = match bytes {
        // A build that opens no files need not name them.
        _ if !cfg!(feature = "files") => return Ok(()),
        [b'P', b'K', 3, 4, ..] if has("opendocument.spreadsheet") => "ods",
        [b'P', b'K', 3, 4, ..] if has(".iwa") => "numbers",
        [b'P', b'K', 3, 4, ..] if has("word/") => "docx",
        [b'P', b'K', 3, 4, ..] if has("xl/") || has("[Content_Types]") => "xlsx",
        [b'P', b'K', 3, 4, ..] => "zip",
        [0xd0, 0xcf, 0x11, 0xe0, ..] => "xls",
        [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
        [b'{', b'\\', b'r', b't', b'f', ..] => "rtf",
        [0x1f, 0x8b, ..] => "gzip",
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => "picture",
        _ => return Ok(()),
    };
    unreadable(kind)
}

/// Also catches a file that the caller has already turned into a string.
pub fn refuse_binary(text: &str) -> Result<()> {
    refuse_file(text.as_bytes())?;
    if text.trim_end_matches('\0').bytes().take(4096).any(|byte| byte < 4) {
        return Err(Error::unsupported_format(msg!("roster-binary")));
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
        _ if start.starts_with("%%matrixmarket") => Err(Error::unsupported_format(msg!("roster-matrix-market"))),
        _ if is_xml && has("<graphml") => graph_format("GraphML"),
        _ if is_xml && has("<gexf") => graph_format("GEXF"),
        _ if is_xml && (has("<workbook") || has("<office:")) => unreadable("xml-workbook"),
        _ if is_xml => unreadable("xml"),
        _ if first.starts_with("*vertices") || first.starts_with("*network") => graph_format("Pajek"),
        _ if first.strip_prefix("graph").is_some_and(|rest| rest.trim().starts_with('[')) => graph_format("GML"),
        _ => Ok(()),
    }
}
