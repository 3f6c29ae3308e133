//! Where the bones of a chain lie. A track is a path of squares, and each bone takes two of them,
//! so that matching ends touch.

use triptych_scene::{Point, Rect};

use super::bone::Place;

const WHOLE: [u32; 2] = [0, u32::MAX];

#[derive(Clone, Copy, Debug)]
enum Course {
    /// So many bones across, one down, as many back, and so on.
    Snake { across: u32 },
    /// Round the edge of a rectangle of squares.
    Loop { cols: u32, rows: u32 },
}

#[derive(Clone, Copy, Debug)]
pub struct Track {
    course: Course,
    origin: Point,
    pub side: f32,
    /// The first place that is shown, and how many are.
    pub page: [u32; 2],
}

impl Course {
    /// The column and row of a square of the path.
    fn square(self, at: u32) -> (u32, u32) {
        match self {
            Course::Snake { across } => {
                let (lap, along) = (at / (2 * across + 2), at % (2 * across + 2));
                let col = along.min(2 * across);
                (if lap % 2 == 0 { col } else { 2 * across - col }, 2 * lap + along - col)
            }
            Course::Loop { cols, rows } => {
                let half = cols + rows - 2;
                let along = at % half;
                let (col, row) = (along.min(cols - 1), along.saturating_sub(cols - 1));
                if at < half { (col, row) } else { (cols - 1 - col, rows - 1 - row) }
            }
        }
    }

    /// The columns and rows that so many bones take.
    fn size(self, bones: u32) -> (u32, u32) {
        match self {
            Course::Snake { across } => ((2 * across + 1).min(2 * bones), self.square(2 * bones - 1).1 + 1),
            Course::Loop { cols, rows } => (cols, rows),
        }
    }
}

impl Track {
    /// The course that gives the largest bones, up to `largest`; of equals, the one with the fewest rows.
    fn best(courses: &mut dyn Iterator<Item = Course>, area: Rect, bones: u32, largest: f32) -> Option<Track> {
        let tracks = courses.map(|course| {
            let (cols, rows) = course.size(bones);
            let side = (area.width / cols as f32).min(area.height / rows as f32).min(largest);
            let whole = Rect::around(area.centre(), cols as f32 * side, rows as f32 * side);
            Track { course, origin: Point::new(whole.x, whole.y), side, page: WHOLE }
        });
        // A straight row reads best, so it wins even with somewhat smaller bones.
        let is_straight = |track: &Track| track.course.size(bones).1 == 1 && track.side >= 26.0;
        let merit = |track: &Track| track.side * if is_straight(track) { 1.45 } else { 1.0 };
        tracks.max_by(|a, b| merit(a).total_cmp(&merit(b)))
    }

    /// A `closed` chain goes round a loop, unless that would make its bones much smaller.
    pub fn fit(area: Rect, bones: u32, closed: bool, largest: f32) -> Track {
        let bones = bones.max(1);
        let fallback = Track { course: Course::Snake { across: 1 }, origin: area.centre(), side: 0.0, page: WHOLE };
        let snake = Track::best(&mut (1..=bones).map(|across| Course::Snake { across }), area, bones, largest);
        let snake = snake.unwrap_or(fallback);
        // From four bones on, there is room for a gap in the middle.
        let least = if bones >= 4 { 3 } else { 2 };
        let mut loops =
            (least..=(bones + 2).saturating_sub(least)).map(|cols| Course::Loop { cols, rows: bones + 2 - cols });
        let ring = closed.then(|| Track::best(&mut loops, area, bones, largest)).flatten();
        ring.filter(|ring| ring.side >= (0.7 * snake.side).min(18.0)).unwrap_or(snake)
    }

    /// How many bones fit if they are no smaller than `side`.
    pub fn capacity(area: Rect, side: f32) -> u32 {
        let across = (((area.width / side) as u32).saturating_sub(1) / 2).max(1);
        ((area.height / side) as u32).div_ceil(2).max(1) * (across + 1) - 1
    }

    pub fn is_loop(&self) -> bool {
        matches!(self.course, Course::Loop { .. })
    }

    pub fn on_page(&self, bone: u32) -> Option<Place> {
        bone.checked_sub(self.page[0]).filter(|&at| at < self.page[1]).map(|at| self.place(at))
    }

    pub fn place(&self, bone: u32) -> Place {
        let centre = |at| {
            let (col, row) = self.course.square(at);
            self.origin + Point::new(col as f32 + 0.5, row as f32 + 0.5) * self.side
        };
        Place { halves: [centre(2 * bone), centre(2 * bone + 1)], side: self.side }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn neighbours_touch_nothing_overlaps_and_all_of_it_fits() {
        for (bones, closed, width) in (1..60).flat_map(|bones| [(bones, false, 330.0), (bones, true, 600.0)]) {
            let area = Rect::new(5.0, 5.0, width, 300.0);
            let track = Track::fit(area, bones, closed, 50.0);
            let mut squares: Vec<Point> = (0..bones).flat_map(|bone| track.place(bone).halves).collect();
            for (at, &square) in squares.iter().enumerate() {
                assert!(area.grown(0.01 - track.side / 2.0).contains(square));
                assert!(squares[..at].iter().all(|&other| (other - square).length() > 0.99 * track.side));
            }
            squares.extend(track.is_loop().then_some(squares[0]));
            assert!(squares.windows(2).all(|pair| (pair[0] - pair[1]).length() < 1.01 * track.side));
            assert!(Track::fit(area, Track::capacity(area, 15.0), false, 50.0).side >= 15.0);
        }
    }
}
