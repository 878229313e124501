use crate::{Backlight, Flash, LcdMode, Panel, Tone};

/// The parts of a board that the frame loop drives.
///
/// The methods with bodies are for parts that a board may lack.
pub trait Board: Flash + Sized + 'static {
    /// The parts that the timer interrupt drives.
    type Realtime: Realtime;

    /// The LCD's settings, until the player chooses others.
    const PANEL: Panel = Panel::DEFAULT;

    /// Sets the chip up, with the LCD held in reset, the buzzer low and the alarm's interrupt
    /// unmasked in the NVIC. A board with a power latch raises it first of all, and one with a
    /// watchdog starts it with a timeout of four seconds.
    fn start() -> (Self, Self::Realtime);

    /// A seed that differs from one power-on to the next.
    fn noise(&mut self) -> u64;

    /// Holds the LCD's reset line low, or lets it go high.
    fn set_lcd_reset(&mut self, held: bool);

    /// Sends up to 84 bytes to the LCD in SPI mode 0, at 4 MHz or less, and returns after the last
    /// bit. A board that uses DMA calls `sleep` with the microseconds that this should take.
    fn write_lcd(&mut self, mode: LcdMode, bytes: &[u8], sleep: impl FnOnce(u32));

    /// Sets the backlight.
    fn set_backlight(&mut self, backlight: Backlight) {
        let _ = backlight;
    }

    /// Starts or stops the vibration motor.
    fn set_motor(&mut self, on: bool) {
        let _ = on;
    }

    /// The battery's raw reading, called once a frame. Near zero means that the power key is held.
    fn battery_millivolts(&mut self) -> Option<u16> {
        None
    }

    /// Puts off the watchdog.
    fn feed_watchdog(&mut self) {}

    /// Whether the watchdog's timeout caused this start.
    fn was_reset_by_watchdog(&self) -> bool {
        false
    }

    /// Drops the power latch. It returns if something else still feeds the board.
    fn cut_power(&mut self) {}

    /// Resets the chip.
    fn restart(&mut self) -> !;

    /// Hands over to the chip's boot loader, if it has one.
    fn enter_boot_loader(&mut self) {}
}

/// The parts of a board that must keep time however slow a frame is: the timer, the key matrix
/// and the buzzer. They are called with interrupts off.
pub trait Realtime: 'static {
    /// A count of microseconds that wraps.
    fn now() -> u32;

    /// Clears the alarm's interrupt and has it come again at `time`. Its handler calls
    /// `on_alarm`. A time that has already passed need not fire.
    fn set_alarm(&mut self, time: u32);

    /// Drives one row of the matrix, from 0 at the top to 3, and floats the others.
    fn drive_row(&mut self, row: usize);

    /// The columns that are joined to the driven row, with the leftmost in bit 0.
    fn read_columns(&mut self) -> u8;

    /// Plays a tone until the next, or holds the buzzer's pin low for silence.
    fn set_tone(&mut self, tone: Tone);

    /// Called every millisecond, for chores such as serving USB.
    fn tick(&mut self) {}
}
