//! Sounds: everything becomes one voice's notes and rests, end to end.

mod melody;
mod midi;
mod rtttl;
mod timeline;
mod wav;

use n3310_core::sound::Note;

use crate::error::{Error, Result};
use crate::format::{Format, Kind};
use crate::options::Options;
use crate::source::{self, Context};

pub(crate) fn import(
    bytes: &[u8],
    format: Format,
    options: &Options,
    context: &mut Context,
) -> Result<Vec<Note>> {
    let notes = match format {
        Format::Midi => melody::choose(midi::read(bytes)?, options, context)?.into_score(),
        Format::Rtttl => rtttl::read(&source::text(bytes)?)?.into_score(),
        Format::Wav => wav::transcribe(bytes, context)?.into_notes(),
        _ => return Err(format.mistaken_for(Kind::Sound)),
    };
    if notes.iter().all(|note| note.tone().is_silent()) {
        return Err(no_notes());
    }
    Ok(notes)
}

fn no_notes() -> Error {
    Error::new(
        "there are no notes in it",
        "give a file with at least one note",
    )
}
