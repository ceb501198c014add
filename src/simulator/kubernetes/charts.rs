//! What installing and uninstalling each of the known charts does to a cluster.

use serde_json::Value;

use super::{
    cert_manager, cilium, flux,
    kinds::{define, undefine},
    releases::Release,
    storage,
    store::Store,
    workloads,
};

/// These charts' schemas refuse a value that they do not know. Each list has only those of the real
/// names that have been needed here, so check the chart before adding one.
#[rustfmt::skip]
const STRICT_CHARTS: [(&str, &[&str]); 2] = [
    (cert_manager::CHART, &["global", "crds", "ingressShim"]),
    ("traefik", &[
        "global", "deployment", "hostNetwork", "service", "updateStrategy", "tolerations",
        "priorityClassName", "ports", "providers", "gateway", "extraObjects", "tlsStore",
    ]),
];

pub fn schema_error(chart: &str, values: &Value) -> Option<String> {
    let (_, known) = STRICT_CHARTS.iter().find(|(name, _)| *name == chart)?;
    let mut names = values.as_object()?.keys();
    let unknown = names.find(|name| !known.contains(&name.as_str()))?;
    Some(format!(
        "values don't meet the specifications of the schema(s) in the following chart(s): \
         {chart}: - at '': additional properties '{unknown}' not allowed"
    ))
}

pub fn install(store: &mut Store, chart: &str, release: &Release, values: &Value) {
    let is_on_every_node = chart == "cilium" || values["deployment"]["kind"] == "DaemonSet";
    workloads::install(store, release, chart, is_on_every_node, values);
    match chart {
        "cilium" => cilium::install(store, values),
        cert_manager::CHART if values["crds"]["enabled"] == true => {
            define(store, cert_manager::DEFINITIONS);
        }
        storage::HETZNER_CHART => storage::add_hetzner_class(store),
        _ if chart.ends_with("flux2") => define(store, flux::DEFINITIONS),
        _ => {}
    }
}

/// cert-manager's chart keeps its CRDs.
pub fn uninstall(store: &mut Store, chart: &str, release: &Release) {
    release.purge(store);
    workloads::uninstall(store, release);
    match chart {
        "cilium" => cilium::uninstall(store),
        storage::HETZNER_CHART => storage::remove_hetzner_class(store),
        _ if chart.ends_with("flux2") => undefine(store, flux::DEFINITIONS),
        _ => {}
    }
}
