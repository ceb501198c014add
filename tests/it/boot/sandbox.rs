//! A machine for boot scripts to run on, with real bash, curl and kubectl.
//!
//! Bubblewrap gives it a scratch folder as its root, the host's `/usr` read-only, no capabilities,
//! and a network with nothing but its own loopback. Its one way out is the [`Gate`].

use std::fs::{self, Permissions};
use std::net::SocketAddr;
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;
use std::process::Command;
use std::sync::MutexGuard;

use serde_json::Value;
use tempfile::TempDir;

use super::gate::{Gate, Traffic};
use crate::support::process::{self, Output, Process};
use crate::support::{scratch, tools};

pub const STAND_IN: &str = include_str!("stand-in.sh");
const PLAYED: [&str; 12] = [
    "apt-get",
    "curl",
    "dpkg",
    "ip",
    "journalctl",
    "netplan",
    "nft",
    "sleep",
    "sync",
    "sysctl",
    "systemctl",
    "uname",
];
/// Puts the Kubernetes API where k3s has it.
const INIT: &str = r#"socat TCP-LISTEN:6443,bind=127.0.0.1,fork UNIX-CONNECT:/run/api & exec "$@""#;

pub struct Sandbox {
    root: TempDir,
    gate: Gate,
}

impl Sandbox {
    /// A machine on which cloud-init has written the files of `user_data`.
    pub fn new(user_data: &str, landfall: &str, kubernetes: SocketAddr) -> Self {
        tools::find("socat");
        let root = scratch::dir();
        for folder in ["run", "tmp", "stand-ins", "usr/local/bin"] {
            fs::create_dir_all(root.path().join(folder)).unwrap();
        }
        let gate = Gate::open(&root.path().join("run"), landfall, kubernetes);
        let sandbox = Self { root, gate };
        for folder in ["bin", "sbin", "lib", "lib64"] {
            symlink(format!("usr/{folder}"), sandbox.path(folder)).unwrap();
        }
        sandbox.write_with_mode("/stand-ins/all", STAND_IN, 0o755);
        for program in PLAYED {
            symlink("all", sandbox.path("stand-ins").join(program)).unwrap();
        }
        sandbox.write("/root/.curlrc", "unix-socket = /run/http");
        sandbox.write("/machine/architecture", "x86_64");
        let config: Value = serde_saphyr::from_str(user_data).unwrap();
        for file in config["write_files"].as_array().unwrap() {
            let [path, content, mode] =
                ["path", "content", "permissions"].map(|key| file[key].as_str().unwrap());
            sandbox.write_with_mode(path, content, u32::from_str_radix(mode, 8).unwrap());
        }
        sandbox
    }

    pub fn path(&self, inside: &str) -> PathBuf {
        self.root.path().join(inside.trim_start_matches('/'))
    }

    pub fn write(&self, inside: &str, content: impl AsRef<[u8]>) {
        self.write_with_mode(inside, content, 0o644);
    }

    fn write_with_mode(&self, inside: &str, content: impl AsRef<[u8]>, mode: u32) {
        let path = self.path(inside);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        fs::set_permissions(path, Permissions::from_mode(mode)).unwrap();
    }

    pub fn has(&self, inside: &str) -> bool {
        self.path(inside).exists()
    }

    pub fn remove(&self, inside: &str) {
        fs::remove_file(self.path(inside)).unwrap();
    }

    pub fn read(&self, inside: &str) -> String {
        fs::read_to_string(self.path(inside)).unwrap_or_else(|error| panic!("{inside}: {error}"))
    }

    pub fn yaml(&self, inside: &str) -> Value {
        serde_saphyr::from_str(&self.read(inside)).unwrap()
    }

    pub fn mode(&self, inside: &str) -> u32 {
        self.path(inside).metadata().unwrap().permissions().mode() & 0o777
    }

    /// The command lines of all stand-ins and of curl.
    pub fn calls(&self) -> String {
        self.read("/run/calls")
    }

    pub fn traffic(&self) -> MutexGuard<'_, Traffic> {
        self.gate.traffic.lock().unwrap()
    }

    /// The unit's program, as systemd would start it.
    fn unit(&self) -> Command {
        let unit = self.read("/etc/systemd/system/landfall-boot.service");
        let start = unit
            .lines()
            .find_map(|line| line.strip_prefix("ExecStart="));
        self.command(&[start.unwrap()])
    }

    pub fn start(&self) -> Process {
        Process::spawn("landfall-boot", &self.unit())
    }

    /// One start of the unit, to its end.
    pub async fn boot(&self) -> Output {
        process::run(&self.unit()).await
    }

    pub async fn run(&self, program: &[&str]) -> Output {
        process::run(&self.command(program)).await
    }

    fn command(&self, program: &[&str]) -> Command {
        let mut bwrap = tools::command("bwrap");
        bwrap
            .args([
                "--unshare-all",
                "--unshare-user",
                "--uid",
                "0",
                "--gid",
                "0",
            ])
            .args(["--cap-drop", "ALL", "--die-with-parent", "--new-session"])
            .arg("--bind")
            .args([self.root.path(), "/".as_ref()])
            .args([
                "--ro-bind",
                "/usr",
                "/usr",
                "--proc",
                "/proc",
                "--dev",
                "/dev",
            ])
            .arg("--bind")
            .args([self.path("usr/local"), "/usr/local".into()])
            .arg("--ro-bind")
            .args([tools::find("kubectl"), "/opt/kubectl".into()])
            .args(["--clearenv", "--chdir", "/", "--setenv", "HOME", "/root"])
            .args(["--setenv", "PATH", "/stand-ins:/usr/local/bin:/usr/bin"])
            .args(["/bin/sh", "-c", INIT, "init"])
            .args(program);
        bwrap
    }
}

#[tokio::test]
async fn it_has_no_capability_no_network_and_only_its_own_folder_to_write_to() {
    let unused = ([127, 0, 0, 1], crate::support::ports::free()).into();
    let sandbox = Sandbox::new("write_files: []", &format!("http://{unused}"), unused);
    let read = async |file| sandbox.run(&["cat", file]).await.success();
    assert!(
        read("/proc/self/status")
            .await
            .contains("CapEff:\t0000000000000000")
    );
    let interfaces = read("/proc/net/dev").await;
    let interfaces: Vec<_> = interfaces
        .lines()
        .filter_map(|line| Some(line.split_once(':')?.0.trim()))
        .collect();
    assert_eq!(interfaces, ["lo"]);
    let mounts = read("/proc/self/mountinfo").await;
    let mounts = mounts
        .lines()
        .map(|line| line.split(' ').collect::<Vec<_>>());
    let mut writable: Vec<_> = mounts
        .filter(|it| it[5].starts_with("rw"))
        .map(|it| it[4])
        .collect();
    writable.retain(|place| !place.starts_with("/dev/"));
    assert_eq!(writable, ["/", "/proc", "/dev", "/usr/local"]);
}
