//! Black-box tests: they run the built program against real peers and the simulator.

pub mod support;
