//! Clusters at addresses that tenants supply: reaching them, and labelling their nodes.

use hyper::http::header::HOST;
use hyper::http::{Method, StatusCode};
use kube::Config;
use serde::Deserialize;
use serde_json::{Value, json};
use std::collections::HashSet;
use url::{Position, Url};

use super::listing::{Listing, MOST_NODES};
use super::{Cluster, node_path, one_line};
use crate::integrations::egress::{Egress, Refused, TenantEgress};
use crate::model::{ErrorCode, FLUX_NAMESPACE, Kind, Kubeconfig, NodeLabels, Retry, StepError};

/// What a probe found in a cluster that is to be adopted.
pub struct Probe {
    pub nodes: HashSet<String>,
    pub has_flux: bool,
}

#[derive(Deserialize)]
struct Named {
    metadata: Name,
}

#[derive(Deserialize)]
struct Name {
    name: String,
}

/// Dials the address that the egress policy has checked, and no other.
pub(super) async fn checked_config(server: &str, egress: &Egress) -> Result<Config, StepError> {
    let refuse =
        |why: &dyn ToString| StepError::permanent(ErrorCode::ClusterUnreachable, why.to_string());
    let url = Url::parse(server).map_err(|why| refuse(&why))?;
    let addresses = match egress
        .resolve(
            url.host_str().unwrap_or_default(),
            url.port().unwrap_or(443),
        )
        .await
    {
        Err(why @ Refused::Unresolved { .. }) => return Err(refuse(&why).retried(Retry::Soon)),
        other => other.map_err(|why| refuse(&why))?,
    };
    let checked = addresses
        .iter()
        .min()
        .and_then(|at| format!("https://{at}{}", url.path()).parse().ok());
    let mut config =
        Config::new(checked.ok_or_else(|| refuse(&"the server's URL cannot be used"))?);
    config.tls_server_name = url.domain().map(str::to_owned);
    let authority = url[Position::BeforeHost..Position::AfterPort].parse().ok();
    config.headers.extend(authority.map(|value| (HOST, value)));
    Ok(config)
}

impl Cluster {
    /// Returns a client for the kubeconfig's own `server`.
    pub fn to_adopt(access: &Kubeconfig, egress: &TenantEgress) -> Self {
        Self {
            is_unverified: true,
            ..Self::at(access.clone(), egress, true)
        }
    }

    /// A permanent error means that the kubeconfig is unusable.
    pub async fn probe(&self) -> Result<Probe, StepError> {
        let listing = Listing {
            kind: Kind::NODE,
            most: MOST_NODES,
            only_metadata: true,
        };
        let mut nodes = HashSet::new();
        let take =
            |page: Vec<Named>| nodes.extend(page.iter().map(|node| one_line(&node.metadata.name)));
        if !self.list(listing, take).await? {
            let detail = format!("{} is not a Kubernetes API", self.access.server);
            return Err(StepError::permanent(ErrorCode::ClusterUnreachable, detail));
        }
        let mut has_flux = true;
        for kind in [Kind::GIT_REPOSITORY, Kind::KUSTOMIZATION] {
            let path = kind.collection(Some(FLUX_NAMESPACE)) + "?limit=1";
            has_flux &= self.answer(Method::GET, &path, None).await?.0 != StatusCode::NOT_FOUND;
        }
        Ok(Probe { nodes, has_flux })
    }

    /// The node's object, if the cluster has it.
    pub async fn node_object(&self, name: &str) -> Result<Option<Value>, StepError> {
        self.call(Method::GET, &node_path(name), None).await
    }

    /// Sets the node's labels for this field manager to exactly `labels`. Returns
    /// whether the node exists.
    pub async fn label_node(&self, name: &str, labels: &NodeLabels) -> Result<bool, StepError> {
        let Some(node) = self.node_object(name).await? else {
            return Ok(false);
        };
        // Without the uid, an apply would recreate a node that has just been deleted.
        let mut metadata = json!({"name": name, "uid": node["metadata"]["uid"]});
        if !labels.values.is_empty() {
            metadata["labels"] = json!(labels.values);
        }
        let body = json!({"apiVersion": "v1", "kind": "Node", "metadata": metadata});
        let query = form_urlencoded::Serializer::new(String::new())
            .append_pair("fieldManager", &labels.manager)
            .append_pair("force", &labels.force.to_string())
            .finish();
        let path = format!("{}?{query}", node_path(name));
        let (status, reply) = self.answer(Method::PATCH, &path, Some(&body)).await?;
        let reason: Value = serde_json::from_slice(&reply).unwrap_or_default();
        match reason["details"]["causes"][0]["reason"].as_str() {
            _ if status.is_success() => Ok(true),
            Some("FieldManagerConflict") => {
                let words = one_line(reason["message"].as_str().unwrap_or_default());
                let detail = format!(
                    "another manager owns a label. {words}. Take that label out of one of the \
                     two, or set forceNodeLabelConflicts"
                );
                Err(StepError::permanent(ErrorCode::LabelConflict, detail))
            }
            // A retry helps only if the API server has just started and cannot check credentials yet.
            _ if matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) => {
                Err(self.refusal(status, &reply, false).retried(Retry::Slowly))
            }
            _ => Err(self.refusal(status, &reply, false)),
        }
    }
}
