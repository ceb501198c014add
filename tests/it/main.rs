//! Black-box tests: they run the built program against real peers and the simulator.

mod faults;
mod hetzner;
mod simulator;
pub mod support;
