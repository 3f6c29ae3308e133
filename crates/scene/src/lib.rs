//! A picture as a list of a few primitives. It knows no puzzle and no colour.
//!
//! One [`Scene`] feeds the canvas, [`to_svg`], [`to_tikz`], hit testing and the keyboard, so they share one
//! geometry. Lengths are CSS pixels from the top left, and each item is painted in a [`Role`].
//!
//! ```
//! use triptych_scene::{Paint, Palette, Point, Role, Scene, to_svg};
//!
//! let mut scene = Scene::new(100.0, 100.0);
//! scene.circle(Point::new(50.0, 50.0), 20.0, Paint::fill(Role::Accent));
//! assert!(to_svg(&scene, Palette::Colour).contains("<circle"));
//! ```

mod figure;
mod geometry;
mod item;
mod labels;
mod role;
mod scene;
mod targets;

pub use figure::{Palette, to_svg, to_tikz};
pub use geometry::{Point, Rect};
pub use item::{Align, Item, Paint, Segment, Shape, Stroke, Text};
pub use labels::Labels;
pub use role::Role;
pub use scene::Scene;
pub use targets::{Direction, Grid, Spot, Targets};
