use axum::extract::State;

use super::{Accepted, accepted};
use crate::api::extract::InPath;
use crate::model::DeploymentId;
use crate::service::{Caller, Result, Service};
use crate::wire::DeploymentView;

/// Resume a failed operation
#[utoipa::path(
    post, path = "/v1/deployments/{id}/retry", operation_id = "retryDeployment", tag = "deployments",
    security(("tenant" = ["operator"])),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "`invalid-state`: nothing has failed, or it was rolled back."),
    ),
)]
pub async fn retry(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Accepted> {
    Ok(accepted(service.retry_deployment(&caller, id).await?))
}
