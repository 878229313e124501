//! OpenGL with nothing on the screen.

use crate::Result;
use crate::gl::OpenGl;

/// Does the work on an EGL device, which needs no display.
#[cfg(not(any(windows, target_os = "macos")))]
#[allow(unsafe_code, reason = "OpenGL is a foreign interface")]
pub(super) fn with_gpu(work: &mut dyn FnMut(&mut OpenGl) -> Result) -> Result {
    use glutin::api::egl::{device::Device, display::Display};
    use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::prelude::*;

    let open = |device: Device| -> Result<_> {
        let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty());
        // SAFETY: no native handle is passed, and the context stays current while it is used.
        unsafe {
            let display = Display::with_device(&device, None)?;
            let config = display.find_configs(template.build())?.next();
            let attributes = crate::gl::context_attributes().build(None);
            let context = display.create_context(&config.ok_or("no pixel format")?, &attributes)?;
            let context = context.make_current_surfaceless()?;
            Ok((OpenGl::new(&display)?, context))
        }
    };
    let mut devices = Device::query_devices().into_iter().flatten();
    let (mut gpu, _context) = devices.find_map(|device| open(device).ok()).ok_or(
        "the LCD's look needs OpenGL 3.3 through EGL\n\
         help: install Mesa (on Debian, libegl1 and libgl1-mesa-dri), or leave out --lcd",
    )?;
    work(&mut gpu)
}

/// Does the work in a hidden window.
#[cfg(any(windows, target_os = "macos"))]
pub(super) fn with_gpu(work: &mut dyn FnMut(&mut OpenGl) -> Result) -> Result {
    use winit::application::ApplicationHandler;
    use winit::event::WindowEvent;
    use winit::event_loop::ActiveEventLoop;
    use winit::window::{Window, WindowId};

    use crate::window::{self, Surface};

    struct Job<'a>(&'a mut dyn FnMut(&mut OpenGl) -> Result, Result);

    impl ApplicationHandler for Job<'_> {
        fn resumed(&mut self, event_loop: &ActiveEventLoop) {
            let hidden = Window::default_attributes().with_visible(false);
            let surface = Surface::open(event_loop, hidden);
            self.1 = surface.and_then(|mut surface| self.0(&mut surface.gpu));
            event_loop.exit();
        }

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
    }

    let mut job = Job(work, Ok(()));
    window::connect()?.run_app(&mut job)?;
    job.1
}
