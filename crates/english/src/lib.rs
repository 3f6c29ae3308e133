//! Formats messages with `www/locales/en`, as `www/api/messages.ts` does. Only tests and the fuzzer link this.
//!
//! It reads a message in its serialised form, so that the unit tests of `core` can use it too.

use std::fs;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::Serialize;
use serde_json::Value;

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = load();
}

fn load() -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(vec!["en-GB".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(group_digits(&number.as_string())),
        _ => None,
    }));
    for file in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/locales/en")).unwrap() {
        let path = file.unwrap().path();
        let resource = FluentResource::try_new(fs::read_to_string(&path).unwrap());
        bundle.add_resource(resource.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"))).unwrap();
    }
    bundle
}

/// The text of a `Message` or an `Argument`, or "" for `None`. Panics on an unknown id or a missing argument.
pub fn english(message: &impl Serialize) -> String {
    format(&serde_json::to_value(message).unwrap())
}

fn format(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Number(number) => group_digits(&number.to_string()),
        Value::Array(items) => join(items, "and"),
        _ => match (&value["id"], &value["digits"], &value["or"], value.get("noBreak")) {
            (Value::String(id), ..) => format_entry(id, &value["args"]),
            (_, Value::String(digits), ..) => group_digits(digits),
            (_, _, Value::Array(items), _) => join(items, "or"),
            (.., Some(inner)) => format(inner),
            _ => panic!("{value} is not a message"),
        },
    }
}

fn format_entry(id: &str, given: &Value) -> String {
    let mut args = FluentArgs::new();
    for (name, value) in given.as_object().unwrap() {
        args.set(name, value.as_i64().map_or_else(|| FluentValue::from(format(value)), FluentValue::from));
    }
    BUNDLE.with(|bundle| {
        let pattern = bundle.get_message(id).and_then(|entry| entry.value());
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern.unwrap_or_else(|| panic!("no entry {id}")), Some(&args), &mut errors);
        assert!(errors.is_empty(), "{id}: {errors:?}");
        text.into_owned()
    })
}

fn join(items: &[Value], conjunction: &str) -> String {
    match &items.iter().map(format).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => only.clone(),
        [front @ .., last] => format!("{} {conjunction} {last}", front.join(", ")),
    }
}

fn group_digits(number: &str) -> String {
    let (sign, digits) = number.split_at(number.starts_with('-').into());
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{sign}{}", groups.join(","))
}
