//! One-bit rendering of outlines: a pixel is ink if its centre is inside, and a stroke or a dot
//! that slips between centres still gets the pixel nearest to it. Anti-aliasing rasterisers
//! give coverage, and no threshold on that keeps thin strokes without fattening the rest.

use std::collections::BTreeSet;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn towards(self, other: Self, share: f32) -> Self {
        Self {
            x: self.x + (other.x - self.x) * share,
            y: self.y + (other.y - self.y) * share,
        }
    }
}

/// A closed polygon of at least one point.
pub(super) type Contour = Vec<Point>;

/// Slivers thinner than this many pixels come from rounded coordinates, not from strokes.
const THINNEST_STROKE: f32 = 0.25;

pub(super) fn rasterise(contours: &[Contour]) -> Vec<(i16, i16)> {
    let transpose = |&Point { x, y }: &Point| Point { x: y, y: x };
    let transposed: Vec<Contour> = (contours.iter())
        .map(|contour| contour.iter().map(transpose).collect())
        .collect();
    let (across, down) = (spans(contours), spans(&transposed));
    let mut ink: BTreeSet<(i16, i16)> = across
        .iter()
        .flat_map(|span| span.centres().map(|x| (x, span.line)))
        .collect();
    for span in across.iter().filter(|span| span.drops_out()) {
        rescue(&mut ink, span.neighbours().map(|x| (x, span.line)));
    }
    for span in down.iter().filter(|span| span.drops_out()) {
        rescue(&mut ink, span.neighbours().map(|y| (span.line, y)));
    }
    for contour in contours {
        let [wide, high] = [|point: &Point| point.x, |point: &Point| point.y].map(|coordinate| {
            let (start, end) = range(contour, coordinate);
            Span {
                line: 0,
                start,
                end,
            }
        });
        if wide.drops_out() && high.drops_out() {
            ink.insert((wide.neighbours()[0], high.neighbours()[0]));
        }
    }
    ink.into_iter().collect()
}

fn rescue(ink: &mut BTreeSet<(i16, i16)>, [nearer, farther]: [(i16, i16); 2]) {
    if !ink.contains(&farther) {
        ink.insert(nearer);
    }
}

/// Where the line through a row of pixel centres is inside the outline.
struct Span {
    line: i16,
    start: f32,
    end: f32,
}

impl Span {
    fn centres(&self) -> std::ops::Range<i16> {
        (self.start - 0.5).ceil() as i16..(self.end - 0.5).ceil() as i16
    }

    fn drops_out(&self) -> bool {
        self.centres().is_empty() && self.end - self.start >= THINNEST_STROKE
    }

    /// The pixels on either side of a span that dropped out, the nearer first.
    fn neighbours(&self) -> [i16; 2] {
        let after = self.centres().start;
        if self.start.midpoint(self.end) < f32::from(after) {
            [after - 1, after]
        } else {
            [after, after - 1]
        }
    }
}

fn range<'a>(
    points: impl IntoIterator<Item = &'a Point>,
    coordinate: fn(&Point) -> f32,
) -> (f32, f32) {
    points
        .into_iter()
        .map(coordinate)
        .fold((f32::MAX, f32::MIN), |(least, most), value| {
            (least.min(value), most.max(value))
        })
}

/// By the non-zero winding rule.
fn spans(contours: &[Contour]) -> Vec<Span> {
    let (top, bottom) = range(contours.iter().flatten(), |point| point.y);
    let mut spans: Vec<Span> = Vec::new();
    for line in top.floor() as i16..bottom.ceil() as i16 {
        let mut winding = 0;
        for (x, direction) in crossings(contours, f32::from(line) + 0.5) {
            match spans.last_mut() {
                Some(span) if winding != 0 => span.end = x,
                _ => spans.push(Span {
                    line,
                    start: x,
                    end: x,
                }),
            }
            winding += direction;
        }
    }
    spans
}

fn crossings(contours: &[Contour], y: f32) -> Vec<(f32, i32)> {
    let edges = contours
        .iter()
        .flat_map(|contour| contour.iter().zip(contour.iter().cycle().skip(1)));
    let mut crossings: Vec<(f32, i32)> = edges
        .filter(|(from, to)| (from.y <= y) != (to.y <= y))
        .map(|(from, to)| {
            let crossing = from.towards(*to, (y - from.y) / (to.y - from.y));
            (crossing.x, if to.y > from.y { 1 } else { -1 })
        })
        .collect();
    crossings.sort_by(|first, second| first.0.total_cmp(&second.0));
    crossings
}
