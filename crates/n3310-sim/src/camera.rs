//! The LCD alone and on game time, for captures.

use n3310_core::runtime::Output;
use n3310_core::{Config, Picture};

use crate::layout::Layout;
use crate::paint::Area;
use crate::render::{Gpu, Program, Renderer, Scene, lcd_quad};
use crate::simulator::BACKDROP;

/// Long enough for any pixel to come to rest, in microseconds.
const SETTLING: u64 = 10_000_000;

/// Renders frame after frame as the window would show them.
pub struct Camera {
    config: &'static Config,
    size: [u32; 2],
    renderer: Renderer,
    time: u64,
}

impl Camera {
    /// A camera whose pictures have this width and height.
    pub fn new(config: &'static Config, size: [u32; 2], gpu: &mut impl Gpu) -> Self {
        Self {
            config,
            size,
            renderer: Renderer::new(gpu),
            time: 0,
        }
    }

    /// Draws the LCD as it is at the end of a frame. The first frame has no fade.
    pub fn draw(&mut self, picture: &Picture, output: &Output, gpu: &mut impl Gpu) {
        self.renderer.drive(gpu, picture, self.time);
        self.time += match self.time {
            0 => SETTLING,
            _ => output.duration_micros().into(),
        };
        let window = Area::new(0.0, 0.0, self.size[0] as f32, self.size[1] as f32);
        let layout = Layout::fit(window, None, false, self.config.portrait);
        let lcd = lcd_quad(&layout, self.config.palette, output.backlight(), false);
        let scene = Scene {
            size: self.size,
            backdrop: BACKDROP,
            strict: false,
            quads: &|sink| sink(Program::Lcd, &lcd),
        };
        self.renderer.draw(gpu, &scene, self.time);
    }
}
