//! Places labels so that none overlap. One that finds no room is left out, so place those that matter first.

use crate::{Align, Point, Rect, Text};

const BUCKET: f32 = 48.0;

pub struct Labels {
    view: Rect,
    cols: usize,
    /// What is taken, under each square of the view that it touches.
    buckets: Vec<Vec<Rect>>,
}

impl Labels {
    pub fn new(view: Rect) -> Self {
        let (cols, rows) = ((view.width / BUCKET) as usize + 1, (view.height / BUCKET) as usize + 1);
        Labels { view, cols, buckets: vec![Vec::new(); cols * rows] }
    }

    fn buckets_under(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let (area, cols, last) = (area.within(self.view), self.cols, self.buckets.len() - 1);
        let span = |from: f32, to: f32| (from / BUCKET) as usize..=(to / BUCKET) as usize;
        let across = span(area.x - self.view.x, area.right() - self.view.x);
        span(area.y - self.view.y, area.bottom() - self.view.y)
            .flat_map(move |row| across.clone().map(move |col| (row * cols + col).min(last)))
    }

    /// Keeps labels off an area.
    pub fn reserve(&mut self, area: Rect) {
        if area.overlaps(self.view) {
            self.buckets_under(area).for_each(|bucket| self.buckets[bucket].push(area));
        }
    }

    /// Takes the text's own place, if that is free and in view.
    pub fn try_place(&mut self, text: &Text) -> bool {
        /// A label that ended closer than this to a mark would seem to be that mark's.
        const CLEARANCE: f32 = 7.0;
        let area = text.bounds();
        let wanted = match text.align {
            Align::Start => Rect { width: area.width + CLEARANCE, ..area },
            Align::Middle => area,
            Align::End => Rect { x: area.x - CLEARANCE, width: area.width + CLEARANCE, ..area },
        };
        let in_view = self.view.contains(Point::new(area.x, area.y))
            && self.view.contains(Point::new(area.right(), area.bottom()));
        let clashes = |bucket: usize| self.buckets[bucket].iter().any(|taken| taken.overlaps(wanted));
        let free = in_view && !self.buckets_under(wanted).any(clashes);
        if free {
            self.reserve(Rect::around(area.centre(), area.width + 6.0, area.height));
        }
        free
    }

    /// Moves the text to a free place `gap` away from where it is. Of eight directions, it tries the `tries` that are
    /// nearest to `prefer`.
    pub fn beside(&mut self, mut text: Text, gap: f32, prefer: Point, tries: usize) -> Option<Text> {
        const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;
        let mut ways = [
            (0.0, 1.0),
            (1.0, 0.0),
            (-1.0, 0.0),
            (0.0, -1.0),
            (SLANT, SLANT),
            (-SLANT, SLANT),
            (SLANT, -SLANT),
            (-SLANT, -SLANT),
        ]
        .map(|(x, y)| Point::new(x, y));
        let anchor = text.at;
        for tried in 0..tries {
            for other in tried + 1..ways.len() {
                if ways[other].dot(prefer) > ways[tried].dot(prefer) {
                    ways.swap(tried, other);
                }
            }
            let way = *ways.get(tried)?;
            text.at = anchor + way * gap + Point::new(0.0, way.y * 0.7 * text.size);
            text.align = match way.x {
                0.0 => Align::Middle,
                0.0.. => Align::Start,
                _ => Align::End,
            };
            if text.align == Align::Middle {
                // At the edge of the view it slides inwards.
                let half = text.width() / 2.0 + 2.0;
                text.at.x = text.at.x.min(self.view.right() - half).max(self.view.x + half);
            }
            if self.try_place(&text) {
                return Some(text);
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crowded_labels_never_overlap_or_leave_the_view() {
        let view = Rect::new(0.0, 0.0, 300.0, 200.0);
        let mut labels = Labels::new(view);
        let anchors = (0..200).map(|at| Point::new((at * 37 % 300) as f32, (at * 53 % 200) as f32));
        let placed: Vec<Rect> = anchors
            .filter_map(|at| labels.beside(Text::new("Margaret", at, 12.0), 6.0, Point::new(0.0, 1.0), 8))
            .map(|text| text.bounds())
            .collect();
        assert!((20..200).contains(&placed.len()));
        for (at, label) in placed.iter().enumerate() {
            assert!(view.contains(Point::new(label.right(), label.bottom())) && label.x >= 0.0 && label.y >= 0.0);
            assert!(placed[..at].iter().all(|other| !other.overlaps(*label)));
        }
    }
}
