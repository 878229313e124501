//! Small pictures that pin down what the reference only defines.

use n3310_core::graphics::{draw_crash, prelude::*};

#[test]
fn the_smallest_circles_are_round() {
    let mut canvas = Canvas::new();
    for (x, diameter) in [(0, 1), (3, 2), (6, 3), (11, 4), (16, 5), (23, 6)] {
        canvas.stroke(Circle::new((x, 3), diameter), Ink);
    }
    assert_picture! { canvas, [
        ".....................####.",
        "..........##...###..#....#",
        "..##..#..#..#.#...#.#....#",
        "#.##.#.#.#..#.#...#.#....#",
        "......#...##..#...#.#....#",
        "...............###...####.",
    ] }
}

#[test]
fn a_strip_has_one_outline_and_no_seams() {
    let corners = [(0, 0), (0, 3), (4, 0), (4, 3), (7, 3)];
    let mut canvas = Canvas::new();
    canvas.stroke(TriangleStrip::new(&corners), Ink);
    canvas.set_camera((-9, 0));
    canvas.fill(TriangleStrip::new(&corners), Invert);
    assert_picture! { canvas, [
        "#####....#####...",
        "#....#...######..",
        "#.....#..#######.",
        "########.########",
    ] }
}

#[test]
fn a_sprite_turns_clockwise() {
    static FLAG: Sprite = sprite!["###", "#  "];
    let mut canvas = Canvas::new();
    for quarters in 0..4 {
        canvas.sprite(FLAG.turn(quarters), (4 * quarters, 0));
    }
    assert_picture! { canvas, [
        "###.##....#.#.",
        "#....#..###.#.",
        ".....#......##",
    ] }
}

#[test]
fn art_has_ink_paper_greys_and_holes() {
    let mut canvas = Canvas::new();
    canvas.fill(Rect::new(0, 0, 7, 1), Ink);
    canvas.sprite(sprite!["#. 4444", "#. 4444"], (0, 0));
    canvas.sprite(sprite!["#"].outline_only(Ink), (9, 1));
    assert_picture! { canvas, [
        "#.#.#.#.###",
        "#..#.#..#.#",
        "........###",
    ] }
}

#[test]
fn a_crash_replaces_the_frame_with_its_wrapped_message() {
    let mut canvas = Canvas::new();
    canvas.overlay(Ink);
    canvas.set_camera((500, 500));
    draw_crash(&mut canvas, "index out of bounds: the len is 3");
    assert_picture! { canvas, at (0, 13), [
        "...........",
        ".#..#......",
        "###.##...#.",
        ".#..#.#.###",
        ".#..#.#.#..",
        "..#.#.#..##",
    ] }
}

#[test]
#[should_panic(expected = "  #..  .#.  -+.\n  ...  ..#  ..+\n")]
fn a_failed_comparison_shows_both_pictures_and_stray_ink() {
    let mut canvas = Canvas::new();
    canvas.fill(Line::new((1, 0), (2, 1)), Ink);
    assert_picture!(canvas, ["#."]);
}
