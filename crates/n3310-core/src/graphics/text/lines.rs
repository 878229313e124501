//! Measuring text and breaking it into lines.

use super::{Font, Glyph};

impl Font<'_> {
    /// The width of one line of text, up to the last column of its last glyph.
    pub fn width(&self, line: &str) -> i32 {
        let (mut pen, mut width, mut index) = (0_i32, 0, 0);
        while index < line.len() {
            let glyph = self.take_glyph(line, &mut index);
            width = pen.saturating_add(reach(glyph));
            pen = pen.saturating_add(glyph.advance());
        }
        width
    }

    /// The lines that `text` is drawn as, when it is wrapped to `width` pixels.
    ///
    /// Lines end at line breaks, and otherwise at the last spaces or hyphen that fit. A word that
    /// is too long for a line of its own is cut between two characters.
    #[inline]
    pub fn lines<'t>(&self, text: &'t str, width: i32) -> impl Iterator<Item = &'t str> {
        let mut rest = text;
        core::iter::from_fn(move || (!rest.is_empty()).then(|| self.take_line(&mut rest, width)))
    }

    fn take_line<'t>(&self, rest: &mut &'t str, width: i32) -> &'t str {
        let text = *rest;
        let paragraph;
        (paragraph, *rest) = split_line(text, 0);
        let Some(end) = self.overflow(paragraph, width) else {
            return paragraph;
        };
        let (line, carried) = cut(paragraph, end);
        if !carried.trim_ascii_start().is_empty() {
            *rest = cut(text, end).1.trim_ascii_start();
        }
        line.trim_ascii_end()
    }

    /// Where to end the first line of a paragraph, if it does not all fit.
    fn overflow(&self, paragraph: &str, width: i32) -> Option<usize> {
        if width == i32::MAX {
            return None;
        }
        let (mut room, mut last_gap, mut previous, mut next) = (width, None, [b' '; 2], 0);
        while let Some(&byte) = paragraph.as_bytes().get(next) {
            let index = next;
            // A hyphen that starts a word is a minus sign.
            let after_hyphen = previous[1] == b'-' && previous[0] != b' ';
            if after_hyphen || (byte == b' ' && previous[1] != b' ') {
                last_gap = Some(index);
            }
            let glyph = self.take_glyph(paragraph, &mut next);
            if index > 0 && reach(glyph) > room {
                return Some(last_gap.unwrap_or(index));
            }
            (room, previous) = (room.saturating_sub(glyph.advance()), [previous[1], byte]);
        }
        None
    }
}

/// The text before its first line break, which is not before `from`, and the text after.
#[inline(never)]
pub(super) fn split_line(text: &str, from: usize) -> (&str, &str) {
    let (bytes, mut end) = (text.as_bytes(), from);
    while end < bytes.len() && bytes[end] != b'\n' {
        end += 1;
    }
    let is_return = bytes.get(end.wrapping_sub(1)) == Some(&b'\r');
    (
        cut(text, end - usize::from(is_return)).0,
        cut(text, end + 1).1,
    )
}

/// How far past the pen a glyph ends.
#[inline(always)]
fn reach(glyph: &Glyph) -> i32 {
    if glyph.width() == 0 {
        glyph.advance()
    } else {
        glyph.left() + glyph.width()
    }
}

/// `str::split_at`, without the kilobytes that its panic message would add to every game.
#[inline(never)]
fn cut(text: &str, index: usize) -> (&str, &str) {
    text.split_at_checked(index).unwrap_or((text, ""))
}
