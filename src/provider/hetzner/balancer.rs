//! Load balancers, and their targets: one label selector for all of a region's nodes.

use serde_json::{Value, json};

use super::project::Project;
use super::wire::{Object, Target};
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
            Some(balancer) => balancer,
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

    /// A selector may miss servers that were attached after it, and says nothing when it does. So
    /// it is added last, what it finds is checked, and one that falls short is added anew.
    pub async fn ensure_targets(&self, step: &dyn Step, shape: &Targets) -> Result<Facts, Fault> {
        let id = step.id_of(&shape.load_balancer)?;
        let servers = shape.servers.iter().map(|key| step.id_of(key));
        let servers = servers.collect::<Result<Vec<_>, _>>()?;
        let selector = self.selector(Some(step.resource()));
        let mut target =
            json!({"type": "label_selector", "label_selector": {"selector": selector}});
        if step.is_resumed() {
            self.client.history(KIND, id).await?;
            match missed(&self.balancer(id).await?, &selector, &servers) {
                Some(0) => return Ok(Facts::with_id(id)),
                Some(_) => self.client.act(KIND, id, "remove_target", &target).await?,
                None => {}
            }
        }
        target["use_private_ip"] = json!(true);
        match self
            .client
            .post(&format!("load_balancers/{id}/actions/add_target"), &target)
            .await
        {
            Err(refusal) if refusal.code == "target_already_defined" => {}
            answer => self.client.complete(&answer?).await?,
        }
        match missed(&self.balancer(id).await?, &selector, &servers).unwrap_or(servers.len()) {
            0 => Ok(Facts::with_id(id)),
            count => Err(unsettled(&format!(
                "the load balancer misses {count} of its servers"
            ))),
        }
    }

    async fn balancer(&self, id: u64) -> Result<Object, Fault> {
        let found = self.client.find(KIND, id).await?;
        found.ok_or_else(|| unsettled("the load balancer has gone"))
    }
}

/// How many of `servers` the selector has not found. Nothing, if the balancer lacks the selector.
fn missed(balancer: &Object, selector: &str, servers: &[u64]) -> Option<usize> {
    let is_ours = |it: &&Target| {
        it.label_selector
            .as_ref()
            .is_some_and(|it| it.selector == selector)
    };
    let found = balancer
        .targets
        .iter()
        .find(is_ours)?
        .targets
        .iter()
        .flatten();
    let found: Vec<u64> = found
        .filter_map(|it| Some(it.server.as_ref()?.id))
        .collect();
    Some(servers.iter().filter(|id| !found.contains(id)).count())
}

fn service(service: &Service) -> Value {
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
