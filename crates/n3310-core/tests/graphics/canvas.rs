use crate::reference::{dithered, in_rect};
use crate::stage::stages;
use n3310_core::{Picture, graphics::prelude::*};

#[test]
fn packing_keeps_every_pixel_and_turns_a_portrait_game() {
    for mut stage in stages(12) {
        stage.canvas.set_camera((0, 0));
        let mut picture = Picture::BLANK;
        stage.canvas.pack(&mut picture);
        let portrait = stage.canvas.size().width == 48;
        for (x, y) in (0..84 * 48).map(|index| (index % 84, index / 84)) {
            let on_canvas = if portrait { (47 - y, x) } else { (x, y) };
            assert_eq!(picture.is_ink(x, y), stage.canvas.is_ink(on_canvas));
        }
    }
}

#[test]
fn clips_nest_and_clearing_respects_them() {
    for mut stage in stages(80) {
        stage.check("clear", Canvas::clear, |_| false);
        let window = stage.rect();
        let clear = |canvas: &mut Canvas| {
            let camera = canvas.camera();
            canvas.clipped(window, |canvas| {
                canvas.set_camera((7, 7));
                canvas.clear();
            });
            canvas.set_camera(camera);
            canvas.overlay(Invert);
        };
        stage.check(window, clear, |pixel| {
            in_rect(window, pixel.world) || !pixel.before
        });
    }
}

#[test]
fn drawing_through_a_mask_changes_only_its_ink() {
    for mut stage in stages(40) {
        let (mask, rect) = (stage.shade(), stage.rect());
        stage.check(
            (mask, rect),
            |canvas| canvas.through(mask, |canvas| canvas.fill(rect, Invert)),
            |pixel| pixel.before != (in_rect(rect, pixel.world) && dithered(mask, pixel.screen)),
        );
    }
}

#[test]
fn a_reset_leaves_nothing_of_the_last_frame() {
    for mut stage in stages(8) {
        stage.canvas.reset(false);
        assert_eq!(stage.canvas.visible(), Rect::new(0, 0, 84, 48));
        assert_picture!(stage.canvas, []);
    }
}

#[test]
fn pixels_off_the_screen_are_not_ink() {
    let mut canvas = Canvas::new();
    canvas.overlay(Ink);
    for at in [(-1, 0), (84, 0), (0, -1), (0, 48), (i32::MIN, i32::MAX)] {
        assert!(!canvas.is_ink(at), "{at:?}");
    }
}

#[test]
fn points_saturate_and_divide_downwards() {
    let corner = Point::new(i32::MAX, i32::MIN);
    assert_eq!(corner + (1, -1), corner);
    assert_eq!(corner - (-1, 1), corner);
    assert_eq!(corner * 2, corner);
    assert_eq!(-corner, Point::new(-i32::MAX, i32::MAX));
    assert_eq!(corner / -1, -corner);
    assert_eq!(Point::new(-1, 15) / 8, Point::new(-1, 1));
}

#[test]
fn rectangles_that_only_touch_do_not_overlap() {
    let rect = Rect::new(2, 2, 4, 3);
    assert!(rect.contains((5, 4)) && !rect.contains((6, 4)) && !rect.contains((5, 5)));
    assert!(!rect.overlaps(rect.moved((4, 0))) && !rect.overlaps(Rect::new(3, 3, 0, 9)));
    assert_eq!(
        rect.intersection(rect.moved((3, -1))),
        Some(Rect::new(5, 2, 1, 2))
    );
    assert_eq!(rect.grown(1), Rect::new(1, 1, 6, 5));
    assert_eq!(
        Rect::aligned(Align::Center, (42, 24), (84, 48)),
        Rect::new(0, 0, 84, 48)
    );
}
