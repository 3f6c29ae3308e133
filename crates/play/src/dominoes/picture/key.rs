//! The key to the graph's marks.

use triptych_core::Message;
use triptych_scene::{Paint, Point, Rect, Role, Text};

use super::sheet::Sheet;

const ROW: f32 = 17.0;
/// The room for a mark, before its label.
const MARK: f32 = 22.0;

#[derive(Clone, Copy)]
pub enum Mark {
    Odd,
    /// Its edge and its fill.
    Area(Role, Role),
    Edge(Paint),
}

/// Draws the marks that are in use at the foot of `area`, and returns what is left. An empty key keeps one row, so that
/// the graph stands still from step to step.
pub fn draw(sheet: &mut Sheet, area: Rect, marks: &[(bool, Mark, Message)]) -> Rect {
    let (mut entries, mut at, mut widest) = (Vec::new(), Point::default(), 0.0f32);
    for (_, mark, label) in marks.iter().filter(|mark| mark.0) {
        let text = sheet.label(label.clone(), at, 12.0, area.width - MARK);
        let width = MARK + text.width();
        if at.x > 0.0 && at.x + width > area.width {
            at = Point::new(0.0, at.y + ROW);
        }
        entries.push((*mark, Text { at, ..text }));
        widest = widest.max(at.x + width);
        at.x += width + 8.0;
    }
    let (rest, key) = area.cut_top(area.height - at.y - ROW);
    for (mark, text) in entries {
        let at = text.at + Point::new(key.centre().x - widest / 2.0, key.y + ROW / 2.0);
        let (scene, middle) = (&mut *sheet.scene, at + Point::new(9.0, 0.0));
        match mark {
            Mark::Odd => scene.circle(middle, 6.0, Paint::fill(Role::Ink)),
            Mark::Area(edge, fill) => {
                scene.rect(Rect::around(middle, 17.0, 12.0), 6.0, Paint::fill(fill).outlined(edge, 1.0))
            }
            Mark::Edge(paint) => scene.line(at + Point::new(1.0, 0.0), at + Point::new(17.0, 0.0), paint),
        }
        scene.text(Text { at: at + Point::new(MARK, 0.0), ..text }, Role::Muted);
    }
    rest
}
