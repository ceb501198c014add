//! Landfall turns one request into running multi-region k3s clusters.
//!
//! The product's interfaces are its HTTP API and its command line; the library exports only the
//! program's entry point. `docs/architecture.md` maps the modules.

mod bucket;
mod cli;
mod dns;
mod domain;
mod egress;
mod postgres;
#[cfg(test)]
mod testing;

pub use cli::main;
