use core::fmt::{self, Write};

/// What [`Game::update`](crate::Game::update) and [`Game::draw`](crate::Game::draw) return.
pub type Result<T = (), E = Error> = core::result::Result<T, E>;

/// Six lines on the LCD. Any more, and clippy would warn games that their errors are large.
const MESSAGE_BYTES: usize = 126;

/// Why a game stopped. Anything that can be displayed converts to one, so `?` works on other
/// crates' errors. The first 126 bytes of the message are kept.
///
/// ```
/// # use n3310_core::Result;
/// fn level(number: usize) -> Result<&'static str> {
///     Ok(["cave", "sky"].get(number).ok_or("no such level")?)
/// }
/// assert_eq!(level(7).unwrap_err().message(), "no such level");
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    message: heapless::String<MESSAGE_BYTES, u8>,
}

impl Error {
    /// The text that the LCD and the log show.
    pub fn message(&self) -> &str {
        &self.message
    }
}

// `Error` itself cannot be `Display`: this would then overlap with `From<T> for T`.
impl<T: fmt::Display> From<T> for Error {
    fn from(cause: T) -> Self {
        let mut writer = Truncating(heapless::String::new());
        // It fails only when the message is full, and what fitted is kept.
        let _ = write!(writer, "{cause}");
        Self { message: writer.0 }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

struct Truncating(heapless::String<MESSAGE_BYTES, u8>);

impl Write for Truncating {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars()
            .try_for_each(|character| self.0.push(character))
            .map_err(|_| fmt::Error)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = Error::from(format_args!("a{}", "é".repeat(200)));
        assert_eq!(error.message(), std::format!("a{}", "é".repeat(62)));
    }
}
