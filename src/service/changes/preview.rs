//! What a patch would do, including to DNS and to what people have changed by hand. It only reads.

use serde_json::Value;
use std::collections::HashSet;

use super::check_server_quota;
use super::data_loss::Proposal;
use super::patch::{CheckedPatch, Outcome};
use crate::input::ValidationErrors;
use crate::integrations::dns::Assessment;
use crate::model::{
    Credentials, Deployment, DeploymentId, Drift, Ledger, LedgerEntry, Remedy, ResourceKey,
    ResourceKind, ResourceState, Role, Spec,
};
use crate::plan::{Change, PlanAction};
use crate::service::credentials::call_as_tenant;
use crate::service::deployments::{Plan, Purpose, find};
use crate::service::{Caller, Error, ProblemCode, Result, Service};

pub(super) struct Preview {
    before: Deployment,
    after: Deployment,
    ledger: Ledger,
    credentials: Credentials,
    changes: Vec<Change>,
    warnings: Vec<String>,
    over_quota: Option<Error>,
}

impl Preview {
    pub fn proposal(&self) -> Proposal<'_> {
        Proposal {
            before: &self.before,
            after: &self.after,
            ledger: &self.ledger,
            credentials: &self.credentials,
        }
    }
}

impl Service {
    pub async fn plan_patch(&self, caller: &Caller, id: DeploymentId, body: Value) -> Result<Plan> {
        Ok(self.plan_with_spec(caller, id, body).await?.0)
    }

    /// Also returns the spec that the patch would leave.
    pub(in crate::service) async fn plan_with_spec(
        &self,
        caller: &Caller,
        id: DeploymentId,
        body: Value,
    ) -> Result<(Plan, Spec)> {
        let (checked, errors) = self.check_patch(caller, id, body, Purpose::Plan).await?;
        let mut preview = self.preview(caller, id, &checked, errors).await?;
        let mut plan = Plan::of_nothing(&preview.after);
        plan.warnings.clone_from(&preview.warnings);
        if let Some(error) = preview.over_quota.take() {
            plan.refuse("The patch", error);
        }
        if checked.patch.changes_clusters() {
            let data = self.data_at_risk(caller, preview.proposal()).await?;
            data.add_to(&mut plan, "The patch", checked.patch.accepts_data_loss());
            match self.check_patch_dns(&preview, Purpose::Plan).await {
                Ok(dns) => plan.warnings.extend(dns.warnings),
                Err(error) => plan.refuse("The patch", error),
            }
            plan.warnings
                .extend(self.drift_overwrite_warnings(&preview).await);
        }
        plan.resources = preview.changes;
        Ok((plan, preview.after.spec))
    }

    pub(super) async fn preview(
        &self,
        caller: &Caller,
        id: DeploymentId,
        checked: &CheckedPatch,
        errors: ValidationErrors,
    ) -> Result<Preview> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let (before, ledger) = (find(&mut tx, id).await?, tx.ledger(id).await?);
        let outcome = self.revise(&mut tx, &before, &ledger, checked, errors);
        let Outcome {
            revision, changes, ..
        } = outcome.await?;
        caller.check_reach(&revision.deployment.spec)?;
        let over_quota = match check_server_quota(&mut tx, &before, &revision.deployment).await {
            Err(error) if error.code != ProblemCode::QuotaExceeded => return Err(error),
            outcome => outcome.err(),
        };
        Ok(Preview {
            credentials: tx.credentials(&before).await?.rotated(&checked.credentials),
            after: revision.deployment,
            warnings: revision.warnings,
            before,
            ledger,
            changes,
            over_quota,
        })
    }

    /// A patch that leaves the records alone does not depend on the DNS service.
    pub(super) async fn check_patch_dns(
        &self,
        preview: &Preview,
        purpose: Purpose,
    ) -> Result<Assessment> {
        let Preview { before, after, .. } = preview;
        let mut assessment = Assessment::default();
        if preview
            .changes
            .iter()
            .any(|change| change.kind == ResourceKind::Dns)
        {
            assessment = self.check_dns(Some(before), after, purpose).await?;
        }
        assessment
            .warnings
            .extend(self.records_advice(before, after));
        Ok(assessment)
    }

    /// A warning for each difference that the patch would put right without having been asked to.
    pub(super) async fn drift_overwrite_warnings(&self, preview: &Preview) -> Vec<String> {
        let Preview {
            before,
            ledger,
            credentials,
            changes,
            ..
        } = preview;
        // What a failed update has left half done differs too, but not by anyone's hand.
        let updates = changes
            .iter()
            .filter(|change| change.action == PlanAction::Update);
        let updated: HashSet<_> = updates
            .map(|change| ResourceKey::new(change.kind, &change.name))
            .collect();
        let is_updated = |entry: &LedgerEntry| {
            entry.state == ResourceState::Created && updated.contains(&entry.resource.key())
        };
        if !ledger.values().any(is_updated) {
            return Vec::new();
        }
        let found =
            call_as_tenant(
                self.backends
                    .find_drift(before, ledger, credentials, is_updated),
            )
            .await;
        let Ok(Ok(drift)) = found else {
            return vec![
                "Landfall could not check whether the patch undoes changes made by hand.".into(),
            ];
        };
        let is_undone = |item: &&Drift| {
            let entry = &ledger[&item.key];
            let awaits_repair =
                item.remedy == Remedy::ReapplyInRepair && entry.observed.needs_update;
            is_updated(entry) && (item.remedy == Remedy::Reapply || awaits_repair)
        };
        let warning = |item: &Drift| {
            format!(
                "The patch also restores the {}, which {}.",
                item.key, item.problem
            )
        };
        drift.iter().filter(is_undone).map(warning).collect()
    }
}
