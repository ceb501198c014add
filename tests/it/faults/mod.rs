//! Whatever fails and whenever, a deployment ends complete or cleanly gone.

mod budget;
mod cancellation;
mod dns_relay;
mod hetzner_sweep;
pub mod lane;
mod outages;
mod processes;
mod proxmox_sweep;
pub mod sweep;
mod update_sweep;
