//! The calls of the audio worklet, which has an instance of its own.

use n3310_buzzer::Synth;

use super::memory::{Global, inbox_record};

/// The samples in one of the Web Audio API's blocks.
const BLOCK: usize = 128;

static BUZZER: Global<(Synth, [f32; BLOCK])> = Global::new();

#[unsafe(no_mangle)]
extern "C" fn synth_start(sample_rate: u32) {
    BUZZER.set((Synth::new(sample_rate), [0.0; BLOCK]));
}

/// Takes the `FrameTones` in the inbox.
#[unsafe(no_mangle)]
extern "C" fn synth_queue() {
    // SAFETY: this is the export's only use.
    if let Some((synth, _)) = unsafe { BUZZER.get() } {
        synth.queue(&inbox_record());
    }
}

/// Renders the next block, always to the same place.
#[unsafe(no_mangle)]
extern "C" fn synth_render() -> Option<&'static [f32; BLOCK]> {
    // SAFETY: this is the export's only use.
    let (synth, samples) = unsafe { BUZZER.get() }?;
    synth.render(samples);
    Some(samples)
}
