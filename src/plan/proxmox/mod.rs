//! Proxmox VE's part of the plan.

mod hosting;
mod layout;
mod placement;
mod resources;
mod revision;

pub use hosting::{Capacity, place};
pub use layout::{absorb, lay_out, successor};
pub use resources::region_resources;
pub use revision::revise;
