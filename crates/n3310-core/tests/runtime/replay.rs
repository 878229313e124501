use n3310_core::input::{Key, Keys};
use n3310_core::phone::Battery;
use n3310_core::replay::{Replay, write_replay};
use n3310_core::runtime::{Input, SaveData, Start};

const FORMAT_1: &str = include_str!("../released/format-1.replay");

fn run(text: &str) -> (Start, Vec<Input>) {
    let replay = Replay::parse(text).unwrap();
    (
        *replay.start(),
        replay.inputs().take(replay.frames() as usize).collect(),
    )
}

#[test]
fn a_format_1_replay_gives_each_frame_its_input() {
    let (start, inputs) = run(FORMAT_1);
    assert_eq!(
        start,
        Start {
            seed: 7,
            save: SaveData::new(3, &[0x2A, 0xFF]).unwrap()
        }
    );
    let shown: Vec<String> = inputs
        .iter()
        .map(|input| format!("{} at {}", input.keys, input.battery.millivolts()))
        .collect();
    assert_eq!(
        shown,
        [
            "- at 4200",
            "5 at 4200",
            "- at 3700",
            "2 # menu at 3700",
            "2 # menu at 3700"
        ]
    );
}

#[test]
fn the_ways_that_people_save_text_change_nothing() {
    let variants = [
        format!("\u{FEFF}{FORMAT_1}"),
        FORMAT_1.replace('\n', "\r\n"),
        FORMAT_1.replace('\n', "\r"),
        FORMAT_1.replace(' ', "\t"),
        FORMAT_1.replace(' ', "\u{A0}"),
        FORMAT_1.replace('\n', "  // a remark\n\n# another\n  "),
        FORMAT_1.to_uppercase(),
        FORMAT_1.trim_end().to_owned(),
    ];
    for text in variants {
        assert_eq!(run(&text), run(FORMAT_1), "{text:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    let faults = [
        (
            "seed 7\nend",
            "line 3: a number from 0 to 100000000 is missing",
        ),
        ("30 5", "line 2: the last line should give"),
        ("30 five", "line 2: `five` is not a key"),
        ("30 26", "line 2: `26` is not a key"),
        ("30 5 # start", "line 2: `start` is not a key"),
        ("30 - 5", "line 2: `5` does not belong"),
        ("30", "line 2: name the keys"),
        ("3.5 5", "line 2: `3.5` should be a whole number"),
        ("30 5\n\n20 -", "line 4: frame 20 comes after frame 30"),
        ("30 5\n30 6", "line 3: frame 30 already has"),
        ("30 5\nseed 1", "line 3: give `seed` and `save` once each"),
        ("seed -1", "line 2: `-1` should be a whole number"),
        ("save 1 abc", "line 2: write a save as"),
        (
            "0 battery 70000",
            "line 2: `70000` should be a whole number from 0 to 65535",
        ),
        ("speed 2", "line 2: a line starts with a frame number"),
        ("end 5\n6 5", "line 3: nothing may follow"),
    ];
    for (body, message) in faults {
        let text = format!("n3310-replay 1\n{body}\n");
        let error = Replay::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{body:?} gave {error:?}");
    }
}

#[test]
fn other_files_and_newer_formats_are_refused() {
    let error = |text| Replay::parse(text).unwrap_err().to_string();
    assert_eq!(
        error(""),
        "line 1: a replay starts with the line `n3310-replay 1`"
    );
    assert_eq!(error("30 5\nend 60"), error(""));
    assert!(error("n3310-replay 2\nend 1").contains("update n3310"));
}

#[test]
fn any_run_is_written_and_read_back() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let bytes: Vec<u8> = (0..random.usize(1..=1024)).map(|_| random.u8(..)).collect();
        let save = if random.bool() {
            SaveData::new(random.u16(..), &bytes).unwrap()
        } else {
            SaveData::NONE
        };
        let start = Start {
            seed: random.u64(..),
            save,
        };
        let mut input = Input::new(Keys::NONE);
        let next_input = |_| {
            match random.u8(..4) {
                0 => input.keys = input.keys.toggled(Key::ALL[random.usize(..16)].into()),
                1 => input.battery = Battery::from_millivolts(random.u16(..)),
                _ => {}
            }
            input
        };
        let inputs: Vec<Input> = (0..60).map(next_input).collect();

        let mut text = String::new();
        write_replay(&mut text, &start, inputs.iter().copied()).unwrap();
        assert_eq!(run(&text), (start, inputs));
    }
}

#[test]
fn a_mangled_replay_either_runs_or_names_one_of_its_lines() {
    let mut random = fastrand::Rng::with_seed(2);
    let debris: Vec<char> = "09 \n-#/*aé\u{0}".chars().collect();
    for _ in 0..5000 {
        let mangle = |original| {
            if random.u8(..30) == 0 {
                debris[random.usize(..debris.len())]
            } else {
                original
            }
        };
        let text: String = FORMAT_1.chars().map(mangle).collect();
        match Replay::parse(&text) {
            Ok(replay) => assert_eq!(replay.inputs().take(10).count(), 10),
            Err(error) => assert!((1..=text.lines().count()).contains(&error.line), "{text:?}"),
        }
    }
}
