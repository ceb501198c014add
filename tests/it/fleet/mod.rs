//! Many deployments, run from files: applies, saved credentials, limited keys and usage.

mod apply;
mod keys;
mod operator;
mod rotation;
mod usage;

use serde_json::Value;

use crate::support::client::{Client, Reply};

async fn apply(client: &Client, query: &str, body: &Value) -> Reply {
    client
        .post(&format!("/v1/apply{query}"), body.clone())
        .await
}

fn merged(body: &Value, patch: Value) -> Value {
    let mut body = body.clone();
    json_patch::merge(&mut body, &patch);
    body
}
