use n3310_core::Random;
use n3310_core::graphics::prelude::*;
use n3310_kit::prelude::*;

static TILES: Sprite = sprite!["#####|#####", "#####|.....", "#####|....."];
const ROCK: Tile = Tile::new(0);
const LEDGE: Tile = Tile::new(1);

fn solidity(tile: Tile, _: Point) -> Solidity {
    match tile {
        ROCK => Solidity::Solid,
        LEDGE => Solidity::Ledge,
        _ => Solidity::Open,
    }
}

/// The obvious way: a pixel at a time, looking at every pixel that would be entered.
fn crawl(layer: &TileLayer, rect: &mut Rect, step: Point, pixels: i32) -> bool {
    for moved in 0..=pixels {
        let next = rect.moved(step);
        let mut entered = (next.x..next.right())
            .flat_map(|x| (next.y..next.bottom()).map(move |y| Point::new(x, y)));
        let blocks = |at: Point| match layer.tile_at(at) {
            ROCK => true,
            tile => tile == LEDGE && step.y == 1 && at.y == rect.bottom() && at.y % 3 == 0,
        };
        if entered.any(blocks) {
            return true;
        }
        if moved < pixels {
            *rect = next;
        }
    }
    false
}

#[test]
fn sliding_matches_moving_a_pixel_at_a_time() {
    let mut random = Random::new(9);
    for _ in 0..200 {
        let cells = [(); 100].map(|()| {
            *[ROCK, LEDGE]
                .get(random.range(0..10_usize))
                .unwrap_or(&Tile::EMPTY)
        });
        let layer = TileLayer::new(&TILES, 10, &cells);
        let mut mover = Mover::new(Rect::new(-9, -9, random.range(1..9), random.range(1..9)));
        for _ in 0..20 {
            let aim =
                Point::new(random.range(-10..60), random.range(-10..40)) - mover.rect.top_left();
            let mut rect = mover.rect;
            let wall = crawl(
                &layer,
                &mut rect,
                Point::new(aim.x.signum(), 0),
                aim.x.abs(),
            );
            let level = crawl(
                &layer,
                &mut rect,
                Point::new(0, aim.y.signum()),
                aim.y.abs(),
            );
            let expected = Contacts {
                left: wall && aim.x < 0,
                right: wall && aim.x > 0,
                ceiling: level && aim.y < 0,
                floor: level && aim.y > 0,
            };
            mover.velocity = Vector::from_int(aim.x, aim.y);
            assert_eq!(
                (mover.slide(&layer, solidity), mover.rect),
                (expected, rect)
            );
        }
    }
}

#[test]
fn a_slow_walker_stays_on_the_floor_and_goes_as_far_either_way() {
    let layer = TileLayer::new(&TILES, 9, &[LEDGE; 9]);
    for direction in [-1, 1] {
        let mut mover = Mover::new(Rect::new(20, -2, 2, 2));
        for _ in 0..40 {
            mover.velocity.x = Fixed::ratio(direction, 4);
            mover.velocity.y += Fixed::ratio(1, 16);
            assert!(mover.slide(&layer, solidity).floor);
        }
        assert_eq!(mover.rect.top_left(), Point::new(20 + 10 * direction, -2));
    }
}

#[test]
fn the_top_speed_passes_through_nothing_and_the_worlds_edge_does_not_overflow() {
    let layer = TileLayer::new(&TILES, 1, &[ROCK]);
    for (from, to) in [(-30_000, -1), (i32::MAX - 5, i32::MAX)] {
        let mut mover = Mover::new(Rect::new(from, 0, 1, 1));
        mover.velocity.x = Fixed::MAX;
        mover.slide(&layer, solidity);
        assert_eq!(mover.rect.x, to);
    }
}

#[test]
fn it_lists_the_tiles_that_it_overlaps() {
    let layer = TileLayer::new(&TILES, 2, &[ROCK, LEDGE]);
    let tiles: Vec<_> = Mover::new(Rect::new(-1, 0, 6, 3)).tiles(&layer).collect();
    assert_eq!(
        tiles,
        [
            (Tile::EMPTY, Rect::new(-5, 0, 5, 3)),
            (ROCK, Rect::new(0, 0, 5, 3))
        ]
    );
}
