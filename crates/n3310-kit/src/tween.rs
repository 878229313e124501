//! Values that glide from one to another.

use n3310_core::graphics::{Point, Shade};

/// The whole of the way, in the units in which progress is counted.
const WHOLE: i32 = 1 << 12;

/// How a [`Tween`] spreads its movement over its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ease {
    /// At one speed.
    #[default]
    Linear,
    /// Speeding up.
    In,
    /// Slowing down.
    Out,
    /// Speeding up, then slowing down.
    InOut,
    /// Going about a tenth too far, and coming back.
    Overshoot,
    /// Falling to the end, and bouncing there twice.
    Bounce,
}

impl Ease {
    fn apply(self, time: i32) -> i32 {
        let square = |value: i32| value * value / WHOLE;
        let left = WHOLE - time;
        let hop = |middle: i32, half: i32| WHOLE - 4 * (square(half) - square(time - middle));
        match self {
            Self::Linear => time,
            Self::In => square(time),
            Self::Out => WHOLE - square(left),
            Self::InOut if time < WHOLE / 2 => 2 * square(time),
            Self::InOut => WHOLE - 2 * square(left),
            Self::Overshoot => WHOLE - square(left) * (11 * left - 7 * WHOLE) / (4 * WHOLE),
            Self::Bounce if time < WHOLE / 2 => 4 * square(time),
            Self::Bounce if time < WHOLE * 7 / 8 => hop(WHOLE * 11 / 16, WHOLE * 3 / 16),
            Self::Bounce => hop(WHOLE * 15 / 16, WHOLE / 16),
        }
    }
}

/// What a [`Tween`] can move: `i32`, `Point` and `Shade`, or a type of yours made of those.
pub trait Blend: Copy {
    /// This value with each of its numbers replaced by `mix` of that number and `other`'s.
    fn blend(self, other: Self, mix: impl Fn(i32, i32) -> i32) -> Self;
}

impl Blend for i32 {
    fn blend(self, other: Self, mix: impl Fn(i32, i32) -> i32) -> Self {
        mix(self, other)
    }
}

impl Blend for Point {
    fn blend(self, other: Self, mix: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(mix(self.x, other.x), mix(self.y, other.y))
    }
}

impl Blend for Shade {
    fn blend(self, other: Self, mix: impl Fn(i32, i32) -> i32) -> Self {
        Self::new(mix(self.level(), other.level()))
    }
}

/// A value that goes from one place to another over some frames.
///
/// It has no clock of its own, so it can be a constant. Ask it about any count of frames, such as
/// [`Screens::frames`](crate::Screens::frames).
///
/// ```
/// # use n3310_kit::prelude::*;
/// const LOGO_Y: Tween<i32> = Tween::new(-12, 4, 4).ease(Ease::Out).delay(1);
///
/// assert_eq!([0, 1, 2, 3, 4, 5, 99].map(|frame| LOGO_Y.at(frame)), [-12, -12, -5, 0, 3, 4, 4]);
/// assert!(LOGO_Y.is_done_at(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tween<T> {
    from: T,
    to: T,
    frames: u16,
    delay: u32,
    ease: Ease,
    goes_back: bool,
}

impl<T: Blend> Tween<T> {
    /// A tween that starts at once and moves at one speed.
    pub const fn new(from: T, to: T, frames: u16) -> Self {
        Self {
            from,
            to,
            frames,
            delay: 0,
            ease: Ease::Linear,
            goes_back: false,
        }
    }

    /// Changes how it moves.
    #[must_use]
    pub const fn ease(self, ease: Ease) -> Self {
        Self { ease, ..self }
    }

    /// Makes it start at this frame.
    #[must_use]
    pub const fn delay(self, delay: u32) -> Self {
        Self { delay, ..self }
    }

    /// Makes it retrace its way on arriving, and so on for ever: for what bobs or patrols.
    #[must_use]
    pub const fn back_and_forth(mut self) -> Self {
        self.goes_back = true;
        self
    }

    /// Its value at a frame, rounded to the nearest.
    pub fn at(&self, frame: u32) -> T {
        let Some(elapsed) = frame.checked_sub(self.delay) else {
            return self.from;
        };
        let frames = u32::from(self.frames);
        if frames == 0 || self.is_done_at(frame) {
            return self.to;
        }
        let along = frames - frames.abs_diff(elapsed % (2 * frames));
        let time = (along * WHOLE as u32 / frames) as i32;
        let progress = i64::from(self.ease.apply(time));
        self.from.blend(self.to, |from, to| {
            let moved = (i64::from(to) - i64::from(from)) * progress;
            let value = i64::from(from) + ((moved + i64::from(WHOLE / 2)) >> WHOLE.ilog2());
            value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
        })
    }

    /// Whether it has come to rest by a frame.
    pub const fn is_done_at(&self, frame: u32) -> bool {
        !self.goes_back && frame >= self.delay.saturating_add(self.frames as u32)
    }
}
