//! A package name for any folder name.

const MAX_LENGTH: usize = 48;

/// Rust's keywords and standard crates, cargo's own folders, and Windows's devices.
const RESERVED: &str = "\
    abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return \
    self static struct super trait true try type typeof unsafe unsized use virtual where while \
    yield alloc core proc-macro std test build deps dist examples incremental aux con nul prn";

pub fn package_name(folder_name: &str) -> String {
    let mut ascii = deunicode::deunicode(folder_name).to_ascii_lowercase();
    ascii.truncate(MAX_LENGTH);
    let words = ascii.split(|character: char| !character.is_ascii_alphanumeric());
    let name = words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join("-");
    if name.is_empty() {
        return "game".to_owned();
    }
    let is_usable = name.starts_with(char::is_alphabetic)
        && !name.starts_with("n3310")
        && !RESERVED.split(' ').any(|reserved| reserved == name);
    if is_usable {
        name
    } else {
        format!("game-{name}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_folder_name_gives_a_name_that_cargo_and_rustc_take() {
        let names = [
            ("hop", "hop"),
            ("My Game (v2.0)!", "my-game-v2-0"),
            ("Café_Öl", "cafe-ol"),
            ("3310 racer", "game-3310-racer"),
            ("Loop", "game-loop"),
            ("test", "game-test"),
            ("n3310", "game-n3310"),
            ("...", "game"),
        ];
        for (folder, package) in names {
            assert_eq!(package_name(folder), package);
        }
    }
}
