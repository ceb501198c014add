//! The form of a region's `podCidr` and `serviceCidr`. The planner checks what they overlap.

use std::ops::RangeInclusive;

use ipnet::Ipv4Net;

/// Each node takes a /24, and Kubernetes hands out at most 65,536 of them.
pub fn check_pod_range(text: &str) -> Result<Ipv4Net, String> {
    check(text, 8..=22)
}

/// Kubernetes takes no larger range than a /12.
pub fn check_service_range(text: &str) -> Result<Ipv4Net, String> {
    check(text, 12..=24)
}

fn check(text: &str, lengths: RangeInclusive<u8>) -> Result<Ipv4Net, String> {
    let range: Ipv4Net =
        (text.parse()).map_err(|_| "must be one IPv4 range, such as 10.200.0.0/16")?;
    let is_for_private_use = [
        "10.0.0.0/8",
        "172.16.0.0/12",
        "192.168.0.0/16",
        "100.64.0.0/10",
        "198.18.0.0/15",
    ]
    .iter()
    .any(|private| private.parse().is_ok_and(|it: Ipv4Net| it.contains(&range)));
    if range != range.trunc() {
        Err(format!(
            "has host bits; the range that holds it is {}",
            range.trunc()
        ))
    } else if !lengths.contains(&range.prefix_len()) {
        Err(format!(
            "must be from a /{} to a /{}",
            lengths.start(),
            lengths.end()
        ))
    } else if !is_for_private_use {
        Err("must be a private range, or pods could not reach its real holders".into())
    } else {
        Ok(range)
    }
}
