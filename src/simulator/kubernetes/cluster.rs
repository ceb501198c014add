//! A cluster's life: it is founded, and nodes join it, stop and come back.

use std::{
    collections::{BTreeMap, HashMap},
    net::{Ipv4Addr, SocketAddrV4},
    sync::{Arc, Mutex, Weak},
};

use anyhow::{Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use tokio::sync::Notify;

use super::{
    access, controllers, helm,
    listeners::Services,
    nodes,
    nodes::Kubelet,
    snapshots::Snapshot,
    store::{self, Store},
};
use crate::simulator::{node::Surroundings, pki::Authority, world::lock};

const ETCD_JOIN_SECONDS: u32 = 10;
const RESTART_SECONDS: u32 = 5;

/// By each address of their API. A cluster lives on the disks of its machines, and goes when they do.
#[derive(Default)]
pub struct Clusters(Mutex<HashMap<Ipv4Addr, Weak<Cluster>>>);

pub struct Cluster {
    pub kubeconfig: String,
    pub(super) around: Surroundings,
    pub(super) server_authority: Arc<Authority>,
    pub(super) client_authority: Arc<Authority>,
    pub(super) state: Mutex<State>,
    /// Wakes the controllers.
    pub(super) changed: Notify,
    pub(super) control_plane_started: Notify,
    /// The address that it was founded with.
    pub(super) api: SocketAddrV4,
    pub(super) tokens: JoinTokens,
    /// etcd admits one new member at a time.
    learner: tokio::sync::Mutex<()>,
}

pub struct JoinTokens {
    pub server: String,
    /// Without one, a worker's token is not checked.
    pub agent: Option<String>,
}

#[derive(Default)]
pub(super) struct State {
    pub store: Store,
    pub tokens: HashMap<String, access::Token>,
    pub members: BTreeMap<String, Member>,
    pub chart_failures: helm::Failures,
    pub services: Option<Services>,
}

impl State {
    /// The Nodes of the old machines are still there, and nobody reports for them.
    fn restored(snapshot: &Snapshot) -> Self {
        let mut store = snapshot.store.clone();
        for node in store.snapshot("nodes") {
            nodes::report(&mut store, store::name(&node), false, false);
        }
        Self {
            store,
            tokens: snapshot.tokens.clone(),
            ..Self::default()
        }
    }

    pub fn running_control_planes(&self) -> impl Iterator<Item = &Kubelet> {
        let running = self.members.values().filter(|it| it.is_running());
        running.map(|it| &it.kubelet).filter(|it| it.control_plane)
    }
}

pub(super) struct Member {
    pub kubelet: Kubelet,
    pub has_left_etcd: bool,
    /// How many [`Membership`]s it has: briefly two, if a restart overtakes the stop.
    sessions: u32,
}

impl Member {
    pub fn is_running(&self) -> bool {
        self.sessions > 0 && !self.has_left_etcd
    }

    pub fn installs(&self, component: &str) -> bool {
        self.kubelet.control_plane && !self.kubelet.disabled.iter().any(|off| off == component)
    }
}

/// A running node. Dropping it stops the node.
pub struct Membership {
    pub cluster: Arc<Cluster>,
    name: String,
    machine: u64,
}

impl Clusters {
    pub fn found(
        &self,
        around: &Surroundings,
        api: SocketAddrV4,
        tokens: JoinTokens,
        first: &Kubelet,
        restored: Option<&Snapshot>,
    ) -> Result<Membership> {
        ensure!(
            api.ip().is_loopback(),
            "a simulated cluster listens only on loopback, not on {api}"
        );
        let cluster = Arc::new(Cluster::new(around.clone(), api, tokens, restored)?);
        let mut clusters = lock(&self.0);
        let other = clusters.get(api.ip()).and_then(Weak::upgrade);
        ensure!(
            other.is_none_or(|other| lock(&other.state).services.is_none()),
            fatal(
                "cluster-init would start a second cluster: one is already running at this address"
            )
        );
        let membership = cluster.admit(first)?;
        clusters.extend(cluster.addresses_of(first));
        Ok(membership)
    }

    /// The running cluster at `api`, unless `through` is one of its stopped control planes.
    pub fn reach(&self, api: Ipv4Addr, through: Ipv4Addr) -> Option<Arc<Cluster>> {
        let find = |address| lock(&self.0).get(&address)?.upgrade();
        let cluster = find(api).or_else(|| find(through))?;
        let state = lock(&cluster.state);
        let doors: Vec<_> = (state.members.values())
            .filter(|it| it.kubelet.control_plane)
            .filter(|it| [it.kubelet.public, it.kubelet.private].contains(&through))
            .collect();
        let open = doors.is_empty() || doors.iter().any(|it| it.is_running());
        (open && state.services.is_some()).then(|| cluster.clone())
    }
}

pub(super) fn fatal(message: &str) -> String {
    format!("level=fatal msg=\"starting kubernetes: {message}\"")
}

impl Cluster {
    fn new(
        around: Surroundings,
        api: SocketAddrV4,
        tokens: JoinTokens,
        restored: Option<&Snapshot>,
    ) -> Result<Self> {
        let (server_authority, client_authority) = match restored {
            Some(snapshot) => (
                snapshot.server_authority.clone(),
                snapshot.client_authority.clone(),
            ),
            None => (
                Authority::new("k3s-server-ca")?.into(),
                Authority::new("k3s-client-ca")?.into(),
            ),
        };
        let life = time::Duration::days(around.settings().client_certificate_days.into());
        let admin = client_authority.client("system:admin", "system:masters", life)?;
        let encode = |pem: String| BASE64_STANDARD.encode(pem);
        let kubeconfig = json!({
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "default", "cluster": {
                "server": format!("https://{api}"),
                "certificate-authority-data": encode(server_authority.pem()),
            }}],
            "users": [{"name": "default", "user": {
                "client-certificate-data": encode(admin.certificate.pem()),
                "client-key-data": encode(admin.key.serialize_pem()),
            }}],
            "contexts": [{"name": "default", "context": {"cluster": "default", "user": "default"}}],
            "current-context": "default",
            "preferences": {},
        });
        let mut state = restored.map(State::restored).unwrap_or_default();
        controllers::install_k3s(&mut state.store);
        Ok(Self {
            kubeconfig: serde_saphyr::to_string(&kubeconfig)?,
            around,
            server_authority,
            client_authority,
            state: Mutex::new(state),
            changed: Notify::new(),
            control_plane_started: Notify::new(),
            api,
            tokens,
            learner: tokio::sync::Mutex::default(),
        })
    }

    fn addresses_of(self: &Arc<Self>, kubelet: &Kubelet) -> Vec<(Ipv4Addr, Weak<Self>)> {
        let addresses = kubelet.api_addresses.iter().chain([&kubelet.public]);
        let reachable = addresses.filter(|address| address.is_loopback());
        reachable
            .map(|address| (*address, Arc::downgrade(self)))
            .collect()
    }

    pub async fn join(self: Arc<Self>, kubelet: &Kubelet, token: &str) -> Result<Membership> {
        let is_agent_token = self
            .tokens
            .agent
            .as_ref()
            .is_none_or(|agent| agent == token);
        ensure!(
            token == self.tokens.server || is_agent_token && !kubelet.control_plane,
            fatal("failed to validate token: not authorized")
        );
        if kubelet.control_plane {
            let crowded = |_| anyhow!(fatal("etcdserver: too many learner members in cluster"));
            let _learner = self.learner.try_lock().map_err(crowded)?;
            self.around.world.clock.sleep(ETCD_JOIN_SECONDS).await;
            lock(&self.around.world.clusters.0).extend(self.addresses_of(kubelet));
        }
        self.admit(kubelet)
    }

    /// Registers a node, or brings back one that has restarted.
    pub fn admit(self: &Arc<Self>, kubelet: &Kubelet) -> Result<Membership> {
        let mut state = lock(&self.state);
        let name = kubelet.name.clone();
        let known = state.members.get(&name);
        let same = known.filter(|it| it.kubelet.machine == kubelet.machine);
        let sessions = same.map_or(0, |it| it.sessions) + 1;
        ensure!(
            same.is_some() || state.store.get("nodes", "", &name).is_none(),
            fatal("Node password rejected, duplicate hostname")
        );
        let member = Member {
            kubelet: kubelet.clone(),
            has_left_etcd: same.is_some_and(|it| it.has_left_etcd),
            sessions,
        };
        if member.is_running() {
            nodes::register(&mut state.store, kubelet);
            nodes::report(&mut state.store, &name, true, false);
        }
        state.members.insert(name.clone(), member);
        let opened = self.open_listeners(&mut state);
        drop(state);
        self.changed.notify_one();
        if kubelet.control_plane {
            self.control_plane_started.notify_one();
        }
        let membership = Membership {
            cluster: self.clone(),
            name,
            machine: kubelet.machine,
        };
        opened.map(|()| membership)
    }

    /// A control plane whose Node is deleted is taken out of etcd. If its k3s still runs, it exits,
    /// is restarted and joins again. A worker's kubelet registers only when its machine starts.
    pub(super) async fn rejoin_removed_control_planes(self: Arc<Self>) {
        let clock = self.around.world.clock;
        clock.sleep(RESTART_SECONDS + ETCD_JOIN_SECONDS).await;
        let state = &mut *lock(&self.state);
        for kubelet in Vec::from_iter(state.running_control_planes().cloned()) {
            nodes::register(&mut state.store, &kubelet);
        }
        self.open_listeners(state).ok();
        self.changed.notify_one();
    }

    pub fn install_gateway_api(&self, url: &str) -> Result<()> {
        let store = &mut lock(&self.state).store;
        // This release's validation rules call a function that Kubernetes 1.30 does not have.
        ensure!(
            !url.contains("/v1.6.") || nodes::api_version(store) >= (31, 0),
            "The CustomResourceDefinition is invalid: x-kubernetes-validations: compilation failed"
        );
        controllers::install_gateway_api(store);
        Ok(())
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        let state = &mut *lock(&self.cluster.state);
        if let Some(member) = state.members.get_mut(&self.name)
            && member.kubelet.machine == self.machine
        {
            member.sessions -= 1;
            nodes::report(&mut state.store, &self.name, member.is_running(), false);
        }
        state.close_listeners();
        self.cluster.changed.notify_one();
    }
}
