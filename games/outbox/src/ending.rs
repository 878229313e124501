//! The message arrives, with whatever letters it has, and Mum answers.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::pages::{goes_on, prompt};
use crate::{Progress, art, sounds};

const BUZZ: Tween<i32> = Tween::new(-1, 1, 2).back_and_forth();
const RING_FRAMES: u32 = 60;
const BUZZ_FRAMES: u32 = 16;

const CONFETTI: Burst = Burst::new(14)
    .towards(Angle::UP, 120)
    .speed(Fixed::from_f32(1.5))
    .gravity(Fixed::ratio(1, 16))
    .life(24);

#[derive(Clone, Copy)]
enum Scene {
    Ringing,
    Reading,
    Answering(Dialogue),
    TheEnd { next_throw: Timer },
}

#[derive(Clone)]
pub struct Ending {
    scene: Scene,
    frames: u32,
    confetti: Particles<32>,
}

impl Ending {
    pub const fn new() -> Self {
        Self {
            scene: Scene::Ringing,
            frames: 0,
            confetti: Particles::new(),
        }
    }

    /// Runs a frame, and says whether it is over.
    pub fn update(&mut self, phone: &mut Phone, progress: &Progress) -> bool {
        self.frames = self.frames.saturating_add(1);
        let goes_on = goes_on(phone, self.frames);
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
                self.show(Scene::TheEnd {
                    next_throw: Timer::every(10),
                });
            }
            Scene::TheEnd { .. } if goes_on => {
                phone.sound().stop_music();
                return true;
            }
            Scene::TheEnd { next_throw } => {
                self.confetti.update();
                if next_throw.tick() {
                    let x = phone.random().range(8..WIDTH - 8);
                    self.confetti.burst(CONFETTI, (x, 30), phone.random());
                }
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
                canvas.text(art::small("from Sam").align(Align::Top), (WIDTH / 2, 26));
                prompt(canvas, "REPLY");
            }
            Scene::Answering(dialogue) => {
                draw_message(canvas, progress);
                dialogue.draw(canvas);
            }
            Scene::TheEnd { .. } => self.draw_the_end(canvas, progress),
        }
    }

    fn show(&mut self, scene: Scene) {
        (self.scene, self.frames) = (scene, 0);
    }

    fn draw_phone(&self, canvas: &mut Canvas) {
        let is_buzzing = self.frames % RING_FRAMES >= RING_FRAMES - BUZZ_FRAMES;
        let shift = if is_buzzing { BUZZ.at(self.frames) } else { 0 };
        canvas.sprite(art::PHONE, (5 + shift, 8));
        canvas.text(
            Text::new("1 message\nreceived").font(&fonts::BOLD),
            (24, 10),
        );
        prompt(canvas, "READ");
    }

    fn draw_the_end(&self, canvas: &mut Canvas, progress: &Progress) {
        const DROP: Tween<i32> = Tween::new(-8, 5, 24).ease(Ease::Bounce);
        const HOP: Tween<i32> = Tween::new(33, 27, 8).ease(Ease::Out).back_and_forth();
        self.confetti.draw(canvas, Ink);
        let heading = Text::new("DELIVERED").font(&fonts::BOLD).align(Align::Top);
        canvas.text(heading, (WIDTH / 2, DROP.at(self.frames)));
        canvas.sprite(
            art::JUMP.sprite().anchor(Align::Bottom),
            (33, HOP.at(self.frames)),
        );
        canvas.sprite(art::MUM_FACE.anchor(Align::Bottom), (49, 33));
        match progress.letters_missing() {
            0 => draw_verdict(canvas, text!("WORD PERFECT!")),
            missing => draw_verdict(canvas, text!("LETTERS TO FIND: {missing}")),
        }
    }
}

fn draw_verdict(canvas: &mut Canvas, words: Text) {
    canvas.text(art::small(words).align(Align::Top), (WIDTH / 2, 39));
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
