//! How pixels are packed in ROM.

use crate::graphics::{Shade, Size};

/// What a sprite's pixels can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    /// Ink or paper: one bit a pixel.
    Mono,
    /// Ink, paper or transparent: two bits a pixel.
    Masked,
    /// Any [`Shade`] or transparent: eight bits a pixel.
    Gray,
}

impl Format {
    /// How many bits a pixel has: those of its level, lowest first, and then its opacity.
    pub(in crate::graphics) const fn planes(self) -> usize {
        match self {
            Self::Mono => 1,
            Self::Masked => 2,
            Self::Gray => 8,
        }
    }
}

/// The shape of a packed image, and the packer that ASCII art and the importers share.
///
/// Pixels are kept in the order that the canvas wants: frame by frame, in bands of 32 rows, column
/// by column. A column of an image up to 8 or 16 rows tall takes just 8 or 16 bits.
///
/// ```
/// # use n3310_core::graphics::*;
/// const LAYOUT: Layout = Layout::new(Format::Masked, 3, 2, 1);
/// let mut words = [0; LAYOUT.words()];
/// LAYOUT.set(&mut words, 0, 2, 1, Some(Shade::SOLID));
///
/// let sprite = Sprite::from_packed(LAYOUT, &words);
/// assert_eq!(sprite.pixel(2, 1), Some(Shade::SOLID));
/// assert_eq!(sprite.pixel(0, 0), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub(in crate::graphics) size: Size,
    frames: u16,
    format: Format,
    column_bits: u8,
}

impl Layout {
    /// The layout of `frames` frames, each `width` by `height` pixels.
    ///
    /// # Panics
    ///
    /// If it has no pixels, is more than 2<sup>23</sup> wide or 65,535 tall, or would take 256 MB.
    pub const fn new(format: Format, width: u32, height: u32, frames: u16) -> Self {
        assert!(
            width > 0 && height > 0 && frames > 0,
            "an image needs at least one pixel"
        );
        assert!(
            width <= 1 << 23 && height < 1 << 16,
            "the image is too large"
        );
        let column_bits = match (format, height) {
            (Format::Gray, _) | (_, 17..) => 32,
            (_, 9..) => 16,
            _ => 8,
        };
        let size = Size::new(width as i32, height as i32);
        let layout = Self {
            size,
            frames,
            format,
            column_bits,
        };
        let columns = width as u64 * layout.bands() as u64 * frames as u64;
        let bits = columns * (format.planes() * layout.column_bits()) as u64;
        assert!(bits < 1 << 31, "the image is too large");
        layout
    }

    /// One masked frame whose columns are whole words, however short it is.
    pub(in crate::graphics) const fn in_whole_words(width: u32, height: u32) -> Self {
        Self {
            column_bits: 32,
            ..Self::new(Format::Masked, width, height, 1)
        }
    }

    /// What its pixels can be.
    pub const fn format(self) -> Format {
        self.format
    }

    /// The size of one frame.
    pub const fn size(self) -> Size {
        self.size
    }

    /// How many frames it has.
    pub const fn frames(self) -> u16 {
        self.frames
    }

    /// How many words it takes. All zero, they are transparent, or paper in [`Format::Mono`].
    pub const fn words(self) -> usize {
        self.frame_words() * self.frames as usize
    }

    /// Packs one pixel, which is `None` if transparent. Formats without greys take shades from 32
    /// up as ink, and [`Format::Mono`] takes transparency as paper.
    ///
    /// # Panics
    ///
    /// If the pixel is outside the layout, or `words` is too short.
    #[inline]
    pub const fn set(self, words: &mut [u32], frame: u16, x: u32, y: u32, pixel: Option<Shade>) {
        let planes = match (self.format, pixel) {
            (_, None) => 0,
            (Format::Gray, Some(shade)) => 0x80 | shade.level() as u32,
            (_, Some(shade)) => 0b10 | (shade.level() >= 32) as u32,
        };
        let (mut bit, step) = (self.first_bit(frame, x, y), self.column_bits());
        let (mut plane, count) = (0, self.format.planes());
        while plane < count {
            let word = &mut words[bit / 32];
            *word = *word & !(1 << (bit % 32)) | (planes >> plane & 1) << (bit % 32);
            (bit, plane) = (bit + step, plane + 1);
        }
    }

    /// Reads one pixel back, which is `None` if transparent.
    ///
    /// # Panics
    ///
    /// If the pixel is outside the layout, or `words` is too short.
    #[inline]
    pub const fn get(self, words: &[u32], frame: u16, x: u32, y: u32) -> Option<Shade> {
        let (mut bit, step) = (self.first_bit(frame, x, y), self.column_bits());
        let (mut planes, mut plane) = (0, 0);
        while plane < self.format.planes() {
            planes |= (words[bit / 32] >> (bit % 32) & 1) << plane;
            (bit, plane) = (bit + step, plane + 1);
        }
        match self.format {
            Format::Masked if planes & 0b10 == 0 => None,
            Format::Gray if planes & 0x80 == 0 => None,
            Format::Gray => Some(Shade::new(planes as i32 & 0x7f)),
            Format::Mono | Format::Masked => Some(Shade::new((planes as i32 & 1) * 64)),
        }
    }

    /// Whether a frame is 8x8 pixels with a byte to a column, which has faster routines.
    pub(in crate::graphics) const fn is_cell(self) -> bool {
        self.size.width == 8 && self.size.height == 8 && self.column_bits == 8
    }

    /// How many bits one plane of a column takes in each band.
    #[inline]
    pub(in crate::graphics) const fn column_bits(self) -> usize {
        self.column_bits as usize
    }

    #[inline]
    pub(in crate::graphics) const fn frame_words(self) -> usize {
        let columns = self.size.width as usize * self.bands();
        (columns * self.format.planes() * self.column_bits()).div_ceil(32)
    }

    #[inline]
    const fn bands(self) -> usize {
        (self.size.height as usize).div_ceil(32)
    }

    #[inline]
    const fn first_bit(self, frame: u16, x: u32, y: u32) -> usize {
        let inside = x < self.size.width as u32 && y < self.size.height as u32;
        assert!(
            inside && frame < self.frames,
            "the pixel is outside the image"
        );
        let column = y as usize / 32 * self.size.width as usize + x as usize;
        frame as usize * self.frame_words() * 32
            + column * self.format.planes() * self.column_bits()
            + y as usize % 32
    }
}

// Packed words are read as bytes and half-words.
const _: () = assert!(cfg!(target_endian = "little"));
