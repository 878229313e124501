//! The pot hops into each new part of the house.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::Screen;
use crate::art::{self, Face};
use crate::levels::{CHAPTERS, LEVELS_A_CHAPTER};
use crate::view::{self, BAR, in_bar};

const FRAMES: u32 = 130;
const FRAMES_A_HOP: u32 = 20;
const STROLL_FRAMES: u32 = 3 * FRAMES_A_HOP;
const WALL: Rect = Rect::new(0, 0, WIDTH, 23);
const STROLL: Tween<i32> = Tween::new(8, WIDTH / 2, STROLL_FRAMES as u16);

pub struct ChapterCard {
    chapter: usize,
}

impl ChapterCard {
    /// The card that comes before this level, if it opens a chapter.
    pub fn before(level: usize) -> Option<Self> {
        level.is_multiple_of(LEVELS_A_CHAPTER).then_some(Self {
            chapter: level / LEVELS_A_CHAPTER,
        })
    }

    pub fn update(&self, phone: &Phone, frames: u32) -> Option<Screen> {
        let level = self.chapter * LEVELS_A_CHAPTER;
        (frames >= FRAMES || phone.keypad().pressed(Key::Five)).then_some(Screen::Playing { level })
    }

    pub fn draw(&self, canvas: &mut Canvas, frames: u32) {
        let chapter = &CHAPTERS[self.chapter];
        canvas.fill(WALL, chapter.walls);
        canvas.stroke(WALL, Ink);
        let name = Text::new(chapter.name).font(&fonts::BOLD);
        view::plaque(canvas, name, WALL.point(Align::Center));

        let (height, face) = match frames {
            ..STROLL_FRAMES => (view::hop(frames % FRAMES_A_HOP), Face::Watching),
            _ => (0, Face::Happy),
        };
        let top = Point::new(STROLL.at(frames), BAR.y - art::POT.size().height - height);
        canvas.sprite(art::POT.anchor(Align::Top), top);
        canvas.sprite(face.sprite().anchor(Align::Top), top + (0, 4));

        canvas.fill(BAR, Ink);
        in_bar(
            canvas,
            text!("COURSE {} OF {}", self.chapter + 1, CHAPTERS.len()),
            Align::Top,
        );
    }
}
