//! What a wrong command line is told.

use std::process::Command;

use super::PROGRAM;
use crate::support::process;

#[tokio::test]
async fn only_a_slip_or_the_start_of_a_name_gets_a_suggestion() {
    for (arguments, name, is_suggested) in [
        ("delete acme --keep-bucket", "--purge-bucket", false),
        ("status acme --api-url x", "--api-key", false),
        ("deploy", "demo", false),
        ("destroy", "retry", false),
        ("delete acme --purge-volume", "'--purge-volumes'", true),
        ("create --wat", "'--wait'", true),
        ("stauts", "'status'", true),
        ("kube", "'kubeconfig'", true),
    ] {
        let output = process::run(Command::new(PROGRAM).args(arguments.split(' '))).await;
        assert_eq!(output.status.code(), Some(2), "{output:?}");
        assert_eq!(output.stderr.contains(name), is_suggested, "{output:?}");
    }
}
