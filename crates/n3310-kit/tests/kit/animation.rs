use n3310_core::graphics::{Tag, TagOrder, prelude::*};
use n3310_kit::prelude::*;

use crate::{ink, phone_at};

const fn tag(name: &'static str, first: u16, last: u16, order: TagOrder) -> Tag<'static> {
    Tag {
        name,
        first,
        last,
        order,
    }
}

/// Each frame has its dot in the column of its number.
const DOTS: Sprite = sprite!["#...|.#..|..#.|...#"];
static PLAIN: Sprite = DOTS;
static TIMED: Sprite = DOTS.with_frame_times(&[200, 50, 50, 700]);
static TAGGED: Sprite = DOTS.with_tags(&[
    tag("forward", 1, 3, TagOrder::Forward),
    tag("reverse", 1, 3, TagOrder::Reverse),
    tag("ping", 1, 3, TagOrder::PingPong),
    tag("ping back", 1, 3, TagOrder::PingPongReverse),
    tag("still", 2, 2, TagOrder::PingPong),
]);

fn shown(animation: &Animation) -> i32 {
    ink(|canvas| canvas.sprite(animation.sprite(), (0, 0)))[0].x
}

fn film(mut animation: Animation, fps: u32, frames: usize) -> Vec<i32> {
    let phone = phone_at(fps);
    let next = || {
        let frame = shown(&animation);
        animation.update(&phone);
        frame
    };
    std::iter::repeat_with(next).take(frames).collect()
}

#[test]
fn tags_play_in_their_direction_round_and_round_or_once() {
    for (name, repeated, once) in [
        ("forward", [1, 2, 3, 1, 2, 3, 1], [1, 2, 3, 3, 3, 3, 3]),
        ("reverse", [3, 2, 1, 3, 2, 1, 3], [3, 2, 1, 1, 1, 1, 1]),
        ("ping", [1, 2, 3, 2, 1, 2, 3], [1, 2, 3, 2, 1, 1, 1]),
        ("ping back", [3, 2, 1, 2, 3, 2, 1], [3, 2, 1, 2, 3, 3, 3]),
        ("still", [2; 7], [2; 7]),
    ] {
        let animation = Animation::tagged(&TAGGED, name);
        assert_eq!(film(animation, 10, 7), repeated, "{name}");
        assert_eq!(film(animation.once(), 10, 7), once, "{name}, once");
    }
}

#[test]
fn frames_keep_their_times_at_any_frame_rate() {
    for fps in [5, 12, 30, 60, 120] {
        for (index, frame) in film(Animation::new(&TIMED), fps, 3 * fps as usize)
            .into_iter()
            .enumerate()
        {
            let millis = index as u32 * 1000 / fps % 1000;
            let expected = [200, 250, 300].iter().filter(|&&end| end <= millis).count();
            assert_eq!(frame, expected as i32, "{millis} ms at {fps} fps");
        }
    }
}

#[test]
fn it_is_done_when_its_last_frame_has_had_its_time() {
    let (phone, mut animation) = (phone_at(10), Animation::new(&PLAIN).once());
    let done = [(); 5].map(|()| {
        animation.update(&phone);
        animation.is_done()
    });
    assert_eq!(done, [false, false, false, true, true]);
}

#[test]
fn playing_the_same_animation_again_does_not_restart_it() {
    let mut animation = Animation::new(&PLAIN);
    animation.update(&phone_at(10));
    animation.play(Animation::new(&PLAIN));
    assert_eq!(shown(&animation), 1);
    animation.play(Animation::new(&TIMED));
    assert_eq!(shown(&animation), 0);
}
