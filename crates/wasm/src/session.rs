//! A session for the elements, and for the functions that take a state string.

use js_sys::{Array, JsString};
use triptych_core::{CollectVec, Result, msg};
use triptych_play::{Kind, Session};
use triptych_scene::{Palette, Point, Role, Spot, to_svg, to_tikz};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::args::{self, Options};
use crate::painter;
use crate::wire::{Answer, compose, to_js, translate};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str =
    r#"import type { AccessibleTarget, Check, Command, HintView, Item, SessionEvent, View } from "./types.js";"#;

#[wasm_bindgen(js_name = Session)]
pub struct WasmSession(Session);

/// The names of the roles, in the order in which [`WasmSession::paint`] takes their colours.
#[wasm_bindgen(js_name = roleNames)]
pub fn role_names() -> JsValue {
    to_js(&Role::NAMES[..])
}

#[cfg(feature = "functions")]
#[wasm_bindgen(js_name = stateWithField)]
pub fn state_with_field(state: &str, name: &str, value: Option<String>) -> Answer<String> {
    Ok(triptych_play::state_with_field(state, name, value.as_deref())?)
}

fn palette(options: &JsValue) -> Result<Palette> {
    let monochrome = Options::new(options, "options", &["monochrome"])?.read("monochrome", args::flag)?;
    Ok(if monochrome == Some(true) { Palette::Monochrome } else { Palette::Colour })
}

#[wasm_bindgen(js_class = Session)]
impl WasmSession {
    #[wasm_bindgen(constructor)]
    pub fn new(kind: &JsValue) -> Answer<WasmSession> {
        Ok(WasmSession(Session::new(args::choice(kind, "puzzle", Kind::ALL)?, compose, translate)))
    }

    pub fn open(state: &JsValue) -> Answer<WasmSession> {
        Ok(WasmSession(Session::open(&args::text(state, "state")?, compose, translate)?))
    }

    pub fn kind(&self) -> String {
        self.0.kind().name().into()
    }

    pub fn state(&self) -> String {
        self.0.state()
    }

    /// `changes` holds `[name, text or null]`.
    pub fn configure(&mut self, changes: &Array) -> Answer<()> {
        let mut read = Vec::new();
        for change in changes.iter() {
            let [name, value] = args::tuple(&change).unwrap_or_default();
            let name = args::text(&name, "name")?;
            let value = if value.is_null() { None } else { Some(args::text(&value, &name)?) };
            read.push((name, value));
        }
        let changes = read.iter().map(|(name, value)| (name.as_str(), value.as_deref())).collect_vec();
        Ok(self.0.configure(&changes)?)
    }

    #[wasm_bindgen(js_name = takeEvents, unchecked_return_type = "SessionEvent[]")]
    pub fn take_events(&mut self) -> JsValue {
        to_js(&self.0.take_events())
    }

    #[wasm_bindgen(unchecked_return_type = "View")]
    pub fn view(&mut self) -> JsValue {
        to_js(&self.0.view())
    }

    #[wasm_bindgen(unchecked_return_type = "[Message, string[]][]")]
    pub fn lists(&self) -> JsValue {
        to_js(&self.0.lists())
    }

    #[wasm_bindgen(unchecked_return_type = "[[string, string][], [string, string][]]")]
    pub fn rules(&self) -> JsValue {
        to_js(&self.0.rules())
    }

    pub fn advance(&mut self, work: u32) -> bool {
        self.0.advance(work)
    }

    #[wasm_bindgen(unchecked_return_type = "Check")]
    pub fn check(&self) -> Answer {
        Ok(to_js(&self.0.check()?))
    }

    #[wasm_bindgen(js_name = isHinting)]
    pub fn is_hinting(&self) -> bool {
        self.0.is_hinting()
    }

    #[wasm_bindgen(js_name = giveUpHint)]
    pub fn give_up_hint(&mut self) {
        self.0.give_up_hint();
    }

    pub fn command(&mut self, #[wasm_bindgen(unchecked_param_type = "Command")] command: JsValue) -> bool {
        crate::command::read(command).is_some_and(|command| self.0.command(&command))
    }

    #[wasm_bindgen(js_name = goTo)]
    pub fn go_to(&mut self, phase: &JsValue) -> Answer<()> {
        Ok(self.0.go_to(&args::text(phase, "phase")?)?)
    }

    pub fn key(&mut self, key: &str, shift: bool) -> bool {
        self.0.key(key, shift)
    }

    #[wasm_bindgen(js_name = pressSpot)]
    pub fn press_spot(&mut self, kind: u8, a: u32, b: u32) {
        self.0.press_spot(Spot::new(kind, a, b));
    }

    #[wasm_bindgen(js_name = pointerDown)]
    pub fn pointer_down(&mut self, x: f32, y: f32, finger: bool) -> bool {
        self.0.pointer_down(Point::new(x, y), finger)
    }

    #[wasm_bindgen(js_name = pointerMove)]
    pub fn pointer_move(&mut self, x: f32, y: f32) -> bool {
        self.0.pointer_move(Point::new(x, y))
    }

    #[wasm_bindgen(js_name = pointerUp)]
    pub fn pointer_up(&mut self, x: f32, y: f32, again: bool) {
        if again { self.0.pointer_up_again(Point::new(x, y)) } else { self.0.pointer_up(Point::new(x, y)) }
    }

    #[wasm_bindgen(js_name = takePointing, unchecked_return_type = "[Item | null, Item | null]")]
    pub fn take_pointing(&mut self) -> JsValue {
        to_js(&self.0.take_pointing())
    }

    #[wasm_bindgen(js_name = pointerGone)]
    pub fn pointer_gone(&mut self) {
        self.0.pointer_gone();
    }

    pub fn pan(&mut self, x: f32, y: f32) -> bool {
        self.0.pan(Point::new(x, y))
    }

    pub fn zoom(&mut self, factor: f64, x: f32, y: f32) -> bool {
        self.0.zoom(factor, Point::new(x, y))
    }

    #[wasm_bindgen(js_name = setCanvas)]
    pub fn set_canvas(&mut self, width: f32, height: f32, editable: bool, buttons: bool, monochrome: bool) {
        self.0.set_buttons(buttons);
        self.0.set_canvas(width, height, editable, monochrome);
    }

    pub fn redraw(&mut self) {
        self.0.redraw();
    }

    /// Returns the description of the picture.
    pub fn paint(&mut self, canvas: &CanvasRenderingContext2d, colours: Vec<String>, motion: f32) -> String {
        let scene = self.0.scene_at(motion);
        painter::paint(canvas, scene, &colours);
        scene.description.clone()
    }

    #[wasm_bindgen(js_name = accessibleTargets, unchecked_return_type = "AccessibleTarget[]")]
    pub fn accessible_targets(&self) -> JsValue {
        to_js(&self.0.accessible_targets())
    }

    pub fn svg(&mut self, options: &JsValue) -> Answer<String> {
        let palette = palette(options)?;
        Ok(to_svg(&self.0.figure(palette)?, palette))
    }

    pub fn tikz(&mut self, options: &JsValue) -> Answer<String> {
        let palette = palette(options)?;
        Ok(to_tikz(&self.0.figure(palette)?, palette, |text| JsString::from(text).normalize("NFD").into()))
    }

    /// Paints the figure for a PNG. `begin` gets its left, top, width and height, and returns a canvas that is ready.
    #[wasm_bindgen(js_name = paintFigure)]
    pub fn paint_figure(&mut self, options: &JsValue, begin: &js_sys::Function) -> Answer<()> {
        let palette = palette(options)?;
        let scene = self.0.figure(palette)?;
        let colours: Vec<String> = (0..Role::NAMES.len()).map(|index| palette.css(index)).collect_vec();
        let extent = scene.extent();
        if let Ok(canvas) = begin.call1(&JsValue::NULL, &to_js(&[extent.x, extent.y, extent.width, extent.height])) {
            painter::paint(canvas.unchecked_ref(), &scene, &colours);
        }
        Ok(())
    }
}

/// For the public functions and for Marking. No element calls these.
#[cfg(feature = "functions")]
#[wasm_bindgen(js_class = Session)]
impl WasmSession {
    #[wasm_bindgen(js_name = hintsUsed)]
    pub fn hints_used(&self) -> u32 {
        self.0.hints_used()
    }

    #[wasm_bindgen(js_name = falseClaims)]
    pub fn false_claims(&self) -> u32 {
        self.0.false_claims()
    }

    #[wasm_bindgen(js_name = questionCount)]
    pub fn question_count(&self) -> usize {
        self.0.question_count()
    }

    #[wasm_bindgen(js_name = askHint)]
    pub fn ask_hint(&mut self, options: &JsValue) -> Answer<()> {
        let options = Options::new(options, "options", &["grade", "signal", "timeLimitMs"])?;
        let grade = options.read("grade", args::whole)?.unwrap_or(1);
        if !(1..=3).contains(&grade) {
            return Err(args::mismatch(&options.get("grade"), msg!("must-be-grade")).into());
        }
        Ok(self.0.ask_hint(grade as u8)?)
    }

    #[wasm_bindgen(unchecked_return_type = "HintView | null")]
    pub fn hint(&self) -> JsValue {
        to_js(&self.0.hint())
    }

    #[wasm_bindgen(js_name = followHint)]
    pub fn follow_hint(&mut self) -> bool {
        self.0.follow_hint()
    }
}
