//! Finding the size at which a pixel font was drawn.

use super::rasterise::{Contour, Point};
use crate::error::{Error, Result};
use crate::source::Context;

const SIZES: std::ops::RangeInclusive<u16> = 3..=64;
/// In pixels. Font editors round coordinates to whole font units.
const TOLERANCE: f32 = 0.1;
/// One letter in this many may have a slip of the designer's hand.
const LETTERS_PER_MISFIT: usize = 10;

/// The corners of each letter, in ems.
pub(super) struct Corners(Vec<Vec<Point>>);

impl Corners {
    pub fn of(letters: &[Vec<Contour>]) -> Self {
        Self(
            letters
                .iter()
                .map(|contours| contours.iter().flat_map(corners).collect())
                .collect(),
        )
    }

    /// Whether they lie on the pixel grid at a size.
    pub fn fit(&self, size: f32) -> bool {
        let on_grid = |ems: f32| (ems * size - (ems * size).round()).abs() <= TOLERANCE;
        let misfits = self.0.iter().filter(|corners| {
            !corners
                .iter()
                .all(|corner| on_grid(corner.x) && on_grid(corner.y))
        });
        let allowed = self.0.len() / LETTERS_PER_MISFIT;
        misfits.take(allowed + 1).count() <= allowed
    }

    /// The smallest whole size that fits.
    pub fn design_size(&self, context: &mut Context) -> Result<f32> {
        match (
            SIZES.map(f32::from).find(|&size| self.fit(size)),
            self.fractional_size(),
        ) {
            (Some(whole), Some(fractional)) if fractional < whole * 0.75 => {
                context.remark(format!(
                    "at size {whole} its pixels are magnified; `size` {fractional} gives single ones"
                ));
                Ok(whole)
            }
            (Some(whole), _) => Ok(whole),
            (None, Some(fractional)) => Err(Error::new(
                "no whole size fits this font's pixels",
                format!("set `size` to {fractional}"),
            )),
            (None, None) => Err(Error::new(
                "this is an outline font, with no pixel size of its own",
                "set `size` to the pixels per em that you want, such as 12",
            )),
        }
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
