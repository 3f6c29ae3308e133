use triptych_core::dominoes::*;
use triptych_english::english;

use super::*;

fn hand(text: &str, max_pips: u8, shape: Shape) -> Hand {
    read_hand(text, Rules { max_pips, shape, supply: Supply::Set }).unwrap()
}

/// A hand for each kind of reason, and words that the reason must hold.
const REASONS: [(&str, u8, Shape, &str); 12] = [
    ("", 6, Shape::Row, "empty"),
    ("1-2 2-3", 6, Shape::Row, "only 1 and 3 appear an odd number"),
    ("1-2 2-3", 6, Shape::Ring, "1 extra domino to close it"),
    ("1-1 2-2 3-3", 6, Shape::Row, "has 3 connected components"),
    ("3-6 2-4 4-6 1-1", 6, Shape::Row, "its own chain. Joining the 2 chains"),
    ("1-2", 6, Shape::Ring, "The domino that would work, 1-2, is"),
    (
        "0-1 0-2 0-3 1-2 1-3 2-3",
        6,
        Shape::Row,
        "0, 1, 2 and 3 have odd degree. Two can be the ends. Joining the others in pairs takes at least 2",
    ),
    ("1-1 2-2", 6, Shape::Ring, "So a ring needs 3"),
    ("0-1 1-2 2-0 3-4 4-5 5-3", 5, Shape::Ring, "so a ring needs 4"),
    ("0-1 1-2 2-0 3-3", 3, Shape::Ring, "to reach 3-3"),
    ("0-1 0-2 0-3 1-2 1-3 2-3", 3, Shape::Row, "The values 0, 1, 2 and 3 each"),
    ("0-1 0-2 0-3", 3, Shape::Ring, "(0) and (1, 2 and 3)"),
];

#[test]
fn reasons_name_the_hands_own_values() {
    for (text, max_pips, shape, words) in REASONS {
        let message = english(
            &reason(&Words { shape, ..Words::default() }, solve(&hand(text, max_pips, shape)).evidence).message,
        );
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_step_is_a_sentence_and_the_listing_fits() {
    let code = english(&triptych_core::msg!("dominoes-pseudocode"));
    assert!(code.lines().all(|line| line.len() <= 34));
    for (text, max_pips, shape, _) in REASONS {
        let mut steps = Steps::new(hand(text, max_pips, shape));
        for position in 0..steps.len() {
            steps.seek(position);
            let message = english(&narrate(&Words { shape, ..Words::default() }, steps.step()).message);
            assert!(message.ends_with('.') && !message.contains("  "), "{message}");
            assert!(code_line(&steps.step()) < Some(code.lines().count()));
        }
    }
}

#[test]
fn verdicts_say_what_is_left_or_broken() {
    let hand = hand("1-2 2-3", 6, Shape::Ring);
    for (chain, words) in [
        (&[][..], "Nothing is placed"),
        (&[Bone(1, 2)], "1 domino to place"),
        (&[Bone(1, 2), Bone(2, 3)], "ends are 1 and 3"),
        (&[Bone(1, 2), Bone(3, 2)], "Turn it round"),
        (&[Bone(1, 2), Bone(2, 1)], "as dominoes 1 and 2"),
        (&[Bone(1, 7)], "not in the double-6 set"),
        (&[Bone(1, 2), Bone(2, 3), Bone(3, 1)], "Correct"),
        (&[Bone(1, 2), Bone(2, 3), Bone(3, 4), Bone(4, 1)], "uses 2 extra dominoes. The fewest possible is 1"),
    ] {
        let message =
            english(&verdict(&Words::of(hand.rules()), hand.rules(), chain, &check_chain(&hand, chain)).message);
        assert!(message.contains(words), "{message}");
    }
}
