//! A load balancer's targets: single servers, and label selectors that stand for many.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Cloud, Error, Result,
    balancers::Balancer,
    error::{body, require},
    resource::{ById, BySelector, change, find, selector},
    servers::{Server, Status},
};
use crate::simulator::{call::Call, labels::Selector, project::Project, settings::Overflow};

pub struct Target {
    aim: Aim,
    pub private: bool,
}

enum Aim {
    Server(u64),
    Selector {
        text: String,
        selector: Selector,
        /// The servers it found when added, if it is never to find more.
        frozen: Option<Vec<u64>>,
    },
}

#[derive(Deserialize)]
pub struct Request {
    r#type: String,
    server: Option<ById>,
    label_selector: Option<BySelector>,
    use_private_ip: Option<bool>,
}

impl Target {
    fn parse(request: Request) -> Result<Self> {
        let aim = match (
            request.r#type.as_str(),
            request.server,
            request.label_selector,
        ) {
            ("server", Some(ById { id }), _) => Aim::Server(id),
            ("label_selector", _, Some(BySelector { selector: text })) => Aim::Selector {
                selector: selector(&text)?,
                frozen: None,
                text,
            },
            _ => return Err(Error::invalid("type", "needs a server or a label selector")),
        };
        let private = request.use_private_ip.unwrap_or(false);
        Ok(Self { aim, private })
    }

    /// A target that may be added to the balancer as it now is.
    pub fn checked(project: &Project, balancer: &Balancer, request: Request) -> Result<Self> {
        let (cloud, settings) = (&project.cloud, project.settings());
        let mut target = Self::parse(request)?;
        if balancer.targets.iter().any(|other| other.is(&target)) {
            return Err(Error::new(
                422,
                "target_already_defined",
                "the target is already defined",
            ));
        }
        if target.private && balancer.network().is_none() {
            let message = "the load balancer is not attached to a network";
            return Err(Error::new(
                422,
                "load_balancer_not_attached_to_network",
                message,
            ));
        }
        let mut overflow = settings.selector_overflow;
        if let Aim::Server(id) = target.aim {
            let server = find::<Server>(cloud, id)?;
            let near = server.location.zone == balancer.location.zone;
            require(near, "server", "is in another network zone")?;
            if !target.reaches(balancer, server) {
                let side = if target.private { "private" } else { "public" };
                let code = format!("resolve_cloud_{side}_targets_error");
                return Err(Error::new(
                    422,
                    &code,
                    format!("the server has no {side} address"),
                ));
            }
            overflow = Overflow::Refuse;
        }
        let found: Vec<u64> = target
            .servers(cloud, balancer)
            .map(|it| it.meta.id)
            .collect();
        let total = balancer.target_count(cloud) + found.len();
        if total > balancer.size.targets && overflow == Overflow::Refuse {
            return Err(Error::limit("load_balancer_target_limit"));
        }
        if let Aim::Selector { frozen, .. } = &mut target.aim {
            *frozen = (!settings.selector_finds_late_servers).then_some(found);
        }
        Ok(target)
    }

    fn is(&self, other: &Self) -> bool {
        match (&self.aim, &other.aim) {
            (Aim::Server(a), Aim::Server(b)) => a == b,
            (Aim::Selector { text: a, .. }, Aim::Selector { text: b, .. }) => a == b,
            _ => false,
        }
    }

    pub fn is_server(&self, id: u64) -> bool {
        matches!(self.aim, Aim::Server(server) if server == id)
    }

    /// A server that matches but cannot be reached is silently left out.
    pub fn reaches(&self, balancer: &Balancer, server: &Server) -> bool {
        let reachable = if self.private {
            balancer.network().is_some_and(|id| server.is_in(id))
        } else {
            server.public.ipv4.is_some() && server.location.zone == balancer.location.zone
        };
        reachable
            && match &self.aim {
                Aim::Server(id) => *id == server.meta.id,
                Aim::Selector {
                    selector, frozen, ..
                } => {
                    selector.matches(&server.meta.labels)
                        && (frozen.as_ref()).is_none_or(|ids| ids.contains(&server.meta.id))
                }
            }
    }

    pub fn servers<'a>(
        &'a self,
        cloud: &'a Cloud,
        balancer: &'a Balancer,
    ) -> impl Iterator<Item = &'a Server> {
        (cloud.servers.values()).filter(move |server| self.reaches(balancer, server))
    }

    fn render_server(&self, balancer: &Balancer, id: u64, up: bool) -> Value {
        let status = if up { "healthy" } else { "unhealthy" };
        let health = (balancer.services.iter())
            .map(|service| json!({"listen_port": service.listen_port, "status": status}));
        json!({
            "type": "server", "server": {"id": id}, "use_private_ip": self.private,
            "health_status": health.collect::<Value>(),
        })
    }
}

/// Selectors share the room that single servers leave, and silently stop at the type's limit.
pub fn render(cloud: &Cloud, balancer: &Balancer) -> Value {
    let singles = (balancer.targets.iter()).filter(|it| matches!(it.aim, Aim::Server(_)));
    let mut room = balancer.size.targets.saturating_sub(singles.count());
    let is_up = |server: &Server| server.status == Status::Running;
    let render = |target: &Target| match &target.aim {
        Aim::Server(id) => {
            let up = target.servers(cloud, balancer).any(is_up);
            target.render_server(balancer, *id, up)
        }
        Aim::Selector { text, .. } => {
            let found: Vec<_> = (target.servers(cloud, balancer).take(room))
                .map(|server| target.render_server(balancer, server.meta.id, is_up(server)))
                .collect();
            room -= found.len();
            json!({
                "type": "label_selector", "label_selector": {"selector": text},
                "use_private_ip": target.private, "targets": found,
            })
        }
    };
    balancer.targets.iter().map(render).collect()
}

pub fn add(project: &mut Project, call: &Call, id: u64) -> Result {
    let target = Target::checked(project, find(&project.cloud, id)?, body(call)?)?;
    change(project, "add_target", id, |it: &mut Balancer| {
        it.targets.push(target)
    })
}

pub fn remove(project: &mut Project, call: &Call, id: u64) -> Result {
    let target = Target::parse(body(call)?)?;
    let index = (find::<Balancer>(&project.cloud, id)?.targets.iter())
        .position(|other| other.is(&target))
        .ok_or_else(|| Error::not_found("target"))?;
    change(project, "remove_target", id, |it: &mut Balancer| {
        it.targets.remove(index);
    })
}
