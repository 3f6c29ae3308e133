//! Arithmetic on points that gives the same bits on every platform.

use super::Point;

pub fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

pub fn sub(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn scale(point: Point, factor: f32) -> Point {
    [point[0] * factor, point[1] * factor]
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn distance(a: Point, b: Point) -> f32 {
    dot(sub(a, b), sub(a, b)).sqrt()
}

pub fn mean(points: &[Point]) -> Point {
    scale(points.iter().fold([0.0; 2], |sum, &point| add(sum, point)), 1.0 / points.len().max(1) as f32)
}

/// The top left and bottom right corners of the box round `points`.
pub fn bounds(points: &[Point]) -> [Point; 2] {
    let mut corners = [points.first().copied().unwrap_or_default(); 2];
    for point in points {
        for axis in 0..2 {
            corners[0][axis] = corners[0][axis].min(point[axis]);
            corners[1][axis] = corners[1][axis].max(point[axis]);
        }
    }
    corners
}

/// The unit vector at `turns` (0 to 1) of a full circle.
pub fn direction(turns: f32) -> Point {
    let triptych_scene::Point { x, y } = triptych_scene::Point::direction(turns);
    [x, y]
}

/// Turns `point` about the origin by the angle of the unit vector `by`.
pub fn turn(point: Point, by: Point) -> Point {
    [point[0] * by[0] - point[1] * by[1], point[0] * by[1] + point[1] * by[0]]
}

/// The indices of `keys`, none of which is negative, from least to greatest. Ties keep their order.
pub fn ascending(keys: impl Iterator<Item = f32>) -> Vec<usize> {
    triptych_core::sort::order(&mut keys.map(f32::to_bits))
}
