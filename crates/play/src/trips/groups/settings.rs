//! The settings that ask for groups. They name people, so that a rule outlives an edit of the roster.

use triptych_core::trips::plan::{FEWEST_TRIPS, Rules, Seats};
use triptych_core::trips::{Pair, Roster};
use triptych_core::{CollectVec, Message, Result, msg};
use triptych_roster::{Compose, json_scalars, json_string};

use crate::Settings;
use crate::settings::{items, mismatch};

pub const SETTINGS: [&str; 5] = ["trips", "seats", "together", "pinned", "trip-names"];

#[derive(Clone, PartialEq)]
pub struct GroupRules {
    /// With the roster's own pairs to keep together. Both lists are sorted, and have no repeats.
    pub hard: Rules,
    names: Vec<String>,
    /// The pairs to keep together, and the pins, as the settings have them.
    pub together: Vec<[String; 2]>,
    pub pinned: Vec<(String, u32)>,
    /// Those whose rules are not used, because they or their group do not exist.
    pub unused: Vec<String>,
}

pub fn sorted([a, b]: Pair) -> Pair {
    [a.min(b), a.max(b)]
}

impl GroupRules {
    /// `None` if neither the settings nor the roster's own pairs to keep `together` ask for groups.
    pub fn read(settings: &Settings, roster: &Roster, together: &[Pair], compose: Compose) -> Result<Option<Self>> {
        let list = |name, width, rule: Message| {
            let text = settings.get(name).unwrap_or("[]");
            json_scalars(text, width).ok_or_else(|| mismatch(rule, text))
        };
        let pairs = |name, rule| list(name, Some(2), rule).map(|all| all.as_chunks::<2>().0.to_vec());
        let number = |text: &str, rule: Message| text.trim().parse::<u32>().map_err(|_| mismatch(rule, text));
        let pin = |[name, trip]: [String; 2]| Ok((name, number(&trip, msg!("groups-must-be-pinned"))?));
        let seats = items(settings.get("seats").unwrap_or("")).map(|text| number(text, msg!("groups-must-be-seats")));
        let trips = settings.get("trips").map(|text| number(text, msg!("groups-must-be-count"))).transpose()?;
        let mut rules = GroupRules {
            hard: Rules::even(trips.unwrap_or(FEWEST_TRIPS)),
            names: list("trip-names", None, msg!("groups-must-be-names"))?,
            together: pairs("together", msg!("groups-must-be-together"))?,
            pinned: pairs("pinned", msg!("groups-must-be-pinned"))?.into_iter().map(pin).collect::<Result<_>>()?,
            unused: Vec::new(),
        };
        rules.hard.seats = match seats.collect::<Result<Vec<_>>>()?[..] {
            [] => Seats::Even,
            [all] => Seats::All(all),
            ref each => Seats::Each(each.to_vec()),
        };
        let has_rules = !(together.is_empty() && rules.together.is_empty() && rules.pinned.is_empty());
        if trips.is_none() && rules.hard.seats == Seats::Even && !has_rules {
            return Ok(None);
        }
        rules.resolve(roster, together, compose);
        rules.hard.validate(roster)?;
        Ok(Some(rules))
    }

    fn resolve(&mut self, roster: &Roster, own: &[Pair], compose: Compose) {
        let Rules { trips, together, pinned, .. } = &mut self.hard;
        let mut find = |name: &String, is_usable: bool| {
            let person = roster.find(name).or_else(|| roster.find(&compose(name))).filter(|_| is_usable);
            self.unused.extend(person.is_none().then(|| name.clone()));
            person
        };
        let named = self.together.iter().filter_map(|[a, b]| find(a, true).zip(find(b, true)));
        *together = named.map(Pair::from).chain(own.iter().copied()).map(sorted).filter(|[a, b]| a != b).collect_vec();
        let mut pins =
            self.pinned.iter().filter_map(|(name, trip)| Some([find(name, trip < trips)?, *trip])).collect_vec();
        for pairs in [&mut *together, &mut pins] {
            triptych_core::sort::pairs(pairs);
            pairs.dedup();
        }
        *pinned = pins.into_iter().map(Into::into).collect_vec();
    }

    pub fn title(&self, trip: u32) -> Message {
        match self.names.get(trip as usize).filter(|name| !name.trim().is_empty()) {
            Some(name) => msg!("groups-name", name = name.as_str()),
            None => msg!("groups-numbered", number = trip + 1),
        }
    }

    /// The rules that are in use, the roster's own among them, as the settings of a state.
    pub fn store(&self, roster: &Roster, fields: &mut Settings) {
        let Rules { trips, seats, together, pinned } = &self.hard;
        let seats = match seats {
            Seats::Even => None,
            Seats::All(all) => Some(all.to_string()),
            Seats::Each(each) => json_list(&mut each.iter().map(u32::to_string)),
        };
        let name = |person| roster.name(person).to_owned();
        let together = together.iter().map(|pair| pair.map(name)).collect_vec();
        let pinned = pinned.iter().map(|&(person, trip)| (name(person), trip)).collect_vec();
        let names = json_list(&mut self.names.iter().map(|name| json_string(name)));
        let values = [Some(trips.to_string()), seats, write_together(&together), write_pinned(&pinned), names];
        SETTINGS.into_iter().zip(values).for_each(|(name, value)| fields.set(name, value.as_deref()));
    }
}

/// `None` for no items.
fn json_list(items: &mut dyn Iterator<Item = String>) -> Option<String> {
    let items = items.collect_vec();
    (!items.is_empty()).then(|| format!("[{}]", items.join(",")))
}

pub fn write_together(pairs: &[[String; 2]]) -> Option<String> {
    json_list(&mut pairs.iter().map(|[a, b]| format!("[{},{}]", json_string(a), json_string(b))))
}

pub fn write_pinned(pins: &[(String, u32)]) -> Option<String> {
    json_list(&mut pins.iter().map(|(name, trip)| format!("[{},{trip}]", json_string(name))))
}
