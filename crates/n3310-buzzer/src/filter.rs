use core::f32::consts::PI;

/// A two-pole state-variable filter, which stays accurate in `f32` far below the sample rate.
#[derive(Clone, Copy, Debug)]
pub struct Filter {
    integrator_gain: f32,
    damping: f32,
    normaliser: f32,
    state: [f32; 2],
}

impl Filter {
    /// `hz` must be under a quarter of `sample_rate`.
    pub fn new(hz: f32, q: f32, sample_rate: f32) -> Self {
        let (integrator_gain, damping) = (tan(PI * hz / sample_rate), 1.0 / q);
        let normaliser = 1.0 / (1.0 + integrator_gain * (integrator_gain + damping));
        Self {
            integrator_gain,
            damping,
            normaliser,
            state: [0.0; 2],
        }
    }

    /// The band-pass output, with a gain of 1 at the centre.
    pub fn band_pass(&mut self, input: f32) -> f32 {
        self.step(input)[0] * self.damping
    }

    pub fn low_pass(&mut self, input: f32) -> f32 {
        self.step(input)[1]
    }

    /// Whether its ringing has fallen far below one 16-bit step.
    pub fn has_settled(&self) -> bool {
        self.state.iter().all(|value| value.abs() < 1e-7)
    }

    fn step(&mut self, input: f32) -> [f32; 2] {
        let [band_state, low_state] = self.state;
        let band = self.normaliser * (band_state + self.integrator_gain * (input - low_state));
        let low = low_state + self.integrator_gain * band;
        self.state = [2.0 * band - band_state, 2.0 * low - low_state];
        [band, low]
    }
}

/// Within 0.03% up to π/4. The exact one would add kilobytes to a game's page.
fn tan(x: f32) -> f32 {
    x * (15.0 - x * x) / (15.0 - 6.0 * x * x)
}
