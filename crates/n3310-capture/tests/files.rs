//! Files are read back, and compared with what went in.

use std::io::Cursor;

use n3310_capture::{GifWriter, Image, Rgb, Steadier};
use n3310_core::Picture;
use n3310_core::config::Palette;
use n3310_core::graphics::prelude::*;

/// A one-pixel-high picture whose dark pixel tells which frame it is.
fn numbered(frame: u32) -> Image {
    Image::from_fn(500, 1, |x, _| {
        if u32::from(x) == frame {
            [0; 3]
        } else {
            [200; 3]
        }
    })
}

/// Each picture as a browser would compose it, with its delay in hundredths of a second.
fn play(gif: &[u8]) -> Vec<(Vec<Rgb>, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(gif).unwrap();
    let mut screen = vec![[0; 3]; decoder.width().into()];
    let compose = |frame: gif::Frame<'_>| {
        for (pixel, &[red, green, blue, alpha]) in screen[frame.left.into()..]
            .iter_mut()
            .zip(frame.buffer.as_chunks().0)
        {
            *pixel = if alpha == 0 {
                *pixel
            } else {
                [red, green, blue]
            };
        }
        (screen.clone(), frame.delay.into())
    };
    decoder
        .into_iter()
        .map(Result::unwrap)
        .map(compose)
        .collect()
}

#[test]
fn a_gif_keeps_pace_at_any_frame_rate() {
    for fps in [5, 7, 15, 30, 50, 60, 120] {
        let mut writer = GifWriter::new(Vec::new(), numbered(0)).unwrap();
        for frame in 0..4 * fps {
            writer.show(numbered(frame)).unwrap();
            writer.wait(1_000_000 / fps);
        }
        let mut now = 0;
        for (screen, delay) in play(&writer.finish().unwrap()) {
            let dark: Vec<usize> = (0..screen.len()).filter(|&x| screen[x] == [0; 3]).collect();
            assert_eq!(dark.len(), 1);
            assert!(
                (dark[0] as u32 * 100 / fps).abs_diff(now) <= 2,
                "frame {dark:?} at {fps} fps"
            );
            assert!(delay >= 2);
            now += delay;
        }
        assert!(now.abs_diff(400) <= 2, "{now} at {fps} fps");
    }
}

#[test]
fn a_picture_can_stand_for_longer_than_one_gif_frame() {
    let mut writer = GifWriter::new(Vec::new(), numbered(0)).unwrap();
    writer.wait(1_500_000_000);
    let delays = play(&writer.finish().unwrap())
        .into_iter()
        .map(|(_, delay)| delay);
    assert_eq!(delays.sum::<u32>(), 150_000);
}

#[test]
fn a_gif_of_many_colours_stays_close_to_them() {
    let ramp = Image::from_fn(600, 1, |x, _| {
        [(x / 3) as u8, (x * 2 / 5) as u8, (x / 4) as u8]
    });
    let screen = play(
        &GifWriter::new(Vec::new(), ramp.clone())
            .unwrap()
            .finish()
            .unwrap(),
    )
    .remove(0)
    .0;
    for (x, shown) in (0..).zip(screen) {
        assert!(
            shown
                .iter()
                .zip(ramp.pixel(x, 0))
                .all(|(a, b)| a.abs_diff(b) <= 3)
        );
    }
}

#[test]
fn a_portrait_frame_comes_back_upright_from_a_png() {
    let (mut canvas, mut picture) = (Canvas::new(), Picture::BLANK);
    canvas.reset(true);
    canvas.pixel((3, 70), Ink);
    canvas.pack(&mut picture);
    let mut png = Vec::new();
    Image::plain(&picture, true, Palette::HARSH)
        .scaled(2)
        .write_png(&mut png)
        .unwrap();

    let color = |x, y| {
        if (x / 2, y / 2) == (3, 70) {
            [0x2B, 0x3F, 0x09]
        } else {
            [0x9B, 0xC7, 0x00]
        }
    };
    assert_eq!(
        Image::read_png(Cursor::new(png)).unwrap(),
        Image::from_fn(96, 168, color)
    );
}

#[test]
fn a_steadied_fade_stays_near_the_truth_in_few_steps() {
    let mut steadier = Steadier::default();
    let mut steps = Vec::new();
    for level in 0..=255 {
        let color = [level / 2, level, 255 - level];
        let shown = steadier.steady(&Image::from_fn(1, 1, |_, _| color));
        let mut errors = shown.pixel(0, 0).into_iter().zip(color);
        assert!(errors.all(|(shown, truth)| shown.abs_diff(truth) <= Steadier::TOLERANCE));
        steps.push(shown);
    }
    steps.dedup();
    assert!(steps.len() <= 40, "{}", steps.len());
}
