//! Claims and their volumes: k3s's `local-path`, and Hetzner's CSI driver.
//!
//! Both wait for a claim's first consumer. There is no scheduler, so a pod runs on the node that it
//! names, and a Deployment's on the last by name.

use axum::http::Method;
use serde_json::{Value, json};

use super::{
    cloud_api::{CloudApi, server_id},
    cluster::Cluster,
    store::{Store, items, name, namespace, text},
    workloads,
};
use crate::simulator::world::lock;

pub const HETZNER_CHART: &str = "hcloud-csi";
pub const CLAIMS: &str = "persistentvolumeclaims";
const VOLUMES: &str = "persistentvolumes";
const CLASSES: &str = "storageclasses.storage.k8s.io";
const LOCAL_CLASS: &str = "local-path";
const HETZNER_CLASS: &str = "hcloud-volumes";
const IS_DEFAULT: &str = "storageclass.kubernetes.io/is-default-class";

pub fn add_local_class(store: &mut Store) {
    add_default_class(store, LOCAL_CLASS, "rancher.io/local-path");
}

pub fn add_hetzner_class(store: &mut Store) {
    add_default_class(store, HETZNER_CLASS, "csi.hetzner.cloud");
}

pub fn remove_hetzner_class(store: &mut Store) {
    store.remove(CLASSES, "", HETZNER_CLASS);
}

fn add_default_class(store: &mut Store, name: &str, provisioner: &str) {
    let class = json!({
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": name, "annotations": {IS_DEFAULT: "true"}},
        "provisioner": provisioner,
        "volumeBindingMode": "WaitForFirstConsumer",
    });
    store.ensure(CLASSES, class);
}

/// A new claim that names no class gets the newest default one, and of equals the first by name.
pub fn set_default_class(store: &Store, claim: &mut Value) {
    let defaults =
        (store.list(CLASSES)).filter(|it| it["metadata"]["annotations"][IS_DEFAULT] == "true");
    let newest =
        defaults.min_by_key(|it| std::cmp::Reverse(text(&it["metadata"]["creationTimestamp"])));
    if claim["spec"]["storageClassName"].is_null() {
        let class = json!({"spec": {"storageClassName": newest.map(name)}});
        json_patch::merge(claim, &class);
    }
}

/// Unbound claims that have a consumer, each with its Node.
type WaitingClaims = Vec<(Value, Value)>;

fn waiting_claims(store: &Store, class: &str) -> WaitingClaims {
    let is_waiting =
        |it: &&Value| it["spec"]["storageClassName"] == class && it["status"].is_null();
    let with_node = |claim: &Value| Some((claim.clone(), consumers_node(store, claim)?.clone()));
    store
        .list(CLAIMS)
        .filter(is_waiting)
        .filter_map(with_node)
        .collect()
}

fn consumers_node<'a>(store: &'a Store, claim: &Value) -> Option<&'a Value> {
    let pods = store.list("pods").map(|pod| (pod, &pod["spec"]));
    let templates =
        (store.list("deployments.apps")).map(|it| (it, &it["spec"]["template"]["spec"]));
    let (_, pod) = pods.chain(templates).find(|(object, pod)| {
        let mut volumes = items(&pod["volumes"]);
        namespace(object) == namespace(claim)
            && volumes.any(|it| it["persistentVolumeClaim"]["claimName"] == name(claim))
    })?;
    match pod["nodeName"].as_str() {
        Some(node) => store.get("nodes", "", node),
        None => store.list("nodes").last(),
    }
}

fn volume_name(claim: &Value) -> String {
    format!("pvc-{}", text(&claim["metadata"]["uid"]))
}

/// The volume can be used on the nodes whose label `key` has `value`.
fn bind(store: &mut Store, claim: &Value, key: &str, value: &Value) {
    let term = json!({"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]});
    let volume = json!({
        "apiVersion": "v1",
        "kind": "PersistentVolume",
        "metadata": {"name": volume_name(claim)},
        "spec": {
            "storageClassName": claim["spec"]["storageClassName"],
            "claimRef": {"namespace": namespace(claim), "name": name(claim)},
            "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}},
        },
        "status": {"phase": "Bound"},
    });
    store.ensure(VOLUMES, volume);
    store.set_status(CLAIMS, claim, json!({"phase": "Bound"}));
}

/// Binds the claims of `local-path`, and releases every volume whose claim has been deleted.
pub fn reconcile(store: &mut Store) {
    for (claim, node) in waiting_claims(store, LOCAL_CLASS) {
        bind(store, &claim, "kubernetes.io/hostname", &json!(name(&node)));
    }
    for volume in store.snapshot(VOLUMES) {
        let claim = &volume["spec"]["claimRef"];
        let found = store.get(CLAIMS, text(&claim["namespace"]), text(&claim["name"]));
        if volume["status"]["phase"] == "Bound" && found.is_none() {
            store.set_status(VOLUMES, &volume, json!({"phase": "Released"}));
        }
    }
}

/// Makes a volume, attached to the consumer's server, for each waiting claim. Returns whether there
/// was any. The volume is never moved or deleted.
pub async fn provision_hetzner_volumes(cluster: &Cluster) -> bool {
    let Some((api, settings, claims)) = hetzner_driver(cluster) else {
        return false;
    };
    for (claim, node) in &claims {
        let mut labels = json!({"managed-by": "csi-driver", "pvc-name": name(claim)});
        json_patch::merge(
            &mut labels,
            settings.get("volumeExtraLabels").unwrap_or(&json!({})),
        );
        let body = json!({"name": volume_name(claim), "size": 10, "server": server_id(node), "labels": labels});
        let reply = api.call(Method::POST, "volumes", body).await;
        if let Some(location) = reply.pointer("/volume/location/name") {
            let store = &mut lock(&cluster.state).store;
            bind(store, claim, "csi.hetzner.cloud/location", location);
        }
    }
    !claims.is_empty()
}

/// The driver's access and settings if it runs, and the claims that wait for it.
fn hetzner_driver(cluster: &Cluster) -> Option<(CloudApi<'_>, Value, WaitingClaims)> {
    let store = &lock(&cluster.state).store;
    let settings = workloads::running_values(store, HETZNER_CHART)?["controller"].clone();
    let api = CloudApi::open(cluster, store, &settings["hcloudToken"]["existingSecret"])?;
    Some((api, settings, waiting_claims(store, HETZNER_CLASS)))
}
