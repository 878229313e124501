//! A board written from nothing, as a port to another chip would be: only what the traits require,
//! on an ordinary HAL. It is for the RP2040 because that is the chip that can be emulated.
#![no_std]
#![no_main]

use embedded_hal::digital::{InputPin, OutputPin};
use embedded_hal::pwm::SetDutyCycle;
use embedded_hal::spi::{MODE_0, SpiBus};
use hal::fugit::RateExtU32;
use hal::gpio::{
    DynPinId, FunctionSioInput, FunctionSioOutput, FunctionSpi, OutputEnableOverride, Pin, PullDown, PullUp,
    bank0,
};
use hal::pac::{self, interrupt};
use hal::pwm::{FreeRunning, Pwm7, Slice, Slices};
use n3310::firmware::pico::hal;
use n3310::firmware::{self, Board, Flash, LcdMode, Realtime, SquareWave, Tone};

n3310::main!(outside::Dot, board = MyBoard);

const CLOCK_HZ: u32 = 125_000_000;

type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;
type SpiPin<Id> = Pin<Id, FunctionSpi, PullDown>;

struct MyBoard {
    spi: hal::Spi<hal::spi::Enabled, pac::SPI0, (SpiPin<bank0::Gpio19>, SpiPin<bank0::Gpio18>)>,
    mode: Output,
    reset: Output,
}

struct MyRealtime {
    rows: [Output; 4],
    columns: [Pin<DynPinId, FunctionSioInput, PullUp>; 4],
    buzzer: Slice<Pwm7, FreeRunning>,
}

impl Flash for MyBoard {}

impl Board for MyBoard {
    type Realtime = MyRealtime;

    fn start() -> (Self, MyRealtime) {
        let mut chip = pac::Peripherals::take().unwrap();
        let resets = &mut chip.RESETS;
        let pins = hal::gpio::Pins::new(
            chip.IO_BANK0,
            chip.PADS_BANK0,
            hal::Sio::new(chip.SIO).gpio_bank0,
            resets,
        );
        let reset = pins.gpio21.into_push_pull_output().into_dyn_pin();
        let _always_enabled = pins.gpio17.into_push_pull_output();
        let mut watchdog = hal::Watchdog::new(chip.WATCHDOG);
        let (crystal, system, usb) = (chip.XOSC, chip.PLL_SYS, chip.PLL_USB);
        let clocks = hal::clocks::init_clocks_and_plls(
            12_000_000,
            crystal,
            chip.CLOCKS,
            system,
            usb,
            resets,
            &mut watchdog,
        );
        hal::Timer::new(chip.TIMER, resets, &clocks.unwrap());
        timer().inte().write(|enabled| enabled.alarm_1().set_bit());
        // SAFETY: interrupts stay masked until the firmware is ready for them.
        unsafe { pac::NVIC::unmask(pac::Interrupt::TIMER_IRQ_1) };

        let spi = hal::Spi::new(
            chip.SPI0,
            (pins.gpio19.into_function(), pins.gpio18.into_function()),
        );
        let mut buzzer = Slices::new(chip.PWM, resets).pwm7;
        buzzer.channel_b.output_to(pins.gpio15);
        buzzer.enable();
        let board = Self {
            spi: spi.init(resets, CLOCK_HZ.Hz(), 4.MHz(), MODE_0),
            mode: pins.gpio20.into_push_pull_output().into_dyn_pin(),
            reset,
        };
        let rows = [
            pins.gpio6.into_dyn_pin(),
            pins.gpio7.into_dyn_pin(),
            pins.gpio8.into_dyn_pin(),
            pins.gpio9.into_dyn_pin(),
        ];
        let columns = [
            pins.gpio3.into_dyn_pin(),
            pins.gpio4.into_dyn_pin(),
            pins.gpio5.into_dyn_pin(),
            pins.gpio2.into_dyn_pin(),
        ];
        let realtime = MyRealtime {
            rows: rows.map(|pin| pin.try_into_function().ok().unwrap()),
            columns: columns.map(|pin| pin.try_into_function().ok().unwrap().into_pull_type()),
            buzzer,
        };
        (board, realtime)
    }

    fn noise(&mut self) -> u64 {
        MyRealtime::now().into()
    }

    fn set_lcd_reset(&mut self, held: bool) {
        let Ok(()) = self.reset.set_state((!held).into());
    }

    fn write_lcd(&mut self, mode: LcdMode, bytes: &[u8], _sleep: impl FnOnce(u32)) {
        let Ok(()) = self.mode.set_state((mode == LcdMode::Data).into());
        let Ok(()) = self.spi.write(bytes);
        let Ok(()) = self.spi.flush();
    }

    fn restart(&mut self) -> ! {
        hal::reset()
    }
}

impl Realtime for MyRealtime {
    fn now() -> u32 {
        timer().timerawl().read().bits()
    }

    fn set_alarm(&mut self, time: u32) {
        timer()
            .intr()
            .write(|raised| raised.alarm_1().clear_bit_by_one());
        // SAFETY: any time is valid.
        timer().alarm1().write(|alarm| unsafe { alarm.bits(time) });
    }

    fn drive_row(&mut self, row: usize) {
        for (index, pin) in self.rows.iter_mut().enumerate() {
            pin.set_output_enable_override(match index == row {
                true => OutputEnableOverride::Enable,
                false => OutputEnableOverride::Disable,
            });
        }
    }

    fn read_columns(&mut self) -> u8 {
        let columns = self.columns.iter_mut().rev();
        columns.fold(0, |joined, pin| {
            joined << 1 | u8::from(pin.is_low() == Ok(true))
        })
    }

    fn set_tone(&mut self, tone: Tone) {
        let wave = SquareWave::new(tone, CLOCK_HZ, |divider| divider);
        if let Some(wave) = wave {
            self.buzzer.set_div_int(wave.divider as u8);
            self.buzzer.set_top(wave.period - 1);
        }
        let Ok(()) = self
            .buzzer
            .channel_b
            .set_duty_cycle(wave.map_or(0, |wave| wave.high));
    }
}

fn timer() -> pac::TIMER {
    // SAFETY: only the alarm is written, with interrupts off.
    unsafe { pac::TIMER::steal() }
}

#[interrupt]
fn TIMER_IRQ_1() {
    firmware::on_alarm();
}
