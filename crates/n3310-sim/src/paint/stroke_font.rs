//! A font of pen strokes, which stays sharp at any size.

use super::Position;

pub(super) const CAPITAL_HEIGHT: f32 = 9.0;
pub(super) const PEN_WIDTH: f32 = 1.3;

/// One line for each printable ASCII character, in order. A point is two hex digits, x then y, on a
/// grid 6 wide where capitals run from 0 down to 9 and small letters from 3. A space lifts the pen,
/// and `~` marks a point that pulls a curve towards it.
const GLYPHS: &[u8] = b"
3036 3939
2022 4042
2019 5049 0363 0666
62~61~01~04~65~68~0807 303a
6009 11~00~20~22~02~0011 58~47~67~69~49~4758
69~13~10~40~42~05~09~4965
3032
40~22~2749
20~42~4729
3137 0266 0662
3238 0565
38391b
1555
3939
5019
30~60~69~09~0030
123039
02~00~60~630969
01~1030~60~6434 34~64~6939~1908
49400666
601004~1434~64~6939~1908
50~0006~09~69~64~0406
006029
34~04~00~60~6434~04~09~69~6434
19~6963~60~00~05~6563
3434 3939
3434 38391b
620568
0363 0767
026508
02~00~60~633536 3939
43~13~17~4743~48~68~60~00~0949
093069 1656
000939~69~6434 0030~60~6434 0434
61~50~00~09~5968
000929~69~602000
60000969 0444
600009 0444
61~50~00~09~696535
0009 6069 0464
1050 3039 1959
6066~69~0907
0009 6005 2469
000969
0900356069
09006960
2040~60~694929~09~0020
090030~60~653505
30~60~69~09~0030 466a
090030~60~653505 3569
61~50~00~04~65~69~1908
0060 3039
0006~09~696660
003960
0019335960
0069 6009
003560 3539
00600969
50202959
1059
10404919
033063
0a6a
2041
13~6369 66~05~09~4968
0009 05~03~63~69~0907
63~03~0969
6069 65~63~03~09~6967
0666~63~03~0959
60~202329 0353
636a~6c1c 65~63~03~08~6866
0009 05~03~636569
133339 3030
23434a~4c1c 4040
0009 5307 2669
103037~3959
0309 04~13~3339 34~43~6369
0309 05~03~636569
33~63~69~09~0333
030c 05~03~63~69~0907
636c 65~63~03~09~6967
1319 16~1363
53~03~06~66~6909
2027~2959 0353
0307~09~6967 6369
033963
0319355963
0369 6309
0339 632c0c
03630969
50~30~3415~35~3959
303a
10~30~3455~35~3919
05~13~5765
";

/// Where each character's line starts.
const STARTS: [u16; 96] = {
    let mut starts = [0; 96];
    let (mut at, mut line) = (0, 0);
    while at < GLYPHS.len() {
        if GLYPHS[at] == b'\n' {
            line += 1;
            starts[line] = at as u16 + 1;
        }
        at += 1;
    }
    starts
};

const CURVE_STEPS: u8 = 4;

/// Calls `line` with the ends of each straight piece of a character.
pub(super) fn trace(character: u8, line: &mut dyn FnMut(Position, Position)) {
    let shown = if matches!(character, b' '..=b'~') {
        character
    } else {
        b'?'
    };
    let mut rest = &GLYPHS[STARTS[usize::from(shown - b' ')].into()..];
    let (mut pen, mut pull) = (None, None);
    loop {
        rest = match rest {
            [b' ', rest @ ..] => {
                pen = None;
                rest
            }
            [b'~', x, y, rest @ ..] => {
                let next = point(*x, *y);
                // Between two pulls, the curve passes half-way.
                if let Some(last) = pull.replace(next) {
                    stroke(&mut pen, Some(last), (last + next) * 0.5, line);
                }
                rest
            }
            [x @ b'0'..=b'6', y, rest @ ..] => {
                stroke(&mut pen, pull.take(), point(*x, *y), line);
                rest
            }
            _ => return,
        };
    }
}

fn point(x: u8, y: u8) -> Position {
    let digit = |hex: u8| {
        f32::from(if hex > b'9' {
            hex - b'a' + 10
        } else {
            hex - b'0'
        })
    };
    // The grid sits in the middle of a square cell.
    Position::new(digit(x) + 1.5, digit(y))
}

/// Moves the pen to `end`, drawing if it is down.
fn stroke(
    pen: &mut Option<Position>,
    pull: Option<Position>,
    end: Position,
    line: &mut dyn FnMut(Position, Position),
) {
    let Some(start) = pen.replace(end) else {
        return;
    };
    let Some(pull) = pull else {
        return line(start, end);
    };
    let mut from = start;
    for step in 1..=CURVE_STEPS {
        let along = f32::from(step) / f32::from(CURVE_STEPS);
        let between = |from: Position, to: Position| from + (to - from) * along;
        let to = between(between(start, pull), between(pull, end));
        line(from, to);
        from = to;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::format;
    use std::vec::Vec;

    use super::*;

    fn lines(character: u8) -> Vec<(Position, Position)> {
        let mut lines = Vec::new();
        trace(character, &mut |from, to| lines.push((from, to)));
        lines
    }

    #[test]
    fn every_printable_character_has_its_own_strokes() {
        let glyphs: HashSet<_> = (b' '..=b'~').map(|c| format!("{:?}", lines(c))).collect();
        assert_eq!(glyphs.len(), 95);
        assert_eq!(lines(b' '), []);
        assert_eq!(lines(b'|'), [(point(b'3', b'0'), point(b'3', b'a'))]);
    }

    #[test]
    fn other_characters_show_as_a_question_mark() {
        assert_eq!(lines(0xc3), lines(b'?'));
        assert_eq!(lines(b'\t'), lines(b'?'));
    }
}
