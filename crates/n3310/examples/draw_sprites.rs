//! One sprite under each option, and a grey one.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Sprites);

static DUCK: Sprite = sprite! {
    "    ###  |         ",
    "   #...# |    ###  ",
    "   #.#.##|   #...# ",
    "#  #...# |## #.#.##",
    "####..#  |#.##...# ",
    "#......# |#......# ",
    " #.....# | #.....# ",
    "  #####  |  #####  ",
};

static BALL: Sprite = sprite! {
    "  3345  ",
    " 211246 ",
    "31..1357",
    "31..2457",
    "4212356#",
    "543456##",
    " 6567## ",
    "  7###  ",
};

struct Sprites {
    frames: u32,
}

impl Game for Sprites {
    const CONFIG: Config = Config::new("Sprites");

    fn setup(_phone: &mut Phone) -> Self {
        Sprites { frames: 0 }
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        self.frames += 1;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let duck = DUCK.frame(self.frames / 15);
        canvas.sprite(duck, (1, 2));
        canvas.sprite(duck.flip_x(), (13, 2));
        canvas.sprite(duck.flip_y(), (25, 2));
        canvas.sprite(duck.turn(1), (37, 2));
        canvas.sprite(duck.window(Rect::new(3, 0, 6, 5)), (49, 2));
        canvas.sprite(duck.opacity(Shade::new(40)), (59, 2));
        canvas.sprite(duck.outline_only(Ink), (72, 2));

        canvas.fill(Rect::new(0, 14, 42, 20), Shade::new(16));
        canvas.sprite(duck, (2, 20));
        canvas.sprite(duck.invert(), (16, 20));
        canvas.sprite(duck.outline(Paper), (30, 20));
        canvas.sprite(duck.scale(2), (45, 16));
        canvas.sprite(BALL.scale(2).anchor(Align::Right), (82, 24));

        canvas.sprite(duck.repeat(81, 8), (1, 38));
        Ok(())
    }
}
