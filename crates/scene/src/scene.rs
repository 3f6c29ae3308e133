//! The display list.

use std::ops::Range;

use crate::{Item, Paint, Point, Rect, Role, Shape, Targets, Text};

/// Items that move as one thing from scene to scene.
#[derive(Clone, Debug)]
struct Mover {
    key: u32,
    place: Point,
    items: Range<usize>,
}

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub view: Rect,
    /// Back to front.
    pub items: Vec<Item>,
    pub targets: Targets,
    /// What the picture shows, for someone who cannot see it.
    pub description: String,
    movers: Vec<Mover>,
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Scene { view: Rect::new(0.0, 0.0, width, height), ..Scene::default() }
    }

    /// Whatever lies out of view is dropped.
    pub fn add(&mut self, shape: Shape, paint: Paint) {
        let reach = 1.0 + paint.stroke.map_or(0.0, |stroke| stroke.width);
        if shape.bounds().grown(reach).overlaps(self.view) {
            self.items.push(Item { shape, paint });
        }
    }

    pub fn circle(&mut self, centre: Point, radius: f32, paint: Paint) {
        self.add(Shape::Circle { centre, radius }, paint);
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, paint: Paint) {
        self.add(Shape::Rect { rect, radius }, paint);
    }

    pub fn polygon(&mut self, corners: Vec<Point>, radius: f32, paint: Paint) {
        self.add(Shape::Polygon { corners, radius }, paint);
    }

    /// Cut near the edge of the view, since a very long dashed line is slow and overflows TeX.
    pub fn line(&mut self, from: Point, to: Point, paint: Paint) {
        if let Some(ends) = self.view.grown(32.0).clip(from, to) {
            self.items.push(Item { shape: Shape::Line(ends), paint });
        }
    }

    pub fn text(&mut self, text: Text, role: Role) {
        self.add(Shape::Text(text), Paint::fill(role));
    }

    /// Text with a halo, so that it can be read over lines.
    pub fn label(&mut self, text: Text, role: Role) {
        self.add(Shape::Text(text), Paint::fill(role).outlined(Role::Paper, 3.0));
    }

    /// Whatever `draw` adds is one thing at `place`, which [`Scene::glide`] follows by its `key`.
    pub fn mover(&mut self, key: u32, place: Point, draw: impl FnOnce(&mut Scene)) {
        let first = self.items.len();
        draw(self);
        self.movers.push(Mover { key, place, items: first..self.items.len() });
    }

    /// Where each mover is.
    pub fn places(&self) -> Vec<(u32, Point)> {
        self.movers.iter().map(|mover| (mover.key, mover.place)).collect()
    }

    /// Puts each mover a `share` of the way from its earlier place to its own. Targets stay where they will be.
    pub fn glide(&mut self, earlier: &[(u32, Point)], share: f32) {
        for mover in &mut self.movers {
            if let Some(&(_, from)) = earlier.iter().find(|(key, _)| *key == mover.key) {
                let back = (from - mover.place) * (1.0 - share);
                self.items[mover.items.clone()].iter_mut().for_each(|item| item.shape.shift(back));
                mover.place = mover.place + back;
            }
        }
    }

    /// Gives an outline to areas that only their colour sets off, for black and white and for forced colours.
    pub fn outline_areas(&mut self) {
        for Item { shape, paint } in &mut self.items {
            let soft = matches!(paint.fill, Some(Role::Tile(_) | Role::AccentWash | Role::AlertWash));
            if soft && paint.stroke.is_none() && !matches!(shape, Shape::Text(_)) {
                *paint = paint.outlined(Role::Ink, (shape.bounds().height / 24.0).min(1.0));
            }
        }
    }

    /// The part of the view that has anything in it, with a margin.
    pub fn extent(&self) -> Rect {
        let used = self.items.iter().map(|item| item.shape.bounds()).reduce(Rect::union);
        used.map_or(self.view, |used| used.grown(8.0).within(self.view))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const INK: Paint = Paint::fill(Role::Ink);

    #[test]
    fn what_is_out_of_view_costs_nothing() {
        let mut scene = Scene::new(100.0, 100.0);
        scene.circle(Point::new(-50.0, 50.0), 10.0, INK);
        scene.circle(Point::new(-5.0, 50.0), 10.0, INK);
        assert_eq!(scene.items.len(), 1);
        assert_eq!(scene.extent(), Rect::new(0.0, 32.0, 13.0, 36.0));
    }

    #[test]
    fn a_mover_glides_from_its_earlier_place() {
        let mut scene = Scene::new(100.0, 100.0);
        let place = Point::new(80.0, 40.0);
        scene.mover(7, place, |scene| scene.circle(place, 5.0, INK));
        scene.glide(&[(7, Point::new(0.0, 40.0))], 0.25);
        assert_eq!(scene.items[0].shape.bounds().centre(), Point::new(20.0, 40.0));
    }
}
