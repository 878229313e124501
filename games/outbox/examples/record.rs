//! Searches for a way to every letter and mast, and writes the replay of the whole game:
//!
//! ```text
//! cargo run -p outbox --example record > games/outbox/replays/whole-game.replay
//! ```
//!
//! It changes keys no faster than a person can, so a level that it finishes needs no perfect frame.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet, VecDeque};

use n3310::map::Object;
use n3310::prelude::*;
use n3310::testing::Tester;
use outbox::{Outbox, Stage};

const STEP_FRAMES: u32 = 6;
const MOST_STEPS_TRIED: usize = 200_000;
const CHORDS: [Keys; 6] = [
    Keys::of(&[Key::Six]),
    Keys::of(&[Key::Six, Key::Five]),
    Keys::of(&[Key::Four]),
    Keys::of(&[Key::Four, Key::Five]),
    Keys::of(&[Key::Five]),
    Keys::NONE,
];

fn main() {
    let mut tester = Tester::<Outbox>::new();
    tester.run(40);
    for level in 0..5 {
        tester.tap(Key::Five).run(20);
        if level == 1 {
            visit_the_settings(&mut tester);
        }
        play_level(&mut tester, level);
        tester.run_until(90, |game| game.stage().is_none()).run(36);
    }
    // The phone rings, Mum reads, and she answers.
    for frames in [85, 40, 40, 40, 60] {
        tester.tap(Key::Five).run(frames);
    }
    print!("{}", tester.replay());
}

fn visit_the_settings(tester: &mut Tester<Outbox>) {
    for key in [
        Key::Star,
        Key::Eight,
        Key::Eight,
        Key::Five,
        Key::Star,
        Key::Star,
    ] {
        tester.tap(key).run(6);
    }
}

fn play_level(tester: &mut Tester<Outbox>, level: usize) {
    let objects = stage(tester.game()).map().objects();
    let mut held = Keys::NONE;
    for goal in objects
        .iter()
        .filter(|object| matches!(object.class, "letter" | "mast"))
    {
        let missing = tester.game().progress().letters_missing();
        let is_reached = |game: &Outbox| match goal.class {
            "letter" => game.progress().letters_missing() < missing,
            _ => game.progress().has_finished(level),
        };
        let route = search(tester.game(), held, goal, is_reached)
            .unwrap_or_else(|| panic!("no way to the {} at {:?}", goal.class, goal.bounds));
        eprintln!(
            "level {}: {} in {} frames",
            level + 1,
            goal.class,
            route.len()
        );
        for keys in route {
            tester.release(held).hold(keys).run(1);
            held = keys;
        }
        if level == 1 && tester.game().progress().letters_missing() == 13 {
            // One fall, so that the replay has a tear in it.
            tester.release(std::mem::replace(&mut held, Keys::NONE));
            tester.run_until(90, |game| stage(game).is_torn());
            tester.run_until(90, |game| !stage(game).is_torn());
        }
    }
    tester.release(held);
}

fn stage(game: &Outbox) -> &Stage {
    game.stage().expect("a level is being played")
}

/// A game that has been played on from where the search began.
#[derive(Clone)]
struct Attempt {
    game: Outbox,
    /// The keys of each frame, after those that were held at the start.
    keys: Vec<Keys>,
    held: Keys,
    cost: u32,
}

impl Attempt {
    /// Holds some keys for a step, and reads whatever a pigeon says. Gives nothing if it is fatal.
    fn step(&self, keys: Keys, phone: &mut Phone) -> Option<Self> {
        let mut next = self.clone();
        next.cost += STEP_FRAMES + 3 * keys.toggled(self.held).count();
        phone.next_frame(self.held);
        (0..STEP_FRAMES).for_each(|_| next.frame(keys, phone));
        let mut turning_pages = (0..16).map(|frame| frame == 15).cycle();
        while stage(&next.game).is_talking() {
            next.frame(
                if turning_pages.next()? {
                    Key::Five.into()
                } else {
                    Keys::NONE
                },
                phone,
            );
        }
        (!stage(&next.game).is_torn()).then_some(next)
    }

    fn frame(&mut self, keys: Keys, phone: &mut Phone) {
        phone.next_frame(keys);
        self.game.update(phone).expect("the game runs");
        self.keys.push(keys);
        self.held = keys;
    }

    /// Attempts that agree in this are much the same. Time counts, since sparks and bugs move.
    fn likeness(&self) -> (i32, i32, i32, bool, usize) {
        let hero = stage(&self.game).hero();
        let is_jump_held = self.held.contains(Key::Five);
        let (fall, time) = (hero.velocity.y.round(), self.keys.len() / 30 % 4);
        (hero.rect.x / 3, hero.rect.y / 3, fall, is_jump_held, time)
    }

    /// Whether the hero can still get back to firm ground, and so play on.
    fn can_land(&self, phone: &mut Phone) -> bool {
        let stands = |attempt: &Self| {
            let stage = stage(&attempt.game);
            let below = stage.hero().rect.point(Align::Bottom) + (0, 1);
            ["solid", "ledge"]
                .iter()
                .any(|flag| stage.map().flag_at(below, flag))
        };
        CHORDS.into_iter().any(|keys| {
            let steps = std::iter::successors(Some(self.clone()), |last| last.step(keys, phone));
            steps.take(30).any(|attempt| stands(&attempt))
        })
    }
}

/// The keys for each frame of a fairly short way to a goal.
fn search(
    game: &Outbox,
    held: Keys,
    goal: &Object,
    is_reached: impl Fn(&Outbox) -> bool,
) -> Option<Vec<Keys>> {
    let map = stage(game).map();
    let distances = distances(map, goal.bounds.point(Align::Center));
    let phone = &mut Phone::for_test();
    let mut attempts = vec![Some(Attempt {
        game: game.clone(),
        keys: Vec::new(),
        held,
        cost: 0,
    })];
    let mut queue = BinaryHeap::from([Reverse((0, 0))]);
    let mut seen = HashSet::new();
    while attempts.len() < MOST_STEPS_TRIED {
        let Reverse((_, index)) = queue.pop()?;
        let attempt = attempts[index].take()?;
        for keys in CHORDS {
            let Some(next) = attempt.step(keys, phone) else {
                continue;
            };
            if is_reached(&next.game) {
                if goal.class == "mast" || next.can_land(phone) {
                    return Some(next.keys);
                }
            } else if seen.insert(next.likeness()) {
                let middle = stage(&next.game).hero().rect.point(Align::Center);
                let distance = distances.get(&(middle.x, middle.y.max(0))).unwrap_or(&1000);
                queue.push(Reverse((next.cost + 3 * distance, attempts.len())));
                attempts.push(Some(next));
            }
        }
    }
    None
}

/// How far each open pixel is from the goal, going round what is solid.
fn distances(map: &Map, goal: Point) -> HashMap<(i32, i32), u32> {
    let world = Rect::at(Point::ZERO, map.size());
    let mut distances = HashMap::from([((goal.x, goal.y), 0)]);
    let mut edge = VecDeque::from([(goal, 0)]);
    while let Some((pixel, distance)) = edge.pop_front() {
        for next in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|step| pixel + step) {
            let is_new = !distances.contains_key(&(next.x, next.y));
            if is_new && world.contains(next) && !map.flag_at(next, "solid") {
                distances.insert((next.x, next.y), distance + 1);
                edge.push_back((next, distance + 1));
            }
        }
    }
    distances
}
