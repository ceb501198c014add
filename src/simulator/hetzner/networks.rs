//! Private networks, their subnets, and who holds which address.

use std::{collections::BTreeMap, net::Ipv4Addr, time::Instant};

use ipnet::Ipv4Net;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Error, Reply, Result,
    catalog::{LOCATIONS, Location},
    error::{body, require},
    resource::{Meta, Resource, change, edit, find, insert, remove, render, stored_in},
};
use crate::simulator::{call::Call, project::Project};

const MAX_MEMBERS: usize = 100;
const MAX_SUBNETS: usize = 50;
const PUBLIC_GATEWAY: Ipv4Addr = Ipv4Addr::new(172, 31, 1, 1);

pub struct Network {
    meta: Meta,
    range: Ipv4Net,
    subnets: Vec<Subnet>,
    subnets_ready: Instant,
    /// Taken when an attach is accepted, and freed some time after its holder is deleted.
    pub holders: BTreeMap<Ipv4Addr, u64>,
    /// Server attaches that are running.
    pub attaching: u32,
    /// Whether the last overlapping attach was refused.
    pub refused_last: bool,
}

#[derive(Clone, Deserialize)]
struct Subnet {
    r#type: String,
    ip_range: Ipv4Net,
    network_zone: String,
}

/// A server's or load balancer's place in a network.
#[derive(Clone, Copy)]
pub struct Attachment {
    pub network: u64,
    pub ip: Ipv4Addr,
}

#[derive(Deserialize)]
pub struct AttachRequest {
    pub network: u64,
    ip: Option<Ipv4Addr>,
    ip_range: Option<Ipv4Net>,
}

impl AttachRequest {
    pub fn automatic(network: u64) -> Self {
        Self {
            network,
            ip: None,
            ip_range: None,
        }
    }

    /// The address that this request would get. [`Attachment::hold`] takes it.
    pub fn place(&self, project: &Project, location: &Location) -> Result<Attachment> {
        let network = find::<Network>(&project.cloud, self.network)?;
        let subnets: Vec<_> = (network.subnets.iter())
            .filter(|subnet| subnet.network_zone == location.zone)
            .map(|subnet| subnet.ip_range)
            .filter(|range| self.ip_range.is_none_or(|wanted| wanted == *range))
            .collect();
        let no_subnet = || Error::new(422, "no_subnet_available", "no subnet or IP available");
        if subnets.is_empty() || Instant::now() < network.subnets_ready {
            return Err(no_subnet());
        }
        if network.holders.len() >= MAX_MEMBERS {
            return Err(Error::limit("network_attachment_limit"));
        }
        let is_free = |ip: &Ipv4Addr| {
            Some(*ip) != network.gateway()
                && *ip != PUBLIC_GATEWAY
                && !network.holders.contains_key(ip)
        };
        let ip = match self.ip {
            Some(ip) => {
                let is_host = |net: &Ipv4Net| net.network() < ip && ip < net.broadcast();
                require(subnets.iter().any(is_host), "ip", "is in no subnet")?;
                let taken = || Error::new(422, "ip_not_available", "the IP is not available");
                Some(ip).filter(is_free).ok_or_else(taken)?
            }
            None => {
                (subnets.iter().flat_map(Ipv4Net::hosts).find(is_free)).ok_or_else(no_subnet)?
            }
        };
        Ok(Attachment {
            network: self.network,
            ip,
        })
    }
}

impl Attachment {
    pub fn hold(self, project: &mut Project, holder: u64) {
        edit(&mut project.cloud, self.network, |network: &mut Network| {
            network.holders.insert(self.ip, holder);
        });
    }

    pub fn free(self, project: &mut Project) {
        edit(&mut project.cloud, self.network, |network: &mut Network| {
            network.holders.remove(&self.ip);
        });
    }

    /// Frees the address of a deleted holder, which happens later than one would think.
    pub fn free_late(self, project: &mut Project) {
        let delay = project.settings().address_release_seconds;
        project.after(delay, move |project| self.free(project));
    }
}

impl Network {
    fn gateway(&self) -> Option<Ipv4Addr> {
        self.range.hosts().next()
    }

    fn check(&self, subnet: &Subnet) -> Result<()> {
        let (range, zone) = (subnet.ip_range, &subnet.network_zone);
        let known_type = matches!(subnet.r#type.as_str(), "cloud" | "server");
        require(known_type, "type", "must be cloud")?;
        let fits =
            self.range.contains(&range) && range == range.trunc() && range.prefix_len() <= 30;
        require(
            fits,
            "ip_range",
            "must be a /30 or larger inside the network",
        )?;
        let known_zone = LOCATIONS.iter().any(|location| location.zone == zone);
        require(known_zone, "network_zone", "unknown network zone")?;
        for other in &self.subnets {
            require(
                other.network_zone == *zone,
                "network_zone",
                "differs between subnets",
            )?;
            let overlaps = other.ip_range.contains(&range) || range.contains(&other.ip_range);
            require(!overlaps, "ip_range", "overlaps another subnet")?;
        }
        if self.subnets.len() >= MAX_SUBNETS {
            return Err(Error::limit("subnet_limit"));
        }
        Ok(())
    }
}

impl Resource for Network {
    const KIND: &'static str = "network";
    stored_in!(networks);

    fn fields(&self, project: &Project) -> Value {
        let (cloud, id) = (&project.cloud, self.meta.id);
        let subnets = self.subnets.iter().map(|subnet| {
            json!({
                "type": subnet.r#type, "ip_range": subnet.ip_range, "gateway": self.gateway(),
                "network_zone": subnet.network_zone, "vswitch_id": null,
            })
        });
        let servers = cloud.servers.iter().filter(|(_, it)| it.is_in(id));
        let balancers = cloud
            .balancers
            .iter()
            .filter(|(_, it)| it.network() == Some(id));
        json!({
            "ip_range": self.range,
            "subnets": subnets.collect::<Value>(),
            "servers": servers.map(|(id, _)| *id).collect::<Value>(),
            "load_balancers": balancers.map(|(id, _)| *id).collect::<Value>(),
            "routes": [],
            "expose_routes_to_vswitch": false,
        })
    }

    fn admit(project: &mut Project, id: u64) -> Result<()> {
        let unlocked = project.cloud.actions.ensure_unlocked(id);
        unlocked.map_err(|_| Error::conflict())
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        #[derive(Deserialize)]
        struct Request {
            ip_range: Ipv4Net,
            subnets: Option<Vec<Subnet>>,
        }
        let Request { ip_range, subnets } = body(call)?;
        let valid = ip_range.network().is_private()
            && ip_range.broadcast().is_private()
            && ip_range == ip_range.trunc()
            && ip_range.prefix_len() <= 24;
        require(valid, "ip_range", "must be a private /24 or larger")?;
        let settings = project.settings();
        let mut network = Self {
            meta: Meta::requested::<Self>(project, call)?,
            range: ip_range,
            subnets: Vec::new(),
            subnets_ready: project.world.clock.after(settings.subnet_ready_seconds),
            holders: BTreeMap::new(),
            attaching: 0,
            refused_last: false,
        };
        for subnet in subnets.unwrap_or_default() {
            network.check(&subnet)?;
            network.subnets.push(subnet);
        }
        if project.cloud.networks.len() >= settings.network_limit {
            return Err(Error::limit("network_limit"));
        }
        let id = insert(project, network);
        Ok(Reply::Created(
            json!({"network": render::<Self>(project, id)}),
        ))
    }

    fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
        #[derive(Deserialize)]
        struct Range {
            ip_range: Ipv4Net,
        }
        let network = find::<Self>(&project.cloud, id)?;
        match command {
            "add_subnet" => {
                let subnet = body(call)?;
                network.check(&subnet)?;
                change(project, command, id, |it: &mut Self| {
                    it.subnets.push(subnet)
                })
            }
            "delete_subnet" => {
                let Range { ip_range } = body(call)?;
                if !network.subnets.iter().any(|it| it.ip_range == ip_range) {
                    return Err(Error::not_found("subnet"));
                }
                if network.holders.keys().any(|ip| ip_range.contains(ip)) {
                    return Err(Error::new(
                        422,
                        "service_error",
                        "the subnet has attached resources",
                    ));
                }
                change(project, command, id, |it: &mut Self| {
                    it.subnets.retain(|subnet| subnet.ip_range != ip_range);
                })
            }
            _ => Err(Error::no_route()),
        }
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        remove::<Self>(project, id);
        for server in project.cloud.servers.values_mut() {
            server.leave(id);
        }
        for balancer in project.cloud.balancers.values_mut() {
            balancer.leave(id);
        }
        Ok(Reply::NoContent)
    }
}
