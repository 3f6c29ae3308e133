//! Laying a chain oneself. The moves are `left 3-6` and `right 3-6`, with the bone as it will lie,
//! `take left`, `take right`, and the claim `impossible`.

use std::any::Any;

use triptych_core::dominoes::{Bone, End, Finish, Hand, Outlook, Rules, Supply, Tally, check_chain};
use triptych_core::{Message, Resumable, Verdict, msg};

use super::target::Target;
use super::wording::hints;
use super::{Dominoes, wording};
use crate::puzzle::{Advice, Advisor, Game, Prospect};
use crate::{Check, Mark};

pub const CLAIM: &str = "impossible";
/// Room for the largest hand that can be played, and for far more extras than it can need.
const LONGEST_CHAIN: usize = 2000;

#[derive(Clone)]
pub struct Position {
    pub chain: Vec<Bone>,
    /// How often the hand has each bone, and how often the chain does.
    pub dealt: Tally,
    pub laid: Tally,
    /// The last move was the claim that no chain can be made.
    pub claimed: bool,
}

impl Position {
    pub fn start(hand: &Hand) -> Self {
        Position { chain: Vec::new(), dealt: Tally::of(hand.bones()), laid: Tally::default(), claimed: false }
    }

    /// How many like it the hand still has.
    pub fn in_hand(&self, bone: Bone) -> u32 {
        self.dealt[bone].saturating_sub(self.laid[bone])
    }

    /// The value that a bone must match at this end.
    pub fn open(&self, end: End) -> Option<u8> {
        match end {
            End::Left => self.chain.first().map(|bone| bone.0),
            End::Right => self.chain.last().map(|bone| bone.1),
        }
    }

    /// The bone turned to lie at this end, if it fits there.
    pub fn fitted(&self, bone: Bone, end: End) -> Option<Bone> {
        let Some(value) = self.open(end) else { return Some(bone) };
        bone.starting_with(value).map(|bone| if end == End::Left { bone.turned() } else { bone })
    }

    fn lay(&mut self, rules: Rules, bone: Bone, end: End) -> Result<Message, Message> {
        if rules.supply == Supply::Set && self.laid[bone] > 0 {
            return Err(msg!("dominoes-already-placed", domino = bone));
        }
        if let Some(value) = self.open(end).filter(|_| self.fitted(bone, end) != Some(bone)) {
            return Err(msg!("dominoes-does-not-match", domino = bone, end, value));
        }
        if self.chain.len() >= LONGEST_CHAIN {
            return Err(msg!("dominoes-chain-too-long", limit = LONGEST_CHAIN));
        }
        let borrowed = self.in_hand(bone) == 0;
        let description = match self.chain[..] {
            [] => msg!("dominoes-placed-first", domino = bone, borrowed),
            _ => msg!("dominoes-placed", domino = bone, end, borrowed),
        };
        self.chain.insert(if end == End::Left { 0 } else { self.chain.len() }, bone);
        self.laid[bone] += 1;
        Ok(description)
    }

    fn take(&mut self, end: End) -> Result<Message, Message> {
        let last = self.chain.len().checked_sub(1).ok_or(msg!("dominoes-nothing-placed"))?;
        let bone = self.chain.remove(if end == End::Left { 0 } else { last });
        self.laid[bone] -= 1;
        Ok(msg!("dominoes-taken-back", domino = bone, end))
    }
}

fn end_word(end: End) -> &'static str {
    if end == End::Left { "left" } else { "right" }
}

pub fn lay_move(bone: Bone, end: End) -> String {
    format!("{} {bone}", end_word(end))
}

pub fn take_move(end: End) -> String {
    format!("take {}", end_word(end))
}

fn read_end(word: &str) -> Option<End> {
    [End::Left, End::Right].into_iter().find(|&end| end_word(end) == word)
}

/// The bone and the end of a move that lays one.
pub fn read_lay(a_move: &str) -> Option<(Bone, End)> {
    let (end, bone) = a_move.split_once(' ')?;
    let (a, b) = bone.split_once('-')?;
    Some((Bone(a.parse().ok()?, b.parse().ok()?), read_end(end)?))
}

impl Game for Dominoes {
    fn restart(&mut self) {
        (self.position, self.held) = (Position::start(&self.hand), None);
    }

    fn save(&self) -> Box<dyn Any> {
        Box::new(self.position.clone())
    }

    fn restore(&mut self, saved: &dyn Any) {
        if let Some(position) = saved.downcast_ref() {
            self.position.clone_from(position);
            self.held = None;
        }
    }

    fn play(&mut self, a_move: &str) -> Result<Message, Message> {
        let rules = self.rules();
        let description = if a_move == CLAIM && !self.position.claimed {
            msg!("dominoes-claimed", shape = rules.shape)
        } else if let Some(end) = a_move.strip_prefix("take ").and_then(read_end) {
            self.position.take(end)?
        } else {
            let (bone, end) = read_lay(a_move).filter(|&(bone, _)| rules.has(bone)).ok_or(msg!("unknown-move"))?;
            self.position.lay(rules, bone, end)?
        };
        (self.position.claimed, self.held) = (a_move == CLAIM, None);
        Ok(description)
    }

    fn is_false_claim(&self, a_move: &str) -> bool {
        a_move == CLAIM && self.solution.answer.is_some()
    }

    fn verdict(&self) -> Check {
        let (chain, shape) = (&self.position.chain, self.rules().shape);
        if self.position.claimed {
            return match self.solution.answer {
                None => Check::new(Mark::Correct, msg!("dominoes-true-claim", shape)),
                Some(_) => Check::wrong(Check::FALSE_CLAIM, None, msg!("dominoes-false-claim", shape)),
            };
        }
        match check_chain(&self.hand, chain) {
            // The checker's own message would give the fewest away.
            Verdict::NotFewest { used, .. } => {
                Check::new(Mark::NotFewest, msg!("dominoes-not-fewest-in-play", shape, extras = used))
            }
            verdict => wording::verdict(self.rules(), chain, &verdict),
        }
    }

    fn debrief(&self) -> Option<Message> {
        Some(wording::reason(self.rules().shape, self.solution.evidence.clone()).message)
    }

    fn advisor(&self) -> Box<dyn Advisor> {
        let (position, rules) = (&self.position, self.rules());
        let Some(answer) = &self.solution.answer else {
            let sentences = hints::impossible(rules.shape, &self.solution.evidence);
            return Box::new(Prospect::OnTrack(Advice { sentences, spots: Vec::new(), next: CLAIM.into() }));
        };
        if position.claimed {
            return Box::new(Prospect::Spoiled(msg!("dominoes-hint-possible", shape = rules.shape)));
        }
        let Ok(finish) = Finish::new(&self.hand, &position.chain) else { return Box::new(Prospect::Unknown) };
        let borrowed = rules.set().map(|bone| position.laid[bone].saturating_sub(position.dealt[bone])).sum();
        let open = [End::Left, End::Right].map(|end| position.open(end));
        Box::new(Lookahead { finish, borrowed, fewest: answer.extras.len() as u32, open })
    }
}

struct Lookahead {
    finish: Finish,
    borrowed: u32,
    fewest: u32,
    /// The values at the left and the right end.
    open: [Option<u8>; 2],
}

impl Resumable for Lookahead {
    fn advance(&mut self, work: u32) -> bool {
        self.finish.advance(work)
    }
}

impl Advisor for Lookahead {
    fn prospect(&self) -> Prospect {
        let too_many = |extras: u32| Prospect::Spoiled(msg!("dominoes-hint-too-many", extras, fewest = self.fewest));
        match self.finish.outlook() {
            None => Prospect::Unknown,
            Some(Outlook::Dead(why)) => Prospect::Spoiled(hints::dead_end(&why)),
            Some(Outlook::Finished) => too_many(self.borrowed),
            Some(Outlook::Open { extras, .. }) if self.borrowed + extras.len() as u32 > self.fewest => {
                too_many(self.borrowed + extras.len() as u32)
            }
            Some(Outlook::Open { next, .. }) => Prospect::OnTrack(Advice {
                sentences: hints::next_move(next, self.open[next.end as usize]),
                spots: vec![Target::Slot(next.end).spot()],
                next: lay_move(next.bone, next.end),
            }),
        }
    }
}
