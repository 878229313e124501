use crate::error::{Error, Result};

/// A cursor over part of a binary file, whose errors give the offset in the whole file.
#[derive(Clone)]
pub(crate) struct Reader<'a> {
    rest: &'a [u8],
    offset: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self {
            rest: bytes,
            offset: 0,
        }
    }

    pub fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub fn damaged(&self, problem: impl std::fmt::Display) -> Error {
        Error::damaged(problem).at(format_args!("byte {}", self.offset))
    }

    pub fn bytes(&mut self, count: usize) -> Result<&'a [u8]> {
        let Some((taken, rest)) = self.rest.split_at_checked(count) else {
            return Err(self.damaged("the data ends too soon"));
        };
        self.rest = rest;
        self.offset += count;
        Ok(taken)
    }

    /// Splits off the next `count` bytes.
    pub fn section(&mut self, count: usize) -> Result<Self> {
        let offset = self.offset;
        Ok(Self {
            rest: self.bytes(count)?,
            offset,
        })
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let mut array = [0; N];
        array.copy_from_slice(self.bytes(N)?);
        Ok(array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_le_bytes)
    }

    pub fn u16_le(&mut self) -> Result<u16> {
        self.array().map(u16::from_le_bytes)
    }

    pub fn i16_le(&mut self) -> Result<i16> {
        self.array().map(i16::from_le_bytes)
    }

    pub fn u32_le(&mut self) -> Result<u32> {
        self.array().map(u32::from_le_bytes)
    }

    pub fn u16_be(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn u32_be(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }
}

/// The file from the body of one of its RIFF chunks on, and the length that the chunk claims.
pub(crate) fn riff_chunk<'a>(bytes: &'a [u8], wanted: &[u8; 4]) -> Result<(Reader<'a>, usize)> {
    let mut file = Reader::new(bytes);
    file.bytes(12)?;
    loop {
        let (name, length) = (file.array()?, file.u32_le()? as usize);
        if &name == wanted {
            return Ok((file, length));
        }
        file.bytes(length)?;
        // A chunk of odd length should be padded, but not every program does so.
        if file.rest().starts_with(&[0]) {
            file.u8()?;
        }
    }
}

/// Reads exactly `size` bytes from a decompressor, and never more, whatever the stream holds.
pub(crate) fn decompress(stream: &mut dyn std::io::Read, size: usize) -> Result<Vec<u8>> {
    let mut bytes = vec![0; size];
    let unpacked = stream
        .read_exact(&mut bytes)
        .and_then(|()| stream.read(&mut [0]));
    match unpacked {
        Ok(0) => Ok(bytes),
        Ok(_) => Err(Error::damaged(
            "the compressed data is longer than its stated size",
        )),
        Err(error) => Err(Error::damaged(format!(
            "the compressed data is unreadable ({error})"
        ))),
    }
}
