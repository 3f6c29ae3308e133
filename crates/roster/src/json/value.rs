//! Walks JSON in place, without building a tree. It also takes what JavaScript and Python print: single quotes,
//! bare keys, comments and a last comma.

use std::borrow::Cow;

use triptych_core::{Result, msg};

use crate::scanner::Scanner;
use crate::text::among;

/// A place where a value starts.
pub type Value<'a> = Scanner<'a>;
pub type Fields<'a> = Vec<(Cow<'a, str>, Value<'a>)>;

/// Objects with more fields than this are data of some other kind, and the rest are not looked at.
const MOST_FIELDS: usize = 256;

fn is_bare(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'+' | b'-' | b'$')
}

pub fn key<'a>(at: &mut Value<'a>) -> Result<Cow<'a, str>> {
    let key = if matches!(at.peek(), Some(b'"' | b'\'')) { at.string()? } else { at.take(is_bare).into() };
    if at.eat(b':') { Ok(key) } else { Err(at.error(msg!("roster-json-key"))) }
}

/// A string or a number as text; null is empty.
pub fn scalar<'a>(at: &mut Value<'a>) -> Result<Cow<'a, str>> {
    if matches!(at.peek(), Some(b'"' | b'\'')) {
        return at.string();
    }
    let start = *at;
    let word = at.take(is_bare);
    match word.as_bytes() {
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => Ok(word.into()),
        _ if among(word, "null none nan") => Ok("".into()),
        _ => Err(start.error(msg!("roster-json-name"))),
    }
}

/// Calls `visit` at each entry of the list or object that starts here. It must pass that entry.
pub fn entries<'a>(at: &mut Value<'a>, visit: &mut dyn FnMut(&mut Value<'a>) -> Result<()>) -> Result<()> {
    let closer = match at.peek() {
        Some(b'[') => b']',
        Some(b'{') => b'}',
        _ => return Err(at.error(msg!("roster-json-list"))),
    };
    let opening = *at;
    at.at += 1;
    while !at.eat(closer) {
        if at.peek().is_none() {
            return Err(opening.error(msg!("roster-open-bracket")));
        }
        visit(at)?;
        if !at.eat(b',') && at.peek().is_some_and(|byte| byte != closer) {
            return Err(at.error(msg!("roster-json-comma")));
        }
    }
    Ok(())
}

/// Passes any value. The limit on nesting bounds the recursion.
pub fn skip(at: &mut Value, depth: usize) -> Result<()> {
    match at.peek() {
        Some(opener @ (b'[' | b'{')) => {
            at.check_depth(depth + 1)?;
            entries(at, &mut |entry| {
                if opener == b'{' {
                    key(entry)?;
                }
                skip(entry, depth + 1)
            })
        }
        Some(b't' | b'f' | b'T' | b'F' | b'I' | b'-')
            if among({ *at }.take(is_bare), "true false infinity -infinity") =>
        {
            at.take(is_bare);
            Ok(())
        }
        _ => scalar(at).map(drop),
    }
}

/// Passes the object that starts here, and gives its keys with the places of their values.
pub fn fields<'a>(at: &mut Value<'a>) -> Result<Fields<'a>> {
    let mut fields = Vec::new();
    entries(at, &mut |entry| {
        let key = key(entry)?;
        entry.peek();
        if fields.len() < MOST_FIELDS {
            fields.push((key, *entry));
        }
        skip(entry, 1)
    })?;
    Ok(fields)
}

/// The value under the first of these keys that is there.
#[inline(never)]
pub fn field<'a>(fields: &Fields<'a>, keys: &[&str]) -> Option<Value<'a>> {
    keys.iter().find_map(|wanted| fields.iter().find(|(key, _)| among(key, wanted))).map(|&(_, value)| value)
}

pub fn opens(mut value: Value, opener: u8) -> bool {
    value.peek() == Some(opener)
}

/// The strings and numbers in a JSON list, in order. With a `width`, each item is a list of exactly so many.
/// `None` for any other text.
pub fn json_scalars(text: &str, width: Option<usize>) -> Option<Vec<String>> {
    let (mut at, mut all, mut is_even) = (Scanner::at(text, 0), Vec::new(), true);
    let is_list = opens(at, b'[');
    let mut read = |item: &mut Value| {
        let before = all.len();
        let mut push = |item: &mut Value| scalar(item).map(|item| all.push(item.into_owned()));
        if width.is_some() && opens(*item, b'[') { entries(item, &mut push) } else { push(item) }?;
        is_even &= all.len() - before == width.unwrap_or(1);
        Ok(())
    };
    (is_list && entries(&mut at, &mut read).is_ok() && is_even && at.peek().is_none()).then_some(all)
}

/// Passes a scalar, or lists that are nested up to `depth` deep, and adds every scalar to `all`.
fn flatten(at: &mut Value, depth: u8, all: &mut Vec<String>) -> Result<()> {
    if depth > 0 && opens(*at, b'[') {
        return entries(at, &mut |item| flatten(item, depth - 1, all));
    }
    scalar(at).map(|item| all.push(item.into_owned()))
}

/// Each key of a JSON object, or of a list of objects, with the strings and numbers under it. `None` for any other text.
pub fn json_entries(text: &str) -> Option<Vec<(String, Vec<String>)>> {
    let (mut at, mut all) = (Scanner::at(text, 0), Vec::new());
    let is_list = opens(at, b'[');
    let mut object = |object: &mut Value| {
        entries(object, &mut |entry| {
            let (key, mut scalars) = (key(entry)?.into_owned(), Vec::new());
            flatten(entry, 2, &mut scalars).map(|()| all.push((key, scalars)))
        })
    };
    if is_list { entries(&mut at, &mut object) } else { object(&mut at) }.ok()?;
    at.peek().is_none().then_some(all)
}
