//! From a create request to a deployment that is not stored yet. It only reads, here and outside.

use chrono::{SubsecRound, Utc};
use serde_json::Value;

use super::own_hardware::Findings;
use crate::boot::{self, NodeIdentity};
use crate::bucket::Presence;
use crate::domain::input::{self, Faults};
use crate::domain::request::{Context, CreateRequest, RegionDraft};
use crate::domain::{
    Credentials, Deployment, DeploymentId, ProviderKind, ReservationId, Spec, is_loopback,
};
use crate::plan::{self, Offers};
use crate::secrets::TokenKind;
use crate::service::credentials::ask;
use crate::service::{Caller, Error, Result, Service};

pub const HETZNER_TOKEN: &str = "/hetznerToken";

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
}

impl Service {
    pub(super) async fn prepare(
        &self,
        caller: &Caller,
        body: Value,
        purpose: Purpose,
    ) -> Result<Prepared> {
        let (request, mut faults) = input::read::<CreateRequest>(body)?;
        let mut warnings = Vec::new();
        let drafts = request.region_drafts(&mut faults, &mut warnings);
        let credentials = request.credentials(&drafts, &mut faults);
        if let Some(time) = request.expires_at {
            faults.check("/expiresAt", time.after(Utc::now()));
        }
        if let Some((pointer, why)) = self.unreachable_from(&drafts) {
            if purpose == Purpose::Apply {
                faults.add(pointer, why);
                return Err(faults.into());
            }
            warnings.push(format!("A create would be refused: the region {why}."));
        }

        let (offers, storage) = tokio::join!(
            self.offers(&credentials),
            self.check_storage(&request, &credentials)
        );
        // An outage is the answer only when the request itself is sound.
        let mut outage = None;
        let mut offers = settle(offers, &mut faults, &mut outage).unwrap_or_default();
        settle(storage, &mut faults, &mut outage);
        let regions = drafts
            .iter()
            .map(|it| (&*it.pointers.base, &it.spec))
            .collect();
        let findings = Findings {
            offers: &mut offers,
            faults: &mut faults,
            warnings: &mut warnings,
            is_asked_for: &|_| true,
        };
        outage = self
            .inspect(regions, &credentials, findings)
            .await
            .err()
            .or(outage);

        let defaults = self.backends.platform.defaults();
        let sizes = request.size_defaults(&defaults);
        let builds_a_cluster = drafts.iter().any(|draft| draft.adopted.is_none());
        let regions = plan::choose(drafts, sizes, &offers, &mut faults, &mut warnings);
        let (meshed, reservation) = (request.is_meshed(), request.reservation_id);
        let context = Context {
            id: DeploymentId::generate(),
            defaults: &defaults,
            pools: &self.pools,
        };
        let spec = request.into_spec(regions, &context, &mut faults);
        // An adopted cluster's version is its owner's business.
        if let Some(spec) = spec.as_ref().filter(|_| builds_a_cluster) {
            let (supported, version) = (&defaults.supported_k3s, &spec.k3s_version);
            faults.check("/k3sVersion", supported.check_new_cluster(version));
            warnings.extend(supported.warning(version));
        }
        if let Some(outage) = outage.filter(|_| faults.is_empty()) {
            return Err(outage);
        }
        warnings.extend(faults.take_warnings());
        let spec = faults.finish(spec)?;

        let deployment = new_deployment(context.id, caller, spec, meshed, &offers, warnings);
        self.check_user_data(&deployment)?;
        Ok(Prepared {
            deployment,
            credentials,
            reservation,
            offers,
        })
    }

    /// The first region whose nodes could not call back, and why.
    fn unreachable_from<'a>(&self, drafts: &'a [RegionDraft]) -> Option<(&'a str, String)> {
        let (url, providers) = (&self.backends.public_url, &self.backends.providers);
        let cut_off = |region| is_loopback(url) && !providers.is_on_loopback(region);
        let draft = drafts.iter().find(|draft| cut_off(&draft.spec))?;
        let why = format!(
            "would have nodes that cannot reach this service at {url}; \
             its operator must set LANDFALL_PUBLIC_URL"
        );
        Some((&draft.pointers.location, why))
    }

    pub(in crate::service) async fn offers(&self, credentials: &Credentials) -> Checked<Offers> {
        let mut offers = Offers::default();
        if credentials.hetzner_token.is_some() {
            let catalog = (self.backends.providers).catalog(ProviderKind::Hetzner, credentials);
            match ask(catalog).await? {
                Ok(catalog) => offers.hetzner = Some(catalog),
                Err(why) => return Ok(Err((HETZNER_TOKEN, why))),
            }
        }
        Ok(Ok(offers))
    }

    async fn check_storage(
        &self,
        request: &CreateRequest,
        credentials: &Credentials,
    ) -> Checked<()> {
        let (Some(region), Some(keys)) =
            (&request.object_storage_region, &credentials.object_storage)
        else {
            return Ok(Ok(()));
        };
        let account = (self.backends.storage).account(region, &keys.access_key, &keys.secret_key);
        let presence = async {
            match &request.object_storage_bucket {
                Some(name) => account.presence(name).await,
                None => account.check().await.map(|()| Presence::Absent),
            }
        };
        Ok(match ask(presence).await? {
            Ok(Presence::Absent | Presence::Ours) => Ok(()),
            Ok(Presence::Theirs) => Err((
                "/objectStorageBucket",
                "is someone else's bucket; choose another name, or leave it out".into(),
            )),
            Err(why) => Err(("/objectStorageAccessKey", why)),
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

/// An outside service's word: a value, a fault at a pointer, or no answer.
type Checked<T> = Result<Result<T, (&'static str, String)>>;

fn settle<T>(checked: Checked<T>, faults: &mut Faults, outage: &mut Option<Error>) -> Option<T> {
    let answer = checked.map_err(|error| *outage = Some(error)).ok()?;
    answer
        .map_err(|(pointer, why)| faults.add(pointer, why))
        .ok()
}

fn new_deployment(
    id: DeploymentId,
    caller: &Caller,
    spec: Spec,
    meshed: bool,
    offers: &Offers,
    mut warnings: Vec<String>,
) -> Deployment {
    // Postgres keeps microseconds, and the reply should equal what is read later.
    let now = Utc::now().trunc_subsecs(6);
    let regions = plan::lay_out(id, &spec, meshed, offers, &mut warnings);
    let cost = plan::cost(&regions, offers);
    let mut deployment = Deployment {
        warnings,
        ..Deployment::new(id, caller.tenant(), spec, regions, cost, now)
    };
    let steps = plan::step_count(&deployment);
    deployment.operation.set_steps(0, steps);
    deployment
}
