//! The three routes that nodes call while they boot.

use std::net::Ipv4Addr;
use utoipa_axum::routes;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Routes;
use super::extract::{JsonBody, Params, Payload};
use crate::model::RegionKey;
use crate::service::{NodeCaller, Report, Result, Service};

const MAX_REPORT_BYTES: usize = 64 * 1024;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(boot_script))
        .routes(routes!(report_progress))
        .routes(routes!(put_kubeconfig))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct BootScriptQuery {
    /// The node's own IPv4 address. It counts only where the provider cannot tell it.
    #[param(value_type = Option<String>, example = "10.0.1.2")]
    address: Option<Ipv4Addr>,
}

/// Get the node's boot script
#[utoipa::path(
    get, path = "/v1/deployments/{id}/bootstrap", operation_id = "getBootScript", tag = "nodes",
    security(("node" = [])),
    params(BootScriptQuery),
    responses(
        (status = 200, description = "A bash script, with secrets in it.", body = String, example = "#!/bin/bash\n…"),
        (status = 503, description = "`boot-pending`: something that the script needs is not known yet."),
    ),
)]
async fn boot_script(
    State(service): State<Service>,
    node: NodeCaller,
    Params(query): Params<BootScriptQuery>,
) -> Result<String> {
    let script = service.boot_script(&node, query.address).await?;
    Ok(script.expose().to_owned())
}

/// Report a step of the boot
///
/// The step `finished` spends the node's token. A report may have 64 KiB.
#[utoipa::path(
    post, path = "/v1/deployments/{id}/bootstrap/progress",
    operation_id = "reportBootProgress", tag = "nodes",
    security(("node" = [])),
    request_body = Report,
    responses(
        (status = 204, description = "Noted, now or before."),
        (status = 503, description = "`boot-pending`: a control plane must not run the step `start` yet, since another is ahead of it."),
    ),
)]
async fn report_progress(
    State(service): State<Service>,
    node: NodeCaller,
    JsonBody(body): JsonBody<MAX_REPORT_BYTES>,
) -> Result<StatusCode> {
    service.report_progress(&node, body).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct KubeconfigQuery {
    /// Default: `primary`.
    #[param(value_type = Option<String>, example = "primary")]
    region: Option<RegionKey>,
}

#[derive(ToSchema)]
#[schema(value_type = String, format = Binary)]
struct KubeconfigFile(#[expect(dead_code, reason = "it only describes a body")] Vec<u8>);

/// Put a region's kubeconfig back
///
/// Only embedded credentials are accepted, and the file's `server` is never used.
#[utoipa::path(
    put, path = "/v1/deployments/{id}/kubeconfig", operation_id = "putKubeconfig", tag = "nodes",
    security(("node" = [])),
    params(KubeconfigQuery),
    request_body(content = inline(KubeconfigFile), content_type = "application/octet-stream", description = "YAML, under any content type."),
    responses(
        (status = 204, description = "Stored, now or before."),
        (status = 403, description = "`forbidden`: not the region's first control plane."),
        (status = 409, description = "`kubeconfig-conflict`: another one is stored."),
    ),
)]
async fn put_kubeconfig(
    State(service): State<Service>,
    node: NodeCaller,
    Params(query): Params<KubeconfigQuery>,
    Payload(file): Payload,
) -> Result<StatusCode> {
    let region = query.region.unwrap_or_else(RegionKey::primary);
    service.put_kubeconfig(&node, &region, &file).await?;
    Ok(StatusCode::NO_CONTENT)
}
