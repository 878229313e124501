/// One word of a tune, read from left to right. Its failures panic, to be compile errors.
pub struct Word<'a> {
    whole: &'a [u8],
    unread: &'a [u8],
}

impl<'a> Word<'a> {
    /// Takes the next word off the front of `text`.
    pub const fn next(text: &mut &'a [u8]) -> Option<Self> {
        let trimmed = text.trim_ascii_start();
        let mut length = 0;
        while length < trimmed.len() && !trimmed[length].is_ascii_whitespace() {
            length += 1;
        }
        let (whole, rest) = trimmed.split_at(length);
        *text = rest;
        if length == 0 {
            None
        } else {
            Some(Self {
                whole,
                unread: whole,
            })
        }
    }

    pub const fn is_used_up(&self) -> bool {
        self.unread.is_empty()
    }

    pub const fn is_at_digit(&self) -> bool {
        matches!(self.unread, [b'0'..=b'9', ..])
    }

    /// Reads `prefix`, in either case, if it comes next.
    pub const fn take(&mut self, prefix: &str) -> bool {
        match self.unread.split_at_checked(prefix.len()) {
            Some((next, rest)) if next.eq_ignore_ascii_case(prefix.as_bytes()) => {
                self.unread = rest;
                true
            }
            _ => false,
        }
    }

    /// Reads a number that must be from `lowest` to `highest`.
    pub const fn number(&mut self, lowest: u32, highest: u32, problem: &str) -> u32 {
        self.require(self.is_at_digit(), problem);
        let mut number = 0;
        while let [digit @ b'0'..=b'9', rest @ ..] = self.unread {
            number = number * 10 + (*digit - b'0') as u32;
            self.require(number <= highest, problem);
            self.unread = rest;
        }
        self.require(number >= lowest, problem);
        number
    }

    pub const fn require(&self, condition: bool, problem: &str) {
        if !condition {
            self.fail(problem);
        }
    }

    /// A `const fn` cannot format, so the message is joined by hand.
    pub const fn fail(&self, problem: &str) -> ! {
        let mut buffer = [0; 200];
        let mut parts: &[&[u8]] = &[b"in this tune, `", self.whole, b"` ", problem.as_bytes()];
        let mut length = 0;
        while let [part, rest @ ..] = parts
            && let Some((room, _)) = buffer
                .split_at_mut(length)
                .1
                .split_at_mut_checked(part.len())
        {
            room.copy_from_slice(part);
            (length, parts) = (length + part.len(), rest);
        }
        match str::from_utf8(buffer.split_at(length).0) {
            Ok(message) if parts.is_empty() => panic!("{}", message),
            _ => panic!("this tune has a very long word: put spaces between its notes"),
        }
    }
}
