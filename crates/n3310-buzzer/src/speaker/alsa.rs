//! Sound on Linux, through an ALSA library that is loaded at run time so that building needs none.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{format, ptr, thread};

use libloading::Library;

use super::{NoSound, Source};
use crate::to_i16;

const SAMPLE_RATE: u32 = 48_000;
const BUFFER_MICROS: c_uint = 24_000;
const CHUNK_SAMPLES: usize = 192;
const CHUNK_TIME: Duration =
    Duration::from_micros(CHUNK_SAMPLES as u64 * 1_000_000 / SAMPLE_RATE as u64);

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_INTERLEAVED: c_int = 3;

pub struct Stream {
    playing: Arc<AtomicBool>,
}

impl Stream {
    pub(super) fn open(source: impl FnOnce(u32) -> Source) -> Result<Self, NoSound> {
        let pcm = Pcm::open()?;
        let source = source(SAMPLE_RATE);
        let playing = Arc::new(AtomicBool::new(true));
        let wanted = Arc::clone(&playing);
        thread::spawn(move || {
            play(&pcm, source, &wanted);
            wanted.store(false, Ordering::Relaxed);
        });
        Ok(Self { playing })
    }

    pub(super) fn is_lost(&self) -> bool {
        !self.playing.load(Ordering::Relaxed)
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.playing.store(false, Ordering::Relaxed);
    }
}

/// Runs until the stream is dropped or the device goes away.
fn play(pcm: &Pcm, mut source: Source, playing: &AtomicBool) {
    let mut samples = [0.0; CHUNK_SAMPLES];
    let mut pacer = Pacer {
        filled_until: Instant::now(),
    };
    while playing.load(Ordering::Relaxed) {
        source.render(&mut samples);
        if pcm
            .write(&samples.map(|sample| to_i16(sample).to_le()))
            .is_err()
        {
            return;
        }
        pacer.wait();
    }
}

/// A real device blocks while its buffer is full. ALSA's `null` and `file` devices never do, so
/// this holds them to about real time, without ever holding up a real one.
struct Pacer {
    filled_until: Instant,
}

impl Pacer {
    /// Lets a device's clock run this much faster than the system's.
    const CHUNK_TIME: Duration = CHUNK_TIME.saturating_sub(Duration::from_micros(8));
    /// More than any real device's buffer.
    const MOST_AHEAD: Duration = Duration::from_millis(500);

    fn wait(&mut self) {
        let now = Instant::now();
        self.filled_until = self.filled_until.max(now) + Self::CHUNK_TIME;
        thread::sleep((self.filled_until - now).saturating_sub(Self::MOST_AHEAD));
    }
}

type Handle = *mut c_void;

/// The functions of `alsa/pcm.h` and `alsa/error.h` that we call.
struct Alsa {
    open: unsafe extern "C" fn(*mut Handle, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Handle, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    write: unsafe extern "C" fn(Handle, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Handle, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Handle) -> c_int,
    describe: unsafe extern "C" fn(c_int) -> *const c_char,
    /// The handler's real type has arguments, which one that ignores them can leave out.
    set_error_handler: unsafe extern "C" fn(extern "C" fn()) -> c_int,
    _library: Library,
}

impl Alsa {
    fn load() -> Result<Self, libloading::Error> {
        // SAFETY: these are the types of ALSA's stable interface, and the library outlives them.
        unsafe {
            let library = Library::new("libasound.so.2")?;
            Ok(Self {
                open: *library.get("snd_pcm_open")?,
                set_params: *library.get("snd_pcm_set_params")?,
                write: *library.get("snd_pcm_writei")?,
                recover: *library.get("snd_pcm_recover")?,
                close: *library.get("snd_pcm_close")?,
                describe: *library.get("snd_strerror")?,
                set_error_handler: *library.get("snd_lib_error_set_handler")?,
                _library: library,
            })
        }
    }

    fn check(&self, code: c_int) -> Result<(), NoSound> {
        if code >= 0 {
            return Ok(());
        }
        // SAFETY: ALSA returns a static string for any code.
        let cause = unsafe { CStr::from_ptr((self.describe)(code)) };
        Err(NoSound(format!(
            "ALSA cannot open a sound device ({})",
            cause.to_string_lossy()
        )))
    }
}

struct Pcm {
    alsa: Alsa,
    handle: Handle,
}

// SAFETY: a PCM handle may be used from any one thread at a time.
unsafe impl Send for Pcm {}

impl Pcm {
    fn open() -> Result<Self, NoSound> {
        extern "C" fn keep_quiet() {}

        let alsa = Alsa::load().map_err(|_| NoSound("libasound.so.2 is not installed".into()))?;
        let mut handle = ptr::null_mut();
        // SAFETY: the pointers are valid, and the handler touches nothing.
        alsa.check(unsafe {
            // Without this, a missing device prints eight lines of its own.
            (alsa.set_error_handler)(keep_quiet);
            (alsa.open)(&mut handle, c"default".as_ptr(), STREAM_PLAYBACK, 0)
        })?;
        let pcm = Self { alsa, handle };
        let (channels, may_resample) = (1, 1);
        // SAFETY: the handle is open.
        pcm.alsa.check(unsafe {
            (pcm.alsa.set_params)(
                handle,
                FORMAT_S16_LE,
                ACCESS_INTERLEAVED,
                channels,
                SAMPLE_RATE,
                may_resample,
                BUFFER_MICROS,
            )
        })?;
        Ok(pcm)
    }

    /// Fails with ALSA's code if the device cannot recover, as it can from an underrun.
    fn write(&self, mut samples: &[i16]) -> Result<(), c_int> {
        while !samples.is_empty() {
            // SAFETY: the handle is open, and the length is the slice's.
            let written = unsafe {
                (self.alsa.write)(self.handle, samples.as_ptr(), samples.len() as c_ulong)
            };
            if let Ok(written) = usize::try_from(written) {
                samples = &samples[written..];
                continue;
            }
            let quietly = 1;
            // SAFETY: the handle is open.
            let code = unsafe { (self.alsa.recover)(self.handle, written as c_int, quietly) };
            if code < 0 {
                return Err(code);
            }
        }
        Ok(())
    }
}

impl Drop for Pcm {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.handle) };
    }
}
