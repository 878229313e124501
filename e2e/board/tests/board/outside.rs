//! Boards and games from a crate that is not in this workspace: the sources in `../../outside`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use n3310_core::graphics::Color;
use n3310_core::input::Key;
use n3310_emulator::{Image, Wiring};
use tempfile::TempDir;

use crate::builds::{n3310, refuse, succeed, workspace};
use crate::rig::{BUZZER, Rig, picture};
use crate::scope::last_cycle;

struct Outside(TempDir);

impl Outside {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&workspace().join("e2e/board/outside"), folder.path());
        fs::copy(
            workspace().join("Cargo.lock"),
            folder.path().join("Cargo.lock"),
        )
        .unwrap();
        let engine = workspace().join("crates/n3310");
        let manifest = format!(
            "[package]\nname = 'outside'\nedition = '2024'\n\
             [dependencies]\nn3310.path = {engine:?}\nembedded-hal = '1'\n"
        );
        fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
        Self(folder)
    }

    fn output(&self) -> PathBuf {
        self.0.path().join("game.uf2")
    }

    fn build(&self, program: &str) -> Command {
        let mut command = n3310(&format!("build --board pico --bin {program}"));
        // Sharing the workspace's folder saves compiling the HAL's macros again.
        command.env("CARGO_TARGET_DIR", target_folder());
        command.arg(self.0.path()).arg("-o").arg(self.output());
        command
    }

    /// Builds a program and starts it, with `buzzer` probed.
    fn boot(&self, program: &str, wiring: Wiring, buzzer: u8) -> Rig {
        succeed(&mut self.build(program));
        let elf = target_folder()
            .join("thumbv6m-none-eabi/n3310")
            .join(program);
        let mut rig = Rig::new(&Image::read(elf).unwrap(), wiring);
        if buzzer != BUZZER {
            rig.probe(buzzer).unwrap();
        }
        rig.boot();
        rig
    }
}

fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}

fn assert_plays(mut rig: Rig, x: i32, buzzer: u8) {
    let dot_at = |x| picture(|canvas| canvas.pixel((x, 20), Color::Ink));
    assert_eq!(rig.lcd.picture(), dot_at(x));
    rig.tap(Key::Six);
    assert_eq!(rig.lcd.picture(), dot_at(x + 1));
    rig.tap(Key::Five);
    assert!(last_cycle(rig.edges(buzzer)).cents_from(880.0) < 2.0 && !rig.is_high(buzzer));
}

/// One test, because the programs share the compiling of their dependencies.
#[test]
fn custom_boards_play_and_games_that_are_too_big_are_refused() {
    let outside = Outside::new();
    let other_pins = Wiring {
        lcd_clock: 10,
        lcd_data: 11,
        lcd_enable: 9,
        lcd_mode: 8,
        lcd_reset: 12,
        lcd_is_clone: true,
        rows: [18, 19, 20, 21],
        columns: [0, 1, 2, 3],
        diodes: true,
        ..Wiring::PICO
    };
    let rig = outside.boot("other_pins", other_pins, 22);
    assert_eq!(rig.lcd.contrast(), 70);
    assert_plays(rig, 39, 22);
    assert_plays(outside.boot("own_board", Wiring::PICO, BUZZER), 40, BUZZER);

    let earlier = fs::read(outside.output()).unwrap();
    let message = refuse(
        &mut outside.build("too_much_ram"),
        "bytes too big for the RAM of pico",
    );
    assert!(message.contains("of  122880 bytes"), "{message}");
    let message = refuse(
        &mut outside.build("too_much_flash"),
        "bytes too big for the flash of pico",
    );
    assert!(message.contains("of 1966080 bytes"), "{message}");
    assert_eq!(fs::read(outside.output()).unwrap(), earlier);
}
