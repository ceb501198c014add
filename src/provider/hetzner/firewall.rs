//! Firewalls. Servers get the deployment's one as they are created; a region's finds them by label.

use serde_json::{Value, json};

use super::project::Project;
use super::ssh_key::KEY_LABEL;
use crate::domain::hetzner::{Firewall, Rule, Sources};
use crate::domain::{ErrorCode, Facts, Fault, ResourceKind};
use crate::provider::Step;

const KIND: ResourceKind = ResourceKind::Firewall;

impl Project {
    pub async fn ensure_firewall(&self, step: &dyn Step, shape: &Firewall) -> Result<Facts, Fault> {
        let resource = step.resource();
        let rules = shape.rules.iter().map(|it| rule(step, it));
        let rules = rules.collect::<Result<Vec<_>, _>>()?;
        let selector = json!({"selector": self.selector(Some(resource))});
        let scope = json!({"type": "label_selector", "label_selector": selector});
        let scopes = Vec::from_iter(resource.region.as_ref().map(|_| scope));

        let Some(firewall) = self.left_by_earlier_attempt(step).await? else {
            let mut body = json!({"rules": rules, "apply_to": scopes});
            if let Some(key) = &shape.ssh_key {
                body["labels"][KEY_LABEL] = json!(hex::encode(key.md5()));
            }
            let created = self.create(resource, body).await?;
            return Ok(self.see_through(step, &created).await?.facts());
        };
        self.client
            .act(KIND, firewall.id, "set_rules", &json!({"rules": rules}))
            .await?;
        if !scopes.is_empty()
            && !firewall
                .applied_to
                .iter()
                .any(|it| it["label_selector"] == selector)
        {
            let body = json!({"apply_to": scopes});
            self.client
                .act(KIND, firewall.id, "apply_to_resources", &body)
                .await?;
        }
        Ok(firewall.facts())
    }
}

fn rule(step: &dyn Step, rule: &Rule) -> Result<Value, Fault> {
    let address = |server| {
        let unknown = || Fault::permanent(ErrorCode::Internal, format!("{server} has no address"));
        Ok(format!(
            "{}/32",
            step.entry(server)?.facts.public_ip.ok_or_else(unknown)?
        ))
    };
    let sources: Vec<String> = match &rule.sources {
        Sources::Ranges(ranges) => ranges.iter().map(ToString::to_string).collect(),
        Sources::Servers(servers) => servers.iter().map(address).collect::<Result<_, Fault>>()?,
    };
    let mut body = json!({
        "direction": "in",
        "description": rule.description,
        "protocol": rule.protocol,
        "source_ips": sources,
    });
    if let Some(port) = &rule.port {
        body["port"] = json!(port);
    }
    Ok(body)
}
