//! What can be pointed at or reached by keys.

use crate::{Point, Rect};

/// A thing in a picture. Only the puzzle knows what `kind`, `a` and `b` mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub kind: u8,
    pub a: u32,
    pub b: u32,
}

impl Spot {
    pub const fn new(kind: u8, a: u32, b: u32) -> Self {
        Spot { kind, a, b }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

/// Equal squares, too many to list. The spot of each is `(kind, row, column)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid {
    pub kind: u8,
    pub rows: u32,
    pub cols: u32,
    /// In `f64`, as the corner may be billions of pixels out of view.
    pub left: f64,
    pub top: f64,
    pub side: f64,
}

impl Grid {
    fn contains(&self, spot: Spot) -> bool {
        spot.kind == self.kind && spot.a < self.rows && spot.b < self.cols
    }

    fn area(&self, spot: Spot) -> Rect {
        let (x, y) = (self.left + f64::from(spot.b) * self.side, self.top + f64::from(spot.a) * self.side);
        Rect::new(x as f32, y as f32, self.side as f32, self.side as f32)
    }

    fn square(&self, row: f64, col: f64) -> Spot {
        Spot::new(self.kind, (row as u32).min(self.rows.max(1) - 1), (col as u32).min(self.cols.max(1) - 1))
    }

    fn coordinates(&self, point: Point) -> (f64, f64) {
        ((f64::from(point.y) - self.top) / self.side, (f64::from(point.x) - self.left) / self.side)
    }

    fn at(&self, point: Point) -> Option<Spot> {
        let (row, col) = self.coordinates(point);
        let inside = (0.0..f64::from(self.rows)).contains(&row) && (0.0..f64::from(self.cols)).contains(&col);
        inside.then(|| self.square(row, col))
    }
}

/// A picture has a list of targets or one grid of them.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    areas: Vec<(Spot, Rect)>,
    lines: Vec<(Spot, [Point; 2])>,
    pub grid: Option<Grid>,
}

impl Targets {
    /// Half the least size of a target. A small area takes whatever falls this near to its centre.
    const REACH: f32 = 12.0;
    const LINE_REACH: f32 = 10.0;

    /// The left and right keys go through areas in the order in which they are added. Add those out of view too.
    pub fn add(&mut self, spot: Spot, area: Rect) {
        self.areas.push((spot, area));
    }

    /// For the pointer alone, so whatever it does needs another way by keys.
    pub fn add_line(&mut self, spot: Spot, from: Point, to: Point) {
        self.lines.push((spot, [from, to]));
    }

    pub fn at(&self, point: Point) -> Option<Spot> {
        let areas = self.areas.iter().filter_map(|&(spot, area)| {
            let offset = point - area.centre();
            let near = offset.x.abs().max(offset.y.abs()) <= Self::REACH;
            let distance = (point - area.nearest(point)).length() * 1000.0 + offset.length();
            (near || area.contains(point)).then_some((spot, distance))
        });
        let lines = self.lines.iter().map(|&(spot, [from, to])| (spot, point.distance_to_segment(from, to)));
        least(areas)
            .or_else(|| least(lines.filter(|&(_, distance)| distance <= Self::LINE_REACH)))
            .or_else(|| self.grid?.at(point))
    }

    pub fn area(&self, spot: Spot) -> Option<Rect> {
        let listed = self.areas.iter().find(|(known, _)| *known == spot).map(|&(_, area)| area);
        listed.or_else(|| self.grid.filter(|grid| grid.contains(spot)).map(|grid| grid.area(spot)))
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.area(spot).is_some() || self.lines.iter().any(|(known, _)| *known == spot)
    }

    /// Where the focus goes when what had it is gone.
    pub fn nearest(&self, point: Point) -> Option<Spot> {
        least(self.areas.iter().map(|&(spot, area)| (spot, (area.centre() - point).length()))).or_else(|| {
            let (row, col) = self.grid?.coordinates(point);
            Some(self.grid?.square(row, col))
        })
    }

    /// The first area, or the first square in view.
    pub fn first(&self) -> Option<Spot> {
        self.areas.first().map(|&(spot, _)| spot).or_else(|| self.nearest(Point::default()))
    }

    /// The target `by` places on in reading order, stopping at either end.
    pub fn along(&self, from: Spot, by: i64) -> Spot {
        let moved = |at: i64, count: i64| at.saturating_add(by).min(count - 1).max(0);
        if let Some(grid) = self.grid.filter(|grid| grid.contains(from)) {
            let cols = i64::from(grid.cols);
            let at = moved(i64::from(from.a) * cols + i64::from(from.b), i64::from(grid.rows) * cols);
            return Spot::new(grid.kind, (at / cols) as u32, (at % cols) as u32);
        }
        let at = self.areas.iter().position(|&(spot, _)| spot == from);
        at.map_or(from, |at| self.areas[moved(at as i64, self.areas.len() as i64) as usize].0)
    }

    /// Where an arrow key leads. Left and right keep to the list's order, so that every target can be reached.
    pub fn beside(&self, from: Spot, direction: Direction) -> Spot {
        let (down, right) = match direction {
            Direction::Left => (0.0, -1.0),
            Direction::Right => (0.0, 1.0),
            Direction::Up => (-1.0, 0.0),
            Direction::Down => (1.0, 0.0),
        };
        if let Some(grid) = self.grid.filter(|grid| grid.contains(from)) {
            // Among squares too small to see, a key still moves the cursor visibly.
            let stride = if grid.side < 2.0 { (8.0 / grid.side).floor() } else { 1.0 };
            return grid.square(f64::from(from.a) + down * stride, f64::from(from.b) + right * stride);
        }
        let Some(start) = self.area(from).filter(|_| down != 0.0) else { return self.along(from, right as i64) };
        let ahead = self.areas.iter().filter_map(|&(spot, area)| {
            let offset = area.centre() - start.centre();
            (offset.y * down as f32 > 4.0).then_some((spot, offset.y.abs() + 2.0 * offset.x.abs()))
        });
        least(ahead).unwrap_or(from)
    }

    /// The targets round `focus`, itself included, for a screen reader.
    pub fn around(&self, focus: Spot) -> Vec<(Spot, Rect)> {
        const LISTED: usize = 100;
        const SQUARES: u32 = 3;
        if let Some(grid) = self.grid.filter(|grid| grid.contains(focus)) {
            let span = |at: u32, count: u32| at.saturating_sub(SQUARES)..(at + SQUARES + 1).min(count);
            let row = |row| span(focus.b, grid.cols).map(move |col| Spot::new(grid.kind, row, col));
            return span(focus.a, grid.rows).flat_map(row).map(|spot| (spot, grid.area(spot))).collect();
        }
        let at = self.areas.iter().position(|&(spot, _)| spot == focus).unwrap_or(0);
        let first = at.saturating_sub(LISTED / 2).min(self.areas.len().saturating_sub(LISTED));
        self.areas[first..].iter().take(LISTED).copied().collect()
    }
}

fn least(scored: impl Iterator<Item = (Spot, f32)>) -> Option<Spot> {
    scored.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn spot(a: u32, b: u32) -> Spot {
        Spot::new(0, a, b)
    }

    fn three_dots() -> Targets {
        let mut targets = Targets::default();
        for (at, (x, y)) in (0..).zip([(0.0, 0.0), (100.0, 0.0), (90.0, 50.0)]) {
            targets.add(spot(at, 0), Rect::around(Point::new(x, y), 4.0, 4.0));
        }
        targets.add_line(spot(9, 9), Point::new(0.0, 0.0), Point::new(100.0, 0.0));
        targets
    }

    #[test]
    fn a_small_target_is_24_pixels_wide_and_wins_over_a_line() {
        let hits = [(11.0, 3.0), (14.0, 9.0), (14.0, 11.0)].map(|(x, y)| three_dots().at(Point::new(x, y)));
        assert_eq!(hits, [Some(spot(0, 0)), Some(spot(9, 9)), None]);
    }

    #[test]
    fn arrows_go_by_order_sideways_and_by_place_up_and_down() {
        let targets = three_dots();
        assert_eq!(targets.beside(spot(1, 0), Direction::Right), spot(2, 0));
        assert_eq!(targets.beside(spot(2, 0), Direction::Right), spot(2, 0));
        assert_eq!(targets.beside(spot(2, 0), Direction::Up), spot(1, 0));
    }

    #[test]
    fn the_far_corner_of_a_huge_grid_is_exact() {
        let last = (1 << 26) - 1;
        let corner = -f64::from(last) * 40.0;
        let grid = Grid { kind: 0, rows: last + 1, cols: last + 1, left: corner, top: corner, side: 40.0 };
        let targets = Targets { grid: Some(grid), ..Targets::default() };
        assert_eq!(targets.at(Point::new(39.0, -1.0)), Some(spot(last - 1, last)));
        assert_eq!(targets.at(Point::new(41.0, 1.0)), None);
        assert_eq!(targets.beside(spot(last, last), Direction::Down), spot(last, last));
        assert_eq!(targets.around(spot(last, last)).len(), 16);
    }
}
