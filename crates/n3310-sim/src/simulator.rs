//! The phone in a window: a session, its LCD and the extensions around it.

mod events;

use core::iter::once;
use core::ops::DerefMut;

use n3310_core::Config;
use n3310_core::runtime::{Play, Runner};

use crate::controls::Controls;
use crate::extension::{Extension, Host, Pointer};
use crate::layout::Layout;
use crate::paint::{Area, Color, Painter, Position, Shape, Space};
use crate::phone_frame::PhoneFrame;
use crate::render::{Gpu, Program, Quad, QuadSink, Renderer, Scene, lcd_quad};
use crate::saves::Storage;
use crate::session::{Platform, Session};

/// What the function keys do, to follow a game's own hint.
pub const VIEW_KEYS_HINT: &str = "F2: view · F3: phone · F4: mute · F11: fullscreen";

pub(crate) const BACKDROP: Color = Color::hex(0x12151b);

/// The size of what a host draws into.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The width and height in physical pixels.
    pub size: [u32; 2],
    /// Physical pixels to one logical pixel.
    pub display_scale: f32,
}

impl Viewport {
    pub(crate) fn area(&self) -> Area {
        Area::new(0.0, 0.0, self.size[0] as f32, self.size[1] as f32)
    }
}

/// What the simulator asks of the window that it is in.
pub trait Window {
    /// Enters or leaves fullscreen.
    fn toggle_fullscreen(&mut self);
}

/// A game with its LCD and extensions. The host forwards events to it, calls
/// [`advance`](Self::advance) often, and [`draw`](Self::draw) when it [is stale](Self::is_stale).
pub struct Simulator<'a, R, S> {
    /// The game.
    pub session: Session<R, S>,
    view: View<'a>,
    /// `None` until the first frame, and after the GPU has lost its objects.
    renderer: Option<Renderer>,
    /// The host's id of the pointer in each slot.
    pointers: [Option<u64>; Pointer::SLOTS],
    is_set_up: bool,
}

/// What decides the window's look, apart from the picture.
struct View<'a> {
    host: Host,
    phone_frame: PhoneFrame,
    extensions: &'a mut [&'a mut dyn Extension],
    strict: bool,
    muted: bool,
}

impl<'a, R: DerefMut<Target = Runner<dyn Play>>, S: Storage> Simulator<'a, R, S> {
    /// A simulator with the phone frame, and these extensions over it.
    pub fn new(
        config: &'static Config,
        session: Session<R, S>,
        extensions: &'a mut [&'a mut dyn Extension],
    ) -> Self {
        let viewport = Viewport {
            size: [0, 0],
            display_scale: 1.0,
        };
        let host = Host {
            config,
            viewport,
            layout: Layout {
                space: Space::WINDOW,
                area: Area::default(),
            },
            has_touch_screen: false,
            statistics: session.statistics(),
            output: *session.output(),
            controls: Controls::new(&config.buttons),
        };
        let view = View {
            host,
            phone_frame: PhoneFrame::default(),
            extensions,
            strict: config.strict,
            muted: false,
        };
        Self {
            session,
            view,
            renderer: None,
            pointers: [None; Pointer::SLOTS],
            is_set_up: false,
        }
    }

    /// Runs the frames that are due by `now`.
    pub fn advance(
        &mut self,
        now: u64,
        viewport: Viewport,
        platform: &mut impl Platform,
        gpu: &mut impl Gpu,
    ) {
        let (session, view) = (&mut self.session, &mut self.view);
        view.host.viewport = viewport;
        view.lay_out();
        if !core::mem::replace(&mut self.is_set_up, true) {
            view.each(&mut |extension, host| extension.setup(host));
        }
        let renderer = self.renderer.get_or_insert_with(|| Renderer::new(gpu));
        while let Some(time) = session.run_due_frame(now, &mut view.host.controls, platform) {
            // Each frame drives the crystal, so that a slow monitor still shows flicker as grey.
            renderer.drive(gpu, session.picture(), time);
            view.host.statistics = session.statistics();
            view.host.output = *session.output();
            view.each(&mut |extension, host| extension.update(host));
        }
        view.muted = session.muted;
        view.lay_out();
    }

    /// Whether the window would look different if it were drawn now.
    pub fn is_stale(&self) -> bool {
        let renderer = self.renderer.as_ref();
        renderer.is_some_and(|renderer| self.view.with_scene(|scene| renderer.is_stale(scene)))
    }

    /// Whether pixels are fading, so that the window changes between the game's frames too.
    pub fn is_fading(&self) -> bool {
        self.renderer.as_ref().is_some_and(Renderer::is_fading)
    }

    /// Draws the whole window.
    pub fn draw(&mut self, now: u64, gpu: &mut impl Gpu) {
        if let Some(renderer) = &mut self.renderer {
            self.view.with_scene(|scene| renderer.draw(gpu, scene, now));
        }
    }

    /// Makes the GPU's objects anew at the next [`advance`](Self::advance), after a lost context.
    pub fn reset_graphics(&mut self) {
        self.renderer = None;
    }
}

impl View<'_> {
    /// Calls a hook of every extension, with the game's own first.
    fn each(&mut self, hook: &mut dyn FnMut(&mut dyn Extension, &mut Host)) {
        for extension in self.extensions.iter_mut() {
            hook(*extension, &mut self.host);
        }
        hook(&mut self.phone_frame, &mut self.host);
    }

    /// The extensions from the bottom one up.
    fn layers(&self) -> impl Iterator<Item = &dyn Extension> {
        let listed = self
            .extensions
            .iter()
            .map(|extension| &**extension as &dyn Extension);
        once(&self.phone_frame as &dyn Extension).chain(listed)
    }

    fn lay_out(&mut self) {
        let host = &self.host;
        let bounds = self.layers().filter_map(|layer| layer.bounds(host));
        let bounds = bounds.reduce(Area::union);
        self.host.layout = Layout::fit(host.window(), bounds, self.strict, host.config.portrait);
    }

    fn with_scene<T>(&self, action: impl FnOnce(&Scene) -> T) -> T {
        let ink = Color::hex(self.host.config.palette.ink);
        let is_bare = self.phone_frame.bounds(&self.host).is_none();
        action(&Scene {
            size: self.host.viewport.size,
            backdrop: if self.strict && is_bare {
                ink
            } else {
                BACKDROP
            },
            strict: self.strict,
            quads: &|sink| self.quads(sink),
        })
    }

    fn quads(&self, sink: &mut QuadSink) {
        let host = &self.host;
        for layer in self.layers() {
            layer.draw_behind(
                host,
                &mut Painter::new(&mut |quad| sink(Program::Shape, quad)),
            );
        }
        let palette = host.config.palette;
        sink(
            Program::Lcd,
            &lcd_quad(&host.layout, palette, host.backlight(), self.strict),
        );
        let mut shapes = |quad: &Quad| sink(Program::Shape, quad);
        let mut painter = Painter::new(&mut shapes);
        for layer in self.layers() {
            layer.draw(host, &mut painter);
        }
        if self.muted {
            let letter = 9.0 * host.display_scale();
            let painter = &mut painter.within(Space::scaled(letter));
            let left = host.window().width / letter - 7.0;
            let badge = Shape::rect(Area::new(left - 1.0, 1.0, 7.0, 2.4)).rounded(1.2);
            painter.shape(&badge.color(BACKDROP));
            painter.text("muted", Position::new(left, 1.7), 1.0, Color::WHITE);
        }
    }
}
