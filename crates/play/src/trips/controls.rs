//! What taps, drags, keys and buttons do. Play mode's are in `game.rs`.

use triptych_core::trips::repair::Goal;
use triptych_core::trips::{Person, Swaps};
use triptych_core::{Argument, CollectVec, msg};
use triptych_roster::Format;
use triptych_scene::{self as scene, Rect, Spot};

use super::edit::{self, Edit};
use super::history::Pending;
use super::layout::{GAP, Point};
use super::{COMPONENT, PERSON, SMALL_ROSTER, TripCommand, Trips, find, positions, spot, wording};
use crate::Command;
use crate::puzzle::{Context, Controls, Effect, Gesture, Mode, Picture};

impl Controls for Trips {
    fn act(&mut self, gesture: Gesture, context: &Context) -> Vec<Effect> {
        self.baseline.stop_typing();
        self.lay_out(context);
        self.positions.glide_from.clone_from(&self.positions.drawn);
        // A target may be from a scene that was drawn before the roster changed.
        let person = |spot: Spot| (spot.kind == PERSON && spot.a < self.roster().people()).then_some(spot.a);
        let (target, focus) = match gesture {
            Gesture::Tap(Some(spot), _) | Gesture::Press(spot) => (person(spot), None),
            _ => (None, context.focus.and_then(person)),
        };
        match (gesture, context.mode) {
            (Gesture::Command(Command::Trips(TripCommand::Find(text))), _) => self.find(text.trim(), context),
            (Gesture::Command(Command::Trips(TripCommand::List)), _) => {
                self.is_listed = !self.is_listed;
                vec![Effect::Redraw]
            }
            (Gesture::Command(Command::Trips(TripCommand::Groups(command))), Mode::Solve) => {
                self.group_command(command, context)
            }
            (_, Mode::Play) => self.act_in_play(gesture, target, focus),
            (Gesture::Command(Command::Trips(command)), Mode::Solve) => self.command(command, context),
            (Gesture::Command(Command::Undo), Mode::Solve) => self.undo_edit(),
            (_, Mode::Solve) if context.editable && self.cache.is_drawn() => {
                self.act_to_edit(gesture, target, focus, context)
            }
            _ => target.map(|person| Effect::Say(self.name(spot(person), context))).into_iter().collect_vec(),
        }
    }

    fn grabs(&self, spot: Spot, _finger: bool, context: &Context) -> bool {
        spot.kind == PERSON && context.mode == Mode::Solve && context.editable && !self.shows_columns(context.mode)
    }
}

impl Trips {
    /// A stray click must not cost a plan that took a search, or change someone's real data.
    pub(super) fn adds_on_gap(&self) -> bool {
        let reading = &self.read.reading;
        let is_table = reading.header == Some(true) || matches!(reading.format, Some(Format::Teams | Format::Matrix));
        self.review.is_none()
            && self.answer.bounds().is_none()
            && self.groups.is_none()
            && self.roster().people() <= SMALL_ROSTER
            && !is_table
    }

    fn act_to_edit(
        &mut self,
        gesture: Gesture,
        target: Option<Person>,
        focus: Option<Person>,
        context: &Context,
    ) -> Vec<Effect> {
        let in_network = !self.shows_columns(Mode::Solve);
        let stretch = self.stretch(context);
        let point = |[x, y]: [f64; 2]| [x as f32 / stretch, y as f32];
        match (gesture, target.or(focus), self.editor.selected) {
            (Gesture::Tap(_, at), _, Some(person)) if self.editor.moving && in_network => self.put(person, point(at)),
            (Gesture::Tap(Some(spot), _) | Gesture::Press(spot), ..) if spot.kind == COMPONENT => self.swap(spot.a),
            (Gesture::Tap(Some(_), _) | Gesture::Press(_), Some(person), _) if self.groups.is_some() => {
                self.select(person)
            }
            (Gesture::Key(key), Some(person), _) if matches!(key.as_bytes(), [b'1'..=b'9']) => {
                self.move_to(person, u32::from(key.as_bytes()[0] - b'1'))
            }
            (Gesture::Tap(Some(_), _) | Gesture::Press(_), Some(person), None) => {
                (self.editor.selected, self.editor.found) = (Some(person), None);
                vec![Effect::Say(msg!("trips-selected", person = wording::name(self.roster(), person)))]
            }
            (Gesture::Tap(Some(_), _) | Gesture::Press(_), Some(b), Some(a)) if a != b => self.edit(
                if self.cache.are_co_workers(a, b) { Edit::RemovePair([a, b]) } else { Edit::AddPair([a, b]) },
                None,
                context,
            ),
            (Gesture::Tap(..) | Gesture::Press(_) | Gesture::Key("Escape"), _, Some(_)) => self.deselect(),
            (Gesture::Tap(None, at), ..) if self.adds_on_gap() => {
                self.add_person(in_network.then(|| point(at)), context)
            }
            (Gesture::Drag { spot, to }, ..) => {
                self.positions.drag(spot.a, point(to));
                vec![Effect::Redraw]
            }
            (Gesture::Drop { spot, at, .. }, ..) => self.put(spot.a, point(at)),
            (Gesture::Key("n"), ..) => self.add_person(None, context),
            (Gesture::Key("Delete" | "Backspace"), Some(person), _) => self.edit(Edit::Remove(person), None, context),
            (Gesture::Key("x"), Some(person), _) => self.swap_component_of(person),
            (Gesture::Key(key @ ("w" | "a" | "s" | "d")), Some(person), _) if in_network => {
                let along = |more, less| (i8::from(key == more) - i8::from(key == less)) as f32 * GAP / 2.0;
                let Some(&[x, y]) = self.positions.drawing(false).points.get(person as usize) else {
                    return Vec::new();
                };
                self.put(person, [x + along("d", "a"), y + along("s", "w")])
            }
            _ => Vec::new(),
        }
    }

    fn command(&mut self, command: &TripCommand, context: &Context) -> Vec<Effect> {
        let no_split = self.answer.split().is_none() && self.groups.is_none();
        match (command, self.editor.selected) {
            (TripCommand::FewestHome, _) if no_split => self.search(Goal::FewestLeftHome),
            (TripCommand::FewestTrips, _) if no_split => self.search(Goal::FewestTrips),
            (TripCommand::NextSplit, _) => self.other_split(&|swaps| _ = swaps.forward()),
            (TripCommand::PreviousSplit, _) => self.other_split(&|swaps| _ = swaps.back()),
            (TripCommand::Stop, _) => {
                self.answer.stop();
                vec![Effect::Redraw]
            }
            (TripCommand::ShowCycle, _) if no_split => {
                self.answer.pause_search();
                self.lay_out(context);
                self.close_up(self.answer.odd_cycle(), context).into_iter().chain([Effect::Redraw]).collect_vec()
            }
            (TripCommand::Tidy, _) => {
                self.positions.start_afresh();
                self.positions.glide_from.clone_from(&self.positions.drawn);
                vec![Effect::Set(vec![("positions", None)]), Effect::Animate]
            }
            (TripCommand::AddPerson, _) if self.cache.is_drawn() => self.add_person(None, context),
            (TripCommand::Swap, Some(person)) => self.swap_component_of(person),
            (TripCommand::Remove, Some(person)) => self.edit(Edit::Remove(person), None, context),
            (TripCommand::Move, Some(person)) => {
                self.editor.moving = true;
                vec![Effect::Say(msg!("trips-where-to", person = wording::name(self.roster(), person)))]
            }
            _ => Vec::new(),
        }
    }

    fn search(&mut self, goal: Goal) -> Vec<Effect> {
        let started = self.answer.search(self.cache.graph(), goal);
        vec![started.map_or_else(|error| Effect::Refuse(error.message.clone()), |()| Effect::ClearNotice)]
    }

    fn undo_edit(&mut self) -> Vec<Effect> {
        let Some(changes) = self.editor.undo(&self.settings) else { return Vec::new() };
        vec![Effect::Set(changes), Effect::Say(msg!("trips-edit-undone"))]
    }

    pub(super) fn deselect(&mut self) -> Vec<Effect> {
        self.editor.deselect();
        vec![Effect::ClearNotice]
    }

    fn put(&mut self, person: Person, at: Point) -> Vec<Effect> {
        self.positions.drag(person, at);
        self.positions.settle();
        self.deselect().into_iter().chain([Effect::Animate]).collect_vec()
    }

    fn add_person(&mut self, at: Option<Point>, context: &Context) -> Vec<Effect> {
        self.edit(Edit::Add(&edit::new_name(self.roster())), at, context)
    }

    pub(super) fn edit(&mut self, edit: Edit, at: Option<Point>, context: &Context) -> Vec<Effect> {
        match edit::apply(edit, &self.source, &self.read, self.roster(), self.compose, context.translate) {
            Ok((source, rewritten)) => {
                self.editor.pending = Some(Pending::Edit(at));
                vec![
                    Effect::Set(source.changes(&self.source)),
                    Effect::Say(edit.message(self.roster()).then_some(rewritten.then(|| msg!("trips-rewritten")))),
                ]
            }
            Err(error) => {
                self.deselect();
                vec![Effect::Refuse(error.message.clone())]
            }
        }
    }

    fn swap_component_of(&mut self, person: Person) -> Vec<Effect> {
        self.shown_split().map(|split| split.group_of[person as usize]).map_or(Vec::new(), |group| self.swap(group))
    }

    fn swap(&mut self, group: u32) -> Vec<Effect> {
        self.other_split(&|swaps| swaps.toggle(group))
    }

    /// A split that someone picks need not be the most even, so balancing ends.
    fn other_split(&mut self, change: &dyn Fn(&mut Swaps)) -> Vec<Effect> {
        let mut swaps = self.answer.swaps().clone();
        change(&mut swaps);
        if swaps == *self.answer.swaps() || self.groups.is_some() {
            return Vec::new();
        }
        self.answer.choose(swaps);
        self.deselect();
        vec![Effect::Set(vec![("balance", None)]), Effect::Say(wording::split_shown(&self.answer))]
    }

    fn find(&mut self, words: &str, context: &Context) -> Vec<Effect> {
        let words = (self.compose)(words);
        let found = find::next(self.roster(), &words, self.editor.found);
        self.editor.found = found;
        match found {
            None if words.is_empty() => vec![Effect::ClearNotice],
            None => vec![Effect::Refuse(msg!("trips-not-found", text = Argument::quoted(&words)))],
            Some(person) => {
                let focus = self.cache.is_drawn().then_some(Effect::Focus(spot(person)));
                let told = Effect::Say(self.name(spot(person), context));
                self.close_up(&[person], context).into_iter().chain(focus).chain([told]).collect_vec()
            }
        }
    }

    /// Points the camera at these people and their surroundings, unless the whole is small enough to take in.
    fn close_up(&self, people: &[Person], context: &Context) -> Option<Effect> {
        let points = &self.positions.drawing(self.shows_columns(context.mode)).points;
        let places =
            people.iter().filter_map(|&person| points.get(person as usize)).map(|&[x, y]| scene::Point::new(x, y));
        let bounds = places.map(|at| Rect::spanning(at, at)).reduce(Rect::union)?;
        (self.roster().people() > SMALL_ROSTER).then(|| Effect::Show(positions::region(bounds, 5.0 * GAP)))
    }
}
