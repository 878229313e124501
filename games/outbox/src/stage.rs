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
/// A bug may be walking over the checkpoint when the hero comes back.
const SHIELD: Timer = Timer::new(45);
const SENDING_FRAMES: u16 = 30;
const LAUNCH: Tween<i32> = Tween::new(0, -64, SENDING_FRAMES - 6).ease(Ease::In);

const DUST: Burst = Burst::new(4).towards(Angle::UP, 170).life(6);
const GLITTER: Burst = Burst::new(10).speed(Fixed::from_f32(1.5)).life(9);
const TRAIL: Burst = Burst::new(2).towards(Angle::DOWN, 120).life(10);
const SCRAPS: Burst = Burst::new(22)
    .towards(Angle::UP, 200)
    .speed(Fixed::from_int(2))
    .gravity(Fixed::ratio(1, 8))
    .life(26);

/// At the top, since the ground and whoever stands on it are at the bottom.
const SPEECH_AREA: Rect = Rect::new(0, 0, WIDTH, 23);
const NAME_Y: Tween<i32> = Tween::new(0, -10, 8).ease(Ease::In).delay(50);

#[derive(Clone, Copy)]
enum Phase {
    Running,
    Talking(Dialogue),
    Torn(Timer),
    /// Shooting up from the mast, for so many frames now.
    Sending(u32),
}

/// A level as it is played.
#[derive(Clone)]
pub struct Stage {
    index: usize,
    level: &'static Level,
    frames: u32,
    hero: Hero,
    checkpoint: Point,
    phase: Phase,
    shield: Timer,
    is_in_draught: bool,
    things: Vec<Thing, MOST_THINGS>,
    particles: Particles<32>,
    camera: Camera,
}

impl Stage {
    pub(crate) fn new(index: usize, progress: &Progress) -> Self {
        let level = &LEVELS[index];
        let start = level.map.object("start").expect("a level has a start");
        let checkpoint = start.bounds.point(Align::Bottom);
        let is_wanted = |thing: &Thing| match *thing {
            Thing::Letter { place, .. } => !progress.has_found(index, place),
            _ => true,
        };
        let objects = level.map.objects().iter();
        let things = objects.filter_map(Thing::from_map).filter(is_wanted);
        let mut camera = Camera::new(level.bounds()).slack((4, 6));
        camera.jump_to(checkpoint - (0, 6));
        Self {
            index,
            level,
            frames: 0,
            hero: Hero::standing_on(checkpoint),
            checkpoint,
            phase: Phase::Running,
            shield: Timer::STOPPED,
            is_in_draught: false,
            things: things.collect(),
            particles: Particles::new(),
            camera,
        }
    }

    /// The level's map.
    pub fn map(&self) -> &'static Map {
        &self.level.map
    }

    /// Where the hero is, and how it is moving.
    pub fn hero(&self) -> Mover {
        self.hero.body
    }

    /// Whether a pigeon is holding up the game.
    pub fn is_talking(&self) -> bool {
        matches!(self.phase, Phase::Talking(_))
    }

    /// Whether the hero lies in scraps.
    pub fn is_torn(&self) -> bool {
        matches!(self.phase, Phase::Torn(_))
    }

    /// Runs a frame, and says whether the mast has sent the hero on.
    pub(crate) fn update(&mut self, phone: &mut Phone, progress: &mut Progress) -> bool {
        self.particles.update();
        self.camera.update();
        if !self.is_talking() {
            self.frames = self.frames.wrapping_add(1);
            self.shield.tick();
            for thing in &mut self.things {
                thing.update(phone, self.level);
            }
        }
        match &mut self.phase {
            Phase::Running => {
                self.move_hero(phone);
                if self.level.is_fatal_to(&self.hero.body) {
                    self.tear(phone);
                } else {
                    self.meet_things(phone, progress);
                }
            }
            Phase::Talking(dialogue) if dialogue.is_open() => {
                dialogue.update(phone);
                self.hero.stand_still(phone);
                self.camera.follow(self.hero.middle() - (0, 22));
            }
            Phase::Talking(_) => self.phase = Phase::Running,
            Phase::Torn(timer) => {
                if timer.tick() {
                    self.hero = Hero::standing_on(self.checkpoint);
                    (self.phase, self.shield) = (Phase::Running, SHIELD);
                }
            }
            Phase::Sending(frames) => {
                *frames += 1;
                let tail = self.hero.feet() + (0, LAUNCH.at(*frames));
                self.particles.burst(TRAIL, tail, phone.random());
                return *frames == u32::from(SENDING_FRAMES);
            }
        }
        false
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, progress: &Progress) {
        self.draw_backdrop(canvas);
        canvas.set_camera(self.camera.top_left());
        canvas.map(&self.level.map, Point::ZERO);
        for thing in &self.things {
            thing.draw(canvas, self.level, self.checkpoint, self.frames);
        }
        self.draw_hero(canvas);
        self.particles.draw(canvas, Invert);

        canvas.set_camera(Point::ZERO);
        if let Phase::Talking(dialogue) = &self.phase {
            return dialogue.draw(canvas);
        }
        let name_at = Point::new(0, NAME_Y.at(self.frames));
        label(canvas, self.level.name.into(), Align::TopLeft, name_at);
        let word = progress.word(self.index);
        label(
            canvas,
            text!("{word}"),
            Align::TopRight,
            Point::new(WIDTH - 1, 0),
        );
    }

    fn draw_hero(&self, canvas: &mut Canvas) {
        let (sprite, feet) = (self.hero.sprite(), self.hero.feet());
        match self.phase {
            Phase::Torn(_) => {}
            Phase::Sending(frames) => canvas.sprite(sprite, feet + (0, LAUNCH.at(frames))),
            // Blacked out rather than hidden, since the LCD would blur a flicker away.
            _ if self.shield.remaining() / 5 % 2 == 1 => canvas.sprite(sprite.color(Ink), feet),
            _ => canvas.sprite(sprite, feet),
        }
    }

    fn move_hero(&mut self, phone: &mut Phone) {
        let was_falling_fast = self.hero.body.velocity.y > Fixed::ONE;
        self.hero.update(phone, self.level, self.is_in_draught);
        if was_falling_fast && self.hero.is_on_floor {
            self.particles.burst(DUST, self.hero.feet(), phone.random());
        }
        // It looks ahead and up, but in the air down, to where the hero will land.
        let looks_up = self.hero.is_on_floor || self.is_in_draught;
        let look = (self.hero.facing * 14, if looks_up { -5 } else { 6 });
        self.camera.follow(self.hero.middle() + look);
    }

    fn meet_things(&mut self, phone: &mut Phone, progress: &mut Progress) {
        self.is_in_draught = false;
        for index in 0..self.things.len() {
            match self.things[index].meet(&self.hero, self.frames) {
                Some(Meeting::Letter { place }) => self.pick_up(place, phone, progress),
                Some(Meeting::Squash) => self.bounce(SQUASH_SPEED, &sounds::SQUASH, phone),
                Some(Meeting::Bounce) => self.bounce(BOUNCE_SPEED, sounds::BOUNCE, phone),
                Some(Meeting::Tear) if !self.shield.is_running() => self.tear(phone),
                Some(Meeting::Lift) => self.is_in_draught = true,
                Some(Meeting::Checkpoint(feet)) if feet != self.checkpoint => {
                    self.checkpoint = feet;
                    self.particles.burst(GLITTER, feet - (0, 6), phone.random());
                    phone.sound().play(&sounds::AERIAL);
                }
                Some(Meeting::Talk(words)) if !progress.has_finished(self.index) => {
                    self.phase = Phase::Talking(pigeon_saying(words));
                }
                Some(Meeting::Arrival) => {
                    progress.finish(self.index);
                    phone.sound().play(sounds::RELAYED.priority(2));
                    self.phase = Phase::Sending(0);
                }
                Some(Meeting::Tear | Meeting::Checkpoint(_) | Meeting::Talk(_)) | None => {}
            }
        }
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
        self.phase = Phase::Torn(TORN);
        self.particles
            .burst(SCRAPS, self.hero.middle(), phone.random());
        self.camera.shake(2, 10);
        phone.vibrate(150);
        phone.sound().play(sounds::TORN.priority(1));
    }

    /// It is far off, so it moves a quarter as fast as the level.
    fn draw_backdrop(&self, canvas: &mut Canvas) {
        let view = self.camera.view();
        let climbed = self.level.bounds().bottom() - view.bottom();
        let Size { width, height } = self.level.backdrop.size();
        let corner = (-(view.x / 4 % width), HEIGHT - 8 - height + climbed / 4);
        canvas.sprite(self.level.backdrop.repeat(2 * width, height), corner);
    }
}

fn pigeon_saying(words: &'static str) -> Dialogue {
    Dialogue::new(words)
        .within(SPEECH_AREA)
        .portrait(&art::PIGEON_FACE)
        .voice(Pitch::D5)
}

/// Small text on a slip of paper.
fn label(canvas: &mut Canvas, text: Text, align: Align, at: Point) {
    let text = art::small(text);
    let slip = Rect::aligned(align, at, (text.size().width + 2, 7));
    canvas.fill(slip, Paper);
    canvas.text(text, slip.top_left() + (1, 1));
}
