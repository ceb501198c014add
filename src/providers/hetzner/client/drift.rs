//! Compares the project's resources with their specs in the ledger. It only reads.

use std::net::Ipv4Addr;

use super::balancer::{missed, service, surplus_api_ports};
use super::firewall::{follows_spec, is_landfalls, is_same_rule, rules};
use super::network::missing_subnets;
use super::project::Project;
use super::wire::{Object, holds};
use crate::model::{Drift, Ledger, LedgerEntry, Remedy, ResourceKey, ResourceKind, StepError};
use crate::providers::hetzner::types::{Firewall, HetznerResource, LoadBalancer, Server, Targets};
use crate::providers::numeric_id;

type Finding = (String, Remedy);

fn reapply(problem: impl Into<String>) -> Finding {
    (problem.into(), Remedy::Reapply)
}

fn reapply_in_repair(problem: impl Into<String>) -> Finding {
    (problem.into(), Remedy::ReapplyInRepair)
}

/// The objects that have the deployment's owner label, found through the ledger's ids.
struct Comparison<'a> {
    project: &'a Project,
    ledger: &'a Ledger,
    seen: Vec<(ResourceKind, Object)>,
}

impl Project {
    pub async fn find_drift(&self, ledger: &Ledger) -> Result<Vec<Drift>, StepError> {
        let comparison = Comparison {
            project: self,
            ledger,
            seen: self.marked().await?,
        };
        let mut drift = Vec::new();
        for (key, entry) in ledger {
            if let Some(desired) = entry.resource.downcast().filter(|_| entry.was_created()) {
                let findings = comparison.findings(entry, desired).await?.into_iter();
                drift.extend(findings.map(|(problem, remedy)| Drift::new(key, problem, remedy)));
            }
        }
        Ok(drift)
    }
}

impl Comparison<'_> {
    fn id(&self, key: &ResourceKey) -> Option<u64> {
        numeric_id(&self.ledger.get(key)?.observed)
    }

    fn object(&self, key: &ResourceKey) -> Option<&Object> {
        let wanted = (key.kind, self.id(key)?);
        let found = self.seen.iter().find(|(kind, it)| (*kind, it.id) == wanted);
        found.map(|(_, object)| object)
    }

    async fn findings(
        &self,
        entry: &LedgerEntry,
        desired: &HetznerResource,
    ) -> Result<Vec<Finding>, StepError> {
        let key = entry.resource.key();
        Ok(match (desired, self.object(&key)) {
            // The key may be another deployment's, and is added again when a server needs it.
            (HetznerResource::SshKey(_) | HetznerResource::Unplanned(_), _) => Vec::new(),
            // The autoscaler deletes its servers, and a pool does without a group that it could not get.
            (HetznerResource::AutoscaledServer, _) => Vec::new(),
            (HetznerResource::PoolPlacementGroup, _) if self.id(&key).is_none() => Vec::new(),
            (HetznerResource::Targets(targets), _) => self.of_targets(entry, targets),
            (_, None) => vec![self.absence(&key).await?],
            (HetznerResource::Server(server), Some(object)) => self.of_server(server, object),
            (HetznerResource::Firewall(firewall), Some(object)) => {
                self.of_firewall(entry, firewall, object)?
            }
            (HetznerResource::LoadBalancer(balancer), Some(object)) => {
                self.of_balancer(balancer, object)
            }
            (HetznerResource::Network(network), Some(object)) => {
                let missing = missing_subnets(network, object).into_iter();
                missing
                    .map(|range| reapply(format!("lacks the subnet {range}")))
                    .collect()
            }
            (HetznerResource::PlacementGroup | HetznerResource::PoolPlacementGroup, Some(_)) => {
                Vec::new()
            }
        })
    }

    async fn absence(&self, key: &ResourceKey) -> Result<Finding, StepError> {
        if let Some(id) = self.id(key)
            && self.project.client.find(key.kind, id).await?.is_some()
        {
            let mark = self.project.selector(None);
            let problem = format!("has lost the label {mark}, so Landfall will not touch it");
            return Ok((problem, Remedy::RestoreMark));
        }
        Ok(match key.kind {
            ResourceKind::Server => ("is missing".into(), Remedy::Replace),
            ResourceKind::Network | ResourceKind::LoadBalancer => {
                let problem = "is missing, and the cluster's certificates and nodes depend on its addresses; rebuild the region";
                (problem.into(), Remedy::Rebuild)
            }
            _ => reapply("is missing"),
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
        (!is_attached).then(|| reapply(format!("is not in its network at {ip}")))
    }

    fn of_server(&self, wanted: &Server, server: &Object) -> Vec<Finding> {
        let mut findings =
            Vec::from_iter(self.of_attachment(server, &wanted.network, wanted.private_ip));
        if server.status == "off" {
            findings.push(reapply("is switched off"));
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
        entry: &LedgerEntry,
        wanted: &Firewall,
        firewall: &Object,
    ) -> Result<Vec<Finding>, StepError> {
        let wanted = rules(wanted, |key| self.ledger.get(key).cloned())?;
        let name = |rule: &serde_json::Value| {
            let parts = ["protocol", "port"].map(|field| rule[field].as_str());
            parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
        };
        let about = |rule, problem| match follows_spec(&entry.resource, rule) {
            true => reapply(problem),
            false => reapply_in_repair(problem),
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
                Some(_) => reapply(problem),
                None => reapply_in_repair(problem),
            });
        }
        Ok(findings)
    }

    fn of_balancer(&self, wanted: &LoadBalancer, balancer: &Object) -> Vec<Finding> {
        let mut findings =
            Vec::from_iter(self.of_attachment(balancer, &wanted.network, wanted.private_ip));
        let kind = &balancer.load_balancer_type.name;
        if *kind != wanted.kind {
            findings.push(reapply_in_repair(format!(
                "is an {kind}, not an {}",
                wanted.kind
            )));
        }
        for port in surplus_api_ports(balancer, wanted) {
            findings.push(reapply(format!(
                "opens the Kubernetes API to everyone on port {port}"
            )));
        }
        for wanted in &wanted.services {
            let port = wanted.listen_port;
            findings.extend(match balancer.service(port) {
                None => Some(reapply_in_repair(format!(
                    "lacks the service on port {port}"
                ))),
                Some(found) if !holds(found, &service(wanted)) => Some(reapply_in_repair(format!(
                    "has another service on port {port}"
                ))),
                Some(_) => None,
            });
        }
        findings
    }

    fn of_targets(&self, entry: &LedgerEntry, wanted: &Targets) -> Vec<Finding> {
        let Some(balancer) = self.object(&wanted.load_balancer) else {
            return Vec::new();
        };
        let servers = wanted.servers.iter().filter_map(|key| self.object(key));
        let servers: Vec<_> = servers.map(|it| it.id).collect();
        let selector = self.project.selector(Some(&entry.resource));
        Vec::from_iter(
            match missed(balancer, &selector, &servers).map(|it| it.len()) {
                None => Some(reapply("is missing")),
                Some(0) => None,
                Some(count) => Some(reapply(format!("lacks {count} of the region's servers"))),
            },
        )
    }
}
