//! The domino chain through a session, and with it all that sessions do alike.

#[path = "../common/mod.rs"]
mod common;
mod figures;
mod layout;
mod pictures;
mod playing;
mod settings;
mod walking;

use common::changes;
use triptych_core::Rng;
use triptych_core::dominoes::{Bone, Hand, Rules, Shape, Supply};
use triptych_english::english;
use triptych_play::Command;
use triptych_play::dominoes::fields;
use triptych_play::{HintView, Kind, Session};
use triptych_scene::Point;

fn on_canvas(mut session: Session) -> Session {
    session.set_canvas(860.0, 560.0, true, false);
    session
}

fn open(state: &str) -> Session {
    on_canvas(Session::open(state, str::to_owned, english).unwrap())
}

fn session(settings: &[(&str, &str)]) -> Session {
    let mut session = on_canvas(Session::new(Kind::Dominoes, str::to_owned, english));
    session.configure(&settings.iter().map(|&(name, value)| (name, Some(value))).collect::<Vec<_>>()).unwrap();
    session
}

/// The bridges of Königsberg, as a graph of places.
const BRIDGES: [(&str, &str); 4] = [
    ("bones", "0-3 0-3 2-3 2-3 1-3 0-1 1-2"),
    ("supply", "none"),
    ("show", "graph answer"),
    ("value-names", r#"{"0":"North","1":"East","2":"South","3":"Island"}"#),
];

/// Later settings win.
fn bridges(changes: &[(&str, &str)]) -> Session {
    session(&[&BRIDGES, changes].concat())
}

fn playing(hand: &Hand) -> Session {
    open(&Session::fresh_state(Kind::Dominoes, fields(hand)))
}

fn hint(session: &mut Session, grade: u8) -> HintView {
    session.ask_hint(grade).unwrap();
    while !session.advance(20_000) {}
    session.hint().unwrap()
}

/// The middle of the target whose name for a screen reader begins so.
fn place_of(session: &mut Session, name: &str) -> Point {
    session.scene();
    let [x, y, width, height] =
        session.accessible_targets().iter().find(|target| english(&target.name).starts_with(name)).unwrap().area;
    Point::new(x + width / 2.0, y + height / 2.0)
}

fn tap(session: &mut Session, name: &str) {
    let at = place_of(session, name);
    session.pointer_down(at, false);
    session.pointer_up(at);
}

/// Seeded hands of every density, shape and supply.
fn hands(count: u64, highest_set: u32) -> impl Iterator<Item = (Hand, Rng)> {
    (0..count).map(move |seed| {
        let mut rng = Rng::new(seed);
        let rules = Rules {
            max_pips: rng.between(1, highest_set) as u8,
            shape: [Shape::Row, Shape::Ring][rng.below(2) as usize],
            supply: if rng.below(4) == 0 { Supply::Unlimited } else { Supply::Set },
        };
        let mut bones: Vec<Bone> = rules.set().collect();
        rng.shuffle(&mut bones);
        bones.truncate(rng.between(1, bones.len() as u32) as usize);
        if rules.supply == Supply::Unlimited {
            bones.push(bones[0].turned());
        }
        (Hand::new(bones, rules).unwrap(), rng)
    })
}
