//! Graphviz's DOT. People are node ids; ports, directions and all attributes but `pos` are passed over.

use std::borrow::Cow;

use triptych_core::trips::{Names, Person};
use triptych_core::{Result, msg};

use crate::draft::Draft;
use crate::note::Finding;
use crate::position::read_point;
use crate::scanner::Scanner;
use crate::text::{Span, among, line_end};
use crate::vocabulary::Rule;

pub fn detect(text: &str) -> bool {
    opening(&mut Scanner::at(text, 0))
}

pub fn read(draft: &mut Draft) -> Result<()> {
    let (mentioned, subgraphs, members) = Default::default();
    let mut parser = Parser { scanner: Scanner::at(draft.text, 0), draft, mentioned, subgraphs, members };
    loop {
        if !opening(&mut parser.scanner) {
            return Err(parser.scanner.error(msg!("roster-dot-form")));
        }
        parser.block(1)?;
        parser.scanner.eat(b';');
        if peek(&mut parser.scanner).is_none() {
            return Ok(());
        }
        parser.draft.note(Finding::SecondGraph, Span::of(parser.scanner.text, parser.scanner.rest()));
    }
}

/// As [`Scanner::peek`], and also passes the lines that start with `#`.
fn peek(scanner: &mut Scanner) -> Option<u8> {
    while scanner.peek() == Some(b'#') && scanner.text[..scanner.at].bytes().next_back().is_none_or(|byte| byte <= b' ')
    {
        scanner.at = line_end(scanner.text, scanner.at);
    }
    scanner.peek()
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | 128..)
}

fn keyword(scanner: &mut Scanner, list: &str) -> bool {
    peek(scanner);
    let mut ahead = *scanner;
    let found = among(ahead.take(is_word_byte), list);
    if found {
        *scanner = ahead;
    }
    found
}

/// Passes `strict graph NAME`, up to the brace.
fn opening(scanner: &mut Scanner) -> bool {
    keyword(scanner, "strict");
    keyword(scanner, "graph digraph")
        && (peek(scanner) == Some(b'{') || id(scanner).is_ok() && peek(scanner) == Some(b'{'))
}

fn id<'a>(scanner: &mut Scanner<'a>) -> Result<Cow<'a, str>> {
    let first = peek(scanner);
    let (start, rest) = (scanner.at, scanner.rest());
    match first {
        Some(b'"') => quoted(scanner).map(Cow::from),
        Some(b'<') => {
            let mut depth = 0;
            let end = rest.bytes().position(|byte| {
                depth += i32::from(byte == b'<') - i32::from(byte == b'>');
                depth == 0
            });
            let end = end.ok_or_else(|| scanner.error(msg!("roster-open-bracket")))?;
            scanner.at += end + 1;
            Ok(rest[1..end].into())
        }
        _ => {
            scanner.at += usize::from(matches!(rest.as_bytes(), [b'-', b'0'..=b'9' | b'.', ..]));
            if scanner.take(is_word_byte).is_empty() {
                return Err(scanner.error(msg!("roster-dot-name")));
            }
            Ok(scanner.text[start..scanner.at].into())
        }
    }
}

/// One or more strings joined by `+`. DOT escapes only the quotation mark and the line end.
fn quoted(scanner: &mut Scanner) -> Result<String> {
    let mut string = String::new();
    loop {
        let opening = *scanner;
        scanner.at += 1;
        loop {
            string += scanner.take(|byte| byte != b'"' && byte != b'\\');
            let (kept, length) = match scanner.rest().as_bytes() {
                [] => return Err(opening.error(msg!("roster-open-quote"))),
                [b'"', ..] => break,
                [_, b'"', ..] => ("\"", 2),
                [_, b'\\', ..] => ("\\\\", 2),
                [_, b'\r', b'\n', ..] => ("", 3),
                [_, b'\n' | b'\r', ..] => ("", 2),
                _ => ("\\", 1),
            };
            string += kept;
            scanner.at += length;
        }
        scanner.at += 1;
        if !(scanner.eat(b'+') && scanner.peek() == Some(b'"')) {
            return Ok(string);
        }
    }
}

/// `x,y`, perhaps with a z or a `!` after it. In DOT, y points up.
fn point(text: &str) -> Option<[f32; 2]> {
    let mut numbers = text.strip_suffix('!').unwrap_or(text).split(',');
    read_point(numbers.next()?.trim_ascii(), numbers.next()?.trim_ascii()).map(|[x, y]| [x, -y])
}

/// One end of an edge: its span of `mentioned`, and the number of its subgraph if that has a name.
type End = (std::ops::Range<usize>, Option<usize>);

struct Parser<'a, 'g> {
    scanner: Scanner<'a>,
    draft: &'g mut Draft<'a>,
    /// The nodes named in the present outermost statement. Those of a subgraph lie side by side.
    mentioned: Vec<Person>,
    /// The named subgraphs and their nodes, as one that is opened again still has them.
    subgraphs: Names,
    members: Vec<Vec<Person>>,
}

impl Parser<'_, '_> {
    /// Statements in braces. The limit on nesting bounds the recursion.
    fn block(&mut self, depth: usize) -> Result<()> {
        self.scanner.check_depth(depth)?;
        let opening = self.scanner;
        if !self.scanner.eat(b'{') {
            return Err(self.scanner.error(msg!("roster-dot-subgraph")));
        }
        loop {
            match peek(&mut self.scanner) {
                None => return Err(opening.error(msg!("roster-open-bracket"))),
                Some(b'}') => break,
                Some(b';' | b',') => self.scanner.at += 1,
                Some(_) => self.statement(depth)?,
            }
            if depth == 1 {
                self.mentioned.clear();
            }
        }
        self.scanner.at += 1;
        Ok(())
    }

    fn statement(&mut self, depth: usize) -> Result<()> {
        let mut ahead = self.scanner;
        if self.scanner.peek() != Some(b'{') && !id(&mut ahead)?.is_empty() && ahead.eat(b'=') {
            self.scanner = ahead;
            return id(&mut self.scanner).map(drop);
        }
        let mut node = None;
        if !keyword(&mut self.scanner, "graph node edge") {
            let mut left = self.end(depth)?;
            node = self.mentioned[left.0.clone()].first().copied();
            while self.eat_link() {
                let right = self.end(depth)?;
                self.join(&left, &right)?;
                // The `pos` of an edge is its curve.
                (left, node) = (right, None);
            }
        }
        self.attributes(node)
    }

    /// Pairs each node at one end of an edge with each at the other.
    fn join(&mut self, left: &End, right: &End) -> Result<()> {
        let is_empty = |(span, subgraph): &End| subgraph.map_or(span.is_empty(), |at| self.members[at].is_empty());
        // Sorting a large end that gives no pair, again and again, would take quadratic time.
        if is_empty(left) || is_empty(right) {
            return Ok(());
        }
        let [these, those] = [left, right].map(|(span, subgraph)| {
            let mut own = self.mentioned[span.clone()].to_vec();
            let people = subgraph.map_or(&mut own, |at| &mut self.members[at]);
            triptych_core::sort::numbers(people);
            people.dedup();
            people.clone()
        });
        self.draft.expect_pairs(these.len() as u64 * those.len() as u64)?;
        these.iter().for_each(|&a| those.iter().for_each(|&b| self.draft.link(Rule::Apart, a, b)));
        Ok(())
    }

    fn eat_link(&mut self) -> bool {
        peek(&mut self.scanner);
        let found = matches!(self.scanner.rest().as_bytes(), [b'-', b'-' | b'>', ..]);
        self.scanner.at += 2 * usize::from(found);
        found
    }

    /// A subgraph, or nodes with commas between them.
    fn end(&mut self, depth: usize) -> Result<End> {
        let (start, mut subgraph) = (self.mentioned.len(), None);
        if keyword(&mut self.scanner, "subgraph") && peek(&mut self.scanner) != Some(b'{') {
            let at = *subgraph.insert(self.subgraphs.number(&id(&mut self.scanner)?) as usize);
            self.members.resize(self.subgraphs.count() as usize, Vec::new());
            peek(&mut self.scanner);
            self.block(depth + 1)?;
            self.members[at].extend(&self.mentioned[start..]);
        } else if peek(&mut self.scanner) == Some(b'{') {
            self.block(depth + 1)?;
        } else {
            loop {
                let name = id(&mut self.scanner)?;
                self.mentioned.push(self.draft.node(&name, self.scanner.at)?);
                while self.scanner.eat(b':') {
                    id(&mut self.scanner)?;
                }
                if !self.scanner.eat(b',') || self.scanner.peek() == Some(b'}') {
                    break;
                }
            }
        }
        Ok((start..self.mentioned.len(), subgraph))
    }

    fn attributes(&mut self, node: Option<Person>) -> Result<()> {
        while peek(&mut self.scanner) == Some(b'[') {
            let opening = self.scanner;
            loop {
                match self.scanner.peek() {
                    None | Some(b'}') => return Err(opening.error(msg!("roster-open-bracket"))),
                    Some(b']') => break,
                    Some(byte) if is_word_byte(byte) || byte == b'"' || byte == b'<' => {
                        if id(&mut self.scanner)? == "pos"
                            && self.scanner.eat(b'=')
                            && let (Some(node), Ok(value)) = (node, id(&mut { self.scanner }))
                        {
                            self.draft.position(node, point(&value));
                        }
                    }
                    Some(_) => self.scanner.at += 1,
                }
            }
            self.scanner.at += 1;
        }
        Ok(())
    }
}
