//! Reads that arrive while a query runs share the next one.
//!
//! Every read is answered by a query that began after it arrived, so nothing is staler for it. A
//! lone read waits for nothing, and a flood takes a fixed number of connections.

use super::connection::Pool;
use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::{StreamExt, stream};
use tokio::sync::{mpsc, oneshot};

use super::{Error, Result};

const MOST_IN_A_QUERY: usize = 64;
const QUERIES_AT_ONCE: usize = 2;

type Reader<Row> = oneshot::Sender<Result<Option<Row>, Arc<sqlx::Error>>>;

/// At most one row for each key, each after its key's place in the query, counted from 1.
pub type Rows<Row> = sqlx::Result<Vec<(i64, Row)>>;

pub struct Batches<Key, Row>(mpsc::UnboundedSender<(Key, Reader<Row>)>);

impl<Key, Row> Clone for Batches<Key, Row> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Key: Send + 'static, Row: Send + 'static> Batches<Key, Row> {
    pub fn new<Query>(pool: Pool, query: fn(Pool, Vec<Key>) -> Query) -> Self
    where
        Query: Future<Output = Rows<Row>> + Send + 'static,
    {
        let (sender, mut reads) = mpsc::unbounded_channel::<(Key, Reader<Row>)>();
        let batches =
            stream::poll_fn(move |context| reads.poll_recv(context)).ready_chunks(MOST_IN_A_QUERY);
        tokio::spawn(batches.for_each_concurrent(QUERIES_AT_ONCE, move |batch| {
            let (keys, readers) = batch.into_iter().unzip();
            answer(readers, query(pool.clone(), keys))
        }));
        Self(sender)
    }

    pub async fn read(&self, key: Key) -> Result<Option<Row>> {
        let (reader, answer) = oneshot::channel();
        self.0
            .send((key, reader))
            .map_err(|_| sqlx::Error::WorkerCrashed)?;
        let row = answer.await.map_err(|_| sqlx::Error::WorkerCrashed)?;
        row.map_err(Error::Database)
    }
}

async fn answer<Row>(readers: Vec<Reader<Row>>, query: impl Future<Output = Rows<Row>>) {
    let mut rows = query.await.map(BTreeMap::from_iter).map_err(Arc::new);
    for (place, reader) in (1..).zip(readers) {
        let row = match &mut rows {
            Ok(rows) => Ok(rows.remove(&place)),
            Err(error) => Err(error.clone()),
        };
        // Its client may have hung up.
        reader.send(row).ok();
    }
}
