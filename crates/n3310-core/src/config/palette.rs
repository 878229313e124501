/// The LCD's two colours on the desktop and the web, each written as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette {
    /// The colour of a clear pixel.
    pub paper: u32,
    /// The colour of a dark pixel.
    pub ink: u32,
}

impl Palette {
    /// The jam's original pale green.
    pub const ORIGINAL: Self = Self {
        paper: 0xc7f0d8,
        ink: 0x43523d,
    };
    /// The jam's harsh yellow-green.
    pub const HARSH: Self = Self {
        paper: 0x9bc700,
        ink: 0x2b3f09,
    };
    /// The jam's grey.
    pub const GRAY: Self = Self {
        paper: 0x879188,
        ink: 0x1a1914,
    };
}
