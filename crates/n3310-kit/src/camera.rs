//! A view that follows something about a world.

use n3310_core::graphics::{Align, Point, Rect, Size};
use n3310_core::{HEIGHT, WIDTH};

/// The camera makes up one part in this many of its lag in each frame.
const LAG: u32 = 4;

/// No two in a row are alike, so every frame of a shake shows; and none needs the game's chance,
/// so adding a shake changes no replay.
const SHAKES: [(i32, i32); 8] = [
    (0, 1),
    (1, -1),
    (-1, 0),
    (1, 1),
    (0, -1),
    (-1, 1),
    (1, 0),
    (-1, -1),
];

/// A view that glides after a target, never shows what is outside its world, and can shake.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # use n3310_kit::prelude::*;
/// # let mut canvas = Canvas::new();
/// let mut camera = Camera::new(Rect::new(0, 0, 400, 48)).slack((10, 0));
///
/// for _ in 0..30 {
///     camera.follow((200, 40));
///     camera.update();
/// }
/// canvas.set_camera(camera.top_left());
/// assert_eq!(canvas.visible(), Rect::new(200 - 10 - 42, 0, 84, 48));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Camera {
    world: Rect,
    view: Rect,
    slack: Size,
    shake_pixels: u8,
    shake_frames: u8,
    shake_frames_left: u8,
}

impl Camera {
    /// A landscape view of a world's top left. A world smaller than the view is shown centred.
    pub const fn new(world: Rect) -> Self {
        Self {
            world,
            view: Rect::new(0, 0, WIDTH, HEIGHT),
            slack: Size::new(0, 0),
            shake_pixels: 0,
            shake_frames: 0,
            shake_frames_left: 0,
        }
        .confined()
    }

    /// Sets the size of the view: for a portrait game, or to leave room for a status bar.
    #[must_use]
    pub fn size(mut self, size: impl Into<Size>) -> Self {
        self.view = Rect::at(self.world.top_left(), size);
        self.confined()
    }

    /// Lets the target stray this far across and down from the middle before the view moves. The
    /// LCD smears whatever scrolls, so a still view is a sharp one.
    #[must_use]
    pub fn slack(mut self, slack: impl Into<Size>) -> Self {
        self.slack = slack.into();
        self
    }

    /// Puts a point in the middle at once.
    pub fn jump_to(&mut self, target: impl Into<Point>) {
        self.view = Rect::aligned(Align::Center, target, self.view.size());
        *self = self.confined();
    }

    /// Moves a frame's worth towards a point.
    pub fn follow(&mut self, target: impl Into<Point>) {
        let lead = target.into() - self.view.point(Align::Center);
        let step = (
            catch_up(lead.x, self.slack.width),
            catch_up(lead.y, self.slack.height),
        );
        self.view = self.view.moved(step);
        *self = self.confined();
    }

    /// Starts a shake of this many pixels, which dies away over the frames.
    pub fn shake(&mut self, pixels: u8, frames: u8) {
        (self.shake_pixels, self.shake_frames, self.shake_frames_left) = (pixels, frames, frames);
    }

    /// Moves a shake on by a frame.
    pub fn update(&mut self) {
        self.shake_frames_left = self.shake_frames_left.saturating_sub(1);
    }

    /// What to give `Canvas::set_camera`. A shake may take it past the world's edge.
    pub fn top_left(&self) -> Point {
        let left = u32::from(self.shake_frames_left);
        if left == 0 {
            return self.view.top_left();
        }
        let pixels = (u32::from(self.shake_pixels) * left).div_ceil(self.shake_frames.into());
        self.view.top_left() + Point::from(SHAKES[left as usize % SHAKES.len()]) * pixels as i32
    }

    /// The part of the world that is in view, leaving shakes aside.
    pub const fn view(&self) -> Rect {
        self.view
    }

    const fn confined(mut self) -> Self {
        let Self { world, view, .. } = self;
        self.view.x = confine(view.x, world.x, world.width.saturating_sub(view.width));
        self.view.y = confine(view.y, world.y, world.height.saturating_sub(view.height));
        self
    }
}

fn catch_up(lead: i32, slack: i32) -> i32 {
    let lag = lead.unsigned_abs().saturating_sub(slack.unsigned_abs());
    lag.div_ceil(LAG) as i32 * lead.signum()
}

const fn confine(position: i32, start: i32, room: i32) -> i32 {
    if room < 0 {
        start.saturating_add(room / 2)
    } else if position < start {
        start
    } else if position > start.saturating_add(room) {
        start + room
    } else {
        position
    }
}
