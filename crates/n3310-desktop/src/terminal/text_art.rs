//! A picture as block characters.

use n3310_core::{HEIGHT, Picture, WIDTH};

/// The pixels in one character, from the best looking to the most compact.
const CELLS: [(i32, i32); 3] = [(1, 2), (2, 2), (2, 4)];

/// The picture in the largest characters that fit, cut off if none do.
pub(super) fn rows(picture: &Picture, portrait: bool, (columns, rows): (u16, u16)) -> Vec<String> {
    let (width, height) = if portrait {
        (HEIGHT, WIDTH)
    } else {
        (WIDTH, HEIGHT)
    };
    let (columns, rows) = (i32::from(columns.max(1)), i32::from(rows.max(1)));
    let fits = |&(across, down): &(i32, i32)| width <= across * columns && height <= down * rows;
    let (across, down) = CELLS.into_iter().find(fits).unwrap_or(CELLS[2]);
    let is_ink = |x: i32, y: i32| match portrait {
        true => picture.is_ink(y, HEIGHT - 1 - x),
        false => picture.is_ink(x, y),
    };
    let character = |column: i32, row: i32| {
        // A cell that is one pixel wide shows that pixel on both its sides.
        let ink = |side: i32, y: i32| is_ink(column * across + side % across, row * down + y);
        if down == 2 {
            quadrants(ink)
        } else {
            braille(ink)
        }
    };
    let line = |row| {
        (0..columns.min(width / across))
            .map(|column| character(column, row))
            .collect()
    };
    (0..rows.min(height / down)).map(line).collect()
}

fn quadrants(ink: impl Fn(i32, i32) -> bool) -> char {
    const BLOCKS: [char; 16] = [
        ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
    ];
    let bits = (0..4).map(|bit| usize::from(ink(bit % 2, bit / 2)) << bit);
    BLOCKS[bits.sum::<usize>()]
}

fn braille(ink: impl Fn(i32, i32) -> bool) -> char {
    const DOTS: [(i32, i32); 8] = [
        (0, 0),
        (0, 1),
        (0, 2),
        (1, 0),
        (1, 1),
        (1, 2),
        (0, 3),
        (1, 3),
    ];
    let bits = (0..)
        .zip(DOTS)
        .map(|(bit, (x, y))| u32::from(ink(x, y)) << bit);
    char::from_u32(u32::from('⠀') + bits.sum::<u32>()).expect("braille has 256 patterns")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The size in characters, and the first two characters, of a picture with three dark pixels.
    fn corner(portrait: bool, terminal: (u16, u16)) -> (usize, usize, String) {
        let mut picture = Picture::BLANK;
        picture.banks[0][..2].copy_from_slice(&[0b11, 0b10]);
        let rows = rows(&picture, portrait, terminal);
        (
            rows[0].chars().count(),
            rows.len(),
            rows[0].chars().take(2).collect(),
        )
    }

    #[test]
    fn the_largest_characters_that_fit_are_used() {
        assert_eq!(corner(false, (100, 30)), (84, 24, "█▄".into()));
        assert_eq!(corner(false, (80, 24)), (42, 24, "▙ ".into()));
        assert_eq!(corner(false, (60, 15)), (42, 12, "⠓⠀".into()));
        assert_eq!(corner(true, (80, 24)), (24, 21, "⠀⠀".into()));
    }

    #[test]
    fn a_tiny_terminal_shows_a_corner() {
        assert_eq!(corner(false, (0, 0)), (1, 1, "⠓".into()));
    }
}
