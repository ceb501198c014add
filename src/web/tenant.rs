//! The pages of a tenant's API keys and audit log.

use askama::Template;
use axum::extract::State;
use chrono::Utc;

use super::page::{Page, render};
use crate::api::Params;
use crate::model::{Deployment, DeploymentId};
use crate::service::{DeploymentFilter, Listing, PageRequest, Result, Service, Session};
use crate::wire::{ApiKey, AuditEntry};

#[derive(Template)]
#[template(path = "web/keys.html")]
struct Keys {
    session: Session,
    listing: Listing<ApiKey>,
}

pub async fn keys(
    State(service): State<Service>,
    session: Session,
    page: Result<Params<PageRequest>>,
) -> Page {
    let listing = service.api_keys(&session.caller, &page?.0).await?;
    render(Keys { session, listing })
}

fn standing(key: &ApiKey) -> &'static str {
    match (key.revoked_at, key.expires_at) {
        (Some(_), _) => "revoked",
        (_, Some(end)) if end <= Utc::now() => "expired",
        _ => "active",
    }
}

#[derive(Template)]
#[template(path = "web/audit.html")]
struct Audit {
    session: Session,
    listing: Listing<AuditEntry>,
    /// The newest of each, so that entries can be shown with names in place of ids.
    keys: Vec<ApiKey>,
    deployments: Vec<Deployment>,
}

pub async fn audit(
    State(service): State<Service>,
    session: Session,
    page: Result<Params<PageRequest>>,
) -> Page {
    let (caller, all, newest) = (
        &session.caller,
        DeploymentFilter::default(),
        PageRequest::longest(),
    );
    render(Audit {
        listing: service.audit_log(caller, &page?.0).await?,
        keys: service.api_keys(caller, &newest).await?.items,
        deployments: service.deployments(caller, &all, &newest).await?.items,
        session,
    })
}

impl Audit {
    /// A key's name for its id, and anything else as it is.
    fn named<'a>(&'a self, text: &'a str) -> &'a str {
        let id = text.trim_start_matches("key:").parse().ok();
        let key = self.keys.iter().find(|key| Some(key.id.0) == id);
        key.map_or(text, |key| &key.name)
    }

    /// For a target such as `<id>/primary`, the deployment and the rest.
    fn deployment_in<'a>(&self, target: &'a str) -> Option<(&Deployment, &'a str)> {
        let (id, part) = target.split_once('/').unwrap_or((target, ""));
        let id = DeploymentId(id.parse().ok()?);
        Some((self.deployments.iter().find(|it| it.id == id)?, part))
    }
}
