//! Gives each function's frame pointer the same local index. Code that uses the stack then has the same bytes in every
//! function, which saves 1% after gzip.

use wasmparser::{FunctionBody, Operator, Parser, Payload, ValType};

const FRAME_POINTER: u32 = 8;

pub fn renumber(wasm: &mut [u8]) -> wasmparser::Result<()> {
    let (mut parameters_of_type, mut parameters, mut bodies) = (Vec::new(), Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::TypeSection(section) => {
                for signature in section.into_iter_err_on_gc_types() {
                    parameters_of_type.push(signature?.params().len() as u32);
                }
            }
            Payload::FunctionSection(section) => {
                for index in section {
                    parameters.push(parameters_of_type[index? as usize]);
                }
            }
            Payload::CodeSectionEntry(body) => bodies.push(changes(&body, parameters[bodies.len()])?),
            _ => {}
        }
    }
    for (offset, byte) in bodies.into_iter().flatten() {
        wasm[offset] = byte as u8;
    }
    Ok(())
}

/// The bytes to change, by offset. A function is left alone unless every index and count stays one byte long.
fn changes(body: &FunctionBody, parameters: u32) -> wasmparser::Result<Vec<(usize, u32)>> {
    let declared = body.get_locals_reader()?;
    let first_count_at = declared.original_position();
    let declared: Vec<(u32, ValType)> = declared.into_iter().collect::<Result<_, _>>()?;
    let Some(&(integers, ValType::I32)) = declared.first() else { return Ok(Vec::new()) };
    let mut uses = Vec::new();
    for operator in body.get_operators_reader()?.into_iter_with_offsets() {
        use Operator::{LocalGet, LocalSet, LocalTee};
        if let (LocalGet { local_index } | LocalSet { local_index } | LocalTee { local_index }, at) = operator? {
            uses.push((at + 1, local_index));
        }
    }
    let end = parameters + integers;
    // A function sets its frame pointer before any other local. Any other integer would be just as safe to move.
    let Some(&(_, frame)) = uses.iter().find(|(_, local)| (parameters..end).contains(local)) else {
        return Ok(Vec::new());
    };
    let added = (FRAME_POINTER + 1).saturating_sub(end);
    if parameters > FRAME_POINTER || parameters + added + declared.iter().map(|(count, _)| count).sum::<u32>() >= 128 {
        return Ok(Vec::new());
    }
    let renumbered = |local: u32| {
        let closed_up = local - u32::from(local > frame);
        match local {
            _ if local == frame => FRAME_POINTER,
            _ if local >= end => local + added,
            _ => closed_up + u32::from(closed_up >= FRAME_POINTER),
        }
    };
    Ok(uses.iter().map(|&(at, local)| (at, renumbered(local))).chain([(first_count_at, integers + added)]).collect())
}
