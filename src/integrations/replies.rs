//! Reads replies from tenants' machines, within limits on each reply and on all of them together.

use std::pin::pin;

use axum::body::Bytes;
use futures_util::{Stream, TryStreamExt};
use tokio::sync::Semaphore;

use super::Turns;
use crate::model::TenantId;

const MOST_BYTES: usize = 16 * 1024 * 1024;
/// Parsing costs memory by the value, and a value can be as short as two bytes.
const MOST_JSON_VALUES: usize = 500_000;
/// A reply that grows beyond this has to wait for a turn.
const SMALL_BYTES: usize = 256 * 1024;
const LARGE_AT_ONCE: usize = 8;
const LARGE_AT_ONCE_FOR_A_TENANT: usize = 2;

#[derive(Debug, thiserror::Error)]
pub enum ReplyError {
    #[error("the reply has more than {MOST_BYTES} bytes or {MOST_JSON_VALUES} values")]
    TooLarge,
    #[error(transparent)]
    Broken(anyhow::Error),
}

#[derive(Debug)]
pub(super) struct ReplyReader {
    of_tenants: Turns<TenantId>,
    of_all: Semaphore,
}

impl ReplyReader {
    pub fn new() -> Self {
        Self {
            of_tenants: Turns::new(LARGE_AT_ONCE_FOR_A_TENANT),
            of_all: Semaphore::new(LARGE_AT_ONCE),
        }
    }

    /// The caller sets the time limit, and parses the reply before it next waits for anything.
    pub async fn read<E: Into<anyhow::Error>>(
        &self,
        tenant: TenantId,
        body: impl Stream<Item = Result<Bytes, E>>,
    ) -> Result<Vec<u8>, ReplyError> {
        let mut chunks = pin!(body.map_err(|error| ReplyError::Broken(error.into())));
        let (mut reply, mut values, mut turns) = (Vec::new(), 0, None);
        while let Some(chunk) = chunks.try_next().await? {
            let size = reply.len() + chunk.len();
            values += chunk.iter().filter(|byte| b",[{".contains(byte)).count();
            if size > MOST_BYTES || values > MOST_JSON_VALUES {
                return Err(ReplyError::TooLarge);
            }
            if size > SMALL_BYTES && turns.is_none() {
                turns = Some((
                    self.of_tenants.wait(tenant).await,
                    self.of_all.acquire().await,
                ));
            }
            reply.extend_from_slice(&chunk);
        }
        Ok(reply)
    }
}

#[cfg(test)]
mod tests {
    use std::convert::Infallible;

    use futures_util::future::join_all;
    use futures_util::{FutureExt, StreamExt, stream};

    use super::*;

    fn body(byte: u8, size: usize) -> impl Stream<Item = Result<Bytes, Infallible>> {
        stream::iter([Ok(vec![byte; size].into())])
    }

    #[tokio::test]
    async fn a_tenants_unfinished_replies_delay_only_its_own_large_ones() {
        let (reader, large) = (ReplyReader::new(), SMALL_BYTES + 1);
        let (greedy, other) = (TenantId::generate(), TenantId::generate());
        let unfinished = |_| reader.read(greedy, body(b'x', large).chain(stream::pending()));
        let mut flood = pin!(join_all((0..20).map(unfinished)));
        assert!(flood.as_mut().now_or_never().is_none());

        let is_read = |tenant, size| {
            reader
                .read(tenant, body(b'x', size))
                .now_or_never()
                .is_some()
        };
        assert!(!is_read(greedy, large));
        assert!(is_read(greedy, SMALL_BYTES));
        assert!(is_read(other, large));
    }

    #[tokio::test]
    async fn too_many_bytes_or_values_are_refused() {
        for (byte, size) in [(b'x', MOST_BYTES + 1), (b',', MOST_JSON_VALUES + 1)] {
            let reader = ReplyReader::new();
            let outcome = reader.read(TenantId::generate(), body(byte, size)).await;
            assert!(matches!(outcome, Err(ReplyError::TooLarge)));
        }
    }
}
