//! Playing a sprite's frames in time.

use n3310_core::Phone;
use n3310_core::graphics::{Sprite, TagOrder};

use crate::frame_micros;

/// How long a frame lasts if its file does not say: what Aseprite gives a new frame.
const DEFAULT_FRAME_MILLIS: u16 = 100;

/// A run of a sprite's frames, played in the order and at the times that its file gives.
///
/// Make each a constant, so that a misspelt tag is a compile error, and keep the one that is
/// playing in your state.
///
/// ```
/// # use n3310_core::{Phone, graphics::{TagOrder, Tag, prelude::*}, input::Keys};
/// # use n3310_kit::prelude::*;
/// # let (phone, mut canvas) = (&mut Phone::for_test(), Canvas::new());
/// # macro_rules! include_sprite { ($path:literal) => { sprite!["#..|.#.|..#"].with_frame_times(&[100, 50, 50]).with_tags(&[
/// #     Tag { name: "idle", first: 0, last: 0, order: TagOrder::Forward },
/// #     Tag { name: "run", first: 1, last: 2, order: TagOrder::Forward },
/// # ]) } }
/// static HERO: Sprite = include_sprite!("assets/hero.aseprite");
/// const IDLE: Animation = Animation::tagged(&HERO, "idle");
/// const RUN: Animation = Animation::tagged(&HERO, "run");
///
/// let mut hero = IDLE;
/// for _ in 0..2 {
///     hero.play(RUN);
///     hero.update(phone);
/// }
/// canvas.sprite(hero.sprite(), (0, 0));
/// assert_picture!(canvas, ["..#"]);
/// ```
///
/// ```compile_fail,E0080
/// # use n3310_core::graphics::prelude::*;
/// # use n3310_kit::prelude::*;
/// static DOT: Sprite = sprite!["#"];
/// const RUN: Animation = Animation::tagged(&DOT, "rnu");
/// ```
#[derive(Clone, Copy)]
pub struct Animation {
    sprite: &'static Sprite<'static>,
    run: Run,
    /// How far it is along the run. A ping-pong run has steps on the way back too.
    step: u32,
    micros_in_step: u32,
}

#[derive(Clone, Copy, PartialEq)]
struct Run {
    first: u16,
    last: u16,
    order: TagOrder,
    repeats: bool,
}

impl Animation {
    /// All of a sprite's frames, over and over. Those that have no time last 100 ms.
    pub const fn new(sprite: &'static Sprite<'static>) -> Self {
        Self::of(sprite, 0, (sprite.frames() - 1) as u16, TagOrder::Forward)
    }

    /// The frames of one of a sprite's tags, over and over.
    ///
    /// # Panics
    ///
    /// If it has no tag of that name. In a constant, that is a compile error.
    pub const fn tagged(sprite: &'static Sprite<'static>, name: &str) -> Self {
        let mut tags = sprite.tags();
        while let [tag, others @ ..] = tags {
            if are_equal(tag.name.as_bytes(), name.as_bytes()) {
                return Self::of(sprite, tag.first, tag.last, tag.order);
            }
            tags = others;
        }
        panic!("the sprite has no tag of this name: `n3310 inspect` lists its tags");
    }

    /// Makes it play once, and stay on its last frame.
    #[must_use]
    pub const fn once(mut self) -> Self {
        self.run.repeats = false;
        self
    }

    /// Changes to another animation, unless that is the one playing: so it may be called in every
    /// frame. To start the same one again, assign it.
    pub fn play(&mut self, other: Self) {
        if !core::ptr::eq(self.sprite, other.sprite) || self.run != other.run {
            *self = other;
        }
    }

    /// Moves on by the time of one game frame.
    pub fn update(&mut self, phone: &Phone) {
        if self.is_done() {
            return;
        }
        self.micros_in_step += frame_micros(phone);
        while self.micros_in_step >= self.step_micros() && !self.is_done() {
            self.micros_in_step -= self.step_micros();
            self.step = if self.step < self.last_step() {
                self.step + 1
            } else {
                0
            };
        }
    }

    /// Whether it plays [`once`](Self::once), and its last frame has had its time.
    pub fn is_done(&self) -> bool {
        !self.run.repeats
            && self.step == self.last_step()
            && self.micros_in_step >= self.step_micros()
    }

    /// The frame to draw.
    #[inline]
    pub fn sprite(&self) -> Sprite<'static> {
        self.sprite.frame(self.frame())
    }

    const fn of(sprite: &'static Sprite<'static>, first: u16, last: u16, order: TagOrder) -> Self {
        Self {
            sprite,
            run: Run {
                first,
                last,
                order,
                repeats: true,
            },
            step: 0,
            micros_in_step: 0,
        }
    }

    fn span(&self) -> u32 {
        self.run.last.saturating_sub(self.run.first).into()
    }

    fn last_step(&self) -> u32 {
        match self.run.order {
            TagOrder::Forward | TagOrder::Reverse => self.span(),
            // The frame that it comes back to is the first of the next round, if there is one.
            TagOrder::PingPong | TagOrder::PingPongReverse => {
                (2 * self.span()).saturating_sub(self.run.repeats.into())
            }
        }
    }

    fn frame(&self) -> u32 {
        let from_far_end = self.step.abs_diff(self.span());
        u32::from(self.run.first)
            + match self.run.order {
                TagOrder::Forward | TagOrder::PingPong => self.span() - from_far_end,
                TagOrder::Reverse | TagOrder::PingPongReverse => from_far_end,
            }
    }

    fn step_micros(&self) -> u32 {
        let millis = match self.sprite.frame_times().get(self.frame() as usize) {
            Some(&millis @ 1..) => millis,
            _ => DEFAULT_FRAME_MILLIS,
        };
        u32::from(millis) * 1000
    }
}

/// `==`, which constants cannot use.
const fn are_equal(mut left: &[u8], mut right: &[u8]) -> bool {
    while let ([a, left_rest @ ..], [b, right_rest @ ..]) = (left, right)
        && *a == *b
    {
        (left, right) = (left_rest, right_rest);
    }
    left.is_empty() && right.is_empty()
}
