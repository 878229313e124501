//! Sparks, dust and confetti.

use n3310_core::Random;
use n3310_core::graphics::{Canvas, Color, Point};

use crate::number::{Angle, Fixed, Vector};

/// How some [`Particles`] set out. Make each a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Burst {
    count: u8,
    life: u8,
    speed: Fixed,
    gravity: Fixed,
    direction: Angle,
    /// The angle that they fan out over, in turns.
    spread: Fixed,
}

impl Burst {
    /// This many particles, flying all ways at up to a pixel a frame for up to 12 frames.
    pub const fn new(count: u8) -> Self {
        Self {
            count,
            life: 12,
            speed: Fixed::ONE,
            gravity: Fixed::ZERO,
            direction: Angle::UP,
            spread: Fixed::ONE,
        }
    }

    /// Sets their top speed, in pixels a frame. Each has from half to all of it.
    #[must_use]
    pub const fn speed(self, speed: Fixed) -> Self {
        Self { speed, ..self }
    }

    /// Sets their longest life, in frames. Each has from half to all of it.
    #[must_use]
    pub const fn life(self, life: u8) -> Self {
        Self { life, ..self }
    }

    /// Adds this to their downward speed in each frame.
    #[must_use]
    pub const fn gravity(self, gravity: Fixed) -> Self {
        Self { gravity, ..self }
    }

    /// Sends them in a fan that is `degrees` wide.
    #[must_use]
    pub const fn towards(self, direction: Angle, degrees: u16) -> Self {
        Self {
            direction,
            spread: Fixed::ratio(degrees as i32, 360),
            ..self
        }
    }

    /// Each goes somewhere in its own slice of the fan: left to chance, so few would clump.
    fn particle(&self, index: u8, at: Vector, random: &mut Random) -> Particle {
        let mut fraction = || Fixed::from_bits((random.bits() >> 16) as i32);
        let along_fan = (fraction() + i32::from(index)) / i32::from(self.count) - Fixed::HALF;
        let speed = self.speed * (Fixed::ONE + fraction()) / 2;
        Particle {
            position: at,
            velocity: Vector::polar(
                self.direction + Angle::turns(self.spread * along_fan),
                speed,
            ),
            gravity: self.gravity,
            life: random.range(self.life.div_ceil(2)..=self.life),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Particle {
    position: Vector,
    velocity: Vector,
    gravity: Fixed,
    life: u8,
}

/// Up to `N` flying pixels. When there is no room, a new one replaces one that is nearest its end.
///
/// ```
/// # use n3310_core::{Phone, graphics::prelude::*};
/// # use n3310_kit::prelude::*;
/// # let (phone, canvas) = (&mut Phone::for_test(), &mut Canvas::new());
/// const SPARKS: Burst = Burst::new(8).towards(Angle::UP, 90).gravity(Fixed::ratio(1, 8));
///
/// let mut particles = Particles::<24>::new();
/// particles.burst(SPARKS, (42, 40), phone.random());
/// particles.draw(canvas, Ink);
/// assert!(canvas.is_ink((42, 40)));
/// particles.update();
/// ```
#[derive(Clone, Debug, Default)]
pub struct Particles<const N: usize> {
    alive: heapless::Vec<Particle, N>,
}

impl<const N: usize> Particles<N> {
    /// None yet.
    pub const fn new() -> Self {
        Self {
            alive: heapless::Vec::new(),
        }
    }

    /// Lets some go from a point of the world.
    pub fn burst(&mut self, burst: Burst, at: impl Into<Point>, random: &mut Random) {
        let Point { x, y } = at.into();
        for index in 0..burst.count {
            if let Err(particle) =
                self.alive
                    .push(burst.particle(index, Vector::from_int(x, y), random))
                && let Some(dying) = self.alive.iter_mut().min_by_key(|other| other.life)
            {
                *dying = particle;
            }
        }
    }

    /// Moves them on by a frame.
    pub fn update(&mut self) {
        self.alive.retain_mut(|particle| {
            particle.velocity.y += particle.gravity;
            particle.position += particle.velocity;
            particle.life = particle.life.saturating_sub(1);
            particle.life > 0
        });
    }

    /// Draws each as a pixel. `Invert` shows on any background.
    pub fn draw(&self, canvas: &mut Canvas, color: Color) {
        for particle in &self.alive {
            canvas.pixel(particle.position.round(), color);
        }
    }
}
