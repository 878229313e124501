//! Sprites and their options.

use super::{At, aligned, colored, dithered, in_halo, wide};
use n3310_core::graphics::{Align, Color, Point, Rect, Shade, Sprite};

/// A change of a sprite's orientation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    FlipX,
    FlipY,
    Turn(i32),
}

#[inline(always)]
fn moved(sprite: Sprite, step: Option<Move>) -> Sprite {
    match step {
        None => sprite,
        Some(Move::FlipX) => sprite.flip_x(),
        Some(Move::FlipY) => sprite.flip_y(),
        Some(Move::Turn(quarters)) => sprite.turn(quarters),
    }
}

/// A sprite's options, as plain data.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    pub window: Option<Rect>,
    pub moves: [Option<Move>; 3],
    pub scale: i32,
    pub repeat: Option<(i32, i32)>,
    pub anchor: Align,
    pub inverted: bool,
    pub color: Option<Color>,
    pub outline: Color,
    pub opacity: Shade,
    pub dither_offset: Point,
}

impl Look {
    pub const PLAIN: Self = Self {
        window: None,
        moves: [None; 3],
        scale: 1,
        repeat: None,
        anchor: Align::TopLeft,
        inverted: false,
        color: None,
        outline: Color::Transparent,
        opacity: Shade::SOLID,
        dither_offset: Point::ZERO,
    };

    /// Sets only the options that differ from plain, as a game would.
    #[inline(always)]
    pub fn dress<'a>(&self, mut sprite: Sprite<'a>) -> Sprite<'a> {
        if self.anchor != Align::TopLeft {
            sprite = sprite.anchor(self.anchor);
        }
        if self.outline != Color::Transparent {
            sprite = sprite.outline(self.outline);
        }
        let [first, second, third] = self.moves;
        sprite = moved(moved(moved(sprite, first), second), third);
        if let Some(window) = self.window {
            sprite = sprite.window(window);
        }
        if let Some((width, height)) = self.repeat {
            sprite = sprite.repeat(width, height);
        }
        if let Some(color) = self.color {
            sprite = sprite.color(color);
        }
        if self.scale != 1 {
            sprite = sprite.scale(self.scale);
        }
        if self.inverted {
            sprite = sprite.invert();
        }
        if self.opacity != Shade::SOLID {
            sprite = sprite.opacity(self.opacity);
        }
        if self.dither_offset != Point::ZERO {
            sprite = sprite.dither_offset(self.dither_offset);
        }
        sprite
    }

    /// What a pixel becomes when `frame` is drawn on `at` with these options.
    pub fn drawn(&self, frame: &Sprite, at: Point, world: At, screen: At, before: bool) -> bool {
        let offset = wide(self.dither_offset);
        let screen = (screen.0 - offset.0, screen.1 - offset.1);
        let source = |world| self.source(frame, at, world);
        if !dithered(self.opacity, screen) {
            return before;
        }
        let Some(shade) = source(world) else {
            let outlined =
                self.outline != Color::Transparent && in_halo(|at| source(at).is_some(), world);
            return if outlined {
                colored(self.outline, before)
            } else {
                before
            };
        };
        match (dithered(shade, screen) != self.inverted, self.color) {
            (ink, None) => ink,
            (true, Some(color)) => colored(color, before),
            (false, Some(_)) => before,
        }
    }

    /// The stored pixel that lands on `world`, found by undoing each option in turn.
    pub fn source(&self, frame: &Sprite, at: Point, world: At) -> Option<Shade> {
        let whole = Rect::at((0, 0), frame.layout().size());
        let window = self.window.unwrap_or(whole).intersection(whole)?;
        let mut size = (i64::from(window.width), i64::from(window.height));
        for step in self.moves {
            if matches!(step, Some(Move::Turn(quarters)) if quarters % 2 != 0) {
                size = (size.1, size.0);
            }
        }
        let scale = i64::from(self.scale.min(255));
        let copy = (size.0 * scale, size.1 * scale);
        let all = self
            .repeat
            .map_or(copy, |(width, height)| (width.into(), height.into()));
        let corner = aligned(self.anchor, at, all);
        let (x, y) = (world.0 - corner.0, world.1 - corner.1);
        if scale < 1 || !(0..all.0).contains(&x) || !(0..all.1).contains(&y) {
            return None;
        }
        let (mut x, mut y) = (x % copy.0 / scale, y % copy.1 / scale);
        for step in self.moves.into_iter().flatten().rev() {
            match step {
                Move::FlipX => x = size.0 - 1 - x,
                Move::FlipY => y = size.1 - 1 - y,
                Move::Turn(quarters) => {
                    for _ in 0..quarters.rem_euclid(4) {
                        (x, y, size) = (y, size.0 - 1 - x, (size.1, size.0));
                    }
                }
            }
        }
        frame.pixel(window.x + x as i32, window.y + y as i32)
    }
}
