//! The files that the debug keys and a crash write.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::thread::{self, JoinHandle};
use std::{env, io};

use n3310_capture::{GifWriter, Image, replace_file};
use n3310_core::runtime::Output;
use n3310_core::{Config, Picture};

use super::Panel;
use crate::log;

const FOLDER: &str = "captures";
const SCALE: u16 = 4;

pub(super) struct Captures {
    config: &'static Config,
    /// Each frame of the GIF that is being recorded, with its microseconds.
    film: Option<Vec<(Picture, u32)>>,
    /// Encoding takes seconds in a debug build, and the game must go on meanwhile.
    encoder: Option<JoinHandle<()>>,
}

impl Captures {
    pub fn new(config: &'static Config) -> Self {
        Self {
            config,
            film: None,
            encoder: None,
        }
    }

    pub fn screenshot(&self, picture: &Picture, panel: &Panel) {
        let mut png = Vec::new();
        let encoded = image(picture, self.config).write_png(&mut png);
        write_next("screenshot", "png", encoded.map(|()| png), panel);
    }

    pub fn replay(&self, text: &str, panel: &Panel) {
        write_next("run", "replay", Ok(text.into()), panel);
    }

    pub fn is_filming(&self) -> bool {
        self.film.is_some()
    }

    pub fn film(&mut self, picture: &Picture, output: &Output) {
        if let Some(film) = &mut self.film {
            film.push((*picture, output.duration_micros()));
        }
    }

    pub fn start_or_end_gif(&mut self, panel: &Panel) {
        let Some(film) = self.film.take() else {
            self.film = Some(Vec::new());
            return;
        };
        self.wait_for_encoder();
        let (config, panel) = (self.config, panel.clone());
        let encode = move || write_next("clip", "gif", gif(&film, config), &panel);
        self.encoder = Some(thread::spawn(encode));
    }

    pub fn finish(&mut self, panel: &Panel) {
        if self.is_filming() {
            self.start_or_end_gif(panel);
        }
        self.wait_for_encoder();
    }

    fn wait_for_encoder(&mut self) {
        // A panic in the encoder has been printed already.
        let _ = self.encoder.take().map(JoinHandle::join);
    }
}

/// Writes the replay of a crash under a name that only the same replay would have.
pub(super) fn crash(replay: &str) {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(replay) as u32;
    let path = format!("{FOLDER}/crash-{hash:08x}.replay");
    let program = env::args().next().unwrap_or_default();
    let program = shlex::try_quote(&program).unwrap_or_default();
    match replace_file(Path::new(&path), replay.as_bytes()) {
        Ok(()) => log::write(format_args!(
            "help: to see it again: {program} --replay {path}"
        )),
        Err(error) => log::write(format_args!("warning: cannot write {path}: {error}")),
    }
}

fn image(picture: &Picture, config: &Config) -> Image {
    Image::plain(picture, config.portrait, config.palette).scaled(SCALE)
}

fn gif(film: &[(Picture, u32)], config: &Config) -> io::Result<Vec<u8>> {
    let (first, _) =
        (film.first()).ok_or(io::Error::other("no frame ran while it was recorded"))?;
    let mut gif = GifWriter::new(Vec::new(), image(first, config))?;
    for still in film.chunk_by(|(one, _), (next, _)| one == next) {
        gif.show(image(&still[0].0, config))?;
        still.iter().for_each(|&(_, micros)| gif.wait(micros));
    }
    gif.finish()
}

/// Writes a file under the first number that is free, and says so.
fn write_next(name: &str, extension: &str, bytes: io::Result<Vec<u8>>, panel: &Panel) {
    let mut paths =
        (1..).map(|number| PathBuf::from(format!("{FOLDER}/{name}-{number}.{extension}")));
    let path = paths.find(|path| !path.exists()).unwrap_or_default();
    let message = match bytes.and_then(|bytes| replace_file(&path, &bytes[..])) {
        Ok(()) => format!("wrote {}", path.display()),
        Err(error) => format!("cannot write {}: {error}", path.display()),
    };
    log::write(format_args!("{message}"));
    panel.say(message);
}
