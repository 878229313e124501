//! A window with an OpenGL context.
#![allow(unsafe_code, reason = "OpenGL is a foreign interface")]

use std::error::Error;
use std::num::NonZeroU32;

use glutin::config::ConfigTemplateBuilder;
use glutin::context::PossiblyCurrentContext;
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{SurfaceAttributesBuilder, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::HasWindowHandle;
use winit::window::{Window, WindowAttributes};

use crate::gl::{self, OpenGl};

/// The fields are in the order in which they must be dropped.
pub(crate) struct Surface {
    pub gpu: OpenGl,
    context: PossiblyCurrentContext,
    surface: glutin::surface::Surface<WindowSurface>,
    pub window: Window,
    /// The time between two of the monitor's frames.
    pub refresh_micros: u64,
}

impl Surface {
    pub fn open(
        event_loop: &ActiveEventLoop,
        attributes: WindowAttributes,
    ) -> Result<Self, Box<dyn Error>> {
        let template = ConfigTemplateBuilder::new()
            .with_alpha_size(0)
            .with_depth_size(0)
            .with_stencil_size(0);
        let (window, config) = DisplayBuilder::new()
            .with_window_attributes(Some(attributes))
            .build(event_loop, template, |configs| {
                let plainest =
                    configs.min_by_key(|config| (config.num_samples(), config.alpha_size()));
                plainest.expect("OpenGL offers a pixel format")
            })?;
        let window = window.ok_or("no window was made")?;
        let display = config.display();
        let context_attributes =
            gl::context_attributes().build(Some(window.window_handle()?.as_raw()));
        let surface_attributes = window.build_surface_attributes(SurfaceAttributesBuilder::new())?;
        // SAFETY: the window outlives the surface and the context, and the context is made current
        // here, on the only thread that uses it, and stays so.
        let (surface, context, gpu) = unsafe {
            let surface = display.create_window_surface(&config, &surface_attributes)?;
            let context = display.create_context(&config, &context_attributes)?;
            let context = context.make_current(&surface)?;
            (surface, context, OpenGl::new(&display)?)
        };
        // Vsync only keeps the picture from tearing: the game's speed does not depend on it.
        let _ = surface.set_swap_interval(&context, SwapInterval::Wait(NonZeroU32::MIN));
        Ok(Self {
            gpu,
            context,
            surface,
            refresh_micros: refresh_micros(&window),
            window,
        })
    }

    /// Follows the window to another size or monitor.
    pub fn fit_to_window(&mut self) {
        self.window.resize_surface(&self.surface, &self.context);
        self.refresh_micros = refresh_micros(&self.window);
    }

    pub fn is_minimized(&self) -> bool {
        // Asking costs a round trip to the X server, which a window with the focus can skip.
        !self.window.has_focus() && self.window.is_minimized() == Some(true)
    }

    pub fn swap(&self) -> Result<(), glutin::error::Error> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context)
    }
}

fn refresh_micros(window: &Window) -> u64 {
    let millihertz = window
        .current_monitor()
        .and_then(|monitor| monitor.refresh_rate_millihertz());
    1_000_000_000 / u64::from(millihertz.filter(|&rate| rate > 0).unwrap_or(60_000))
}
