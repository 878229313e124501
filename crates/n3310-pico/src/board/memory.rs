//! The compiler's calls to copy and to zero memory. Its own routines take over a kilobyte here.
//!
//! The writes are volatile only so that the loops are not turned back into calls of themselves.

use core::mem::MaybeUninit;

/// What is copied may be padding.
type Word = MaybeUninit<u32>;
type Byte = MaybeUninit<u8>;

/// Defines a function under each of the names that the run-time ABI has for it.
macro_rules! aliases {
    ($($name:ident)* = $function:ident $parameters:tt) => {
        $(aliases!(@one $name $function $parameters);)*
    };
    (@one $name:ident $function:ident ($($parameter:ident: $type:ty),*)) => {
        #[unsafe(no_mangle)]
        unsafe extern "aapcs" fn $name($($parameter: $type),*) {
            // SAFETY: the ABI makes the same demands of the caller.
            unsafe { $function($($parameter),*) }
        }
    };
}

aliases! {
    __aeabi_memcpy __aeabi_memcpy4 __aeabi_memcpy8 = copy(to: *mut Byte, from: *const Byte, length: usize)
}
aliases! {
    __aeabi_memclr __aeabi_memclr4 __aeabi_memclr8 = zero(to: *mut Byte, length: usize)
}

/// # Safety
///
/// As for [`core::ptr::copy_nonoverlapping`].
#[inline(never)]
unsafe fn copy(mut to: *mut Byte, mut from: *const Byte, length: usize) {
    // SAFETY: every access is within the two ranges, and words are used only if both are aligned.
    unsafe {
        let end = to.add(length);
        if (to.addr() | from.addr()).is_multiple_of(size_of::<Word>()) {
            let words_end = end.sub(length % size_of::<Word>());
            while to != words_end {
                to.cast::<Word>().write_volatile(from.cast::<Word>().read());
                (to, from) = (to.add(size_of::<Word>()), from.add(size_of::<Word>()));
            }
        }
        while to != end {
            to.write_volatile(from.read());
            (to, from) = (to.add(1), from.add(1));
        }
    }
}

/// # Safety
///
/// As for [`core::ptr::write_bytes`].
#[inline(never)]
unsafe fn zero(mut to: *mut Byte, length: usize) {
    /// The canvas is cleared on every frame, so the loop's own cost is spread over several words.
    const BLOCK_BYTES: usize = 4 * size_of::<Word>();
    // SAFETY: every write is within the range, and words are used only where they are aligned.
    unsafe {
        let end = to.add(length);
        if to.cast::<Word>().is_aligned() {
            let blocks_end = end.sub(length % BLOCK_BYTES);
            while to != blocks_end {
                let clear = |index| to.cast::<Word>().add(index).write_volatile(Word::new(0));
                clear(0);
                clear(1);
                clear(2);
                clear(3);
                to = to.add(BLOCK_BYTES);
            }
        }
        while to != end {
            to.write_volatile(Byte::new(0));
            to = to.add(1);
        }
    }
}
