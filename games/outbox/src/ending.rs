//! The message arrives, with whatever letters it has, and Mum answers.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::pages::{READING_FRAMES, prompt};
use crate::{Progress, art, sounds};

const BUZZ: Tween<i32> = Tween::new(-1, 1, 2).back_and_forth();
const RING_FRAMES: u32 = 60;
const BUZZ_FRAMES: u32 = 16;

#[derive(Clone, Copy)]
enum Scene {
    Ringing,
    Reading,
    Answering(Dialogue),
    TheEnd,
}

pub struct Ending {
    scene: Scene,
    frames: u32,
}

impl Ending {
    pub const fn new() -> Self {
        Self {
            scene: Scene::Ringing,
            frames: 0,
        }
    }

    /// Runs a frame, and says whether it is over.
    pub fn update(&mut self, phone: &mut Phone, progress: &Progress) -> bool {
        self.frames += 1;
        let goes_on = self.frames > READING_FRAMES && phone.keypad().pressed(Key::Five);
        match &mut self.scene {
            Scene::Ringing if goes_on => self.show(Scene::Reading),
            Scene::Ringing if self.frames % RING_FRAMES == RING_FRAMES - BUZZ_FRAMES => {
                phone.sound().play(&sounds::RECEIVED);
                phone.vibrate(500);
            }
            Scene::Reading if goes_on => self.show(Scene::Answering(answer(progress))),
            Scene::Answering(dialogue) if dialogue.is_open() => dialogue.update(phone),
            Scene::Answering(_) => {
                phone.sound().play_music(&sounds::HOME);
                self.show(Scene::TheEnd);
            }
            Scene::TheEnd if goes_on => {
                phone.sound().stop_music();
                return true;
            }
            _ => {}
        }
        false
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        match &self.scene {
            Scene::Ringing => self.draw_phone(canvas),
            Scene::Reading => {
                draw_message(canvas, progress);
                prompt(canvas, "5: REPLY");
            }
            Scene::Answering(dialogue) => {
                draw_message(canvas, progress);
                dialogue.draw(canvas);
            }
            Scene::TheEnd => self.draw_the_end(canvas, progress),
        }
    }

    fn show(&mut self, scene: Scene) {
        *self = Self { scene, frames: 0 };
    }

    fn draw_phone(&self, canvas: &mut Canvas) {
        let is_buzzing = self.frames % RING_FRAMES >= RING_FRAMES - BUZZ_FRAMES;
        let shift = if is_buzzing { BUZZ.at(self.frames) } else { 0 };
        canvas.sprite(art::PHONE, (5 + shift, 9));
        canvas.text(
            Text::new("1 message\nreceived").font(&fonts::BOLD),
            (25, 11),
        );
        prompt(canvas, "5: READ");
    }

    fn draw_the_end(&self, canvas: &mut Canvas, progress: &Progress) {
        const DROP: Tween<i32> = Tween::new(-8, 6, 24).ease(Ease::Bounce);
        const HOP: Tween<i32> = Tween::new(32, 27, 8).ease(Ease::Out).back_and_forth();
        let centred = |text: Text<'static>| text.align(Align::Top);
        canvas.text(
            centred(Text::new("DELIVERED").font(&fonts::BOLD)),
            (WIDTH / 2, DROP.at(self.frames)),
        );
        canvas.sprite(
            art::JUMP.sprite().anchor(Align::Bottom),
            (WIDTH / 2, HOP.at(self.frames)),
        );
        canvas.fill(Rect::new(22, 33, 40, 1), Ink);
        match progress.letters_missing() {
            0 => prompt(canvas, "WORD PERFECT!"),
            missing => canvas.text(
                art::small(text!("LETTERS TO FIND: {missing}")).align(Align::Top),
                (WIDTH / 2, 41),
            ),
        }
    }
}

fn answer(progress: &Progress) -> Dialogue {
    let words = match progress.letters_missing() {
        0 => "Oh, Sam! And every word spelt right.\n\nThe kettle's on. Love you too. x",
        1..=6 => "Your spelling, Sam! But I know what you mean.\n\nThe kettle's on.",
        _ => "Sam, dear, have you sat on your phone again?",
    };
    Dialogue::new(words)
        .portrait(&art::MUM_FACE)
        .voice(Pitch::B5)
}

fn draw_message(canvas: &mut Canvas, progress: &Progress) {
    let [home, soon, love, you, mum] = [0, 1, 2, 3, 4].map(|level| progress.word(level));
    canvas.text(
        text!("{home} {soon}.\n{love} {you} {mum}").align(Align::Top),
        (WIDTH / 2, 4),
    );
}
