//! Private networks and their subnets.

use ipnet::Ipv4Net;
use serde_json::{Value, json};

use super::project::Project;
use super::wire::Object;
use crate::model::{ObservedResource, ResourceKind, StepError};
use crate::providers::Step;
use crate::providers::hetzner::types::Network;

impl Project {
    /// Subnets that Landfall did not make are kept.
    pub async fn ensure_network(
        &self,
        step: &dyn Step,
        desired: &Network,
    ) -> Result<ObservedResource, StepError> {
        let Some(network) = self.left_by_earlier_attempt(step).await? else {
            let subnets = ranges(desired).map(|range| subnet(range, desired));
            let body = json!({"ip_range": desired.range, "subnets": Value::from_iter(subnets)});
            let created = self.create(step.resource(), body).await?;
            return Ok(self.wait_until_created(step, &created).await?.observed());
        };
        for range in missing_subnets(desired, &network) {
            let body = subnet(range, desired);
            self.client
                .act(ResourceKind::Network, network.id, "add_subnet", &body)
                .await?;
        }
        Ok(network.observed())
    }
}

pub fn missing_subnets(desired: &Network, found: &Object) -> Vec<Ipv4Net> {
    let is_missing = |range: &Ipv4Net| found.subnets.iter().all(|it| it.ip_range != *range);
    ranges(desired).filter(is_missing).collect()
}

fn ranges(network: &Network) -> impl Iterator<Item = Ipv4Net> {
    [network.subnet]
        .into_iter()
        .chain(network.service_subnet)
        .chain(network.autoscaler_subnet)
}

fn subnet(range: Ipv4Net, network: &Network) -> Value {
    json!({"type": "cloud", "ip_range": range, "network_zone": network.zone})
}
