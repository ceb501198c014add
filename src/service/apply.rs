//! Makes the tenant's deployment of a domain match a create request, by a create or by a patch.

use chrono::Utc;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::{IntoParams, ToSchema};

use super::deployments::find;
use super::saved_credentials::fill_in_saved_secrets;
use super::{Caller, Error, Plan, ProblemCode, Result, Service};
use crate::input::{ValidationErrors, enum_schema};
use crate::model::{Deployment, DeploymentId, OperationState, ResourceKind, Role, Status, states};
use crate::plan;
use crate::plan::PlanAction;
use crate::providers::Offers;
use crate::wire::DeploymentView;
use crate::wire::request::{Comparison, Context, CreateRequest, Declaration, Difference};

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct ApplyOptions {
    /// Only say what would happen. A viewer may do that.
    #[serde(default)]
    dry_run: bool,
    /// Remove the regions, pools, hosts and containers that the request no longer has.
    #[serde(default)]
    allow_removal: bool,
    /// Let nodes go to which volumes are pinned.
    #[serde(default)]
    accept_data_loss: bool,
    /// Refuse unless this is the deployment's `version`, or is 0 and there is no deployment.
    if_version: Option<i32>,
}

states!(
    /// What an apply has done, or in a dry run would do. A renewal by `expiresIn` is no change.
    ApplyAction {
        Created,
        Updated,
        Unchanged,
    }
);
enum_schema!(ApplyAction);

/// The outcome of an apply.
#[derive(Serialize, ToSchema)]
pub struct Applied {
    action: ApplyAction,
    /// After a dry run it is as it was, and so there may be none.
    deployment: Option<DeploymentView>,
    plan: Plan,
    differences: Vec<Difference>,
    /// What goes only with `allowRemoval`.
    #[schema(example = json!(["the pool db of primary"]))]
    removals: Vec<String>,
}

impl Applied {
    fn new(action: ApplyAction, deployment: Option<Deployment>, plan: Plan) -> Self {
        Self {
            action,
            deployment: deployment.map(Into::into),
            plan,
            differences: Vec::new(),
            removals: Vec::new(),
        }
    }
}

impl ApplyOptions {
    fn check_version(&self, version: i32) -> Result<()> {
        match self.if_version.filter(|expected| *expected != version) {
            Some(expected) => Err(ProblemCode::VersionConflict.because(format!(
                "The spec is at version {version}, not {expected}. Look at the difference again."
            ))),
            None => Ok(()),
        }
    }
}

impl Service {
    pub async fn apply(
        &self,
        caller: &Caller,
        body: Value,
        options: &ApplyOptions,
    ) -> Result<Applied> {
        caller.require(if options.dry_run {
            Role::Viewer
        } else {
            Role::Operator
        })?;
        if let Some(id) = self.deployment_for(caller, &body).await? {
            return Box::pin(self.apply_to(caller, id, body, options)).await;
        }
        options.check_version(0)?;
        if options.dry_run {
            let plan = Box::pin(self.plan_deployment(caller, body)).await?;
            return Ok(Applied::new(ApplyAction::Created, None, plan));
        }
        let refusal = match Box::pin(self.create_first_of_domain(caller, body.clone())).await {
            Ok(created) => {
                return Ok(Applied::new(
                    ApplyAction::Created,
                    Some(created.clone()),
                    Plan::of_create(&created),
                ));
            }
            Err(refusal) => refusal,
        };
        // Another apply may have come first.
        match self.deployment_for(caller, &body).await? {
            Some(id) => Box::pin(self.apply_to(caller, id, body, options)).await,
            None => Err(refusal),
        }
    }

    async fn deployment_for(&self, caller: &Caller, body: &Value) -> Result<Option<DeploymentId>> {
        let Some(fqdn) = CreateRequest::domain_of(body.clone(), &self.pools) else {
            return Ok(None);
        };
        match self.begin(caller, Role::Viewer).await?.deployments_at(&fqdn).await?[..] {
            [] => Ok(None),
            [only] => Ok(Some(only)),
            [first, second, ..] => Err(ProblemCode::InvalidState.because(format!(
                "Both {first} and {second} have the domain {fqdn}. Delete one, or patch them by their ids."
            ))),
        }
    }

    async fn apply_to(
        &self,
        caller: &Caller,
        id: DeploymentId,
        mut body: Value,
        options: &ApplyOptions,
    ) -> Result<Applied> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let current = find(&mut tx, id).await?;
        options.check_version(current.version)?;
        if current.status().is_going_or_gone() {
            let detail = format!(
                "The deployment {id} is {}. Apply again when it is gone.",
                current.status()
            );
            return Err(ProblemCode::OperationInProgress.because(detail));
        }
        // A viewer cannot use saved credentials, and has no need of those that the deployment has.
        if caller.require(Role::Operator).is_ok()
            || body["credentials"] != json!(current.spec.credentials)
        {
            fill_in_saved_secrets(&mut tx, caller, &mut body, None).await?;
        }
        let stored = tx.credentials(&current).await?;
        drop(tx);

        let declaration = Declaration::new(body, &current, stored.clone())?;
        let offers = match declaration.needs_catalog {
            true => self.offers(&stored.rotated(&declaration.given)).await?,
            false => Ok(Offers::default()),
        };
        let offers = offers.map_err(|(pointer, why)| ValidationErrors::one(&pointer, why))?;
        let context = Context {
            id,
            defaults: &self.request_defaults(),
            pools: &self.pools,
            now: Utc::now(),
        };
        let wanted = plan::wanted_spec(&declaration, &current, &context, &offers)?;
        let comparison = Comparison::new(&declaration, &current, &wanted);
        self.close_gap(caller, current, &comparison, options).await
    }

    async fn close_gap(
        &self,
        caller: &Caller,
        current: Deployment,
        comparison: &Comparison<'_>,
        options: &ApplyOptions,
    ) -> Result<Applied> {
        let (id, mut patch) = (current.id, comparison.patch.clone());
        let in_request = |error: Error| match error.code {
            ProblemCode::InvalidRequest => comparison.in_request(error.errors).into(),
            _ => error,
        };
        let is_unfinished = current.status() == Status::Ready
            && current.operation().state != OperationState::Succeeded;
        if comparison.differences.is_empty() && !is_unfinished {
            let plan = Plan::of_nothing(&current);
            let deployment = match options.dry_run || patch == json!({}) {
                true => current,
                false => Box::pin(self.patch_deployment(caller, id, patch)).await?,
            };
            return Ok(Applied::new(ApplyAction::Unchanged, Some(deployment), plan));
        }

        patch["ifVersion"] = json!(current.version);
        if is_unfinished && patch["orgName"].is_null() {
            // A patch resumes an update if it names any field that reaches the clusters.
            patch["orgName"] = json!(current.spec.org_name);
        }
        if options.accept_data_loss && current.status() == Status::Ready {
            patch["acceptDataLoss"] = json!(true);
        }
        let (plan, after) = Box::pin(self.plan_with_spec(caller, id, patch.clone()))
            .await
            .map_err(in_request)?;
        comparison.check_outcome(&after)?;

        let containers = plan
            .resources
            .iter()
            .filter(|it| it.action == PlanAction::Delete && it.kind == ResourceKind::Container);
        let mut removals = comparison.removals.clone();
        removals.extend(containers.map(|it| format!("the container {}", it.name)));
        let deployment = if options.dry_run {
            current
        } else if !removals.is_empty() && !options.allow_removal {
            let detail = format!(
                "The request removes {}. To go ahead, send allowRemoval as true.",
                removals.join(", ")
            );
            return Err(ProblemCode::RemovalNotAllowed.because(detail));
        } else {
            Box::pin(self.patch_deployment(caller, id, patch))
                .await
                .map_err(in_request)?
        };
        Ok(Applied {
            differences: comparison.differences.clone(),
            removals,
            ..Applied::new(ApplyAction::Updated, Some(deployment), plan)
        })
    }
}
