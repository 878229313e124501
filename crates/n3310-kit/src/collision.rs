//! Whether two things touch.

use n3310_core::graphics::prelude::*;
use n3310_core::{HEIGHT, WIDTH};

/// [`pixels_touch`] compares an area of at most this width and height.
const LARGEST_OVERLAP: i32 = 1024;

/// A quick test between any two of `Rect` and `Circle`.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # use n3310_kit::prelude::*;
/// let ball = Circle::new((3, 3), 7);
/// let corner = Rect::new(6, 6, 9, 9);
/// assert!(ball.bounds().touches(corner) && !ball.touches(corner));
/// ```
pub trait Touches<Other> {
    /// Whether the two have a pixel in common. Two circles are compared as true circles instead,
    /// which may differ by a pixel.
    fn touches(self, other: Other) -> bool;
}

impl Touches<Rect> for Rect {
    #[inline]
    fn touches(self, other: Rect) -> bool {
        self.overlaps(other)
    }
}

impl Touches<Rect> for Circle {
    fn touches(self, rect: Rect) -> bool {
        self.bounds().intersection(rect).is_some_and(|shared| {
            let x = self.center.x.max(shared.x).min(shared.right() - 1);
            let y = self.center.y.max(shared.y).min(shared.bottom() - 1);
            self.contains((x, y))
        })
    }
}

impl Touches<Circle> for Rect {
    #[inline]
    fn touches(self, circle: Circle) -> bool {
        circle.touches(self)
    }
}

impl Touches<Circle> for Circle {
    fn touches(self, other: Circle) -> bool {
        if !self.bounds().overlaps(other.bounds()) {
            return false;
        }
        // In half pixels, since the centre of an even circle lies between two pixels.
        let parity = i64::from(self.diameter % 2 - other.diameter % 2);
        let squared_gap = |a: i32, b: i32| {
            let gap = (2 * (i64::from(a) - i64::from(b)) + parity).unsigned_abs();
            gap.saturating_mul(gap)
        };
        let across = squared_gap(self.center.x, other.center.x);
        let reach = u64::from(self.diameter as u32 + other.diameter as u32);
        across.saturating_add(squared_gap(self.center.y, other.center.y)) < reach * reach
    }
}

/// Whether two shapes have a pixel in common, exactly as they would be drawn. A sprite's shape,
/// from `Sprite::at`, is all of it that is not transparent, with its frame, flips and anchor.
///
/// Shapes whose bounds are apart cost no more than two rectangles. Where the bounds overlap by
/// more than 1,024 pixels across or down, only the middle 1,024 are compared.
///
/// ```
/// # use n3310_core::graphics::prelude::*;
/// # use n3310_kit::prelude::*;
/// static HOOK: Sprite = sprite![
///     "#  ",
///     "###",
/// ];
/// let crumb = Rect::new(2, 0, 1, 1);
/// assert!(!pixels_touch(HOOK.at((0, 0)), crumb));
/// assert!(pixels_touch(HOOK.flip_x().at((0, 0)), crumb));
/// ```
#[inline]
pub fn pixels_touch(a: impl Shape, b: impl Shape) -> bool {
    let shared = a.bounds().intersection(b.bounds());
    shared.is_some_and(|shared| {
        touch_within(shared, &|canvas| a.cover(canvas), &|canvas| b.cover(canvas))
    })
}

type Cover<'a> = &'a dyn Fn(&mut Canvas);

/// Compares them a screenful at a time.
fn touch_within(shared: Rect, a: Cover, b: Cover) -> bool {
    let size = (
        shared.width.min(LARGEST_OVERLAP),
        shared.height.min(LARGEST_OVERLAP),
    );
    let area = Rect::aligned(Align::Center, shared.point(Align::Center), size);
    (area.y..area.bottom()).step_by(HEIGHT as usize).any(|y| {
        (area.x..area.right()).step_by(WIDTH as usize).any(|x| {
            let window = Rect::new(x, y, WIDTH, HEIGHT).intersection(area);
            window.is_some_and(|window| touch_in_window(window, a, b))
        })
    })
}

fn touch_in_window(window: Rect, a: Cover, b: Cover) -> bool {
    let (mut first, mut second) = (Canvas::new(), Canvas::new());
    for (canvas, cover) in [(&mut first, a), (&mut second, b)] {
        canvas.set_camera(window.top_left());
        canvas.clipped(window, cover);
    }
    (window.x..window.right())
        .any(|x| (window.y..window.bottom()).any(|y| first.is_ink((x, y)) && second.is_ink((x, y))))
}
