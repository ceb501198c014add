//! Gives a test a network of its own, with no route out.

use std::env;
use std::process::Command;
use std::time::Duration;

use crate::support::process::{self, Process};
use crate::support::{tools, wait};

const IS_INSIDE: &str = "LANDFALL_TEST_INSIDE_NAMESPACE";
/// Longer than a test can wait inside, so that the test's own message tells what went wrong.
const DEADLINE: Duration = Duration::from_hours(2);

/// Runs the test called `name` again, as a child in a new network namespace, and `body` there.
/// All that the test starts, from Postgres to the guests, inherits that namespace.
pub async fn isolated(name: &str, body: impl Future<Output = ()>) {
    if env::var_os(IS_INSIDE).is_some() {
        let links = process::run(tools::command("ip").args(["-brief", "link"])).await;
        let links = links.success();
        let is_up = |link: &&str| link.contains("<UP") || link.contains(",UP");
        assert_eq!(links.lines().find(is_up), None, "the namespace is not new");
        return body.await;
    }
    let child = Process::spawn(name, &rerun_in_namespace(name));
    let status = wait::within(DEADLINE, name, async || child.status()).await;
    // A name that matched no test would succeed as well.
    let has_passed = status.success() && child.stdout().contains(" 1 passed");
    assert!(has_passed, "{}", child.log());
}

fn rerun_in_namespace(name: &str) -> Command {
    let mut unshare = tools::command("unshare");
    if !nix::unistd::geteuid().is_root() {
        unshare.args(["--map-current-user", "--keep-caps"]);
    }
    unshare
        .arg("--net")
        .arg(env::current_exe().unwrap())
        .args(["--exact", name, "--ignored", "--nocapture"])
        .env(IS_INSIDE, "1")
        .env("LANDFALL_TOOLS", tools::root())
        .envs(env::vars().filter(|(name, _)| name == "LANDFALL_TEST_K3S"));
    unshare
}
