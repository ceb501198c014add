//! Runs Postgres's programs: from the right folder, never as root, and tied to this process's life.

use std::fs::{File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::sync::mpsc;
use std::{fs, io};

use anyhow::Context;
use nix::sys::signal::{Signal, kill};
use nix::unistd::{Pid, Uid, User};
use tokio::process::{Child, Command};

/// The path of Postgres's folder as its programs see it. They inherit it as an open descriptor, so
/// it works even under a folder that their user may not enter, such as `/root`.
pub const HOME: &str = "/proc/self/fd/3";
const PASS_HOME: &str = r#"exec "$@" 3<&0 </dev/null"#;
const DEBIAN_VERSIONS: &str = "/usr/lib/postgresql";

pub struct Launcher {
    home: File,
    binaries: PathBuf,
    setpriv: PathBuf,
    /// The user and group to become, when this process is root.
    owner: Option<(u32, u32)>,
    log: File,
    log_path: PathBuf,
}

impl Launcher {
    pub fn new(home: File, home_path: &Path, log_path: &Path) -> anyhow::Result<Self> {
        home.set_permissions(Permissions::from_mode(0o700))?;
        let version = fs::read_to_string(home_path.join("data/PG_VERSION")).ok();
        let log = File::create(log_path)?;
        log.set_permissions(Permissions::from_mode(0o600))?;
        Ok(Self {
            binaries: find_binaries(version.as_deref().map(str::trim))?,
            setpriv: which::which("setpriv")
                .context("setpriv is missing: run `sudo apt-get install util-linux`")?,
            owner: Uid::effective()
                .is_root()
                .then(|| unprivileged_owner(&home))
                .transpose()?,
            home,
            log,
            log_path: log_path.to_owned(),
        })
    }

    pub fn spawn(&self, program: &str, arguments: &[String]) -> anyhow::Result<Running> {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", PASS_HOME, "sh"]).arg(&self.setpriv);
        if let Some((user, group)) = self.owner {
            command.arg(format!("--reuid={user}"));
            command.arg(format!("--regid={group}"));
            command.arg("--clear-groups");
        }
        command
            .args(["--pdeathsig=INT", "--"])
            .arg(self.binaries.join(program))
            .args(arguments)
            .env_clear()
            .current_dir("/")
            // Ctrl-C must reach only Landfall, which needs its database during a graceful shutdown.
            .process_group(0)
            .stdin(self.home.try_clone()?)
            .stdout(self.log.try_clone()?)
            .stderr(self.log.try_clone()?);
        Running::spawn(command).with_context(|| format!("cannot run {program}"))
    }

    /// What the programs have printed.
    pub fn log(&self) -> String {
        fs::read_to_string(&self.log_path).unwrap_or_default()
    }
}

/// A child that gets SIGINT, Postgres's fast shutdown, when this drops or this process dies.
pub struct Running {
    child: Child,
    _parent_thread: mpsc::Sender<()>,
}

impl Running {
    /// The kernel sends the parent-death signal when the spawning *thread* ends, so the child gets
    /// a thread of its own, which lives as long as the returned value.
    fn spawn(mut command: Command) -> anyhow::Result<Self> {
        let runtime = tokio::runtime::Handle::current();
        let (send_child, child) = mpsc::channel();
        let (parent_thread, dropped) = mpsc::channel::<()>();
        std::thread::spawn(move || {
            let _entered = runtime.enter();
            let spawned = command.spawn();
            // The command holds a descriptor of the locked folder, which only the child may keep.
            drop(command);
            let _ = send_child.send(spawned);
            let _ = dropped.recv();
        });
        Ok(Self {
            child: child.recv()??,
            _parent_thread: parent_thread,
        })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub async fn wait(mut self) -> io::Result<ExitStatus> {
        self.child.wait().await
    }

    pub async fn interrupt(self) -> io::Result<ExitStatus> {
        if let Some(id) = self.child.id() {
            kill(Pid::from_raw(id.cast_signed()), Signal::SIGINT)?;
        }
        self.wait().await
    }
}

/// Returns the folder's owner. A folder that root owns is first given to an unprivileged user.
fn unprivileged_owner(home: &File) -> anyhow::Result<(u32, u32)> {
    let metadata = home.metadata()?;
    if metadata.uid() != 0 {
        return Ok((metadata.uid(), metadata.gid()));
    }
    let user = ["postgres", "nobody"]
        .into_iter()
        .find_map(|name| User::from_name(name).ok()?)
        .context("Postgres does not run as root: run `useradd --system postgres`")?;
    let (user, group) = (user.uid.as_raw(), user.gid.as_raw());
    fchown(home, Some(user), Some(group))?;
    Ok((user, group))
}

/// Debian keeps each major version in a folder of its own, off `PATH`. Existing data needs the
/// version that wrote it; new data gets the newest.
fn find_binaries(data_version: Option<&str>) -> anyhow::Result<PathBuf> {
    let debian = fs::read_dir(DEBIAN_VERSIONS)
        .into_iter()
        .flatten()
        .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
        .filter(|version| data_version.is_none_or(|wanted| wanted == version))
        .map(|version| {
            let initdb = Path::new(DEBIAN_VERSIONS).join(&version).join("bin/initdb");
            (version.parse::<u32>().ok(), initdb)
        })
        .filter(|(_, initdb)| initdb.exists())
        .max();
    debian
        .map(|(_, initdb)| initdb)
        .or_else(|| which::which("initdb").ok())
        .and_then(|initdb| Some(initdb.parent()?.to_owned()))
        .with_context(|| {
            let suffix = data_version.map_or_else(String::new, |version| format!("-{version}"));
            format!(
                "Postgres is not installed: run `sudo apt-get install postgresql{suffix}`, \
                 or set DATABASE_URL"
            )
        })
}
