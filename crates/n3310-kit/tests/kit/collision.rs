use n3310_core::Random;
use n3310_core::graphics::prelude::*;
use n3310_kit::prelude::*;

use crate::ink;

fn circle(random: &mut Random) -> Circle {
    Circle::new(
        (random.range(14..34), random.range(14..34)),
        random.range(-1..20),
    )
}

#[test]
fn a_circle_touches_a_rectangle_just_when_one_of_its_pixels_is_in_it() {
    let mut random = Random::new(4);
    for _ in 0..60 {
        let circle = circle(&mut random);
        let pixels = ink(|canvas| canvas.fill(circle, Ink));
        for _ in 0..50 {
            let [x, y, width, height] =
                [5..35, 5..35, -1..12, -1..12].map(|range| random.range(range));
            let rect = Rect::new(x, y, width, height);
            let expected = pixels.iter().any(|&pixel| rect.contains(pixel));
            let found = [
                circle.touches(rect),
                rect.touches(circle),
                pixels_touch(rect, circle),
            ];
            assert_eq!(found, [expected; 3], "{circle:?}, {rect:?}");
        }
    }
}

#[test]
fn circles_touch_within_a_pixel_of_when_their_pixels_do() {
    let mut random = Random::new(5);
    let grown = |circle: Circle, by: i32| Circle::new(circle.center, circle.diameter + 2 * by);
    for _ in 0..3000 {
        let (a, b) = (circle(&mut random), circle(&mut random));
        assert_eq!(a.touches(b), b.touches(a));
        if a.touches(b) {
            assert!(pixels_touch(grown(a, 1), b), "{a:?}, {b:?}");
        } else {
            assert!(!pixels_touch(grown(a, -1), b), "{a:?}, {b:?}");
        }
    }
}

#[test]
fn huge_circles_do_not_overflow() {
    let huge = |x, y| Circle::new((x, y), i32::MAX);
    assert!(huge(-1_000_000_000, 0).touches(huge(1_000_000_000, 0)));
    assert!(!huge(-1_000_000_000, -1_000_000_000).touches(huge(1_000_000_000, 1_000_000_000)));
}

#[test]
fn a_sprites_paper_is_solid_and_its_holes_are_not() {
    static RING: Sprite = sprite!["#.#", ". .", "#.#"];
    let ring = RING.anchor(Align::Center).at((-5000, 900));
    assert!(!pixels_touch(&ring, Point::new(-5000, 900)));
    assert!(pixels_touch(&ring, Point::new(-5001, 900)));
}

#[test]
fn shapes_larger_than_the_screen_are_compared_all_over() {
    let big = Circle::new((0, 0), 401);
    assert!(pixels_touch(big, Circle::new((280, 280), 401)));
    assert!(!pixels_touch(big, Circle::new((290, 290), 401)));
}
