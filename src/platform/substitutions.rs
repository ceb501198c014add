//! The variables that Flux puts into the repository's manifests.
//!
//! Flux substitutes as text and fails on an unset name, so each one is always set and is one line.
//! Free text could end the YAML string around it, so it also comes quoted, as `<NAME>_JSON`.

use std::collections::BTreeMap;

use serde_json::json;

use crate::boot::{Inputs, known};
use crate::model::{NodeRole, StepError, to_json_line};

type Variables = BTreeMap<String, String>;

/// Merges Landfall's variables, then the operator's, then the tenant's. A later one wins.
pub fn all(inputs: &Inputs) -> Result<Variables, StepError> {
    let spec = &inputs.deployment.spec;
    let mut variables = generated(inputs)?;
    let storage_class = spec.storage_class.as_deref().unwrap_or_default();
    let named = [
        ("ORG_NAME", &*spec.org_name),
        ("ORG_EMAIL", &spec.org_email),
        ("QA_ORGANIZATION", &spec.qa_organization),
        ("SOVEREIGN_STORAGE_CLASS", storage_class),
    ];
    add_text(&mut variables, named.into_iter());
    let operators = inputs.platform.substitutions.iter();
    add_text(&mut variables, operators.map(|(k, v)| (&**k, &**v)));
    let tenants = spec.substitutions.iter();
    add_text(&mut variables, tenants.map(|(k, v)| (&**k, &**v)));
    Ok(variables)
}

fn add_text<'a>(to: &mut Variables, given: impl Iterator<Item = (&'a str, &'a str)> + Clone) {
    for (name, text) in given.clone().filter(|(name, _)| !name.ends_with("_JSON")) {
        to.insert(format!("{name}_JSON"), to_json_line(&json!(text)));
    }
    to.extend(given.map(|(name, text)| (name.to_owned(), text.to_owned())));
}

/// Returns the values that need no quoting, because Landfall generates them or they are JSON already.
fn generated(inputs: &Inputs) -> Result<Variables, StepError> {
    let (spec, region) = (&inputs.deployment.spec, inputs.region);
    let wanted = known(
        inputs.deployment.region_spec(&region.key),
        "the region's spec",
    )?;
    let control_plane = region.control_plane_to_join(None);
    let api_host = control_plane.and_then(|node| node.private_ip);
    // Until a host has enrolled, and in an adopted cluster, no control plane is known to be live.
    let api_host = api_host.or(region.addresses.api);
    let region_key: &str = match region.index {
        0 => &region.location,
        _ => &region.key,
    };
    let issuer = match spec.wildcard_cert_use_staging {
        true => "letsencrypt-dns01-staging-powerdns",
        false => "letsencrypt-dns01-prod-powerdns",
    };
    let parent_domains = spec.parent_domains.iter();
    let parent_domains: Vec<_> = parent_domains
        .map(|domain| json!({"name": domain.name, "role": domain.role}))
        .collect();
    let generated = json!({
        "SOVEREIGN_FQDN": spec.fqdn,
        "SOVEREIGN_FQDN_SLUG": spec.fqdn.replace('.', "-"),
        "SOVEREIGN_SUBDOMAIN": spec.sovereign_subdomain.as_deref().unwrap_or_default(),
        "SOVEREIGN_DEPLOYMENT_ID": inputs.deployment.id,
        "SOVEREIGN_REGION": region.location,
        "SOVEREIGN_REGION_KEY": region_key,
        "SOVEREIGN_LB_IP": known(region.addresses.ingress, "the region's public address")?,
        "SOVEREIGN_BCP_TOPOLOGY": spec.bcp_topology,
        "SOVEREIGN_HA_ENABLED": wanted.is_highly_available(),
        "SOVEREIGN_WORKER_COUNT": wanted.count(NodeRole::Worker),
        "SOVEREIGN_ENABLE_SHARED_PG": spec.enable_shared_postgres,
        "CILIUM_K8S_SERVICE_HOST": known(api_host, "a control plane's address")?,
        "CLUSTER_MESH_NAME": region.mesh_name,
        "CLUSTER_MESH_ID": region.mesh_id,
        "MARKETPLACE_ENABLED": spec.marketplace_enabled,
        "MARKETPLACE_BRAND_JSON": spec.marketplace_brand,
        "PARENT_DOMAINS_YAML": parent_domains,
        "QA_FIXTURES_ENABLED": spec.qa_test_enabled,
        "QA_TEST_SESSION_ENABLED": spec.qa_test_enabled,
        "QA_FIXTURES_NAMESPACE": spec.qa_fixtures_namespace,
        "WILDCARD_CERT_USE_STAGING": spec.wildcard_cert_use_staging,
        "WILDCARD_CERT_ISSUER": issuer,
    });
    let generated = generated.as_object().into_iter().flatten();
    let text = generated.map(|(name, value)| match value.as_str() {
        Some(text) => (name.clone(), text.to_owned()),
        None => (name.clone(), to_json_line(value)),
    });
    Ok(text.collect())
}
