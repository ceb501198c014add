//! The shape of every list.

/// Declares a page of `$item`s. Each list is a type of its own, because a generic one would repeat
/// its item's schema in the document, and generated clients would get two types for one thing.
macro_rules! list {
    ($name:ident, $item:ident) => {
        #[derive(serde::Serialize, utoipa::ToSchema)]
        #[serde(rename_all = "camelCase")]
        pub struct $name {
            items: Vec<$item>,
            /// The `cursor` of the next page, or `null` on the last.
            next_cursor: Option<String>,
        }

        impl<T: Into<$item>> From<$crate::service::Listing<T>> for $name {
            fn from(listing: $crate::service::Listing<T>) -> Self {
                Self {
                    items: listing.items.into_iter().map(Into::into).collect(),
                    next_cursor: listing.next_cursor,
                }
            }
        }
    };
}

pub(super) use list;
