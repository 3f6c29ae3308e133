//! The input is tried as a state string. As the check digits stop nearly every mutation, it is also taken as a puzzle's
//! name, a line feed and the fields, and sealed as `docs/state.md` says.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use triptych_english::english;
use triptych_play::Session;

use crate::{refusal, tour::tour};

pub fn check(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    open(&text);
    open(&sealed(&text));
    if let Some((puzzle, fields)) = text.split_once('\n') {
        open(&sealed(&format!("1.{puzzle}.{}", BASE64_URL_SAFE_NO_PAD.encode(fields))));
    }
}

fn sealed(body: &str) -> String {
    let hash = body.bytes().fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(16_777_619));
    format!("{body}.{hash:08x}")
}

fn open(state: &str) {
    match Session::open(state, str::to_owned, english) {
        Ok(mut session) => tour(&mut session),
        Err(error) => refusal::check_message(&error),
    }
}
