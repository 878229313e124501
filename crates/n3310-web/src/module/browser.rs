//! What the page does for the module.

use core::fmt::{self, Write};
use core::slice;

use n3310_core::Config;
use n3310_core::runtime::FrameTones;
use n3310_sim::host::{Gpu, Pass, Platform, Quad, Storage, Window};

use super::memory::Slice;

pub(super) mod page {
    use super::Slice;

    // The page uses a slice only during the call, and writes only to those of `Slice::to_fill`.
    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        pub safe fn now() -> f64;
        /// Adds to the text that the next `log`, `report` or trap ends.
        pub safe fn write(text: &Slice);
        pub safe fn log();
        pub safe fn report();
        pub safe fn describe(title: &Slice, hint: &Slice);
        pub safe fn play(tones: &Slice);
        pub safe fn vibrate(on: bool);
        pub safe fn toggle_fullscreen();
        pub safe fn switched_off();
        pub safe fn load(id: &Slice, record: &Slice) -> usize;
        pub safe fn set_aside(id: &Slice) -> bool;
        pub safe fn store(id: &Slice, record: &Slice);
        pub safe fn compile(program: u32, vertex: &Slice, common: &Slice, fragment: &Slice);
        pub safe fn upload(texture: u32, width: u32, height: u32, pixels: Option<&Slice>);
        pub safe fn clear(red: f32, green: f32, blue: f32);
        pub safe fn draw(
            program: u32,
            history: u32,
            target: i32,
            width: u32,
            height: u32,
            quads: &Slice,
        );
        pub safe fn trace(frame: &Slice);
    }
}

pub(super) struct Browser;

fn text(text: &str) -> Slice {
    Slice::of(text.as_bytes())
}

pub(super) fn write(arguments: fmt::Arguments<'_>) {
    // Only the game's own `Display` can fail.
    let _ = Browser.write_fmt(arguments);
}

pub(super) fn log(line: fmt::Arguments<'_>) {
    write(line);
    page::log();
}

impl Browser {
    pub fn describe(config: &Config) {
        page::describe(&text(config.title), &text(config.hint));
    }
}

impl Write for Browser {
    fn write_str(&mut self, piece: &str) -> fmt::Result {
        page::write(&text(piece));
        Ok(())
    }
}

impl Platform for Browser {
    fn now(&self) -> u64 {
        (page::now() * 1000.0) as u64
    }

    fn play(&mut self, tones: &FrameTones) {
        page::play(&Slice::of(slice::from_ref(tones)));
    }

    fn report(&mut self, error: &str) {
        page::write(&text(error));
        page::report();
    }
}

impl Window for Browser {
    fn toggle_fullscreen(&mut self) {
        page::toggle_fullscreen();
    }
}

impl Gpu for Browser {
    fn compile(&mut self, program: u32, vertex: &str, [common, fragment]: [&str; 2]) {
        page::compile(program, &text(vertex), &text(common), &text(fragment));
    }

    fn upload(&mut self, texture: u32, [width, height]: [u32; 2], pixels: Option<&[u8]>) {
        page::upload(texture, width, height, pixels.map(Slice::of).as_ref());
    }

    fn clear(&mut self, [red, green, blue, _]: [f32; 4]) {
        page::clear(red, green, blue);
    }

    fn draw(&mut self, pass: Pass, quads: &[Quad]) {
        let target = pass.target.map_or(-1, u32::cast_signed);
        let [width, height] = pass.size;
        page::draw(
            pass.program,
            pass.history,
            target,
            width,
            height,
            &Slice::of(quads),
        );
    }
}

/// The save of the game with this id.
pub(super) struct LocalStorage(pub &'static str);

impl Storage for LocalStorage {
    fn load(&mut self, record: &mut [u8]) -> Option<usize> {
        Some(page::load(&text(self.0), &Slice::to_fill(record)))
    }

    fn set_aside(&mut self) -> bool {
        page::set_aside(&text(self.0))
    }

    fn store(&mut self, record: &[u8]) {
        page::store(&text(self.0), &Slice::of(record));
    }
}
