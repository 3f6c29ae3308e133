use triptych_core::dominoes::*;
use triptych_core::{ErrorCode, Resumable, Rng};

use crate::brute::*;

fn rows(hand: &Hand) -> u64 {
    let mut count = ChainCount::new(hand).unwrap();
    count.finish();
    count.rows().unwrap()
}

fn listed_rows(left: &[Bone], end: Option<u8>) -> u64 {
    let mut rows = u64::from(left.is_empty());
    for (at, &bone) in left.iter().enumerate() {
        let rest = [&left[..at], &left[at + 1..]].concat();
        for laid in &[bone, bone.turned()][..if bone.is_double() { 1 } else { 2 }] {
            if end.is_none_or(|end| end == laid.0) {
                rows += listed_rows(&rest, Some(laid.1));
            }
        }
    }
    rows
}

#[test]
fn full_sets_have_the_known_counts() {
    for (max_pips, known) in [(0, 1), (1, 2), (2, 12), (3, 0), (4, 126_720), (6, 7_959_229_931_520)] {
        let rules = Rules { max_pips, ..Rules::default() };
        assert_eq!(rows(&Hand::new(rules.set().collect(), rules).unwrap()), known);
    }
}

#[test]
fn small_hands_agree_with_listing_the_rows() {
    let (mut rng, mut with_rows) = (Rng::new(3), 0);
    for _ in 0..1200 {
        let rules = Rules { max_pips: rng.between(2, 6) as u8, ..Rules::default() };
        let mut bones: Vec<Bone> = rules.set().collect();
        rng.shuffle(&mut bones);
        bones.truncate(rng.below(12) as usize);
        let expected = listed_rows(&bones, None);
        assert_eq!(rows(&Hand::new(bones.clone(), rules).unwrap()), expected, "{bones:?}");
        with_rows += u32::from(expected > 0);
    }
    assert!(with_rows > 500);
}

#[test]
fn the_count_of_28_bones_depends_on_neither_labels_nor_slices() {
    let (mut rng, rules) = (Rng::new(4), Rules { max_pips: 21, ..Rules::default() });
    for values in 9..=22 {
        let mut row = vec![Bone(0, 1)];
        while row.len() < 28 {
            let bone = Bone(row[row.len() - 1].1, rng.below(values) as u8);
            if row.iter().all(|other| other.sorted() != bone.sorted()) {
                row.push(bone);
            } else if rng.below(200) == 0 {
                row.truncate(1);
            }
        }
        let mirrored = row.iter().map(|bone| Bone(21 - bone.0, 21 - bone.1)).collect();
        let mut count = ChainCount::new(&Hand::new(mirrored, rules).unwrap()).unwrap();
        while !count.advance(50) {
            assert!(count.rows().is_none() && count.progress().done < count.progress().total);
        }
        assert_eq!(count.progress().done, count.progress().total);
        assert_eq!(count.rows(), Some(rows(&Hand::new(row, rules).unwrap())));
        assert!(count.rows() >= Some(2));
    }
}

#[test]
fn too_many_or_repeated_bones_are_refused() {
    let rules = rules(9, Shape::Row, Supply::Unlimited);
    let refusal = |bones| ChainCount::new(&Hand::new(bones, rules).unwrap()).err().map(|error| error.code);
    assert_eq!(refusal(rules.set().take(29).collect()), Some(ErrorCode::TooLarge));
    assert_eq!(refusal(vec![Bone(1, 2), Bone(2, 1)]), Some(ErrorCode::Invalid));
}
