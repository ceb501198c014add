//! Hetzner Cloud's part of the plan.

mod growth;
mod layout;
mod resources;
mod sizes;

use std::net::Ipv4Addr;

pub use growth::{image_for, make_room, new_node};
pub use layout::{absorb, lay_out};
pub use resources::{region_resources, shared_resources};
pub use sizes::{choose, prices};

/// Every region has the same private addresses, in a network of its own.
const fn private_address(host: u8) -> Ipv4Addr {
    Ipv4Addr::new(10, 0, 1, host)
}

const FIRST_CONTROL_PLANE: u8 = 2;
const FIRST_WORKER: u8 = 10;
const BALANCER_ADDRESS: Ipv4Addr = private_address(254);
