//! Sets separate components side by side.

use triptych_core::CollectVec;

use super::geometry::{add, ascending, bounds, sub};
use super::{LINE, Point};

/// Moves the shapes into rows from the origin, tallest first, at the row width that best fills a box of `aspect`.
pub fn pack(shapes: &mut [Vec<Point>], aspect: f32) {
    let boxes: Vec<[Point; 2]> = shapes.iter().map(|shape| bounds(shape)).collect_vec();
    let size = |at: usize| add(sub(boxes[at][1], boxes[at][0]), [LINE; 2]);
    let order = ascending((0..boxes.len()).map(|at| 1.0 / (size(at)[1] + size(at)[0] / 1024.0)));
    let sizes: Vec<Point> = order.iter().map(|&at| size(at)).collect_vec();

    let snug = (aspect * sizes.iter().map(|[width, height]| width * height).sum::<f32>()).sqrt();
    let tries = (0..24).map(|wider| rows(&sizes, snug * (0.7 + 0.06 * wider as f32)));
    let Some((corners, _)) = tries.min_by_key(|(_, [width, height])| width.max(height * aspect).to_bits()) else {
        return;
    };
    for (at, corner) in order.into_iter().zip(corners) {
        for point in &mut shapes[at] {
            *point = add(sub(*point, boxes[at][0]), corner);
        }
    }
}

/// Each box's top left corner, and the size of the whole. Short boxes stack up within a row that a tall one began.
fn rows(sizes: &[Point], width: f32) -> (Vec<Point>, Point) {
    let mut corners = Vec::new();
    let (mut row_top, mut next, mut right, mut whole) = (0.0, [0.0; 2], 0.0_f32, [0.0_f32; 2]);
    for size in sizes {
        let fits_below = next[1] + size[1] <= whole[1] + 0.01 && next[0] + size[0] <= width.max(right);
        if !fits_below {
            if right + size[0] > width {
                (row_top, right) = (whole[1], 0.0);
            }
            next = [right, row_top];
        }
        corners.push(next);
        right = right.max(next[0] + size[0]);
        next[1] += size[1];
        whole = [whole[0].max(right), whole[1].max(next[1])];
    }
    (corners, whole)
}
