//! Who each spelling stands for: one person, perhaps under another spelling, or a list of people.

use std::borrow::Cow;

use triptych_core::CollectVec;
use triptych_core::trips::{Names, Person};

use crate::draft::{AGAIN, ALONE, Draft, KEY, KEYED, LIST, LISTED, Matching, SINGLE, STRAY, STRICT_LIST, Uses};
use crate::note::{Finding, Notes};
use crate::rows::CONJUNCTIONS;
use crate::text::{Form, LIST_MARKS, Span, among, fold, form, is_capital, is_small, is_symbol, split, tidy, trim};
use crate::vocabulary::is_nobody;

/// These make a list unless the roster's own names have them.
const WEAK_MARKS: [&str; 14] =
    [",", "，", " & ", " and ", " y ", " e ", " und ", " et ", " en ", " och ", " + ", " or ", "/", ":"];
/// What someone who loses track of their own delimiter puts between two names.
const STRAY_MARKS: [&str; 10] = ["\t", ";", "|", "->", "--", ",", " - ", " – ", " & ", " and "];
/// The first few of those need no other evidence.
const SURE_STRAY_MARKS: usize = 6;

#[derive(Default)]
pub struct People {
    pub names: Names,
    pub uses: Vec<Uses>,
    pub spans: Vec<Span>,
    /// Each name's key from [`fold`], and whether it is a listed person's.
    keys: Names,
    listed: Vec<bool>,
    /// The people of all the spellings, end to end, and where those of each end.
    meant: Vec<Person>,
    ends: Vec<u32>,
    /// Beside `meant`, if the draft keeps places: how each was written.
    pub written: Vec<String>,
}

impl People {
    #[inline]
    pub fn range(&self, spelling: u32) -> std::ops::Range<usize> {
        let start = spelling.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        start as usize..self.ends[spelling as usize] as usize
    }

    #[inline]
    pub fn of(&self, spelling: u32) -> &[Person] {
        &self.meant[self.range(spelling)]
    }

    /// Whether this is someone's name in any spelling.
    pub fn knows(&self, name: &str) -> bool {
        self.names.find(name).or_else(|| self.keys.find(&fold(name))).is_some()
    }

    pub fn lists(&self, name: &str) -> bool {
        self.keys.find(&fold(name)).is_some_and(|key| self.listed[key as usize])
    }

    /// Each spelling is its own person.
    fn literal(draft: &mut Draft) -> Self {
        let count = draft.people.names.count();
        let crate::draft::Spellings { names, uses, spans } = std::mem::take(&mut draft.people);
        People {
            names,
            uses,
            spans,
            meant: (0..count).collect_vec(),
            ends: (1..=count).collect_vec(),
            ..People::default()
        }
    }

    pub fn resolve(draft: &mut Draft) -> Self {
        if draft.matching == Matching::Literal {
            return People::literal(draft);
        }
        let mut notes = std::mem::take(&mut draft.notes);
        let people = Resolver::new(draft, &mut notes).run();
        draft.notes = notes;
        people
    }
}

/// All the spellings with one key.
struct Entry<'d> {
    name: Cow<'d, str>,
    uses: Uses,
    span: Span,
    person: Option<Person>,
    /// For a name with an id: the id, and the entry of the bare name.
    id: Option<(&'d str, u32)>,
    /// For a bare name: how many ids it comes with, and the entry of the last.
    namesakes: (u32, u32),
}

/// Other ways to name people. `None` marks one that fits several.
#[derive(Default)]
struct Aliases {
    keys: Names,
    entries: Vec<Option<u32>>,
}

impl Aliases {
    /// Returns the other entry that had this alias, if there is one.
    fn add(&mut self, alias: &str, entry: u32) -> Option<u32> {
        let at = self.keys.number(&fold(alias)) as usize;
        if at == self.entries.len() {
            self.entries.push(Some(entry));
        }
        self.entries[at].take_if(|other| *other != entry)
    }

    fn get(&self, alias: &str) -> Option<Option<u32>> {
        self.entries.first()?;
        self.keys.find(&fold(alias)).map(|at| self.entries[at as usize])
    }
}

struct Resolver<'d> {
    draft: &'d Draft<'d>,
    notes: &'d mut Notes,
    keys: Names,
    entries: Vec<Entry<'d>>,
    ids: Aliases,
    short_names: Aliases,
    /// The entries that are people, in order.
    order: Vec<u32>,
    /// For each of [`WEAK_MARKS`]: whether names that stand alone have it.
    in_names: [bool; WEAK_MARKS.len()],
    /// Whether there are names that stand alone, and each is one word.
    are_single_words: Option<bool>,
    /// Some people have rows of their own.
    has_listed: bool,
    /// Some names stand where no list can.
    has_singles: bool,
}

impl<'d> Resolver<'d> {
    fn new(draft: &'d Draft<'d>, notes: &'d mut Notes) -> Self {
        let (ids, short_names, order, in_names) = Default::default();
        let count = draft.people.names.count();
        let (keys, entries) = (Names::with_capacity(count), Vec::with_capacity(count as usize));
        let uses = draft.people.uses.iter().fold(0, |all, uses| all | uses);
        let (has_listed, has_singles, are_single_words) = (uses & LISTED != 0, uses & SINGLE != 0, None);
        Resolver {
            draft,
            notes,
            keys,
            entries,
            ids,
            short_names,
            order,
            in_names,
            are_single_words,
            has_listed,
            has_singles,
        }
    }

    /// The ways in which this name is used, under any spelling.
    fn uses(&self, name: &str) -> Uses {
        self.keys.find(&self.draft.matching.key(name)).map_or(0, |at| self.entries[at as usize].uses)
    }

    fn entry(&mut self, key: &str, name: Cow<'d, str>, uses: Uses, span: Span) -> u32 {
        let at = self.keys.number(key);
        let Some(entry) = self.entries.get_mut(at as usize) else {
            self.entries.push(Entry { name, uses, span, person: None, id: None, namesakes: (0, 0) });
            return at;
        };
        if entry.name != name {
            // “Amy Stone” is shown rather than “amy stone” or “AMY STONE”, and 2 rather than 2.0.
            let merit = |name: &str| (name.contains(is_small) && name.contains(is_capital), !name.contains('.'));
            let other = if merit(&name) > merit(&entry.name) { std::mem::replace(&mut entry.name, name) } else { name };
            self.notes.add_with(Finding::SameSpelling, &other, Some(&entry.name), span);
        }
        entry.uses |= uses | AGAIN;
        at
    }

    fn enter(&mut self, spelling: u32) -> u32 {
        let spellings = &self.draft.people;
        let (uses, span) = (spellings.uses[spelling as usize], spellings.spans[spelling as usize]);
        let written = spellings.names.get(spelling);
        let keyed = (uses & KEYED != 0).then(|| written.rsplit_once(KEY)).flatten();
        let name = tidy(keyed.map_or(written, |(name, _)| name), self.draft.compose);
        if uses & SINGLE != 0 && uses & STRAY == 0 {
            let spaces = name.bytes().filter(|&byte| byte == b' ').count();
            self.are_single_words = Some(spaces == 0 && self.are_single_words != Some(false));
            // This runs for every name, and most are too plain to have any of the marks.
            if spaces > 1 || !name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') {
                self.in_names.iter_mut().zip(WEAK_MARKS).for_each(|(is_in, mark)| *is_in |= name.contains(mark));
            }
        }
        let key = self.draft.matching.key(&name);
        let bare = self.entry(&key, name.clone(), uses, span);
        let Some((_, id)) = keyed else { return bare };
        let count = self.entries.len();
        let name = self.entries[bare as usize].name.clone();
        let own = self.entry(&format!("{key}{KEY}{}", fold(id)), name, uses, span);
        if self.entries.len() > count {
            self.entries[own as usize].id = Some((id, bare));
            let (count, _) = self.entries[bare as usize].namesakes;
            self.entries[bare as usize].namesakes = (count + 1, own);
        }
        own
    }

    fn add_aliases(&mut self, entry_of: &[u32]) {
        for (id, spelling) in &self.draft.ids {
            let entry = entry_of[*spelling as usize];
            // A family may share an email address.
            if let Some(other) = self.ids.add(id, entry).filter(|_| form(id) != Form::Email) {
                let [own, other] = [entry, other].map(|at| &self.entries[at as usize]);
                self.notes.add_with(Finding::SharedId, &own.name, Some(&other.name), own.span);
            }
        }
        let listed =
            || self.entries.iter().zip(0..).filter(|(entry, _)| entry.uses & LISTED != 0 && entry.id.is_none());
        let may_be_pair =
            |entry: &Entry| entry.uses & STRAY != 0 && STRAY_MARKS.iter().any(|mark| entry.name.contains(mark));
        let full_names = || listed().filter(|(entry, _)| form(&entry.name) == Form::Words && !may_be_pair(entry));
        if self.draft.matching == Matching::Exact || 2 * full_names().count() <= listed().count() {
            return;
        }
        for (entry, at) in full_names() {
            let halves = entry.name.split_once(", ").map(|(last, first)| (first, last));
            let Some((first, last)) = halves.or(entry.name.split_once(' ')) else { continue };
            let initial: String = last.chars().take(1).collect();
            let front = first.chars().take(1).chain(['.']).collect::<String>();
            for parts in [
                [first, " ", &initial],
                [&front, " ", last],
                [first, " ", last],
                [last, " ", first],
                [last, ", ", first],
                [first, "", ""],
                [last, "", ""],
            ] {
                self.short_names.add(&parts.concat(), at);
            }
            // People often leave off a second surname.
            for (end, _) in entry.name.match_indices(' ').skip(1).take(3).filter(|_| halves.is_none()) {
                self.short_names.add(&entry.name[..end], at);
            }
        }
    }

    fn knows(&self, name: &str) -> bool {
        self.uses(name) != 0 || self.short_names.get(name).or(self.ids.get(name)).is_some()
    }

    /// The names in a cell, if it holds several.
    fn list(&mut self, spelling: u32, entry: u32) -> Option<Vec<&'d str>> {
        let (cell, &Entry { uses, span, .. }) = (self.draft.people.names.get(spelling), &self.entries[entry as usize]);
        if uses & (LIST | STRICT_LIST | STRAY) == 0 || uses & KEYED != 0 || uses & SINGLE != 0 && uses & STRAY == 0 {
            return None;
        }
        if uses & STRAY != 0 {
            let pair = self.stray_pair(cell).filter(|_| uses & (LIST | AGAIN) != LIST | AGAIN)?;
            self.notes.add(Finding::OtherDelimiter, cell, span);
            return Some(pair);
        }
        // Nearly every cell is a plain name. Spaces alone separate only people who are listed.
        let is_plain_word = |word: &[u8]| {
            !matches!(word, b"and" | b"or" | b"y" | b"e" | b"und" | b"et" | b"en" | b"och")
                && word.iter().all(u8::is_ascii_alphanumeric)
        };
        if !self.has_listed && cell.as_bytes().split(|&byte| byte == b' ').all(is_plain_word) {
            return None;
        }
        let mut names = cell.split(LIST_MARKS).map(|name| trim(trim(name).trim_end_matches(','))).collect_vec();
        names.retain(|name| !name.is_empty());
        let has_list_mark = names.len() > 1;
        // With exact names, only a comma still makes a list.
        if uses & LIST != 0 && (self.draft.matching != Matching::Exact || cell.contains(',')) {
            names = names.iter().flat_map(|name| self.split_weakly(name, has_list_mark, span)).collect_vec();
        }
        let list = Some(names).filter(|names| names[..] != [cell])?;
        if list.len() > 1 {
            self.notes.add(Finding::List, cell, span);
        }
        Some(list)
    }

    /// `in_list`: the cell has a mark that is surer than any of these.
    fn split_weakly(&mut self, cell: &'d str, in_list: bool, span: Span) -> Vec<&'d str> {
        let mut names = vec![cell];
        if self.uses(cell) & SINGLE != 0 || self.short_names.get(cell).is_some() || is_nobody(cell, true) {
            return names;
        }
        for (mark, in_names) in WEAK_MARKS.into_iter().zip(self.in_names).filter(|(mark, _)| cell.contains(mark)) {
            let pieces = split(cell, mark);
            let is_known = pieces.iter().any(|piece| self.knows(piece));
            let is_suffix = matches!(pieces[..], [_, last] if among(last, "jr jr. sr sr. ii iii phd md inc inc. ltd"));
            let is_list = match mark {
                _ if in_names || is_suffix => false,
                // “Lee, Ann” is one name as often as two.
                "," if !is_known && pieces.len() == 2 && !pieces.iter().all(|piece| piece.contains(' ')) => {
                    if !in_list && self.are_single_words != Some(true) {
                        self.notes.add(Finding::MayBeOneName, cell, span);
                    }
                    !in_list || self.are_single_words == Some(true)
                }
                "/" => is_known || self.are_single_words.is_some(),
                ":" => pieces.iter().all(|piece| self.knows(piece)),
                "," | "，" => true,
                // “José Ortega y Gasset” is one name, but “Luis y Eva” is two, and so is “Luis Paz y Eva Sol” in a team.
                _ if CONJUNCTIONS.contains(&mark) => {
                    let is_full = !self.has_singles && pieces.last().is_some_and(|last| last.contains(' '));
                    let is_alike = |piece: &&str| {
                        !piece.starts_with(is_small)
                            && split(piece, ",").last().is_some_and(|name| name.contains(' ') == is_full)
                    };
                    // Among first names, “María José y Mateo” is two as well.
                    let first_names = self.entries.iter().take(20).filter(|entry| !entry.name.contains(' ')).count();
                    is_known || pieces.iter().all(is_alike) || 2 * first_names > self.entries.len().min(20)
                }
                // Under “Source” and “Target” this may be a firm or a title.
                _ => is_known || names.len() > 1 || self.has_listed || !self.has_singles,
            };
            if is_list {
                let without_and = |name: &'d str| name.strip_prefix("and ").or(name.strip_prefix("& ")).unwrap_or(name);
                names = names.iter().flat_map(|name| split(name, mark)).map(without_and).collect_vec();
            }
        }
        // Only spaces between names: each must have a row of its own.
        let is_own_row = |word| self.uses(word) & LISTED != 0;
        if names.len() == 1 && cell.contains(' ') && cell.split_whitespace().all(is_own_row) {
            return cell.split_whitespace().collect_vec();
        }
        names
    }

    /// `Bob - Cy` among `Ann, Bob`.
    fn stray_pair(&self, cell: &'d str) -> Option<Vec<&'d str>> {
        let marks = STRAY_MARKS.into_iter().chain(["-", " "]).enumerate();
        marks.filter(|(_, mark)| cell.contains(mark)).find_map(|(rank, mark)| {
            let pair = Some(split(cell, mark)).filter(|pair| pair.len() == 2)?;
            let is_pair = match rank {
                ..SURE_STRAY_MARKS => !self.in_names[0] || mark != ",",
                _ if rank < STRAY_MARKS.len() => pair.iter().any(|name| self.knows(name)),
                _ => pair.iter().all(|name| is_symbol(name)) && pair.iter().any(|name| self.knows(name)),
            };
            is_pair.then_some(pair)
        })
    }

    /// The person of an entry, or of the one that it is another name for.
    fn person(&mut self, mut at: u32) -> Person {
        let Entry { name, uses, span, person, .. } = &self.entries[at as usize];
        if let Some(person) = person {
            return *person;
        }
        let (own, span) = (at, *span);
        let alias = (uses & (LISTED | KEYED) == 0).then(|| self.ids.get(name).or(self.short_names.get(name))).flatten();
        at = alias.flatten().unwrap_or(at);
        let (namesakes, only) = self.entries[at as usize].namesakes;
        if namesakes == 1 {
            at = only;
        }
        if namesakes > 1 || alias == Some(None) {
            self.notes.add(Finding::WhichPerson, name, span);
        } else if alias.is_some() {
            self.notes.add_with(Finding::ShortName, name, Some(&self.entries[at as usize].name), span);
        }
        let uses = self.entries[own as usize].uses & if at == own { Uses::MAX } else { LIST };
        let entry = &mut self.entries[at as usize];
        entry.uses |= uses | if at == own { 0 } else { AGAIN };
        let person = *entry.person.get_or_insert_with(|| {
            self.order.push(at);
            self.order.len() as Person - 1
        });
        self.entries[own as usize].person = Some(person);
        person
    }

    fn run(mut self) -> People {
        let spellings = &self.draft.people;
        let entry_of: Vec<u32> = (0..spellings.names.count()).map(|spelling| self.enter(spelling)).collect_vec();
        self.add_aliases(&entry_of);
        // Lists are judged by the names that stand whole, before any piece of a list is added to them.
        let lists = (0..).zip(&entry_of).filter_map(|(at, &entry)| Some((at, self.list(at, entry)?))).collect_vec();
        let (mut lists, mut people) = (lists.into_iter().peekable(), People::default());
        for (spelling, &entry) in (0..).zip(&entry_of) {
            let mut written = vec![];
            if let Some((_, list)) = lists.next_if(|(at, _)| *at == spelling) {
                let (uses, span) = (spellings.uses[spelling as usize], spellings.spans[spelling as usize]);
                written = list.into_iter().filter(|name| !is_nobody(name, true)).collect_vec();
                for name in &written {
                    let name = tidy(name, self.draft.compose);
                    let entry =
                        self.entry(&self.draft.matching.key(&name), name, uses & !(STRAY | ALONE | LISTED), span);
                    people.meant.push(self.person(entry));
                }
            } else {
                people.meant.push(self.person(entry));
            }
            people.ends.push(people.meant.len() as u32);
            if self.draft.places.is_some() {
                people.written.extend(written.into_iter().map(String::from));
                people.written.resize(people.meant.len(), String::new());
            }
        }
        people.names = Names::with_capacity(self.order.len() as u32);
        for &at in &self.order {
            let Entry { name, uses, span, id, .. } = &self.entries[at as usize];
            let mut name = id.map_or(name, |(_, bare)| &self.entries[bare as usize].name).clone();
            if let Some((id, _)) = id.filter(|(_, bare)| self.entries[*bare as usize].namesakes.0 > 1) {
                name = format!("{name} ({id})").into();
                self.notes.add(Finding::Namesakes, &name, *span);
            }
            // The id in brackets could make someone else's name.
            while people.names.number(&name) as usize != people.uses.len() {
                name.to_mut().push('′');
            }
            people.uses.push(*uses);
            people.spans.push(*span);
        }
        People {
            listed: self.entries.iter().map(|entry| entry.uses & LISTED != 0).collect_vec(),
            keys: self.keys,
            ..people
        }
    }
}
