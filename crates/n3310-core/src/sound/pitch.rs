use core::fmt;

/// C8 to B8 in 1/65,536 Hz, in equal temperament with A4 at 440 Hz.
const TOP_OCTAVE: [u32; 12] = [
    274_334_289,
    290_647_054,
    307_929_828,
    326_240_288,
    345_639_545,
    366_192_342,
    387_967_272,
    411_037_006,
    435_478_539,
    461_373_440,
    488_808_132,
    517_874_176,
];
/// The ratio of 0 to 11 semitones, times 2³⁰.
const SEMITONE_RATIOS: [u32; 12] = [
    1_073_741_824,
    1_137_589_835,
    1_205_234_447,
    1_276_901_417,
    1_352_829_926,
    1_433_273_380,
    1_518_500_250,
    1_608_794_974,
    1_704_458_901,
    1_805_811_301,
    1_913_190_429,
    2_026_954_652,
];

/// A frequency from 10 Hz to 20 kHz, in steps of 1/256 Hz, or a rest.
///
/// The notes `C0` to `B8` are constants, with `S` for sharp: `Pitch::A4`, `Pitch::FS5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pitch(pub(super) u32);

impl Pitch {
    /// No sound.
    pub const REST: Self = Self(0);
    /// The steps in one hertz.
    pub const STEPS_PER_HZ: u32 = 256;
    /// The number of named notes.
    pub const NOTE_COUNT: u32 = 108;

    const LOWEST: u32 = 10 * Self::STEPS_PER_HZ;
    const HIGHEST: u32 = 20_000 * Self::STEPS_PER_HZ;

    /// A frequency in hertz, held within range. Zero is a rest.
    pub const fn hz(hz: u32) -> Self {
        Self::from_steps(hz.saturating_mul(Self::STEPS_PER_HZ))
    }

    /// A frequency in 1/256 Hz, held within range. Zero is a rest.
    pub const fn from_steps(steps: u32) -> Self {
        Self(match steps {
            0 => 0,
            1..Self::LOWEST => Self::LOWEST,
            Self::LOWEST..Self::HIGHEST => steps,
            _ => Self::HIGHEST,
        })
    }

    /// The note that is `index` semitones above C0, or B8 if that is lower.
    pub const fn from_index(index: u32) -> Self {
        let index = if index < Self::NOTE_COUNT {
            index
        } else {
            Self::NOTE_COUNT - 1
        };
        let shift = 16 - index / 12;
        Self((TOP_OCTAVE[index as usize % 12] + (1 << (shift - 1))) >> shift)
    }

    /// The frequency in 1/256 Hz; 0 for a rest.
    pub const fn steps(self) -> u32 {
        self.0
    }

    /// The frequency in hertz; 0 for a rest.
    pub const fn to_hz(self) -> f32 {
        self.0 as f32 / Self::STEPS_PER_HZ as f32
    }

    /// Whether this is a rest.
    pub const fn is_rest(self) -> bool {
        self.0 == 0
    }

    /// This pitch, higher or lower by some semitones. A rest stays a rest.
    pub const fn transposed(self, semitones: i32) -> Self {
        // Eleven octaves take any pitch to the end of the range.
        const WIDEST: i32 = 11 * 12;
        if semitones == 0 {
            return self;
        }
        let from_widest_down = match semitones.saturating_add(WIDEST) {
            ..0 => 0,
            _ if semitones > WIDEST => 2 * WIDEST as u32,
            offset => offset as u32,
        };
        let scaled = self.0 as u64 * SEMITONE_RATIOS[from_widest_down as usize % 12] as u64;
        let shift = 30 + 11 - from_widest_down / 12;
        match (scaled + (1 << (shift - 1))) >> shift {
            steps @ 0..=0xFFFF_FFFF => Self::from_steps(steps as u32),
            _ => Self(Self::HIGHEST),
        }
    }

    /// The index of the nearest named note, unless this is a rest.
    pub fn nearest_index(self) -> Option<u32> {
        if self.is_rest() {
            return None;
        }
        (0..Self::NOTE_COUNT).min_by_key(|&index| Self::from_index(index).0.abs_diff(self.0))
    }
}

/// The nearest note's name, such as `F#5`, or `-` for a rest.
impl fmt::Display for Pitch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NAMES: [&str; 12] = [
            "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B",
        ];
        match self.nearest_index() {
            Some(index) => write!(formatter, "{}{}", NAMES[index as usize % 12], index / 12),
            None => formatter.write_str("-"),
        }
    }
}

impl fmt::Debug for Pitch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{self} ({} Hz)", self.to_hz())
    }
}

macro_rules! named_notes {
    ($($name:ident)*) => {
        #[allow(clippy::upper_case_acronyms)]
        enum Index { $($name),* }

        #[allow(missing_docs)]
        impl Pitch {
            $(pub const $name: Self = Self::from_index(Index::$name as u32);)*
        }
    };
}

named_notes! {
    C0 CS0 D0 DS0 E0 F0 FS0 G0 GS0 A0 AS0 B0
    C1 CS1 D1 DS1 E1 F1 FS1 G1 GS1 A1 AS1 B1
    C2 CS2 D2 DS2 E2 F2 FS2 G2 GS2 A2 AS2 B2
    C3 CS3 D3 DS3 E3 F3 FS3 G3 GS3 A3 AS3 B3
    C4 CS4 D4 DS4 E4 F4 FS4 G4 GS4 A4 AS4 B4
    C5 CS5 D5 DS5 E5 F5 FS5 G5 GS5 A5 AS5 B5
    C6 CS6 D6 DS6 E6 F6 FS6 G6 GS6 A6 AS6 B6
    C7 CS7 D7 DS7 E7 F7 FS7 G7 GS7 A7 AS7 B7
    C8 CS8 D8 DS8 E8 F8 FS8 G8 GS8 A8 AS8 B8
}
