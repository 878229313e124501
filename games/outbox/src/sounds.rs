use n3310::prelude::*;

pub static THEME: Tune = tune!(
    "bpm=138 amp=150
     g5:8 b d6 g r d e:4 | d:8 r b5 r a:4 r | g:8 b d6 g r d a:4 | g:8 r e r f#:4 r |
     e:8 g e c r e d:4 | b5:8 d6 b5 g r b a:4 | c6:8 r e r d c b5 a | g:4 d g r:2. r:2"
);
pub static SET_OUT: Tune = tune!("g5:80ms b d6 g:160ms");
pub static LETTER: Tune = tune!("d6:45ms g b:110ms");
pub static WHOLE_WORD: Tune = tune!("d6:60ms g b d7 b6 d7 g:220ms");
pub static AERIAL: Tune = tune!("a6:50ms r:30ms a:50ms r:30ms e7:90ms");
pub static SQUASH: Tune = tune!("e5:30ms a4 e6:60ms");
pub static TORN: Tune = tune!("a5:45ms eb g c# f b4 d#5 g#4:160ms");
pub static RELAYED: Tune = tune!("g6:90ms r:30ms g:90ms r:30ms d:120ms e g b:160ms a:90ms b:300ms");
pub static RECEIVED: Tune = tune!("b6:90ms e7:140ms r:120ms b6:90ms e7:140ms");
pub static HOME: Tune =
    tune!("bpm=108 g5:8 b d6 g:4 d:8 e:4 | c:8 e g b:4 g:8 a:4 | g:8 e d b5 d6:4 f# | g:2.");

pub const JUMP: Slide = Slide::new(Pitch::G5, Pitch::D6, 70);
pub const BOUNCE: Slide = Slide::new(Pitch::D5, Pitch::B6, 160);
