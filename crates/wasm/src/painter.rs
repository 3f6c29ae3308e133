//! Paints a scene on a canvas.

use js_sys::Array;
use triptych_scene::{Align, Item, Paint, Role, Scene, Segment, Shape, Text};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Canvas;

/// Shapes in one path. Fewer means more calls, and a very large path is slow to fill.
const BATCH: usize = 48;

struct Painter<'a> {
    canvas: &'a Canvas,
    /// A CSS colour for each of [`Role::NAMES`].
    colours: &'a [String],
    /// What the canvas is set to, as setting a colour or a font makes it parse text.
    paint: Option<Paint>,
    font: Option<(u32, bool, Align)>,
}

/// The canvas is already cleared, and scaled to CSS pixels.
pub fn paint(canvas: &Canvas, scene: &Scene, colours: &[String]) {
    canvas.set_line_cap("round");
    canvas.set_line_join("round");
    let mut painter = Painter { canvas, colours, paint: None, font: None };
    for run in scene.items.chunk_by(share_a_path) {
        painter.prepare(run[0].paint);
        for batch in run.chunks(BATCH) {
            painter.draw(batch);
        }
    }
}

/// With both a fill and a stroke, or with opacity, it would show that overlapping shapes were drawn as one.
fn share_a_path(a: &Item, b: &Item) -> bool {
    let is_path = |item: &Item| !matches!(item.shape, Shape::Text(_));
    let is_plain = a.paint.opacity == 1.0 && a.paint.fill.is_some() != a.paint.stroke.is_some();
    a.paint == b.paint && is_plain && is_path(a) && is_path(b)
}

impl Painter<'_> {
    fn colour(&self, role: Role) -> &str {
        self.colours.get(role.index()).map_or("gray", String::as_str)
    }

    fn prepare(&mut self, paint: Paint) {
        let before = self.paint.replace(paint);
        if before.is_none_or(|before| before.opacity != paint.opacity) {
            self.canvas.set_global_alpha(paint.opacity.into());
        }
        if let Some(role) = paint.fill.filter(|_| before.is_none_or(|before| before.fill != paint.fill)) {
            self.canvas.set_fill_style_str(self.colour(role));
        }
        if let Some(stroke) = paint.stroke.filter(|_| before.is_none_or(|before| before.stroke != paint.stroke)) {
            self.canvas.set_stroke_style_str(self.colour(stroke.role));
            self.canvas.set_line_width(stroke.width.into());
            let dashes: Array = stroke.dashes().into_iter().filter(|_| stroke.dashed).map(JsValue::from).collect();
            // This and the other calls that can throw do so only on a negative length, and then draw nothing.
            let _ = self.canvas.set_line_dash(&dashes);
        }
    }

    fn draw(&mut self, batch: &[Item]) {
        let (canvas, paint) = (self.canvas, batch[0].paint);
        if let Shape::Text(text) = &batch[0].shape {
            return self.write(text, paint);
        }
        canvas.begin_path();
        for Item { shape, .. } in batch {
            if let &Shape::Circle { centre, radius } = shape {
                canvas.move_to((centre.x + radius).into(), centre.y.into());
                let _ = canvas.arc(centre.x.into(), centre.y.into(), radius.into(), 0.0, std::f64::consts::TAU);
            }
            shape.trace(&mut |segment| match segment {
                Segment::Move(to) => canvas.move_to(to.x.into(), to.y.into()),
                Segment::Line(to) => canvas.line_to(to.x.into(), to.y.into()),
                Segment::Curve([a, b, to]) => {
                    canvas.bezier_curve_to(a.x.into(), a.y.into(), b.x.into(), b.y.into(), to.x.into(), to.y.into());
                }
                Segment::Close => canvas.close_path(),
            });
        }
        if paint.fill.is_some() {
            canvas.fill();
        }
        if paint.stroke.is_some() {
            canvas.stroke();
        }
    }

    fn write(&mut self, text: &Text, paint: Paint) {
        let tenths = (text.size * 10.0) as u32;
        if self.font.replace((tenths, text.bold, text.align)) != self.font {
            let weight = if text.bold { 600 } else { 400 };
            self.canvas.set_font(&format!("{weight} {}.{}px {}", tenths / 10, tenths % 10, Text::FONT));
            self.canvas.set_text_align(match text.align {
                Align::Start => "left",
                Align::Middle => "center",
                Align::End => "right",
            });
        }
        // Text that is wider than the scene's estimate is squeezed into it, so that labels never overlap.
        let (x, y, widest) = (text.at.x.into(), text.baseline().into(), (text.width() + 2.0).into());
        if paint.stroke.is_some() {
            let _ = self.canvas.stroke_text_with_max_width(&text.words, x, y, widest);
        }
        let _ = self.canvas.fill_text_with_max_width(&text.words, x, y, widest);
    }
}
