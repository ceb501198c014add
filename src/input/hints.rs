//! "Did you mean" hints for unknown names.
//!
//! People follow a hint, so a wrong one is worse than none: `webAllowedCidrs` is not a typo for
//! `sshAllowedCidrs`, nor `memoryGiB` for `memoryMiB`, nor `ubuntu-22.04` for `ubuntu-24.04`.

use std::collections::BTreeSet;

/// No known name is this long, and comparing costs time.
const MAX_BYTES: usize = 128;

/// The names that other software, or other parts of a request, use for a field.
const SYNONYMS: [(&str, &[&str]); 38] = [
    (
        "nodePools",
        &["pools", "workerPools", "nodeGroups", "workerNodePools"],
    ),
    ("count", &["minCount", "replicas", "instanceCount"]),
    ("maxCount", &["max", "maxSize", "maxNodes", "maxInstances"]),
    ("size", &["serverType", "instanceType"]),
    ("podCidr", &["clusterCidr"]),
    ("apiAllowedCidrs", &["apiAllowedIps", "apiCidrs"]),
    ("nodePackages", &["packages", "additionalPackages"]),
    ("registries", &["mirrors"]),
    ("region", &["location", "cloudRegion"]),
    ("cloudRegion", &["location", "region"]),
    ("workerCount", &["workers", "numWorkers", "workerNodes"]),
    ("workerSize", &["workerType", "workerServerType"]),
    ("controlPlaneSize", &["controlPlaneType", "masterSize"]),
    ("haEnabled", &["ha", "highAvailability"]),
    (
        "orgName",
        &["organization", "organisation", "organizationName"],
    ),
    ("orgEmail", &["email", "organizationEmail"]),
    ("sovereignSubdomain", &["subdomain"]),
    ("sovereignPoolDomain", &["poolDomain"]),
    ("sovereignFQDN", &["fqdn"]),
    ("hetznerToken", &["hcloudToken", "hetznerApiToken"]),
    ("sshPublicKey", &["sshKey", "sshPubKey", "publicKey"]),
    ("sshAllowedCidrs", &["sshAllowedIps", "sshCidrs"]),
    ("k3sVersion", &["kubernetesVersion", "k8sVersion"]),
    (
        "gitopsRepoURL",
        &["gitopsRepo", "gitopsURL", "gitRepoURL", "repoURL"],
    ),
    ("gitopsBranch", &["branch", "gitBranch"]),
    ("gitopsTag", &["gitTag"]),
    ("gitopsCommit", &["commit", "gitCommit"]),
    ("gitopsAuth", &["gitAuth", "gitopsCredentials"]),
    ("sshPrivateKey", &["privateKey", "identity"]),
    ("password", &["token"]),
    ("deleteProtection", &["deletionProtection"]),
    ("labels", &["tags"]),
    ("cores", &["cpu", "cpus", "vcpus"]),
    ("memoryMiB", &["memory", "memoryMB", "ram"]),
    ("diskGiB", &["disk", "diskGB", "diskSize"]),
    ("vlan", &["vlanId", "vlanTag"]),
    ("ip", &["address", "ipAddress"]),
    ("kubeconfigContext", &["context"]),
];

/// Returns the field among `known` for which `typed` is a typo or a synonym.
pub(super) fn field_meant<'a>(typed: &str, known: &[&'a str]) -> Option<&'a str> {
    let letters = words(typed).concat();
    let is_synonym = |name: &&str| words(name).concat() == letters;
    let fields = SYNONYMS
        .iter()
        .filter(|(_, names)| names.iter().any(is_synonym));
    let synonym = fields
        .map(|(field, _)| *field)
        .find(|field| known.contains(field));
    nearest(typed, known.iter().copied()).or(synonym)
}

/// Returns the candidate for which `typed` is a typo, if exactly one is nearest.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > MAX_BYTES {
        return None;
    }
    let typed = words(typed);
    let near: BTreeSet<_> = (candidates.into_iter())
        .filter_map(|name| Some((count_typos(&typed, &words(name))?, name)))
        .collect();
    let mut near = near.into_iter();
    let (slips, name) = near.next()?;
    near.next()
        .is_none_or(|(next, _)| next > slips)
        .then_some(name)
}

/// Counts typos, ignoring case and punctuation. At most two words may have one typo each.
fn count_typos(typed: &[String], known: &[String]) -> Option<usize> {
    let (all_typed, all_known) = (typed.concat(), known.concat());
    let digits = |text: &str| text.replace(|c: char| !c.is_ascii_digit(), "");
    if all_typed == all_known {
        return Some(0);
    } else if digits(&all_typed) != digits(&all_known) {
        return None;
    } else if typed.len() != known.len() {
        // Without word boundaries, a wrong letter may make a different word, so it is no typo.
        let is_near = typed.len() == 1 && is_typo(&all_typed, &all_known, false);
        return is_near.then_some(1);
    }
    let differing: Vec<_> = typed.iter().zip(known).filter(|(a, b)| a != b).collect();
    let are_slips = (differing.iter()).all(|(typed, known)| is_typo(typed, known, known.len() > 4));
    (are_slips && differing.len() <= 2).then_some(differing.len())
}

/// A typo is one extra, missing or transposed letter or, where allowed, a wrong one after the first.
fn is_typo(typed: &str, known: &str, may_have_wrong_letter: bool) -> bool {
    let sorted = |word: &str| {
        let mut letters: Vec<_> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let has_wrong_letter = typed.len() == known.len() && sorted(typed) != sorted(known);
    let starts_alike = typed.chars().next() == known.chars().next();
    known.len() > 2
        && strsim::osa_distance(typed, known) == 1
        && (!has_wrong_letter || (may_have_wrong_letter && starts_alike))
}

/// The lower-case words of a name in camelCase, snake_case, kebab-case or capitals.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_lower_case = false;
    for c in name.chars() {
        if !c.is_alphanumeric() || (c.is_uppercase() && follows_lower_case) {
            spaced.push(' ');
        }
        spaced.extend(c.to_lowercase().filter(|c| c.is_alphanumeric()));
        follows_lower_case = c.is_lowercase();
    }
    spaced.split_whitespace().map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_of_a_host_storage_or_template_is_suggested_only_for_a_slip() {
        let known = [
            "ubuntu-24.04",
            "local-lvm",
            "local",
            "nfs-a",
            "vmbr0",
            "pve1",
            "pve1",
            "tank",
            "tanks",
        ];
        for (typed, meant) in [
            ("Ubuntu_2404", Some("ubuntu-24.04")),
            ("ubunut-24.04", Some("ubuntu-24.04")),
            ("pve-1", Some("pve1")),
            ("vmrb0", Some("vmbr0")),
            ("ubuntu-22.04", None),
            ("debian-13", None),
            ("local-zfs", None),
            ("nfs-b", None),
            ("vmbr1", None),
            ("pve11", None),
            ("tanke", None),
            ("", None),
        ] {
            assert_eq!(nearest(typed, known), meant, "{typed}");
        }
    }
}
