use embedded_graphics::{
    pixelcolor::BinaryColor,
    prelude::*,
    primitives::{PrimitiveStyle, Rectangle, StyledDrawable},
};
use n3310_core::{assert_picture, graphics::Canvas};

#[test]
fn embedded_graphics_draws_through_the_camera() {
    let mut canvas = Canvas::new();
    canvas.set_camera((10, 0));
    let huge = Rectangle::new(Point::new(i32::MIN, 0), Size::new((1 << 31) + 14, 2));
    let Ok(()) = canvas.fill_solid(&huge, BinaryColor::On);
    let line = embedded_graphics::primitives::Line::new(Point::new(10, 0), Point::new(11, 1));
    let Ok(()) = line.draw_styled(
        &PrimitiveStyle::with_stroke(BinaryColor::Off, 1),
        &mut canvas,
    );
    assert_picture!(canvas, [".###", "#.##"]);
    assert_eq!(
        canvas.bounding_box(),
        Rectangle::new(Point::new(10, 0), Size::new(84, 48))
    );
}
