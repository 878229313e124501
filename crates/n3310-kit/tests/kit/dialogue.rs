use n3310_core::graphics::prelude::*;
use n3310_core::input::{Key, Keys};
use n3310_core::sound::Pitch;
use n3310_core::{Phone, Random};
use n3310_kit::prelude::*;

use crate::{ink, phone_at, tap};

const INSIDE: Rect = Rect::new(3, 28, 78, 16);

fn letters(draw: impl FnOnce(&mut Canvas)) -> Vec<Point> {
    let mut pixels = ink(draw);
    pixels.retain(|&pixel| INSIDE.contains(pixel));
    pixels
}

fn set(page: &str) -> Vec<Point> {
    letters(|canvas| canvas.text(Text::new(page).font(&fonts::SMALL), INSIDE.top_left()))
}

/// Each page, hurried with one press and turned with another.
fn pages(text: &'static str) -> Vec<Vec<Point>> {
    let (mut phone, mut dialogue, mut pages) = (phone_at(120), Dialogue::new(text), Vec::new());
    while dialogue.is_open() {
        tap(&mut phone, Key::Five, |phone| dialogue.update(phone));
        pages.push(letters(|canvas| dialogue.draw(canvas)));
        tap(&mut phone, Key::Five, |phone| dialogue.update(phone));
    }
    pages
}

#[test]
fn a_full_box_or_an_empty_line_ends_a_page() {
    let expected = ["One\ntwo\nthree", "four", "Five"].map(set);
    assert_eq!(pages("One\ntwo\nthree\nfour\n\nFive"), expected);
    assert_eq!(
        pages("\r\nOne\r\ntwo\r\nthree\r\nfour\r\n \r\n\r\nFive\r\n"),
        expected
    );
    assert!(pages(" \n").is_empty());
}

#[test]
fn a_word_is_typed_on_the_line_where_it_will_end() {
    let (mut phone, mut dialogue) = (
        phone_at(60),
        Dialogue::new("It is rather extraordinarily so"),
    );
    let (whole, mut shown) = (set("It is rather\nextraordinarily so"), Vec::new());
    let mut growths = 0;
    for _ in 0..60 {
        dialogue.update(&mut phone);
        let now = letters(|canvas| dialogue.draw(canvas));
        assert!(now.iter().all(|pixel| whole.contains(pixel)));
        growths += usize::from(now.len() > shown.len());
        shown = now;
    }
    assert_eq!(
        (shown, growths),
        (whole, "Itisratherextraordinarilyso".len())
    );
}

#[test]
fn a_character_of_several_bytes_takes_the_time_of_any_other() {
    let (mut phone, mut dialogue) = (phone_at(40), Dialogue::new("é日🙂a"));
    for typed in ["é", "é日", "é日🙂", "é日🙂a"] {
        dialogue.update(&mut phone);
        assert_eq!(letters(|canvas| dialogue.draw(canvas)), set(typed));
    }
}

#[test]
fn any_text_in_any_box_comes_to_an_end() {
    let mut random = Random::new(1);
    for _ in 0..200 {
        let parts = [
            "a", "W", " ", "-", "\n", "\r\n", "\r", "\t", "é", "🙂", "\u{a0}",
        ];
        let text: String = (0..30).map(|_| *random.pick(&parts).unwrap()).collect();
        let area = Rect::new(0, 0, random.range(0..84), random.range(0..48));
        let (mut phone, mut dialogue) = (
            Phone::for_test(),
            Dialogue::new(text.clone().leak()).within(area),
        );
        for _ in 0..60 {
            tap(&mut phone, Key::Five, |phone| dialogue.update(phone));
            dialogue.draw(&mut Canvas::new());
        }
        assert!(!dialogue.is_open(), "{text:?} in {area:?}");
    }
}

#[test]
fn the_speaker_chatters_and_moves_only_while_it_types() {
    static MOUTH: Sprite = sprite![".|#"];
    let mut phone = Phone::for_test();
    let mut dialogue = Dialogue::new("Hello there")
        .portrait(&MOUTH)
        .voice(Pitch::A5);
    let frames = [(); 20].map(|()| {
        phone.next_frame(Keys::NONE);
        dialogue.update(&mut phone);
        let is_open = ink(|canvas| dialogue.draw(canvas)).contains(&Point::new(2, 36));
        (phone.sound().effect().is_some(), is_open)
    });
    assert!(frames[..10].contains(&(true, true)));
    assert_eq!(frames[10..], [(false, false); 10]);
}
