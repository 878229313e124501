use crate::reference::{At, colored, dithered, in_halo, text_pixels};
use crate::stage::{COLORS, Stage, stages};
use n3310_core::graphics::{FontMetrics, Format, Glyph, Layout, prelude::*};
use std::collections::BTreeSet;

fn words(stage: &mut Stage) -> String {
    let characters = ['a', 'b', 'c', 'W', 'g', '1', 'é', '語', ' ', ' ', '-', '\n'];
    (0..stage.rng.usize(..40))
        .map(|_| stage.pick(&characters))
        .collect()
}

fn check(stage: &mut Stage, font: &Font) {
    let (words, at, align) = (words(stage), stage.point(), stage.align());
    let wrap = if stage.rng.bool() {
        stage.length()
    } else {
        i32::MAX
    };
    let is_plain = stage.rng.u8(..3) == 0;
    let (align, wrap) = if is_plain {
        (Align::TopLeft, i32::MAX)
    } else {
        (align, wrap)
    };
    let lines: Vec<&str> = font.lines(&words, wrap).collect();
    let mut letters = BTreeSet::new();
    text_pixels(font, &lines, align, at, |pixel| _ = letters.insert(pixel));
    let inside = |at: At| letters.contains(&at);
    let text = Text::new(&words).font(font);
    let text = if is_plain {
        text
    } else {
        text.align(align).wrap(wrap)
    };
    let what = (&words, at, align, wrap, font.layout());

    let (color, outline, shade) = (stage.pick(&COLORS), stage.pick(&COLORS), stage.shade());
    let shade = stage.pick(&[shade, Shade::SOLID]);
    match stage.rng.u8(..4) {
        0 | 1 => stage.check(
            what,
            |canvas| canvas.text(text, at),
            |pixel| pixel.before || inside(pixel.world),
        ),
        2 => stage.check(
            what,
            |canvas| canvas.fill(text.at(at), shade.opaque()),
            |pixel| {
                if inside(pixel.world) {
                    dithered(shade, pixel.screen)
                } else {
                    pixel.before
                }
            },
        ),
        _ => stage.check(
            what,
            |canvas| canvas.text(text.color(color).outline(outline).opacity(shade), at),
            |pixel| match dithered(shade, pixel.screen) {
                true if inside(pixel.world) => colored(color, pixel.before),
                true if in_halo(inside, pixel.world) => colored(outline, pixel.before),
                _ => pixel.before,
            },
        ),
    }
}

#[test]
fn the_built_in_fonts() {
    for mut stage in stages(120) {
        let font = stage.pick(&[&fonts::SMALL, &fonts::MEDIUM, &fonts::BOLD]);
        check(&mut stage, font);
    }
}

#[test]
fn ascii_lines_in_the_usual_font() {
    for mut stage in stages(200) {
        let letters = (0..stage.rng.usize(..20)).map(|_| stage.rng.char(' '..='\u{80}'));
        let words: String = letters.collect();
        let at = Point::new(stage.rng.i32(-4..84), stage.rng.i32(-4..48));
        let mut ink = BTreeSet::new();
        text_pixels(&fonts::MEDIUM, &[&words], Align::TopLeft, at, |pixel| {
            _ = ink.insert(pixel)
        });
        stage.check(
            (&words, at),
            |canvas| canvas.text(&words, at),
            |pixel| pixel.before || ink.contains(&pixel.world),
        );
    }
}

#[test]
fn tall_fonts_whose_glyphs_overhang() {
    for mut stage in stages(120) {
        let layout = Layout::new(Format::Mono, 40, stage.pick(&[3, 8, 13, 32, 45]), 1);
        let words = stage.image(layout);
        let glyphs = ['a', 'b', 'c', 'g', '語'].map(|character| {
            let rng = &mut stage.rng;
            Glyph::new(
                character,
                rng.u32(..20),
                rng.u8(..20),
                rng.i8(-9..4),
                rng.u8(..14),
            )
        });
        let metrics = FontMetrics {
            baseline: stage.rng.i16(0..12),
            line_height: stage.rng.u16(..20),
            top: stage.rng.i16(0..20),
            fallback: stage.pick(&['b', '?']),
        };
        check(
            &mut stage,
            &Font::from_packed(layout, &words, &glyphs, metrics),
        );
    }
}

#[test]
fn wrapping_loses_only_spaces_and_overflows_only_for_one_glyph() {
    for mut stage in stages(300) {
        let (words, width) = (words(&mut stage), stage.length());
        let lines: Vec<&str> = fonts::MEDIUM.lines(&words, width).collect();
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert_eq!(letters(&lines.concat()), letters(&words));
        for line in lines {
            assert!(
                fonts::MEDIUM.width(line) <= width || line.chars().count() <= 1,
                "{line:?} in {width}"
            );
        }
    }
}

#[test]
fn lines_break_at_spaces_hyphens_and_line_ends() {
    let lines = |text| fonts::SMALL.lines(text, 23).collect::<Vec<_>>();
    assert_eq!(lines("abc de  fgh"), ["abc de", "fgh"]);
    assert_eq!(lines("abc-defg"), ["abc-", "defg"]);
    assert_eq!(lines("abc -12345"), ["abc", "-12345"]);
    assert_eq!(lines("abcdefgh"), ["abcdef", "gh"]);
    assert_eq!(lines("a\r\n\r\n b\n"), ["a", "", " b"]);
    assert_eq!(lines("abcdef \n\nb"), ["abcdef", "", "b"]);
    assert_eq!(lines("abcdef \u{c}"), ["abcdef"]);
    assert_eq!(
        fonts::MEDIUM.lines("ab c\u{a0}d", 20).collect::<Vec<_>>(),
        ["ab", "c\u{a0}d"]
    );
}

#[test]
fn the_size_of_text_is_that_of_its_ink() {
    let text = Text::new("Hi\ngo!").font(&fonts::SMALL);
    assert_eq!(text.size(), Size::new(9, 12));
    let mut canvas = Canvas::new();
    canvas.text(text.align(Align::BottomRight), (8, 11));
    assert_picture! { canvas, [
        "....#.#.#",
        "....#.#..",
        "....###.#",
        "....#.#.#",
        "....#.#.#",
        ".........",
        "........#",
        ".##..#..#",
        "#.#.#.#.#",
        ".##.#.#..",
        "..#..#..#",
        "##.......",
    ] }
}

#[test]
fn formatted_text_past_the_limit_ends_in_an_ellipsis() {
    let long = "é".repeat(Text::FORMAT_LIMIT);
    let kept = format!("a{}...", &long[..Text::FORMAT_LIMIT - 4]);
    assert_eq!(text!("a{long}").size(), Text::new(&kept).size());
    let fits = &long[..Text::FORMAT_LIMIT];
    assert_eq!(text!("{fits}").size(), Text::new(fits).size());
}

#[test]
fn the_built_in_fonts_have_their_characters_and_even_digits() {
    let (ascii, latin) = (' '..='~', '\u{a0}'..='ÿ');
    let characters = |font: &Font| {
        font.glyphs()
            .iter()
            .map(Glyph::character)
            .collect::<String>()
    };
    assert_eq!(characters(&fonts::SMALL), ascii.clone().collect::<String>());
    for font in [&fonts::MEDIUM, &fonts::BOLD] {
        assert_eq!(
            characters(font),
            ascii.clone().chain(latin.clone()).collect::<String>()
        );
    }
    for font in [&fonts::SMALL, &fonts::MEDIUM, &fonts::BOLD] {
        let advances: BTreeSet<i32> = ('0'..='9')
            .map(|digit| font.glyph(digit).unwrap().advance())
            .collect();
        assert_eq!(advances.len(), 1);
    }
}

#[test]
fn formatted_text_can_be_kept_in_a_variable() {
    let lives = 4;
    let label = text!("x{}", lives - 1);
    assert_eq!(label.size(), Text::new("x3").size());
}

#[test]
fn windows_line_ends_draw_as_plain_ones_do() {
    let pack = |text: Text| {
        let (mut canvas, mut picture) = (Canvas::new(), n3310_core::Picture::BLANK);
        canvas.text(text, (1, 1));
        canvas.pack(&mut picture);
        picture
    };
    let (windows, plain) = (Text::new("ab\r\n\r\ncd\r"), Text::new("ab\n\ncd"));
    assert_eq!(pack(windows), pack(plain));
    assert_eq!(pack(windows.wrap(80)), pack(plain));
}
