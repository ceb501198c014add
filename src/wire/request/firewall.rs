//! Who may reach the machines: `sshAllowedCidrs`, `apiAllowedCidrs` and `firewallRules`.

use std::net::IpAddr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Net};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::input::ValidationErrors;
use crate::model::{API_PORT, ApiAccess, FirewallRule, Protocol, Spec};

/// What one Hetzner firewall rule holds.
const MAX_RANGES: usize = 100;
/// A firewall holds 50 rules with 500 sources in all, and Landfall's own take the rest.
const MAX_RULES: usize = 32;
const MAX_RULE_SOURCES: usize = 200;
/// The bits in front of the IPv4 address in `::ffff:192.0.2.1`.
const MAPPED_PREFIX: u8 = 96;

/// An inbound rule for every server on Hetzner.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct FirewallRuleRequest {
    /// Default: `tcp`.
    protocol: Option<Protocol>,
    /// Required for `tcp` and `udp`.
    port: Option<Port>,
    /// Addresses or ranges.
    #[schema(value_type = Vec<String>, required)]
    sources: Option<Vec<String>>,
}

/// A port, or a range such as `30000-32767`.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(untagged, expecting = "must be a port, or a range such as 30000-32767")]
enum Port {
    Number(u32),
    Text(String),
}

/// The fields as a create or a patch has them. One that is not set stays as it is.
pub(super) struct Settings<'a> {
    pub ssh: Option<&'a [String]>,
    pub api: Option<&'a [String]>,
    pub rules: Option<&'a [FirewallRuleRequest]>,
}

/// What those fields come to in a spec.
#[derive(Default)]
pub(super) struct Firewall {
    pub ssh: Vec<IpNet>,
    pub api: Option<ApiAccess>,
    pub rules: Vec<FirewallRule>,
}

impl Settings<'_> {
    /// `has_firewall` says whether any region has one, or is about to.
    pub fn apply_to(
        &self,
        firewall: &mut Firewall,
        has_firewall: bool,
        errors: &mut ValidationErrors,
    ) {
        if let Some(given) = self.ssh {
            firewall.ssh = allow_list("sshAllowedCidrs", "SSH", given, has_firewall, errors);
        }
        if let Some(given) = self.api {
            let is_everyone = |text: &String| parse(text) == Ok(Ipv4Net::default().into());
            firewall.api = (!given.iter().any(is_everyone)).then(|| ApiAccess {
                tenant: allow_list("apiAllowedCidrs", "the API", given, has_firewall, errors),
                landfall: firewall
                    .api
                    .take()
                    .map(|it| it.landfall)
                    .unwrap_or_default(),
            });
        }
        if let Some(given) = self.rules {
            firewall.rules = rules(given, errors);
            if !has_firewall && !given.is_empty() {
                errors.warn(no_effect("firewallRules"));
            }
        }
        let opens_api = |rule: &FirewallRule| {
            rule.protocol == Protocol::Tcp && rule.ports.iter().any(|it| it.contains(&API_PORT))
        };
        if firewall.api.is_some() && firewall.rules.iter().any(opens_api) {
            let why = format!(
                "must leave out port {API_PORT}, about which apiAllowedCidrs alone decides"
            );
            errors.add("/firewallRules", why);
        }
    }
}

/// Lets Landfall itself through to an API that is closed, from the operator's `sources`.
pub fn admit_landfall(spec: &mut Spec, sources: &[IpNet], errors: &mut ValidationErrors) {
    let has_firewall = spec.any_provider(|provider| provider.has_firewall);
    let Some(access) = &mut spec.api_access else {
        return;
    };
    access.admit_landfall(sources);
    if has_firewall && access.landfall.is_empty() {
        let why = "would lock Landfall out, which does not know the addresses that it calls from; \
                   its operator must set LANDFALL_SOURCE_CIDRS";
        errors.add("/apiAllowedCidrs", why);
    }
}

fn rules(given: &[FirewallRuleRequest], errors: &mut ValidationErrors) -> Vec<FirewallRule> {
    errors.at_most("/firewallRules", given.len(), MAX_RULES);
    let mut rules = Vec::new();
    for (index, rule) in given.iter().enumerate().take(MAX_RULES) {
        let (protocol, base) = (
            rule.protocol.unwrap_or(Protocol::Tcp),
            format!("/firewallRules/{index}"),
        );
        let ports = match (
            &rule.port,
            matches!(protocol, Protocol::Tcp | Protocol::Udp),
        ) {
            (Some(port), true) => port.range().map(Some),
            (None, true) => Err("is required"),
            (Some(_), false) => Err("is only for tcp and udp"),
            (None, false) => Ok(None),
        };
        let ports = errors.check(&format!("{base}/port"), ports).flatten();
        let (listed, at) = (
            rule.sources.as_deref().unwrap_or_default(),
            format!("{base}/sources"),
        );
        if listed.is_empty() {
            errors.add(
                &at,
                "must list who may connect; for everyone, 0.0.0.0/0 and ::/0",
            );
        }
        let sources = distinct(ranges(&at, listed, errors));
        rules.push(FirewallRule {
            protocol,
            ports,
            sources,
        });
    }
    if rules.iter().map(|rule| rule.sources.len()).sum::<usize>() > MAX_RULE_SOURCES {
        errors.add(
            "/firewallRules",
            format!("must have at most {MAX_RULE_SOURCES} sources in all"),
        );
    }
    rules
}

impl Port {
    fn range(&self) -> Result<RangeInclusive<u16>, &'static str> {
        let text = match self {
            Self::Number(number) => &number.to_string(),
            Self::Text(text) => text,
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        match (first.trim().parse::<u16>(), last.trim().parse()) {
            (Ok(first), Ok(last)) if (1..=last).contains(&first) => Ok(first..=last),
            _ => Err("must be a port from 1 to 65535, or a range such as 30000-32767"),
        }
    }
}

/// `service` is what the list opens, in words.
fn allow_list(
    field: &str,
    service: &str,
    given: &[String],
    has_firewall: bool,
    errors: &mut ValidationErrors,
) -> Vec<IpNet> {
    let typed = ranges(&format!("/{field}"), given, errors);
    for range in typed.iter().filter(|_| has_firewall) {
        if let Some(surprise) = surprise(*range, service) {
            errors.warn(format!("{range} in {field} {surprise}."));
        }
    }
    if !has_firewall && !typed.is_empty() {
        errors.warn(no_effect(field));
    }
    distinct(typed)
}

fn no_effect(field: &str) -> String {
    format!("{field} has no effect: only Hetzner regions have a firewall for it.")
}

/// A bare address means that one host.
fn ranges(pointer: &str, given: &[String], errors: &mut ValidationErrors) -> Vec<IpNet> {
    if given.len() > MAX_RANGES {
        errors.add(pointer, format!("must list at most {MAX_RANGES} ranges"));
        return Vec::new();
    }
    let check =
        |(index, text): (usize, &String)| errors.check(&format!("{pointer}/{index}"), parse(text));
    given.iter().enumerate().filter_map(check).collect()
}

/// Host bits are dropped, as firewalls demand.
fn distinct(typed: Vec<IpNet>) -> Vec<IpNet> {
    let mut ranges = Vec::new();
    for range in typed.iter().map(IpNet::trunc) {
        if !ranges.contains(&range) {
            ranges.push(range);
        }
    }
    ranges
}

fn parse(text: &str) -> Result<IpNet, &'static str> {
    let range = (text.parse::<IpNet>()).or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    let range = range.map_err(|_| match text.contains([',', ';', ' ']) {
        true => "must be one address or range, without spaces; give each its own entry in the list",
        false => "must be an address or a range such as 203.0.113.0/24",
    })?;
    // Servers log IPv4 clients in the mapped form, but no packet comes from such an address.
    let mapped_bits = range.prefix_len().checked_sub(MAPPED_PREFIX);
    Ok(match (range.addr().to_canonical(), mapped_bits) {
        (IpAddr::V4(address), Some(bits)) => Ipv4Net::new_assert(address, bits).into(),
        _ => range,
    })
}

/// What a range does that its author may not expect.
fn surprise(typed: IpNet, service: &str) -> Option<String> {
    let is_private = |address| match address {
        IpAddr::V4(address) => address.is_private() || address.is_loopback(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_loopback(),
    };
    let (address, range) = (typed.addr(), typed.trunc());
    if typed.prefix_len() == 0 {
        let mut warning = format!("opens {service} to the whole internet, as {range}");
        if typed != range {
            warning += &format!("; for that one address, write {}", IpNet::from(address));
        }
        Some(warning)
    } else if typed != range {
        Some(format!("opens {service} to all of {range}"))
    } else if typed.prefix_len() == 1 {
        Some(format!("opens {service} to half of the internet"))
    } else if address.is_unspecified() || (is_private(address) && is_private(range.broadcast())) {
        Some("lets nobody in: the firewall sees only the public address of a client".into())
    } else {
        None
    }
}
