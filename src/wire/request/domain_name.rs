//! Works out a request's domain from its mode, subdomain, pool and FQDN.

use serde_json::Value;

use super::CreateRequest;
use crate::input;
use crate::input::ValidationErrors;
use crate::model::{DomainMode, Fqdn, PoolDomains, Subdomain};

const SUBDOMAIN: &str = "/sovereignSubdomain";
const POOL: &str = "/sovereignPoolDomain";
const FQDN: &str = "/sovereignFQDN";

pub struct DomainName {
    pub fqdn: Fqdn,
    /// Not set for a domain of the tenant's own.
    pub pooled: Option<(Subdomain, Fqdn)>,
}

impl CreateRequest {
    /// Nothing, if the body names no valid domain.
    pub fn domain_of(body: Value, pools: &PoolDomains) -> Option<Fqdn> {
        let (request, mut errors) = input::read::<Self>(body).ok()?;
        Some(request.domain_name(pools, &mut errors)?.fqdn)
    }

    pub(super) fn domain_name(
        &self,
        pools: &PoolDomains,
        errors: &mut ValidationErrors,
    ) -> Option<DomainName> {
        let has_subdomain = self.sovereign_subdomain.is_some() || errors.touches(SUBDOMAIN);
        let has_fqdn = self.sovereign_fqdn.is_some() || errors.touches(FQDN);
        match self.sovereign_domain_mode {
            Some(DomainMode::Pool) => self.pool_name(pools, errors),
            Some(DomainMode::Byo) => self.own_name(pools, errors),
            None if has_subdomain => self.pool_name(pools, errors),
            None if has_fqdn => self.own_name(pools, errors),
            None => {
                errors.add(
                    SUBDOMAIN,
                    "is required, or sovereignFQDN for a domain of your own",
                );
                None
            }
        }
    }

    fn pool_name(&self, pools: &PoolDomains, errors: &mut ValidationErrors) -> Option<DomainName> {
        let subdomain = errors.require(SUBDOMAIN, self.sovereign_subdomain.clone());
        let pool = errors.check(POOL, pools.pick(self.sovereign_pool_domain.as_ref()));
        let (subdomain, pool) = subdomain.zip(pool)?;
        let fqdn = errors.check(SUBDOMAIN, pools.name(&subdomain, pool))?;
        if self
            .sovereign_fqdn
            .as_ref()
            .is_some_and(|given| *given != fqdn)
        {
            errors.add(
                FQDN,
                format!("must be {fqdn}, as the subdomain and pool say, or be left out"),
            );
        }
        let pooled = Some((subdomain, pool.clone()));
        Some(DomainName { fqdn, pooled })
    }

    // A wizard may leave its pool fields filled in after its user has switched to an own domain.
    fn own_name(&self, pools: &PoolDomains, errors: &mut ValidationErrors) -> Option<DomainName> {
        if self.reservation_id.is_some() {
            errors.add("/reservationId", "is only for a name from a pool");
        }
        let fqdn = errors.require(FQDN, self.sovereign_fqdn.clone())?;
        if let Some(pool) = pools.holding(&fqdn) {
            errors.add(
                FQDN,
                format!("is under the pool {pool}; ask for it with sovereignSubdomain"),
            );
        }
        Some(DomainName { fqdn, pooled: None })
    }
}
