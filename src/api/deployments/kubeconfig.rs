use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::yaml;
use crate::api::extract::{InPath, Params};
use crate::model::{DeploymentId, KubeconfigAuth, RegionKey};
use crate::service::{Caller, Result, Service};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct KubeconfigQuery {
    /// Default: every region that has a kubeconfig, merged.
    region: Option<RegionKey>,
    /// Default: `admin`. With `oidc` the file holds no secret, and a `viewer` may have it too.
    #[param(inline)]
    auth: Option<KubeconfigAuth>,
    /// Name the contexts after the whole domain, which tells `k8s.a.example` from `k8s.b.example`.
    full_names: Option<bool>,
}

/// Download a kubeconfig
///
/// Contexts are named `<first label>-<region key>`. Each download of the admin's is in the audit log.
#[utoipa::path(
    get, path = "/v1/deployments/{id}/kubeconfig", operation_id = "getKubeconfig", tag = "deployments",
    security(("tenant" = ["operator"])),
    params(KubeconfigQuery),
    responses(
        (status = 200, description = "The kubeconfig.", body = String, content_type = "text/yaml",
            example = "apiVersion: v1\nclusters:\n- name: acme-primary\n…"),
        (status = 409, description = "`kubeconfig-pending`: there is none yet. `invalid-state`: the deployment has no `oidc`."),
    ),
)]
pub async fn download(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(query): Params<KubeconfigQuery>,
) -> Result<Response> {
    let file = service
        .kubeconfig(
            &caller,
            id,
            query.region.as_ref(),
            query.auth.unwrap_or(KubeconfigAuth::Admin),
            query.full_names.unwrap_or(false),
        )
        .await?;
    Ok(yaml(file.expose().to_owned()))
}
