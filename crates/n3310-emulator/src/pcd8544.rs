use n3310_core::Picture;
use std::time::Duration;

const COLUMNS: usize = 84;
const BANKS: usize = 6;
const LATEST_RESET: Duration = Duration::from_millis(30);
const SHORTEST_RESET: Duration = Duration::from_nanos(100);
const HIGHEST_MILLIVOLTS: u32 = 8500;
/// What each temperature coefficient adds to the panel's voltage for a degree of cold.
const MILLIVOLTS_PER_DEGREE: [u32; 4] = [1, 9, 17, 24];
/// From the 27 °C at which the contrast is specified down to the lowest working temperature.
const DEGREES_OF_COLD: u32 = 52;
const CLONE_SHIFT: u8 = 0x45;

/// A model of the LCD's controller that notes each breach of its datasheet.
#[derive(Clone, Debug)]
pub struct Pcd8544 {
    is_clone: bool,
    powered_at: Duration,
    reset: Reset,
    registers: Registers,
    /// A clone has a seventh bank, which its shifted picture needs.
    ram: [[u8; COLUMNS]; BANKS + 1],
    bytes_received: u64,
    violations: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Reset {
    Awaited,
    HeldSince(Duration),
    Done,
}

#[derive(Clone, Copy, Debug, Default)]
struct Registers {
    active: bool,
    vertical: bool,
    extended: bool,
    /// The display command's low bits: 0 blank, 1 all on, 4 normal, 5 inverse.
    display: u8,
    contrast: u8,
    temperature_coefficient: usize,
    shifted: bool,
    column: usize,
    bank: usize,
}

impl Pcd8544 {
    /// A controller that got power at `now`. A clone does not wrap at the last column, and shows
    /// the picture three rows too high until it is told to shift it.
    pub fn new(is_clone: bool, now: Duration) -> Self {
        Self {
            is_clone,
            powered_at: now,
            reset: Reset::Awaited,
            registers: Registers::default(),
            ram: [[0x5a; COLUMNS]; BANKS + 1],
            bytes_received: 0,
            violations: Vec::new(),
        }
    }

    /// Moves the reset line.
    pub fn set_reset(&mut self, held: bool, now: Duration) {
        match (self.reset, held) {
            (Reset::Awaited, true) if now - self.powered_at > LATEST_RESET => {
                self.breach("the reset came more than 30 ms after power");
            }
            (Reset::HeldSince(start), false) => {
                if now - start < SHORTEST_RESET {
                    self.breach("the reset was shorter than 100 ns");
                }
                self.reset = Reset::Done;
            }
            _ => {}
        }
        if held {
            self.glitch();
            self.reset = Reset::HeldSince(now);
        }
    }

    /// Loses its set-up and its picture, as when the panel's contacts lift for a moment.
    pub fn glitch(&mut self) {
        self.registers = Registers::default();
        self.ram = [[0x5a; COLUMNS]; BANKS + 1];
    }

    /// Takes a byte of picture data, or else a command.
    pub fn receive(&mut self, byte: u8, is_data: bool) {
        self.bytes_received += 1;
        if self.reset != Reset::Done {
            self.breach("a byte came before the end of the reset");
        } else if is_data {
            self.store(byte);
        } else {
            self.obey(byte);
        }
    }

    fn obey(&mut self, command: u8) {
        let registers = &mut self.registers;
        match (registers.extended, command) {
            (_, 0x00) | (true, 0x10..=0x17) => {}
            (true, 0x04..=0x07) => registers.temperature_coefficient = usize::from(command - 0x04),
            (_, 0x20..=0x27) => self.set_function(command),
            (false, 0x08 | 0x09 | 0x0c | 0x0d) => registers.display = command & 0x05,
            (false, 0x40..=0x45) => registers.bank = usize::from(command - 0x40),
            (false, 0x46) if self.is_clone => registers.bank = BANKS,
            (false, 0x80..=0xd3) => registers.column = usize::from(command - 0x80),
            (true, CLONE_SHIFT) if self.is_clone => registers.shifted = true,
            (true, 0x80..) => registers.contrast = command - 0x80,
            _ => self.breach(&format!("command {command:#04x} is reserved")),
        }
    }

    fn set_function(&mut self, command: u8) {
        let active = command & 4 == 0;
        if self.registers.active && !active && self.visible_ram() != Picture::BLANK {
            self.breach("it was powered down before its RAM was zeroed");
        }
        if self.registers.extended && self.coldest_millivolts() > HIGHEST_MILLIVOLTS {
            self.breach("the contrast puts more than 8.5 V on a cold panel");
        }
        self.registers.active = active;
        self.registers.vertical = command & 2 != 0;
        self.registers.extended = command & 1 != 0;
    }

    fn coldest_millivolts(&self) -> u32 {
        let slope = MILLIVOLTS_PER_DEGREE[self.registers.temperature_coefficient];
        3060 + 60 * u32::from(self.registers.contrast) + slope * DEGREES_OF_COLD
    }

    fn store(&mut self, byte: u8) {
        let Registers {
            column,
            bank,
            vertical,
            ..
        } = &mut self.registers;
        if let Some(cell) = self.ram[*bank].get_mut(*column) {
            *cell = byte;
        }
        if *vertical {
            *bank = (*bank + 1) % BANKS;
            *column = (*column + usize::from(*bank == 0)) % COLUMNS;
        } else if self.is_clone {
            *column += 1;
        } else {
            *column = (*column + 1) % COLUMNS;
            *bank = (*bank + usize::from(*column == 0)) % BANKS;
        }
    }

    fn breach(&mut self, rule: &str) {
        self.violations.push(format!("LCD: {rule}"));
    }

    fn visible_ram(&self) -> Picture {
        let first_row = match (self.is_clone, self.registers.shifted) {
            (false, _) => 0,
            (true, false) => 3,
            (true, true) => 8,
        };
        let mut picture = Picture::BLANK;
        for (bank, bytes) in picture.banks.iter_mut().enumerate() {
            for (column, byte) in bytes.iter_mut().enumerate() {
                let pair = [self.ram[bank][column], self.ram[bank + 1][column]];
                *byte = (u16::from_le_bytes(pair) >> first_row) as u8;
            }
        }
        picture
    }

    /// What the glass shows.
    pub fn picture(&self) -> Picture {
        let mut picture = self.visible_ram();
        for byte in picture.banks.as_flattened_mut() {
            *byte = match self.registers.display {
                _ if !self.is_on() => 0,
                0 => 0,
                1 => 0xff,
                4 => *byte,
                _ => !*byte,
            };
        }
        picture
    }

    /// Whether the panel is being driven.
    pub fn is_on(&self) -> bool {
        self.registers.active && self.registers.contrast > 0
    }

    /// The contrast register, Vop.
    pub fn contrast(&self) -> u8 {
        self.registers.contrast
    }

    /// How many bytes have come over the bus.
    pub fn bytes_received(&self) -> u64 {
        self.bytes_received
    }

    /// The rules that were broken since the last call.
    pub fn take_violations(&mut self) -> Vec<String> {
        std::mem::take(&mut self.violations)
    }
}
