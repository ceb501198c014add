//! What a tenant should know about the add-ons and settings that a region cannot have in full.

use crate::model::{Addons, Deployment, Region, RegionSpec};

/// Where an add-on is on and cannot do all that its name promises.
pub fn limits(deployment: &Deployment) -> Vec<String> {
    let addons = deployment.spec.addons;
    let regions = deployment.regions.iter().filter(|it| it.is_desired());
    let mut warnings: Vec<_> = regions.flat_map(|it| limits_in(it, addons)).collect();
    warnings.extend(unguarded_apis(deployment));
    if addons.certificates && !addons.ingress {
        warnings.push(
            "Without the add-on ingress, certificates only gives cert-manager and an issuer. \
             Your own ingress controller must ask it for certificates."
                .into(),
        );
    }
    warnings
}

/// With no firewall in any region, the request has said so already.
fn unguarded_apis(deployment: &Deployment) -> Vec<String> {
    let spec = &deployment.spec;
    let is_partial = spec.api_access.is_some() && spec.any_provider(|it| it.has_firewall);
    let regions = spec
        .regions
        .iter()
        .filter(|it| is_partial && !it.provider.capabilities.has_firewall);
    let warning = |region: &RegionSpec| {
        format!(
            "apiAllowedCidrs does not close the API of {}, on {}.",
            region.key, region.provider
        )
    };
    regions.map(warning).collect()
}

fn limits_in(region: &Region, addons: Addons) -> Vec<String> {
    let (key, provider) = (&region.key, region.provider);
    if region.is_adopted() {
        let warning = format!("The region {key} gets no add-on: its cluster is adopted as it is.");
        return Vec::from_iter(addons.charts().next().map(|_| warning));
    }
    let supported = addons.supported_by(region.capabilities());
    let mut warnings = Vec::new();
    if addons.storage && !supported.storage {
        warnings.push(format!(
            "The add-on storage does not apply to the region {key}, on {provider}. \
             A claim there gets its node's own disk."
        ));
    }
    if addons.load_balancers && !supported.load_balancers {
        warnings.push(format!(
            "The add-on loadBalancers does not apply to the region {key}, on {provider}. \
             A Service of that type there stays pending."
        ));
    }
    warnings
}

/// What turning add-ons off leaves behind.
pub fn consequences(before: Addons, after: Addons) -> Vec<String> {
    let warnings = [
        (
            before.storage && !after.storage,
            "Without the add-on storage, its volumes stay and are billed, but no pod can attach one.",
        ),
        (
            before.ingress && !after.ingress,
            "Without the add-on ingress, nothing answers on ports 80 and 443 of the domain.",
        ),
        (
            before.certificates && !after.certificates,
            "Without the add-on certificates, those that were issued are not renewed.",
        ),
        (
            before.load_balancers && !after.load_balancers,
            "Without the add-on loadBalancers, those that it has made stay and are billed, and no \
             longer follow the nodes. Delete their Services first.",
        ),
    ];
    let applying = warnings.into_iter().filter(|(applies, _)| *applies);
    applying.map(|(_, warning)| warning.into()).collect()
}

/// For a create that nothing would make useful.
pub fn bare_cluster_warning(deployment: &Deployment) -> Option<String> {
    let spec = &deployment.spec;
    let is_bare = spec.addons == Addons::default()
        && spec.gitops_repo_url.is_none()
        && !deployment.regions.iter().all(Region::is_adopted);
    is_bare.then(|| {
        "With neither addons nor a gitopsRepoURL, the cluster has no ingress controller and no \
         certificates, a LoadBalancer Service stays pending, and a claim gets its node's own disk."
            .into()
    })
}
