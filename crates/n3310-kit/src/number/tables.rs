//! Sine and arc tangent, from tables that the compiler works out.

use core::f64::consts::{FRAC_PI_2, TAU};

/// Both functions take 0 to this, for the whole of their range.
pub(super) const FULL: u32 = 1 << 16;

const INTERVALS: usize = 128;
const INTERVAL: u32 = FULL / INTERVALS as u32;

/// The value at the start of each interval. That at the very end may not fit, so it is kept apart.
struct Table {
    starts: [u16; INTERVALS],
    end: u32,
}

macro_rules! tabulate {
    ($function:ident) => {{
        let mut starts = [0; INTERVALS];
        let mut index = 0;
        while index < INTERVALS {
            starts[index] = ($function(index as f64 / INTERVALS as f64) + 0.5) as u16;
            index += 1;
        }
        let end = ($function(1.0) + 0.5) as u32;
        Table { starts, end }
    }};
}

static SINE: Table = tabulate!(sine_series);
static ARC_TANGENT: Table = tabulate!(arc_tangent_series);

/// The sine, in 65,536ths, of `share` of a quarter turn.
#[inline]
pub(super) fn sine(share: u32) -> u32 {
    SINE.read(share)
}

/// The angle, in 65,536ths of a turn, whose tangent is `share` of 1.
#[inline]
pub(super) fn arc_tangent(share: u32) -> u32 {
    ARC_TANGENT.read(share)
}

impl Table {
    fn read(&self, share: u32) -> u32 {
        let entry = |index: usize| {
            self.starts
                .get(index)
                .map_or(self.end, |&start| start.into())
        };
        let index = (share / INTERVAL) as usize;
        let (low, high) = (entry(index), entry(index + 1));
        low + ((high - low) * (share % INTERVAL) + INTERVAL / 2) / INTERVAL
    }
}

const SERIES_TERMS: f64 = 40.0;

/// Taylor's series.
const fn sine_series(quarter_turns: f64) -> f64 {
    let x = quarter_turns * FRAC_PI_2;
    let (mut sum, mut term, mut n) = (0.0, x, 1.0);
    while n < SERIES_TERMS {
        sum += term;
        term *= -x * x / (2.0 * n * (2.0 * n + 1.0));
        n += 1.0;
    }
    sum * FULL as f64
}

/// Euler's series, which unlike Taylor's is still quick at 1.
const fn arc_tangent_series(x: f64) -> f64 {
    let (mut sum, mut term, mut n) = (0.0, x / (1.0 + x * x), 1.0);
    while n < SERIES_TERMS {
        sum += term;
        term *= 2.0 * n * x * x / ((2.0 * n + 1.0) * (1.0 + x * x));
        n += 1.0;
    }
    sum / TAU * FULL as f64
}
