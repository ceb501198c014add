//! A cluster's life: it is founded, joined, and listens for as long as one control plane runs.

use std::{
    collections::{BTreeMap, HashMap},
    net::{Ipv4Addr, SocketAddrV4},
    sync::{Arc, Mutex, Weak},
};

use anyhow::{Context, Result, anyhow, ensure};
use axum::{Router, routing::get};
use base64::prelude::{BASE64_STANDARD, Engine};
use rustls::ServerConfig;
use serde_json::json;
use tokio::{net::TcpListener, sync::Notify, task::JoinSet};

use super::{access, controllers, helm, nodes, nodes::Kubelet, store::Store};
use crate::simulator::{connection, node::Surroundings, pki::Authority, world::lock};

const ETCD_JOIN_SECONDS: u32 = 10;
const RESTART_SECONDS: u32 = 5;

/// By API address. A cluster lives on the disks of its machines, and goes when they do.
#[derive(Default)]
pub struct Clusters(Mutex<HashMap<SocketAddrV4, Weak<Cluster>>>);

pub struct Cluster {
    pub kubeconfig: String,
    pub(super) around: Surroundings,
    pub(super) client_authority: Authority,
    pub(super) state: Mutex<State>,
    /// Wakes the controllers.
    pub(super) changed: Notify,
    api: SocketAddrV4,
    tls: Arc<ServerConfig>,
    token: String,
    /// etcd admits one new member at a time.
    learner: tokio::sync::Mutex<()>,
}

#[derive(Default)]
pub(super) struct State {
    pub store: Store,
    pub tokens: HashMap<String, access::Token>,
    pub members: BTreeMap<String, Member>,
    pub chart_failures: helm::Failures,
    /// The API and the controllers, which dropping this ends.
    services: Option<JoinSet<()>>,
}

pub(super) struct Member {
    kubelet: Kubelet,
    /// How many [`Membership`]s it has: briefly two, if a restart overtakes the stop.
    sessions: u32,
}

impl Member {
    pub fn is_running(&self) -> bool {
        self.sessions > 0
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
        token: &str,
        first: &Kubelet,
    ) -> Result<Membership> {
        ensure!(
            api.ip().is_loopback(),
            "a simulated cluster listens only on loopback, not on {api}"
        );
        let cluster = Arc::new(Cluster::new(around.clone(), api, token)?);
        let mut clusters = lock(&self.0);
        let other = clusters.get(&api).and_then(Weak::upgrade);
        ensure!(
            other.is_none_or(|other| lock(&other.state).services.is_none()),
            fatal(
                "cluster-init would start a second cluster: one is already running at this address"
            )
        );
        let membership = cluster.admit(first)?;
        clusters.insert(api, Arc::downgrade(&cluster));
        Ok(membership)
    }

    /// The running cluster at `api`, unless `through` is one of its stopped control planes.
    pub fn reach(&self, api: SocketAddrV4, through: Ipv4Addr) -> Option<Arc<Cluster>> {
        let cluster = lock(&self.0).get(&api)?.upgrade()?;
        let state = lock(&cluster.state);
        let doors: Vec<_> = (state.members.values())
            .filter(|it| it.kubelet.control_plane)
            .filter(|it| [it.kubelet.public, it.kubelet.private].contains(&through))
            .collect();
        let open = doors.is_empty() || doors.iter().any(|it| it.is_running());
        (open && state.services.is_some()).then(|| cluster.clone())
    }
}

fn fatal(message: &str) -> String {
    format!("level=fatal msg=\"starting kubernetes: {message}\"")
}

impl Cluster {
    fn new(around: Surroundings, api: SocketAddrV4, token: &str) -> Result<Self> {
        let server_authority = Authority::new("k3s-server-ca")?;
        let client_authority = Authority::new("k3s-client-ca")?;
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
        let server = server_authority.server("k3s", vec![api.ip().to_string()])?;
        let mut state = State::default();
        controllers::install_k3s(&mut state.store);
        Ok(Self {
            kubeconfig: serde_saphyr::to_string(&kubeconfig)?,
            tls: server.server_config(client_authority.verifier()?)?,
            around,
            client_authority,
            state: Mutex::new(state),
            changed: Notify::new(),
            api,
            token: token.to_owned(),
            learner: tokio::sync::Mutex::default(),
        })
    }

    /// A worker's token is not checked: the agent token is not among what a node reads.
    pub async fn join(self: Arc<Self>, kubelet: &Kubelet, token: &str) -> Result<Membership> {
        if kubelet.control_plane {
            ensure!(
                token == self.token,
                fatal("failed to validate token: not authorized")
            );
            let crowded = |_| anyhow!(fatal("etcdserver: too many learner members in cluster"));
            let _learner = self.learner.try_lock().map_err(crowded)?;
            self.around.world.clock.sleep(ETCD_JOIN_SECONDS).await;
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
        if kubelet.control_plane && state.services.is_none() {
            state.services = Some(self.start_services()?);
        }
        nodes::register(&mut state.store, kubelet);
        nodes::report(&mut state.store, &name, true, false);
        let member = Member {
            kubelet: kubelet.clone(),
            sessions,
        };
        state.members.insert(name.clone(), member);
        self.changed.notify_one();
        Ok(Membership {
            cluster: self.clone(),
            name,
            machine: kubelet.machine,
        })
    }

    /// A control plane whose Node is deleted is taken out of etcd. If its k3s still runs, it exits,
    /// is restarted and joins again. A worker's kubelet registers only when its machine starts.
    pub(super) async fn rejoin_removed_control_planes(self: Arc<Self>) {
        let clock = self.around.world.clock;
        clock.sleep(RESTART_SECONDS + ETCD_JOIN_SECONDS).await;
        let State { store, members, .. } = &mut *lock(&self.state);
        for member in members.values() {
            if member.kubelet.control_plane && member.is_running() {
                nodes::register(store, &member.kubelet);
            }
        }
        self.changed.notify_one();
    }

    fn start_services(self: &Arc<Self>) -> Result<JoinSet<()>> {
        let listener = std::net::TcpListener::bind(self.api)
            .with_context(|| fatal(&format!("cannot listen on {}", self.api)))?;
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        let router = Router::new()
            .route("/ping", get("pong"))
            .fallback(super::receive)
            .with_state(self.clone());
        let mut services = JoinSet::new();
        services.spawn(connection::serve(listener, Some(self.tls.clone()), router));
        services.spawn(controllers::run(self.clone()));
        Ok(services)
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
        if !(state.members.values()).any(|it| it.kubelet.control_plane && it.is_running()) {
            state.services = None;
        }
        self.cluster.changed.notify_one();
    }
}
