//! Rectangles and single pixels.

use crate::graphics::bands::bands;
use crate::graphics::{Canvas, Color, Paint, Point, Rect, Shape};

impl Shape for Rect {
    #[inline]
    fn bounds(&self) -> Rect {
        *self
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self, Color::Ink);
    }

    fn fill_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        let Some(area) = canvas.locate(*self) else {
            return;
        };
        for rows in bands(area.top, area.bottom) {
            let brush = paint.brush(canvas.place(area.left, rows.top));
            let words = canvas.run(area.left, rows.top, (area.right - area.left) as usize);
            for (column, word) in words.iter_mut().enumerate() {
                *word = brush(column, *word, rows.mask);
            }
        }
    }

    fn stroke_on(&self, canvas: &mut Canvas, paint: &impl Paint) {
        if self.width <= 2 || self.height <= 2 {
            return self.fill_on(canvas, paint);
        }
        let (inner_top, inner_height) = (self.y.saturating_add(1), self.height - 2);
        let sides = [
            Rect { height: 1, ..*self },
            Rect::new(self.x, self.bottom() - 1, self.width, 1),
            Rect::new(self.x, inner_top, 1, inner_height),
            Rect::new(self.right() - 1, inner_top, 1, inner_height),
        ];
        for side in &sides {
            side.fill_on(canvas, paint);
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
        let (Point { x, y }, clip) = (self.wrapping_sub(canvas.origin), canvas.clip);
        if (clip.left..clip.right).contains(&x) && (clip.top..clip.bottom).contains(&y) {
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
