use crate::reference::*;
use crate::stage::{COLORS, Pixel, Stage, stages};
use n3310_core::graphics::prelude::*;
use std::fmt::Debug;

/// Checks a paint on each route to the canvas: a rectangle, spans, a line and a stencil.
#[track_caller]
fn check<Expected: Into<Option<bool>>>(
    stage: &mut Stage,
    what: impl Debug,
    paint: impl Paint,
    expected: impl Fn(Pixel) -> Expected,
) {
    let (rect, route) = (
        Rect::at(stage.near() - (50, 40), (90, 80)),
        stage.rng.u8(..4),
    );
    let corners = [Align::TopLeft, Align::Right, Align::Bottom].map(|align| rect.point(align));
    let inside = |at| match route {
        0 => in_rect(rect, at),
        1 => in_ellipse(rect, at),
        2 => on_line(corners[0], corners[1], at),
        _ => in_polygon(&corners, at),
    };
    stage.check(
        (what, route, rect),
        |canvas| match route {
            0 => canvas.fill(rect, paint),
            1 => canvas.fill(Ellipse::new(rect), paint),
            2 => canvas.fill(Line::new(corners[0], corners[1]), paint),
            _ => canvas.fill(Polygon::new(&corners), paint),
        },
        |pixel| {
            if inside(pixel.world) {
                expected(pixel).into()
            } else {
                Some(pixel.before)
            }
        },
    );
}

#[test]
fn every_shade_follows_the_bayer_matrix() {
    for (index, stage) in (0..).zip(stages(65)) {
        let shade = Shade::new(index % 65);
        stage.check(
            shade,
            |canvas| canvas.overlay(shade),
            |pixel| pixel.before || dithered(shade, pixel.screen),
        );
    }
}

#[test]
fn shades_take_a_color_and_an_offset() {
    for mut stage in stages(80) {
        let (shade, color, offset) = (stage.shade(), stage.pick(&COLORS), stage.point());
        check(
            &mut stage,
            (shade, color, offset),
            shade.of(color).offset(offset),
            |pixel| {
                let at = (
                    pixel.screen.0 - i64::from(offset.x),
                    pixel.screen.1 - i64::from(offset.y),
                );
                if dithered(shade, at) {
                    colored(color, pixel.before)
                } else {
                    pixel.before
                }
            },
        );
    }
}

#[test]
fn patterns_look_like_their_rows() {
    for mut stage in stages(60) {
        let rows = stage.rng.u64(..).to_le_bytes();
        check(
            &mut stage,
            rows,
            Pattern::new(rows).opaque(),
            |Pixel { screen: (x, y), .. }| rows[y as usize % 8] << (x % 8) & 0x80 != 0,
        );
    }
}

#[test]
fn functions_get_world_positions_and_give_any_paint() {
    for mut stage in stages(40) {
        let color = |(x, y): At| COLORS[(x * 7 + y * y % 5).rem_euclid(4) as usize];
        check(
            &mut stage,
            "colors",
            |at| color(wide(at)),
            |pixel| colored(color(pixel.world), pixel.before),
        );
        let shade = |(x, y): At| Shade::new((x + 2 * y).rem_euclid(65) as i32);
        check(
            &mut stage,
            "shades",
            |at| shade(wide(at)),
            |pixel| pixel.before || dithered(shade(pixel.world), pixel.screen),
        );
    }
}

#[test]
fn linear_gradients_are_right_to_a_thousandth() {
    for mut stage in stages(150) {
        let (start, shades) = (stage.point(), [stage.shade(), stage.shade()]);
        let (x, y) = (stage.rng.i32(1..90), stage.rng.i32(1..90));
        let end = start + stage.pick(&[(x, y), (-x, y), (x, -y), (0, y), (0, -y), (x, 0), (-x, 0)]);
        let gradient = Gradient::linear(start, end).shades(shades[0], shades[1]);
        check(&mut stage, gradient, gradient.opaque(), |pixel| {
            let progress = linear_progress(start, end, pixel.world);
            let slack = 0.001
                * (1.0
                    + (pixel.world.0 - wide(start).0)
                        .abs()
                        .max((pixel.world.1 - wide(start).1).abs()) as f64
                        / 100.0);
            blended(shades, [progress - slack, progress + slack], pixel.screen)
                .filter(|_| start != end)
        });
    }
}

#[test]
fn radial_gradients_are_right_to_a_seventh_of_a_pixel() {
    for mut stage in stages(120) {
        let (center, shades) = (stage.point(), [stage.shade(), stage.shade()]);
        let inner = stage.rng.i32(-10..40);
        let outer = inner.max(0) + stage.length().clamp(1, 2000);
        let gradient = Gradient::radial(center, inner, outer).shades(shades[0], shades[1]);
        check(
            &mut stage,
            gradient,
            gradient.opaque(),
            |Pixel {
                 world: (x, y),
                 screen,
                 ..
             }| {
                let distance = ((x - wide(center).0) as f64).hypot((y - wide(center).1) as f64);
                let progress =
                    |slack: f64| (distance + slack - f64::from(inner)) / f64::from(outer - inner);
                blended(shades, [progress(-1.0 / 7.0), progress(1.0 / 7.0)], screen)
            },
        );
    }
}

#[test]
fn gradients_of_any_extent_stay_between_their_shades() {
    for mut stage in stages(100) {
        let (light, dark) = (Shade::new(10), Shade::new(50));
        let gradient = match stage.rng.u8(..3) {
            0 => Gradient::radial(stage.point(), stage.length(), stage.length()),
            1 => Gradient::wipe(stage.rect(), stage.align(), stage.length()),
            _ => {
                let ends = stage.points(2);
                Gradient::linear(ends[0], ends[1])
            }
        };
        check(
            &mut stage,
            gradient,
            gradient.shades(dark, light).opaque(),
            |pixel| blended([light, dark], [0.0, 1.0], pixel.screen),
        );
    }
}

#[test]
fn a_wipe_goes_from_nothing_to_everything_and_never_back() {
    for mut stage in stages(30) {
        let (area, from) = (stage.canvas.visible(), stage.align());
        let wipe = |progress| Gradient::wipe(area, from, progress);
        stage.check(from, |canvas| canvas.overlay(wipe(0)), |pixel| pixel.before);
        stage.check(from, |canvas| canvas.overlay(wipe(64)), |_| true);

        let progress = stage.rng.i32(30..60);
        stage.canvas.overlay(wipe(progress).opaque());
        assert!(
            stage.canvas.is_ink(area.point(from)),
            "{from:?} is where it starts"
        );
        stage.check(
            from,
            |canvas| canvas.overlay(wipe(progress - 1)),
            |pixel| pixel.before,
        );
    }
}
