//! The log over USB serial, with load and stack figures.

use core::{
    cell::RefCell,
    fmt::{self, Write},
};
use cortex_m::interrupt::{Mutex, free};
use heapless::Deque;
use usb_device::{
    bus::{UsbBus, UsbBusAllocator},
    device::{StringDescriptors, UsbDevice, UsbDeviceBuilder, UsbVidPid},
};
use usbd_serial::{SerialPort, USB_CLASS_CDC};

/// The pair that V-USB shares out for serial devices that are told apart by name.
const SHARED_SERIAL_ID: UsbVidPid = UsbVidPid(0x16c0, 0x27dd);
const REPORT_INTERVAL_MICROS: u32 = 1_000_000;
const UNTOUCHED_STACK: u32 = 0x3310_3310;

/// What a terminal has yet to read. When it is full the oldest text goes, so that a game never
/// waits for the log and a crash is never lost.
static BACKLOG: Mutex<RefCell<Deque<u8, 2048>>> = Mutex::new(RefCell::new(Deque::new()));

struct Backlog;

impl Write for Backlog {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            if byte == b'\n' {
                push(b'\r');
            }
            push(byte);
        }
        Ok(())
    }
}

fn push(byte: u8) {
    free(|masked| {
        let mut backlog = BACKLOG.borrow(masked).borrow_mut();
        if backlog.is_full() {
            backlog.pop_front();
        }
        // There is room now.
        let _ = backlog.push_back(byte);
    });
}

pub(super) fn log(line: fmt::Arguments<'_>) {
    // Only the line's own formatting can fail, and what it wrote until then is kept.
    let _ = writeln!(Backlog, "{line}");
}

/// A USB serial port that carries the log. A board polls it from
/// [`Realtime::tick`](crate::Realtime::tick).
pub struct UsbLog<Bus: UsbBus + 'static> {
    device: UsbDevice<'static, Bus>,
    port: SerialPort<'static, Bus>,
}

impl<Bus: UsbBus> UsbLog<Bus> {
    /// Appears on the bus as a full-speed serial port.
    pub fn new(bus: &'static UsbBusAllocator<Bus>) -> Self {
        let port = SerialPort::new(bus);
        let names = StringDescriptors::default()
            .manufacturer("n3310")
            .product("n3310 log");
        let builder = UsbDeviceBuilder::new(bus, SHARED_SERIAL_ID)
            .device_class(USB_CLASS_CDC)
            .strings(&[names])
            .and_then(|builder| builder.max_packet_size_0(64));
        let Ok(builder) = builder else {
            unreachable!("one language and 64 bytes are both allowed")
        };
        Self {
            device: builder.build(),
            port,
        }
    }

    /// The bus, for a chip that needs to be told when the host has configured it.
    pub fn device(&self) -> &UsbDevice<'static, Bus> {
        &self.device
    }

    /// Answers the host, and sends what is waiting once a terminal is open.
    pub fn poll(&mut self) {
        if self.device.poll(&mut [&mut self.port]) {
            // Typing is thrown away, so that it cannot block the terminal.
            let _ = self.port.read(&mut [0; 64]);
        }
        free(|masked| {
            let mut backlog = BACKLOG.borrow(masked).borrow_mut();
            if self.port.dtr() && !backlog.is_empty() {
                for _ in 0..self.port.write(backlog.as_slices().0).unwrap_or(0) {
                    backlog.pop_front();
                }
            }
        });
    }
}

/// Logs, once a second, how much of each frame was used and how deep the stack has been.
#[derive(Default)]
pub(super) struct Meter {
    busy: u32,
    elapsed: u32,
    worst_permille: u32,
}

#[allow(unsafe_code)]
// SAFETY: the linker script defines both.
unsafe extern "C" {
    static _stack_start: u32;
    static _stack_end: u32;
}

#[allow(unsafe_code)]
impl Meter {
    /// Fills the free stack with a pattern, which shows later how much has been used.
    pub fn new() -> Self {
        let mut word = (&raw const _stack_end).cast_mut();
        while word.addr() < cortex_m::register::msp::read() as usize - 256 {
            // SAFETY: this is stack, well below the part in use.
            unsafe { word.write_volatile(UNTOUCHED_STACK) };
            word = word.wrapping_add(1);
        }
        Self::default()
    }

    pub fn record(&mut self, busy: u32, duration: u32) {
        self.busy += busy;
        self.elapsed += duration;
        self.worst_permille = self.worst_permille.max(permille(busy, duration));
        if self.elapsed < REPORT_INTERVAL_MICROS {
            return;
        }
        let (mean, worst) = (permille(self.busy, self.elapsed), self.worst_permille);
        let (start, end) = (&raw const _stack_start, &raw const _stack_end);
        let mut word = end;
        // SAFETY: this is stack, and the part in use ends the search.
        while unsafe { word.read_volatile() } == UNTOUCHED_STACK {
            word = word.wrapping_add(1);
        }
        log(format_args!(
            "load {}.{}% mean, {}.{}% worst; stack {} of {} bytes",
            mean / 10,
            mean % 10,
            worst / 10,
            worst % 10,
            start.addr() - word.addr(),
            start.addr() - end.addr(),
        ));
        *self = Self::default();
    }
}

fn permille(part: u32, whole: u32) -> u32 {
    part.saturating_mul(1000) / whole
}
