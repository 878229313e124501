//! The screens between levels.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::levels::{LEVEL_COUNT, LEVELS};
use crate::{Progress, art};

/// A last jump cannot skip the page that follows a level: it takes no key for this long.
const READING_FRAMES: u32 = 24;

#[derive(Clone, Copy)]
pub enum Choice {
    Play,
    Levels,
    Settings,
}

const TITLE_MENU_AREA: Rect = Rect::new(43, 21, 37, 21);

pub const TITLE_MENU: Menu<Choice> = Menu::new(&[
    (Choice::Play, "PLAY"),
    (Choice::Levels, "LEVELS"),
    (Choice::Settings, "SETTINGS"),
])
.font(&fonts::SMALL)
.within(TITLE_MENU_AREA);

static LEVEL_ITEMS: [(Option<usize>, &str); LEVEL_COUNT] = {
    let mut items = [(None, ""); LEVEL_COUNT];
    let mut level = 0;
    while level < LEVEL_COUNT {
        items[level] = (Some(level), LEVELS[level].name);
        level += 1;
    }
    items
};

pub fn title(canvas: &mut Canvas, menu: &Menu<Choice>, frames: u32) {
    const LOGO_Y: Tween<i32> = Tween::new(-12, 5, 26).ease(Ease::Bounce);
    const FLIGHT: Tween<i32> = Tween::new(-10, 15, 40).ease(Ease::Out);
    const SWAY: Tween<i32> = Tween::new(19, 23, 28).ease(Ease::InOut).back_and_forth();

    let Size { width, height } = art::SKYLINE.size();
    let drift = -((frames / 3 % width as u32) as i32);
    canvas.sprite(
        art::SKYLINE.repeat(2 * width, height),
        (drift, HEIGHT - height + 1),
    );
    canvas.sprite(art::LOGO.anchor(Align::Top), (WIDTH / 2, LOGO_Y.at(frames)));
    canvas.sprite(
        art::GLIDE.sprite().outline(Paper),
        (FLIGHT.at(frames), SWAY.at(frames)),
    );
    let card = TITLE_MENU_AREA.grown(2);
    canvas.fill(card.grown(1), Paper);
    canvas.stroke(card.rounded(2), Ink);
    menu.draw(canvas);
}

pub fn level_menu(progress: &Progress) -> Menu<Option<usize>> {
    Menu::new(&LEVEL_ITEMS[..progress.levels_open()])
        .title("LEVELS")
        .back(None)
        .starting_at(progress.next_level())
}

pub fn levels(canvas: &mut Canvas, menu: &Menu<Option<usize>>, progress: &Progress) {
    menu.draw_with(canvas, |canvas, level, right| {
        if let Some(level) = level {
            canvas.text(
                art::small(text!("{}", progress.word(level))).align(Align::Right),
                right,
            );
        }
    });
}

/// The signal gains a bar for each level.
pub fn relayed(canvas: &mut Canvas, level: usize, progress: &Progress, frames: u32) {
    for bar in 0..LEVEL_COUNT {
        let foot = (31 + 7 * bar as i32, 20);
        let height = 4 + 3 * bar as i32;
        let growth = Tween::new(1, height, 14).ease(Ease::Overshoot).delay(10);
        let height = match bar.cmp(&level) {
            core::cmp::Ordering::Less => height,
            core::cmp::Ordering::Equal => growth.at(frames),
            core::cmp::Ordering::Greater => 1,
        };
        canvas.fill(Rect::aligned(Align::BottomLeft, foot, (5, height)), Ink);
    }
    canvas.sprite(art::MAST.anchor(Align::BottomLeft), (19, 20));
    let word = progress.word(level);
    canvas.text(
        text!("\"{word}\"").font(&fonts::BOLD).align(Align::Top),
        (WIDTH / 2, 26),
    );
    if frames >= READING_FRAMES {
        prompt(canvas, "ONWARD");
    }
}

/// Whether the player has turned a page that has been up for so many frames.
pub fn goes_on(phone: &Phone, frames: u32) -> bool {
    frames >= READING_FRAMES && phone.keypad().pressed(Key::Five)
}

/// What 5 does, where the phone names its soft key.
pub fn prompt(canvas: &mut Canvas, words: &str) {
    const KEY_WIDTH: i32 = 11;
    let words = art::small(words);
    let left = (WIDTH - KEY_WIDTH - 2 - words.size().width) / 2;
    let key = Rect::new(left, HEIGHT - 10, KEY_WIDTH, 9);
    canvas.fill(key.rounded(2), Ink);
    canvas.text(Text::new("5").color(Paper), key.top_left() + (3, 1));
    canvas.text(words, (key.right() + 2, key.y + 2));
}
