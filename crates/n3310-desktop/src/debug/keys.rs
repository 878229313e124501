//! Which function key does what.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tool {
    Help,
    Restart,
    Replay,
    Pause,
    Step,
    StepBack,
    SlowMotion,
    Rewind,
    Screenshot,
    Gif,
}

/// Each key with what it does. Those with no tool are the simulator's, and are here for the help.
pub(super) const KEYS: [(&str, Option<Tool>, &str); 15] = [
    ("F1", Some(Tool::Help), "this help"),
    ("F2", None, "two-colour view"),
    ("F3", None, "phone frame"),
    ("F4", None, "mute"),
    ("F5", Some(Tool::Restart), "restart"),
    ("Shift+F5", Some(Tool::Replay), "save the replay"),
    ("F6", Some(Tool::Pause), "pause"),
    ("F7", Some(Tool::Step), "step a frame"),
    ("Shift+F7", Some(Tool::StepBack), "step back"),
    ("F8", Some(Tool::SlowMotion), "slow motion"),
    ("F9", Some(Tool::Rewind), "rewind a second"),
    ("F10", None, "figures and log"),
    ("F11", None, "fullscreen"),
    ("F12", Some(Tool::Screenshot), "screenshot"),
    ("Shift+F12", Some(Tool::Gif), "start or end a GIF"),
];

impl Tool {
    /// The tool on the key with this W3C code.
    pub fn on(code: &str, shift: bool) -> Option<Self> {
        let key = if shift {
            &format!("Shift+{code}")
        } else {
            code
        };
        KEYS.iter().find(|(name, ..)| *name == key)?.1
    }

    /// Whether holding its key does it again and again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Step | Self::StepBack | Self::Rewind)
    }

    pub(super) fn key(self) -> &'static str {
        let entry = KEYS.iter().find(|(_, tool, _)| *tool == Some(self));
        entry.expect("every tool has a key").0
    }
}

pub(super) fn switches_the_view(code: &str) -> bool {
    KEYS.iter()
        .any(|&(key, tool, _)| key == code && tool.is_none())
}
