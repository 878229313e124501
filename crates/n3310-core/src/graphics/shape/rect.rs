//! Rectangles and single pixels.

use crate::graphics::bands::bands;
use crate::graphics::paint::Place;
use crate::graphics::unroll::unroll;
use crate::graphics::{Canvas, Color, Paint, Point, Rect, Shape};

impl Shape for Rect {
    #[inline]
    fn bounds(&self) -> Rect {
        *self
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline(always)]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        fill(canvas, self, paint);
    }

    #[inline(always)]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        stroke(canvas, self, paint);
    }
}

/// A paint behind a pointer, so that all paints share the code that clips.
trait PaintRun {
    /// Paints the same `rows` of each word.
    fn paint_run(&self, words: &mut [u32], rows: u32, place: &Place);
}

#[inline(never)]
fn fill(canvas: &mut Canvas, rect: &Rect, paint: &dyn PaintRun) {
    let Some(area) = canvas.locate(*rect) else {
        return;
    };
    for rows in bands(area.top, area.bottom) {
        let place = canvas.place(area.left, rows.top);
        let words = canvas.run(area.left, rows.top, (area.right - area.left) as usize);
        paint.paint_run(words, rows.mask, &place);
    }
}

fn stroke(canvas: &mut Canvas, rect: &Rect, paint: &dyn PaintRun) {
    if rect.width <= 2 || rect.height <= 2 {
        return fill(canvas, rect, paint);
    }
    let mut side = Rect { height: 1, ..*rect };
    fill(canvas, &side, paint);
    side.y = rect.bottom() - 1;
    fill(canvas, &side, paint);
    side = Rect::new(rect.x, rect.y.saturating_add(1), 1, rect.height - 2);
    fill(canvas, &side, paint);
    side.x = rect.right() - 1;
    fill(canvas, &side, paint);
}

impl<P: Paint> PaintRun for P {
    fn paint_run(&self, mut words: &mut [u32], rows: u32, place: &Place) {
        let brush = self.brush(*place);
        if P::REPEATS {
            // Each batch is painted as if it were the first, so a pattern is looked up only once.
            while words.len() >= 8 {
                unroll!(column in [0, 1, 2, 3, 4, 5, 6, 7] => {
                    words[column] = brush(column, words[column], rows)
                });
                words = &mut words[8..];
            }
        }
        for (column, word) in words.iter_mut().enumerate() {
            *word = brush(column, *word, rows);
        }
    }
}

impl Shape for Point {
    #[inline]
    fn bounds(&self) -> Rect {
        Rect::at(*self, (1, 1))
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    #[inline]
    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        if let Some(Point { x, y }) = canvas.locate_pixel(*self) {
            let brush = paint.brush(canvas.place(x, y));
            let word = &mut canvas.words[canvas.word_index(x, y)];
            *word = brush(0, *word, 1_u32.rotate_left(y as u32));
        }
    }

    #[inline]
    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        self.fill_on(canvas, paint);
    }
}
