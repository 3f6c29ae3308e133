//! Orders a wasm's functions so that similar ones are neighbours. gzip looks back only 32 kB, so this saves 2%.
//!
//! The order is greedy: next comes the function that has the largest share of its byte patterns in the recent ones.
//! But the functions that are called most come first, where an index takes one byte.

use std::collections::HashMap;

use wasm_encoder::{NameMap, NameSection, Section};
use wasmparser::{Operator, Parser, Payload};

/// The length of a pattern, in bytes.
const PATTERN: usize = 6;
/// How many bytes count as recent. Half of gzip's window leaves room for the function itself.
const WINDOW: usize = 16_000;

/// Names each function by its rank, for `wasm-opt --reorder-functions-by-name`. Every import must be a function.
pub fn name_by_rank(wasm: &mut Vec<u8>) -> wasmparser::Result<()> {
    let (mut imports, mut bodies, mut calls) = (0, Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => imports = section.count(),
            Payload::FunctionSection(section) => calls = vec![0; section.count() as usize],
            Payload::CodeSectionEntry(body) => {
                bodies.push(body.as_bytes());
                for operator in body.get_operators_reader()? {
                    if let Operator::Call { function_index } = operator?
                        && function_index >= imports
                    {
                        calls[(function_index - imports) as usize] += 1;
                    }
                }
            }
            _ => {}
        }
    }
    let short_indices = 128usize.saturating_sub(imports as usize);
    let (mut names, mut section) = (NameMap::new(), NameSection::new());
    for (index, rank) in (imports..).zip(ranks(&bodies, &calls, short_indices)) {
        names.append(index, &format!("{rank:06}"));
    }
    section.functions(&names);
    section.append_to(wasm);
    Ok(())
}

fn ranks(bodies: &[&[u8]], calls: &[i64], short_indices: usize) -> Vec<usize> {
    let mut users_of: HashMap<&[u8], Vec<usize>> = HashMap::new();
    for (function, body) in bodies.iter().enumerate() {
        for pattern in body.windows(PATTERN) {
            let users = users_of.entry(pattern).or_default();
            if users.last() != Some(&function) {
                users.push(function);
            }
        }
    }
    let shared: Vec<Vec<usize>> = users_of.into_values().filter(|users| users.len() > 1).collect();
    // A rare pattern counts for more. Whole numbers keep the result independent of the hash order.
    let weights: Vec<i64> = shared.iter().map(|users| 10_000 / (100 * users.len() as i64).isqrt()).collect();
    let (mut patterns, mut totals) = (vec![Vec::new(); bodies.len()], vec![2000; bodies.len()]);
    for (pattern, users) in shared.iter().enumerate() {
        for &function in users {
            patterns[function].push(pattern);
            totals[function] += weights[pattern];
        }
    }

    let (mut scores, mut recent_uses) = (vec![0; bodies.len()], vec![0; shared.len()]);
    let mut count = |scores: &mut [i64], function: usize, change: i64| {
        for &pattern in &patterns[function] {
            let was_recent = recent_uses[pattern] > 0;
            recent_uses[pattern] += change;
            if was_recent != (recent_uses[pattern] > 0) {
                shared[pattern].iter().for_each(|&user| scores[user] += change * weights[pattern]);
            }
        }
    };
    let (mut waiting, mut order): (Vec<usize>, Vec<usize>) = ((0..bodies.len()).rev().collect(), Vec::new());
    let (mut ranks, mut oldest, mut recent_bytes) = (vec![0; bodies.len()], 0, 0);
    while let Some(at) = (0..waiting.len()).max_by_key(|&at| match waiting[at] {
        function if order.len() < short_indices => calls[function],
        function => (scores[function] << 20) / totals[function],
    }) {
        let function = waiting.remove(at);
        ranks[function] = order.len();
        order.push(function);
        count(&mut scores, function, 1);
        recent_bytes += bodies[function].len();
        while recent_bytes > WINDOW && order[oldest] != function {
            count(&mut scores, order[oldest], -1);
            recent_bytes -= bodies[order[oldest]].len();
            oldest += 1;
        }
    }
    ranks
}
