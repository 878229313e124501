//! The levels and the stars of each, a chapter to a page.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::Title;
use crate::art::{self, Icon};
use crate::levels::{CHAPTERS, LEVELS, LEVELS_A_CHAPTER};
use crate::progress::Progress;
use crate::view::{self, BAR, in_bar, small};
use crate::{Screen, sounds};

const WALL: Rect = Rect::new(0, 0, WIDTH, 15);
const FIRST_CELL: Rect = Rect::new(0, 17, 13, 14);
const CELL_PITCH: i32 = WIDTH / LEVELS_A_CHAPTER as i32;
const SCROLL_SPEED: i32 = 7;
const MOVES: [(Key, isize); 4] = [
    (Key::Four, -1),
    (Key::Six, 1),
    (Key::Two, -(LEVELS_A_CHAPTER as isize)),
    (Key::Eight, LEVELS_A_CHAPTER as isize),
];

pub struct LevelList {
    selected: usize,
    scroll: Fixed,
}

impl LevelList {
    /// Starts on this level, or on the last that is open.
    pub fn at(level: usize, progress: &Progress) -> Self {
        let selected = level.min(progress.open_levels() - 1);
        Self {
            selected,
            scroll: page_left(selected).into(),
        }
    }

    pub fn update(&mut self, phone: &mut Phone, progress: &Progress) -> Option<Screen> {
        let keypad = phone.keypad();
        for (key, step) in MOVES {
            let wanted = self.selected.checked_add_signed(step);
            if let Some(level) =
                wanted.filter(|&level| level < LEVELS.len() && keypad.repeated(key))
            {
                self.selected = level;
                phone.sound().play(&sounds::TICK);
            }
        }
        self.scroll = self.scroll.approach(page_left(self.selected), SCROLL_SPEED);
        if keypad.pressed(Key::Five) {
            if self.selected < progress.open_levels() {
                return Some(Screen::entering(self.selected, progress));
            }
            phone.sound().play(&sounds::REFUSAL);
        }
        keypad
            .pressed(Key::Star)
            .then(|| Screen::Title(Title::new()))
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        let scroll = self.scroll.round();
        canvas.set_camera((scroll, 0));
        for chapter in scroll / WIDTH..=(scroll + WIDTH - 1) / WIDTH {
            draw_page(canvas, chapter as usize, progress);
        }
        canvas.fill(cell(self.selected).rounded(2), Invert);
        canvas.set_camera((0, 0));

        let level = &LEVELS[self.selected];
        let is_open = self.selected < progress.open_levels();
        let name = if is_open { level.name } else { "Locked" };
        canvas.text(small(Text::new(name)).align(Align::Top), (WIDTH / 2, 33));

        canvas.fill(BAR, Ink);
        match progress.best(self.selected).shots {
            0 => in_bar(canvas, text!("PAR {}", level.par), Align::TopLeft),
            best => in_bar(
                canvas,
                text!("PAR {} BEST {best}", level.par),
                Align::TopLeft,
            ),
        }
        canvas.sprite(Icon::Star.sprite().color(Paper), (69, BAR.y + 1));
        in_bar(canvas, text!("{}", progress.stars()), Align::TopRight);
    }
}

fn draw_page(canvas: &mut Canvas, chapter: usize, progress: &Progress) {
    let first = chapter * LEVELS_A_CHAPTER;
    let wall = WALL.moved((page_left(first), 0));
    canvas.fill(wall, CHAPTERS[chapter].walls);
    canvas.stroke(wall, Ink);
    view::plaque(
        canvas,
        small(Text::new(CHAPTERS[chapter].name)),
        wall.point(Align::Center),
    );

    let open_levels = progress.open_levels();
    for level in first..first + LEVELS_A_CHAPTER {
        if level < open_levels {
            draw_score(canvas, level, progress);
        } else {
            canvas.sprite(
                art::PADLOCK.anchor(Align::Center),
                cell(level).point(Align::Center),
            );
        }
    }
}

fn draw_score(canvas: &mut Canvas, level: usize, progress: &Progress) {
    let top = cell(level).point(Align::Top);
    canvas.text(
        small(text!("{}", level + 1)).align(Align::Top),
        top + (0, 2),
    );
    let stars = progress.best(level).stars(LEVELS[level].par);
    for (x, is_won) in [-5, -1, 3].into_iter().zip(stars) {
        canvas.sprite(art::PIP.frame(is_won.into()), top + (x, 9));
    }
}

fn cell(level: usize) -> Rect {
    FIRST_CELL.moved((level as i32 * CELL_PITCH, 0))
}

fn page_left(level: usize) -> i32 {
    (level / LEVELS_A_CHAPTER) as i32 * WIDTH
}
