//! The LCD's two passes and the extensions' shapes, on any [`Gpu`].

mod gpu;
mod shaders;

use n3310_core::config::Palette;
use n3310_core::phone::Backlight;
use n3310_core::{HEIGHT, Picture, WIDTH};

pub(crate) use gpu::Placement;
pub use gpu::{Gpu, Pass, Quad};

use crate::layout::Layout;
use crate::paint::{Color, Position};

const PICTURE_TEXTURE: u32 = 0;
/// The response pass reads one of these and writes the other.
const HISTORY_TEXTURES: [u32; 2] = [1, 2];
const LCD_SIZE: [u32; 2] = [WIDTH as u32, HEIGHT as u32];
/// After this many microseconds the slowest fade is within half a step of 8-bit colour.
const FADE_LENGTH: u64 = 800_000;
const BATCH_QUADS: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Program {
    Response,
    Lcd,
    Shape,
}

/// Everything in the window. It is gone through twice: to see whether it has changed, and to draw.
pub(crate) struct Scene<'a> {
    pub size: [u32; 2],
    pub backdrop: Color,
    /// Whether pixels switch at once.
    pub strict: bool,
    pub quads: &'a dyn Fn(&mut QuadSink),
}

pub(crate) type QuadSink<'a> = dyn FnMut(Program, &Quad) + 'a;

/// Keeps the state of the liquid crystal, and draws the window when it would look different.
pub(crate) struct Renderer {
    picture: Picture,
    /// The texture that holds the crystal's state, and the time of that state.
    history: u32,
    history_time: u64,
    /// When the crystal comes to rest, if the window does not show that yet.
    fade_end: Option<u64>,
    shown_scene: Option<u32>,
}

impl Renderer {
    pub fn new(gpu: &mut impl Gpu) -> Self {
        for (program, fragment) in shaders::FRAGMENTS {
            gpu.compile(program as u32, shaders::VERTEX, [shaders::COMMON, fragment]);
        }
        for texture in [PICTURE_TEXTURE, HISTORY_TEXTURES[0], HISTORY_TEXTURES[1]] {
            gpu.upload(texture, LCD_SIZE, None);
        }
        Self {
            picture: Picture::BLANK,
            history: HISTORY_TEXTURES[0],
            history_time: 0,
            fade_end: None,
            shown_scene: None,
        }
    }

    /// Drives the crystal towards `picture` from `time` on.
    pub fn drive(&mut self, gpu: &mut impl Gpu, picture: &Picture, time: u64) {
        if *picture != self.picture {
            self.respond(gpu, time);
            self.picture = *picture;
            let size = [LCD_SIZE[0] / 4, LCD_SIZE[1] / 8];
            gpu.upload(PICTURE_TEXTURE, size, Some(picture.as_bytes()));
            self.fade_end = Some(time + FADE_LENGTH);
        }
    }

    /// Whether the window is out of date.
    pub fn is_stale(&self, scene: &Scene) -> bool {
        self.is_fading() || self.shown_scene != Some(scene.fingerprint())
    }

    pub fn is_fading(&self) -> bool {
        self.fade_end.is_some()
    }

    pub fn draw(&mut self, gpu: &mut impl Gpu, scene: &Scene, now: u64) {
        if scene.strict || self.fade_end.is_none_or(|end| end <= now) {
            self.fade_end = None;
            self.settle(gpu, 60.0);
        }
        self.respond(gpu, now);
        self.shown_scene = Some(scene.fingerprint());
        gpu.clear(scene.backdrop.channels());

        let mut flush = |program: Program, quads: &[Quad]| {
            let pass = Pass {
                program: program as u32,
                history: self.history,
                target: None,
                size: scene.size,
            };
            gpu.draw(pass, quads);
        };
        let mut batch = [Quad::default(); BATCH_QUADS];
        let (mut batch_program, mut length) = (Program::Shape, 0);
        (scene.quads)(&mut |program, quad| {
            if program != batch_program || length >= BATCH_QUADS {
                flush(batch_program, &batch[..length]);
                (batch_program, length) = (program, 0);
            }
            batch[length] = *quad;
            length += 1;
        });
        flush(batch_program, &batch[..length]);
    }

    /// Brings the crystal's state up to `time`.
    fn respond(&mut self, gpu: &mut impl Gpu, time: u64) {
        let micros = time.saturating_sub(self.history_time);
        self.history_time += micros;
        self.settle(gpu, micros as f32 / 1e6);
    }

    fn settle(&mut self, gpu: &mut impl Gpu, seconds: f32) {
        let target = HISTORY_TEXTURES[usize::from(self.history == HISTORY_TEXTURES[0])];
        let half_size = LCD_SIZE.map(|side| side as f32 / 2.0);
        let placement = Placement {
            center: Position::new(half_size[0], half_size[1]),
            axis: Placement::LEVEL,
            half_size,
            padding: 0.0,
        };
        let pass = Pass {
            program: Program::Response as u32,
            history: self.history,
            target: Some(target),
            size: LCD_SIZE,
        };
        gpu.draw(pass, &[placement.quad([[seconds; 4]; 5])]);
        self.history = target;
    }
}

impl Scene<'_> {
    fn fingerprint(&self) -> u32 {
        let mix = |hash: u32, word: u32| (hash.rotate_left(5) ^ word).wrapping_mul(0x9e37_79b9);
        let mut hash = self.size.into_iter().fold(0, mix);
        (self.quads)(&mut |_, quad| {
            let words = quad.as_flattened().iter().map(|number| number.to_bits());
            hash = words.fold(hash, mix);
        });
        hash
    }
}

/// The inputs of `lcd.frag`.
pub(crate) fn lcd_quad(
    layout: &Layout,
    palette: Palette,
    backlight: Backlight,
    strict: bool,
) -> Quad {
    let area = layout.area;
    let placement = Placement {
        center: area.center(),
        axis: Placement::LEVEL,
        half_size: [area.width / 2.0, area.height / 2.0],
        padding: if strict {
            0.0
        } else {
            4.0 * layout.space.scale
        },
    };
    let light = match backlight {
        Backlight::Off => Color::BLACK,
        Backlight::On => Color::WHITE,
        Backlight::Rgb(red, green, blue) => Color::rgb(red, green, blue),
    };
    let (long, short) = (WIDTH as f32, HEIGHT as f32);
    let (columns, rows) = if area.width > area.height {
        (long, short)
    } else {
        (short, long)
    };
    placement.quad([
        Color::hex(palette.paper).channels(),
        Color::hex(palette.ink).channels(),
        light.channels(),
        [columns, rows, strict.into(), 0.0],
        [0.0; 4],
    ])
}
