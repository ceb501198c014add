//! Reads that arrive while a query runs share the next one.
//!
//! Every read is answered by a query that began after it arrived, so nothing is staler for it. A
//! lone read waits for nothing, and a flood takes a fixed number of connections.

use std::sync::Arc;

use futures_util::{StreamExt, stream};
use sqlx::postgres::PgRow;
use sqlx::{FromRow, Row};
use tokio::sync::{mpsc, oneshot};

use super::{Error, Result};

const MOST_IN_A_QUERY: usize = 64;
const QUERIES_AT_ONCE: usize = 2;

type Answer = Result<Option<PgRow>, Arc<sqlx::Error>>;

#[derive(Clone)]
pub struct Batches<Key>(mpsc::UnboundedSender<(Key, oneshot::Sender<Answer>)>);

impl<Key: Send + 'static> Batches<Key> {
    /// `query` gives at most one row for each key, with the key's `ordinality`, counted from 1.
    pub fn new<Rows>(query: impl Fn(Vec<Key>) -> Rows + Send + 'static) -> Self
    where
        Rows: Future<Output = sqlx::Result<Vec<PgRow>>> + Send + 'static,
    {
        let (sender, mut reads) = mpsc::unbounded_channel::<(Key, oneshot::Sender<Answer>)>();
        let batches =
            stream::poll_fn(move |context| reads.poll_recv(context)).ready_chunks(MOST_IN_A_QUERY);
        tokio::spawn(batches.for_each_concurrent(QUERIES_AT_ONCE, move |batch| {
            let (keys, readers) = batch.into_iter().unzip();
            answer(readers, query(keys))
        }));
        Self(sender)
    }

    /// Each reader decodes its own row, so a bad one fails no other read.
    pub async fn read<T: for<'r> FromRow<'r, PgRow>>(&self, key: Key) -> Result<Option<T>> {
        let (reader, answer) = oneshot::channel();
        self.0
            .send((key, reader))
            .map_err(|_| sqlx::Error::WorkerCrashed)?;
        let row = answer
            .await
            .map_err(|_| sqlx::Error::WorkerCrashed)?
            .map_err(Error::Database)?;
        Ok(row.as_ref().map(T::from_row).transpose()?)
    }
}

async fn answer(
    readers: Vec<oneshot::Sender<Answer>>,
    rows: impl Future<Output = sqlx::Result<Vec<PgRow>>>,
) {
    let rows = rows.await.map_err(Arc::new);
    let mut answers: Vec<Answer> = readers
        .iter()
        .map(|_| rows.as_ref().map(|_| None).map_err(Arc::clone))
        .collect();
    for row in rows.unwrap_or_default() {
        let place = row.get::<i64, _>("ordinality") as usize - 1;
        answers[place] = Ok(Some(row));
    }
    for (reader, answer) in readers.into_iter().zip(answers) {
        // Its client may have hung up.
        reader.send(answer).ok();
    }
}
