use triptych_core::dominoes::*;

use super::*;

fn hand(text: &str, max_pips: u8, shape: Shape) -> Hand {
    read_hand(text, Rules { max_pips, shape, supply: Supply::Set }).unwrap()
}

/// A hand for each kind of reason, and words that the reason must hold.
const REASONS: [(&str, u8, Shape, &str); 12] = [
    ("", 6, Shape::Row, "empty"),
    ("1-2 2-3", 6, Shape::Row, "only 1 and 3 occur an odd number"),
    ("1-2 2-3", 6, Shape::Ring, "1 extra to close it"),
    ("1-1 2-2 3-3", 6, Shape::Row, "into 3 groups"),
    ("3-6 2-4 4-6 1-1", 6, Shape::Row, "1 group with no odd value. That makes 2 separate runs"),
    ("1-2", 6, Shape::Ring, "the bone that would do, 1-2, is"),
    ("0-1 0-2 0-3 1-2 1-3 2-3", 6, Shape::Row, "(0, 1, 2 and 3) with spare bones takes at least 2"),
    ("1-1 2-2", 6, Shape::Ring, "So a ring needs 3"),
    ("0-1 1-2 2-0 3-4 4-5 5-3", 5, Shape::Ring, "so a ring needs 4"),
    ("0-1 1-2 2-0 3-3", 3, Shape::Ring, "to reach 3-3"),
    ("0-1 0-2 0-3 1-2 1-3 2-3", 3, Shape::Row, "The values 0, 1, 2 and 3 each"),
    ("0-1 0-2 0-3", 3, Shape::Ring, "(0), (1, 2 and 3)"),
];

#[test]
fn reasons_name_the_hands_own_values() {
    for (text, max_pips, shape, words) in REASONS {
        let message = reason(shape, solve(&hand(text, max_pips, shape)).evidence).message;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn every_step_is_a_sentence_and_the_listing_fits() {
    assert!(PSEUDOCODE.iter().all(|line| line.len() <= 44));
    for (text, max_pips, shape, _) in REASONS {
        let mut steps = Steps::new(hand(text, max_pips, shape));
        for position in 0..steps.len() {
            steps.seek(position);
            let told = tell(shape, steps.step());
            assert!(told.message.ends_with('.') && !told.message.contains("  "), "{}", told.message);
            assert!(code_line(&told.step) < Some(PSEUDOCODE.len()));
        }
    }
}

#[test]
fn verdicts_say_what_is_left_or_broken() {
    let hand = hand("1-2 2-3", 6, Shape::Ring);
    for (chain, words) in [
        (&[][..], "Nothing is laid"),
        (&[Bone(1, 2)], "1 bone of the hand"),
        (&[Bone(1, 2), Bone(2, 3)], "ends are 1 and 3"),
        (&[Bone(1, 2), Bone(3, 2)], "Turn it round"),
        (&[Bone(1, 2), Bone(2, 1)], "as bones 1 and 2"),
        (&[Bone(1, 7)], "not in the double-6 set"),
        (&[Bone(1, 2), Bone(2, 3), Bone(3, 1)], "Correct"),
        (&[Bone(1, 2), Bone(2, 3), Bone(3, 4), Bone(4, 1)], "uses 2 extras, and it can be done with 1 extra"),
    ] {
        let message = verdict(hand.rules(), chain, &check_chain(&hand, chain)).message;
        assert!(message.contains(words), "{message}");
    }
}
