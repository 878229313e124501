//! The canvas as a target for `embedded-graphics` and the crates built on it.

use super::{Canvas, Color, Rect};
use core::convert::Infallible;
use embedded_graphics_core::{
    Pixel, draw_target::DrawTarget, geometry::Dimensions, pixelcolor::BinaryColor,
    primitives::Rectangle,
};

/// `On` is ink, and `Off` is paper.
impl From<BinaryColor> for Color {
    fn from(color: BinaryColor) -> Self {
        if color.is_on() {
            Self::Ink
        } else {
            Self::Paper
        }
    }
}

/// What is [visible](Canvas::visible), given the camera and the clip.
impl Dimensions for Canvas {
    fn bounding_box(&self) -> Rectangle {
        let Rect {
            x,
            y,
            width,
            height,
        } = self.visible();
        Rectangle::new((x, y).into(), (width as u32, height as u32).into())
    }
}

impl DrawTarget for Canvas {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<Pixels>(&mut self, pixels: Pixels) -> Result<(), Infallible>
    where
        Pixels: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(at, color) in pixels {
            self.pixel((at.x, at.y), Color::from(color));
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: BinaryColor) -> Result<(), Infallible> {
        let Rectangle { top_left, size } = *area;
        let view = self.view();
        let shown = view.intersection(super::rect::Edges {
            left: top_left.x,
            top: top_left.y,
            right: top_left.x.saturating_add_unsigned(size.width),
            bottom: top_left.y.saturating_add_unsigned(size.height),
        });
        if !shown.is_empty() {
            self.fill(shown.rect(), Color::from(color));
        }
        Ok(())
    }
}
