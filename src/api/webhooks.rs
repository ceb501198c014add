//! `/v1/webhooks`

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use utoipa_axum::routes;

use super::Routes;
use super::extract::{InPath, JsonBody, Params};
use super::list::list;
use crate::model::WebhookId;
use crate::service::{Caller, NewWebhook, PageRequest, Result, Service, WebhookRequest};
use crate::wire::{Delivery, Webhook};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create, list_all))
        .routes(routes!(delete))
        .routes(routes!(deliveries))
}

list!(WebhookList, Webhook);
list!(DeliveryList, Delivery);

/// Add a webhook
///
/// It is sent a `WebhookMessage` whenever one of the tenant's deployments changes its status or its
/// health, or is about to expire, signed after the Standard Webhooks specification.
#[utoipa::path(
    post, path = "/v1/webhooks", operation_id = "createWebhook", tag = "tenant",
    security(("tenant" = ["admin"])),
    request_body = WebhookRequest,
    responses(
        (status = 201, description = "The webhook, with its secret.", body = NewWebhook),
        (status = 403, description = "`quota-exceeded`: the tenant has 10."),
    ),
)]
async fn create(
    State(service): State<Service>,
    caller: Caller,
    JsonBody(body): JsonBody,
) -> Result<(StatusCode, Json<NewWebhook>)> {
    let webhook = service.create_webhook(&caller, body).await?;
    Ok((StatusCode::CREATED, Json(webhook)))
}

/// List webhooks
#[utoipa::path(
    get, path = "/v1/webhooks", operation_id = "listWebhooks", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = WebhookList)),
)]
async fn list_all(
    State(service): State<Service>,
    caller: Caller,
    Params(page): Params<PageRequest>,
) -> Result<Json<WebhookList>> {
    Ok(Json(service.webhooks(&caller, &page).await?.into()))
}

/// Delete a webhook, with the messages that wait for it
#[utoipa::path(
    delete, path = "/v1/webhooks/{id}", operation_id = "deleteWebhook", tag = "tenant",
    security(("tenant" = ["admin"])),
    responses((status = 204, description = "It is gone.")),
)]
async fn delete(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<WebhookId>,
) -> Result<StatusCode> {
    service.delete_webhook(&caller, id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// List a webhook's messages, and what became of them
#[utoipa::path(
    get, path = "/v1/webhooks/{id}/deliveries", operation_id = "listWebhookDeliveries", tag = "tenant",
    security(("tenant" = ["admin"])),
    params(PageRequest),
    responses((status = 200, description = "Newest first.", body = DeliveryList)),
)]
async fn deliveries(
    State(service): State<Service>,
    caller: Caller,
    InPath(id): InPath<WebhookId>,
    Params(page): Params<PageRequest>,
) -> Result<Json<DeliveryList>> {
    Ok(Json(service.deliveries(&caller, id, &page).await?.into()))
}
