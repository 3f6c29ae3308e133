//! The domino functions that `www/api/dominoes.ts` calls.

use js_sys::Array;
use serde::Serialize;
use triptych_core::dominoes::{self, Bone, ChainCount, DominoEvidence, Hand, Rules, Steps, Supply};
use triptych_core::{Error, Result, Resumable, limits, msg};
use triptych_play::dominoes::wording::{self, Words};
use triptych_play::dominoes::{SHAPES, SUPPLIES, fields};
use triptych_play::{Kind, NarratedReason, Session};
use wasm_bindgen::prelude::*;

use crate::args::{self, Options};
use crate::wire::{Answer, to_js};

/// The rules among some options. Whatever is left out has its default.
pub fn rules(options: &Options) -> Result<Rules> {
    let max_pips = options.read("maxPips", |value, name| args::at_most(value, name, limits::MAX_PIPS))?;
    Ok(Rules {
        max_pips: max_pips.map_or(Rules::default().max_pips, |max_pips| max_pips as u8),
        shape: options.read("shape", |value, name| args::choice(value, name, &SHAPES))?.unwrap_or_default(),
        supply: options.read("supply", |value, name| args::choice(value, name, &SUPPLIES))?.unwrap_or_default(),
    })
}

/// One text, or an array of texts and pairs.
pub fn hand(bones: &JsValue, rules: Rules) -> Result<Hand> {
    if bones.is_string() {
        return dominoes::read_hand(&args::text(bones, "bones")?, rules);
    }
    if !args::is_array(bones) {
        return Err(args::mismatch(bones, msg!("dominoes-must-be-hand")));
    }
    let read = |item: &JsValue| match item.is_string() {
        true => dominoes::read_bone(&args::text(item, "bones")?, rules),
        false => pair(item),
    };
    Hand::new(each_bone(&args::array(bones, "bones", limits::BONES)?, "bones", &read)?, rules)
}

fn ruled_hand(bones: &JsValue, options: &JsValue) -> Result<Hand> {
    hand(bones, rules(&Options::new(options, "rules", &["maxPips", "shape", "supply"])?)?)
}

/// An error names the item, as in `bones[2]`.
fn each_bone(items: &Array, name: &str, read: &dyn Fn(&JsValue) -> Result<Bone>) -> Result<Vec<Bone>> {
    let locate = |at, error: Error| error.reword(|error| msg!("error-in", name = format!("{name}[{at}]"), error));
    (0..items.length()).map(|at| read(&items.get(at)).map_err(|error| locate(at, error))).collect()
}

fn pair(item: &JsValue) -> Result<Bone> {
    let [a, b] = args::tuple(item).ok_or_else(|| args::mismatch(item, msg!("dominoes-must-be-pair")))?;
    let pips = |value: &JsValue| {
        let pips = args::whole(value, "").ok().and_then(|pips| u8::try_from(pips).ok());
        pips.ok_or_else(|| args::mismatch(value, msg!("dominoes-must-be-pips")))
    };
    Ok(Bone(pips(&a)?, pips(&b)?))
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = fewestNeeded)]
pub fn fewest_needed(bones: &JsValue) -> Answer<u32> {
    // Every value has an even number of ends in the whole double-six set, so some extras always do.
    Ok(dominoes::fewest(&hand(bones, Rules::default())?).unwrap_or_default())
}

#[derive(Serialize)]
struct Solved {
    reason: NarratedReason<DominoEvidence>,
    /// The extras and the chain.
    answer: Option<[Vec<Bone>; 2]>,
}

#[wasm_bindgen(js_name = solveDominoes)]
pub fn solve_dominoes(bones: &JsValue, rules: &JsValue) -> Answer {
    let hand = ruled_hand(bones, rules)?;
    let solution = dominoes::solve(&hand);
    let answer = solution.answer.map(|answer| [answer.extras.clone(), answer.bones()]);
    Ok(to_js(&Solved { reason: wording::reason(&Words::of(hand.rules()), solution.evidence), answer }))
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = checkChain)]
pub fn check_chain(bones: &JsValue, chain: &JsValue, rules: &JsValue) -> Answer {
    let hand = ruled_hand(bones, rules)?;
    // There is room for the extras of the largest hand, and for as many again that were not needed.
    let read = |item: &JsValue| match item.is_string() {
        true => match dominoes::read_chain(&args::text(item, "chain")?, hand.rules())?[..] {
            [bone] => Ok(bone),
            _ => Err(args::mismatch(item, msg!("dominoes-must-be-pair"))),
        },
        false => pair(item),
    };
    let chain = match chain.is_string() {
        true => dominoes::read_chain(&args::text(chain, "chain")?, hand.rules())?,
        false => each_bone(&args::array(chain, "chain", 2 * limits::BONES)?, "chain", &read)?,
    };
    Ok(to_js(&wording::verdict(&Words::of(hand.rules()), hand.rules(), &chain, &dominoes::check_chain(&hand, &chain))))
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
pub struct ChainCounter(ChainCount);

#[cfg(feature = "functions")]
#[wasm_bindgen]
impl ChainCounter {
    #[wasm_bindgen(constructor)]
    pub fn new(bones: &JsValue, options: &JsValue) -> Answer<ChainCounter> {
        let rules = rules(&Options::new(options, "options", &["maxPips", "signal", "onProgress"])?)?;
        // The count refuses a repeated bone itself, without advising a supply that cannot be chosen here.
        Ok(ChainCounter(ChainCount::new(&hand(bones, Rules { supply: Supply::Unlimited, ..rules })?)?))
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work)
    }

    pub fn progress(&self) -> JsValue {
        to_js(&self.0.progress())
    }

    /// 0 until the count has finished.
    pub fn rows(&self) -> u64 {
        self.0.rows().unwrap_or_default()
    }
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
pub struct DominoCursor {
    steps: Steps,
    words: Words,
    given: u32,
}

#[cfg(feature = "functions")]
#[wasm_bindgen]
impl DominoCursor {
    #[wasm_bindgen(constructor)]
    pub fn new(bones: &JsValue, rules: &JsValue) -> Answer<DominoCursor> {
        let hand = ruled_hand(bones, rules)?;
        Ok(DominoCursor { words: Words::of(hand.rules()), steps: Steps::new(hand), given: 0 })
    }

    #[wasm_bindgen(js_name = next)]
    pub fn next_step(&mut self) -> JsValue {
        if self.given == self.steps.len() {
            return JsValue::UNDEFINED;
        }
        self.steps.seek(self.given);
        self.given += 1;
        to_js(&wording::narrate(&self.words, self.steps.step()))
    }
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = generateHand)]
pub fn generate_hand(spec: &JsValue) -> Answer {
    let known = ["seed", "bones", "fewest", "beyondCounting", "maxPips", "shape", "supply"];
    let spec = Options::new(spec, "options", &known)?;
    let count = |value: &JsValue, name: &str| args::at_most(value, name, limits::BONES);
    let hand = dominoes::generate(dominoes::HandSpec {
        seed: args::whole(&spec.get("seed"), "seed")?,
        rules: rules(&spec)?,
        bones: spec.read("bones", count)?,
        fewest: spec.read("fewest", count)?,
        beyond_counting: spec.read("beyondCounting", args::flag)?,
    })?;
    Ok(to_js(&(hand.bones(), Session::fresh_state(Kind::Dominoes, fields(&hand)))))
}
