//! Compares what the project holds with the shapes in the ledger. It only reads.

use std::net::Ipv4Addr;

use super::balancer::{missed, service};
use super::firewall::{follows_spec, is_landfalls, is_same_rule, rules};
use super::project::Project;
use super::wire::{Object, holds};
use crate::domain::hetzner::{Firewall, LoadBalancer, Server, Shape, Targets};
use crate::domain::{self, Drift, Entry, Fault, Ledger, Remedy, ResourceKey, ResourceKind};
use crate::provider::numeric_id;

type Finding = (String, Remedy);

fn mend(problem: impl Into<String>) -> Finding {
    (problem.into(), Remedy::Mend)
}

fn mend_on_request(problem: impl Into<String>) -> Finding {
    (problem.into(), Remedy::MendOnRequest)
}

/// The deployment's marked objects, found through the ledger's ids.
struct Comparison<'a> {
    project: &'a Project,
    ledger: &'a Ledger,
    seen: Vec<(ResourceKind, Object)>,
}

impl Project {
    pub async fn find_drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, Fault> {
        let comparison = Comparison {
            project: self,
            ledger,
            seen: self.marked().await?,
        };
        let mut drift = Vec::new();
        for (key, entry) in ledger {
            if let (true, domain::Shape::Hetzner(shape)) =
                (entry.has_stood(), &entry.resource.shape)
            {
                let findings = comparison.findings(entry, shape).await?.into_iter();
                drift.extend(findings.map(|(problem, remedy)| Drift::new(key, problem, remedy)));
            }
        }
        Ok(drift)
    }
}

impl Comparison<'_> {
    fn id(&self, key: &ResourceKey) -> Option<u64> {
        numeric_id(&self.ledger.get(key)?.facts)
    }

    fn object(&self, key: &ResourceKey) -> Option<&Object> {
        let wanted = (key.kind, self.id(key)?);
        let found = self.seen.iter().find(|(kind, it)| (*kind, it.id) == wanted);
        found.map(|(_, object)| object)
    }

    async fn findings(&self, entry: &Entry, shape: &Shape) -> Result<Vec<Finding>, Fault> {
        let key = entry.resource.key();
        Ok(match (shape, self.object(&key)) {
            // The key may be another deployment's, and is added again when a server needs it.
            (Shape::SshKey(_) | Shape::Found(_), _) => Vec::new(),
            (Shape::Targets(targets), _) => self.of_targets(entry, targets),
            (_, None) => vec![self.absence(&key).await?],
            (Shape::Server(server), Some(object)) => self.of_server(server, object),
            (Shape::Firewall(firewall), Some(object)) => {
                self.of_firewall(entry, firewall, object)?
            }
            (Shape::LoadBalancer(balancer), Some(object)) => self.of_balancer(balancer, object),
            (Shape::Network(_) | Shape::PlacementGroup, Some(_)) => Vec::new(),
        })
    }

    async fn absence(&self, key: &ResourceKey) -> Result<Finding, Fault> {
        if let Some(id) = self.id(key)
            && self.project.client.find(key.kind, id).await?.is_some()
        {
            let mark = self.project.selector(None);
            let problem = format!("has lost the label {mark}, so Landfall will not touch it");
            return Ok((problem, Remedy::None));
        }
        Ok(match key.kind {
            ResourceKind::Server => ("is missing".into(), Remedy::Replace),
            ResourceKind::Network | ResourceKind::LoadBalancer => {
                let problem =
                    "is missing, and the cluster's certificates and nodes depend on its addresses";
                (problem.into(), Remedy::None)
            }
            _ => mend("is missing"),
        })
    }

    fn of_attachment(
        &self,
        object: &Object,
        network: &ResourceKey,
        ip: Ipv4Addr,
    ) -> Option<Finding> {
        let network = self.object(network)?.id;
        let mut attachments = object.private_net.iter();
        let is_attached = attachments.any(|it| (it.network, it.ip) == (network, ip));
        (!is_attached).then(|| mend(format!("is not in its network at {ip}")))
    }

    fn of_server(&self, wanted: &Server, server: &Object) -> Vec<Finding> {
        let mut findings =
            Vec::from_iter(self.of_attachment(server, &wanted.network, wanted.private_ip));
        if server.status == "off" {
            findings.push(mend("is switched off"));
        }
        let (size, wanted) = (&server.server_type.name, &wanted.size);
        if **size != **wanted {
            let problem = format!("is a {size}, not a {wanted}; replace its node to change that");
            findings.push((problem, Remedy::None));
        }
        findings
    }

    fn of_firewall(
        &self,
        entry: &Entry,
        wanted: &Firewall,
        firewall: &Object,
    ) -> Result<Vec<Finding>, Fault> {
        let wanted = rules(wanted, |key| self.ledger.get(key).cloned())?;
        let name = |rule: &serde_json::Value| {
            let parts = ["protocol", "port"].map(|field| rule[field].as_str());
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        let about = |rule, problem| match follows_spec(&entry.resource, rule) {
            true => mend(problem),
            false => mend_on_request(problem),
        };
        let mut findings = Vec::new();
        for rule in wanted
            .iter()
            .filter(|it| !firewall.rules.iter().any(|other| is_same_rule(it, other)))
        {
            let mut own = firewall.rules.iter().filter(|it| is_landfalls(it));
            findings.push(about(
                rule,
                match own.any(|it| name(it) == name(rule)) {
                    true => format!("has another rule for {}", name(rule)),
                    false => format!("lacks the rule for {}", name(rule)),
                },
            ));
        }
        for rule in firewall
            .rules
            .iter()
            .filter(|it| !wanted.iter().any(|other| is_same_rule(it, other)))
        {
            if !is_landfalls(rule) {
                findings.push((
                    format!("has a rule for {} that is not Landfall's", name(rule)),
                    Remedy::None,
                ));
            } else if !wanted.iter().any(|it| name(it) == name(rule)) {
                findings.push(about(
                    rule,
                    format!("should have no rule for {}", name(rule)),
                ));
            }
        }
        let servers = self
            .seen
            .iter()
            .filter(|(kind, _)| *kind == ResourceKind::Server);
        let scopes =
            self.project
                .missing_scopes(&entry.resource, firewall, servers.map(|(_, it)| it));
        if !scopes.is_empty() {
            let problem = "does not cover all of its servers";
            findings.push(match entry.resource.region {
                Some(_) => mend(problem),
                None => mend_on_request(problem),
            });
        }
        Ok(findings)
    }

    fn of_balancer(&self, wanted: &LoadBalancer, balancer: &Object) -> Vec<Finding> {
        let mut findings =
            Vec::from_iter(self.of_attachment(balancer, &wanted.network, wanted.private_ip));
        let kind = &balancer.load_balancer_type.name;
        if *kind != wanted.kind {
            findings.push(mend_on_request(format!(
                "is an {kind}, not an {}",
                wanted.kind
            )));
        }
        for wanted in &wanted.services {
            let port = wanted.listen_port;
            findings.extend(match balancer.service(port) {
                None => Some(mend_on_request(format!("lacks the service on port {port}"))),
                Some(found) if !holds(found, &service(wanted)) => Some(mend_on_request(format!(
                    "has another service on port {port}"
                ))),
                Some(_) => None,
            });
        }
        findings
    }

    fn of_targets(&self, entry: &Entry, wanted: &Targets) -> Vec<Finding> {
        let Some(balancer) = self.object(&wanted.load_balancer) else {
            return Vec::new();
        };
        let servers = wanted.servers.iter().filter_map(|key| self.object(key));
        let servers: Vec<_> = servers.map(|it| it.id).collect();
        let selector = self.project.selector(Some(&entry.resource));
        Vec::from_iter(
            match missed(balancer, &selector, &servers).map(|it| it.len()) {
                None => Some(mend("is missing")),
                Some(0) => None,
                Some(count) => Some(mend(format!("lacks {count} of the region's servers"))),
            },
        )
    }
}
