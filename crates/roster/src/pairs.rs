//! From a draft to its pairs. They are counted before any is stored.

use triptych_core::trips::{Names, Pair, Person, Roster};
use triptych_core::{Argument, CollectVec, Error, Result, limits, msg};

use crate::draft::{Draft, KEY, KEYED, LIST, Matching, pairs_among};
use crate::note::{Finding, Note, Notes};
use crate::people::People;
use crate::text::{LIST_MARKS, Span, narrow, split, tidy, trim};
use crate::vocabulary::{Rule, is_nobody};

/// The roster, and the pairs to keep together.
pub fn build(draft: &mut Draft, people: People) -> Result<(Roster, Vec<Pair>)> {
    limits::within(msg!("trips-too-many-people"), people.names.count().into(), limits::PEOPLE)?;
    draft.expect_pairs(0)?;
    let members = members(draft, &people)?;
    let cliques = || {
        let starts = std::iter::once(0).chain(draft.clique_ends.iter().map(|&(end, _)| end));
        starts.zip(&draft.clique_ends).map(|(start, &(end, rule))| {
            let spellings = &draft.cliques[start as usize..end as usize];
            let mut clique = spellings.iter().flat_map(|&spelling| people.of(spelling)).copied().collect_vec();
            triptych_core::sort::numbers(&mut clique);
            clique.dedup();
            (rule, clique)
        })
    };
    let teams = || {
        let teams = members.chunk_by(|a, b| a[0] == b[0]);
        teams.map(|team| (Rule::Apart, team.iter().map(|&[_, person]| person).collect_vec())).chain(cliques())
    };
    let size = |spelling| people.of(spelling).len() as u64;
    let linked: u64 = draft.links.iter().flatten().map(|&[a, b]| size(a) * size(b)).sum();
    Roster::check_pairs(linked + teams().map(|(_, team)| pairs_among(team.len())).sum::<u64>())?;

    let mut pairs = [Vec::with_capacity(draft.links[0].len()), Vec::new()];
    let mut is_self_paired = vec![false; people.uses.len()];
    for (pairs, links) in pairs.iter_mut().zip(&draft.links) {
        for &[a, b] in links {
            for &a in people.of(a) {
                for &b in people.of(b) {
                    if a == b { is_self_paired[a as usize] = true } else { pairs.push([a, b]) }
                }
            }
        }
    }
    let stated = pairs[Rule::Apart as usize].len();
    for (rule, team) in teams() {
        for (at, &a) in team.iter().enumerate() {
            pairs[rule as usize].extend(team[at + 1..].iter().map(|&b| [a, b]));
        }
    }
    draft.links = Default::default();
    for person in (0..is_self_paired.len()).filter(|&person| is_self_paired[person]) {
        draft.notes.add(Finding::SelfPair, people.names.get(person as u32), people.spans[person]);
    }
    note_lookalikes(&people.names, &people.spans, &mut draft.notes);

    let [mut apart, mut together] = pairs;
    if !together.is_empty() {
        let key = |&[a, b]: &Pair| [a.min(b), a.max(b)];
        together = Roster::new(people.names.clone(), together).pairs().to_vec();
        let mut keys = together.iter().map(key).collect_vec();
        triptych_core::sort::pairs(&mut keys);
        for (at, pair) in std::mem::take(&mut apart).into_iter().enumerate() {
            if keys.binary_search(&key(&pair)).is_err() {
                apart.push(pair);
                continue;
            }
            let ([a, b], span) = (pair.map(|person| people.names.get(person)), people.spans[pair[0] as usize]);
            // A rule for two people is an exception to a whole team's. But nothing decides between two such rules.
            if at < stated {
                let [first, second] = [a, b].map(Argument::quoted);
                return Err(Error::invalid(msg!("roster-apart-and-together", first, second)));
            }
            draft.notes.add_with(Finding::TogetherWins, a, Some(b), span);
        }
    }
    Ok((Roster::new(people.names, apart), together))
}

/// The notes on a roster that came in arrays.
pub fn notes_on(roster: &Roster, self_paired: &[Person]) -> Vec<Note> {
    let mut notes = Notes::default();
    self_paired.iter().for_each(|&person| notes.add(Finding::SelfPair, roster.name(person), Span::default()));
    note_lookalikes(roster.names(), &[], &mut notes);
    notes.0
}

/// Each team's number beside each of its people, in order.
fn members(draft: &mut Draft, people: &People) -> Result<Vec<[u32; 2]>> {
    let teams = teams(draft);
    triptych_core::sort::pairs(&mut draft.memberships);
    draft.memberships.dedup();
    let lists = || draft.memberships.iter().map(|&[team, person]| (&teams[team as usize], people.of(person)));
    // One person in many teams makes no pair by that alone, but takes as much room.
    let cost = |people: &[u32]| pairs_among(people.len()).max(1);
    Roster::check_pairs(lists().map(|(teams, people)| teams.len() as u64 * cost(people)).sum())?;
    let mut members = Vec::new();
    for (teams, people) in lists() {
        members.extend(teams.iter().flat_map(|&team| people.iter().map(move |&person| [team, person])));
    }
    triptych_core::sort::pairs(&mut members);
    members.dedup();
    Ok(members)
}

/// The teams that each spelling stands for.
fn teams(draft: &mut Draft) -> Vec<Vec<u32>> {
    let Draft { teams: spellings, notes, matching, compose, .. } = draft;
    let key = |name: &str| matching.key(name);
    let mut whole_cells = Names::default();
    (0..spellings.names.count()).for_each(|at| _ = whole_cells.number(&key(spellings.names.get(at))));
    let (mut keys, mut names, mut spans) = (Names::default(), Names::default(), Vec::new());
    let mut teams = Vec::new();
    for (at, (&uses, &span)) in (0..).zip(spellings.uses.iter().zip(&spellings.spans)) {
        let written = spellings.names.get(at);
        let (cell, column) =
            written.split_at(written.rfind(KEY).filter(|_| uses & KEYED != 0).unwrap_or(written.len()));
        let mut list = cell.split(LIST_MARKS).map(trim).collect_vec();
        // “Research, Design” and “Research and Design” may each be one team.
        for mark in [",", " & ", " and ", " + ", "/"].into_iter().filter(|mark| cell.contains(mark)) {
            let is_known = |name: &&str| whole_cells.find(&key(name)).is_some();
            // Under a plural heading a comma makes a list, unless a part of the cell is another row's whole team.
            let is_plural_list = |name: &str| uses & LIST != 0 && mark == "," && (name == cell || !is_known(&name));
            let is_list = |name: &str| is_plural_list(name) || split(name, mark).iter().any(is_known);
            list =
                list.iter().flat_map(|name| if is_list(name) { split(name, mark) } else { vec![*name] }).collect_vec();
        }
        list.retain(|name| !name.is_empty() && !is_nobody(name, true));
        if list.len() > 1 {
            notes.add(Finding::List, cell, span);
        }
        let mut team = |name: &&str| {
            let name = tidy(name, *compose);
            // Unlike people in exercises, teams “a” and “A” are one.
            let key = if *matching == Matching::Loose { key(&name).to_ascii_uppercase() } else { key(&name) };
            let (number, shown) = (keys.number(&(key + column)), String::from(name) + column);
            if number == names.count() {
                names.number(&shown);
                spans.push(span);
            } else if names.get(number) != shown {
                let [own, other] = [&shown, names.get(number)].map(|name| &name[..name.len() - column.len()]);
                notes.add_with(Finding::SameSpelling, own, Some(other), span);
            }
            number
        };
        teams.push(list.iter().map(&mut team).collect_vec());
    }
    note_lookalikes(&names, &spans, notes);
    teams
}

/// Names that stay apart, although they differ only in capitals, spaces or punctuation.
fn note_lookalikes(names: &Names, spans: &[Span], notes: &mut Notes) {
    let (mut keys, mut owners, mut key) = (Names::with_capacity(names.count()), Vec::new(), String::new());
    for at in 0..names.count() {
        let (name, span) = (names.get(at), spans.get(at as usize).copied().unwrap_or_default());
        key.clear();
        let is_number = name.starts_with(|first: char| first.is_ascii_digit());
        for letter in name.strip_suffix(".0").unwrap_or(name).chars() {
            match narrow(letter) {
                // In 1.2 and 1-2 the mark is part of a number.
                ' ' | '.' | '-' | '_' | '\'' | '’' if !is_number => {}
                letter if letter.is_ascii() => key.push(letter.to_ascii_uppercase()),
                letter => key.extend(letter.to_uppercase()),
            }
        }
        match owners.get(keys.number(&key) as usize) {
            Some(&owner) if key.len() > 1 => notes.add_with(Finding::Lookalike, name, Some(names.get(owner)), span),
            Some(_) => {}
            None => owners.push(at),
        }
    }
}
