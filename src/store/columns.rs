//! Lets a query read the model's texts and states from `text` columns.

use sqlx::error::BoxDynError;
use sqlx::postgres::{PgTypeInfo, PgValueRef};
use sqlx::{Decode, Postgres, Type};

use crate::model::{
    AccessRole, CheckedText, DnsState, Fqdn, Level, Line, ObjectName, Phase, RegionKey,
    ResourceKind, ResourceState, Role, Status,
};
use crate::wire::{DeliveryState, GrantState, WebhookUrl};

macro_rules! text_columns {
    ($read:expr; $($name:ty),+) => {$(
        impl Type<Postgres> for $name {
            fn type_info() -> PgTypeInfo {
                <str as Type<Postgres>>::type_info()
            }
        }

        impl Decode<'_, Postgres> for $name {
            fn decode(value: PgValueRef<'_>) -> sqlx::Result<Self, BoxDynError> {
                let read: fn(&str) -> sqlx::Result<Self, BoxDynError> = $read;
                read(value.as_str()?)
            }
        }
    )+};
}

text_columns!(|text| Ok(CheckedText::unchecked(text.to_owned())); Fqdn, Line, ObjectName, RegionKey, WebhookUrl);
text_columns!(
    |text| Ok(text.parse()?);
    AccessRole, DeliveryState, DnsState, GrantState, Level, Phase, ResourceKind, ResourceState, Role, Status
);
