//! Points and upright rectangles.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Point { x, y }
    }

    /// The cosine and sine of `turns` of a full circle. It sums the series, as `sin` differs between platforms.
    pub fn direction(turns: f32) -> Self {
        let angle = f64::from(turns.fract()) * std::f64::consts::TAU;
        let (mut sum, mut term) = ([0.0; 2], [1.0, 0.0]);
        for power in 1..32 {
            sum = [sum[0] + term[0], sum[1] + term[1]];
            term = [-term[1], term[0]].map(|part| part * angle / f64::from(power));
        }
        Point::new(sum[0] as f32, sum[1] as f32)
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Point) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// Of length 1, or zero if it is zero.
    pub fn unit(self) -> Point {
        self * (1.0 / self.length().max(1e-6))
    }

    /// Turned a quarter clockwise on the screen.
    pub fn across(self) -> Point {
        Point::new(-self.y, self.x)
    }

    /// The point a `share` of the way to `other`.
    pub fn towards(self, other: Point, share: f32) -> Point {
        self + (other - self) * share
    }

    pub fn distance_to_segment(self, from: Point, to: Point) -> f32 {
        let along = to - from;
        let share = ((self - from).dot(along) / along.dot(along).max(1e-6)).clamp(0.0, 1.0);
        (self - from.towards(to, share)).length()
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Point;

    fn mul(self, factor: f32) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Rect { x, y, width, height }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Rect::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// With these two as opposite corners.
    pub fn spanning(a: Point, b: Point) -> Self {
        Rect::new(a.x.min(b.x), a.y.min(b.y), (a.x - b.x).abs(), (a.y - b.y).abs())
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2.0, self.y + self.height / 2.0)
    }

    /// Larger by `margin` on every side; smaller if it is negative.
    pub fn grown(self, margin: f32) -> Rect {
        Rect::around(self.centre(), (self.width + 2.0 * margin).max(0.0), (self.height + 2.0 * margin).max(0.0))
    }

    pub fn union(self, other: Rect) -> Rect {
        let far = Point::new(self.right().max(other.right()), self.bottom().max(other.bottom()));
        Rect::spanning(Point::new(self.x.min(other.x), self.y.min(other.y)), far)
    }

    /// The part that lies in `other` too.
    pub fn within(self, other: Rect) -> Rect {
        let far = Point::new(self.right(), self.bottom());
        Rect::spanning(other.nearest(Point::new(self.x, self.y)), other.nearest(far))
    }

    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right() && other.x < self.right() && self.y < other.bottom() && other.y < self.bottom()
    }

    /// The point of the rectangle that is nearest to `point`.
    pub fn nearest(self, point: Point) -> Point {
        Point::new(point.x.max(self.x).min(self.right()), point.y.max(self.y).min(self.bottom()))
    }

    pub fn contains(self, point: Point) -> bool {
        self.nearest(point) == point
    }

    /// The top `height` of it, and the rest.
    pub fn cut_top(self, height: f32) -> (Rect, Rect) {
        let height = height.min(self.height).max(0.0);
        (Rect { height, ..self }, Rect { y: self.y + height, height: self.height - height, ..self })
    }

    /// The left `width` of it, and the rest.
    pub fn cut_left(self, width: f32) -> (Rect, Rect) {
        let width = width.min(self.width).max(0.0);
        (Rect { width, ..self }, Rect { x: self.x + width, width: self.width - width, ..self })
    }

    /// The part of a segment that lies inside.
    pub(crate) fn clip(self, from: Point, to: Point) -> Option<[Point; 2]> {
        if self.contains(from) && self.contains(to) {
            return Some([from, to]);
        }
        let (mut enter, mut leave) = (0.0f32, 1.0f32);
        for (start, end, low, high) in [(from.x, to.x, self.x, self.right()), (from.y, to.y, self.y, self.bottom())] {
            if start != end {
                let (a, b) = ((low - start) / (end - start), (high - start) / (end - start));
                (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
            } else if start < low || start > high {
                return None;
            }
        }
        (enter <= leave).then(|| [from.towards(to, enter), from.towards(to, leave)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_segment_is_cut_to_the_rectangle_or_dropped() {
        let rect = Rect::new(0.0, 0.0, 10.0, 10.0);
        let through = rect.clip(Point::new(-10.0, 5.0), Point::new(30.0, 5.0));
        assert_eq!(through, Some([Point::new(0.0, 5.0), Point::new(10.0, 5.0)]));
        assert_eq!(rect.clip(Point::new(-10.0, 5.0), Point::new(5.0, -10.0)), None);
        assert_eq!(rect.clip(Point::new(-10.0, 11.0), Point::new(30.0, 11.0)), None);
    }
}
