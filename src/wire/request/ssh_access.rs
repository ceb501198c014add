//! Who may log in to the machines: `sshPublicKey` and `sshAllowedCidrs`.

use std::net::IpAddr;

use ipnet::{IpNet, Ipv4Net};

use crate::input::ValidationErrors;
use crate::model::SshPublicKey;

/// What one Hetzner firewall rule holds.
const MAX_RANGES: usize = 100;
/// The bits in front of the IPv4 address in `::ffff:192.0.2.1`.
const MAPPED_PREFIX: u8 = 96;

pub(super) fn check_key(key: &SshPublicKey, errors: &mut ValidationErrors) {
    errors.check("/sshPublicKey", key.check_usable());
    if key.is_dsa() {
        errors.warn("sshPublicKey is a DSA key, with which OpenSSH lets nobody log in.".into());
    }
}

/// A bare address means that one host, and host bits in a range are dropped, as firewalls demand.
pub(super) fn ssh_ranges(
    given: &[String],
    has_firewall: bool,
    errors: &mut ValidationErrors,
) -> Vec<IpNet> {
    if given.len() > MAX_RANGES {
        errors.add(
            "/sshAllowedCidrs",
            format!("must list at most {MAX_RANGES} ranges"),
        );
        return Vec::new();
    }
    let mut ranges = Vec::new();
    for (index, text) in given.iter().enumerate() {
        let Some(typed) = errors.check(&format!("/sshAllowedCidrs/{index}"), parse(text)) else {
            continue;
        };
        if let Some(surprise) = surprise(typed).filter(|_| has_firewall) {
            errors.warn(format!("{typed} in sshAllowedCidrs {surprise}."));
        }
        if !ranges.contains(&typed.trunc()) {
            ranges.push(typed.trunc());
        }
    }
    if !has_firewall && !ranges.is_empty() {
        errors.warn(
            "sshAllowedCidrs has no effect: only Hetzner regions have a firewall for it.".into(),
        );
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
fn surprise(typed: IpNet) -> Option<String> {
    let is_private = |address| match address {
        IpAddr::V4(address) => address.is_private() || address.is_loopback(),
        IpAddr::V6(address) => address.is_unique_local() || address.is_loopback(),
    };
    let (address, range) = (typed.addr(), typed.trunc());
    if typed.prefix_len() == 0 {
        let mut warning = format!("opens SSH to the whole internet, as {range}");
        if typed != range {
            warning += &format!("; for that one address, write {}", IpNet::from(address));
        }
        Some(warning)
    } else if typed != range {
        Some(format!("opens SSH to all of {range}"))
    } else if typed.prefix_len() == 1 {
        Some("opens SSH to half of the internet".into())
    } else if address.is_unspecified() || (is_private(address) && is_private(range.broadcast())) {
        Some("lets nobody in: the firewall sees only the public address of a client".into())
    } else {
        None
    }
}
