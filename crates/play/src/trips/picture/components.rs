//! A frame round each separate component, with a button that swaps its trips.

use triptych_core::CollectVec;
use triptych_core::trips::Split;
use triptych_scene::{Paint, Point, Rect, Role, Scene, Spot};

use super::marks;
use super::network::Network;
use crate::puzzle::Frame;
use crate::trips::COMPONENT;

const BUTTON: f32 = 10.0;

/// Groups were laid out at least `apart` pixels from each other.
pub fn frames(split: &Split, network: &Network, apart: f32) -> Vec<Rect> {
    let mut frames: Vec<Rect> = Vec::new();
    for (&group, &point) in split.group_of.iter().zip(network.points) {
        let area = Rect::spanning(point, point);
        match frames.get_mut(group as usize) {
            Some(frame) => *frame = frame.union(area),
            None => frames.push(area),
        }
    }
    let margin = (network.radius + 26.0).min(0.44 * apart).max(network.radius + 1.0);
    frames.into_iter().map(|frame| frame.grown(margin)).collect_vec()
}

fn is_pointed(group: u32, frame: &Frame) -> bool {
    frame.pointed == Some(Spot::new(COMPONENT, group, 0))
}

pub fn draw_frames(frames: &[Rect], frame: &Frame, scene: &mut Scene) {
    let rounding = |area: &Rect| (area.width.min(area.height) / 4.0).min(14.0).floor();
    frames.iter().for_each(|area| scene.rect(*area, rounding(area), Paint::fill(Role::Wash)));
    // Outlines go over every fill, as frames can overlap after an edit.
    for (group, area) in (0..).zip(frames).filter(|(_, area)| area.height > 16.0) {
        let paint =
            if is_pointed(group, frame) { Paint::stroke(Role::Accent, 1.5) } else { Paint::stroke(Role::Line, 1.0) };
        scene.rect(*area, rounding(area), paint);
    }
}

/// A frame that is too small gets no button until it is zoomed. Nor does one round a single row of people, if the names
/// `need_room`: selecting someone offers the same. Returns the areas of those drawn.
pub fn draw_buttons(frames: &[Rect], need_room: bool, frame: &Frame, scene: &mut Scene) -> Vec<Rect> {
    let (mut areas, least) = (Vec::new(), if need_room { 8.0 * BUTTON } else { 4.0 * BUTTON });
    for (group, area) in (0..).zip(frames).filter(|(_, area)| area.width.min(area.height) > least) {
        let at = Point::new(area.right() - 4.0, area.y + 4.0);
        let (fill, ink) =
            if is_pointed(group, frame) { (Role::Accent, Role::Paper) } else { (Role::Paper, Role::Accent) };
        scene.circle(at, BUTTON, Paint::fill(fill).outlined(Role::Accent, 1.0));
        for way in [Point::new(1.0, 0.0), Point::new(-1.0, 0.0)] {
            let middle = at - way.across() * 2.6;
            scene.line(middle - way * 4.5, middle + way * 2.0, Paint::stroke(ink, 1.3));
            marks::arrowhead(middle + way * 6.5, way, 5.5, ink, scene);
        }
        areas.push(Rect::around(at, 24.0, 24.0));
        scene.targets.add(Spot::new(COMPONENT, group, 0), Rect::around(at, 24.0, 24.0));
    }
    areas
}
