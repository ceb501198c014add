use axum::Json;
use axum::extract::State;

use crate::api::extract::InPath;
use crate::model::DeploymentId;
use crate::service::{Caller, Enrolment, Result, Service};

/// Get the command that enrols an existing host
///
/// Asking again gives the same command and renews its token. Each call is in the audit log.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/nodes/{name}/enrolment", operation_id = "enrolNode", tag = "deployments",
    security(("tenant" = ["operator"])),
    responses(
        (status = 200, description = "The command.", body = Enrolment),
        (status = 409, description = "`invalid-state`: the deployment does not wait for this host."),
    ),
)]
pub async fn enrol(
    State(service): State<Service>,
    caller: Caller,
    InPath((id, name)): InPath<(DeploymentId, String)>,
) -> Result<Json<Enrolment>> {
    Ok(Json(service.enrol(&caller, id, &name).await?))
}
