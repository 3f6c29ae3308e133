//! The primitives, and how they are painted.

use crate::{Point, Rect, Role};

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub shape: Shape,
    pub paint: Paint,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Circle {
        centre: Point,
        radius: f32,
    },
    /// `radius` rounds the corners, here and in a polygon.
    Rect {
        rect: Rect,
        radius: f32,
    },
    Polygon {
        corners: Vec<Point>,
        radius: f32,
    },
    Line([Point; 2]),
    /// A cubic Bézier curve.
    Curve([Point; 4]),
    /// Its fill is the letters, and its stroke a halo behind them.
    Text(Text),
}

/// A piece of an outline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    Close,
}

impl Shape {
    /// Hands over the outline piece by piece. Circles and text have none, as every backend draws them itself.
    pub fn trace(&self, pen: &mut dyn FnMut(Segment)) {
        match self {
            Shape::Rect { rect, radius } => {
                let (right, bottom) = (rect.right(), rect.bottom());
                let corners = [(rect.x, rect.y), (right, rect.y), (right, bottom), (rect.x, bottom)];
                trace_polygon(&corners.map(|(x, y)| Point::new(x, y)), *radius, pen);
            }
            Shape::Polygon { corners, radius } => trace_polygon(corners, *radius, pen),
            &Shape::Line([from, to]) => [Segment::Move(from), Segment::Line(to)].into_iter().for_each(pen),
            &Shape::Curve([from, a, b, to]) => {
                [Segment::Move(from), Segment::Curve([a, b, to])].into_iter().for_each(pen)
            }
            Shape::Circle { .. } | Shape::Text(_) => {}
        }
    }

    /// A rectangle that holds the shape.
    pub fn bounds(&self) -> Rect {
        let around = |points: &[Point]| {
            points.iter().map(|&point| Rect::spanning(point, point)).reduce(Rect::union).unwrap_or_default()
        };
        match self {
            &Shape::Circle { centre, radius } => Rect::around(centre, 2.0 * radius, 2.0 * radius),
            Shape::Rect { rect, .. } => *rect,
            Shape::Polygon { corners, .. } => around(corners),
            Shape::Line(points) => around(points),
            Shape::Curve(points) => around(points),
            Shape::Text(text) => text.bounds(),
        }
    }

    pub(crate) fn shift(&mut self, by: Point) {
        let points: &mut [Point] = match self {
            Shape::Rect { rect, .. } => return *rect = Rect { x: rect.x + by.x, y: rect.y + by.y, ..*rect },
            Shape::Circle { centre: point, .. } | Shape::Text(Text { at: point, .. }) => std::slice::from_mut(point),
            Shape::Polygon { corners, .. } => corners,
            Shape::Line(points) => points,
            Shape::Curve(points) => points,
        };
        points.iter_mut().for_each(|point| *point = *point + by);
    }
}

fn trace_polygon(corners: &[Point], radius: f32, pen: &mut dyn FnMut(Segment)) {
    // How far a cubic's handles reach towards the corner to pass for a quarter circle.
    const ROUND: f32 = 0.5523;
    let count = corners.len();
    for (at, &corner) in corners.iter().enumerate() {
        let arrive = if at == 0 { Segment::Move } else { Segment::Line };
        if radius <= 0.0 {
            pen(arrive(corner));
            continue;
        }
        let beside = |other: Point| corner.towards(other, (radius / (other - corner).length().max(1e-6)).min(0.5));
        let (before, after) = (beside(corners[(at + count - 1) % count]), beside(corners[(at + 1) % count]));
        pen(arrive(before));
        pen(Segment::Curve([before.towards(corner, ROUND), after.towards(corner, ROUND), after]));
    }
    pen(Segment::Close);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub fill: Option<Role>,
    pub stroke: Option<Stroke>,
    pub opacity: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stroke {
    pub role: Role,
    pub width: f32,
    pub dashed: bool,
}

impl Stroke {
    /// The lengths of a dash and of a gap, allowing for the round caps.
    pub fn dashes(self) -> [f32; 2] {
        [2.0 + 1.5 * self.width, 2.0 + 2.0 * self.width]
    }
}

impl Paint {
    pub const fn fill(role: Role) -> Self {
        Paint { fill: Some(role), stroke: None, opacity: 1.0 }
    }

    pub const fn stroke(role: Role, width: f32) -> Self {
        Paint { fill: None, stroke: Some(Stroke { role, width, dashed: false }), opacity: 1.0 }
    }

    pub const fn outlined(self, role: Role, width: f32) -> Self {
        Paint { stroke: Paint::stroke(role, width).stroke, ..self }
    }

    pub fn dashed(self) -> Self {
        Paint { stroke: self.stroke.map(|stroke| Stroke { dashed: true, ..stroke }), ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Paint { opacity: self.opacity * opacity, ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// One line of text. `at` is level with the middle of a capital.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub words: String,
    pub at: Point,
    pub size: f32,
    pub align: Align,
    pub bold: bool,
}

impl Text {
    pub const FONT: &str = "system-ui, -apple-system, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";

    /// Centred on `at`.
    pub fn new(words: impl Into<String>, at: Point, size: f32) -> Self {
        Text { words: words.into(), at, size, align: Align::Middle, bold: false }
    }

    pub fn aligned(self, align: Align) -> Self {
        Text { align, ..self }
    }

    pub fn bold(self) -> Self {
        Text { bold: true, ..self }
    }

    /// In smaller type, if it would be wider than `width`.
    pub fn fitted(self, width: f32) -> Self {
        Text { size: self.size * (width.max(1.0) / self.width()).min(1.0), ..self }
    }

    pub fn baseline(&self) -> f32 {
        self.at.y + 0.355 * self.size
    }

    /// An estimate that holds for wide system fonts too, as there is no font to ask in a figure.
    pub fn width(&self) -> f32 {
        let ems = |letter: char| match letter {
            'i' | 'j' | 'l' | 'I' | 'J' | ' ' | '.' | ',' | ':' | ';' | '\'' | '!' | '|' => 0.32,
            'f' | 'r' | 't' | '-' | '(' | ')' => 0.41,
            'm' | 'w' | 'M' | 'W' | '@' | '%' | '…' => 0.96,
            'Æ' | 'Œ' | 'æ' | 'œ' | 'Ж' | 'Ш' | 'Щ' | 'Ю' | 'Ы' | 'Ф' | 'ж' | 'ш' | 'щ' | 'ю' | 'ы' | 'ф' | 'м' => {
                0.98
            }
            'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'Ѐ'..='Я' => 0.72,
            '\u{1100}'.. => 1.0,
            _ => 0.63,
        };
        self.words.chars().map(ems).sum::<f32>() * self.size * if self.bold { 1.1 } else { 1.0 }
    }

    pub fn bounds(&self) -> Rect {
        let width = self.width();
        let before = match self.align {
            Align::Start => 0.0,
            Align::Middle => width / 2.0,
            Align::End => width,
        };
        Rect::new(self.at.x - before, self.at.y - 0.58 * self.size, width, 1.2 * self.size)
    }
}
