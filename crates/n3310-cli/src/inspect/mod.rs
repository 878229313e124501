//! `n3310 inspect`.

mod bitmap;
mod json;
pub(crate) mod options;
mod preview;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;

use options::ImportArguments;

/// Show what the importer makes of an image, a font, a sound or a map, and what it costs in ROM
#[derive(clap::Args)]
pub struct Arguments {
    /// The file
    file: PathBuf,
    /// Print all of the data, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    import: ImportArguments,
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let (file, ImportArguments(options)) = (&arguments.file, &arguments.import);
    let import = n3310_assets::import(Path::new(""), file, None, options)?;
    let (rom_bytes, remarks) = (import.rom_bytes(), import.remarks.clone());
    let asset = import.leak();
    let mut output = BufWriter::new(io::stdout().lock());
    let written = if arguments.json {
        json::write(&mut output, &asset, options.is_gray(), rom_bytes, &remarks)
    } else {
        preview::write(&mut output, file, &asset, rom_bytes)
    };
    let written = written.and_then(|()| output.flush());
    for remark in remarks {
        eprintln!("note: {remark}");
    }
    match written {
        // The reader, such as `head`, has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
