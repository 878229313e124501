//! Measuring text and breaking it into lines.

use super::{Font, Glyph};

impl Font<'_> {
    /// The width of one line of text, up to the last column of its last glyph.
    pub fn width(&self, line: &str) -> i32 {
        let (mut pen, mut width) = (0_i32, 0);
        for character in line.chars() {
            let glyph = self.drawn(character);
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
        let end = text.bytes().position(|byte| byte == b'\n');
        let (paragraph, next) = cut(text, end.unwrap_or(text.len()));
        let paragraph = paragraph.strip_suffix('\r').unwrap_or(paragraph);
        *rest = cut(next, 1).1;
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
        let (mut pen, mut last_gap, mut previous) = (0_i32, None, [' '; 2]);
        for (index, character) in paragraph.char_indices() {
            // A hyphen that starts a word is a minus sign.
            let after_hyphen = previous[1] == '-' && previous[0] != ' ';
            if after_hyphen || (character == ' ' && previous[1] != ' ') {
                last_gap = Some(index);
            }
            let glyph = self.drawn(character);
            if index > 0 && pen.saturating_add(reach(glyph)) > width {
                return Some(last_gap.unwrap_or(index));
            }
            (pen, previous) = (
                pen.saturating_add(glyph.advance()),
                [previous[1], character],
            );
        }
        None
    }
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
#[inline]
fn cut(text: &str, index: usize) -> (&str, &str) {
    text.split_at_checked(index).unwrap_or((text, ""))
}
