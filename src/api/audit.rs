//! `/v1/audit`

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::extract::Params;
use super::list::list;
use crate::model::Line;
use crate::service::{AuditFilter, Caller, PageRequest, Result, Service};
use crate::wire::AuditEntry;

pub fn routes() -> Routes {
    Routes::new().routes(routes!(list_all))
}

list!(AuditEntryList, AuditEntry);

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct AuditQuery {
    /// What the action starts with, such as `deployment`.
    #[param(value_type = Option<String>)]
    action: Option<Line>,
    /// What the target starts with, or the domain of the deployment that it is.
    #[param(value_type = Option<String>)]
    target: Option<Line>,
    /// Whether to list what nodes do as they boot. Default: true.
    pub with_nodes: Option<bool>,
    /// The most items to return. Default: 50.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<u32>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}

impl AuditQuery {
    pub fn split(self) -> (AuditFilter, PageRequest) {
        let Self {
            action,
            target,
            with_nodes,
            limit,
            cursor,
        } = self;
        let with_nodes = with_nodes.unwrap_or(true);
        (
            AuditFilter {
                action,
                target,
                with_nodes,
            },
            PageRequest { limit, cursor },
        )
    }
}

/// List every change and credential download
#[utoipa::path(
    get, path = "/v1/audit", operation_id = "listAuditEntries", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(AuditQuery),
    responses((status = 200, description = "Newest first.", body = AuditEntryList)),
)]
async fn list_all(
    State(service): State<Service>,
    caller: Caller,
    Params(query): Params<AuditQuery>,
) -> Result<Json<AuditEntryList>> {
    let (filter, page) = query.split();
    Ok(Json(
        service.audit_log(&caller, &filter, &page).await?.into(),
    ))
}
