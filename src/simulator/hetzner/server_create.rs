//! `POST /servers`: every check comes before the first change, so a refusal leaves nothing behind.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Error, Reply, Result, actions,
    catalog::{IdOrName, Image, LOCATIONS, Location, ServerType},
    error::{body, require},
    firewalls::{self, Firewall},
    networks::{AttachRequest, Attachment, Network},
    placement_groups,
    primary_ips::PublicNet,
    resource::{Meta, Resource, edit, insert, render},
    server_actions::{MAX_NETWORKS, POWER_ON_SECONDS},
    servers::{Server, Status, take_down},
};
use crate::simulator::{
    call::Call,
    faults::Failure,
    node::{Machine, Node, Program},
    project::Project,
};

const USER_DATA_LIMIT: usize = 32 * 1024;

#[derive(Deserialize)]
struct Request {
    server_type: IdOrName,
    image: IdOrName,
    location: Option<IdOrName>,
    datacenter: Option<Value>,
    start_after_create: Option<bool>,
    user_data: Option<String>,
    ssh_keys: Option<Vec<IdOrName>>,
    networks: Option<Vec<u64>>,
    firewalls: Option<Vec<FirewallRef>>,
    placement_group: Option<u64>,
    public_net: Option<PublicChoice>,
}

#[derive(Deserialize)]
struct FirewallRef {
    firewall: u64,
}

#[derive(Default, Deserialize)]
struct PublicChoice {
    enable_ipv4: Option<bool>,
    enable_ipv6: Option<bool>,
}

impl Request {
    fn check_references(&self, project: &Project) -> Result<()> {
        let cloud = &project.cloud;
        require(
            self.datacenter.is_none(),
            "datacenter",
            "was removed; use location",
        )?;
        let user_data = self.user_data.as_ref().map_or(0, String::len);
        require(
            user_data <= USER_DATA_LIMIT,
            "user_data",
            "Length must be between 0 and 32768.",
        )?;
        for wanted in self.ssh_keys.iter().flatten() {
            let mut keys = cloud.ssh_keys.values();
            let known = keys.any(|key| wanted.is(key.meta.id, &key.meta.name));
            require(known, "ssh_keys", "SSH key not found")?;
        }
        for FirewallRef { firewall } in self.firewalls.iter().flatten() {
            if !cloud.firewalls.contains_key(firewall) {
                return Err(Error::not_found(Firewall::KIND));
            }
        }
        if self.firewalls.iter().flatten().count() > firewalls::MAX_PER_SERVER {
            return Err(Error::limit("firewalls_per_server_limit"));
        }
        if self.networks.iter().flatten().count() > MAX_NETWORKS {
            return Err(Error::limit("networks_per_server_limit"));
        }
        (self.placement_group).map_or(Ok(()), |group| placement_groups::ensure_room(cloud, group))
    }
}

pub fn create(project: &mut Project, call: &Call) -> Result {
    let request: Request = body(call)?;
    let settings = project.settings();
    let size = ServerType::find(&request.server_type)?;
    let image = Image::find(&request.image, size)?;
    let location = (request.location.as_ref()).map_or(Ok(&LOCATIONS[0]), Location::find)?;
    let meta = Meta::requested::<Server>(project, call)?;
    request.check_references(project)?;
    let attachments = (request.networks.iter().flatten())
        .map(|&network| AttachRequest::automatic(network).place(project, location))
        .collect::<Result<Vec<_>>>()?;
    if project.cloud.servers.len() >= settings.server_limit {
        return Err(Error::limit("server_limit"));
    }
    size.ensure_orderable(location, &settings)?;
    let start = request.start_after_create.unwrap_or(true);
    let choice = request.public_net.unwrap_or_default();
    let (ipv4, ipv6) = (
        choice.enable_ipv4 != Some(false),
        choice.enable_ipv6 != Some(false),
    );
    let reachable = ipv4 || ipv6 || !attachments.is_empty();
    require(
        reachable || !start,
        "public_net",
        "a server needs a network to start",
    )?;
    let (id, public) = (meta.id, PublicNet::new(project, ipv4, ipv6));
    public.register(project, (Server::KIND, id), location)?;

    let user_data = request.user_data.unwrap_or_default();
    let machine = Machine {
        name: meta.name.clone(),
        address: public.address,
        provider_id: Some(format!("hcloud://{id}")),
        is_arm: size.architecture() == "arm",
        program: Program::from_user_data(&user_data),
    };
    project
        .journal
        .user_data
        .insert(meta.name.clone(), user_data);
    let server = Server {
        meta,
        size,
        image,
        location,
        status: Status::Initializing,
        public,
        attachments: Vec::new(),
        placement_group: request.placement_group,
        guest: Node::new(project.surroundings(), machine),
    };
    insert(project, server);

    let subject = (Server::KIND, id);
    let mut steps = Vec::new();
    for attachment in &attachments {
        attachment.hold(project, id);
        let subjects = [subject, (Network::KIND, attachment.network)];
        steps.push(actions::begin(project, "attach_to_network", &subjects));
    }
    for FirewallRef { firewall } in request.firewalls.into_iter().flatten() {
        edit(&mut project.cloud, firewall, |it: &mut Firewall| {
            it.guard(id)
        });
        let subjects = [subject, (Firewall::KIND, firewall)];
        steps.push(actions::begin(project, "apply_firewall", &subjects));
    }
    let start = start.then(|| actions::begin(project, "start_server", &[subject]));
    let next: Vec<u64> = start.iter().chain(&steps).copied().collect();
    let sequel = Sequel {
        id,
        attachments,
        steps,
        start,
    };
    let seconds = settings.server_create_seconds;
    let action = actions::run(
        project,
        "create_server",
        &[subject],
        seconds,
        |project, ok| {
            sequel.run(project, ok);
        },
    );
    let has_keys = request.ssh_keys.is_some_and(|keys| !keys.is_empty());
    Ok(Reply::Created(json!({
        "server": render::<Server>(project, id),
        "action": action,
        "next_actions": next.iter().map(|&id| project.cloud.actions.render(id)).collect::<Value>(),
        "root_password": (!has_keys).then(|| format!("{:x}", rand::random::<u64>())),
    })))
}

/// What follows the create action.
struct Sequel {
    id: u64,
    attachments: Vec<Attachment>,
    steps: Vec<u64>,
    start: Option<u64>,
}

impl Sequel {
    fn run(self, project: &mut Project, created: bool) {
        let (id, settings) = (self.id, project.settings());
        let failure = (!created).then(|| Failure {
            code: "canceled".into(),
            message: String::new(),
        });
        let starting = self.start.filter(|_| created);
        edit(&mut project.cloud, id, |server: &mut Server| {
            server.status = starting.map_or(Status::Off, |_| Status::Starting);
            for attachment in self.attachments {
                server.join(attachment);
            }
        });
        for step in self
            .steps
            .into_iter()
            .chain(self.start.filter(|_| !created))
        {
            project.cloud.actions.finish(step, failure.clone());
        }
        if let Some(start) = starting {
            project.after(POWER_ON_SECONDS, move |project| {
                project.cloud.actions.finish(start, None);
                edit(&mut project.cloud, id, |it: &mut Server| it.power(true));
            });
        }
        if created {
            project.cloud.actions.lock(id);
            project.after(settings.lock_after_create_seconds, move |project| {
                project.cloud.actions.unlock(id);
            });
        } else if !settings.failed_create_leaves_server
            && let Some(remains) = take_down(project, id)
        {
            remains.clear(project);
        }
    }
}
