//! Play in a window.

mod app;
mod surface;

use std::env;
use std::error::Error;
use std::fmt::Display;
use std::process::ExitCode;

use n3310_sim::extension::{DebugOverlay, Extension};
use winit::event_loop::EventLoop;

use self::app::App;
pub(crate) use self::surface::Surface;
use crate::Result;
use crate::live::Live;

/// Connects to the display.
pub(crate) fn connect() -> Result<EventLoop<()>> {
    EventLoop::new().map_err(|error| no_window("there is no display", &error))
}

pub(crate) fn play(
    event_loop: EventLoop<()>,
    mut live: Live,
    extensions: &mut [&mut dyn Extension],
) -> Result<ExitCode> {
    let mut overlay = DebugOverlay::default();
    let mut panel = live
        .desktop
        .debugger()
        .map(|(debugger, _)| debugger.panel.clone());
    let mut all: Vec<&mut dyn Extension> = Vec::new();
    all.extend(
        extensions
            .iter_mut()
            .map(|extension| &mut **extension as &mut dyn Extension),
    );
    if let Some(panel) = &mut panel {
        all.extend([&mut overlay as &mut dyn Extension, panel]);
    }
    let mut app = App::new(live, &mut all);
    let outcome = event_loop.run_app(&mut app);
    let exit_code = app.finish();
    outcome.map_err(|error| format!("the display was lost: {error}"))?;
    exit_code
}

/// Says why there can be no window, and what works without one.
fn no_window(problem: &str, cause: &dyn Display) -> Box<dyn Error> {
    let cause = cause.to_string();
    // winit puts the place in its own source before the cause.
    let cause = match cause.strip_prefix("os error at ") {
        Some(rest) => rest.split_once(": ").map_or(rest, |(_, cause)| cause),
        None => &cause,
    };
    let program = env::args_os().next().unwrap_or_default();
    let program = program.display();
    format!(
        "cannot open a window, because {problem}: {cause}\n\
         help: `{program} --terminal` plays in a terminal, and `{program} --headless` prints a frame"
    )
    .into()
}
