//! Load balancers, and their targets: one label selector for all of a region's nodes.

use serde_json::{Value, json};

use super::project::Project;
use super::wire::{self, BalancerType, Object, Target, holds};
use crate::model::{API_PORT, ErrorCode, ObservedResource, ResourceKind, StepError};
use crate::providers::Step;
use crate::providers::hetzner::types::{LoadBalancer, Service, Targets};

const KIND: ResourceKind = ResourceKind::LoadBalancer;

impl Project {
    pub async fn ensure_balancer(
        &self,
        step: &dyn Step,
        desired: &LoadBalancer,
    ) -> Result<ObservedResource, StepError> {
        let balancer = match self.left_by_earlier_attempt(step).await? {
            Some(balancer) if step.was_created() && !step.is_repair() => {
                self.grow_balancer(&balancer, desired).await?;
                self.set_proxy_protocol(&balancer, desired).await?;
                self.add_api_service(&balancer, desired).await?;
                balancer
            }
            Some(balancer) => {
                self.repair_balancer(&balancer, desired).await?;
                balancer
            }
            None => {
                let body = json!({
                    "load_balancer_type": desired.kind,
                    "location": desired.location,
                    "algorithm": {"type": "round_robin"},
                    "services": desired.services.iter().map(service).collect::<Value>(),
                });
                let created = self.create(step.resource(), body).await?;
                // The balancer's address is known only once the action has finished.
                self.balancer(self.wait_until_created(step, &created).await?.id)
                    .await?
            }
        };
        for port in surplus_api_ports(&balancer, desired) {
            let body = json!({"listen_port": port});
            self.client
                .act(KIND, balancer.id, "delete_service", &body)
                .await?;
        }
        let observed = balancer.observed();
        if observed.public_ip.is_none() {
            return Err(unsettled("it has no public address yet"));
        }
        step.record(&observed).await?;
        self.attach(
            KIND,
            &balancer,
            step.id_of(&desired.network)?,
            desired.private_ip,
        )
        .await?;
        Ok(observed)
    }

    /// A patch can ask for more targets. An even larger type is kept.
    async fn grow_balancer(
        &self,
        balancer: &Object,
        desired: &LoadBalancer,
    ) -> Result<(), StepError> {
        let types: Vec<BalancerType> = self.client.list("load_balancer_types", &[]).await?;
        let wanted = types.iter().find(|kind| kind.name == desired.kind);
        let room = balancer.load_balancer_type.max_targets;
        if wanted.is_none_or(|wanted| wanted.max_targets > room) {
            self.change_type(balancer, desired).await?;
        }
        Ok(())
    }

    /// Switches the PROXY protocol where the spec decides it, and leaves the rest of each service.
    async fn set_proxy_protocol(
        &self,
        balancer: &Object,
        desired: &LoadBalancer,
    ) -> Result<(), StepError> {
        for wanted in &desired.services {
            if let Some(is_on) = wanted.proxy_protocol
                && let Some(found) = balancer.service(wanted.listen_port)
                && found["proxyprotocol"] != is_on
            {
                let body = json!({"listen_port": wanted.listen_port, "proxyprotocol": is_on});
                self.client
                    .act(KIND, balancer.id, "update_service", &body)
                    .await?;
            }
        }
        Ok(())
    }

    async fn add_api_service(
        &self,
        balancer: &Object,
        desired: &LoadBalancer,
    ) -> Result<(), StepError> {
        match desired
            .services
            .iter()
            .find(|it| it.listen_port == API_PORT)
        {
            Some(api) if desired.decides_api_service && balancer.service(API_PORT).is_none() => {
                self.client
                    .act(KIND, balancer.id, "add_service", &service(api))
                    .await
            }
            _ => Ok(()),
        }
    }

    async fn change_type(
        &self,
        balancer: &Object,
        desired: &LoadBalancer,
    ) -> Result<(), StepError> {
        if balancer.load_balancer_type.name == desired.kind {
            return Ok(());
        }
        let body = json!({"load_balancer_type": desired.kind});
        self.client
            .act(KIND, balancer.id, "change_type", &body)
            .await
    }

    /// Repairs the balancer. Services that Landfall did not create are kept.
    async fn repair_balancer(
        &self,
        balancer: &Object,
        desired: &LoadBalancer,
    ) -> Result<(), StepError> {
        self.change_type(balancer, desired).await?;
        for wanted in &desired.services {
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

    /// A selector may silently miss servers that were attached after it. So it is added last, and
    /// its matches are checked. Servers that it misses are added one by one, since removing and
    /// re-adding the selector would drop all traffic.
    pub async fn ensure_targets(
        &self,
        step: &dyn Step,
        desired: &Targets,
    ) -> Result<ObservedResource, StepError> {
        let id = step.id_of(&desired.load_balancer)?;
        let servers = desired.servers.iter().map(|key| step.id_of(key));
        let servers = servers.collect::<Result<Vec<_>, _>>()?;
        let selector = self.selector(Some(step.resource()));
        let target = json!({"type": "label_selector", "label_selector": {"selector": selector}});
        let mut lacking = None;
        if step.is_resumed() {
            self.client.history(KIND, id).await?;
            let balancer = self.balancer(id).await?;
            if !self.owns(&balancer) {
                return Err(StepError::permanent(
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
            // A server that someone has deleted is skipped, and left for a repair to handle.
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
        Ok(ObservedResource::with_id(id))
    }

    async fn add_target(&self, id: u64, mut target: Value) -> Result<(), StepError> {
        target["use_private_ip"] = json!(true);
        let path = wire::action_path(KIND, id, "add_target");
        match self.client.post(&path, &target).await {
            Err(refusal) if refusal.code == "target_already_defined" => Ok(()),
            answer => self.client.complete(&answer?).await,
        }
    }

    async fn balancer(&self, id: u64) -> Result<Object, StepError> {
        let found = self.client.find(KIND, id).await?;
        found.ok_or_else(|| unsettled("the load balancer has gone"))
    }
}

/// The ports on which the balancer leads to an API that should be closed, whoever has added them.
pub fn surplus_api_ports<'a>(balancer: &'a Object, desired: &LoadBalancer) -> Vec<&'a Value> {
    let is_closed = desired.services.iter().all(|it| it.listen_port != API_PORT);
    let surplus =
        (balancer.services.iter()).filter(|it| is_closed && it["destination_port"] == API_PORT);
    surplus.map(|service| &service["listen_port"]).collect()
}

fn own_target<'a>(balancer: &'a Object, selector: &str) -> Option<&'a Target> {
    let is_ours =
        |it: &&Target| (it.label_selector.as_ref()).is_some_and(|it| it.selector == selector);
    balancer.targets.iter().find(is_ours)
}

/// Returns the `servers` that are not targets, or `None` if the balancer lacks the expected selector.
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
        "proxyprotocol": service.proxy_protocol.unwrap_or(false),
        "health_check": {
            "protocol": "tcp",
            "port": service.destination_port,
            "interval": 15,
            "timeout": 10,
            "retries": 3,
        },
    })
}

fn unsettled(detail: &str) -> StepError {
    StepError::transient(ErrorCode::ActionFailed, detail)
}
