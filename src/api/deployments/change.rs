use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Accepted, accepted};
use crate::api::extract::{InPath, JsonBody, Params};
use crate::model::DeploymentId;
use crate::service::{Caller, Plan, Result, Service};
use crate::wire::DeploymentView;
use crate::wire::request::{Migration, PatchRequest};

/// Change a deployment
///
/// A patch changes only what it names. It starts no operation if it names only what Landfall itself
/// reads, such as `labels`, or if it changes nothing and no earlier update is unfinished.
#[utoipa::path(
    patch, path = "/v1/deployments/{id}", operation_id = "patchDeployment", tag = "deployments",
    security(("tenant" = ["operator"])),
    request_body = PatchRequest,
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 403, description = "`quota-exceeded`."),
        (status = 409, description = "`operation-in-progress`. `version-conflict`: `ifVersion` is \
            stale. `delete-protected`: for `removeRegions`. `invalid-state`: the deployment is not ready. \
            `data-loss`: a volume is pinned to a node that would go. `pool-full`, `subdomain-conflict`: the changed DNS records could not be published."),
        (status = 503, description = "`provider-unavailable`. `cluster-unreachable`."),
    ),
)]
pub async fn patch(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    JsonBody(body): JsonBody,
) -> Result<Accepted> {
    Ok(accepted(service.patch_deployment(&caller, id, body).await?))
}

/// See what a patch would do and cost
///
/// Takes the body of a patch, and writes nothing anywhere.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/plan", operation_id = "planPatch", tag = "deployments",
    security(("tenant" = ["viewer"])),
    request_body = PatchRequest,
    responses(
        (status = 200, description = "The plan.", body = Plan),
        (status = 409, description = "As for the patch."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn plan(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    JsonBody(body): JsonBody,
) -> Result<Json<Plan>> {
    Ok(Json(service.plan_patch(&caller, id, body).await?))
}

/// Stop a running update
///
/// What has been done stays. Drained nodes take pods again, and an upgrade goes no further.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/cancel", operation_id = "cancelUpdate", tag = "deployments",
    security(("tenant" = ["operator"])),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "`invalid-state`: no update is running."),
    ),
)]
pub async fn cancel(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Accepted> {
    Ok(accepted(service.cancel_update(&caller, id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct ReplaceQuery {
    /// Replace it even if volumes are pinned to it.
    accept_data_loss: Option<bool>,
}

/// Replace a node with a new one
#[utoipa::path(
    post, path = "/v1/deployments/{id}/nodes/{name}/replace", operation_id = "replaceNode", tag = "deployments",
    security(("tenant" = ["operator"])),
    params(ReplaceQuery),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 403, description = "`quota-exceeded`: a new worker stands beside the old one."),
        (status = 409, description = "`operation-in-progress`. `invalid-state`: the deployment is \
            not ready, or etcd would lose its quorum. `data-loss`: a volume is pinned to the node."),
        (status = 503, description = "`provider-unavailable`. `cluster-unreachable`."),
    ),
)]
pub async fn replace(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, name)): InPath<(DeploymentId, String)>,
    Params(query): Params<ReplaceQuery>,
) -> Result<Accepted> {
    let accept_data_loss = query.accept_data_loss.unwrap_or(false);
    let replaced = service.replace_node(&caller, id, &name, accept_data_loss);
    Ok(accepted(replaced.await?))
}

/// See what replacing a node would do
#[utoipa::path(
    post, path = "/v1/deployments/{id}/nodes/{name}/replace/plan", operation_id = "planReplacement", tag = "deployments",
    security(("tenant" = ["operator"])),
    params(ReplaceQuery),
    responses(
        (status = 200, description = "The plan.", body = Plan),
        (status = 403, description = "`quota-exceeded`."),
        (status = 409, description = "As for the replacement, but for `data-loss`."),
        (status = 503, description = "`provider-unavailable`. `cluster-unreachable`."),
    ),
)]
pub async fn plan_replacement(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, name)): InPath<(DeploymentId, String)>,
    Params(query): Params<ReplaceQuery>,
) -> Result<Json<Plan>> {
    let accept_data_loss = query.accept_data_loss.unwrap_or(false);
    Ok(Json(
        service
            .plan_replacement(&caller, id, &name, accept_data_loss)
            .await?,
    ))
}

/// Move a guest to another Proxmox host
///
/// A VM moves live, and a container with a restart.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/nodes/{name}/migrate", operation_id = "migrateNode", tag = "deployments",
    security(("tenant" = ["operator"])),
    request_body = Migration,
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "`operation-in-progress`. `invalid-state`: the deployment is \
            not ready, or the node is no Proxmox guest."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn migrate(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, name)): InPath<(DeploymentId, String)>,
    JsonBody(body): JsonBody,
) -> Result<Accepted> {
    Ok(accepted(
        service.migrate_node(&caller, id, &name, body).await?,
    ))
}
