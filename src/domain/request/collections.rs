//! The rules for a spec's maps and lists, which a create and a patch share.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::domain::input::{Faults, below};
use crate::domain::{Fqdn, ParentDomain, printable};

const MAX_MAP_ENTRIES: usize = 100;
const MAX_BRAND_BYTES: usize = 16 * 1024;

pub(super) fn check_maps(
    labels: &BTreeMap<String, String>,
    substitutions: &BTreeMap<String, String>,
    brand: &Map<String, Value>,
    faults: &mut Faults,
) {
    check_map("/labels", labels, 255, faults, |key| {
        let plain = !key.is_empty() && !key.contains('=') && printable(key, 128).is_ok();
        plain
            .then_some(())
            .ok_or("a label's name must be 1 to 128 printable characters, without `=`")
    });
    check_map("/substitutions", substitutions, 4096, faults, |key| {
        let word = key.len() <= 128 && key.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'_');
        let plain = word && key.starts_with(|c: char| !c.is_ascii_digit());
        plain
            .then_some(())
            .ok_or("a variable's name must be letters, digits and `_`, and not start with a digit")
    });
    let brand = serde_json::to_vec(brand).unwrap_or_default();
    if brand.len() > MAX_BRAND_BYTES {
        faults.add(
            "/marketplaceBrand",
            format!("must be at most {MAX_BRAND_BYTES} bytes of JSON"),
        );
    }
}

pub(super) fn check_parent_domains(given: &[ParentDomain], faults: &mut Faults) {
    let primaries = given
        .iter()
        .filter(|domain| &*domain.role == "primary")
        .count();
    if given.len() > MAX_MAP_ENTRIES {
        faults.add(
            "/parentDomains",
            format!("must list at most {MAX_MAP_ENTRIES} domains"),
        );
    } else if !given.is_empty() && primaries != 1 {
        faults.add(
            "/parentDomains",
            format!("must have exactly one `primary`, not {primaries}"),
        );
    }
}

fn check_map(
    pointer: &str,
    map: &BTreeMap<String, String>,
    max_value: usize,
    faults: &mut Faults,
    check_key: impl Fn(&str) -> Result<(), &'static str>,
) {
    if map.len() > MAX_MAP_ENTRIES {
        return faults.add(
            pointer,
            format!("must have at most {MAX_MAP_ENTRIES} entries"),
        );
    }
    for (key, value) in map {
        faults.check(&below(pointer, key), check_key(key));
        faults.check(&below(pointer, key), printable(value, max_value));
    }
}

/// With none given, the deployment's own domain is the primary one.
pub(super) fn parent_domains(mut given: Vec<ParentDomain>, own: &Fqdn) -> Vec<ParentDomain> {
    if given.is_empty() {
        given.push(ParentDomain {
            name: own.clone(),
            role: "primary".parse().expect("it is a role"),
        });
    }
    given
}
