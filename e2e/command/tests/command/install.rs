//! From `cargo install` to a page and firmware, outside the checkout.

use xshell::cmd;

use crate::desk::{Desk, checkout, fails, succeeds};

/// Installs the command, and makes the desk use it.
fn install(desk: &mut Desk, source: &[&str]) {
    let root = desk.path("installed");
    succeeds(cmd!(
        desk.shell,
        "cargo install --debug --root {root} {source...}"
    ));
    desk.command = root.join("bin/n3310");
}

/// What the README tells a newcomer to do. Returns the new game's manifest.
fn make_and_ship_a_game(desk: &Desk, name: &str) -> String {
    desk.new_game(name);
    assert!(succeeds(cmd!(desk.shell, "cargo test")).contains("2 passed"));

    let frame = |lines| {
        succeeds(
            desk.replaying("capture", ".", lines)
                .args(["-o", "frame.txt"]),
        );
        desk.shell.read_file("frame.txt").unwrap()
    };
    assert_ne!(frame("end 10"), frame("0 6\nend 10"));

    succeeds(desk.n3310("build").args(["--web", "-o", "game.html"]));
    succeeds(
        desk.n3310("build")
            .args(["--board", "pico-v1", "-o", "game.uf2"]),
    );
    assert!(
        desk.shell
            .read_binary_file("game.uf2")
            .unwrap()
            .starts_with(b"UF2\n")
    );
    let lock = desk.shell.read_file("Cargo.lock").unwrap();
    assert!(
        lock.contains("rp2040-hal"),
        "the board's libraries are not pinned"
    );
    succeeds(desk.replaying("verify", ".", "0 6\n40 5\n45 2\n50 4\n55 8\nend 60"));

    let play_page = checkout().join("e2e/command/play-page.mjs");
    succeeds(cmd!(desk.shell, "node {play_page} game.html"));
    desk.shell.read_file("Cargo.toml").unwrap()
}

#[test]
fn installed_from_git_it_makes_a_game_on_that_commit() {
    let mut desk = Desk::new();
    // A repository of the files as they are now, committed or not.
    let (repository, checkout) = (desk.path("engine"), checkout());
    succeeds(cmd!(desk.shell, "git init {repository}"));
    let git = || {
        cmd!(
            desk.shell,
            "git --git-dir {repository}/.git --work-tree {checkout}"
        )
    };
    succeeds(git().arg("add").arg(checkout));
    succeeds(git().args([
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-m",
        "engine",
    ]));
    let commit = succeeds(git().args(["rev-parse", "HEAD"]));

    let url = format!("file://{}", repository.display());
    install(&mut desk, &["--locked", "--git", &url, "n3310-cli"]);
    let manifest = make_and_ship_a_game(&desk, "3 \"Little\" Pigs");
    assert!(
        manifest.contains(&format!("rev = \"{}\"", commit.trim())),
        "{manifest}"
    );
}

#[test]
fn installed_from_its_package_it_makes_a_game_on_the_registrys_engine() {
    let mut desk = Desk::new();
    let (manifest, packaged) = (checkout().join("Cargo.toml"), desk.path("packaged"));
    let crates = desk.shell.read_dir(checkout().join("crates")).unwrap();
    let names: Vec<&str> = crates
        .iter()
        .map(|folder| folder.file_name().unwrap().to_str().unwrap())
        .collect();
    let packages = names.iter().flat_map(|name| ["--package", name]);
    succeeds(cmd!(
        desk.shell,
        "cargo package --manifest-path {manifest} --target-dir {packaged} --no-verify --allow-dirty {packages...}"
    ));

    // The unpacked packages stand in for the registry.
    let version = env!("CARGO_PKG_VERSION");
    let mut config = String::from("[patch.crates-io]\n");
    for name in names {
        succeeds(cmd!(
            desk.shell,
            "tar -xzmf {packaged}/package/{name}-{version}.crate"
        ));
        config += &format!("{name}.path = '{name}-{version}'\n");
    }
    desk.shell.write_file(".cargo/config.toml", config).unwrap();

    install(&mut desk, &["--path", &format!("n3310-cli-{version}")]);
    let manifest = make_and_ship_a_game(&desk, "hop");
    assert!(
        manifest.contains(&format!("n3310 = {{ version = \"{version}\" }}")),
        "{manifest}"
    );
}

#[test]
fn new_overwrites_nothing() {
    let desk = Desk::new();
    desk.shell.write_file("mine/README.md", "mine").unwrap();
    fails(desk.n3310("new").arg("mine"), &["README.md already exists"]);
    fails(
        desk.n3310("new").args(["other", "--engine", "mine"]),
        &["mine does not hold the engine"],
    );
    assert_eq!(desk.shell.read_dir("mine").unwrap().len(), 1);
    assert_eq!(desk.shell.read_file("mine/README.md").unwrap(), "mine");
    assert!(!desk.shell.path_exists("other"));
}
