//! Temporary folders that vanish even if the test process is killed, or their owner is a static.

use std::fs::Permissions;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

use tempfile::TempDir;

/// Its input closes when the test process ends. Servers may still be writing then, hence the loop.
const JANITOR: &str = r#"read -r _; for _ in 1 2 3 4 5; do rm -rf "$1" && break; sleep 1; done"#;

static ROOT: LazyLock<(PathBuf, Child)> = LazyLock::new(|| {
    let root = reachable().prefix("landfall-").tempdir().unwrap().keep();
    let janitor = Command::new("sh")
        .args(["-c", JANITOR, "janitor"])
        .arg(&root)
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        // Out of reach of the Ctrl-C that ends the tests.
        .process_group(0)
        .spawn();
    (root, janitor.unwrap())
});

/// A new empty folder, removed on drop.
pub fn dir() -> TempDir {
    reachable().tempdir_in(&ROOT.0).unwrap()
}

/// Under root, Postgres runs as another user, who must be able to pass through.
fn reachable() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.permissions(Permissions::from_mode(0o711));
    builder
}
