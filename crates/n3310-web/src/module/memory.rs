//! The module has no heap. What outlasts a call from the page lives here.

use core::arch::wasm32::{memory_grow, unreachable};
use core::cell::Cell;
use core::ptr::NonNull;

use n3310_core::runtime::Start;
use n3310_core::runtime::bytemuck::Pod;

const PAGE_BYTES: usize = 1 << 16;

/// Moves a value into new memory that is never given back.
pub fn keep<T>(value: T) -> &'static mut T {
    let page = memory_grow(0, size_of::<T>().div_ceil(PAGE_BYTES));
    if page == usize::MAX {
        unreachable();
    }
    let place = (page * PAGE_BYTES) as *mut T;
    // SAFETY: the pages are new, large enough, and aligned to 64 KB.
    unsafe {
        place.write(value);
        &mut *place
    }
}

/// A value that the page's calls work on.
pub(super) struct Global<T>(Cell<Option<NonNull<T>>>);

// SAFETY: an instance of the module has one thread.
unsafe impl<T> Sync for Global<T> {}

impl<T: 'static> Global<T> {
    pub const fn new() -> Self {
        Self(Cell::new(None))
    }

    pub fn set(&self, value: T) {
        self.0.set(Some(keep(value).into()));
    }

    /// The value.
    ///
    /// # Safety
    /// Call this once in an export, and keep the result no longer. No import calls an export.
    #[allow(clippy::mut_from_ref)]
    pub unsafe fn get(&self) -> Option<&mut T> {
        // SAFETY: the caller makes this the only reference.
        self.0.get().map(|mut value| unsafe { value.as_mut() })
    }
}

/// Some of the module's memory, as the page is told of it.
#[repr(C)]
pub(super) struct Slice(*const u8, usize);

// SAFETY: an instance of the module has one thread.
unsafe impl Sync for Slice {}

impl Slice {
    pub const fn of<T>(items: &[T]) -> Self {
        Self(items.as_ptr().cast(), size_of_val(items))
    }

    /// Memory for the page to write to.
    pub const fn to_fill(bytes: &mut [u8]) -> Self {
        Self(bytes.as_mut_ptr(), bytes.len())
    }
}

/// Where the page puts the bytes that go with a call. A `Start` is the largest.
static mut INBOX: [u8; INBOX_BYTES] = [0; INBOX_BYTES];
const INBOX_BYTES: usize = size_of::<Start>();

#[unsafe(no_mangle)]
extern "C" fn inbox() -> &'static Slice {
    static PLACE: Slice = Slice((&raw const INBOX).cast(), INBOX_BYTES);
    &PLACE
}

pub(super) fn inbox_record<T: Pod>() -> T {
    const { assert!(size_of::<T>() <= INBOX_BYTES) };
    // SAFETY: the inbox is large enough, and any bytes make a `T`.
    unsafe { (&raw const INBOX).cast::<T>().read_unaligned() }
}

/// The text in the inbox, to be used before the export returns.
pub(super) fn inbox_text(length: usize) -> &'static str {
    // SAFETY: `length` is what `TextEncoder` wrote there, which is whole UTF-8 characters.
    unsafe {
        str::from_utf8_unchecked(core::slice::from_raw_parts(
            (&raw const INBOX).cast(),
            length,
        ))
    }
}
