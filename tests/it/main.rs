//! Black-box tests: they run the built program against real peers and the simulator.

mod addons;
mod api;
mod boot;
mod bucket;
mod cli;
mod clients;
mod dns;
mod faults;
mod fleet;
mod git;
mod guests;
mod hardware;
mod health;
mod hetzner;
mod operating;
mod platform;
mod production;
mod recovery;
mod release;
mod simulator;
mod structure;
pub mod support;
mod updates;
mod web;
