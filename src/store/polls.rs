//! Reading a deployment for those who ask again and again, in round trips that they share.

use chrono::{DateTime, Utc};

use super::batches::Rows;
use super::connection::Pool;
use super::format::read_deployment;
use super::{Result, Store};
use crate::model::{Deployment, DeploymentId, TenantId};

/// Whose deployment, which, and the time of change that the reader has seen.
pub(super) type Poll = (TenantId, DeploymentId, Option<DateTime<Utc>>);

/// Each reader decodes its own, so a bad record fails no other read.
pub(super) struct Answer {
    record: Option<String>,
    nodes: Option<String>,
}

pub enum Polled {
    NotFound,
    /// It is as the reader has seen it.
    Unchanged,
    Changed(Box<Deployment>),
}

impl Store {
    pub async fn poll(
        &self,
        tenant: TenantId,
        id: DeploymentId,
        seen: Option<DateTime<Utc>>,
    ) -> Result<Polled> {
        let Some(Answer { record, nodes }) = self.polls.read((tenant, id, seen)).await? else {
            return Ok(Polled::NotFound);
        };
        Ok(match record {
            Some(record) => Polled::Changed(Box::new(read_deployment(&record, nodes.as_deref())?)),
            None => Polled::Unchanged,
        })
    }
}

pub(super) async fn answer(pool: Pool, polls: Vec<Poll>) -> Rows<Answer> {
    let polls = polls
        .into_iter()
        .map(|(tenant, id, seen)| (tenant.0, id.0, seen));
    let (tenants, ids, seen): (Vec<_>, Vec<_>, Vec<_>) = polls.collect();
    sqlx::query!(
        r#"SELECT ordinality AS "place!", record, nodes FROM poll_deployment_records($1, $2, $3)"#,
        &tenants,
        &ids,
        &seen as _
    )
    .map(|row| {
        (
            row.place,
            Answer {
                record: row.record,
                nodes: row.nodes,
            },
        )
    })
    .fetch_all(&pool)
    .await
}
