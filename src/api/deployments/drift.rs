use axum::Json;
use axum::extract::State;

use super::{Accepted, accepted};
use crate::api::extract::InPath;
use crate::model::DeploymentId;
use crate::service::{Caller, DriftReport, Result, Service};
use crate::wire::DeploymentView;

/// See what was changed behind Landfall's back
///
/// Asks the providers and DNS now, and changes nothing.
#[utoipa::path(
    get, path = "/v1/deployments/{id}/drift", operation_id = "getDrift", tag = "deployments",
    security(("tenant" = ["viewer"])),
    responses(
        (status = 200, description = "What differs.", body = DriftReport),
        (status = 409, description = "`operation-in-progress`. `invalid-state`: the deployment is \
            not ready, or its credentials were refused."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn drift(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Json<DriftReport>> {
    Ok(Json(service.drift(&caller, id).await?))
}

/// Put right what has drifted
///
/// Restores what the drift report calls repairable, and deletes nothing that is not Landfall's.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/repair", operation_id = "repairDeployment", tag = "deployments",
    security(("tenant" = ["operator"])),
    responses(
        (status = 202, description = "The deployment.", body = DeploymentView),
        (status = 409, description = "As for the drift report. `invalid-state` also if only a \
            rebuild can help."),
        (status = 503, description = "`provider-unavailable`."),
    ),
)]
pub async fn repair(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
) -> Result<Accepted> {
    Ok(accepted(service.repair(&caller, id).await?))
}
