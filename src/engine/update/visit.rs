//! One round's work inside one region's cluster.
//!
//! An update waits only for what it has changed. A cluster with nothing to do is not called, and a
//! node or a release that was broken before holds nothing up.

use super::upgrade::{self, Headway};
use crate::cluster::{Cluster, Observation, Verdict};
use crate::domain::{ErrorCode, Fault, K3sVersion, Node, NodeRole, Passage, Region};
use crate::engine::region_watch::{Lookout, Sighting};
use crate::engine::run::Run;
use crate::store::Locked;

pub struct Errand {
    /// Expects only the region's new nodes to be Ready.
    lookout: Lookout,
    region: Region,
    upgrade_to: Option<K3sVersion>,
}

pub struct Visit {
    pub sighting: Sighting,
    pub is_draining: bool,
    pub done: Done,
    /// Of the work beyond the platform and new nodes.
    chores: Verdict,
}

/// By node name.
#[derive(Default)]
pub struct Done {
    pub uncordoned: Vec<String>,
    pub drained: Vec<String>,
    pub forgotten: Vec<String>,
    pub upgrade: Option<Headway>,
}

impl Visit {
    pub fn verdict(&self) -> &Verdict {
        match (&self.sighting.verdict, &self.chores) {
            (verdict @ Verdict::Failed(_), _) | (verdict, Verdict::Ready) => verdict,
            (_, chores) => chores,
        }
    }

    pub fn has_stalled_release(&self) -> bool {
        let verdict = &self.sighting.verdict;
        self.has_observed()
            && matches!(verdict, Verdict::Failed(it) if it.code == ErrorCode::PlatformFailed)
    }

    pub fn has_observed(&self) -> bool {
        self.sighting.observation.is_some()
    }
}

impl Run {
    pub(super) async fn errands(&self, locked: &mut Locked) -> Result<Vec<Errand>, Fault> {
        let upgrading = upgrade::next_region(&mut locked.deployment);
        let mut errands = Vec::new();
        for mut lookout in self.lookouts(locked).await? {
            let (deployment, region) = (&mut locked.deployment, lookout.region.clone());
            let is_current = lookout.is_platform_current();
            if !is_current && let Some(record) = deployment.region_mut(&region.key) {
                // If the apply is cut off, the cluster is no longer as a patch back would find it.
                record.applied_platform = None;
            }
            let is_new = region.is(Passage::Arriving);
            lookout.with_flux &= is_new || deployment.operation.options.await_flux;
            lookout
                .region
                .nodes
                .retain(|node| node.is(Passage::Arriving));
            let upgrade_to = (upgrading.as_ref() == Some(&region.key))
                .then(|| deployment.spec.k3s_version.clone());
            let is_idle = is_current && !region.has_nodes_in_passage();
            if !is_idle || is_new || lookout.with_flux || upgrade_to.is_some() {
                errands.push(Errand {
                    lookout,
                    region,
                    upgrade_to,
                });
            }
        }
        Ok(errands)
    }

    pub(super) async fn run_errand(&self, errand: Errand) -> Visit {
        let cluster = errand.lookout.connect(&self.backends.egress);
        let sighting = self.look(errand.lookout).await;
        let (region, mut done) = (&errand.region, Done::default());
        let chores = async {
            let (Some(cluster), Some(seen)) = (cluster?, &sighting.observation) else {
                return Ok(None);
            };
            match &errand.upgrade_to {
                Some(version) => self.upgrade(&cluster, seen, version, &mut done).await,
                None => self.tend_nodes(&cluster, seen, region, &mut done).await,
            }
        };
        let chores = match chores.await {
            Ok(None) => Verdict::Ready,
            Ok(Some(what)) => Verdict::Waiting(what),
            Err(fault) => fault.into(),
        };
        Visit {
            is_draining: region.nodes.iter().any(Node::is_draining),
            sighting,
            done,
            chores,
        }
    }

    /// Returns what to wait for.
    ///
    /// A Node is deleted only after its machine. A k3s that still ran would register again, and a
    /// founder that found itself out of etcd would start a second cluster.
    async fn tend_nodes(
        &self,
        cluster: &Cluster,
        seen: &Observation,
        region: &Region,
        done: &mut Done,
    ) -> Result<Option<String>, Fault> {
        let is_ready = |node: &Node| seen.node_ready(&node.name) == Some(true);
        // All of them first, so that no pod moves to a node that is about to be drained too.
        for node in region
            .nodes
            .iter()
            .filter(|it| it.change.cordoned && it.stands())
        {
            let cordoned = node.is_draining();
            if seen.is_cordoned(&node.name) == Some(!cordoned) {
                self.gate.pass(cluster.cordon(&node.name, cordoned)).await?;
            }
            done.uncordoned
                .extend((!cordoned).then(|| node.name.clone()));
        }
        let mut awaited = Vec::new();
        for node in &region.nodes {
            let name = &node.name;
            if node.is(Passage::Removing) {
                match self.gate.pass(cluster.forget(name)).await? {
                    true => done.forgotten.push(name.clone()),
                    false => awaited.push(format!("the cluster to let go of {name}")),
                }
            } else if node.is_draining() && region.has_quorum_without(node, is_ready) {
                let eviction = cluster.evict_pods(name, is_ready(node));
                // Landfall cannot switch off a host of the tenant's, so it waits for the tenant to.
                let must_stop = region.enrols() && node.role == NodeRole::ControlPlane;
                if let Some(what) = self.gate.pass(eviction).await? {
                    awaited.push(what);
                } else if must_stop && cluster.is_kubelet_running(name).await? {
                    awaited.push(format!(
                        "k3s to stop on {name}: run `systemctl disable --now k3s` there"
                    ));
                } else {
                    done.drained.push(name.clone());
                }
            }
        }
        let is_moving = |node: &Node| node.is(Passage::Arriving) || node.is(Passage::Removing);
        let mut leaving = region.control_planes().filter(|it| it.is(Passage::Leaving));
        if region.count(NodeRole::ControlPlane, is_moving) == 0
            && let Some(node) = leaving.find(|it| !region.has_quorum_without(it, is_ready))
        {
            awaited.push(format!(
                "the other control planes to be Ready: without {}, etcd would lose its quorum",
                node.name
            ));
        }
        Ok(awaited.into_iter().next())
    }
}
