//! Places labels so that none overlap. One that finds no room is left out, so place those that matter first.

use crate::{Align, Point, Rect, Text};

const BAND: f32 = 16.0;
const SLANT: f32 = std::f32::consts::FRAC_1_SQRT_2;

pub struct Labels {
    view: Rect,
    /// What is taken, under each band across the view that it touches.
    bands: Vec<Vec<Rect>>,
}

impl Labels {
    /// Where a label may stand, from the best place to the worst.
    pub const WAYS: [Point; 8] = [
        Point::new(0.0, 1.0),
        Point::new(0.0, -1.0),
        Point::new(1.0, 0.0),
        Point::new(-1.0, 0.0),
        Point::new(SLANT, SLANT),
        Point::new(-SLANT, SLANT),
        Point::new(SLANT, -SLANT),
        Point::new(-SLANT, -SLANT),
    ];

    pub fn new(view: Rect) -> Self {
        Labels { view, bands: vec![Vec::new(); (view.height / BAND) as usize + 1] }
    }

    fn bands_under(&mut self, area: Rect) -> &mut [Vec<Rect>] {
        let band = |y: f32| (((y - self.view.y) / BAND) as usize).min(self.bands.len() - 1);
        let (first, last) = (band(area.y), band(area.bottom()));
        &mut self.bands[first..=last]
    }

    /// Keeps labels off an area.
    pub fn reserve(&mut self, area: Rect) {
        if area.overlaps(self.view) {
            self.bands_under(area).iter_mut().for_each(|band| band.push(area));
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
        let free =
            in_view && !self.bands_under(area).iter().any(|band| band.iter().any(|taken| taken.overlaps(wanted)));
        if free {
            self.reserve(Rect::around(area.centre(), area.width + 6.0, area.height));
        }
        free
    }

    /// Moves the text to a free place `gap` away from where it is. Of eight directions, it tries the `tries` that are
    /// nearest to `prefer`.
    pub fn beside(&mut self, mut text: Text, gap: f32, prefer: Point, tries: usize) -> Option<Text> {
        let mut ways = Labels::WAYS;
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
