//! Gamepads, including those that are plugged in later. Having none is not an error.

#[cfg(target_os = "linux")]
mod evdev;
#[cfg(not(target_os = "linux"))]
mod gilrs;

#[cfg(target_os = "linux")]
pub(crate) use self::evdev::Gamepads;
#[cfg(not(target_os = "linux"))]
pub(crate) use self::gilrs::Gamepads;
