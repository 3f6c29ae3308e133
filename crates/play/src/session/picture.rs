//! The session as a scene: for the canvas, for a screen reader and for a figure.

use serde::Serialize;
use triptych_core::{Argument, CollectVec, Message, Result, limits, msg};
use triptych_scene::{Palette, Rect, Scene, Spot};
use ts_rs::TS;

use super::hints::{Finding, Hint};
use super::{Session, caption};
use crate::camera::{Camera, Lens, World};
use crate::puzzle::{Context, Frame, Item, Mode, Part, Puzzle};

/// A target as a screen reader meets it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct AccessibleTarget {
    /// For [`Session::press_spot`].
    pub spot: [u32; 3],
    pub name: Message,
    /// Left, top, width and height.
    pub area: [f32; 4],
    pub focused: bool,
}

impl Session {
    /// `editable` says whether the input's own controls are shown.
    pub fn set_canvas(&mut self, width: f32, height: f32, editable: bool, monochrome: bool) {
        /// Larger than any screen, and small enough that nothing sized by the view grows large.
        const LONGEST: f32 = 16_384.0;
        let view = Rect::new(0.0, 0.0, width.clamp(0.0, LONGEST), height.clamp(0.0, LONGEST));
        let stage = &mut self.stage;
        if (view, editable, monochrome) != (stage.view, stage.editable, stage.monochrome) {
            (stage.view, stage.editable, stage.monochrome) = (view, editable, monochrome);
            stage.earlier.clear();
            stage.redraw();
            // The player takes room from the canvas only after the step has been framed.
            self.follow_spotlight();
        }
    }

    /// Says whether the element may lay buttons over the canvas.
    pub fn set_buttons(&mut self, buttons: bool) {
        if std::mem::replace(&mut self.stage.buttons, buttons) != buttons {
            self.stage.redraw();
        }
    }

    /// Drops the cached scene, whose words are in the language that it was drawn in.
    pub fn redraw(&mut self) {
        self.stage.redraw();
    }

    pub(super) fn world(&mut self) -> Option<World> {
        if !self.is_in(self.mode) || self.stage.view.width == 0.0 {
            return None;
        }
        let world = self.puzzle.world(&self.context())?;
        if let Some(region) = self.stage.wanted.take() {
            self.stage.camera = Camera::framing(&world, region);
        }
        Some(world)
    }

    pub(super) fn lens(&mut self) -> Lens {
        self.world().map_or(Lens::PLAIN, |world| self.stage.camera.lens(&world))
    }

    fn plain_frame(context: Context, lens: Lens, monochrome: bool, highlight: &[Item]) -> Frame<'_> {
        Frame {
            context,
            lens,
            figure: true,
            monochrome,
            pointed: None,
            pointer: None,
            dragged: None,
            highlight,
            hinted: &[],
            hint_grade: 0,
            hinted_move: None,
            spoiled: false,
            motion: 1.0,
        }
    }

    /// The verdict on someone's own answer goes with the picture, where there may be no panel to show it.
    fn draw(puzzle: &mut dyn Puzzle, frame: &Frame, scene: &mut Scene) {
        puzzle.draw(frame, scene);
        let names = frame.highlight.iter().filter_map(|item| puzzle.item_name(item, &frame.context)).collect_vec();
        if !names.is_empty() {
            let said =
                frame.context.text(&msg!("highlighted", names = Argument::list(names.into_iter(), 12), whole = true));
            scene.description = format!("{} {said}", scene.description);
        }
        if let Some(check) =
            puzzle.review().filter(|_| frame.context.mode == Mode::Solve && frame.context.shows(Part::Answer))
        {
            let reason = frame.context.text(&check.message);
            scene.description = format!("{} {reason}", scene.description);
            if frame.figure && frame.context.shows(Part::Legend) {
                caption::add(scene, &reason);
            }
        }
    }

    /// The scene at a moment of the motion that follows a change, from 0 to 1.
    pub fn scene_at(&mut self, motion: f32) -> &Scene {
        if self.stage.current && motion >= 1.0 {
            return &self.stage.scene;
        }
        let (lens, context, shown) = (self.lens(), self.context(), self.is_in(self.mode));
        let stage = &mut self.stage;
        let (advice, hint_grade) = match &self.hint {
            Some(Hint { grade, finding: Finding::OnTrack(advice) }) => (Some(advice), *grade),
            _ => (None, 0),
        };
        let frame = Frame {
            figure: false,
            pointed: stage.pointed,
            pointer: stage.pointer,
            dragged: stage.press.filter(|press| press.moved).and_then(|press| press.grabbed),
            hinted: advice.map_or(&[], |advice| &advice.spots),
            hint_grade,
            hinted_move: advice.filter(|_| hint_grade == 3).map(|advice| advice.next.as_str()),
            spoiled: matches!(self.hint, Some(Hint { finding: Finding::Spoiled { .. }, .. })),
            motion,
            ..Session::plain_frame(context, lens, stage.monochrome, &self.authored.highlight)
        };
        let mut scene = Scene::new(stage.view.width, stage.view.height);
        if shown && stage.view.width > 0.0 && stage.view.height > 0.0 {
            Session::draw(&mut *self.puzzle, &frame, &mut scene);
            self.quiz.draw(self.step, &mut scene);
        }
        if motion < 1.0 {
            scene.glide(&stage.earlier, motion);
        }
        if stage.monochrome {
            scene.outline_areas();
        }
        // The focus stays near where it was when its target goes, as a bone does when it is laid.
        if stage.focus.is_none_or(|focus| scene.targets.area(focus).is_none()) {
            let was_pointed = stage.pointer.is_none() && stage.pointed.is_some() && stage.pointed == stage.focus;
            stage.focus = stage.focus_place.map_or(scene.targets.first(), |place| scene.targets.nearest(place));
            stage.pointed = if was_pointed { stage.focus } else { stage.pointed };
        }
        (stage.scene, stage.current) = (scene, motion >= 1.0);
        &stage.scene
    }

    pub fn scene(&mut self) -> &Scene {
        self.scene_at(1.0)
    }

    /// The targets round the focus in the scene that was last made.
    pub fn accessible_targets(&self) -> Vec<AccessibleTarget> {
        let Some(focus) = self.stage.focus else { return Vec::new() };
        let targets = self.stage.scene.targets.around(focus).into_iter().map(|(spot, area)| AccessibleTarget {
            spot: [spot.kind.into(), spot.a, spot.b],
            name: self.highlighted_name(spot),
            area: [area.x, area.y, area.width, area.height],
            focused: spot == focus,
        });
        targets.collect_vec()
    }

    fn highlighted_name(&self, spot: Spot) -> Message {
        let (name, target) = (self.target_name(spot), self.puzzle.item(spot, &self.context()));
        let is_highlighted = target.is_some_and(|own| self.authored.highlight.iter().any(|item| item.covers(&own)));
        if is_highlighted { msg!("highlighted", names = name, whole = false) } else { name }
    }

    /// What is in view, or the whole of it if there is no canvas.
    pub fn figure(&mut self, palette: Palette) -> Result<Scene> {
        self.refuse_obstacle(self.mode)?;
        let mut context = Context { editable: false, focus: None, ..self.context() };
        if context.view.width == 0.0 || context.view.height == 0.0 {
            let [width, height] = self.puzzle.figure_size(&context);
            context.view = Rect::new(0.0, 0.0, width, height);
        }
        let lens = self.puzzle.world(&context).map_or(Lens::PLAIN, |world| {
            self.stage.wanted.map_or(self.stage.camera, |region| Camera::framing(&world, region)).lens(&world)
        });
        let monochrome = palette == Palette::Monochrome;
        let mut scene = Scene::new(context.view.width, context.view.height);
        let frame = Session::plain_frame(context, lens, monochrome, &self.authored.highlight);
        Session::draw(&mut *self.puzzle, &frame, &mut scene);
        // On the page, the element shows the task as text of its own.
        if let Some(task) = self.settings.filled("task") {
            scene.description = format!("{task} {}", scene.description);
            task.split('\n').for_each(|line| caption::add(&mut scene, line));
        }
        limits::within(msg!("figure-too-large"), scene.items.len() as u64, limits::FIGURE_ITEMS)?;
        if monochrome {
            scene.outline_areas();
        }
        Ok(scene)
    }
}
