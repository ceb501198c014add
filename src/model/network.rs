//! A cluster's own address ranges, who may reach its machines, and where its API answers.

use std::net::Ipv4Addr;
use std::ops::RangeInclusive;

use ipnet::{IpNet, Ipv4Net};

use super::{Node, Region, states};

pub const API_PORT: u16 = 6443;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClusterRanges {
    pub pods: Ipv4Net,
    pub services: Ipv4Net,
}

impl ClusterRanges {
    /// Each index has its own, so that any two regions can be meshed.
    pub fn default_for(region_index: u8) -> Self {
        let range = |first| Ipv4Net::new_assert(Ipv4Addr::new(10, first + region_index, 0, 0), 16);
        Self {
            pods: range(42),
            services: range(96),
        }
    }

    /// Each range, with what it is for and the field of a request that moves it.
    pub fn named(self) -> [(Ipv4Net, &'static str, &'static str); 2] {
        [
            (self.pods, "pod", "podCidr"),
            (self.services, "service", "serviceCidr"),
        ]
    }
}

/// Who may reach the Kubernetes API from outside, where that is not everyone.
#[derive(Clone, Debug, PartialEq)]
pub struct ApiAccess {
    pub tenant: Vec<IpNet>,
    /// Where Landfall itself calls from, as its operator last said.
    pub landfall: Vec<IpNet>,
}

impl ApiAccess {
    /// An operator who names no sources any more leaves those that were recorded.
    pub fn admit_landfall(&mut self, sources: &[IpNet]) {
        if !sources.is_empty() {
            self.landfall = sources.into();
        }
    }
}

states!(
    /// What a firewall rule lets through.
    Protocol {
        Tcp,
        Udp,
        Icmp,
        Esp,
        Gre,
    }
);

/// One of the tenant's own inbound rules.
#[derive(Clone, Debug, PartialEq)]
pub struct FirewallRule {
    pub protocol: Protocol,
    /// Set for TCP and UDP.
    pub ports: Option<RangeInclusive<u16>>,
    pub sources: Vec<IpNet>,
}

impl FirewallRule {
    /// Such as `5432` or `30000-32767`.
    pub fn port(&self) -> Option<String> {
        let (first, last) = self.ports.clone()?.into_inner();
        Some(match first == last {
            true => first.to_string(),
            false => format!("{first}-{last}"),
        })
    }
}

pub fn api_url(address: Ipv4Addr) -> String {
    format!("https://{address}:{API_PORT}")
}

/// Where its API can be reached.
impl Region {
    /// The first of [`Self::api_endpoints`].
    pub fn api_url(&self) -> Option<String> {
        self.api_urls().into_iter().next()
    }

    pub fn api_urls(&self) -> Vec<String> {
        self.api_endpoints()
            .into_iter()
            .map(|(_, url)| url)
            .collect()
    }

    /// One URL for all control planes, or where the API is closed each control plane with its own,
    /// those first that are most likely to answer.
    pub fn api_endpoints(&self) -> Vec<(Option<&Node>, String)> {
        if !self.is_api_closed {
            let url = (self.adopted_server.clone()).or_else(|| self.addresses.api.map(api_url));
            return Vec::from_iter(url.map(|url| (None, url)));
        }
        let mut nodes: Vec<_> = self.control_planes().filter(|it| it.serves()).collect();
        nodes.sort_by_key(|node| (!node.is_ready(), !node.is_desired()));
        (nodes.into_iter())
            .filter_map(|node| Some((Some(node), api_url(node.public_ip?))))
            .collect()
    }

    /// The address that kube-vip keeps on a control plane that is up, if the region has several.
    pub fn shared_address(&self) -> Option<Ipv4Addr> {
        let runs_kube_vip = !self.capabilities().has_load_balancer
            && !self.is_adopted()
            && self.wanted_control_planes() > 1;
        (self.addresses.private_api.or(self.addresses.api)).filter(|_| runs_kube_vip)
    }

    /// For a region that grows from one control plane to several. Only the new ones run kube-vip, so
    /// the API stays where it is until [one of them is up](Self::move_api_when_shared).
    pub fn begin_sharing_api(&mut self, address: Ipv4Addr) -> String {
        self.addresses.private_api = Some(address);
        format!(
            "The API of {} moves to {address}. Download its kubeconfig again afterwards.",
            self.key
        )
    }

    pub fn move_api_when_shared(&mut self) {
        if self.control_planes().filter(|node| node.is_ready()).count() > 1 {
            self.addresses.api = self.addresses.private_api.or(self.addresses.api);
        }
    }
}
