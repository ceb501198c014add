//! Load balancers, and their targets: one label selector for all of a region's nodes.

use serde_json::{Value, json};

use super::project::Project;
use super::wire::{self, BalancerType, Object, Target, holds};
use crate::domain::hetzner::{LoadBalancer, Service, Targets};
use crate::domain::{ErrorCode, Facts, Fault, ResourceKind};
use crate::provider::Step;

const KIND: ResourceKind = ResourceKind::LoadBalancer;

impl Project {
    pub async fn ensure_balancer(
        &self,
        step: &dyn Step,
        shape: &LoadBalancer,
    ) -> Result<Facts, Fault> {
        let balancer = match self.left_by_earlier_attempt(step).await? {
            Some(balancer) if step.has_stood() && !step.is_repair() => {
                self.grow_balancer(&balancer, shape).await?;
                balancer
            }
            Some(balancer) => {
                self.mend_balancer(&balancer, shape).await?;
                balancer
            }
            None => {
                let body = json!({
                    "load_balancer_type": shape.kind,
                    "location": shape.location,
                    "algorithm": {"type": "round_robin"},
                    "services": shape.services.iter().map(service).collect::<Value>(),
                });
                let created = self.create(step.resource(), body).await?;
                // Its address is known only once the action has ended.
                self.balancer(self.see_through(step, &created).await?.id)
                    .await?
            }
        };
        let facts = balancer.facts();
        if facts.public_ip.is_none() {
            return Err(unsettled("it has no public address yet"));
        }
        step.record(&facts).await?;
        self.attach(
            KIND,
            &balancer,
            step.id_of(&shape.network)?,
            shape.private_ip,
        )
        .await?;
        Ok(facts)
    }

    /// A patch can only ask for more room. The services stay, and so does a type that is larger still.
    async fn grow_balancer(&self, balancer: &Object, shape: &LoadBalancer) -> Result<(), Fault> {
        let types: Vec<BalancerType> = self.client.list("load_balancer_types", &[]).await?;
        let wanted = types.iter().find(|kind| kind.name == shape.kind);
        let room = balancer.load_balancer_type.max_targets;
        if wanted.is_none_or(|wanted| wanted.max_targets > room) {
            self.change_type(balancer, shape).await?;
        }
        Ok(())
    }

    async fn change_type(&self, balancer: &Object, shape: &LoadBalancer) -> Result<(), Fault> {
        if balancer.load_balancer_type.name == shape.kind {
            return Ok(());
        }
        let body = json!({"load_balancer_type": shape.kind});
        self.client
            .act(KIND, balancer.id, "change_type", &body)
            .await
    }

    /// A service that is not Landfall's stays.
    async fn mend_balancer(&self, balancer: &Object, shape: &LoadBalancer) -> Result<(), Fault> {
        self.change_type(balancer, shape).await?;
        for wanted in &shape.services {
            let body = service(wanted);
            let command = match balancer.service(wanted.listen_port) {
                Some(found) if holds(found, &body) => continue,
                Some(_) => "update_service",
                None => "add_service",
            };
            self.client.act(KIND, balancer.id, command, &body).await?;
        }
        Ok(())
    }

    /// A selector may miss servers that were attached after it, and says nothing when it does. So
    /// it is added last, and what it finds is checked. Servers that it misses are added one by one,
    /// since taking it out to add it anew would drop all traffic.
    pub async fn ensure_targets(&self, step: &dyn Step, shape: &Targets) -> Result<Facts, Fault> {
        let id = step.id_of(&shape.load_balancer)?;
        let servers = shape.servers.iter().map(|key| step.id_of(key));
        let servers = servers.collect::<Result<Vec<_>, _>>()?;
        let selector = self.selector(Some(step.resource()));
        let target = json!({"type": "label_selector", "label_selector": {"selector": selector}});
        let mut lacking = None;
        if step.is_resumed() {
            self.client.history(KIND, id).await?;
            let balancer = self.balancer(id).await?;
            if !self.owns(&balancer) {
                return Err(Fault::permanent(
                    ErrorCode::ProviderRefused,
                    "the load balancer has lost its label",
                ));
            }
            lacking = missed(&balancer, &selector, &servers);
            if lacking.is_none() && own_target(&balancer, &selector).is_some() {
                self.client.act(KIND, id, "remove_target", &target).await?;
            }
        }
        if lacking.is_none() {
            self.add_target(id, target).await?;
            lacking = missed(&self.balancer(id).await?, &selector, &servers);
        }
        for server in lacking.ok_or_else(|| unsettled("the load balancer has no targets"))? {
            // A server that someone has deleted is for a repair to see to.
            if self
                .client
                .find(ResourceKind::Server, server)
                .await?
                .is_some()
            {
                self.add_target(id, json!({"type": "server", "server": {"id": server}}))
                    .await?;
            }
        }
        Ok(Facts::with_id(id))
    }

    async fn add_target(&self, id: u64, mut target: Value) -> Result<(), Fault> {
        target["use_private_ip"] = json!(true);
        let path = wire::action_path(KIND, id, "add_target");
        match self.client.post(&path, &target).await {
            Err(refusal) if refusal.code == "target_already_defined" => Ok(()),
            answer => self.client.complete(&answer?).await,
        }
    }

    async fn balancer(&self, id: u64) -> Result<Object, Fault> {
        let found = self.client.find(KIND, id).await?;
        found.ok_or_else(|| unsettled("the load balancer has gone"))
    }
}

fn own_target<'a>(balancer: &'a Object, selector: &str) -> Option<&'a Target> {
    let is_ours =
        |it: &&Target| (it.label_selector.as_ref()).is_some_and(|it| it.selector == selector);
    balancer.targets.iter().find(is_ours)
}

/// Which of `servers` are no targets. Nothing, if the balancer lacks the selector as it should be.
pub fn missed(balancer: &Object, selector: &str, servers: &[u64]) -> Option<Vec<u64>> {
    let own = own_target(balancer, selector).filter(|it| it.use_private_ip)?;
    let targets = own.targets.iter().flatten().chain(&balancer.targets);
    let found: Vec<u64> = targets
        .filter_map(|it| Some(it.server.as_ref()?.id))
        .collect();
    Some(
        servers
            .iter()
            .copied()
            .filter(|id| !found.contains(id))
            .collect(),
    )
}

pub fn service(service: &Service) -> Value {
    json!({
        "protocol": "tcp",
        "listen_port": service.listen_port,
        "destination_port": service.destination_port,
        "proxyprotocol": false,
        "health_check": {
            "protocol": "tcp",
            "port": service.destination_port,
            "interval": 15,
            "timeout": 10,
            "retries": 3,
        },
    })
}

fn unsettled(detail: &str) -> Fault {
    Fault::transient(ErrorCode::ActionFailed, detail)
}
