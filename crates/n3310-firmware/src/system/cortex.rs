//! What is particular to Cortex-M processors: masking, sleep, the stack and hard faults.
#![allow(unsafe_code)]

use super::Cause;
use core::{
    arch::naked_asm,
    cell::UnsafeCell,
    mem::MaybeUninit,
    sync::atomic::{AtomicBool, Ordering},
};
use cortex_m::peripheral::{NVIC, SCB};

const SEND_EVENT_ON_PENDING: u32 = 1 << 4;
/// A Cortex-M0+, the one kind without atomic updates, has only 32 interrupts.
const NVIC_WORDS: usize = if cfg!(target_has_atomic = "32") { 8 } else { 1 };
/// The processor stacks eight words on a fault, and the seventh is where it happened.
const FAULTING_ADDRESS_OFFSET: usize = 6 * 4;
/// The stack that the crash screen is given after a fault.
const CRASH_STACK_BYTES: usize = 8 * 1024;

static STARTED: AtomicBool = AtomicBool::new(false);

// SAFETY: the linker script defines the one, and `entry_points!` the other.
unsafe extern "Rust" {
    static _stack_end: u32;
    pub safe fn n3310_crash(cause: Cause<'_>) -> !;
}

/// A static that the frame loop, the timer interrupt and the crash handler take turns with.
pub struct Shared<T>(UnsafeCell<MaybeUninit<T>>);

// SAFETY: one core runs the firmware, and callers of `take` rule out overlapping use.
unsafe impl<T> Sync for Shared<T> {}

impl<T> Shared<T> {
    pub const fn new() -> Self {
        Self(UnsafeCell::new(MaybeUninit::uninit()))
    }

    /// # Safety
    ///
    /// No reference from an earlier call may be used again.
    #[allow(clippy::mut_from_ref)]
    pub unsafe fn take(&self) -> &mut MaybeUninit<T> {
        // SAFETY: the caller promises that this is the only live reference.
        unsafe { &mut *self.0.get() }
    }
}

pub fn mask_interrupts() {
    cortex_m::interrupt::disable();
}

pub fn are_interrupts_masked() -> bool {
    cortex_m::register::primask::read().is_inactive()
}

pub fn start_interrupts() {
    STARTED.store(true, Ordering::Release);
    // SAFETY: it is not called within a critical section.
    unsafe { cortex_m::interrupt::enable() };
}

pub fn have_interrupts_started() -> bool {
    STARTED.load(Ordering::Acquire)
}

/// Sleeps until an interrupt has run. One that ran since the last sleep counts, so a caller that
/// checks the time and then sleeps cannot miss its alarm.
pub fn sleep() {
    cortex_m::asm::wfe();
}

/// Sleeps until an interrupt is raised, in a crash, when none can be taken.
pub fn sleep_masked() {
    // SAFETY: these registers only decide what wakes the processor.
    unsafe {
        (*SCB::PTR).scr.write(SEND_EVENT_ON_PENDING);
        let interrupts = &*NVIC::PTR;
        for (enabled, pending) in interrupts
            .iser
            .iter()
            .zip(&interrupts.icpr)
            .take(NVIC_WORDS)
        {
            pending.write(enabled.read());
        }
    }
    cortex_m::asm::wfe();
}

/// The stack may be gone, so this moves to a new one before any Rust runs. That is at the far end
/// of the old one, which leaves the frame loop's copy of the save as it was.
#[unsafe(naked)]
#[unsafe(export_name = "HardFault")]
unsafe extern "C" fn hard_fault() -> ! {
    naked_asm!(
        "movs r1, #1",
        "ldr r2, ={stack_end}",
        "cmp sp, r2",
        "bls 2f",
        "ldr r0, [sp, #{faulting_address}]",
        "movs r1, #0",
        "2: ldr r2, ={stack_end} + {crash_stack}",
        "mov sp, r2",
        "bl {report}",
        ".ltorg",
        stack_end = sym _stack_end,
        faulting_address = const FAULTING_ADDRESS_OFFSET,
        crash_stack = const CRASH_STACK_BYTES,
        report = sym report_fault,
    )
}

extern "C" fn report_fault(address: u32, stack_overflowed: bool) -> ! {
    n3310_crash(match stack_overflowed {
        true => Cause::StackOverflow,
        false => Cause::HardFault { address },
    })
}
