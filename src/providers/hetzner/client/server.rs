//! Servers: created stopped, attached at their fixed address, then powered on. A server that boots
//! before it is attached races cloud-init for its private interface.

use serde_json::json;

use super::project::{Project, ROLE_LABEL};
use super::wire::Reply;
use crate::model::{ErrorCode, ObservedResource, POOL_LABEL, ResourceKind, StepError};
use crate::providers::hetzner::types::{HetznerResource, Server};
use crate::providers::{Step, numeric_id};

const KIND: ResourceKind = ResourceKind::Server;

impl Project {
    pub async fn ensure_server(
        &self,
        step: &dyn Step,
        desired: &Server,
    ) -> Result<ObservedResource, StepError> {
        let server = match self.left_by_earlier_attempt(step).await? {
            Some(server) => server,
            None => {
                let (size, location) = (&desired.size, &desired.location);
                let explain = |error: StepError| match error.code {
                    ErrorCode::OutOfStock => {
                        error.during(format_args!("{size} is out of stock in {location}"))
                    }
                    _ => error,
                };
                let created = self.create_server(step, desired).await.map_err(explain)?;
                self.wait_until_created(step, &created).await?
            }
        };
        self.attach(
            KIND,
            &server,
            step.id_of(&desired.network)?,
            desired.private_ip,
        )
        .await?;
        let observed = ObservedResource {
            usable: true,
            ..server.observed()
        };
        step.record(&observed).await?;
        if server.status != "running" {
            self.client
                .act(KIND, server.id, "poweron", &json!({}))
                .await?;
        }
        Ok(observed)
    }

    async fn create_server(&self, step: &dyn Step, desired: &Server) -> Result<Reply, StepError> {
        let key = step.id_of(&desired.ssh_key)?;
        let mut body = json!({
            "server_type": desired.size,
            "image": desired.image.to_string(),
            "location": desired.location,
            "start_after_create": false,
            "ssh_keys": [key],
            "firewalls": [{"firewall": step.id_of(&desired.firewall)?}],
            "user_data": step.user_data().await?,
            "labels": {ROLE_LABEL: desired.role},
        });
        if let Some(pool) = &desired.pool {
            body["labels"][POOL_LABEL] = json!(pool);
        }
        if let Some(group) = &desired.placement_group
            && let Some(id) = numeric_id(&step.entry(group)?.observed)
        {
            body["placement_group"] = json!(id);
        }
        let refusal = match self.create(step.resource(), body.clone()).await {
            Err(refusal) if refusal.code == "invalid_input" => refusal,
            other => return Ok(other?),
        };
        // The key is shared, so whoever else used it may have deleted it since it was found.
        let entry = step.entry(&desired.ssh_key)?;
        let mut wanted = entry.resource;
        // The autoscaler knows the key by its name.
        wanted.name = entry.observed.adopted_as.unwrap_or(wanted.name);
        let Some(HetznerResource::SshKey(public)) = wanted.downcast() else {
            return Err(refusal.into());
        };
        let current = self.ensure_ssh_key(&wanted, public).await?;
        match numeric_id(&current) {
            Some(current) if current != key => body["ssh_keys"] = json!([current]),
            _ => return Err(refusal.into()),
        }
        Ok(self.create(step.resource(), body).await?)
    }
}
