//! Pictures that are drawn at run time.

use super::bits::BAND;
use super::canvas::SCRATCH;
use super::{Canvas, Color, Layout, Point, Rect, Shape, Size, Sprite};

/// An off-screen picture with transparency: drawn on like the canvas, and drawn like a sprite.
///
/// It is the size of the screen unless you say otherwise. One that is more than 64 pixels tall also
/// needs `BANDS`, its height divided by 32 and rounded up. It takes `WIDTH * BANDS * 8` bytes.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # let mut canvas = Canvas::new();
/// let mut stamp = Surface::<3, 2>::new();
/// stamp.draw(|canvas| canvas.fill(Rect::new(0, 0, 3, 2), Ink));
/// stamp.erase(Point::new(2, 0));
///
/// canvas.sprite(stamp.sprite().scale(2), (0, 0));
/// assert_picture!(canvas, [
///     "####..",
///     "####..",
///     "######",
///     "######",
/// ]);
/// ```
#[derive(Clone)]
pub struct Surface<const WIDTH: usize = 84, const HEIGHT: usize = 48, const BANDS: usize = 2> {
    /// The ink and the mask of each column, as a sprite has them.
    bands: [[[u32; 2]; WIDTH]; BANDS],
}

impl<const WIDTH: usize, const HEIGHT: usize, const BANDS: usize> Surface<WIDTH, HEIGHT, BANDS> {
    const LAYOUT: Layout = {
        let fits = HEIGHT <= BANDS * BAND as usize;
        assert!(
            fits,
            "a Surface's third parameter must be its height divided by 32, rounded up"
        );
        Layout::in_whole_words(WIDTH as u32, HEIGHT as u32)
    };

    /// A surface that is all transparent.
    pub const fn new() -> Self {
        Self {
            bands: [[[0; 2]; WIDTH]; BANDS],
        }
    }

    /// Draws on it, with a canvas of its size.
    ///
    /// `draw` is called more than once, over paper and over ink, which shows what it leaves
    /// transparent. It must draw the same each time, so it should not read pixels from its canvas:
    /// use [`Sprite::pixel`] beforehand.
    pub fn draw<R>(&mut self, draw: impl Fn(&mut Canvas) -> R) -> R {
        let mut result = None;
        let columns = self.bands.as_flattened_mut();
        for_each_part(Self::LAYOUT.size(), &mut |part| {
            redraw(columns, Self::LAYOUT.size(), part, &mut |canvas| {
                result = Some(draw(canvas))
            });
        });
        result.expect("a surface has at least one pixel")
    }

    /// Makes the pixels of a shape transparent again.
    pub fn erase(&mut self, shape: impl Shape) {
        let (columns, size) = (self.bands.as_flattened_mut(), Self::LAYOUT.size());
        for_each_part(size, &mut |part| {
            let mut hole = Canvas::scratch(part, size, Point::ZERO);
            hole.fill(&shape, Color::Ink);
            pair(columns, size, part, |column, word| {
                *column = column.map(|plane| plane & !hole.words[word])
            });
        });
    }

    /// Makes all of it transparent again.
    pub fn clear(&mut self) {
        self.bands.as_flattened_mut().fill([0; 2]);
    }

    /// Its picture, to be drawn with any of a sprite's options.
    #[inline]
    pub const fn sprite(&self) -> Sprite<'_> {
        let words = self.bands.as_flattened().as_flattened();
        Sprite::from_packed(Self::LAYOUT, words.split_at(Self::LAYOUT.words()).0)
    }
}

impl<const WIDTH: usize, const HEIGHT: usize, const BANDS: usize> Default
    for Surface<WIDTH, HEIGHT, BANDS>
{
    fn default() -> Self {
        Self::new()
    }
}

/// Visits the parts of a surface, each as large as a canvas can be.
fn for_each_part(size: Size, visit: &mut dyn FnMut(Rect)) {
    for y in (0..size.height).step_by(SCRATCH.height as usize) {
        for x in (0..size.width).step_by(SCRATCH.width as usize) {
            visit(Rect::new(
                x,
                y,
                SCRATCH.width.min(size.width - x),
                SCRATCH.height.min(size.height - y),
            ));
        }
    }
}

/// Draws over one part. A column clears the pixels of its mask and then flips those of its ink, so
/// over paper it shows `ink`, and over ink `!mask ^ ink`. Those two pictures give it back.
fn redraw(columns: &mut [[u32; 2]], size: Size, part: Rect, draw: &mut dyn FnMut(&mut Canvas)) {
    let mut over_paper = Canvas::scratch(part, size, Point::ZERO);
    let mut over_ink = Canvas::scratch(part, size, Point::ZERO);
    pair(columns, size, part, |&mut [ink, mask], word| {
        (over_paper.words[word], over_ink.words[word]) = (ink, !mask ^ ink);
    });
    draw(&mut over_paper);
    draw(&mut over_ink);
    pair(columns, size, part, |column, word| {
        let ink = over_paper.words[word];
        *column = [ink, !over_ink.words[word] ^ ink];
    });
}

/// Visits each column of a part, with the index of its word in that part's canvas.
#[inline(always)]
fn pair(
    columns: &mut [[u32; 2]],
    size: Size,
    part: Rect,
    mut visit: impl FnMut(&mut [u32; 2], usize),
) {
    for band in 0..(part.height + BAND - 1) / BAND {
        let first = ((part.y / BAND + band) * size.width + part.x) as usize;
        let words = (band * part.width) as usize..;
        for (column, word) in columns[first..][..part.width as usize]
            .iter_mut()
            .zip(words)
        {
            visit(column, word);
        }
    }
}
