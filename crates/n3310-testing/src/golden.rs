//! Comparing a frame with a PNG file.

use std::fs::{self, File};
use std::io::{self, BufReader};
use std::path::Path;

use n3310_capture::{Image, Rgb};
use n3310_core::config::Palette;
use n3310_core::graphics::Canvas;
use n3310_core::graphics::testing::assert_picture;
use n3310_core::{Config, Picture};

const SCALE: u16 = 4;
const EXTRA_INK: Rgb = [0xE0, 0x20, 0x20];
const MISSING_INK: Rgb = [0x20, 0x60, 0xFF];

#[track_caller]
pub fn assert_png(canvas: &Canvas, config: &Config, path: &Path) {
    let mut picture = Picture::BLANK;
    canvas.pack(&mut picture);
    let actual = Image::plain(&picture, config.portrait, Palette::ORIGINAL);
    let name = path.display();
    if std::env::var_os("N3310_BLESS").is_some_and(|value| value == "1") {
        write(path, &actual).unwrap_or_else(|error| panic!("cannot write {name}: {error}"));
    }
    let expected = match read(path, &actual) {
        Ok(expected) => expected,
        Err(error) => {
            panic!("cannot use {name}: {error}\nhelp: run the test with N3310_BLESS=1 to write it")
        }
    };

    let diff = Image::from_fn(actual.width(), actual.height(), |x, y| {
        match (is_ink(actual.pixel(x, y)), is_ink(expected.pixel(x, y))) {
            (true, false) => EXTRA_INK,
            (false, true) => MISSING_INK,
            _ => actual.pixel(x, y),
        }
    });
    if diff == actual {
        return;
    }
    let diff_path = path.with_extension("diff.png");
    match write(&diff_path, &diff) {
        Ok(()) => eprintln!(
            "{} shows extra ink in red and missing ink in blue",
            diff_path.display()
        ),
        Err(error) => eprintln!("cannot write {}: {error}", diff_path.display()),
    }
    eprintln!("if the new picture is right, run the test with N3310_BLESS=1 to update {name}");
    let row = |y| {
        (0..expected.width())
            .map(|x| {
                if is_ink(expected.pixel(x, y)) {
                    '#'
                } else {
                    '.'
                }
            })
            .collect()
    };
    let rows: Vec<String> = (0..expected.height()).map(row).collect();
    assert_picture(
        canvas,
        None,
        &rows.iter().map(String::as_str).collect::<Vec<_>>(),
    );
}

/// Reads a picture of the screen at any whole scale.
fn read(path: &Path, screen: &Image) -> io::Result<Image> {
    let image = Image::read_png(BufReader::new(File::open(path)?))?;
    let (width, height) = (screen.width(), screen.height());
    let scale = image.width() / width;
    if (image.width(), image.height()) != (width * scale, height * scale) {
        let size = format!("{}x{}", image.width(), image.height());
        return Err(io::Error::other(format!(
            "it is {size}, not {width}x{height} or a multiple"
        )));
    }
    Ok(Image::from_fn(width, height, |x, y| {
        image.pixel(x * scale, y * scale)
    }))
}

fn write(path: &Path, image: &Image) -> io::Result<()> {
    fs::create_dir_all(path.with_file_name(""))?;
    image.scaled(SCALE).write_png(File::create(path)?)
}

fn is_ink([red, green, blue]: Rgb) -> bool {
    299 * u32::from(red) + 587 * u32::from(green) + 114 * u32::from(blue) < 128_000
}
