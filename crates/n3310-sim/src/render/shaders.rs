//! The shaders' sources. Every page carries them, so they lose their comments and indents here.

use super::Program;

macro_rules! shader {
    ($file:literal) => {{
        const SOURCE: &[u8] = include_bytes!($file);
        const COMPACTED: ([u8; SOURCE.len()], usize) = compact(SOURCE);
        const BYTES: [u8; COMPACTED.1] = *COMPACTED.0.first_chunk().unwrap();
        match str::from_utf8(&BYTES) {
            Ok(text) => text,
            Err(_) => panic!("a shader is not UTF-8"),
        }
    }};
}

pub(super) const VERTEX: &str = shader!("quad.vert");
pub(super) const COMMON: &str = shader!("common.frag");
pub(super) const FRAGMENTS: [(Program, &str); 3] = [
    (Program::Response, shader!("response.frag")),
    (Program::Lcd, shader!("lcd.frag")),
    (Program::Shape, shader!("shape.frag")),
];

/// The source without `//` comments, indents and blank lines, and its length.
const fn compact<const CAPACITY: usize>(mut source: &[u8]) -> ([u8; CAPACITY], usize) {
    let (mut bytes, mut length) = ([0; CAPACITY], 0);
    let (mut in_comment, mut at_line_start) = (false, true);
    while let [byte, rest @ ..] = source {
        in_comment = (in_comment || matches!(source, [b'/', b'/', ..])) && *byte != b'\n';
        if !(in_comment || at_line_start && byte.is_ascii_whitespace()) {
            bytes[length] = *byte;
            length += 1;
            at_line_start = *byte == b'\n';
        }
        source = rest;
    }
    (bytes, length)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_code_is_kept() {
        let (bytes, length) = super::compact::<40>(b"// why\n\n  a / b;// note\n  c;\n");
        assert_eq!(&bytes[..length], b"a / b;\nc;\n");
    }
}
