use chrono::{DateTime, Utc};
use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const NOW: DateTime<Utc> = DateTime::UNIX_EPOCH;

fn failed(detail: &str, on_failure: OnFailure) -> LifecycleEvent {
    let error = StepError::permanent(ErrorCode::ProviderRefused, detail);
    LifecycleEvent::Failed { error, on_failure }
}

fn every_event() -> Vec<LifecycleEvent> {
    vec![
        LifecycleEvent::Provisioned,
        LifecycleEvent::Bootstrapped,
        LifecycleEvent::UpdateRequested(OperationOptions::default()),
        LifecycleEvent::UpdateCompleted,
        LifecycleEvent::CancelRequested,
        LifecycleEvent::WoundDown,
        failed("no", OnFailure::Rollback),
        failed("no", OnFailure::Keep),
        LifecycleEvent::RetryRequested,
        LifecycleEvent::DeleteRequested(OperationOptions::default()),
        LifecycleEvent::Removed,
    ]
}

fn after(events: impl IntoIterator<Item = LifecycleEvent>) -> Lifecycle {
    let mut lifecycle = Lifecycle::new(NOW);
    for event in events {
        lifecycle.apply(event, NOW).unwrap();
    }
    lifecycle
}

fn updating() -> Vec<LifecycleEvent> {
    every_event()[..3].to_vec()
}

#[test]
fn a_rollback_that_fails_twice_keeps_the_first_cause_and_the_last() {
    let lifecycle = after([
        failed("sold out", OnFailure::Rollback),
        failed("locked", OnFailure::Rollback),
        LifecycleEvent::RetryRequested,
        failed("protected", OnFailure::Rollback),
    ]);
    assert_eq!(lifecycle.state(), LifecycleState::Failed(Phase::Rollback));
    let failure = lifecycle.operation().error.as_ref().unwrap();
    assert_eq!(
        failure.description(),
        "sold out. The rollback then failed: protected"
    );
    assert!(failure.retryable);
}

#[test]
fn an_update_that_does_not_succeed_leaves_the_deployment_ready() {
    let failure = || failed("no", OnFailure::Rollback);
    for (stop, end, outcome) in [
        (failure(), LifecycleEvent::WoundDown, OperationState::Failed),
        (
            LifecycleEvent::CancelRequested,
            LifecycleEvent::WoundDown,
            OperationState::Cancelled,
        ),
        (
            LifecycleEvent::CancelRequested,
            failure(),
            OperationState::Cancelled,
        ),
    ] {
        let lifecycle = after(updating().into_iter().chain([stop, end]));
        assert_eq!(lifecycle.status(), Status::Ready);
        assert_eq!(lifecycle.operation().state, outcome);
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn no_order_of_events_parts_the_status_from_its_operation(
        events in prop::collection::vec(prop::sample::select(every_event()), 0..60),
    ) {
        let delete = LifecycleEvent::DeleteRequested(OperationOptions::default());
        let mut lifecycle = Lifecycle::new(NOW);
        for event in events {
            let before = lifecycle.clone();
            let expected = before.state().after(&event);
            if lifecycle.apply(event, NOW).is_err() {
                prop_assert_eq!((expected, &lifecycle), (None, &before));
                continue;
            }
            // What is stored of the new state reads back as that state.
            prop_assert_eq!(Some(lifecycle.state()), expected);
            let (status, operation) = (lifecycle.status(), lifecycle.operation());
            let is_at_rest = matches!(status, Status::Ready | Status::Failed) || status.is_gone();
            prop_assert_eq!(operation.is_running(), !is_at_rest);
            prop_assert_eq!(operation.finished_at.is_some(), is_at_rest);
            prop_assert_eq!(lifecycle.ended_at().is_some(), status.is_gone());
            prop_assert!(operation.state != OperationState::Failed || operation.error.is_some());
            prop_assert!(status.is_gone() || !before.status().is_gone());
            // There is always a way out.
            prop_assert!(status == Status::Deleted || lifecycle.state().after(&delete).is_some());
        }
    }
}
