//! A level as it is played.

use heapless::Vec;
use n3310::kit::prelude::*;
use n3310::prelude::*;

use crate::hero::Hero;
use crate::levels::{LEVELS, Level};
use crate::thing::{Meeting, Thing};
use crate::{Progress, art, sounds};

const MOST_THINGS: usize = 24;
const SQUASH_SPEED: Fixed = Fixed::from_f32(-2.25);
const BOUNCE_SPEED: Fixed = Fixed::from_f32(-3.25);
const TORN: Timer = Timer::new(26);

const DUST: Burst = Burst::new(4).towards(Angle::UP, 170).life(6);
const GLITTER: Burst = Burst::new(10).speed(Fixed::from_f32(1.5)).life(9);
const SCRAPS: Burst = Burst::new(22)
    .towards(Angle::UP, 200)
    .speed(Fixed::from_int(2))
    .gravity(Fixed::ratio(1, 8))
    .life(26);

/// At the top, since the ground and whoever stands on it are at the bottom.
const SPEECH_AREA: Rect = Rect::new(0, 0, WIDTH, 23);
const NAME_Y: Tween<i32> = Tween::new(0, -10, 8).ease(Ease::In).delay(50);

#[derive(Clone)]
pub struct Stage {
    index: usize,
    level: &'static Level,
    frames: u32,
    hero: Hero,
    checkpoint: Point,
    /// Runs while the hero lies in scraps.
    torn: Timer,
    is_in_draught: bool,
    things: Vec<Thing, MOST_THINGS>,
    particles: Particles<32>,
    camera: Camera,
    dialogue: Dialogue,
}

impl Stage {
    pub fn new(index: usize, progress: &Progress) -> Self {
        let level = &LEVELS[index];
        let start = level.map.object("start").expect("a level has a start");
        let checkpoint = start.bounds.point(Align::Bottom);
        let mut things: Vec<_, _> = level
            .map
            .objects()
            .iter()
            .filter_map(Thing::from_map)
            .collect();
        for thing in &mut things {
            match thing {
                Thing::Letter { place, .. } if progress.has_found(index, *place) => {
                    *thing = Thing::Gone
                }
                Thing::Pigeon { says, .. } if progress.has_finished(index) => *says = None,
                _ => {}
            }
        }
        let mut camera = Camera::new(level.bounds()).slack((4, 6));
        camera.jump_to(checkpoint - (0, 6));
        Self {
            index,
            level,
            frames: 0,
            hero: Hero::standing_on(checkpoint),
            checkpoint,
            torn: Timer::STOPPED,
            is_in_draught: false,
            things,
            particles: Particles::new(),
            camera,
            dialogue: Dialogue::CLOSED,
        }
    }

    /// Runs a frame, and says whether the hero has reached the mast.
    pub fn update(&mut self, phone: &mut Phone, progress: &mut Progress) -> bool {
        self.particles.update();
        self.camera.update();
        if self.dialogue.is_open() {
            self.dialogue.update(phone);
            self.hero.stand_still(phone);
            self.camera.follow(self.hero.middle() - (0, 18));
            return false;
        }
        self.frames += 1;
        for thing in &mut self.things {
            thing.update(phone, self.level);
        }
        if self.torn.tick() {
            self.hero = Hero::standing_on(self.checkpoint);
        }
        if self.torn.is_running() {
            return false;
        }
        self.move_hero(phone);
        self.meet_things(phone, progress)
    }

    pub fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        if self.level.is_outdoors {
            self.draw_skyline(canvas);
        }
        canvas.set_camera(self.camera.top_left());
        canvas.map(&self.level.map, Point::ZERO);
        for thing in &self.things {
            thing.draw(canvas, self.level, self.checkpoint, self.frames);
        }
        if !self.torn.is_running() {
            canvas.sprite(self.hero.sprite(), self.hero.feet());
        }
        self.particles.draw(canvas, Invert);

        canvas.set_camera(Point::ZERO);
        label(
            canvas,
            self.level.name.into(),
            Align::TopLeft,
            Point::new(0, NAME_Y.at(self.frames)),
        );
        label(
            canvas,
            text!("{}", progress.word(self.index)),
            Align::TopRight,
            Point::new(WIDTH - 1, 0),
        );
        self.dialogue.draw(canvas);
    }

    fn move_hero(&mut self, phone: &mut Phone) {
        let was_falling_fast = self.hero.body.velocity.y > Fixed::ONE;
        self.hero.update(phone, self.level, self.is_in_draught);
        if was_falling_fast && self.hero.is_on_floor {
            self.particles.burst(DUST, self.hero.feet(), phone.random());
        }
        // It looks ahead, and in the air down as well, to where the hero will land.
        let look = (
            self.hero.facing * 14,
            if self.hero.is_on_floor || self.is_in_draught {
                -2
            } else {
                6
            },
        );
        self.camera.follow(self.hero.middle() + look);
        if self.level.is_fatal_to(&self.hero.body) {
            self.tear(phone);
        }
    }

    fn meet_things(&mut self, phone: &mut Phone, progress: &mut Progress) -> bool {
        self.is_in_draught = false;
        for index in 0..self.things.len() {
            match self.things[index].meet(&self.hero, self.frames) {
                Some(Meeting::Letter { place }) => self.pick_up(place, phone, progress),
                Some(Meeting::Squash) => self.bounce(SQUASH_SPEED, &sounds::SQUASH, phone),
                Some(Meeting::Bounce) => self.bounce(BOUNCE_SPEED, sounds::BOUNCE, phone),
                Some(Meeting::Tear) => self.tear(phone),
                Some(Meeting::Lift) => self.is_in_draught = true,
                Some(Meeting::Checkpoint(feet)) if feet != self.checkpoint => {
                    self.checkpoint = feet;
                    self.particles.burst(GLITTER, feet - (0, 6), phone.random());
                    phone.sound().play(&sounds::AERIAL);
                }
                Some(Meeting::Talk(words)) => {
                    self.dialogue = Dialogue::new(words)
                        .within(SPEECH_AREA)
                        .portrait(&art::PIGEON_FACE)
                        .voice(Pitch::D5);
                }
                Some(Meeting::Arrival) => {
                    progress.finish(self.index);
                    phone.sound().play(sounds::RELAYED.priority(2));
                    return true;
                }
                Some(Meeting::Checkpoint(_)) | None => {}
            }
        }
        false
    }

    fn pick_up(&mut self, place: usize, phone: &mut Phone, progress: &mut Progress) {
        progress.find(self.index, place);
        self.particles
            .burst(GLITTER, self.hero.middle(), phone.random());
        let is_whole = progress.missing_from(self.index) == 0;
        let tune = if is_whole {
            &sounds::WHOLE_WORD
        } else {
            &sounds::LETTER
        };
        phone.sound().play(tune.priority(1));
    }

    fn bounce(&mut self, speed: Fixed, sound: impl Playable, phone: &mut Phone) {
        self.hero.bounce(speed);
        self.particles.burst(DUST, self.hero.feet(), phone.random());
        phone.sound().play(sound);
    }

    fn tear(&mut self, phone: &mut Phone) {
        self.torn = TORN;
        self.particles
            .burst(SCRAPS, self.hero.middle(), phone.random());
        self.camera.shake(2, 10);
        phone.vibrate(150);
        phone.sound().play(sounds::TORN.priority(1));
    }

    /// It is far off, so it moves a quarter as fast as the level.
    fn draw_skyline(&self, canvas: &mut Canvas) {
        let view = self.camera.view();
        let climbed = self.level.bounds().bottom() - view.bottom();
        let Size { width, height } = art::SKYLINE.size();
        let corner = (-(view.x / 4 % width), HEIGHT - 8 - height + climbed / 4);
        canvas.sprite(art::SKYLINE.repeat(2 * width, height), corner);
    }
}

/// Small text on a slip of paper.
fn label(canvas: &mut Canvas, text: Text, align: Align, at: Point) {
    let text = art::small(text);
    let slip = Rect::aligned(align, at, (text.size().width + 2, 7));
    canvas.fill(slip, Paper);
    canvas.text(text, slip.top_left() + (1, 1));
}
