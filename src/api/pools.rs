//! `/v1/pools` and `/v1/subdomains`

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::routes;

use super::Routes;
use super::extract::{InPath, JsonBody, Params};
use super::list::list;
use crate::model::{Fqdn, Subdomain};
use crate::service::{
    Availability, Caller, PageRequest, ReservationRequest, Result, Service, SubdomainQuery,
};
use crate::wire::Reservation;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(list_pools))
        .routes(routes!(check))
        .routes(routes!(reserve, list_reservations))
        .routes(routes!(release))
}

/// A domain under which tenants may take a subdomain.
#[derive(Serialize, ToSchema)]
pub struct Pool {
    domain: Fqdn,
}

impl From<Fqdn> for Pool {
    fn from(domain: Fqdn) -> Self {
        Self { domain }
    }
}

list!(PoolList, Pool);
list!(ReservationList, Reservation);

/// List the pool domains
#[utoipa::path(
    get, path = "/v1/pools", operation_id = "listPools", tag = "names",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "By name.", body = PoolList)),
)]
async fn list_pools(
    State(service): State<Service>,
    caller: Caller,
    Params(page): Params<PageRequest>,
) -> Result<Json<PoolList>> {
    Ok(Json(service.pool_domains(&caller, &page)?.into()))
}

/// Check whether a subdomain can be had
#[utoipa::path(
    post, path = "/v1/subdomains/check", operation_id = "checkSubdomain", tag = "names",
    security(("tenant" = ["viewer"])),
    request_body = SubdomainQuery,
    responses((status = 200, description = "The answer; it holds nothing.", body = Availability)),
)]
async fn check(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<Json<Availability>> {
    Ok(Json(service.check_subdomain(&caller, body).await?))
}

/// Hold a subdomain
///
/// The hold expires, unless a create brings its id as `reservationId` first.
#[utoipa::path(
    post, path = "/v1/pools/{domain}/reservations", operation_id = "createReservation", tag = "names",
    security(("tenant" = ["operator"])),
    request_body = ReservationRequest,
    responses(
        (status = 201, description = "The hold.", body = Reservation),
        (status = 403, description = "`quota-exceeded`."),
        (status = 409, description = "`subdomain-conflict`: the name is taken."),
    ),
)]
async fn reserve(
    State(service): State<Service>,
    caller: Caller,
    InPath(pool): InPath<Fqdn>,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<Reservation>)> {
    let held = service.reserve(&caller, &pool, body).await?;
    Ok((StatusCode::CREATED, Json(held)))
}

/// List the tenant's names in a pool
#[utoipa::path(
    get, path = "/v1/pools/{domain}/reservations", operation_id = "listReservations", tag = "names",
    security(("tenant" = ["viewer"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = ReservationList)),
)]
async fn list_reservations(
    State(service): State<Service>,
    caller: Caller,
    InPath(pool): InPath<Fqdn>,
    Params(page): Params<PageRequest>,
) -> Result<Json<ReservationList>> {
    Ok(Json(
        service.reservations(&caller, &pool, &page).await?.into(),
    ))
}

/// Give up a hold
#[utoipa::path(
    delete, path = "/v1/pools/{domain}/reservations/{subdomain}",
    operation_id = "deleteReservation", tag = "names",
    security(("tenant" = ["operator"])),
    responses(
        (status = 204, description = "The name is free."),
        (status = 409, description = "`invalid-state`: a deployment has the name."),
    ),
)]
async fn release(
    State(service): State<Service>,
    caller: Caller,
    InPath((pool, subdomain)): InPath<(Fqdn, Subdomain)>,
) -> Result<StatusCode> {
    service.release(&caller, &pool, &subdomain).await?;
    Ok(StatusCode::NO_CONTENT)
}
