//! The command that makes an existing host a node.

use serde::Serialize;
use utoipa::ToSchema;

use super::exports::machines;
use crate::boot;
use crate::boot::NodeIdentity;
use crate::model::{Deployment, DeploymentId, RegionKey, Role};
use crate::service::{Caller, Error, ProblemCode, Result, Service};

#[derive(Serialize, ToSchema)]
pub struct Enrolment {
    /// One line to run as root on that host within two hours. It holds the node's token.
    #[schema(example = "LANDFALL_URL=https://landfall.example … bash -c \"…\"")]
    command: String,
}

impl Service {
    /// Asking again gives the same command, and renews its token.
    pub async fn enrol(&self, caller: &Caller, id: DeploymentId, name: &str) -> Result<Enrolment> {
        let mut locked = self.lock(caller, Role::Operator, id).await?;
        let name = name.trim_end_matches('.').to_lowercase();
        let region = awaiting(&locked.deployment, &name)?;
        let command = boot::enrolment_command(&NodeIdentity {
            public_url: &self.backends.public_url,
            deployment: id,
            region: &region,
            token: &locked.node_token(&region, &name).await?,
        })?;
        locked
            .tx
            .audit(caller.actor(), "node.enrol", format!("{id}/{name}"))
            .await?;
        locked.commit().await?;
        Ok(Enrolment { command })
    }
}

/// The region that waits for this host.
fn awaiting(deployment: &Deployment, name: &str) -> Result<RegionKey> {
    let refuse = |why: &str| {
        Err(ProblemCode::InvalidState.because(format!("{name} cannot be enrolled: {why}.")))
    };
    let mut regions = deployment.regions.iter();
    let Some((region, node)) = regions.find_map(|region| Some((region, region.node(name)?))) else {
        return match machines(deployment)
            .iter()
            .any(|(_, host)| host.name == name && host.role != "container")
        {
            true => refuse("it is only listed, being a recovery host or not managed"),
            false => Err(Error::not_found("node in this deployment")),
        };
    };
    match deployment.status() {
        status if status.is_going_or_gone() => refuse(&format!("the deployment is {status}")),
        _ if region.is_adopted() => {
            refuse("its cluster was adopted, and Landfall installs nothing there")
        }
        _ if !region.is_enrolled() => refuse("Landfall makes this machine, and it boots by itself"),
        _ if node.boot.is_finished() => refuse("it has finished booting"),
        _ => Ok(region.key.clone()),
    }
}
