//! Finding the size at which a pixel font was drawn.

use super::rasterise::{Contour, Point};
use crate::error::{Error, Result};
use crate::source::Context;

const SIZES: std::ops::RangeInclusive<u16> = 3..=64;
/// In pixels. Font editors round coordinates to whole font units.
const TOLERANCE: f32 = 0.1;
/// One letter in this many may have a slip of the designer's hand.
const LETTERS_PER_MISFIT: usize = 10;

/// An outline and an advance.
pub(super) type Letter = (Vec<Contour>, f32);

/// The corners and the advance of each letter, in ems.
pub(super) struct Corners(Vec<(Vec<Point>, f32)>);

impl Corners {
    pub fn of(letters: &[Letter]) -> Self {
        let letter =
            |(contours, advance): &Letter| (contours.iter().flat_map(corners).collect(), *advance);
        Self(letters.iter().map(letter).collect())
    }

    /// Whether they lie on the pixel grid at a size.
    pub fn fit(&self, size: f32) -> bool {
        self.nearly_all(|corners, _| {
            corners
                .iter()
                .all(|corner| is_whole(corner.x * size) && is_whole(corner.y * size))
        })
    }

    /// Whether they would, once [`snap`] has moved them. Some fonts stand a part of a pixel off
    /// the baseline, or centre each letter in its advance.
    pub fn fit_once_snapped(&self, size: f32) -> bool {
        self.nearly_all(|corners, advance| {
            let is_whole_step = |corner: &Point| {
                is_whole((corner.x - corners[0].x) * size)
                    && is_whole((corner.y - corners[0].y) * size)
            };
            is_whole(advance * size) && corners.iter().all(is_whole_step)
        })
    }

    fn nearly_all(&self, fits: impl Fn(&[Point], f32) -> bool) -> bool {
        let misfits = self
            .0
            .iter()
            .filter(|(corners, advance)| !fits(corners, *advance));
        let allowed = self.0.len() / LETTERS_PER_MISFIT;
        misfits.take(allowed + 1).count() <= allowed
    }

    /// The smallest whole size that fits. One that needs moved letters or a fraction is only
    /// suggested, since it does not draw the font just as its file says.
    pub fn design_size(&self, context: &mut Context) -> Result<f32> {
        let whole = SIZES.map(f32::from).find(|&size| self.fit(size));
        let others = self
            .snapped_size()
            .into_iter()
            .chain(self.fractional_size());
        match (whole, others.min_by(f32::total_cmp)) {
            (Some(whole), Some(other)) if other < whole * 0.75 => {
                context.remark(format!(
                    "at size {whole} its pixels are magnified; `size` {other} gives single ones"
                ));
                Ok(whole)
            }
            (Some(whole), _) => Ok(whole),
            (None, Some(other)) => Err(Error::new(
                "at no whole size do this font's outlines lie on the pixel grid",
                format!("set `size` to {other}, at which it seems to have been drawn"),
            )),
            (None, None) => Err(Error::new(
                "this is an outline font, with no pixel size of its own",
                "set `size` to the pixels per em that you want, such as 12",
            )),
        }
    }

    fn snapped_size(&self) -> Option<f32> {
        // A few plain shapes can be moved onto a coarser grid by chance.
        let may_move = self.0.len() >= LETTERS_PER_MISFIT;
        SIZES
            .map(f32::from)
            .find(|&size| may_move && self.fit_once_snapped(size))
    }

    /// Some editors choose an em that is no whole number of the font's pixels.
    fn fractional_size(&self) -> Option<f32> {
        let fits = |&hundredths: &u16| self.fit(f32::from(hundredths) / 100.0);
        let lowest = (SIZES.start() * 100..SIZES.end() * 100).find(fits)?;
        let highest = (lowest..SIZES.end() * 100).take_while(fits).last()?;
        let middle = lowest.midpoint(highest);
        let rounder = Some((middle + 5) / 10 * 10).filter(fits);
        Some(f32::from(rounder.unwrap_or(middle)) / 100.0)
    }
}

fn is_whole(pixels: f32) -> bool {
    (pixels - pixels.round()).abs() <= TOLERANCE
}

/// Moves an outline, in pixels, so that its first corner is on the grid.
pub(super) fn snap(contours: &mut [Contour]) {
    // Half a pixel is a usual offset, and must go the same way in every letter.
    let to_grid = |pixels: f32| (pixels + 0.45).floor() - pixels;
    if let Some(corner) = contours.iter().flat_map(corners).next() {
        for point in contours.iter_mut().flatten() {
            point.x += to_grid(corner.x);
            point.y += to_grid(corner.y);
        }
    }
}

/// The points at which a contour turns. Spare points along an edge may lie anywhere.
fn corners(contour: &Contour) -> Vec<Point> {
    const STRAIGHT: f32 = 0.02;
    let mut points = contour.clone();
    points.dedup();
    points.pop_if(|last| *last == contour[0]);
    let turns = |&index: &usize| {
        let [before, at, after] =
            [points.len() - 1, 0, 1].map(|step| points[(index + step) % points.len()]);
        let (inward, outward) = (
            (at.x - before.x, at.y - before.y),
            (after.x - at.x, after.y - at.y),
        );
        let sine = (inward.0 * outward.1 - inward.1 * outward.0)
            / (inward.0.hypot(inward.1) * outward.0.hypot(outward.1));
        sine.abs() > STRAIGHT
    };
    (0..points.len())
        .filter(turns)
        .map(|index| points[index])
        .collect()
}
