//! The grid of levels, with the stars of each.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::Title;
use crate::art::{self, Icon};
use crate::levels::{LEVELS, LEVELS_A_CHAPTER};
use crate::progress::Progress;
use crate::view::{BAR, in_bar, small};
use crate::{Screen, sounds};

const GRID: Rect = Rect::new(0, 9, WIDTH, 31);
const CELL: Size = Size::new(14, 16);
const LEVELS_A_PAGE: usize = LEVELS_A_CHAPTER * 2;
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
            scroll: page_top(selected).into(),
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
        self.scroll = self.scroll.approach(page_top(self.selected), 4);
        if keypad.pressed(Key::Five) {
            if self.selected < progress.open_levels() {
                return Some(Screen::Playing {
                    level: self.selected,
                });
            }
            phone.sound().play(&sounds::REFUSAL);
        }
        keypad
            .pressed(Key::Star)
            .then(|| Screen::Title(Title::new()))
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        let open_levels = progress.open_levels();
        let level = &LEVELS[self.selected];
        let is_open = self.selected < open_levels;
        canvas.text(
            small(Text::new(if is_open { level.name } else { "Locked" })),
            (1, 1),
        );
        let (page, pages) = (
            self.selected / LEVELS_A_PAGE + 1,
            LEVELS.len() / LEVELS_A_PAGE,
        );
        canvas.text(
            small(text!("{page}/{pages}")).align(Align::TopRight),
            (WIDTH - 2, 1),
        );

        canvas.clipped(GRID, |canvas| {
            for index in 0..LEVELS.len() {
                let cell = cell(index).moved((0, -self.scroll.round()));
                if cell.overlaps(GRID) {
                    let is_selected = index == self.selected;
                    draw_cell(
                        canvas,
                        cell,
                        index,
                        progress,
                        index < open_levels,
                        is_selected,
                    );
                }
            }
        });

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

fn draw_cell(
    canvas: &mut Canvas,
    cell: Rect,
    index: usize,
    progress: &Progress,
    is_open: bool,
    is_selected: bool,
) {
    if is_open {
        let top = cell.point(Align::Top) + (0, 2);
        canvas.text(small(text!("{}", index + 1)).align(Align::Top), top);
        for (left, is_won) in [1, 5, 9]
            .into_iter()
            .zip(progress.best(index).stars(LEVELS[index].par))
        {
            canvas.sprite(art::PIP.frame(is_won.into()), cell.top_left() + (left, 9));
        }
    } else {
        canvas.sprite(
            art::PADLOCK.anchor(Align::Center),
            cell.point(Align::Center),
        );
    }
    if is_selected {
        canvas.fill(cell.rounded(2), Invert);
    }
}

fn cell(index: usize) -> Rect {
    let (row, column) = (index / LEVELS_A_CHAPTER, index % LEVELS_A_CHAPTER);
    let corner = GRID.top_left() + (column as i32 * CELL.width, row as i32 * CELL.height);
    Rect::at(corner, (CELL.width - 1, CELL.height - 2))
}

fn page_top(index: usize) -> i32 {
    cell(index - index % LEVELS_A_PAGE).y - GRID.y
}
