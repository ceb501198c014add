//! Changes to a running deployment. Each is previewed first, and the preview must list exactly what
//! then differs in the simulator.

mod credentials;
mod drift;
mod failures;
mod pinned_data;
mod real_cluster;
mod regions;
mod replacing;
mod scaling;
mod settings;
pub mod site;
mod switches;
mod upgrades;
mod warnings;
pub mod world;
