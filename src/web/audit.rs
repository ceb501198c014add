//! The page of a tenant's audit log.

use askama::Template;
use axum::extract::State;

use super::page::{Page, render};
use crate::api::{AuditQuery, Params};
use crate::service::{AuditFilter, Listing, Result, Service, Session};
use crate::wire::{ApiKey, AuditEntry};

#[derive(Template)]
#[template(path = "web/audit.html")]
struct Audit {
    session: Session,
    filter: AuditFilter,
    listing: Listing<AuditEntry>,
    /// So that entries can be shown with names in place of ids.
    keys: Vec<ApiKey>,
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
    render(Audit {
        listing: service.audit_log(caller, &filter, &page).await?,
        keys: Listing::all(|page| async move { service.api_keys(caller, &page).await }).await?,
        filter,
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
}

/// For a target such as `<id>/primary`, the id and the rest.
fn split(target: &str) -> (&str, &str) {
    target.split_once('/').unwrap_or((target, ""))
}
