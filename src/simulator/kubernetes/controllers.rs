//! The cluster's controllers, as one loop. Each round takes everything one step further; a round
//! that changes nothing puts the loop to sleep until someone writes or the settings change.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::{
    access,
    autoscaler::Autoscaler,
    cert_manager, cilium, cloud_controller,
    cluster::Cluster,
    flux, helm, jobs,
    kinds::{CRDS, CSRS, Definition, define},
    nodes, scheduler, storage,
    store::{Store, is_true, items, name},
    upgrades, validation, workloads,
};
use crate::simulator::{
    pki::{Authority, YEAR},
    world::lock,
};

const ROUND_SECONDS: u32 = 3;

#[rustfmt::skip]
const K3S: &[Definition] = &[
    ("helm.cattle.io/v1", "helmcharts", "HelmChart", true),
    ("helm.cattle.io/v1", "helmchartconfigs", "HelmChartConfig", true),
    ("k3s.cattle.io/v1", "etcdsnapshotfiles", "ETCDSnapshotFile", false),
];

#[rustfmt::skip]
const GATEWAY_API: &[Definition] = &[
    ("gateway.networking.k8s.io/v1", "gatewayclasses", "GatewayClass", false),
    ("gateway.networking.k8s.io/v1", "gateways", "Gateway", true),
    ("gateway.networking.k8s.io/v1", "httproutes", "HTTPRoute", true),
];

pub fn install_k3s(store: &mut Store) {
    for name in ["default", "kube-system", "kube-public", "kube-node-lease"] {
        add_namespace(store, name);
    }
    access::add_default_roles(store);
    define(store, K3S);
    storage::add_local_class(store);
}

pub fn install_gateway_api(store: &mut Store) {
    define(store, GATEWAY_API);
}

pub fn add_namespace(store: &mut Store, name: &str) {
    let namespace = json!({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}});
    store.ensure("namespaces", namespace);
}

pub async fn run(cluster: Arc<Cluster>) {
    let mut settings = cluster.around.settings.clone();
    let mut autoscaler = Autoscaler::default();
    loop {
        cluster.around.world.clock.sleep(ROUND_SECONDS).await;
        let mut is_busy = round(&cluster);
        // These call Hetzner, whose lock must not be taken under the cluster's.
        is_busy |= storage::provision_hetzner_volumes(&cluster).await;
        is_busy |= cloud_controller::reconcile(&cluster).await;
        is_busy |= autoscaler.reconcile(&cluster).await;
        if !is_busy {
            tokio::select! {
                () = cluster.changed.notified() => {}
                Ok(()) = settings.changed() => {}
            }
        }
    }
}

/// Whether anything changed.
fn round(cluster: &Cluster) -> bool {
    let settings = cluster.around.settings();
    let state = &mut *lock(&cluster.state);
    let before = state.store.revision;
    state.remove_etcd_members();
    state.close_listeners();
    let store = &mut state.store;
    sign_certificates(store, &cluster.client_authority);
    cilium::taint_nodes(store, &settings);
    let mut members = state.members.values();
    if nodes::api_version(store) >= (37, 0) && members.any(|it| it.installs("gateway-api-crd")) {
        take_over_gateway_api(store);
    }
    // These run in pods, which need the network.
    if cilium::is_installed(store) {
        flux::reconcile(store, &settings);
        upgrades::reconcile(store, &settings);
        start_upgrade_controller(store);
        cert_manager::reconcile(store, &settings);
        storage::reconcile(store);
        workloads::reconcile(store, &settings, |chart| chart != "cilium");
    }
    jobs::run_kubectl(store, &settings);
    helm::reconcile(store, &settings, &mut state.chart_failures);
    // The nodes turn Ready in this round, which they do only once Cilium's agents run.
    workloads::reconcile(store, &settings, |chart| chart == "cilium");
    let networked = cilium::is_installed(store);
    for (name, member) in &state.members {
        nodes::report(store, name, member.is_running(), networked);
    }
    scheduler::place_pods(store);
    store.revision != before
}

/// From 1.37 on, k3s has a chart of its own for these CRDs, which adopts any that it finds.
fn take_over_gateway_api(store: &mut Store) {
    install_gateway_api(store);
    for mut crd in store.snapshot(CRDS) {
        if crd["spec"]["group"] == "gateway.networking.k8s.io" {
            crd["metadata"]["annotations"]["meta.helm.sh/release-name"] = json!("gateway-api-crd");
            let owners = store.owners(CRDS, &crd);
            store.put(CRDS, crd, owners);
        }
    }
}

fn start_upgrade_controller(store: &mut Store) {
    let upgrades = |object: &Value| name(object).contains("system-upgrade");
    if store
        .list(helm::HELM_CHARTS)
        .chain(store.list("deployments.apps"))
        .any(upgrades)
    {
        define(store, upgrades::DEFINITIONS);
    }
}

fn sign_certificates(store: &mut Store, authority: &Authority) {
    for request in store.snapshot(CSRS) {
        let spec = &request["spec"];
        let due = is_true(&request, "Approved")
            && request["status"]["certificate"].is_null()
            && spec["signerName"] == "kubernetes.io/kube-apiserver-client"
            && items(&spec["usages"]).any(|usage| usage == "client auth");
        if !due {
            continue;
        }
        let wanted = spec["expirationSeconds"]
            .as_i64()
            .filter(|seconds| *seconds > 0);
        let life = wanted.map_or(YEAR, time::Duration::seconds).min(YEAR);
        if let Ok(pem) = authority.sign(&validation::signing_request(&request), life) {
            store.set_status(
                CSRS,
                &request,
                json!({"certificate": BASE64_STANDARD.encode(pem)}),
            );
        }
    }
}
