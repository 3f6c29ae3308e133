//! The reason for a verdict or an author's task, written under a figure.

use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

const SIZE: f32 = 14.0;
const LINE: f32 = 20.0;
const NARROWEST: f32 = 320.0;

/// Makes the scene larger to hold it.
pub fn add(scene: &mut Scene, mut sentence: &str) {
    let extent = scene.extent();
    let mut line = Rect::new(extent.x, extent.bottom(), extent.width.max(NARROWEST), LINE);
    while !sentence.is_empty() {
        let text = |end| Text::new(&sentence[..end], Point::new(line.x + 8.0, line.centre().y), SIZE);
        let mut end = 0;
        for (after, byte) in (1..).zip(sentence.bytes()) {
            if byte == b' ' || after == sentence.len() {
                if end > 0 && text(after).width() >= line.width - 16.0 {
                    break;
                }
                end = after;
            }
        }
        scene.view = Rect::new(0.0, 0.0, line.right(), line.bottom() + 4.0);
        // A zoomed picture reaches past its old edge.
        scene.rect(Rect { height: LINE + 4.0, ..line }, 0.0, Paint::fill(Role::Paper));
        scene.text(text(end).aligned(Align::Start), Role::Ink);
        (sentence, line.y) = (&sentence[end..], line.bottom());
    }
}
