//! Lists to choose from, as on the phone.

use n3310_core::Phone;
use n3310_core::graphics::prelude::*;
use n3310_core::sound::Pitch;

use crate::{keys, on_screen};

const TITLE_HEIGHT: i32 = 8;
const SCROLL_BAR_WIDTH: i32 = 4;
const MARGIN: i32 = 2;

/// A list of items, each a value of yours and a label. It scrolls if they do not all fit.
///
/// 2 and 8 move, round the ends too; 5 chooses; `*` goes back. So do the menu keys, in a game that
/// has them.
///
/// ```
/// # use n3310_core::{Phone, graphics::prelude::*, input::Key};
/// # use n3310_kit::prelude::*;
/// # let (mut phone, mut canvas) = (Phone::for_test(), Canvas::new());
/// #[derive(Clone, Copy, Debug, PartialEq)]
/// enum Speed { Slow, Fast }
///
/// let mut menu = Menu::new(&[(Speed::Slow, "Slow"), (Speed::Fast, "Fast")]).title("SPEED");
///
/// phone.next_frame(Key::Eight);
/// assert_eq!(menu.update(&mut phone), None);
/// phone.next_frame(Key::Five);
/// assert_eq!(menu.update(&mut phone), Some(Speed::Fast));
/// menu.draw(&mut canvas);
/// ```
#[derive(Clone, Copy)]
pub struct Menu<T: 'static> {
    items: &'static [(T, &'static str)],
    title: Option<&'static str>,
    back: Option<T>,
    area: Option<Rect>,
    font: &'static Font<'static>,
    selected: usize,
}

impl<T: Copy> Menu<T> {
    /// A menu that fills the screen, in the bold font, with its first item selected.
    pub const fn new(items: &'static [(T, &'static str)]) -> Self {
        Self {
            items,
            title: None,
            back: None,
            area: None,
            font: &fonts::BOLD,
            selected: 0,
        }
    }

    /// Puts a heading above the items.
    #[must_use]
    pub const fn title(mut self, title: &'static str) -> Self {
        self.title = Some(title);
        self
    }

    /// Makes `*` choose this value. Otherwise it does nothing.
    #[must_use]
    pub const fn back(mut self, value: T) -> Self {
        self.back = Some(value);
        self
    }

    /// Keeps it to a part of the screen.
    #[must_use]
    pub const fn within(mut self, area: Rect) -> Self {
        self.area = Some(area);
        self
    }

    /// Sets the labels in another font.
    #[must_use]
    pub const fn font(mut self, font: &'static Font<'static>) -> Self {
        self.font = font;
        self
    }

    /// Selects the item at this index, or the last if there are fewer.
    #[must_use]
    pub const fn starting_at(mut self, index: usize) -> Self {
        let last = self.items.len().saturating_sub(1);
        self.selected = if index < last { index } else { last };
        self
    }

    /// Reads the keys and beeps. Gives the value that was chosen in this frame, if one was.
    pub fn update(&mut self, phone: &mut Phone) -> Option<T> {
        match react(
            &mut self.selected,
            self.items.len(),
            self.back.is_some(),
            phone,
        )? {
            Press::Choose => self.items.get(self.selected).map(|&(value, _)| value),
            Press::Back => self.back,
        }
    }

    /// Draws it on paper, wherever the camera is.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_with(canvas, |_, _, _| {});
    }

    /// Draws it, and lets `detail` add to each row in ink: a setting, a score, some stars. It is
    /// given the item and the point to put that on with `Align::Right`.
    pub fn draw_with(&self, canvas: &mut Canvas, detail: impl Fn(&mut Canvas, T, Point)) {
        let view = View {
            area: self.area.unwrap_or(Rect::at(Point::ZERO, canvas.size())),
            title: self.title,
            row_height: i32::from(self.font.metrics().line_height) + 1,
            count: self.items.len() as i32,
            selected: self.selected as i32,
        };
        view.draw(canvas, &|canvas, index, row| {
            if let Some(&(value, label)) = self.items.get(index) {
                canvas.text(
                    Text::new(label).font(self.font),
                    (row.x + MARGIN, row.y + 1),
                );
                detail(canvas, value, row.point(Align::Right) - (MARGIN, 0));
            }
        });
    }
}

// What follows knows nothing of `T`, so that a game with many menus has its code once.

enum Press {
    Choose,
    Back,
}

fn react(selected: &mut usize, count: usize, has_back: bool, phone: &mut Phone) -> Option<Press> {
    let keypad = phone.keypad();
    let last = count.saturating_sub(1);
    let (press, pitch) = if has_back && keypad.pressed(keys::back()) {
        (Some(Press::Back), Pitch::A5)
    } else if keypad.pressed(keys::choose()) {
        (Some(Press::Choose), Pitch::A6)
    } else if keypad.repeated(keys::up()) {
        *selected = selected.checked_sub(1).unwrap_or(last);
        (None, Pitch::E6)
    } else if keypad.repeated(keys::down()) {
        *selected = if *selected < last { *selected + 1 } else { 0 };
        (None, Pitch::E6)
    } else {
        return None;
    };
    phone.sound().beep(pitch, 25);
    press
}

struct View {
    area: Rect,
    title: Option<&'static str>,
    row_height: i32,
    count: i32,
    selected: i32,
}

impl View {
    fn draw(&self, canvas: &mut Canvas, draw_row: &dyn Fn(&mut Canvas, usize, Rect)) {
        on_screen(canvas, |canvas| {
            canvas.clipped(self.area, |canvas| {
                canvas.clear();
                let mut list = self.area;
                if let Some(title) = self.title {
                    draw_title(canvas, title, list);
                    list.y += TITLE_HEIGHT;
                    list.height -= TITLE_HEIGHT;
                }
                self.draw_list(canvas, list, draw_row);
            });
        });
    }

    fn draw_list(
        &self,
        canvas: &mut Canvas,
        list: Rect,
        draw_row: &dyn Fn(&mut Canvas, usize, Rect),
    ) {
        let rows = (list.height / self.row_height).max(1).min(self.count);
        let mut row = Rect::new(list.x, list.y, list.width, self.row_height);
        if rows < self.count {
            row.width -= SCROLL_BAR_WIDTH;
            self.draw_scroll_bar(canvas, list);
        }
        // The selection stays near the middle, so that what comes next is always in sight.
        let first = (self.selected - (rows - 1) / 2)
            .min(self.count - rows)
            .max(0);
        for index in first..first + rows {
            canvas.clipped(row, |canvas| draw_row(canvas, index as usize, row));
            if index == self.selected {
                canvas.fill(row, Invert);
            }
            row.y += self.row_height;
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, list: Rect) {
        const THUMB_HEIGHT: i32 = 7;
        let x = list.right() - 2;
        let y = list.y + (list.height - THUMB_HEIGHT) * self.selected / (self.count - 1);
        canvas.fill(Rect::new(x, list.y, 1, list.height), Ink);
        canvas.fill(Rect::new(x - 1, y, 3, THUMB_HEIGHT), Ink);
    }
}

/// The heading, in a gap in a rule.
fn draw_title(canvas: &mut Canvas, title: &str, area: Rect) {
    let middle = Point::new(area.x + area.width / 2, area.y + 1);
    let gap = Rect::aligned(Align::Top, middle, (fonts::SMALL.width(title) + 4, 5));
    canvas.fill(Rect::new(area.x, area.y + 3, area.width, 1), Ink);
    canvas.fill(gap, Paper);
    canvas.text(Text::new(title).font(&fonts::SMALL), (gap.x + 2, gap.y));
}
