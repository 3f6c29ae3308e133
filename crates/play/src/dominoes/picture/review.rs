//! Someone's own chain with its first fault, above the bones that it leaves out.

use triptych_core::dominoes::{Bone, ChainFault, Shape};
use triptych_core::msg;
use triptych_scene::{Paint, Point, Rect, Role};

use super::bone::Face;
use super::loose;
use super::sheet::Sheet;
use crate::dominoes::review::Review;
use crate::dominoes::target::Section;

const LEFT_SIDE: f32 = 36.0;

pub fn draw(review: &Review, chain: &[(Bone, bool)], shape: Shape, sheet: &mut Sheet, area: Rect) {
    let left = loose(&review.left, Face::Plain);
    let (area, tray) = sheet.cut_tray(area, left.len(), LEFT_SIDE, 0.4);
    if !left.is_empty() {
        sheet.tray(Section::Hand, tray, msg!("dominoes-not-in-chain"), &left, LEFT_SIDE);
    }
    let alert = Paint::stroke(Role::Alert, 3.5);
    for loose in left.iter().filter(|_| review.fault.is_none()) {
        if let Some(area) = sheet.scene.targets.area(loose.target.spot()) {
            sheet.scene.rect(area, 6.0, alert);
        }
    }

    let (length, is_ring) = (chain.len() as u32, shape == Shape::Ring);
    let closed = is_ring && chain.first().map(|first| first.0.0) == chain.last().map(|last| last.0.1);
    let (track, heading) = sheet.track(area, length, closed, review.fault.map(ChainFault::at));
    sheet.caption(heading, msg!("dominoes-your-chain"));
    sheet.lay(&track, 0, chain, 0, 0..0);

    let half =
        |at: u32, half: usize| track.on_page(at).map(|place| Rect::around(place.halves[half], place.side, place.side));
    let whole = |at: u32| track.on_page(at).map(|place| place.area());
    let marked = match review.fault {
        Some(ChainFault::Mismatch { at, .. }) => [half(at - 1, 1), half(at, 0)],
        Some(ChainFault::Repeated { at, first, .. }) => [whole(first), whole(at)],
        Some(ChainFault::OutsideSet { at, .. } | ChainFault::NotInHand { at, .. }) => [whole(at), None],
        None if is_ring && !closed && left.is_empty() => [half(0, 0), half(length - 1, 1)],
        None => [None, None],
    };
    for area in marked.into_iter().flatten() {
        sheet.scene.rect(area, track.side * 0.16, alert);
    }
    if let (Some(ChainFault::Mismatch { .. }), [Some(a), Some(b)]) = (review.fault, marked) {
        let (joint, arm) = (a.centre().towards(b.centre(), 0.5), track.side * 0.07);
        sheet.scene.circle(joint, arm * 2.4, Paint::fill(Role::Alert));
        for way in [Point::new(arm, arm), Point::new(arm, -arm)] {
            sheet.scene.line(joint - way, joint + way, Paint::stroke(Role::Paper, arm * 0.6));
        }
    }
}
