//! What shapes are painted with.

mod dither;
mod gradient;

use super::Point;
pub use dither::{Pattern, Shade};
pub(super) use dither::{Thresholds, shade_word};
pub use gradient::Gradient;

/// Something to paint a shape with: a [`Color`], a [`Shade`], a [`Pattern`], a [`Gradient`], or a
/// function from a pixel's position in the world to any of those. An `Option` of a paint is one
/// too, and `None` leaves pixels as they are.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # let mut canvas = Canvas::new();
/// let row = Rect::new(0, 0, 6, 1);
/// canvas.fill(row, |at: Point| if at.x % 3 == 0 { Ink } else { Paper });
/// canvas.fill(row.moved((0, 1)), Shade::new(32).of(Invert));
/// canvas.fill(Rect::new(4, 0, 2, 2), |at: Point| (at.y == 0).then_some(Ink));
/// assert_picture!(canvas, [
///     "#..###",
///     ".#.#.#",
/// ]);
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a paint",
    note = "paint with `Ink`, `Paper`, `Invert`, `Shade::new(level)`, or a closure such as `|at: Point| Ink`"
)]
pub trait Paint: Brushes + Sized {
    /// Paints paper wherever this paint would have let the background show.
    #[inline]
    fn opaque(self) -> impl Paint {
        Opaque(self)
    }

    /// Paints `other` wherever this paint would have put ink: `Shade::new(16).of(Paper)` fades what
    /// is there by a quarter.
    #[inline]
    fn of(self, other: impl Paint) -> impl Paint {
        Through {
            mask: self,
            paint: other,
        }
    }

    /// Moves the dither or pattern, which is otherwise fixed to the screen. Give it an object's
    /// place on the screen, and it travels with the object.
    #[inline]
    fn offset(self, by: impl Into<Point>) -> impl Paint {
        Offset {
            paint: self,
            by: by.into(),
        }
    }
}

impl<P: Brushes> Paint for P {}

/// Where the top pixel of a run's first word is.
#[derive(Clone, Copy)]
pub struct Place {
    pub world: Point,
    pub screen: Point,
}

/// The working side of [`Paint`], which games cannot name.
pub trait Brushes {
    /// Whether it paints every eighth column alike. Such brushes are also short enough to unroll.
    const REPEATS: bool;
    /// How many columns a loop should paint each time round.
    const BATCH: usize = if Self::REPEATS { 4 } else { 1 };

    /// A brush for a run of words. Given a word's column in the run, the word, and the rows to
    /// paint, it returns the painted word.
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32;

    /// Its colour, if it is just one.
    #[inline(always)]
    fn color(&self) -> Option<Color> {
        None
    }
}

/// A solid paint. The prelude has `Ink`, `Paper` and `Invert` by those names alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// Leaves pixels as they are.
    Transparent = 0b00,
    /// Makes pixels light.
    Paper = 0b01,
    /// Makes dark pixels light, and light ones dark.
    Invert = 0b10,
    /// Makes pixels dark.
    Ink = 0b11,
}

impl Color {
    /// Which of 32 pixels it clears, and which it then flips: one loop can serve all four colours.
    #[inline(always)]
    pub(super) const fn masks(self) -> (u32, u32) {
        (
            (self as u32 & 1).wrapping_neg(),
            (self as u32 >> 1).wrapping_neg(),
        )
    }
}

/// [`Color::Ink`] as a type of its own. It is used the most, and its loops are the shortest.
pub(super) struct JustInk;

impl Brushes for JustInk {
    const REPEATS: bool = true;

    #[inline(always)]
    fn brush(&self, _: Place) -> impl Fn(usize, u32, u32) -> u32 {
        |_, word, rows| word | rows
    }

    #[inline(always)]
    fn color(&self) -> Option<Color> {
        Some(Color::Ink)
    }
}

impl Brushes for Color {
    const REPEATS: bool = true;

    #[inline(always)]
    fn brush(&self, _: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let (clear, flip) = self.masks();
        move |_, word, rows| word & !(rows & clear) ^ rows & flip
    }

    #[inline(always)]
    fn color(&self) -> Option<Color> {
        Some(*self)
    }
}

impl<Function: Fn(Point) -> Pixel, Pixel: Paint> Brushes for Function {
    const REPEATS: bool = false;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        move |column, mut word, rows| {
            let mut at = Point::new(place.world.x + column as i32, place.world.y);
            let (mut row, mut remaining) = (1, rows);
            while remaining != 0 {
                if remaining & 1 == 1 {
                    word = self(at).brush(place)(column, word, row);
                }
                (row, remaining, at.y) = (row << 1, remaining >> 1, at.y + 1);
            }
            word
        }
    }
}

impl<P: Paint> Brushes for Option<P> {
    const REPEATS: bool = P::REPEATS;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let brush = self.as_ref().map(|paint| paint.brush(place));
        #[inline(always)]
        move |column, word, rows| match &brush {
            Some(brush) => brush(column, word, rows),
            None => word,
        }
    }
}

struct Opaque<P>(P);

impl<P: Paint> Brushes for Opaque<P> {
    const REPEATS: bool = P::REPEATS;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let brush = self.0.brush(place);
        #[inline(always)]
        move |column, word, rows| brush(column, word & !rows, rows)
    }
}

struct Through<Mask, P> {
    mask: Mask,
    paint: P,
}

impl<Mask: Paint, P: Paint> Brushes for Through<Mask, P> {
    const REPEATS: bool = Mask::REPEATS && P::REPEATS;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        let (mask, brush) = (self.mask.brush(place), self.paint.brush(place));
        #[inline(always)]
        move |column, word, rows| brush(column, word, mask(column, 0, rows))
    }
}

struct Offset<P> {
    paint: P,
    by: Point,
}

impl<P: Paint> Brushes for Offset<P> {
    const REPEATS: bool = P::REPEATS;

    #[inline(always)]
    fn brush(&self, place: Place) -> impl Fn(usize, u32, u32) -> u32 {
        self.paint.brush(Place {
            screen: place.screen.wrapping_sub(self.by),
            ..place
        })
    }
}
