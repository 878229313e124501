use n3310::prelude::*;

use crate::round::Event;

pub static START: Tune = tune!("c6:90ms e6 g6 c7:240ms");
static APPLE: Tune = tune!("a6:40ms e7:60ms");
static BEETLE: Tune = tune!("g6:35ms b6 d7 g7 d7 g7:90ms");
static CRASH: Tune = tune!("g5:110ms f# f e d#:70ms amp=190 e d# amp=120 e d#:260ms");
static VICTORY: Tune = tune!("bpm=150 c6:12 e g c7:4 a6:12 b c7 e:4 d:8 e c:2");

pub fn of(event: Event) -> &'static Tune {
    match event {
        Event::AteApple => &APPLE,
        Event::AteBeetle => &BEETLE,
        Event::Crashed => &CRASH,
        Event::FilledField => &VICTORY,
    }
}
