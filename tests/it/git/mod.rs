//! Private repositories, tags and commits.

mod fields;
mod refusals;

use serde_json::{Value, json};

use crate::support::{process, scratch, tools};

pub const SOURCE: &str =
    "/apis/source.toolkit.fluxcd.io/v1/namespaces/flux-system/gitrepositories/landfall";
const HTTPS: &str = "https://git.example/acme/platform.git";
const SSH: &str = "git@git.example:acme/platform.git";

pub struct KeyPair {
    pub private: String,
    pub public: String,
}

impl KeyPair {
    pub async fn ed25519() -> Self {
        Self::generate(&["-t", "ed25519", "-N", ""]).await
    }

    /// `options` are those of `ssh-keygen`.
    async fn generate(options: &[&str]) -> Self {
        let folder = scratch::dir();
        let mut keygen = tools::command("ssh-keygen");
        keygen.args(["-q", "-f", "key"]).args(options);
        process::run(keygen.current_dir(&folder)).await.success();
        let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
        Self {
            private: read("key"),
            public: read("key.pub"),
        }
    }

    /// A `gitopsAuth` for the host `git.example`.
    fn auth(&self) -> Value {
        json!({"sshPrivateKey": self.private, "knownHosts": format!("git.example {}", self.public)})
    }
}

fn password(password: &str) -> Value {
    json!({"username": "bot", "password": password})
}
