//! For a roster that is too large to draw: the size of each trip, or the odd cycle alone.

use triptych_core::trips::repair::Plan;
use triptych_core::trips::{Graph, Person, RosterBuilder};
use triptych_core::{CollectVec, msg};
use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

use super::annotations::Annotations;
use super::network::Network;
use super::{KEY_HEIGHT, marks};
use crate::puzzle::{Context, Mode};
use crate::trips::{Seat, Trips, layout};

pub fn draw(trips: &Trips, context: &Context, scene: &mut Scene) {
    let roster = trips.roster();
    let (room, foot) = scene.view.cut_top(scene.view.height - 32.0);
    scene.description =
        context.text(&msg!("trips-too-large-to-draw", people = roster.people(), pairs = roster.pairs().len()));
    scene.text(Text::new(&scene.description, foot.centre(), 12.5).fitted(foot.width - 16.0), Role::Muted);
    match trips.plan() {
        _ if trips.own_split().is_some() || trips.hides_answer(context.mode) => {}
        Some(plan) => bars(trips, plan, room, context, scene),
        None if trips.groups.is_some() => {}
        None => ring(trips, trips.answer.odd_cycle(), room, context, scene),
    }
}

/// A bar for each list, as far as there is room.
fn bars(trips: &Trips, plan: &Plan, room: Rect, context: &Context, scene: &mut Scene) {
    const PITCH: f32 = 48.0;
    let home = (!plan.home.is_empty()).then_some((Seat::Home, &plan.home));
    let lists = home.into_iter().chain((0..).map(Seat::Trip).zip(&plan.trips));
    let sizes = lists.map(|(seat, people)| (seat, people.len())).take((room.height / PITCH) as usize).collect_vec();
    let largest = sizes.iter().fold(1, |most, &(_, size)| most.max(size));
    let area = Rect::around(room.centre(), (room.width - 64.0).clamp(0.0, 480.0), PITCH * sizes.len() as f32);
    for (row, (seat, size)) in sizes.into_iter().enumerate() {
        let at = Point::new(area.x, area.y + PITCH * row as f32 + 10.0);
        let words = context.text(&msg!("trips-list-size", title = trips.title(seat, Mode::Solve), count = size));
        let role = if let Seat::Trip(trip) = seat { Role::Series(trip as u8) } else { Role::Alert };
        marks::person(seat, at + Point::new(7.0, 0.0), 7.0, scene);
        scene.text(
            Text::new(words, at + Point::new(22.0, 0.0), 15.0).aligned(Align::Start).fitted(area.width),
            Role::Ink,
        );
        scene.rect(
            Rect::new(at.x, at.y + 14.0, (area.width * size as f32 / largest as f32).max(2.0), 10.0),
            2.0,
            Paint::fill(role),
        );
    }
}

/// The cycle as a small roster of its own. The middle of a long one is drawn as one stand-in.
fn ring(trips: &Trips, cycle: &[Person], room: Rect, context: &Context, scene: &mut Scene) {
    const EACH_END: usize = 10;
    let roster = trips.roster();
    let mut names: Vec<String> =
        cycle.iter().take(2 * EACH_END + 1).map(|&person| roster.name(person).into()).collect_vec();
    let is_cut = cycle.len() > names.len();
    if is_cut {
        names.truncate(EACH_END);
        names.push(context.text(&msg!("list-more", count = cycle.len() - 2 * EACH_END)));
        names.extend(cycle[cycle.len() - EACH_END..].iter().map(|&person| roster.name(person).into()));
    }
    let mut builder = RosterBuilder::default();
    let members: Vec<Person> = names.iter().filter_map(|name| builder.person(name).ok()).collect_vec();
    let joined = members.iter().zip(members.iter().cycle().skip(1)).try_for_each(|(&a, &b)| builder.pair(a, b));
    let Ok(small) = joined.map(|()| builder.finish()) else { return };

    let (graph, centre) = (Graph::of(&small), room.cut_top(KEY_HEIGHT).1.centre());
    let radius = (0.36 * (room.height - KEY_HEIGHT)).min(0.3 * room.width).min(40.0 * members.len() as f32);
    let corners = layout::polygon(small.people(), 0.0, radius).into_iter();
    let points: Vec<Point> = corners.map(|[x, y]| centre + Point::new(x, y)).collect_vec();
    let mut annotations = Annotations::new(trips, vec![Seat::Unplaced; points.len()], members, context);
    annotations.close_cycle();
    if is_cut {
        annotations.seats[annotations.cycle[EACH_END] as usize] = Seat::Unplaced;
    }
    let network = Network::new(&small, &graph, &points, &annotations, 5.0 * radius / points.len() as f32, false);
    let taken = network.draw(room, scene);
    network.draw_names(room, &taken, None, scene);
}
