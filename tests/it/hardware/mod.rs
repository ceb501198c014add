//! Regions on Proxmox VE and on existing hosts, and the contract that all providers share.

mod adoption;
mod contract;
mod enrolment;
mod host_changes;
mod inventory;
mod placement;
mod proxmox;
mod proxmox_access;
mod proxmox_changes;
mod proxmox_templates;
mod refusals;
mod strangers;

use std::net::Ipv4Addr;

use serde_json::{Value, json};

use crate::support::app::TestApp;
use crate::support::tenant::{Deployment, Tenant, sample};

/// The Proxmox sample's region on the tenant's own simulated cluster, then the merge `patch`.
pub fn proxmox_region(app: &TestApp, tenant: &Tenant, patch: Value) -> Value {
    let mut region = sample("proxmox")["regions"][0].take();
    let access =
        json!({"url": format!("{}/proxmox", app.simulator.url), "tokenSecret": tenant.project});
    json_patch::merge(&mut region["proxmox"], &access);
    json_patch::merge(&mut region, &patch);
    region
}

/// The Proxmox sample, with `patch` merged into its region.
pub fn on_proxmox(app: &TestApp, tenant: &Tenant, patch: Value) -> Value {
    tenant.body(
        "proxmox",
        json!({"regions": [proxmox_region(app, tenant, patch)]}),
    )
}

/// The hosts sample at addresses that no other test uses, with `patch` merged into its `hosts`.
pub async fn on_hosts(app: &TestApp, patch: Value) -> Value {
    let mut body = sample("hosts");
    let hosts = &mut body["regions"][0]["hosts"];
    json_patch::merge(hosts, &patch);
    for node in hosts["nodes"].as_object_mut().unwrap().values_mut() {
        node["ip"] = json!(app.simulator.address().await);
    }
    body
}

/// Fixed addresses for a group of VMs.
pub async fn addresses(app: &TestApp, count: usize) -> Value {
    let mut list = Vec::new();
    for _ in 0..count {
        list.push(format!("{}/8", app.simulator.address().await));
    }
    json!({"addresses": list, "gateway": Ipv4Addr::LOCALHOST})
}

pub async fn enrolment_command(deployment: &Deployment, name: &str) -> String {
    let path = format!("{}/nodes/{name}/enrolment", deployment.path);
    let reply = deployment.client.post(&path, Value::Null).await.expect(200);
    reply["command"].as_str().unwrap().into()
}

/// Has simulated hosts follow their commands.
pub async fn enrol(app: &TestApp, deployment: &Deployment, names: &[&str]) {
    let shown = deployment.get().await;
    for name in names {
        let ip = node(&shown, name)["privateIP"].as_str().unwrap();
        app.simulator
            .enrol(ip, &enrolment_command(deployment, name).await)
            .await;
    }
}

pub fn nodes(shown: &Value) -> Vec<&Value> {
    let regions = shown["regions"].as_array().unwrap().iter();
    regions
        .flat_map(|region| region["nodes"].as_array().unwrap())
        .collect()
}

pub fn node<'a>(shown: &'a Value, name: &str) -> &'a Value {
    let found = nodes(shown).into_iter().find(|node| node["name"] == name);
    found.unwrap_or_else(|| panic!("there is no node {name} in {shown}"))
}

/// One field of each item.
pub fn column<'a>(items: impl IntoIterator<Item = &'a Value>, field: &str) -> Value {
    items.into_iter().map(|item| item[field].clone()).collect()
}

/// The faults of a body that must be refused, as `pointer detail` lines.
pub async fn faults(tenant: &Tenant, body: Value) -> String {
    lines(
        &tenant
            .post("/v1/deployments", body)
            .await
            .expect_problem(422, "invalid-request"),
    )
}

/// The same, for a body that a plan refuses in the same words.
pub async fn refused_alike(tenant: &Tenant, body: Value) -> String {
    let plan = tenant.post("/v1/plans", body.clone()).await;
    let listed = faults(tenant, body).await;
    assert_eq!(lines(&plan.expect_problem(422, "invalid-request")), listed);
    listed
}

pub fn lines(problem: &Value) -> String {
    let line = |it: &Value| {
        format!(
            "{} {}\n",
            it["pointer"].as_str().unwrap(),
            it["detail"].as_str().unwrap()
        )
    };
    problem["errors"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}

#[track_caller]
pub fn assert_says(text: impl ToString, parts: &[&str]) {
    let text = text.to_string();
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
