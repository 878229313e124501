//! Screens, menus, dialogue, animation, collision and physics for n3310 games.
#![no_std]

pub mod number;
pub mod physics;
