use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;

use crate::api::extract::Params;
use crate::api::list::list;
use crate::model::{Fqdn, HealthState, Status, TenantId};
use crate::service::{Caller, DeploymentFilter, PageRequest, ProblemCode, Result, Service};
use crate::wire::DeploymentView;

list!(DeploymentList, DeploymentView);

#[derive(Deserialize, IntoParams)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct Search {
    /// Default: any but `deleted`.
    status: Option<Status>,
    health: Option<HealthState>,
    fqdn: Option<Fqdn>,
    /// That of the spec.
    k3s_version: Option<String>,
    /// Only for the admin token.
    tenant_id: Option<TenantId>,
    /// `name=value`. Given several times, all must match.
    #[param(example = json!(["team=web"]))]
    label: Option<Vec<String>>,
    /// The most items to return. Default: 50.
    #[param(minimum = 1, maximum = 200)]
    limit: Option<u32>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}

impl Search {
    pub fn split(self) -> Result<(DeploymentFilter, PageRequest)> {
        // A `+` that was not escaped arrives as a space.
        let version = self
            .k3s_version
            .map(|text| text.replace(' ', "+").parse())
            .transpose();
        let mut filter = DeploymentFilter {
            k3s_version: version.map_err(|why| {
                ProblemCode::InvalidParameter.because(format!("`k3sVersion` {why}"))
            })?,
            tenant: self.tenant_id,
            status: self.status,
            health: self.health,
            fqdn: self.fqdn,
            ..DeploymentFilter::default()
        };
        let refuse = |detail: &str| Err(ProblemCode::InvalidParameter.because(detail));
        for label in self
            .label
            .iter()
            .flatten()
            .filter(|label| !label.is_empty())
        {
            let Some((name, value)) = label.split_once('=') else {
                return refuse("`label` must be `name=value`");
            };
            let before = filter.labels.insert(name.into(), value.into());
            if before.is_some_and(|before| before != value) {
                return refuse("`label` asks for two values of one label");
            }
        }
        let (limit, cursor) = (self.limit, self.cursor);
        Ok((filter, PageRequest { limit, cursor }))
    }
}

/// List deployments
#[utoipa::path(
    get, path = "/v1/deployments", operation_id = "listDeployments", tag = "deployments",
    security(("tenant" = ["viewer"])),
    params(Search),
    responses((status = 200, description = "Newest first.", body = DeploymentList)),
)]
pub async fn search(
    State(service): State<Service>,
    caller: Caller,
    Params(search): Params<Search>,
) -> Result<Json<DeploymentList>> {
    let (filter, page) = search.split()?;
    Ok(Json(
        service.deployments(&caller, &filter, &page).await?.into(),
    ))
}
