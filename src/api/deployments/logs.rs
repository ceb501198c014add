use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::sse::{KeepAlive, Sse};
use axum::response::{IntoResponse, sse};
use futures_util::StreamExt;
use serde::Serialize;
use tokio_util::sync::CancellationToken;
use utoipa::ToSchema;

use crate::api::extract::{InPath, header_text};
use crate::model::{DeploymentId, Status};
use crate::service::{Caller, LogItem, ProblemCode, Result, Service};
use crate::wire::OperationView;

/// The data of a log stream's `done` event.
#[derive(Serialize, ToSchema)]
pub struct LogEnd {
    status: Status,
    operation: OperationView,
}

/// Follow a deployment's events
///
/// Server-sent events: the history, then what happens, each with an `Event` as its data. Once no
/// operation is running, a last one named `done` has a `LogEnd`. If the stream ends without it,
/// connect again with `Last-Event-ID`.
#[utoipa::path(
    get, path = "/v1/deployments/{id}/logs", operation_id = "streamLogs", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params((
        "Last-Event-ID" = Option<String>, Header, nullable = false, pattern = "^[0-9]{1,18}$",
        description = "Leave out the events up to this one.",
    )),
    responses((status = 200, description = "The stream.", body = String, content_type = "text/event-stream",
        example = "id: 1\ndata: {\"id\":1,…}\n\nevent: done\ndata: {\"status\":\"ready\",…}\n\n")),
)]
pub async fn logs(
    State(service): State<Service>,
    State(stop): State<CancellationToken>,
    caller: Caller,
    InPath(id): InPath<DeploymentId>,
    headers: HeaderMap,
) -> Result<impl IntoResponse> {
    let after = header_text(&headers, "Last-Event-ID")?.map(str::parse);
    let after = after.transpose().map_err(|_| {
        ProblemCode::InvalidParameter.because("`Last-Event-ID` must be an event's id")
    })?;
    let items = service.follow_logs(caller, id, after).await?;
    let events = items.map(as_event).take_until(stop.cancelled_owned());
    // nginx would otherwise hold events back until its buffer is full.
    let unbuffered = [("x-accel-buffering", "no")];
    Ok((unbuffered, Sse::new(events).keep_alive(KeepAlive::new())))
}

fn as_event(item: LogItem) -> Result<sse::Event, axum::Error> {
    let blank = sse::Event::default();
    match item {
        LogItem::Event(event) => blank.id(event.id.to_string()).json_data(event),
        LogItem::Done(status, operation) => blank.event("done").json_data(LogEnd {
            status,
            operation: operation.into(),
        }),
    }
}
