//! Works out a request's domain from its mode, subdomain, pool and FQDN.

use super::CreateRequest;
use crate::domain::input::Faults;
use crate::domain::{DomainMode, Fqdn, Pools, Subdomain};

const SUBDOMAIN: &str = "/sovereignSubdomain";
const POOL: &str = "/sovereignPoolDomain";
const FQDN: &str = "/sovereignFQDN";

pub struct DomainName {
    pub fqdn: Fqdn,
    /// Not set for a domain of the tenant's own.
    pub pooled: Option<(Subdomain, Fqdn)>,
}

impl CreateRequest {
    pub(super) fn domain_name(&self, pools: &Pools, faults: &mut Faults) -> Option<DomainName> {
        let has_subdomain = self.sovereign_subdomain.is_some() || faults.touches(SUBDOMAIN);
        let has_fqdn = self.sovereign_fqdn.is_some() || faults.touches(FQDN);
        match self.sovereign_domain_mode {
            Some(DomainMode::Pool) => self.pool_name(pools, faults),
            Some(DomainMode::Byo) => self.own_name(pools, faults),
            None if has_subdomain => self.pool_name(pools, faults),
            None if has_fqdn => self.own_name(pools, faults),
            None => {
                faults.add(
                    SUBDOMAIN,
                    "is required, or sovereignFQDN for a domain of your own",
                );
                None
            }
        }
    }

    fn pool_name(&self, pools: &Pools, faults: &mut Faults) -> Option<DomainName> {
        let subdomain = faults.require(SUBDOMAIN, self.sovereign_subdomain.clone());
        let pool = faults.check(POOL, pools.pick(self.sovereign_pool_domain.as_ref()));
        let (subdomain, pool) = subdomain.zip(pool)?;
        let fqdn = faults.check(SUBDOMAIN, pools.name(&subdomain, pool))?;
        if self
            .sovereign_fqdn
            .as_ref()
            .is_some_and(|given| *given != fqdn)
        {
            faults.add(
                FQDN,
                format!("must be {fqdn}, as the subdomain and pool say, or be left out"),
            );
        }
        let pooled = Some((subdomain, pool.clone()));
        Some(DomainName { fqdn, pooled })
    }

    // A wizard may leave its pool fields filled in after its user has switched to an own domain.
    fn own_name(&self, pools: &Pools, faults: &mut Faults) -> Option<DomainName> {
        if self.reservation_id.is_some() {
            faults.add("/reservationId", "is only for a name from a pool");
        }
        let fqdn = faults.require(FQDN, self.sovereign_fqdn.clone())?;
        if let Some(pool) = pools.holding(&fqdn) {
            faults.add(
                FQDN,
                format!("is under the pool {pool}; ask for it with sovereignSubdomain"),
            );
        }
        Some(DomainName { fqdn, pooled: None })
    }
}
