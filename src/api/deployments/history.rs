//! What has been done for a deployment: its operations, events and resources.

use axum::Json;
use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use crate::api::extract::{InPath, Params};
use crate::api::list::list;
use crate::model::{DeploymentId, LedgerEntry, RegionKey, ResourceKind, ResourceState};
use crate::service::{Caller, PageRequest, Result, Service};
use crate::wire::{Event, OperationView};

/// Something that Landfall has made, or has begun to make, for a deployment.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Resource {
    kind: ResourceKind,
    name: String,
    region: Option<RegionKey>,
    #[schema(example = "4711")]
    provider_id: Option<String>,
    state: ResourceState,
}

impl From<LedgerEntry> for Resource {
    fn from(entry: LedgerEntry) -> Self {
        Self {
            kind: entry.resource.kind(),
            name: entry.observed.adopted_as.unwrap_or(entry.resource.name),
            region: entry.resource.region,
            provider_id: entry.observed.provider_id,
            state: entry.state,
        }
    }
}

list!(OperationList, OperationView);
list!(EventList, Event);
list!(ResourceList, Resource);

/// List a deployment's operations
#[utoipa::path(
    get, path = "/v1/deployments/{id}/operations", operation_id = "listOperations", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = OperationList)),
)]
pub async fn operations(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(page): Params<PageRequest>,
) -> Result<Json<OperationList>> {
    Ok(Json(service.operations(&caller, id, &page).await?.into()))
}

/// List a deployment's events
#[utoipa::path(
    get, path = "/v1/deployments/{id}/events", operation_id = "listEvents", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "Oldest first.", body = EventList)),
)]
pub async fn events(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(page): Params<PageRequest>,
) -> Result<Json<EventList>> {
    Ok(Json(service.events(&caller, id, &page).await?.into()))
}

/// List a deployment's resources
#[utoipa::path(
    get, path = "/v1/deployments/{id}/resources", operation_id = "listResources", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "By kind and name.", body = ResourceList)),
)]
pub async fn resources(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(page): Params<PageRequest>,
) -> Result<Json<ResourceList>> {
    Ok(Json(service.resources(&caller, id, &page).await?.into()))
}
