//! Text: formatted, aligned, wrapped, outlined and painted.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Words);

const STORY: &str = "Long text wraps at spaces, and may be centred.";

struct Words {
    score: u32,
}

impl Game for Words {
    const CONFIG: Config = Config::new("Text");

    fn setup(_phone: &mut Phone) -> Self {
        Words { score: 0 }
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        self.score += 42;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        canvas.text("Café", (1, 1));
        let score = text!("{:05}", self.score);
        canvas.text(score.align(Align::TopRight), (82, 1));

        let story = Text::new(STORY).font(&fonts::SMALL).wrap(80);
        canvas.text(story.align(Align::Center), (42, 21));

        let bold = |words| Text::new(words).font(&fonts::BOLD).align(Align::Top);
        canvas.fill(Rect::new(0, 33, 42, 15), Ink);
        canvas.text(bold("Menu").color(Paper), (21, 37));
        canvas.fill(Rect::new(42, 33, 42, 15), Shade::new(32));
        canvas.text(bold("Play").outline(Paper), (63, 37));
        Ok(())
    }
}
