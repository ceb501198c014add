//! The guests' two networks, with DHCP and DNS. The rig is their router, and leads nowhere.

use std::fs;
use std::net::Ipv4Addr;
use std::sync::atomic::{AtomicU32, Ordering};

use tempfile::TempDir;

use crate::support::process::{self, Process};
use crate::support::{scratch, tools};

/// The rig's address on the public network, to which every name under `test` resolves.
pub const ROUTER: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
pub const PUBLIC_RANGE: &str = "198.51.100.0/24";

const BRIDGES: &str = "
    link set lo up
    link add public up type bridge
    address add 198.51.100.1/24 dev public
    link add private up type bridge
    address add 10.0.0.1/16 dev private";

/// As on Hetzner, a private address comes alone, with a route to its network through the gateway.
const DHCP_AND_DNS: &str = "
    no-resolv
    no-hosts
    no-ping
    leasefile-ro
    dhcp-authoritative
    address=/test/198.51.100.1
    local=/test/
    dhcp-range=set:public,198.51.100.0,static,255.255.255.0
    dhcp-range=set:private,10.0.0.0,static,255.255.0.0
    dhcp-option=tag:private,option:netmask,255.255.255.255
    dhcp-option=tag:private,option:router
    dhcp-option=tag:private,option:dns-server
    dhcp-option=tag:private,option:mtu,1450
    dhcp-option=tag:private,option:classless-static-route,10.0.0.1/32,0.0.0.0,10.0.0.0/16,10.0.0.1";

pub fn public_address(last_byte: u8) -> Ipv4Addr {
    Ipv4Addr::new(198, 51, 100, last_byte)
}

/// A guest's network card, and the tap device at the other end of its cable.
#[derive(Clone)]
pub struct Card {
    pub tap: String,
    pub mac: String,
}

pub struct Network {
    _dnsmasq: Process,
    reservations: TempDir,
}

impl Network {
    pub async fn start() -> Self {
        ip(BRIDGES).await;
        fs::write("/proc/sys/net/ipv4/ip_forward", "1").unwrap();
        let reservations = scratch::dir();
        let mut dnsmasq = tools::command("dnsmasq");
        dnsmasq
            .args(["--no-daemon", "--conf-file=/dev/null", "--quiet-dhcp"])
            .arg(format!("--dhcp-hostsdir={}", reservations.path().display()))
            .args(DHCP_AND_DNS.split_whitespace().map(|it| format!("--{it}")));
        Self {
            _dnsmasq: Process::spawn("dnsmasq", &dnsmasq),
            reservations,
        }
    }

    pub async fn public_card(&self, mac: &str) -> Card {
        plug("public", mac).await
    }

    /// Hetzner's private cards have hardware addresses that start with 86.
    pub async fn private_card(&self, address: Ipv4Addr) -> Card {
        let mac = format!("86:00:00:00:01:{:02x}", address.octets()[3]);
        let card = plug("private", &mac).await;
        self.reserve(&card, address);
        card
    }

    /// DHCP answers only the cards that have a reservation.
    pub fn reserve(&self, card: &Card, address: Ipv4Addr) {
        let file = self.reservations.path().join(&card.tap);
        fs::write(file, format!("{},{address}\n", card.mac)).unwrap();
    }
}

async fn plug(bridge: &str, mac: &str) -> Card {
    static NEXT: AtomicU32 = AtomicU32::new(0);
    let tap = format!("tap{}", NEXT.fetch_add(1, Ordering::Relaxed));
    ip(&format!(
        "tuntap add {tap} mode tap\nlink set {tap} master {bridge} up"
    ))
    .await;
    Card {
        tap,
        mac: mac.into(),
    }
}

async fn ip(commands: &str) {
    let mut ip = tools::command("ip");
    ip.args(["-batch", "-"]);
    process::run_with_input(&ip, commands).await.success();
}

/// Passes TCP connections on, as a load balancer does. Both ends are `address:port`.
pub fn relay(from: &str, to: &str) -> Process {
    let (address, port) = from.split_once(':').unwrap();
    let mut socat = tools::command("socat");
    socat
        .arg(format!("TCP-LISTEN:{port},bind={address},fork,reuseaddr"))
        .arg(format!("TCP:{to},connect-timeout=10"));
    Process::spawn("socat", &socat)
}
