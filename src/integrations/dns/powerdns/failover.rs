//! The Lua records that choose among a deployment's regions. No I/O.
//!
//! PowerDNS executes this text, so nothing but typed addresses and a number goes into it.

use std::net::Ipv4Addr;

use crate::model::Topology;

/// k3s answers this URL without credentials. PowerDNS dials the region's address whatever the host
/// name is, and k3s's certificate already includes `kubernetes`.
const PING_URL: &str = "https://kubernetes:6443/ping";

#[derive(Clone, Copy)]
pub struct Failover {
    pub port: u16,
    pub http_probe: bool,
    pub geoip: bool,
}

impl Failover {
    pub fn script(
        self,
        addresses: &[Ipv4Addr],
        load_balancers: &[Ipv4Addr],
        topology: Topology,
    ) -> String {
        if self.http_probe && !load_balancers.is_empty() {
            self.with_http_probe(addresses, load_balancers, topology)
        } else {
            self.with_tcp_probe(addresses, topology)
        }
    }

    fn with_tcp_probe(self, addresses: &[Ipv4Addr], topology: Topology) -> String {
        let list: Vec<_> = addresses.iter().map(|ip| format!("'{ip}'")).collect();
        let (list, port) = (list.join(","), self.port);
        // Healthy addresses keep their order. Until one is known to be healthy, all count.
        let (selector, pick) = match topology {
            Topology::ActiveActive if self.geoip => ("pickclosest", ""),
            Topology::ActiveActive => ("all", ""),
            Topology::ActiveHotstandby | Topology::SingleRegion => ("all", "[1]"),
        };
        let options = format!("selector='{selector}',backupSelector='{selector}'");
        format!("A \"ifportup({port},{{{list}}},{{{options}}}){pick}\"")
    }

    /// Prefers the regions that pass both probes, then those that accept connections, then all.
    fn with_http_probe(
        self,
        addresses: &[Ipv4Addr],
        load_balancers: &[Ipv4Addr],
        topology: Topology,
    ) -> String {
        let port = self.port;
        let answer = match topology {
            Topology::ActiveActive if self.geoip => "pickclosest(best)",
            Topology::ActiveActive => "best",
            Topology::ActiveHotstandby | Topology::SingleRegion => "best[1]",
        };
        // PowerDNS's probes return addresses even when none is up. So each address is given twice:
        // both come back if it is up, and only one if it is down.
        let mut lines = vec![
            ";local all,open,alive={},{},{}".to_owned(),
            "local options={selector='all',backupSelector='random',byteslimit='1000'}".to_owned(),
            "local function check(ip,ping) local twice={ip,ip} all[#all+1]=ip".to_owned(),
            format!("local answers=not ping or ifurlup('{PING_URL}',twice,options)[2]"),
            format!("if ifportup({port},twice,options)[2] then open[#open+1]=ip"),
            "if answers then alive[#alive+1]=ip end end end".to_owned(),
        ];
        for ip in addresses {
            lines.push(format!("check('{ip}',{})", load_balancers.contains(ip)));
        }
        lines.push(format!(
            "local best=alive[1] and alive or open[1] and open or all return {answer}"
        ));
        // A zone transfer splits a string after 255 bytes, and PowerDNS inserts a space at the split.
        format!("A \"{} \"", lines.join(" \" \""))
    }
}
