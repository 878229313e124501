//! The Node.js process that runs the JavaScript harness, and the line protocol to it.

use crate::{Error, Result, install};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

pub(crate) struct Harness {
    node: Child,
    requests: ChildStdin,
    replies: BufReader<ChildStdout>,
}

impl Harness {
    pub(crate) fn start() -> Result<Self> {
        let mut node = Command::new("node")
            .arg(install()?)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(Error::starting("node"))?;
        Ok(Self {
            requests: node.stdin.take().expect("stdin is piped"),
            replies: BufReader::new(node.stdout.take().expect("stdout is piped")),
            node,
        })
    }

    /// Calls one of the requests in `harness/main.mjs` with an array of arguments.
    pub(crate) fn call<T: DeserializeOwned>(&mut self, name: &str, arguments: Value) -> Result<T> {
        self.exchange(json!([name, arguments]))
            .map_err(|cause| Error::Harness(cause.to_string()))
    }

    fn exchange<T: DeserializeOwned>(&mut self, request: Value) -> io::Result<T> {
        self.requests.write_all(format!("{request}\n").as_bytes())?;
        let mut reply = String::new();
        if self.replies.read_line(&mut reply)? == 0 {
            return Err(io::Error::other(format!("node {}", self.node.wait()?)));
        }
        Ok(serde_json::from_str(&reply)?)
    }
}

impl Drop for Harness {
    fn drop(&mut self) {
        // An error here means that it has already ended.
        let _ = self.node.kill();
        let _ = self.node.wait();
    }
}
