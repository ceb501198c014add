//! Where a connection to port 6443 gets through: load balancers, firewalls and private networks.

use std::net::{IpAddr, Ipv4Addr};

use super::{Cloud, balancers::Balancer, firewalls};

const API_PORT: u16 = 6443;

impl Cloud {
    /// An address that is not this project's is open to all.
    pub fn lets_api_be_reached(&self, address: Ipv4Addr, source: IpAddr) -> bool {
        let mut balancers = self.balancers.values();
        if let Some(balancer) = balancers.find(|it| it.public.address == address) {
            return carries_api(balancer);
        }
        let mut servers = self.servers.values();
        let Some(server) = servers.find(|it| it.public.address == address) else {
            return true;
        };
        let guards: Vec<_> = firewalls::guarding(self, server).collect();
        let mut rules = guards.iter().flat_map(|id| &self.firewalls[id].rules);
        guards.is_empty() || rules.any(|rule| rule.admits_tcp(API_PORT, source))
    }

    /// The public address of what a server reaches at `private` in its own network. Firewalls do
    /// not apply there.
    pub fn api_server_seen_from(&self, server: Ipv4Addr, private: Ipv4Addr) -> Option<Ipv4Addr> {
        let server = (self.servers.values()).find(|it| it.public.address == server)?;
        let network = self.networks.get(&server.attachments.first()?.network)?;
        let holder = network.holders.get(&private)?;
        match self.balancers.get(holder) {
            Some(balancer) => carries_api(balancer).then_some(balancer.public.address),
            None => self.servers.get(holder).map(|it| it.public.address),
        }
    }
}

fn carries_api(balancer: &Balancer) -> bool {
    (balancer.services.iter()).any(|service| service.listen_port.get() == API_PORT)
}
