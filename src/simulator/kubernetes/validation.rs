//! What the API server, or a kind's schema, would refuse.

use base64::prelude::{BASE64_STANDARD, Engine};
use rcgen::{CertificateSigningRequestParams, DnType, DnValue};
use serde_json::{Value, json};

use super::{
    kinds::Kind,
    status::{Result, Status},
    store::{name, text},
};
use crate::simulator::labels;

/// Folds a Secret's `stringData` into its `data`.
pub fn normalize(kind: &Kind, object: &mut Value) {
    let plain = object.as_object_mut().filter(|_| kind.name == "Secret");
    if let Some(Value::Object(plain)) = plain.and_then(|fields| fields.remove("stringData")) {
        for (key, value) in plain {
            let encoded = value
                .as_str()
                .map(|text| json!(BASE64_STANDARD.encode(text)));
            json_patch::merge(object, &json!({"data": {key: encoded.unwrap_or(value)}}));
        }
    }
}

pub fn check(kind: &Kind, object: &Value, old: Option<&Value>) -> Result<()> {
    let name = name(object);
    let refuse = |why: String| Status::invalid(format!("{} {name:?} is invalid: {why}", kind.name));
    let plain_name = labels::is_hostname(name) && name == name.to_lowercase();
    let free_form =
        kind.api_version.starts_with("rbac") || kind.api_version.starts_with("certificates");
    if name.is_empty() || !plain_name && !free_form {
        return Err(refuse(
            "metadata.name: must be a lowercase RFC 1123 subdomain".into(),
        ));
    }
    let maps = [
        "/metadata/labels",
        "/metadata/annotations",
        "/data",
        "/spec/postBuild/substitute",
    ];
    for map in maps {
        for (key, value) in object
            .pointer(map)
            .and_then(Value::as_object)
            .into_iter()
            .flatten()
        {
            let valid = value.as_str().is_some_and(|value| match map {
                "/metadata/labels" => labels::is_valid_key(key) && labels::is_valid_value(value),
                "/metadata/annotations" => labels::is_valid_key(key),
                "/data" if kind.name == "Secret" => BASE64_STANDARD.decode(value).is_ok(),
                _ => true,
            });
            if !valid {
                return Err(refuse(format!("{}[{key}]: Invalid value", dotted(map))));
            }
        }
    }
    let (required, immutable): (&[&str], &[&str]) = match kind.name.as_str() {
        "Secret" if object["type"] == "kubernetes.io/dockerconfigjson" => {
            (&["/data/.dockerconfigjson"], &["/type"])
        }
        "Secret" => (&[], &["/type"]),
        "RoleBinding" | "ClusterRoleBinding" => {
            (&["/roleRef/kind", "/roleRef/name"], &["/roleRef"])
        }
        "CertificateSigningRequest" => (&["/spec/signerName", "/spec/usages"], &["/spec"]),
        "GitRepository" => (&["/spec/url", "/spec/interval"], &[]),
        "Kustomization" => (
            &["/spec/sourceRef/name", "/spec/interval", "/spec/prune"],
            &[],
        ),
        "Plan" => (&["/spec/upgrade/image"], &[]),
        "Provider" => (&["/spec/package"], &[]),
        _ => (&[], &[]),
    };
    if let Some(field) = required.iter().find(|it| object.pointer(it).is_none()) {
        return Err(refuse(format!("{}: Required value", dotted(field))));
    }
    let altered = |field: &str| old.is_some_and(|old| old.pointer(field) != object.pointer(field));
    if let Some(field) = immutable.iter().find(|it| altered(it)) {
        return Err(refuse(format!("{}: field is immutable", dotted(field))));
    }
    let scheme = text(&object["spec"]["url"])
        .split_once("://")
        .map(|it| it.0);
    if kind.name == "GitRepository" && !matches!(scheme, Some("http" | "https" | "ssh")) {
        return Err(refuse(
            "spec.url: should match '^(http|https|ssh)://.*$'".into(),
        ));
    }
    if kind.name == "CertificateSigningRequest" {
        check_signing_request(object)?;
    }
    Ok(())
}

fn dotted(pointer: &str) -> String {
    pointer[1..].replace('/', ".")
}

/// The PEM inside a CertificateSigningRequest.
pub fn signing_request(object: &Value) -> String {
    let pem = BASE64_STANDARD.decode(text(&object["spec"]["request"]));
    String::from_utf8_lossy(&pem.unwrap_or_default()).into_owned()
}

fn check_signing_request(object: &Value) -> Result<()> {
    let request = CertificateSigningRequestParams::from_pem(&signing_request(object))
        .map_err(|error| Status::invalid(format!("spec.request: Invalid value: {error}")))?;
    let masters = match request
        .params
        .distinguished_name
        .get(&DnType::OrganizationName)
    {
        Some(DnValue::Utf8String(group)) => group == "system:masters",
        _ => false,
    };
    if masters {
        let message = "use of kubernetes.io/kube-apiserver-client signer with system:masters group is not allowed";
        return Err(Status::new(403, "Forbidden", message));
    }
    Ok(())
}
