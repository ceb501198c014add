//! Refuses a region of existing hosts that can already be seen not to work.

use crate::cluster::{Cluster, Probe};
use crate::domain::hosts::Spec;
use crate::domain::{Fault, Kubeconfig, Retry};
use crate::egress::Egress;
use crate::provider::Inspection;

pub async fn inspect(
    spec: &Spec,
    adopted: Option<&Kubeconfig>,
    egress: &Egress,
) -> Result<Inspection, Fault> {
    let mut found = Inspection::default();
    let Some(access) = adopted else {
        let field = if spec.api_address.is_some() {
            "apiAddress"
        } else {
            "nodes"
        };
        spec.api()
            .into_iter()
            .for_each(|api| found.check_api(field, api, egress));
        return Ok(found);
    };
    let Probe { nodes, has_flux } = match Cluster::to_adopt(access, egress).probe().await {
        Err(fault) if fault.retry == Retry::Never => {
            found.object("kubeconfig", fault.detail);
            return Ok(found);
        }
        other => other?,
    };
    if spec.apply_flux_day_zero && !has_flux {
        found.object(
            "applyFluxDayZero",
            "needs Flux in the cluster, which has no GitRepository and Kustomization API",
        );
    }
    let managed = spec
        .nodes
        .iter()
        .filter(|(_, host)| host.node_role().is_some());
    for (name, _) in managed.filter(|(name, _)| nodes.iter().all(|node| *node != ***name)) {
        found
            .warnings
            .push(format!("The adopted cluster has no node named {name} yet."));
    }
    Ok(found)
}

/// Whether every host that will call Landfall is this machine.
pub fn can_call_loopback(spec: &Spec) -> bool {
    let mut callers = spec
        .nodes
        .values()
        .filter(|host| host.node_role().is_some());
    spec.adopted_server.is_some() || callers.all(|host| host.ip.is_loopback())
}
