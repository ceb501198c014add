use axum::Json;
use axum::extract::State;

use super::{Accepted, accepted};
use crate::api::extract::{InPath, JsonBody, Params};
use crate::api::list::list;
use crate::model::{DeploymentId, RegionKey};
use crate::service::{Caller, PageRequest, Plan, Result, Service};
use crate::wire::request::RebuildRequest;
use crate::wire::{DeploymentView, SnapshotView};

list!(SnapshotList, SnapshotView);

/// List a region's etcd snapshots
///
/// They are read from the bucket, so this works while the cluster is down.
#[utoipa::path(
    get, path = "/v1/deployments/{id}/regions/{key}/snapshots", operation_id = "listSnapshots",
    tag = "deployments", security(("tenant" = ["viewer"])), params(PageRequest),
    responses(
        (status = 200, description = "Newest first.", body = SnapshotList),
        (status = 409, description = "`invalid-state`: there is no bucket, or its keys were refused."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn snapshots(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, key)): InPath<(DeploymentId, RegionKey)>,
    Params(page): Params<PageRequest>,
) -> Result<Json<SnapshotList>> {
    Ok(Json(
        service.snapshots(&caller, id, &key, &page).await?.into(),
    ))
}

/// Rebuild a region, from a snapshot or empty
///
/// Deletes the machines that are left, and only then makes new ones under the same key. A lost load
/// balancer or network is made again.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/regions/{key}/rebuild", operation_id = "rebuildRegion",
    tag = "deployments", security(("tenant" = ["operator"])), request_body = RebuildRequest,
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "`operation-in-progress`. `invalid-state`: the deployment is \
            not ready, or Landfall cannot delete or make the region's machines. `data-loss` and \
            `delete-protected`: for the machines that are left."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn rebuild(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, key)): InPath<(DeploymentId, RegionKey)>,
    JsonBody(body): JsonBody,
) -> Result<Accepted> {
    Ok(accepted(
        service.rebuild_region(&caller, id, &key, body).await?,
    ))
}

/// See what rebuilding a region would do
#[utoipa::path(
    post, path = "/v1/deployments/{id}/regions/{key}/rebuild/plan", operation_id = "planRebuild", tag = "deployments",
    security(("tenant" = ["operator"])),
    request_body = RebuildRequest,
    responses(
        (status = 200, description = "The plan.", body = Plan),
        (status = 409, description = "As for the rebuild, but for `data-loss`."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn plan_rebuild(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, key)): InPath<(DeploymentId, RegionKey)>,
    JsonBody(body): JsonBody,
) -> Result<Json<Plan>> {
    Ok(Json(service.plan_rebuild(&caller, id, &key, body).await?))
}
