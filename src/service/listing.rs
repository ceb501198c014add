//! Pages of lists. A cursor names the last item seen, so changes between pages shift nothing.

use std::str::FromStr;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::Deserialize;
use utoipa::IntoParams;

use super::{ProblemCode, Result};
use crate::store::Page;

const DEFAULT_LIMIT: u32 = 50;
pub(super) const MAX_LIMIT: u32 = 200;

#[derive(Debug, Default, Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct PageRequest {
    /// The most items to return. Default: 50.
    #[param(minimum = 1, maximum = 200)]
    pub limit: Option<u32>,
    /// The `nextCursor` of the page before.
    pub cursor: Option<String>,
}

impl PageRequest {
    pub fn longest() -> Self {
        Self {
            limit: Some(MAX_LIMIT),
            cursor: None,
        }
    }

    pub(super) fn page<Cursor: FromStr>(&self) -> Result<Page<Cursor>> {
        let refuse = |detail: String| ProblemCode::InvalidParameter.because(detail);
        let limit = self.limit.unwrap_or(DEFAULT_LIMIT);
        if !(1..=MAX_LIMIT).contains(&limit) {
            return Err(refuse(format!("`limit` must be from 1 to {MAX_LIMIT}")));
        }
        let after = self.cursor.as_deref().map(|cursor| {
            decode(cursor).ok_or_else(|| refuse("`cursor` must be this list's `nextCursor`".into()))
        });
        Ok(Page {
            after: after.transpose()?,
            limit,
        })
    }
}

fn decode<Cursor: FromStr>(cursor: &str) -> Option<Cursor> {
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(cursor).ok()?;
    std::str::from_utf8(&bytes).ok()?.parse().ok()
}

pub struct Listing<T> {
    pub items: Vec<T>,
    pub next_cursor: Option<String>,
}

impl<T> Listing<T> {
    /// The items of every page.
    pub async fn all<Read: Future<Output = Result<Self>>>(
        read: impl Fn(PageRequest) -> Read,
    ) -> Result<Vec<T>> {
        let (mut items, mut cursor) = (Vec::new(), None);
        loop {
            let page = read(PageRequest {
                cursor,
                ..PageRequest::longest()
            })
            .await?;
            items.extend(page.items);
            cursor = page.next_cursor;
            if cursor.is_none() {
                return Ok(items);
            }
        }
    }

    /// From rows of which there is one too many if another page follows.
    pub(super) fn new<Position: ToString>(
        mut items: Vec<T>,
        limit: u32,
        position: impl Fn(&T) -> Position,
    ) -> Self {
        let has_more = items.len() > limit as usize;
        items.truncate(limit as usize);
        let last = items.last().filter(|_| has_more);
        Self {
            next_cursor: last.map(|item| BASE64_URL_SAFE_NO_PAD.encode(position(item).to_string())),
            items,
        }
    }
}
