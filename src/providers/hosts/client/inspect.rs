//! Rejects a region of existing hosts that is already known not to work.

use crate::integrations::egress::TenantEgress;
use crate::integrations::kubernetes::{Cluster, Probe};
use crate::model::{Kubeconfig, Retry, StepError};
use crate::providers::Inspection;
use crate::providers::hosts::types::HostsSettings;

pub async fn inspect(
    spec: &HostsSettings,
    adopted: Option<&Kubeconfig>,
    egress: &TenantEgress,
) -> Result<Inspection, StepError> {
    let mut found = Inspection::default();
    let Some(access) = adopted else {
        let field = if spec.api_address.is_some() {
            "apiAddress"
        } else {
            "nodes"
        };
        spec.api()
            .into_iter()
            .for_each(|api| found.check_api(field, api, &egress.policy));
        return Ok(found);
    };
    let Probe { nodes, has_flux } = match Cluster::to_adopt(access, egress).probe().await {
        Err(error) if error.retry == Retry::Never => {
            found.reject("kubeconfig", error.detail);
            return Ok(found);
        }
        other => other?,
    };
    if spec.apply_flux_day_zero && !has_flux {
        found.reject(
            "applyFluxDayZero",
            "needs Flux in the cluster, which has no GitRepository and Kustomization API",
        );
    }
    let managed = spec
        .nodes
        .iter()
        .filter(|(_, host)| host.node_role().is_some());
    for (name, _) in managed.filter(|(name, _)| !nodes.contains(name.as_str())) {
        found
            .warnings
            .push(format!("The adopted cluster has no node named {name} yet."));
    }
    Ok(found)
}

/// Whether every host that will call Landfall is this machine.
pub fn can_call_loopback(spec: &HostsSettings) -> bool {
    let mut callers = spec
        .nodes
        .values()
        .filter(|host| host.node_role().is_some());
    spec.adopted_server.is_some() || callers.all(|host| host.ip.is_loopback())
}
