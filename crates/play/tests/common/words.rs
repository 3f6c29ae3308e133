//! Measures the words in a scene, with a real font's widths and not the estimate that placed them.

use triptych_core::Message;
use triptych_english::english;
use triptych_scene::{Align, Scene, Shape, Text};

/// The canvas on phones, upright and on their side.
pub const PHONES: [(f32, f32); 4] = [(330.0, 318.0), (370.0, 380.0), (380.0, 270.0), (360.0, 265.0)];

/// English, 40% longer.
pub fn longer(message: &Message) -> String {
    let text = english(message);
    let more: String = "ana ser ".chars().cycle().take((2 * text.chars().count()).div_ceil(5)).collect();
    text + &more
}

/// Left, top, right and bottom, in DejaVu Sans.
fn edges(text: &Text) -> [f32; 4] {
    const SMALL_LETTERS: [u16; 26] = [
        613, 635, 550, 635, 615, 352, 635, 634, 278, 278, 579, 278, 974, 634, 612, 635, 635, 411, 521, 392, 634, 592,
        818, 592, 592, 525,
    ];
    let advance = |letter: char| match letter {
        'a'..='z' => f32::from(SMALL_LETTERS[letter as usize - 'a' as usize]),
        'I' | 'J' | ' ' | ',' | '\'' | '(' | ')' => 310.0,
        _ => 630.0,
    };
    let width = text.words.chars().map(advance).sum::<f32>() * text.size * if text.bold { 1.1e-3 } else { 1e-3 };
    let left = match text.align {
        Align::Start => text.at.x,
        Align::Middle => text.at.x - width / 2.0,
        Align::End => text.at.x - width,
    };
    [left, text.at.y - 0.45 * text.size, left + width, text.at.y + 0.45 * text.size]
}

/// Panics if any words overlap, or leave the canvas.
pub fn assert_legible(scene: &Scene, case: &str) {
    let texts =
        scene.items.iter().filter_map(|item| if let Shape::Text(text) = &item.shape { Some(text) } else { None });
    let boxes: Vec<_> = texts.map(|text| (&text.words, edges(text))).collect();
    for (at, (words, [left, top, right, bottom])) in boxes.iter().enumerate() {
        let is_inside = *left >= 0.0 && *top >= 0.0 && *right <= scene.view.width && *bottom <= scene.view.height;
        assert!(is_inside, "{words:?} leaves the canvas: {case}");
        for (other, own) in &boxes[..at] {
            let is_apart = *right <= own[0] || own[2] <= *left || *bottom <= own[1] || own[3] <= *top;
            assert!(is_apart, "{words:?} overlaps {other:?}: {case}");
        }
    }
}
