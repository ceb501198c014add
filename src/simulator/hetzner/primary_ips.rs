//! The Primary IPs that come with servers and load balancers. They cannot be ordered singly here.

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use super::{
    Error, Reply, Result,
    actions::Subject,
    catalog::Location,
    resource::{Meta, Resource, find, remove, stored_in},
};
use crate::simulator::{call::Call, labels::Labels, project::Project};

pub struct PrimaryIp {
    meta: Meta,
    ip: String,
    location: &'static Location,
    assignee: Option<Subject>,
}

/// A public IPv4 address and the IPv6 network derived from it, with their ids.
#[derive(Clone, Copy)]
pub struct PublicNet {
    pub address: Ipv4Addr,
    pub ipv4: Option<u64>,
    pub ipv6: Option<u64>,
}

impl PublicNet {
    pub fn new(project: &Project, ipv4: bool, ipv6: bool) -> Self {
        Self {
            address: project.world.addresses.next(),
            ipv4: ipv4.then(|| project.world.next_id()),
            ipv6: ipv6.then(|| project.world.next_id()),
        }
    }

    /// In the range set aside for documentation.
    pub fn ipv6_prefix(&self) -> String {
        let [_, a, b, c] = self.address.octets();
        format!("2001:db8:{a:x}:{:x}::", u16::from_be_bytes([b, c]))
    }

    /// Lists the addresses as the assignee's Primary IPs, within the project's quota.
    pub fn register(
        &self,
        project: &mut Project,
        assignee: Subject,
        location: &'static Location,
    ) -> Result<()> {
        let wanted = self.ipv4.iter().chain(&self.ipv6).count();
        if project.cloud.primary_ips.len() + wanted > project.settings().primary_ip_limit {
            return Err(Error::limit("primary_ip_limit"));
        }
        let ipv4 = self.ipv4.map(|id| (id, self.address.to_string()));
        let ipv6 = self.ipv6.map(|id| (id, self.ipv6_prefix() + "/64"));
        for (id, ip) in ipv4.into_iter().chain(ipv6) {
            let primary = PrimaryIp {
                meta: Meta::new(id, format!("primary_ip-{id}"), Labels::new()),
                ip,
                location,
                assignee: Some(assignee),
            };
            project.cloud.primary_ips.insert(id, primary);
        }
        Ok(())
    }

    pub fn release(&self, project: &mut Project) {
        for id in self.ipv4.iter().chain(&self.ipv6) {
            project.cloud.primary_ips.remove(id);
        }
    }

    /// Leaves the addresses behind, still billed, so the journal now counts them.
    pub fn abandon(&self, project: &mut Project) {
        for id in self.ipv4.iter().chain(&self.ipv6) {
            if let Some(primary) = project.cloud.primary_ips.get_mut(id) {
                primary.assignee = None;
                (project.journal).created(PrimaryIp::KIND, *id, &primary.meta.name);
            }
        }
    }
}

impl Resource for PrimaryIp {
    const KIND: &'static str = "primary_ip";
    stored_in!(primary_ips);

    fn fields(&self, _: &Project) -> Value {
        json!({
            "ip": self.ip,
            "type": if self.ip.contains(':') { "ipv6" } else { "ipv4" },
            "location": self.location.render(),
            "assignee_type": self.assignee.map_or("unassigned", |(kind, _)| kind),
            "assignee_id": self.assignee.map(|(_, id)| id),
            "auto_delete": self.assignee.is_some(),
            "blocked": false,
            "dns_ptr": [],
        })
    }

    fn passes(&self, call: &Call) -> bool {
        call.param("ip").is_none_or(|ip| ip == self.ip)
    }

    fn create(_: &mut Project, _: &Call) -> Result {
        let message = "the simulator does not sell Primary IPs singly";
        Err(Error::new(422, "unsupported_error", message))
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        if find::<Self>(&project.cloud, id)?.assignee.is_some() {
            return Err(Error::new(
                422,
                "must_be_unassigned",
                "the Primary IP is assigned",
            ));
        }
        remove::<Self>(project, id);
        Ok(Reply::NoContent)
    }
}
