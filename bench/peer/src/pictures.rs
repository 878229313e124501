//! Sprites and tiles, pixel by pixel.

use super::{Lcd, is_dithered, rectangle};
use bench_scenes::assets::{Art, Level, TRANSPARENT};
use bench_scenes::reference::{Look, Move};
use embedded_graphics::{prelude::*, primitives::Rectangle};
use n3310_core::graphics::{Color, Format, Rect, Shade};

/// Draws a sprite. Only the first of its moves counts, and a turn is a quarter.
#[inline(always)]
pub fn sprite(lcd: &mut Lcd, art: &Art, look: &Look, at: Point) {
    let size = art.sprite.size();
    let window = look.window.unwrap_or(Rect::at((0, 0), size));
    let (width, height) = (window.width, window.height);
    let gray = art.sprite.layout().format() == Format::Gray;
    let (mut at, mut clip) = (at, lcd.bounding_box());
    if let Some((camera, window)) = lcd.view {
        (at, clip) = (at - camera, window.translate(-camera));
    }
    let (across, down) = look.repeat.unwrap_or(match look.moves[0] {
        Some(Move::Turn(_)) => (height, width),
        _ => (width, height),
    });
    let level = |x: i32, y: i32| {
        let (x, y) = match look.moves[0] {
            // The repeated sprite's sides are powers of two.
            None if look.repeat.is_some() => (x & (width - 1), y & (height - 1)),
            None => (x, y),
            Some(Move::FlipX) => (width - 1 - x, y),
            Some(Move::FlipY) => (x, height - 1 - y),
            Some(Move::Turn(_)) => (y, height - 1 - x),
        };
        art.levels[((window.y + y) * size.width + window.x + x) as usize]
    };
    let mut area = rectangle(Rect::new(at.x, at.y, across, down));
    if look.scale == 1 {
        area = area.intersection(&clip);
    }
    if look.outline != Color::Transparent {
        let around = Rectangle::with_center(Point::zero(), Size::new_equal(3));
        for pixel in area
            .points()
            .filter(|pixel| level(pixel.x - at.x, pixel.y - at.y) != TRANSPARENT)
        {
            let Ok(()) = lcd.fill_solid(
                &around.translate(pixel),
                (look.outline == Color::Ink).into(),
            );
        }
    }
    for y in area.rows() {
        for x in area.columns() {
            let (pixel, level) = (Point::new(x, y), level(x - at.x, y - at.y));
            if level == TRANSPARENT
                || (look.opacity != Shade::SOLID && !is_dithered(look.opacity.level(), pixel))
            {
                continue;
            }
            let ink = look.inverted
                != if gray {
                    is_dithered(level.into(), pixel)
                } else {
                    level > 0
                };
            for down in 0..look.scale {
                for across in 0..look.scale {
                    lcd.set(
                        at + (pixel - at) * look.scale + Point::new(across, down),
                        ink,
                    );
                }
            }
        }
    }
}

/// Draws a layer of square tiles.
pub fn tiles(lcd: &mut Lcd, level: &Level, at: Point) {
    let (grid, side) = (level.layer.grid_size(), level.layer.tile_size().width);
    for row in 0..grid.height {
        for column in 0..grid.width {
            let tile = level.layer.get(column, row);
            let Some(frame) = tile.frame() else { continue };
            let levels = &level.art.levels[usize::from(frame) * (side * side) as usize..];
            let [mirrored, upside_down, diagonal] = tile.flips();
            let (across, down) = if diagonal { (side, 1) } else { (1, side) };
            let (left, across) = if mirrored {
                ((side - 1) * across, -across)
            } else {
                (0, across)
            };
            let (top, down) = if upside_down {
                ((side - 1) * down, -down)
            } else {
                (0, down)
            };
            let corner = at + Point::new(column, row) * side;
            for y in 0..side {
                for x in 0..side {
                    let level = levels[(left + top + x * across + y * down) as usize];
                    if level != TRANSPARENT {
                        lcd.set(corner + Point::new(x, y), level > 0);
                    }
                }
            }
        }
    }
}
