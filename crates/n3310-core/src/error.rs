use core::fmt::{self, Write};

use crate::truncating::Truncating;

/// What [`Game::update`](crate::Game::update) and [`Game::draw`](crate::Game::draw) return.
pub type Result<T = (), E = Error> = core::result::Result<T, E>;

/// With its length this stays under 128 bytes, from which clippy warns games of a large error.
const MESSAGE_BYTES: usize = 112;

/// Why a game stopped. Anything that can be displayed converts to one, so `?` works on other
/// crates' errors. The first 112 bytes of the message are kept.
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
    message: heapless::String<MESSAGE_BYTES>,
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
        let mut message = heapless::String::<MESSAGE_BYTES>::new();
        // It fails only when the message is full, and what fitted is kept.
        let _ = write!(Truncating(&mut message), "{cause}");
        Self { message }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.message())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_message_is_cut_between_characters() {
        let error = Error::from(format_args!("a{}", "é".repeat(200)));
        assert_eq!(error.message(), std::format!("a{}", "é".repeat(55)));
    }
}
