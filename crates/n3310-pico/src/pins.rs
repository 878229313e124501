use n3310_firmware::Panel;

/// A way of connecting a Pico to the phone's parts.
pub trait Wiring: 'static {
    /// The pins. A choice that the chip cannot serve is a compile error.
    const PINS: Pins;
    /// The LCD's settings, until the player chooses others.
    const PANEL: Panel = Panel::DEFAULT;
}

/// The wiring of the boards `pico` and `pico2`.
pub struct Breadboard;

impl Wiring for Breadboard {
    const PINS: Pins = Pins::BREADBOARD;
}

/// The wiring of the boards `pico-v1` and `pico2-v1`.
pub struct PcbV1;

impl Wiring for PcbV1 {
    const PINS: Pins = Pins::PCB_V1;
}

/// The GPIO number of each signal. Start from one of the constants and change what differs.
#[derive(Clone, Copy, Debug)]
pub struct Pins {
    /// The LCD's clock: an SPI clock pin.
    pub lcd_clock: u8,
    /// The LCD's data: a transmit pin of the same SPI.
    pub lcd_data: u8,
    /// The LCD's enable, CE.
    pub lcd_enable: u8,
    /// The LCD's D/C.
    pub lcd_mode: u8,
    /// The LCD's reset.
    pub lcd_reset: u8,
    /// The keypad's rows, top first.
    pub rows: [u8; 4],
    /// The keypad's columns, left first. The fourth has the menu keys.
    pub columns: [u8; 4],
    /// Which way the keypad is scanned.
    pub scan: Scan,
    /// The buzzer.
    pub buzzer: Option<u8>,
    /// The vibration motor; high is on.
    pub motor: Option<u8>,
    /// The backlight.
    pub backlight: Lamp,
    /// The pin that keeps the board powered while it is high.
    pub power_latch: Option<u8>,
    /// An analog pin that gets half the battery's voltage, and that the power key grounds.
    pub battery: Option<u8>,
}

/// The level that the keypad's rows are driven to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scan {
    /// Rows go low, and columns are pulled up. Right for a keypad without diodes.
    Low,
    /// Rows go high, and columns are pulled down, for diodes that point from row to column. A
    /// Pico 2 needs pull-down resistors of 8.2 kΩ or less as well (erratum RP2350-E9).
    High,
}

/// What lights the LCD; high is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lamp {
    /// Nothing.
    None,
    /// One colour.
    Single(u8),
    /// Red, green and blue, dimmed by PWM.
    Rgb([u8; 3]),
}

impl Pins {
    /// The breadboard, and version 0 of the 3310_pico PCB.
    pub const BREADBOARD: Self = Self {
        lcd_clock: 18,
        lcd_data: 19,
        lcd_enable: 17,
        lcd_mode: 20,
        lcd_reset: 21,
        rows: [6, 7, 8, 9],
        columns: [3, 4, 5, 2],
        scan: Scan::Low,
        buzzer: Some(15),
        motor: Some(14),
        backlight: Lamp::Single(16),
        power_latch: None,
        battery: None,
    };

    /// Version 1 of the 3310_pico PCB.
    pub const PCB_V1: Self = Self {
        backlight: Lamp::Rgb([13, 12, 11]),
        power_latch: Some(16),
        battery: Some(26),
        ..Self::BREADBOARD
    };

    /// These pins, if the chip can serve them.
    ///
    /// # Panics
    ///
    /// If it cannot. In a constant, that is a compile error with the reason.
    pub const fn checked(self) -> Self {
        assert!(
            self.lcd_clock % 4 == 2,
            "`lcd_clock` must be GP2, 6, 10, 14, 18, 22 or 26"
        );
        assert!(
            self.lcd_data % 4 == 3 && spi_of(self.lcd_data) == spi_of(self.lcd_clock),
            "`lcd_data` must be a transmit pin of the clock's SPI, such as the pin after the clock"
        );
        assert!(
            matches!(self.battery, None | Some(26..=29)),
            "`battery` must be GP26 to GP29"
        );

        let lcd = [
            self.lcd_clock,
            self.lcd_data,
            self.lcd_enable,
            self.lcd_mode,
            self.lcd_reset,
        ];
        let mut used = claim(claim(claim(0, &lcd), &self.rows), &self.columns);
        used = claim(claim(used, self.buzzer.as_slice()), self.motor.as_slice());
        used = claim(
            claim(used, self.power_latch.as_slice()),
            self.battery.as_slice(),
        );
        match self.backlight {
            Lamp::None => {}
            Lamp::Single(pin) => _ = claim(used, &[pin]),
            Lamp::Rgb(pins) => {
                claim(used, &pins);
                self.check_pwm(pins);
            }
        }
        self
    }

    const fn check_pwm(self, [red, green, blue]: [u8; 3]) {
        assert!(
            red % 16 != green % 16 && red % 16 != blue % 16 && green % 16 != blue % 16,
            "two colours are 16 pins apart, so they would share one PWM output"
        );
        if let Some(buzzer) = self.buzzer {
            let slice = pwm_slice_of(buzzer);
            assert!(
                slice != pwm_slice_of(red)
                    && slice != pwm_slice_of(green)
                    && slice != pwm_slice_of(blue),
                "the buzzer shares a PWM slice with a colour, so it would change the light"
            );
        }
    }
}

/// Adds `pins` to the mask of those in use.
const fn claim(mut used: u32, mut pins: &[u8]) -> u32 {
    while let [pin, rest @ ..] = pins {
        assert!(*pin < 30, "a Pico's pins are GP0 to GP29");
        assert!(used >> *pin & 1 == 0, "one pin is used for two signals");
        (used, pins) = (used | 1 << *pin, rest);
    }
    used
}

pub(crate) const fn spi_of(pin: u8) -> u8 {
    pin / 8 % 2
}

pub(crate) const fn pwm_slice_of(pin: u8) -> usize {
    pin as usize / 2 % 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "one pin is used for two signals"]
    fn a_backlight_on_the_power_latch_is_refused() {
        Pins {
            backlight: Lamp::Single(16),
            ..Pins::PCB_V1
        }
        .checked();
    }

    #[test]
    #[should_panic = "a transmit pin of the clock's SPI"]
    fn data_and_clock_on_different_buses_are_refused() {
        Pins {
            lcd_data: 11,
            ..Pins::BREADBOARD
        }
        .checked();
    }

    #[test]
    #[should_panic = "the buzzer shares a PWM slice"]
    fn a_buzzer_on_a_colours_slice_is_refused() {
        Pins {
            buzzer: Some(10),
            ..Pins::PCB_V1
        }
        .checked();
    }
}
