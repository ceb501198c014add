//! The operator's pool domains, and the rules for a name under one.

use super::{Fqdn, Subdomain};

const RESERVED: [&str; 23] = [
    "admin", "api", "app", "catalyst", "console", "docs", "flux", "gitea", "harbor", "imap", "k8s",
    "keycloak", "mail", "ns1", "ns2", "ns3", "openbao", "smtp", "status", "system", "vault", "vpn",
    "www",
];

#[derive(Clone, Debug, Default)]
pub struct PoolDomains {
    pub domains: Vec<Fqdn>,
    /// The operator's additions to the reserved subdomains.
    pub reserved: Vec<Subdomain>,
}

impl PoolDomains {
    /// The pool that a request names, or the only one.
    pub fn pick(&self, named: Option<&Fqdn>) -> Result<&Fqdn, String> {
        let found = match (named, self.domains.as_slice()) {
            (_, []) => {
                return Err("this service has no pool domain; use a domain of your own".into());
            }
            (None, [only]) => Some(only),
            (None, _) => None,
            (Some(named), all) => all.iter().find(|pool| *pool == named),
        };
        found.ok_or_else(|| {
            let all: Vec<&str> = self.domains.iter().map(|pool| &**pool).collect();
            format!("must be one of the pool domains: {}", all.join(", "))
        })
    }

    /// Whether nobody may have `subdomain` under `pool`. A name that holds another pool is
    /// reserved too: its wildcard would answer for that pool's tenants.
    fn is_reserved(&self, subdomain: &Subdomain, pool: &Fqdn) -> bool {
        let holds_a_pool = |name: Fqdn| self.domains.iter().any(|other| other.is_within(&name));
        RESERVED.contains(&&**subdomain)
            || self.reserved.contains(subdomain)
            || subdomain.under(pool).is_ok_and(holds_a_pool)
    }

    /// The whole name, if a tenant may have it.
    pub fn name(&self, subdomain: &Subdomain, pool: &Fqdn) -> Result<Fqdn, String> {
        if self.is_reserved(subdomain, pool) {
            return Err(format!("`{subdomain}` is reserved; pick another name"));
        }
        subdomain.under(pool)
    }

    pub fn holding(&self, name: &Fqdn) -> Option<&Fqdn> {
        self.domains.iter().find(|pool| name.is_within(pool))
    }
}
