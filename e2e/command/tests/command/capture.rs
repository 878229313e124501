use std::collections::HashSet;
use std::io::Cursor;

use n3310_capture::Image;

use crate::desk::{Desk, TWO_FACED, fails, succeeds};

/// The game draws its count of runs on row 0, and the battery's charge on row 1.
const THIRD_RUN: &str = "save 1 02000000\n0 battery 3300\nend 5";

fn capture(lines: &str, name: &str, flags: &[&str]) -> Vec<u8> {
    let desk = Desk::new();
    succeeds(
        desk.replaying("capture", TWO_FACED, lines)
            .args(["-o", name])
            .args(flags),
    );
    desk.shell.read_binary_file(name).unwrap()
}

fn png(flags: &[&str]) -> Image {
    Image::read_png(Cursor::new(capture(
        THIRD_RUN,
        "new folder/last.PNG",
        flags,
    )))
    .unwrap()
}

#[test]
fn text_pbm_and_png_hold_the_same_last_frame() {
    let text = String::from_utf8(capture(THIRD_RUN, "last.txt", &[])).unwrap();
    let rows: Vec<&str> = text.lines().collect();
    assert_eq!(
        (rows.len(), rows[0].len(), &rows[0][..8], &rows[1][..8]),
        (48, 84, "###.....", "######..")
    );

    let pbm = capture(THIRD_RUN, "last.pbm", &[]);
    let pbm_rows = pbm.strip_prefix(b"P4\n84 48\n").unwrap();
    let png = png(&["--scale", "3"]);
    for (x, y) in (0..84).flat_map(|x| (0..48).map(move |y| (x, y))) {
        let is_ink = rows[y].as_bytes()[x] == b'#';
        assert_eq!(pbm_rows[y * 11 + x / 8] << (x % 8) >= 0x80, is_ink);
        assert_eq!(
            png.pixel(3 * x as u16 + 2, 3 * y as u16) == [0x43, 0x52, 0x3D],
            is_ink
        );
    }
}

#[test]
fn a_cover_has_the_size_that_itch_io_wants_plain_or_with_the_lcd_look() {
    let colors = |image: &Image| {
        let pixels =
            (0..image.width()).flat_map(|x| (0..image.height()).map(move |y| image.pixel(x, y)));
        pixels.collect::<HashSet<_>>().len()
    };
    let (plain, lcd) = (png(&["--cover"]), png(&["--cover", "--lcd"]));
    assert_eq!(
        [plain.width(), plain.height(), lcd.width(), lcd.height()],
        [630, 500, 630, 500]
    );
    assert_eq!(colors(&plain), 2);
    assert!(colors(&lcd) > 50);
}

#[test]
fn a_gif_lasts_as_long_as_its_part_of_the_run() {
    for look in [&[][..], &["--lcd", "--scale", "2"]] {
        let bytes = capture("end 45", "run.gif", &[&["--from", "15"], look].concat());
        let frames = gif::Decoder::new(Cursor::new(bytes)).unwrap().into_iter();
        let delays: Vec<u16> = frames.map(|frame| frame.unwrap().delay).collect();
        assert_eq!((delays.len(), delays.iter().sum()), (30, 200_u16));
    }
}

#[test]
fn a_wav_has_the_beep_at_its_time_and_pitch() {
    let wav = hound::WavReader::new(Cursor::new(capture("15 5\nend 30", "run.wav", &[]))).unwrap();
    assert_eq!(
        (wav.spec().bits_per_sample, wav.spec().sample_rate),
        (16, 48_000)
    );
    let samples: Vec<i16> = wav.into_samples().map(Result::unwrap).collect();
    assert_eq!(samples.len(), 96_000);

    let is_loud = |sample: &i16| sample.abs() > 100;
    let [start, end] = [
        samples.iter().position(is_loud),
        samples.iter().rposition(is_loud),
    ]
    .map(|at| at.unwrap() / 48);
    assert!(
        start == 1000 && (1500..=1502).contains(&end),
        "from {start} to {end} ms"
    );

    let steady = &samples[55_000..65_000];
    let repeats_after = |lag: &usize| {
        steady
            .iter()
            .zip(&steady[*lag..])
            .all(|(a, b)| a.abs_diff(*b) < 100)
    };
    assert_eq!((2..500).find(repeats_after), Some(48));
}

#[test]
fn a_failure_says_why_and_leaves_the_old_file() {
    let desk = Desk::new();
    desk.shell.write_file("old.gif", "old").unwrap();
    let capture = |lines, name| {
        desk.replaying("capture", TWO_FACED, lines)
            .args(["-o", name])
    };
    fails(capture("9 4\nend 30", "old.gif"), &["as asked", "frame 9"]);
    fails(
        capture("9 five\nend 30", "old.gif"),
        &["run.replay:2: `five` is not a key"],
    );
    fails(
        capture("end 30", "old.jpg"),
        &["old.jpg", ".png, .pbm, .txt, .gif or .wav"],
    );
    fails(
        desk.n3310("capture").args(["nowhere", "-o", "old.gif"]),
        &["nowhere is not a folder"],
    );
    assert_eq!(desk.shell.read_file("old.gif").unwrap(), "old");
    assert_eq!(desk.shell.read_dir(".").unwrap().len(), 2);
}
