//! A hold on a subdomain.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::model::{DnsState, Fqdn, ReservationId};

/// A held name.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Reservation {
    pub id: ReservationId,
    pub fqdn: Fqdn,
    pub state: DnsState,
    /// Not set once a deployment has the name: it is then held as long as the deployment.
    pub expires_at: Option<DateTime<Utc>>,
}
