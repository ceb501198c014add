//! The fields of a create that a patch cannot change, and why.

use crate::input::is_set;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::input::below;
use crate::model::{DomainMode, RegionSpec, Spec, StorageEndpoint};
use crate::wire::SpecView;

const DOMAIN: &str =
    "certificates and the platform are built on the domain; create a new deployment";
const MESH: &str = "a cluster keeps its identity in the mesh for life";
const BUCKET: &str = "the bucket holds the backups; only its keys can be rotated";
const FIRST_BOOT: &str = "it reaches a machine only when that is made";

const OF_DEPLOYMENT: [(&str, &str); 8] = [
    ("sovereignDomainMode", DOMAIN),
    ("sovereignSubdomain", DOMAIN),
    ("sovereignPoolDomain", DOMAIN),
    ("sovereignFQDN", DOMAIN),
    ("clusterMeshName", MESH),
    ("clusterMeshId", MESH),
    ("enableFail2ban", FIRST_BOOT),
    ("enableUnattendedUpgrades", FIRST_BOOT),
];

/// These can be set once, on a deployment that has no bucket.
const OF_BUCKET: [(&str, &str); 3] = [
    ("objectStorageEndpoint", BUCKET),
    ("objectStorageRegion", BUCKET),
    ("objectStorageBucket", BUCKET),
];

const MOVE: &str = "a cluster cannot move; use addRegions, and then removeRegions";

const RANGE: &str = "a cluster keeps its address ranges for life";

const OF_REGION: [(&str, &str); 6] = [
    ("key", "it names the region's resources"),
    ("provider", MOVE),
    ("cloudRegion", MOVE),
    ("clusterMeshName", MESH),
    ("podCidr", RANGE),
    ("serviceCidr", RANGE),
];

/// The short form of a create, which a patch does not have, and what else is easily sent beside it.
const SHORT_FORM: [(&str, &str); 7] = [
    ("region", "cloudRegion"),
    ("haEnabled", "haEnabled"),
    ("controlPlaneSize", "controlPlaneSize"),
    ("workerSize", "workerSize"),
    ("workerCount", "workerCount"),
    ("nodePools", "nodePools"),
    ("dedicatedControlPlanes", "dedicatedControlPlanes"),
];

/// Takes those fields out of `body`. Returns the pointer and fault of each that would change.
pub fn take_out(body: &mut Value, spec: &Spec) -> Vec<(String, String)> {
    let mut errors = Vec::new();
    let mut check = |base: &str, given: &mut Value, current: &Value, fields: &[(&str, &str)]| {
        for (name, why) in fields {
            if take(given, name).is_some_and(|given| !is_same(name, &given, &current[name])) {
                errors.push((below(base, name), format!("cannot be changed: {why}")));
            }
        }
    };
    let mut shown = json!(SpecView::from(spec.clone()));
    for (position, region) in spec.regions.iter().enumerate() {
        let ranges = region.ranges(region.key.index());
        shown["regions"][position]["podCidr"] = json!(ranges.pods);
        shown["regions"][position]["serviceCidr"] = json!(ranges.services);
    }
    check("", body, &shown, &OF_DEPLOYMENT);
    if spec.bucket().is_some() {
        check("", body, &shown, &OF_BUCKET);
    }
    let regions = body.get_mut("regions").and_then(Value::as_object_mut);
    for (key, given) in regions.into_iter().flatten() {
        let key_at = |region: &RegionSpec| key.parse().as_ref() == Ok(&region.key);
        let current = spec
            .regions
            .iter()
            .position(key_at)
            .map(|index| &shown["regions"][index]);
        check(
            &below("/regions", key),
            given,
            current.unwrap_or(&Value::Null),
            &OF_REGION,
        );
    }
    for (name, own_name) in SHORT_FORM {
        if take(body, name).is_some() {
            let why = match OF_REGION.iter().find(|(fixed, _)| *fixed == own_name) {
                Some((_, why)) => format!("cannot be changed: {why}"),
                None => format!("belongs to a region; send it as regions.primary.{name}"),
            };
            errors.push((below("", name), why));
        }
    }
    errors
}

fn take(object: &mut Value, name: &str) -> Option<Value> {
    object.as_object_mut()?.remove(name).filter(is_set)
}

/// Whether a create with `given` in this field would have stored `current`.
fn is_same(name: &str, given: &Value, current: &Value) -> bool {
    let Some(text) = given.as_str().map(str::trim) else {
        return given == current;
    };
    let clean = match name {
        "podCidr" | "serviceCidr" => json!(text),
        "objectStorageEndpoint" => json!(text.parse::<StorageEndpoint>().ok()),
        "sovereignDomainMode" => json!(DomainMode::deserialize(json!(text.to_lowercase())).ok()),
        _ => json!(idna::domain_to_ascii(text.trim_end_matches('.')).ok()),
    };
    !clean.is_null() && clean == *current
}
