use std::ffi::OsString;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::{IsTerminal, stderr};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::Message;

use crate::{Platform, Project, cargo, private_paths, project, require_target};

/// One run of cargo, whose progress and errors go to our standard error.
#[derive(Debug)]
pub struct Build<'a> {
    project: &'a Project,
    platform: Platform,
    features: Vec<String>,
    rustc_arguments: Vec<OsString>,
}

impl<'a> Build<'a> {
    pub(crate) fn new(project: &'a Project, platform: Platform) -> Self {
        Self {
            project,
            platform,
            features: project.target.required_features.clone(),
            rustc_arguments: Vec::new(),
        }
    }

    /// Turns on a feature of the game's own package.
    pub fn feature(mut self, feature: &str) -> Self {
        self.features.push(feature.to_owned());
        self
    }

    /// Turns on a feature of the `n3310` crate.
    pub fn engine_feature(self, feature: &str) -> Self {
        // The engine's own examples are in its package.
        let prefix = if self.project.package == "n3310" {
            ""
        } else {
            "n3310/"
        };
        self.feature(&format!("{prefix}{feature}"))
    }

    /// Passes an argument to the compilation of the program itself, such as `-Clink-arg=...`.
    pub fn rustc_argument(mut self, argument: impl Into<OsString>) -> Self {
        self.rustc_arguments.push(argument.into());
        self
    }

    /// Compiles, and returns the path of the executable, ELF or wasm file.
    pub fn run(self) -> Result<PathBuf> {
        self.compile(None)
    }

    /// Like [`run`](Self::run), but shows no progress, and collects the compiler's messages.
    pub fn run_quietly(self, messages: &mut String) -> Result<PathBuf> {
        self.compile(Some(messages))
    }

    fn compile(self, messages: Option<&mut String>) -> Result<PathBuf> {
        let mut command = self.command()?;
        if messages.is_none() {
            command.stderr(Stdio::inherit());
        } else if stderr().is_terminal() {
            command.args(["--quiet", "--color=always"]);
        } else {
            command.arg("--quiet");
        }
        command.arg("--").args(&self.rustc_arguments);
        let folder = self.project.output_folder()?.join(".builds");
        fs::create_dir_all(&folder)?;
        // Two boards' builds have one path in cargo's folders, so each is moved aside under a lock.
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;

        let output = command.output().context("cannot run cargo")?;
        if let Some(messages) = messages {
            messages.push_str(&String::from_utf8_lossy(&output.stderr));
        }
        ensure!(
            output.status.success(),
            "{} did not compile; see cargo's errors above",
            self.project.name()
        );
        let built = executable(&output.stdout).context("cargo built no program")?;
        if matches!(self.platform, Platform::Debug | Platform::Release) {
            return Ok(built);
        }
        let variant = BuildHasherDefault::<DefaultHasher>::new().hash_one(format!("{command:?}"));
        let kept = folder
            .join(format!("{}-{variant:016x}", self.project.name()))
            .with_extension(built.extension().unwrap_or_default());
        let partial = folder.join("partial");
        fs::copy(&built, &partial)?;
        fs::rename(&partial, &kept)?;
        Ok(kept)
    }

    fn command(&self) -> Result<Command> {
        let mut command = cargo();
        command
            .current_dir(&self.project.folder)
            .args(["rustc", "--message-format=json-render-diagnostics"])
            .args([project::flag(&self.project.target), self.project.name()])
            .args(["--profile", self.platform.profile()])
            .args(
                (self.platform.settings(&self.project.package).iter())
                    .flat_map(|setting| ["--config", setting]),
            )
            .args(
                self.features
                    .iter()
                    .flat_map(|feature| ["--features", feature]),
            );
        if let Some(triple) = self.platform.triple()? {
            require_target(&triple)?;
            command.args(["--target", &triple]);
            private_paths::hide(&mut command, self.project, &triple);
        }
        Ok(command)
    }
}

fn executable(messages: &[u8]) -> Option<PathBuf> {
    let executables = Message::parse_stream(messages).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    executables.last().map(PathBuf::from)
}
