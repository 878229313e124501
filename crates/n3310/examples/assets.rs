//! One file of each kind, dropped in as it is: walk the mole with 2, 4, 6 and 8, and gather gems.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::map::{Object, ObjectShape};
use n3310::prelude::*;

n3310::main!(Burrow);

static MOLE: Sprite = include_sprite!("examples/assets/mole.png", frame = "6x5");
static DIGITS: Font = include_font!("examples/assets/digits.png", cell = "5x5", chars = "0..9");
static GEM: Tune = include_sound!("examples/assets/gem.wav");
static THEME: Tune = include_sound!("examples/assets/burrow.rtttl");
static CAVE: Map = include_map!("examples/assets/cave.tmx");

struct Burrow {
    mole: Rect,
    steps: u32,
    /// A bit for each object's id.
    gathered: u32,
    score: i32,
}

impl Burrow {
    fn gems(&self) -> impl Iterator<Item = &'static Object> + use<> {
        let gathered = self.gathered;
        CAVE.objects()
            .iter()
            .filter(move |gem| gem.class == "gem" && gathered & 1 << gem.id == 0)
    }

    fn walk(&mut self, step: (i32, i32)) {
        let moved = self.mole.moved(step);
        let corners = [
            Align::TopLeft,
            Align::TopRight,
            Align::BottomLeft,
            Align::BottomRight,
        ];
        if step != (0, 0)
            && !corners
                .iter()
                .any(|&corner| CAVE.flag_at(moved.point(corner), "solid"))
        {
            self.mole = moved;
            self.steps += 1;
        }
    }
}

impl Game for Burrow {
    const CONFIG: Config = Config::new("Assets").fps(30);

    fn setup(phone: &mut Phone) -> Self {
        phone.sound().loop_music(&THEME);
        let start = CAVE.object("start").expect("the cave has a start");
        Self {
            mole: Rect::at(start.bounds.top_left(), MOLE.size()),
            steps: 0,
            gathered: 0,
            score: 0,
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        self.walk((phone.keypad().axis(Key::Four, Key::Six), 0));
        self.walk((0, phone.keypad().axis(Key::Two, Key::Eight)));
        if let Some(gem) = self.gems().find(|gem| gem.bounds.overlaps(self.mole)) {
            self.gathered |= 1 << gem.id;
            self.score += gem.properties.int("points").unwrap_or(0);
            phone.sound().play(&GEM);
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.set_camera((
            (self.mole.x - WIDTH / 2).clamp(0, CAVE.size().width - WIDTH),
            (self.mole.y - HEIGHT / 2).clamp(0, CAVE.size().height - HEIGHT),
        ));
        canvas.map(&CAVE, (0, 0));
        for gem in self.gems() {
            if let ObjectShape::Tile(tile) = gem.shape {
                canvas.map_tile(&CAVE, tile, gem.bounds.top_left());
            }
        }
        canvas.sprite(MOLE.frame(self.steps / 4), self.mole.top_left());

        canvas.set_camera((0, 0));
        canvas.fill(Rect::new(0, 0, 16, 7), Paper);
        canvas.text(text!("{:03}", self.score).font(&DIGITS), (1, 1));
        Ok(())
    }
}
