//! Leaves out of a film what nobody would see, and a GIF would pay dearly for.

use std::collections::HashMap;

use crate::{Image, Rgb};

/// Rounds the pictures of a film to about 32 shades, and holds each pixel still until it has
/// visibly changed. An LCD fades by tiny steps, which would otherwise rewrite most of every frame.
#[derive(Default)]
pub struct Steadier {
    shown: Option<Image>,
    /// The first colour that was seen of each family stands for all of it.
    shades: HashMap<[i16; 3], Rgb>,
}

impl Steadier {
    /// How far any channel of a pixel may be from the truth, out of 255.
    pub const TOLERANCE: u8 = 9;

    /// The next picture, which must be of the same size as the last.
    pub fn steady(&mut self, image: &Image) -> Image {
        let steadied = Image::from_fn(image.width(), image.height(), |x, y| {
            let color = image.pixel(x, y);
            let is_near = |other: &Rgb| {
                (0..3).all(|channel| other[channel].abs_diff(color[channel]) <= Self::TOLERANCE)
            };
            let held = self.shown.as_ref().map(|shown| shown.pixel(x, y));
            held.filter(is_near).unwrap_or_else(|| {
                let shade = *self.shades.entry(family(color)).or_insert(color);
                if is_near(&shade) { shade } else { color }
            })
        });
        self.shown.insert(steadied).clone()
    }
}

/// Brightness and tint. Rounding the channels one by one would make three times as many steps.
fn family(color: Rgb) -> [i16; 3] {
    let [red, green, blue] = color.map(i16::from);
    [green >> 3, (red - green) >> 3, (blue - green) >> 3]
}
