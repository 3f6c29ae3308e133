use super::*;
use crate::dominoes::Supply;
use crate::{ErrorCode, Rng};

fn read(text: &str) -> Result<Vec<Bone>> {
    read_hand(text, Rules::default()).map(|hand| hand.bones().to_vec())
}

#[test]
fn every_spelling_gives_the_same_hand() {
    for text in [
        "3-6 2-4 1-1",
        "3-6, 2-4, 1-1.",
        "3–6; 2—4; 1−1",
        "3 - 6, 2 - 4, 1 - 1",
        "3 - 6 2 - 4 1 - 1",
        "3|6 - 2|4 - 1|1",
        "3-6 | 2-4 | 1-1",
        "[3|6][2|4][1|1]",
        "[3|6]-[2|4]-[1|1]",
        "3:6 2/4 1x1",
        "03-06 02-04 01-01",
        "3,6 2,4 1,1",
        "3 6, 2 4, 1 1",
        "3 6  2 4  1 1",
        "3 6 2 4 1 1",
        "[3,6,2,4,1,1]",
        "// exported\n[[3.0, 6.00], [2, 4], [1, 1]]",
        "[[3,6],[2,4],[1,1]]",
        "[\n  [\n    3,\n    6\n  ],\n  [2, 4],\n  [1, 1]\n]\n",
        "( 3 , 6 )( 2 , 4 )\n<1,1>,",
        r#"{"(3,6)","(2,4)","(1,1)"}"#,
        "{“(3,6)”,‘(2,4)’,«(1,1)»}",
        r#"["3 6","2 4","1 1"]"#,
        "\"3\",\"6\"\n\"2\",\"4\"\n\"1\",\"1\"",
        "\u{feff}3,6\r\n2,4\r\n\r\n1,1\r\n",
        "3;6\r2;4\r;\r1;1",
        "3\t6\n2\u{a0}4\n1 1",
        "My hand\n\nend1,end2\n3,6\n2,4\n1,1",
        "# from page 12\n- 3-6\n* 2-4 # the second\n• 1-1",
        "| left | right |\n|---|---|\n| 3 | 6 |\n| 2 | 4 |\n| 1 | 1 |",
        "（３，６）（２，４）（１，１）",
        "\x1b[1;32m3-6\x1b[0m 2-4 1-1",
        "🁌🁃🀹",
        "🁾 🁵\u{fe0f} 1-1",
    ] {
        assert_eq!(read(text), Ok(vec![Bone(3, 6), Bone(2, 4), Bone(1, 1)]), "{text}");
    }
}

#[test]
fn nothing_is_an_empty_hand() {
    for text in ["", " \n", "[]", "{ }", "\u{feff}", "# none yet"] {
        assert_eq!(read(text), Ok(vec![]), "{text}");
    }
}

#[test]
fn refusals_give_the_place_and_the_cause() {
    use ErrorCode::{Invalid, Syntax};
    for (text, code, line, column, cause) in [
        ("(1,2) (3,", Syntax, 1, 7, "never closed"),
        ("(1,2) (3)", Syntax, 1, 8, "half a bone"),
        ("1 2 3", Syntax, 1, 5, "half a bone"),
        ("1-2\r\n3-\r\n4-5", Syntax, 2, 1, "half a bone"),
        ("1-2\r\x1b[K\n3-", Syntax, 3, 1, "half a bone"),
        ("2\n1 2\n3 4", Syntax, 1, 1, "half a bone"),
        ("(1,2,3) (4,5,6)", Syntax, 1, 4, "not clear"),
        ("1 2 3, 4 5 6", Syntax, 1, 3, "not clear"),
        ("1-2-3-4", Syntax, 1, 3, "not clear"),
        ("1 2-3 4", Syntax, 1, 3, "not clear"),
        ("1,3,6,1\n2,2,4,1", Syntax, 1, 3, "not clear"),
        ("36 24", Syntax, 1, 1, "as in 3-6"),
        ("01 02", Syntax, 1, 1, "as in 0-1"),
        ("[01, 02]", Syntax, 1, 2, "as in 0-1"),
        ("36", Syntax, 1, 1, "as in 3-6"),
        ("1.5-2", Syntax, 1, 2, "“.” is not part"),
        ("1-2 3-Jun", Syntax, 1, 7, "“Jun” is not part"),
        ("double six\n1-2", Syntax, 1, 1, "“double” is not part"),
        ("hello", Syntax, 1, 1, "holds no bone"),
        ("1,2\n#N/A,6", Syntax, 2, 1, "not part"),
        ("1.05-2", Syntax, 1, 2, "not part"),
        ("#1 3-6", Syntax, 1, 1, "not part"),
        ("(1,2]", Syntax, 1, 5, "“)” should"),
        ("1) 3-6", Syntax, 1, 2, "never opened"),
        ("🀰", Syntax, 1, 1, "not part"),
        ("(3,-6)", Invalid, 1, 4, "negative"),
        ("-1 2", Invalid, 1, 1, "negative"),
        ("\u{feff}1-2 1-7", Invalid, 1, 5, "at least double-7"),
        ("(1,2) (10,12)", Invalid, 1, 8, "at least double-12"),
        ("(10,12)", Invalid, 1, 2, "at least double-12"),
        ("1-4294967298", Invalid, 1, 1, "no set goes past"),
        ("1-2\n3-4 2-1", Invalid, 2, 5, "bones 1 and 3"),
    ] {
        let error = read(text).expect_err(text);
        assert_eq!((error.code, error.position), (code, Some(Position { line, column })), "{text}: {error}");
        assert!(error.message.contains(cause), "{text}: {error}");
    }
}

#[test]
fn two_digits_are_one_value_in_a_set_that_has_it() {
    let rules = Rules { max_pips: 12, ..Rules::default() };
    assert_eq!(read_hand("10 12\n11 0", rules).unwrap().bones(), [Bone(10, 12), Bone(11, 0)]);
}

#[test]
fn limits_are_met_exactly() {
    let rules = Rules { supply: Supply::Unlimited, ..Rules::default() };
    assert_eq!(read_hand(&"1-2 ".repeat(100_000), rules).unwrap().bones().len(), 100_000);
    assert_eq!(read_hand(&"1-2 ".repeat(100_001), rules).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(read(&"[".repeat(65)).unwrap_err().code, ErrorCode::TooLarge);
    assert_eq!(read_hand("", Rules { max_pips: 22, ..rules }).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn an_item_holds_exactly_one_bone() {
    assert_eq!(read_bone(" (3,6) ", Rules::default()), Ok(Bone(3, 6)));
    for text in ["", "1-2 3-4"] {
        assert_eq!(read_bone(text, Rules::default()).unwrap_err().code, ErrorCode::Syntax);
    }
}

#[test]
fn whatever_is_read_holds_every_number_of_the_text_in_order() {
    let signs: Vec<char> = "0123456123456  --,,;|:\n\r\t()[]\"é–.x".chars().collect();
    let rules = Rules { supply: Supply::Unlimited, ..Rules::default() };
    let (mut rng, mut accepted) = (Rng::new(1), 0);
    for _ in 0..50_000 {
        let text: String = (0..rng.below(12)).map(|_| signs[rng.below(signs.len() as u32) as usize]).collect();
        let Ok(hand) = read_hand(&text, rules) else { continue };
        if !text.contains(['é', 'x', '.']) {
            let numbers: Vec<u8> = text.split(|sign: char| !sign.is_ascii_digit()).flat_map(str::parse).collect();
            assert_eq!(hand.bones().iter().flat_map(|bone| [bone.0, bone.1]).collect::<Vec<_>>(), numbers, "{text:?}");
            accepted += hand.bones().len();
        }
    }
    assert!(accepted > 500);
}
