//! Assets as a Rust module of statics.

use std::collections::HashSet;
use std::path::Path;

use n3310_assets::Import;

use super::inputs::Input;

pub(super) fn module(assets: &[(&Input, Import)]) -> String {
    let mut source = "// Made by `n3310 convert`.\n".to_owned();
    let mut taken = HashSet::new();
    for (Input { name: path, .. }, import) in assets {
        let plain = identifier(&path.with_extension(""));
        let numbered = (2..).map(|number| format!("{plain}_{number}"));
        let mut candidates = [plain.clone(), identifier(path)]
            .into_iter()
            .chain(numbered);
        let name = candidates
            .find(|name| taken.insert(name.clone()))
            .unwrap_or_default();
        source += &format!(
            "\n/// The {} from {:?}.\n#[allow(long_running_const_eval)]\npub static {name}: {} = {};\n",
            import.kind,
            path.to_string_lossy(),
            import.kind.rust_type(),
            import.to_rust().replace('\n', "\n    "),
        );
    }
    source
}

/// Nothing of a file's name reaches the code but its letters and digits, spelt in ASCII.
fn identifier(path: &Path) -> String {
    let text = deunicode::deunicode(&path.to_string_lossy()).to_ascii_uppercase();
    let words: Vec<&str> = text
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    match words.join("_") {
        name if name.starts_with(char::is_alphabetic) => name,
        name => format!("ASSET_{name}").trim_end_matches('_').to_owned(),
    }
}
