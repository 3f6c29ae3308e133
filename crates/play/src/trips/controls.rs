//! What taps, drags, keys and buttons do. Play mode's are in `game.rs`.

use triptych_core::trips::{Person, Swaps};
use triptych_roster::Format;
use triptych_scene::{self as scene, Rect, Spot};

use super::edit::{self, Edit};
use super::layout::{GAP, Point};
use super::panel::SEARCHES;
use super::source::Source;
use super::{GROUP, PERSON, Trips, csv, find, places, spot, wording};
use crate::Command;
use crate::puzzle::{Context, Controls, Effect, Gesture, Mode, Picture};

const MOST_UNDOS: usize = 50;
/// So many people can be taken in at a glance.
const TAKEN_IN: u32 = 40;

/// The state of editing by pointing.
#[derive(Default)]
pub struct Editor {
    /// The first of two people to be joined or parted.
    pub selected: Option<Person>,
    /// Whether the next tap says where the selected person is to stand.
    moving: bool,
    /// Whom a search by name last found.
    pub found: Option<Person>,
    /// The source before each edit since the text was last typed.
    before: Vec<Source>,
    /// Set while an edit is on its way through the session, with the place of anyone whom it adds.
    under_way: Option<Option<Point>>,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.before.is_empty()
    }

    /// Returns whether the change was made by pointing, and where.
    pub fn source_changed(&mut self) -> (bool, Option<Point>) {
        let Editor { before, under_way, .. } = std::mem::take(self);
        if under_way.is_some() {
            self.before = before;
        }
        (under_way.is_some(), under_way.flatten())
    }
}

impl Controls for Trips {
    fn act(&mut self, gesture: Gesture, context: &Context) -> Vec<Effect> {
        self.lay_out(context);
        self.places.glide_from.clone_from(&self.places.drawn);
        // A target may be from a scene that was drawn before the roster changed.
        let person = |spot: Spot| (spot.kind == PERSON && spot.a < self.roster().people()).then_some(spot.a);
        let (target, focus) = match gesture {
            Gesture::Tap(Some(spot), _) | Gesture::Press(spot) => (person(spot), None),
            _ => (None, context.focus.and_then(person)),
        };
        match (gesture, context.mode) {
            (Gesture::Command(Command::Trips(command)), _) if command.starts_with("find ") => {
                self.find(command[5..].trim(), context)
            }
            (_, Mode::Play) => self.act_in_play(gesture, target, focus),
            (Gesture::Command(Command::Trips(command)), Mode::Solve) => self.command(command, context),
            (Gesture::Command(Command::Undo), Mode::Solve) => self.command("undo", context),
            (_, Mode::Solve) if context.editable && self.company.is_drawn() => self.act_to_edit(gesture, target, focus),
            _ => target.map(|person| Effect::Say(self.name(spot(person), context))).into_iter().collect(),
        }
    }

    fn grabs(&self, spot: Spot, context: &Context) -> bool {
        spot.kind == PERSON && context.mode == Mode::Solve && context.editable && !self.shows_columns(context.mode)
    }
}

impl Trips {
    /// A stray click must not cost a plan that took a search, or change someone's real data.
    pub(super) fn adds_on_gap(&self) -> bool {
        let reading = &self.read.reading;
        let is_table = reading.header == Some(true) || matches!(reading.format, Some(Format::Teams | Format::Matrix));
        self.answer.bounds().is_none() && self.roster().people() <= TAKEN_IN && !is_table
    }

    fn act_to_edit(&mut self, gesture: Gesture, target: Option<Person>, focus: Option<Person>) -> Vec<Effect> {
        let in_network = !self.shows_columns(Mode::Solve);
        let point = |at: [f64; 2]| at.map(|length| length as f32);
        match (gesture, target.or(focus), self.editor.selected) {
            (Gesture::Tap(_, at), _, Some(person)) if self.editor.moving && in_network => self.put(person, point(at)),
            (Gesture::Tap(Some(spot), _) | Gesture::Press(spot), ..) if spot.kind == GROUP => self.swap(spot.a),
            (Gesture::Tap(Some(_), _) | Gesture::Press(_), Some(person), None) => {
                (self.editor.selected, self.editor.found) = (Some(person), None);
                vec![Effect::Say(wording::selected(self.roster(), person).into())]
            }
            (Gesture::Tap(Some(_), _) | Gesture::Press(_), Some(b), Some(a)) if a != b => {
                self.edit(if self.company.are_co_workers(a, b) { Edit::Part([a, b]) } else { Edit::Join([a, b]) }, None)
            }
            (Gesture::Tap(..) | Gesture::Press(_) | Gesture::Key("Escape"), _, Some(_)) => self.deselect(),
            (Gesture::Tap(None, at), ..) if self.adds_on_gap() => self.add_person(in_network.then(|| point(at))),
            (Gesture::Drag { spot, to }, ..) => {
                self.places.drag(spot.a, point(to));
                vec![Effect::Redraw]
            }
            (Gesture::Drop { spot, at, .. }, ..) => self.put(spot.a, point(at)),
            (Gesture::Key("n"), ..) => self.add_person(None),
            (Gesture::Key("Delete" | "Backspace"), Some(person), _) => self.edit(Edit::Remove(person), None),
            (Gesture::Key("x"), Some(person), _) => self.swap_group_of(person),
            (Gesture::Key(key @ ("w" | "a" | "s" | "d")), Some(person), _) if in_network => {
                let along = |more, less| (i8::from(key == more) - i8::from(key == less)) as f32 * GAP / 2.0;
                let Some(&[x, y]) = self.places.chart(false).points.get(person as usize) else { return Vec::new() };
                self.put(person, [x + along("d", "a"), y + along("s", "w")])
            }
            _ => Vec::new(),
        }
    }

    fn command(&mut self, command: &str, context: &Context) -> Vec<Effect> {
        let (drawn, no_split) = (self.company.is_drawn(), self.answer.split().is_none());
        if let Some(&(_, goal)) = SEARCHES.iter().find(|&&(name, _)| name == command && no_split) {
            let started = self.answer.search(self.company.graph(), goal);
            return vec![started.map_or_else(|error| Effect::Refuse(error.message), |()| Effect::ClearNotice)];
        }
        match (command, self.editor.selected) {
            ("next-split", _) => return self.other_split(&|swaps| _ = swaps.forward()),
            ("previous-split", _) => return self.other_split(&|swaps| _ = swaps.back()),
            ("stop", _) => self.answer.stop(),
            ("show-cycle", _) if no_split => {
                self.answer.shelve_search();
                self.lay_out(context);
                return self.close_up(self.answer.odd_cycle(), context).into_iter().chain([Effect::Redraw]).collect();
            }
            ("csv", _) => self.csv = self.answer.plan().map(|plan| csv::table(&self.company.roster, plan)),
            ("tidy", _) => {
                self.places.start_afresh();
                self.places.glide_from.clone_from(&self.places.drawn);
                return vec![Effect::Animate];
            }
            ("add-person", _) if drawn => return self.add_person(None),
            ("undo-edit" | "undo", _) => {
                let Some(source) = self.editor.before.pop() else { return Vec::new() };
                self.editor.under_way = Some(None);
                return vec![Effect::Set(source.changes(&self.source)), Effect::Say(wording::EDIT_UNDONE.into())];
            }
            ("swap", Some(person)) => return self.swap_group_of(person),
            ("remove", Some(person)) => return self.edit(Edit::Remove(person), None),
            ("move", Some(person)) => {
                self.editor.moving = true;
                return vec![Effect::Say(wording::where_to(self.roster(), person).into())];
            }
            _ => return Vec::new(),
        }
        vec![Effect::Redraw]
    }

    fn deselect(&mut self) -> Vec<Effect> {
        (self.editor.selected, self.editor.moving) = (None, false);
        vec![Effect::ClearNotice]
    }

    fn put(&mut self, person: Person, at: Point) -> Vec<Effect> {
        self.places.drag(person, at);
        self.places.settle();
        self.deselect().into_iter().chain([Effect::Animate]).collect()
    }

    fn add_person(&mut self, at: Option<Point>) -> Vec<Effect> {
        self.edit(Edit::Add(&wording::new_name(self.roster())), at)
    }

    fn edit(&mut self, edit: Edit, at: Option<Point>) -> Vec<Effect> {
        match edit::apply(edit, &self.source, &self.read.reading, self.roster(), self.compose) {
            Ok((source, rewritten)) => {
                if self.editor.before.len() == MOST_UNDOS {
                    self.editor.before.remove(0);
                }
                self.editor.before.push(self.source.clone());
                self.editor.under_way = Some(at);
                vec![
                    Effect::Set(source.changes(&self.source)),
                    Effect::Say(wording::edited(self.roster(), edit, rewritten).into()),
                ]
            }
            Err(error) => {
                self.deselect();
                vec![Effect::Refuse(error.message)]
            }
        }
    }

    fn swap_group_of(&mut self, person: Person) -> Vec<Effect> {
        self.answer.split().map(|split| split.group_of[person as usize]).map_or(Vec::new(), |group| self.swap(group))
    }

    fn swap(&mut self, group: u32) -> Vec<Effect> {
        self.other_split(&|swaps| swaps.toggle(group))
    }

    /// A split that someone picks need not be the most even, so balancing ends.
    fn other_split(&mut self, change: &dyn Fn(&mut Swaps)) -> Vec<Effect> {
        let mut swaps = self.answer.swaps().clone();
        change(&mut swaps);
        if swaps == *self.answer.swaps() {
            return Vec::new();
        }
        self.answer.choose(swaps);
        self.deselect();
        vec![Effect::Set(vec![("balance", None)]), Effect::Say(wording::split_shown(&self.answer).into())]
    }

    fn find(&mut self, words: &str, context: &Context) -> Vec<Effect> {
        let words = (self.compose)(words);
        let found = find::next(self.roster(), &words, self.editor.found);
        self.editor.found = found;
        match found {
            None if words.is_empty() => vec![Effect::ClearNotice],
            None => vec![Effect::Refuse(wording::not_found(&words).into())],
            Some(person) => {
                let focus = self.company.is_drawn().then_some(Effect::Focus(spot(person)));
                let told = Effect::Say(self.name(spot(person), context));
                self.close_up(&[person], context).into_iter().chain(focus).chain([told]).collect()
            }
        }
    }

    /// Points the camera at these people and their surroundings, unless the whole is small enough to take in.
    fn close_up(&self, people: &[Person], context: &Context) -> Option<Effect> {
        let points = &self.places.chart(self.shows_columns(context.mode)).points;
        let places =
            people.iter().filter_map(|&person| points.get(person as usize)).map(|&[x, y]| scene::Point::new(x, y));
        let bounds = places.map(|at| Rect::spanning(at, at)).reduce(Rect::union)?;
        (self.roster().people() > TAKEN_IN).then(|| Effect::Show(places::region(bounds, 5.0 * GAP)))
    }
}
