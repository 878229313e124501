/// An sRGB colour with an opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color([u8; 4]);

impl Color {
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// An opaque colour written as `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xff).to_be_bytes())
    }

    /// An opaque colour from its channels.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self([red, green, blue, 0xff])
    }

    /// The same colour with an opacity from 0 (invisible) to 255 (opaque).
    pub const fn opacity(mut self, opacity: u8) -> Self {
        self.0[3] = opacity;
        self
    }

    /// Red, green, blue and opacity from 0 to 1, as shaders take them.
    pub(crate) fn channels(self) -> [f32; 4] {
        self.0.map(|channel| f32::from(channel) / 255.0)
    }
}
