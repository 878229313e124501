//! A game's folder, to put files in and import them from.

use std::fs;
use std::path::{Path, PathBuf};

use n3310_assets::{Asset, Error, Import, Kind, Options, import};
use n3310_core::graphics::{Font, Sprite};
use n3310_core::map::Map;
use n3310_core::sound::Note;
use tempfile::TempDir;

/// A file, with whatever lies beside it.
pub struct Sample {
    folder: TempDir,
    name: PathBuf,
    kind: Option<Kind>,
    options: Options,
}

pub fn file(name: &str, bytes: impl AsRef<[u8]>) -> Sample {
    let sample = Sample {
        folder: tempfile::tempdir().unwrap(),
        name: name.into(),
        kind: None,
        options: Options::default(),
    };
    sample.beside(name, bytes)
}

impl Sample {
    pub fn beside(self, name: &str, bytes: impl AsRef<[u8]>) -> Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn with(mut self, option: &str, value: &str) -> Self {
        self.options.set(option, Some(value)).unwrap();
        self
    }

    pub fn taken_for(mut self, kind: Kind) -> Self {
        self.kind = Some(kind);
        self
    }

    pub fn called(mut self, name: &str) -> Self {
        self.name = name.into();
        self
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn try_import(&self) -> Result<Import, Error> {
        import(self.folder.path(), &self.name, self.kind, &self.options)
    }

    #[track_caller]
    pub fn import(&self) -> Import {
        self.try_import()
            .map_err(|error| error.to_string())
            .unwrap()
    }

    #[track_caller]
    pub fn remarks(&self) -> String {
        self.import().remarks.join("\n")
    }

    /// Asserts an error with a remedy, and with all of these in it.
    #[track_caller]
    pub fn is_refused(&self, expected: &[&str]) {
        let message = self.try_import().err().expect("a refusal").to_string();
        for part in expected.iter().chain(&["\nhelp: "]) {
            assert!(message.contains(part), "no {part:?} in: {message}");
        }
    }

    #[track_caller]
    pub fn sprite(&self) -> Sprite<'static> {
        let Asset::Sprite(sprite) = self.import().leak() else {
            panic!("not a sprite")
        };
        sprite
    }

    #[track_caller]
    pub fn font(&self) -> Font<'static> {
        let Asset::Font { font, .. } = self.import().leak() else {
            panic!("not a font")
        };
        font
    }

    #[track_caller]
    pub fn notes(&self) -> &'static [Note] {
        let Asset::Sound(tune) = self.import().leak() else {
            panic!("not a sound")
        };
        tune.notes()
    }

    #[track_caller]
    pub fn map(&self) -> Map {
        let Asset::Map(map) = self.import().leak() else {
            panic!("not a map")
        };
        map
    }

    /// Each note's name and milliseconds, as in `C5:250 -:100`.
    #[track_caller]
    pub fn score(&self) -> String {
        let word = |note: &Note| match (note.micros() + 500) / 1000 {
            ms if note.tone().is_silent() => format!("-:{ms}"),
            ms => format!("{}:{ms}", note.pitch()),
        };
        Vec::from_iter(self.notes().iter().map(word)).join(" ")
    }

    /// Rows of `#`, `.` and spaces, with `|` between the frames.
    #[track_caller]
    pub fn frames(&self) -> Vec<String> {
        let sprite = self.sprite();
        let row = |frame, y| -> String {
            let pixels = (0..sprite.size().width).map(|x| sprite.frame(frame).pixel(x, y));
            pixels
                .map(|pixel| match pixel.map(|shade| shade.level()) {
                    None => ' ',
                    Some(0) => '.',
                    Some(64) => '#',
                    Some(_) => '+',
                })
                .collect()
        };
        let rows = |y| Vec::from_iter((0..sprite.frames()).map(|frame| row(frame, y))).join("|");
        (0..sprite.size().height).map(rows).collect()
    }
}

/// Text as Windows, old Macs and Notepad's "Unicode" save it.
pub fn other_encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{text}");
    [
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.into(),
    ]
}
