//! Seeded hands with requested properties, by hill climbing with random restarts.
//!
//! Nearly all random hands need 0 to 2 extras and meet the counting bound. So start from shapes that do not (lone
//! doubles, lone bones, one dense core), and keep each small change that takes the hand no further from the spec.
//!
//! Cost: at most [`EFFORT`] for each value of the set. Up to double-6, the census shows that this meets every spec
//! that can be met.

use super::graph::{Outline, Spare, listed};
use super::solve::fewest_for;
use super::{Bone, Hand, Rules, Shape, Supply};
use crate::{CollectVec, Error, Result, Rng, limits, msg};

/// For each value of the set, in the units of [`Resumable`](crate::Resumable).
const EFFORT: u32 = 500_000;

/// Whatever is left out is chosen to make a good exercise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandSpec {
    pub seed: u64,
    pub rules: Rules,
    pub bones: Option<u32>,
    pub fewest: Option<u32>,
    /// Whether the hand needs more extras than counting says.
    pub beyond_counting: Option<bool>,
}

pub fn generate(mut spec: HandSpec) -> Result<Hand> {
    check_spec(spec)?;
    // Without extras, a good exercise makes a chain or just fails to: it would need 0 or 1 from an unlimited supply.
    let (rules, no_extras) = (spec.rules, spec.rules.supply == Supply::None);
    if no_extras {
        spec.rules.supply = Supply::Unlimited;
    }
    let mut rng = Rng::new(spec.seed);
    let values = u32::from(spec.rules.max_pips) + 1;
    let size = spec.rules.set().count() as u32;
    let usual_size = (values.max(spec.fewest.unwrap_or(0) + 2) + rng.below(4)).min(size);
    let usual_fewest = (spec.beyond_counting != Some(true)).then(|| rng.between(1, 2) - u32::from(no_extras));
    let usual = HandSpec { bones: spec.bones.or(Some(usual_size)), fewest: spec.fewest.or(usual_fewest), ..spec };

    let found = search(usual, EFFORT * values / 20, &mut rng).or_else(|| search(spec, EFFORT * values, &mut rng));
    let mut bones = match (found, spec) {
        (Some(bones), _) => bones,
        // Only a size was requested for, and no hand of that size makes a chain.
        (None, HandSpec { bones: Some(bones), fewest: None, beyond_counting: None, .. }) => {
            let mut set: Vec<Bone> = spec.rules.set().collect_vec();
            rng.shuffle(&mut set);
            set.into_iter().take(bones as usize).collect_vec()
        }
        _ => return Err(Error::invalid(msg!("dominoes-no-hand-found", max = spec.rules.max_pips))),
    };
    rng.shuffle(&mut bones);
    bones.iter_mut().filter(|_| rng.below(2) == 0).for_each(|bone| *bone = bone.turned());
    Hand::new(bones, rules)
}

fn check_spec(spec: HandSpec) -> Result<()> {
    let Rules { max_pips, shape, supply } = spec.rules;
    spec.rules.check()?;
    let bones = limits::within(msg!("dominoes-too-many"), spec.bones.unwrap_or(0).into(), limits::BONES)?;
    let (size, most) = (spec.rules.set().count(), u32::from(max_pips) + u32::from(shape == Shape::Ring));
    let why = if supply == Supply::Set && bones as usize > size {
        msg!("dominoes-set-too-small", max = max_pips, count = size)
    } else if supply == Supply::None && (spec.fewest > Some(0) || spec.beyond_counting == Some(true)) {
        msg!("dominoes-no-extras-allowed")
    } else if spec.fewest > Some(most) {
        msg!("dominoes-too-many-extras", max = max_pips, extras = most, graph = false)
    } else if spec.beyond_counting == Some(true) && supply == Supply::Unlimited {
        msg!("dominoes-counting-always-enough")
    } else if spec.beyond_counting == Some(true) && spec.fewest.is_some_and(|fewest| fewest < 2) {
        msg!("dominoes-counting-needs-two")
    } else {
        return Ok(());
    };
    Err(Error::invalid(why))
}

fn search(spec: HandSpec, mut effort: u32, rng: &mut Rng) -> Option<Vec<Bone>> {
    let values = u32::from(spec.rules.max_pips) + 1;
    // With an unlimited supply, a small hand can be grown to any size without changing what it needs.
    let most = if spec.rules.supply == Supply::Set { u32::MAX } else { values };
    let small = HandSpec { bones: spec.bones.map(|bones| bones.min(most)), ..spec };
    while effort > 0 {
        let (mut bones, mut miss, mut patience) = (Vec::new(), u32::MAX, 0);
        // The best of many drafts suits large sets, but odd hands are reached only from poor drafts.
        let drafts = [1, 1, 30][rng.below(3) as usize];
        for attempt in 0.. {
            if patience > drafts + 10 * values || effort == 0 {
                break;
            }
            let changed = if attempt < drafts { draft(small, rng) } else { vary(&bones, spec.rules, rng) };
            let (new_miss, work) = distance(&changed, small);
            effort = effort.saturating_sub(work);
            patience = if new_miss < miss { 0 } else { patience + 1 };
            if new_miss <= miss {
                (miss, bones) = (new_miss, changed);
            }
            if miss == 0 {
                grow(&mut bones, spec.bones.unwrap_or(0) as usize, rng);
                return Some(bones);
            }
        }
    }
    None
}

/// How far a hand is from the spec, and the work that it took to tell.
fn distance(bones: &[Bone], spec: HandSpec) -> (u32, u32) {
    let (outline, size) = (Outline::of(bones), bones.len() as u32);
    let (fewest, work) = fewest_for(&outline, &Spare::beside(bones, spec.rules), spec.rules);
    let needs = fewest.map_or(100, |fewest| {
        let beyond = fewest > outline.bound(spec.rules.shape);
        spec.fewest.map_or(0, |requested| requested.abs_diff(fewest)) + u32::from(spec.beyond_counting == Some(!beyond))
    });
    (2 * needs + spec.bones.map_or(u32::from(size == 0), |requested| requested.abs_diff(size)), 20 + size / 2 + work)
}

fn draft(spec: HandSpec, rng: &mut Rng) -> Vec<Bone> {
    let mut labels: Vec<u8> = (0..=spec.rules.max_pips).collect_vec();
    rng.shuffle(&mut labels);
    let fewest = spec.fewest.unwrap_or(2);
    if spec.beyond_counting == Some(true) && rng.below(2) == 0 {
        full_core(&labels, spec.bones, fewest, rng)
    } else {
        scattered(labels, spec.bones, fewest, rng)
    }
}

/// Some lone doubles and lone bones, and a core on a few other values that takes the rest of the bones.
fn scattered(mut free: Vec<u8>, size: Option<u32>, fewest: u32, rng: &mut Rng) -> Vec<Bone> {
    let values = free.len() as u32;
    let sizes = [fewest + rng.below(3), rng.between(1, values * (values + 1) / 2)];
    let size = size.unwrap_or(sizes[rng.below(2) as usize]) as usize;
    let set_size = |values: usize| values * (values + 1) / 2;
    let mut bones = Vec::new();
    let (lone, doubles_in_four) = ([0, rng.between(0, fewest), fewest + 1], rng.below(6));
    for _ in 0..lone[rng.below(3) as usize] {
        let ends = if rng.below(4) < doubles_in_four { 1 } else { 2 };
        let Some(rest) = free.len().checked_sub(ends) else { break };
        if bones.len() < size && bones.len() + 1 + set_size(rest) >= size {
            bones.push(Bone(free[rest], free[free.len() - 1]).sorted());
            free.truncate(rest);
        }
    }
    let tightest = (0..free.len()).find(|&core| bones.len() + set_size(core) >= size).unwrap_or(free.len());
    let slack = if rng.below(2) == 0 { rng.below(2) } else { rng.below(values) };
    free.truncate(tightest + slack as usize);
    let mut core = [non_doubles(&free), doubles(&free)].concat();
    rng.shuffle(&mut core);
    bones.extend(core);
    bones.truncate(size);
    bones
}

/// Every non-double on some values, so that their odd values can only be paired by way of others. Then a few more bones.
fn full_core(labels: &[u8], size: Option<u32>, fewest: u32, rng: &mut Rng) -> Vec<Bone> {
    let (core, others) = labels.split_at(labels.len().min((fewest + rng.below(6)).saturating_sub(1) as usize));
    let others = &others[..rng.between(0, others.len() as u32) as usize];
    let (mut bones, mut more) = (non_doubles(core), [doubles(core), doubles(others), non_doubles(others)].concat());
    // The first three form a triangle, which can go without changing an odd value, and leaves one cheap pair.
    bones.drain(..bones.len().min(3 * rng.below(2) as usize));
    rng.shuffle(&mut more);
    let size = size.map_or(bones.len() + rng.below(4) as usize, |size| size as usize);
    bones.extend(more);
    bones.truncate(size);
    bones
}

fn doubles(values: &[u8]) -> Vec<Bone> {
    values.iter().map(|&value| Bone(value, value)).collect_vec()
}

fn non_doubles(values: &[u8]) -> Vec<Bone> {
    (0..values.len()).flat_map(|a| values[..a].iter().map(move |&b| Bone(values[a], b).sorted())).collect_vec()
}

/// Adds or removes the bones along one or two short walks. A closed walk leaves the odd values as they were.
fn vary(bones: &[Bone], rules: Rules, rng: &mut Rng) -> Vec<Bone> {
    let (mut changed, odd) = (bones.to_vec(), listed(Outline::of(bones).odd));
    for _ in 0..rng.between(1, 2) {
        let mut walk = Vec::new();
        let length = rng.between(1, 4) as usize;
        while walk.len() < length {
            match (rng.below(4), bones.get(rng.below(bones.len() as u32) as usize)) {
                (0, Some(bone)) => walk.extend([bone.0, bone.1]),
                (1, Some(bone)) => walk.push(if rng.below(2) == 0 { bone.0 } else { bone.1 }),
                (2, _) if !odd.is_empty() => walk.push(odd[rng.below(odd.len() as u32) as usize]),
                _ => walk.push(rng.between(0, rules.max_pips.into()) as u8),
            }
        }
        if walk.len() == 1 || rng.below(2) == 0 {
            walk.push(walk[0]);
        }
        for bone in walk.windows(2).map(|ends| Bone(ends[0], ends[1]).sorted()) {
            match changed.iter().position(|&other| other == bone) {
                Some(at) if rules.supply == Supply::Set || rng.below(4) > 0 => drop(changed.swap_remove(at)),
                _ => changed.push(bone),
            }
        }
    }
    changed
}

/// Splits bones in two at a value of their own component, which changes no component and no odd value.
fn grow(bones: &mut Vec<Bone>, size: usize, rng: &mut Rng) {
    let outline = Outline::of(bones);
    while bones.len() < size {
        let at = rng.below(bones.len() as u32) as usize;
        let Bone(a, b) = bones[at];
        let component = listed(outline.component_of(a));
        let between = component[rng.below(component.len() as u32) as usize];
        bones[at] = Bone(a, between);
        bones.push(Bone(between, b));
    }
}
