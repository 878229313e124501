// The phone has no heap: use `core::` for `std::`, arrays for `Vec`, and `text!` for `format!`.
#![no_std]
use n3310::prelude::*;

static HERO: Sprite = include_sprite!("assets/hero.png", frame = "8x8");
static COIN: Sprite = sprite![" ## ", "#..#", "#..#", " ## "];
static CHIME: Tune = include_sound!("assets/chime.rtttl");

pub struct MyGame {
    pub hero: Point,
    pub coin: Point,
    pub score: u32,
    pub best: u32,
}

impl Game for MyGame {
    // Saves are filed under the id, so it should never change.
    const CONFIG: Config = Config::new(GAME_TITLE).id("GAME_ID").fps(30);

    fn setup(phone: &mut Phone) -> Self {
        MyGame {
            hero: Point::new(20, 24),
            coin: Point::new(60, 26),
            score: 0,
            best: phone.load().unwrap_or(0),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        let keypad = phone.keypad();
        if keypad.pressed(Key::Five) {
            self.hero = anywhere(phone);
            phone.sound().slide(Pitch::C5, Pitch::C7, 150);
        } else if keypad.any_pressed() {
            phone.sound().beep(Pitch::A5, 40);
        }
        self.hero += keypad.direction();
        self.hero = Point::new(self.hero.x.clamp(0, 76), self.hero.y.clamp(9, 40));

        if Rect::at(self.hero, HERO.size()).overlaps(Rect::at(self.coin, COIN.size())) {
            self.coin = anywhere(phone);
            self.score += 1;
            self.best = self.best.max(self.score);
            phone.save(&self.best);
            phone.sound().play(&CHIME);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.text(text!("{}", self.score), (0, 0));
        canvas.text(text!("Best {}", self.best).align(Align::TopRight), (83, 0));
        canvas.sprite(COIN, self.coin);
        let step = (self.hero.x + self.hero.y) / 4;
        canvas.sprite(HERO.frame(step as u32), self.hero);
        Ok(())
    }
}

fn anywhere(phone: &mut Phone) -> Point {
    Point::new(phone.random().range(0..=76), phone.random().range(9..=40))
}
