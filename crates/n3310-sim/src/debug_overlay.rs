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
        for line in text.lines() {
            if self.log.is_full() {
                self.log.pop_front();
            }
            let mut kept = String::new();
            // A line is cut where it stops fitting, and there is room for one more line.
            let _ = line.chars().try_for_each(|character| kept.push(character));
            let _ = self.log.push_back(kept);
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
