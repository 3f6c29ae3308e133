//! The brackets that are open, and the rule that a constructor or a record of numbers is exactly one bone.

use super::syntax;
use crate::{Result, limits, msg};

struct Bracket<'a> {
    at: usize,
    closer: char,
    /// The name in front of it, or else that of the nearest bracket round it.
    constructor: &'a str,
    is_named: bool,
    fields: Vec<&'a str>,
    /// The numbers directly in it, and those in the brackets within it.
    own: usize,
    nested: usize,
}

pub(super) struct Brackets<'a> {
    text: &'a str,
    open: Vec<Bracket<'a>>,
    /// The first pair of fields, which every later pair must match.
    fields: Option<[&'a str; 2]>,
}

impl<'a> Brackets<'a> {
    pub fn new(text: &'a str) -> Self {
        Brackets { text, open: Vec::new(), fields: None }
    }

    pub fn any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn open(&mut self, at: usize, sign: char, name: Option<&'a str>) -> Result<()> {
        limits::within(msg!("brackets-too-deep"), self.open.len() as u64 + 1, limits::NESTING)?;
        let closer = if sign == '(' { ')' } else { char::from(sign as u8 + 2) };
        let constructor = name.unwrap_or(self.constructor());
        self.open.push(Bracket {
            at,
            closer,
            constructor,
            is_named: name.is_some(),
            fields: Vec::new(),
            own: 0,
            nested: 0,
        });
        Ok(())
    }

    /// Empty if no open bracket has a name.
    pub fn constructor(&self) -> &'a str {
        self.open.last().map_or("", |bracket| bracket.constructor)
    }

    pub fn add_field(&mut self, name: &'a str) {
        if let Some(bracket) = self.open.last_mut() {
            bracket.fields.push(name);
        }
    }

    pub fn add_number(&mut self) {
        if let Some(bracket) = self.open.last_mut() {
            bracket.own += 1;
        }
    }

    pub fn close(&mut self, at: usize, sign: char) -> Result<()> {
        let refuse = |at, what| Err(syntax(self.text, at, what));
        let Some(Bracket { at: start, closer, is_named, fields, own, nested, .. }) = self.open.pop() else {
            return refuse(at, msg!("dominoes-never-opened", bracket = sign));
        };
        if closer != sign {
            return refuse(at, msg!("dominoes-wrong-bracket", bracket = sign, expected = closer));
        }
        if (is_named || !fields.is_empty()) && own > 0 && (own, nested) != (2, 0) {
            return refuse(start, msg!("dominoes-bad-record"));
        }
        if let [a, b] = fields[..]
            && ![[a, b], [b, a]].contains(self.fields.get_or_insert([a, b]))
        {
            return refuse(start, msg!("dominoes-other-fields"));
        }
        if let Some(outer) = self.open.last_mut() {
            outer.nested += own + nested;
        }
        Ok(())
    }

    pub fn finish(&self) -> Result<()> {
        let Some(Bracket { at, closer, .. }) = self.open.last() else { return Ok(()) };
        Err(syntax(self.text, *at, msg!("dominoes-never-closed", expected = *closer)))
    }
}
