use crate::input::{Key, Keys};

/// Four taps. More than that between two frames is a stalled game, which should not replay them.
const MOST_EDGES: u8 = 8;

/// Turns key changes, which come at any time, into one set of held keys a frame.
///
/// Each frame passes on one edge for each key. A tap shorter than a frame is therefore held for
/// one frame, and two quick taps stay two.
#[derive(Clone, Debug, Default)]
pub struct KeyLatch {
    held: Keys,
    reported: Keys,
    /// The keys whose count in `edges` is not zero.
    waiting: Keys,
    edges: [u8; Key::ALL.len()],
}

impl KeyLatch {
    /// A latch with no keys held.
    pub const fn new() -> Self {
        Self {
            held: Keys::NONE,
            reported: Keys::NONE,
            waiting: Keys::NONE,
            edges: [0; Key::ALL.len()],
        }
    }

    /// The keys that are really down now.
    pub const fn held(&self) -> Keys {
        self.held
    }

    /// Takes the keys that are down now. Call it after every key event or matrix scan.
    pub fn update(&mut self, held: Keys) {
        for key in held.toggled(self.held) {
            let edges = &mut self.edges[key as usize];
            // Going down by one drops a whole tap, so the key still ends up the right way.
            *edges = if *edges < MOST_EDGES {
                *edges + 1
            } else {
                *edges - 1
            };
            self.waiting = self.waiting.with(key);
        }
        self.held = held;
    }

    /// The keys for the next frame.
    pub fn next_frame(&mut self) -> Keys {
        self.reported = self.reported.toggled(self.waiting);
        for key in self.waiting {
            self.edges[key as usize] -= 1;
            if self.edges[key as usize] == 0 {
                self.waiting = self.waiting.without(key);
            }
        }
        self.reported
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames_after(events: &[bool]) -> std::string::String {
        let mut latch = KeyLatch::new();
        for &down in events {
            latch.update(if down { Key::Five.into() } else { Keys::NONE });
        }
        let held = |_| {
            if latch.next_frame().contains(Key::Five) {
                '5'
            } else {
                '-'
            }
        };
        (0..10).map(held).collect()
    }

    #[test]
    fn a_tap_between_frames_lasts_one_frame() {
        assert_eq!(frames_after(&[true, false]), "5---------");
    }

    #[test]
    fn two_quick_taps_stay_two() {
        assert_eq!(frames_after(&[true, false, true, false]), "5-5-------");
    }

    #[test]
    fn a_tap_and_a_hold_are_two_presses() {
        assert_eq!(frames_after(&[true, false, true, true]), "5-55555555");
    }

    #[test]
    fn a_flood_of_taps_is_cut_short_and_leaves_no_key_stuck() {
        assert_eq!(frames_after(&[true, false].repeat(500)), "5-5-5-5---");
    }
}
