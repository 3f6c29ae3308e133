//! A scene as a file for slides and print, cut to what is in it.

mod palette;
mod svg;
mod tex_letters;
mod tikz;

pub use palette::Palette;
pub use svg::to_svg;
pub use tikz::to_tikz;

/// A length to two decimal places, without Rust's float printing, which is large.
struct Decimal(f32);

impl std::fmt::Display for Decimal {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let hundredths = (self.0 * 100.0).round() as i32;
        let (sign, whole, rest) =
            (if hundredths < 0 { "-" } else { "" }, hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100);
        match rest {
            0 => write!(formatter, "{sign}{whole}"),
            _ if rest % 10 == 0 => write!(formatter, "{sign}{whole}.{}", rest / 10),
            _ => write!(formatter, "{sign}{whole}.{rest:02}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Point, Role, Scene, Text};

    fn scene_saying(words: &str) -> Scene {
        let mut scene = Scene::new(400.0, 100.0);
        scene.text(Text::new(words, Point::new(200.0, 50.0), 12.0), Role::Series(0));
        scene.description = words.into();
        scene
    }

    #[test]
    fn lengths_have_at_most_two_places() {
        let printed = [3.0, -0.5, 1.256, 0.049, -0.001].map(|length| Decimal(length).to_string());
        assert_eq!(printed, ["3", "-0.5", "1.26", "0.05", "0"]);
    }

    #[test]
    fn names_stay_text_in_svg() {
        let svg = to_svg(&scene_saying("</text><b>\"&\u{1}\u{ffff}"), Palette::Colour);
        assert_eq!(svg.matches("&lt;/text&gt;&lt;b&gt;&quot;&amp;  <").count(), 2);
        assert!(!svg.contains("<b>"));
    }

    #[test]
    fn names_stay_text_in_tikz() {
        let tikz = to_tikz(&scene_saying("\\input{x} 5% a_b ^^5c --\n"), Palette::Colour, str::to_owned);
        let expected = r"\textbackslash{}input\{x\} 5\% a\_b \textasciicircum{}\textasciicircum{}5c -{}-{} ";
        assert!(tikz.contains(expected), "{tikz}");
        assert!(!tikz.contains("\\input"));
    }

    #[test]
    fn a_halo_is_drawn_before_its_letters_and_apart_from_them() {
        let mut scene = scene_saying("Ann");
        scene.items[0].paint = scene.items[0].paint.outlined(Role::Paper, 3.0);
        let svg = to_svg(&scene, Palette::Colour);
        let texts = svg.lines().filter(|line| line.starts_with("<text"));
        let layers: Vec<_> = texts.map(|text| (text.contains("stroke="), text.contains("fill=\"none\""))).collect();
        assert_eq!(layers, [(true, true), (false, false)]);
    }

    #[test]
    fn each_letter_that_tex_may_lack_has_one_stand_in() {
        let decompose = |text: &str| text.replace('ễ', "e\u{302}\u{303}").replace('ớ', "o\u{31b}\u{301}");
        let tikz = to_tikz(&scene_saying("Nguyễn ễ ớ 王"), Palette::Colour, decompose);
        assert_eq!(tikz.matches("\\triptychcheck\n").count(), 3);
        assert!(tikz.contains(r"{\^{e}}") && tikz.contains(r"\'{o}") && tikz.contains("U+738B"), "{tikz}");
        // In a frame of Beamer, a macro's parameter would stop the run.
        assert!(!tikz.contains('#'));
        assert!(!to_tikz(&scene_saying("Ann"), Palette::Colour, decompose).contains("\\def\\"));
    }

    #[test]
    fn black_and_white_has_only_greys() {
        for index in 0..Role::NAMES.len() {
            let [_, red, green, blue] = Palette::Monochrome.rgb(index).to_be_bytes();
            assert!(red == green && green == blue);
        }
        assert_ne!(to_svg(&scene_saying("a"), Palette::Colour), to_svg(&scene_saying("a"), Palette::Monochrome));
    }
}
