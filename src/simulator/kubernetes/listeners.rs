//! Where a cluster's API answers: at each control plane that runs, and at the load balancer's or
//! kube-vip's address in front of them. Without a quorum in etcd it answers nowhere.

use std::{
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    net::{Ipv4Addr, SocketAddrV4},
    sync::Arc,
};

use anyhow::{Context, Result};
use axum::{Router, routing::get};
use tokio::net::TcpListener;
use tokio_util::task::AbortOnDropHandle;

use super::{
    cluster::{Cluster, State, fatal},
    controllers, snapshots,
};
use crate::simulator::{connection, world::lock};

/// What runs while the cluster is up. Dropping it ends all of that.
pub struct Services {
    listeners: BTreeMap<Ipv4Addr, AbortOnDropHandle<()>>,
    _controllers: AbortOnDropHandle<()>,
    _snapshots: AbortOnDropHandle<()>,
}

impl State {
    fn api_addresses(&self) -> BTreeSet<Ipv4Addr> {
        let is_a_machines = |address: &Ipv4Addr| {
            self.members
                .values()
                .any(|it| it.kubelet.public == *address)
        };
        let mut addresses = BTreeSet::new();
        for kubelet in self.running_control_planes() {
            addresses.insert(kubelet.public);
            addresses.extend(kubelet.api_addresses.iter().filter(|it| !is_a_machines(it)));
        }
        addresses.retain(Ipv4Addr::is_loopback);
        addresses
    }

    /// Stops what should no longer run.
    pub fn close_listeners(&mut self) {
        let addresses = self.api_addresses();
        if !self.has_quorum() {
            self.services = None;
        }
        if let Some(services) = &mut self.services {
            services
                .listeners
                .retain(|address, _| addresses.contains(address));
        }
    }
}

impl Cluster {
    /// Starts what should run and does not.
    pub(super) fn open_listeners(self: &Arc<Self>, state: &mut State) -> Result<()> {
        if !state.has_quorum() {
            return Ok(());
        }
        for address in state.api_addresses() {
            let is_named = (state.running_control_planes())
                .any(|it| it.private == address || it.api_addresses.contains(&address));
            let services = state.services.get_or_insert_with(|| Services {
                listeners: BTreeMap::new(),
                _controllers: AbortOnDropHandle::new(tokio::spawn(controllers::run(self.clone()))),
                _snapshots: AbortOnDropHandle::new(tokio::spawn(snapshots::take_on_schedule(
                    self.clone(),
                ))),
            });
            if let Entry::Vacant(entry) = services.listeners.entry(address) {
                entry.insert(self.listen(address, is_named)?);
            }
        }
        Ok(())
    }

    /// k3s's certificate does not name a machine's public address.
    fn listen(
        self: &Arc<Self>,
        address: Ipv4Addr,
        is_named: bool,
    ) -> Result<AbortOnDropHandle<()>> {
        let socket = SocketAddrV4::new(address, self.api.port());
        let listener = std::net::TcpListener::bind(socket)
            .with_context(|| fatal(&format!("cannot listen on {socket}")))?;
        listener.set_nonblocking(true)?;
        let listener = TcpListener::from_std(listener)?;
        let mut names = vec!["kubernetes".to_owned()];
        names.extend(is_named.then(|| address.to_string()));
        let identity = self.server_authority.server("k3s", names)?;
        let tls = identity.server_config(self.client_authority.verifier()?)?;
        let router = Router::new()
            .route("/ping", get("pong"))
            .fallback(super::receive)
            .with_state(self.clone());
        let around = self.around.clone();
        let admits = move |source| {
            let project = around.world.project(&around.project);
            lock(&project).cloud.lets_api_be_reached(address, source)
        };
        let server = connection::serve_only(admits, listener, Some(tls), router);
        Ok(AbortOnDropHandle::new(tokio::spawn(server)))
    }
}
