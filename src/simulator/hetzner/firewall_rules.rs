//! A firewall's rules and their limits.

use std::{net::IpAddr, ops::RangeInclusive};

use ipnet::IpNet;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Error, Result, error::require};

const MAX_RULES: usize = 50;
const MAX_EFFECTIVE_RULES: usize = 500;
const MAX_RANGES: usize = 100;

#[derive(Serialize, Deserialize)]
pub struct Rule {
    direction: Direction,
    protocol: Protocol,
    /// A reply has `null` for a rule without a port, but a request must leave the field out.
    #[serde(default, deserialize_with = "not_null")]
    port: Option<String>,
    #[serde(default)]
    source_ips: Vec<IpNet>,
    #[serde(default)]
    destination_ips: Vec<IpNet>,
    description: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Direction {
    In,
    Out,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Protocol {
    Tcp,
    Udp,
    Icmp,
    Esp,
    Gre,
}

fn not_null<'de, D: Deserializer<'de>>(field: D) -> std::result::Result<Option<String>, D::Error> {
    String::deserialize(field).map(Some)
}

pub fn check(rules: &[Rule]) -> Result<()> {
    require(rules.len() <= MAX_RULES, "rules", "at most 50 rules")?;
    let mut effective = 0;
    for (index, rule) in rules.iter().enumerate() {
        let field = format!("rules[{index}]");
        let (ranges, unused) = match rule.direction {
            Direction::In => (&rule.source_ips, &rule.destination_ips),
            Direction::Out => (&rule.destination_ips, &rule.source_ips),
        };
        let counted = (1..=MAX_RANGES).contains(&ranges.len()) && unused.is_empty();
        require(counted, &field, "needs 1 to 100 ranges on the far side")?;
        let exact = ranges.iter().all(|range| *range == range.trunc());
        require(exact, &field, "a range has host bits set")?;
        let port_fits = match rule.protocol {
            Protocol::Tcp | Protocol::Udp => rule.ports().is_some(),
            _ => rule.port.is_none(),
        };
        require(
            port_fits,
            &field,
            "tcp and udp need a port, and others take none",
        )?;
        let description = rule.description.as_deref().unwrap_or_default();
        require(
            description.chars().count() <= 255,
            &field,
            "description is too long",
        )?;
        effective += ranges.len();
    }
    if effective > MAX_EFFECTIVE_RULES {
        return Err(Error::limit("firewall_effective_rules_limit"));
    }
    Ok(())
}

impl Rule {
    pub fn admits_tcp(&self, port: u16, source: IpAddr) -> bool {
        matches!(self.protocol, Protocol::Tcp)
            && self.ports().is_some_and(|ports| ports.contains(&port))
            && self.source_ips.iter().any(|range| range.contains(&source))
    }

    fn ports(&self) -> Option<RangeInclusive<u16>> {
        let text = self.port.as_deref()?;
        let (low, high) = text.split_once('-').unwrap_or((text, text));
        match (low.parse(), high.parse()) {
            (Ok(low @ 1..), Ok(high)) if low <= high => Some(low..=high),
            _ => (text == "any").then_some(1..=u16::MAX),
        }
    }
}
