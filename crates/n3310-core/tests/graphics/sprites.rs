use crate::reference::{Look, Move};
use crate::stage::{COLORS, Stage, stages};
use n3310_core::graphics::{Format, Layout, prelude::*};

fn layout(stage: &mut Stage) -> Layout {
    let format = stage.pick(&[Format::Mono, Format::Masked, Format::Masked, Format::Gray]);
    let [width, height] = [(); 2].map(|()| {
        let most = stage.pick(&[8, 17, 34, 100]);
        stage.rng.u32(1..=most)
    });
    Layout::new(format, width, height, stage.rng.u16(1..3))
}

/// Each option is set one time in `rarity`.
fn look(stage: &mut Stage, rarity: u8) -> Look {
    let mut look = Look::PLAIN;
    for option in 0..12 {
        if stage.rng.u8(..rarity) > 0 {
            continue;
        }
        let (small, length) = (stage.rng.i32(-2..6), stage.length());
        match option {
            0..3 => {
                look.moves[option] =
                    Some(stage.pick(&[Move::FlipX, Move::FlipY, Move::Turn(length)]))
            }
            3 => {
                look.window = Some(Rect::new(
                    stage.wild(small),
                    stage.rng.i32(-2..36),
                    length,
                    stage.length(),
                ))
            }
            4 => look.scale = stage.pick(&[2, 2, 3, 4, small, length]),
            5 => look.repeat = Some((length, stage.length())),
            6 => look.anchor = stage.align(),
            7 => look.inverted = true,
            8 => look.color = Some(stage.pick(&COLORS)),
            9 => look.outline = stage.pick(&COLORS),
            10 => look.opacity = stage.shade(),
            _ => look.dither_offset = stage.point(),
        }
    }
    look
}

fn check(stage: &mut Stage, look: &Look) {
    let layout = layout(stage);
    let (words, index) = (
        stage.image(layout),
        stage.rng.u32(..) >> stage.pick(&[0, 31]),
    );
    let sprite = Sprite::from_packed(layout, &words);
    let (frame, at) = (
        sprite.frame(index % sprite.frames()),
        stage.point() - (8, 8),
    );
    stage.check(
        (layout, look, at),
        |canvas| canvas.sprite(look.dress(sprite.frame(index)), at),
        |pixel| look.drawn(&frame, at, pixel.world, pixel.screen, pixel.before),
    );
}

#[test]
fn the_direct_route() {
    for mut stage in stages(250) {
        let moves = [stage.pick(&[None, Some(Move::FlipX)]), None, None];
        let anchor = if stage.rng.bool() {
            stage.align()
        } else {
            Align::TopLeft
        };
        check(
            &mut stage,
            &Look {
                moves,
                anchor,
                ..Look::PLAIN
            },
        );
    }
}

#[test]
fn options_alone_and_in_pairs() {
    for mut stage in stages(200) {
        let look = look(&mut stage, 7);
        check(&mut stage, &look);
    }
}

#[test]
fn many_options_together() {
    for mut stage in stages(200) {
        let look = look(&mut stage, 2);
        check(&mut stage, &look);
    }
}

#[test]
fn a_silhouette_is_all_that_is_not_transparent() {
    for mut stage in stages(40) {
        let (layout, look, at) = (layout(&mut stage), look(&mut stage, 4), stage.point());
        let words = stage.image(layout);
        let sprite = Sprite::from_packed(layout, &words);
        stage.check(
            (layout, look, at),
            |canvas| canvas.fill(look.dress(sprite).at(at), Invert),
            |pixel| pixel.before != look.source(&sprite, at, pixel.world).is_some(),
        );
    }
}

#[test]
fn packed_pixels_read_back() {
    for mut stage in stages(60) {
        let layout = layout(&mut stage);
        let mut words = stage.image(layout);
        let Size { width, height } = layout.size();
        let (frame, x, y) = (
            stage.rng.u16(..layout.frames()),
            stage.rng.i32(0..width),
            stage.rng.i32(0..height),
        );
        let pixel = stage.rng.bool().then(|| stage.shade());
        layout.set(&mut words, frame, x as u32, y as u32, pixel);

        let rounded = pixel.map(|shade| Shade::new(shade.level() / 32 * 64));
        let expected = match layout.format() {
            Format::Mono => rounded.or(Some(Shade::BLANK)),
            Format::Masked => rounded,
            Format::Gray => pixel,
        };
        assert_eq!(
            Sprite::from_packed(layout, &words)
                .frame(frame.into())
                .pixel(x, y),
            expected
        );
    }
}

#[test]
fn drawing_a_surface_is_like_drawing_what_is_on_it() {
    for mut stage in stages(60) {
        let points: Vec<Point> = (0..9)
            .map(|_| (stage.rng.i32(-9..110), stage.rng.i32(-9..80)).into())
            .collect();
        let (colors, shade) = ([stage.pick(&COLORS), stage.pick(&COLORS)], stage.shade());
        let first = |canvas: &mut Canvas| {
            canvas.fill(
                Triangle::new(points[0], points[1], points[2]),
                shade.opaque(),
            );
            canvas.stroke(Circle::new(points[3], 40), colors[0]);
        };
        let second = |canvas: &mut Canvas| canvas.fill(Polygon::new(&points[4..]), colors[1]);
        let mut surface = Surface::<100, 70, 3>::new();
        surface.draw(first);
        surface.draw(second);

        // A surface's dither is fixed to the surface: in steps of 8 it agrees with the screen's.
        let corner = Point::new(stage.rng.i32(-3..2), stage.rng.i32(-3..2)) * 8;
        let mut direct = stage.canvas.clone();
        direct.set_camera(-corner);
        direct.clipped(Rect::new(0, 0, 100, 70), |canvas| {
            (first(canvas), second(canvas))
        });
        direct.set_camera((0, 0));
        stage.check(
            (&points, colors),
            |canvas| canvas.sprite(surface.sprite(), canvas.camera() + corner),
            |pixel| direct.is_ink((pixel.screen.0 as i32, pixel.screen.1 as i32)),
        );
    }
}

#[test]
fn a_surface_is_transparent_until_drawn_on_and_once_erased() {
    let mut surface = Surface::<90, 4>::new();
    surface.draw(|canvas| {
        assert_eq!(canvas.size(), Size::new(90, 4));
        canvas.fill(Rect::new(86, 0, 4, 1), Paper);
        canvas.pixel((87, 0), Ink);
    });
    surface.erase(Point::new(88, 0));
    let row = [85, 86, 87, 88, 89].map(|x| surface.sprite().pixel(x, 0));
    assert_eq!(
        row,
        [
            None,
            Some(Shade::BLANK),
            Some(Shade::SOLID),
            None,
            Some(Shade::BLANK)
        ]
    );

    surface.clear();
    assert_eq!(surface.sprite().pixel(87, 0), None);
}

#[test]
fn cells_of_eight_by_eight_at_every_edge() {
    for mut stage in stages(200) {
        let layout = Layout::new(stage.pick(&[Format::Mono, Format::Masked]), 8, 8, 1);
        let (words, at) = (stage.image(layout), stage.point());
        let sprite = Sprite::from_packed(layout, &words);
        stage.check(
            (layout, at),
            |canvas| canvas.sprite(sprite, at),
            |pixel| Look::PLAIN.drawn(&sprite, at, pixel.world, pixel.screen, pixel.before),
        );
    }
}
