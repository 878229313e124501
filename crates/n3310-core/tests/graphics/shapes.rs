use crate::reference::*;
use crate::stage::{Stage, stages};
use n3310_core::graphics::prelude::*;
use std::fmt::Debug;

/// Checks a shape's fill and its outline. Inverting shows any pixel that is painted twice.
#[track_caller]
fn check(stage: &mut Stage, shape: impl Shape + Debug, inside: impl Fn(At) -> bool) {
    let (color, shade) = (stage.pick(&[Ink, Paper, Invert, Invert]), stage.shade());
    let covered = |is_covered: bool, before| {
        if is_covered {
            colored(color, before)
        } else {
            before
        }
    };
    match stage.rng.u8(..5) {
        0 | 1 => stage.check(
            ("fill", &shape, color),
            |canvas| canvas.fill(&shape, color),
            |pixel| covered(inside(pixel.world), pixel.before),
        ),
        2 => stage.check(
            ("fill", &shape, shade),
            |canvas| canvas.fill(&shape, shade.opaque()),
            |pixel| {
                if inside(pixel.world) {
                    dithered(shade, pixel.screen)
                } else {
                    pixel.before
                }
            },
        ),
        _ => stage.check(
            ("stroke", &shape, color),
            |canvas| canvas.stroke(&shape, color),
            |pixel| covered(on_edge(&inside, pixel.world), pixel.before),
        ),
    }
}

#[test]
fn pixels() {
    for mut stage in stages(60) {
        let point = stage.point();
        check(&mut stage, point, |at| at == wide(point));
    }
}

#[test]
fn rectangles() {
    for mut stage in stages(200) {
        let rect = stage.rect();
        check(&mut stage, rect, |at| in_rect(rect, at));
    }
}

#[test]
fn rounded_rectangles() {
    for mut stage in stages(200) {
        let (rect, radius) = (stage.rect(), stage.length() / 3);
        check(&mut stage, rect.rounded(radius), |at| {
            in_rounded(rect, radius, at)
        });
    }
}

#[test]
fn circles() {
    for mut stage in stages(200) {
        let diameter = stage.length();
        let to_rim = stage.pick(&[
            (0, 0),
            (0, 0),
            (500, 0),
            (0, -500),
            (-354, 354),
            (300, -400),
        ]);
        let step = |thousandths: i64| (i64::from(diameter) * thousandths / 1000) as i32;
        let center = stage.point() + (step(to_rim.0), step(to_rim.1));
        let circle = Circle::new(center, diameter);
        check(&mut stage, circle, |at| in_circle(center, diameter, at));
        for point in stage.points(50) {
            assert_eq!(
                circle.contains(point),
                in_circle(center, diameter, wide(point))
            );
        }
    }
}

#[test]
fn ellipses() {
    for mut stage in stages(250) {
        let rect = stage.rect();
        check(&mut stage, Ellipse::new(rect), |at| in_ellipse(rect, at));
    }
}

#[test]
fn lines() {
    for mut stage in stages(400) {
        let [from, to] = stage.points(2)[..] else {
            unreachable!()
        };
        check(&mut stage, Line::new(from, to), |at| on_line(from, to, at));
    }
}

#[test]
fn triangles() {
    for mut stage in stages(300) {
        let points = stage.points(3);
        let triangle = Triangle::new(points[0], points[1], points[2]);
        check(&mut stage, triangle, |at| in_polygon(&points, at));
    }
}

/// Stages, each with up to six points.
fn paths(count: u64) -> impl Iterator<Item = (Stage, Vec<Point>)> {
    stages(count).map(|mut stage| {
        let count = stage.rng.usize(..7);
        let points = stage.points(count);
        (stage, points)
    })
}

#[test]
fn polylines() {
    for (mut stage, points) in paths(80) {
        let inside = |at| {
            points.iter().any(|&point| wide(point) == at)
                || points.windows(2).any(|ends| on_line(ends[0], ends[1], at))
        };
        let color = stage.pick(&[Ink, Paper, Invert]);
        stage.check(
            (&points, color),
            |canvas| canvas.stroke(Polyline::new(&points), color),
            |pixel| {
                if inside(pixel.world) {
                    colored(color, pixel.before)
                } else {
                    pixel.before
                }
            },
        );
    }
}

#[test]
fn polygons() {
    for (mut stage, points) in paths(120) {
        check(&mut stage, Polygon::new(&points), |at| {
            in_polygon(&points, at)
        });
    }
}

#[test]
fn strips() {
    for (mut stage, points) in paths(60) {
        check(&mut stage, TriangleStrip::new(&points), |at| {
            points.windows(3).any(|corners| in_polygon(corners, at))
        });
    }
}

#[test]
fn fans() {
    for (mut stage, points) in paths(60) {
        check(&mut stage, TriangleFan::new(&points), |at| {
            points
                .windows(2)
                .skip(1)
                .any(|rim| in_polygon(&[points[0], rim[0], rim[1]], at))
        });
    }
}

/// An outline inside an outline, a dither and a hole: all that nests scratch canvases.
#[derive(Debug)]
struct Badge(Rect);

impl Shape for Badge {
    fn bounds(&self) -> Rect {
        self.0
    }

    fn cover(&self, canvas: &mut Canvas) {
        canvas.fill(self.0, Shade::new(60));
        canvas.stroke(Ellipse::new(self.0), Paper);
    }
}

#[test]
fn shapes_of_a_games_own() {
    for mut stage in stages(60) {
        let (rect, camera) = (stage.rect(), wide(stage.canvas.camera()));
        check(&mut stage, Badge(rect), |at| {
            in_rect(rect, at)
                && dithered(Shade::new(60), (at.0 - camera.0, at.1 - camera.1))
                && !on_edge(|at| in_ellipse(rect, at), at)
        });
    }
}
