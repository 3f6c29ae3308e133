//! The input is a byte that chooses the rules, and then a hand's text.

use triptych_core::Verdict;
use triptych_core::dominoes::{Rules, Shape, Supply, check_chain, fewest, read_bone, read_hand, solve};
use triptych_english::english;
use triptych_play::{Kind, Session, dominoes};

use crate::{refusal, tour::tour};

pub fn check(input: &[u8]) {
    let [choice, text @ ..] = input else { return };
    let text = String::from_utf8_lossy(text);
    let rules = Rules {
        max_pips: choice / 4 % 22,
        shape: [Shape::Row, Shape::Ring][usize::from(choice & 1)],
        supply: [Supply::Set, Supply::Unlimited][usize::from(choice >> 1 & 1)],
    };
    if let Err(error) = read_bone(&text, rules) {
        refusal::check(&error, &text);
    }
    let hand = match read_hand(&text, rules) {
        Ok(hand) => hand,
        Err(error) => return refusal::check(&error, &text),
    };
    let fields = dominoes::fields(&hand);
    assert_eq!(read_hand(fields.get("bones").unwrap(), rules).as_ref(), Ok(&hand));

    let answer = solve(&hand).answer;
    assert_eq!(answer.as_ref().map(|answer| answer.extras.len() as u32), fewest(&hand));
    if let Some(answer) = answer {
        assert_eq!(check_chain(&hand, &answer.bones()), Verdict::Correct);
    }
    let mut session = Session::new(Kind::Dominoes, str::to_owned, english);
    session.configure(&fields.iter().map(|(name, value)| (name, Some(value))).collect::<Vec<_>>()).unwrap();
    tour(&mut session);
}
