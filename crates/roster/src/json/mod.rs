//! JSON: a list of pairs or of `{source, target}`, `{people, pairs}`, or node-link data.

mod value;

use triptych_core::trips::Person;
use triptych_core::{CollectVec, Result, msg};

use crate::draft::Draft;
use crate::note::Finding;
use crate::position::read_point;
use crate::scanner::Scanner;
use crate::text::{Span, among, is_measure, is_whole, whole};
use crate::vocabulary::{Kind, Rule, kind, rule};
use value::{Fields, Value, entries, field, fields, key, opens, scalar, skip};
pub use value::{json_entries, json_scalars};

const LINKS: &str = "pairs links edges apart";
/// In digits. A longer id is no number that a link could hold.
pub const LONGEST_NUMBER: usize = 20;
const NODES: &str = "people nodes vertices";

/// Whether the text is made of objects. One that only maps each name to a list of names is a table instead.
pub fn has_records(text: &str) -> bool {
    let mut at = Scanner::at(text, 0);
    let listed = at.eat(b'[');
    let mut object = at;
    if !at.eat(b'{') {
        return false;
    }
    let is_quoted = opens(at, b'"');
    let Ok(first_key) = key(&mut at) else { return false };
    let is_names =
        |mut list: Value| opens(list, b'[') && entries(&mut list, &mut |name| scalar(name).map(drop)).is_ok();
    let is_adjacency =
        |fields: Fields| field(&fields, &[LINKS, NODES]).is_none() && fields.iter().all(|at| is_names(at.1));
    let is_tuple = opens(at, b'(');
    // Broken JSON is still JSON, but `{Ann: [Bob]}` never was.
    let meant_as_json = among(&first_key, LINKS) || among(&first_key, NODES) || is_quoted && !is_tuple;
    listed || fields(&mut object).map_or(meant_as_json, |fields| !is_adjacency(fields))
}

pub fn may_be_lists(text: &str) -> bool {
    opens(Scanner::at(text, 0), b'[')
}

pub fn read(draft: &mut Draft) -> Result<()> {
    let mut at = Scanner::at(draft.text, 0);
    let mut reader = Reader { draft, positions: Vec::new(), listed: false };
    // JSON Lines has several values, one after another.
    while at.peek().is_some() {
        reader.document(&mut at, 1)?;
    }
    Ok(())
}

struct Reader<'a, 'g> {
    draft: &'g mut Draft<'a>,
    /// The nodes in order, if a number in a link can only be a position among them.
    positions: Vec<Person>,
    /// Whether there is a list of nodes, in which every link's ends should be.
    listed: bool,
}

/// The fields of an object, and those of its `data` and `position`, where Cytoscape keeps them.
fn record<'a>(at: &mut Value<'a>) -> Result<Fields<'a>> {
    let mut own = fields(at)?;
    for key in ["data", "position"] {
        if let Some(mut inner) = field(&own, &[key]).filter(|&inner| opens(inner, b'{')) {
            own.append(&mut fields(&mut inner)?);
        }
    }
    Ok(own)
}

fn point(node: &Fields) -> Option<[f32; 2]> {
    let coordinate = |key| scalar(&mut field(node, &[key])?).ok();
    read_point(&coordinate("x")?, &coordinate("y")?)
}

/// Where a link names its two people.
fn ends<'a>(link: &Fields<'a>) -> Option<[Value<'a>; 2]> {
    let both = |a, b| Some([field(link, &[a])?, field(link, &[b])?]);
    let two_of = |wanted: &[Kind]| {
        let is_end = |key: &str| wanted.contains(&kind(key)) && !among(key, "from to");
        link.iter().filter(|field| is_end(&field.0)).map(|field| field.1).collect_vec().try_into().ok()
    };
    // Beside two other people, “from” and “to” are dates.
    both("source", "target")
        .or_else(|| both("from", "to").filter(|_| link.len() < 4))
        .or_else(|| two_of(&[Kind::Person, Kind::Apart, Kind::Friend]).or_else(|| two_of(&[Kind::Id])))
        .or_else(|| both("from a u", "to b v"))
}

impl<'a> Reader<'a, '_> {
    fn document(&mut self, at: &mut Value<'a>, depth: usize) -> Result<()> {
        at.check_depth(depth)?;
        if !opens(*at, b'{') {
            return entries(at, &mut |link| self.link(link, Rule::Apart));
        }
        let mut start = *at;
        let fields = fields(at)?;
        let (links, nodes) = (field(&fields, &["pairs", "links", "edges", "apart"]), field(&fields, &[NODES]));
        let is_together =
            |(key, value): &&(std::borrow::Cow<str>, Value)| rule(key) == Some(Rule::Together) && opens(*value, b'[');
        let together = fields.iter().find(is_together).map(|field| field.1);
        if links.is_none() && nodes.is_none() && together.is_none() {
            let mut nested = fields.iter().map(|field| field.1).filter(|&at| opens(at, b'{') || opens(at, b'['));
            let only = nested.next().filter(|_| nested.next().is_none());
            return match field(&fields, &["elements", "graph"]).or(only) {
                _ if fields.is_empty() => Ok(()),
                Some(mut inner) if ends(&fields).is_none() => self.document(&mut inner, depth + 1),
                _ => self.link(&mut start, Rule::Apart),
            };
        }
        if let Some(nodes) = nodes {
            self.nodes(nodes, links, field(&fields, &["people"]).is_none())?;
        }
        let is_unread = |value: Value| {
            opens(value, b'[') && [links, nodes, together].iter().flatten().all(|read| read.at != value.at)
        };
        for (key, value) in fields.iter().filter(|field| is_unread(field.1)) {
            if links.is_none() {
                return Err(start.error(msg!("roster-json-no-pairs")));
            }
            self.draft.notes.add(Finding::NotAboutPairs, key, Span { start: value.at, end: value.at });
        }
        links.map_or(Ok(()), |mut links| entries(&mut links, &mut |link| self.link(link, Rule::Apart)))?;
        together.map_or(Ok(()), |mut links| entries(&mut links, &mut |link| self.link(link, Rule::Together)))
    }

    fn nodes(&mut self, mut nodes: Value<'a>, links: Option<Value<'a>>, are_nodes: bool) -> Result<()> {
        let by_name = !are_nodes || links.is_none_or(first_end_is_text);
        let (keyed, mut positions, mut numbered) = (opens(nodes, b'{'), Vec::new(), true);
        let mut has_number = false;
        entries(&mut nodes, &mut |node| {
            let (start, mut is_text) = (node.at, opens(*node, b'"'));
            let mut at = None;
            let name = if keyed {
                let name = key(node)?;
                if opens(*node, b'{') {
                    at = point(&record(&mut { *node })?);
                }
                skip(node, 2)?;
                name
            } else if opens(*node, b'{') {
                let node = record(node)?;
                at = point(&node);
                match field(&node, &["id", "key"]).or(field(&node, &["name", "label"]).filter(|_| by_name)) {
                    Some(mut name) => {
                        is_text = opens(name, b'"');
                        scalar(&mut name)?
                    }
                    None => positions.len().to_string().into(),
                }
            } else {
                scalar(node)?
            };
            numbered &= is_whole(&name) && name.len() <= LONGEST_NUMBER;
            has_number |= is_whole(&name) && !is_text;
            let person = self.draft.node(&name, start)?;
            self.draft.position(person, at);
            positions.push(person);
            Ok(())
        })?;
        self.listed = are_nodes && !positions.is_empty();
        self.positions = if are_nodes && !numbered && !has_number { positions } else { Vec::new() };
        Ok(())
    }

    fn link(&mut self, at: &mut Value<'a>, mut stated: Rule) -> Result<()> {
        let opener = at.peek();
        let start = *at;
        if opener == Some(b'{') {
            let link = record(at)?;
            let Some([mut a, mut b]) = ends(&link) else {
                return Err(start.error(msg!("roster-json-no-ends")));
            };
            for (key, value) in link.iter().filter(|(_, value)| value.at != a.at && value.at != b.at) {
                if scalar(&mut { *value })
                    .is_ok_and(|text| kind(key) == Kind::Detail && rule(&text) == Some(Rule::Together))
                {
                    stated = Rule::Together;
                } else if kind(key) == Kind::Together {
                    return Err(value.error(msg!("roster-json-together")));
                }
            }
            let a = self.end(&mut a)?;
            let mut join = |b: &mut Value<'a>| self.end(b).map(|b| self.join(stated, a, b));
            return if opens(b, b'[') { entries(&mut b, &mut join) } else { join(&mut b) };
        }
        let (mut ends, mut count, mut named) = ([None; 2], 0, false);
        entries(at, &mut |end| {
            count += 1;
            if count <= 2 {
                named |= opens(*end, b'"');
                ends[count - 1] = self.end(end)?;
                return Ok(());
            }
            // After two numbers, a third may as well be a person as a weight.
            let is_weight = |text: &str| is_measure(text) && (named || whole(text).is_none());
            if !opens(*end, b'{') && !is_weight(&scalar(&mut { *end })?) {
                return Err(start.error(msg!("roster-json-long-pair")));
            }
            let from = end.at;
            skip(end, 2)?;
            self.draft.note(Finding::AfterPair, Span { start: from, end: end.at });
            Ok(())
        })?;
        self.join(stated, ends[0], ends[1]);
        Ok(())
    }

    fn join(&mut self, rule: Rule, a: Option<Person>, b: Option<Person>) {
        if let Some((a, b)) = a.zip(b) {
            self.draft.link(rule, a, b);
        }
    }

    /// The person at one end of a link, or nobody if that is empty.
    fn end(&mut self, at: &mut Value<'a>) -> Result<Option<Person>> {
        let (first, start) = (at.peek(), *at);
        // A force layout swaps the ends for the nodes themselves.
        let name = match first {
            Some(b'{') => scalar(&mut field(&fields(at)?, &["id", "key", "index", "name"]).unwrap_or(start))?,
            _ => scalar(at)?,
        };
        if let Some(position) =
            whole(&name).filter(|_| !self.positions.is_empty() && !matches!(first, Some(b'"' | b'\'')))
        {
            let node = usize::try_from(position).ok().and_then(|position| self.positions.get(position));
            return Ok(Some(*node.ok_or_else(|| start.error(msg!("roster-json-no-node")))?));
        }
        if name.is_empty() {
            self.draft.note(Finding::MissingName, Span { start: start.at, end: at.at });
            return Ok(None);
        }
        let before = self.draft.people.names.count();
        let person = self.draft.node(&name, start.at)?;
        if self.listed && person == before {
            self.draft.notes.add(Finding::NotListed, &name, Span { start: start.at, end: at.at });
        }
        Ok(Some(person))
    }
}

fn first_end_is_text(mut links: Value) -> bool {
    links.eat(b'[');
    let end =
        if links.eat(b'[') { Some(links) } else { record(&mut links).ok().and_then(|link| Some(ends(&link)?[0])) };
    end.is_some_and(|end| opens(end, b'"') || opens(end, b'\''))
}
