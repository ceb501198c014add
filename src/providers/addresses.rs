//! The addresses that a request gives to a region on the tenant's own network.

use std::collections::HashSet;
use std::net::Ipv4Addr;

use crate::input::ValidationErrors;
use crate::model::ClusterRanges;

pub struct Addresses {
    ranges: ClusterRanges,
    nodes: HashSet<Ipv4Addr>,
}

impl Addresses {
    pub fn new(ranges: ClusterRanges) -> Self {
        Self {
            ranges,
            nodes: HashSet::new(),
        }
    }

    /// Gives `address` to one node of a cluster that Landfall builds.
    pub fn claim(&mut self, address: Ipv4Addr) -> Result<(), String> {
        self.outside_the_cluster(address)?;
        self.claim_as_it_is(address)
    }

    /// Claims `address` for a machine whose network Landfall does not manage.
    pub fn claim_as_it_is(&mut self, address: Ipv4Addr) -> Result<(), String> {
        usable(address)?;
        match self.nodes.insert(address) {
            true => Ok(()),
            false => Err(format!("{address} is given to another node too")),
        }
    }

    /// Checks `apiAddress` and `ingressAddress`, once every node has claimed its own.
    pub fn check_api_and_ingress(
        &self,
        base: &str,
        shared_api: bool,
        api: Option<Ipv4Addr>,
        ingress: Option<Ipv4Addr>,
        errors: &mut ValidationErrors,
    ) {
        let api = match api {
            None if shared_api => Err("is required with several control planes, which share it: \
                                       give a free address of their network"
                .into()),
            Some(api) if shared_api && self.nodes.contains(&api) => {
                Err("is a node's address; the control planes need a free one to share".into())
            }
            Some(api) if shared_api => usable(api).and(self.outside_the_cluster(api)),
            api => api.map_or(Ok(()), usable),
        };
        errors.check(&format!("{base}/apiAddress"), api);
        errors.check(
            &format!("{base}/ingressAddress"),
            ingress.map_or(Ok(()), usable),
        );
    }

    fn outside_the_cluster(&self, address: Ipv4Addr) -> Result<(), String> {
        let mut ranges = self.ranges.named().into_iter();
        match ranges.find(|(range, ..)| range.contains(&address)) {
            Some((range, kind, field)) => Err(format!(
                "lies in {range}, this region's {kind} range; a new region can have another in {field}"
            )),
            None => Ok(()),
        }
    }
}

fn usable(address: Ipv4Addr) -> Result<(), String> {
    match address.is_unspecified() || address.is_multicast() || address.is_broadcast() {
        true => Err("must be the address of one machine".into()),
        false => Ok(()),
    }
}
