//! The JSON that the database holds, and its conversion from and to the model.
//!
//! These shapes are released. A key may be added if it has a default and if a replica that drops it
//! does no harm. Any other change takes a migration that converts the rows and raises the
//! [format version](super::schema).

mod credentials;
mod deployment;
mod health;
mod node;
mod resource;
mod settings;
mod spec;
mod warnings;

use std::collections::BTreeMap;

pub use credentials::StoredCredentials;
pub use deployment::{StoredCost, StoredOperation, StoredRegion, read_deployment};
pub use health::StoredHealth;
pub use node::StoredNode;
pub use resource::{StoredObservedResource, StoredResourceSpec};
pub use spec::StoredSpec;
pub use warnings::StoredWarnings;

/// The stored form of one of the model's types.
pub trait Shape: Sized {
    type Model;

    fn of(model: &Self::Model) -> Self;

    fn read(self) -> serde_json::Result<Self::Model>;
}

impl<S: Shape> Shape for Vec<S> {
    type Model = Vec<S::Model>;

    fn of(model: &Self::Model) -> Self {
        model.iter().map(S::of).collect()
    }

    fn read(self) -> serde_json::Result<Self::Model> {
        self.into_iter().map(S::read).collect()
    }
}

impl<Key: Clone + Ord, S: Shape> Shape for BTreeMap<Key, S> {
    type Model = BTreeMap<Key, S::Model>;

    fn of(model: &Self::Model) -> Self {
        (model.iter().map(|(key, it)| (key.clone(), S::of(it)))).collect()
    }

    fn read(self) -> serde_json::Result<Self::Model> {
        (self.into_iter().map(|(key, it)| Ok((key, it.read()?)))).collect()
    }
}

impl<S: Shape> Shape for Option<S> {
    type Model = Option<S::Model>;

    fn of(model: &Self::Model) -> Self {
        model.as_ref().map(S::of)
    }

    fn read(self) -> serde_json::Result<Self::Model> {
        self.map(S::read).transpose()
    }
}

/// Defines a [`Shape`] that has the same fields as its model. Those under `nested` are shapes
/// themselves. A field that the model gains does not compile until it is listed.
macro_rules! stored_shape {
    (
        $(#[$meta:meta])*
        $name:ident for $model:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty,)* }
        $(nested { $($(#[$nested_meta:meta])* $nested:ident: $shape:ty,)+ })?
    ) => {
        #[derive(Debug, serde::Serialize, serde::Deserialize)]
        $(#[$meta])*
        pub struct $name {
            $($(#[$field_meta])* $field: $type,)*
            $($($(#[$nested_meta])* $nested: $shape,)+)?
        }

        impl $crate::store::format::Shape for $name {
            type Model = $model;

            fn of(model: &$model) -> Self {
                Self {
                    $($field: model.$field.clone(),)*
                    $($($nested: <$shape as $crate::store::format::Shape>::of(&model.$nested),)+)?
                }
            }

            fn read(self) -> serde_json::Result<$model> {
                Ok($model {
                    $($field: self.$field,)*
                    $($($nested: self.$nested.read()?,)+)?
                })
            }
        }
    };
}
pub(crate) use stored_shape;
