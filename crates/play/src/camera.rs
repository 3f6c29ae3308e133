//! Panning and zooming. All in `f64`, as a board may be 2^26 squares wide.

use triptych_scene::{Point, Rect};

/// A rectangle in the puzzle's own units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

/// What there is to look at. Scales are in pixels for one of the puzzle's units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct World {
    pub region: Region,
    /// The part of the canvas that it is fitted into.
    pub window: Rect,
    /// Fitting does not enlarge a small world beyond this scale.
    pub largest_fit: f64,
    /// Zooming in stops at this scale.
    pub closest: f64,
    /// The camera starts afresh when this changes.
    pub identity: u64,
}

/// Maps the puzzle's units to the canvas.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lens {
    pub scale: f64,
    /// Where the world's origin falls.
    pub left: f64,
    pub top: f64,
}

impl Lens {
    pub const PLAIN: Lens = Lens { scale: 1.0, left: 0.0, top: 0.0 };

    pub fn to_screen(self, x: f64, y: f64) -> Point {
        Point::new((self.left + x * self.scale) as f32, (self.top + y * self.scale) as f32)
    }

    pub fn to_world(self, point: Point) -> [f64; 2] {
        [(f64::from(point.x) - self.left) / self.scale, (f64::from(point.y) - self.top) / self.scale]
    }
}

/// By default it shows the whole world, whatever the size of the canvas.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera(Option<Closeup>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Closeup {
    identity: u64,
    scale: f64,
    centre: [f64; 2],
}

impl World {
    fn scale_for(&self, region: Region) -> f64 {
        let (width, height) = (f64::from(self.window.width.max(1.0)), f64::from(self.window.height.max(1.0)));
        (width / region.width).min(height / region.height).min(self.largest_fit)
    }

    fn fit(&self) -> f64 {
        self.scale_for(self.region)
    }
}

impl Camera {
    fn closeup(self, world: &World) -> Option<Closeup> {
        self.0.filter(|closeup| closeup.identity == world.identity && closeup.scale > world.fit() * 1.001)
    }

    pub fn is_zoomed(self, world: &World) -> bool {
        self.closeup(world).is_some()
    }

    pub fn can_zoom_in(self, world: &World) -> bool {
        self.lens(world).scale * 1.001 < world.closest
    }

    /// The world never leaves the window: it is centred along a side where it is smaller, and covers it otherwise.
    pub fn lens(self, world: &World) -> Lens {
        let (region, window) = (world.region, world.window);
        let (scale, [x, y]) = self.closeup(world).map_or((world.fit(), [0.0; 2]), |at| (at.scale, at.centre));
        let origin = |centre: f64, start: f64, length: f64, middle: f32, room: f32| {
            let half = (f64::from(room) / scale).min(length) / 2.0;
            f64::from(middle) - centre.max(start + half).min(start + length - half) * scale
        };
        Lens {
            scale,
            left: origin(x, region.x, region.width, window.centre().x, window.width),
            top: origin(y, region.y, region.height, window.centre().y, window.height),
        }
    }

    fn looking_at(world: &World, centre: [f64; 2], scale: f64) -> Camera {
        Camera(Some(Closeup { identity: world.identity, scale, centre }))
    }

    /// Moves the picture by so many pixels.
    pub fn panned(self, world: &World, by: Point) -> Camera {
        let lens = self.lens(world);
        Camera::looking_at(world, lens.to_world(world.window.centre() - by), lens.scale)
    }

    /// Whatever is at `pivot` stays there.
    pub fn zoomed(self, world: &World, factor: f64, pivot: Point) -> Camera {
        let lens = self.lens(world);
        let scale = (lens.scale * factor).min(world.closest).max(world.fit());
        let ([x, y], offset) = (lens.to_world(pivot), world.window.centre() - pivot);
        Camera::looking_at(world, [x + f64::from(offset.x) / scale, y + f64::from(offset.y) / scale], scale)
    }

    /// Shows a region as large as fitting would.
    pub fn framing(world: &World, region: Region) -> Camera {
        let centre = [region.x + region.width / 2.0, region.y + region.height / 2.0];
        Camera::looking_at(world, centre, world.scale_for(region).min(world.closest))
    }

    /// Pans no further than it takes to bring an area of the canvas into the window.
    pub fn revealing(self, world: &World, area: Rect) -> Camera {
        let inner = world.window.grown(-area.width.max(area.height) / 2.0);
        self.panned(world, inner.nearest(area.centre()) - area.centre())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: f64 = (1 << 26) as f64;
    const WORLD: World = World {
        region: Region { x: 0.0, y: 0.0, width: SIDE, height: SIDE },
        window: Rect::new(10.0, 10.0, 400.0, 400.0),
        largest_fit: 50.0,
        closest: 80.0,
        identity: 1,
    };

    #[test]
    fn zooming_keeps_the_pivot_still_all_the_way_in() {
        let pivot = Point::new(333.0, 77.0);
        let [x, y] = Camera::default().lens(&WORLD).to_world(pivot);
        let camera = (0..60).fold(Camera::default(), |camera, _| camera.zoomed(&WORLD, 1.5, pivot));
        assert_eq!(camera.lens(&WORLD).scale, 80.0);
        assert!((camera.lens(&WORLD).to_screen(x, y) - pivot).length() < 0.01);
        assert!(!camera.can_zoom_in(&WORLD));
    }

    #[test]
    fn panning_stops_at_the_edge_and_another_world_starts_afresh() {
        let camera = Camera::default().zoomed(&WORLD, 2.0, WORLD.window.centre()).panned(&WORLD, Point::new(1e6, 1e6));
        assert!((camera.lens(&WORLD).to_screen(0.0, 0.0) - Point::new(10.0, 10.0)).length() < 0.01);
        assert!(camera.is_zoomed(&WORLD) && !camera.is_zoomed(&World { identity: 2, ..WORLD }));
    }
}
