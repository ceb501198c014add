//! The boilerplate of the two kinds of type that the domain has many of.

use utoipa::openapi::extensions::ExtensionsBuilder;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};

/// A string that has passed `$check`, a `fn(&str) -> Result<String, String>` that returns the clean
/// form or says what is wrong. Outer white space is gone before it runs.
macro_rules! checked_text {
    ($(#[$meta:meta])* $name:ident, $check:expr) => {
        $(#[$meta])*
        #[derive(
            Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize, utoipa::ToSchema, sqlx::Type,
        )]
        #[serde(try_from = "String")]
        #[sqlx(transparent)]
        pub struct $name(String);

        impl std::str::FromStr for $name {
            type Err = String;

            fn from_str(text: &str) -> Result<Self, String> {
                let check: fn(&str) -> Result<String, String> = $check;
                check(text.trim()).map(Self)
            }
        }

        impl TryFrom<String> for $name {
            type Error = String;

            fn try_from(text: String) -> Result<Self, String> {
                text.parse()
            }
        }

        impl std::ops::Deref for $name {
            type Target = str;

            fn deref(&self) -> &str {
                &self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

/// An enum that is kebab-case text in JSON and SQL. Its OpenAPI schema is a string with
/// `x-extensible-enum`, so that a generated client survives a value added later.
macro_rules! states {
    ($(#[doc = $doc:literal])* $name:ident { $($(#[$meta:meta])* $variant:ident,)+ }) => {
        $(#[doc = $doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize, sqlx::Type,
            strum::Display, strum::IntoStaticStr, strum::VariantNames,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        #[sqlx(type_name = "text", rename_all = "kebab-case")]
        pub enum $name {
            $($(#[$meta])* $variant,)+
        }

        impl utoipa::PartialSchema for $name {
            fn schema() -> utoipa::openapi::RefOr<utoipa::openapi::Schema> {
                $crate::domain::text_with_known_values(
                    concat!($($doc),*),
                    <Self as strum::VariantNames>::VARIANTS,
                )
            }
        }

        impl utoipa::ToSchema for $name {}
    };
}

pub(crate) use {checked_text, states};

/// The OpenAPI schema of a string whose known values may grow.
pub fn text_with_known_values(summary: &str, values: &[&str]) -> RefOr<Schema> {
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
