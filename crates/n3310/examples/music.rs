//! Music with effects: each effect holds the music up, and the alarm outranks the others.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Jukebox);

static THEME: Tune = tune!(
    "bpm=138 amp=150
     a5:8 c6 e a g e:4 d:8 | f a c7:4 b6:8 g e:4 |
     d6:8 f a:4. g:8 f e | d b5 e6:4 a5:4 r"
);
static COIN: Tune = tune!("d6:50ms a6:150ms");
static ALARM: Tune = tune!("f7:120ms b6 f7 b6 f7 b6");
const LASER: Slide = Slide::new(Pitch::C8, Pitch::C5, 220).fade(255, 60);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Coin,
    Laser,
    Alarm,
    Pause,
    Louder,
    Softer,
}

static CONTROLS: Commands<Action> = Commands::new()
    .bind(Action::Coin, Key::Four)
    .bind(Action::Laser, Key::Five)
    .bind(Action::Alarm, Key::Six)
    .bind(Action::Pause, Key::Zero)
    .bind(Action::Louder, Key::Two)
    .bind(Action::Softer, Key::Eight);

#[derive(Default)]
struct Jukebox {
    coins: i32,
    playing: &'static str,
    volume: u8,
}

impl Game for Jukebox {
    const CONFIG: Config = Config::new("Music").fps(15);

    fn setup(phone: &mut Phone) -> Self {
        phone.sound().loop_music(&THEME);
        Self::default()
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let input = CONTROLS.read(phone.keypad());
        let sound = phone.sound();
        if input.pressed(Action::Coin) {
            sound.play(COIN.transposed(self.coins));
            self.coins = (self.coins + 1) % 8;
        }
        if input.pressed(Action::Laser) {
            sound.play(LASER);
        }
        if input.pressed(Action::Alarm) {
            sound.play(ALARM.priority(1));
        }
        if input.pressed(Action::Pause) {
            if sound.is_paused() {
                sound.resume()
            } else {
                sound.pause()
            }
        }
        let change = 16 * input.axis(Action::Softer, Action::Louder) as i8;
        self.volume = sound.volume().saturating_add_signed(change);
        sound.set_volume(self.volume);
        self.playing = match sound.effect() {
            _ if sound.is_paused() => "Paused",
            Some(_) => "Effect",
            None => "Music",
        };
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.text(self.playing, (2, 2));
        canvas.stroke(Rect::new(46, 2, 35, 7), Ink);
        canvas.fill(Rect::new(48, 4, i32::from(self.volume) / 8, 3), Ink);
        let help = "4 COIN\n5 LASER\n6 ALARM\n0 PAUSE    2 8 VOLUME";
        canvas.text(Text::new(help).font(&fonts::SMALL), (2, 16));
        Ok(())
    }
}
