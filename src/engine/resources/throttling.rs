//! Tells the tenant when a provider's request limit slows its operation down.

use futures_util::future::join_all;

use super::ResourceReconciler;
use crate::model::{Note, StepError};

/// Runs `work`, and adds an event for each account whose calls are held back meanwhile.
pub async fn report_throttling<T>(
    reconciler: &ResourceReconciler<'_>,
    work: impl Future<Output = T>,
) -> T {
    let reports = reconciler.accounts.iter().map(async |account| {
        let reason = account.throttled().await;
        // Not through the ledger's writer, which must not be dropped in the middle of a commit.
        let mut locked = reconciler.context.lock().await?;
        locked.note(Note::warn(format!(
            "Waiting between requests, since {reason}"
        )));
        locked.commit().await?;
        Ok::<_, StepError>(())
    });
    let report = async {
        join_all(reports).await;
        std::future::pending().await
    };
    tokio::select! {
        outcome = work => outcome,
        never = report => never,
    }
}
