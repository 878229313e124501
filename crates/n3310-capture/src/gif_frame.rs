//! One frame of a GIF: only what changed, in 255 colours or fewer.

use std::collections::HashMap;
use std::ops::Range;

use gif::{DisposalMethod, Frame};

use crate::{Image, Rgb};

const UNCHANGED: u8 = 0;

pub fn changes(before: Option<&Image>, image: &Image) -> Frame<'static> {
    let changed = |x, y| {
        let color = image.pixel(x, y);
        before
            .is_none_or(|before| before.pixel(x, y) != color)
            .then_some(color)
    };
    let rows = span(0..image.height(), |y| {
        (0..image.width()).any(|x| changed(x, y).is_some())
    });
    let columns = span(0..image.width(), |x| {
        rows.clone().any(|y| changed(x, y).is_some())
    });
    let pixels: Vec<Option<Rgb>> = rows
        .clone()
        .flat_map(|y| columns.clone().map(move |x| changed(x, y)))
        .collect();

    // The LCD's colours lie close to one line, so dropping a bit or two leaves few enough. Unlike
    // a palette fitted to each frame, this does not shimmer.
    let (indices, palette) = (0..8)
        .find_map(|dropped_bits| index(&pixels, dropped_bits))
        .expect("one bit a channel makes eight colours");
    Frame {
        left: columns.start,
        top: rows.start,
        width: columns.end - columns.start,
        height: rows.end - rows.start,
        buffer: indices.into(),
        palette: Some(palette),
        transparent: Some(UNCHANGED),
        dispose: DisposalMethod::Keep,
        ..Frame::default()
    }
}

/// From the first to the last place that has changed. A frame cannot be empty, so it is at least 1.
fn span(all: Range<u16>, has_changed: impl Fn(u16) -> bool) -> Range<u16> {
    let first = all.clone().find(|&place| has_changed(place)).unwrap_or(0);
    let last = all.rev().find(|&place| has_changed(place)).unwrap_or(0);
    first..last + 1
}

/// The pixels' indices and their palette, unless there are too many colours.
fn index(pixels: &[Option<Rgb>], dropped_bits: u32) -> Option<(Vec<u8>, Vec<u8>)> {
    let mut palette = vec![[0; 3]];
    let mut known = HashMap::new();
    let mut index_of = |color: Rgb| {
        let index = *known
            .entry(color.map(|channel| channel >> dropped_bits))
            .or_insert_with(|| {
                palette.push(color);
                palette.len() - 1
            });
        u8::try_from(index).ok()
    };
    let indices = pixels
        .iter()
        .map(|pixel| pixel.map_or(Some(UNCHANGED), &mut index_of));
    Some((indices.collect::<Option<_>>()?, palette.into_flattened()))
}
