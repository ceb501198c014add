//! A simulated machine's operating system. It knows only its own user data, speaks the boot
//! protocol with Landfall, and then runs as a member of a simulated cluster until it is stopped.

mod boot;
mod home;
mod script;
mod seed;

use std::{
    net::Ipv4Addr,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;
use tokio_util::task::AbortOnDropHandle;

pub use self::seed::Seed;
use super::{
    kubernetes::{Cluster, Kubelet},
    settings::Settings,
    world::{World, lock},
};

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
}

pub struct Machine {
    pub name: String,
    pub address: Ipv4Addr,
    pub provider_id: Option<String>,
    /// Without one the machine boots and does nothing.
    pub seed: anyhow::Result<Seed>,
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
        let project = self.around.world.project(&self.around.project);
        let line = format!("{}: {line}", self.machine.name);
        lock(&project).journal.console.push(line);
    }
}
