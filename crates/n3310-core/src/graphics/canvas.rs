//! The canvas and its drawing calls.

use super::bands::bands;
use super::bits::BAND;
use super::paint::JustInk;
use super::rect::Edges;
use super::unroll::unroll;
use super::{Color, Paint, Point, Rect, Shape, Size};
use crate::{HEIGHT, WIDTH};

const LANDSCAPE: Size = Size::new(WIDTH, HEIGHT);
pub(super) const PORTRAIT: Size = Size::new(HEIGHT, WIDTH);

/// The largest scratch canvas: a little more than the screen, for the margins of outlines.
pub(super) const SCRATCH: Size = Size::new(88, 2 * BAND);
const WORDS: usize = 2 * SCRATCH.width as usize;
const _: () = assert!(
    WORDS.is_multiple_of(16),
    "`blank` clears 16 words at a time"
);

/// With the camera this near, subtracting it from any coordinate cannot wrap onto the screen, and
/// one `Rect` can hold all that might ever be seen.
const CAMERA_LIMIT: i32 = 1_000_000_000;

/// The screen that a game draws on. Each frame starts on a blank one.
///
/// Positions are in the game's world, which is the screen until the camera moves.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// let mut canvas = Canvas::new();
/// canvas.stroke(Rect::new(0, 0, 5, 3), Ink);
/// canvas.set_camera((100, 0));
/// canvas.fill(Rect::new(103, 1, 4, 1), Invert);
/// assert_picture!(canvas, [
///     "#####..",
///     "#..#.##",
///     "#####..",
/// ]);
/// ```
#[derive(Clone)]
// The words come last, so that a Cortex-M0+ reaches the other fields in one instruction.
#[repr(C)]
pub struct Canvas {
    /// The position in the world of the first word's top pixel.
    pub(super) origin: Point,
    /// What may be drawn on, counted from the first word. It never reaches past `extent`.
    pub(super) clip: Edges,
    /// The pixels that `words` holds.
    pub(super) extent: Size,
    /// The position on the screen of the first word's top pixel: zero but for scratch canvases.
    pub(super) corner: Point,
    pub(super) screen: Size,
    /// Bands of 32 rows, top first, each one word a column. Rows past `extent` mean nothing.
    pub(super) words: [u32; WORDS],
}

impl Canvas {
    /// A blank landscape canvas.
    pub const fn new() -> Self {
        Self::scratch(Rect::new(0, 0, WIDTH, HEIGHT), LANDSCAPE, Point::ZERO)
    }

    /// A blank canvas for `part` of a screen.
    #[inline(always)]
    pub(super) const fn scratch(part: Rect, screen: Size, camera: Point) -> Self {
        Self {
            origin: Point::new(camera.x + part.x, camera.y + part.y),
            clip: Edges::of(part.size()),
            extent: part.size(),
            corner: part.top_left(),
            screen,
            words: [0; WORDS],
        }
    }

    /// Clears the pixels, the camera and the clip for a new frame.
    pub fn reset(&mut self, portrait: bool) {
        self.screen = if portrait { PORTRAIT } else { LANDSCAPE };
        self.extent = self.screen;
        self.clip = Edges::of(self.extent);
        self.origin = Point::ZERO;
        self.corner = Point::ZERO;
        self.blank();
    }

    fn blank(&mut self) {
        // If it could see the zero, the compiler would call `memset`, which takes half as long again.
        let zero = core::hint::black_box(0);
        for [left, right] in self.words.as_chunks_mut::<8>().0.as_chunks_mut().0 {
            unroll!(index in [0, 1, 2, 3, 4, 5, 6, 7] => left[index] = zero);
            unroll!(index in [0, 1, 2, 3, 4, 5, 6, 7] => right[index] = zero);
        }
    }

    /// The size of the screen: 84x48, or 48x84 in a portrait game.
    #[inline]
    pub const fn size(&self) -> Size {
        self.screen
    }

    /// The part of the world that can be drawn on now, given the camera and the clip.
    #[inline]
    pub const fn visible(&self) -> Rect {
        self.view().rect()
    }

    /// The position in the world of the screen's top left pixel.
    #[inline]
    pub const fn camera(&self) -> Point {
        self.origin.wrapping_sub(self.corner)
    }

    /// Puts this point of the world at the screen's top left, for all that is drawn from now on.
    /// The camera stops a billion pixels from zero.
    #[inline]
    pub fn set_camera(&mut self, top_left: impl Into<Point>) {
        let Point { x, y } = top_left.into();
        self.origin.x = x.clamp(-CAMERA_LIMIT, CAMERA_LIMIT) + self.corner.x;
        self.origin.y = y.clamp(-CAMERA_LIMIT, CAMERA_LIMIT) + self.corner.y;
    }

    /// Runs `draw`, letting it change only the pixels of `window`. Clips nest, and stay where they
    /// are on the screen if `draw` moves the camera.
    #[inline]
    pub fn clipped<R>(&mut self, window: Rect, draw: impl FnOnce(&mut Self) -> R) -> R {
        let outer = self.clip;
        self.clip = self.locate(window).unwrap_or(Edges::of(Size::new(0, 0)));
        let result = draw(self);
        self.clip = outer;
        result
    }

    /// Whether a pixel is dark. Pixels off the screen are not.
    #[inline]
    pub fn is_ink(&self, at: impl Into<Point>) -> bool {
        let Point { x, y } = at.into().wrapping_sub(self.origin);
        (0..self.extent.width).contains(&x)
            && (0..self.extent.height).contains(&y)
            && self.words[self.word_index(x, y)] >> (y % BAND) & 1 == 1
    }

    /// Turns everything to paper, inside the clip if there is one.
    pub fn clear(&mut self) {
        if self.clip == Edges::of(self.extent) {
            self.blank();
        } else {
            self.overlay(Color::Paper);
        }
    }

    /// Paints one pixel.
    #[inline]
    pub fn pixel(&mut self, at: impl Into<Point>, paint: impl Paint) {
        self.fill(at.into(), paint);
    }

    /// Paints all of a shape.
    #[inline(always)]
    pub fn fill(&mut self, shape: impl Shape, paint: impl Paint) {
        match paint.color() {
            Some(Color::Ink) => shape.fill_on(self, &JustInk),
            _ => shape.fill_on(self, &paint),
        }
    }

    /// Paints a shape's outline: those of its own pixels that have one outside it above, below, to
    /// the left or to the right.
    #[inline(always)]
    pub fn stroke(&mut self, shape: impl Shape, paint: impl Paint) {
        match paint.color() {
            Some(Color::Ink) => shape.stroke_on(self, &JustInk),
            _ => shape.stroke_on(self, &paint),
        }
    }

    /// Paints all that is visible, wherever the camera is.
    #[inline]
    pub fn overlay(&mut self, paint: impl Paint) {
        self.fill(self.visible(), paint);
    }

    /// Runs `draw`, and keeps its changes only where `mask` would put ink. With a [`Shade`] this
    /// fades a group of things in, and with [`Gradient::wipe`] it wipes from one screen to another.
    ///
    /// [`Shade`]: super::Shade
    /// [`Gradient::wipe`]: super::Gradient::wipe
    pub fn through<R>(&mut self, mask: impl Paint, draw: impl FnOnce(&mut Self) -> R) -> R {
        let mut drawn = self.clone();
        let result = draw(&mut drawn);
        for rows in bands(self.clip.top, self.clip.bottom) {
            let brush = mask.brush(self.place(0, rows.top));
            let width = self.extent.width as usize;
            let pairs = self
                .run(0, rows.top, width)
                .iter_mut()
                .zip(drawn.run(0, rows.top, width));
            for (column, (word, drawn)) in pairs.enumerate() {
                *word ^= brush(column, 0, (*word ^ *drawn) & rows.mask);
            }
        }
        self.origin = drawn.origin;
        result
    }
}

impl Default for Canvas {
    fn default() -> Self {
        Self::new()
    }
}
