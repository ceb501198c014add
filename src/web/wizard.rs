//! The form for a new deployment.

use askama::Template;
use axum::extract::State;

use super::page::{Page, render};
use crate::model::{Fqdn, MAX_REGIONS, MAX_WORKERS, PlatformHost};
use crate::platform_file::Defaults;
use crate::service::{PageRequest, ProblemCode, Service, Session};
use crate::wire::request::STORAGE_LOCATIONS;
use crate::wire::{OwnTenant, SavedCredentials};

#[derive(Template)]
#[template(path = "web/wizard/page.html")]
struct Wizard {
    session: Session,
    pools: Vec<Fqdn>,
    defaults: Defaults,
    tenant: OwnTenant,
    saved: Vec<SavedCredentials>,
}

impl Wizard {
    /// The quota of which nothing is left, and its limit.
    fn spent_quota(&self) -> Option<(&'static str, u32)> {
        let OwnTenant { quota, used, .. } = &self.tenant;
        let quotas = [
            ("deployments", quota.deployments, used.deployments),
            ("servers", quota.servers, used.servers),
        ];
        quotas.into_iter().find_map(|(what, limit, used)| {
            Some((what, limit.filter(|it| i64::from(*it) <= used)?))
        })
    }

    fn email_hint(&self) -> &'static str {
        match self
            .defaults
            .platform_hosts
            .contains(&PlatformHost::Console)
        {
            true => "This person becomes the console’s first administrator.",
            false => "",
        }
    }
}

pub async fn show(State(service): State<Service>, session: Session) -> Page {
    if !session.may_operate() {
        let detail = "Creating a deployment needs a key with the role operator or admin.";
        return Err(ProblemCode::Forbidden.because(detail).into());
    }
    let pools = service
        .pool_domains(&session.caller, &PageRequest::longest())?
        .items;
    let defaults = service.request_defaults();
    render(Wizard {
        tenant: service.own_tenant(&session.caller).await?,
        saved: service
            .saved_credentials(&session.caller, &PageRequest::longest())
            .await?
            .items,
        session,
        pools,
        defaults,
    })
}
