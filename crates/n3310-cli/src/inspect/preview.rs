//! An asset at a glance. Names from the file are printed as literals, so that they stay text.

use std::io::{self, Write};
use std::path::Path;

use n3310_assets::Asset;
use n3310_core::graphics::{Canvas, Font, Format, Rect, Size, Sprite};
use n3310_core::map::Map;
use n3310_core::sound::Tune;

use super::bitmap::{self, Bitmap};
use super::json;

/// How much is shown: pixels of pictures, and items of lists.
const WIDEST: usize = 100;
const TALLEST: usize = 100;
const LONGEST_LIST: usize = 24;

pub(super) fn write(
    output: &mut dyn Write,
    file: &Path,
    asset: &Asset,
    rom_bytes: usize,
) -> io::Result<()> {
    write!(output, "{}: ", file.display())?;
    match asset {
        Asset::Sprite(value) => sprite(output, value),
        Asset::Font { font: value, size } => font(output, value, *size),
        Asset::Sound(value) => tune(output, value),
        Asset::Map(value) => map(output, value),
    }?;
    writeln!(output, "ROM: {rom_bytes} bytes")
}

fn sprite(output: &mut dyn Write, sprite: &Sprite<'_>) -> io::Result<()> {
    let format = match sprite.layout().format() {
        Format::Mono => "monochrome",
        Format::Masked => "monochrome with a mask",
        Format::Gray => "grey",
    };
    let Size { width, height } = sprite.size();
    writeln!(
        output,
        "sprite, {width}x{height}, {}, {format}",
        counted(sprite.frames() as usize, "frame")
    )?;
    pictures(
        output,
        (0..sprite.frames()).map(|frame| bitmap::of_frame(sprite, frame)),
    )?;
    if sprite.frames() > 1 {
        let runs = sprite
            .frame_times()
            .chunk_by(u16::eq)
            .map(|run| format!("{} of {} ms", counted(run.len(), "frame"), run[0]));
        list(output, runs.collect())?;
    }
    let tags = sprite.tags().iter().map(|tag| {
        format!(
            "tag {:?}: frames {} to {}, {:?}",
            tag.name, tag.first, tag.last, tag.order
        )
    });
    list(output, tags.collect())
}

fn font(output: &mut dyn Write, font: &Font<'_>, size: u32) -> io::Result<()> {
    let (count, line_height) = (
        counted(font.glyphs().len(), "character"),
        font.metrics().line_height,
    );
    writeln!(
        output,
        "font, size {size}, {count}, {line_height} pixels a line"
    )?;
    pictures(
        output,
        font.glyphs()
            .iter()
            .map(|glyph| bitmap::of_glyph(font, glyph)),
    )
}

fn tune(output: &mut dyn Write, tune: &Tune) -> io::Result<()> {
    writeln!(
        output,
        "sound, {}, {} ms",
        counted(tune.notes().len(), "note"),
        tune.millis()
    )?;
    let lines = tune.notes().iter().map(|note| {
        let (pitch, ms) = (note.pitch(), f64::from(note.micros()) / 1000.0);
        if pitch.is_rest() {
            return format!("{ms:9.1} ms  rest");
        }
        format!(
            "{ms:9.1} ms  {:4} {:7.1} Hz  amplitude {}",
            pitch.to_string(),
            pitch.to_hz(),
            note.amplitude()
        )
    });
    list(output, lines.collect())
}

fn map(output: &mut dyn Write, map: &Map) -> io::Result<()> {
    let (grid, tile) = (map.grid_size(), map.tile_size());
    writeln!(
        output,
        "map, {}x{} cells of {}x{} pixels",
        grid.width, grid.height, tile.width, tile.height
    )?;
    let mut canvas = Canvas::new();
    canvas.map(map, (0, 0));
    let shown = Size::new(
        canvas.size().width.min(map.size().width),
        canvas.size().height.min(map.size().height),
    );
    bitmap::write(
        output,
        &bitmap::from_fn(shown, |x, y| bitmap::ink_if(canvas.is_ink((x, y)))),
    )?;
    if shown != map.size() {
        writeln!(output, "(the top left screen)")?;
    }
    let layers = map.layers().iter().map(|layer| {
        format!(
            "layer {:?}{}",
            layer.name,
            if layer.visible { "" } else { ", hidden" }
        )
    });
    list(output, layers.collect())?;
    let objects = map.objects().iter().map(|object| {
        let Rect {
            x,
            y,
            width,
            height,
        } = object.bounds;
        let properties = json::properties(object.properties);
        format!(
            "object {:?} of class {:?}: {width}x{height} at {x},{y} {properties}",
            object.name, object.class
        )
    });
    list(output, objects.collect())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn list(output: &mut dyn Write, lines: Vec<String>) -> io::Result<()> {
    lines
        .iter()
        .take(LONGEST_LIST)
        .try_for_each(|line| writeln!(output, "{line}"))?;
    match lines.len().saturating_sub(LONGEST_LIST) {
        0 => Ok(()),
        more => writeln!(output, "(and {more} more, which --json shows)"),
    }
}

/// Pictures of one height, side by side in as many rows as fit.
fn pictures(output: &mut dyn Write, pictures: impl Iterator<Item = Bitmap>) -> io::Result<()> {
    let mut pictures = pictures.peekable();
    let (mut room, mut cropped) = (TALLEST, false);
    while let Some(mut row) = pictures.next_if(|picture| picture.len() <= room || room == TALLEST) {
        while let Some(next) = pictures.next_if(|next| row[0].len() + 1 + next[0].len() <= WIDEST) {
            for (line, more) in row.iter_mut().zip(next) {
                line.push(None);
                line.extend(more);
            }
        }
        cropped |= row.len() > TALLEST || row[0].len() > WIDEST;
        row.truncate(TALLEST);
        row.iter_mut().for_each(|line| line.truncate(WIDEST));
        bitmap::write(output, &row)?;
        writeln!(output)?;
        room = room.saturating_sub(row.len() + 1);
    }
    if cropped || pictures.peek().is_some() {
        writeln!(output, "(only the start is shown; --json shows all)")?;
    }
    Ok(())
}
