//! A deployment written back as a create request, without its secrets.

use serde_json::{Value, json};

use crate::input::ValidationErrors;
use crate::model::{Credentials, Deployment, RegionSpec, Spec};
use crate::providers;
use crate::wire::SpecView;

/// It is the tenant's own JSON, and is passed on as it is.
const BRAND: &str = "marketplaceBrand";

pub fn export(deployment: &Deployment) -> Value {
    let spec = &deployment.spec;
    let mut request = as_request(spec);
    // A create with a mesh id is meshed, even with one region.
    let needs_mesh_id =
        spec.cluster_mesh_id != 1 || spec.regions.len() == 1 && deployment.regions[0].meshed;
    if !needs_mesh_id {
        request["clusterMeshId"] = Value::Null;
    }
    let is_empty = |value: &Value| value.is_null() || *value == json!([]) || *value == json!({});
    // An empty list closes the API, where no list opens it.
    remove_fields(&mut request, &|name, value| {
        is_empty(value) && name != "apiAllowedCidrs"
    });
    request
}

/// Each setting stands in one place, with its default filled in.
pub(super) fn as_request(spec: &Spec) -> Value {
    let mut request = json!(SpecView::from(spec.clone()));
    request["gitopsAuthMethod"] = Value::Null;
    if spec.gitops_tag.is_some() || spec.gitops_commit.is_some() {
        request["gitopsBranch"] = Value::Null;
    }
    for name in spec.node_settings.registries.keys() {
        request["registries"][name]["hasAuth"] = Value::Null;
    }
    for (position, region) in spec.regions.iter().enumerate() {
        let shown = &mut request["regions"][position];
        // The pool `default` says the same.
        (shown["workerCount"], shown["workerSize"]) = (Value::Null, Value::Null);
        if !region.provider.capabilities.makes_machines {
            shown["haEnabled"] = Value::Null;
        }
        shown[region.provider.name] = block_of(region, &Credentials::default());
    }
    remove_fields(&mut request, &|_, value| value.is_null());
    request
}

/// The region's provider block as a create would send it, with those secrets that are in `credentials`.
pub(super) fn block_of(region: &RegionSpec, credentials: &Credentials) -> Value {
    let reader = providers::of(region.provider).settings_block();
    let unchanged = reader.and_then(|it| {
        it.patched(
            region,
            credentials,
            &json!({}),
            "",
            &mut ValidationErrors::default(),
        )
    });
    unchanged.unwrap_or_default()
}

fn remove_fields(value: &mut Value, is_unwanted: &impl Fn(&str, &Value) -> bool) {
    match value {
        Value::Array(items) => items
            .iter_mut()
            .for_each(|item| remove_fields(item, is_unwanted)),
        Value::Object(fields) => {
            for (_, field) in fields.iter_mut().filter(|(name, _)| *name != BRAND) {
                remove_fields(field, is_unwanted);
            }
            fields.retain(|name, field| !is_unwanted(name, field));
        }
        _ => {}
    }
}
