//! All that is placed on a level's map, apart from the hero.

use n3310::kit::prelude::*;
use n3310::map::{Object, ObjectShape};
use n3310::prelude::*;

use crate::art;
use crate::hero::Hero;
use crate::levels::Level;

const CRAWL_SPEED: Fixed = Fixed::ratio(1, 3);
const SPARK_FRAMES: u16 = 56;
const BOB: Tween<i32> = Tween::new(-1, 1, 16).ease(Ease::InOut).back_and_forth();
const BUBBLE_GROWTH: Tween<i32> = Tween::new(3, 11, 14).ease(Ease::Overshoot);

#[rustfmt::skip]
const HOT_AIR: Pattern = Pattern::new([
    0b0100_0000,
    0b0100_0000,
    0b0100_0000,
    0b0000_0000,
    0b0000_0100,
    0b0000_0100,
    0b0000_0100,
    0b0000_0000,
]);

#[derive(Clone)]
pub enum Thing {
    Letter {
        area: Rect,
        place: usize,
    },
    Bug {
        body: Mover,
        facing: i32,
        animation: Animation,
    },
    SquashedBug {
        corner: Point,
        animation: Animation,
    },
    Spark {
        path: Tween<Point>,
        animation: Animation,
    },
    Bubble {
        center: Point,
        age: u32,
    },
    Draught(Rect),
    Aerial(Rect),
    Pigeon {
        area: Rect,
        says: Option<&'static str>,
        animation: Animation,
    },
    Mast(Rect),
    Gone,
}

/// What meeting a thing does to the hero.
pub enum Meeting {
    Letter { place: usize },
    Squash,
    Tear,
    Bounce,
    Lift,
    Checkpoint(Point),
    Talk(&'static str),
    Arrival,
}

impl Thing {
    pub fn from_map(object: &Object) -> Option<Self> {
        let area = object.bounds;
        Some(match (object.class, object.shape) {
            ("letter", _) => Self::Letter {
                area,
                place: object.properties.int("place")? as usize,
            },
            ("bug", _) => Self::Bug {
                body: Mover::new(area),
                facing: -1,
                animation: art::CRAWL,
            },
            ("spark", ObjectShape::Polyline(&[from, to])) => Self::Spark {
                path: Tween::new(from, to, SPARK_FRAMES)
                    .ease(Ease::InOut)
                    .back_and_forth(),
                animation: art::CRACKLE,
            },
            ("bubble", _) => Self::Bubble {
                center: area.point(Align::Center),
                age: 0,
            },
            ("draught", _) => Self::Draught(area),
            ("aerial", _) => Self::Aerial(area),
            ("pigeon", _) => Self::Pigeon {
                area,
                says: object.properties.text("says"),
                animation: art::PECK,
            },
            ("mast", _) => Self::Mast(area),
            _ => return None,
        })
    }

    pub fn update(&mut self, phone: &Phone, level: &Level) {
        match self {
            Self::Bug {
                body,
                facing,
                animation,
            } => {
                animation.update(phone);
                crawl(body, facing, level);
            }
            Self::SquashedBug { animation, .. } if animation.is_done() => *self = Self::Gone,
            Self::SquashedBug { animation, .. }
            | Self::Spark { animation, .. }
            | Self::Pigeon { animation, .. } => {
                animation.update(phone);
            }
            Self::Bubble { age, .. } => *age = age.saturating_add(1),
            _ => {}
        }
    }

    pub fn meet(&mut self, hero: &Hero, frames: u32) -> Option<Meeting> {
        let body = hero.body.rect;
        // What hurts has to be seen to touch; what helps is more generous.
        let hurts = |sprite: Sprite, at: Point| {
            body.grown(10).contains(at)
                && pixels_touch(hero.sprite().at(hero.feet()), sprite.at(at))
        };
        match *self {
            Self::Letter { area, place } if body.touches(area.grown(1)) => {
                *self = Self::Gone;
                Some(Meeting::Letter { place })
            }
            Self::Bug { body: bug, .. }
                if hero.body.velocity.y > Fixed::ZERO && body.grown(1).touches(bug.rect) =>
            {
                *self = Self::SquashedBug {
                    corner: bug.rect.top_left(),
                    animation: art::SQUASH,
                };
                Some(Meeting::Squash)
            }
            Self::Bug {
                body: bug,
                facing,
                animation,
            } => {
                let sprite = art::facing(animation.sprite(), facing).anchor(Align::Center);
                let is_level = hero.body.velocity.y >= Fixed::ZERO;
                (is_level && hurts(sprite, bug.rect.point(Align::Center))).then_some(Meeting::Tear)
            }
            Self::Spark { path, animation } => {
                hurts(animation.sprite().anchor(Align::Center), path.at(frames))
                    .then_some(Meeting::Tear)
            }
            Self::Bubble { center, age }
                if BUBBLE_GROWTH.is_done_at(age) && body.touches(bubble(center, age)) =>
            {
                *self = Self::Bubble { center, age: 0 };
                Some(Meeting::Bounce)
            }
            Self::Draught(area) if body.touches(area) => Some(Meeting::Lift),
            Self::Aerial(area) if body.touches(overhead(area)) => {
                Some(Meeting::Checkpoint(area.point(Align::Bottom)))
            }
            Self::Pigeon {
                area, ref mut says, ..
            } if hero.is_on_floor && body.touches(earshot(area)) => says.take().map(Meeting::Talk),
            Self::Mast(area) if body.touches(overhead(area)) => Some(Meeting::Arrival),
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, level: &Level, checkpoint: Point, frames: u32) {
        match *self {
            Self::Letter { area, place } => draw_letter(
                canvas,
                level.word.get(place..=place).unwrap_or("?"),
                area.moved((0, BOB.at(frames))),
            ),
            Self::Bug {
                body,
                facing,
                animation,
            } => {
                canvas.sprite(
                    art::facing(animation.sprite(), facing),
                    body.rect.top_left(),
                );
            }
            Self::SquashedBug { corner, animation } => canvas.sprite(animation.sprite(), corner),
            Self::Spark { path, animation } => {
                canvas.sprite(animation.sprite().anchor(Align::Center), path.at(frames))
            }
            Self::Bubble { center, age } => draw_bubble(canvas, bubble(center, age)),
            Self::Draught(area) => {
                let on_screen = area.top_left() - canvas.camera();
                canvas.fill(area, HOT_AIR.offset(on_screen - (0, (frames % 8) as i32)));
            }
            Self::Aerial(area) => {
                let is_lit = area.point(Align::Bottom) == checkpoint;
                canvas.sprite(art::AERIAL.frame(is_lit.into()), area.top_left());
            }
            Self::Pigeon {
                area, animation, ..
            } => canvas.sprite(animation.sprite(), area.top_left()),
            Self::Mast(area) => draw_mast(canvas, area, frames),
            Self::Gone => {}
        }
    }
}

/// A bug turns round at a wall or a drop.
fn crawl(body: &mut Mover, facing: &mut i32, level: &Level) {
    body.velocity.x = CRAWL_SPEED * *facing;
    let contacts = level.slide(body);
    let next_step = body.rect.point(Align::Bottom) + (*facing * 4, 1);
    if contacts.left || contacts.right || !level.is_floor_at(next_step) {
        *facing = -*facing;
    }
}

/// An area and the air above it, so that jumping over it counts.
fn overhead(area: Rect) -> Rect {
    Rect::aligned(Align::Bottom, area.point(Align::Bottom), (area.width, 24))
}

/// It reaches well past a pigeon, so that jumping over one does not miss its lesson.
fn earshot(pigeon: Rect) -> Rect {
    Rect::new(pigeon.x - 8, pigeon.y - 8, 48, 16)
}

fn bubble(center: Point, age: u32) -> Circle {
    Circle::new(center, BUBBLE_GROWTH.at(age) | 1)
}

fn draw_letter(canvas: &mut Canvas, letter: &str, area: Rect) {
    let letter = Text::new(letter).font(&fonts::BOLD).outline(Paper);
    canvas.text(letter.align(Align::Top), area.point(Align::Top) + (0, 1));
}

fn draw_bubble(canvas: &mut Canvas, circle: Circle) {
    canvas.fill(circle, Paper);
    canvas.stroke(circle, Ink);
    canvas.stroke(Circle::new(circle.center, circle.diameter - 6), Ink);
}

fn draw_mast(canvas: &mut Canvas, area: Rect, frames: u32) {
    const WAVE_FRAMES: u16 = 32;
    const SPREAD: Tween<i32> = Tween::new(9, 41, WAVE_FRAMES);
    const FADE: Tween<Shade> = Tween::new(Shade::SOLID, Shade::BLANK, 16).delay(8);
    let age = frames % u32::from(WAVE_FRAMES);
    let wave = Circle::new(area.point(Align::Top) + (0, 2), SPREAD.at(age) | 1);
    canvas.stroke(wave, FADE.at(age));
    canvas.sprite(art::MAST, area.top_left());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::levels::LEVELS;

    #[test]
    fn every_object_is_understood_and_every_letter_is_placed_once() {
        for level in &LEVELS {
            let mut counts = [0; 8];
            for object in level
                .map
                .objects()
                .iter()
                .filter(|object| object.name != "start")
            {
                match Thing::from_map(object) {
                    Some(Thing::Letter { place, .. }) => counts[place] += 1,
                    Some(_) => {}
                    None => panic!("what is the {} at {:?}?", object.class, object.bounds),
                }
            }
            let expected = core::array::from_fn(|place| u8::from(place < level.word.len()));
            assert_eq!(counts, expected, "{}", level.name);
        }
    }
}
