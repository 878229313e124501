//! The cannon's two settings.

use core::ops::RangeInclusive;

use n3310::kit::prelude::*;

const DEGREES_A_NOTCH: i32 = 2;
const BASE_SPEED: Fixed = Fixed::ratio(9, 10);
const SPEED_A_POWER: Fixed = Fixed::ratio(1, 10);

/// Where the cannon points and how hard it shoots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Aim {
    /// Notches clockwise from straight up.
    pub tilt: i32,
    /// Bars on the gauge.
    pub power: i32,
}

impl Aim {
    /// Every tilt: 30 degrees below level on either side.
    pub const TILTS: RangeInclusive<i32> = -60..=60;
    /// Every power.
    pub const POWERS: RangeInclusive<i32> = 1..=16;

    /// This aim after some presses of the keys, as far as the cannon can go.
    pub fn adjusted(self, tilt: i32, power: i32) -> Self {
        let within =
            |value: i32, range: RangeInclusive<i32>| value.clamp(*range.start(), *range.end());
        Self {
            tilt: within(self.tilt + tilt, Self::TILTS),
            power: within(self.power + power, Self::POWERS),
        }
    }

    /// Degrees clockwise from straight up.
    pub fn degrees(self) -> i32 {
        self.tilt * DEGREES_A_NOTCH
    }

    /// Degrees above level, on whichever side the cannon points.
    pub fn elevation(self) -> i32 {
        90 - self.degrees().abs()
    }

    /// The direction of the barrel.
    pub fn angle(self) -> Angle {
        Angle::UP + Angle::degrees(self.degrees())
    }

    /// The velocity with which the ball sets out.
    pub fn velocity(self) -> Vector {
        Vector::polar(self.angle(), BASE_SPEED + SPEED_A_POWER * self.power)
    }
}
