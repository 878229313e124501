//! The route for sprites with effects: block by block, through a small buffer.

use super::column::Column;
use super::sample::{Block, SIDE};
use super::{Format, Sprite};
use crate::graphics::bands::{Stretch, bands};
use crate::graphics::bits::BAND;
use crate::graphics::paint::{Thresholds, shade_word};
use crate::graphics::stencil::Trace;
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Color, Paint, Point, Rect, Shade, Shape, Size};

/// What a block does to the canvas: pixels in `mask` are cleared, then those in `ink` are flipped.
struct Planes {
    ink: [u32; SIDE],
    mask: [u32; SIDE],
}

pub(super) fn draw(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let options = &sprite.options;
    for_each_block(canvas, sprite, at, &|ink, mask, screen| {
        if options.inverted {
            ink.iter_mut()
                .zip(&*mask)
                .for_each(|(ink, mask)| *ink ^= mask);
        }
        if let Some(color) = options.color {
            let (clear, flip) = color.masks();
            for (ink, mask) in ink.iter_mut().zip(&mut *mask) {
                (*ink, *mask) = (*ink & flip, *ink & clear);
            }
        }
        if options.opacity != Shade::SOLID {
            for (x, (ink, mask)) in (screen.x..).zip(ink.iter_mut().zip(mask)) {
                let shown = shade_word(options.opacity, x, screen.y);
                (*ink, *mask) = (*ink & shown, *mask & shown);
            }
        }
    });
}

pub(super) fn draw_outlined(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    let (options, size) = (&sprite.options, sprite.size());
    if options.color != Some(Color::Transparent) {
        draw(canvas, sprite, at);
    }
    let grown = Size::new(size.width.saturating_add(2), size.height.saturating_add(2));
    let anchor = options.anchor.within(size) + (1, 1);
    let Some((columns, rows)) = canvas.stretches(at, anchor, grown) else {
        return;
    };
    let bounds = Stretch::area(columns, rows)
        .moved(canvas.origin.x, canvas.origin.y)
        .rect();
    let silhouette = |stencil: &mut Canvas| draw_silhouette(stencil, sprite, at);
    let paint = options
        .opacity
        .offset(dither_offset(sprite))
        .of(options.outline);
    canvas.paint_traced(bounds, Trace::HALO, &silhouette, &paint);
}

fn draw_silhouette(canvas: &mut Canvas, sprite: &Sprite, at: Point) {
    for_each_block(canvas, sprite, at, &|ink, mask, _| {
        for (ink, mask) in ink.iter_mut().zip(mask) {
            (*ink, *mask) = (*ink | *mask, *ink | *mask);
        }
    });
}

impl Sprite<'_> {
    /// All of it that is not transparent as a shape, placed on `at`, to be filled with any paint or
    /// to collide with. The options that move its pixels apply, and those that colour them do not.
    #[inline]
    pub fn at(self, at: impl Into<Point>) -> impl Shape {
        Silhouette {
            sprite: self,
            at: at.into(),
        }
    }
}

struct Silhouette<'a> {
    sprite: Sprite<'a>,
    at: Point,
}

impl Shape for Silhouette<'_> {
    #[inline]
    fn bounds(&self) -> Rect {
        Rect::aligned(self.sprite.options.anchor, self.at, self.sprite.size())
    }

    fn cover(&self, canvas: &mut Canvas) {
        draw_silhouette(canvas, &self.sprite, self.at);
    }
}

fn dither_offset(sprite: &Sprite) -> Point {
    let [x, y] = sprite.options.dither_offset;
    Point::new(x.into(), y.into())
}

/// Changes the ink and the mask of a block, given where the dither takes it to be on the screen.
type Adjust<'a> = &'a dyn Fn(&mut [u32], &mut [u32], Point);

/// Reads each visible block of the sprite, lets `adjust` change it, and draws it.
fn for_each_block(canvas: &mut Canvas, sprite: &Sprite, at: Point, adjust: Adjust) {
    let (size, copy) = (sprite.size(), sprite.options.scaled_size());
    let visible = canvas.stretches(at, sprite.options.anchor.within(size), size);
    let Some((columns, rows)) = visible.filter(|_| copy.width > 0 && copy.height > 0) else {
        return;
    };
    let mut planes = Planes {
        ink: [0; SIDE],
        mask: [0; SIDE],
    };
    let mut top = rows.first;
    while top < rows.end {
        // A short sprite is read once, though it lies in two bands. A tall one is read by the band.
        let height = if rows.end - top <= BAND {
            rows.end - top
        } else {
            BAND - top % BAND
        };
        let mut left = columns.first;
        while left < columns.end {
            let width = (columns.end - left).min(BAND) as usize;
            let (x, y) = (columns.inner(left), rows.inner(top));
            let block = Block {
                plane: 0,
                x,
                y,
                height: height as u32,
            };
            let screen = (canvas.corner + (left, top)).wrapping_sub(dither_offset(sprite));
            let (ink, mask) = (&mut planes.ink[..width], &mut planes.mask[..width]);
            read(sprite, block, screen, ink, mask);
            adjust(ink, mask, screen);
            put(canvas, Point::new(left, top), height, ink, mask);
            left += BAND;
        }
        top += height;
    }
}

#[inline]
fn read(sprite: &Sprite, block: Block, screen: Point, ink: &mut [u32], mask: &mut [u32]) {
    let format = sprite.layout.format();
    match format {
        Format::Gray => read_dithered(sprite, block, screen, ink),
        Format::Mono | Format::Masked => sprite.sample(block, ink),
    }
    match format {
        Format::Mono => mask.fill(u32::MAX),
        _ => sprite.sample(
            Block {
                plane: format.planes() - 1,
                ..block
            },
            mask,
        ),
    }
}

#[inline(never)]
fn read_dithered(sprite: &Sprite, block: Block, screen: Point, ink: &mut [u32]) {
    let mut levels = [[0; SIDE]; 7];
    for (plane, columns) in levels.iter_mut().enumerate() {
        sprite.sample(Block { plane, ..block }, &mut columns[..ink.len()]);
    }
    let thresholds = Thresholds::from_row(screen.y);
    for (column, ink) in (0..SIDE).zip(ink) {
        let mut planes = [0; 7];
        unroll!(plane in [0, 1, 2, 3, 4, 5, 6] => planes[plane] = levels[plane][column]);
        *ink = thresholds.dither(&planes, column.wrapping_add(screen.x as usize));
    }
}

#[inline]
fn put(canvas: &mut Canvas, at: Point, height: i32, ink: &[u32], mask: &[u32]) {
    let turn = at.y.wrapping_neg() as u32;
    for rows in bands(at.y, at.y + height) {
        let words = canvas.run(at.x, rows.top, ink.len());
        put_run(words, ink, mask, turn, rows.mask);
    }
}

#[inline(never)]
fn put_run(words: &mut [u32], ink: &[u32], mask: &[u32], turn: u32, rows: u32) {
    for (word, (&ink, &mask)) in words.iter_mut().zip(ink.iter().zip(mask)) {
        *word = [ink, mask].over(*word, turn, rows);
    }
}
