//! What a changed list of hosts means for the cluster's nodes.

use super::new_node;
use crate::domain::hosts::Spec;
use crate::domain::input::{Faults, below};
use crate::domain::{NodeRole, Passage, Region};

pub fn revise(
    region: &mut Region,
    old: &Spec,
    new: &Spec,
    base: &str,
    faults: &mut Faults,
    warnings: &mut Vec<String>,
) {
    refuse_fixed(region, old, new, base, faults);
    let list = below(base, "nodes");
    dismiss_unlisted(region, old, new, &list, faults, warnings);
    record_listed(region, old, new, &list, faults);
}

fn shares_api(spec: &Spec) -> bool {
    spec.count(NodeRole::ControlPlane) > 1
}

fn refuse_fixed(region: &Region, old: &Spec, new: &Spec, base: &str, faults: &mut Faults) {
    let fixed = [
        (
            "apiAddress",
            old.api_address != new.api_address,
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
            region.enrols() && shares_api(old) != shares_api(new),
            "a cluster keeps its one control plane, or its several, for life",
        ),
    ];
    for (field, _, why) in fixed.iter().filter(|it| it.1) {
        faults.add(&below(base, field), format!("cannot be changed so: {why}"));
    }
}

fn dismiss_unlisted(
    region: &mut Region,
    old: &Spec,
    new: &Spec,
    list: &str,
    faults: &mut Faults,
    warnings: &mut Vec<String>,
) {
    let listed = |name: &str| {
        let mut hosts = new.nodes.iter();
        hosts.find(|(it, _)| ***it == *name).map(|(_, host)| host)
    };
    // A host that Landfall no longer manages, or did not set up, stays in its cluster.
    let enrols = region.enrols();
    region
        .nodes
        .retain(|node| listed(&node.name).map_or(enrols, |host| host.node_role().is_some()));
    for node in region
        .nodes
        .iter_mut()
        .filter(|it| it.stays() && listed(&it.name).is_none())
    {
        if node.role == NodeRole::ControlPlane && !shares_api(old) {
            faults.add(
                &below(list, &node.name),
                "cannot be removed: it holds all of etcd",
            );
        }
        node.change.passage = Some(Passage::Leaving);
        if node.boot.admitted {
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

fn record_listed(region: &mut Region, old: &Spec, new: &Spec, list: &str, faults: &mut Faults) {
    let enrols = region.enrols();
    for (name, host) in &new.nodes {
        let at = below(list, name);
        let Some(mut wanted) = new_node(name, host) else {
            continue;
        };
        let waits = (!wanted.is_optional()).then_some(Passage::Arriving);
        match region.node_mut(name) {
            None => {
                wanted.change.passage = waits;
                region.nodes.push(wanted);
            }
            Some(node) if node.is(Passage::Removing) => {
                faults.add(&at, "is still being removed; retry that update first");
            }
            Some(node)
                if enrols
                    && node.boot.admitted
                    && (node.role, node.private_ip) != (wanted.role, wanted.private_ip) =>
            {
                faults.add(
                    &at,
                    "cannot get another ip or role once it is enrolled; remove it and add it again",
                );
            }
            Some(node)
                if enrols
                    && node.role == NodeRole::ControlPlane
                    && !shares_api(old)
                    && node.private_ip != wanted.private_ip =>
            {
                faults.add(&at, "cannot get another ip: the API answers there");
            }
            Some(node) => {
                (node.role, node.private_ip, node.machine) =
                    (wanted.role, wanted.private_ip, wanted.machine);
                let is_awaited = node.change.passage.is_some() || !node.boot.registered;
                node.change.passage = waits.filter(|_| is_awaited && !node.boot.joined);
            }
        }
    }
}
