//! Laying a chain oneself. The moves are `left 3-6` and `right 3-6`, with the bone as it will lie,
//! `take left`, `take right`, and the claim `impossible`.

use std::any::Any;
use std::rc::Rc;

use triptych_core::dominoes::{Bone, End, Finish, Hand, Outlook, Supply, Tally, check_chain};
use triptych_core::{Message, Resumable, Verdict, msg};

use super::target::Target;
use super::wording::{Words, hints};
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
    /// Where the chain last changed, which is where a walk on the graph goes on.
    pub end: End,
}

impl Position {
    pub fn start(hand: &Hand) -> Self {
        Position {
            chain: Vec::new(),
            dealt: Tally::of(hand.bones()),
            laid: Tally::default(),
            claimed: false,
            end: End::Right,
        }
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

    /// The end where the chain did not last change. An empty chain has only its right end.
    pub fn other_end(&self) -> End {
        if self.end == End::Left || self.chain.is_empty() { End::Right } else { End::Left }
    }

    /// The bone turned to lie at this end, if it fits there.
    pub fn fitted(&self, bone: Bone, end: End) -> Option<Bone> {
        let Some(value) = self.open(end) else { return Some(bone) };
        bone.starting_with(value).map(|bone| if end == End::Left { bone.turned() } else { bone })
    }

    fn lay(&mut self, words: &Words, bone: Bone, end: End) -> Result<Message, Message> {
        let borrowed = self.in_hand(bone) == 0;
        if words.supply == Supply::Set && self.laid[bone] > 0 {
            return Err(msg!("dominoes-already-placed", graph = words.graph, domino = words.bone(bone)));
        }
        if words.supply == Supply::None && borrowed {
            return Err(msg!("dominoes-not-in-hand", graph = words.graph, domino = words.bone(bone)));
        }
        if let Some(value) = self.open(end).filter(|_| self.fitted(bone, end) != Some(bone)) {
            return Err(msg!(
                "dominoes-does-not-match",
                graph = words.graph,
                domino = bone,
                value = words.value(value)
            ));
        }
        if self.chain.len() >= LONGEST_CHAIN {
            return Err(msg!("dominoes-chain-too-long", limit = LONGEST_CHAIN));
        }
        let Bone(from, to) = if end == End::Left { bone.turned() } else { bone };
        let description = match self.chain[..] {
            _ if words.graph => msg!("dominoes-walked", from = words.value(from), to = words.value(to), borrowed),
            [] => msg!("dominoes-placed-first", domino = bone, borrowed),
            _ => msg!("dominoes-placed", domino = bone, value = from, borrowed),
        };
        self.chain.insert(if end == End::Left { 0 } else { self.chain.len() }, bone);
        self.laid[bone] += 1;
        self.end = end;
        Ok(description)
    }

    fn take(&mut self, words: &Words, end: End) -> Result<Message, Message> {
        let last = self.chain.len().checked_sub(1).ok_or(msg!("dominoes-nothing-placed"))?;
        let bone = self.chain.remove(if end == End::Left { 0 } else { last });
        self.laid[bone] -= 1;
        self.end = if last == 0 { End::Right } else { end };
        Ok(msg!("dominoes-taken-back", graph = words.graph, domino = words.bone(bone)))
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
        (self.position, self.held, self.start) = (Position::start(&self.hand), None, None);
    }

    fn save(&self) -> Box<dyn Any> {
        Box::new(self.position.clone())
    }

    fn restore(&mut self, saved: &dyn Any) {
        if let Some(position) = saved.downcast_ref() {
            self.position.clone_from(position);
            (self.held, self.start) = (None, None);
        }
    }

    fn play(&mut self, a_move: &str) -> Result<Message, Message> {
        let (rules, words) = (self.rules(), &self.words);
        let description = if a_move == CLAIM && !self.position.claimed {
            msg!("dominoes-claimed", graph = words.graph, shape = rules.shape)
        } else if let Some(end) = a_move.strip_prefix("take ").and_then(read_end) {
            self.position.take(words, end)?
        } else {
            let (bone, end) = read_lay(a_move).filter(|&(bone, _)| rules.has(bone)).ok_or(msg!("unknown-move"))?;
            self.position.lay(words, bone, end)?
        };
        (self.position.claimed, self.held, self.start) = (a_move == CLAIM, None, None);
        Ok(description)
    }

    fn is_false_claim(&self, a_move: &str) -> bool {
        a_move == CLAIM && self.solution.answer.is_some()
    }

    fn verdict(&self) -> Check {
        let (chain, words) = (&self.position.chain, &self.words);
        if self.position.claimed {
            return match self.solution.answer {
                None => Check::new(
                    Mark::Correct,
                    msg!("dominoes-true-claim", graph = words.graph, supply = words.supply, shape = words.shape),
                ),
                Some(_) => Check::wrong(
                    Check::FALSE_CLAIM,
                    None,
                    msg!("dominoes-false-claim", graph = words.graph, supply = words.supply, shape = words.shape),
                ),
            };
        }
        match check_chain(&self.hand, chain) {
            // The checker's own message would give the fewest away.
            Verdict::NotFewest { used, .. } => Check::new(
                Mark::NotFewest,
                msg!("dominoes-not-fewest-in-play", graph = words.graph, shape = words.shape, extras = used),
            ),
            verdict => wording::verdict(words, self.rules(), chain, &verdict),
        }
    }

    fn debrief(&self) -> Option<Message> {
        Some(wording::reason(&self.words, self.solution.evidence.clone()).message)
    }

    fn advisor(&self) -> Box<dyn Advisor> {
        let (position, rules, words) = (&self.position, self.rules(), &self.words);
        let Some(answer) = &self.solution.answer else {
            let sentences = hints::impossible(words, &self.solution.evidence);
            return Box::new(Prospect::OnTrack(Advice { sentences, spots: Vec::new(), next: CLAIM.into() }));
        };
        if position.claimed {
            return Box::new(Prospect::Spoiled(msg!(
                "dominoes-hint-possible",
                graph = words.graph,
                shape = rules.shape
            )));
        }
        let Ok(finish) = Finish::new(&self.hand, &position.chain) else { return Box::new(Prospect::Unknown) };
        let borrowed = rules.set().map(|bone| position.laid[bone].saturating_sub(position.dealt[bone])).sum();
        let open = [End::Left, End::Right].map(|end| position.open(end));
        Box::new(Lookahead { finish, borrowed, fewest: answer.extras.len() as u32, open, words: words.clone() })
    }
}

struct Lookahead {
    finish: Finish,
    borrowed: u32,
    fewest: u32,
    /// The values at the left and the right end.
    open: [Option<u8>; 2],
    words: Rc<Words>,
}

impl Resumable for Lookahead {
    fn advance(&mut self, work: u32) -> bool {
        self.finish.advance(work)
    }
}

impl Advisor for Lookahead {
    fn prospect(&self) -> Prospect {
        let words = &self.words;
        let too_many = |extras: u32| {
            Prospect::Spoiled(msg!("dominoes-hint-too-many", graph = words.graph, extras, fewest = self.fewest))
        };
        match self.finish.outlook() {
            None => Prospect::Unknown,
            Some(Outlook::Dead(why)) => Prospect::Spoiled(hints::dead_end(words, &why)),
            Some(Outlook::Finished) => too_many(self.borrowed),
            Some(Outlook::Open { extras, .. }) if self.borrowed + extras.len() as u32 > self.fewest => {
                too_many(self.borrowed + extras.len() as u32)
            }
            Some(Outlook::Open { next, .. }) => Prospect::OnTrack(Advice {
                sentences: hints::next_move(words, next, self.open[next.end as usize]),
                spots: vec![Target::Slot(next.end).spot()],
                next: lay_move(next.bone, next.end),
            }),
        }
    }
}
