//! Proxmox VE's part of the plan.

pub mod hosting;
pub mod layout;
mod placement;
pub mod resources;
pub mod revision;
