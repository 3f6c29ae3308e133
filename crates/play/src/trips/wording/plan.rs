//! Why the hard rules of a plan cannot be kept. The text is in `www/locales/en/plan.ftl`.

use triptych_core::trips::plan::{PlanEvidence, Rules, Seats};
use triptych_core::trips::{Person, Roster};
use triptych_core::{Argument, CollectVec, msg};

use super::{MOST_NAMED, name, names};
use crate::NarratedReason;

/// `trip_name` gives what a sentence calls the trip of each number.
pub fn plan_reason(
    roster: &Roster,
    rules: &Rules,
    evidence: PlanEvidence,
    trip_name: &dyn Fn(u32) -> Argument,
) -> NarratedReason<PlanEvidence> {
    let named = |people: &[Person]| names(roster, people);
    let message = match &evidence {
        &PlanEvidence::TooFewSeats { count, seats } => msg!("plan-too-few-seats", count, seats),
        PlanEvidence::PinnedApart { chain, trips } => {
            let [trip, other] = trips.map(trip_name);
            let [first, last] = [0, chain.len() - 1].map(|at| name(roster, chain[at]));
            match chain.len() {
                1 => msg!("plan-pinned-twice", person = first, trip, other),
                _ => msg!("plan-pinned-apart", first, last, trip, other, people = named(chain)),
            }
        }
        PlanEvidence::TooManyTogether { people, seats } => {
            msg!("plan-too-many-together", people = named(people), seats = *seats)
        }
        PlanEvidence::TooManyPinned { people, trip, seats } => {
            msg!("plan-too-many-pinned", people = named(people), trip = trip_name(*trip), seats = *seats)
        }
        PlanEvidence::NoPacking { parties, pinned } => {
            let pins = (0..).zip(pinned).filter(|(_, people)| !people.is_empty());
            let pins =
                pins.map(|(trip, people)| msg!("plan-rule-pinned", people = named(people), trip = trip_name(trip)));
            let together = parties.iter().map(|people| msg!("plan-rule-together", people = named(people)));
            let listed = Argument::list(pins.chain(together).collect_vec().into_iter(), MOST_NAMED);
            msg!("plan-no-packing", even = rules.seats == Seats::Even, rules = listed)
        }
    };
    NarratedReason { evidence, message }
}
