use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Result, ensure};
use wait4::Wait4;
use xshell::Cmd;

/// What a command took, with the processes that it started.
pub struct Cost {
    seconds: f64,
    pub cpu_seconds: f64,
    peak_bytes: u64,
}

impl Cost {
    pub fn of(command: Cmd<'_>) -> Result<Self> {
        let shown = command.to_string();
        let start = Instant::now();
        let usage = Command::from(command)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()?
            .wait4()?;
        ensure!(usage.status.success(), "`{shown}` failed");
        Ok(Self {
            seconds: start.elapsed().as_secs_f64(),
            cpu_seconds: (usage.rusage.utime + usage.rusage.stime).as_secs_f64(),
            peak_bytes: usage.rusage.maxrss,
        })
    }

    pub fn print(&self, what: &str) {
        println!(
            "| {what} | {:.2} | {:.2} | {} |",
            self.seconds,
            self.cpu_seconds,
            self.peak_bytes >> 20
        );
    }
}
