use core::fmt::{self, Write};

use heapless::string::StringView;

/// Formats into a string of fixed capacity. It keeps the characters that fit, and then fails.
pub(crate) struct Truncating<'a>(pub &'a mut StringView);

impl Write for Truncating<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let end = text.floor_char_boundary(self.0.capacity() - self.0.len());
        self.0.write_str(text.get(..end).unwrap_or_default())?;
        if end == text.len() {
            Ok(())
        } else {
            Err(fmt::Error)
        }
    }
}
