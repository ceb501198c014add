//! Servers: created stopped, attached at their fixed address, then powered on. A server that boots
//! before it is attached races cloud-init for its private interface.

use serde_json::json;

use super::project::{Project, ROLE_LABEL};
use super::wire::Reply;
use crate::domain::hetzner::{Server, Shape};
use crate::domain::{self, ErrorCode, Facts, Fault, ResourceKind};
use crate::provider::{Step, numeric_id};

const KIND: ResourceKind = ResourceKind::Server;

impl Project {
    pub async fn ensure_server(&self, step: &dyn Step, shape: &Server) -> Result<Facts, Fault> {
        let server = match self.left_by_earlier_attempt(step).await? {
            Some(server) => server,
            None => {
                let (size, location) = (&shape.size, &shape.location);
                let explain = |fault: Fault| match fault.code {
                    ErrorCode::OutOfStock => {
                        fault.during(format_args!("{size} is out of stock in {location}"))
                    }
                    _ => fault,
                };
                let created = self.create_server(step, shape).await.map_err(explain)?;
                self.see_through(step, &created).await?
            }
        };
        self.attach(KIND, &server, step.id_of(&shape.network)?, shape.private_ip)
            .await?;
        let facts = Facts {
            usable: true,
            ..server.facts()
        };
        step.record(&facts).await?;
        if server.status != "running" {
            self.client
                .act(KIND, server.id, "poweron", &json!({}))
                .await?;
        }
        Ok(facts)
    }

    async fn create_server(&self, step: &dyn Step, shape: &Server) -> Result<Reply, Fault> {
        let key = step.id_of(&shape.ssh_key)?;
        let mut body = json!({
            "server_type": shape.size,
            "image": shape.image.to_string(),
            "location": shape.location,
            "start_after_create": false,
            "ssh_keys": [key],
            "firewalls": [{"firewall": step.id_of(&shape.firewall)?}],
            "user_data": step.user_data().await?,
            "labels": {ROLE_LABEL: shape.role},
        });
        if let Some(group) = &shape.placement_group {
            body["placement_group"] = json!(step.id_of(group)?);
        }
        let refusal = match self.create(step.resource(), body.clone()).await {
            Err(refusal) if refusal.code == "invalid_input" => refusal,
            other => return Ok(other?),
        };
        // The key is shared, so whoever else used it may have deleted it since it was found.
        let wanted = step.entry(&shape.ssh_key)?.resource;
        let domain::Shape::Hetzner(Shape::SshKey(public)) = &wanted.shape else {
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
