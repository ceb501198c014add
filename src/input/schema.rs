//! How the model's simple values are described in the OpenAPI document.

use utoipa::openapi::extensions::ExtensionsBuilder;
use utoipa::openapi::{KnownFormat, ObjectBuilder, RefOr, Schema, SchemaFormat, Type};

use crate::model;

/// Implements the schema for a type that `checked_text!` defines.
macro_rules! text_schema {
    ($($name:ty),+ $(,)?) => {$(
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::input::describe_text(<Self as $crate::model::Described>::DESCRIPTION)
            }
        }

        impl utoipa::ToSchema for $name {}
    )+};
}

/// Implements the schema for a type that `states!` defines.
macro_rules! enum_schema {
    ($($name:ty),+ $(,)?) => {$(
        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::input::describe_enum(
                    <Self as $crate::model::Described>::DESCRIPTION,
                    <Self as strum::VariantNames>::VARIANTS,
                )
            }
        }

        impl utoipa::ToSchema for $name {}
    )+};
}

macro_rules! id_schema {
    ($($name:ty),+ $(,)?) => {$(
        impl utoipa::PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                let format = SchemaFormat::KnownFormat(KnownFormat::Uuid);
                ObjectBuilder::new().schema_type(Type::String).format(Some(format)).into()
            }
        }

        impl utoipa::ToSchema for $name {}
    )+};
}

pub(crate) use {enum_schema, text_schema};

pub fn describe_text(description: &str) -> RefOr<Schema> {
    ObjectBuilder::new()
        .schema_type(Type::String)
        .description(Some(description.trim()))
        .into()
}

/// A string with `x-extensible-enum`, so that a generated client survives a value added later.
pub fn describe_enum(summary: &str, values: &[&str]) -> RefOr<Schema> {
    let description = format!(
        "{} One of `{}`; later releases may add more.",
        summary.trim(),
        values.join("`, `")
    );
    let known = ExtensionsBuilder::new().add("x-extensible-enum", values);
    ObjectBuilder::new()
        .schema_type(Type::String)
        .description(Some(description))
        .examples(values.first().copied())
        .extensions(Some(known.build()))
        .into()
}

impl model::Described for model::Secret {
    const DESCRIPTION: &str = "A credential. It is stored sealed and never shown again.";
}

text_schema!(
    model::Argument,
    model::BucketName,
    model::Commit,
    model::Email,
    model::FieldManager,
    model::Fqdn,
    model::K3sVersion,
    model::Line,
    model::Location,
    model::MeshName,
    model::ObjectName,
    model::PackageName,
    model::PoolName,
    model::RegionKey,
    model::RepositoryUrl,
    model::Schedule,
    model::Secret,
    model::Size,
    model::SnapshotName,
    model::SshPath,
    model::SshPublicKey,
    model::SshUser,
    model::StorageEndpoint,
    model::Subdomain,
    model::TaintEffect,
);

enum_schema!(
    model::AccessRole,
    model::ComponentSource,
    model::ComponentState,
    model::DnsState,
    model::DomainMode,
    model::ErrorCode,
    model::GitAuthMethod,
    model::HealthCode,
    model::HealthState,
    model::KubeconfigAuth,
    model::Level,
    model::NodeRole,
    model::NodeStatus,
    model::OnFailure,
    model::OperationKind,
    model::OperationState,
    model::Phase,
    model::Protocol,
    model::RegionStatus,
    model::ResourceKind,
    model::ResourceState,
    model::Role,
    model::Status,
    model::Topology,
);

id_schema!(
    model::ApiKeyId,
    model::DeploymentId,
    model::GrantId,
    model::MessageId,
    model::OperationId,
    model::ReservationId,
    model::TenantId,
    model::WebhookId,
);
