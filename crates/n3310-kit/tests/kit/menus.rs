use n3310_core::Phone;
use n3310_core::graphics::prelude::*;
use n3310_core::input::Key::{self, Clear, Down, Eight, Five, Star, Two};
use n3310_core::input::Keys;
use n3310_core::phone::Backlight;
use n3310_core::sound::{Note, Pitch};
use n3310_kit::prelude::*;

use crate::{ink, tap};

const LETTERS: Menu<char> = Menu::new(&[('a', "A"), ('b', "B"), ('c', "C"), ('d', "D")]);

fn choose(mut menu: Menu<char>, keys: &[Key]) -> Option<char> {
    let mut phone = Phone::for_test();
    let mut chosen = keys
        .iter()
        .map(|&key| tap(&mut phone, key, |phone| menu.update(phone)));
    chosen.find_map(|choice| choice)
}

#[test]
fn the_selection_goes_round_the_ends() {
    assert_eq!(choose(LETTERS, &[Two, Five]), Some('d'));
    assert_eq!(
        choose(LETTERS, &[Down, Down, Key::Up, Key::Menu]),
        Some('b')
    );
    assert_eq!(choose(LETTERS.starting_at(99), &[Eight, Five]), Some('a'));
}

#[test]
fn going_back_does_something_only_if_asked_for() {
    assert_eq!(choose(LETTERS, &[Star, Clear]), None);
    assert_eq!(choose(LETTERS.back('z'), &[Clear]), Some('z'));
}

#[test]
fn an_empty_menu_gives_and_shows_nothing() {
    assert_eq!(choose(Menu::new(&[]), &[Two, Eight, Five]), None);
    assert_eq!(ink(|canvas| Menu::<char>::new(&[]).draw(canvas)), []);
}

#[test]
fn a_long_menu_scrolls_and_ignores_the_camera() {
    let mut canvas = Canvas::new();
    let menu = LETTERS
        .font(&fonts::SMALL)
        .within(Rect::new(0, 0, 14, 14))
        .starting_at(3);
    canvas.set_camera((100, 7));
    menu.draw_with(&mut canvas, |canvas, _, right| canvas.pixel(right, Ink));
    assert_eq!(canvas.camera(), Point::new(100, 7));
    canvas.set_camera((0, 0));
    assert_picture!(
        canvas,
        [
            "............#.",
            "...##.......#.",
            "..#.........#.",
            "..#....#....#.",
            "..#.........#.",
            "...##.......#.",
            "............#.",
            "##########.###",
            "##..######.###",
            "##.#.#####.###",
            "##.#.##.##.###",
            "##.#.#####.###",
            "##..######.###",
            "##########.###",
        ]
    );
}

struct Paused {
    phone: Phone,
    saved: SavedGame<u32>,
    menu: PauseMenu,
}

impl Paused {
    /// Opens the menu in a game that has saved 7.
    fn new() -> Self {
        let mut phone = Phone::for_test();
        let mut saved = SavedGame::load(&mut phone);
        saved.progress = 7;
        saved.save(&mut phone);
        phone.sound().loop_music(Note::new(Pitch::A5, 100));
        let mut paused = Self {
            phone,
            saved,
            menu: PauseMenu::new(),
        };
        assert_eq!(paused.press(&[Star]), Pause::Paused);
        paused
    }

    fn press(&mut self, keys: &[Key]) -> Pause {
        keys.iter().fold(Pause::Paused, |_, &key| {
            tap(&mut self.phone, key, |phone| {
                self.menu.update(phone, &mut self.saved)
            })
        })
    }

    fn is_shown(&self) -> bool {
        !ink(|canvas| self.menu.draw(canvas, &self.saved)).is_empty()
    }
}

#[test]
fn pausing_holds_the_music_and_the_game_never_sees_the_key_that_resumes() {
    for resume in [Five, Star] {
        let mut game = Paused::new();
        assert!(game.phone.sound().is_paused() && game.is_shown());
        assert_eq!(game.press(&[resume]), Pause::Paused);
        assert!(!game.phone.sound().is_paused() && !game.is_shown());
        assert_eq!(game.press(&[Five]), Pause::Playing);
    }
}

#[test]
fn the_pause_menu_restarts_and_quits() {
    assert_eq!(Paused::new().press(&[Eight, Five]), Pause::Restart);
    assert_eq!(Paused::new().press(&[Two, Five]), Pause::Quit);
}

#[test]
fn settings_take_effect_at_once_and_again_on_loading() {
    let mut game = Paused::new();
    let _ = game.press(&[Eight, Eight, Five, Five, Eight, Five]);
    for _ in 0..2 {
        assert!(game.phone.sound().is_muted());
        assert_eq!(
            game.phone.next_frame(Keys::NONE).backlight(),
            Backlight::Off
        );
        game.phone.sound().set_muted(false);
        game.phone.set_backlight(Backlight::On);
        assert_eq!(SavedGame::<u32>::load(&mut game.phone).progress, 7);
    }
}

#[test]
fn erasing_asks_first_and_keeps_the_settings() {
    let mut game = Paused::new();
    let mute_then_erase = [Eight, Eight, Five, Five, Eight, Eight, Five];
    let _ = game.press(&mute_then_erase);
    assert_eq!(game.press(&[Five, Five, Five, Five, Star]), Pause::Paused);
    assert_eq!(SavedGame::<u32>::load(&mut game.phone).progress, 7);

    assert_eq!(game.press(&[Five, Eight, Five]), Pause::Quit);
    assert_eq!(game.saved.progress, 0);
    assert_eq!(SavedGame::<u32>::load(&mut game.phone).progress, 0);
    assert!(game.phone.sound().is_muted());
}
