//! Stand-ins for the letters that pdfLaTeX would stop at.
//!
//! Which letters it knows depends on the user's preamble, so the figure tries each one and replaces only those that
//! fail. The definitions end with the picture. They have no `#`, which Beamer's frames do not allow.

use crate::{Scene, Shape};

/// pdfLaTeX keeps each letter that it knows as the command `u8:LETTER`. LuaLaTeX and XeLaTeX never use those.
const CHECK: &str = r"% Letters that this document's fonts lack are built from accents, or shown by their Unicode number.
\def\triptychname{u8:\detokenize\expandafter{\triptychletter}}
\def\triptychcheck{\gdef\triptychworks{0}\ifcsname\triptychname\endcsname\gdef\triptychworks{1}%
  \setbox0\hbox{\pgfinterruptpicture\def\TextSymbolUnavailable{\gdef\triptychworks{0}\string}\triptychletter\endpgfinterruptpicture}\fi
  \if0\triptychworks\expandafter\let\csname\triptychname\endcsname\triptychspare\fi}
";

pub fn stand_ins(scene: &Scene, decompose: fn(&str) -> String) -> String {
    let mut letters = Vec::new();
    for item in &scene.items {
        if let Shape::Text(text) = &item.shape {
            for letter in text.words.chars().filter(|letter| !letter.is_ascii() && !letter.is_control()) {
                if let Err(at) = letters.binary_search(&letter) {
                    letters.insert(at, letter);
                }
            }
        }
    }
    let mut tex = String::from(if letters.is_empty() { "" } else { CHECK });
    for letter in letters {
        let spare = built(&decompose(&letter.to_string())).unwrap_or_else(|| numbered(letter));
        tex += &format!("\\def\\triptychletter{{{letter}}}\\def\\triptychspare{{{spare}}}\\triptychcheck\n");
    }
    tex
}

/// The letter's number in two rows in a box, so that it takes about the room of the letter.
fn numbered(letter: char) -> String {
    let code = format!("{:04X}", u32::from(letter));
    let (top, bottom) = code.split_at(code.len() / 2);
    let warning = format!(r"\PackageWarning{{triptych}}{{No font has U+{code}. Use LuaLaTeX or the SVG}}");
    format!(r"{warning}\scalebox{{0.4}}{{\fboxsep=1.5pt\fbox{{\shortstack{{{top}\\{bottom}}}}}}}")
}

/// A Latin letter and its marks, from what TeX's first fonts have.
fn built(decomposed: &str) -> Option<String> {
    let mut parts = decomposed.chars();
    let base = parts.next()?;
    let mut tex = match base {
        'đ' => r"d\llap{\raise0.7ex\hbox{-}\kern-0.03em}".into(),
        'Đ' | 'Ð' => r"\rlap{\raise0.25ex\hbox{-}}D".into(),
        'i' if decomposed.contains(|mark| accent_above(mark).is_some()) => r"\i".into(),
        _ => base.is_ascii_alphabetic().then(|| base.to_string())?,
    };
    let marks = parts.as_str();
    for (level, accent) in marks.chars().filter_map(accent_above).enumerate() {
        // TeX's own accents go on a plain letter only, and it has no hook.
        tex = match level {
            0 if accent != HOOK => format!("{accent}{{{tex}}}"),
            _ => format!(
                r"{{\sbox0{{{tex}}}\rlap{{\raise\dimexpr\ht0-1.1ex\hbox to\wd0{{\hss{accent}{{}}\hss}}}}\box0}}"
            ),
        };
    }
    for mark in marks.chars().filter(|&mark| accent_above(mark).is_none()) {
        tex = match mark {
            '\u{31b}' => format!(r"{tex}\rlap{{\kern-0.13em\lower0.35ex\hbox{{'}}}}\kern0.05em{{}}"),
            '\u{323}' => format!(r"\d{{{tex}}}"),
            '\u{326}' | '\u{327}' => format!(r"\c{{{tex}}}"),
            '\u{328}' => format!(r"{tex}\llap{{\reflectbox{{\c{{}}}}\kern-0.1em}}"),
            '\u{331}' => format!(r"\b{{{tex}}}"),
            _ => return None,
        };
    }
    Some(format!(r"\mbox{{{tex}}}"))
}

/// The top of a question mark is near enough to the Vietnamese hook.
const HOOK: &str = r"\raise1.1ex\hbox{\scalebox{0.45}{?}}";

fn accent_above(mark: char) -> Option<&'static str> {
    Some(match mark {
        '\u{300}' => r"\`",
        '\u{301}' => r"\'",
        '\u{302}' => r"\^",
        '\u{303}' => r"\~",
        '\u{304}' => r"\=",
        '\u{306}' => r"\u",
        '\u{307}' => r"\.",
        '\u{308}' => "\\\"",
        '\u{309}' => HOOK,
        '\u{30a}' => r"\r",
        '\u{30b}' => r"\H",
        '\u{30c}' => r"\v",
        _ => return None,
    })
}
