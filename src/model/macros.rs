//! The boilerplate of the two kinds of type that there are many of. Their doc comments become
//! `DESCRIPTION`, which the API's documentation shows.

/// A string that has passed `$check`, a `fn(&str) -> Result<String, String>` that returns the clean
/// form or says what is wrong. Outer white space is gone before it runs.
macro_rules! checked_text {
    ($(#[doc = $doc:literal])* $name:ident, $check:expr) => {
        $(#[doc = $doc])*
        #[derive(
            Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
        )]
        #[serde(try_from = "String")]
        pub struct $name(String);

        impl $crate::model::Described for $name {
            const DESCRIPTION: &str = concat!($($doc),*);
        }

        impl $name {
            #[allow(dead_code, reason = "not every kind of text is written to a column")]
            pub fn as_str(&self) -> &str {
                &self.0
            }
        }

        impl $crate::model::CheckedText for $name {
            fn unchecked(text: String) -> Self {
                Self(text)
            }
        }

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

/// An enum that is written as kebab-case text.
macro_rules! states {
    ($(#[doc = $doc:literal])* $name:ident { $($(#[$meta:meta])* $variant:ident,)+ }) => {
        $(#[doc = $doc])*
        #[derive(
            Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash,
            serde::Serialize, serde::Deserialize,
            strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
        )]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum $name {
            $($(#[$meta])* $variant,)+
        }

        impl $name {
            #[allow(dead_code, reason = "not every kind of state is written to a column")]
            pub fn as_str(self) -> &'static str {
                self.into()
            }
        }

        impl $crate::model::Described for $name {
            const DESCRIPTION: &str = concat!($($doc),*);
        }
    };
}

pub(crate) use {checked_text, states};
