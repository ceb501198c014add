//! Whether the Git repository has let Flux in.
//!
//! Flux tries a failed fetch again after up to 15 minutes, and does not notice new credentials. So
//! each operation asks it to fetch now before it believes a refusal, or trusts new credentials.

use hyper::Method;
use serde_json::json;

use super::object::Object;
use super::{Observation, root_path};
use crate::integrations::kubernetes::{Cluster, one_line};
use crate::model::{Kind, OperationId, StepError};

/// Flux gives a refusal and an outage the same reason, so only its words tell them apart.
const REFUSALS: [&str; 8] = [
    "authentication required",
    "authorization failed",
    "repository not found",
    "unable to authenticate",
    "knownhosts: ",
    "couldn't find remote ref",
    "object not found",
    "certificate signed by unknown authority",
];

impl Object {
    /// Flux's words, if trying again would not help a GitRepository.
    fn refusal(&self) -> Option<String> {
        let failure = self
            .current("FetchFailed")
            .filter(|it| it.status == "True")?;
        let words = failure.message.to_lowercase();
        let is_refusal = failure.reason == "AuthenticationFailed"
            || REFUSALS.iter().any(|refusal| words.contains(refusal));
        is_refusal.then(|| one_line(&failure.message))
    }

    /// Whether Flux has yet to act on a request to fetch.
    pub fn has_pending_request(&self) -> bool {
        let requested = &self.metadata.annotations.requested_at;
        requested.is_some() && *requested != self.status.last_handled_reconcile_at
    }

    pub fn confirmed_refusal(&self) -> Option<String> {
        self.refusal().filter(|_| !self.has_pending_request())
    }
}

impl Observation {
    /// Whether what Flux says of the repository is from before this operation, and matters.
    pub fn needs_fetch(&self, operation: OperationId, has_new_credentials: bool) -> bool {
        let source = self.flux.as_ref().and_then(|flux| flux.source.as_ref());
        source.is_some_and(|source| {
            let requested = source.metadata.annotations.requested_at.as_ref();
            (has_new_credentials || source.refusal().is_some())
                && requested != Some(&operation.to_string())
        })
    }
}

impl Cluster {
    /// Asks Flux to fetch now, and makes `seen` wait for the result.
    pub async fn request_fetch(
        &self,
        operation: OperationId,
        seen: &mut Observation,
    ) -> Result<(), StepError> {
        let annotations = json!({"reconcile.fluxcd.io/requestedAt": operation});
        let patch = json!({"metadata": {"annotations": annotations}});
        let path = root_path(Kind::GIT_REPOSITORY) + "?fieldManager=landfall";
        let source = self.call(Method::PATCH, &path, Some(&patch)).await?;
        if let Some(flux) = &mut seen.flux {
            flux.source = source;
        }
        Ok(())
    }
}
