//! A tenant's webhooks, and the messages that they are sent.

use std::collections::BTreeMap;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{FailureView, HealthView};
use crate::input::{enum_schema, text_schema};
use crate::model::{
    Deployment, DeploymentId, Fqdn, HealthState, MessageId, OperationId, Status, WebhookId,
    checked_text, printable, states,
};

checked_text!(
    /// An `https://` or `http://` URL without a user name or a password.
    WebhookUrl,
    |text| match url::Url::parse(text) {
        Ok(url) if !url.username().is_empty() || url.password().is_some() => {
            Err("must not hold credentials; verify the signature instead".into())
        }
        Ok(url) if ["https", "http"].contains(&url.scheme()) => printable(url.as_str(), 2000),
        _ => Err("must be a URL that starts with https:// or http://".into()),
    }
);
text_schema!(WebhookUrl);

impl WebhookUrl {
    pub fn parsed(&self) -> url::Url {
        self.parse()
            .expect("it was parsed when this value was made")
    }
}

/// A receiver of a tenant's messages.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Webhook {
    pub id: WebhookId,
    pub url: WebhookUrl,
    pub created_at: DateTime<Utc>,
    /// When it answered 410, after which it is sent nothing.
    pub disabled_at: Option<DateTime<Utc>>,
}

states!(
    /// What a message tells.
    MessageType {
        #[serde(rename = "deployment.status_changed")]
        #[strum(serialize = "deployment.status_changed")]
        StatusChanged,
        #[serde(rename = "deployment.expiring")]
        #[strum(serialize = "deployment.expiring")]
        Expiring,
        #[serde(rename = "deployment.health_changed")]
        #[strum(serialize = "deployment.health_changed")]
        HealthChanged,
    }
);
enum_schema!(MessageType);

/// The body that a webhook is sent.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = WebhookMessage)]
pub struct Message {
    #[serde(rename = "type")]
    pub kind: MessageType,
    /// When it happened, however much later it is delivered.
    pub timestamp: DateTime<Utc>,
    pub data: MessageData,
}

/// Where a deployment stood when a message was made.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = WebhookMessageData)]
pub struct MessageData {
    pub id: DeploymentId,
    #[serde(rename = "sovereignFQDN")]
    pub fqdn: Fqdn,
    pub status: Status,
    /// Not set for a new deployment, or when the status has not changed.
    pub previous_status: Option<Status>,
    /// These two are set only in `deployment.health_changed`.
    pub health: Option<HealthView>,
    pub previous_health: Option<HealthState>,
    pub operation_id: OperationId,
    pub error: Option<FailureView>,
    pub expires_at: Option<DateTime<Utc>>,
    pub labels: BTreeMap<String, String>,
}

impl Message {
    pub fn new(
        kind: MessageType,
        deployment: &Deployment,
        previous_status: Option<Status>,
        timestamp: DateTime<Utc>,
    ) -> Self {
        let data = MessageData {
            id: deployment.id,
            fqdn: deployment.spec.fqdn.clone(),
            status: deployment.status(),
            previous_status,
            health: None,
            previous_health: None,
            operation_id: deployment.operation().id,
            error: deployment.operation().error.clone().map(Into::into),
            expires_at: deployment.spec.expires_at,
            labels: deployment.spec.labels.clone(),
        };
        Self {
            kind,
            timestamp,
            data,
        }
    }

    pub fn health_changed(
        deployment: &Deployment,
        previous: HealthState,
        now: DateTime<Utc>,
    ) -> Self {
        let mut message = Self::new(MessageType::HealthChanged, deployment, None, now);
        message.data.health = Some(HealthView::new(&deployment.health, now));
        message.data.previous_health = Some(previous);
        message
    }
}

states!(
    /// Where a message to a webhook stands.
    DeliveryState {
        Pending,
        Delivered,
        Failed,
    }
);
enum_schema!(DeliveryState);

/// One message to one webhook.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Delivery {
    /// The `webhook-id` header, the same in every attempt.
    pub id: MessageId,
    pub message: Message,
    pub state: DeliveryState,
    pub attempts: i32,
    #[schema(example = "answered 204")]
    pub last_result: Option<String>,
    pub next_attempt_at: Option<DateTime<Utc>>,
}
