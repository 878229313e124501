//! Timers, tweens, particles and the camera.

use n3310_core::Random;
use n3310_core::graphics::prelude::*;
use n3310_kit::prelude::*;

use crate::ink;

const EASES: [Ease; 6] = [
    Ease::Linear,
    Ease::In,
    Ease::Out,
    Ease::InOut,
    Ease::Overshoot,
    Ease::Bounce,
];

#[test]
fn timers_ring_on_time_and_a_stopped_one_never() {
    let rings = |mut timer: Timer| (1..=7).filter(|_| timer.tick()).collect::<Vec<_>>();
    assert_eq!(rings(Timer::new(3)), [3]);
    assert_eq!(rings(Timer::every(3)), [3, 6]);
    assert_eq!(rings(Timer::every(1)).len(), 7);
    assert!(rings(Timer::every(0)).is_empty());
    assert!(rings(Timer::STOPPED).is_empty());
}

#[test]
fn every_ease_goes_from_end_to_end_without_a_jump() {
    for ease in EASES {
        let tween = Tween::new(0, 1000, 200).ease(ease);
        assert_eq!((tween.at(0), tween.at(200)), (0, 1000), "{ease:?}");
        assert!(
            (0..200).all(|frame| tween.at(frame).abs_diff(tween.at(frame + 1)) < 25),
            "{ease:?}"
        );
    }
}

#[test]
fn each_ease_has_its_shape() {
    let quarters =
        EASES.map(|ease| [1, 2, 3].map(|frame| Tween::new(0, 100, 4).ease(ease).at(frame)));
    let expected = [
        [25, 50, 75],
        [6, 25, 56],
        [44, 75, 94],
        [13, 50, 88],
        [82, 109, 107],
        [25, 100, 88],
    ];
    assert_eq!(quarters, expected);
}

#[test]
fn a_tween_goes_back_and_forth_for_ever() {
    let tween = Tween::new(0, 9, 3).ease(Ease::In).back_and_forth().delay(1);
    let values: Vec<_> = (0..10).map(|frame| tween.at(frame)).collect();
    assert_eq!(values, [0, 0, 1, 4, 9, 4, 1, 0, 1, 4]);
    let a_year_at_120_fps = 365 * 86_400 * 120;
    assert_eq!(tween.at(a_year_at_120_fps + 3), 4);
    assert!(!tween.is_done_at(u32::MAX));
}

#[test]
fn tweens_take_extreme_values_and_other_types() {
    for ease in EASES {
        let tween = Tween::new(i32::MIN, i32::MAX, u16::MAX).ease(ease);
        assert!(tween.at(60_000) > 0, "{ease:?}");
    }
    assert_eq!(Tween::new(1, 2, 0).at(0), 2);
    assert_eq!(
        Tween::new(Point::ZERO, Point::new(8, -4), 4).at(1),
        Point::new(2, -1)
    );
    assert_eq!(
        Tween::new(Shade::SOLID, Shade::BLANK, 4).at(1),
        Shade::new(48)
    );
}

#[test]
fn particles_fly_in_their_fan_and_die_in_their_time() {
    let mut particles = Particles::<16>::new();
    let burst = Burst::new(16)
        .towards(Angle::RIGHT, 90)
        .speed(Fixed::from_int(4))
        .life(10);
    particles.burst(burst, (10, 24), &mut Random::new(3));
    (0..4).for_each(|_| particles.update());
    let pixels = ink(|canvas| particles.draw(canvas, Ink));
    assert!(pixels.len() > 12);
    assert!(
        pixels
            .iter()
            .all(|at| (15..=26).contains(&at.x) && (at.y - 24).abs() <= at.x - 10)
    );
    (0..6).for_each(|_| particles.update());
    assert_eq!(ink(|canvas| particles.draw(canvas, Ink)), []);
}

#[test]
fn particles_fall_and_a_new_one_replaces_the_one_nearest_its_end() {
    let (mut particles, mut random) = (Particles::<2>::new(), Random::new(0));
    let drop = Burst::new(1).speed(Fixed::ZERO).gravity(Fixed::ONE);
    for (x, life) in [(1, 100), (2, 10), (3, 100)] {
        particles.burst(drop.life(life), (x, 0), &mut random);
    }
    (0..3).for_each(|_| particles.update());
    assert_eq!(
        ink(|canvas| particles.draw(canvas, Ink)),
        [Point::new(1, 6), Point::new(3, 6)]
    );
}

#[test]
fn the_camera_never_leaves_its_world() {
    let (world, mut random) = (Rect::new(-30, 10, 200, 100), Random::new(0));
    let mut camera = Camera::new(world);
    for _ in 0..500 {
        camera.follow((
            random.bits() as i32 >> random.range(0..28),
            random.range(-200..300),
        ));
        assert_eq!(world.intersection(camera.view()), Some(camera.view()));
    }
}

#[test]
fn a_small_world_is_centred() {
    let mut camera = Camera::new(Rect::new(0, 0, 40, 200)).size((48, 84));
    camera.jump_to((1000, 100));
    assert_eq!(camera.view(), Rect::new(-4, 58, 48, 84));
}

#[test]
fn the_camera_stands_still_while_its_target_is_within_the_slack() {
    let mut camera = Camera::new(Rect::new(0, 0, 500, 500)).slack((8, 4));
    camera.jump_to((200, 200));
    let start = camera.top_left();
    camera.follow((208, 196));
    assert_eq!(camera.top_left(), start);
    camera.follow((209, 195));
    assert_eq!(camera.top_left(), start + (1, -1));
}

#[test]
fn a_shake_dies_away() {
    let mut camera = Camera::new(Rect::new(0, 0, 84, 48));
    camera.shake(3, 6);
    let reach = [(); 8].map(|()| {
        let Point { x, y } = camera.top_left();
        camera.update();
        x.abs().max(y.abs())
    });
    assert_eq!(reach, [3, 3, 2, 2, 1, 1, 0, 0]);
}
