//! A roster on its way in, and its people on their way out.

use js_sys::{Array, JsString, Number, Uint8Array};
use serde::Serialize;
use triptych_core::trips::read::{Format, Parsed, decode, describe, read_roster};
use triptych_core::trips::{Person, Reading, Roster, RosterBuilder};
use triptych_core::{Error, Result, limits};
use ts_rs::TS;
use wasm_bindgen::prelude::*;

use crate::args::{self, Options};
use crate::wire::{self, Answer};

/// Options that hold a [`Reading`], and `others` besides.
pub fn reading_options<'a>(value: &'a JsValue, others: &[&str]) -> Result<Options<'a>> {
    Options::new(value, "the options", &[&["format", "header", "delimiter", "columns"], others].concat())
}

fn reading(options: &Options) -> Result<Reading> {
    let columns = |value: &JsValue, name: &str| {
        let [a, b] = args::tuple(value, name, "two column numbers, as in [0, 1]")?;
        Ok([args::at_most(&a, "A column", limits::TEXT_BYTES)?, args::at_most(&b, "A column", limits::TEXT_BYTES)?])
    };
    Ok(Reading {
        format: options.read("format", |value, name| args::choice(value, name, &Format::ALL))?,
        header: options.read("header", args::flag)?,
        delimiter: options.read("delimiter", args::text)?,
        columns: options.read("columns", columns)?,
    })
}

fn bytes_in(source: &JsValue) -> Option<&Uint8Array> {
    args::typed(source, "Uint8Array")
}

/// Reads text or a file's bytes. Their size is checked before they are copied in.
pub fn parse(source: &JsValue, options: &Options) -> Result<Parsed> {
    let reading = reading(options)?;
    if let Some(bytes) = bytes_in(source) {
        limits::within("The size of the file in bytes", bytes.length().into(), limits::TEXT_BYTES)?;
        read_roster(&decode(&bytes.to_vec())?, &reading, wire::compose)
    } else if source.is_string() {
        read_roster(&args::text(source, "The roster")?, &reading, wire::compose)
    } else {
        Err(args::mismatch(source, "The roster", "text, or a file's bytes in a Uint8Array"))
    }
}

/// The text in a file that is dropped on the page.
#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Answer<String> {
    Ok(decode(bytes)?.into_owned())
}

/// A reading in words, for a button that chooses it.
#[wasm_bindgen(js_name = describeReading)]
pub fn describe_reading(choice: &JsValue) -> Answer<String> {
    Ok(describe(&reading(&reading_options(choice, &[])?)?))
}

/// An answer in which each person is an index into `people`. The facade puts the people in.
#[derive(Serialize, TS)]
pub struct Indexed<Content> {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[ts(type = "(string | number)[]")]
    people: Array,
    notes: Vec<String>,
    answer: Content,
}

/// A roster in any of the forms that the API takes.
pub struct Input {
    pub roster: Roster,
    notes: Vec<String>,
    /// Each person as first given, if the roster came in arrays.
    given: Option<Array>,
}

impl From<Parsed> for Input {
    fn from(Parsed { roster, notes, .. }: Parsed) -> Self {
        Input { roster, notes, given: None }
    }
}

impl From<Roster> for Input {
    fn from(roster: Roster) -> Self {
        Input { roster, notes: Vec::new(), given: None }
    }
}

impl Input {
    pub fn new(source: &JsValue, options: &Options) -> Result<Self> {
        if source.is_string() || bytes_in(source).is_some() {
            return parse(source, options).map(Input::from);
        }
        // Arrays need no reading, but a mistyped one is still refused.
        reading(options)?;
        let (people, pairs) = if args::is_array(source) {
            (JsValue::UNDEFINED, source.clone())
        } else if source.is_object() && js_sys::Reflect::has(source, &"pairs".into()) == Ok(true) {
            let lists = Options::new(source, "the roster", &["people", "pairs"])?;
            (lists.get("people"), lists.get("pairs"))
        } else {
            return Err(args::mismatch(
                source,
                "The roster",
                "text, a Uint8Array, an array of pairs or { people, pairs }",
            ));
        };
        Input::gather(&people, &args::array(&pairs, "pairs", limits::PAIRS)?)
    }

    fn gather(people: &JsValue, pairs: &Array) -> Result<Self> {
        let mut builder = RosterBuilder::default();
        let given = Array::new();
        let mut count = 0;
        let mut add = |builder: &mut RosterBuilder, value: &JsValue, place: &dyn Fn() -> String| -> Result<Person> {
            let person = builder.person(&name_of(value, place)?)?;
            if person == count {
                count = given.push(value);
            }
            Ok(person)
        };
        if !people.is_undefined() {
            for (at, value) in args::array(people, "people", limits::PEOPLE)?.iter().enumerate() {
                add(&mut builder, &value, &|| format!("people[{at}]"))?;
            }
        }
        for (at, pair) in pairs.iter().enumerate() {
            let Ok([a, b]) = args::tuple(&pair, "", "") else {
                return Err(args::mismatch(&pair, &format!("pairs[{at}]"), "an array of two people"));
            };
            let a = add(&mut builder, &a, &|| format!("pairs[{at}][0]"))?;
            let b = add(&mut builder, &b, &|| format!("pairs[{at}][1]"))?;
            builder.pair(a, b)?;
        }
        let (roster, notes) = builder.finish();
        Ok(Input { roster, notes, given: Some(given) })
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
        None => Err(args::mismatch(value, &place(), "a name or a finite number")),
        // Copying replaces half a surrogate pair, which could make two people one.
        Some(name) if name.contains(char::REPLACEMENT_CHARACTER) && *value != name => {
            Err(Error::invalid(format!("{} holds half of a Unicode character. Was the name cut short?", place())))
        }
        Some(name) => Ok(name),
    }
}
