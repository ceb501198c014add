//! The pool domains, and whether a name under one can be had.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::{Caller, Listing, PageRequest, Result, Service};
use crate::input;
use crate::input::enum_schema;
use crate::model::{Fqdn, Role, Subdomain, states};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(example = json!({"subdomain": "acme", "poolDomain": "pool.example"}))]
pub struct SubdomainQuery {
    #[schema(value_type = String, required)]
    subdomain: Option<String>,
    /// May be left out when the service has one pool.
    pool_domain: Option<String>,
}

states!(
    /// Why a subdomain cannot be had.
    UnavailableReason {
        InvalidFormat,
        UnsupportedPool,
        Reserved,
        Taken,
    }
);
enum_schema!(UnavailableReason);

/// Whether a subdomain can be had just now.
#[derive(Serialize, ToSchema)]
pub struct Availability {
    available: bool,
    fqdn: Option<Fqdn>,
    reason: Option<UnavailableReason>,
    /// The reason, in words.
    detail: Option<String>,
}

impl UnavailableReason {
    fn answer(self, fqdn: Option<Fqdn>, detail: String) -> Availability {
        Availability {
            available: false,
            fqdn,
            reason: Some(self),
            detail: Some(detail),
        }
    }
}

impl Service {
    pub fn pool_domains(&self, caller: &Caller, page: &PageRequest) -> Result<Listing<Fqdn>> {
        caller.require(Role::Viewer)?;
        let page = page.page::<Fqdn>()?;
        let mut domains = self.pools.domains.clone();
        domains.retain(|domain| Some(domain) > page.after.as_ref());
        Ok(Listing::new(domains, page.limit, Fqdn::clone))
    }

    pub async fn check_subdomain(&self, caller: &Caller, body: Value) -> Result<Availability> {
        caller.require(Role::Viewer)?;
        let (query, errors) = input::read::<SubdomainQuery>(body)?;
        let fqdn = match self.name_in_pool(errors.finish(Some(query))?) {
            Ok(fqdn) => fqdn,
            Err(refusal) => return Ok(refusal),
        };
        if self.backends.store.is_name_held(&fqdn).await? {
            let detail = format!("{fqdn} is taken");
            return Ok(UnavailableReason::Taken.answer(Some(fqdn), detail));
        }
        Ok(Availability {
            available: true,
            fqdn: Some(fqdn),
            reason: None,
            detail: None,
        })
    }

    fn name_in_pool(&self, query: SubdomainQuery) -> Result<Fqdn, Availability> {
        let invalid =
            |why| UnavailableReason::InvalidFormat.answer(None, format!("the subdomain {why}"));
        let no_pool =
            |why| UnavailableReason::UnsupportedPool.answer(None, format!("poolDomain: {why}"));
        let subdomain = query.subdomain.unwrap_or_default();
        let subdomain: Subdomain = subdomain.parse().map_err(invalid)?;
        let named = query.pool_domain.map(Fqdn::try_from).transpose();
        let pool = (self.pools.pick(named.map_err(no_pool)?.as_ref())).map_err(no_pool)?;
        let fqdn = subdomain.under(pool).map_err(invalid)?;
        let allowed = self.pools.name(&subdomain, pool);
        allowed.map_err(|why| UnavailableReason::Reserved.answer(Some(fqdn), why))
    }
}
