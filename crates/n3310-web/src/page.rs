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

/// A page that needs no other file, for the game in `module`. The `title` stands until the game
/// gives its own. `unpacker` is a gzipped module whose `unpack` undoes `pack` a byte at a time.
pub fn page(title: &str, module: &[u8], unpacker: &[u8], pack: fn(&[u8]) -> Vec<u8>) -> String {
    let title = title.replace('&', "&amp;").replace('<', "&lt;");
    let (worklet, scripts) = (compact(WORKLET), compact(&SCRIPTS.concat()));
    let scripts = format!("\"use strict\";const WORKLET = `{worklet}`;{scripts}");
    let contents = [module, scripts.as_bytes()].concat();
    let [unpacker, packed] =
        [unpacker, &pack(&contents)].map(|bytes| BASE64_STANDARD.encode(bytes));
    let load = format!(
        "load(\"{unpacker}\",\"{packed}\",{},{})",
        module.len(),
        contents.len()
    );
    compact(TEMPLATE)
        .replacen("<small>", &format!("<small>{VIEW_KEYS_HINT}"), 1)
        .replacen(
            "</script>",
            &format!("{}{load}</script>", compact(LOADER)),
            1,
        )
        .replacen("<title>", &format!("<title>{title}"), 1)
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
        let page = page("</title></script>&amp;", &[], &[], <[u8]>::to_vec);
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
