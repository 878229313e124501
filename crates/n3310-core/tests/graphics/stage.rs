//! Seeded random canvases to draw on, and random things to draw.

use crate::reference::{At, in_rect, wide};
use fastrand::Rng;
use n3310_core::graphics::{Format, Layout, prelude::*};
use std::fmt::Debug;

pub const COLORS: [Color; 4] = [Ink, Paper, Invert, Color::Transparent];

/// A canvas with noise on it, in either orientation, perhaps with a camera and a clip.
pub struct Stage {
    pub rng: Rng,
    pub canvas: Canvas,
    pub clip: Rect,
    seed: u64,
}

/// One pixel of a stage, before it is drawn on.
#[derive(Clone, Copy)]
pub struct Pixel {
    pub world: At,
    pub screen: At,
    pub before: bool,
}

/// The first `count` stages. `N3310_THOROUGHNESS=50` makes that fifty times as many.
pub fn stages(count: u64) -> impl Iterator<Item = Stage> {
    let factor = std::env::var("N3310_THOROUGHNESS").map_or(1, |factor| factor.parse().unwrap());
    (0..count * factor).map(Stage::new)
}

impl Stage {
    fn new(seed: u64) -> Self {
        let mut canvas = Canvas::new();
        let mut rng = Rng::with_seed(seed);
        canvas.reset(rng.u8(..4) == 0);
        let layout = Layout::new(Format::Mono, 84, 84, 1);
        let noise: Vec<u32> = (0..layout.words()).map(|_| rng.u32(..)).collect();
        canvas.sprite(Sprite::from_packed(layout, &noise), (0, 0));
        let mut camera = || match rng.u8(..10) {
            0 => i32::MIN,
            1 => i32::MAX,
            2..6 => rng.i32(-300..300),
            _ => 0,
        };
        canvas.set_camera((camera(), camera()));
        let mut stage = Self {
            rng,
            clip: canvas.visible(),
            canvas,
            seed,
        };
        if stage.rng.u8(..3) == 0 {
            let size = (stage.rng.i32(0..90), stage.rng.i32(0..90));
            stage.clip = Rect::at(stage.near() - (20, 20), size);
        }
        stage
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.rng.usize(..choices.len())]
    }

    /// A point on the screen or just off it.
    pub fn near(&mut self) -> Point {
        let Size { width, height } = self.canvas.size();
        self.canvas.camera()
            + (
                self.rng.i32(-12..width + 12),
                self.rng.i32(-12..height + 12),
            )
    }

    /// Usually `usual`, but sometimes far from it, or at an end of the range.
    pub fn wild(&mut self, usual: i32) -> i32 {
        match self.rng.u8(..28) {
            0 => i32::MIN + self.rng.i32(0..2),
            1 => i32::MAX - self.rng.i32(0..2),
            2 => self.rng.i32(..) >> self.rng.u32(..24),
            3 => usual.saturating_add(self.rng.i32(-400..400)),
            _ => usual,
        }
    }

    pub fn point(&mut self) -> Point {
        let near = self.near();
        Point::new(self.wild(near.x), self.wild(near.y))
    }

    /// Points that may crowd together, or lie far apart on opposite sides of the screen.
    pub fn points(&mut self, count: usize) -> Vec<Point> {
        let (spread, center) = (self.pick(&[2, 6, 0, 0, 0]), self.near());
        let mut points: Vec<Point> = Vec::new();
        for _ in 0..count {
            let point = match points.last() {
                _ if spread > 0 => {
                    center + (self.rng.i32(-spread..spread), self.rng.i32(-spread..spread))
                }
                Some(&last) if self.rng.u8(..5) == 0 => center - last + center,
                _ => self.point(),
            };
            points.push(point);
        }
        points
    }

    pub fn length(&mut self) -> i32 {
        let most = self.pick(&[6, 30, 100]);
        let usual = self.rng.i32(0..most);
        self.wild(usual)
    }

    /// A rectangle that usually has a corner or the middle of a side in view, however large it is.
    pub fn rect(&mut self) -> Rect {
        Rect::aligned(self.align(), self.point(), (self.length(), self.length()))
    }

    pub fn align(&mut self) -> Align {
        use Align::*;
        self.pick(&[
            TopLeft,
            Top,
            TopRight,
            Left,
            Center,
            Right,
            BottomLeft,
            Bottom,
            BottomRight,
        ])
    }

    pub fn shade(&mut self) -> Shade {
        Shade::new(self.rng.i32(-3..68))
    }

    /// Random pixels, packed.
    pub fn image(&mut self, layout: Layout) -> Vec<u32> {
        let mut words = vec![0; layout.words()];
        let (Size { width, height }, opaque) = (layout.size(), self.pick(&[30, 200]));
        for frame in 0..layout.frames() {
            for index in 0..width * height {
                let pixel = (self.rng.u8(..) < opaque).then(|| self.shade());
                layout.set(
                    &mut words,
                    frame,
                    (index % width) as u32,
                    (index / width) as u32,
                    pixel,
                );
            }
        }
        words
    }

    /// Draws, and checks that every pixel inside the clip becomes `expected`, unless that is `None`,
    /// and that no other changes.
    #[track_caller]
    pub fn check<Expected: Into<Option<bool>>>(
        &self,
        what: impl Debug,
        draw: impl FnOnce(&mut Canvas),
        expected: impl Fn(Pixel) -> Expected,
    ) {
        let mut drawn = self.canvas.clone();
        drawn.clipped(self.clip, draw);
        let (Size { width, height }, camera) = (self.canvas.size(), self.canvas.camera());
        for index in 0..width * height {
            let screen = Point::new(index % width, index / width);
            let at = camera + screen;
            let pixel = Pixel {
                world: wide(at),
                screen: wide(screen),
                before: self.canvas.is_ink(at),
            };
            let wanted = if in_rect(self.clip, pixel.world) {
                expected(pixel).into()
            } else {
                Some(pixel.before)
            };
            assert!(
                wanted != Some(!drawn.is_ink(at)),
                "seed {}: {what:?} is wrong at {at:?}, with the camera at {camera:?} and the clip {:?}",
                self.seed,
                self.clip,
            );
        }
    }
}
