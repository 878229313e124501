//! Which pixels each shape has.

use super::{At, wide};
use n3310_core::graphics::{Point, Rect};

pub fn in_rect(rect: Rect, (x, y): At) -> bool {
    let (x, y) = (x - i64::from(rect.x), y - i64::from(rect.y));
    (0..rect.width.into()).contains(&x) && (0..rect.height.into()).contains(&y)
}

pub fn on_line(from: Point, to: Point, (x, y): At) -> bool {
    let (top, bottom) = if from.y <= to.y {
        (wide(from), wide(to))
    } else {
        (wide(to), wide(from))
    };
    let (across, down) = ((bottom.0 - top.0).abs(), bottom.1 - top.1);
    let (x, y) = (
        if bottom.0 < top.0 {
            top.0 - x
        } else {
            x - top.0
        },
        y - top.1,
    );
    if !(0..=across).contains(&x) || !(0..=down).contains(&y) {
        return false;
    }
    let [along, aside, long, short] = if across >= down {
        [x, y, across, down]
    } else {
        [y, x, down, across]
    }
    .map(i128::from);
    long == 0 || aside == (2 * along * short + long) / (2 * long)
}

pub fn in_polygon(corners: &[Point], at: At) -> bool {
    let mut enclosed = false;
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        if on_line(from, to, at) {
            return true;
        }
        let (left, right) = if from.x < to.x {
            (wide(from), wide(to))
        } else {
            (wide(to), wide(from))
        };
        let product = |a: i64, b: i64| i128::from(a) * i128::from(b);
        enclosed ^= (left.0..right.0).contains(&at.0)
            && product(at.1 - left.1, right.0 - left.0) > product(right.1 - left.1, at.0 - left.0);
    }
    enclosed
}

/// Whether a pixel is in a box at zero whose corners are the quarters of an ellipse of size `curve`.
fn in_oval(size: At, curve: At, (x, y): At) -> bool {
    if !(0..size.0).contains(&x) || !(0..size.1).contains(&y) {
        return false;
    }
    let half_pixels_out = |at: i64, size: i64, curve: i64| curve - 1 - 2 * at.min(size - 1 - at);
    let (x, y) = (
        half_pixels_out(x, size.0, curve.0),
        half_pixels_out(y, size.1, curve.1),
    );
    let [x, y, width, height] = [x, y, curve.0, curve.1].map(i128::from);
    let area = width * height;
    x <= 1 || y <= 1 || (x * height).pow(2) + (y * width).pow(2) < area * area - area
}

pub fn in_circle(center: Point, diameter: i32, (x, y): At) -> bool {
    let (center, side) = (wide(center), i64::from(diameter));
    in_oval(
        (side, side),
        (side, side),
        (x - center.0 + side / 2, y - center.1 + side / 2),
    )
}

pub fn in_ellipse(rect: Rect, (x, y): At) -> bool {
    let (corner, size) = (
        wide(rect.top_left()),
        (rect.width.into(), rect.height.into()),
    );
    in_oval(size, size, (x - corner.0, y - corner.1))
}

pub fn in_rounded(rect: Rect, radius: i32, (x, y): At) -> bool {
    let (corner, size) = (
        wide(rect.top_left()),
        (i64::from(rect.width), i64::from(rect.height)),
    );
    let side = (2 * i64::from(radius.max(0)) + 1).min(size.0).min(size.1);
    in_oval(size, (side, side), (x - corner.0, y - corner.1))
}

pub fn on_edge(inside: impl Fn(At) -> bool, (x, y): At) -> bool {
    inside((x, y))
        && ![(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            .into_iter()
            .all(inside)
}

pub fn in_halo(inside: impl Fn(At) -> bool, (x, y): At) -> bool {
    !inside((x, y)) && (0..9).any(|index| inside((x + index % 3 - 1, y + index / 3 - 1)))
}
