//! The rules for a spec's maps and lists, which a create and a patch share.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::input::{ValidationErrors, below};
use crate::model::{Fqdn, ParentDomain, printable};
use crate::wire::ParentDomainView;

const MAX_MAP_ENTRIES: usize = 100;
const MAX_BRAND_BYTES: usize = 16 * 1024;

pub(super) fn check_maps(
    labels: &BTreeMap<String, String>,
    substitutions: &BTreeMap<String, String>,
    brand: &Map<String, Value>,
    errors: &mut ValidationErrors,
) {
    check_labels(labels, errors);
    check_map("/substitutions", substitutions, 4096, errors, |key| {
        let word = key.len() <= 128 && key.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        let plain = word && key.starts_with(|c: char| !c.is_ascii_digit());
        plain
            .then_some(())
            .ok_or("a variable's name must be letters, digits and `_`, and not start with a digit")
    });
    let brand = serde_json::to_vec(brand).unwrap_or_default();
    if brand.len() > MAX_BRAND_BYTES {
        errors.add(
            "/marketplaceBrand",
            format!("must be at most {MAX_BRAND_BYTES} bytes of JSON"),
        );
    }
}

pub fn check_labels(labels: &BTreeMap<String, String>, errors: &mut ValidationErrors) {
    check_map("/labels", labels, 255, errors, |key| {
        let plain = !key.is_empty() && !key.contains('=') && printable(key, 128).is_ok();
        plain
            .then_some(())
            .ok_or("a label's name must be 1 to 128 printable characters, without `=`")
    });
}

pub(super) fn check_parent_domains(given: &[ParentDomainView], errors: &mut ValidationErrors) {
    let primaries = given
        .iter()
        .filter(|domain| &*domain.role == "primary")
        .count();
    if given.len() > MAX_MAP_ENTRIES {
        errors.add(
            "/parentDomains",
            format!("must list at most {MAX_MAP_ENTRIES} domains"),
        );
    } else if !given.is_empty() && primaries != 1 {
        errors.add(
            "/parentDomains",
            format!("must have exactly one `primary`, not {primaries}"),
        );
    }
}

fn check_map(
    pointer: &str,
    map: &BTreeMap<String, String>,
    max_value: usize,
    errors: &mut ValidationErrors,
    check_key: impl Fn(&str) -> Result<(), &'static str>,
) {
    if map.len() > MAX_MAP_ENTRIES {
        return errors.add(
            pointer,
            format!("must have at most {MAX_MAP_ENTRIES} entries"),
        );
    }
    for (key, value) in map {
        errors.check(&below(pointer, key), check_key(key));
        errors.check(&below(pointer, key), printable(value, max_value));
    }
}

/// With none given, the deployment's own domain is the primary one.
pub(super) fn parent_domains(given: Vec<ParentDomainView>, own: &Fqdn) -> Vec<ParentDomain> {
    let convert = |ParentDomainView { name, role }| ParentDomain { name, role };
    let mut given: Vec<_> = given.into_iter().map(convert).collect();
    if given.is_empty() {
        given.push(ParentDomain {
            name: own.clone(),
            role: "primary".parse().expect("it is a role"),
        });
    }
    given
}
