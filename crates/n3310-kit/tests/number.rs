//! Numbers, vectors and angles against `f64`, over their whole range.

use std::f64::consts::TAU;

use n3310_core::Random;
use n3310_kit::number::{Angle, Fixed, Vector};

const STEP: f64 = 1.0 / 65536.0;

fn exact(number: Fixed) -> f64 {
    f64::from(number.to_bits()) * STEP
}

/// Checks that `got` is within `steps` of `wanted`, or of the end of the range that is nearest.
#[track_caller]
fn assert_near(got: Fixed, wanted: f64, steps: f64) {
    let wanted = wanted.clamp(exact(Fixed::MIN), exact(Fixed::MAX));
    assert!(
        (exact(got) - wanted).abs() <= steps * STEP,
        "got {got}, wanted {wanted}"
    );
}

/// The edges of the range, and numbers of every size.
fn numbers() -> Vec<Fixed> {
    let mut random = Random::new(3310);
    let edges = [i32::MIN, -65536, -32768, -1, 0, 1, 32768, 65536, i32::MAX];
    let others = (0..155).map(|index| random.range(i32::MIN..=i32::MAX) >> (index % 31));
    edges
        .into_iter()
        .chain(others)
        .map(Fixed::from_bits)
        .collect()
}

fn vectors() -> Vec<Vector> {
    let numbers = numbers();
    let column = |&x| numbers.iter().map(move |&y| Vector::new(x, y));
    numbers.iter().flat_map(column).collect()
}

#[test]
fn arithmetic_saturates_where_it_would_overflow() {
    for Vector { x: left, y: right } in vectors() {
        let (a, b) = (exact(left), exact(right));
        assert_near(left + right, a + b, 0.0);
        assert_near(left - right, a - b, 0.0);
        assert_near(left * right, a * b, 1.0);
        assert_near(
            left.lerp(right, Fixed::ratio(5, 4)),
            a + (b - a) * 1.25,
            1.0,
        );
        if b != 0.0 {
            assert_near(left / right, a / b, 1.0);
        }
    }
}

#[test]
fn whole_operands_may_be_beyond_the_range() {
    for Vector { x: left, y: right } in vectors() {
        let whole = right.to_bits();
        let (a, b) = (exact(left), f64::from(whole));
        assert_near(Fixed::from_int(whole), b, 0.0);
        assert_near(left + whole, a + b, 0.0);
        assert_near(left - whole, a - b, 0.0);
        assert_near(left * whole, a * b, 0.0);
        if whole != 0 {
            assert_near(left / whole, a / b, 1.0);
            assert_near(Fixed::ratio(left.to_bits(), whole), a / STEP / b, 1.0);
        }
    }
}

#[test]
fn functions_of_one_number_match_floats() {
    for number in numbers() {
        let value = exact(number);
        assert_near(-number, -value, 0.0);
        assert_near(number.abs(), value.abs(), 0.0);
        assert_near(number.sqrt(), value.max(0.0).sqrt(), 1.0);
        assert_near(number.fraction(), value - value.floor(), 0.0);
        assert_near(
            Fixed::from_f32(number.to_f32()),
            number.to_f32().into(),
            0.5,
        );
        assert_eq!(f64::from(number.floor()), value.floor());
        assert_eq!(f64::from(number.ceil()), value.ceil());
        assert_eq!(f64::from(number.round()), (value + 0.5).floor());
    }
}

#[test]
#[should_panic(expected = "zero")]
fn dividing_by_zero_panics() {
    let _ = Fixed::ONE / Fixed::ZERO;
}

#[test]
fn approaching_stops_at_the_target() {
    assert_eq!(Fixed::ONE.approach(5, 3), Fixed::from_int(4));
    assert_eq!(Fixed::ONE.approach(0, 3), Fixed::ZERO);
    assert_eq!(Fixed::MIN.approach(0, Fixed::MIN), Fixed::from_bits(-1));
}

#[test]
fn every_sine_and_cosine_is_within_three_steps() {
    for bits in 0..65536 {
        let angle = Angle::turns(Fixed::from_bits(bits));
        let radians = f64::from(bits) * STEP * TAU;
        assert_near(angle.sin(), radians.sin(), 3.0);
        assert_near(angle.cos(), radians.cos(), 3.0);
    }
    assert_eq!(Vector::polar(Angle::UP, 7), Vector::from_int(0, -7));
}

#[test]
fn degrees_wrap_round_and_come_back() {
    for degrees in (-720..720).chain([i32::MIN, i32::MAX]) {
        assert_eq!(
            Angle::degrees(degrees).to_degrees(),
            degrees.rem_euclid(360)
        );
    }
}

#[test]
fn length_and_direction_hold_for_tiny_and_huge_vectors() {
    for vector in vectors().into_iter().filter(|&it| it != Vector::ZERO) {
        let (x, y) = (exact(vector.x), exact(vector.y));
        let length = x.hypot(y);
        assert_near(vector.length(), length, 1.0);
        assert_eq!(vector.is_within(100), length <= 100.0);
        assert_near(vector.normalized().x, x / length, 10.0);
        assert_near(vector.normalized().y, y / length, 10.0);
        let wanted = Angle::turns(Fixed::from_f32((y.atan2(x) / TAU) as f32));
        assert_near((vector.angle() - wanted).to_turns(), 0.0, 2.0);
    }
    assert_eq!(Vector::ZERO.normalized(), Vector::ZERO);
    assert_eq!(Vector::ZERO.angle(), Angle::RIGHT);
}

#[test]
fn products_of_vectors_saturate_only_at_the_end() {
    let vectors = vectors();
    for (left, right) in vectors.iter().zip(vectors.iter().cycle().skip(777)) {
        let [a, b, c, d] = [left.x, left.y, right.x, right.y].map(exact);
        assert_near(left.dot(*right), a * c + b * d, 2.1);
        assert_near(left.cross(*right), a * d - b * c, 2.1);
    }
}

#[test]
fn rotation_is_clockwise_on_the_screen() {
    let right = Vector::from_int(5, 0);
    assert_eq!(right.rotated(Angle::DOWN), Vector::from_int(0, 5));
    assert_eq!(right.perpendicular(), Vector::from_int(0, 5));
    assert_eq!(right.limited(2), Vector::from_int(2, 0));
    assert_eq!(right.limited(9), right);
}
