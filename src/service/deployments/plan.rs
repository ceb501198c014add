//! What a create would make and cost. Nothing is written, here or at a provider.

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::create::demand;
use super::inspection::place;
use super::prepare::{Prepared, Purpose};
use crate::model::{Deployment, Role};
use crate::plan::{Change, PlanAction};
use crate::service::changes::LostClaim;
use crate::service::reservations::name_taken;
use crate::service::{Caller, ProblemCode, Result, Service, quota};
use crate::wire::CostView;

/// What a request would do, and what the deployment would then cost.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    pub resources: Vec<Change>,
    pub cost: CostView,
    /// With each pool at its `maxCount`.
    pub max_cost: CostView,
    pub warnings: Vec<String>,
    /// A patch that has any is refused unless it has `acceptDataLoss`.
    pub lost_claims: Vec<LostClaim>,
}

impl Plan {
    /// For a deployment that stays as it is.
    pub(in crate::service) fn of_nothing(deployment: &Deployment) -> Self {
        Self {
            resources: Vec::new(),
            cost: deployment.cost.clone().into(),
            max_cost: deployment.max_cost().into(),
            warnings: Vec::new(),
            lost_claims: Vec::new(),
        }
    }

    pub(in crate::service) fn of_create(deployment: &Deployment) -> Self {
        let planned = crate::plan::resources(deployment).into_iter();
        Self {
            resources: planned
                .map(|it| Change::new(PlanAction::Create, &it.resource))
                .collect(),
            warnings: deployment.warnings.clone(),
            ..Self::of_nothing(deployment)
        }
    }
}

impl Service {
    pub async fn plan_deployment(&self, caller: &Caller, body: Value) -> Result<Plan> {
        caller.require(Role::Viewer)?;
        let mut prepared = self.prepare(caller, body, Purpose::Plan).await?;
        let mut tx = self.begin(caller, Role::Viewer).await?;
        place(&mut tx, &mut prepared.deployment, &prepared.offers).await?;
        drop(tx);
        let refusal = match self.check_admission(caller, &prepared).await {
            Ok(()) => None,
            Err(error) => match error.code {
                ProblemCode::QuotaExceeded | ProblemCode::SubdomainConflict => {
                    Some(format!("A create would be refused: {error}"))
                }
                _ => return Err(error),
            },
        };
        let mut deployment = prepared.deployment;
        let mut warnings = self.dns_advice(None, &deployment);
        match self.check_dns(None, &deployment, Purpose::Plan).await {
            Ok(found) => warnings.extend(found.warnings),
            Err(error) => warnings.push(format!("A create would be refused: {error}")),
        }
        warnings.extend(crate::plan::addons::bare_cluster_warning(&deployment));
        deployment.warnings.extend(warnings);
        deployment.warnings.extend(refusal);

        // The create will get another id.
        let (mut plan, id) = (Plan::of_create(&deployment), deployment.id.short());
        let names = plan.resources.iter_mut().map(|change| &mut change.name);
        for text in names.chain(&mut plan.warnings) {
            *text = text.replace(&id, "<id>");
        }
        Ok(plan)
    }

    async fn check_admission(&self, caller: &Caller, prepared: &Prepared) -> Result<()> {
        let fqdn = &prepared.deployment.spec.fqdn;
        if prepared.reservation.is_none() && self.backends.store.is_name_held(fqdn).await? {
            return Err(name_taken(fqdn));
        }
        let mut tx = self.begin(caller, Role::Viewer).await?;
        quota::check(&mut tx, demand(&prepared.deployment)).await
    }
}
