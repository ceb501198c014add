//! What a create would make and cost. Nothing is written, here or at a provider.

use std::net::Ipv4Addr;

use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::create::demand;
use super::inspection::place;
use super::prepare::{Prepared, Purpose};
use crate::model::{Deployment, NodeRole, RegionKey, Role};
use crate::plan::{Change, PlanAction};
use crate::service::changes::LostClaim;
use crate::service::reservations::name_taken;
use crate::service::{Caller, Error, ProblemCode, Result, Service, quota};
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
    /// Those that the deployment would have in the end.
    nodes: Vec<PlannedNode>,
    /// Why the request would be refused as things stand. Each is among the warnings too.
    refusals: Vec<Refusal>,
}

#[derive(Serialize, ToSchema)]
struct PlannedNode {
    name: String,
    region: RegionKey,
    role: NodeRole,
    pool: String,
    /// Its private address, unless DHCP gives it one.
    #[schema(value_type = Option<String>)]
    address: Option<Ipv4Addr>,
}

#[derive(Serialize, ToSchema)]
struct Refusal {
    code: ProblemCode,
    detail: String,
}

impl Plan {
    /// One without changes, which leaves the deployment as it is given.
    pub(in crate::service) fn of_nothing(deployment: &Deployment) -> Self {
        let mut nodes = Vec::new();
        for region in deployment.after_update().regions {
            nodes.extend(region.nodes.into_iter().map(|node| PlannedNode {
                name: node.name,
                region: region.key.clone(),
                role: node.role,
                pool: node.pool.to_string(),
                address: node.private_ip,
            }));
        }
        Self {
            resources: Vec::new(),
            cost: deployment.cost.clone().into(),
            max_cost: deployment.max_cost().into(),
            warnings: Vec::new(),
            lost_claims: Vec::new(),
            nodes,
            refusals: Vec::new(),
        }
    }

    /// `request` begins a sentence, such as "The patch".
    pub(in crate::service) fn refuse(&mut self, request: &str, Error { code, detail, .. }: Error) {
        self.warnings
            .push(format!("{request} would be refused: {detail}"));
        self.refusals.push(Refusal { code, detail });
    }

    pub(in crate::service) fn of_create(deployment: &Deployment) -> Self {
        let planned = crate::plan::resources(deployment).into_iter();
        Self {
            resources: planned
                .map(|it| Change::new(PlanAction::Create, &it.resource))
                .collect(),
            warnings: deployment.warnings.texts(),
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
            Err(error)
                if ![ProblemCode::QuotaExceeded, ProblemCode::SubdomainConflict]
                    .contains(&error.code) =>
            {
                return Err(error);
            }
            outcome => outcome.err(),
        };
        let deployment = prepared.deployment;
        let mut plan = Plan::of_create(&deployment);
        match self.check_dns(None, &deployment, Purpose::Plan).await {
            Ok(found) => plan.warnings.extend(found.warnings),
            Err(error) => plan.refuse("A create", error),
        }
        plan.warnings
            .extend(crate::plan::addons::bare_cluster_warning(&deployment));
        for error in prepared.refusal.into_iter().chain(refusal) {
            plan.refuse("A create", error);
        }
        // The create will get another id.
        let id = deployment.id.short();
        let resources = plan.resources.iter_mut().map(|change| &mut change.name);
        let nodes = plan.nodes.iter_mut().map(|node| &mut node.name);
        for text in resources.chain(nodes).chain(&mut plan.warnings) {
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
