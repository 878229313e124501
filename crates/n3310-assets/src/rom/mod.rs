//! Packing into the engine's formats. Each packed asset can be written as Rust, or loaded as the
//! very value that the Rust evaluates to.

mod font;
mod map;
mod sprite;

use std::fmt::Write;

use n3310_core::graphics::{Font, Sprite};
use n3310_core::map::Map;
use n3310_core::sound::{Note, Tune};

pub(crate) use font::PackedFont;
pub(crate) use map::PackedMap;
pub(crate) use sprite::PackedSprite;

/// An asset as a game gets it.
pub enum Asset {
    /// From `include_sprite!`.
    Sprite(Sprite<'static>),
    /// From `include_font!`.
    Font {
        /// The font.
        font: Font<'static>,
        /// Its pixels per em, or the height of its cells.
        size: u32,
    },
    /// From `include_sound!`.
    Sound(Tune),
    /// From `include_map!`.
    Map(Map),
}

pub(crate) trait Packed {
    /// The bytes of data on a 32-bit chip, not counting the value that points at them.
    fn bytes(&self) -> usize;
    /// A constant expression. Text from the file may enter it only through `{:?}`, which makes a
    /// literal of it.
    fn to_rust(&self) -> String;
    fn leak(self: Box<Self>) -> Asset;
}

impl Packed for Vec<Note> {
    fn bytes(&self) -> usize {
        size_of_val(self.as_slice())
    }

    fn to_rust(&self) -> String {
        let notes = self.iter().map(|note| {
            format!(
                "note({}, {}, {})",
                note.pitch().steps(),
                note.amplitude(),
                note.micros()
            )
        });
        format!(
            "{{\nuse ::n3310::sound::{{Note, Pitch, Tune}};\n\
             const fn note(pitch_steps: u32, amplitude: u8, micros: u32) -> Note {{\n\
             Note::from_micros(Pitch::from_steps(pitch_steps), amplitude, micros)\n}}\n\
             Tune::new({})\n}}",
            list(notes)
        )
    }

    fn leak(self: Box<Self>) -> Asset {
        Asset::Sound(Tune::new(Vec::leak(*self)))
    }
}

/// A reference to a constant, which lives for ever wherever it is written.
fn reference(value: &str) -> String {
    format!("const {{ &{value} }}")
}

fn list(items: impl IntoIterator<Item = String>) -> String {
    let items: String = items.into_iter().map(|item| format!("\n{item},")).collect();
    if items.is_empty() {
        "&[]".to_owned()
    } else {
        reference(&format!("[{items}\n]"))
    }
}

/// An array written as one byte string, which compiles far faster than a list of numbers.
fn array(element: &str, length: usize, bytes: impl Iterator<Item = u8>) -> String {
    const BYTES_IN_A_LINE: usize = 24;
    let mut literal = String::new();
    for (index, byte) in bytes.enumerate() {
        if index % BYTES_IN_A_LINE == 0 {
            literal.push_str("\\\n");
        }
        _ = write!(literal, "\\x{byte:02x}");
    }
    reference(&format!(
        "::n3310::__cast_rom::<_, [{element}; {length}]>(*b\"{literal}\")"
    ))
}
