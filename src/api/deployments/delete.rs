use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use super::{Accepted, accepted};
use crate::api::extract::{InPath, Params};
use crate::model::{DeploymentId, OperationOptions};
use crate::service::{Caller, Result, Service};
use crate::wire::DeploymentView;

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct DeleteQuery {
    /// Also delete the bucket and the backups in it, if this deployment made it.
    purge_bucket: Option<bool>,
    /// Also delete the volumes that its storage add-on has made, or that are attached to its servers.
    purge_volumes: Option<bool>,
    /// Give up on a provider that is gone: free the name and the quota, and list in `warnings` what
    /// may remain. Needs the role `admin`.
    abandon: Option<bool>,
}

impl From<DeleteQuery> for OperationOptions {
    fn from(query: DeleteQuery) -> Self {
        Self {
            purge_bucket: query.purge_bucket.unwrap_or(false),
            purge_volumes: query.purge_volumes.unwrap_or(false),
            abandon: query.abandon.unwrap_or(false),
            ..OperationOptions::default()
        }
    }
}

/// Delete a deployment
///
/// Cancels a create that is under way. The status is `deleted` once all is verified to be gone.
#[utoipa::path(
    delete, path = "/v1/deployments/{id}", operation_id = "deleteDeployment", tag = "deployments",
    security(("tenant" = ["operator"])),
    params(DeleteQuery),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "`delete-protected`."),
    ),
)]
pub async fn delete(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    Params(query): Params<DeleteQuery>,
) -> Result<Accepted> {
    Ok(accepted(
        service.delete_deployment(&caller, id, query.into()).await?,
    ))
}
