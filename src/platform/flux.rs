//! Flux, and the objects that point it at the tenant's repository.

use serde_json::{Value, json};

use super::{helm, secret, substitutions};
use crate::boot::Inputs;
use crate::model::{
    FLUX_CHART, FLUX_NAMESPACE, FLUX_ROOT, GitAuth, Kind, Manifest, PlatformChart, RepositoryUrl,
    StepError,
};

const AUTH_SECRET: &str = "landfall-git";

pub fn chart(inputs: &Inputs) -> Manifest {
    let values = json!({"installCRDs": true});
    helm::chart(inputs, PlatformChart::Flux, FLUX_CHART, &values)
}

/// The Secret with which Flux signs in to the repository. It is empty without `auth`.
pub fn auth_secret(auth: Option<&GitAuth>) -> Manifest {
    let data = auth.map(|auth| match auth {
        GitAuth::Password { username, password } => [
            ("username", username.expose()),
            ("password", password.expose()),
        ],
        GitAuth::SshKey {
            private_key,
            known_hosts,
        } => [
            ("identity", private_key.expose()),
            ("known_hosts", known_hosts),
        ],
    });
    secret(FLUX_NAMESPACE, AUTH_SECRET, data.into_iter().flatten())
}

fn reference(inputs: &Inputs, repository: &RepositoryUrl) -> Value {
    let spec = &inputs.deployment.spec;
    if let Some(tag) = &spec.gitops_tag {
        return json!({"tag": tag});
    }
    // Without a branch beside it, Flux looks for the commit on every branch.
    if let Some(commit) = &spec.gitops_commit {
        return json!({"commit": commit});
    }
    let branch = &spec.gitops_branch;
    match inputs.platform.gitops.commit_of(repository, branch) {
        Some(commit) => json!({"branch": branch, "commit": commit}),
        None => json!({"branch": branch}),
    }
}

pub fn sync(inputs: &Inputs, repository: &RepositoryUrl) -> Result<Vec<Manifest>, StepError> {
    let spec = &inputs.deployment.spec;
    let mut source = json!({"spec": {
        "url": repository,
        "ref": reference(inputs, repository),
        "interval": "1m",
    }});
    if spec.gitops_auth_method.is_some() {
        source["spec"]["secretRef"] = json!({"name": AUTH_SECRET});
    }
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
