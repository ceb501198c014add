//! Validates the values of a `hosts` block by the rules of Kubernetes, Ansible and ssh, which use them.
//!
//! The rules apply only to new values, so that a stored value never blocks a patch.

use crate::input::{ValidationErrors, below};
use crate::model::{RegionSpec, SshPath, code_point, is_visible};
use crate::providers::RegionDraft;
use crate::providers::hosts::types::{HostsSettings, Ssh};

/// Ansible's built-in groups, and the inventory's groups that a node's name could collide with.
const GROUPS: [&str; 6] = [
    "all",
    "ungrouped",
    "master",
    "worker",
    "recovery",
    "container",
];

/// `stored` is the region before a patch.
pub(super) fn check(
    draft: &RegionDraft,
    stored: Option<&RegionSpec>,
    errors: &mut ValidationErrors,
) {
    let Some(new) = draft.spec.settings::<HostsSettings>() else {
        return;
    };
    let old = stored.and_then(RegionSpec::settings::<HostsSettings>);
    let base = draft.block_pointer();
    let manager = &new.node_label_field_manager;
    if old.is_none_or(|old| old.node_label_field_manager != *manager)
        && let Some(hidden) = manager.chars().find(|c| !is_visible(*c))
    {
        let why = format!("holds {}, which Kubernetes refuses", code_point(hidden));
        errors.add(&below(&base, "nodeLabelFieldManager"), why);
    }
    check_paths(&new.ssh, old.map(|old| &old.ssh), &base, errors);
    for (name, host) in &new.nodes {
        let before = old.and_then(|old| old.nodes.get(name));
        let pointer = below(&below(&base, "nodes"), name);
        check_paths(&host.ssh, before.map(|host| &host.ssh), &pointer, errors);
        if before.is_none() && GROUPS.contains(&&**name) {
            errors.warn(format!(
                "The node {name} has the name of a group in the Ansible inventory, \
                 so a play cannot tell the two apart."
            ));
        }
    }
}

fn check_paths(new: &Ssh, old: Option<&Ssh>, base: &str, errors: &mut ValidationErrors) {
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
            errors.check(&below(base, field), check_path(path));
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
