use triptych_english::english;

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
        "My hand :(\n(3,6) (2,4) (1,1)",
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
fn counts_labels_constructors_and_line_numbers_are_no_bones() {
    for text in [
        "3\n3 6\n2 4\n1 1\n",
        "My hand\r\n3\r\n\r\n3,6\r\n2,4\r\n1,1",
        "n = 3 # bones: 3\n3 6 2 4 1 1",
        "3\nHand: 3-6 2-4 1-1",
        "3\n1. 3-6\n2. 2-4\n3. 1-1",
        "Hand: 3-6 2-4 1-1",
        "Hand:3:6 2:4 1:1",
        "Player 2: 3-6\n2-4\n1-1",
        "Hand 2:\n3-6 2-4 1-1",
        "Your hand (3 bones): [3|6] [2|4] [1|1]",
        "手札：🁌🁃🀹",
        "const bones = [[3, 6], [2, 4], [1, 1]];",
        "bones = (\n  (3, 6),\n  (2, 4),\n  (1, 1),\n)",
        "let hand: Vec<(u8, u8)> = vec![(3, 6), (2, 4), (1, 1)];",
        r#"{"bones": [[3, 6], [2, 4], [1, 1]]}"#,
        "np.array([[3, 6], [2, 4], [1, 1]])",
        "[Domino(3, 6), Domino(2, 4), Domino(1, 1)]",
        "Domino(left=3, right=6)\nDomino(2, right = 4)\nDomino(right=1, left=1)",
        "List.of(new Tile(3, 6), new Tile(2, 4), new Tile(1, 1))",
        "Hand(bones=[Bone::new(3, 6), Bone::new(2, 4), Bone::new(1, 1)])",
        "[Bone {\n a: 3,\n b: 6,\n}, Bone { a: 2, b: 4 }, Bone { a: 1, b: 1 }]",
        r#"[{"end1": 3, "end2": 6}, {"end1":2,"end2":4}, {'end1': '1', 'end2': '1'}]"#,
        "1:[3, 6]\n2:[2, 4]\n3:[1, 1]",
        "0: 3 6\n1: 2 4\n2: 1 1",
        "Hand:\n 1. 3-6\n 2. 2-4\n 3. 1-1.",
        "1) 3 6\n2)2,4\n\n3) [1|1]",
        "(1) 3-6\n(2) 2-4\n(3) 1-1",
        "#1 3-6\n#2 2-4\n#3 1-1",
        "1\t3-6\n2\t2-4\n3\t1-1",
        "Bone 1: 3-6\nBone 2: 2-4\nBone 3: 1-1",
        "{\n 1: (3, 6),\n 2: (2, 4),\n 3: (1, 1)\n}",
    ] {
        assert_eq!(read(text), Ok(vec![Bone(3, 6), Bone(2, 4), Bone(1, 1)]), "{text}");
    }
    for text in ["1. 3-6", "1:[3, 6]", "1\n3-6", "Hand 2: 3-6"] {
        assert_eq!(read(text), Ok(vec![Bone(3, 6)]), "{text}");
    }
    assert_eq!(read("bones = []"), Ok(vec![]));
}

#[test]
fn bones_that_look_like_line_numbers_stay_bones() {
    for text in ["1:4\n2:6", "1: 4\n2: 6", "1.0 4.0\n2.0 6.0", "Hand: 1: 4, 2: 6", "[(1,\n4), (2,\n6)]"] {
        assert_eq!(read(text), Ok(vec![Bone(1, 4), Bone(2, 6)]), "{text}");
    }
}

#[test]
fn a_number_that_may_be_half_a_bone_is_never_skipped() {
    for (text, line, cause) in [
        ("3\n1 2\n3 4", 1, "wrong count: the hand below it has 2 dominoes"),
        ("2-\n1-2\n3-4", 1, "half of a domino"),
        ("2\n1 2\n3 4\n5", 4, "half of a domino"),
        ("left,right\n,2\n1,2\n3,4", 2, "half of a domino"),
        ("2\t\n1\t2\n3\t4", 1, "half of a domino"),
        ("0", 1, "half of a domino"),
        ("1 3-6", 1, "not clear"),
        ("1: 4, 2", 1, "half of a domino"),
        ("1,3,6\n2,2,4", 1, "not clear"),
        ("1. 3-6\n3. 2-4", 2, "should have 2"),
        ("2: 3-6\n2: 2-4", 1, "should have 1"),
        ("1. 3-6\n2. 2-4 1-1", 2, "its number and one domino"),
        ("1. 3-6\n2. 2", 2, "its number and one domino"),
        ("#1-4\n2-6", 1, "its number and one domino"),
        ("Ann: 1-4\nBob: 2-6", 2, "second hand"),
        ("Player 1: 1-4 1-1\nPlayer 2: 2-6", 2, "second hand"),
        ("Bone 1: 1-4\nBone 2:", 2, "no domino after"),
        ("Hand 1: # [1|4]", 1, "no domino after"),
        ("Hand 1:2\n2:6\n3:3", 1, "not part"),
        ("Hand 1-4 2: 6", 1, "not part"),
        ("double six: 1-2", 1, "not part"),
        ("Domino(1, 4, 2, 6)", 1, "two numbers of one domino"),
        ("[Domino(id=1, a=4, b=2), Domino(id=2, a=4, b=4)]", 1, "two numbers of one domino"),
        ("Hand(size=1, top=6, bones=[(1, 2)])", 1, "no number follows"),
        (r#"{"bones": [[1, 2]], "size": 1, "top": 6}"#, 1, "two numbers of one domino"),
        (r#"{"hand": [], "table": [[1, 2]]}"#, 1, "no number follows"),
        ("[Domino(1, 4), Score(2, 6)]", 1, "“Score” comes before some"),
        ("1-4 not(2, 6)", 1, "“not” comes before some"),
        ("[{a: 1, b: 4}, {id: 2, count: 6}]", 1, "same names"),
        ("Domino(a=-1, b=4)", 1, "negative"),
    ] {
        let error = read(text).expect_err(text);
        assert!(english(&error.message).contains(cause), "{text}: {error}");
        assert_eq!(error.position.map(|position| position.line), Some(line), "{text}: {error}");
    }
}

#[test]
fn a_hand_in_any_layout_comes_back_whole_and_half_a_bone_is_noticed() {
    const BONES: [&str; 7] = ["A-B", "A B", "A:B", "[A|B]", "(A, B)", "Tile(A, B)", "Tile(top=A, bottom=B)"];
    const NUMBERS: [&str; 6] = ["", "N. ", "N) ", "N: ", "#N ", "Bone N: "];
    let rules = Rules { max_pips: 12, supply: Supply::Unlimited, ..Rules::default() };
    let mut rng = Rng::new(2);
    for _ in 0..3000 {
        let bones: Vec<_> = (0..rng.between(2, 15)).map(|_| Bone(rng.below(13) as u8, rng.below(13) as u8)).collect();
        let (form, number) = (BONES[rng.below(7) as usize], NUMBERS[rng.below(6) as usize]);
        let top = ["", "Hand:\n", "C\n", "count = C\n"][rng.below(4) as usize].replace('C', &bones.len().to_string());
        let (start, cut) = (rng.below(2) as usize, rng.below(bones.len() as u32) as usize);
        let written = |cut: Option<usize>| {
            let line = |(at, Bone(a, b)): (usize, &Bone)| {
                let b = if cut == Some(at) { String::new() } else { b.to_string() };
                number.replace('N', &(start + at).to_string()) + &form.replace('A', &a.to_string()).replace('B', &b)
            };
            top.clone() + &bones.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
        };
        assert_eq!(
            read_hand(&written(None), rules).map(|hand| hand.bones().to_vec()).as_ref(),
            Ok(&bones),
            "{}",
            written(None)
        );
        // A lone first number that equals the number of bones below it is a count.
        if cut > 0 || usize::from(bones[0].0) != bones.len() - 1 {
            assert!(read_hand(&written(Some(cut)), rules).is_err(), "{}", written(Some(cut)));
        }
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
        ("(1,2) (3)", Syntax, 1, 8, "half of a domino"),
        ("1 2 3", Syntax, 1, 5, "half of a domino"),
        ("1-2\r\n3-\r\n4-5", Syntax, 2, 1, "half of a domino"),
        ("1-2\r\x1b[K\n3-", Syntax, 3, 1, "half of a domino"),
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
        ("hello", Syntax, 1, 1, "does not contain a domino"),
        ("1,2\n#N/A,6", Syntax, 2, 1, "not part"),
        ("1.05-2", Syntax, 1, 2, "not part"),
        ("1-2 #1 3-6", Syntax, 1, 5, "not part"),
        ("(1,2]", Syntax, 1, 5, "“)” should"),
        ("1-2) 3-6", Syntax, 1, 4, "never opened"),
        ("🀰", Syntax, 1, 1, "not part"),
        ("(3,-6)", Invalid, 1, 4, "negative"),
        ("-1 2", Invalid, 1, 1, "negative"),
        ("\u{feff}1-2 1-7", Invalid, 1, 5, "at least double-7"),
        ("(1,2) (10,12)", Invalid, 1, 8, "at least double-12"),
        ("(10,12)", Invalid, 1, 2, "at least double-12"),
        ("1-4294967298", Invalid, 1, 1, "the largest set is"),
        ("1-2\n3-4 2-1", Invalid, 2, 5, "dominoes 1 and 3"),
    ] {
        let error = read(text).expect_err(text);
        assert_eq!((error.code, error.position), (code, Some(Position { line, column })), "{text}: {error}");
        assert!(english(&error.message).contains(cause), "{text}: {error}");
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
            let halves: Vec<u8> = hand.bones().iter().flat_map(|bone| [bone.0, bone.1]).collect();
            let counted = [&[hand.bones().len() as u8], &halves[..]].concat();
            let numbered = |start| {
                let lines = (start..).zip(hand.bones());
                lines.flat_map(|(line, bone)| [line, bone.0, bone.1]).collect::<Vec<u8>>()
            };
            assert!([halves, counted, numbered(0), numbered(1)].contains(&numbers), "{text:?}");
            accepted += hand.bones().len();
        }
    }
    assert!(accepted > 500);
}
