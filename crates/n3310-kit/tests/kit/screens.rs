use n3310_core::graphics::prelude::*;
use n3310_kit::prelude::*;

use crate::{ink, phone_at};

const ALL_PIXELS: usize = 84 * 48;

fn hidden(screens: &Screens<char>) -> usize {
    ink(|canvas| {
        canvas.set_camera((500, 500));
        screens.draw_transition(canvas);
    })
    .len()
}

#[test]
fn the_screen_changes_when_all_of_it_is_hidden() {
    let (phone, mut screens) = (phone_at(10), Screens::new('a'));
    screens.go('b', Transition::BLACKOUT);
    let frames = [(); 4].map(|()| {
        let running = screens.update(&phone).copied();
        (
            running,
            *screens.current(),
            screens.just_entered(),
            hidden(&screens),
        )
    });
    let expected = [
        (None, 'a', false, ALL_PIXELS / 2),
        (Some('b'), 'b', true, ALL_PIXELS),
        (Some('b'), 'b', false, ALL_PIXELS / 2),
        (Some('b'), 'b', false, 0),
    ];
    assert_eq!((frames, screens.frames()), (expected, 2));
}

#[test]
fn transitions_take_their_time_at_any_frame_rate() {
    for fps in [10, 30, 60, 120] {
        let (phone, mut screens) = (phone_at(fps), Screens::new('a'));
        screens.go('b', Transition::WIPE.millis(1000));
        let (mut frames, mut before) = (1, 0);
        while screens.update(&phone).is_none() {
            assert!(hidden(&screens) >= before);
            (frames, before) = (frames + 1, hidden(&screens));
        }
        assert_eq!((frames, hidden(&screens)), (fps / 2, ALL_PIXELS));
    }
}

#[test]
fn a_fade_ends_on_paper() {
    let (phone, mut screens) = (phone_at(5), Screens::new('a'));
    screens.go('b', Transition::FADE);
    screens.update(&phone);
    let left = ink(|canvas| {
        canvas.overlay(Ink);
        screens.draw_transition(canvas);
    });
    assert_eq!(left, []);
}

#[test]
fn a_cut_is_at_once_even_in_the_middle_of_a_transition() {
    let (phone, mut screens) = (phone_at(30), Screens::new('a'));
    screens.go('b', Transition::BLACKOUT);
    screens.update(&phone);
    screens.go('c', Transition::CUT);
    assert_eq!(screens.update(&phone), Some(&mut 'c'));
    assert_eq!((hidden(&screens), screens.just_entered()), (0, true));
}
