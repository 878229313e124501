//! The pot says thank you under fireworks, and falls asleep.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::Title;
use crate::Screen;
use crate::art::{self, Face, Icon};
use crate::progress::Progress;
use crate::view::{in_bar, small};

const THANKS: &str = "Full at last!\nWhat a meal.\n\
    Nobody ever banked\nme a dinner before.\n\
    Thank you. And now,\na little nap.";
const FIREWORK: Burst = Burst::new(16)
    .speed(Fixed::HALF)
    .life(40)
    .gravity(Fixed::ratio(1, 128));
const FRAMES_A_FIREWORK: u32 = 26;
const FACE: Point = Point::new(43, 17);
const SNORE: Tween<Point> = Tween::new(Point::new(60, 6), Point::new(70, -6), 90);

pub struct Ending {
    thanks: Dialogue,
}

impl Ending {
    pub const fn new() -> Self {
        let area = Rect::new(0, HEIGHT - 17, WIDTH, 17);
        Self {
            thanks: Dialogue::new(THANKS).within(area),
        }
    }

    pub const fn is_asleep(&self) -> bool {
        !self.thanks.is_open()
    }

    pub fn update(
        &mut self,
        phone: &mut Phone,
        sparks: &mut Particles<48>,
        frames: u32,
    ) -> Option<Screen> {
        if self.is_asleep() {
            return phone.keypad().pressed(Key::Five).then(|| {
                phone.sound().stop_music();
                Screen::Title(Title::new())
            });
        }
        if frames.is_multiple_of(FRAMES_A_FIREWORK) {
            let random = phone.random();
            let side = if frames.is_multiple_of(FRAMES_A_FIREWORK * 2) {
                64
            } else {
                10
            };
            let at = (side + random.range(0..10), random.range(7..16));
            sparks.burst(FIREWORK, at, random);
        }
        self.thanks.update(phone);
        None
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        sparks: &Particles<48>,
        progress: &Progress,
        frames: u32,
    ) {
        canvas.sprite(art::NIGHT, (0, 0));
        sparks.draw(canvas, Paper);
        let face = if self.is_asleep() {
            Face::Blinking
        } else {
            Face::Happy
        };
        canvas.sprite(face.sprite().scale(2).invert().anchor(Align::Top), FACE);
        if self.is_asleep() {
            canvas.text(small(Text::new("Z")).color(Paper), SNORE.at(frames % 90));
            credits(canvas, progress);
        }
        self.thanks.draw(canvas);
    }
}

fn credits(canvas: &mut Canvas, progress: &Progress) {
    for (word, x) in [("THE", 13), ("END", 71)] {
        let word = Text::new(word).font(&fonts::BOLD).color(Paper);
        canvas.text(word.align(Align::Top), (x, 14));
    }
    let stars = progress.stars();
    canvas.sprite(Icon::Star.sprite().color(Paper), (3, 35));
    canvas.text(
        small(text!("{stars}/{}", Progress::MOST_STARS)).color(Paper),
        (10, 35),
    );
    canvas.text(
        small(text!("{} SHOTS", progress.shots()))
            .color(Paper)
            .align(Align::TopRight),
        (WIDTH - 4, 35),
    );
    let farewell = match stars {
        Progress::MOST_STARS => "EVERY STAR. BRAVO!",
        _ => "ROOM FOR MORE STARS",
    };
    in_bar(canvas, Text::new(farewell), Align::Top);
}
