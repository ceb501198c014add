//! Firewalls, and what they are applied to.

use std::time::Instant;

use serde::Deserialize;
use serde_json::{Value, json};

use super::{
    Cloud, Error, Reply, Result, actions,
    error::{body, require},
    firewall_rules::{self, Rule},
    resource::{
        ById, BySelector, Meta, Resource, edit, find, find_mut, insert, remove, render, selector,
        stored_in,
    },
    servers::Server,
};
use crate::simulator::{call::Call, labels::Selector, project::Project};

pub const MAX_PER_SERVER: usize = 5;
const SELECTOR_LAG_SECONDS: u32 = 3;

pub struct Firewall {
    meta: Meta,
    pub rules: Vec<Rule>,
    /// A deleted server stays here for a while, unseen, and keeps the firewall in use.
    scopes: Vec<Scope>,
    refused_last: bool,
}

enum Scope {
    Server(u64),
    Selector {
        text: String,
        selector: Selector,
        effective: Instant,
    },
}

#[derive(Deserialize)]
struct ScopeRequest {
    r#type: String,
    server: Option<ById>,
    label_selector: Option<BySelector>,
}

#[derive(Deserialize)]
struct Request {
    rules: Option<Vec<Rule>>,
    apply_to: Option<Vec<ScopeRequest>>,
    remove_from: Option<Vec<ScopeRequest>>,
}

impl Scope {
    fn parse(project: &Project, request: ScopeRequest) -> Result<Self> {
        match (
            request.r#type.as_str(),
            request.server,
            request.label_selector,
        ) {
            ("server", Some(ById { id }), _) if project.cloud.servers.contains_key(&id) => {
                Ok(Self::Server(id))
            }
            ("server", Some(_), _) => Err(not_applied()),
            ("label_selector", _, Some(BySelector { selector: text })) => Ok(Self::Selector {
                selector: selector(&text)?,
                effective: project.world.clock.after(SELECTOR_LAG_SECONDS),
                text,
            }),
            _ => Err(Error::invalid("type", "needs a server or a label selector")),
        }
    }

    fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Server(a), Self::Server(b)) => a == b,
            (Self::Selector { text: a, .. }, Self::Selector { text: b, .. }) => a == b,
            _ => false,
        }
    }

    fn covers(&self, server: &Server) -> bool {
        match self {
            Self::Server(id) => *id == server.meta.id,
            Self::Selector {
                selector,
                effective,
                ..
            } => selector.matches(&server.meta.labels) && *effective <= Instant::now(),
        }
    }

    fn render(&self, cloud: &Cloud) -> Option<Value> {
        let server = |id: u64| json!({"type": "server", "server": {"id": id}});
        match self {
            Self::Server(id) => cloud.servers.contains_key(id).then(|| server(*id)),
            Self::Selector { text, .. } => {
                let covered = cloud.servers.values().filter(|it| self.covers(it));
                Some(json!({
                    "type": "label_selector",
                    "label_selector": {"selector": text},
                    "applied_to_resources": covered.map(|it| server(it.meta.id)).collect::<Value>(),
                }))
            }
        }
    }
}

fn not_applied() -> Error {
    Error::new(422, "firewall_resource_not_found", "resource not found")
}

/// The ids of the firewalls in front of a server.
pub fn guarding(cloud: &Cloud, server: &Server) -> impl Iterator<Item = u64> {
    (cloud.firewalls.values())
        .filter(|firewall| firewall.scopes.iter().any(|scope| scope.covers(server)))
        .map(|firewall| firewall.meta.id)
}

pub fn forget_late(project: &mut Project, server: u64) {
    project.after(project.settings().firewall_linger_seconds, move |project| {
        for firewall in project.cloud.firewalls.values_mut() {
            firewall
                .scopes
                .retain(|scope| !scope.is(&Scope::Server(server)));
        }
    });
}

impl Firewall {
    pub fn guard(&mut self, server: u64) {
        self.scopes.push(Scope::Server(server));
    }

    fn additions(&self, project: &Project, requests: Vec<ScopeRequest>) -> Result<Vec<Scope>> {
        let mut added: Vec<Scope> = Vec::new();
        for request in requests {
            let scope = Scope::parse(project, request)?;
            if self.scopes.iter().chain(&added).any(|it| it.is(&scope)) {
                return Err(Error::new(
                    422,
                    "firewall_already_applied",
                    "already applied",
                ));
            }
            if let Scope::Server(id) = scope
                && guarding(&project.cloud, find(&project.cloud, id)?).count() >= MAX_PER_SERVER
            {
                return Err(Error::limit("firewalls_per_server_limit"));
            }
            added.push(scope);
        }
        Ok(added)
    }

    fn removal(&self, project: &Project, request: ScopeRequest) -> Result<Scope> {
        let scope = Scope::parse(project, request)?;
        if self.scopes.iter().any(|it| it.is(&scope)) {
            return Ok(scope);
        }
        if let Scope::Server(id) = scope
            && guarding(&project.cloud, find(&project.cloud, id)?).any(|it| it == self.meta.id)
        {
            let message = "the firewall is applied through a label selector";
            return Err(Error::new(
                422,
                "firewall_managed_by_label_selector",
                message,
            ));
        }
        Err(not_applied())
    }
}

fn start(
    project: &mut Project,
    command: &str,
    id: u64,
    change: impl FnOnce(&mut Firewall),
) -> Value {
    actions::apply(project, command, &[(Firewall::KIND, id)], |cloud| {
        edit(cloud, id, change);
    })
}

fn apply_to(project: &mut Project, id: u64, scopes: Vec<Scope>) -> Vec<Value> {
    (scopes.into_iter())
        .map(|scope| start(project, "apply_firewall", id, |it| it.scopes.push(scope)))
        .collect()
}

impl Resource for Firewall {
    const KIND: &'static str = "firewall";
    const PROTECTABLE: bool = false;
    stored_in!(firewalls);

    fn fields(&self, project: &Project) -> Value {
        let scopes = self
            .scopes
            .iter()
            .filter_map(|it| it.render(&project.cloud));
        json!({"rules": self.rules, "applied_to": scopes.collect::<Value>()})
    }

    fn admit(project: &mut Project, id: u64) -> Result<()> {
        let erratic = project.settings().firewall_conflicts;
        let firewall = find_mut::<Self>(&mut project.cloud, id)?;
        firewall.refused_last = erratic && !firewall.refused_last;
        if firewall.refused_last {
            return Err(Error::conflict());
        }
        Ok(())
    }

    fn create(project: &mut Project, call: &Call) -> Result {
        let request: Request = body(call)?;
        let firewall = Self {
            meta: Meta::requested::<Self>(project, call)?,
            rules: request.rules.unwrap_or_default(),
            scopes: Vec::new(),
            refused_last: false,
        };
        firewall_rules::check(&firewall.rules)?;
        let scopes = firewall.additions(project, request.apply_to.unwrap_or_default())?;
        let id = insert(project, firewall);
        // Takes no time, so the reply already shows it finished.
        let rules = actions::run(
            project,
            "set_firewall_rules",
            &[(Self::KIND, id)],
            0,
            |_, _| {},
        );
        let actions = [vec![rules], apply_to(project, id, scopes)].concat();
        let firewall = render::<Self>(project, id);
        Ok(Reply::Created(
            json!({"firewall": firewall, "actions": actions}),
        ))
    }

    fn act(project: &mut Project, call: &Call, id: u64, command: &str) -> Result {
        let request: Request = body(call)?;
        let firewall = find::<Self>(&project.cloud, id)?;
        let actions = match command {
            "set_rules" => {
                require(request.rules.is_some(), "rules", "is required")?;
                let rules = request.rules.unwrap_or_default();
                firewall_rules::check(&rules)?;
                vec![start(project, "set_firewall_rules", id, |it| {
                    it.rules = rules
                })]
            }
            "apply_to_resources" => {
                require(request.apply_to.is_some(), "apply_to", "is required")?;
                let scopes = firewall.additions(project, request.apply_to.unwrap_or_default())?;
                apply_to(project, id, scopes)
            }
            "remove_from_resources" => {
                require(request.remove_from.is_some(), "remove_from", "is required")?;
                let scopes = (request.remove_from.into_iter().flatten())
                    .map(|request| firewall.removal(project, request))
                    .collect::<Result<Vec<_>>>()?;
                let remove = |scope: Scope| {
                    start(project, "remove_firewall", id, |it| {
                        it.scopes.retain(|other| !other.is(&scope));
                    })
                };
                scopes.into_iter().map(remove).collect()
            }
            _ => return Err(Error::no_route()),
        };
        Ok(Reply::Created(json!({"actions": actions})))
    }

    fn delete(project: &mut Project, id: u64) -> Result {
        let cloud = &project.cloud;
        if !find::<Self>(cloud, id)?.scopes.is_empty() || cloud.actions.is_locked(id) {
            return Err(Error::new(
                422,
                "resource_in_use",
                "the firewall is still in use",
            ));
        }
        remove::<Self>(project, id);
        Ok(Reply::NoContent)
    }
}
