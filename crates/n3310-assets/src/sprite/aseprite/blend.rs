//! Layer blend modes, by the formulas of the W3C's compositing specification.

use std::array;

use crate::sprite::Rgba;

type Colour = [f32; 3];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColourDodge,
    ColourBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Colour,
    Luminosity,
    Addition,
    Subtract,
    Divide,
}

impl Mode {
    pub fn from_number(number: u16) -> Option<Self> {
        use Mode::*;
        #[rustfmt::skip]
        let modes = [
            Normal, Multiply, Screen, Overlay, Darken, Lighten, ColourDodge, ColourBurn, HardLight,
            SoftLight, Difference, Exclusion, Hue, Saturation, Colour, Luminosity, Addition,
            Subtract, Divide,
        ];
        modes.get(usize::from(number)).copied()
    }

    fn mix(self, under: Colour, over: Colour) -> Colour {
        let each =
            |mix: fn(f32, f32) -> f32| array::from_fn(|index| mix(under[index], over[index]));
        match self {
            Self::Normal => over,
            Self::Multiply => each(|under, over| under * over),
            Self::Screen => each(screen),
            Self::Overlay => each(|under, over| hard_light(over, under)),
            Self::Darken => each(f32::min),
            Self::Lighten => each(f32::max),
            Self::ColourDodge => each(|under, over| divide(under, 1.0 - over)),
            Self::ColourBurn => each(|under, over| 1.0 - divide(1.0 - under, over)),
            Self::HardLight => each(hard_light),
            Self::SoftLight => each(soft_light),
            Self::Difference => each(|under, over| (under - over).abs()),
            Self::Exclusion => each(|under, over| under + over - 2.0 * under * over),
            Self::Hue => {
                with_luminosity(with_saturation(over, saturation(under)), luminosity(under))
            }
            Self::Saturation => {
                with_luminosity(with_saturation(under, saturation(over)), luminosity(under))
            }
            Self::Colour => with_luminosity(over, luminosity(under)),
            Self::Luminosity => with_luminosity(under, luminosity(over)),
            Self::Addition => each(|under, over| (under + over).min(1.0)),
            Self::Subtract => each(|under, over| (under - over).max(0.0)),
            Self::Divide => each(divide),
        }
    }
}

/// `source` laid over `backdrop`, with an opacity from 0 to 1.
pub(super) fn over(backdrop: Rgba, source: Rgba, opacity: f32, mode: Mode) -> Rgba {
    let source_alpha = fraction(source[3]) * opacity;
    if source_alpha == 0.0 {
        return backdrop;
    }
    if source_alpha == 1.0 && mode == Mode::Normal {
        return source;
    }
    let backdrop_alpha = fraction(backdrop[3]);
    let [under, over] =
        [backdrop, source].map(|pixel| array::from_fn(|index| fraction(pixel[index])));
    let mixed = mode.mix(under, over);
    let alpha = screen(backdrop_alpha, source_alpha);
    let channel = |index: usize| {
        let painted = over[index] + (mixed[index] - over[index]) * backdrop_alpha;
        under[index] + (painted - under[index]) * source_alpha / alpha
    };
    [channel(0), channel(1), channel(2), alpha].map(|value| (value * 255.0).round() as u8)
}

pub(super) fn fraction(byte: u8) -> f32 {
    f32::from(byte) / 255.0
}

fn screen(under: f32, over: f32) -> f32 {
    under + over - under * over
}

fn divide(dividend: f32, divisor: f32) -> f32 {
    if dividend == 0.0 {
        0.0
    } else {
        (dividend / divisor).min(1.0)
    }
}

fn hard_light(under: f32, over: f32) -> f32 {
    if over <= 0.5 {
        2.0 * under * over
    } else {
        screen(under, 2.0 * over - 1.0)
    }
}

fn soft_light(under: f32, over: f32) -> f32 {
    if over <= 0.5 {
        return under - (1.0 - 2.0 * over) * under * (1.0 - under);
    }
    let lifted = if under <= 0.25 {
        ((16.0 * under - 12.0) * under + 4.0) * under
    } else {
        under.sqrt()
    };
    under + (2.0 * over - 1.0) * (lifted - under)
}

fn range([red, green, blue]: Colour) -> (f32, f32) {
    (red.min(green).min(blue), red.max(green).max(blue))
}

fn luminosity([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn saturation(colour: Colour) -> f32 {
    let (least, most) = range(colour);
    most - least
}

fn with_saturation(colour: Colour, wanted: f32) -> Colour {
    let (least, most) = range(colour);
    colour.map(|channel| divide(channel - least, most - least) * wanted)
}

fn with_luminosity(colour: Colour, wanted: f32) -> Colour {
    let offsets = colour.map(|channel| channel - luminosity(colour));
    let (least, most) = range(offsets);
    let room = divide(wanted, least.abs()).min(divide(1.0 - wanted, most.abs()));
    offsets.map(|offset| wanted + offset * room)
}
