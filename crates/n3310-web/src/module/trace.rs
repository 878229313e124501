//! The call of `n3310 verify`, which runs the very module that the page holds.

use n3310_sim::host::{Machine, Platform};

use super::KeptRunner;
use super::browser::{Browser, page};
use super::memory::{Global, Slice, inbox_record};

pub(super) static MACHINE: Global<Machine<KeptRunner>> = Global::new();

/// Runs a frame on the `Input` in the inbox.
#[unsafe(no_mangle)]
extern "C" fn trace_frame() {
    // SAFETY: this is the export's only use.
    if let Some(machine) = unsafe { MACHINE.get() } {
        machine.step(inbox_record());
        machine.draw();
        page::trace(&Slice::of(&[machine.trace_frame()]));
        if let Some(error) = machine.runner().error() {
            Browser.report(error.message());
        }
    }
}
