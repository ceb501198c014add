//! Lists all objects of a kind, page by page, so that a large cluster costs little memory at a time.

use std::time::Duration;

use axum::http::header::ACCEPT;
use axum::http::{HeaderValue, Method};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{Cluster, request};
use crate::model::{Kind, StepError};

const PAGE_SIZE: usize = 250;
const LIST_TIMEOUT: Duration = Duration::from_secs(120);
/// Kubernetes supports no more.
pub const MOST_NODES: usize = 5000;
/// The second type is for a server that cannot leave the rest out.
const ONLY_METADATA: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

pub struct Listing<'a> {
    pub kind: Kind<'a>,
    /// A cluster that has more is an error.
    pub most: usize,
    pub only_metadata: bool,
}

#[derive(Deserialize)]
#[serde(bound = "T: DeserializeOwned")]
struct Page<T> {
    /// An empty list of metadata has `null` here.
    #[serde(deserialize_with = "Option::deserialize")]
    items: Option<Vec<T>>,
    #[serde(default)]
    metadata: PageMetadata,
}

#[derive(Default, Deserialize)]
struct PageMetadata {
    /// It is empty on the last page.
    #[serde(default, rename = "continue")]
    next: String,
}

impl Cluster {
    /// Hands each page to `take`. Returns whether the cluster serves the kind.
    pub(super) async fn list<T: DeserializeOwned>(
        &self,
        listing: Listing<'_>,
        mut take: impl FnMut(Vec<T>),
    ) -> Result<bool, StepError> {
        let pages = async {
            let (mut next, mut count) = (String::new(), 0);
            while let Some(page) = self.page::<T>(&listing, &next).await? {
                let items = page.items.unwrap_or_default();
                // An empty page counts too, or a list of them would never end.
                count += items.len().max(1);
                if count > listing.most {
                    let (most, kind) = (listing.most, listing.kind.name);
                    return Err(self.beyond_limits(format!("it has more than {most} {kind}s")));
                }
                take(items);
                next = page.metadata.next;
                if next.is_empty() {
                    return Ok(true);
                }
            }
            Ok(false)
        };
        let outcome = tokio::time::timeout(LIST_TIMEOUT, pages).await;
        outcome.unwrap_or_else(|_| Err(self.unreachable("a list has not ended in time")))
    }

    async fn page<T: DeserializeOwned>(
        &self,
        listing: &Listing<'_>,
        next: &str,
    ) -> Result<Option<Page<T>>, StepError> {
        let mut path = format!("{}?limit={PAGE_SIZE}", listing.kind.collection(None));
        if !next.is_empty() {
            path += "&continue=";
            path.extend(form_urlencoded::byte_serialize(next.as_bytes()));
        }
        let mut request = request(Method::GET, &path, None);
        if listing.only_metadata
            && let Ok(request) = &mut request
        {
            request
                .headers_mut()
                .insert(ACCEPT, HeaderValue::from_static(ONLY_METADATA));
        }
        self.parse(self.send(request).await?, None)
    }
}
