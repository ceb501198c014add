//! The parts of a spec that say how its machines are set up and reached, as their tenant sees them.

use std::collections::BTreeMap;

use ipnet::IpNet;
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{FirewallRule, Line, Oidc, Protocol, Registry};

/// One of the tenant's own inbound rules.
#[derive(Serialize, ToSchema)]
#[schema(as = FirewallRule)]
pub struct FirewallRuleView {
    protocol: Protocol,
    #[schema(example = "30000-32767")]
    port: Option<String>,
    #[schema(value_type = Vec<String>)]
    sources: Vec<IpNet>,
}

/// The issuer whose ID tokens the API servers accept.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Oidc)]
pub struct OidcView {
    #[serde(rename = "issuerURL")]
    issuer_url: String,
    #[serde(rename = "clientID")]
    client_id: Line,
    username_claim: Option<Line>,
    groups_claim: Option<Line>,
}

/// How nodes pull the images of one registry.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Registry)]
pub struct RegistryView {
    endpoint: String,
    rewrite: BTreeMap<String, String>,
    has_auth: bool,
}

impl From<FirewallRule> for FirewallRuleView {
    fn from(rule: FirewallRule) -> Self {
        Self {
            protocol: rule.protocol,
            port: rule.port(),
            sources: rule.sources,
        }
    }
}

impl From<Oidc> for OidcView {
    fn from(oidc: Oidc) -> Self {
        Self {
            issuer_url: oidc.issuer_url,
            client_id: oidc.client_id,
            username_claim: oidc.username_claim,
            groups_claim: oidc.groups_claim,
        }
    }
}

impl From<Registry> for RegistryView {
    fn from(registry: Registry) -> Self {
        Self {
            endpoint: registry.endpoint,
            rewrite: registry.rewrite,
            has_auth: registry.login_revision.is_some(),
        }
    }
}
