//! The Services for which a cloud controller makes load balancers.

use serde::Deserialize;
use uuid::Uuid;

use super::Cluster;
use super::listing::Listing;
use crate::model::{Kind, StepError};

const MOST_SERVICES: usize = 50_000;
/// More than a provider allows one account to have load balancers.
const MOST_KEPT: usize = 1000;

#[derive(Deserialize)]
struct Service {
    metadata: Metadata,
    spec: Spec,
}

#[derive(Deserialize)]
struct Metadata {
    uid: Uuid,
}

#[derive(Deserialize)]
struct Spec {
    r#type: Option<String>,
}

impl Cluster {
    /// The uids of its Services of type `LoadBalancer`.
    pub async fn load_balancer_services(&self) -> Result<Vec<String>, StepError> {
        let listing = Listing {
            kind: Kind::SERVICE,
            most: MOST_SERVICES,
            only_metadata: false,
        };
        let mut uids = Vec::new();
        let has_balancer = |it: &Service| it.spec.r#type.as_deref() == Some("LoadBalancer");
        self.list(listing, |page: Vec<Service>| {
            let services = page.into_iter().filter(has_balancer);
            uids.extend(services.map(|service| service.metadata.uid.to_string()));
            uids.truncate(MOST_KEPT);
        })
        .await?;
        Ok(uids)
    }
}
