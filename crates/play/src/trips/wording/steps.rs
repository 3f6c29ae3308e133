//! A message, a phase and a line of pseudocode for each step of the five methods.

use triptych_core::trips::steps::{Method, Phase, TripStep};
use triptych_core::trips::{Graph, Roster, Trip};
use triptych_core::{Argument, Message, msg};

use super::{name, names, reasons};
use crate::NarratedStep;

pub fn method_title(method: Method) -> Message {
    method_messages(method).0
}

pub fn pseudocode(method: Method) -> Message {
    method_messages(method).1
}

/// The title, the pseudocode and the idea.
fn method_messages(method: Method) -> (Message, Message, Message) {
    match method {
        Method::Greedy => (msg!("trips-method-greedy"), msg!("trips-code-greedy"), msg!("trips-step-greedy")),
        Method::Backtracking => {
            (msg!("trips-method-backtracking"), msg!("trips-code-backtracking"), msg!("trips-step-backtracking"))
        }
        Method::Propagation => {
            (msg!("trips-method-propagation"), msg!("trips-code-propagation"), msg!("trips-step-propagation"))
        }
        Method::Bfs => (msg!("trips-method-bfs"), msg!("trips-code-bfs"), msg!("trips-step-bfs")),
        Method::Dfs => (msg!("trips-method-dfs"), msg!("trips-code-dfs"), msg!("trips-step-dfs")),
    }
}

pub fn phase_title(phase: Phase) -> Message {
    phase_name_and_title(phase).1
}

fn phase_name_and_title(phase: Phase) -> (&'static str, Message) {
    match phase {
        Phase::Begin => ("begin", msg!("trips-phase-begin")),
        Phase::Table => ("table", msg!("trips-phase-table")),
        Phase::Order => ("order", msg!("trips-phase-order")),
        Phase::Place => ("place", msg!("trips-phase-place")),
        Phase::Spread => ("spread", msg!("trips-phase-spread")),
        Phase::Trace => ("trace", msg!("trips-phase-trace")),
        Phase::Answer => ("answer", msg!("trips-phase-answer")),
    }
}

/// The line of [`pseudocode`], from 0, that `step` carries out. The first step, and stopping at the cap, have none.
pub fn code_line(method: Method, step: &TripStep) -> Option<usize> {
    use Method::{Backtracking, Greedy, Propagation};
    use TripStep::*;
    Some(match (method, step) {
        (_, Begin | Capped { .. }) => return None,
        (_, Row { .. }) | (Propagation, Sort { .. }) => 0,
        (_, Sort { .. }) | (Backtracking, Split { .. }) => 1,
        (Propagation, Start { .. }) => 2,
        (_, Start { .. }) => 1,
        (Propagation, Visit { .. }) | (Backtracking, Blocked { .. }) | (_, Leave { .. }) => 3,
        (_, Visit { .. }) => 2,
        (Backtracking, Place { .. }) | (_, Blocked { .. } | Force { .. }) => 4,
        (Propagation, Clash { .. }) | (_, Place { .. } | Undo { .. } | Agree { .. }) => 5,
        (Propagation, Trace { .. }) | (_, Stuck { .. } | Clash { .. }) => 6,
        (Backtracking | Propagation, OddCycle { .. }) | (Greedy, Split { .. }) | (_, Exhausted | Trace { .. }) => 7,
        (Propagation, Split { .. }) | (_, OddCycle { .. }) => 8,
        (_, Split { .. }) => 9,
    })
}

/// `graph` is that of `roster`; a run or a replay lends it.
pub fn narrate(roster: &Roster, graph: &Graph, method: Method, step: TripStep) -> NarratedStep<TripStep> {
    NarratedStep { phase: phase_name_and_title(step.phase()).0, message: message(roster, graph, method, &step), step }
}

fn message(roster: &Roster, graph: &Graph, method: Method, step: &TripStep) -> Message {
    let (person, other, co_workers) = match step.focus() {
        Some((own, other)) => {
            (name(roster, own), other.map(|other| name(roster, other)).unwrap_or_default(), graph.co_workers(own))
        }
        None => Default::default(),
    };
    let others = || names(roster, co_workers);
    let called = |trip| super::trip(roster, trip);
    match *step {
        TripStep::Begin => msg!("trips-step-begin", people = roster.people(), pairs = roster.pairs().len())
            .then(method_messages(method).2),
        TripStep::Row { companions, .. } => msg!("trips-step-row", person, others = others(), companions),
        TripStep::Sort { ref order } if method == Method::Greedy => {
            msg!("trips-step-sort-companions", order = names(roster, order))
        }
        TripStep::Sort { ref order } => msg!("trips-step-sort-degree", order = names(roster, order)),
        TripStep::Place { trip, .. } => msg!("trips-step-place", person, trip = called(trip)),
        TripStep::Blocked { trip, .. } => msg!("trips-step-blocked", person, other, trip = called(trip)),
        TripStep::Undo { person: own, trip } => {
            msg!("trips-step-undo", next = name(roster, own + 1), person, trip = called(trip))
        }
        TripStep::Exhausted => msg!("trips-step-exhausted", person = name(roster, 0)),
        TripStep::Start { group, .. } => {
            let start =
                msg!("trips-step-start", person, trip = called(Trip::First), method = Argument::Keyword(method.name()));
            if group == 0 { start } else { msg!("trips-step-component-done").then(start) }
        }
        TripStep::Visit { .. } if co_workers.is_empty() => msg!("trips-step-visit-alone", person),
        TripStep::Visit { .. } if method == Method::Bfs => msg!("trips-step-dequeue", person, others = others()),
        TripStep::Visit { trip, .. } => {
            msg!("trips-step-visit", person, trip = called(trip), away = called(trip.other()), others = others())
        }
        TripStep::Force { trip, .. } => {
            msg!("trips-step-force", person, other, trip = called(trip), method = Argument::Keyword(method.name()))
        }
        TripStep::Agree { .. } => msg!("trips-step-agree", person, other),
        TripStep::Leave { .. } => msg!("trips-step-leave", person),
        TripStep::Clash { trip, .. } => msg!("trips-step-clash", person, other, trip = called(trip)),
        TripStep::Trace { meet, .. } => {
            msg!("trips-step-trace", person, other).then_some(meet.then(|| msg!("trips-step-joined")))
        }
        TripStep::Split { ref trips } => {
            let [trip, away] = super::both_trips(roster);
            msg!("trips-step-split", trip, away, first = names(roster, &trips[0]), second = names(roster, &trips[1]))
        }
        TripStep::OddCycle { ref cycle } => match method {
            Method::Backtracking => msg!("trips-step-cycle-shows-why").then(reasons::odd_cycle(roster, cycle)),
            _ => msg!("trips-step-no-split").then(reasons::odd_cycle(roster, cycle)),
        },
        TripStep::Stuck { split_exists, .. } => {
            msg!("trips-step-stuck", person).then(msg!("trips-step-stuck-truth", exists = split_exists))
        }
        TripStep::Capped { undos, split_exists } => msg!("trips-step-capped", undos, exists = split_exists),
    }
}
