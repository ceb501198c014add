//! Flux, and the two objects that point it at the tenant's repository.

use serde_json::json;

use super::{helm, substitutions};
use crate::boot::Inputs;
use crate::model::{FLUX_NAMESPACE, FLUX_ROOT, Kind, Manifest, RepositoryUrl, StepError};

pub fn chart(inputs: &Inputs) -> Manifest {
    let values = json!({"installCRDs": true});
    helm::chart(
        inputs,
        "flux2",
        &inputs.platform.flux,
        FLUX_NAMESPACE,
        &values,
    )
}

pub fn sync(inputs: &Inputs, repository: &RepositoryUrl) -> Result<Vec<Manifest>, StepError> {
    let spec = &inputs.deployment.spec;
    let mut reference = json!({"branch": spec.gitops_branch});
    if let Some(commit) = inputs
        .platform
        .gitops
        .commit_of(repository, &spec.gitops_branch)
    {
        reference["commit"] = json!(commit);
    }
    let source = json!({"spec": {
        "url": repository,
        "ref": reference,
        "interval": "1m",
    }});
    let kustomization = json!({"spec": {
        "sourceRef": {"kind": Kind::GIT_REPOSITORY.name, "name": FLUX_ROOT},
        "path": spec.gitops_path,
        "interval": "10m",
        "retryInterval": "1m",
        // Flux takes no new commit while it waits, so the timeout is short and retries
        // continue the wait.
        "timeout": "5m",
        "prune": true,
        "wait": true,
        "patches": inputs.platform.gitops.patches,
        "postBuild": {"substitute": substitutions::all(inputs)?},
    }});
    Ok(vec![
        Kind::GIT_REPOSITORY.object(Some(FLUX_NAMESPACE), FLUX_ROOT, source),
        Kind::KUSTOMIZATION.object(Some(FLUX_NAMESPACE), FLUX_ROOT, kustomization),
    ])
}
