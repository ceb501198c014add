//! Proxmox VE's part of the plan.

mod hosting;
mod layout;
mod placement;
mod resources;

pub use hosting::{Capacity, place};
pub use layout::{absorb, lay_out};
pub use resources::region_resources;
