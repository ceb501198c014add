//! The volumes that claims are bound to, and the nodes that can use each.

use serde::Deserialize;

use super::listing::Listing;
use super::{Cluster, one_line};
use crate::model::{BoundVolume, Kind, StepError};

const VOLUME: Kind = Kind::new("v1", "PersistentVolume", "persistentvolumes");
const MOST_VOLUMES: usize = 50_000;

#[derive(Deserialize)]
struct Volume {
    spec: Spec,
    #[serde(default)]
    status: Status,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Spec {
    claim_ref: Option<ClaimRef>,
    node_affinity: NodeAffinity,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Status {
    phase: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ClaimRef {
    namespace: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct NodeAffinity {
    required: NodeSelector,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct NodeSelector {
    node_selector_terms: Vec<Term>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Term {
    match_expressions: Vec<Requirement>,
    match_fields: Vec<Requirement>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Requirement {
    operator: String,
    values: Vec<String>,
}

impl Cluster {
    /// Those that have a node affinity.
    pub async fn bound_volumes(&self) -> Result<Vec<BoundVolume>, StepError> {
        let listing = Listing {
            kind: VOLUME,
            most: MOST_VOLUMES,
            only_metadata: false,
        };
        let mut volumes = Vec::new();
        let take = |page: Vec<Volume>| volumes.extend(page.into_iter().filter_map(Volume::bound));
        // An answer of 404 must not pass for a cluster without data.
        match self.list(listing, take).await? {
            true => Ok(volumes),
            false => Err(self.unreachable("404 for its volumes")),
        }
    }
}

impl Volume {
    /// A provisioner makes a volume with its claim's name in it, a moment before it is `Bound`.
    fn bound(self) -> Option<BoundVolume> {
        let has_lost_its_claim = ["Released", "Failed"].contains(&&*self.status.phase);
        let claim = self.spec.claim_ref.filter(|_| !has_lost_its_claim)?;
        let terms = self.spec.node_affinity.required.node_selector_terms;
        let affinity: Vec<_> = terms.into_iter().map(Term::allowed_values).collect();
        (!affinity.is_empty()).then(|| BoundVolume {
            claim: one_line(&format!("{}/{}", claim.namespace, claim.name)),
            affinity,
        })
    }
}

impl Term {
    fn allowed_values(self) -> Vec<Vec<String>> {
        let requirements = self.match_expressions.into_iter().chain(self.match_fields);
        let lists = requirements.filter(|requirement| requirement.operator == "In");
        lists.map(|requirement| requirement.values).collect()
    }
}
