//! Finds the programs that `scripts/install` provides. A missing one fails the test.

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// Where `scripts/install` keeps what is not Debian's; every checkout shares it.
pub fn root() -> PathBuf {
    let set = |name| env::var_os(name).filter(|value| !value.is_empty());
    set("LANDFALL_TOOLS").map_or_else(
        || {
            set("XDG_CACHE_HOME")
                .map_or_else(|| env::home_dir().unwrap().join(".cache"), PathBuf::from)
                .join("landfall-tools")
        },
        PathBuf::from,
    )
}

/// The program called `name`: the pinned one if there is one, else the system's.
pub fn find(name: &str) -> PathBuf {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = [root().join("venv/bin"), root().join("conda/bin")]
        .into_iter()
        .chain(env::split_paths(&path))
        .chain([PathBuf::from("/usr/sbin")]);
    which::which_in(name, env::join_paths(folders).ok(), ".").unwrap_or_else(|_| missing(name))
}

/// A command for [`find`]'s program.
pub fn command(name: &str) -> Command {
    Command::new(find(name))
}

/// A file or folder under [`root`].
pub fn file(relative: &str) -> PathBuf {
    let path = root().join(relative);
    if !path.exists() {
        missing(&path.to_string_lossy());
    }
    path
}

pub fn missing(what: &str) -> ! {
    panic!("{what} is not installed: run `scripts/install test`")
}
