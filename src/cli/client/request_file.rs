//! Reading a request from a file. JSON is YAML too, so one parser reads both.

use std::fs::File;
use std::io::{Read, stdin};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;

use super::git_credentials::GitCredentials;
use super::overrides::Override;
use crate::model::{Secret, read_yaml};

/// This matches the service's limit for a request body.
const MAX_BYTES: u64 = 1024 * 1024;

#[derive(clap::Args)]
pub struct Source {
    /// The request, as YAML or JSON; `-` for standard input
    #[arg(short, long)]
    file: PathBuf,

    /// Overrides a field, as in regions.0.workerCount=3; may be given several times
    #[arg(long, value_name = "PATH=VALUE")]
    set: Vec<Override>,
    /// For a file that has a Hetzner region and no `hetznerToken`
    #[arg(long, env = "HCLOUD_TOKEN", hide_env_values = true)]
    hetzner_token: Option<Secret>,

    #[command(flatten)]
    git: GitCredentials,
}

impl Source {
    pub fn read(&self) -> Result<Value> {
        let mut request = read(&self.file)?;
        for field in &self.set {
            field.apply_to(&mut request)?;
        }
        if !is_blank(&request["credentials"]) {
            // The saved credentials have the secrets, whatever else the environment holds.
            return Ok(request);
        }
        if is_blank(&request["hetznerToken"]) && has_hetzner_region(&request) {
            let token = self.hetzner_token.as_ref().map(Secret::expose);
            request["hetznerToken"] = token.into();
        }
        self.git.add_to(&mut request)?;
        Ok(request)
    }
}

pub fn is_blank(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

fn has_hetzner_region(request: &Value) -> bool {
    let on_hetzner = |region: &Value| {
        let named = region["provider"].as_str().unwrap_or_default().trim();
        named.is_empty() || named.eq_ignore_ascii_case("hetzner")
    };
    let listed = request["regions"].as_array().filter(|all| !all.is_empty());
    listed.is_none_or(|regions| regions.iter().any(on_hetzner))
}

/// Reads a file that holds exactly one mapping.
pub fn read(path: &Path) -> Result<Value> {
    parse(path).with_context(|| format!("cannot read {}", path.display()))
}

fn parse(path: &Path) -> Result<Value> {
    let source: Box<dyn Read> = match path == "-" {
        true => Box::new(stdin()),
        false => Box::new(File::open(path)?),
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_BYTES, "it is larger than 1 MiB");
    let options = serde_saphyr::options! {
        // Values such as `no` and `007` may well be names, so they must stay strings.
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
    };
    let value = read_yaml(&bytes, options).map_err(|why| anyhow!("it {why}"))?;
    ensure!(
        value.is_object(),
        "it must hold fields, one `name: value` a line, or a JSON object"
    );
    Ok(value)
}
