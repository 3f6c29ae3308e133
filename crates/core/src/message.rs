//! Text for a reader, as data: the id of an entry in `www/locales`, and its named arguments.

use crate::CollectVec;

use std::collections::BTreeMap;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use ts_rs::TS;

/// Makes a [`Message`]: `msg!("some-id", count = 3, name)`, where `name` is short for `name = name`.
///
/// The id must be a literal, so that `www/tests/api/catalogue.test.js` can check it and the arguments.
#[macro_export]
macro_rules! msg {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new(const { $crate::Message::id($id) })
            $(.with(stringify!($name), $crate::msg!(@value $name $($value)?)))*
    };
}

/// The id of an entry in the catalogue, and its arguments.
// One pointer, built by calls that are never inlined: there are hundreds of messages, and the wasm has a budget.
#[derive(Clone, Debug, PartialEq, Eq, TS)]
pub struct Message(#[ts(inline)] Box<Entry>);

#[derive(Clone, Debug, PartialEq, Eq, TS)]
struct Entry {
    #[ts(type = "string | number")]
    id: Id,
    #[ts(as = "BTreeMap<String, Argument>")]
    args: Vec<(&'static str, Argument)>,
}

/// The wasm holds only a hash of each id, as the catalogue beside it has them in full.
#[cfg(target_family = "wasm")]
type Id = u32;
#[cfg(not(target_family = "wasm"))]
type Id = &'static str;

impl Message {
    /// The same as `hashOf` in `www/api/language.ts`. 27 bits take four bytes of wasm.
    #[cfg(target_family = "wasm")]
    pub const fn id(text: &str) -> Id {
        let (mut hash, mut rest): (u32, _) = (0, text.as_bytes());
        while let [first, others @ ..] = rest {
            (hash, rest) = (hash.wrapping_mul(31).wrapping_add(*first as u32), others);
        }
        hash % (1 << 27)
    }

    #[cfg(not(target_family = "wasm"))]
    pub const fn id(text: &'static str) -> Id {
        text
    }

    /// Use [`msg!`] instead.
    #[inline(never)]
    pub fn new(id: Id) -> Self {
        Message(Box::new(Entry { id, args: Vec::new() }))
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.0.args.push((name, value.into()));
        self
    }

    /// This sentence, followed by another.
    pub fn then(self, second: Message) -> Self {
        msg!("two-sentences", first = self, second)
    }

    /// This sentence, followed by another if there is one.
    pub fn then_some(self, second: Option<Message>) -> Self {
        second.into_iter().fold(self, Message::then)
    }
}

/// A value in a message. The reader's language decides how numbers and lists are written.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, TS)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Argument {
    Text(String),
    /// Selects a variant of the entry.
    Keyword(
        #[serde(serialize_with = "intern")]
        #[ts(type = "string")]
        &'static str,
    ),
    Number(i64),
    Message(Message),
    /// "a, b and c".
    List(Vec<Argument>),
    /// "a, b or c".
    Alternatives {
        or: Vec<Argument>,
    },
    BigInteger {
        digits: String,
    },
    /// Kept on one line, such as the domino 3-6.
    NoBreak {
        no_break: Box<Argument>,
    },
}

impl Argument {
    /// "a, b and c". A list much longer than `most` is cut short: "a, b and 7 more".
    pub fn list<Item: Into<Argument>>(items: impl ExactSizeIterator<Item = Item>, most: usize) -> Self {
        // "And 1 more" would be no shorter than the item.
        let hidden = Some(items.len().saturating_sub(most)).filter(|&count| count > 1);
        let shown = items.take(if hidden.is_some() { most } else { most + 1 }).map(Item::into);
        Argument::List(shown.chain(hidden.map(|count| msg!("list-more", count).into())).collect_vec())
    }

    /// The user's own text in quotation marks, cut short so that it cannot swamp a message.
    pub fn quoted(text: &str) -> Self {
        match text.char_indices().nth(40) {
            Some((cut, _)) => msg!("quoted-start", text = &text[..cut]).into(),
            None => msg!("quoted", text).into(),
        }
    }

    /// “a”, “b” or “c”.
    pub fn one_of(words: &mut dyn Iterator<Item = &str>) -> Self {
        Argument::Alternatives { or: words.map(Argument::quoted).collect_vec() }
    }

    pub fn no_break(value: impl Into<Argument>) -> Self {
        Argument::NoBreak { no_break: Box::new(value.into()) }
    }
}

macro_rules! arguments_from {
    ($($value:ident: $kind:ty => $argument:expr,)*) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

/// JavaScript's `Number.MAX_SAFE_INTEGER`.
const MAX_SAFE_INTEGER: u64 = (1 << 53) - 1;

arguments_from! {
    text: String => Argument::Text(text),
    text: &str => Argument::Text(text.into()),
    letter: char => Argument::Text(letter.into()),
    flag: bool => Argument::Keyword(if flag { "true" } else { "false" }),
    message: Message => Argument::Message(message),
    number: u8 => Argument::Number(number.into()),
    number: u32 => Argument::Number(number.into()),
    number: usize => Argument::from(number as u64),
    number: u64 => match number {
        ..=MAX_SAFE_INTEGER => Argument::Number(number as i64),
        _ => Argument::BigInteger { digits: number.to_string() },
    },
}

/// `serde-wasm-bindgen` decodes the name of a variant or a field only once, but a string or a map's key every time.
/// So keywords go out as variants, and arguments as the fields of a struct.
pub fn intern<S: Serializer>(word: &&'static str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_unit_variant("Word", 0, word)
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Message", 2)?;
        fields.serialize_field("id", &self.0.id)?;
        fields.serialize_field("args", &Fields(&self.0.args))?;
        fields.end()
    }
}

struct Fields<'a>(&'a [(&'static str, Argument)]);

impl Serialize for Fields<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Fields", self.0.len())?;
        self.0.iter().try_for_each(|(name, value)| fields.serialize_field(name, value))?;
        fields.end()
    }
}

#[cfg(test)]
mod tests {
    use triptych_english::english;

    use super::*;

    #[test]
    fn long_lists_and_long_text_are_cut() {
        let list = |most| english(&Argument::list(["a", "b", "c", "d"].into_iter(), most));
        assert_eq!([list(4), list(3), list(2)], ["a, b, c and d", "a, b, c and d", "a, b and 2 more"]);
        assert_eq!(english(&Argument::quoted(&"é".repeat(41))), format!("“{}…”", "é".repeat(40)));
    }

    #[test]
    fn a_number_that_javascript_would_round_goes_out_as_digits() {
        assert_eq!(Argument::from(MAX_SAFE_INTEGER), Argument::Number(9_007_199_254_740_991));
        assert_eq!(Argument::from(MAX_SAFE_INTEGER + 2), Argument::BigInteger { digits: "9007199254740993".into() });
    }
}
