use super::*;
use core::time::Duration;
use fastrand::Rng;
use n3310_emulator::Pcd8544;

impl Bus for Pcd8544 {
    fn write(&mut self, mode: LcdMode, bytes: &[u8]) {
        for &byte in bytes {
            self.receive(byte, mode == LcdMode::Data);
        }
        assert_eq!(self.take_violations(), [""; 0]);
    }
}

fn controller(is_clone: bool) -> Pcd8544 {
    let mut controller = Pcd8544::new(is_clone, Duration::ZERO);
    controller.set_reset(true, Duration::ZERO);
    controller.set_reset(false, Duration::from_micros(1));
    controller
}

fn noise(random: &mut Rng) -> Picture {
    let mut picture = Picture::BLANK;
    random.fill(picture.banks.as_flattened_mut());
    picture
}

#[test]
fn any_run_of_changes_shows_exactly_on_both_controllers() {
    let mut random = Rng::with_seed(3);
    for is_clone in [false, true] {
        let mut controller = controller(is_clone);
        let mut lcd = Lcd::new(Panel::new(63, is_clone));
        let mut picture = noise(&mut random);
        for frame in 0..500 {
            for _ in 0..random.usize(..12) {
                picture.banks[random.usize(..6)][random.usize(..84)] = random.u8(..);
            }
            lcd.show(&mut controller, &picture, frame * 16_667);
            assert_eq!(controller.picture(), picture);
        }
    }
}

#[test]
fn an_unchanged_picture_sends_nothing_and_one_pixel_six_bytes() {
    let (mut controller, mut lcd) = (controller(false), Lcd::new(Panel::DEFAULT));
    let mut picture = Picture::BLANK;
    lcd.show(&mut controller, &picture, 0);
    let before = controller.bytes_received();
    lcd.show(&mut controller, &picture, 1);
    assert_eq!(controller.bytes_received(), before);
    picture.banks[5][83] = 1;
    lcd.show(&mut controller, &picture, 2);
    assert_eq!(controller.bytes_received(), before + 6);
}

#[test]
fn powering_down_zeroes_the_ram_first_and_the_next_picture_wakes_it() {
    let (mut controller, mut lcd) = (controller(false), Lcd::new(Panel::DEFAULT));
    let picture = noise(&mut Rng::with_seed(4));
    lcd.show(&mut controller, &picture, 0);
    lcd.power_down(&mut controller);
    assert!(!controller.is_on());
    lcd.show(&mut controller, &picture, 1);
    assert_eq!(controller.picture(), picture);
}

#[test]
fn no_contrast_overdrives_a_cold_panel() {
    for contrast in 0..=u8::MAX {
        let mut controller = controller(false);
        Lcd::new(Panel::new(contrast, false)).show(&mut controller, &Picture::BLANK, 0);
        assert!(controller.is_on());
    }
}
