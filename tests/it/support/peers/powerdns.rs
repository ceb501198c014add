//! PowerDNS on SQLite, set up as `docs/dns.md` says. Caches and health checks keep their defaults.

use std::fs;

use reqwest::{Method, StatusCode};
use serde_json::Value;
use tempfile::TempDir;

use crate::support::process::{self, Output, Process, Signal};
use crate::support::{ports, scratch, tools};

pub const API_KEY: &str = "powerdns-test-key";
pub const NAMESERVERS: &str = "ns1.landfall.test,ns2.landfall.test";
const SCHEMA: &str = "/usr/share/pdns-backend-sqlite3/schema/schema.sqlite3.sql";
pub const POLICY: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/examples/powerdns/update-policy.lua"
);

pub struct PowerDns {
    process: Process,
    dns_port: u16,
    api_port: u16,
    http: reqwest::Client,
    dir: TempDir,
}

impl PowerDns {
    pub async fn start() -> Self {
        Self::start_with(&format!("lua-dnsupdate-policy-script={POLICY}")).await
    }

    pub async fn start_without_update_policy() -> Self {
        Self::start_with("").await
    }

    /// `setting` is one or more lines of `pdns.conf`, and overrides those below.
    pub async fn start_with(setting: &str) -> Self {
        let dir = scratch::dir();
        let path = dir.path().display();
        let schema = fs::read_to_string(SCHEMA).unwrap_or_else(|_| tools::missing(SCHEMA));
        let mut sqlite = tools::command("sqlite3");
        sqlite.arg(dir.path().join("pdns.db"));
        process::run_with_input(&sqlite, format!("PRAGMA synchronous=OFF;\n{schema}"))
            .await
            .success();

        let (dns_port, api_port) = (ports::free(), ports::free());
        let settings = format!(
            "launch=gsqlite3
            gsqlite3-database={path}/pdns.db
            gsqlite3-dnssec=yes
            socket-dir={path}
            local-address=127.0.0.1
            local-port={dns_port}
            api=yes
            api-key={API_KEY}
            webserver-address=127.0.0.1
            webserver-port={api_port}
            security-poll-suffix=
            disable-syslog=yes
            enable-lua-records=yes
            dnsupdate=yes
            allow-dnsupdate-from=
            {setting}"
        );
        fs::write(dir.path().join("pdns.conf"), settings).unwrap();

        let server = Self {
            process: spawn(&dir),
            dns_port,
            api_port,
            http: super::http().build().unwrap(),
            dir,
        };
        server.wait_until_ready().await;
        server
    }

    async fn wait_until_ready(&self) {
        self.process
            .wait_until("answers", async || {
                self.http.get(self.url()).send().await.ok()?;
                let ready = "ready to distribute questions";
                self.process.log().contains(ready).then_some(())
            })
            .await;
    }

    pub async fn stop(&self) {
        self.process.stop(Signal::SIGKILL).await;
    }

    /// Starts a stopped server again, with its zones and ports.
    pub async fn resume(&mut self) {
        self.process = spawn(&self.dir);
        self.wait_until_ready().await;
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}", self.api_port)
    }

    /// The variables that point Landfall at this server.
    pub fn settings(&self) -> [(&'static str, String); 4] {
        [
            ("LANDFALL_DNS", "powerdns".into()),
            ("LANDFALL_POWERDNS_URL", self.url()),
            ("LANDFALL_POWERDNS_API_KEY", API_KEY.into()),
            ("LANDFALL_NAMESERVERS", NAMESERVERS.into()),
        ]
    }

    /// Reads `path`, such as `zones/pool.test.`, from the API; `None` on a 404.
    pub async fn get(&self, path: &str) -> Option<Value> {
        let reply = self.request(Method::GET, path).send().await.unwrap();
        match reply.status() {
            StatusCode::NOT_FOUND => None,
            _ => Some(reply.error_for_status().unwrap().json().await.unwrap()),
        }
    }

    /// Changes something through the API, which must accept it.
    pub async fn write(&self, method: Method, path: &str, body: Value) {
        let reply = self.request(method, path).json(&body).send().await.unwrap();
        let status = reply.status();
        assert!(status.is_success(), "{}", reply.text().await.unwrap());
    }

    fn request(&self, method: Method, path: &str) -> reqwest::RequestBuilder {
        let url = format!("{}/api/v1/servers/localhost/{path}", self.url());
        self.http.request(method, url).header("X-API-Key", API_KEY)
    }

    /// The answer's values, sorted.
    pub async fn dig(&self, name: &str, record_type: &str) -> Vec<String> {
        let mut dig = self.client("dig");
        dig.args(["-r", "+short", "+time=10", name, record_type]);
        let answer = process::run(&dig).await.success();
        let mut values: Vec<_> = answer.lines().map(str::to_owned).collect();
        values.sort();
        values
    }

    /// What `delv` prints when it validates `name`'s addresses, trusting only the key of `zone`.
    pub async fn delv(&self, zone: &str, name: &str) -> String {
        let key = self.dig(zone, "DNSKEY").await.pop().expect("a signed zone");
        let [flags, protocol, algorithm, data] = key.splitn(4, ' ').collect::<Vec<_>>()[..] else {
            panic!("not a DNSKEY: {key}");
        };
        let anchor = self.dir.path().join("anchor.conf");
        let entry = format!("{zone}. static-key {flags} {protocol} {algorithm} \"{data}\";");
        fs::write(&anchor, format!("trust-anchors {{ {entry} }};")).unwrap();

        let mut delv = self.client("delv");
        delv.arg("-a").arg(anchor);
        delv.args([&format!("+root={zone}"), name, "A"]);
        let output = process::run(&delv).await;
        output.stdout + &output.stderr
    }

    /// Sends one update, such as `add x.pool.test 60 TXT hi`, signed with `(key name, secret)`.
    ///
    /// An update that the policy drops still succeeds, so judge by [`Self::dig`].
    pub async fn nsupdate(&self, key: Option<(&str, &str)>, zone: &str, update: &str) -> Output {
        let key = key.map_or_else(String::new, |(name, secret)| {
            format!("key hmac-sha256:{name} {secret}\n")
        });
        let port = self.dns_port;
        let script = format!("server 127.0.0.1 {port}\n{key}zone {zone}\nupdate {update}\nsend\n");
        process::run_with_input(&tools::command("nsupdate"), script).await
    }

    fn client(&self, program: &str) -> std::process::Command {
        let mut command = tools::command(program);
        command.args(["@127.0.0.1", "-p", &self.dns_port.to_string()]);
        command
    }
}

fn spawn(dir: &TempDir) -> Process {
    let mut server = tools::command("pdns_server");
    server.arg(format!("--config-dir={}", dir.path().display()));
    Process::spawn("PowerDNS", server.args(["--daemon=no", "--guardian=no"]))
}

#[tokio::test]
async fn it_serves_a_signed_zone_across_a_restart() {
    let mut server = PowerDns::start().await;
    let zone = serde_json::json!({
        "name": "a.test.", "kind": "Native", "nameservers": ["ns.landfall.test."], "dnssec": true,
        "rrsets": [{"name": "a.test.", "type": "A", "ttl": 60, "records": [{"content": "127.0.0.9"}]}],
    });
    server.write(Method::POST, "zones", zone).await;
    server.stop().await;
    server.resume().await;
    assert_eq!(server.dig("a.test", "A").await, ["127.0.0.9"]);
    let verdict = server.delv("a.test", "a.test").await;
    assert!(verdict.contains("; fully validated"), "{verdict}");
}
