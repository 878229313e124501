//! Speech that is typed out a page at a time.

use n3310_core::graphics::prelude::*;
use n3310_core::sound::Pitch;
use n3310_core::{HEIGHT, Phone, WIDTH};

use crate::{frame_micros, keys, on_screen};

/// Three lines of the small font, at the foot of the screen.
const DEFAULT_AREA: Rect = Rect::new(0, HEIGHT - 23, WIDTH, 23);
const PADDING: i32 = 3;
const CHARACTER_MICROS: u32 = 25_000;
const CHARACTERS_PER_SYLLABLE: usize = 4;

#[rustfmt::skip]
static MORE: Sprite = sprite![
    ".......",
    ".#####.",
    "..###..",
    "...#...",
];

/// A box in which text is typed out. It is wrapped first, so no word jumps to the next line as it
/// grows. A full box or an empty line ends a page.
///
/// 5 shows the rest of the page, and then turns it. `*` is left to the pause menu.
///
/// ```
/// # use n3310_core::{Phone, graphics::Canvas, input::{Key, Keys}};
/// # use n3310_kit::prelude::*;
/// # let (phone, canvas) = (&mut Phone::for_test(), &mut Canvas::new());
/// let mut dialogue = Dialogue::new("Who goes there?\n\nOh, it's you.");
///
/// let mut presses = 0;
/// while dialogue.is_open() {
///     phone.next_frame(Keys::NONE);
///     phone.next_frame(Key::Five);
///     presses += 1;
///     dialogue.update(phone);
///     dialogue.draw(canvas);
/// }
/// assert_eq!(presses, 4);
/// ```
#[derive(Clone, Copy)]
pub struct Dialogue {
    /// This page and all after it.
    text: &'static str,
    /// How many bytes of it show. It is always at the end of a character.
    typed: usize,
    /// Time that has not yet been spent on a character.
    spare_micros: u32,
    area: Rect,
    font: &'static Font<'static>,
    portrait: Option<&'static Sprite<'static>>,
    voice: Option<Pitch>,
}

impl Dialogue {
    /// A box with nothing to say, which draws nothing.
    pub const CLOSED: Self = Self::new("");

    /// A silent box of three small lines, at the foot of a landscape screen.
    pub const fn new(text: &'static str) -> Self {
        Self {
            text: text.trim_ascii(),
            typed: 0,
            spare_micros: 0,
            area: DEFAULT_AREA,
            font: &fonts::SMALL,
            portrait: None,
            voice: None,
        }
    }

    /// Puts the box elsewhere. A page has as many lines as fit.
    #[must_use]
    pub const fn within(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    /// Sets the text in another font.
    #[must_use]
    pub const fn font(self, font: &'static Font<'static>) -> Self {
        Self { font, ..self }
    }

    /// Shows the speaker beside the text. The sprite's frames take turns while it is typed.
    #[must_use]
    pub const fn portrait(mut self, portrait: &'static Sprite<'static>) -> Self {
        self.portrait = Some(portrait);
        self
    }

    /// Chatters at this pitch while it is typed.
    #[must_use]
    pub const fn voice(mut self, pitch: Pitch) -> Self {
        self.voice = Some(pitch);
        self
    }

    /// Whether its last page has yet to be turned.
    pub const fn is_open(&self) -> bool {
        !self.text.is_empty()
    }

    /// Types on, and reads the keys.
    pub fn update(&mut self, phone: &mut Phone) {
        if !self.is_open() {
            return;
        }
        let page_end = self
            .page()
            .last()
            .map_or(0, |(start, line)| start + line.len());
        if !phone.keypad().pressed(keys::choose()) {
            self.type_on(page_end, phone);
        } else if self.typed < page_end {
            self.typed = page_end;
        } else {
            self.text = self
                .text
                .get(page_end..)
                .unwrap_or_default()
                .trim_ascii_start();
            (self.typed, self.spare_micros) = (0, 0);
        }
    }

    /// Draws it if it is open, wherever the camera is.
    pub fn draw(&self, canvas: &mut Canvas) {
        if !self.is_open() {
            return;
        }
        on_screen(canvas, |canvas| {
            canvas.fill(self.area.grown(1), Paper);
            canvas.stroke(self.area, Ink);
            let is_waiting = self.draw_page(canvas);
            if is_waiting {
                canvas.sprite(MORE, self.area.point(Align::BottomRight) - (8, 3));
            }
            if let Some(portrait) = self.portrait {
                let syllable = if is_waiting {
                    0
                } else {
                    self.typed / CHARACTERS_PER_SYLLABLE
                };
                let left = self.area.point(Align::Left) + (2, 0);
                let place = Rect::aligned(Align::Left, left, portrait.size());
                canvas.sprite(portrait.frame(syllable as u32), place.top_left());
            }
        });
    }

    /// Says whether all of the page shows.
    fn draw_page(&self, canvas: &mut Canvas) -> bool {
        let mut pen = self.text_area().top_left();
        self.page().all(|(start, line)| {
            let shown = line.get(..self.typed.saturating_sub(start)).unwrap_or(line);
            canvas.text(Text::new(shown).font(self.font), pen);
            pen += (0, self.line_height());
            shown.len() == line.len()
        })
    }

    fn type_on(&mut self, page_end: usize, phone: &mut Phone) {
        let syllable = self.typed / CHARACTERS_PER_SYLLABLE;
        self.spare_micros += frame_micros(phone);
        while self.spare_micros >= CHARACTER_MICROS {
            self.spare_micros -= CHARACTER_MICROS;
            self.typed = self.text.ceil_char_boundary(self.typed + 1).min(page_end);
        }
        if let Some(pitch) = self.voice
            && self.typed / CHARACTERS_PER_SYLLABLE != syllable
        {
            phone.sound().beep(pitch, 20);
        }
    }

    /// This page's lines, each with the byte of `text` at which it starts.
    fn page(&self) -> impl Iterator<Item = (usize, &'static str)> {
        let (text, area) = (self.text, self.text_area());
        let rows = ((area.height + 1) / self.line_height()).max(1);
        let lines = self.font.lines(text, area.width).take(rows as usize);
        lines
            .take_while(|line| !line.trim_ascii().is_empty())
            .map(move |line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
    }

    fn text_area(&self) -> Rect {
        let inside = self.area.grown(-PADDING);
        let indent = self
            .portrait
            .map_or(0, |portrait| portrait.size().width + 1);
        Rect::new(
            inside.x + indent,
            inside.y,
            inside.width - indent,
            inside.height,
        )
    }

    fn line_height(&self) -> i32 {
        self.font.metrics().line_height.max(1).into()
    }
}

impl Default for Dialogue {
    fn default() -> Self {
        Self::CLOSED
    }
}
