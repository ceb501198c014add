//! `landfall kubeconfig`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use super::api::Api;
use super::lookup::{Target, pick_region};
use super::output::Format;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    target: Target,

    /// One region's key or location [default: all, each as a context]
    #[arg(long)]
    region: Option<String>,

    /// A file without secrets, which signs in through the deployment's OIDC issuer
    #[arg(long)]
    oidc: bool,
    /// Name the file and its contexts after the whole domain, not only its first label
    #[arg(long)]
    full_names: bool,

    /// Where to write it; `-` for standard output [default: <subdomain>.kubeconfig]
    #[allow(rustdoc::invalid_html_tags, reason = "this is the help text")]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub async fn save(api: &Api, options: Options, format: Format) -> Result<()> {
    let deployment = options.target.find(api).await?;
    let path = options.output;
    let name = if options.full_names {
        &*deployment.fqdn
    } else {
        deployment.name()
    };
    let path = path.unwrap_or_else(|| format!("{name}.kubeconfig").into());
    let mut request = api.request(Method::GET, &deployment.path("/kubeconfig"));
    if let Some(typed) = &options.region {
        request = request.query(&[("region", &*pick_region(&deployment, Some(typed))?.key)]);
    }
    if options.full_names {
        request = request.query(&[("fullNames", true)]);
    }
    if options.oidc {
        request = request.query(&[("auth", "oidc")]);
    }
    let text = api.send(request).await?.text().await?;
    if path == Path::new("-") {
        return format.document(&text);
    }
    let written = write_privately(&path, &text, options.force);
    let path = written.with_context(|| format!("cannot write {}", path.display()))?;
    let path = path.to_string_lossy();
    let quoted = shlex::try_quote(&path)?;
    format.show(&json!({"path": path}), |_: Value| {
        format!("export KUBECONFIG={quoted}")
    })
}

/// Writes the file atomically, with mode 0600 from the start.
fn write_privately(path: &Path, text: &str, force: bool) -> Result<PathBuf> {
    // A symlink is preserved: its target is replaced instead.
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    if path.exists() {
        ensure!(path.is_file(), "it is not a file");
        ensure!(force, "it exists; add --force to replace it");
    }
    let mut file = NamedTempFile::new_in(path.parent().context("it is not a file")?)?;
    file.write_all(text.as_bytes())?;
    file.persist(&path)?;
    Ok(path)
}
