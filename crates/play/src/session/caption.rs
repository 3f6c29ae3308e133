//! The reason for a verdict, written under a figure.

use triptych_scene::{Align, Paint, Point, Rect, Role, Scene, Text};

const SIZE: f32 = 14.0;
const LINE: f32 = 19.0;
const NARROWEST: f32 = 320.0;

/// Makes the scene larger to hold it.
pub fn add(scene: &mut Scene, sentence: &str) {
    let extent = scene.extent();
    let (mut at, width) =
        (Point::new(extent.x + 8.0, extent.bottom() + LINE / 2.0), extent.width.max(NARROWEST) - 16.0);
    scene.view.width = scene.view.width.max(extent.x + NARROWEST);
    let mut lines = vec![String::new()];
    for word in sentence.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if Text::new(format!("{line}{word}"), at, SIZE).width() <= width => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    scene.view.height = at.y + LINE * lines.len() as f32;
    // A zoomed picture reaches past its old edge.
    scene.rect(
        Rect { y: extent.bottom(), height: scene.view.height - extent.bottom(), ..extent },
        0.0,
        Paint::fill(Role::Paper),
    );
    for line in lines {
        scene.text(Text::new(line, at, SIZE).aligned(Align::Start), Role::Ink);
        at.y += LINE;
    }
}
