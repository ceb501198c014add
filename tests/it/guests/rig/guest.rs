//! One virtual machine under QEMU, and a root shell in it through its own sshd.

use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::PATIENCE;
use super::network::Card;
use crate::support::process::{self, Output, Process, Signal};
use crate::support::{scratch, tools, wait};

/// Under emulation on a busy machine, a healthy unit can need more than systemd's 90 seconds.
const KERNEL_ARGUMENTS: &str = "root=LABEL=root ro console=ttyS0 quiet systemd.show_status=1 \
    mitigations=off systemd.default_timeout_start_sec=900";

/// Where cloud-init finds the machine's first settings.
pub enum Seed {
    /// The URL of a folder with `meta-data`, `user-data` and `vendor-data`.
    Web(String),
    ScsiDrive(PathBuf),
    IdeDrive(PathBuf),
    None,
}

/// The program that configures the image's network.
#[derive(Clone, Copy)]
pub enum NetworkStack {
    Netplan,
    Ifupdown,
}

/// What can be changed while the machine is off.
pub struct Hardware {
    pub cards: Vec<Card>,
    pub disk_gib: u32,
    pub seed: Seed,
    pub network_stack: NetworkStack,
}

pub struct Login {
    pub user: &'static str,
    pub address: Ipv4Addr,
    pub key: PathBuf,
}

pub struct Guest {
    pub name: String,
    pub hardware: Hardware,
    pub login: Login,
    qemu: Process,
    folder: TempDir,
}

impl Guest {
    /// Switches on a new machine, whose disk is a copy of the image.
    pub async fn start(name: &str, hardware: Hardware, login: Login) -> Self {
        let folder = scratch::dir();
        let mut create = tools::command("qemu-img");
        create
            .current_dir(&folder)
            .args(["create", "-f", "qcow2", "-F", "raw", "-b"])
            .arg(tools::file("guest/disk.raw"))
            .arg("disk.qcow2");
        process::run(&create).await.success();
        Self {
            qemu: hardware.power_on(name, folder.path()).await,
            name: name.into(),
            hardware,
            login,
            folder,
        }
    }

    pub async fn power_on(&mut self) {
        self.qemu = self.hardware.power_on(&self.name, self.folder.path()).await;
    }

    pub async fn shut_down(&self) {
        // The connection may be closed before the command's status is sent.
        self.try_run("systemctl poweroff").await;
        let what = format!("{} to shut down", self.name);
        wait::within(PATIENCE, &what, async || self.qemu.status()).await;
    }

    /// Whatever the guest has not yet written to its disk is lost.
    pub async fn cut_power(&self) {
        self.qemu.stop(Signal::SIGKILL).await;
    }

    pub async fn hot_plug(&mut self, card: Card) {
        let [backend, device] = card_options(&card, self.hardware.cards.len());
        let mut monitor = tools::command("socat");
        monitor
            .current_dir(&self.folder)
            .args(["-t", "30", "STDIO", "UNIX-CONNECT:monitor"]);
        let commands = format!("netdev_add {backend}\ndevice_add {device}\n");
        let reply = process::run_with_input(&monitor, commands).await.success();
        assert!(!reply.contains("Error"), "{reply}");
        self.hardware.cards.push(card);
    }

    /// Runs a script as root, which must succeed, and returns its output.
    pub async fn run(&self, script: &str) -> String {
        self.try_run(script).await.success()
    }

    /// The script travels on standard input, so nothing in it shows in the guest's process list.
    pub async fn try_run(&self, script: &str) -> Output {
        let mut ssh = self.ssh(self.login.user);
        ssh.arg("sudo bash -e");
        process::run_with_input(&ssh, script).await
    }

    /// Runs a script again and again, also while the guest boots, until it succeeds.
    pub async fn until(&self, script: &str) -> String {
        let what = format!("`{script}` to succeed in {}", self.name);
        wait::within(PATIENCE, &what, async || {
            assert_eq!(self.qemu.status(), None, "{} is off", self.name);
            let output = self.try_run(script).await;
            if output.status.success() {
                return Some(output.stdout);
            }
            // Each login costs an emulated machine seconds of its one processor.
            tokio::time::sleep(super::POLL_PAUSE).await;
            None
        })
        .await
    }

    pub fn ssh(&self, user: &str) -> Command {
        let mut ssh = tools::command("ssh");
        ssh.args(["-F", "none", "-l", user, "-i"])
            .arg(&self.login.key)
            .current_dir(&self.folder);
        // The host key is remembered, so a reboot that replaces it fails the test.
        for option in [
            "UserKnownHostsFile=known_hosts",
            "StrictHostKeyChecking=accept-new",
            "BatchMode=yes",
            "ConnectTimeout=60",
            "ServerAliveInterval=20",
            "KexAlgorithms=curve25519-sha256",
        ] {
            ssh.args(["-o", option]);
        }
        ssh.arg(self.login.address.to_string());
        ssh
    }
}

impl Hardware {
    async fn power_on(&self, name: &str, folder: &Path) -> Process {
        let mut resize = tools::command("qemu-img");
        let size = format!("{}G", self.disk_gib);
        resize.args(["resize", "disk.qcow2", &size]);
        process::run(resize.current_dir(folder)).await.success();

        let mut qemu = tools::command("qemu-system-x86_64");
        qemu.current_dir(folder)
            .args(accelerators())
            .args(["-m", "2048"])
            .args(["-nodefaults", "-display", "none", "-serial", "stdio"])
            .args(["-monitor", "unix:monitor,server,nowait"])
            .arg("-kernel")
            .arg(tools::file("guest/vmlinuz"))
            .arg("-initrd")
            .arg(tools::file("guest/initrd.img"))
            .args(["-append", &self.kernel_arguments()])
            .args(["-device", "virtio-rng-pci", "-device", "virtio-scsi-pci"])
            .args(["-drive", "id=disk,if=none,file=disk.qcow2,cache=unsafe"])
            .args(["-device", "scsi-hd,drive=disk"])
            .args(self.seed.qemu_arguments());
        for (index, card) in self.cards.iter().enumerate() {
            let [backend, device] = card_options(card, index);
            qemu.args(["-netdev", &backend, "-device", &device]);
        }
        Process::spawn(name, &qemu)
    }

    /// The image has both stacks, and cloud-init takes settings between `cc:` and `end_cc`.
    fn kernel_arguments(&self) -> String {
        let renderer = match self.network_stack {
            NetworkStack::Netplan => "netplan",
            NetworkStack::Ifupdown => "eni",
        };
        let choice = format!("{{system_info: {{network: {{renderers: [{renderer}]}}}}}}");
        format!("{KERNEL_ARGUMENTS} cc:{choice}end_cc")
    }
}

impl Seed {
    fn qemu_arguments(&self) -> Vec<String> {
        let drive = |model: &str, image: &Path| {
            vec![
                "-drive".into(),
                format!("id=seed,if=none,media=cdrom,file={}", image.display()),
                "-device".into(),
                format!("{model},drive=seed"),
            ]
        };
        match self {
            Self::Web(url) => vec![
                "-smbios".into(),
                format!("type=1,serial=ds=nocloud-net;s={url}"),
            ],
            Self::ScsiDrive(image) => drive("scsi-cd", image),
            Self::IdeDrive(image) => drive("ide-cd", image),
            Self::None => Vec::new(),
        }
    }
}

/// The cards sit in the PCI slots that Proxmox uses, and so are called `ens18` and up.
fn card_options(Card { tap, mac }: &Card, index: usize) -> [String; 2] {
    let slot = 18 + index;
    [
        format!("tap,id={tap},ifname={tap},script=no,downscript=no"),
        format!("virtio-net-pci,netdev={tap},mac={mac},addr={slot:#x},romfile="),
    ]
}

/// Some virtual machines have a `/dev/kvm` without the processor's support, under which an ordinary
/// kernel hangs at boot. QEMU cannot tell, so it is offered KVM only where the processor has it.
fn accelerators() -> &'static [&'static str] {
    let processor = std::fs::read_to_string("/proc/cpuinfo").unwrap();
    match processor
        .split_whitespace()
        .any(|flag| ["vmx", "svm"].contains(&flag))
    {
        true => &["-accel", "kvm", "-accel", "tcg"],
        false => &["-accel", "tcg"],
    }
}
