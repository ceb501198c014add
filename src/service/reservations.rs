//! Holding a pool name while its user fills in the rest of a request.

use serde::Deserialize;
use serde_json::Value;
use utoipa::ToSchema;

use super::quota::Demand;
use super::{Caller, Error, Listing, PageRequest, ProblemCode, Result, Service, quota};
use crate::input;
use crate::model::{Fqdn, Role, Subdomain};
use crate::wire::Reservation;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"subdomain": "acme"}))]
pub struct ReservationRequest {
    #[schema(value_type = Subdomain, required)]
    subdomain: Option<Subdomain>,
}

pub(super) fn name_taken(fqdn: &Fqdn) -> Error {
    ProblemCode::SubdomainConflict.because(format!(
        "{fqdn} is taken. Pick another subdomain, or send the `reservationId` of your hold on it."
    ))
}

impl Service {
    pub async fn reserve(&self, caller: &Caller, pool: &Fqdn, body: Value) -> Result<Reservation> {
        caller.require(Role::Operator)?;
        self.require_pool(pool)?;
        let (request, mut errors) = input::read::<ReservationRequest>(body)?;
        let fqdn = (errors.require("/subdomain", request.subdomain))
            .and_then(|subdomain| errors.check("/subdomain", self.pools.name(&subdomain, pool)));
        let fqdn = errors.finish(fqdn)?;

        self.backends.store.drop_expired_hold(&fqdn).await?;
        let mut tx = self.begin(caller, Role::Operator).await?;
        let demand = Demand {
            reservations: 1,
            ..Demand::default()
        };
        quota::check(&mut tx, demand).await?;
        let held = tx.hold_name(&fqdn, pool, self.reservation_time).await?;
        let held = held.ok_or_else(|| name_taken(&fqdn))?;
        tx.audit(caller.actor(), "reservation.create", fqdn).await?;
        tx.commit().await?;
        Ok(held)
    }

    pub async fn reservations(
        &self,
        caller: &Caller,
        pool: &Fqdn,
        page: &PageRequest,
    ) -> Result<Listing<Reservation>> {
        let mut tx = self.begin(caller, Role::Viewer).await?;
        self.require_pool(pool)?;
        let page = page.page()?;
        let held = tx.reservations(pool, page).await?;
        Ok(Listing::new(held, page.limit, |hold| hold.id))
    }

    pub async fn release(&self, caller: &Caller, pool: &Fqdn, subdomain: &Subdomain) -> Result<()> {
        let mut tx = self.begin(caller, Role::Operator).await?;
        let missing = || Error::not_found("reservation");
        let fqdn = subdomain.under(pool).map_err(|_| missing())?;
        if let Some(holder) = tx.drop_hold(&fqdn).await?.ok_or_else(missing)? {
            return Err(ProblemCode::InvalidState.because(format!(
                "The deployment {holder} has {fqdn}. Deleting it frees the name."
            )));
        }
        tx.audit(caller.actor(), "reservation.delete", fqdn).await?;
        Ok(tx.commit().await?)
    }

    fn require_pool(&self, pool: &Fqdn) -> Result<()> {
        let known = self.pools.domains.contains(pool).then_some(());
        known.ok_or_else(|| Error::not_found("pool domain"))
    }
}
