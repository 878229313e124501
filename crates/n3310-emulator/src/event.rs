//! What the harness reports after each run.

use serde::Deserialize;

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub reached: bool,
    pub halted: Option<Halt>,
    pub address: u32,
    pub nanos: u64,
    pub cycles: u64,
    pub handler_cycles: u64,
    pub arguments: [u32; 2],
    pub lowest_stack: u32,
    pub events: Vec<Event>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Halt {
    Off,
    BootLoader,
    Lockup,
}

#[derive(Deserialize)]
pub(crate) struct Event {
    pub nanos: u64,
    #[serde(flatten)]
    pub kind: EventKind,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[serde(rename_all_fields = "camelCase")]
pub(crate) enum EventKind {
    PowerOn,
    Reset {
        timed_out: bool,
    },
    HardFault {
        address: u32,
        cause: String,
    },
    Violation {
        message: String,
    },
    FlashWrite {
        erase: bool,
        offset: u32,
        lasts: u64,
    },
    LcdReset {
        held: bool,
    },
    LcdByte {
        byte: u8,
        data: bool,
    },
    Edge {
        pin: u8,
        high: bool,
    },
    Serial {
        bytes: Vec<u8>,
    },
}
