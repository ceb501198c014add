//! Secrets that a tenant saves once, names in its requests, and rotates everywhere at once.

use futures_util::{StreamExt, stream};
use serde::Serialize;
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::{Caller, Error, Listing, PageRequest, ProblemCode, Result, Service};
use crate::input;
use crate::input::ValidationErrors;
use crate::model::{DeploymentId, Fqdn, ObjectName, Role, Spec};
use crate::store::{Page, TenantTx};
use crate::wire::SavedCredentials;
use crate::wire::request::SavedSecrets;

const MOST_SAVED: u32 = 100;
const ROTATIONS_AT_ONCE: usize = 4;

/// The saved credentials as they are now, and what became of each deployment that uses them.
#[derive(Serialize, ToSchema)]
pub struct Rotation {
    credentials: SavedCredentials,
    deployments: Vec<RotatedDeployment>,
}

#[derive(Serialize, ToSchema)]
struct RotatedDeployment {
    id: DeploymentId,
    #[serde(rename = "sovereignFQDN")]
    fqdn: Fqdn,
    /// It has the new secrets, and an update takes them to its clusters. Otherwise it keeps its old ones.
    rotated: bool,
    /// Why its patch was refused.
    code: Option<ProblemCode>,
    detail: Option<String>,
}

impl Service {
    pub async fn save_credentials(&self, caller: &Caller, body: Value) -> Result<SavedCredentials> {
        caller.require(Role::Admin)?;
        let (name, secrets) = self.check_secrets(None, body).await?;
        let mut tx = self.begin(caller, Role::Admin).await?;
        tx.lock_quota().await?;
        let (after, limit) = (None, MOST_SAVED);
        let all = tx.saved_credentials(None, Page { after, limit }).await?;
        if all.iter().any(|saved| saved.name == name) {
            return Err(ProblemCode::NameTaken.because(format!(
                "There are saved credentials called {name}. A PUT rotates them."
            )));
        } else if all.len() >= limit as usize {
            return Err(ProblemCode::QuotaExceeded.because(format!(
                "A tenant may save {limit} credentials. Delete some first."
            )));
        }
        tx.save_secrets(&name, secrets).await?;
        tx.audit(caller.actor(), "saved-credentials.create", &name)
            .await?;
        let saved = find(&mut tx, &name).await?;
        tx.commit().await?;
        Ok(saved)
    }

    pub async fn saved_credentials(
        &self,
        caller: &Caller,
        page: &PageRequest,
    ) -> Result<Listing<SavedCredentials>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        let page = page.page::<String>()?;
        let limit = page.limit;
        Ok(Listing::new(
            tx.saved_credentials(None, page).await?,
            limit,
            |it| it.name.clone(),
        ))
    }

    /// Each deployment gets a patch of its own, so one that refuses holds up no other. Sending the
    /// same secrets again changes only the deployments that still lack them.
    pub async fn rotate_credentials(
        &self,
        caller: &Caller,
        name: &ObjectName,
        body: Value,
    ) -> Result<Rotation> {
        find(&mut self.begin(caller, Role::Admin).await?, name).await?;
        let (_, secrets) = self.check_secrets(Some(name), body).await?;
        let mut tx = self.begin(caller, Role::Admin).await?;
        tx.save_secrets(name, secrets).await?;
        tx.audit(caller.actor(), "saved-credentials.rotate", name)
            .await?;
        let (credentials, users) = (
            find(&mut tx, name).await?,
            tx.users_of_credentials(name).await?,
        );
        tx.commit().await?;

        let rotations =
            stream::iter(users).map(|(id, fqdn)| self.rotate_in(caller, id, fqdn, name));
        let deployments = rotations.buffered(ROTATIONS_AT_ONCE).collect().await;
        Ok(Rotation {
            credentials,
            deployments,
        })
    }

    async fn rotate_in(
        &self,
        caller: &Caller,
        id: DeploymentId,
        fqdn: Fqdn,
        name: &ObjectName,
    ) -> RotatedDeployment {
        let patched =
            Box::pin(self.patch_deployment(caller, id, json!({"credentials": name}))).await;
        let (code, detail) = patched.err().map(|it| (it.code, it.detail)).unzip();
        RotatedDeployment {
            id,
            fqdn,
            rotated: code.is_none(),
            code,
            detail,
        }
    }

    pub async fn delete_saved_credentials(&self, caller: &Caller, name: &ObjectName) -> Result<()> {
        let mut tx = self.begin(caller, Role::Admin).await?;
        find(&mut tx, name).await?;
        if let Some((_, fqdn)) = tx.users_of_credentials(name).await?.first() {
            return Err(ProblemCode::CredentialsInUse.because(format!(
                "{fqdn} uses them. Give each such deployment other `credentials`, or `null`."
            )));
        }
        tx.delete_saved_credentials(name).await?;
        tx.audit(caller.actor(), "saved-credentials.delete", name)
            .await?;
        Ok(tx.commit().await?)
    }

    /// `known` is the name in the path, if there is one.
    async fn check_secrets(
        &self,
        known: Option<&ObjectName>,
        body: Value,
    ) -> Result<(ObjectName, Map<String, Value>)> {
        let (request, mut errors) = input::read::<SavedSecrets>(body.clone())?;
        if known
            .zip(request.name.as_ref())
            .is_some_and(|(known, given)| known != given)
        {
            errors.add("/name", "cannot be changed");
        }
        let name = errors.require("/name", known.or(request.name.as_ref()).cloned());
        let (secrets, tokens) = request.checked(&body, &mut errors);
        let name = errors.finish(name)?;
        self.check_write_access(&tokens).await?;
        Ok((name, secrets))
    }
}

async fn find(tx: &mut TenantTx, name: &ObjectName) -> Result<SavedCredentials> {
    let (after, limit) = (None, 1);
    let mut found = tx
        .saved_credentials(Some(name), Page { after, limit })
        .await?;
    found
        .pop()
        .ok_or_else(|| Error::not_found("set of saved credentials"))
}

/// For a create, or with the deployment's `spec` for a patch. It takes an operator even in a plan,
/// since a request says where its secrets are sent.
pub(super) async fn fill_in_saved_secrets(
    tx: &mut TenantTx,
    caller: &Caller,
    body: &mut Value,
    spec: Option<&Spec>,
) -> Result<()> {
    // A name that is not valid is reported with the rest of the body's faults.
    let Some(Ok(name)) = body["credentials"].as_str().map(str::parse::<ObjectName>) else {
        return Ok(());
    };
    caller.require(Role::Operator)?;
    let unknown = || {
        ValidationErrors::one(
            "/credentials",
            "is not the name of any of your saved credentials",
        )
    };
    let saved = tx.saved_secrets(&name).await?.ok_or_else(unknown)?;
    Ok(SavedSecrets::fill_in(&saved, body, spec)?)
}
