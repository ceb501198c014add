//! The operator's choice of DNS back end.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, ensure};
use url::Url;

use super::dynadot::Dynadot;
use super::powerdns::{Failover, PowerDns};
use super::{Dns, Manual};
use crate::model::{Fqdn, Pace, Secret, http_url};

const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Backend {
    /// Records are only listed
    Manual,
    Powerdns,
    Dynadot,
}

#[derive(Clone, Debug, clap::Args)]
#[group(id = "dns-settings")]
#[command(next_help_heading = "DNS")]
pub struct Settings {
    /// Where the names of pool deployments are published
    #[arg(
        long,
        env = "LANDFALL_DNS",
        default_value = "manual",
        ignore_case = true
    )]
    dns: Backend,

    /// The root URL of PowerDNS's web server
    #[arg(long, env = "LANDFALL_POWERDNS_URL", value_parser = http_url)]
    powerdns_url: Option<Url>,

    /// PowerDNS's `api-key`
    #[arg(long, env = "LANDFALL_POWERDNS_API_KEY", hide_env_values = true)]
    powerdns_api_key: Option<Secret>,

    /// The public names of the PowerDNS servers, comma-separated; the first takes DNS updates
    #[arg(long, env = "LANDFALL_NAMESERVERS", value_delimiter = ',')]
    nameservers: Vec<Fqdn>,

    /// The TCP port at which PowerDNS checks a region's health
    #[arg(long, env = "LANDFALL_DNS_PROBE_PORT", default_value_t = 443)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    dns_probe_port: u16,

    /// Have PowerDNS also ask k3s's `/ping` through a region's load balancer, on port 6443
    #[arg(long, env = "LANDFALL_DNS_HTTP_PROBE", default_value_t = true)]
    #[arg(action = clap::ArgAction::Set, value_parser = clap::builder::BoolishValueParser::new())]
    dns_http_probe: bool,

    /// Answer active-active names with the closest region; PowerDNS needs its GeoIP back end
    #[arg(long, env = "LANDFALL_DNS_GEOIP")]
    #[arg(value_parser = clap::builder::BoolishValueParser::new())]
    dns_geoip: bool,

    /// The root URL of Dynadot's API
    #[arg(long, env = "LANDFALL_DYNADOT_URL", value_parser = http_url)]
    #[arg(default_value = "https://api.dynadot.com")]
    dynadot_url: Url,

    /// The key of the Dynadot account that holds the pool domains
    #[arg(long, env = "LANDFALL_DYNADOT_API_KEY", hide_env_values = true)]
    dynadot_api_key: Option<Secret>,
}

impl Settings {
    /// Makes no call, so that Landfall starts while its DNS service is down.
    pub fn connect(&self, pace: Pace) -> anyhow::Result<Arc<dyn Dns>> {
        Ok(match self.dns {
            Backend::Manual => Arc::new(Manual),
            Backend::Powerdns => Arc::new(self.powerdns()?),
            Backend::Dynadot => {
                let key = api_key(self.dynadot_api_key.as_ref(), "LANDFALL_DYNADOT_API_KEY")?;
                Arc::new(Dynadot::new(http()?, &self.dynadot_url, key, pace))
            }
        })
    }

    fn powerdns(&self) -> anyhow::Result<PowerDns> {
        let url = self.powerdns_url.as_ref();
        let url = url.context("LANDFALL_DNS=powerdns needs LANDFALL_POWERDNS_URL")?;
        let key = api_key(self.powerdns_api_key.as_ref(), "LANDFALL_POWERDNS_API_KEY")?;
        let (primary, others) = self
            .nameservers
            .split_first()
            .context("LANDFALL_DNS=powerdns needs LANDFALL_NAMESERVERS")?;
        let failover = Failover {
            port: self.dns_probe_port,
            http_probe: self.dns_http_probe,
            geoip: self.dns_geoip,
        };
        Ok(PowerDns::new(http()?, url, key, primary, others, failover))
    }
}

fn http() -> reqwest::Result<reqwest::Client> {
    reqwest::Client::builder()
        .timeout(TIMEOUT)
        .redirect(reqwest::redirect::Policy::none())
        .build()
}

fn api_key(key: Option<&Secret>, setting: &str) -> anyhow::Result<Secret> {
    let key = Secret::from(key.map_or("", |key| key.expose().trim()));
    ensure!(
        key.is_token(),
        "this LANDFALL_DNS needs {setting}, in printable ASCII without spaces"
    );
    Ok(key)
}
