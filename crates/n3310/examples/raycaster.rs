//! A first-person maze: find the three gems against the clock. It shows shading by distance, a
//! sprite stretched to any size, a map from text, fixed-point vectors and a saved best time.
#![cfg_attr(any(target_os = "none", target_family = "wasm"), no_std, no_main)]

use n3310::kit::prelude::*;
use n3310::prelude::*;

n3310::main!(Maze);

/// The minimap's picture of a wall.
static WALL: Sprite = sprite!["##", "##"];
static MAZE: Map = map! {
    tileset: WALL,
    legend: "#",
    "###########",
    "#@    *   #",
    "# ### ### #",
    "# #*    # #",
    "# ##### # #",
    "#     #  *#",
    "###########",
};
static GEM: Sprite = sprite![
    "  #####  ",
    " #.#.#.# ",
    "#..#.#..#",
    "#########",
    "#..#.#..#",
    " #.#.#.# ",
    "  #...#  ",
    "   #.#   ",
    "    #    ",
];
static CHIME: Tune = tune!("e6:60ms g c7:120ms");

const FPS: u32 = 30;
const CENTER: Point = Point::new(WIDTH / 2, HEIGHT / 2);
/// How many pixels high a wall is from one cell away.
const FOCAL_LENGTH: i32 = 56;
const TURN: Angle = Angle::degrees(5);
const PACE: Fixed = Fixed::ratio(1, 12);
/// How near the eye comes to a wall.
const REACH: Fixed = Fixed::ratio(1, 4);

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Maze,
    Won,
}

/// One side of a wall's cell.
#[derive(Clone, Copy, PartialEq)]
struct Face {
    cell: Point,
    faces_x: bool,
}

struct Maze {
    screens: Screens<Screen>,
    /// In cells.
    eye: Vector,
    heading: Angle,
    /// A bit for each of the map's objects that has been picked up.
    taken: u32,
    shows_map: bool,
    /// In frames, as is the best.
    time: i32,
    best: i32,
}

impl Game for Maze {
    const CONFIG: Config = Config::new("Maze")
        .fps(FPS)
        .hint("Arrows: walk and turn · Space: map");

    fn setup(phone: &mut Phone) -> Self {
        Maze {
            screens: Screens::new(Screen::Maze),
            eye: MAZE.object("@").map_or(Vector::ZERO, middle),
            heading: Angle::RIGHT,
            taken: 0,
            shows_map: true,
            time: 0,
            best: phone.load().unwrap_or(i32::MAX),
        }
    }

    fn update(&mut self, phone: &mut Phone) -> Result {
        match self.screens.update(phone) {
            Some(Screen::Maze) => self.play(phone),
            Some(Screen::Won) if phone.keypad().pressed(Key::Five) => *self = Self::setup(phone),
            _ => {}
        }
        Ok(())
    }

    fn draw(&self, canvas: &mut Canvas) -> Result {
        match self.screens.current() {
            Screen::Maze => {
                let mut depths = self.draw_walls(canvas);
                self.draw_gems(canvas, &mut depths);
                if self.shows_map {
                    self.draw_minimap(canvas);
                }
            }
            Screen::Won => {
                let [time, best] =
                    [self.time, self.best].map(|frames| Fixed::ratio(frames, FPS as i32));
                canvas.text(
                    text!("Time {time:.1}\nBest {best:.1}").align(Align::Center),
                    CENTER,
                );
            }
        }
        self.screens.draw_transition(canvas);
        Ok(())
    }
}

impl Maze {
    fn play(&mut self, phone: &mut Phone) {
        let stick = phone.keypad().direction();
        self.time = self.time.saturating_add(1);
        self.shows_map ^= phone.keypad().pressed(Key::Five);
        self.heading += TURN * stick.x;
        let ahead = Vector::polar(self.heading, -stick.y);
        // Each axis is tried alone, so that the player slides along walls.
        for way in [
            Vector::new(ahead.x, Fixed::ZERO),
            Vector::new(Fixed::ZERO, ahead.y),
        ] {
            let margin = Vector::from_int(way.x.signum(), way.y.signum()) * REACH;
            if !is_wall((self.eye + way * PACE + margin).floor()) {
                self.eye += way * PACE;
            }
        }

        let near = self
            .gems()
            .find(|(_, gem)| (*gem - self.eye).is_within(Fixed::HALF));
        let Some((index, _)) = near else { return };
        self.taken |= 1 << index;
        phone.sound().play(&CHIME);
        if self.gems().next().is_none() {
            self.best = self.best.min(self.time);
            phone.save(&self.best);
            self.screens.go(Screen::Won, Transition::FADE);
        }
    }

    /// The number and place of each gem that is left.
    fn gems(&self) -> impl Iterator<Item = (usize, Vector)> {
        let objects = MAZE.objects().iter().enumerate();
        objects
            .filter(|(index, object)| object.name == "*" && self.taken & 1 << index == 0)
            .map(|(index, object)| (index, middle(object)))
    }

    /// Gives the depth of the wall in each column.
    fn draw_walls(&self, canvas: &mut Canvas) -> [Fixed; WIDTH as usize] {
        let ahead = Vector::polar(self.heading, 1);
        let step = ahead.perpendicular() / FOCAL_LENGTH;
        let mut last_face = None;
        core::array::from_fn(|column| {
            let x = column as i32;
            let (depth, face) = cast(self.eye, ahead + step * (x - CENTER.x));
            let half = height_at(depth) / 2;
            let wall = Rect::new(x, CENTER.y - half, 1, 2 * half);
            let is_corner = last_face.replace(face).is_some_and(|last| last != face);
            let gloom = (depth * 5).floor() + if face.faces_x { 0 } else { 8 };
            canvas.fill(
                wall,
                if is_corner {
                    Shade::SOLID
                } else {
                    Shade::new(gloom)
                },
            );
            canvas.pixel((x, wall.y - 1), Ink);
            canvas.pixel((x, wall.y + wall.height), Ink);
            depth
        })
    }

    /// Stretches the sprite a column at a time, wherever nothing nearer has been drawn.
    fn draw_gems(&self, canvas: &mut Canvas, depths: &mut [Fixed]) {
        let ahead = Vector::polar(self.heading, 1);
        for (_, gem) in self.gems() {
            let depth = ahead.dot(gem - self.eye);
            if depth < REACH {
                continue;
            }
            let across = ahead.cross(gem - self.eye) * FOCAL_LENGTH / depth;
            let side = height_at(depth) / 2;
            let area = Rect::aligned(Align::Top, CENTER + (across.round(), 0), (side, side));
            let step = Fixed::ratio(GEM.size().width, side);
            for x in area.x.max(0)..(area.x + side).min(WIDTH) {
                if depth >= depths[x as usize] {
                    continue;
                }
                depths[x as usize] = depth;
                let column = (step * (x - area.x)).floor();
                canvas.fill(Rect::new(x, area.y, 1, side), |at: Point| {
                    let row = (step * (at.y - area.y)).floor();
                    GEM.pixel(column, row).map(Shade::opaque)
                });
            }
        }
    }

    fn draw_minimap(&self, canvas: &mut Canvas) {
        canvas.fill(Rect::at(Point::ZERO, MAZE.size()), Paper);
        canvas.map(&MAZE, Point::ZERO);
        canvas.pixel((self.eye * WALL.size().width).floor(), Ink);
    }
}

/// Steps a ray from one grid line to the next, up to the first wall. Gives the distance in lengths
/// of the ray, which keeps straight walls straight.
fn cast(eye: Vector, ray: Vector) -> (Fixed, Face) {
    // The distance to the first line across an axis, and from each to the next.
    let axis = |eye: Fixed, ray: Fixed| {
        if ray == Fixed::ZERO {
            return (Fixed::MAX, Fixed::MAX);
        }
        let stride = Fixed::ONE / ray.abs();
        let gap = if ray > Fixed::ZERO {
            Fixed::ONE - eye.fraction()
        } else {
            eye.fraction()
        };
        (gap * stride, stride)
    };
    let ((mut next_x, stride_x), (mut next_y, stride_y)) = (axis(eye.x, ray.x), axis(eye.y, ray.y));
    let mut cell = eye.floor();
    loop {
        let (depth, faces_x) = (next_x.min(next_y), next_x < next_y);
        if faces_x {
            cell.x += ray.x.signum();
            next_x += stride_x;
        } else {
            cell.y += ray.y.signum();
            next_y += stride_y;
        }
        if is_wall(cell) {
            return (depth, Face { cell, faces_x });
        }
    }
}

fn is_wall(cell: Point) -> bool {
    MAZE.tile(cell.x, cell.y) != Tile::EMPTY
}

fn height_at(depth: Fixed) -> i32 {
    (Fixed::from_int(FOCAL_LENGTH) / depth.max(REACH)).round()
}

/// The middle of an object's cell, in cells.
fn middle(object: &Object) -> Vector {
    Vector::from(object.bounds.top_left() / WALL.size().width) + (Fixed::HALF, Fixed::HALF)
}
