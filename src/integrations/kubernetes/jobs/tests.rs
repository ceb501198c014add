use serde_json::json;

use super::*;

#[test]
fn the_last_error_of_a_log_is_quoted_whole_and_without_the_trace() {
    let log = "Error: no repo named \"stable\" found\n+ helm install\n\
               Error: INSTALLATION FAILED: 1 error occurred:\n\t* timed out\n\n+ exit\n";
    let expected = "Error: INSTALLATION FAILED: 1 error occurred: * timed out";
    assert_eq!(last_error(log).as_deref(), Some(expected));
    let first_install = "Error: release: not found\n+ helm install\nSTATUS: deployed\n";
    assert_eq!(last_error(first_install), None);
}

#[test]
fn an_image_that_cannot_be_pulled_is_a_failure_and_an_ordinary_wait_is_not() {
    let waits = |reason| json!({"state": {"waiting": {"reason": reason, "message": "not found"}}});
    let failure = start_failure(&waits("ImagePullBackOff"));
    assert_eq!(failure.as_deref(), Some("ImagePullBackOff: not found"));
    assert_eq!(start_failure(&waits("ContainerCreating")), None);
}
