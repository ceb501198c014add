//! Identifiers, one type each so that they cannot be mixed up.

use uuid::Uuid;

macro_rules! ids {
    ($($name:ident),+) => {$(
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize,
        )]

        pub struct $name(pub Uuid);

        impl $name {
            /// A new id, which sorts after earlier ones.
            pub fn generate() -> Self {
                Self(Uuid::now_v7())
            }
        }

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids!(
    TenantId,
    ApiKeyId,
    DeploymentId,
    OperationId,
    ReservationId,
    GrantId,
    WebhookId,
    MessageId
);

impl DeploymentId {
    /// The last eight digits, which are random: the first ones are a timestamp.
    pub fn short(self) -> String {
        hex::encode(&self.0.as_bytes()[12..])
    }
}
