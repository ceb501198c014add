//! The way in to every stand-in: finds the project, applies faults, and records the call.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::json;

use super::{
    call::Call,
    connection::hang_up,
    dynadot,
    faults::{Effect, HttpStatus},
    hetzner, journal, kubernetes, proxmox, s3,
    world::{World, lock},
};

pub enum Service {
    Hetzner,
    S3,
    Dynadot,
    Proxmox,
    Kubernetes(kubernetes::Visit),
}

/// A response extension: model seconds that pass between acting and answering.
#[derive(Clone, Copy)]
pub struct Latency(pub u32);

pub async fn route(State(world): State<Arc<World>>, request: Request) -> Response {
    let mut call = match Call::read(request).await {
        Ok(call) => call,
        Err(status) => return status.into_response(),
    };
    if call.path.starts_with("/api2/") {
        call.path.insert_str(0, "/proxmox");
    }
    let (service, project) = match call.segments("")[..] {
        ["hetzner", "v1", ..] => (Service::Hetzner, call.bearer().map(str::to_owned)),
        ["s3", ..] => (Service::S3, s3::access_key(&call)),
        ["dynadot"] | ["dynadot", "api3.json"] => (Service::Dynadot, call.param("key")),
        ["proxmox", "api2", "json", ..] => (Service::Proxmox, proxmox::token_secret(&call)),
        _ => return (StatusCode::NOT_FOUND, "no such service\n").into_response(),
    };
    let project = project_of(&project.unwrap_or_default()).to_owned();
    pass(world, service, project, call).await
}

/// What follows a `~` tells one project's credentials apart.
pub fn project_of(credential: &str) -> &str {
    credential.split('~').next().unwrap_or_default()
}

pub async fn pass(world: Arc<World>, service: Service, project: String, call: Call) -> Response {
    let strike = world.faults.strike(&project, &call);
    let mut exchange = Exchange {
        world: world.clone(),
        service,
        project,
        call,
    };
    let Some(strike) = strike else {
        return exchange.act().await;
    };
    let request = json!({"method": exchange.call.method.as_str(), "path": exchange.call.path});
    let fired = || world.faults.fired(strike.rule, request);
    match strike.effect {
        Effect::Refuse {
            status: HttpStatus(status),
            code,
            message,
        } => {
            let message = message.as_deref().unwrap_or("refused by a scripted fault");
            let response = exchange.refuse(status, code.as_deref(), message);
            fired();
            response
        }
        Effect::Delay { millis } => {
            fired();
            let delay = tokio::time::sleep(Duration::from_millis(millis));
            exchange.act_after(delay).await
        }
        Effect::HoldRequest => {
            fired();
            exchange.act_after(strike.released.cancelled_owned()).await
        }
        Effect::HoldReply => {
            let response = exchange.act().await;
            fired();
            strike.released.cancelled().await;
            response
        }
        Effect::DropReply { status } => {
            exchange.act().await;
            fired();
            status.map_or_else(hang_up, |HttpStatus(status)| bare(status))
        }
        Effect::FailAction(failure) => {
            exchange.call.doom = Some(failure);
            let response = exchange.act().await;
            fired();
            response
        }
    }
}

/// An error as a proxy in front of the service gives it, without the service's envelope.
fn bare(status: StatusCode) -> Response {
    let page = format!("<html><body><h1>{status}</h1></body></html>");
    (status, axum::response::Html(page)).into_response()
}

struct Exchange {
    world: Arc<World>,
    service: Service,
    project: String,
    call: Call,
}

impl Exchange {
    async fn act(&self) -> Response {
        let (project, call) = (self.world.project(&self.project), &self.call);
        let response = match &self.service {
            Service::Hetzner => hetzner::answer(&mut lock(&project), call),
            Service::S3 => s3::answer(&mut lock(&project), call),
            Service::Dynadot => dynadot::answer(&mut lock(&project), call),
            Service::Proxmox => proxmox::answer(&project, call).await,
            Service::Kubernetes(visit) => visit.answer(call),
        };
        let response = self.record(response);
        if let Some(&Latency(seconds)) = response.extensions().get() {
            self.world.clock.sleep(seconds).await;
        }
        response
    }

    /// Acts in a task of its own: a request that has arrived takes effect even if its client dies.
    async fn act_after(self, wait: impl Future<Output = ()> + Send + 'static) -> Response {
        let task = tokio::spawn(async move {
            wait.await;
            self.act().await
        });
        task.await.unwrap_or_else(|_| hang_up())
    }

    fn refuse(&self, status: StatusCode, code: Option<&str>, message: &str) -> Response {
        let project = self.world.project(&self.project);
        let settings = lock(&project).settings();
        let response = match (code, &self.service) {
            (None, _) => bare(status),
            (Some(code), Service::Hetzner) => {
                hetzner::refuse(&mut lock(&project), status, code, message)
            }
            (Some(code), Service::S3) => s3::error(status, code, message),
            (Some(text), Service::Dynadot) => dynadot::error(&settings, status, text),
            (Some(text), Service::Proxmox) => proxmox::refuse(&settings, status, text),
            (Some(code), Service::Kubernetes(_)) => kubernetes::refuse(status, code, message),
        };
        self.record(response)
    }

    fn record(&self, response: Response) -> Response {
        let project = self.world.project(&self.project);
        let journal = &mut lock(&project).journal;
        let log = match self.service {
            Service::Kubernetes(_) => &mut journal.cluster_requests,
            _ => &mut journal.requests,
        };
        log.push(journal::Request {
            method: self.call.method.to_string(),
            path: self.call.path.clone(),
            query: self.call.query.clone(),
            status: response.status().as_u16(),
        });
        response
    }
}
