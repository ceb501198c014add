//! The fields of a create that a patch cannot change, and why.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::domain::input::below;
use crate::domain::{DomainMode, ProviderKind, Spec, SshPublicKey};

const DOMAIN: &str =
    "certificates and the platform are built on the domain; create a new deployment";
const MESH: &str = "a cluster keeps its identity in the mesh for life";
const BUCKET: &str = "the bucket holds the backups; only its keys can be rotated";
const FIRST_BOOT: &str = "it reaches a machine only when that is made";

const OF_DEPLOYMENT: [(&str, &str); 10] = [
    ("sovereignDomainMode", DOMAIN),
    ("sovereignSubdomain", DOMAIN),
    ("sovereignPoolDomain", DOMAIN),
    ("sovereignFQDN", DOMAIN),
    ("clusterMeshName", MESH),
    ("clusterMeshId", MESH),
    ("objectStorageRegion", BUCKET),
    ("objectStorageBucket", BUCKET),
    ("enableFail2ban", FIRST_BOOT),
    ("enableUnattendedUpgrades", FIRST_BOOT),
];

const MOVE: &str = "a cluster cannot move; use addRegions, and then removeRegions";

const OF_REGION: [(&str, &str); 5] = [
    ("key", "it names the region's resources"),
    ("provider", MOVE),
    ("cloudRegion", MOVE),
    ("clusterMeshName", MESH),
    (
        "haEnabled",
        "control planes are placed when a region is made; add a region that has it",
    ),
];

/// The short form of a create, which a patch does not have.
const SHORT_FORM: [(&str, &str); 5] = [
    ("region", "cloudRegion"),
    ("haEnabled", "haEnabled"),
    ("controlPlaneSize", "controlPlaneSize"),
    ("workerSize", "workerSize"),
    ("workerCount", "workerCount"),
];

/// Takes those fields out of `body`. Returns the pointer and fault of each that would change.
pub fn take_out(body: &mut Value, spec: &Spec) -> Vec<(String, String)> {
    let mut faults = Vec::new();
    let mut check = |base: &str, given: &mut Value, current: &Value, fields: &[(&str, &str)]| {
        for (name, why) in fields {
            if take(given, name).is_some_and(|given| !is_same(name, &given, &current[name])) {
                faults.push((below(base, name), format!("cannot be changed: {why}")));
            }
        }
    };
    check("", body, &json!(spec), &OF_DEPLOYMENT);
    if spec.uses(ProviderKind::Hetzner) {
        check("", body, &json!(spec), &[("sshPublicKey", FIRST_BOOT)]);
    }
    let regions = body.get_mut("regions").and_then(Value::as_object_mut);
    for (key, given) in regions.into_iter().flatten() {
        let current = key.parse().ok().and_then(|key| spec.region(&key));
        check(&below("/regions", key), given, &json!(current), &OF_REGION);
    }
    for (name, own_name) in SHORT_FORM {
        if take(body, name).is_some() {
            let why = match OF_REGION.iter().find(|(fixed, _)| *fixed == own_name) {
                Some((_, why)) => format!("cannot be changed: {why}"),
                None => format!("belongs to a region; send it as regions.primary.{name}"),
            };
            faults.push((below("", name), why));
        }
    }
    faults
}

fn take(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.remove(name).filter(is_set)
}

pub fn is_set(value: &Value) -> bool {
    !value.is_null() && value.as_str().is_none_or(|text| !text.trim().is_empty())
}

/// Whether a create with `given` in this field would have stored `current`.
fn is_same(name: &str, given: &Value, current: &Value) -> bool {
    let Some(text) = given.as_str().map(str::trim) else {
        return given == current;
    };
    let clean = match name {
        "sshPublicKey" => json!(text.parse::<SshPublicKey>().ok()),
        "sovereignDomainMode" => json!(DomainMode::deserialize(json!(text.to_lowercase())).ok()),
        _ => json!(idna::domain_to_ascii(text.trim_end_matches('.')).ok()),
    };
    !clean.is_null() && clean == *current
}
