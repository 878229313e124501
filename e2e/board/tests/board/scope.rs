//! Measurements of a probed pin.

use n3310_emulator::Edge;

/// From one rising edge to the next, in seconds.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub start: f64,
    pub end: f64,
    pub duty: f64,
}

impl Cycle {
    pub fn hz(&self) -> f64 {
        1.0 / (self.end - self.start)
    }

    /// How far it is from a frequency, either way.
    pub fn cents_from(&self, hz: f64) -> f64 {
        (1200.0 * (self.hz() / hz).log2()).abs()
    }
}

pub fn cycles(edges: &[Edge]) -> Vec<Cycle> {
    let whole = edges
        .array_windows()
        .filter(|[first, ..]: &&[Edge; 3]| first.high);
    whole
        .map(|edges| {
            let [start, fall, end] = edges.map(|edge| edge.time.as_secs_f64());
            Cycle {
                start,
                end,
                duty: (fall - start) / (end - start),
            }
        })
        .collect()
}

pub fn last_cycle(edges: &[Edge]) -> Cycle {
    *cycles(edges).last().expect("the pin has not oscillated")
}

pub fn largest(values: impl IntoIterator<Item = f64>) -> f64 {
    values
        .into_iter()
        .reduce(f64::max)
        .expect("there is nothing to measure")
}
