//! Which screen a game is on, and the transitions between them.

use n3310_core::Phone;
use n3310_core::graphics::prelude::*;

use crate::{frame_micros, on_screen};

/// A way to hide one screen and show the next.
#[derive(Clone, Copy, Debug)]
pub struct Transition {
    cover: fn(&mut Canvas, Shade),
    half_micros: u32,
}

impl Transition {
    /// None: the next frame is on the next screen.
    pub const CUT: Self = Self::new(|_, _| {}).millis(0);
    /// Dissolves to paper and back.
    pub const FADE: Self = Self::new(|canvas, amount| canvas.overlay(amount.of(Paper)));
    /// Dissolves to ink and back.
    pub const BLACKOUT: Self = Self::new(|canvas, amount| canvas.overlay(amount));
    /// Draws a curtain of ink with a dithered edge across from the left, and back.
    pub const WIPE: Self = Self::new(wipe).millis(600);

    /// A transition of your own, of 400 ms. `cover` hides as much of the screen as its shade says:
    /// all of it when that is solid.
    pub const fn new(cover: fn(&mut Canvas, Shade)) -> Self {
        Self {
            cover,
            half_micros: 200_000,
        }
    }

    /// Sets how long it takes, there and back.
    #[must_use]
    pub const fn millis(self, millis: u16) -> Self {
        Self {
            half_micros: millis as u32 * 500,
            ..self
        }
    }
}

fn wipe(canvas: &mut Canvas, amount: Shade) {
    const STRIPES: i32 = 7;
    const STRIPE_WIDTH: i32 = 4;
    let Size { width, height } = canvas.size();
    let edge = STRIPES * STRIPE_WIDTH;
    let solid = (width + edge) * amount.level() / 64 - edge;
    canvas.fill(Rect::new(0, 0, solid, height), Ink);
    for stripe in 0..STRIPES {
        let area = Rect::new(solid + stripe * STRIPE_WIDTH, 0, STRIPE_WIDTH, height);
        canvas.fill(area, Shade::new(56 - 8 * stripe));
    }
}

/// The screen that a game is on. `S` is your own enum, whose variants may hold each screen's state.
///
/// ```
/// # use n3310_core::{Phone, graphics::prelude::*, input::{Key, Keys}};
/// # use n3310_kit::prelude::*;
/// enum Screen { Title, Playing { score: u32 } }
///
/// fn update(screens: &mut Screens<Screen>, phone: &mut Phone) {
///     match screens.update(phone) {
///         Some(Screen::Title) if phone.keypad().pressed(Key::Five) => {
///             screens.go(Screen::Playing { score: 0 }, Transition::FADE);
///         }
///         Some(Screen::Playing { score }) => *score += 1,
///         _ => {}
///     }
/// }
///
/// fn draw(screens: &Screens<Screen>, canvas: &mut Canvas) {
///     match screens.current() {
///         Screen::Title => canvas.text("Press 5", (0, 0)),
///         Screen::Playing { score } => canvas.text(text!("{score}"), (0, 0)),
///     }
///     screens.draw_transition(canvas);
/// }
/// # let (mut phone, mut screens) = (Phone::for_test(), Screens::new(Screen::Title));
/// # for _ in 0..30 {
/// #     phone.next_frame(Key::Five);
/// #     update(&mut screens, &mut phone);
/// #     draw(&screens, &mut Canvas::new());
/// # }
/// # assert!(matches!(screens.current(), Screen::Playing { score: 1.. }));
/// ```
#[derive(Clone, Debug)]
pub struct Screens<S> {
    current: S,
    next: Option<S>,
    transition: Transition,
    /// How much is hidden, from 0 to the transition's `half_micros`.
    hidden: u32,
    updates: u32,
}

impl<S> Screens<S> {
    /// Starts on this screen.
    pub const fn new(first: S) -> Self {
        Self {
            current: first,
            next: None,
            transition: Transition::CUT,
            hidden: 0,
            updates: 0,
        }
    }

    /// Leaves for another screen. The current one stands still while it is hidden.
    pub fn go(&mut self, next: S, transition: Transition) {
        self.next = Some(next);
        self.transition = transition;
        self.hidden = self.hidden.min(transition.half_micros);
    }

    /// Moves on by a frame, and gives the screen to update: none while one is being left.
    pub fn update(&mut self, phone: &Phone) -> Option<&mut S> {
        let half = self.transition.half_micros;
        if self.next.is_some() {
            self.hidden = half.min(self.hidden + frame_micros(phone));
            self.current = self.next.take_if(|_| self.hidden == half)?;
            self.updates = 0;
        } else if self.hidden > 0 {
            self.hidden = self.hidden.saturating_sub(frame_micros(phone));
        }
        self.updates = self.updates.saturating_add(1);
        Some(&mut self.current)
    }

    /// The screen to draw.
    pub const fn current(&self) -> &S {
        &self.current
    }

    /// The current screen again, for an update that first asks something else of `self`.
    pub const fn current_mut(&mut self) -> &mut S {
        &mut self.current
    }

    /// How long the current screen has run: 0 in its first frame.
    pub const fn frames(&self) -> u32 {
        self.updates.saturating_sub(1)
    }

    /// Whether this is the current screen's first frame, in which a transition hides all of it:
    /// the time to load a level or to start its music.
    pub const fn just_entered(&self) -> bool {
        self.updates == 1 && self.next.is_none()
    }

    /// Draws the transition, if one is under way. Call it last.
    pub fn draw_transition(&self, canvas: &mut Canvas) {
        if self.hidden > 0 {
            let amount = Shade::new((self.hidden * 64 / self.transition.half_micros) as i32);
            on_screen(canvas, |canvas| (self.transition.cover)(canvas, amount));
        }
    }
}
