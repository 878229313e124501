//! The window's event loop.

use std::error::Error;
use std::mem::take;
use std::process::ExitCode;

use n3310_core::Config;
use n3310_sim::extension::{Extension, Phase, Position};
use n3310_sim::host::{self, Platform, Simulator, VIEW_KEYS_HINT, Viewport};
use winit::application::ApplicationHandler;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event::{KeyEvent, MouseButton, TouchPhase, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit::window::{Fullscreen, Window, WindowAttributes, WindowId};

use super::{Surface, no_window};
use crate::cartridge::BoxedRunner;
use crate::debug::{Tool, WindowState};
use crate::gamepad::Gamepads;
use crate::live::{Desktop, Live};
use crate::save_file::SaveFile;
use crate::{Result, log};

/// No finger has this id.
const MOUSE: u64 = u64::MAX;
/// How often a hidden window looks whether it is back or should close, in microseconds.
const HIDDEN_POLL: u64 = 200_000;
/// Wayland tells a hidden window nothing, but leaves its redraws unanswered.
const UNANSWERED_REDRAW: u64 = 1_000_000;

pub(super) struct App<'a> {
    config: &'static Config,
    simulator: Simulator<'a, BoxedRunner, SaveFile>,
    desktop: Desktop,
    gamepads: Gamepads,
    surface: Option<Surface>,
    cursor: Position,
    modifiers: ModifiersState,
    /// The debug key that may be repeating.
    last_tool: Option<Tool>,
    occluded: bool,
    /// When a redraw that is still to come was asked for.
    redraw_requested: Option<u64>,
    /// Draws that are due although the scene has not changed.
    draws_owed: u8,
    /// Drawing before this would outrun the monitor.
    next_draw: u64,
    error: Option<Box<dyn Error>>,
}

impl<'a> App<'a> {
    pub fn new(live: Live, extensions: &'a mut [&'a mut dyn Extension]) -> Self {
        Self {
            config: live.config,
            simulator: Simulator::new(live.config, live.session, extensions),
            desktop: live.desktop,
            gamepads: Gamepads::watch(),
            surface: None,
            cursor: Position::default(),
            modifiers: ModifiersState::empty(),
            last_tool: None,
            occluded: false,
            redraw_requested: None,
            draws_owed: 0,
            next_draw: 0,
            error: None,
        }
    }

    pub fn finish(&mut self) -> Result<ExitCode> {
        let exit_code = self.desktop.finish(&mut self.simulator.session);
        self.error.take().map_or(exit_code, Err)
    }

    fn attributes(&mut self) -> WindowAttributes {
        let (width, height) = match self.config {
            Config {
                phone_frame: true, ..
            } => (460, 940),
            Config { portrait: true, .. } => (620, 680),
            _ => (816, 600),
        };
        let Config { title, hint, .. } = self.config;
        let keys = if cfg!(debug_assertions) {
            "F1: help"
        } else {
            VIEW_KEYS_HINT
        };
        let attributes = Window::default_attributes()
            .with_title(format!("{title} · {hint} · {keys}"))
            .with_inner_size(LogicalSize::new(width, height))
            .with_min_inner_size(LogicalSize::new(96, 96));
        match window_state(&mut self.desktop) {
            Some(&mut WindowState {
                place: Some([left, top, width, height]),
                has_focus,
                ..
            }) => attributes
                .with_position(PhysicalPosition::new(left, top))
                .with_inner_size(PhysicalSize::new(width, height))
                .with_active(has_focus),
            _ => attributes,
        }
    }

    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result {
        let surface = Surface::open(event_loop, self.attributes());
        self.surface = Some(surface.map_err(|error| no_window("OpenGL 3.3 is missing", &error))?);
        let state = window_state(&mut self.desktop);
        for code in state
            .map(|state| take(&mut state.switches))
            .unwrap_or_default()
        {
            self.press(&code, false);
        }
        Ok(())
    }

    /// Runs the frames that are due, and returns when to come back.
    fn advance(&mut self) -> Option<u64> {
        let surface = self.surface.as_mut()?;
        let now = self.desktop.now();
        let unanswered = self
            .redraw_requested
            .is_some_and(|time| now > time + UNANSWERED_REDRAW);
        if self.occluded || unanswered || surface.is_minimized() {
            self.simulator.session.suspend();
            // What is pressed meanwhile is not meant for the game.
            self.gamepads.poll(|_, _| {});
            return Some(now + HIDDEN_POLL);
        }
        self.gamepads
            .poll(|slot, gamepad| self.simulator.gamepad(slot, gamepad));
        let viewport = Viewport {
            size: surface.window.inner_size().into(),
            display_scale: surface.window.scale_factor() as f32,
        };
        self.simulator
            .advance(now, viewport, &mut self.desktop, &mut surface.gpu);
        for line in log::take_recent() {
            self.simulator.log(&line);
        }

        let next_frame = self.simulator.session.next_frame();
        let is_stale = self.draws_owed > 0 || self.simulator.is_stale();
        if self.redraw_requested.is_some() || !is_stale {
            return Some(next_frame);
        }
        if now < self.next_draw {
            return Some(next_frame.min(self.next_draw));
        }
        self.redraw_requested = Some(now);
        surface.window.request_redraw();
        Some(next_frame)
    }

    fn draw(&mut self) -> Result {
        self.redraw_requested = None;
        self.draws_owed = self.draws_owed.saturating_sub(1);
        let Some(surface) = &mut self.surface else {
            return Ok(());
        };
        let now = self.desktop.now();
        self.next_draw = now + surface.refresh_micros * 9 / 10;
        self.simulator.draw(now, &mut surface.gpu);
        Ok(surface
            .swap()
            .map_err(|error| format!("cannot draw in the window: {error}"))?)
    }

    fn key(&mut self, event: &KeyEvent) {
        let (PhysicalKey::Code(code), Some(surface)) = (event.physical_key, &mut self.surface)
        else {
            return;
        };
        // winit names its key codes after the W3C's.
        let code = format!("{code:?}");
        if !event.state.is_pressed() {
            self.simulator.keyboard(&code, false, false, surface);
        } else if self.modifiers.difference(ModifiersState::SHIFT).is_empty() {
            self.press(&code, event.repeat);
        }
    }

    /// The game and the extensions come before the debug keys.
    fn press(&mut self, code: &str, repeat: bool) {
        let Some(surface) = &mut self.surface else {
            return;
        };
        let is_taken = self.simulator.keyboard(code, true, repeat, surface);
        if !cfg!(debug_assertions) {
            return;
        }
        let tool = Tool::on(code, self.modifiers.shift_key());
        self.last_tool = match repeat {
            false => tool.filter(|_| !is_taken),
            true => tool.filter(|tool| tool.repeats() && self.last_tool == Some(*tool)),
        };
        if let Some(tool) = self.last_tool {
            self.desktop.apply(tool, &mut self.simulator.session);
        }
        if let Some(state) = window_state(&mut self.desktop).filter(|_| !repeat) {
            state.note_press(code, self.last_tool);
        }
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Box<dyn Error>) {
        self.error = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.surface.is_none()
            && let Err(error) = self.open_window(event_loop)
        {
            self.fail(event_loop, error);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let place = |at: PhysicalPosition<f64>| Position::new(at.x as f32, at.y as f32);
        match event {
            WindowEvent::CloseRequested => event_loop.exit(),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) => {
                self.surface.iter_mut().for_each(Surface::fit_to_window);
                // A driver may keep its buffer at the old size until the next swap.
                self.draws_owed = 2;
                self.advance();
            }
            WindowEvent::RedrawRequested => {
                if let Err(error) = self.draw() {
                    self.fail(event_loop, error);
                }
            }
            WindowEvent::Occluded(occluded) => self.occluded = occluded,
            WindowEvent::Focused(false) => self.simulator.release_all(),
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => self.key(&event),
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = place(position);
                self.simulator.pointer(MOUSE, Phase::Moved, self.cursor);
            }
            WindowEvent::MouseInput {
                button: MouseButton::Left,
                state,
                ..
            } => {
                let phase = if state.is_pressed() {
                    Phase::Pressed
                } else {
                    Phase::Released
                };
                self.simulator.pointer(MOUSE, phase, self.cursor);
            }
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Pressed,
                    TouchPhase::Moved => Phase::Moved,
                    TouchPhase::Ended | TouchPhase::Cancelled => Phase::Released,
                };
                self.simulator
                    .pointer(touch.id, phase, place(touch.location));
                if phase == Phase::Released {
                    self.simulator.found_touch_screen();
                }
            }
            _ => {}
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(wake) = self.advance() {
            event_loop.set_control_flow(ControlFlow::WaitUntil(self.desktop.instant(wake)));
        }
        if self.desktop.is_stopping() || self.simulator.session.has_quit() {
            event_loop.exit();
        }
    }

    /// The context must go while the display is still connected.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some((Surface { window, .. }, state)) =
            self.surface.as_ref().zip(window_state(&mut self.desktop))
        {
            // Wayland does not say where a window is.
            let (corner, size) = (
                window.outer_position().unwrap_or_default(),
                window.inner_size().cast(),
            );
            state.place = Some([corner.x, corner.y, size.width, size.height]);
            state.has_focus = window.has_focus();
        }
        self.surface = None;
    }
}

/// What is kept of the window from one build to the next, under `--watch`.
fn window_state(desktop: &mut Desktop) -> Option<&mut WindowState> {
    desktop.debugger()?.0.window()
}

impl host::Window for Surface {
    fn toggle_fullscreen(&mut self) {
        let windowed = self.window.fullscreen().is_none();
        self.window
            .set_fullscreen(windowed.then_some(Fullscreen::Borderless(None)));
    }
}
