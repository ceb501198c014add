//! The secret half of `gitopsAuth`, so that a request file can be kept in Git itself.

use std::path::PathBuf;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::request_file::is_blank;
use crate::model::Secret;

#[derive(clap::Args)]
pub struct GitCredentials {
    /// For a file whose `gitopsAuth` has a `username` and no `password`
    #[arg(long, env = "LANDFALL_GIT_PASSWORD", hide_env_values = true)]
    git_password: Option<Secret>,

    /// The private key to send as `gitopsAuth.sshPrivateKey`
    #[arg(long, value_name = "FILE")]
    git_ssh_key: Option<PathBuf>,
}

impl GitCredentials {
    pub fn add_to(&self, request: &mut Value) -> Result<()> {
        let auth = &request["gitopsAuth"];
        let lacks_password = !is_blank(&auth["username"]) && is_blank(&auth["password"]);
        if let Some(password) = self.git_password.as_ref().filter(|_| lacks_password) {
            json_patch::merge(request, &json!({"gitopsAuth": {"password": password}}));
        }
        if let Some(path) = &self.git_ssh_key {
            let key = std::fs::read_to_string(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            json_patch::merge(request, &json!({"gitopsAuth": {"sshPrivateKey": key}}));
        }
        Ok(())
    }
}
