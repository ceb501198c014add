//! Firewalls. The deployment's is attached to each server at creation; a region's
//! selects them by label.
//!
//! Hetzner only replaces a firewall's rules all at once. Landfall recognizes its own by their
//! description, and writes any others back unchanged. It also keeps its public rules, which no
//! patch can change: if someone has narrowed one, only a repair opens it again.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::project::Project;
use super::ssh_key::KEY_LABEL;
use super::wire::{self, Object, holds};
use crate::model::{
    ErrorCode, LedgerEntry, ObservedResource, Resource, ResourceKey, ResourceKind, StepError,
};
use crate::providers::Step;
use crate::providers::hetzner::types::{
    CLOSED_API_RULES, Firewall, OPEN_API_RULE, Rule, SSH_RULE, Sources, TENANTS_RULE,
};

const KIND: ResourceKind = ResourceKind::Firewall;
const RULE_MARK: &str = "Landfall: ";

impl Project {
    pub async fn ensure_firewall(
        &self,
        step: &dyn Step,
        desired: &Firewall,
    ) -> Result<ObservedResource, StepError> {
        let resource = step.resource();
        let mut rules = rules(desired, |key| step.entry(key).ok())?;
        let mut servers = Vec::new();
        if step.was_created() && resource.region.is_none() {
            let own = ("label_selector", &*self.selector(None));
            servers = self.client.objects(ResourceKind::Server, own).await?;
            servers.retain(|it| self.owns(it));
        }
        let Some(firewall) = self.left_by_earlier_attempt(step).await? else {
            let scopes = self.missing_scopes(resource, &Object::default(), &servers);
            let mut body = json!({"rules": rules, "apply_to": scopes});
            if let Some(key) = &desired.ssh_key {
                body["labels"][KEY_LABEL] = json!(hex::encode(key.md5()));
            }
            let created = self.create(resource, body).await?;
            return Ok(self.wait_until_created(step, &created).await?.observed());
        };
        let restores_all = step.is_repair() || !step.was_created();
        let closes_or_opens_api =
            (rules.iter().chain(&firewall.rules)).any(|rule| is_one_of(rule, &CLOSED_API_RULES));
        let is_rewritten = |rule: &Value| {
            let is_changing = closes_or_opens_api && is_one_of(rule, &[OPEN_API_RULE]);
            is_landfalls(rule) && (restores_all || is_changing || follows_spec(resource, rule))
        };
        rules.retain(is_rewritten);
        let kept: Vec<_> = (firewall.rules.iter())
            .filter(|rule| !is_rewritten(rule) && !rules.iter().any(|own| is_same_rule(own, rule)))
            .map(without_nulls)
            .collect();
        rules.extend(kept);
        self.client
            .act(KIND, firewall.id, "set_rules", &json!({"rules": rules}))
            .await?;
        self.record_ssh_key(&firewall, desired).await?;
        let scopes = self.missing_scopes(resource, &firewall, &servers);
        if !scopes.is_empty() && (restores_all || resource.region.is_some()) {
            let body = json!({"apply_to": scopes});
            self.client
                .act(KIND, firewall.id, "apply_to_resources", &body)
                .await?;
        }
        Ok(firewall.observed())
    }

    async fn record_ssh_key(&self, firewall: &Object, desired: &Firewall) -> Result<(), StepError> {
        let mut labels = firewall.labels.clone();
        labels
            .extend((desired.ssh_key.iter()).map(|key| (KEY_LABEL.into(), hex::encode(key.md5()))));
        if labels != firewall.labels {
            let path = wire::path(KIND, firewall.id);
            self.client.put(&path, &json!({"labels": labels})).await?;
        }
        Ok(())
    }

    /// Returns the resources that `firewall` should apply to but does not. `servers` are all of the
    /// deployment's servers.
    pub fn missing_scopes<'a>(
        &self,
        resource: &Resource,
        firewall: &Object,
        servers: impl IntoIterator<Item = &'a Object>,
    ) -> Vec<Value> {
        let scope = |kind: &str, value| json!({"type": kind, kind: value});
        let mut scopes: Vec<_> = match resource.region {
            Some(_) => vec![scope(
                "label_selector",
                json!({"selector": self.selector(Some(resource))}),
            )],
            None => (servers.into_iter())
                .map(|it| scope("server", json!({"id": it.id})))
                .collect(),
        };
        scopes.retain(|scope| !firewall.applied_to.iter().any(|it| holds(it, scope)));
        scopes
    }
}

pub fn is_landfalls(rule: &Value) -> bool {
    let description = rule["description"].as_str();
    description.is_some_and(|it| it.starts_with(RULE_MARK))
}

/// Whether this rule of Landfall's has sources from the spec, or a mesh's nodes.
pub fn follows_spec(firewall: &Resource, rule: &Value) -> bool {
    firewall.region.is_some()
        || is_one_of(rule, &[SSH_RULE, TENANTS_RULE])
        || is_one_of(rule, &CLOSED_API_RULES)
}

fn is_one_of(rule: &Value, descriptions: &[&str]) -> bool {
    let description = rule["description"]
        .as_str()
        .and_then(|it| it.strip_prefix(RULE_MARK));
    description.is_some_and(|it| descriptions.contains(&it))
}

/// A reply has `"port": null` for ICMP, ESP and GRE, which a request must not have.
fn without_nulls(rule: &Value) -> Value {
    let fields = rule.as_object().into_iter().flatten();
    let fields = fields.filter(|(_, value)| !value.is_null());
    fields.map(|(name, value)| (name, value.clone())).collect()
}

/// Whether both let the same traffic through.
pub fn is_same_rule(a: &Value, b: &Value) -> bool {
    fn sources(rule: &Value) -> BTreeSet<&str> {
        let ranges = rule["source_ips"].as_array().into_iter().flatten();
        ranges.filter_map(Value::as_str).collect()
    }
    let fields = ["direction", "protocol", "port"];
    fields.iter().all(|field| a[field] == b[field]) && sources(a) == sources(b)
}

pub fn rules(
    desired: &Firewall,
    entry: impl Fn(&ResourceKey) -> Option<LedgerEntry>,
) -> Result<Vec<Value>, StepError> {
    let address = |server| {
        let unknown =
            || StepError::permanent(ErrorCode::Internal, format!("{server} has no address"));
        let address = entry(server).and_then(|it| it.observed.public_ip);
        Ok(format!("{}/32", address.ok_or_else(unknown)?))
    };
    let mut all = Vec::new();
    for Rule {
        description,
        protocol,
        port,
        sources,
    } in &desired.rules
    {
        let sources: Vec<String> = match sources {
            Sources::Ranges(ranges) => ranges.iter().map(ToString::to_string).collect(),
            Sources::Servers(servers) => servers
                .iter()
                .map(address)
                .collect::<Result<_, StepError>>()?,
        };
        let mut body = json!({
            "direction": "in",
            "description": format!("{RULE_MARK}{description}"),
            "protocol": protocol,
            "source_ips": sources,
        });
        if let Some(port) = port {
            body["port"] = json!(port);
        }
        // Hetzner refuses a rule twice, and the tenant's may repeat one of Landfall's.
        if !all.iter().any(|earlier| is_same_rule(earlier, &body)) {
            all.push(body);
        }
    }
    Ok(all)
}
