//! The `include_*!` macros of n3310. Use them through the `n3310` crate.

use std::path::{Path, PathBuf};

use n3310_assets::{Kind, Options};
use proc_macro::TokenStream;
use syn::parse::{Parse, ParseStream};
use syn::{Error, Ident, Lit, LitStr, Token};

/// A `Sprite` from a PNG, GIF, BMP, Netpbm or Aseprite file, converted at compile time.
///
/// ```text
/// static HERO: Sprite = include_sprite!("assets/hero.png", frame = "8x8");
/// ```
///
/// The path is relative to the crate. Dark pixels are ink, light ones are paper, and clear ones
/// stay transparent.
///
/// | Option | Means |
/// |---|---|
/// | `frame = "8x8"` | cut a strip or grid into frames, in reading order |
/// | `margin = 1`, `spacing = 1` | the border around those frames, and the gap between them |
/// | `frame_ms = 80` | give every frame this duration |
/// | `gray` | keep shades of grey, to be dithered when drawn |
/// | `threshold = 100` | pixels darker than this, from 0 to 256, are ink |
/// | `invert` | swap ink and paper |
/// | `transparent = "#ff00ff"` | treat this colour as transparent |
#[proc_macro]
pub fn include_sprite(input: TokenStream) -> TokenStream {
    include(Kind::Sprite, input)
}

/// A `Font` from a TTF, OTF or BDF file or from an image, converted at compile time.
///
/// ```text
/// static TITLE: Font = include_font!("assets/pixel.ttf", chars = " ..~éü");
/// static SCORE: Font = include_font!("assets/digits.png", cell = "4x6", chars = "0..9");
/// ```
///
/// The path is relative to the crate. A pixel font comes out exactly as it was drawn.
///
/// | Option | Means |
/// |---|---|
/// | `chars = "A..Z?!"` | the characters to take, by default printable ASCII; for an image, in the order drawn |
/// | `size = 12` | pixels per em, which an outline font needs |
/// | `cell = "6x8"` | the size of an image's cells |
/// | `monospace` | keep each cell's full width |
///
/// An image also takes `margin`, `spacing`, `threshold`, `invert` and `transparent`, as in
/// [`include_sprite!`].
#[proc_macro]
pub fn include_font(input: TokenStream) -> TokenStream {
    include(Kind::Font, input)
}

/// A `Tune` from a WAV recording of one voice, a MIDI file or an RTTTL ringtone, converted at
/// compile time.
///
/// ```text
/// static JUMP: Tune = include_sound!("assets/jump.wav");
/// static THEME: Tune = include_sound!("assets/theme.mid", track = 2);
/// ```
///
/// The path is relative to the crate. Where a MIDI file's notes overlap, a melody is chosen,
/// and a note in the build's output says which.
///
/// | Option | Means |
/// |---|---|
/// | `track = 2` | play only this MIDI track, counting from 1 |
/// | `channel = 1` | play only this MIDI channel, from 1 to 16 |
/// | `quiet` | leave that note out; every macro takes it |
#[proc_macro]
pub fn include_sound(input: TokenStream) -> TokenStream {
    include(Kind::Sound, input)
}

/// A `Map` from a Tiled map, or from a text grid of characters or numbers, converted at compile
/// time.
///
/// ```text
/// static CAVE: Map = include_map!("assets/cave.tmx");
/// static MAZE: Map = include_map!("assets/maze.txt", tileset = "assets/tiles.png", legend = "#o");
/// ```
///
/// Paths are relative to the crate.
///
/// | Option for a text grid | Means |
/// |---|---|
/// | `tileset = "tiles.png"` | the image that holds the tiles |
/// | `tile = "6x6"` | their size, by default 8x8 |
/// | `legend = "#o"` | the character of each tile in turn; any other but a space or `.` becomes an object |
///
/// Tiles also take `gray`, `threshold`, `invert` and `transparent`, and a text grid's take `margin`
/// and `spacing`, as in [`include_sprite!`].
#[proc_macro]
pub fn include_map(input: TokenStream) -> TokenStream {
    include(Kind::Map, input)
}

fn include(kind: Kind, input: TokenStream) -> TokenStream {
    syn::parse(input)
        .and_then(|arguments| expand(kind, &arguments))
        .unwrap_or_else(|error| error.into_compile_error().into())
}

struct Arguments {
    path: LitStr,
    options: Options,
}

impl Parse for Arguments {
    fn parse(input: ParseStream<'_>) -> syn::Result<Self> {
        let path = input.parse()?;
        let mut options = Options::default();
        while !input.is_empty() {
            input.parse::<Token![,]>()?;
            if input.is_empty() {
                break;
            }
            let name: Ident = input.parse()?;
            let value = input
                .parse::<Option<Token![=]>>()?
                .map(|_| value(input))
                .transpose()?;
            options
                .set(&name.to_string(), value.as_deref())
                .map_err(|error| Error::new(name.span(), error))?;
        }
        Ok(Self { path, options })
    }
}

fn value(input: ParseStream<'_>) -> syn::Result<String> {
    match input.parse()? {
        Lit::Str(text) => Ok(text.value()),
        Lit::Bool(switch) => Ok(switch.value.to_string()),
        Lit::Int(number) if number.suffix().is_empty() => Ok(number.base10_digits().to_owned()),
        Lit::Float(number) => Ok(number.base10_digits().to_owned()),
        other => Err(Error::new(
            other.span(),
            "expected a string such as \"8x8\", a number, true or false",
        )),
    }
}

fn expand(kind: Kind, Arguments { path, options }: &Arguments) -> syn::Result<TokenStream> {
    let at_path = |message: String| Error::new(path.span(), message);
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let import = n3310_assets::import(&folder, Path::new(&path.value()), Some(kind), options)
        .map_err(|error| at_path(error.to_string()))?;
    // Stable Rust gives a macro no warnings of its own, but Cargo passes on what it prints.
    for remark in &import.remarks {
        eprintln!("note: {}: {remark} (`quiet` hides this)", path.value());
    }
    // Including a file is the one stable way to have Cargo rebuild when it changes.
    let watch = |file: &PathBuf| {
        let file = std::path::absolute(file).map_err(|error| at_path(error.to_string()))?;
        Ok(format!(
            "const _: &[u8] = ::core::include_bytes!({:?});",
            file.to_string_lossy()
        ))
    };
    let watches: String = import.files.iter().map(watch).collect::<syn::Result<_>>()?;
    let rust = format!(
        "{{ {watches} #[allow(long_running_const_eval)] const ASSET: {} = {}; ASSET }}",
        kind.rust_type(),
        import.to_rust()
    );
    rust.parse()
        .map_err(|error: proc_macro::LexError| at_path(error.to_string()))
}
