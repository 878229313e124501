use std::sync::Mutex;

use n3310_core::graphics::{Canvas, draw_crash};
use n3310_core::input::{Key, Keys};
use n3310_core::phone::{Backlight, Battery};
use n3310_core::runtime::{Input, Runner, Start, Status};
use n3310_core::sound::{Pitch, Tune};
use n3310_core::{Config, Game, Phone, Picture, Result, tune};

use crate::rig::Rig;

#[test]
fn a_seconds_frames_add_up_to_a_second_at_every_rate() {
    for fps in 5..=120 {
        let mut rig = Rig::at_fps(fps);
        let micros: u32 = (0..fps).map(|_| rig.idle().duration_micros()).sum();
        assert_eq!(micros, 1_000_000, "at {fps} fps");
    }
}

#[test]
fn time_held_keys_and_looping_music_are_exact_after_a_day() {
    const DAY_SECONDS: u32 = 24 * 60 * 60;
    static SIREN: Tune = tune!("a5:500ms e6:500ms");
    let mut rig = Rig::at_fps(5);
    rig.keys = Key::Five.into();
    let start = rig.frame(|phone| {
        phone.sound().loop_music(&SIREN);
        phone.millis()
    });
    (1..5 * DAY_SECONDS).for_each(|_| _ = rig.idle());
    let (millis, held, tone) = rig.frame(|phone| {
        let held = phone.keypad().held_frames(Key::Five);
        (phone.millis(), held, phone.sound().tone())
    });
    assert_eq!(millis - start, u64::from(DAY_SECONDS) * 1000);
    assert_eq!(held, 5 * DAY_SECONDS + 1);
    assert_eq!(tone.pitch(), Pitch::A5);
    rig.idle();
    let change = rig.idle().tones.changes()[1];
    assert_eq!(
        (change.offset_micros, change.tone.pitch()),
        (100_000, Pitch::E6)
    );
}

#[test]
fn a_new_rate_applies_from_the_next_frame_and_stays_in_range() {
    let mut rig = Rig::at_fps(0);
    assert_eq!(rig.output().duration_micros(), 16_666);
    let time = rig.frame(|phone| (phone.frame(), phone.millis(), phone.fps()));
    assert_eq!(time, (1, 16, 5));
    assert_eq!(rig.output().duration_micros(), 200_000);
}

#[test]
fn the_motor_runs_for_whole_frames_of_game_time() {
    let mut rig = Rig::at_fps(10);
    rig.frame(|phone| phone.vibrate(250));
    assert!(rig.output().motor());
    assert_eq!([(); 3].map(|()| rig.idle().motor()), [true, true, false]);
}

#[test]
fn the_backlight_and_the_display_stay_as_set() {
    let mut rig = Rig::new();
    assert_eq!(rig.idle().backlight(), Backlight::On);
    rig.frame(|phone| {
        phone.set_backlight(Backlight::Rgb(1, 2, 3));
        phone.set_display(false);
    });
    let output = rig.idle();
    assert_eq!(
        (output.backlight(), output.display()),
        (Backlight::Rgb(1, 2, 3), false)
    );
}

#[test]
fn a_game_that_quit_is_silent_and_still() {
    let mut rig = Rig::new();
    rig.frame(|phone| {
        phone.sound().beep(Pitch::A5, 1000);
        phone.vibrate(1000);
        phone.quit();
    });
    let output = rig.idle();
    assert_eq!((output.status(), output.motor()), (Status::Quit, false));
    assert!(output.tones.changes()[0].tone.is_silent());
}

/// Fails in `update` on 1, and in `draw` on 2.
#[derive(Default)]
struct Fragile {
    updates: u32,
    keys: Keys,
}

impl Game for Fragile {
    const CONFIG: Config = Config::new("Fragile").menu_keys();

    fn setup(phone: &mut Phone) -> Self {
        phone.sound().beep(Pitch::A5, 1000);
        phone.set_display(false);
        Self::default()
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        self.updates += 1;
        self.keys = phone.keypad().held_keys();
        phone.log(format_args!("{} mV", phone.battery().millivolts()));
        if self.keys.contains(Key::One) {
            return Err("update broke".into());
        }
        Ok(())
    }

    fn draw(&self, _canvas: &mut Canvas) -> Result {
        if self.keys.contains(Key::Two) {
            return Err("draw broke".into());
        }
        Ok(())
    }
}

#[test]
fn an_error_stops_the_game_silences_it_and_shows_on_the_lcd() {
    for (key, message) in [(Key::One, "update broke"), (Key::Two, "draw broke")] {
        let mut runner = Runner::<Fragile>::start(&Start::new(0), |_| {});
        let mut canvas = Canvas::new();
        for _ in 0..2 {
            runner.step(Input::new(key.into()));
            runner.draw(&mut canvas);
            let output = runner.output();
            assert_eq!((output.status(), output.display()), (Status::Failed, true));
            assert!(output.tones.changes()[0].tone.is_silent());
        }
        assert_eq!(runner.game().updates, 1);
        assert_eq!(runner.error().unwrap().message(), message);

        let mut crash_screen = Canvas::new();
        draw_crash(&mut crash_screen, message);
        assert_eq!(picture(&canvas), picture(&crash_screen));
        assert_ne!(picture(&canvas), Picture::BLANK);
    }
}

fn picture(canvas: &Canvas) -> Picture {
    let mut picture = Picture::BLANK;
    canvas.pack(&mut picture);
    picture
}

#[test]
fn menu_keys_reach_only_a_game_that_asks() {
    let keys = Key::Menu + Key::Five;
    let mut rig = Rig::new();
    rig.keys = keys;
    assert_eq!(
        rig.frame(|phone| phone.keypad().held_keys()),
        Key::Five.into()
    );

    let mut asking = Runner::<Fragile>::start(&Start::new(0), |_| {});
    asking.step(Input::new(keys));
    assert_eq!(asking.game().keys, keys);
}

#[test]
fn the_battery_reaches_the_game_and_its_log_reaches_the_platform() {
    static LOG: Mutex<String> = Mutex::new(String::new());
    let mut runner = Runner::<Fragile>::start(&Start::new(0), |line| {
        *LOG.lock().unwrap() = line.to_string()
    });
    runner.step(Input {
        keys: Keys::NONE,
        battery: Battery::from_millivolts(3650),
    });
    assert_eq!(*LOG.lock().unwrap(), "3650 mV");
}
