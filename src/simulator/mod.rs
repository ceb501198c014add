//! Stand-ins for the services that cannot run on a laptop. `docs/simulator.md` is the manual.
//!
//! The simulator shares no code or wire type with the rest of the crate, so that a misreading of a
//! provider's API on one side shows up as a failure on the other. It keeps state, refuses what the
//! real service refuses, and does no work while idle: every delay is one timer.

mod addresses;
mod call;
mod clock;
mod connection;
mod control;
mod dynadot;
mod faults;
mod gateway;
mod hetzner;
mod journal;
mod kubernetes;
mod labels;
mod node;
mod pki;
mod project;
mod proxmox;
mod s3;
mod settings;
mod world;

use std::{net::SocketAddr, sync::Arc};

use anyhow::{Context, ensure};
use tokio::net::TcpListener;

use self::{clock::Clock, world::World};

#[derive(Debug, Clone, clap::Args)]
#[group(id = "simulator")]
pub struct Options {
    /// Loopback address to listen on; port 0 picks a free port
    #[arg(long, default_value = "127.0.0.1:9090")]
    pub listen: SocketAddr,

    /// How many times faster than the real services everything happens
    #[arg(long, default_value_t = 10.0)]
    pub speed: f64,
}

pub struct Simulator {
    listener: TcpListener,
    address: SocketAddr,
    proxmox: proxmox::Tls,
    world: Arc<World>,
}

impl Simulator {
    pub async fn bind(options: Options) -> anyhow::Result<Self> {
        let Options { listen, speed } = options;
        ensure!(
            listen.ip().is_loopback(),
            "the simulator accepts any credential, so it listens only on loopback, not on {listen}"
        );
        let world = Arc::new(World::new(Clock::new(speed)?)?);
        let listener = TcpListener::bind(listen)
            .await
            .with_context(|| format!("cannot listen on {listen}"))?;
        Ok(Self {
            address: listener.local_addr()?,
            listener,
            proxmox: proxmox::Tls::bind(listen.ip()).await?,
            world,
        })
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Serves until dropped.
    pub async fn run(self) {
        let router = control::router(self.proxmox.description)
            .fallback(gateway::route)
            .with_state(self.world);
        tokio::join!(
            connection::serve(self.listener, None, router.clone()),
            connection::serve(self.proxmox.listener, Some(self.proxmox.config), router),
        );
    }
}
