//! Hetzner Cloud's part of the plan.

mod firewalls;
pub mod growth;
pub mod layout;
pub mod resources;
pub mod sizes;

use std::net::Ipv4Addr;

use ipnet::Ipv4Net;

use crate::model::{DeploymentId, Fqdn, NodeRole, shortened};

/// Every region has the same private addresses, in a network of its own.
const fn private_address(host: u8) -> Ipv4Addr {
    Ipv4Addr::new(10, 0, 1, host)
}

pub const NETWORK: Ipv4Net = Ipv4Net::new_assert(Ipv4Addr::new(10, 0, 0, 0), 16);
pub const PUBLIC_GATEWAY: Ipv4Addr = Ipv4Addr::new(172, 31, 1, 1);
pub const BALANCER_ADDRESS: Ipv4Addr = private_address(254);

/// The load balancers of Services take any free address, so they get a subnet apart from the nodes.
pub const SERVICE_SUBNET: Ipv4Net = Ipv4Net::new_assert(Ipv4Addr::new(10, 0, 2, 0), 24);

/// So do the autoscaler's servers.
pub const AUTOSCALER_SUBNET: Ipv4Net = Ipv4Net::new_assert(Ipv4Addr::new(10, 0, 3, 0), 24);

/// Returns the prefix of every name. The id keeps it unique, and it leaves room for a
/// region and a node.
fn name_prefix(id: DeploymentId, fqdn: &Fqdn) -> String {
    format!("{}-{}", shortened(fqdn.first_label(), 20), id.short())
}

/// Returns the last octets of the addresses that nodes of this role can have.
fn host_numbers(role: NodeRole) -> std::ops::Range<u8> {
    match role {
        NodeRole::ControlPlane => 2..10,
        NodeRole::Worker => 10..BALANCER_ADDRESS.octets()[3],
    }
}
