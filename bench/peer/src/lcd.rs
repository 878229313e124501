//! The frame buffer that a good embedded-graphics driver for this LCD would have.

use core::convert::Infallible;
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};

/// The LCD's own 6 banks of 84 bytes, with `clear` and `fill_solid` done a byte at a time.
pub struct Lcd {
    banks: [[u8; 84]; 6],
    /// The camera and the clip, for the scene that has them.
    pub(super) view: Option<(Point, Rectangle)>,
}

impl Default for Lcd {
    fn default() -> Self {
        Self {
            banks: [[0; 84]; 6],
            view: None,
        }
    }
}

impl Lcd {
    /// Changes the bit of one pixel, if it is on the screen.
    #[inline(always)]
    pub(super) fn change(&mut self, at: Point, change: impl FnOnce(u8, u8) -> u8) {
        if (0..84).contains(&at.x) && (0..48).contains(&at.y) {
            let byte = &mut self.banks[at.y as usize / 8][at.x as usize];
            *byte = change(*byte, 1 << (at.y & 7));
        }
    }

    #[inline(always)]
    pub(super) fn set(&mut self, at: Point, ink: bool) {
        self.change(at, |byte, bit| if ink { byte | bit } else { byte & !bit });
    }

    #[inline(always)]
    pub(super) fn is_ink(&self, x: usize, y: usize) -> bool {
        self.banks[y / 8][x] >> (y % 8) & 1 == 1
    }
}

impl OriginDimensions for Lcd {
    fn size(&self) -> Size {
        Size::new(84, 48)
    }
}

impl DrawTarget for Lcd {
    type Color = BinaryColor;
    type Error = Infallible;

    #[inline]
    fn draw_iter<Pixels>(&mut self, pixels: Pixels) -> Result<(), Infallible>
    where
        Pixels: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        pixels
            .into_iter()
            .for_each(|Pixel(at, color)| self.set(at, color.is_on()));
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        let Some(last) = area.bottom_right() else {
            return Ok(());
        };
        let first = area.top_left;
        for bank in first.y / 8..last.y / 8 + 1 {
            let rows =
                u8::MAX << (first.y - bank * 8).max(0) & u8::MAX >> (bank * 8 + 7 - last.y).max(0);
            let bytes = self.banks[bank as usize][first.x as usize..last.x as usize + 1].iter_mut();
            match color {
                BinaryColor::On => bytes.for_each(|byte| *byte |= rows),
                BinaryColor::Off => bytes.for_each(|byte| *byte &= !rows),
            }
        }
        Ok(())
    }

    fn clear(&mut self, color: BinaryColor) -> Result<(), Infallible> {
        self.banks = [[if color.is_on() { u8::MAX } else { 0 }; 84]; 6];
        Ok(())
    }
}

/// A target that hands each pixel's position to a function, for the paints that embedded-graphics
/// does not have.
pub struct EachPixel<Function>(pub Function);

impl<Function> OriginDimensions for EachPixel<Function> {
    fn size(&self) -> Size {
        Size::new(84, 48)
    }
}

impl<Function: FnMut(Point)> DrawTarget for EachPixel<Function> {
    type Color = BinaryColor;
    type Error = Infallible;

    #[inline]
    fn draw_iter<Pixels>(&mut self, pixels: Pixels) -> Result<(), Infallible>
    where
        Pixels: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        pixels.into_iter().for_each(|Pixel(at, _)| self.0(at));
        Ok(())
    }

    #[inline]
    fn fill_solid(&mut self, area: &Rectangle, _: BinaryColor) -> Result<(), Infallible> {
        let area = area.intersection(&self.bounding_box());
        for y in area.rows() {
            area.columns().for_each(|x| self.0(Point::new(x, y)));
        }
        Ok(())
    }
}
