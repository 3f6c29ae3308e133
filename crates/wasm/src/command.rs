//! Reads a [`Command`] from its JavaScript form.
//!
//! `serde_wasm_bindgen::from_value` words its errors, which brings Rust's float printing into every script: 8 kB.

use js_sys::{Array, Object};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserialize, Deserializer, IntoDeserializer, Visitor};
use triptych_play::Command;
use wasm_bindgen::prelude::*;

/// Commands come only from the elements, never from a user's own objects.
pub fn read(value: JsValue) -> Option<Command> {
    Command::deserialize(Value(value)).ok()
}

#[derive(Debug)]
struct NoCommand;

impl std::fmt::Display for NoCommand {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str("not a command")
    }
}

impl std::error::Error for NoCommand {}

impl serde::de::Error for NoCommand {
    fn custom<T>(_: T) -> Self {
        NoCommand
    }
}

struct Value(JsValue);

impl IntoDeserializer<'_, NoCommand> for Value {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'de> Deserializer<'de> for Value {
    type Error = NoCommand;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, NoCommand> {
        match (self.0.as_string(), self.0.as_f64()) {
            (Some(text), _) => visitor.visit_string(text),
            (_, Some(number)) => visitor.visit_u32(number as u32),
            _ => visitor.visit_seq(SeqDeserializer::new(Array::from(&self.0).iter().map(Value))),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, NoCommand> {
        // A variant without data is its name alone.
        let entry = match self.0.is_string() {
            true => Array::of1(&self.0),
            false => Object::entries(self.0.unchecked_ref::<Object>()).get(0).unchecked_into(),
        };
        let entry = std::iter::once((Value(entry.get(0)), Value(entry.get(1))));
        visitor.visit_enum(MapAccessDeserializer::new(MapDeserializer::new(entry)))
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, NoCommand> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit_struct newtype_struct
        seq tuple tuple_struct map struct identifier ignored_any
    }
}
