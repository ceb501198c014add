//! The values of a `hosts` block that Kubernetes, Ansible and ssh get, checked by their rules.
//!
//! These rules are for new values only, so that a stored one stands in the way of no patch.

use super::RegionDraft;
use crate::domain::hosts::{Ssh, SshPath};
use crate::domain::input::{Faults, below};
use crate::domain::{RegionSpec, code_point, is_visible};

/// Ansible's own groups, and those of the inventory that a node's name could equal.
const GROUPS: [&str; 5] = ["all", "ungrouped", "worker", "recovery", "container"];

/// `stored` is the region before a patch.
pub(super) fn check(draft: &RegionDraft, stored: Option<&RegionSpec>, faults: &mut Faults) {
    let Some(new) = &draft.spec.hosts else {
        return;
    };
    let old = stored.and_then(|region| region.hosts.as_ref());
    let base = below(&draft.pointers.base, "hosts");
    let manager = &new.node_label_field_manager;
    if old.is_none_or(|old| old.node_label_field_manager != *manager)
        && let Some(hidden) = manager.chars().find(|c| !is_visible(*c))
    {
        let why = format!("holds {}, which Kubernetes refuses", code_point(hidden));
        faults.add(&below(&base, "nodeLabelFieldManager"), why);
    }
    check_paths(&new.ssh, old.map(|old| &old.ssh), &base, faults);
    for (name, host) in &new.nodes {
        let before = old.and_then(|old| old.nodes.get(name));
        let pointer = below(&below(&base, "nodes"), name);
        check_paths(&host.ssh, before.map(|host| &host.ssh), &pointer, faults);
        if before.is_none() && GROUPS.contains(&&**name) {
            faults.warn(format!(
                "The node {name} has the name of a group in the Ansible inventory, \
                 so a play cannot tell the two apart."
            ));
        }
    }
}

fn check_paths(new: &Ssh, old: Option<&Ssh>, base: &str, faults: &mut Faults) {
    let old = old.cloned().unwrap_or_default();
    let paths = [
        ("sshConfigFile", &new.ssh_config_file, old.ssh_config_file),
        (
            "sshIdentityFile",
            &new.ssh_identity_file,
            old.ssh_identity_file,
        ),
    ];
    for (field, new, old) in paths {
        if let Some(path) = new.as_ref().filter(|_| *new != old) {
            faults.check(&below(base, field), check_path(path));
        }
    }
}

fn check_path(path: &SshPath) -> Result<(), &'static str> {
    if path.starts_with("#jinja2:") {
        Err("must not start with `#jinja2:`, which makes it a template to Ansible")
    } else if path.contains('"') {
        Err("must not hold `\"`: Ansible puts paths in such quotes for ssh")
    } else if path.contains(" AAAA") {
        Err("is a public key; give the path of a file")
    } else {
        Ok(())
    }
}
