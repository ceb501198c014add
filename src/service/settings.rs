//! The operator's settings for tenants and their callers.

use std::str::FromStr;

use anyhow::ensure;

use super::{Result, oidc};
use crate::model::{Fqdn, PoolDomains, Secret, Subdomain};
use crate::secrets::TokenHash;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "service")]
#[command(next_help_heading = "Tenants")]
pub struct Settings {
    /// The bearer token of /v1/admin, which is closed without one
    #[arg(long, env = "LANDFALL_ADMIN_TOKEN", hide_env_values = true)]
    pub admin_token: Option<Secret>,

    /// Domains under which tenants may take a subdomain, comma-separated
    #[arg(long, env = "LANDFALL_POOL_DOMAINS", value_delimiter = ',', value_parser = unless_blank::<Fqdn>)]
    pool_domains: Vec<Option<Fqdn>>,

    /// More subdomains that no tenant may take, comma-separated
    #[arg(long, env = "LANDFALL_RESERVED_SUBDOMAINS", value_delimiter = ',', value_parser = unless_blank::<Subdomain>)]
    reserved_subdomains: Vec<Option<Subdomain>>,

    /// How long a subdomain is held without a deployment
    #[arg(long, env = "LANDFALL_RESERVATION_SECONDS", default_value_t = 600, value_parser = clap::value_parser!(u32).range(1..))]
    pub reservation_seconds: u32,

    /// Requests a second that one tenant may send to one replica; 0 for no limit
    #[arg(long, env = "LANDFALL_RATE_LIMIT", default_value_t = 100)]
    pub rate_limit: u32,
    /// Log streams that one tenant may have open at one replica, within a quarter of its file limit
    #[arg(long, env = "LANDFALL_TENANT_STREAMS", default_value_t = 1000)]
    pub tenant_streams: usize,

    #[command(flatten)]
    pub oidc: oidc::Settings,
}

/// A trailing comma gives a blank item.
fn unless_blank<T: FromStr<Err = String>>(text: &str) -> Result<Option<T>, String> {
    let text = Some(text).filter(|text| !text.trim().is_empty());
    text.map(str::parse).transpose()
}

impl Settings {
    pub(super) fn pools(&self) -> PoolDomains {
        let mut domains: Vec<_> = self.pool_domains.iter().flatten().cloned().collect();
        domains.sort();
        domains.dedup();
        let reserved = self.reserved_subdomains.iter().flatten().cloned().collect();
        PoolDomains { domains, reserved }
    }

    pub(super) fn admin_token_hash(&self) -> anyhow::Result<Option<TokenHash>> {
        let given = self.admin_token.as_ref().map(|token| token.expose().trim());
        let Some(token) = given.filter(|text| !text.is_empty()).map(Secret::from) else {
            return Ok(None);
        };
        ensure!(
            token.is_token(),
            "LANDFALL_ADMIN_TOKEN must be at most 512 ASCII characters, with no spaces inside"
        );
        Ok(Some(TokenHash::of(&token)))
    }
}
