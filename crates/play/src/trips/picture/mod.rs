//! The picture. Each mode fills in a [`Annotations`], and one painter draws it.

mod annotations;
mod components;
mod marks;
mod network;
mod overview;
mod table;

use triptych_core::trips::Pair;
use triptych_core::trips::steps::{Method, Phase};
use triptych_core::{CollectVec, Message, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Spot, Text};

use super::layout::{GAP, LINE, ROW};
use super::{COMPONENT, PAIR, PERSON, SMALL_ROSTER, Seat, Trips, positions, wording};
use crate::puzzle::{Context, Frame, Item, Mode, Part, Picture, World};
use annotations::Annotations;
use network::{Network, roomy_size};

/// The strip at the top that holds the key.
const KEY_HEIGHT: f32 = 28.0;
/// The strip at the foot that the element's buttons cover.
const BUTTONS_HEIGHT: f32 = 42.0;
/// Pixels for one unit of the layout.
const LARGEST_FIT: f64 = 72.0;
const CLOSEST: f64 = 110.0;
/// Round the network, in those units.
const MARGIN: f32 = 0.8 * GAP;
/// More people than this jump to their new places.
const MOST_GLIDING: usize = 300;

/// How far from the middle of `room` the column at `x` stands.
fn column_offset(x: f32, room: Rect) -> f32 {
    (x / LINE - 0.5) * (room.width - 270.0).min(0.4 * room.width).clamp(80.0, 320.0)
}

/// The part of `room` that the network is fitted into. Names at the edge need room of their own, whatever the scale.
fn window(room: Rect, context: &Context) -> Rect {
    let room = room.cut_top(if context.shows(Part::Legend) { KEY_HEIGHT } else { 0.0 }).1;
    Rect::around(room.centre(), room.width - (room.width / 10.0).min(72.0), room.height - (room.height / 9.0).min(32.0))
}

impl Picture for Trips {
    fn world(&mut self, context: &Context) -> Option<World> {
        self.lay_out(context);
        let in_columns = self.shows_columns(context.mode);
        let (side_room, room) = self.rooms(context);
        let (bounds, stretch) = (self.positions.drawing(in_columns).bounds, self.stretch(context));
        let bounds = Rect { x: bounds.x * stretch, width: bounds.width * stretch, ..bounds };
        self.cache.is_drawn().then(|| World {
            region: positions::region(bounds, MARGIN),
            window: window(room, context),
            largest_fit: if context.show.is_given() { CLOSEST } else { LARGEST_FIT },
            closest: if side_room == Some(room) { 0.0 } else { CLOSEST },
            identity: u64::from(self.positions.generation) << 1 | u64::from(in_columns),
        })
    }

    fn draw(&mut self, frame: &Frame, scene: &mut Scene) {
        let context = &frame.context;
        if !self.cache.is_drawn() {
            return overview::draw(self, context, scene);
        }
        if self.roster().people() == 0 {
            let is_editable = context.editable && context.mode == Mode::Solve;
            scene.description =
                context.text(&if is_editable { msg!("trips-empty-to-edit") } else { msg!("trips-empty") });
            let text = Text::new(&scene.description, scene.view.centre(), 14.0);
            return scene.text(text.fitted(scene.view.width - 16.0), Role::Muted);
        }
        self.lay_out(context);
        let (points, annotations) = (self.canvas_points(frame), Annotations::of(self, frame));
        let (in_columns, (side_room, room)) = (self.shows_columns(context.mode), self.rooms(context));
        scene.description = context.text(&annotations.description(self.roster()));
        if let Some(replay) = self.replay.as_ref().filter(|_| side_room == Some(room)) {
            return table::draw(&self.cache, replay, room, context, true, scene);
        }
        let gap = frame.lens.scale as f32 * self.positions.drawing(in_columns).spacing;
        let mut network = Network::new(self.roster(), self.cache.graph(), &points, &annotations, gap, in_columns);
        let need_room = self.names_need_room(context);
        if need_room {
            network.make_room();
        }
        let split = self.shown_split().filter(|split| context.mode == Mode::Solve && split.groups > 1);
        let split = split.filter(|_| context.shows(Part::Legend));
        let apart = frame.lens.scale as f32 * if in_columns { ROW } else { LINE };
        let frames = split.map(|split| components::frames(split, &network, apart)).unwrap_or_default();

        components::draw_frames(&frames, frame, scene);
        let mut taken = network.draw(room, scene);
        if !frame.figure {
            network.add_targets(scene);
            if context.frozen {
                network.add_pair_targets(scene);
            }
        }
        if context.editable && !(need_room && in_columns) {
            taken.extend(components::draw_buttons(&frames, need_room, frame, scene));
        }

        let corner =
            Point::new(room.x + 10.0, room.bottom() + if context.buttons && frame.figure { 10.0 } else { -10.0 });
        let caption = |count: usize| {
            let words = msg!(
                "trips-unnamed",
                count,
                list = !frame.figure && self.can_list(context) && self.is_crowded(context)
            );
            Text::new(context.text(&words), corner, 12.5).aligned(Align::Start).fitted(room.width - 20.0)
        };
        let has_caption = if frame.figure { context.shows(Part::Legend) } else { context.buttons };
        let unnamed = network.draw_names(room, &taken, has_caption.then(|| caption(88).bounds()), scene);
        if unnamed > 0 && has_caption {
            scene.label(caption(unnamed), Role::Muted);
        }
        match (side_room, &self.replay) {
            (Some(area), _) if context.mode == Mode::Solve => self.draw_side_columns(annotations, area, scene),
            (Some(area), Some(replay)) => table::draw(&self.cache, replay, area, context, false, scene),
            _ => {}
        }
    }

    fn name(&self, spot: Spot, context: &Context) -> Message {
        let (roster, person) = (self.roster(), spot.a);
        if let Some(split) = self.shown_split().filter(|_| spot.kind == COMPONENT && context.mode == Mode::Solve) {
            let members =
                (0..roster.people()).filter(|&member| split.group_of[member as usize] == spot.a).collect_vec();
            return msg!("trips-swap-component", names = wording::names(roster, &members));
        }
        if spot.kind == PAIR && self.is_pair(spot.a, spot.b) {
            return self.pair_name([spot.a, spot.b]);
        }
        if person >= roster.people() {
            return msg!("trips-nobody");
        }
        let (seat, cycle) = (self.seat(person, context.mode), self.cycle(context.mode));
        let clashes = match context.mode {
            Mode::Play => self.clashes_of(person),
            Mode::Solve if (self.groups.is_some() || self.own_split().is_some()) && seat != Seat::Unplaced => {
                let co_workers = self.cache.graph().co_workers(person).iter().copied();
                co_workers.filter(|&other| self.seat(other, Mode::Solve) == seat).collect_vec()
            }
            _ => Vec::new(),
        };
        let status = wording::PersonStatus {
            list: self.title(seat, context.mode),
            co_workers: self.cache.graph().co_workers(person),
            clashes: &clashes,
            index_in_cycle: cycle.iter().position(|&member| member == person),
            selected: context.mode == Mode::Solve && self.editor.selected == Some(person),
        };
        wording::person(roster, person, &status)
    }

    fn item(&self, spot: Spot, _context: &Context) -> Option<Item> {
        let name = |person| (person < self.roster().people()).then(|| self.roster().name(person).into());
        match spot.kind {
            PERSON => name(spot.a).map(Item::Person),
            PAIR => Some(Item::Pair([name(spot.a)?, name(spot.b)?])),
            _ => None,
        }
    }

    fn item_name(&self, item: &Item, _context: &Context) -> Option<Message> {
        let [a, b] = self.people_of(item)?;
        Some(if a == b { msg!("trips-name", name = wording::name(self.roster(), a)) } else { self.pair_name([a, b]) })
    }

    fn figure_size(&self, context: &Context) -> [f32; 2] {
        let people = if self.cache.is_drawn() { self.roster().people() } else { 0 };
        let width = (130.0 * (people as f32).sqrt()).clamp(560.0, 2400.0);
        [if self.has_table(context) || self.shows_both(context.mode) { 1.6 * width } else { width }, 0.66 * width]
    }
}

impl Trips {
    /// Anyone left home would stand in a trip's column, and seem to go on it.
    pub(super) fn has_two_sides(&self) -> bool {
        self.cache.is_drawn()
            && self.groups.is_none()
            && self.own_split().is_none()
            && self.answer.plan().is_none_or(|plan| plan.trips.len() == 2 && plan.home.is_empty())
    }

    /// Columns show the answer, so only solve mode has them.
    pub(super) fn shows_columns(&self, mode: Mode) -> bool {
        let wanted = if self.show.is_given() { self.show.names(Part::Columns) } else { self.in_columns };
        wanted && mode == Mode::Solve && self.has_two_sides() && !self.show.names(Part::Graph)
    }

    /// Whether the columns stand beside the graph.
    fn shows_both(&self, mode: Mode) -> bool {
        self.show.names(Part::Graph) && self.show.names(Part::Columns) && mode == Mode::Solve && self.has_two_sides()
    }

    /// They fill `room`, and the camera leaves them alone.
    fn draw_side_columns(&self, mut annotations: Annotations, room: Rect, scene: &mut Scene) {
        let drawing = self.positions.drawing(true);
        let middle = drawing.bounds.centre();
        let scale = (room.height / (drawing.bounds.height + 2.0 * ROW)).min(room.width / 4.0).min(72.0);
        let place = |&[x, y]: &[f32; 2]| Point::new(column_offset(x, room), (y - middle.y) * scale) + room.centre();
        let points = drawing.points.iter().map(place).collect_vec();
        annotations.has_key = false;
        let gap = scale * drawing.spacing;
        let network = Network::new(self.roster(), self.cache.graph(), &points, &annotations, gap, true);
        scene.rect(room, 0.0, Paint::fill(Role::Paper));
        let taken = network.draw(room, scene);
        network.draw_names(room, &taken, None, scene);
    }

    fn is_pair(&self, a: u32, b: u32) -> bool {
        a < self.roster().people() && self.cache.are_co_workers(a, b)
    }

    /// The two of a pair, or one person twice.
    fn people_of(&self, item: &Item) -> Option<Pair> {
        match item {
            Item::Person(name) => Some([self.find_person(name)?; 2]),
            Item::Pair([a, b]) => {
                Some([self.find_person(a)?, self.find_person(b)?]).filter(|&[a, b]| self.is_pair(a, b))
            }
            _ => None,
        }
    }

    fn pair_name(&self, pair: Pair) -> Message {
        let [first, second] = pair.map(|person| wording::name(self.roster(), person));
        msg!("trips-pair", first, second)
    }

    pub(super) fn lay_out(&mut self, context: &Context) {
        let in_columns = self.shows_columns(context.mode);
        if in_columns || self.shows_both(context.mode) {
            self.positions.lay_columns(self.cache.graph(), &self.answer);
        }
        if !in_columns && self.cache.is_drawn() {
            let together = self.groups.as_ref().map_or(&[][..], |groups| &groups.rules.hard.together);
            self.positions.lay_network(&self.cache, together, context.view);
        }
    }

    pub(super) fn seat(&self, person: u32, mode: Mode) -> Seat {
        match mode {
            _ if self.hides_answer(mode) => Seat::Unplaced,
            Mode::Solve => match &self.groups {
                Some(groups) => groups.assignment().map_or(Seat::Unplaced, |plan| Seat::Trip(plan.0[person as usize])),
                None => {
                    self.own_split().map_or_else(|| self.answer.seat(person), |own| own.placed[person as usize].into())
                }
            },
            Mode::Watch => self.replay.as_ref().and_then(|replay| replay.snapshot().trip_of[person as usize]).into(),
            Mode::Play => self.attempt.placed[person as usize].into(),
        }
    }

    /// The odd cycle, or as much of one as has been traced or picked.
    pub(super) fn cycle(&self, mode: Mode) -> Vec<u32> {
        match mode {
            _ if self.hides_answer(mode) => Vec::new(),
            Mode::Solve if self.answer.plan().is_none() && self.groups.is_none() && self.own_split().is_none() => {
                self.answer.odd_cycle().into()
            }
            Mode::Solve => Vec::new(),
            Mode::Watch => self.replay.iter().flat_map(|replay| &replay.snapshot().traced).copied().collect_vec(),
            Mode::Play => self.attempt.cycle.clone().unwrap_or_default(),
        }
    }

    fn has_table(&self, context: &Context) -> bool {
        context.mode == Mode::Watch
            && self.method == Method::Greedy
            && self.roster().people() <= table::MOST_PEOPLE
            && context.shows(Part::Answer)
            && context.shows(Part::Legend)
    }

    /// The room for greedy's table or the columns at the side, and for the network. They are the same room while
    /// the table stands in the network's place.
    fn rooms(&self, context: &Context) -> (Option<Rect>, Rect) {
        let view = context.view.cut_top(context.view.height - if context.buttons { BUTTONS_HEIGHT } else { 0.0 }).0;
        if self.shows_both(context.mode) {
            let (network, columns) = match view.width > view.height {
                true => view.cut_left(0.58 * view.width),
                false => view.cut_top(0.5 * view.height),
            };
            return (Some(columns), network);
        }
        if !self.has_table(context) {
            return (None, view);
        }
        let [width, height] = table::wanted_size(self.roster());
        let (table, network) = match view.width > 1.1 * view.height {
            true => view.cut_left(width.min(view.width / 2.0)),
            false => view.cut_top(height.min(view.height / 2.0)),
        };
        let has_room = table.width >= width.min(280.0) && table.height >= height.min(220.0);
        if has_room && roomy_size(self.roster(), network) >= 14.0 {
            return (Some(table), network);
        }
        // They take turns, so that each step has the one that it is about.
        let phase = self.replay.as_ref().map(|replay| replay.step().phase());
        (matches!(phase, Some(Phase::Table | Phase::Order)).then_some(view), view)
    }

    /// Whether some names may find no room. It does not depend on the step, so the page's buttons stay as they are.
    pub(super) fn is_crowded(&self, context: &Context) -> bool {
        self.roster().people() > SMALL_ROSTER || roomy_size(self.roster(), self.rooms(context).1) < 22.0
    }

    /// Whether there are few enough names to show them all, but only if the rest of the picture gives way.
    fn names_need_room(&self, context: &Context) -> bool {
        self.roster().people() <= SMALL_ROSTER && roomy_size(self.roster(), self.rooms(context).1) < 17.0
    }

    /// How much wider than its layout the network is drawn. Names run across, so a crowd takes any spare width.
    pub(super) fn stretch(&self, context: &Context) -> f32 {
        let is_free = !self.shows_columns(context.mode) && self.settings.get("positions").is_none();
        if !is_free || !self.names_need_room(context) {
            return 1.0;
        }
        let (window, bounds) = (window(self.rooms(context).1, context), self.positions.drawing(false).bounds);
        let scale = (window.height / (bounds.height + 2.0 * MARGIN)).min(LARGEST_FIT as f32).max(1.0);
        let wanted = (0.96 * window.width / scale - 2.0 * MARGIN) / bounds.width.max(GAP);
        // In steps, so that a small edit seldom moves everyone.
        (5.0 * wanted).floor().clamp(5.0, 12.0) / 5.0
    }

    /// Where everyone is on the canvas. Lines must follow their ends, so people glide here and not in the scene.
    fn canvas_points(&mut self, frame: &Frame) -> Vec<Point> {
        let (view, in_columns) = (frame.context.view, self.shows_columns(frame.context.mode));
        let (drawing, stretch) = (self.positions.drawing(in_columns), self.stretch(&frame.context));
        let mut points: Vec<Point> =
            drawing.points.iter().map(|&[x, y]| frame.lens.to_screen((x * stretch).into(), y.into())).collect_vec();
        // Zooming only stretches the columns, so that both stay in view with room for their names.
        for (point, [x, _]) in points.iter_mut().zip(&drawing.points).filter(|_| in_columns) {
            point.x = view.centre().x + column_offset(*x, view);
        }
        if frame.context.mode == Mode::Solve && frame.motion < 1.0 && points.len() <= MOST_GLIDING {
            for (point, from) in points.iter_mut().zip(&self.positions.glide_from) {
                *point = from.map_or(*point, |from| from.towards(*point, frame.motion));
            }
        }
        if !frame.figure {
            self.positions.drawn = points.iter().copied().map(Some).collect_vec();
        }
        points
    }
}
