//! Seeded properties of bouncing, checked with `f64` geometry.

use n3310_core::Random;
use n3310_kit::number::{Angle, Fixed, Vector};
use n3310_kit::physics::{Ball, Obstacle};

const GRAVITY: Vector = Vector::new(Fixed::ZERO, Fixed::ratio(1, 16));

fn parts(vector: Vector) -> [f64; 2] {
    [vector.x, vector.y].map(|part| f64::from(part.to_bits()) / 65536.0)
}

fn length(vector: Vector) -> f64 {
    let [x, y] = parts(vector);
    x.hypot(y)
}

fn distance_to_segment(point: Vector, start: Vector, end: Vector) -> f64 {
    let ([x, y], [run, rise]) = (parts(point - start), parts(end - start));
    let share = ((x * run + y * rise) / (run * run + rise * rise)).clamp(0.0, 1.0);
    (x - run * share).hypot(y - rise * share)
}

/// By the even-odd rule.
fn is_inside(point: Vector, sides: &[(Vector, Vector)]) -> bool {
    let crosses = |(start, end): &&(Vector, Vector)| {
        let ([x0, y0], [x1, y1]) = (parts(*start - point), parts(*end - point));
        (y0 > 0.0) != (y1 > 0.0) && x0 - y0 * (x1 - x0) / (y1 - y0) > 0.0
    };
    sides.iter().filter(crosses).count() % 2 == 1
}

fn between(random: &mut Random, low: f32, high: f32) -> Fixed {
    Fixed::from_f32(low + (high - low) * random.fraction())
}

fn any_direction(random: &mut Random, length: Fixed) -> Vector {
    Vector::polar(Angle::turns(between(random, 0.0, 1.0)), length)
}

/// The sides of a spiky room round the origin, with sharp corners that point both in and out.
fn spiky_room(random: &mut Random, size: f32) -> Vec<(Vector, Vector)> {
    let count = random.range(5..16);
    let corner = |index| {
        let angle = Angle::turns(Fixed::ratio(index, count));
        Vector::polar(angle, between(random, 12.0, size))
    };
    let corners: Vec<_> = (0..count).map(corner).collect();
    let next = corners.iter().cycle().skip(1);
    corners.iter().copied().zip(next.copied()).collect()
}

#[test]
fn no_ball_leaves_a_closed_room_or_sinks_into_anything() {
    let mut random = Random::new(1);
    for case in 0..240 {
        let sides = spiky_room(&mut random, [40.0, 500.0][case % 2]);
        let (bounce, friction) = (
            between(&mut random, 0.0, 1.0),
            between(&mut random, 0.0, 0.3),
        );
        let (post, post_radius) = (any_direction(&mut random, 14.into()), 6);
        let obstacles: Vec<_> = (sides.iter())
            .map(|&(start, end)| Obstacle::segment(start, end))
            .chain([Obstacle::circle(post, post_radius).kick(1)])
            .map(|obstacle| obstacle.bounce(bounce).friction(friction))
            .collect();
        let mut ball = Ball::new((0, 0), between(&mut random, 0.25, 4.0));
        let least_gap = f64::from(ball.radius.to_f32()) - 0.1;
        for frame in 0..300 {
            if frame % 100 == 0 {
                let speed = between(&mut random, 0.0, [2.0, 20.0, 500.0][case % 3]);
                ball.velocity = any_direction(&mut random, speed);
            }
            ball.advance(GRAVITY, &obstacles, |_| {});
            let at = ball.position;
            let gap = (sides.iter())
                .map(|&(start, end)| distance_to_segment(at, start, end))
                .fold(length(at - post) - f64::from(post_radius), f64::min);
            assert!(is_inside(at, &sides), "case {case} left in frame {frame}");
            assert!(gap > least_gap, "case {case} sank in frame {frame}");
        }
    }
}

#[test]
fn a_perfect_bounce_keeps_speed_and_mirrors_direction() {
    let mut random = Random::new(2);
    for _ in 0..2000 {
        let along = any_direction(&mut random, Fixed::ONE);
        let out = along.perpendicular();
        let wall = [Obstacle::segment(along * -100, along * 100).bounce(1)];
        let (inward, sideways) = (
            between(&mut random, 4.0, 40.0),
            between(&mut random, -9.0, 9.0),
        );
        let mut ball = Ball::new(out * 5, 2);
        ball.velocity = along * sideways - out * inward;
        let mut hits = Vec::new();
        ball.advance(Vector::ZERO, &wall, |hit| hits.push(hit));

        assert_eq!(hits.len(), 1);
        assert!(length(hits[0].normal - out) < 0.001);
        assert!(length(ball.velocity - (along * sideways + out * inward)) < 0.03);
        assert!(length(ball.position - (along * sideways + out * (inward - 1))) < 0.03);
    }
}

#[test]
fn a_ball_hits_a_circle_only_if_its_path_comes_within_reach() {
    let mut random = Random::new(3);
    let post = [Obstacle::circle((0, 0), 5)];
    for _ in 0..5000 {
        let mut ball = Ball::new(any_direction(&mut random, 12.into()), 2);
        let speed = between(&mut random, 1.0, 30.0);
        ball.velocity = any_direction(&mut random, speed);
        let nearest =
            distance_to_segment(Vector::ZERO, ball.position, ball.position + ball.velocity);
        let mut touched = None;
        ball.advance(Vector::ZERO, &post, |hit| touched = Some(hit.point));
        match touched {
            Some(point) => assert!(nearest < 7.01 && (length(point) - 5.0).abs() < 0.01),
            None => assert!(nearest > 6.99),
        }
    }
}

#[test]
fn a_ball_comes_to_rest_in_any_wedge_and_stays_there() {
    for half_width in [3, 5, 10, 30, 100] {
        let wedge = [-half_width, half_width]
            .map(|x| Obstacle::segment((x, 0), (0, 30)).friction(Fixed::ratio(1, 10)));
        let mut ball = Ball::new((Fixed::HALF, 0), 2);
        let mut run = |frames| {
            (0..frames).for_each(|_| ball.advance(GRAVITY, &wedge, |_| {}));
            ball
        };
        let (settled, much_later) = (run(600), run(20_000));
        assert!(length(settled.position - much_later.position) < 0.05);
        assert!(length(much_later.velocity) < 0.1, "{much_later:?}");
    }
}

#[test]
fn a_ball_rolls_over_the_joints_of_a_floor() {
    let floor: Vec<_> = (0..40)
        .map(|tile| Obstacle::segment((tile * 4, 10), (tile * 4 + 4, 10)))
        .collect();
    let mut ball = Ball::new((0, 8), 2);
    ball.velocity.x = Fixed::ratio(7, 10);
    for _ in 0..200 {
        ball.advance(GRAVITY, &floor, |_| {});
        assert_eq!(ball.position.y.round(), 8);
    }
    assert_eq!(ball.position.x.round(), 140);
}

#[test]
fn friction_holds_a_ball_on_a_gentle_slope_only() {
    let distance_slid = |rise: i32| {
        let slope = [Obstacle::segment((-100, -rise), (100, rise)).friction(Fixed::HALF)];
        let mut ball = Ball::new((0, -3), 2);
        (0..120).for_each(|_| ball.advance(GRAVITY, &slope, |_| {}));
        ball.position.x.round()
    };
    assert!(distance_slid(30) <= 1);
    assert!(distance_slid(70) > 30);
}

#[test]
fn a_kick_throws_even_a_resting_ball() {
    let spring = [Obstacle::segment((0, 10), (9, 10)).kick(3)];
    let mut ball = Ball::new((4, 8), 2);
    ball.advance(GRAVITY, &spring, |_| {});
    assert_eq!(ball.velocity, Vector::from_int(0, -3));
}

#[test]
fn colliding_balls_keep_their_momentum_and_part() {
    let mut random = Random::new(4);
    let mut collisions = 0;
    for _ in 0..2000 {
        let [mut a, mut b] = [0, 9].map(|x| Ball {
            mass: between(&mut random, 0.2, 5.0),
            velocity: any_direction(&mut random, 12.into()),
            ..Ball::new((x, 0), 3)
        });
        let momentum = |a: &Ball, b: &Ball| a.velocity * a.mass + b.velocity * b.mass;
        let before = momentum(&a, &b);
        if let Some(hit) = a.collide(&mut b, Fixed::HALF) {
            collisions += 1;
            let parting = (a.velocity - b.velocity).dot(hit.normal);
            assert!((parting - hit.speed / 2).abs() < Fixed::ratio(1, 50));
        }
        assert!(length(momentum(&a, &b) - before) < 0.02);
    }
    assert!(collisions > 200);
}

#[test]
fn absurd_numbers_do_not_panic() {
    let mut random = Random::new(5);
    let mut number = || Fixed::from_bits(random.bits() as i32 >> (random.bits() % 32));
    for _ in 0..20_000 {
        let [start, end, position, velocity, gravity] =
            [(); 5].map(|()| Vector::new(number(), number()));
        let obstacles = [
            Obstacle::segment(start, end),
            Obstacle::circle(end, number()),
        ]
        .map(|obstacle| obstacle.bounce(number()).friction(number()));
        let mut ball = Ball::new(position, number());
        ball.velocity = velocity;
        let mut hits = 0;
        ball.advance(gravity, &obstacles, |_| hits += 1);
        assert!(hits <= 4);
    }
}
