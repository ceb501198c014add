//! The egress policy for addresses that tenants supply: public ones, and what the operator allows.
//!
//! A name is resolved once and the caller dials the addresses that were checked, so DNS
//! rebinding gains nothing.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use futures_util::Stream;
use ipnet::{IpNet, Ipv4Net, Ipv6Net};
use url::Url;

use super::replies::{ReplyError, ReplyReader};
use crate::model::TenantId;

const LOOKUP_TIMEOUT: Duration = Duration::from_secs(10);

const fn v4(a: u8, b: u8, c: u8, prefix: u8) -> IpNet {
    IpNet::V4(Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), prefix))
}

const fn v6(a: u16, b: u16, prefix: u8) -> IpNet {
    IpNet::V6(Ipv6Net::new_assert(
        Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0),
        prefix,
    ))
}

/// This list follows IANA's registries of special-purpose addresses. The first match names the kind.
const NOT_PUBLIC: &[(IpNet, &str)] = &[
    (v4(0, 0, 0, 8), "an unspecified"),
    (v4(10, 0, 0, 8), "a private"),
    (v4(100, 64, 0, 10), "a carrier-grade NAT"),
    (v4(127, 0, 0, 8), "a loopback"),
    (v4(169, 254, 0, 16), "a link-local"),
    (v4(172, 16, 0, 12), "a private"),
    (v4(192, 0, 0, 24), "a reserved"),
    (v4(192, 0, 2, 24), "a documentation"),
    (v4(192, 88, 99, 24), "a reserved"),
    (v4(192, 168, 0, 16), "a private"),
    (v4(198, 18, 0, 15), "a reserved"),
    (v4(198, 51, 100, 24), "a documentation"),
    (v4(203, 0, 113, 24), "a documentation"),
    (v4(224, 0, 0, 4), "a multicast"),
    (v4(240, 0, 0, 4), "a reserved"),
    (v6(0, 0, 128), "an unspecified"),
    (v6(0, 0, 127), "a loopback"),
    (v6(0x2001, 0, 23), "a reserved"),
    (v6(0x2001, 0xdb8, 32), "a documentation"),
    (v6(0x3fff, 0, 20), "a documentation"),
    (v6(0xfc00, 0, 7), "a private"),
    (v6(0xfe80, 0, 10), "a link-local"),
    (v6(0xff00, 0, 8), "a multicast"),
    // All the rest that lies outside 2000::/3, the global unicast range.
    (v6(0, 0, 3), "a reserved"),
    (v6(0x4000, 0, 2), "a reserved"),
    (v6(0x8000, 0, 1), "a reserved"),
];

#[derive(Debug, thiserror::Error)]
pub enum Refused {
    #[error(
        "{address} is {kind} address, which Landfall dials only if its operator lists it in \
         LANDFALL_EGRESS_ALLOW"
    )]
    Address { address: IpAddr, kind: &'static str },
    /// This is the only refusal that is worth retrying.
    #[error("cannot resolve {host}: {reason}")]
    Unresolved { host: String, reason: String },
    #[error("the URL must start with https:// or http://")]
    NotHttp,
}

#[derive(Clone, Debug)]
pub struct Egress {
    allow: Arc<[IpNet]>,
    replies: Arc<ReplyReader>,
}

/// The way to one tenant's machines, whose replies count against that tenant's share of memory.
#[derive(Clone, Debug)]
pub struct TenantEgress {
    pub policy: Egress,
    tenant: TenantId,
}

impl TenantEgress {
    pub async fn read_reply<E: Into<anyhow::Error>>(
        &self,
        body: impl Stream<Item = Result<Bytes, E>>,
    ) -> Result<Vec<u8>, ReplyError> {
        self.policy.replies.read(self.tenant, body).await
    }
}

impl Egress {
    pub fn new(allow: Vec<IpNet>) -> Self {
        Self {
            allow: allow.into(),
            replies: Arc::new(ReplyReader::new()),
        }
    }

    pub fn for_tenant(&self, tenant: TenantId) -> TenantEgress {
        TenantEgress {
            policy: self.clone(),
            tenant,
        }
    }

    pub fn check(&self, address: IpAddr) -> Result<(), Refused> {
        let destination = destination(address);
        if self.allow.iter().any(|net| net.contains(&destination)) {
            return Ok(());
        }
        match NOT_PUBLIC
            .iter()
            .find(|(net, _)| net.contains(&destination))
        {
            Some(&(_, kind)) => Err(Refused::Address { address, kind }),
            None => Ok(()),
        }
    }

    /// The addresses of `host` that may be dialled: at least one. `host` is a name or an address,
    /// with or without a URL's brackets.
    pub async fn resolve(&self, host: &str, port: u16) -> Result<Vec<SocketAddr>, Refused> {
        let unresolved = |reason: String| Refused::Unresolved {
            host: host.to_owned(),
            reason,
        };
        let lookup = tokio::net::lookup_host((host.trim_matches(['[', ']']), port));
        let found: Vec<_> = tokio::time::timeout(LOOKUP_TIMEOUT, lookup)
            .await
            .map_err(|_| unresolved("no answer in time".into()))?
            .map_err(|error| unresolved(error.to_string()))?
            .collect();

        let mut allowed = found.clone();
        allowed.retain(|address| self.check(address.ip()).is_ok());
        if allowed.is_empty() {
            let first = found
                .first()
                .ok_or_else(|| unresolved("no address".into()))?;
            self.check(first.ip())?;
        }
        Ok(allowed)
    }

    /// Returns a client builder for `url`'s host only. The client dials the addresses checked here,
    /// follows no redirect and uses no proxy.
    pub async fn client_for(&self, url: &Url) -> Result<reqwest::ClientBuilder, Refused> {
        let ("http" | "https", Some(host), Some(port)) =
            (url.scheme(), url.host_str(), url.port_or_known_default())
        else {
            return Err(Refused::NotHttp);
        };
        let addresses = self.resolve(host, port).await?;
        Ok(reqwest::Client::builder()
            .resolve_to_addrs(host, &addresses)
            .redirect(reqwest::redirect::Policy::none())
            .no_proxy())
    }
}

/// Returns the real destination: mapped, NAT64 and 6to4 addresses lead to the embedded IPv4 address.
fn destination(address: IpAddr) -> IpAddr {
    let IpAddr::V6(v6) = address else {
        return address;
    };
    match v6.segments() {
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => Ipv4Addr::from(u32::from(high) << 16 | u32::from(low)).into(),
        _ => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn allowing(nets: &[&str]) -> Egress {
        Egress::new(nets.iter().map(|net| net.parse().unwrap()).collect())
    }

    fn passes(egress: &Egress, address: &str) -> bool {
        egress.check(address.parse().unwrap()).is_ok()
    }

    #[test]
    fn only_public_addresses_pass_by_default() {
        let refused = "0.0.0.0 0.1.2.3 10.255.255.255 100.64.0.0 100.127.255.255 127.8.8.8 \
            169.254.169.254 172.16.0.0 172.31.255.255 192.0.0.192 192.0.2.1 192.168.1.1 \
            198.19.0.1 224.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 ::ffff:127.0.0.1 \
            64:ff9b::a9fe:a9fe 64:ff9b:1::1 2002:c0a8:101:: 2001::1 2001:db8::1 fd00:ec2::254 \
            fe80::1 fec0::1 ff02::1 100::1 5f00::1";
        let public = "9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 \
            223.255.255.255 2a01:4f8::1 2001:200::1 ::ffff:11.0.0.1 64:ff9b::b00:1 2002:b00:1::";
        let egress = allowing(&[]);
        for address in refused.split(' ') {
            assert!(!passes(&egress, address), "{address}");
        }
        for address in public.split(' ') {
            assert!(passes(&egress, address), "{address}");
        }
    }

    #[test]
    fn an_allowed_range_opens_that_range_alone() {
        let egress = allowing(&["10.1.0.0/16"]);
        assert!(passes(&egress, "10.1.2.3"));
        assert!(passes(&egress, "::ffff:10.1.2.3"));
        assert!(!passes(&egress, "10.2.0.1"));
        assert!(!passes(&allowing(&["::/0"]), "::ffff:127.0.0.1"));
    }

    #[tokio::test]
    async fn a_name_gives_only_its_allowed_addresses() {
        let found = allowing(&["127.0.0.1/32"]).resolve("localhost", 8006).await;
        let found = found.unwrap();
        assert!(found.iter().all(|at| at.to_string() == "127.0.0.1:8006"));
        assert!(!found.is_empty());
    }

    #[tokio::test]
    async fn loopback_is_refused_however_a_url_spells_it() {
        for host in ["localhost", "127.1", "2130706433", "0x7f.0.0.1", "[::1]"] {
            let url = format!("https://{host}/").parse().unwrap();
            let refusal = allowing(&[]).client_for(&url).await.unwrap_err();
            assert!(refusal.to_string().contains("a loopback address"), "{host}");
        }
    }

    #[tokio::test]
    async fn other_schemes_are_refused() {
        let url = "ftp://127.0.0.1/".parse().unwrap();
        let refusal = allowing(&["127.0.0.0/8"]).client_for(&url).await;
        assert!(matches!(refusal, Err(Refused::NotHttp)));
    }
}
