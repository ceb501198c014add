//! Where the outside services are.

use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow, ensure};
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use url::Url;

use super::Backends;
use crate::integrations::dns;
use crate::integrations::egress::Egress;
use crate::integrations::object_storage::ObjectStorage;
use crate::model::{Pace, http_url, is_loopback};
use crate::platform_file::Platform;
use crate::providers;
use crate::providers::{Environment, ProviderClients};
use crate::store::{Signals, Store};

/// They take up room in every firewall that closes an API.
const MAX_SOURCES: usize = 50;

#[derive(Clone, Debug, clap::Args)]
#[group(id = "backend-settings")]
#[command(next_help_heading = "Providers and nodes")]
pub struct Settings {
    /// The URL at which nodes reach this service [default: the listening address, on loopback]
    #[arg(long, env = "LANDFALL_PUBLIC_URL", value_parser = http_url)]
    public_url: Option<Url>,

    /// Accept a public URL without HTTPS, although nodes then send cluster credentials in the clear
    #[arg(long, env = "LANDFALL_INSECURE_PUBLIC_URL", value_parser = BoolishValueParser::new())]
    insecure_public_url: bool,

    #[command(flatten)]
    providers: providers::Settings,

    /// The object storage; `{region}` stands for a bucket's region
    #[arg(long, env = "LANDFALL_S3_URL", value_parser = url_template)]
    #[arg(default_value = "https://{region}.your-objectstorage.com")]
    s3_url: String,

    /// A TOML file that says what every cluster gets
    #[arg(long, env = "LANDFALL_PLATFORM_FILE")]
    platform_file: Option<PathBuf>,

    /// Private or loopback ranges that tenants may have Landfall dial, comma-separated
    #[arg(long, env = "LANDFALL_EGRESS_ALLOW", value_delimiter = ',', value_parser = range)]
    egress_allow: Vec<IpNet>,

    /// The public addresses or ranges that this service calls from, comma-separated; a tenant's
    /// apiAllowedCidrs needs them
    #[arg(long, env = "LANDFALL_SOURCE_CIDRS", value_delimiter = ',', value_parser = range)]
    source_cidrs: Vec<IpNet>,

    /// Divides polling and retry intervals; for a simulator, set it to the simulator's speed
    #[arg(long, env = "LANDFALL_PACE", default_value = "1")]
    pace: Pace,

    #[command(flatten)]
    dns: dns::Settings,
}

impl Settings {
    /// Makes no call to any of the services.
    pub fn connect(self, store: Store, listening: SocketAddr) -> anyhow::Result<Backends> {
        let egress = Egress::new(self.egress_allow.clone());
        let mut platform = self.platform()?;
        platform.source_cidrs = self.source_cidrs()?;
        Ok(Backends {
            providers: ProviderClients::connect(&Environment {
                settings: self.providers.clone(),
                budget: Arc::new(store.clone()),
                egress: egress.clone(),
                pace: self.pace,
            })?,
            store,
            signals: Signals::default(),
            dns: self.dns.connect(self.pace)?,
            storage: ObjectStorage::new(&self.s3_url),
            platform,
            public_url: self.public_url(listening)?,
            egress,
            pace: self.pace,
        })
    }

    fn platform(&self) -> anyhow::Result<Platform> {
        let Some(path) = &self.platform_file else {
            return Ok(Platform::default());
        };
        let text = std::fs::read_to_string(path).map_err(anyhow::Error::from);
        let platform = text.and_then(|text| Platform::parse(&text).map_err(|why| anyhow!(why)));
        platform.with_context(|| format!("cannot use the platform file {}", path.display()))
    }

    fn source_cidrs(&self) -> anyhow::Result<Vec<IpNet>> {
        let ranges = IpNet::aggregate(&self.source_cidrs);
        ensure!(
            ranges.len() <= MAX_SOURCES,
            "LANDFALL_SOURCE_CIDRS must list at most {MAX_SOURCES} ranges"
        );
        ensure!(
            ranges.is_empty() || ranges.iter().any(|range| range.addr().is_ipv4()),
            "LANDFALL_SOURCE_CIDRS needs an IPv4 address, since clusters are called over IPv4"
        );
        Ok(ranges)
    }

    fn public_url(&self, mut listening: SocketAddr) -> anyhow::Result<Url> {
        if listening.ip().is_unspecified() {
            listening.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        let url =
            (self.public_url.clone()).map_or_else(|| format!("http://{listening}").parse(), Ok)?;
        ensure!(
            url.scheme() == "https" || is_loopback(&url) || self.insecure_public_url,
            "nodes send cluster credentials to LANDFALL_PUBLIC_URL, so it must be HTTPS, not {url}; \
             on a network that you trust, set LANDFALL_INSECURE_PUBLIC_URL=true"
        );
        Ok(url)
    }
}

fn url_template(text: &str) -> Result<String, &'static str> {
    http_url(&text.replace("{region}", "region")).map(|_| text.to_owned())
}

fn range(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let range = text
        .parse()
        .or_else(|_| text.parse::<std::net::IpAddr>().map(IpNet::from));
    range.map_err(|_| "must be an address or a range such as 10.0.0.0/8")
}
