//! `/v1/audit`

use axum::Json;
use axum::extract::State;
use utoipa_axum::routes;

use super::Routes;
use super::extract::Params;
use super::list::list;
use crate::service::{Caller, PageRequest, Result, Service};
use crate::wire::AuditEntry;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_all))
}

list!(AuditEntryList, AuditEntry);

/// List every change and credential download
#[utoipa::path(
    get, path = "/v1/audit", operation_id = "listAuditEntries", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = AuditEntryList)),
)]
async fn list_all(
    State(service): State<Service>,
    caller: Caller,
    Params(page): Params<PageRequest>,
) -> Result<Json<AuditEntryList>> {
    Ok(Json(service.audit_log(&caller, &page).await?.into()))
}
