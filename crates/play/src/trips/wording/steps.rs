//! The five methods in words: a sentence for each step, and the line of pseudocode that it carries out.

use triptych_core::phrase::{count, number};
use triptych_core::trips::steps::{Method, Phase, TripStep};
use triptych_core::trips::{Graph, Person, Roster, Trip};

use super::{name, names, reasons, trip_name};
use crate::NarratedStep;

pub fn method_title(method: Method) -> &'static str {
    match method {
        Method::Greedy => "Greedy",
        Method::Backtracking => "Backtracking",
        Method::Propagation => "Propagation",
        Method::Bfs => "Breadth-first search",
        Method::Dfs => "Depth-first search",
    }
}

pub fn phase_title(phase: Phase) -> &'static str {
    phase_words(phase).1
}

/// The stable name, and the title.
fn phase_words(phase: Phase) -> (&'static str, &'static str) {
    match phase {
        Phase::Begin => ("begin", "The plan"),
        Phase::Table => ("table", "Who may travel together"),
        Phase::Order => ("order", "Sort the people"),
        Phase::Place => ("place", "Fill the trips"),
        Phase::Spread => ("spread", "Spread through a group"),
        Phase::Trace => ("trace", "Trace the clash"),
        Phase::Answer => ("answer", "The outcome"),
    }
}

/// At most 10 lines of at most 32 characters. Leading spaces are the indent.
pub fn pseudocode(method: Method) -> &'static [&'static str] {
    match method {
        Method::Greedy => &[
            "table: who may travel together",
            "sort by fewest companions",
            "for each person P, in order:",
            "  for each trip T:",
            "    co-worker of P on T: skip T",
            "    else put P on T; next P",
            "  if P has no trip: give up",
            "return the two trips",
        ],
        Method::Backtracking => &[
            "place(P):",
            "  nobody left: return two trips",
            "  for each trip T:",
            "    co-worker of P on T: skip T",
            "    put P on T; place(next)",
            "    if that fails: take P off T",
            "  fail",
            "if place(first) fails: no split",
        ],
        Method::Propagation => &[
            "sort people by most co-workers",
            "for each unplaced person S:",
            "  put S on the first trip",
            "  for each newly placed P:",
            "    force co-workers opposite P",
            "    one is on P's trip: clash",
            "      trace both back to meet",
            "      return that odd cycle",
            "return the two trips",
        ],
        Method::Bfs => &[
            "for each unplaced person S:",
            "  put S on first trip; queue S",
            "  while queue has a P: take P",
            "    for each co-worker Q of P:",
            "      unplaced: opposite; queue",
            "      opposite P: fine",
            "      on P's trip: clash",
            "        trace both back to meet",
            "        return that odd cycle",
            "return the two trips",
        ],
        Method::Dfs => &[
            "for each unplaced person S:",
            "  put S on first trip; push S",
            "  while stack has a P on top:",
            "    no next co-worker Q: pop P",
            "    Q unplaced: opposite; push",
            "    Q opposite P: fine",
            "    Q on P's trip: clash",
            "      trace both back to meet",
            "      return that odd cycle",
            "return the two trips",
        ],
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
pub fn tell(roster: &Roster, graph: &Graph, method: Method, step: TripStep) -> NarratedStep<TripStep> {
    NarratedStep { phase: phase_words(step.phase()).0, message: sentence(roster, graph, method, &step).into(), step }
}

fn sentence(roster: &Roster, graph: &Graph, method: Method, step: &TripStep) -> String {
    let (who, co_worker) = match step.focus() {
        Some((person, other)) => (name(roster, person), other.map(|other| name(roster, other)).unwrap_or_default()),
        None => Default::default(),
    };
    let co_workers = |person: Person| count(graph.co_workers(person).len(), "co-worker", "co-workers");
    let joins = match method {
        Method::Bfs => ", and joins the queue",
        Method::Dfs => ", and onto the stack",
        _ => "",
    };
    match *step {
        TripStep::Begin => format!(
            "There {} to place, and {} to keep apart. {}",
            if roster.people() == 1 {
                "is 1 person".into()
            } else {
                format!("are {} people", number(roster.people().into()))
            },
            count(roster.pairs().len(), "pair", "pairs"),
            plan(method)
        ),
        TripStep::Row { person, companions } => format!(
            "{who} has worked with {}, and so has {}.",
            names(roster, graph.co_workers(person)),
            count(companions as usize, "possible companion", "possible companions")
        ),
        TripStep::Sort { ref order } => {
            let key = if method == Method::Greedy { "fewest possible companions" } else { "most co-workers" };
            format!("Those with the {key} come first: {}.", names(roster, order))
        }
        TripStep::Place { trip, .. } => {
            format!("{who} goes on {}, which holds none of their co-workers.", trip_name(trip))
        }
        TripStep::Blocked { trip, .. } => {
            format!("{who} cannot go on {}: their co-worker {co_worker} is on it.", trip_name(trip))
        }
        TripStep::Undo { person, trip } => format!(
            "{} has no trip left to try, so go back and take {who} off {}.",
            name(roster, person + 1),
            trip_name(trip)
        ),
        TripStep::Exhausted => format!(
            "{} has now been tried on both trips, and every way on from there failed. There is no split.",
            name(roster, 0)
        ),
        TripStep::Start { person, group } => {
            let opening = if group == 0 { "Start" } else { "That group is done. Start a new one" };
            let most = match method {
                Method::Propagation => format!(" ({}; nobody unplaced has more)", co_workers(person)),
                _ => String::new(),
            };
            format!("{opening} with {who}{most}. Either trip would do, so {who} goes on the first{joins}.")
        }
        TripStep::Visit { person, trip } => match (method, graph.co_workers(person)) {
            (_, []) => format!("It is the turn of {who}, who has no co-workers and so forces nobody."),
            (Method::Bfs, others) => {
                format!(
                    "Take {who} from the front of the queue, and look at who worked with them: {}.",
                    names(roster, others)
                )
            }
            (_, others) => {
                let (here, there) = (trip_name(trip), trip_name(trip.other()));
                format!("{who} is on {here}, so their co-workers belong on {there}: {}.", names(roster, others))
            }
        },
        TripStep::Force { trip, .. } => {
            format!("{who} has worked with {co_worker}, so {who} goes on {}{joins}.", trip_name(trip))
        }
        TripStep::Agree { .. } => format!("{who} and {co_worker} are on different trips already, as they should be."),
        TripStep::Leave { .. } => format!("{who} has no more co-workers to look at, and comes off the stack."),
        TripStep::Clash { trip, .. } => {
            format!("A clash: {who} and {co_worker} have worked together, but both are on {}.", trip_name(trip))
        }
        TripStep::Trace { meet, .. } => {
            let end = if meet { ", which joins up the two who clash" } else { "" };
            format!("Trace back: {who} was placed because of {co_worker}{end}.")
        }
        TripStep::Split { ref trips } => {
            let [first, second] = Trip::BOTH.map(|trip| names(roster, &trips[trip.index()]));
            format!("Everyone is placed, with no clash. The first trip takes {first}; the second takes {second}.")
        }
        TripStep::OddCycle { ref cycle } => {
            let opening = match method {
                Method::Backtracking => "Backtracking does not show why, but an odd cycle does.",
                _ => "There is no split.",
            };
            format!("{opening} {}", reasons::odd_cycle(roster, cycle))
        }
        TripStep::Stuck { split_exists, .. } => {
            let truth = match split_exists {
                true => "Yet a split exists: an earlier choice was unlucky, and this method never goes back.",
                false => "This roster has no split, but getting stuck does not prove that.",
            };
            format!("Both trips hold a co-worker of {who}, so the greedy method is stuck. {truth}")
        }
        TripStep::Capped { undos, split_exists } => format!(
            "Backtracking stops here, at its cap of {} undos, with no answer. The searches soon find {}.",
            number(undos.into()),
            if split_exists { "a split" } else { "that there is no split" }
        ),
    }
}

fn plan(method: Method) -> &'static str {
    match method {
        Method::Greedy => {
            "Take the hardest to place first, and never go back. This can get stuck although a split exists."
        }
        Method::Backtracking => "Place each person in turn, and at a dead end undo the latest choice.",
        Method::Propagation => "Placing one person forces their co-workers onto the other trip, and so on.",
        Method::Bfs => "Spread out from one person, nearest first, with a queue of people to look at.",
        Method::Dfs => "Follow one chain of co-workers as far as it goes, with a stack to find the way back.",
    }
}
