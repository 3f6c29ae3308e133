//! A roster on its way in, and its people on their way out.

use js_sys::{Array, JsString, Number};
use serde::Serialize;
use triptych_core::trips::{Pair, Person, Roster, RosterBuilder};
use triptych_core::{Argument, CollectVec, Error, Message, Result, limits, msg};
use triptych_roster::{Parsed, Reading, notes_on, wording};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use super::reading::{bytes_in, parse, reading};
use crate::args::{self, Options};
use crate::wire;

/// An answer in which each person is an index into `people`. The facade puts the people in.
#[derive(Serialize, TS)]
pub struct Indexed<Content> {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[ts(type = "(string | number)[]")]
    people: Array,
    notes: Vec<Message>,
    answer: Content,
}

/// A roster in any of the forms that the API takes.
pub struct Input {
    pub roster: Roster,
    notes: Vec<Message>,
    /// Each person as first given, if the roster came in arrays.
    given: Option<Array>,
}

impl From<Roster> for Input {
    fn from(roster: Roster) -> Self {
        Input { roster, notes: Vec::new(), given: None }
    }
}

impl Input {
    pub fn of(Parsed { roster, notes, .. }: Parsed, wanted: &Reading) -> Self {
        Input {
            roster,
            notes: notes.iter().map(|note| wording::note_with_options(note, wanted)).collect_vec(),
            given: None,
        }
    }

    /// Refuses rules to keep together, which only a plan can honour.
    pub fn new(source: &JsValue, options: &Options) -> Result<Self> {
        match Input::with_together(source, options)? {
            (input, together) if together.is_empty() => Ok(input),
            (Input { roster, .. }, together) => {
                let [first, second] = together[0].map(|person| Argument::quoted(roster.name(person)));
                Err(Error::invalid(msg!("trips-has-together", first, second)))
            }
        }
    }

    /// The roster, and its pairs to keep together.
    pub fn with_together(source: &JsValue, options: &Options) -> Result<(Self, Vec<Pair>)> {
        // Arrays need no reading, but a mistyped one is still refused.
        let wanted = reading(options)?;
        if source.is_string() || bytes_in(source).is_some() {
            let mut parsed = parse(source, &wanted)?;
            let together = std::mem::take(&mut parsed.together);
            Ok((Input::of(parsed, &wanted), together))
        } else if args::is_array(source) {
            Input::gather(&JsValue::UNDEFINED, source, &JsValue::UNDEFINED)
        } else if source.is_object() && js_sys::Reflect::has(source, &"pairs".into()) == Ok(true) {
            // The result of `parseRoster` is a roster too.
            let lists = Options::new(source, "roster", &["people", "pairs", "together", "reading", "notes"])?;
            Input::gather(&lists.get("people"), &lists.get("pairs"), &lists.get("together"))
        } else {
            Err(args::mismatch(source, msg!("trips-must-be-roster")))
        }
    }

    fn gather(people: &JsValue, pairs: &JsValue, together: &JsValue) -> Result<(Self, Vec<Pair>)> {
        let mut builder = RosterBuilder::default();
        let (given, mut count) = (Array::new(), 0);
        let mut add = |value: &JsValue, place: &dyn Fn() -> String| -> Result<Person> {
            let person = builder.person(&name_of(value, place)?)?;
            if person == count {
                count = given.push(value);
            }
            Ok(person)
        };
        if !people.is_undefined() {
            for (at, value) in args::array(people, "people", limits::PEOPLE)?.iter().enumerate() {
                add(&value, &|| format!("people[{at}]"))?;
            }
        }
        let pairs = pairs_in(pairs, "pairs", &mut add)?;
        let together = if together.is_undefined() { Vec::new() } else { pairs_in(together, "together", &mut add)? };
        let mut self_paired: Vec<Person> = pairs.iter().filter(|[a, b]| a == b).map(|pair| pair[0]).collect_vec();
        triptych_core::sort::numbers(&mut self_paired);
        self_paired.dedup();
        pairs.into_iter().try_for_each(|[a, b]| builder.pair(a, b))?;
        let roster = builder.finish();
        let notes = notes_on(&roster, &self_paired).iter().map(wording::note).collect_vec();
        Ok((Input { roster, notes, given: Some(given) }, together))
    }

    /// Everyone, as they were given.
    pub fn people(&self) -> Array {
        self.given.clone().unwrap_or_else(|| {
            // Decoding one long string and cutting it up is many times quicker than decoding each name.
            let names = || (0..self.roster.people()).map(|person| self.roster.name(person));
            // The glue's decoder may drop a byte order mark at the very start.
            let joined = JsString::from(std::iter::once(" ").chain(names()).collect::<String>());
            let people = Array::new();
            let mut start = 1;
            for name in names() {
                let end = start + name.encode_utf16().count() as u32;
                people.push(&joined.slice(start, end));
                start = end;
            }
            people
        })
    }

    pub fn indexed(&self, answer: impl Serialize) -> JsValue {
        wire::to_js(&Indexed { people: self.people(), notes: self.notes.clone(), answer })
    }

    /// One person as they were given.
    pub fn person(&self, person: Person) -> JsValue {
        self.given.as_ref().map_or_else(|| self.roster.name(person).into(), |given| given.get(person))
    }

    /// Looks a name up as it stands, and then as a reader would have stored it.
    pub fn find(&self, name: &str) -> Option<Person> {
        self.roster.find(name).or_else(|| self.roster.find(&wire::compose(name)))
    }
}

/// Turns a value into a person. The second argument says where the value stood, if it is refused.
type FindPerson<'a> = dyn FnMut(&JsValue, &dyn Fn() -> String) -> Result<Person> + 'a;

/// An array of pairs of people, which the API calls `name`.
pub fn pairs_in(value: &JsValue, name: &str, person: &mut FindPerson) -> Result<Vec<Pair>> {
    let read = |(at, pair): (usize, JsValue)| {
        let Some([a, b]) = args::tuple(&pair) else {
            return Err(args::mismatch(&pair, msg!("trips-must-be-pair", name = format!("{name}[{at}]"))));
        };
        Ok([person(&a, &|| format!("{name}[{at}][0]"))?, person(&b, &|| format!("{name}[{at}][1]"))?])
    };
    args::array(value, name, limits::PAIRS)?.iter().enumerate().map(read).collect()
}

/// What a person is called: `1` and `"1"` are one name. `place` says where the value stood, if it is refused.
pub fn name_of(value: &JsValue, place: &dyn Fn() -> String) -> Result<String> {
    let name = match value.as_f64() {
        Some(number) if f64::from(number as u32) == number => Some((number as u32).to_string()),
        Some(number) if number.is_finite() => {
            value.unchecked_ref::<Number>().to_string_with_radix(10).ok().map(String::from)
        }
        _ if value.is_string() => Some(args::text(value, "")?),
        _ => None,
    };
    match name.filter(|name| !name.is_empty()) {
        None => Err(args::mismatch(value, msg!("trips-must-be-person", name = place()))),
        // Copying replaces half a surrogate pair, which could make two people one.
        Some(name) if name.contains(char::REPLACEMENT_CHARACTER) && *value != name => {
            Err(Error::invalid(msg!("trips-half-character", name = place())))
        }
        Some(name) => Ok(name),
    }
}
