//! Black-box tests: they run the built program against real peers and the simulator.

mod simulator;
pub mod support;
