use n3310_assets::{Asset, Kind};
use n3310_core::assert_picture;
use n3310_core::graphics::{Canvas, Text};
use n3310_samples::font::{Brick, Glyph, bdf, ttf};
use n3310_samples::picture::{art, png};

use crate::folder::{Sample, file, other_encodings};

pub const GLYPHS: [Glyph<'_>; 4] = [
    ('A', &[".#.", "###", "#.#"]),
    ('I', &["#", "#", "#"]),
    ('L', &["#.", "#.", "##"]),
    ('é', &[".#", "#.", "##"]),
];
const AIL: [&str; 3] = [".#..#.#.", "###.#.#.", "#.#.#.##"];

fn write(sample: &Sample, text: &str) -> Canvas {
    let mut canvas = Canvas::new();
    canvas.text(Text::new(text).font(&sample.font()), (0, 0));
    canvas
}

#[track_caller]
fn assert_spells_ail(sample: &Sample) {
    assert_picture!(write(sample, "AIL"), [AIL[0], AIL[1], AIL[2]]);
}

fn characters(sample: &Sample) -> String {
    sample
        .font()
        .glyphs()
        .iter()
        .map(|glyph| glyph.character())
        .collect()
}

/// A strip in which `#` is drawn as `ink` and `.` as `paper`.
fn strip(ink: &str, paper: &str) -> Sample {
    let rows = [
        ".#....#..#..",
        "###...#..#..",
        "#.#...#..##.",
        "............",
    ];
    let rows = rows.map(|row| row.replace('#', "!").replace('.', paper).replace('!', ink));
    file("font.png", png(&art(&rows.each_ref().map(String::as_str)))).with("cell", "4x4")
}

#[test]
fn a_pixel_font_comes_out_as_drawn_even_from_rounded_coordinates() {
    for drawn_at in [5, 7, 8, 16] {
        let font = file("pixel.ttf", ttf(drawn_at as f32, Brick::Square, &GLYPHS));
        assert!(matches!(font.import().leak(), Asset::Font { size, .. } if size == drawn_at));
        assert_spells_ail(&font);
    }
}

#[test]
fn a_pixel_font_can_be_doubled() {
    let font = file("pixel.ttf", ttf(8.0, Brick::Square, &GLYPHS)).with("size", "16");
    assert_picture!(
        write(&font, "L"),
        ["##..", "##..", "##..", "##..", "####", "####"]
    );
}

#[test]
fn a_font_whose_em_is_no_whole_number_of_pixels_is_told_its_size() {
    let font = file("pixel.ttf", ttf(6.5, Brick::Square, &GLYPHS));
    assert!(font.remarks().contains("`size` 6.5"), "{}", font.remarks());
    assert_spells_ail(&font.with("size", "6.5"));
}

#[test]
fn a_fractional_size_is_suggested_when_no_whole_one_fits() {
    let staircase = ('Z', &["#.#.#.#.#.#.#.#.#"][..]);
    let glyphs = [GLYPHS[0], GLYPHS[1], GLYPHS[2], staircase];
    let font = file("pixel.ttf", ttf(40.5, Brick::Square, &glyphs)).with("chars", "AIL");
    font.is_refused(&["set `size` to 40.5"]);
    assert_spells_ail(&font.with("size", "40.5"));
}

#[test]
fn a_pixel_font_that_stands_off_the_grid_is_told_its_size_and_comes_out_exact() {
    let others = ('a'..='j').map(|letter| (letter, GLYPHS[0].1));
    let glyphs = Vec::from_iter(GLYPHS[..3].iter().copied().chain(others));
    for shift in [30, 50] {
        let font = file("pixel.ttf", ttf(10.0, Brick::Shifted(shift), &glyphs));
        assert!(font.remarks().contains("`size` 10 "), "{}", font.remarks());
        assert_spells_ail(&font.with("size", "10"));
    }
}

#[test]
fn a_font_with_an_empty_table_of_outlines_is_not_called_damaged() {
    let bytes = ttf(8.0, Brick::Square, &[]);
    file("bitmap.otb", bytes).is_refused(&["no outlines", "BDF"]);
}

#[test]
fn a_bdf_may_lack_its_last_line_but_no_glyph() {
    let text = bdf(8, &GLYPHS).replace("ENDFONT\n", "");
    assert_spells_ail(&file("font.bdf", &text));
    for cut in ["STARTCHAR", "ENDCHAR"] {
        file("font.bdf", &text[..text.rfind(cut).unwrap()]).is_refused(&["without ENDFONT"]);
    }
}

#[test]
fn an_outline_font_needs_a_size_and_loses_no_thin_stroke() {
    let font = file("round.ttf", ttf(16.0, Brick::Round, &GLYPHS));
    font.is_refused(&["round.ttf", "outline font", "`size`"]);
    let small = font.with("size", "9").font();
    assert!(small.glyphs().iter().all(|glyph| glyph.width() > 0));
}

#[test]
fn fonts_give_ascii_unless_asked_and_name_what_they_lack() {
    for bytes in [ttf(8.0, Brick::Square, &GLYPHS), bdf(8, &GLYPHS).into()] {
        let font = || file("font", &bytes);
        assert_eq!(characters(&font()), "AIL");
        assert_eq!(characters(&font().with("chars", "éA")), "Aé");
        font()
            .with("chars", "A..Bß")
            .is_refused(&["'B' (U+0042), 'ß' (U+00DF)"]);
    }
}

#[test]
fn bdf_is_read_in_any_encoding_and_with_comments_anywhere() {
    let text = bdf(8, &GLYPHS).replace("BITMAP\n", "COMMENT © us\nBITMAP\n");
    for bytes in other_encodings(&text) {
        assert_spells_ail(&file("FONT.BDF", bytes));
    }
}

#[test]
fn a_bdf_glyph_keeps_its_place_against_the_baseline() {
    let text = bdf(8, &GLYPHS).replace("BBX 1 3 0 0", "BBX 1 3 1 -1");
    assert_picture!(
        write(&file("font.bdf", text), "LI"),
        ["#....", "#...#", "##..#", "....#"]
    );
}

#[test]
fn a_legacy_bdf_does_not_pass_its_letters_off_as_latin() {
    let text = bdf(8, &GLYPHS).replace("ENDPROP", "CHARSET_REGISTRY \"KOI8\"\nENDPROP");
    file("koi.bdf", text)
        .with("chars", "é")
        .is_refused(&["has no 'é'"]);
}

#[test]
fn a_bad_bdf_line_is_named() {
    let text = bdf(8, &GLYPHS).replace("BBX 3 3 0 0", "BBX 3 three");
    file("font.bdf", text).is_refused(&["font.bdf, line 9", "BBX 3 three"]);
}

#[test]
fn an_image_font_is_trimmed_in_light_or_dark_ink() {
    for (ink, paper) in [("#", "."), (".", "#"), ("#", " "), (".", " ")] {
        assert_spells_ail(&strip(ink, paper).with("chars", "AIL"));
    }
}

#[test]
fn an_outline_around_an_image_font_is_not_its_ink() {
    let rows = [" #  ### ", "#.# #.##", "#.# #..#", " #  ####"];
    let font = || {
        file("font.png", png(&art(&rows)))
            .with("cell", "4x4")
            .with("chars", "IL")
    };
    assert_picture!(write(&font(), "IL"), ["#.#.", "#.##"]);
    assert_picture!(
        write(&font().with("invert", "true"), "I"),
        [".#.", "#.#", "#.#", ".#."]
    );
}

#[test]
fn a_monospaced_image_font_keeps_its_cells() {
    let font = strip("#", ".")
        .with("chars", "AIL")
        .with("monospace", "true");
    assert_picture!(write(&font, "IL"), ["..#..#.", "..#..#.", "..#..##"]);
}

#[test]
fn an_image_font_may_be_ruled_into_boxes() {
    let rows = [
        "mmmmmmmmmm",
        "m.#.m#m#.m",
        "m###m#m#.m",
        "m#.#m#m##m",
        "mmmmmmmmmm",
    ];
    assert_spells_ail(&file("font.png", png(&art(&rows))).with("chars", "AIL"));
}

#[test]
fn an_image_font_in_ascii_order_needs_no_characters() {
    let row = format!("..{}", "#.".repeat(94));
    let font = file("font.png", png(&art(&[&row]))).with("cell", "2x1");
    assert_eq!(characters(&font), String::from_iter(' '..='~'));
}

#[test]
fn an_image_font_is_not_guessed_at() {
    strip("#", ".").is_refused(&["3 characters", "`chars`"]);
    strip("#", ".")
        .with("chars", "A..Z")
        .is_refused(&["names 26", "only 3"]);
    file("font.png", png(&art(&AIL)))
        .taken_for(Kind::Font)
        .is_refused(&["`cell`"]);
}

#[test]
fn a_character_whose_cell_is_empty_is_reported() {
    let font = file("font.png", png(&art(&["#...#."])))
        .with("cell", "2x1")
        .with("chars", "A..C");
    assert!(font.remarks().contains("lacks \"B\""));
}
