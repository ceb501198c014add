use axum::extract::State;
use axum::response::Response;
use serde::Deserialize;
use utoipa::IntoParams;

use super::yaml;
use crate::api::extract::{InPath, Params};
use crate::model::{DeploymentId, RegionKey};
use crate::service::{Caller, InventoryFormat, Result, Service};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct InventoryQuery {
    /// Default: `ansible`.
    #[param(inline)]
    format: Option<InventoryFormat>,
}

/// Get an inventory of the machines
#[utoipa::path(
    get, path = "/v1/deployments/{id}/inventory", operation_id = "getInventory", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(InventoryQuery),
    responses(
        (status = 200, description = "YAML, with no secrets.", body = String, content_type = "text/yaml",
            example = "all:\n  children:\n    control_plane:\n      hosts:\n…"),
    ),
)]
pub async fn inventory(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(query): Params<InventoryQuery>,
) -> Result<Response> {
    let format = query.format.unwrap_or(InventoryFormat::Ansible);
    Ok(yaml(service.inventory(&caller, id, format).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ManifestsQuery {
    /// Default: `primary`.
    region: Option<RegionKey>,
}

/// Get Flux's day-zero objects
#[utoipa::path(
    get, path = "/v1/deployments/{id}/flux-manifests", operation_id = "getFluxManifests", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(ManifestsQuery),
    responses(
        (status = 200, description = "The GitRepository and the Kustomization, with no secrets.", body = String, content_type = "text/yaml",
            example = "---\napiVersion: source.toolkit.fluxcd.io/v1\nkind: GitRepository\n…"),
        (status = 409, description = "`invalid-state`: there is no repository, or no address yet."),
    ),
)]
pub async fn flux_manifests(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(query): Params<ManifestsQuery>,
) -> Result<Response> {
    let region = query.region.unwrap_or_else(RegionKey::primary);
    Ok(yaml(service.flux_manifests(&caller, id, &region).await?))
}
