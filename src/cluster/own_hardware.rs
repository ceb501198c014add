//! Clusters at addresses that tenants supply: reaching them, and labelling their nodes.

use hyper::http::header::HOST;
use hyper::http::{Method, StatusCode};
use kube::Config;
use serde_json::{Value, json};
use url::{Position, Url};

use super::{Cluster, node_path, one_line};
use crate::domain::hosts::Labels;
use crate::domain::{ErrorCode, FLUX_NAMESPACE, Fault, Kind, Kubeconfig, Retry};
use crate::egress::{Egress, Refused};

/// What a cluster that is to be adopted has.
pub struct Probe {
    pub nodes: Vec<String>,
    pub has_flux: bool,
}

/// Dials the address that the egress policy has checked, and no other.
pub(super) async fn checked_config(server: &str, egress: &Egress) -> Result<Config, Fault> {
    let refuse =
        |why: &dyn ToString| Fault::permanent(ErrorCode::ClusterUnreachable, why.to_string());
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
    /// At the kubeconfig's own `server`.
    pub fn to_adopt(access: &Kubeconfig, egress: &Egress) -> Self {
        Self::at(access.clone(), Some(egress.clone()))
    }

    /// A fault that is permanent is the kubeconfig's.
    pub async fn probe(&self) -> Result<Probe, Fault> {
        let nodes = self
            .call::<Value>(Method::GET, &Kind::NODE.collection(None), None)
            .await;
        let nodes = nodes.map_err(blame_credentials)?;
        let not_kubernetes = format!("{} is not a Kubernetes API", self.access.server);
        let nodes = nodes.ok_or(Fault::permanent(
            ErrorCode::ClusterUnreachable,
            not_kubernetes,
        ))?;
        let items = nodes["items"].as_array().into_iter().flatten();
        let mut has_flux = true;
        for kind in [Kind::GIT_REPOSITORY, Kind::KUSTOMIZATION] {
            let path = kind.collection(Some(FLUX_NAMESPACE));
            has_flux &= self.answer(Method::GET, &path, None).await?.0 != StatusCode::NOT_FOUND;
        }
        Ok(Probe {
            nodes: items
                .filter_map(|it| Some(it["metadata"]["name"].as_str()?.to_owned()))
                .collect(),
            has_flux,
        })
    }

    /// The node's object, if the cluster has it.
    pub async fn node_object(&self, name: &str) -> Result<Option<Value>, Fault> {
        self.call(Method::GET, &node_path(name), None).await
    }

    /// Makes `labels` all that their manager owns on the node. Says whether there is such a node.
    pub async fn label_node(&self, name: &str, labels: &Labels) -> Result<bool, Fault> {
        let Some(node) = self.node_object(name).await? else {
            return Ok(false);
        };
        // Without the uid, an apply would make a node that has just been deleted.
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
                Err(Fault::permanent(ErrorCode::LabelConflict, detail))
            }
            // Only an API server that has just started changes its mind about credentials.
            _ if matches!(status, StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN) => {
                Err(self.refusal(status, &reply, false).retried(Retry::Slowly))
            }
            _ => Err(self.refusal(status, &reply, false)),
        }
    }
}

/// Makes a fault permanent if one side has refused the other's credentials.
fn blame_credentials(fault: Fault) -> Fault {
    let signs = [
        "401 Unauthorized",
        "403 Forbidden",
        "invalid peer certificate",
    ];
    match signs.iter().any(|it| fault.detail.contains(it)) {
        true => Fault::permanent(ErrorCode::CredentialsRefused, fault.detail),
        false => fault,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_port_is_not_taken_for_a_refusal() {
        let retry = |cause: &str| {
            let detail = format!("the Kubernetes API at https://192.0.2.1:6403 failed: {cause}");
            blame_credentials(Fault::transient(ErrorCode::ClusterUnreachable, detail)).retry
        };
        assert_eq!(retry("no answer in time"), Retry::Soon);
        for status in [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN] {
            assert_eq!(retry(&status.to_string()), Retry::Never);
        }
    }
}
