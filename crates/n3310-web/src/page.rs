//! Puts the page together.

use base64::prelude::{BASE64_STANDARD, Engine};
use n3310_sim::host::VIEW_KEYS_HINT;

const TEMPLATE: &str = include_str!("../page/page.html");
const LOADER: &str = include_str!("../page/loader.js");
const WORKLET: &str = include_str!("../worklet/buzzer.js");
/// These share one scope, in this order.
const SCRIPTS: [&str; 6] = [
    include_str!("../page/memory.js"),
    include_str!("../page/gpu.js"),
    include_str!("../page/audio.js"),
    include_str!("../page/storage.js"),
    include_str!("../page/input.js"),
    include_str!("../page/main.js"),
];

/// A CommonJS script for Node that runs the module at `process.argv[1]` as a native game's
/// `--trace` runs.
pub const TRACE_SCRIPT: &str = include_str!("../node/trace.cjs");

/// What a page carries besides its loader, before it is packed.
pub fn contents(module: &[u8]) -> Vec<u8> {
    [scripts().as_bytes(), module].concat()
}

/// The [`contents`] as the page's loader reads them.
#[derive(Debug, Default)]
pub struct Payload {
    /// An unpacker, the packed head of the contents, and their tail.
    pub gzipped: Vec<u8>,
    /// The length of the unpacker, itself a wasm module.
    pub unpacker_length: usize,
    /// How many bytes the head unpacks to.
    pub head_length: usize,
}

/// A page that needs no other file. The `title` stands until the game gives its own.
pub fn page(title: &str, payload: &Payload) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let script = format!(
        "{}load(\"{}\",{},{},{})",
        compact(LOADER),
        BASE64_STANDARD.encode(&payload.gzipped),
        payload.unpacker_length,
        payload.head_length,
        scripts().len()
    );
    compact(TEMPLATE)
        .replacen("<small>", &format!("<small>{VIEW_KEYS_HINT}"), 1)
        .replacen("</script>", &format!("{script}</script>"), 1)
        .replacen("<title>", &format!("<title>{title}"), 1)
}

/// The page's scripts as one ES module.
fn scripts() -> String {
    let (worklet, scripts) = (compact(WORKLET), compact(&SCRIPTS.concat()));
    format!("const WORKLET = `{worklet}`;{scripts}export {{ main }};")
}

/// Our own sources without their documentation, comment lines and indents.
fn compact(source: &str) -> String {
    let pieces = source.split("/**");
    let code: String = pieces
        .map(|piece| piece.split_once("*/").map_or(piece, |(_, code)| code))
        .collect();
    let lines = code.lines().map(str::trim);
    let lines: Vec<&str> = lines
        .filter(|line| !line.is_empty() && !line.starts_with("//"))
        .collect();
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_stays_text() {
        let page = page("</title></script>&amp;", &Payload::default());
        assert!(page.contains("<title>&lt;/title>&lt;/script>&amp;amp;</title>"));
        assert_eq!(page.matches("</script>").count(), 1);
    }

    #[test]
    fn only_code_is_kept() {
        let source = "// why\n/**\n * what\n */\n  let a = /** @type {B} */ (c);\n\n  d();\n";
        assert_eq!(compact(source), "let a =  (c);\nd();");
    }

    #[test]
    fn the_worklet_can_stand_in_a_template_literal() {
        assert!(!compact(WORKLET).contains(['`', '$', '\\']));
    }
}
