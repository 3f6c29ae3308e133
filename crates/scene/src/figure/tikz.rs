//! A `tikzpicture` that needs no package but TikZ itself.

use super::{Decimal, Palette, tex_letters};
use crate::{Align, Item, Paint, Point, Role, Scene, Segment, Shape, Text};

const POINTS_PER_PIXEL: f32 = 0.75;
/// The text of an article is 345 pt wide and 550 pt high; a larger figure is scaled down to that.
const PAGE: Point = Point::new(340.0, 500.0);

struct Writer {
    /// Points for a pixel.
    scale: f32,
}

/// `decompose` gives Unicode's decomposed form (NFD), which the host has the tables for.
pub fn to_tikz(scene: &Scene, palette: Palette, decompose: fn(&str) -> String) -> String {
    let extent = scene.extent();
    let writer = Writer { scale: POINTS_PER_PIXEL.min(PAGE.x / extent.width).min(PAGE.y / extent.height) };
    let mut tikz = String::from("\\begin{tikzpicture}[x=1pt, y=-1pt, line cap=round, line join=round]\n");
    tikz += &tex_letters::stand_ins(scene, decompose);
    let mut used = [false; Role::NAMES.len()];
    for paint in scene.items.iter().map(|item| item.paint) {
        paint.fill.into_iter().chain(paint.stroke.map(|stroke| stroke.role)).for_each(|role| used[role.index()] = true);
    }
    for (index, name) in Role::NAMES.iter().enumerate().filter(|&(index, _)| used[index]) {
        tikz += &format!("\\definecolor{{triptych-{name}}}{{HTML}}{{{:06X}}}\n", palette.rgb(index));
    }
    let [near, far] = [Point::new(extent.x, extent.y), Point::new(extent.right(), extent.bottom())];
    tikz += &format!("\\clip {} rectangle {};\n", writer.point(near), writer.point(far));
    for item in &scene.items {
        tikz += &writer.command(item);
    }
    tikz + "\\end{tikzpicture}\n"
}

fn colour(role: Role) -> String {
    format!("triptych-{}", Role::NAMES[role.index()])
}

impl Writer {
    /// TeX stops at any length past 16,383 pt.
    fn length(&self, pixels: f32) -> Decimal {
        Decimal((pixels * self.scale).clamp(-8000.0, 8000.0))
    }

    fn point(&self, point: Point) -> String {
        format!("({},{})", self.length(point.x), self.length(point.y))
    }

    fn command(&self, Item { shape, paint }: &Item) -> String {
        let mut path = String::new();
        match shape {
            Shape::Text(text) => return self.node(text, paint),
            &Shape::Circle { centre, radius } => {
                path = format!(" {} circle[radius={}pt]", self.point(centre), self.length(radius));
            }
            _ => shape.trace(&mut |segment| {
                path += &match segment {
                    Segment::Move(to) => format!(" {}", self.point(to)),
                    Segment::Line(to) => format!(" -- {}", self.point(to)),
                    Segment::Curve(points) => {
                        let [a, b, to] = points.map(|point| self.point(point));
                        format!(" .. controls {a} and {b} .. {to}")
                    }
                    Segment::Close => " -- cycle".into(),
                }
            }),
        }
        format!("\\path[{}]{path};\n", self.options(paint))
    }

    fn options(&self, paint: &Paint) -> String {
        let mut options: Vec<String> = paint.fill.iter().map(|&role| format!("fill={}", colour(role))).collect();
        if let Some(stroke) = paint.stroke {
            options.push(format!("draw={}, line width={}pt", colour(stroke.role), self.length(stroke.width)));
            if stroke.dashed {
                let [dash, gap] = stroke.dashes().map(|pixels| self.length(pixels));
                options.push(format!("dash pattern=on {dash}pt off {gap}pt"));
            }
        }
        if paint.opacity < 1.0 {
            options.push(format!("opacity={}", Decimal(paint.opacity)));
        }
        options.join(", ")
    }

    /// Set at 10 pt and scaled, since TeX's own fonts come in few sizes.
    fn node(&self, text: &Text, paint: &Paint) -> String {
        let anchor = match text.align {
            Align::Start => "base west",
            Align::Middle => "base",
            Align::End => "base east",
        };
        let halo = paint.stroke.map(|halo| format!(", fill={}, fill opacity=0.8", colour(halo.role)));
        format!(
            "\\node[anchor={anchor}, inner sep=0.5pt, scale={}, text={}{}, text opacity={}, \
             font=\\fontsize{{10}}{{12}}\\sffamily{}] at {} {{{}}};\n",
            self.length(text.size / 10.0),
            colour(paint.fill.unwrap_or(Role::Ink)),
            halo.unwrap_or_default(),
            Decimal(paint.opacity),
            if text.bold { "\\bfseries" } else { "" },
            self.point(Point::new(text.at.x, text.baseline())),
            escape(&text.words),
        )
    }
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '\\' => escaped += "\\textbackslash{}",
            '^' => escaped += "\\textasciicircum{}",
            '~' => escaped += "\\textasciitilde{}",
            '<' => escaped += "\\textless{}",
            '>' => escaped += "\\textgreater{}",
            '|' => escaped += "\\textbar{}",
            // Babel makes this one a command in several languages, and the default text font lacks it.
            '"' => escaped += "\\texttt{\\char34}",
            '{' | '}' | '$' | '&' | '#' | '%' | '_' => escaped.extend(['\\', letter]),
            // These would join the next letter in a ligature.
            '-' | '`' | '\'' | '!' | '?' => escaped.extend([letter, '{', '}']),
            _ if letter.is_control() => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
