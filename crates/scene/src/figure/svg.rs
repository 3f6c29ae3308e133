//! SVG with presentation attributes only, so that it can stand inline under any content security policy.

use super::{Decimal, Palette};
use crate::{Align, Item, Paint, Point, Role, Scene, Segment, Shape, Text};

pub fn to_svg(scene: &Scene, palette: Palette) -> String {
    let extent = scene.extent();
    let [x, y, width, height] = [extent.x, extent.y, extent.width, extent.height].map(Decimal);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" viewBox=\"{x} {y} {width} {height}\" \
         width=\"{width}\" height=\"{height}\" font-family=\"{}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <title>{}</title>\n\
         <rect x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\" fill=\"{}\" class=\"triptych-fill-paper\"/>\n",
        Text::FONT,
        escape(&scene.description),
        palette.css(Role::Paper.index()),
    );
    for item in &scene.items {
        svg += &element(item, palette);
    }
    svg + "</svg>\n"
}

fn element(Item { shape, paint }: &Item, palette: Palette) -> String {
    let painted = attributes(paint, palette);
    match shape {
        &Shape::Circle { centre, radius } => {
            let [x, y, radius] = [centre.x, centre.y, radius].map(Decimal);
            format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\"{painted}/>\n")
        }
        Shape::Text(text) => {
            let [x, y, size] = [text.at.x, text.baseline(), text.size].map(Decimal);
            let anchor = match text.align {
                Align::Start => "start",
                Align::Middle => "middle",
                Align::End => "end",
            };
            let weight = if text.bold { " font-weight=\"600\"" } else { "" };
            let layer = |paint: Paint| {
                let (painted, words) = (attributes(&paint, palette), escape(&text.words));
                format!(
                    "<text x=\"{x}\" y=\"{y}\" font-size=\"{size}\" text-anchor=\"{anchor}\"{weight}{painted}>{words}</text>\n"
                )
            };
            // The halo is an element of its own: a renderer without `paint-order` would draw it over the letters.
            let halo = paint.stroke.map(|_| layer(Paint { fill: None, ..*paint }));
            halo.unwrap_or_default() + &layer(Paint { stroke: None, ..*paint })
        }
        _ => format!("<path d=\"{}\"{painted}/>\n", path(shape)),
    }
}

fn path(shape: &Shape) -> String {
    let pair = |point: Point| format!("{} {}", Decimal(point.x), Decimal(point.y));
    let mut path = String::new();
    shape.trace(&mut |segment| {
        path += &match segment {
            Segment::Move(to) => format!("M{}", pair(to)),
            Segment::Line(to) => format!("L{}", pair(to)),
            Segment::Curve(points) => format!("C{}", points.map(pair).join(" ")),
            Segment::Close => "Z".into(),
        }
    });
    path
}

fn attributes(paint: &Paint, palette: Palette) -> String {
    let mut text = format!(" fill=\"{}\"", paint.fill.map_or("none".into(), |role| palette.css(role.index())));
    if let Some(stroke) = paint.stroke {
        text += &format!(" stroke=\"{}\" stroke-width=\"{}\"", palette.css(stroke.role.index()), Decimal(stroke.width));
        if stroke.dashed {
            let [dash, gap] = stroke.dashes().map(Decimal);
            text += &format!(" stroke-dasharray=\"{dash} {gap}\"");
        }
    }
    if paint.opacity < 1.0 {
        text += &format!(" opacity=\"{}\"", Decimal(paint.opacity));
    }
    let mut classes = String::new();
    for (property, role) in [("fill", paint.fill), ("stroke", paint.stroke.map(|stroke| stroke.role))] {
        if let Some(role) = role {
            classes += &format!(" triptych-{property}-{}", Role::NAMES[role.index()]);
        }
    }
    format!("{text} class=\"{}\"", classes.trim_ascii_start())
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        match letter {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            // XML forbids these even when they are escaped.
            '\0'..' ' | '\u{fffe}' | '\u{ffff}' => escaped.push(' '),
            _ => escaped.push(letter),
        }
    }
    escaped
}
