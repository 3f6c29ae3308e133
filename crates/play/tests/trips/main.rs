//! The two trips through a session, as the element uses it.

mod answers;
#[path = "../common/mod.rs"]
mod common;
mod editing;
mod following;
mod groups;
mod names;
mod pictures;
mod playing;
mod states;
mod tables;
#[path = "../common/words.rs"]
mod words;

use common::changes;
use triptych_core::Rng;
use triptych_core::trips::{Person, Roster};
use triptych_english::english;
use triptych_play::Command;
use triptych_play::trips::TripCommand::*;
use triptych_play::trips::TripPanel;
use triptych_play::{Kind, Panel, Session};
use triptych_roster::{Reading, read_roster};
use triptych_scene::{Point, Shape, Spot, Text};

const METHODS: [&str; 5] = ["greedy", "backtracking", "propagation", "bfs", "dfs"];
const FIVE_RING: &str = "Ann-Bob Bob-Cy Cy-Dee Dee-Eve Eve-Ann Eve-Fay";

fn as_it_is(name: &str) -> String {
    name.into()
}

fn on_canvas(mut session: Session) -> Session {
    session.set_canvas(760.0, 460.0, true, false);
    session
}

fn session(pairs: &str, settings: &[(&str, &str)]) -> Session {
    let mut session = on_canvas(Session::new(Kind::Trips, as_it_is, english));
    let changes: Vec<_> =
        settings.iter().chain(&[("pairs", pairs)]).map(|&(name, value)| (name, Some(value))).collect();
    session.configure(&changes).unwrap();
    session
}

fn reopened(session: &Session) -> Session {
    on_canvas(Session::open(&session.state(), as_it_is, english).unwrap())
}

fn panel(session: &mut Session) -> TripPanel {
    let Panel::Trips(panel) = session.view().panel else { panic!("another puzzle's panel") };
    *panel
}

fn lists(session: &mut Session) -> Vec<String> {
    panel(session).lists.into_iter().map(|list| list.names.join(", ")).collect()
}

fn text_of(session: &mut Session) -> String {
    changes(session).into_iter().find(|&(name, _)| name == "pairs").unwrap().1.unwrap().into()
}

fn settle(session: &mut Session) {
    while !session.advance(20_000) {}
}

fn read(text: &str) -> Roster {
    read_roster(text, &Reading::default(), as_it_is).unwrap().roster
}

fn place_of(session: &mut Session, person: Person) -> Point {
    session.scene().targets.area(Spot::new(0, person, 0)).unwrap().centre()
}

fn tap(session: &mut Session, at: Point) {
    session.pointer_down(at, false);
    session.pointer_up(at);
    session.pointer_gone();
}

fn tap_people(session: &mut Session, people: &[Person]) {
    for &person in people {
        let at = place_of(session, person);
        tap(session, at);
    }
}

fn texts(session: &mut Session) -> Vec<Text> {
    let shapes = session.scene().items.iter().map(|item| &item.shape);
    shapes.filter_map(|shape| if let Shape::Text(text) = shape { Some(text.clone()) } else { None }).collect()
}

/// People `p0`, `p1` and so on, in that order, with about `pairs` pairs.
fn random_text(people: u32, pairs: u32, rng: &mut Rng) -> String {
    let alone = (0..people).map(|person| format!("p{person}\n")).collect::<String>();
    (0..pairs).fold(alone, |text, _| text + &format!("p{}, p{}\n", rng.below(people), rng.below(people)))
}

/// Seeded rosters of 1 to `most` people, sparse enough that many have a split.
fn small_rosters(count: u64, most: u32) -> impl Iterator<Item = (String, Rng)> {
    (0..count).map(move |seed| {
        let mut rng = Rng::new(seed);
        let people = rng.between(1, most);
        let pairs = rng.below(2 * people);
        (random_text(people, pairs, &mut rng), rng)
    })
}
