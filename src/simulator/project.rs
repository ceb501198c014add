//! What one credential sees: its settings, its resources and the record of what it did.

use std::sync::{Arc, Mutex, Weak};

use tokio::sync::watch;

use super::{
    dynadot::Account,
    faults::Failure,
    hetzner::Cloud,
    journal::Journal,
    node::Surroundings,
    proxmox::Datacenter,
    settings::Settings,
    world::{World, lock},
};

pub struct Project {
    pub key: String,
    pub world: Arc<World>,
    pub journal: Journal,
    pub cloud: Cloud,
    pub dynadot: Account,
    pub proxmox: Datacenter,
    /// Set while a request runs whose action a fault has doomed. The first action takes it.
    pub doom: Option<Failure>,
    settings: watch::Sender<Arc<Settings>>,
    this: Weak<Mutex<Project>>,
}

impl Project {
    pub fn new(world: Arc<World>, key: &str) -> Arc<Mutex<Self>> {
        Arc::new_cyclic(|this| {
            Mutex::new(Self {
                key: key.to_owned(),
                world,
                journal: Journal::default(),
                cloud: Cloud::default(),
                dynadot: Account::default(),
                proxmox: Datacenter::default(),
                doom: None,
                settings: watch::Sender::default(),
                this: this.clone(),
            })
        })
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.settings.borrow().clone()
    }

    pub fn configure(&self, settings: Settings) {
        self.settings.send_replace(Arc::new(settings));
    }

    pub fn surroundings(&self) -> Surroundings {
        Surroundings {
            world: self.world.clone(),
            project: self.key.clone(),
            settings: self.settings.subscribe(),
        }
    }

    /// Makes a change after so many model seconds, or at once for zero.
    pub fn after(&mut self, seconds: u32, change: impl FnOnce(&mut Self) + Send + 'static) {
        if seconds == 0 {
            return change(self);
        }
        let (this, clock) = (self.this.clone(), self.world.clock);
        tokio::spawn(async move {
            clock.sleep(seconds).await;
            if let Some(project) = this.upgrade() {
                change(&mut lock(&project));
            }
        });
    }
}
