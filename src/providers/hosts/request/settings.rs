//! A request's `regions[].hosts`.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;

use serde::Deserialize;
use utoipa::ToSchema;

use crate::input::{ValidationErrors, below};
use crate::model::{
    ClusterRanges, FieldManager, Kubeconfig, MAX_WORKERS, NodeRole, Secret, SshPath, SshUser,
    check_key_and_value,
};
use crate::providers::hosts::types::{Host, HostName, HostRole, HostsSettings, Ssh};
use crate::providers::{Addresses, TaintField, check_taints};

const MAX_HOSTS: usize = 128;
const MAX_LABELS: usize = 64;

/// A region of machines that exist already.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct HostsRequest {
    /// By their names in Kubernetes. Required, unless a cluster is adopted.
    nodes: Option<BTreeMap<String, HostRequest>>,
    /// With the next three, defaults for the nodes. They are only written to inventories.
    ssh_user: Option<SshUser>,
    ssh_port: Option<u16>,
    ssh_config_file: Option<SshPath>,
    ssh_identity_file: Option<SshPath>,
    /// Required with several control planes, which share it. Default: the control plane's.
    #[schema(value_type = Option<String>)]
    api_address: Option<Ipv4Addr>,
    /// Where DNS points. Default: the address that several control planes share, or the only one's.
    #[schema(value_type = Option<String>)]
    ingress_address: Option<Ipv4Addr>,
    /// Adopts this running cluster, and installs nothing.
    kubeconfig: Option<Secret>,
    /// Default: the kubeconfig's current context.
    kubeconfig_context: Option<String>,
    /// Default: `landfall-node-labels`.
    node_label_field_manager: Option<FieldManager>,
    /// Takes over labels that another manager has set to another value.
    force_node_label_conflicts: Option<bool>,
    /// Applies the GitRepository and Kustomization to an adopted cluster, which must have Flux.
    apply_flux_day_zero: Option<bool>,
}

#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct HostRequest {
    #[schema(value_type = String, required)]
    ip: Option<Ipv4Addr>,
    #[schema(value_type = HostRole, required)]
    role: Option<HostRole>,
    /// Default: true. Otherwise the host is listed, but not acted on.
    managed: Option<bool>,
    /// Lets the region be ready while this node is down, unless etcd's quorum needs it.
    ignore_unavailable: Option<bool>,
    labels: Option<BTreeMap<String, String>>,
    /// In a patch, it replaces the list.
    taints: Option<Vec<TaintField>>,
    ssh_user: Option<SshUser>,
    ssh_port: Option<u16>,
    ssh_config_file: Option<SshPath>,
    ssh_identity_file: Option<SshPath>,
}

impl HostsRequest {
    /// Access to the cluster that is to be adopted.
    pub(super) fn adoption(&self, base: &str, errors: &mut ValidationErrors) -> Option<Kubeconfig> {
        let pointer = format!("{base}/kubeconfig");
        let Some(file) = &self.kubeconfig else {
            let dependents = [
                ("kubeconfigContext", self.kubeconfig_context.is_some()),
                ("applyFluxDayZero", self.apply_flux_day_zero == Some(true)),
            ];
            for (field, _) in dependents.into_iter().filter(|(_, given)| *given) {
                if !errors.touches(&pointer) {
                    errors.add(
                        &format!("{base}/{field}"),
                        "is only for a cluster that `kubeconfig` adopts",
                    );
                }
            }
            return None;
        };
        let context = self.kubeconfig_context.as_deref().unwrap_or_default();
        let adoption = errors.check(&pointer, Kubeconfig::to_adopt(file.expose(), context))?;
        adoption
            .warnings
            .into_iter()
            .for_each(|warning| errors.warn(warning));
        Some(adoption.access)
    }

    pub(super) fn into_spec(
        self,
        adopted_server: Option<String>,
        ranges: ClusterRanges,
        base: &str,
        errors: &mut ValidationErrors,
    ) -> HostsSettings {
        let builds = self.kubeconfig.is_none() && !errors.touches(&format!("{base}/kubeconfig"));
        let list = format!("{base}/nodes");
        let given = self.nodes.unwrap_or_default();
        errors.at_most(&list, given.len(), MAX_HOSTS);
        let (mut nodes, mut addresses) = (BTreeMap::new(), Addresses::new(ranges));
        for (name, host) in given.into_iter().take(MAX_HOSTS) {
            let at = below(&list, &name);
            let name = errors.check(&at, name.parse::<HostName>());
            let Some(host) = host.into_host(&at, errors) else {
                continue;
            };
            let claimed = match builds && host.node_role().is_some() {
                true => addresses.claim(host.ip),
                false => addresses.claim_as_it_is(host.ip),
            };
            errors.check(&format!("{at}/ip"), claimed);
            if name.and_then(|name| nodes.insert(name, host)).is_some() {
                errors.add(
                    &at,
                    "is listed twice: names are compared in lower case, without a last dot",
                );
            }
        }
        let spec = HostsSettings {
            nodes,
            ssh: Ssh {
                ssh_user: self.ssh_user,
                ssh_port: port(self.ssh_port, base, errors),
                ssh_config_file: self.ssh_config_file,
                ssh_identity_file: self.ssh_identity_file,
            },
            api_address: self.api_address,
            ingress_address: self.ingress_address,
            adopted_server,
            node_label_field_manager: self.node_label_field_manager.unwrap_or_default(),
            force_node_label_conflicts: self.force_node_label_conflicts.unwrap_or(false),
            apply_flux_day_zero: self.apply_flux_day_zero.unwrap_or(false),
        };
        let control_planes = spec.count(NodeRole::ControlPlane);
        if builds && control_planes == 0 {
            errors.add(
                &list,
                "must have a managed control plane, unless `kubeconfig` adopts a cluster",
            );
        } else if spec.count(NodeRole::Worker) > MAX_WORKERS as usize {
            errors.add(&list, format!("must have at most {MAX_WORKERS} workers"));
        }
        if spec.ingress().is_none() && !errors.touches(&list) {
            errors.add(
                &format!("{base}/ingressAddress"),
                "is required where `nodes` lists no node",
            );
        }
        let shared_api = builds && control_planes > 1;
        addresses.check_api_and_ingress(
            base,
            shared_api,
            spec.api_address,
            spec.ingress_address,
            errors,
        );
        spec
    }
}

impl HostRequest {
    fn into_host(self, base: &str, errors: &mut ValidationErrors) -> Option<Host> {
        let ip = errors.require(&format!("{base}/ip"), self.ip);
        let role = errors.require(&format!("{base}/role"), self.role);
        let (labels, list) = (self.labels.unwrap_or_default(), format!("{base}/labels"));
        errors.at_most(&list, labels.len(), MAX_LABELS);
        for (key, value) in labels.iter().take(MAX_LABELS) {
            errors.check(&below(&list, key), check_key_and_value("label", key, value));
        }
        let taints = self.taints.unwrap_or_default();
        check_taints(&taints, &format!("{base}/taints"), errors);
        let ssh = Ssh {
            ssh_user: self.ssh_user,
            ssh_port: port(self.ssh_port, base, errors),
            ssh_config_file: self.ssh_config_file,
            ssh_identity_file: self.ssh_identity_file,
        };
        Some(Host {
            ip: ip?,
            role: role?,
            managed: self.managed.unwrap_or(true),
            ignore_unavailable: self.ignore_unavailable.unwrap_or(false),
            labels,
            taints,
            ssh,
        })
    }
}

fn port(given: Option<u16>, base: &str, errors: &mut ValidationErrors) -> Option<u16> {
    errors.within(
        &format!("{base}/sshPort"),
        given.unwrap_or(22),
        1..=u16::MAX,
    );
    given
}
