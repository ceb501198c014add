//! Following a deployment's events. A follower that waits holds no database connection.

use std::time::Duration;

use futures_util::Stream;

use crate::model::{DeploymentId, Operation, Role, Status};
use crate::service::listing::MAX_LIMIT;
use crate::service::{Caller, Error, ProblemCode, Result, Service};
use crate::store::Page;
use crate::wire::Event;

/// How long a lost notification can delay an event.
const POLL: Duration = Duration::from_secs(10);

pub enum LogItem {
    Event(Event),
    /// No operation is running, and every event has been told.
    Done(Status, Operation),
}

impl Service {
    /// The events after the one with the id `after`: those there are, then those that come.
    pub async fn follow_logs(
        &self,
        caller: Caller,
        id: DeploymentId,
        mut after: Option<i64>,
    ) -> Result<impl Stream<Item = LogItem> + Send + use<>> {
        self.begin_reading(&caller, id).await?;
        let turn = self.log_streams.try_take(caller.tenant()).ok_or_else(|| {
            let detail = format!("Follow at most {} logs at once.", self.log_streams.each());
            ProblemCode::RateLimited
                .because(detail)
                .retry_after(POLL.as_secs())
        })?;
        let service = self.clone();
        let mut subscription = self.backends.signals.follow(id);
        Ok(async_stream::stream! {
            let _turn = turn;
            loop {
                let (status, operation, events) = match service.read_log(&caller, id, after).await {
                    Ok(read) => read,
                    Err(error) if error.code == ProblemCode::Unavailable => {
                        subscription.changed(Duration::from_secs(1)).await;
                        continue;
                    }
                    Err(_) => return,
                };
                // A page comes with one row too many if another follows.
                let caught_up = events.len() <= MAX_LIMIT as usize;
                for event in events {
                    after = Some(event.id);
                    yield LogItem::Event(event);
                }
                if caught_up && !operation.is_running() {
                    yield LogItem::Done(status, operation);
                    return;
                } else if caught_up {
                    subscription.changed(POLL).await;
                }
            }
        })
    }

    async fn read_log(
        &self,
        caller: &Caller,
        id: DeploymentId,
        after: Option<i64>,
    ) -> Result<(Status, Operation, Vec<Event>)> {
        let _turn = self.log_readers.acquire().await.map_err(Error::internal)?;
        let mut tx = self.begin(caller, Role::Viewer).await?;
        if let Some(key) = caller.key()
            && !tx.is_key_valid(key).await?
        {
            return Err(ProblemCode::Unauthorized.because("The API key is no longer valid."));
        }
        // In this order: an operation's last events commit with its end, so none is missed.
        let latest = tx.latest_operation(id).await?;
        let (status, operation) = latest.ok_or_else(|| Error::not_found("deployment"))?;
        let limit = MAX_LIMIT;
        Ok((
            status,
            operation,
            tx.events(id, Page { after, limit }).await?,
        ))
    }
}
