//! `n3310 convert`. Everything is imported and checked before anything is written.

mod inputs;
mod netpbm;
mod rust;

use std::collections::{HashMap, HashSet};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::ValueEnum;
use n3310_assets::{Asset, Import, Kind, Options, mask_path};
use n3310_core::sound::Tune;

use crate::inspect::options::ImportArguments;
use crate::{output, wav};
use inputs::Input;

/// Convert images to PBM or PGM, sounds to WAV previews, or any asset to Rust source
#[derive(clap::Args)]
pub struct Arguments {
    /// Files, or folders of them
    #[arg(required = true)]
    inputs: Vec<PathBuf>,
    /// A .pbm, .pgm, .wav or .rs file, or a folder
    #[arg(short, long)]
    output: PathBuf,
    /// What to write into a folder [default: pbm for images, pgm with --gray, otherwise rs]
    #[arg(long)]
    to: Option<Target>,
    #[command(flatten)]
    import: ImportArguments,
}

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
enum Target {
    Pbm,
    Pgm,
    Wav,
    Rs,
}

impl Target {
    /// What it must be made from, if not from anything.
    fn source(self) -> Option<Kind> {
        match self {
            Self::Pbm | Self::Pgm => Some(Kind::Sprite),
            Self::Wav => Some(Kind::Sound),
            Self::Rs => None,
        }
    }

    fn extension(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

struct Output {
    path: PathBuf,
    /// What it was made from, for messages.
    origin: String,
    content: Content,
}

enum Content {
    Bytes(Vec<u8>),
    Preview(Tune),
}

/// Runs the verb.
pub fn run(arguments: &Arguments) -> Result<()> {
    let file_target = arguments.file_target()?;
    let target = file_target.or(arguments.to);
    let inputs = inputs::gather(&arguments.inputs, target, &arguments.output)?;
    let options = arguments.options(target, inputs.len())?;
    let imports: Vec<Import> = inputs
        .iter()
        .map(|input| import(input, target, &options))
        .collect::<Result<_>>()?;
    let read: Vec<PathBuf> = imports
        .iter()
        .flat_map(|import| import.files.clone())
        .collect();

    let assets: Vec<(&Input, Import)> = inputs.iter().zip(imports).collect();
    let outputs = match file_target {
        Some(Target::Rs) => vec![arguments.one_module(&assets)],
        Some(_) if assets.len() > 1 => bail!(
            "{} can hold only one of the {} inputs\nhelp: give -o a folder",
            arguments.output.display(),
            assets.len()
        ),
        _ => Vec::from_iter(assets.into_iter().flat_map(|(input, import)| {
            let target = target.unwrap_or(usual_target(import.kind, &options));
            let path = match file_target {
                Some(_) => arguments.output.clone(),
                None => arguments
                    .output
                    .join(input.name.with_extension(target.extension())),
            };
            convert(input, import, target, path)
        })),
    };
    check_paths(&outputs, &read)?;
    outputs.iter().try_for_each(Output::write)
}

impl Arguments {
    /// The kind of file that the output is, unless it is a folder.
    fn file_target(&self) -> Result<Option<Target>> {
        let extension = output::extension(&self.output);
        if extension.is_empty()
            || self.output.is_dir()
            || self
                .output
                .to_string_lossy()
                .ends_with(std::path::is_separator)
        {
            return Ok(None);
        }
        match Target::from_str(&extension, true) {
            Ok(target) if self.to.is_none_or(|to| to == target) => Ok(Some(target)),
            Ok(_) => bail!(
                "--to does not match {}\nhelp: leave --to out",
                self.output.display()
            ),
            Err(_) => bail!(
                "{}: .{extension} files cannot be written\nhelp: give -o a .pbm, .pgm, .wav or .rs file, or a folder",
                self.output.display()
            ),
        }
    }

    fn one_module(&self, assets: &[(&Input, Import)]) -> Output {
        let names = self.inputs.iter().map(|path| path.to_string_lossy());
        Output {
            path: self.output.clone(),
            origin: Vec::from_iter(names).join(", "),
            content: Content::Bytes(rust::module(assets).into()),
        }
    }

    fn options(&self, target: Option<Target>, input_count: usize) -> Result<Options> {
        let mut options = self.import.0.clone();
        match target {
            Some(Target::Pbm) if options.is_gray() => {
                bail!("a PBM file has no greys\nhelp: write a .pgm file, or leave --gray out")
            }
            Some(Target::Pgm) if !options.is_gray() => options.set("gray", None)?,
            _ => {}
        }
        Ok(if input_count > 1 {
            options.where_they_apply()
        } else {
            options
        })
    }
}

fn import(input: &Input, target: Option<Target>, options: &Options) -> Result<Import> {
    let import = n3310_assets::import(Path::new(""), &input.path, None, options)?;
    if let Some(target) =
        target.filter(|target| target.source().is_some_and(|source| source != import.kind))
    {
        bail!(
            "{}: a {} cannot be written as .{}\nhelp: any asset can be written as .rs",
            input.path.display(),
            import.kind,
            target.extension()
        );
    }
    for remark in &import.remarks {
        eprintln!("note: {}: {remark}", input.path.display());
    }
    Ok(import)
}

fn usual_target(kind: Kind, options: &Options) -> Target {
    match kind {
        Kind::Sprite if options.is_gray() => Target::Pgm,
        Kind::Sprite => Target::Pbm,
        _ => Target::Rs,
    }
}

fn convert(input: &Input, import: Import, target: Target, path: PathBuf) -> Vec<Output> {
    let output = |path, content| Output {
        path,
        origin: input.path.display().to_string(),
        content,
    };
    if target == Target::Rs {
        let source = rust::module(&[(input, import)]);
        return vec![output(path, Content::Bytes(source.into()))];
    }
    match import.leak() {
        Asset::Sprite(sprite) => {
            let mask = mask_path(&path);
            let image = if target == Target::Pgm {
                netpbm::pgm(&sprite)
            } else {
                netpbm::pbm(&sprite)
            };
            // A mask left from an earlier version of the image would go on applying to this one.
            let needs_mask = netpbm::has_transparency(&sprite) || mask.exists();
            let mask = needs_mask.then(|| output(mask, Content::Bytes(netpbm::mask(&sprite))));
            [output(path, Content::Bytes(image))]
                .into_iter()
                .chain(mask)
                .collect()
        }
        Asset::Sound(tune) => vec![output(path, Content::Preview(tune))],
        Asset::Font { .. } | Asset::Map(_) => {
            unreachable!("`import` lets these through only as Rust")
        }
    }
}

fn check_paths(outputs: &[Output], read: &[PathBuf]) -> Result<()> {
    let read: HashSet<PathBuf> = read.iter().map(|input| resolved(input)).collect();
    let mut origins = HashMap::new();
    for Output { path, origin, .. } in outputs {
        ensure!(
            !read.contains(&resolved(path)),
            "{} is an input, and would be overwritten\nhelp: give -o another file or folder",
            path.display()
        );
        // Names that differ only in case are one file on Windows and macOS.
        if let Some(other) = origins.insert(path.to_string_lossy().to_lowercase(), origin) {
            bail!(
                "{other} and {origin} would both be written to {}\nhelp: rename one, or convert them apart",
                path.display()
            );
        }
    }
    Ok(())
}

/// The one name of a file, through links and through folders that have yet to be made.
fn resolved(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    path.components().fold(PathBuf::new(), |mut known, part| {
        match part {
            Component::ParentDir => _ = known.pop(),
            _ => known.push(part),
        }
        known.canonicalize().unwrap_or(known)
    })
}

impl Output {
    fn write(&self) -> Result<()> {
        match &self.content {
            Content::Bytes(bytes) => output::write(&self.path, bytes),
            Content::Preview(tune) => output::write_with(&self.path, |file| {
                wav::write(file, tune.notes().iter().map(|&note| Ok(note.into())))
            }),
        }?;
        // The files matter, not whether anyone is still reading the list of them.
        _ = writeln!(io::stdout(), "{} -> {}", self.origin, self.path.display());
        Ok(())
    }
}
