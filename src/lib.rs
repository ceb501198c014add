//! Landfall turns one request into running multi-region k3s clusters.
//!
//! The product's interfaces are its HTTP API and its command line; the library exports only the
//! program's entry point. `docs/architecture.md` maps the modules.

// Unit tests also have the dependencies that only other tests use.
#![cfg_attr(not(test), warn(unused_crate_dependencies))]

mod api;
mod backends;
mod boot;
mod cli;
mod engine;
mod input;
mod integrations;
mod model;
mod monitor;
mod plan;
mod platform;
mod platform_file;
mod postgres;
mod providers;
mod secrets;
mod service;
mod simulator;
mod store;
#[cfg(test)]
mod testing;
mod web;
mod wire;

// It is named only to choose the API version for kube.
use k8s_openapi as _;

pub use cli::main;
