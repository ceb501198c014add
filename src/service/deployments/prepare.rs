//! From a create request to a deployment that is not stored yet. It only reads, here and outside.

use chrono::{SubsecRound, Utc};
use serde_json::Value;

use super::inspection::Findings;
use crate::boot::NodeIdentity;
use crate::input::{ValidationErrors, is_set};
use crate::integrations::object_storage::Presence;
use crate::model::{
    Credentials, Deployment, DeploymentId, RegionKey, RegionSpec, ReservationId, Role, Spec, Topic,
    Warnings, is_loopback,
};
use crate::providers::{Offers, RegionDraft};
use crate::secrets::TokenKind;
use crate::service::credentials::{call_as_tenant, token_providers};
use crate::service::saved_credentials::fill_in_saved_secrets;
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::wire::request::{Context, CreateRequest, storage_region, token_pointer};
use crate::{boot, input, plan};

/// Whether a create or a patch is to be carried out, or only previewed.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Apply,
    Plan,
}

pub struct Prepared {
    pub deployment: Deployment,
    pub credentials: Credentials,
    pub reservation: Option<ReservationId>,
    /// What its guests are placed by.
    pub offers: Offers,
    /// Why a create would be refused, where only a plan was asked for.
    pub refusal: Option<Error>,
}

impl Service {
    pub(super) async fn prepare(
        &self,
        caller: &Caller,
        mut body: Value,
        purpose: Purpose,
    ) -> Result<Prepared> {
        if is_set(&body["credentials"]) {
            fill_in_saved_secrets(
                &mut self.begin(caller, Role::Viewer).await?,
                caller,
                &mut body,
                None,
            )
            .await?;
        }
        let (request, mut errors) = input::read::<CreateRequest>(body)?;
        let mut warnings = Vec::new();
        let drafts = request.region_drafts(&mut errors, &mut warnings);
        let mut credentials = request.credentials(&drafts, &mut errors);
        let pointer = "/objectStorageEndpoint";
        self.check_storage_endpoint(request.bucket_fields().endpoint, pointer, &mut errors)
            .await;
        credentials
            .object_storage
            .take_if(|_| errors.touches(pointer));
        let mut refusal = None;
        if let Some((pointer, why)) = self.unreachable_from(&drafts) {
            if purpose == Purpose::Apply {
                errors.add(pointer, why);
                return Err(errors.into());
            }
            refusal = Some(ProblemCode::InvalidRequest.because(format!("the region {why}.")));
        }

        let (offers, storage) = tokio::join!(
            self.offers(&credentials),
            self.check_storage(caller, &request, &credentials)
        );
        // An outage is the answer only when the request itself is sound.
        let mut outage = None;
        let mut offers = value_or_record(offers, &mut errors, &mut outage).unwrap_or_default();
        value_or_record(storage, &mut errors, &mut outage);
        let regions = drafts
            .iter()
            .map(|it| (&*it.pointers.base, &it.spec))
            .collect();
        let findings = Findings {
            offers: &mut offers,
            errors: &mut errors,
            warnings: &mut warnings,
            is_asked_for: &|_| true,
        };
        outage = self
            .inspect(caller.tenant(), regions, &credentials, findings)
            .await
            .err()
            .or(outage);

        let defaults = self.backends.platform.defaults();
        let sizes = request.size_defaults(&defaults);
        let builds_a_cluster = drafts.iter().any(|draft| draft.adopted.is_none());
        let regions = plan::choose_sizes(drafts, sizes, &offers, &mut errors, &mut warnings);
        let (meshed, reservation) = (request.is_meshed(), request.reservation_id);
        let context = Context {
            id: DeploymentId::generate(),
            defaults: &defaults,
            pools: &self.pools,
            now: Utc::now(),
        };
        let spec = request.into_spec(regions, &context, &mut errors);
        let mut lasting = Vec::new();
        // An adopted cluster's version is its owner's business.
        if let Some(spec) = spec.as_ref().filter(|_| builds_a_cluster) {
            let (supported, version) = (&defaults.supported_k3s, &spec.k3s_version);
            errors.check("/k3sVersion", supported.check_new_cluster(version));
            errors.check("/k3sVersion", plan::check_k3s_for_autoscaler(spec));
            lasting.extend(supported.warning(version));
        }
        if let Some(outage) = outage.filter(|_| errors.is_empty()) {
            return Err(outage);
        }
        warnings.extend(errors.take_warnings());
        let spec = errors.finish(spec)?;
        caller.check_reach(&spec)?;
        warnings.extend(self.warn_of_namesake(caller, &spec).await?);
        lasting.extend(self.dns_limits(&spec));

        let mut deployment = new_deployment(context.id, caller, spec, meshed, &offers, warnings);
        deployment.warnings.add_all(&Topic::Clusters, lasting);
        check_ranges(&deployment)?;
        self.check_user_data(&deployment)?;
        Ok(Prepared {
            deployment,
            credentials,
            reservation,
            offers,
            refusal,
        })
    }

    /// A name from a pool has one holder, but nothing keeps a tenant from using its own domain twice.
    async fn warn_of_namesake(&self, caller: &Caller, spec: &Spec) -> Result<Option<String>> {
        if spec.sovereign_pool_domain.is_some() {
            return Ok(None);
        }
        let namesakes = self
            .begin(caller, Role::Viewer)
            .await?
            .deployments_at(&spec.fqdn)
            .await?;
        Ok(namesakes.first().map(|other| {
        format!("The deployment {other} has the domain {} already. To change that one, apply the request.", spec.fqdn)
    }))
    }

    /// The first region whose nodes could not call back, and why.
    fn unreachable_from<'a>(&self, drafts: &'a [RegionDraft]) -> Option<(&'a str, String)> {
        let (url, providers) = (&self.backends.public_url, &self.backends.providers);
        let cut_off = |region: &RegionSpec| {
            is_loopback(url) && !providers.of(region.provider).is_on_loopback(region)
        };
        let draft = drafts.iter().find(|draft| cut_off(&draft.spec))?;
        let why = format!(
            "would have nodes that cannot reach this service at {url}; \
             its operator must set LANDFALL_PUBLIC_URL"
        );
        Some((&draft.pointers.location, why))
    }

    pub(in crate::service) async fn offers(&self, credentials: &Credentials) -> Checked<Offers> {
        let mut offers = Offers::default();
        for provider in token_providers(credentials) {
            let client = self.backends.providers.of(provider);
            match call_as_tenant(client.catalog(&credentials.tokens[provider.name])).await? {
                Ok(catalog) => offers.catalogs.insert(provider.name, catalog),
                Err(why) => return Ok(Err((token_pointer(provider), why))),
            };
        }
        Ok(Ok(offers))
    }

    async fn check_storage(
        &self,
        caller: &Caller,
        request: &CreateRequest,
        credentials: &Credentials,
    ) -> Checked<()> {
        let fields = request.bucket_fields();
        let (Ok(region), Some(keys)) = (
            storage_region(fields.endpoint, fields.region),
            &credentials.object_storage,
        ) else {
            return Ok(Ok(()));
        };
        let egress = self.backends.egress.for_tenant(caller.tenant());
        let account = (self.backends.storage).account(fields.endpoint, &region, keys, egress);
        let presence = async {
            match fields.name {
                Some(name) => account.presence(name).await,
                None => account.check().await.map(|()| Presence::Absent),
            }
        };
        Ok(match call_as_tenant(presence).await? {
            Ok(Presence::Absent | Presence::Ours) => Ok(()),
            Ok(Presence::Theirs) => Err((
                "/objectStorageBucket".into(),
                "is someone else's bucket; choose another name, or leave it out".into(),
            )),
            Err(why) => Err(("/objectStorageAccessKey".into(), why)),
        })
    }

    fn check_user_data(&self, deployment: &Deployment) -> Result<()> {
        for region in &deployment.regions {
            boot::user_data(&NodeIdentity {
                public_url: &self.backends.public_url,
                deployment: deployment.id,
                region: &region.key,
                token: &TokenKind::Node.generate(),
            })?;
        }
        Ok(())
    }
}

/// The outer error is that the service failed or did not answer. The inner one is that it refused
/// the input, as a JSON pointer and a reason.
type Checked<T> = Result<Result<T, (String, String)>>;

fn value_or_record<T>(
    checked: Checked<T>,
    errors: &mut ValidationErrors,
    outage: &mut Option<Error>,
) -> Option<T> {
    let answer = checked.map_err(|error| *outage = Some(error)).ok()?;
    answer
        .map_err(|(pointer, why)| errors.add(&pointer, why))
        .ok()
}

/// Where a new deployment's request has this region.
pub(super) fn region_pointer(deployment: &Deployment, key: &RegionKey) -> String {
    let position = deployment
        .regions
        .iter()
        .position(|region| region.key == *key);
    format!("/regions/{}", position.unwrap_or_default())
}

/// Which ranges meet depends on the mesh, and so on how the regions have been laid out.
fn check_ranges(deployment: &Deployment) -> Result<()> {
    let mut errors = ValidationErrors::default();
    for conflict in plan::ranges::conflicts(deployment) {
        let pointer = format!(
            "{}/{}",
            region_pointer(deployment, &conflict.region),
            conflict.field
        );
        errors.add(&pointer, conflict.detail());
    }
    Ok(errors.finish(Some(()))?)
}

fn new_deployment(
    id: DeploymentId,
    caller: &Caller,
    spec: Spec,
    meshed: bool,
    offers: &Offers,
    request_warnings: Vec<String>,
) -> Deployment {
    // Postgres keeps microseconds, and the reply should equal what is read later.
    let now = Utc::now().trunc_subsecs(6);
    let mut warnings = Warnings::default();
    warnings.add_all(&Topic::Request, request_warnings);
    let regions = plan::lay_out(id, &spec, meshed, offers, &mut warnings);
    let cost = plan::cost(&regions, offers);
    let mut deployment = Deployment {
        warnings,
        ..Deployment::new(id, caller.tenant(), spec, regions, cost, now)
    };
    let limits = plan::addons::limits(&deployment);
    let overlaps = plan::ranges::warnings(&deployment);
    deployment
        .warnings
        .add_all(&Topic::Clusters, limits.into_iter().chain(overlaps));
    let steps = plan::step_count(&deployment);
    deployment.lifecycle.set_steps(0, steps);
    deployment
}
