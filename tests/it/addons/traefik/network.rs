//! A network namespace with no route out, in which a client, a load balancer, a node and a pod have
//! the addresses that they would have on Hetzner.

use std::path::PathBuf;
use std::process::Command;

use axum::Router;
use axum::http::HeaderMap;
use tempfile::TempDir;

use crate::support::process::Process;
use crate::support::{scratch, tools};

pub const CLIENT: &str = "203.0.113.9";
pub const NODE: &str = "10.0.1.10";

pub struct Network {
    /// The namespace lasts as long as this process.
    holder: Process,
    relays: Vec<Process>,
    pub folder: TempDir,
}

impl Network {
    pub async fn start() -> Self {
        let mut unshare = tools::command("unshare");
        unshare.args(["--user", "--map-root-user", "--net", "sh", "-ec"]);
        // This route makes every address one of the namespace's own.
        let script = "\"$0\" link set lo up; \"$0\" route add local default dev lo; echo up; exec sleep infinity";
        let holder = Process::spawn("the namespace", unshare.arg(script).arg(tools::find("ip")));
        holder.wait_for_line("up").await;
        Self {
            holder,
            relays: Vec::new(),
            folder: scratch::dir(),
        }
    }

    /// A command for a program inside.
    pub fn command(&self, program: &str) -> Command {
        let mut command = tools::command("nsenter");
        command.args(["--user", "--net", "--preserve-credentials"]);
        command.arg(format!("--target={}", self.holder.id()));
        command.arg(tools::find(program)).current_dir(&self.folder);
        command
    }

    /// Passes connections to `address:port` inside on to `target`, which is in socat's words.
    pub async fn relay(&mut self, address: &str, port: u64, target: &str) {
        let listener = format!("TCP-LISTEN:{port},bind={address},fork,reuseaddr");
        self.start_socat(self.command("socat"), &listener, target)
            .await;
    }

    /// Makes a server on this machine's loopback answer at 127.0.0.1:6443 inside.
    pub async fn let_in_api_server(&mut self, address: std::net::SocketAddr) {
        let socket = self.socket("api").display().to_string();
        let (listener, target) = (
            format!("UNIX-LISTEN:{socket},fork"),
            format!("TCP:{address}"),
        );
        self.start_socat(tools::command("socat"), &listener, &target)
            .await;
        self.relay("127.0.0.1", 6443, &format!("UNIX-CONNECT:{socket}"))
            .await;
    }

    /// A pod that answers with its name, and with the scheme and the client that it was told of.
    pub async fn run_pod(&mut self, name: &'static str, address: &str, port: u64) {
        let answer = async move |headers: HeaderMap| {
            let header = |name| headers[name].to_str().unwrap().to_owned();
            format!(
                "{name} {} {}",
                header("x-forwarded-proto"),
                header("x-forwarded-for")
            )
        };
        let socket = self.socket(name);
        let listener = tokio::net::UnixListener::bind(&socket).unwrap();
        tokio::spawn(axum::serve(listener, Router::new().fallback(answer)).into_future());
        self.relay(address, port, &format!("UNIX-CONNECT:{}", socket.display()))
            .await;
    }

    fn socket(&self, name: &str) -> PathBuf {
        self.folder.path().join(format!("{name}.socket"))
    }

    async fn start_socat(&mut self, mut socat: Command, listener: &str, target: &str) {
        let relay = Process::spawn("socat", socat.args(["-d", "-d", listener, target]));
        let listens = async || relay.log().contains("listening on").then_some(());
        relay.wait_until("a listener", listens).await;
        self.relays.push(relay);
    }
}
