//! Hetzner's API, as a cluster's own controllers call it. Their calls meet no faults.

use axum::{
    body::to_bytes,
    http::{
        HeaderMap, HeaderValue, Method,
        header::{AUTHORIZATION, CONTENT_TYPE},
    },
};
use serde_json::Value;

use super::{
    cluster::Cluster,
    store::{Store, text},
};
use crate::simulator::{call::Call, gateway, hetzner, world::lock};

pub struct CloudApi<'a> {
    cluster: &'a Cluster,
    token: String,
}

impl<'a> CloudApi<'a> {
    /// With the token that `reference` names, by `name` and `key`, in a Secret of `kube-system`.
    pub fn open(cluster: &'a Cluster, store: &Store, reference: &Value) -> Option<Self> {
        let name = reference["name"].as_str().unwrap_or("hcloud");
        let key = reference["key"].as_str().unwrap_or("token");
        let token = store.secret_value("kube-system", name, key)?;
        Some(Self { cluster, token })
    }

    pub fn with_token(cluster: &'a Cluster, token: &str) -> Self {
        let token = token.to_owned();
        Self { cluster, token }
    }

    /// The reply, whatever its status.
    pub async fn call(&self, method: Method, target: &str, body: Value) -> Value {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let bearer = format!("Bearer {}", self.token).parse();
        let mut headers = HeaderMap::from_iter(bearer.map(|bearer| (AUTHORIZATION, bearer)));
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        let call = Call {
            method,
            path: format!("/hetzner/v1/{path}"),
            query: query.to_owned(),
            headers,
            body: body.to_string().into(),
            doom: None,
        };
        let project = (self.cluster.around.world).project(gateway::project_of(&self.token));
        let response = hetzner::answer(&mut lock(&project), &call);
        let body = to_bytes(response.into_body(), usize::MAX).await;
        serde_json::from_slice(&body.unwrap_or_default()).unwrap_or_default()
    }

    /// The first object of a collection such as `volumes` that `query` finds.
    pub async fn find(&self, collection: &str, query: &str) -> Option<Value> {
        let target = format!("{collection}?{query}");
        let mut reply = self.call(Method::GET, &target, Value::Null).await;
        reply.get_mut(collection)?.get_mut(0).map(Value::take)
    }
}

/// The id of the server that a Node runs on.
pub fn server_id(node: &Value) -> Option<u64> {
    let id = text(&node["spec"]["providerID"]).strip_prefix("hcloud://");
    id?.parse().ok()
}
