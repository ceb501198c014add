//! Landfall turns one request into running multi-region k3s clusters.
//!
//! The product's interfaces are its HTTP API and its command line; the library exports only the
//! program's entry point. `docs/architecture.md` maps the modules.

mod api;
mod backends;
mod boot;
mod bucket;
mod cli;
mod cluster;
mod dns;
mod domain;
mod egress;
mod engine;
mod plan;
mod postgres;
mod provider;
mod secrets;
mod service;
mod simulator;
mod store;
#[cfg(test)]
mod testing;
mod web;

pub use cli::main;
