//! JSON: a list of pairs or of `{source, target}`, `{people, pairs}`, or node-link data.

mod value;

use super::gather::Gather;
use super::scanner::Scanner;
use super::words::{Kind, among, is_measure, kind, whole};
use super::{Format, Reading};
use crate::Result;
use crate::trips::Person;
use value::{Fields, Value, entries, field, fields, key, opens, scalar, skip};

const LINKS: &str = "pairs links edges";
const NODES: &str = "people nodes vertices";

/// Whether the text is made of objects. One that only maps each name to a list of names is a table instead.
pub fn has_records(text: &str) -> bool {
    let mut at = Scanner::new(text);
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
    opens(Scanner::new(text), b'[')
}

pub fn read(gather: &mut Gather) -> Result<Reading> {
    let mut at = Scanner::new(gather.text);
    let mut reader = Reader { gather, positions: Vec::new(), listed: false };
    // JSON Lines has several values, one after another.
    while at.peek().is_some() {
        reader.document(&mut at, 1)?;
    }
    Ok(Reading::of(Format::Json))
}

struct Reader<'a, 'g> {
    gather: &'g mut Gather<'a>,
    /// The nodes in order, if a number in a link can only be a position among them.
    positions: Vec<Person>,
    /// Whether there is a list of nodes, in which every link's ends should be.
    listed: bool,
}

/// The fields of an object, or those of its `data`, where Cytoscape keeps them.
fn record<'a>(at: &mut Value<'a>) -> Result<Fields<'a>> {
    let mut own = fields(at)?;
    if let Some(mut data) = field(&own, &["data"]).filter(|&data| opens(data, b'{')) {
        own.append(&mut fields(&mut data)?);
    }
    Ok(own)
}

/// Where a link names its two people.
fn ends<'a>(link: &Fields<'a>) -> Option<[Value<'a>; 2]> {
    let both = |a, b| Some([field(link, &[a])?, field(link, &[b])?]);
    let two_of = |wanted| {
        let is_end = |key: &str| kind(key) == wanted && !among(key, "from to");
        link.iter().filter(|field| is_end(&field.0)).map(|field| field.1).collect::<Vec<_>>().try_into().ok()
    };
    // Beside two other people, “from” and “to” are dates.
    both("source", "target")
        .or_else(|| both("from", "to").filter(|_| link.len() < 4))
        .or_else(|| two_of(Kind::Person).or_else(|| two_of(Kind::PersonId)))
        .or_else(|| both("from a u", "to b v"))
}

impl<'a> Reader<'a, '_> {
    fn document(&mut self, at: &mut Value<'a>, depth: usize) -> Result<()> {
        at.check_depth(depth)?;
        if !opens(*at, b'{') {
            return entries(at, &mut |link| self.link(link));
        }
        let mut start = *at;
        let fields = fields(at)?;
        let (links, nodes) = (field(&fields, &["pairs", "links", "edges"]), field(&fields, &[NODES]));
        if links.is_none() && nodes.is_none() {
            let mut nested = fields.iter().map(|field| field.1).filter(|&at| opens(at, b'{') || opens(at, b'['));
            let only = nested.next().filter(|_| nested.next().is_none());
            return match field(&fields, &["elements", "graph"]).or(only) {
                _ if fields.is_empty() => Ok(()),
                Some(mut inner) if ends(&fields).is_none() => self.document(&mut inner, depth + 1),
                _ => self.link(&mut start),
            };
        }
        if let Some(nodes) = nodes {
            self.nodes(nodes, links, field(&fields, &["people"]).is_none())?;
        }
        let is_unread =
            |value: Value| opens(value, b'[') && [links, nodes].iter().flatten().all(|read| read.at != value.at);
        for (key, _) in fields.iter().filter(|field| is_unread(field.1)) {
            if links.is_none() {
                return Err(start.error("The pairs must be under “pairs”, “links” or “edges”."));
            }
            self.gather.remark("Lists that are left out", key);
        }
        links.map_or(Ok(()), |mut links| entries(&mut links, &mut |link| self.link(link)))
    }

    fn nodes(&mut self, mut nodes: Value<'a>, links: Option<Value<'a>>, are_nodes: bool) -> Result<()> {
        let by_name = !are_nodes || links.is_none_or(first_end_is_text);
        let (keyed, mut positions, mut numbered) = (opens(nodes, b'{'), Vec::new(), false);
        entries(&mut nodes, &mut |node| {
            let name = if keyed {
                let name = key(node)?;
                skip(node, 2)?;
                name
            } else if opens(*node, b'{') {
                let node = record(node)?;
                match field(&node, &["id", "key"]).or(field(&node, &["name", "label"]).filter(|_| by_name)) {
                    Some(mut name) => scalar(&mut name)?,
                    None => positions.len().to_string().into(),
                }
            } else {
                scalar(node)?
            };
            numbered |= whole(&name).is_some();
            positions.push(self.gather.exact_person(&name)?);
            Ok(())
        })?;
        self.listed = are_nodes && !positions.is_empty();
        self.positions = if are_nodes && !numbered { positions } else { Vec::new() };
        Ok(())
    }

    fn link(&mut self, at: &mut Value<'a>) -> Result<()> {
        let opener = at.peek();
        let start = *at;
        if opener == Some(b'{') {
            let link = record(at)?;
            let Some([mut a, mut b]) = ends(&link) else {
                return Err(start.error("This object needs a “source” and a “target”. Save any other table as CSV."));
            };
            let a = self.end(&mut a)?;
            let mut join = |b: &mut Value<'a>| self.end(b).and_then(|b| self.join(a, b));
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
                return Err(start.error("A pair has two people, but this list has more. Are the lists teams?"));
            }
            let from = end.at;
            skip(end, 2)?;
            self.gather.remark("Left out after a pair", &end.text[from..end.at]);
            Ok(())
        })?;
        self.join(ends[0], ends[1])
    }

    fn join(&mut self, a: Option<Person>, b: Option<Person>) -> Result<()> {
        a.zip(b).map_or(Ok(()), |(a, b)| self.gather.pair(a, b))
    }

    /// The person at one end of a link, or nobody if that is empty.
    fn end(&mut self, at: &mut Value<'a>) -> Result<Option<Person>> {
        let (first, start) = (at.peek(), *at);
        // A force layout swaps the ends for the nodes themselves.
        let name = match first {
            Some(b'{') => scalar(&mut field(&fields(at)?, &["id", "key", "index", "name"]).unwrap_or(start))?,
            _ => scalar(at)?,
        };
        if let Some(known) = self.gather.roster().find(&name) {
            return Ok(Some(known));
        }
        if let Some(position) = whole(&name).filter(|_| !self.positions.is_empty() && first != Some(b'"')) {
            let node = usize::try_from(position).ok().and_then(|position| self.positions.get(position));
            return Ok(Some(*node.ok_or_else(|| start.error("No node has this id or this position."))?));
        }
        if name.is_empty() {
            self.gather.remark("A name is missing from a pair", &start.text[start.at..at.at]);
            return Ok(None);
        }
        let before = self.gather.roster().people();
        let person = self.gather.exact_person(&name)?;
        if self.listed && person == before {
            self.gather.remark("Added, although not among the nodes", &name);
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
