//! A simulated machine's operating system. It knows only its own user data, speaks the boot
//! protocol with Landfall, and then runs as a member of a simulated cluster until it is stopped.

mod boot;
mod home;
mod k3s;
mod restore;
mod script;
mod seed;
mod standalone;

use std::{
    net::Ipv4Addr,
    sync::{Arc, Mutex},
};

use anyhow::Context;
use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

pub use self::seed::{Program, Seed};
use super::{
    kubernetes::{Cluster, Kubelet, Snapshot},
    settings::Settings,
    world::{World, lock},
};

const PRIVATE_ADDRESS_DEADLINE_SECONDS: u32 = 300;

/// The simulator as seen from inside one project.
#[derive(Clone)]
pub struct Surroundings {
    pub world: Arc<World>,
    pub project: String,
    pub settings: watch::Receiver<Arc<Settings>>,
}

impl Surroundings {
    pub fn settings(&self) -> Arc<Settings> {
        self.settings.borrow().clone()
    }

    /// Adds a line to the project's console. It takes the project's lock.
    pub fn print(&self, speaker: &str, line: &str) {
        let project = self.world.project(&self.project);
        (lock(&project).journal.console).push(format!("{speaker}: {line}"));
    }
}

pub struct Machine {
    pub name: String,
    pub address: Ipv4Addr,
    pub provider_id: Option<String>,
    pub is_arm: bool,
    /// Without one the machine boots and does nothing.
    pub program: anyhow::Result<Program>,
}

/// Starts switched off. Dropping it pulls the plug.
pub struct Node {
    guest: Arc<Guest>,
    running: Option<AbortOnDropHandle<()>>,
}

struct Guest {
    id: u64,
    around: Surroundings,
    machine: Machine,
    private_address: watch::Sender<Option<Ipv4Addr>>,
    disk: Mutex<Disk>,
}

/// What survives a restart.
#[derive(Clone, Default)]
struct Disk {
    k3s: Option<(Arc<Cluster>, Kubelet)>,
    restored: Option<Arc<Snapshot>>,
    finished: bool,
}

impl Node {
    pub fn new(around: Surroundings, machine: Machine) -> Self {
        let guest = Guest {
            id: around.world.next_id(),
            around,
            machine,
            private_address: watch::Sender::default(),
            disk: Mutex::default(),
        };
        Self {
            guest: Arc::new(guest),
            running: None,
        }
    }

    pub fn plug(&self, private_address: Option<Ipv4Addr>) {
        self.guest.private_address.send_replace(private_address);
    }

    pub fn power(&mut self, on: bool) {
        let start = || AbortOnDropHandle::new(tokio::spawn(boot::run(self.guest.clone())));
        self.running = on.then(|| self.running.take().unwrap_or_else(start));
    }
}

impl Guest {
    fn print(&self, line: &str) {
        self.around.print(&self.machine.name, line);
    }

    async fn private_address(&self) -> anyhow::Result<Ipv4Addr> {
        let mut address = self.private_address.subscribe();
        let deadline = (self.around.world.clock).real(PRIVATE_ADDRESS_DEADLINE_SECONDS);
        let seen = tokio::time::timeout(deadline, address.wait_for(Option::is_some)).await;
        (seen.ok().and_then(|seen| *seen.ok()?)).context("no interface got a private address")
    }
}
