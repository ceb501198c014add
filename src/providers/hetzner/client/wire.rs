//! The parts of Hetzner's replies that Landfall reads.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use ipnet::Ipv4Net;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::model::{ErrorCode, ObservedResource, ResourceKind, StepError};

/// Any resource. Each kind fills only its own fields.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub id: u64,
    pub name: String,
    pub labels: BTreeMap<String, String>,
    pub status: String,
    pub public_net: PublicNet,
    pub private_net: Vec<Attachment>,
    pub volumes: Vec<u64>,
    pub targets: Vec<Target>,
    pub applied_to: Vec<Value>,
    pub servers: Vec<u64>,
    pub load_balancers: Vec<u64>,
    pub fingerprint: String,
    pub assignee_id: Option<u64>,
    pub subnets: Vec<Subnet>,
    pub rules: Vec<Value>,
    pub services: Vec<Value>,
    pub server_type: Named,
    pub load_balancer_type: BalancerType,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct BalancerType {
    pub name: String,
    pub max_targets: usize,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct Named {
    pub name: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
pub struct PublicNet {
    pub ipv4: Option<Address<Ipv4Addr>>,
    pub ipv6: Option<Address<String>>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Address<Ip> {
    pub id: Option<u64>,
    pub ip: Option<Ip>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Subnet {
    pub ip_range: Ipv4Net,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Attachment {
    pub network: u64,
    pub ip: Ipv4Addr,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Target {
    pub server: Option<Id>,
    pub label_selector: Option<Selector>,
    /// The targets that a label selector matches.
    pub targets: Option<Vec<Target>>,
    #[serde(default)]
    pub use_private_ip: bool,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Id {
    pub id: u64,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Selector {
    pub selector: String,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Action {
    pub id: u64,
    pub command: String,
    pub status: String,
    pub error: Option<Problem>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Problem {
    pub code: String,
    pub message: String,
    pub details: Value,
}

/// A successful answer.
pub struct Reply(pub Value);

impl Object {
    pub fn service(&self, port: u16) -> Option<&Value> {
        self.services.iter().find(|it| it["listen_port"] == port)
    }

    pub fn observed(&self) -> ObservedResource {
        ObservedResource {
            public_ip: self.public_net.ipv4.as_ref().and_then(|it| it.ip),
            ..ObservedResource::with_id(self.id)
        }
    }
}

impl Action {
    pub fn is_running(&self) -> bool {
        self.status == "running"
    }

    pub fn has_failed(&self) -> bool {
        self.status == "error"
    }
}

impl Reply {
    pub fn field<T: DeserializeOwned>(&self, name: &str) -> Result<T, StepError> {
        T::deserialize(&self.0[name]).map_err(|error| {
            let detail = format!("Hetzner's `{name}` is not as documented: {error}");
            StepError::transient(ErrorCode::ProviderUnavailable, detail)
        })
    }

    pub fn object(&self, kind: ResourceKind) -> Result<Object, StepError> {
        self.field(collection(kind).trim_end_matches('s'))
    }

    /// Every action that the call has started.
    pub fn actions(&self) -> Result<Vec<Action>, StepError> {
        let mut all = Vec::from_iter(self.field::<Option<Action>>("action")?);
        for list in ["actions", "next_actions"] {
            all.extend(self.field::<Option<Vec<Action>>>(list)?.unwrap_or_default());
        }
        Ok(all)
    }
}

/// Whether `found` has every field that was sent as `wanted`. A reply may have more fields.
pub fn holds(found: &Value, wanted: &Value) -> bool {
    match wanted.as_object() {
        Some(fields) => fields.iter().all(|(name, it)| holds(&found[name], it)),
        None => found == wanted,
    }
}

/// Returns the API path of a kind of resource.
pub fn collection(kind: ResourceKind) -> String {
    format!("{kind}s").replace('-', "_")
}

pub fn path(kind: ResourceKind, id: u64) -> String {
    format!("{}/{id}", collection(kind))
}

pub fn action_path(kind: ResourceKind, id: u64, command: &str) -> String {
    format!("{}/actions/{command}", path(kind, id))
}
