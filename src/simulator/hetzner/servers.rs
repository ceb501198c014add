//! Servers: their state, their wire form and their deletion.

use serde_json::{Value, json};

use super::{
    Reply, Result, actions,
    catalog::{Image, Location, ServerType},
    firewalls,
    networks::Attachment,
    placement_groups::PlacementGroup,
    primary_ips::PublicNet,
    resource::{Meta, Resource, remove, render, stored_in},
    server_actions, server_create,
};
use crate::simulator::{call::Call, labels::is_hostname, node::Node, project::Project};

const DELETE_SECONDS: u32 = 12;

pub struct Server {
    pub meta: Meta,
    pub size: &'static ServerType,
    pub image: &'static Image,
    pub location: &'static Location,
    pub status: Status,
    pub public: PublicNet,
    pub attachments: Vec<Attachment>,
    pub placement_group: Option<u64>,
    pub guest: Node,
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Initializing,
    Off,
    Starting,
    Running,
    Stopping,
}

impl Server {
    pub fn is_in(&self, network: u64) -> bool {
        self.attachments.iter().any(|it| it.network == network)
    }

    pub fn join(&mut self, attachment: Attachment) {
        self.attachments.push(attachment);
        self.guest.plug(self.attachments.first().map(|it| it.ip));
    }

    pub fn leave(&mut self, network: u64) {
        self.attachments.retain(|it| it.network != network);
        self.guest.plug(self.attachments.first().map(|it| it.ip));
    }

    pub fn power(&mut self, on: bool) {
        self.status = if on { Status::Running } else { Status::Off };
        self.guest.power(on);
    }
}

impl Resource for Server {
    const KIND: &'static str = "server";
    stored_in!(servers);

    fn is_valid_name(name: &str) -> bool {
        name.len() <= 63 && is_hostname(name)
    }

    fn passes(&self, call: &Call) -> bool {
        let wanted = call.params("status");
        wanted.is_empty() || wanted.iter().any(|it| it == <&str>::from(self.status))
    }

    fn fields(&self, project: &Project) -> Value {
        let (cloud, id, public) = (&project.cloud, self.meta.id, self.public);
        let private_net = self.attachments.iter().map(|it| {
            let [_, b, c, d] = it.ip.octets();
            let mac = format!("86:00:00:{b:02x}:{c:02x}:{d:02x}");
            json!({"network": it.network, "ip": it.ip, "alias_ips": [], "mac_address": mac})
        });
        let firewalls =
            firewalls::guarding(cloud, self).map(|id| json!({"id": id, "status": "applied"}));
        let volumes = cloud.volumes.iter().filter(|(_, it)| it.server == Some(id));
        let balancers = cloud.balancers.iter().filter(|(_, it)| it.serves(self));
        json!({
            "status": <&str>::from(self.status),
            "server_type": self.size.render(&project.settings()),
            "image": self.image.render(),
            "location": self.location.render(),
            "public_net": {
                "ipv4": public.ipv4.map(|id| json!({
                    "id": id, "ip": public.address, "blocked": false,
                    "dns_ptr": format!("static.{}.clients.example", public.address),
                })),
                "ipv6": public.ipv6.map(|id| json!({
                    "id": id, "ip": public.ipv6_prefix() + "/64", "blocked": false, "dns_ptr": [],
                })),
                "floating_ips": [],
                "firewalls": firewalls.collect::<Value>(),
            },
            "private_net": private_net.collect::<Value>(),
            "placement_group": self.placement_group.map(|id| render::<PlacementGroup>(project, id)),
            "volumes": volumes.map(|(id, _)| *id).collect::<Value>(),
            "load_balancers": balancers.map(|(id, _)| *id).collect::<Value>(),
            "locked": cloud.actions.is_locked(id),
            "protection": {"rebuild": self.meta.protected},
            "primary_disk_size": self.size.disk,
            "iso": null, "rescue_enabled": false, "backup_window": null,
            "outgoing_traffic": 0, "ingoing_traffic": 0, "included_traffic": 20_u64 << 40,
        })
    }

    fn admit(project: &mut Project, id: u64) -> Result<()> {
        project.cloud.actions.ensure_unlocked(id)
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        server_create::create(project, call)
    }

    fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
        server_actions::act(project, call, id, command)
    }

    /// The server is hidden at once; what it held comes free during and after the action.
    fn delete(project: &mut Project, id: u64) -> Result {
        let doomed = project.doom.is_some();
        let remains = if doomed { None } else { take_down(project, id) };
        let subjects = [(Self::KIND, id)];
        let action = actions::run(
            project,
            "delete_server",
            &subjects,
            DELETE_SECONDS,
            |project, _| {
                if let Some(remains) = remains {
                    remains.clear(project);
                }
            },
        );
        Ok(Reply::Ok(json!({"action": action})))
    }
}

/// What a hidden server still holds.
pub struct Remains {
    id: u64,
    public: PublicNet,
    attachments: Vec<Attachment>,
}

pub fn take_down(project: &mut Project, id: u64) -> Option<Remains> {
    let server = remove::<Server>(project, id)?;
    for balancer in project.cloud.balancers.values_mut() {
        balancer.targets.retain(|target| !target.is_server(id));
    }
    Some(Remains {
        id,
        public: server.public,
        attachments: server.attachments,
    })
}

impl Remains {
    pub fn clear(self, project: &mut Project) {
        self.public.release(project);
        for attachment in self.attachments {
            attachment.free_late(project);
        }
        for volume in project.cloud.volumes.values_mut() {
            volume.server.take_if(|server| *server == self.id);
        }
        firewalls::forget_late(project, self.id);
    }
}
