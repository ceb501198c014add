//! The page of a tenant's audit log.

use askama::Template;
use axum::extract::State;

use super::page::{Page, render};
use crate::api::{AuditQuery, Params};
use crate::service::{AuditFilter, Error, Listing, PageRequest, Result, Service, Session};
use crate::wire::{ApiKey, AuditEntry};

#[derive(Template)]
#[template(path = "web/audit.html")]
struct Audit {
    session: Session,
    filter: AuditFilter,
    listing: Listing<AuditEntry>,
    /// So that entries can be shown with names in place of ids.
    keys: Vec<ApiKey>,
    /// The latest ones. That of a user of the issuer has their name as its target.
    sign_ins: Vec<AuditEntry>,
}

pub async fn show(
    State(service): State<Service>,
    session: Session,
    query: Result<Params<AuditQuery>>,
) -> Page {
    let mut query = query?.0;
    // What nodes do would drown what people do.
    query.with_nodes.get_or_insert(false);
    let (filter, page) = query.split();
    let (service, caller) = (&service, &session.caller);
    let action = Some("session.create".parse().map_err(Error::internal)?);
    let sign_ins = AuditFilter {
        action,
        target: None,
        with_nodes: false,
    };
    render(Audit {
        sign_ins: service
            .audit_log(caller, &sign_ins, &PageRequest::longest())
            .await?
            .items,
        listing: service.audit_log(caller, &filter, &page).await?,
        keys: Listing::all(|page| async move { service.api_keys(caller, &page).await }).await?,
        filter,
        session,
    })
}

impl Audit {
    /// A key's or a user's name for their id, and anything else as it is.
    fn named<'a>(&'a self, text: &'a str) -> &'a str {
        let id = text.trim_start_matches("key:").parse().ok();
        let key = self.keys.iter().find(|key| Some(key.id.0) == id);
        let user = self
            .sign_ins
            .iter()
            .find(|it| it.actor == text)
            .map(|it| it.target.as_str());
        key.map(|key| key.name.as_str()).or(user).unwrap_or(text)
    }
}

/// For a target such as `<id>/primary`, the id and the rest.
fn split(target: &str) -> (&str, &str) {
    target.split_once('/').unwrap_or((target, ""))
}
