//! Where the LCD lies in the window.

use n3310_core::{HEIGHT, WIDTH};

use crate::paint::{Area, Position, Space};

/// The size of the bare pixels, and of the glass with a little air around it, in the LCD's space.
const STRICT_SIZE: [f32; 2] = [WIDTH as f32, HEIGHT as f32];
const GLASS_SIZE: [f32; 2] = [96.0, 72.0];

/// The LCD's place. Every one of its pixels covers the same whole number of the window's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Layout {
    /// Centred on the LCD, with a pixel's short side for a unit.
    pub space: Space,
    /// The part of the window that the pixels cover.
    pub area: Area,
}

impl Layout {
    /// The largest LCD that fits in the window together with `extra`, an area of its own space.
    pub fn fit(window: Area, extra: Option<Area>, strict: bool, portrait: bool) -> Self {
        let around = |center: Position, [long, short]: [f32; 2]| match portrait {
            false => Area::around(center, long, short),
            true => Area::around(center, short, long),
        };
        let own = around(
            Position::default(),
            if strict { STRICT_SIZE } else { GLASS_SIZE },
        );
        let bounds = extra.map_or(own, |extra| extra.union(own));
        let scale = Self::scale(window, bounds).max(1.0);
        let tall_side = if strict {
            scale
        } else {
            whole(1.25 * scale + 0.25)
        };
        let center = window.center() - bounds.center() * scale;
        let origin = Position::new(whole(center.x), whole(center.y));
        Self {
            space: Space { origin, scale },
            area: around(origin, [WIDTH as f32 * scale, HEIGHT as f32 * tall_side]),
        }
    }

    /// How many of the window's pixels a unit gets when `bounds` fills the window, or 0 if it
    /// does not fit.
    pub fn scale(window: Area, bounds: Area) -> f32 {
        // A window made to measure must not lose a step to rounding.
        const SLACK: f32 = 0.001;
        whole((window.width / bounds.width).min(window.height / bounds.height) + SLACK)
    }
}

fn whole(number: f32) -> f32 {
    number as i32 as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lcd(width: u16, height: u16, strict: bool, portrait: bool) -> Area {
        let window = Area::new(0.0, 0.0, width.into(), height.into());
        Layout::fit(window, None, strict, portrait).area
    }

    #[test]
    fn pixels_are_four_by_five_or_square() {
        assert_eq!(
            lcd(768, 576, false, false),
            Area::new(48.0, 48.0, 672.0, 480.0)
        );
        assert_eq!(
            lcd(840, 500, true, false),
            Area::new(0.0, 10.0, 840.0, 480.0)
        );
        assert_eq!(
            lcd(576, 768, false, true),
            Area::new(48.0, 48.0, 480.0, 672.0)
        );
    }

    #[test]
    fn the_grid_is_even_and_inside_the_window_at_every_size() {
        for width in (96..2600).step_by(37) {
            for height in (72..1500).step_by(29) {
                let area = lcd(width, height, false, false);
                let remainders = [
                    area.x % 1.0,
                    area.y % 1.0,
                    area.width % 84.0,
                    area.height % 48.0,
                ];
                assert_eq!(remainders, [0.0; 4], "{width}x{height}");
                assert!(area.x >= 0.0 && area.x + area.width <= width.into());
                assert!(area.y >= 0.0 && area.y + area.height <= height.into());
            }
        }
    }

    #[test]
    fn a_window_with_no_size_still_has_a_layout() {
        assert_eq!(lcd(0, 0, false, false).width, 84.0);
    }
}
