//! All the inputs of a run, from which any of its moments can be reached again.

use n3310_core::replay::{Replay, write_replay};
use n3310_core::runtime::{Input, Start, Status};
use n3310_sim::host::Machine;

use crate::cartridge::{BoxedRunner, Cartridge};
use crate::log;

pub(crate) struct Timeline {
    pub start: Start,
    /// Those from `played` on are given to the game before the player's are.
    pub inputs: Vec<Input>,
    pub played: usize,
    /// How many came from a replay file. Going back never drops those.
    scripted: usize,
}

impl Timeline {
    pub fn new(start: Start) -> Self {
        Self {
            start,
            inputs: Vec::new(),
            played: 0,
            scripted: 0,
        }
    }

    pub fn scripted(replay: &Replay) -> Self {
        let scripted = replay.frames() as usize;
        Self {
            inputs: replay.inputs().take(scripted).collect(),
            scripted,
            ..Self::new(*replay.start())
        }
    }

    /// The next frame's input: the one that is written down, or else the player's.
    pub fn next(&mut self, live: Input) -> Input {
        if self.played == self.inputs.len() {
            self.inputs.push(live);
        }
        self.played += 1;
        self.inputs[self.played - 1]
    }

    /// Forgets what the player did after this many frames.
    pub fn cut(&mut self, frames: usize) {
        self.inputs.truncate(frames.max(self.scripted));
    }

    /// A game that has quietly run up to a frame, or up to an earlier one that would stop it. That
    /// frame is left for live play, which draws it and reports its failure.
    pub fn run_up_to(&mut self, frame: usize, cartridge: Cartridge) -> Machine<BoxedRunner> {
        let mut machine = log::muffled(|| cartridge.start(&self.start));
        let stops = |&input: &Input| {
            machine.step(input);
            machine.output().status() != Status::Running
        };
        match log::muffled(|| self.inputs[..frame].iter().position(stops)) {
            Some(earlier) => self.run_up_to(earlier, cartridge),
            None => {
                self.played = frame;
                machine
            }
        }
    }

    /// The text of a replay of what has been played.
    pub fn replay(&self) -> String {
        let (mut text, inputs) = (String::new(), &self.inputs[..self.played]);
        write_replay(&mut text, &self.start, inputs.iter().copied()).expect("a string takes text");
        text
    }
}

#[cfg(test)]
mod tests {
    use n3310_core::graphics::Canvas;
    use n3310_core::input::{Key, Keys};
    use n3310_core::{Config, Game, Phone, Result};

    use super::*;

    /// Saves on each 5, and panics on 0.
    struct Counter(u8);

    impl Game for Counter {
        const CONFIG: Config = Config::new("Counter");

        fn setup(_: &mut Phone) -> Self {
            Self(0)
        }

        fn update(&mut self, phone: &mut Phone) -> Result {
            assert!(!phone.keypad().held(Key::Zero));
            self.0 += u8::from(phone.keypad().pressed(Key::Five));
            phone.save(&self.0);
            Ok(())
        }

        fn draw(&self, _: &mut Canvas) -> Result {
            Ok(())
        }
    }

    fn timeline(lines: &str) -> Timeline {
        Timeline::scripted(&Replay::parse(&format!("n3310-replay 1\n{lines}")).unwrap())
    }

    #[test]
    fn going_back_drops_the_players_keys_and_keeps_a_replays() {
        let mut timeline = timeline("0 5\nend 2");
        let [five, six, none] = [Key::Five.into(), Key::Six.into(), Keys::NONE].map(Input::new);
        assert_eq!([six; 3].map(|live| timeline.next(live)), [five, five, six]);
        timeline.cut(1);
        timeline.run_up_to(1, Cartridge::of::<Counter>());
        assert_eq!([none; 2].map(|live| timeline.next(live)), [five, none]);
        assert_eq!(
            timeline.replay(),
            "n3310-replay 1\nseed 0\n0 5\n2 -\nend 3\n"
        );
    }

    #[test]
    fn a_run_stops_short_of_a_frame_that_now_crashes_and_keeps_what_follows() {
        let mut timeline = timeline("1 5\n2 -\n3 5\n4 0\n5 5\nend 9");
        let machine = timeline.run_up_to(8, Cartridge::of::<Counter>());
        assert_eq!((timeline.played, timeline.inputs.len()), (4, 9));
        assert_eq!(machine.runner().save_data().bytes(), [2]);
        assert!(machine.runner().error().is_none());
    }
}
