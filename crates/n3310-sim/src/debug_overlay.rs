//! Figures and the log, over the game. It uses only what any extension can.

use core::fmt::{self, Write};

use heapless::{Deque, String};

use crate::extension::{Area, Color, Extension, Host, Painter, Position, Shape, Space};

const TOGGLE_KEY: u8 = 10;
const LOG_LINES: usize = 6;
const COLUMNS: usize = 36;
/// The figures are taken over this many microseconds, to be steady enough to read.
const PERIOD: u64 = 500_000;

/// Shows the frame rate, the time that `update` and `draw` take, the keys, the note and the log.
/// F10 shows and hides it. Debug builds for the desktop have one already.
#[derive(Default)]
pub struct DebugOverlay {
    shown: bool,
    counting: Tally,
    counted: Tally,
    log: Deque<String<COLUMNS>, LOG_LINES>,
}

/// The frames of one period.
#[derive(Clone, Copy, Default)]
struct Tally {
    start: u64,
    micros: u64,
    frames: u64,
    update: Timing,
    draw: Timing,
}

#[derive(Clone, Copy, Default)]
struct Timing {
    total: u64,
    worst: u32,
}

impl Timing {
    fn add(&mut self, micros: u32) {
        self.total += u64::from(micros);
        self.worst = self.worst.max(micros);
    }
}

impl DebugOverlay {
    /// An overlay that starts out shown. The default one starts hidden.
    pub fn shown() -> Self {
        Self {
            shown: true,
            ..Self::default()
        }
    }

    fn write_figures(&self, host: &Host, out: &mut impl Write) -> fmt::Result {
        let tally = self.counted;
        let tenths = (tally.frames * 10_000_000 + tally.micros / 2) / tally.micros.max(1);
        let frame = host.statistics().frames;
        writeln!(out, "fps    {}.{}, frame {frame}", tenths / 10, tenths % 10)?;
        for (name, timing) in [("update", tally.update), ("draw  ", tally.draw)] {
            let mean = timing.total / tally.frames.max(1);
            writeln!(out, "{name} {mean} us, worst {}", timing.worst)?;
        }
        writeln!(out, "keys   {}", host.statistics().keys)?;
        write!(out, "note   {}", host.tone().pitch())
    }
}

impl Extension for DebugOverlay {
    fn update(&mut self, host: &mut Host) {
        let statistics = host.statistics();
        let tally = &mut self.counting;
        if tally.start == 0 {
            tally.start = statistics.time_micros;
            return;
        }
        tally.frames += 1;
        tally.micros = statistics.time_micros - tally.start;
        tally.update.add(statistics.update_micros);
        tally.draw.add(statistics.draw_micros);
        if tally.micros >= PERIOD {
            self.counted = core::mem::take(tally);
            self.counting.start = statistics.time_micros;
        }
    }

    fn function_key(&mut self, number: u8, _: &mut Host) -> bool {
        self.shown ^= number == TOGGLE_KEY;
        number == TOGGLE_KEY
    }

    fn log(&mut self, text: &str) {
        for mut rest in text.lines() {
            while !rest.is_empty() {
                let line;
                (line, rest) = rest.split_at(rest.floor_char_boundary(COLUMNS));
                if self.log.is_full() {
                    self.log.pop_front();
                }
                // The line fits, and there is room for it.
                let _ = self.log.push_back(line.try_into().unwrap_or_default());
            }
        }
    }

    fn draw(&self, host: &Host, painter: &mut Painter) {
        const FIGURE_LINES: usize = 5;
        if !self.shown {
            return;
        }
        // The unit is one character's width, and a line is two units.
        let painter = &mut painter.within(Space::scaled(9.0 * host.display_scale()));
        let line = |number: usize| Position::new(2.0, 2.2 + 2.0 * number as f32);
        let columns = self.log.iter().map(|text| text.len()).fold(28, usize::max);
        let height = 2 * (FIGURE_LINES + self.log.len()) + 1;
        let panel = Area::new(1.0, 1.0, columns as f32 + 2.0, height as f32 + 0.4);
        painter.shape(
            &Shape::rect(panel)
                .rounded(0.8)
                .color(Color::hex(0x0b0e14).opacity(225)),
        );
        let mut figures = String::<{ 2 * FIGURE_LINES * COLUMNS }>::new();
        // Figures that do not fit are left off.
        let _ = self.write_figures(host, &mut figures);
        painter.text(&figures, line(0), 1.0, Color::hex(0xe6eaf0));
        for (number, text) in (FIGURE_LINES..).zip(&self.log) {
            painter.text(text, line(number), 1.0, Color::hex(0x9fd8ae));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_lines_wrap_between_characters_and_old_ones_leave() {
        let mut overlay = DebugOverlay::default();
        overlay.log("1\n2\n3\n4\n5");
        overlay.log("a line of thirty-five letters, thenéclair");
        let last = ["a line of thirty-five letters, then", "éclair"];
        assert!(
            overlay
                .log
                .iter()
                .eq(["2", "3", "4", "5"].iter().chain(&last))
        );
    }
}
