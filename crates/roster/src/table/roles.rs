//! Reads rows by the roles of their columns. It guesses nothing.

use std::borrow::Cow;

use triptych_core::{CollectVec, Result};

use super::layout::{Frame, Layout, Name, Plan, name_columns};
use super::namesakes::Namesakes;
use super::records::Records;
use crate::draft::{
    AGAIN, ALONE, Draft, KEY, KEYED, LABEL, LIST, LISTED, Matching, Place, SINGLE, STRAY, STRICT_LIST, Uses,
};
use crate::note::Finding;
use crate::reading::{Format, Role};
use crate::rows::{Cell, Row, first_link};
use crate::text::{Span, among, has_any, is_measure, is_worded, stem, whole};
use crate::vocabulary::{
    Kind, Rule, is_heading_word, is_nobody, is_plural, is_team_label, kind, mentions_people, rule, rule_in_cell, tick,
};

/// Reads every row, or only a `sample` of the first.
pub fn read<'a>(draft: &mut Draft<'a>, layout: &'a Layout, sample: bool) -> Result<()> {
    let mut records = Records::new(draft.text, &layout.frame, layout.frame.heading.is_none());
    let (mut reader, mut row, mut end) = (Reader::new(layout), Row::default(), 0);
    // With the one role “person”, a single row is a list of people.
    let is_one_list = layout.plan.roles == [Role::Person]
        && layout.plan.rest == Some(Role::Ignore)
        && records.clone().sample(None)?.0.len() == 1;
    while !(sample && records.has_given_sample()) {
        let names = &draft.people.names;
        if !records.next(&mut row, &mut draft.notes, &|name| names.find(name).is_some())? {
            reader.finish(draft, records.rows.count())?;
            draft.remarks.extend(records.remarks.into_iter().map(|span| (span, Finding::Sentence)));
            return Ok(());
        }
        // A rule above single names may be about all of them, or about none.
        let is_one_name = || row.count() == 1 && !has_any(row.first(), b",;-") && first_link(row.first()).is_none();
        if let Some(section) = records.section.take().filter(|_| row.label.is_none() && is_one_name()) {
            draft.note(Finding::ListOnNextLines, section);
        }
        let follows_gap = row.span.start > end + 1 && draft.text[end..row.span.start].matches('\n').nth(1).is_some();
        if follows_gap && draft.rows > 0 && row.count() > 1 && row.filled().all(is_heading_word) {
            draft.note(Finding::SecondHeading, row.span);
        }
        (end, row.is_list) = (row.span.end, row.is_list || is_one_list);
        if !reader.known_pair(draft, &row) {
            reader.row(draft, &row)?;
        }
        draft.rows += 1;
    }
    draft.is_whole = false;
    Ok(())
}

struct Reader<'a> {
    frame: &'a Frame,
    plan: &'a Plan,
    names: Vec<Name>,
    /// How the people in those columns are used.
    name_uses: Uses,
    /// The first two columns are a person and whom to keep them from, and no other is read.
    is_plain: bool,
    has_strong_mark: bool,
    /// For each column: whether it is left out, but could still state a rule.
    watched: Vec<bool>,
    /// The only column of teams, where a spreadsheet may have merged cells, and whether it is in front of the people.
    merged: Option<(usize, bool)>,
    team_above: Option<u32>,
    below_teams: Vec<([u32; 2], Span)>,
    /// The last label with nothing after it, and the first such that a row without a label followed.
    empty_label: Option<Span>,
    unfinished_label: Option<Span>,
    has_full_label: bool,
    /// The people whose row under a heading has nothing else.
    alone: Vec<(u32, Span)>,
    namesakes: Namesakes,
    /// What the present row holds.
    people: Vec<u32>,
    others: Vec<(Rule, u32)>,
    teams: Vec<u32>,
}

impl<'a> Reader<'a> {
    fn new(layout @ Layout { frame, plan }: &'a Layout) -> Self {
        let names = name_columns(&plan.roles);
        let columns =
            |wanted: &'static [Role]| (0..plan.roles.len()).filter(move |&at| wanted.contains(&plan.roles[at]));
        // Under “Source” and “Target”, neither column is a list of the people.
        let is_relation = |at| !frame.title(at).is_empty() && kind(frame.title(at)) != Kind::Person;
        let name_uses = match plan.format {
            Format::Teams if names.len() == 1 && columns(&[Role::Together, Role::Apart]).count() == 0 => STRICT_LIST,
            _ if columns(&[Role::Apart, Role::Together]).any(is_relation) => SINGLE | LISTED,
            _ => SINGLE,
        };
        let is_watched = |at: usize| matches!(kind(frame.title(at)), Kind::Detail | Kind::Unknown | Kind::Rule);
        let merged = plan.columns().filter(|[team, _]| columns(&[Role::Team]).eq([*team as usize]));
        Reader {
            frame,
            plan,
            name_uses,
            is_plain: plan.roles.starts_with(&[Role::Person, Role::Apart])
                && plan.roles[2..].iter().all(|&role| role == Role::Ignore)
                && frame.dialect.delimiter.is_some(),
            has_strong_mark: frame.dialect.has_strong_mark(),
            watched: (0..plan.roles.len()).map(|at| plan.roles[at] == Role::Ignore && is_watched(at)).collect_vec(),
            merged: merged.filter(|_| !names.is_empty()).map(|[team, person]| (team as usize, team < person)),
            namesakes: match &names[..] {
                [only] if only.ids.is_empty() && name_uses != SINGLE => Namesakes::new(layout),
                _ => Namesakes::default(),
            },
            names,
            team_above: None,
            below_teams: Vec::new(),
            empty_label: None,
            unfinished_label: None,
            has_full_label: false,
            alone: Vec::new(),
            people: Vec::new(),
            others: Vec::new(),
            teams: Vec::new(),
        }
    }

    /// The short way for nearly every row of a long file: two names that have been met before.
    #[inline]
    fn known_pair(&self, draft: &mut Draft, row: &Row) -> bool {
        let [a, b] = &row.cells[..] else { return false };
        if !self.is_plain || row.label.is_some() || row.is_list || draft.places.is_some() {
            return false;
        }
        let people = &mut draft.people;
        let Some((a, b)) = people.names.find(&a.text).zip(people.names.find(&b.text)) else { return false };
        people.uses[a as usize] |= self.name_uses | AGAIN;
        people.uses[b as usize] |= LIST | AGAIN;
        draft.link(row.rule.unwrap_or(Rule::Apart), a, b);
        true
    }

    fn row(&mut self, draft: &mut Draft, row: &Row) -> Result<()> {
        // Quoted names in brackets come from a program.
        if self.frame.dialect.delimiter.is_none() && row.cells.iter().chain(&row.label).any(|cell| cell.quoted) {
            draft.matching = Matching::Exact;
        }
        // Where spaces or dashes cut the text, a spreadsheet's delimiter in any cell shows that they should not.
        let is_uncut = |cell: &&Cell| {
            let has_comma = self.frame.dialect.mark() == " "
                && cell.text.contains([',', '"'])
                && (!is_measure(&cell.text) || cell.text.ends_with(','));
            !cell.quoted && (has_any(&cell.text, b"\t;|") || has_comma)
        };
        if !self.has_strong_mark && !row.is_list && row.cells.len() > 1 {
            row.cells.iter().filter(is_uncut).for_each(|cell| draft.note(Finding::Syntax, cell.span));
        }
        if row.is_list {
            return (0..row.cells.len())
                .try_for_each(|at| self.cell(draft, row, at, SINGLE | LISTED, Role::Person).map(drop));
        }
        self.people.clear();
        self.others.clear();
        self.teams.clear();
        let (is_team, stated) = match &row.label {
            Some(label) => (self.labelled(draft, row, label)?, None),
            None => {
                self.unfinished_label = self.unfinished_label.or(self.empty_label.take());
                (self.plan.format == Format::Teams, self.columns(draft, row)?)
            }
        };
        let rule = stated.or(row.rule).unwrap_or(Rule::Apart);
        let may_be_several = |&only: &u32| draft.people.uses[only as usize] & (LIST | STRAY) != 0;
        let is_unnamed = |name: &Name| row.text(name.first).is_empty() && draft.rows > 0 && row.label.is_none();
        let has_team_behind = !self.teams.is_empty() && matches!(self.merged, Some((_, false)));
        match self.people[..] {
            [] if (has_team_behind || !self.others.is_empty()) && self.names.first().is_some_and(is_unnamed) => {
                draft.note(Finding::EmptyName, row.span)
            }
            _ if !self.teams.is_empty() && rule == Rule::Together => draft.note(Finding::RuleLeftOut, row.span),
            _ if !self.teams.is_empty() => draft.join(&self.teams, &self.people),
            [] if !self.others.is_empty() => draft.note(Finding::MissingName, row.span),
            [a, b] if !is_team => draft.link(rule, a, b),
            [only] if !(self.others.is_empty() && may_be_several(&only)) => {}
            _ => draft.clique(rule, &self.people),
        }
        if (self.frame.heading.is_some() || self.plan.roles == [Role::Person])
            && self.people.len() == 1
            && self.others.is_empty()
            && !is_team
        {
            self.alone.push((self.people[0], row.span));
        }
        for &person in &self.people {
            self.namesakes.see(draft.text, row, person);
            for &(own, other) in &self.others {
                draft.link(if own == Rule::Together { own } else { rule }, person, other);
            }
        }
        Ok(())
    }

    /// The spelling of a name, unless it is nobody's.
    fn person(
        &self,
        draft: &mut Draft,
        row: &Row,
        name: &str,
        uses: Uses,
        place: (Role, usize),
    ) -> Result<Option<u32>> {
        let (role, column) = place;
        let span = row.label.as_ref().filter(|_| uses & LABEL != 0).map(|label| label.span).or(row.span_of(column));
        let is_headed = self.frame.heading.is_some() || row.label.is_some();
        let spelling = match draft.people.again(name, uses) {
            Some(known) => known,
            None if name.is_empty() => return Ok(None),
            None if is_nobody(name, is_headed && uses & LISTED == 0) => {
                draft.notes.add(Finding::Nobody, name, span.unwrap_or(row.span));
                return Ok(None);
            }
            None => draft.people.add(name, uses, span.unwrap_or(row.span))?,
        };
        if let Some(places) = &mut draft.places {
            places.push(Place { spelling, role, column, row: row.span });
        }
        Ok(Some(spelling))
    }

    fn cell(&self, draft: &mut Draft, row: &Row, at: usize, uses: Uses, role: Role) -> Result<Option<u32>> {
        self.person(draft, row, row.text(at), uses, (role, at))
    }

    /// The person whose name and ids are in these columns.
    fn named(&self, draft: &mut Draft, row: &Row, columns: &Name, mut uses: Uses) -> Result<Option<u32>> {
        let ids = || columns.ids.iter().map(|&at| row.text(at)).filter(|id| !id.is_empty() && !is_nobody(id, true));
        let mut name = Cow::from(row.text(columns.first));
        for part in columns.last.iter().flatten().map(|&at| row.text(at)).filter(|part| !part.is_empty()) {
            name = if name.is_empty() { part.into() } else { format!("{name} {part}").into() };
        }
        let has_name = !name.is_empty();
        if !has_name {
            name = ids().next().unwrap_or("").into();
        }
        let id = columns.ids.first().map(|&at| row.text(at)).filter(|id| ids().next() == Some(id));
        if let Some(id) = id.filter(|_| has_name) {
            (name, uses) = (format!("{name}{KEY}{id}").into(), uses | KEYED);
        }
        let count = draft.people.names.count();
        let person = self.person(draft, row, &name, uses, (Role::Person, columns.first))?;
        if person == Some(count) && has_name {
            draft.ids.extend(ids().map(|id| (id.into(), count)));
        }
        Ok(person)
    }

    /// `Ann: Bob, Cy`, `Ann: Apollo` or `Team A: Ann, Bob`. Returns whether the label names a team.
    fn labelled(&mut self, draft: &mut Draft, row: &Row, label: &Cell) -> Result<bool> {
        self.empty_label = row.cells.is_empty().then_some(label.span);
        self.has_full_label |= !row.cells.is_empty();
        // “Room 1” is no person among Ann and Bob, but “Person 1” is one among “Person 2” and “Person 3”.
        let is_numbered = |text: &str| text.contains(|letter: char| letter.is_ascii_digit());
        let is_place = label.text.contains(' ')
            && stem(&label.text).is_some()
            && is_numbered(&label.text)
            && !mentions_people(&label.text)
            && !row.cells.is_empty()
            && !row.filled().any(is_numbered);
        let looks_like_team = (is_place || is_team_label(&label.text)) && !row.filled().any(is_team_label);
        let lists_teams = self.plan.roles.starts_with(&[Role::Person, Role::Team]);
        let is_team = self.plan.format == Format::Teams && !lists_teams
            || looks_like_team && draft.people.names.find(&label.text).is_none();
        if is_team {
            draft.notes.add(Finding::TeamName, &label.text, label.span);
        } else {
            self.people.extend(self.person(draft, row, &label.text, SINGLE | LISTED | LABEL, (Role::Person, 0))?);
        }
        for (at, cell) in row.cells.iter().enumerate() {
            if lists_teams && !is_team {
                self.team(draft, row, at, &cell.text, LIST)?;
                continue;
            }
            let role = if is_team { Role::Members } else { Role::Apart };
            let person = self.cell(draft, row, at, if cell.quoted { STRICT_LIST } else { LIST }, role)?;
            if is_team {
                self.people.extend(person)
            } else {
                self.others.extend(person.map(|other| (Rule::Apart, other)))
            }
        }
        Ok(is_team)
    }

    /// Returns the rule that a cell of the row states.
    fn columns(&mut self, draft: &mut Draft, row: &Row) -> Result<Option<Rule>> {
        let mut uses = self.name_uses;
        if row.count() == 1 {
            let is_among_pairs = self.plan.roles.contains(&Role::Apart) && self.plan.format == Format::Pairs;
            uses |= ALONE | if self.frame.heading.is_none() && uses & SINGLE != 0 { LISTED } else { 0 };
            uses |= if is_among_pairs && row.written == 1 && !row.cells[0].quoted { STRAY } else { 0 };
        }
        for at in 0..self.names.len() {
            self.people.extend(self.named(draft, row, &self.names[at], uses)?);
        }
        let (mut stated, mut is_void) = (None, false);
        for (at, role) in (0..row.cells.len().max(self.plan.roles.len())).map(|at| (at, self.plan.role(at))) {
            let (title, text, span) = (self.frame.title(at), row.text(at), row.span_of(at).unwrap_or(row.span));
            let own_team = |name: &str| format!("{name}{KEY}{at}");
            match role {
                Some(Role::Rule) => match (rule(title), tick(text), rule_in_cell(text)) {
                    (Some(rule), Some(true), _) | (.., Some(rule)) => stated = Some(rule),
                    // “No” under “Keep apart?” asks for nothing, and under “Together?” for the opposite.
                    (heading, Some(false), _) if heading.is_some() || text.is_empty() => {
                        is_void = heading == Some(Rule::Apart)
                    }
                    _ => draft.note(Finding::UnknownRule, span),
                },
                // A row with fewer cells than roles is quick to pass.
                _ if at >= row.cells.len() && !self.plan.roles[at..].contains(&Role::Rule) => break,
                _ if text.is_empty() => {}
                // A formula gives 0 for an empty cell.
                Some(Role::Apart | Role::Together) if text == "0" && self.has_worded_name(row) => {
                    draft.note(Finding::Nobody, span)
                }
                Some(role @ (Role::Apart | Role::Together)) => {
                    let rule = if role == Role::Apart { Rule::Apart } else { Rule::Together };
                    self.others.extend(self.cell(draft, row, at, LIST, role)?.map(|other| (rule, other)));
                }
                Some(Role::Members) => self.people.extend(self.cell(draft, row, at, LIST, Role::Members)?),
                Some(Role::Team) => self.team(draft, row, at, text, if is_plural(title) { LIST } else { 0 })?,
                Some(Role::Round) => self.team(draft, row, at, &own_team(text), KEYED)?,
                Some(Role::Mark) if tick(text) == Some(false) => {}
                Some(Role::Mark) if self.names.is_empty() => {
                    self.people.extend(self.person(draft, row, title, SINGLE, (Role::Mark, at))?);
                }
                Some(Role::Mark) => self.team(draft, row, at, &own_team("mark"), KEYED)?,
                Some(Role::OneTeam) => {
                    let person = self.cell(draft, row, at, SINGLE, Role::OneTeam)?;
                    let team = draft.teams.add(&own_team("column"), KEYED, span)?;
                    draft.join(&[team], person.as_slice());
                }
                Some(Role::Ignore) if self.watched.get(at) == Some(&true) => self.watch(draft, row, text, span),
                Some(Role::Ignore) if at >= self.plan.roles.len() && title.is_empty() => {
                    draft.note(Finding::AfterPair, span)
                }
                None if is_measure(text) && !is_measure(row.first()) || is_nobody(text, true) => {
                    draft.note(Finding::AfterPair, span)
                }
                None => draft.note(Finding::ExtraCell, span),
                Some(_) => {}
            }
        }
        if is_void {
            self.people.clear();
            self.others.clear();
        }
        match self.merged.map(|(at, _)| row.text(at).is_empty()) {
            Some(true) => {
                let membership = self.team_above.zip(self.people.first().copied());
                self.below_teams.extend(membership.map(|both| (both.into(), row.span)));
            }
            Some(false) => self.team_above = self.teams.first().copied(),
            None => {}
        }
        Ok(stated)
    }

    /// Whether the table lists people by name alone, so that no number can stand for one.
    fn has_worded_name(&self, row: &Row) -> bool {
        let is_worded = |name: &Name| name.ids.is_empty() && is_worded(row.text(name.first));
        self.name_uses & LISTED != 0 && self.names.iter().all(is_worded)
    }

    /// A cell that is left out must not say “together”, nor “apart” unless that is about the row's own pair.
    fn watch(&self, draft: &mut Draft, row: &Row, text: &str, span: Span) {
        // “Sit near the front” is about no other person.
        let is_about_place = among(text.rsplit(' ').next().unwrap_or(""), "front back window door board teacher");
        let Some(stated) = (text.len() > 4 && !is_measure(text) && !is_about_place).then(|| rule(text)).flatten()
        else {
            return;
        };
        let is_plain_list = self.plan.format == Format::Pairs && self.plan.columns().is_none();
        let names_own = || row.filled().any(|cell| cell != text && cell.len() > 1 && text.contains(cell));
        if stated == Rule::Together || is_plain_list {
            draft.notes.add(Finding::RuleLeftOut, text, span);
        } else if self.name_uses & LISTED != 0 && !names_own() {
            draft.remarks.push((span, Finding::RuleLeftOut));
        }
    }

    fn team(&mut self, draft: &mut Draft, row: &Row, column: usize, name: &str, uses: Uses) -> Result<()> {
        if !is_nobody(row.text(column), true) {
            self.teams.push(draft.teams.add(name, uses, row.cells[column].span)?);
        }
        Ok(())
    }

    /// `count` is how many people the text said that there are.
    fn finish(self, draft: &mut Draft, count: Option<u64>) -> Result<()> {
        if let Some(span) = self.unfinished_label.filter(|_| !self.has_full_label) {
            draft.note(Finding::ListOnNextLines, span);
        }
        // A row with only a name is pointless if that person has another, so the two may be namesakes.
        let mut has_row = vec![false; draft.people.uses.len()];
        for &[owner, _] in draft.links.iter().flatten().take_while(|_| !self.alone.is_empty()) {
            has_row[owner as usize] = true;
        }
        for (person, span) in self.alone {
            if std::mem::replace(&mut has_row[person as usize], true) {
                draft.notes.add(Finding::ListedTwice, draft.people.names.get(person), span);
            }
        }
        self.namesakes.note(draft, self.frame.titles());
        // Merged cells name a team once, in its first row. Then no team is named twice.
        let teams = &draft.teams;
        if teams.uses.iter().all(|uses| uses & AGAIN == 0) {
            let has_lists = (0..teams.names.count()).any(|team| has_any(teams.names.get(team), b",;|\n"));
            for (membership, span) in self.below_teams {
                if matches!(self.merged, Some((_, true))) {
                    draft.memberships.push(membership);
                    draft.note(Finding::TeamAbove, span);
                } else if !has_lists {
                    // After a name, an empty cell is as likely to mean no team.
                    draft.note(Finding::EmptyTeam, span);
                }
            }
        }
        // After `n = 5`, the people are 1 to 5, or 0 to 4, whether they have pairs or not.
        let names = &draft.people.names;
        let first = u64::from(names.find("0").is_none());
        let is_within = |count: &u64| {
            (0..names.count()).all(|at| whole(names.get(at)).is_some_and(|number| number - first.min(number) < *count))
        };
        count.filter(is_within).filter(|_| names.count() > 0).map_or(Ok(()), |count| draft.numbered(first, count))
    }
}
