use n3310::kit::prelude::*;
use n3310::prelude::*;

static HERO: Sprite = include_sprite!("assets/hero.aseprite");
pub const IDLE: Animation = Animation::tagged(&HERO, "idle");
pub const RUN: Animation = Animation::tagged(&HERO, "run");
pub const JUMP: Animation = Animation::tagged(&HERO, "jump");
pub const GLIDE: Animation = Animation::tagged(&HERO, "glide");

static BUG: Sprite = include_sprite!("assets/bug.aseprite");
pub const CRAWL: Animation = Animation::tagged(&BUG, "walk");
pub const SQUASH: Animation = Animation::tagged(&BUG, "squash").once();

static SPARK: Sprite = include_sprite!("assets/spark.aseprite");
pub const CRACKLE: Animation = Animation::tagged(&SPARK, "crackle");

static PIGEON: Sprite = include_sprite!("assets/pigeon.aseprite");
pub const PECK: Animation = Animation::tagged(&PIGEON, "peck");

/// Dark, and lit.
pub static AERIAL: Sprite = include_sprite!("assets/aerial.png", frame = "7x9");
pub static MAST: Sprite = include_sprite!("assets/mast.png");
pub static SKYLINE: Sprite = include_sprite!("assets/skyline.png");
pub static CIRCUIT: Sprite = include_sprite!("assets/circuit.png");
pub static STARS: Sprite = include_sprite!("assets/stars.png");
pub static LOGO: Sprite = include_sprite!("assets/logo.png");
pub static PHONE: Sprite = include_sprite!("assets/phone.png");
pub static PIGEON_FACE: Sprite = include_sprite!("assets/pigeon-face.png", frame = "13x13");
pub static MUM_FACE: Sprite = include_sprite!("assets/mum-face.png", frame = "13x14");

pub fn small<'a>(text: impl Into<Text<'a>>) -> Text<'a> {
    text.into().font(&fonts::SMALL)
}

/// The same sprite, looking left if `facing` is negative.
pub fn facing(sprite: Sprite<'static>, facing: i32) -> Sprite<'static> {
    if facing < 0 { sprite.flip_x() } else { sprite }
}
