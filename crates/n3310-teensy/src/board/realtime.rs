//! The timer, the key matrix and the buzzer.

use super::buzzer::Buzzer;
use n3310_firmware::{Realtime, Tone};
use teensy4_bsp::{
    board::PERCLK_FREQUENCY,
    hal::{
        gpio::{Input, Output},
        gpt::{ClockSource, Gpt, Mode, OutputCompareRegister},
    },
    ral::{self, interrupt},
    usbd,
};

const ALARM: OutputCompareRegister = OutputCompareRegister::OCR1;

/// The parts of a [`Teensy40`](super::Teensy40) that its timer interrupt drives.
pub struct TeensyRealtime {
    timer: Gpt,
    rows: [Output; 4],
    columns: [Input; 4],
    buzzer: Buzzer,
    #[cfg(feature = "usb-log")]
    usb: usb::Port,
}

#[imxrt_rt::interrupt]
fn GPT1() {
    n3310_firmware::on_alarm();
}

impl TeensyRealtime {
    #[cfg_attr(not(feature = "usb-log"), expect(unused_variables))]
    pub(super) fn start(
        mut timer: Gpt,
        rows: [Output; 4],
        columns: [Input; 4],
        buzzer: Buzzer,
        usb: usbd::Instances<1>,
    ) -> Self {
        timer.set_clock_source(ClockSource::HighFrequencyReferenceClock);
        timer.set_divider(PERCLK_FREQUENCY / 1_000_000);
        timer.set_mode(Mode::FreeRunning);
        timer.set_wait_mode_enable(true);
        timer.set_output_interrupt_on_compare(ALARM, true);
        timer.enable();
        // SAFETY: interrupts stay masked until the firmware is ready for them.
        unsafe { cortex_m::peripheral::NVIC::unmask(interrupt::GPT1) };
        Self {
            timer,
            rows,
            columns,
            buzzer,
            #[cfg(feature = "usb-log")]
            usb: usb::Port::new(usb),
        }
    }
}

impl Realtime for TeensyRealtime {
    fn now() -> u32 {
        // SAFETY: reading the count changes nothing.
        ral::read_reg!(ral::gpt, unsafe { ral::gpt::GPT1::instance() }, CNT)
    }

    fn set_alarm(&mut self, time: u32) {
        self.timer.clear_elapsed(ALARM);
        self.timer.set_output_compare_count(ALARM, time);
    }

    fn drive_row(&mut self, row: usize) {
        self.rows.iter().for_each(Output::set);
        self.rows[row].clear();
    }

    fn read_columns(&mut self) -> u8 {
        let columns = self.columns.iter().rev();
        columns.fold(0, |joined, column| joined << 1 | u8::from(!column.is_set()))
    }

    fn set_tone(&mut self, tone: Tone) {
        self.buzzer.set_tone(tone);
    }

    #[cfg(feature = "usb-log")]
    fn tick(&mut self) {
        self.usb.poll();
    }
}

#[cfg(feature = "usb-log")]
mod usb {
    use n3310_firmware::UsbLog;
    use teensy4_bsp::usbd::{BusAdapter, EndpointMemory, EndpointState, Instances, Speed};
    use usb_device::{bus::UsbBusAllocator, device::UsbDeviceState};

    pub struct Port {
        log: UsbLog<BusAdapter>,
        was_configured: bool,
    }

    impl Port {
        pub fn new(registers: Instances<1>) -> Self {
            static MEMORY: EndpointMemory<1024> = EndpointMemory::new();
            static STATE: EndpointState = EndpointState::max_endpoints();
            let bus = BusAdapter::with_speed(registers, &MEMORY, &STATE, Speed::LowFull);
            let bus =
                cortex_m::singleton!(: UsbBusAllocator<BusAdapter> = UsbBusAllocator::new(bus));
            Self {
                log: UsbLog::new(bus.expect("a board starts once")),
                was_configured: false,
            }
        }

        pub fn poll(&mut self) {
            self.log.poll();
            // This chip's driver enables its endpoints only when told that the host wants them.
            let is_configured = self.log.device().state() == UsbDeviceState::Configured;
            if is_configured && !self.was_configured {
                self.log.device().bus().configure();
            }
            self.was_configured = is_configured;
        }
    }
}
