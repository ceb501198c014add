//! The pages of a tenant's API keys, saved credentials and webhooks.

use askama::Template;
use axum::extract::State;
use chrono::Utc;

use super::page::{Page, render};
use crate::model::Role;
use crate::service::{Listing, PageRequest, Service, Session};
use crate::wire::{ApiKey, Delivery, SavedCredentials, Webhook};

const DELIVERIES_SHOWN: u32 = 10;

#[derive(Template)]
#[template(path = "web/keys.html")]
struct Keys {
    session: Session,
    keys: Vec<ApiKey>,
}

pub async fn keys(State(service): State<Service>, session: Session) -> Page {
    let (service, caller) = (&service, &session.caller);
    let keys = Listing::all(|page| async move { service.api_keys(caller, &page).await }).await?;
    render(Keys { session, keys })
}

impl Keys {
    /// What its holder should know before they revoke it.
    fn warning(&self, key: &ApiKey) -> &'static str {
        let is_admins = |key: &ApiKey| key.role == Role::Admin && standing(key) == "active";
        if is_admins(key) && self.keys.iter().filter(|it| is_admins(it)).count() == 1 {
            "This is the only admin key. Without it, nobody can manage keys but by single sign-on, \
             until this service’s operator issues a new one. Create another first."
        } else if Some(key.id) == self.session.key_id {
            "You are signed in with this key, and will be signed out."
        } else {
            ""
        }
    }
}

fn standing(key: &ApiKey) -> &'static str {
    match (key.revoked_at, key.expires_at) {
        (Some(_), _) => "revoked",
        (_, Some(end)) if end <= Utc::now() => "expired",
        _ => "active",
    }
}

#[derive(Template)]
#[template(path = "web/credentials.html")]
struct Credentials {
    session: Session,
    saved: Vec<SavedCredentials>,
}

pub async fn credentials(State(service): State<Service>, session: Session) -> Page {
    let saved = service
        .saved_credentials(&session.caller, &PageRequest::longest())
        .await?
        .items;
    render(Credentials { session, saved })
}

/// What the forms call one of the saved secrets.
fn secret_name(field: &str) -> &str {
    match field {
        "hetznerToken" => "Hetzner API token",
        "proxmoxTokenSecret" => "Proxmox token secret",
        "objectStorageAccessKey" => "Access key",
        "objectStorageSecretKey" => "Secret key",
        "gitopsAuth" => "Git access",
        other => other,
    }
}

#[derive(Template)]
#[template(path = "web/webhooks.html")]
struct Webhooks {
    session: Session,
    /// Each with its latest deliveries.
    webhooks: Vec<(Webhook, Vec<Delivery>)>,
}

pub async fn webhooks(State(service): State<Service>, session: Session) -> Page {
    let latest = PageRequest {
        limit: Some(DELIVERIES_SHOWN),
        cursor: None,
    };
    let mut webhooks = Vec::new();
    for webhook in service
        .webhooks(&session.caller, &PageRequest::longest())
        .await?
        .items
    {
        let deliveries = service
            .deliveries(&session.caller, webhook.id, &latest)
            .await?;
        webhooks.push((webhook, deliveries.items));
    }
    render(Webhooks { session, webhooks })
}
