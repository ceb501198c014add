//! What a changed list of hosts means for the cluster's nodes.

use super::{new_node, taint_later};
use crate::input::{ValidationErrors, below};
use crate::model::{NodeEvent, NodeRole, Region, RegionSpec};
use crate::providers::hosts::types::HostsSettings;

pub fn revise(
    region: &mut Region,
    old: &HostsSettings,
    wanted: &RegionSpec,
    base: &str,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) {
    let new = HostsSettings::of(wanted);
    refuse_fixed(region, old, new, base, errors);
    if let Some(shared) = new
        .api_address
        .filter(|_| begins_to_share(region, old, new))
    {
        warnings.push(region.begin_sharing_api(shared));
    }
    let list = below(base, "nodes");
    remove_unlisted(region, old, new, &list, errors, warnings);
    record_listed(region, old, wanted, &list, errors);
}

fn shares_api(spec: &HostsSettings) -> bool {
    spec.count(NodeRole::ControlPlane) > 1
}

fn begins_to_share(region: &Region, old: &HostsSettings, new: &HostsSettings) -> bool {
    region.is_enrolled() && !shares_api(old) && shares_api(new)
}

fn refuse_fixed(
    region: &Region,
    old: &HostsSettings,
    new: &HostsSettings,
    base: &str,
    errors: &mut ValidationErrors,
) {
    let fixed = [
        (
            "apiAddress",
            old.api_address != new.api_address && !begins_to_share(region, old, new),
            "the cluster's certificates name it",
        ),
        (
            "nodeLabelFieldManager",
            old.node_label_field_manager != new.node_label_field_manager,
            "it owns the labels that are set",
        ),
        (
            "kubeconfig",
            old.adopted_server != new.adopted_server,
            "it must be for the server that was adopted",
        ),
        (
            "nodes",
            region.is_enrolled() && shares_api(old) && !shares_api(new),
            "a cluster with several control planes cannot go back to one",
        ),
    ];
    for (field, _, why) in fixed.iter().filter(|it| it.1) {
        errors.add(&below(base, field), format!("cannot be changed so: {why}"));
    }
}

fn remove_unlisted(
    region: &mut Region,
    old: &HostsSettings,
    new: &HostsSettings,
    list: &str,
    errors: &mut ValidationErrors,
    warnings: &mut Vec<String>,
) {
    let listed = |name: &str| {
        let mut hosts = new.nodes.iter();
        hosts.find(|(it, _)| ***it == *name).map(|(_, host)| host)
    };
    // A host that Landfall no longer manages, or did not set up, stays in its cluster.
    let is_enrolled = region.is_enrolled();
    region
        .nodes
        .retain(|node| listed(&node.name).map_or(is_enrolled, |host| host.node_role().is_some()));
    for node in region
        .nodes
        .iter_mut()
        .filter(|it| it.is_desired() && listed(&it.name).is_none())
    {
        if node.role == NodeRole::ControlPlane && !shares_api(old) {
            errors.add(
                &below(list, &node.name),
                "cannot be removed: it holds all of etcd",
            );
        }
        node.apply(NodeEvent::Unwanted);
        if node.boot.is_admitted() {
            let name = &node.name;
            warnings.push(match node.role {
                NodeRole::ControlPlane => format!(
                    "Disable k3s on {name} when the update asks for it, with \
                     `systemctl disable --now k3s`. It cannot leave etcd while it runs."
                ),
                NodeRole::Worker => format!(
                    "Disable k3s on {name} once it is drained, with `systemctl disable --now \
                     k3s-agent`, or it will join the cluster again when it next starts."
                ),
            });
        }
    }
}

fn record_listed(
    region: &mut Region,
    old: &HostsSettings,
    spec: &RegionSpec,
    list: &str,
    errors: &mut ValidationErrors,
) {
    let is_enrolled = region.is_enrolled();
    for (name, host) in &HostsSettings::of(spec).nodes {
        let at = below(list, name);
        let Some(mut wanted) = new_node(name, host, spec) else {
            continue;
        };

        match region.node_mut(name) {
            None => {
                wanted.apply(NodeEvent::Kept {
                    is_awaited: !wanted.is_optional,
                });
                if !is_enrolled {
                    taint_later(&mut wanted);
                }
                region.nodes.push(wanted);
            }
            Some(node) if node.is_past_keeping() => {
                errors.add(&at, "is still being removed; retry that update first");
            }
            Some(node)
                if is_enrolled
                    && node.boot.is_admitted()
                    && (node.role, node.private_ip) != (wanted.role, wanted.private_ip) =>
            {
                errors.add(
                    &at,
                    "cannot get another ip or role once it is enrolled; remove it and add it again",
                );
            }
            Some(node)
                if is_enrolled
                    && node.role == NodeRole::ControlPlane
                    && !shares_api(old)
                    && node.private_ip != wanted.private_ip =>
            {
                errors.add(&at, "cannot get another ip: the API answers there");
            }
            Some(node) => {
                node.set_scheduling(&wanted.scheduling);
                node.pool = wanted.pool;
                node.role = wanted.role;
                node.private_ip = wanted.private_ip;
                node.is_optional = wanted.is_optional;
                let is_due = !node.is_settled() || !node.boot.is_registered;
                let is_awaited = is_due && !node.is_optional && !node.boot.has_joined();
                node.apply(NodeEvent::Kept { is_awaited });
            }
        }
    }
}
