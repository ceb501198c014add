//! Load balancers. They hold configuration only; no traffic passes through them.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Cloud, Error, Reply, Result,
    actions::{accepted, run},
    balancer_services::{self, Service},
    balancer_targets::{self, Target},
    catalog::{BalancerType, IdOrName, LOCATIONS, Location},
    error::body,
    networks::{AttachRequest, Attachment, Network},
    primary_ips::PublicNet,
    resource::{Meta, Resource, change, edit, find, insert, remove, render, stored_in},
    servers::Server,
};
use crate::simulator::{call::Call, project::Project, settings::BalancerIps};

pub struct Balancer {
    meta: Meta,
    pub size: &'static BalancerType,
    pub location: &'static Location,
    pub services: Vec<Service>,
    pub targets: Vec<Target>,
    algorithm: Algorithm,
    pub public: PublicNet,
    public_enabled: bool,
    /// The public addresses are unknown until the create action ends.
    ready: bool,
    attachment: Option<Attachment>,
    attaching: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Algorithm {
    #[default]
    RoundRobin,
    LeastConnections,
}

#[derive(Deserialize)]
struct Request {
    load_balancer_type: IdOrName,
    location: Option<IdOrName>,
    network_zone: Option<String>,
    algorithm: Option<Algorithm>,
    services: Option<Vec<Service>>,
    targets: Option<Vec<balancer_targets::Request>>,
    network: Option<u64>,
    public_interface: Option<bool>,
}

impl Balancer {
    pub fn network(&self) -> Option<u64> {
        self.attachment.map(|it| it.network)
    }

    pub fn leave(&mut self, network: u64) {
        if (self.attachment.take_if(|it| it.network == network)).is_some() {
            self.targets.retain(|target| !target.private);
        }
    }

    pub fn serves(&self, server: &Server) -> bool {
        self.targets.iter().any(|it| it.reaches(self, server))
    }

    pub fn target_count(&self, cloud: &Cloud) -> usize {
        (self.targets.iter().flat_map(|it| it.servers(cloud, self))).count()
    }

    fn requested(project: &Project, call: &Call) -> Result<Self> {
        let request: Request = body(call)?;
        let location = match (&request.location, &request.network_zone) {
            (Some(location), None) => Location::find(location)?,
            (None, Some(zone)) => (LOCATIONS.iter().find(|it| it.zone == zone))
                .ok_or_else(|| Error::invalid("network_zone", "unknown network zone"))?,
            _ => {
                return Err(Error::invalid(
                    "location",
                    "give either location or network_zone",
                ));
            }
        };
        let place = |network| AttachRequest::automatic(network).place(project, location);
        let mut balancer = Self {
            size: BalancerType::find(&request.load_balancer_type)?,
            meta: Meta::requested::<Self>(project, call)?,
            location,
            services: Vec::new(),
            targets: Vec::new(),
            algorithm: request.algorithm.unwrap_or_default(),
            public: PublicNet::new(project, true, true),
            public_enabled: request.public_interface.unwrap_or(true),
            ready: false,
            attachment: request.network.map(place).transpose()?,
            attaching: false,
        };
        for service in request.services.unwrap_or_default() {
            service.check_new(&balancer)?;
            balancer.services.push(service);
        }
        for target in request.targets.unwrap_or_default() {
            let target = Target::checked(project, &balancer, target)?;
            balancer.targets.push(target);
        }
        Ok(balancer)
    }
}

impl Resource for Balancer {
    const KIND: &'static str = "load_balancer";
    stored_in!(balancers);

    fn fields(&self, project: &Project) -> Value {
        let public = self.ready.then_some(self.public);
        let private_net =
            (self.attachment.iter()).map(|it| json!({"network": it.network, "ip": it.ip}));
        json!({
            "load_balancer_type": self.size.render(),
            "location": self.location.render(),
            "algorithm": self.algorithm,
            "public_net": {
                "enabled": self.public_enabled,
                "ipv4": {"id": self.public.ipv4, "ip": public.map(|it| it.address), "dns_ptr": null},
                "ipv6": {"id": self.public.ipv6, "ip": public.map(|it| it.ipv6_prefix() + "1"), "dns_ptr": null},
            },
            "private_net": private_net.collect::<Value>(),
            "services": self.services.iter().map(Service::render).collect::<Value>(),
            "targets": balancer_targets::render(&project.cloud, self),
            "outgoing_traffic": 0, "ingoing_traffic": 0, "included_traffic": 20_u64 << 40,
        })
    }

    fn admit(project: &mut Project, id: u64) -> Result<()> {
        if project.settings().balancer_parallel_actions {
            return Ok(());
        }
        project.cloud.actions.ensure_unlocked(id)
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        let (balancer, settings) = (Self::requested(project, call)?, project.settings());
        let subject = (Self::KIND, balancer.meta.id);
        if project.cloud.balancers.len() >= settings.load_balancer_limit {
            return Err(Error::limit("load_balancer_limit"));
        }
        if settings.balancer_primary_ips != BalancerIps::Free {
            balancer
                .public
                .register(project, subject, balancer.location)?;
        }
        if let Some(attachment) = balancer.attachment {
            attachment.hold(project, balancer.meta.id);
        }
        let id = insert(project, balancer);
        let action = run(
            project,
            "create_load_balancer",
            &[subject],
            1,
            move |project, ok| {
                if ok {
                    edit(&mut project.cloud, id, |it: &mut Self| it.ready = true);
                } else {
                    take_down(project, id);
                }
            },
        );
        let balancer = render::<Self>(project, id);
        Ok(Reply::Created(
            json!({"load_balancer": balancer, "action": action}),
        ))
    }

    fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
        match command {
            "attach_to_network" => attach(project, id, &body(call)?),
            "detach_from_network" => detach(project, id, body::<AttachRequest>(call)?.network),
            "add_service" => balancer_services::add(project, call, id),
            "update_service" => balancer_services::update(project, call, id),
            "delete_service" => balancer_services::delete(project, call, id),
            "add_target" => balancer_targets::add(project, call, id),
            "remove_target" => balancer_targets::remove(project, call, id),
            "change_type" => resize(project, call, id),
            "change_algorithm" => {
                let algorithm = body(call)?;
                change(project, command, id, |it: &mut Self| {
                    it.algorithm = algorithm
                })
            }
            "enable_public_interface" | "disable_public_interface" => {
                let enabled = command.starts_with("enable");
                change(project, command, id, |it: &mut Self| {
                    it.public_enabled = enabled
                })
            }
            _ => Err(Error::no_route()),
        }
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        if project.doom.is_none() {
            take_down(project, id);
        }
        accepted(run(
            project,
            "delete_load_balancer",
            &[(Self::KIND, id)],
            1,
            |_, _| {},
        ))
    }
}

fn take_down(project: &mut Project, id: u64) {
    let Some(balancer) = remove::<Balancer>(project, id) else {
        return;
    };
    if let Some(attachment) = balancer.attachment {
        attachment.free_late(project);
    }
    match project.settings().balancer_primary_ips {
        BalancerIps::Linger => balancer.public.abandon(project),
        _ => balancer.public.release(project),
    }
}

fn attach(project: &mut Project, id: u64, request: &AttachRequest) -> Result {
    let balancer = find::<Balancer>(&project.cloud, id)?;
    if balancer.attaching {
        return Err(Error::conflict());
    }
    if balancer.attachment.is_some() {
        let message = "the load balancer is already attached to a network";
        return Err(Error::new(422, "load_balancer_already_attached", message));
    }
    let attachment = request.place(project, balancer.location)?;
    attachment.hold(project, id);
    edit(&mut project.cloud, id, |it: &mut Balancer| {
        it.attaching = true
    });
    let ended = move |project: &mut Project, ok: bool| {
        let cloud = &mut project.cloud;
        let attached = ok
            && cloud.networks.contains_key(&attachment.network)
            && cloud.balancers.contains_key(&id);
        edit(cloud, id, |it: &mut Balancer| {
            it.attaching = false;
            it.attachment = attached.then_some(attachment);
        });
        if !attached {
            attachment.free(project);
        }
    };
    let subjects = [(Balancer::KIND, id), (Network::KIND, request.network)];
    let seconds = project.settings().balancer_attach_seconds;
    accepted(run(project, "attach_to_network", &subjects, seconds, ended))
}

fn detach(project: &mut Project, id: u64, network: u64) -> Result {
    let attachment = find::<Balancer>(&project.cloud, id)?.attachment;
    let attachment = attachment
        .filter(|it| it.network == network)
        .ok_or_else(|| {
            let message = "the load balancer is not attached to the network";
            Error::new(422, "load_balancer_not_attached_to_network", message)
        })?;
    if project.doom.is_none() {
        attachment.free(project);
    }
    change(project, "detach_from_network", id, |it: &mut Balancer| {
        it.leave(network)
    })
}

fn resize(project: &mut Project, call: &Call, id: u64) -> Result {
    let size = BalancerType::find(&body::<Request>(call)?.load_balancer_type)?;
    let balancer = find::<Balancer>(&project.cloud, id)?;
    if balancer.services.len() > size.services
        || balancer.target_count(&project.cloud) > size.targets
    {
        let message = "the type is too small for the services and targets";
        return Err(Error::new(422, "invalid_load_balancer_type", message));
    }
    change(
        project,
        "change_load_balancer_type",
        id,
        |it: &mut Balancer| it.size = size,
    )
}
