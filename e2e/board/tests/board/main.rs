//! What a person with a scope would check, on the real firmware in an emulated Pico.

mod builds;
mod buzzer;
mod command;
mod faults;
mod keypad;
mod lcd;
#[expect(dead_code, reason = "only the game needs an order to do nothing")]
#[path = "../../probe/src/orders.rs"]
mod orders;
mod outside;
mod parts;
mod power;
mod rig;
mod routines;
mod saves;
mod scope;
mod snake;
mod timing;
#[path = "../../probe/src/workout.rs"]
mod workout;
