//! Every character of the built-in fonts, a page a second.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::prelude::*;

n3310::main!(Specimen);

const FPS: u32 = 30;

/// A font, and how many of its characters fit a page.
const FONTS: [(&Font, usize); 3] = [
    (&fonts::SMALL, 95),
    (&fonts::MEDIUM, 64),
    (&fonts::BOLD, 48),
];

struct Specimen {
    frames: u32,
}

impl Game for Specimen {
    const CONFIG: Config = Config::new("Fonts").fps(FPS);

    fn setup(_phone: &mut Phone) -> Self {
        Specimen { frames: 0 }
    }

    fn update(&mut self, _phone: &mut Phone) -> Result {
        self.frames += 1;
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        let pages = FONTS
            .iter()
            .flat_map(|&(font, count)| font.glyphs().chunks(count).map(move |page| (font, page)));
        let seconds = (self.frames / FPS) as usize;
        let (font, page) = pages.cycle().nth(seconds).expect("the pages never end");

        let mut pen = Point::new(1, 1);
        for glyph in page {
            if pen.x + glyph.width() >= WIDTH {
                pen = Point::new(1, pen.y + i32::from(font.metrics().line_height));
            }
            canvas.text(text!("{}", glyph.character()).font(font), pen);
            pen.x += glyph.advance();
        }
        Ok(())
    }
}
