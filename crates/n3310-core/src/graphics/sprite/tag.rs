//! Named runs of frames.

/// A named run of a sprite's frames, such as an Aseprite tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tag<'a> {
    /// What the artist called it.
    pub name: &'a str,
    /// Its first frame.
    pub first: u16,
    /// Its last frame, which is part of it.
    pub last: u16,
    /// The order to play them in.
    pub order: TagOrder,
}

/// The order in which a [`Tag`]'s frames are played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TagOrder {
    /// First to last.
    #[default]
    Forward,
    /// Last to first.
    Reverse,
    /// First to last and back.
    PingPong,
    /// Last to first and back.
    PingPongReverse,
}
