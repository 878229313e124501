use core::fmt::{self, Write};

/// The width of the LCD in pixels.
pub const WIDTH: i32 = 84;
/// The height of the LCD in pixels.
pub const HEIGHT: i32 = 48;

/// A finished frame in the LCD's own order: 6 banks of 84 bytes, each byte 8 stacked pixels with
/// bit 0 on top, and 1 for ink. It prints as 48 rows of `#` and `.`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(4))]
pub struct Picture {
    /// The banks, top first.
    pub banks: [[u8; WIDTH as usize]; HEIGHT as usize / 8],
}

impl Picture {
    /// A picture with no ink.
    pub const BLANK: Self = Self {
        banks: [[0; WIDTH as usize]; HEIGHT as usize / 8],
    };

    /// Whether a pixel is dark. Pixels off the screen are not.
    pub fn is_ink(&self, x: i32, y: i32) -> bool {
        (0..WIDTH).contains(&x)
            && (0..HEIGHT).contains(&y)
            && self.banks[y as usize / 8][x as usize] >> (y % 8) & 1 == 1
    }

    /// The 504 bytes, bank after bank.
    pub fn as_bytes(&self) -> &[u8] {
        self.banks.as_flattened()
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for y in 0..HEIGHT {
            for x in 0..WIDTH {
                formatter.write_char(if self.is_ink(x, y) { '#' } else { '.' })?;
            }
            formatter.write_char('\n')?;
        }
        Ok(())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "\n{self}")
    }
}
