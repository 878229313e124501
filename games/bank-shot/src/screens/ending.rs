//! The pot says thank you under fireworks, and falls asleep.

use n3310::kit::prelude::*;
use n3310::prelude::*;

use super::Title;
use crate::Screen;
use crate::art::{self, Face, Icon};
use crate::progress::Progress;
use crate::view::{BAR, in_bar, small};

const THANKS: &str = "Full! At long last, full.\n\nNobody ever went to such trouble over my dinner.\
    \n\nAnd now, a little nap.";
const FIREWORK: Burst =
    (Burst::new(16).speed(Fixed::ratio(1, 2)).life(44)).gravity(Fixed::ratio(1, 128));
const FRAMES_A_FIREWORK: u32 = 26;
const RIM: Point = Point::new(17, BAR.y - 18);

pub struct Ending {
    thanks: Dialogue,
}

impl Ending {
    pub const fn new() -> Self {
        Self {
            thanks: Dialogue::new(THANKS).within(Rect::new(33, 9, 50, 30)),
        }
    }

    pub fn update(
        &mut self,
        phone: &mut Phone,
        sparks: &mut Particles<48>,
        frames: u32,
    ) -> Option<Screen> {
        if frames.is_multiple_of(FRAMES_A_FIREWORK) {
            let random = phone.random();
            let at = (random.range(6..40), random.range(5..14));
            sparks.burst(FIREWORK, at, random);
        }
        if self.thanks.is_open() {
            self.thanks.update(phone);
        } else if phone.keypad().pressed(Key::Five) {
            phone.sound().stop_music();
            return Some(Screen::Title(Title::new()));
        }
        None
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        sparks: &Particles<48>,
        progress: &Progress,
        frames: u32,
    ) {
        canvas.fill(Rect::new(0, 0, WIDTH, HEIGHT), Ink);
        sparks.draw(canvas, Paper);
        let is_awake = self.thanks.is_open();
        let rim = RIM + (0, (frames / if is_awake { 12 } else { 50 } % 2) as i32);
        let face = if is_awake {
            Face::Happy
        } else {
            Face::Blinking
        };
        for (x, y) in [
            (-9, -2),
            (3, -2),
            (-5, -3),
            (-1, -2),
            (6, -1),
            (-3, -6),
            (1, -5),
        ] {
            canvas.sprite(art::BALL.invert().outline(Ink), rim + (x, y + 1));
        }
        canvas.sprite(art::POT.scale(2).invert().anchor(Align::Top), rim);
        canvas.sprite(
            face.sprite().scale(2).invert().anchor(Align::Top),
            rim + (0, 6),
        );
        canvas.fill(Rect::new(0, BAR.y - 1, WIDTH, 1), Shade::new(32).of(Paper));
        if is_awake {
            self.thanks.draw(canvas);
        } else {
            totals(canvas, progress);
        }
    }
}

fn totals(canvas: &mut Canvas, progress: &Progress) {
    canvas.text(
        Text::new("THE END").font(&fonts::BOLD).color(Paper),
        (38, 8),
    );
    let stars = progress.stars();
    canvas.sprite(Icon::Star.sprite().color(Paper), (40, 21));
    canvas.text(
        small(text!("{stars} of {}", Progress::MOST_STARS)).color(Paper),
        (48, 21),
    );
    canvas.sprite(Icon::Ball.sprite().color(Paper), (40, 29));
    canvas.text(
        small(text!("{} shots", progress.shots())).color(Paper),
        (48, 29),
    );
    let farewell = match stars {
        Progress::MOST_STARS => "EVERY STAR. BRAVO!",
        _ => "ROOM FOR A STAR OR TWO",
    };
    in_bar(canvas, Text::new(farewell), Align::Top);
}
