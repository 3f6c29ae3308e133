//! Compresses the wasm for `www/api/unpack.ts`.

use std::io::{Result, Write};

use lzma_rust2::{LzmaOptions, LzmaWriter};

/// The length as four bytes, lowest first, and then a raw LZMA stream. The decoder assumes these options.
pub fn compress(bytes: &[u8]) -> Result<Vec<u8>> {
    let options = LzmaOptions { lc: 4, lp: 0, pb: 0, dict_size: 1 << 22, nice_len: 273, ..LzmaOptions::with_preset(9) };
    let mut writer = LzmaWriter::new_no_header((bytes.len() as u32).to_le_bytes().to_vec(), &options, false)?;
    writer.write_all(bytes)?;
    writer.finish()
}
