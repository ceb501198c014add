//! `/v1/usage` and `/v1/admin/usage`

use axum::Json;
use axum::extract::State;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::routes;

use super::Routes;
use super::extract::Params;
use super::list::list;
use crate::input::enum_schema;
use crate::model::{TenantId, states};
use crate::service::{Admin, Caller, Error, Listing, PageRequest, Period, Result, Service};
use crate::wire::{DeploymentUsage, usage_csv};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(own))
        .routes(routes!(of_all_tenants))
}

list!(DeploymentUsageList, DeploymentUsage);

states!(
    /// CSV has a line for each resource, and is not paged.
    UsageFormat {
        Json,
        Csv,
    }
);
enum_schema!(UsageFormat);

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct UsageQuery {
    /// A month, a day or a time. Default: the start of the month in which the period ends.
    #[param(example = "2026-11")]
    from: Option<String>,
    /// The first moment that is left out. Default: now.
    #[param(example = "2026-12")]
    to: Option<String>,
    /// Default: `json`.
    #[param(inline)]
    format: Option<UsageFormat>,
    /// Only for the admin token.
    tenant_id: Option<TenantId>,
    /// The most deployments to return. Default: 50.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<u32>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}

impl UsageQuery {
    fn period(&self) -> Period {
        Period {
            from: self.from.clone(),
            to: self.to.clone(),
        }
    }

    async fn answer<Read>(&self, read: impl Fn(PageRequest) -> Read) -> Result<Response>
    where
        Read: Future<Output = Result<Listing<DeploymentUsage>>>,
    {
        if self.format != Some(UsageFormat::Csv) {
            let page = PageRequest {
                limit: self.limit,
                cursor: self.cursor.clone(),
            };
            return Ok(Json(DeploymentUsageList::from(read(page).await?)).into_response());
        }
        let file = usage_csv(&Listing::all(read).await?).map_err(Error::internal)?;
        let headers = [
            (CONTENT_TYPE, "text/csv; charset=utf-8"),
            (CONTENT_DISPOSITION, "attachment; filename=usage.csv"),
        ];
        Ok((headers, file).into_response())
    }
}

/// See what each deployment has cost
///
/// Servers, addresses and load balancers count by the started hour, up to their monthly price in each
/// calendar month. Deleted deployments are included.
#[utoipa::path(
    get, path = "/v1/usage", operation_id = "getUsage", tag = "tenant",
    security(("tenant" = ["viewer"])),
    params(UsageQuery),
    responses((status = 200, description = "Newest deployment first.", content(
        (DeploymentUsageList = "application/json"),
        (String = "text/csv", example = "tenantId,tenantName,deploymentId,…"),
    ))),
)]
async fn own(
    State(service): State<Service>,
    caller: Caller,
    Params(query): Params<UsageQuery>,
) -> Result<Response> {
    let (service, caller, period) = (&service, &caller, &query.period());
    query
        .answer(|page| async move { service.usage(caller, period, &page).await })
        .await
}

/// See what each deployment has cost, across tenants
#[utoipa::path(
    get, path = "/v1/admin/usage", operation_id = "getAllUsage", tag = "admin",
    security(("admin" = [])),
    params(UsageQuery),
    responses((status = 200, description = "Newest deployment first.", content(
        (DeploymentUsageList = "application/json"),
        (String = "text/csv", example = "tenantId,tenantName,deploymentId,…"),
    ))),
)]
async fn of_all_tenants(
    State(service): State<Service>,
    admin: Admin,
    Params(query): Params<UsageQuery>,
) -> Result<Response> {
    let (service, admin, period, only) = (&service, &admin, &query.period(), query.tenant_id);
    query
        .answer(|page| async move {
            service
                .usage_of_all_tenants(admin, only, period, &page)
                .await
        })
        .await
}
