//! Finds the tiling in what a program printed.
//!
//! Each block of rows of one width is a candidate, once its titles and its row and column numbers are cut off. The
//! one with the size of the board wins, and failing that the one with the most tiles.

use super::{Attempt, Board, Grid};
use crate::printed::{Row, Word, rows, says_impossible};
use crate::terminal::without_codes;
use crate::{CollectVec, Error, Position, Result, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Printed {
    Grid(Grid),
    /// Three squares for each tile.
    Tiles(Vec<Attempt>),
    /// The claim that there is no tiling.
    Impossible,
}

/// `board` only helps to find the grid, which may have another size.
pub fn read_tiling(text: &str, board: Option<Board>) -> Result<Printed> {
    let text = &*without_codes(text);
    if says_impossible(text) {
        return Ok(Printed::Impossible);
    }
    let spaced = rows(text, 2)?;
    if let Some(tiles) = tile_list(&spaced).or((text.trim_ascii() == "[]").then(Vec::new)) {
        return Ok(Printed::Tiles(tiles));
    }
    let lines = [false, true].map(|split| lines(text, &spaced, split));
    let mut best = None;
    for size in [board.map(|board| [board.rows as usize, board.cols as usize]), None] {
        lines.iter().for_each(|lines| search(lines, size, &mut best));
        if best.is_some() || size.is_none() {
            break;
        }
    }
    let refuse = |at, message| Err(Error::syntax(Position::of(text, at), message));
    match best {
        None => refuse(0, msg!("trominoes-no-grid")),
        Some(Candidate { cut: Some(at), .. }) => refuse(at, msg!("trominoes-grid-cut-short")),
        Some(Candidate { uneven: Some([at, count, usual]), .. }) => {
            refuse(at, msg!("trominoes-uneven-row", count, usual))
        }
        Some(Candidate { grid, .. }) => Ok(Printed::Grid(grid)),
    }
}

/// Pairs of numbers in brackets, three to a list or a line. In a single list they are the rows of a narrow grid.
fn tile_list(rows: &[Row]) -> Option<Vec<Attempt>> {
    let rows = &rows[rows.iter().position(|row| row.depth > 0)?..];
    let rows = &rows[..=rows.iter().rposition(|row| row.depth > 0)?];
    let (tiles @ [[first, _, third], ..], []) = rows.as_chunks() else { return None };
    let is_own_line = first.at == third.at && (first.depth == 1 || tiles.len() > 1 && tiles[1][0].at != first.at);
    let square = |row: &Row| match row.words[..] {
        [row, col] => Some([row.text.parse().ok()?, col.text.parse().ok()?]),
        _ => None,
    };
    let tile = |[a, b, c]: &[Row; 3]| Some([square(a)?, square(b)?, square(c)?]);
    (first.depth > 2 || is_own_line).then(|| tiles.iter().map(tile).collect()).flatten()
}

fn lines<'a>(text: &str, rows: &[Row<'a>], split: bool) -> Vec<Line<'a>> {
    let mut lines: Vec<Line> = Vec::new();
    for row in rows {
        let mut line = Line::new(row, split);
        if let Some(above) = lines.last_mut() {
            line.gap = text.as_bytes()[above.at..line.at].iter().filter(|&&byte| byte == b'\n').count();
            above.drop_prompt(&line);
        }
        lines.push(line);
    }
    lines
}

struct Line<'a> {
    words: Vec<Word<'a>>,
    at: usize,
    /// How many line ends there are since the row before.
    gap: usize,
    labelled: bool,
    /// How many words were split into its labels, or 0.
    parts: usize,
    /// It has two letters in a row, outside quotes, as a title does.
    has_word: bool,
    /// It has a word, and no label twice in a row.
    is_prose: bool,
}

impl<'a> Line<'a> {
    /// With `split`, each character of a row such as `AABB` is a label.
    fn new(row: &Row<'a>, split: bool) -> Self {
        let is_letter = |byte: u8| byte.is_ascii_alphabetic() || byte >= 0xc3 && byte != 0xe2;
        let in_word = |two: &[u8]| is_letter(two[0]) && (is_letter(two[1]) || two[0] >= 0xc3);
        let has_word = row.words.iter().any(|word| {
            !matches!(word.text.as_bytes()[0], b'"' | b'\'') && word.text.as_bytes().windows(2).any(in_word)
        });
        let mut words = Vec::new();
        let split =
            split && (row.words.len() <= 2 || row.words.iter().all(|word| word.text.len() == row.words[0].text.len()));
        for &word in &row.words {
            let text = match word.text.as_bytes() {
                [first @ (b'"' | b'\''), .., last] if first == last => &word.text[1..word.text.len() - 1],
                _ => word.text,
            };
            if split {
                let letter = |(at, letter): (usize, char)| Word {
                    text: &text[at..at + letter.len_utf8()],
                    at: word.at + at,
                    cell: 0,
                };
                words.extend(text.char_indices().map(letter));
            } else {
                words.push(Word { text, ..word });
            }
        }
        let is_prose = has_word && !words.windows(2).any(|two| two[0].text == two[1].text);
        Line {
            words,
            at: row.at,
            gap: 0,
            labelled: row.labelled,
            parts: if split { row.words.len() } else { 0 },
            has_word,
            is_prose,
        }
    }

    /// A prompt with no colon and no line end, such as `Enter n`, runs into the first row.
    fn drop_prompt(&mut self, next: &Line) {
        let extra = self.words.len().saturating_sub(next.words.len());
        let is_sentence = extra > 1 && self.parts == 0 && self.has_word && !next.has_word && next.words.len() > 1;
        if is_sentence
            && self.words[extra - 1].text.as_bytes().first().is_some_and(u8::is_ascii_alphabetic)
            && 2 * shared(&self.words[extra..], &next.words) + 1 >= next.words.len()
        {
            self.words.drain(..extra);
            (self.labelled, self.has_word, self.is_prose) = (true, false, false);
        }
    }

    /// In a tiling, about half of an outer row goes on in the next row.
    fn is_title(&self, next: &Line) -> bool {
        self.has_word && 2 * shared(&self.words, &next.words) + 1 < self.words.len().max(2)
    }

    fn is_column_numbers(&self) -> bool {
        let counts = |words: &[Word]| is_counting(&mut words.iter());
        counts(&self.words)
            || matches!(&self.words[..], [corner, rest @ ..] if counts(rest) && corner.text != rest[0].text)
    }

    /// Where a blank stands for the hole, if the other labels line up with those of a `full` row.
    fn blank(&self, full: &Line) -> Option<usize> {
        let is_delimited = full.words[0].cell != full.words.last()?.cell;
        let span = |line: &Line, word: &Word| match is_delimited {
            true => (word.cell, word.cell + 1),
            false => (word.at - line.at, word.at - line.at + word.text.len()),
        };
        let lines_up = |(own, other): (&Word, &Word)| {
            let (own, other) = (span(self, own), span(full, other));
            own.0 < other.1 && other.0 < own.1
        };
        let blank = self.words.iter().zip(&full.words).take_while(|&pair| lines_up(pair)).count();
        self.words[blank..].iter().zip(&full.words[blank + 1..]).all(lines_up).then_some(blank).or_else(|| {
            // Labels of several lengths do not line up, but a blank with its two spaces is still a wide gap.
            let is_wide = |two: &[Word]| two[1].at >= two[0].at + two[0].text.len() + 3;
            let count = |line: &Line| line.words.windows(2).filter(|two| is_wide(two)).count();
            self.words.windows(2).position(is_wide).filter(|_| count(self) == 1 && count(full) == 0).map(|at| at + 1)
        })
    }

    /// Whether this short line is a row with a blank for the hole, and not the numbers of the input.
    fn is_row_of(&self, full: &Line) -> bool {
        full.words.len() > self.words.len() && self.blank(full).is_some_and(|blank| blank < self.words.len())
    }
}

/// How many labels are the same as the one below.
fn shared(upper: &[Word], lower: &[Word]) -> usize {
    upper.iter().zip(lower).filter(|(a, b)| a.text == b.text).count()
}

/// Whether they are `0 1 2`, `1. 2. 3.`, `r0 r1 r2` or `A B C`, and at least two.
fn is_counting(words: &mut dyn ExactSizeIterator<Item = &Word>) -> bool {
    let value = |word: &Word| match *word.text.as_bytes() {
        [letter @ b'A'..=b'z'] => Some(u32::from(letter & 31)),
        _ => word.text.trim_start_matches(['r', 'R', 'c', 'C']).trim_end_matches('.').parse().ok(),
    };
    let Some(first @ ..=1) = words.next().and_then(value) else { return false };
    words.len() > 0 && (first + 1..).zip(words).all(|(expected, word)| value(word) == Some(expected))
}

struct Candidate {
    grid: Grid,
    /// Its tiles, and then its labels outside prose.
    merit: [usize; 2],
    /// Where a row of another width begins, its width, and the width of the others.
    uneven: Option<[usize; 3]>,
    /// Where `...` stands for labels that were not printed.
    cut: Option<usize>,
}

/// Puts the best block in `best`. Of two with one size it takes the later, as a program may print the empty board first.
fn search(lines: &[Line], size: Option<[usize; 2]>, best: &mut Option<Candidate>) {
    let mut tried = vec![false; lines.len()];
    for (at, line) in lines.iter().enumerate().rev() {
        let width = line.words.len();
        if tried[at] || width == 0 {
            continue;
        }
        // The row with the hole may be one short.
        let fits = |line: &&Line| (width.max(2) - 1..=width).contains(&line.words.len());
        let first = at - lines[..at].iter().rev().take_while(fits).count();
        let end = at + lines[at..].iter().take_while(fits).count();
        (first..end).for_each(|at| tried[at] |= lines[at].words.len() == width);
        for found in [block(lines, first..end, width, size), flat(&lines[first..end], line, size)].into_iter().flatten()
        {
            if best.as_ref().is_none_or(|best| found.merit > best.merit && found.grid.patch() != best.grid.patch()) {
                *best = Some(found);
            }
        }
    }
}

fn block(
    lines: &[Line],
    mut range: std::ops::Range<usize>,
    width: usize,
    size: Option<[usize; 2]>,
) -> Option<Candidate> {
    let is_short = |line: &Line| line.words.len() < width;
    // The surest signs of a line that is no row are tried first.
    for (sign, at_top) in [(0, true), (0, false), (1, false), (1, true), (2, true), (2, false), (3, false), (3, true)] {
        while range.len() > size.map_or(if sign == 0 { 2 } else { width.max(2) }, |[rows, _]| rows) {
            let (first, last) = (range.start, range.end - 1);
            let (line, next) =
                if at_top { (&lines[first], &lines[first + 1]) } else { (&lines[last], &lines[last - 1]) };
            let is_outside = match sign {
                // On the smallest board, `0 1` may be a row.
                0 => {
                    width > 2 && line.is_column_numbers()
                        || line.is_title(next) && (size.is_some() || range.len() != width)
                }
                1 => line.labelled && !(if at_top { &lines[last] } else { next }).labelled,
                2 => is_short(line) && !line.is_row_of(next),
                _ => is_short(line) && size.is_some() || at_top && line.is_column_numbers(),
            };
            if !is_outside {
                break;
            }
            range = if at_top { first + 1..last + 1 } else { first..last };
        }
    }
    // An empty line may part the grid from an earlier one.
    let wanted = size.map_or(width, |[rows, _]| rows);
    if wanted > 1 && range.len() > wanted && lines[range.end - wanted].gap > lines[range.end - 1].gap {
        range.start = range.end - wanted;
    }
    let block = &lines[range.clone()];
    let full = block.iter().rfind(|line| !is_short(line))?;
    let may_be_numbered =
        size.map_or(block.len() != width && (block.len() > 2 || width == 3), |[_, cols]| width > cols);
    // The number of a row may follow a word, as in `Row 0`.
    let named =
        usize::from(width > 3 && full.has_word && block.iter().all(|line| line.words[0].text == full.words[0].text));
    let is_numbered = (may_be_numbered || named > 0) && is_counting(&mut block.iter().map(|line| &line.words[named]));
    let skipped = if is_numbered { named + 1 } else { 0 };
    let (rows, cols) = (block.len(), width - skipped);
    // Only the row with a blank may have a space in it, or `10 12` would be four labels.
    let spaced = block.iter().filter(|line| line.parts > 1 + skipped).count();
    if spaced > 1 || size.map_or(rows < 2 || cols < 2, |size| size != [rows, cols]) {
        return None;
    }
    let (mut labels, mut uneven, mut blanks) = (Vec::new(), None, 0);
    for line in block {
        let start = labels.len();
        labels.extend(&line.words[skipped..]);
        if is_short(line) {
            let blank = line.blank(full).filter(|_| blanks == 0);
            uneven = uneven.or(blank.is_none().then_some(line));
            labels.insert(start + blank.unwrap_or(0).saturating_sub(skipped), &Word { text: "", at: 0, cell: 0 });
            blanks += 1;
        }
    }
    // A row with a label too many or too few cuts a grid in two. Before the grid, a few numbers may be the input.
    if size.is_none() && rows != cols {
        let above = |by: usize| range.start.checked_sub(by).map(|at| &lines[at]);
        let before =
            above(1).filter(|line| line.words.len() > 3 || above(2).is_some_and(|line| line.words.len() == width));
        let is_row = |line: &&Line| {
            line.words.len() > 1 && !line.is_prose && line.labelled == full.labelled && !line.is_column_numbers()
        };
        uneven = uneven.or(before.filter(is_row)).or(lines.get(range.end).filter(is_row));
    }
    let uneven = uneven.map(|line| [line.at, line.words.len(), width]);
    let plain = block.iter().filter(|line| !line.is_prose).count() * cols;
    (2 * blanks <= rows).then(|| candidate([rows, cols], &labels, plain, uneven)).flatten()
}

/// All of the labels on one `line`, or one on each line of the `block`.
fn flat(block: &[Line], line: &Line, size: Option<[usize; 2]>) -> Option<Candidate> {
    let labels: Vec<&Word> = match line.words.len() {
        1 => block.iter().map(|line| &line.words[0]).collect_vec(),
        width if block.iter().filter(|line| line.words.len() == width).count() > 1 || line.is_prose => return None,
        _ => line.words.iter().filter(|word| word.text != "/").collect_vec(),
    };
    let side = labels.len().isqrt();
    let [rows, cols] = size.unwrap_or([side, side]);
    let is_whole = rows.checked_mul(cols) == Some(labels.len()) && (line.parts <= 1 || line.parts == rows);
    is_whole.then(|| candidate([rows, cols], &labels, 0, None)).flatten().or_else(|| {
        // A line of numbers is no title, even if it has no tile.
        (is_whole && side > 1 && !line.has_word && line.words.len() > 1)
            .then(|| candidate([rows, cols], &labels, 1, None))
            .flatten()
    })
}

/// `None` if it has neither a tile nor a `plain` label.
fn candidate(
    [rows, cols]: [usize; 2],
    labels: &[&Word],
    plain: usize,
    uneven: Option<[usize; 3]>,
) -> Option<Candidate> {
    let mut grid = Grid::new(rows as u32, cols as u32);
    labels.iter().for_each(|label| grid.push(label.text));
    let cut = labels.iter().filter(|label| label.text == "...").nth(1).map(|label| label.at);
    let merit = [grid.tiles(None).len(), plain];
    (merit != [0, 0]).then_some(Candidate { grid, merit, uneven, cut })
}

impl Printed {
    /// Text that reads back as the same answer, without the prompts and titles.
    pub fn written(&self) -> String {
        let mut text = String::new();
        match self {
            Printed::Impossible => text += "IMPOSSIBLE",
            Printed::Tiles(tiles) if tiles.is_empty() => text += "[]",
            Printed::Tiles(tiles) => {
                for [[a, b], [c, d], [e, f]] in tiles {
                    text += &format!("({a},{b}) ({c},{d}) ({e},{f})\n");
                }
            }
            Printed::Grid(grid) => {
                let width = (grid.rows * grid.cols / 3).to_string().len();
                for square in grid.patch().squares() {
                    let label = grid.label(square);
                    let is_bare = |byte: u8| {
                        byte.is_ascii_digit()
                            || b"#*.-".contains(&byte)
                            || label.len() == 1 && byte.is_ascii_alphabetic()
                    };
                    let quote =
                        if label.bytes().all(is_bare) && !label.trim_matches('-').is_empty() { "" } else { "\"" };
                    let label = label.replace("\\", "%5C").replace("\"", "%22").replace("\n", "%0A");
                    text += &" ".repeat(width.saturating_sub(label.len()));
                    text += &format!("{quote}{label}{quote}{}", if square.col + 1 == grid.cols { '\n' } else { ' ' });
                }
            }
        }
        text
    }
}
