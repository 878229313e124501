use n3310_core::graphics::Point;
use n3310_core::input::{Check, Commands, Key, Keypad, Keys, TableFull};

use crate::rig::Rig;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Left,
    Right,
    Restart,
    Mash,
}

static CONTROLS: Commands<Action> = Commands::new()
    .bind(Action::Left, Key::Four)
    .bind(Action::Left, Key::Seven)
    .bind(Action::Right, Key::Six)
    .bind_chord(Action::Restart, &[Key::Star, Key::Hash])
    .bind_fn(Action::Mash, |held| held.count() >= 3);

/// The keypad in each frame, where a word such as `47` lists a frame's held keys.
fn keypads(frames: &str) -> Vec<Keypad> {
    let mut rig = Rig::new();
    let keypad = |word: &str| {
        rig.keys = word.split("").filter_map(Key::from_name).collect();
        rig.frame(|phone| phone.keypad())
    };
    frames.split(' ').map(keypad).collect()
}

/// An `x` for each frame in which the answer is yes.
fn when(frames: &str, question: impl Fn(Keypad) -> bool) -> String {
    keypads(frames)
        .into_iter()
        .map(|keypad| if question(keypad) { 'x' } else { '.' })
        .collect()
}

#[test]
fn a_key_is_pressed_then_held_then_released() {
    let frames = "- 5 5 - -";
    assert_eq!(when(frames, |keypad| keypad.pressed(Key::Five)), ".x...");
    assert_eq!(when(frames, |keypad| keypad.held(Key::Five)), ".xx..");
    assert_eq!(when(frames, |keypad| keypad.released(Key::Five)), "...x.");
}

#[test]
fn the_any_forms_see_a_second_key() {
    let frames = "1 12 2 -";
    assert_eq!(when(frames, |keypad| keypad.any_pressed()), "xx..");
    assert_eq!(when(frames, |keypad| keypad.any_held()), "xxx.");
    assert_eq!(when(frames, |keypad| keypad.any_released()), "..xx");
}

#[test]
fn the_any_forms_of_commands_ignore_unbound_keys() {
    let frames = "1 14 146 14 1 -";
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).any_pressed()),
        ".xx..."
    );
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).any_held()),
        ".xxx.."
    );
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).any_released()),
        "...xx."
    );
}

#[test]
fn a_command_stays_down_while_any_of_its_keys_is() {
    let frames = "4 47 7 -";
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).pressed(Action::Left)),
        "x..."
    );
    assert_eq!(
        when(frames, |keypad| CONTROLS
            .read(keypad)
            .released(Action::Left)),
        "...x"
    );
    let held = keypads(frames)
        .into_iter()
        .map(|keypad| CONTROLS.read(keypad).held_frames(Action::Left));
    assert!(held.eq([1, 2, 3, 0]));
}

#[test]
fn chords_and_functions_give_commands() {
    let frames = "* *# *#1 #";
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).held(Action::Restart)),
        ".xx."
    );
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).held(Action::Mash)),
        "..x."
    );
    assert_eq!(when(frames, |keypad| keypad.held(Keys::NONE)), "....");
}

#[test]
fn held_frames_of_keys_and_chords_match_a_plain_count() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut rig = Rig::new();
    let chords = [
        Keys::from(Key::One),
        Key::One + Key::Two,
        Key::Two + Key::Three + Key::Zero,
    ];
    let mut counts = [0; 3];
    for _ in 0..5000 {
        if random.bool() {
            rig.keys = rig.keys.toggled(Key::ALL[random.usize(..6)].into());
        }
        let keypad = rig.frame(|phone| phone.keypad());
        for (chord, count) in chords.into_iter().zip(&mut counts) {
            *count = if keypad.held(chord) { *count + 1 } else { 0 };
            assert_eq!(keypad.held_frames(chord), *count);
        }
    }
}

#[test]
fn a_held_key_repeats() {
    let frames = "4 4 4 4 4 4 4 4 - 4";
    assert_eq!(
        when(frames, |keypad| CONTROLS.read(keypad).repeated_every(
            Action::Left,
            3,
            2
        )),
        "x..x.x.x.x"
    );
    assert_eq!(
        when(frames, |keypad| keypad.repeated_every(Key::Four, 0, 0)),
        "xxxxxxxx.x"
    );
}

#[test]
fn the_default_repeat_does_not_depend_on_the_frame_rate() {
    for fps in [10, 30, 60, 120] {
        let mut rig = Rig::at_fps(fps);
        rig.keys = Key::Four.into();
        let repeats = (0..fps).filter(|_| rig.frame(|phone| phone.keypad().repeated(Key::Four)));
        let tenths: Vec<u32> = repeats.map(|frame| frame * 10 / fps).collect();
        assert_eq!(tenths, [0, 4, 5, 6, 7, 8, 9], "at {fps} fps");
    }
}

#[test]
fn opposite_keys_cancel_and_corner_keys_point_to_corners() {
    let axis = |keypad| CONTROLS.read(keypad).axis(Action::Left, Action::Right);
    assert!(keypads("4 46 6 -").into_iter().map(axis).eq([-1, 0, 1, 0]));

    let directions: Vec<Point> = keypads("2 3 48 28 5")
        .iter()
        .map(Keypad::direction)
        .collect();
    assert_eq!(
        directions,
        [(0, -1), (1, -1), (-1, 1), (0, 0), (0, 0)].map(Point::from)
    );
}

#[test]
fn a_table_can_be_rebound_until_it_is_full() {
    let mut commands: Commands<Action, 3> = Commands::new()
        .bind(Action::Left, Key::Four)
        .bind(Action::Left, Key::Seven);
    assert_eq!(commands.add(Action::Right, Key::Six), Ok(()));
    assert_eq!(commands.add(Action::Mash, Key::Five), Err(TableFull));

    assert_eq!(commands.rebind(Action::Left, Key::One + Key::Two), Ok(()));
    assert!(matches!(
        commands.checks(Action::Left).collect::<Vec<_>>()[..],
        [Check::Chord(_)]
    ));
    assert_eq!(
        when("4 12 6", |keypad| commands.read(keypad).held(Action::Left)),
        ".x."
    );
    assert_eq!(
        when("4 12 6", |keypad| commands.read(keypad).held(Action::Right)),
        "..x"
    );
}
