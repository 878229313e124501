//! Every picture.

use n3310::prelude::*;

pub static TITLE: Sprite = include_sprite!("assets/title.png", gray);
pub static NIGHT: Sprite = include_sprite!("assets/night.png", gray);
/// One word a frame.
pub static LOGO: Sprite = include_sprite!("assets/logo.png", frame = "47x10");

/// The ball, and then its tail.
pub static BALL: Sprite = include_sprite!("assets/ball.png", frame = "5x5");
/// From straight up to the lowest aim on the right.
pub static BARREL: Sprite = include_sprite!("assets/barrel.png", frame = "19x19");
pub const DEGREES_A_BARREL_FRAME: u32 = 8;
pub static WHEEL: Sprite = include_sprite!("assets/wheel.png");
pub static POT: Sprite = include_sprite!("assets/pot.png");
pub static LID: Sprite = include_sprite!("assets/lid.png");
static FACES: Sprite = include_sprite!("assets/faces.png", frame = "9x4");
pub static STAR: Sprite = include_sprite!("assets/star.png", frame = "7x6");

/// At rest, squashed, flung out, and settling.
pub static SPRING: Sprite = include_sprite!("assets/spring.png", frame = "13x7");
/// One frame for each `Facing`. A level has dozens, which would be slow to turn as they are drawn.
pub static TOOTH: Sprite = include_sprite!("assets/tooth.png", frame = "3x3");
pub static BALLOON: Sprite = include_sprite!("assets/balloon.png", frame = "9x13");
pub static FAN: Sprite = include_sprite!("assets/fan.png", frame = "13x4");
pub static HOLE: Sprite = include_sprite!("assets/hole.png", frame = "11x11");

/// Not won, and won.
pub static MEDAL: Sprite = include_sprite!("assets/medal.png", frame = "13x12");
/// Not won, and won.
pub static PIP: Sprite = include_sprite!("assets/pips.png", frame = "3x3");
pub static PADLOCK: Sprite = include_sprite!("assets/padlock.png");
static ICONS: Sprite = include_sprite!("assets/icons.png", frame = "5x5");

#[derive(Clone, Copy)]
pub enum Face {
    Watching,
    Blinking,
    Happy,
    Sad,
    Wincing,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Angle,
    Ball,
    Star,
}

impl Face {
    pub fn sprite(self) -> Sprite<'static> {
        FACES.frame(self as u32)
    }
}

impl Icon {
    pub fn sprite(self) -> Sprite<'static> {
        ICONS.frame(self as u32)
    }
}
